//! How the `TENGEN_…` variables stand in for flags.

use std::env;
use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command, Parser};

use crate::logging::{self, LogFormat};

pub(super) const PREFIX: &str = "TENGEN_";

/// Reads the command line and the variables, or exits with what is wrong.
pub fn read<Cli: Parser>(words: Vec<OsString>) -> Cli {
    let mut command = with_negative_numbers(without_blank_variables(Cli::command()));
    let words = command_first(&command, words);
    let named = words.get(1).filter(|first| command.find_subcommand(first).is_some());
    // The flags of a bare `tengen` are not those of its commands, and neither are their variables.
    if named.is_some() {
        command = command.mut_args(|flag| flag.env(None));
    }
    match command.try_get_matches_from(&words).and_then(|found| Cli::from_arg_matches(&found)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            let error = blame_variable(error);
            if named.is_none_or(|name| name == "serve") && asks_for_json(&words) {
                let said = error.to_string();
                logging::failure(LogFormat::Json, said.trim_start_matches("error: ").trim_end());
                std::process::exit(error.exit_code());
            }
            error.exit()
        }
        // Help or the version, which the whole command gives with every variable in it.
        Err(_) => Cli::parse_from(&words),
    }
}

/// What the host knows a flag such as `--listen` by: its variable, if the value came from there.
pub fn name_of(flag: &str) -> String {
    let variable = PREFIX.to_owned() + &flag.trim_start_matches('-').replace('-', "_");
    let variable = variable.to_uppercase();
    let is_typed =
        env::args_os().any(|word| word.to_string_lossy().split('=').next() == Some(flag));
    let is_set = env::var_os(&variable).is_some_and(|value| !value.is_empty());
    if is_set && !is_typed { variable } else { flag.to_owned() }
}

/// `tengen --data d check` is `tengen check --data d`. Every flag of a bare `tengen` has a value.
fn command_first(command: &Command, mut words: Vec<OsString>) -> Vec<OsString> {
    let mut at = 1;
    while let Some(flag) = words.get(at).map(|word| word.to_string_lossy())
        && flag.starts_with("--")
    {
        at += if flag.contains('=') { 1 } else { 2 };
    }
    if words.get(at).is_some_and(|word| command.find_subcommand(word).is_some()) {
        words[1..=at].rotate_right(1);
    }
    words
}

/// For a command line that clap has refused.
fn asks_for_json(words: &[OsString]) -> bool {
    let words = words.iter().filter_map(|word| word.to_str());
    let mut parts = words.flat_map(|word| word.splitn(2, '='));
    match parts.find(|&part| part == "--log-format") {
        Some(_) => parts.next() == Some("json"),
        None => env::var_os("TENGEN_LOG_FORMAT").is_some_and(|format| format == "json"),
    }
}

/// So that `-1` is refused as a flag's value, with what the flag takes, and not as an unknown flag.
fn with_negative_numbers(command: Command) -> Command {
    command.allow_negative_numbers(true).mut_subcommands(with_negative_numbers)
}

/// Compose passes `NAME=` for a variable that the host has not set.
fn without_blank_variables(command: Command) -> Command {
    let is_blank = |flag: &Arg| flag.get_env().and_then(env::var_os).is_some_and(|v| v.is_empty());
    command
        .mut_args(|flag| if is_blank(&flag) { flag.env(None) } else { flag })
        .mut_subcommands(without_blank_variables)
}

/// clap names the flag, as in `--listen <ADDRESS:PORT>`, wherever a wrong value came from.
fn blame_variable(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(usage)) = error.get(ContextKind::InvalidArg)
        && let Some((flag, value)) = usage.split_once(' ')
        && name_of(flag) != flag
    {
        let usage = format!("{}={value}", name_of(flag));
        error.insert(ContextKind::InvalidArg, ContextValue::String(usage));
    }
    error
}
