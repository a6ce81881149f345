//! Finds a Rust that can compile to WebAssembly. The program's build script shares this file.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The `cargo` and `rustc` of one toolchain.
pub struct Toolchain {
    cargo: PathBuf,
    rustc: PathBuf,
}

impl Toolchain {
    /// The one that is building this.
    pub fn host() -> Toolchain {
        let program = |variable, name: &str| env::var_os(variable).unwrap_or(name.into()).into();
        Toolchain { cargo: program("CARGO", "cargo"), rustc: program("RUSTC", "rustc") }
    }

    /// The host's if it has the target, else the one that `scripts/install-wasm` sets aside.
    pub fn for_wasm() -> Option<Toolchain> {
        let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
        let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
        let spare = cache.map(|cache| cache.join("tengen/wasm-rust/bin"));
        let spare =
            spare.map(|bin| Toolchain { cargo: bin.join("cargo"), rustc: bin.join("rustc") });
        let has_target =
            |toolchain: &Toolchain| toolchain.library().is_some_and(|lib| lib.is_dir());
        [Toolchain::host()].into_iter().chain(spare).find(has_target)
    }

    /// Where the target's standard library is, or would be.
    pub fn library(&self) -> Option<PathBuf> {
        let question = ["--print", "target-libdir", "--target", TARGET];
        let answer = Command::new(&self.rustc).args(question).output().ok()?;
        let path = String::from_utf8(answer.stdout).ok()?;
        answer.status.success().then(|| path.trim().into())
    }

    /// A cargo that can run inside another: in the same folder it would wait for it for ever, and
    /// the outer one's flags and wrappers are for another target.
    pub fn cargo(&self, folder: &Path) -> Command {
        let mut cargo = Command::new(&self.cargo);
        cargo.env("CARGO_TARGET_DIR", folder).env("CARGO_BUILD_BUILD_DIR", folder);
        cargo.env("RUSTC", &self.rustc).env("CARGO_ENCODED_RUSTFLAGS", "");
        for outer in ["RUSTFLAGS", "RUSTC_WORKSPACE_WRAPPER", "CARGO_BUILD_TARGET"] {
            cargo.env_remove(outer);
        }
        cargo
    }
}
