//! What the host decides about the computer player.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use schemars::JsonSchema;
use serde::Serialize;
use tengen_engine::{MAX_HASH_MB, MAX_THREADS};
use ts_rs::TS;

use crate::limits;
use crate::settings::whole;

#[derive(Args, Clone)]
pub struct ComputerSettings {
    /// Who may play the server's computer: everyone, those listed with `tengen keys`, or nobody
    #[arg(long, env = "TENGEN_COMPUTER", value_name = "on|keys|off", default_value = "on")]
    #[arg(hide_possible_values = true)]
    pub computer: ComputerAccess,

    /// Searches that run at once
    #[arg(long, env = "TENGEN_COMPUTER_SEARCHES", value_name = "COUNT")]
    #[arg(default_value_t = limits::SEARCHES, value_parser = whole(1..=256_u32, "searches"))]
    pub computer_searches: u32,

    /// Searches that may wait, beyond which no new game against the computer starts
    #[arg(long, env = "TENGEN_COMPUTER_QUEUE", value_name = "COUNT")]
    #[arg(default_value_t = limits::WAITING_SEARCHES)]
    #[arg(value_parser = whole(1..=10_000_u32, "searches"))]
    pub computer_queue: u32,

    /// Threads of each search
    #[arg(long, env = "TENGEN_COMPUTER_THREADS", value_name = "COUNT", default_value_t = 1)]
    #[arg(value_parser = whole(1..=MAX_THREADS, "threads"))]
    pub computer_threads: u32,

    /// The hash table of each search, in MiB
    #[arg(long, env = "TENGEN_COMPUTER_HASH", value_name = "MIB")]
    #[arg(default_value_t = limits::SEARCH_HASH_MIB, value_parser = whole(1..=MAX_HASH_MB, "MiB"))]
    pub computer_hash: u32,

    /// The most that it thinks about a move
    #[arg(long, env = "TENGEN_COMPUTER_TIME", value_name = "MS")]
    #[arg(default_value_t = limits::SEARCH_MS)]
    #[arg(value_parser = whole(10..=60_000_u32, "milliseconds"))]
    pub computer_time: u32,

    /// About how long it seems to think when it has a move at once
    #[arg(long, env = "TENGEN_COMPUTER_PAUSE", value_name = "MS")]
    #[arg(default_value_t = limits::COMPUTER_PAUSE_MS)]
    #[arg(value_parser = whole(0..=10_000_u32, "milliseconds"))]
    pub computer_pause: u32,

    /// A program that speaks the Gomocup protocol, to play plain five in a row at strength 100
    #[arg(long, env = "TENGEN_COMPUTER_ENGINE", value_name = "FILE", value_parser = program)]
    pub computer_engine: Option<PathBuf>,

    /// Its arguments: words, or a JSON list if one holds a space. No shell reads them
    #[arg(long, env = "TENGEN_COMPUTER_ENGINE_ARGS", value_name = "WORDS")]
    #[arg(value_parser = arguments, allow_hyphen_values = true, requires = "computer_engine")]
    pub computer_engine_args: Option<Arguments>,
}

/// Who may seat the server's computer.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum, Serialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ComputerAccess {
    On,
    /// Those who prove that they hold a key which the host has listed.
    Keys,
    Off,
}

#[derive(Clone, Default)]
pub struct Arguments(pub Vec<String>);

impl Default for ComputerSettings {
    fn default() -> ComputerSettings {
        ComputerSettings {
            computer: ComputerAccess::On,
            computer_searches: limits::SEARCHES,
            computer_queue: limits::WAITING_SEARCHES,
            computer_threads: 1,
            computer_hash: limits::SEARCH_HASH_MIB,
            computer_time: limits::SEARCH_MS,
            computer_pause: limits::COMPUTER_PAUSE_MS,
            computer_engine: None,
            computer_engine_args: None,
        }
    }
}

fn program(text: &str) -> Result<PathBuf, &'static str> {
    let path = std::path::absolute(text).ok().filter(|path| path.is_file());
    path.ok_or("give the path of the engine's program, and its arguments apart")
}

fn arguments(text: &str) -> Result<Arguments, &'static str> {
    if !text.trim_start().starts_with('[') {
        return Ok(Arguments(text.split_whitespace().map(str::to_owned).collect()));
    }
    serde_json::from_str(text).map(Arguments).or(Err("give words, or a JSON list of strings"))
}
