//! What there is to keep from whom.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};

use super::Role;

#[derive(Default)]
pub struct Facts {
    facts: Vec<Fact>,
    /// The facts before this one are of scenes that are over, which only the log is searched for.
    current: usize,
    heard: BTreeSet<&'static str>,
}

struct Fact {
    what: &'static str,
    text: String,
    known_to: Vec<Role>,
    /// Ids that open it to whoever names one in their request.
    opened_by: Vec<String>,
}

impl Facts {
    pub fn add(&mut self, what: &'static str, text: &str, known_to: &[Role], opened_by: &[&str]) {
        assert!(text.len() >= 8 && !text.contains(is_between_words), "{what} is not a long word");
        let opened_by = opened_by.iter().map(ToString::to_string).collect();
        self.facts.push(Fact { what, text: text.into(), known_to: known_to.into(), opened_by });
    }

    /// Nobody is ever told the hash under which it is stored.
    pub fn add_secret(&mut self, what: &'static str, secret: &str, known_to: &[Role]) {
        self.add(what, secret, known_to, &[]);
        self.add("the hash of a secret", &hex::encode(Sha256::digest(secret)), &[], &[]);
    }

    /// Lets one more id open the facts of a kind.
    pub fn open(&mut self, what: &str, id: &str) {
        self.of_kind(what).for_each(|fact| fact.opened_by.push(id.into()));
    }

    pub fn reveal(&mut self, reveals: &[(Role, &str)]) {
        for &(role, what) in reveals {
            self.of_kind(what).for_each(|fact| fact.known_to.push(role));
        }
    }

    pub fn begin_scene(&mut self) {
        self.current = self.facts.len();
    }

    #[track_caller]
    pub fn check_heard(&mut self, role: Role, request: &str, heard: &str) {
        for fact in self.facts[self.current..].iter().filter(|fact| heard.contains(&fact.text)) {
            let is_theirs = fact.known_to.contains(&role)
                || fact.opened_by.iter().any(|id| request.contains(id));
            assert!(is_theirs, "{role:?} heard {} from {request}: {heard}", fact.what);
            self.heard.insert(fact.what);
        }
    }

    /// A search for something that is never said would pass whatever the server did.
    #[track_caller]
    pub fn assert_were_heard(&self, whats: &[&str]) {
        let unheard = Vec::from_iter(whats.iter().filter(|what| !self.heard.contains(*what)));
        assert!(unheard.is_empty(), "nobody heard {unheard:?}");
    }

    #[track_caller]
    pub fn check_log(&self, log: &str) {
        // Each fact is one word, so the log's words are enough to search, and far fewer.
        let words = BTreeSet::from_iter(log.split(is_between_words));
        let words = Vec::from_iter(words.into_iter().filter(|word| word.len() >= 8)).join(" ");
        for fact in &self.facts {
            assert!(!words.contains(&fact.text), "the log holds {}: {}", fact.what, fact.text);
        }
        assert!(!log.contains("127.0.0.1"), "the log holds an address");
    }

    fn of_kind(&mut self, what: &str) -> impl Iterator<Item = &mut Fact> {
        self.facts[self.current..].iter_mut().filter(move |fact| fact.what == what)
    }
}

fn is_between_words(letter: char) -> bool {
    !letter.is_ascii_alphanumeric() && letter != '-'
}
