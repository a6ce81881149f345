//! The commands.

use clap::{CommandFactory, Parser, Subcommand};

use crate::commands;
use crate::logging::LogFormat;
use crate::settings::{self, ServeSettings};

/// With a text for `--help` alone, clap gives each flag's variable and default lines of their own.
const AFTER_HELP: &str = "A flag overrides its variable, and an empty variable counts as unset.";

/// Play stone games with a friend. With no command, serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_long_help = AFTER_HELP)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeSettings,
}

#[derive(Subcommand)]
pub enum Command {
    /// Serve the games and their pages
    #[command(after_long_help = AFTER_HELP)]
    Serve(Box<ServeSettings>),
    /// Print the size, main line and node count of each game in a file, as lines of JSON
    Inspect(commands::inspect::Settings),
    /// Write the games of a file to standard output in another format
    Convert(commands::convert::Settings),
    /// Play five in a row by the Gomocup protocol, on standard input and output
    Engine(commands::engine::Settings),
    /// Look for a forced win for the side to move, and print it as JSON
    Solve(commands::solve::Settings),
    /// Write the study board and play on one device as a static site, which needs no server
    Site(commands::site::Settings),
    /// Add the games of files to the public archive, whether or not a server is running
    Import(commands::import::Settings),
    /// Write games of the archive to standard output
    Export(commands::export::Settings),
    /// Take games or studies out of the archive for good, whoever holds them
    Remove(commands::remove::Settings),
    /// Close rooms and delete them for good
    RemoveRoom(commands::remove_room::Settings),
    /// Take a name out of every room, game and study
    RemoveName(commands::remove_name::Settings),
    /// Add, list or remove the keys whose holders may play the computer
    Keys(commands::keys::Settings),
    /// Write all the data to one file, whether or not a server is running
    Backup(commands::backup::Settings),
    /// Put a backup in the place of a stopped server's data, which is moved aside
    Restore(commands::restore::Settings),
    /// Make an empty database in the place of one that is lost
    Recreate(commands::recreate::Settings),
    /// Read all the data and name what is damaged, whether or not a server is running
    Check(commands::check::Settings),
    /// Ask a running server whether it can serve and store, and fail if not
    Health(commands::health::Settings),
    /// Play many games at once against a server on this machine, and time its answers
    Load(commands::load::Settings),
    /// Rewrite the databases, to free their unused space and any removed text in it
    Compact(commands::compact::Settings),
}

impl Cli {
    /// Exits if the command line or a variable is wrong.
    pub fn read() -> Command {
        let mut words = Vec::from_iter(std::env::args_os());
        if matches!(&words[..], [program] if commands::engine::is_named_as_one(program.as_ref())) {
            words.push("engine".into());
        }
        let cli: Cli = settings::read(words);
        cli.command.unwrap_or(Command::Serve(cli.serve.into()))
    }

    pub fn stray_variables() -> anyhow::Result<Vec<String>> {
        settings::stray_variables(&Cli::command())
    }
}

impl Command {
    /// For the tasks of rooms and sockets. Waking a second thread costs more than most moves do, and
    /// the disk's thread needs a core too.
    pub fn task_threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        match self {
            Command::Serve(settings) => {
                settings.serving_threads.map_or(cores / 2, usize::from).max(1)
            }
            Command::Load(_) => 1,
            _ => cores,
        }
    }

    pub fn log_format(&self) -> LogFormat {
        match self {
            Command::Serve(settings) => settings.log.log_format,
            _ => LogFormat::Text,
        }
    }
}
