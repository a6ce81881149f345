//! The `tengen` program: routes, sockets, room tasks and the store. It knows no rule of any game.

mod addresses;
mod archive;
mod background;
mod backup;
mod capacity;
mod cli;
mod client;
mod clock;
mod commands;
mod computer;
mod connections;
mod control;
mod exporter;
mod guesses;
mod http;
mod ice;
mod limits;
mod lobby;
mod logging;
mod meshes;
mod monitoring;
mod opening;
mod pairings;
mod picture;
mod plural;
mod positions;
mod rate_limits;
mod registry;
mod room_password;
mod rooms;
mod rush;
mod secret;
mod serve;
mod settings;
mod signals;
#[cfg(test)]
mod simulation;
mod socket;
mod store;
mod studies;
#[cfg(test)]
mod typescript;
mod unwanted;

use std::process::ExitCode;

use anyhow::Context;
use tokio::runtime::Builder;

use crate::cli::{Cli, Command};

fn main() -> ExitCode {
    let command = Cli::read();
    let log_format = command.log_format();
    let runtime = Builder::new_multi_thread()
        .worker_threads(command.task_threads())
        .on_thread_park(rush::nap)
        .enable_all()
        .build();
    match runtime.context("cannot start its threads").and_then(|it| it.block_on(run(command))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            logging::failure(log_format, &format!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}

async fn run(command: Command) -> anyhow::Result<()> {
    // A server says so in its log, whose format it keeps to.
    if !matches!(command, Command::Serve(_)) {
        Cli::stray_variables()?.iter().for_each(|warning| eprintln!("tengen: {warning}"));
    }
    match command {
        Command::Serve(settings) => serve::run(*settings).await,
        Command::Inspect(settings) => commands::inspect::run(settings),
        Command::Convert(settings) => commands::convert::run(settings),
        Command::Engine(settings) => commands::engine::run(settings),
        Command::Solve(settings) => commands::solve::run(settings),
        Command::Site(settings) => commands::site::run(settings),
        Command::Import(settings) => commands::import::run(settings).await,
        Command::Export(settings) => commands::export::run(settings).await,
        Command::Remove(settings) => commands::remove::run(settings).await,
        Command::RemoveRoom(settings) => commands::remove_room::run(settings).await,
        Command::RemoveName(settings) => commands::remove_name::run(settings).await,
        Command::Keys(settings) => commands::keys::run(settings),
        Command::Backup(settings) => commands::backup::run(settings),
        Command::Restore(settings) => commands::restore::run(settings),
        Command::Recreate(settings) => commands::recreate::run(settings).await,
        Command::Check(settings) => commands::check::run(settings),
        Command::Health(settings) => commands::health::run(settings),
        Command::Load(settings) => commands::load::run(settings).await,
        Command::Compact(settings) => commands::compact::run(settings).await,
    }
}
