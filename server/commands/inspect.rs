//! `tengen inspect`: a line of JSON for each game in a file.

use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use tengen_record::{Record, Step};

use super::input::{Input, Reading};
use super::output::print;

#[derive(Args)]
pub struct Settings {
    /// A file of games in any format that Tengen reads, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct Summary {
    size: u32,
    /// The main line's stones from the top left. A pass has no point.
    moves: Vec<Option<[u32; 2]>>,
    /// The stones and passes in all variations.
    nodes: usize,
}

pub fn run(Settings { file, reading }: Settings) -> anyhow::Result<()> {
    print(Input::open(&file, reading)?, |input, out| {
        while let Some(record) = input.next() {
            input.tell_notes(&record);
            writeln!(out, "{}", serde_json::to_string(&Summary::of(&record))?)?;
        }
        Ok(())
    })
}

impl Summary {
    fn of(record: &Record) -> Summary {
        // A board that is not square counts as one row.
        let size = record.game.grid().map_or(record.game.point_count() as u32, |grid| grid.size);
        let moves = record.tree.main_line().filter_map(|node| match node.step {
            Step::Stone { at, .. } | Step::Delegate { at, .. } => {
                Some(Some([u32::from(at.0) % size, u32::from(at.0) / size]))
            }
            Step::Pass { .. } => Some(None),
            _ => None,
        });
        Summary { size, moves: moves.collect(), nodes: record.tree.move_count() }
    }
}
