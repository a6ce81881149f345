//! Compiles `crates/wasm` and leaves it in `client-web/core`, where the client's build finds it.
//! Run from the repository's root. `CARGO_TARGET_DIR` names the folder to compile in.

mod toolchain;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{TARGET, Toolchain};

fn main() -> Result<()> {
    let toolchain = Toolchain::for_wasm()
        .with_context(|| format!("Rust has no {TARGET} target. `scripts/install-wasm` adds it."))?;
    let folder =
        PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("wasm");
    let build = ["build", "--locked", "--package", "tengen-wasm", "--profile", "wasm", "--target"];
    let status = toolchain.cargo(&folder).args(build).arg(TARGET).status()?;
    ensure!(status.success(), "the core did not compile ({status})");
    Bindgen::new()
        .input_path(folder.join(TARGET).join("wasm/tengen_wasm.wasm"))
        .out_name("core")
        .remove_name_section(true)
        .web(true)?
        .omit_default_module_path(false)
        .generate(folder.join("glue"))?;
    copy_changed(&folder.join("glue"), Path::new("client-web/core"))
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
