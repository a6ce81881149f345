//! Compiles `crates/wasm` and leaves it in `client-web/core`, where the client's build finds it.
//! Run from the repository's root. `CARGO_TARGET_DIR` names the folder to compile in.

mod toolchain;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{TARGET, Toolchain};

/// The features of `crates/wasm`, each of which makes a module.
const HALVES: [&str; 2] = ["play", "study"];

fn main() -> Result<()> {
    let toolchain = Toolchain::for_wasm()
        .with_context(|| format!("Rust has no {TARGET} target. `scripts/install-wasm` adds it."))?;
    let folder =
        PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("wasm");
    let glue = folder.join("glue");
    if glue.exists() {
        fs::remove_dir_all(&glue)?;
    }
    for half in HALVES {
        let build = ["build", "--locked", "--package", "tengen-wasm", "--profile", "wasm"];
        let choice = ["--target", TARGET, "--no-default-features", "--features", half];
        let status = toolchain.cargo(&folder).args(build).args(choice).status()?;
        ensure!(status.success(), "the core did not compile ({status})");
        Bindgen::new()
            .input_path(folder.join(TARGET).join("wasm/tengen_wasm.wasm"))
            .out_name(&format!("core_{half}"))
            .remove_name_section(true)
            .web(true)?
            .omit_default_module_path(false)
            .generate(&glue)?;
    }
    copy_changed(&glue, Path::new("client-web/core"))
}

/// Leaves alone what is the same, which another build may be reading.
fn copy_changed(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for file in fs::read_dir(from)? {
        let file = file?;
        let (content, copy) = (fs::read(file.path())?, to.join(file.file_name()));
        if !fs::read(&copy).is_ok_and(|old| old == content) {
            fs::write(copy, content)?;
        }
    }
    Ok(())
}
