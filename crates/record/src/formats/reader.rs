use std::collections::HashSet;
use std::io::Read;

use super::detect::{Syntax, detect, no_games};
use super::limits::HEAD_BYTES;
use super::source::{Bytes, Source};
use super::{Fault, FaultKind, Place, Rules};
use super::{captures, charset, json, playok, pos, psq, renlib, rif, sgf, typed};
use crate::{Note, Record};

#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// For messages, and a hint at the format. The content decides.
    pub name: Option<String>,
    /// Which game the file is of, whatever it says.
    pub rules: Option<Rules>,
}

/// The games of a file, in order. A fault takes the place of a bad one, and the rest follow.
pub struct Reader<R> {
    options: ReadOptions,
    state: State,
    count: u32,
    source: Source<R>,
}

enum State {
    Unopened,
    Open(Box<dyn Games>),
    Ended,
}

/// One format's way through a file.
pub(super) trait Games: Send {
    /// Reads past one game, and says where it began. The record need not have been checked.
    fn next_game(&mut self, source: &mut Bytes) -> Option<Found>;

    /// The notes that the latest game had in the file, from an earlier reading.
    fn brought_notes(&self) -> &[Note] {
        &[]
    }
}

pub(super) enum Found {
    Game(Place, Result<Box<Record>, Fault>),
    /// A fault that belongs to no one game.
    Stray(Fault),
}

/// Reads a file of any format, one game at a time. It gives at least one record or fault, and
/// needs no buffering.
pub fn read<R: Read>(input: R, options: ReadOptions) -> Reader<R> {
    Reader { options, state: State::Unopened, count: 0, source: Source::new(input) }
}

impl Found {
    pub fn game(place: Place, record: Result<Record, Fault>) -> Found {
        Found::Game(place, record.map(Box::new))
    }
}

impl<R: Read> Reader<R> {
    /// The latest game's number in the file, from 1. Bad games count.
    pub fn number(&self) -> u32 {
        self.count
    }

    /// The latest game's notes that are about this file, and not one that it once came from.
    pub fn new_notes(&self, latest: &Record) -> Vec<Note> {
        let State::Open(games) = &self.state else { return latest.notes.clone() };
        let brought: HashSet<_> = games.brought_notes().iter().collect();
        latest.notes.iter().filter(|note| !brought.contains(note)).cloned().collect()
    }

    fn find(&mut self) -> Option<Found> {
        match &mut self.state {
            State::Ended => None,
            State::Open(games) => games.next_game(&mut self.source),
            State::Unopened => match open(&mut self.source, &self.options) {
                Ok(games) => {
                    self.state = State::Open(games);
                    self.find().or_else(|| Some(Found::Stray(no_games())))
                }
                Err(fault) => {
                    self.state = State::Ended;
                    Some(Found::Stray(fault))
                }
            },
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut found = self.find();
        // What was read up to a failure may be half a game.
        if let Some(error) = self.source.failure.take() {
            self.state = State::Ended;
            found = Some(Found::Stray(Fault::new(FaultKind::Unreadable, error)));
        }
        let outcome = match found? {
            Found::Stray(fault) => Err(fault),
            Found::Game(place, record) => {
                self.count = self.count.saturating_add(1);
                (record.and_then(|record| finish(*record, self.options.rules)))
                    .map_err(|fault| Fault { game: Some(self.count), ..fault.at(place) })
            }
        };
        Some(outcome.map_err(|fault| Fault { file: self.options.name.clone(), ..fault }))
    }
}

fn open(source: &mut Bytes, options: &ReadOptions) -> Result<Box<dyn Games>, Fault> {
    let head = source.ahead(HEAD_BYTES);
    // A library's points and blank flags look like UTF-16.
    if let Some(encoding) =
        charset::wide_encoding(head).filter(|_| !head.starts_with(renlib::MAGIC))
    {
        source.transcode(encoding);
    }
    source.drop_mark();
    let (syntax, start) = detect(source.ahead(HEAD_BYTES), options.name.as_deref())?;
    let games: Box<dyn Games> = match syntax {
        Syntax::Json => Box::<json::Games>::default(),
        Syntax::Sgf => Box::new(sgf::Games::new(options.rules)),
        Syntax::Psq => Box::new(psq::Games),
        Syntax::PlayOk => Box::<playok::Games>::default(),
        Syntax::Typed => Box::<typed::Games>::default(),
        Syntax::Pos => Box::new(pos::Games),
        Syntax::RenLib => Box::new(renlib::Games),
        // That database is far too large for a browser's library, and its core is spared XML.
        Syntax::Rif if cfg!(target_arch = "wasm32") => {
            let message = "import RenjuNet's .rif on a server, or convert it with `tengen convert`";
            return Err(Fault::new(FaultKind::UnknownFormat, message));
        }
        Syntax::Rif => {
            source.skip(start);
            return Ok(Box::new(rif::Games::new(source)));
        }
    };
    source.skip(start);
    Ok(games)
}

fn finish(mut record: Record, rules: Option<Rules>) -> Result<Record, Fault> {
    rules.iter().for_each(|rules| rules.impose(&mut record));
    record.check()?;
    if rules == Some(Rules::Go) {
        captures::work_out(&mut record);
    }
    Ok(record)
}
