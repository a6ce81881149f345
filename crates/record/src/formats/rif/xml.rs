//! XML, a piece at a time.

use std::io::Read;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use crate::formats::limits::MAX_GAME_BYTES;
use crate::formats::source::Bytes;
use crate::formats::{Fault, FaultKind};

/// The attributes of one element that are read. A game has about a dozen.
const ATTRIBUTES: usize = 64;

/// What matters of the XML.
pub(super) enum Piece {
    /// A name in small letters, its attributes, and whether it closes itself.
    Open(String, Attributes, bool),
    Close(String),
    Text(String),
    Other,
    End,
}

/// An element's attributes, with their names in small letters.
pub(super) struct Attributes(Vec<(String, String)>);

/// Each piece gets a parser of its own, so that a broken one does not stop those after it.
pub(super) fn piece(source: &mut Bytes) -> Result<Piece, Fault> {
    let (start, mut buffer) = (source.consumed(), Vec::new());
    if source.peek().is_some_and(|byte| byte != b'<') {
        source.skip_while(|byte| {
            buffer.extend(Some(byte).filter(|&byte| byte != b'<' && buffer.len() < MAX_GAME_BYTES));
            byte != b'<'
        });
        return Ok(Piece::Text(text(&String::from_utf8_lossy(&buffer))));
    }
    let mut xml = quick_xml::Reader::from_reader(source.take(MAX_GAME_BYTES as u64));
    xml.config_mut().allow_unmatched_ends = true;
    let open = |tag: &BytesStart, empty| {
        Attributes::of(tag)
            .map(|found| Piece::Open(tag.name().0.to_ascii_lowercase(), found, empty))
    };
    match xml.read_event_into(&mut buffer) {
        Ok(Event::Start(tag)) => open(&tag, false),
        Ok(Event::Empty(tag)) => open(&tag, true),
        Ok(Event::End(tag)) => Ok(Piece::Close(tag.name().0.to_ascii_lowercase())),
        Ok(Event::CData(data)) => Ok(Piece::Text(data.into_inner().into())),
        Ok(Event::Eof) => Ok(Piece::End),
        Ok(_) => Ok(Piece::Other),
        Err(error) => {
            if source.consumed() == start {
                source.bump();
            }
            let kind = source.peek().map_or(FaultKind::Unfinished, |_| FaultKind::Malformed);
            Err(Fault::new(kind, error))
        }
    }
}

/// A stray `&` stays as it is.
fn text(escaped: &str) -> String {
    unescape(escaped).unwrap_or(escaped.into()).into_owned()
}

impl Attributes {
    fn of(tag: &BytesStart) -> Result<Attributes, Fault> {
        // An open quote runs on through the tags that follow, which would be lost unnoticed.
        if tag.attributes_raw().contains("</") {
            return Err(Fault::malformed("a tag or a quotation in it is not closed"));
        }
        let mut all = tag.html_attributes();
        let pairs = all.with_checks(false).map_while(Result::ok).take(ATTRIBUTES);
        Ok(Attributes(pairs.map(|a| (a.key.0.to_ascii_lowercase(), text(&a.value))).collect()))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let value = self.0.iter().find(|(key, _)| key == name)?.1.trim();
        Some(value).filter(|value| !matches!(*value, "" | "-" | "?"))
    }
}
