//! What `cargo install --git` needs of the repository.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Given no package's name, cargo refuses a repository in which several have a program.
#[test]
fn only_one_package_has_a_program() {
    let has_program = |package: &Value| {
        package["targets"].as_array().unwrap().iter().any(|target| target["kind"][0] == "bin")
    };
    let names: BTreeSet<_> = (manifests_under(Path::new(env!("CARGO_MANIFEST_DIR"))).iter())
        .flat_map(|manifest| packages_of(manifest))
        .filter(has_program)
        .map(|package| package["name"].as_str().unwrap().to_owned())
        .collect();
    assert_eq!(Vec::from_iter(names), ["tengen"]);
}

/// Cargo looks in every folder that is not hidden, inside the workspace or not.
fn manifests_under(folder: &Path) -> Vec<PathBuf> {
    let found = fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(|entry| {
        match &*entry.file_name().to_string_lossy() {
            "Cargo.toml" => vec![entry.path()],
            "target" | "node_modules" => vec![],
            name if name.starts_with('.') || !entry.file_type().unwrap().is_dir() => vec![],
            _ => manifests_under(&entry.path()),
        }
    });
    found.collect()
}

fn packages_of(manifest: &Path) -> Vec<Value> {
    let question = ["metadata", "--no-deps", "--format-version", "1", "--manifest-path"];
    let answer = Command::new(env!("CARGO")).args(question).arg(manifest).output().unwrap();
    assert!(answer.status.success(), "{}", String::from_utf8_lossy(&answer.stderr));
    serde_json::from_slice::<Value>(&answer.stdout).unwrap()["packages"].as_array().unwrap().clone()
}
