//! How the `TENGEN_…` variables stand in for flags.

use std::env;

use clap::error::{ContextKind, ContextValue};
use clap::{Arg, Command, Parser};

const PREFIX: &str = "TENGEN_";

/// The build and the tests read these, so they can be around when the program runs.
const NOT_SETTINGS: [&str; 3] = ["TENGEN_BIN", "TENGEN_CLIENT_DIR", "TENGEN_EMBEDDED_CLIENT"];

/// How alike a stray variable and a real one must be, from 0 to 1, for a suggestion.
const LIKENESS: f64 = 0.6;

/// Reads the command line and the variables, or exits with what is wrong.
pub fn read<Cli: Parser>() -> Cli {
    let mut command = without_blank_variables(Cli::command());
    // The flags of a bare `tengen` are not those of its commands, and neither are their variables.
    if env::args_os().nth(1).is_some_and(|first| command.find_subcommand(first).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    match command.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => blame_variable(error).exit(),
        // Help or the version, which the whole command gives with every variable in it.
        Err(_) => Cli::parse(),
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

/// A warning for each variable that looks like a setting and is none.
pub fn stray_variables(command: &Command) -> Vec<String> {
    let known = variables(command);
    let warn = |name: String| {
        let likeness = |real: &str| strsim::normalized_damerau_levenshtein(bare(&name), bare(real));
        let likeliest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match likeliest.filter(|real| likeness(real) >= LIKENESS) {
            Some(real) => format!("{name} is not a setting, and is ignored. Did you mean {real}?"),
            None => format!("{name} is not a setting, and is ignored. `tengen --help` lists them."),
        }
    };
    (env::vars_os().filter_map(|(name, _)| name.into_string().ok()))
        .filter(|name| name.to_uppercase().starts_with(PREFIX))
        .filter(|name| !known.contains(name) && !NOT_SETTINGS.contains(&name.as_str()))
        .map(warn)
        .collect()
}

fn bare(variable: &str) -> &str {
    variable.get(PREFIX.len()..).unwrap_or_default()
}

fn variables(command: &Command) -> Vec<String> {
    let own = command.get_arguments().filter_map(|flag| Some(flag.get_env()?.to_str()?.to_owned()));
    own.chain(command.get_subcommands().flat_map(variables)).collect()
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
