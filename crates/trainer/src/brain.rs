use std::io::{self, BufReader};

use anyhow::Result;
use clap::Args;
use tengen_engine::gomocup;

use crate::players::{self, Description};

#[derive(Args)]
pub struct Settings {
    /// As for a duel. The manager sets the time.
    #[arg(default_value = "{}", value_parser = players::read_description)]
    player: Description,
}

pub fn run(Settings { player }: Settings) -> Result<()> {
    let mut settings = gomocup::Settings::default();
    settings.judgement = players::judgement(player.weights.as_deref(), player.tuning)?;
    settings.request = player.request;
    Ok(gomocup::serve(BufReader::new(io::stdin()), io::stdout(), settings)?)
}
