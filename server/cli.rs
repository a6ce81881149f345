//! The commands.

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands;
use crate::settings::{self, ServeSettings};

/// Play stone games with a friend. With no command, serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeSettings,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the games and their pages
    Serve(Box<ServeSettings>),
    /// Print the size, main line and node count of each game in a file, as lines of JSON
    Inspect(commands::inspect::Settings),
    /// Write the games of a file to standard output in another format
    Convert(commands::convert::Settings),
    /// Add the games of files to the public archive, whether or not a server is running
    Import(commands::import::Settings),
    /// Write games of the archive to standard output
    Export(commands::export::Settings),
    /// Take games or studies out of the archive for good, whoever holds them
    Remove(commands::remove::Settings),
}

impl Cli {
    /// Exits if the command line or a variable is wrong.
    pub fn read() -> Command {
        let cli: Cli = settings::read();
        let command = cli.command.unwrap_or(Command::Serve(cli.serve.into()));
        // A server says so in its log, whose format it keeps to.
        if !matches!(command, Command::Serve(_)) {
            Cli::stray_variables().iter().for_each(|warning| eprintln!("tengen: {warning}"));
        }
        command
    }

    pub fn stray_variables() -> Vec<String> {
        settings::stray_variables(&Cli::command())
    }
}
