//! Cutting a file of JSON into its outermost objects, so that a broken one costs only itself.

use super::limits::MAX_GAME_BYTES;
use super::source::Bytes;
use super::{Fault, FaultKind, Place, gomoku_board};
use crate::{MAX_NODES, TreeError};

/// How each of our records begins. No object inside one does.
const RECORD_START: &[u8] = br#"{"format":"tengen""#;
const GAMES_KEY: &str = r#""games""#;
const LOOKAHEAD_BYTES: usize = 256;

/// Finds objects in an array, on lines of their own, or among other text.
#[derive(Default)]
pub(super) struct Objects {
    /// Whether an array has begun and not ended.
    in_array: bool,
    /// After a broken object, what looks like the next may be a part of it.
    lost: bool,
}

pub(super) fn begins(text: &[u8]) -> bool {
    first_key(text).is_some()
}

/// Whether these are an export's games, met with no object around them.
pub(super) fn is_headless(text: &[u8]) -> bool {
    let value = text.strip_prefix(GAMES_KEY.as_bytes()).map(<[u8]>::trim_ascii_start);
    let value = value.and_then(|rest| rest.strip_prefix(b":")).map(<[u8]>::trim_ascii_start);
    value.is_some_and(|value| value.starts_with(b"["))
}

impl Objects {
    pub fn next(&mut self, source: &mut Bytes) -> Option<(Place, Result<Vec<u8>, Fault>)> {
        while let Some(byte) = source.skip_while(|byte| !b"[]{\"".contains(&byte)) {
            let ahead = source.ahead(LOOKAHEAD_BYTES);
            match (byte, first_key(ahead)) {
                (b'{', Some(key)) if !self.lost || key == b"format" => {
                    let place = source.place();
                    let object = object(source).and_then(|text| unsevered(text, source));
                    self.lost = object.is_err();
                    self.in_array &= !self.lost;
                    return Some((place, object));
                }
                (b'"', _) if !self.lost && is_headless(ahead) => {
                    self.lost = true;
                    let fault = Fault::malformed("the export's beginning is missing or damaged");
                    return Some((source.place(), Err(fault)));
                }
                (b'[', _) => self.in_array = !self.lost && begins(ahead[1..].trim_ascii_start()),
                (b']', _) => self.in_array = false,
                _ => {}
            }
            source.bump();
        }
        let cut = Fault::new(FaultKind::Unfinished, "the file ends before its list of games does");
        std::mem::take(&mut self.in_array).then(|| (source.place(), Err(cut)))
    }

    /// The latest object is no JSON. If it began an export, the rest of that is passed over: its
    /// games would otherwise be read one by one, with their signature unchecked.
    pub fn broke(&mut self, object: &str) {
        self.lost |= object.contains(GAMES_KEY) || object.contains(gomoku_board::FORMAT_NAME);
    }
}

/// Refuses an export that closes just before its signature, and so would pass as unsigned.
fn unsevered(object: Vec<u8>, source: &mut Bytes) -> Result<Vec<u8>, Fault> {
    let rest = source.ahead(LOOKAHEAD_BYTES).trim_ascii_start();
    if rest.strip_prefix(b",").unwrap_or(rest).trim_ascii_start().starts_with(br#""signature""#) {
        return Err(Fault::malformed("the export ends before its signature").at(source.place()));
    }
    Ok(object)
}

fn first_key(text: &[u8]) -> Option<&[u8]> {
    let text = text.strip_prefix(b"{")?.trim_ascii_start().strip_prefix(b"\"")?;
    let (key, rest) = text.split_at(text.iter().position(|&byte| byte == b'"')?);
    rest[1..].trim_ascii_start().starts_with(b":").then_some(key)
}

fn object(source: &mut Bytes) -> Result<Vec<u8>, Fault> {
    let unfinished =
        |source: &Bytes, what| Fault::new(FaultKind::Unfinished, what).at(source.place());
    let (mut text, mut depth, mut members) = (Vec::new(), 0, 0);
    let (mut in_string, mut escaped) = (false, false);
    while let Some(byte) = source.peek() {
        match byte {
            b'\n' | b'\r' if in_string => {
                return Err(unfinished(source, "the line ends inside a string"));
            }
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'{' if depth > 0 && source.ahead(RECORD_START.len()) == RECORD_START => {
                return Err(unfinished(source, "the next game begins before this one ends"));
            }
            b'{' => (depth, members) = (depth + 1, members + usize::from(depth == 1)),
            b'}' => depth -= 1,
            _ => {}
        }
        text.extend(source.bump());
        if depth == 0 {
            return Ok(text);
        } else if text.len() > MAX_GAME_BYTES {
            return Err(Fault::too_large("the game", MAX_GAME_BYTES));
        } else if members > MAX_NODES + 100 {
            // Nearly all of them are nodes, which take far more room once they are parsed.
            return Err(TreeError::TooManyNodes.into());
        }
    }
    Err(unfinished(source, "the file ends before the game does"))
}

/// Words an error of serde's, in a text that begins at `start`.
pub(super) fn fault(error: &serde_json::Error, text: &str, start: Place) -> Fault {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause: String = cause.chars().filter(|c| !c.is_control()).take(200).collect();
    let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let kind = if error.is_eof() { FaultKind::Unfinished } else { FaultKind::Malformed };
    Fault::new(kind, cause).at(start.after(&text.as_bytes()[..offset.min(text.len())]))
}
