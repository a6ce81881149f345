//! Compiles `crates/wasm` and leaves it in `client-web/core`, where the client's build finds it.
//! Run from the repository's root. `CARGO_TARGET_DIR` names the folder to compile in.
//! Arguments can name the only parts to build.
//! With `--no-simd` the engine is built without vector instructions, to measure what they gain.

mod toolchain;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{TARGET, Toolchain};

/// The features of `crates/wasm`, each of which makes a module.
const PARTS: [&str; 3] = ["play", "study", "engine"];

fn main() -> Result<()> {
    let toolchain = Toolchain::for_wasm()
        .with_context(|| format!("Rust has no {TARGET} target. `scripts/install-wasm` adds it."))?;
    let folder =
        PathBuf::from(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into())).join("wasm");
    let glue = folder.join("glue");
    if glue.exists() {
        fs::remove_dir_all(&glue)?;
    }
    let is_given = |word: &str| env::args().any(|argument| argument == word);
    let (simd, all) = (!is_given("--no-simd"), !PARTS.into_iter().any(is_given));
    for part in PARTS.into_iter().filter(|part| all || is_given(part)) {
        let mut cargo = toolchain.cargo(&folder);
        cargo.args(["rustc", "--locked", "--package", "tengen-wasm", "--profile", "wasm"]);
        cargo.args(["--target", TARGET, "--no-default-features", "--features", part]);
        let is_engine = part == "engine";
        let module = if is_engine {
            // The flag compiles every dependency again, and keeps the other parts fit for any browser.
            let flags = if simd { "-Ctarget-feature=+simd128" } else { "" };
            cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
            cargo.args(["--example", "linked_for_speed", "--", "-Copt-level=3"]);
            "wasm/examples/linked_for_speed.wasm"
        } else {
            cargo.args(["--lib", "--crate-type", "cdylib"]);
            "wasm/tengen_wasm.wasm"
        };
        let status = cargo.status()?;
        ensure!(status.success(), "the core did not compile ({status})");
        Bindgen::new()
            .input_path(folder.join(TARGET).join(module))
            .out_name(&format!("core_{part}"))
            .remove_name_section(true)
            .web(true)?
            // The page compiles the engine once, for all its workers.
            .omit_default_module_path(is_engine)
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
