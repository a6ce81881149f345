//! `tengen convert`: a file's games in another format.

use std::path::PathBuf;

use clap::Args;
use tengen_record::formats::{Format, Writer, Written};

use super::input::{Input, Reading};
use super::output::print;
use crate::clock::now_ms;

#[derive(Args)]
pub struct Settings {
    /// A file of games in any format that Tengen reads, or - for standard input
    file: PathBuf,
    /// The format to write: sgf, json, gomoku-board or psq
    #[arg(long, env = "TENGEN_TO", value_name = "FORMAT")]
    to: Format,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(Settings { file, to, reading }: Settings) -> anyhow::Result<()> {
    print(Input::open(&file, reading)?, |input, out| {
        let (mut writer, name) = (Writer::new(to), to.name());
        // With no game to write, nothing is.
        let mut opening = Some(writer.begin(now_ms()));
        while let Some(record) = input.next() {
            input.tell_notes(&record);
            match writer.game(&record) {
                Ok(Written { text, losses }) => {
                    for loss in losses {
                        input.remark(format_args!("Left out, as {name} cannot hold it: {loss}."));
                    }
                    if opening.is_none() && !to.holds_many() {
                        input.remark(format_args!(
                            "Other programs read one game from a {name} file."
                        ));
                    }
                    write!(out, "{}{text}", opening.take().unwrap_or_default())?;
                }
                Err(why) => input.fail(format_args!("not written as {name}: {why}")),
            }
        }
        out.write_all(if opening.is_none() { writer.end().as_bytes() } else { b"" })
    })
}
