//! Builds the web client with npm, so that `cargo build` and `cargo install` need no other step.
//!
//! `TENGEN_CLIENT_DIR` names a client that is already built, and then Node is not needed.

use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-env-changed=TENGEN_CLIENT_DIR");
    match client_folder() {
        Ok(folder) => {
            println!("cargo::rustc-env=TENGEN_EMBEDDED_CLIENT={}", folder.display());
            ExitCode::SUCCESS
        }
        Err(cause) => {
            eprintln!("The web client could not be built: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn client_folder() -> Result<PathBuf, String> {
    if let Some(built) = env::var_os("TENGEN_CLIENT_DIR").map(PathBuf::from) {
        println!("cargo::rerun-if-changed={}", built.display());
        if !built.join("index.html").is_file() {
            return Err(format!("TENGEN_CLIENT_DIR ({}) has no index.html.", built.display()));
        }
        return std::path::absolute(built).map_err(|error| error.to_string());
    }
    watch_client_sources().map_err(|error| format!("client-web cannot be read ({error})."))?;
    if packages_are_stale() {
        npm(&["ci", "--omit=dev", "--no-audit", "--no-fund"])?;
    }
    let out = env::var("OUT_DIR").map_err(|error| error.to_string())? + "/client";
    npm(&["run", "build", "--", "--outDir", &out, "--emptyOutDir"])?;
    Ok(out.into())
}

/// The paths are relative: absolute ones go stale when two checkouts share a target directory.
fn watch_client_sources() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package.json");
    println!("cargo::rerun-if-changed=package-lock.json");
    for entry in fs::read_dir("client-web")? {
        let path = entry?.path();
        if !path.ends_with("dist") && !path.ends_with("node_modules") {
            println!("cargo::rerun-if-changed={}", path.display());
        }
    }
    Ok(())
}

fn packages_are_stale() -> bool {
    let modified = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    modified("node_modules/.package-lock.json") < modified("package-lock.json")
}

fn npm(arguments: &[&str]) -> Result<(), String> {
    // Cargo reads standard output for instructions, so npm's goes to standard error.
    let status = Command::new(NPM).args(arguments).stdout(io::stderr()).status();
    let hint = "It needs Node.js 20.19 or later, with npm: https://nodejs.org";
    match status {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("`npm {}` failed ({status}). {hint}", arguments.join(" "))),
        Err(error) => Err(format!("npm could not be run ({error}). {hint}")),
    }
}
