//! Settings that are secret, and so may come in a file.

use std::path::Path;

use anyhow::{anyhow, bail};

use super::name_of;

/// The text of a flag such as `--turn-secret`, or of the file that its `-file` twin names, after
/// the name under which the host gave it. Not left to clap, whose errors quote the value.
pub fn secret_setting(
    flag: &str,
    typed: Option<&str>,
    file: Option<&Path>,
) -> anyhow::Result<Option<(String, String)>> {
    let (typed_name, file_name) = (name_of(flag), name_of(&format!("{flag}-file")));
    match (typed, file) {
        (None, None) => Ok(None),
        (Some(_), Some(_)) => bail!("{typed_name} and {file_name} are both set. Leave one out."),
        (Some(text), None) => Ok(Some((typed_name, text.to_owned()))),
        (None, Some(file)) => match std::fs::read_to_string(file) {
            Ok(text) => Ok(Some((file_name, text))),
            Err(error) => Err(anyhow!(
                "{file_name}: cannot read {}: {error}. Name a text file that this user may read.",
                file.display()
            )),
        },
    }
}
