//! A name that the host wants gone, and what is left of a text without it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::archive::is_spaced_letter;

/// What stands in a text where the name did. No text grows by it.
const GAP: char = '…';

/// Capitals do not count, and accents do: Lan is not Lân.
pub struct Unwanted {
    letters: Vec<char>,
    /// Whether it also goes from longer texts, where it is a whole word or words.
    mentions_too: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    /// What a player or a spectator is called.
    Name,
    /// Chat, a comment, a title and the like.
    Prose,
}

impl Unwanted {
    /// None for a blank name.
    pub fn new(name: &str, mentions_too: bool) -> Option<Unwanted> {
        let letters = Vec::from_iter(name.trim().nfc().map(fold));
        (!letters.is_empty()).then_some(Unwanted { letters, mentions_too })
    }

    /// The text without the name, if it has it. The name itself leaves an empty one.
    pub fn strike(&self, kind: TextKind, text: &str) -> Option<String> {
        if kind == TextKind::Name && text.trim().nfc().map(fold).eq(self.letters.iter().copied()) {
            return Some(String::new());
        }
        if !self.mentions_too {
            return None;
        }
        let text = Vec::from_iter(text.nfc());
        let (mut kept, mut at) = (Vec::with_capacity(text.len()), 0);
        while at < text.len() {
            let is_mention = self.is_mentioned(&text, at);
            kept.push(if is_mention { GAP } else { text[at] });
            at += if is_mention { self.letters.len() } else { 1 };
        }
        (kept != text).then(|| kept.into_iter().collect())
    }

    fn is_mentioned(&self, text: &[char], start: usize) -> bool {
        let end = start + self.letters.len();
        let is_inside_a_word = |at: usize| match (at.checked_sub(1), text.get(at)) {
            (Some(before), Some(&after)) => {
                is_combining_mark(after)
                    || is_spaced_letter(text[before]) && is_spaced_letter(after)
            }
            _ => false,
        };
        let is_same = |part: &[char]| part.iter().zip(&self.letters).all(|(&a, &b)| fold(a) == b);
        text.get(start..end).is_some_and(is_same)
            && !is_inside_a_word(start)
            && !is_inside_a_word(end)
    }
}

fn fold(letter: char) -> char {
    match letter {
        'ς' => 'σ',
        _ if letter.is_whitespace() => ' ',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::TextKind::{Name, Prose};
    use super::*;

    #[test]
    fn a_name_goes_where_it_is_a_whole_word() {
        for (name, kind, text, left) in [
            ("Lan", Name, " LAN", Some("")),
            ("Lan", Name, "Lan Anh", Some("… Anh")),
            ("Lan", Prose, "lan", Some("…")),
            ("Lan", Prose, "Lan's plan, (lan) and Lane", Some("…'s plan, (…) and Lane")),
            ("Lan", Name, "Lân", None),
            ("Lân", Prose, "chào La\u{302}n", Some("chào …")),
            ("Ann Lee", Prose, "by ann\nlee", Some("by …")),
            ("철수", Prose, "철수님 안녕", Some("…님 안녕")),
            ("Bob", Prose, "Bob님", Some("…님")),
            ("ΟΔΥΣΣΕΥΣ", Name, "Οδυσσευς", Some("")),
            ("%", Prose, "100% of it", Some("100… of it")),
            ("%", Name, "Lan", None),
            ("…", Prose, "so…", None),
        ] {
            let struck = Unwanted::new(name, true).unwrap().strike(kind, text);
            assert_eq!(struck.as_deref(), left, "{name} in {text}");
        }
    }

    #[test]
    fn mentions_can_be_kept() {
        let unwanted = Unwanted::new("Lan", false).unwrap();
        assert_eq!(unwanted.strike(Name, "lan").as_deref(), Some(""));
        assert_eq!(unwanted.strike(Name, "Lan Anh"), None);
        assert_eq!(unwanted.strike(Prose, "Lan"), None);
    }
}
