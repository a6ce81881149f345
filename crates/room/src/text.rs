//! What people type: names and chat.

use serde::Serialize;
use ts_rs::TS;

use crate::{Code, Refusal};

/// The longest name, in Unicode code points: a full Vietnamese name fits, and so does a card.
pub const NAME_MAX_CHARS: usize = 40;
/// The longest line of chat, in Unicode code points: a few sentences.
pub const CHAT_MAX_CHARS: usize = 300;

/// What a player likes to be called: one short line of text, never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Name(String);

/// One line of text, never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ChatText(String);

impl Name {
    /// Checks a typed name. A blank one is no name at all.
    pub fn parse(typed: &str) -> Result<Option<Name>, Refusal> {
        Ok(one_line(typed, "A name", NAME_MAX_CHARS, Code::BadName)?.map(Name))
    }

    /// A name that was checked before it was stored, perhaps against other limits.
    pub fn from_stored(name: String) -> Name {
        Name(name)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl ChatText {
    pub fn parse(typed: &str) -> Result<ChatText, Refusal> {
        let text = one_line(typed, "A chat message", CHAT_MAX_CHARS, Code::BadChat)?;
        text.map(ChatText).ok_or_else(|| Refusal::new(Code::BadChat, "There is nothing to say."))
    }

    /// A text that was checked before it was stored, perhaps against other limits.
    pub fn from_stored(text: String) -> ChatText {
        ChatText(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The text without the space around it, or none if it draws nothing.
pub fn one_line(
    typed: &str,
    what: &str,
    most: usize,
    code: Code,
) -> Result<Option<String>, Refusal> {
    let text = typed.trim();
    if text.chars().count() > most {
        return Err(Refusal::new(code, format!("{what} has at most {most} characters.")));
    }
    if text.chars().any(disturbs_layout) {
        let message = format!("{what} is one line of text, with no control characters.");
        return Err(Refusal::new(code, message));
    }
    Ok(text.chars().any(is_visible).then(|| text.to_owned()))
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
