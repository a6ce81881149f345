//! A file of games on the command line: its progress bar, its faults and its notes.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tengen_record::formats::{self, ReadOptions, Reader, Rules};
use tengen_record::{GameKind, Record, Unjudged};

/// A smaller file is read before a bar could be seen.
const PROGRESS_FROM_BYTES: u64 = 1 << 20;
/// How many different remarks are counted. Any beyond them are printed each time.
const COUNTED_REMARKS: usize = 1_000;

/// The flags of every command that reads games.
#[derive(Args, Clone, Copy)]
pub struct Reading {
    /// Read the games as these, whatever the file says: omok, freestyle, standard, renju, free or go
    #[arg(long, env = "TENGEN_RULES", value_name = "GAME")]
    pub rules: Option<Rules>,
}

/// The good games of a file. The faults go to standard error as they are met.
pub struct Input {
    name: String,
    games: Reader<Box<dyn Read + Send>>,
    bar: ProgressBar,
    /// The number of the latest game.
    number: u32,
    failures: u32,
    /// How often each remark has been repeated.
    repeats: BTreeMap<String, u64>,
}

/// A file, and the bar that follows how much of it has been read.
pub struct OpenFile {
    pub name: String,
    pub bytes: Box<dyn Read + Send>,
    pub bar: ProgressBar,
}

impl OpenFile {
    /// `-` is standard input. The bar shows only on a terminal.
    pub fn new(path: &Path) -> anyhow::Result<OpenFile> {
        let (name, length, file): (_, _, Box<dyn Read + Send>) = if path == Path::new("-") {
            ("standard input".to_owned(), 0, Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            (name, file.metadata().map_or(0, |about| about.len()), Box::new(file))
        };
        let bar = match length {
            ..PROGRESS_FROM_BYTES => ProgressBar::hidden(),
            _ => ProgressBar::new(length),
        };
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {eta:>4} left")?;
        let bar = bar.with_style(style).with_message(name.clone());
        let bar = bar.with_finish(ProgressFinish::AndClear);
        Ok(OpenFile { name, bytes: Box::new(bar.wrap_read(file)), bar })
    }
}

impl Input {
    pub fn open(path: &Path, reading: Reading) -> anyhow::Result<Input> {
        let OpenFile { name, bytes, bar } = OpenFile::new(path)?;
        let options = ReadOptions { name: Some(name.clone()), rules: reading.rules };
        let games = formats::read(bytes, options);
        Ok(Input { name, games, bar, number: 0, failures: 0, repeats: BTreeMap::new() })
    }

    /// For when the games themselves are printed on the same terminal.
    pub fn hide_progress(&self) {
        self.bar.set_draw_target(indicatif::ProgressDrawTarget::hidden());
    }

    /// Tells what was assumed of the latest game, and why it is not judged if it is not.
    pub fn tell_notes(&mut self, record: &Record) {
        self.games.new_notes(record).iter().for_each(|note| self.remark(note));
        if let GameKind::Unjudged(Unjudged::Other { name, .. }) = &record.game {
            self.remark(format_args!("Tengen does not judge {name}. It is kept as written."));
        }
        if let Some(breach) = record.breach() {
            self.remark(breach);
        }
    }

    /// Says something of the latest game. A repeat is only counted.
    pub fn remark(&mut self, remark: impl Display) {
        let remark = remark.to_string();
        if let Some(count) = self.repeats.get_mut(&remark) {
            *count += 1;
            return;
        }
        self.say(format_args!("{}: game {}: note: {remark}", self.name, self.number));
        if self.repeats.len() < COUNTED_REMARKS {
            self.repeats.insert(remark, 0);
        }
    }

    /// Counts the latest game as failed after all.
    pub fn fail(&mut self, cause: impl Display) {
        self.failures += 1;
        self.say(format_args!("{}: game {}: {cause}", self.name, self.number));
    }

    /// Sums up the repeated remarks, and fails if anything in the file did.
    pub fn finish(self) -> anyhow::Result<()> {
        self.bar.finish_and_clear();
        for (remark, count) in self.repeats.iter().filter(|(_, count)| **count > 0) {
            let games = if *count == 1 { "game" } else { "games" };
            self.say(format_args!("{}: {count} more {games}: note: {remark}", self.name));
        }
        match self.failures {
            0 => Ok(()),
            1 => bail!("{}: 1 fault", self.name),
            count => bail!("{}: {count} faults", self.name),
        }
    }

    fn say(&self, message: impl Display) {
        say(&self.bar, message);
    }
}

impl Iterator for Input {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            match self.games.next()? {
                Ok(record) => {
                    self.number += 1;
                    return Some(record);
                }
                Err(fault) => {
                    self.number = fault.game.unwrap_or(self.number);
                    self.failures += 1;
                    self.say(fault);
                }
            }
        }
    }
}

/// A file's own words must not steer the terminal, and a closed one is no reason to stop.
pub fn say(bar: &ProgressBar, message: impl Display) {
    let line = format!("tengen: {message}").replace(char::is_control, "\u{FFFD}") + "\n";
    let _ = bar.suspend(|| io::stderr().write_all(line.as_bytes()));
}
