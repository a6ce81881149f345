use std::ops::Range;
use std::vec;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{FORMAT_VERSION, read_game, signature};
use crate::formats::{Fault, FaultKind, Place, objects};
use crate::{Note, Record};

/// The games of an export, a bare array of games, or one game, each checked as it is taken.
pub struct Export {
    text: String,
    games: vec::IntoIter<Range<usize>>,
    /// How far the text has been counted, and the place there.
    counted: (usize, Place),
    key: Option<String>,
    taken: u32,
}

#[derive(Deserialize)]
struct Envelope<'a> {
    format: Option<String>,
    version: Option<f64>,
    #[serde(borrow)]
    games: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    signature: Option<&'a RawValue>,
}

impl Export {
    /// A signature that fails refuses the whole text.
    pub fn new(text: &str) -> Result<Export, Fault> {
        Export::open(text.trim_start_matches('\u{FEFF}'), Place::START)
    }

    pub(in crate::formats) fn open(text: &str, start: Place) -> Result<Export, Fault> {
        let malformed = |error| objects::fault(&error, text, start);
        let span = |part: &RawValue| {
            let offset = part.get().as_ptr().addr() - text.as_ptr().addr();
            offset..offset + part.get().len()
        };
        let (mut games, mut key) = (None, None);
        if text.trim_start().starts_with('[') {
            games = Some(serde_json::from_str(text).map_err(malformed)?);
        } else if let Envelope { format: Some(_), version, games: listed, signature } =
            serde_json::from_str(text).map_err(malformed)?
        {
            if let Some(version) = version.filter(|&version| version > f64::from(FORMAT_VERSION)) {
                let message = format_args!(
                    "the file has version {version}, and this Tengen reads up to {FORMAT_VERSION}"
                );
                return Err(Fault::new(FaultKind::NewerVersion, message).at(start));
            }
            if let Some(signature) = signature {
                let place = || start.after(&text.as_bytes()[..span(signature).start]);
                let verified = signature::verify(text, signature.get());
                key = Some(verified.map_err(|fault| fault.at(place()))?);
            }
            games = Some(listed.ok_or_else(|| Fault::malformed("`games` is missing").at(start))?);
        }
        let games: Vec<_> = match games {
            Some(games) => games.into_iter().map(span).collect(),
            None => Vec::from_iter(Some(0..text.len())),
        };
        Ok(Export {
            text: text.into(),
            games: games.into_iter(),
            counted: (0, start),
            key,
            taken: 0,
        })
    }

    /// The code of the key that signed it.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    pub(in crate::formats) fn next_game(&mut self) -> Option<(Place, Result<Record, Fault>)> {
        let (span, (offset, place)) = (self.games.next()?, self.counted);
        let place = place.after(&self.text.as_bytes()[offset..span.start]);
        self.counted = (span.start, place);
        let record = read_game(&self.text[span], place).map(|mut record| {
            record.notes.extend(self.key.clone().map(|key| Note::Signed { key }));
            record
        });
        Some((place, record))
    }
}

impl Iterator for Export {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let (place, record) = self.next_game()?;
        self.taken += 1;
        let checked = record.and_then(|record| Ok(record.check().map(|()| record)?));
        Some(checked.map_err(|fault| Fault { game: Some(self.taken), ..fault.at(place) }))
    }
}
