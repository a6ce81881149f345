//! Learns the engine's evaluation from its own games, and measures its strength.

mod brain;
mod duel;
mod fit;
mod games;
mod gradient;
mod lessons;
mod players;
mod self_play;
mod tactics;
mod two_ply;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Have the engine play itself, and write a line of JSON for each game
    Play(self_play::Settings),
    /// Fit the network to such games
    Fit(fit::Settings),
    /// Play two players against each other, each opening with both colours
    Duel(Box<duel::Settings>),
    /// Speak the Gomocup protocol with other weights or tuning, for a match against another engine
    Brain(brain::Settings),
    /// Run the solver on positions that have a forced win
    Tactics(tactics::Settings),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Play(settings) => self_play::run(settings),
        Command::Fit(settings) => fit::run(settings),
        Command::Duel(settings) => duel::run(*settings),
        Command::Brain(settings) => brain::run(settings),
        Command::Tactics(settings) => tactics::run(settings),
    }
}
