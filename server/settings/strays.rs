//! Variables that look like settings and are none.

use std::env;

use anyhow::bail;
use clap::Command;

use super::variables::PREFIX;

/// The build and the tests read these, so they can be around when the program runs.
const NOT_SETTINGS: [&str; 3] = ["TENGEN_BIN", "TENGEN_CLIENT_DIR", "TENGEN_EMBEDDED_CLIENT"];

/// For a service named `tengen-metrics`, Kubernetes sets `TENGEN_METRICS_PORT`,
/// `TENGEN_METRICS_SERVICE_HOST` and more. All have one of these words, and no setting does.
const INJECTED_WORDS: [&str; 2] = ["PORT", "SERVICE"];

/// How alike a stray variable and a real one must be, from 0 to 1, to pass for a misspelling.
const LIKENESS: f64 = 0.6;

/// Fails for a misspelt setting, without which a server might be open to all, or a command work on
/// the wrong folder. Gives a warning for each other.
pub fn stray_variables(command: &Command) -> anyhow::Result<Vec<String>> {
    let known = variables(command);
    let strays = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value)))
        .filter(|(name, _)| name.to_uppercase().starts_with(PREFIX))
        .filter(|(name, _)| !known.contains(name) && !NOT_SETTINGS.contains(&name.as_str()));
    let mut warnings = Vec::new();
    for (name, value) in strays {
        // An empty variable counts as unset.
        if let Some(real) = meant(&name, &known).filter(|_| !value.is_empty()) {
            bail!("{name} is not a setting. Did you mean {real}? Rename it, or unset it.");
        }
        warnings
            .push(format!("{name} is not a setting, and is ignored. `tengen --help` lists them."));
    }
    Ok(warnings)
}

fn meant<'a>(name: &str, known: &'a [String]) -> Option<&'a String> {
    let name = name.to_uppercase();
    if name.split('_').any(|word| INJECTED_WORDS.contains(&word)) {
        return None;
    }
    let likeness = |real: &str| strsim::normalized_damerau_levenshtein(bare(&name), bare(real));
    let likeliest = known.iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    likeliest.filter(|real| likeness(real) >= LIKENESS)
}

fn bare(variable: &str) -> &str {
    variable.get(PREFIX.len()..).unwrap_or_default()
}

fn variables(command: &Command) -> Vec<String> {
    let own = command.get_arguments().filter_map(|flag| Some(flag.get_env()?.to_str()?.to_owned()));
    own.chain(command.get_subcommands().flat_map(variables)).collect()
}
