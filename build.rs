//! Builds the WebAssembly core, and the web client with npm, so that `cargo build` and
//! `cargo install` need no other step.
//!
//! `TENGEN_CLIENT_DIR` names a client that is already built, and then Node is not needed.

#[path = "crates/wasm-packer/src/toolchain.rs"]
mod toolchain;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use crate::toolchain::{TARGET, Toolchain};

const CORE: &str = "client-web/core";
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
    let out = env::var("OUT_DIR").map_err(|error| error.to_string())?;
    build_core(Path::new(&out))?;
    let out = out + "/client";
    npm(&["run", "build", "--", "--outDir", &out, "--emptyOutDir"])?;
    Ok(out.into())
}

/// Installs no toolchain: without the target, the client is built with no core.
fn build_core(out: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-changed=Cargo.lock");
    for part in ["rules", "record", "room", "engine", "wasm", "wasm-packer"] {
        println!("cargo::rerun-if-changed=crates/{part}/src");
    }
    if Toolchain::for_wasm().is_none() {
        println!(
            "cargo::warning=Rust has no {TARGET} target, so this build has no viewer, study board, \
             analysis or play on one device. Run `rustup target add {TARGET}` and build \
             again."
        );
        let library = Toolchain::host().library();
        let installed =
            library.and_then(|library| Some(library.ancestors().nth(2)?.join("components")));
        if let Some(list) = installed.filter(|list| list.is_file()) {
            println!("cargo::rerun-if-changed={}", list.display());
        }
        let _ = fs::remove_dir_all(CORE);
        return Ok(());
    }
    // Beside the folders of the profiles, so that clippy, tests and releases share one core.
    let target = out.ancestors().find(|folder| folder.join("CACHEDIR.TAG").is_file());
    let mut cargo = Toolchain::host().cargo(&target.unwrap_or(out).join("core"));
    cargo.args(["run", "--locked", "--package", "tengen-wasm-packer", "--example", "pack"]);
    match cargo.stdout(io::stderr()).status() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("its WebAssembly core did not build ({status}).")),
        Err(error) => Err(format!("cargo could not be run for its core ({error}).")),
    }
}

/// The paths are relative: absolute ones go stale when two checkouts share a target directory.
fn watch_client_sources() -> io::Result<()> {
    println!("cargo::rerun-if-changed=package.json");
    println!("cargo::rerun-if-changed=package-lock.json");
    for entry in fs::read_dir("client-web")? {
        let path = entry?.path();
        if !["core", "dist", "node_modules"].iter().any(|built| path.ends_with(built)) {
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
