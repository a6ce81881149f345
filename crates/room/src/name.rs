use serde::Serialize;
use ts_rs::TS;

use crate::{Code, Refusal};

/// The longest name, in Unicode code points: a full Vietnamese name fits, and so does a card.
pub const NAME_MAX_CHARS: usize = 40;

/// What a player likes to be called: one short line of text, never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Name(String);

impl Name {
    /// Checks a typed name. A blank one is no name at all.
    pub fn parse(typed: &str) -> Result<Option<Name>, Refusal> {
        let name = typed.trim();
        if name.chars().count() > NAME_MAX_CHARS {
            let message = format!("A name has at most {NAME_MAX_CHARS} characters.");
            return Err(Refusal::new(Code::BadName, message));
        }
        if name.chars().any(disturbs_layout) {
            let message = "A name is one line of text, with no control characters.";
            return Err(Refusal::new(Code::BadName, message));
        }
        Ok(name.chars().any(is_visible).then(|| Name(name.to_owned())))
    }

    /// A name that was checked before it was stored, perhaps against other limits.
    pub fn from_stored(name: String) -> Name {
        Name(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Controls, line and paragraph separators, and the marks that reorder the text after them.
fn disturbs_layout(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Not a space, a zero-width character or a Hangul filler, all of which draw nothing.
fn is_visible(c: char) -> bool {
    !c.is_whitespace()
        && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{3164}' | '\u{feff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_trimmed_and_otherwise_kept() {
        for name in ["Nguyễn Thị Minh Khai", "이세돌", "<b>x</b>'); --", "👩‍👩‍👧", "a  b"]
        {
            assert_eq!(Name::parse(&format!(" {name}\n")).unwrap().unwrap().as_str(), name);
        }
    }

    #[test]
    fn a_name_that_draws_nothing_is_no_name() {
        for blank in ["", "  \t", "\u{200b}", "\u{3164} \u{feff}"] {
            assert_eq!(Name::parse(blank), Ok(None));
        }
    }

    #[test]
    fn length_counts_characters_and_not_bytes() {
        assert!(Name::parse(&"돌".repeat(NAME_MAX_CHARS)).is_ok());
        assert_eq!(Name::parse(&"a".repeat(NAME_MAX_CHARS + 1)).unwrap_err().code, Code::BadName);
    }

    #[test]
    fn controls_are_refused() {
        for name in ["a\nb", "a\0b", "a\u{1b}[31m", "a\u{202e}b", "a\u{2028}b"] {
            assert_eq!(Name::parse(name).unwrap_err().code, Code::BadName, "{name:?}");
        }
    }
}
