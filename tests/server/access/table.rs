//! Reads the tables. A row is a request or a message, and under it are indented lines:
//!
//! - `given ROLE JSON`: a message that is sent first, and must be accepted.
//! - `room JSON`: the `game` or the `clock` that the room is made with.
//! - `reveals ROLE FACT`: what a role may hear once the scene has been changed.
//! - `all`, or visibilities with `,` between, and then an outcome for each role. A later line
//!   overrides an earlier one.
//!
//! An outcome is a status, a type of message, or the code of a refusal. `+` after it says that
//! something is stored and all that was there stays, `*` that the scene is changed, and `>` that
//! something is passed on and not stored. A debug build is slow to draw a picture, so `-` skips the
//! roles after the first that gets one.

use super::Role;

#[derive(Default)]
pub struct Row {
    pub action: &'static str,
    pub room: Option<&'static str>,
    pub given: Vec<(Role, &'static str)>,
    pub reveals: Vec<(Role, &'static str)>,
    outcomes: Vec<(&'static str, [Outcome; 6])>,
}

#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub answer: &'static str,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Tells,
    Adds,
    Changes,
}

pub fn rows(table: &'static str) -> Vec<Row> {
    let mut rows = Vec::new();
    for line in table.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with(' ') {
            rows.push(Row { action: line, ..Row::default() });
            continue;
        }
        let row = rows.last_mut().unwrap();
        match line.trim_start().split_once(' ').unwrap() {
            ("room", terms) => row.room = Some(terms),
            ("given", rest) => row.given.push(role_and_rest(rest)),
            ("reveals", rest) => row.reveals.push(role_and_rest(rest)),
            (visibilities, outcomes) => {
                let outcomes = Vec::from_iter(outcomes.split_whitespace().map(outcome));
                row.outcomes.push((visibilities, outcomes.try_into().expect(line)));
            }
        }
    }
    rows
}

impl Row {
    pub fn outcomes(&self, visibility: &str) -> impl Iterator<Item = (Role, Outcome)> + use<> {
        let applies = |names: &str| names == "all" || names.split(',').any(|it| it == visibility);
        let line = self.outcomes.iter().rfind(|(names, _)| applies(names));
        Role::ALL.into_iter().zip(line.expect(self.action).1).filter(|(_, it)| it.answer != "-")
    }
}

fn outcome(word: &'static str) -> Outcome {
    let effect = match word.chars().last() {
        Some('+') => Effect::Adds,
        Some('*') => Effect::Changes,
        Some('>') => Effect::Tells,
        _ => Effect::None,
    };
    Outcome { answer: word.trim_end_matches(['+', '*', '>']), effect }
}

fn role_and_rest(text: &'static str) -> (Role, &'static str) {
    let (name, rest) = text.split_once(' ').unwrap();
    let is_named = |role: &Role| format!("{role:?}").eq_ignore_ascii_case(name);
    (Role::ALL.into_iter().find(is_named).unwrap(), rest)
}
