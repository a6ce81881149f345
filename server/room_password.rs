//! The host's password for creating rooms, and for publishing imports and studies.

use tengen_room::{Code, Refusal};
use unicode_normalization::UnicodeNormalization;

use crate::limits;
use crate::rate_limits::{RateLimits, Visitor};
use crate::secret::SecretHash;

/// Kept as a hash, so that a comparison takes the same time whatever the length of a guess.
pub struct RoomPassword(SecretHash);

impl RoomPassword {
    pub fn parse(text: &str) -> Option<RoomPassword> {
        let text = normal_form(text);
        let fits = (1..=limits::PASSWORD_CHARS).contains(&text.chars().count());
        (fits && !text.contains(char::is_control)).then(|| RoomPassword(SecretHash::of(&text)))
    }

    pub fn admit(
        &self,
        guess: Option<&str>,
        visitor: Visitor,
        rate_limits: &RateLimits,
    ) -> Result<(), Refusal> {
        let refuse = |message| Refusal::new(Code::BadPassword, message);
        let guess = guess.ok_or_else(|| refuse("This server wants a `password` for that."))?;
        let is_right = SecretHash::of(&normal_form(guess)) == self.0;
        rate_limits.spend_guess(visitor, is_right)?;
        is_right.then_some(()).ok_or_else(|| refuse("That is not this server's password."))
    }
}

/// Keyboards differ in how they write an accent or a syllable, phones add a space after a word, and
/// editors add a line's end or a byte order mark to a file.
fn normal_form(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim().nfc().collect()
}
