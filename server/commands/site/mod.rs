//! `tengen site`: the pages that need no server, as files for any web host.

mod folder;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;

use self::folder::File;
use crate::client::{self, Files, ICONS, MANIFEST_FILE, PAGE_FILE};
use crate::settings::Identity;

/// Each is a folder, so that a host finds it with no rewrites. The home page is the root.
const PAGES: [&str; 4] = ["board", "local", "how-to-play", "privacy"];
const WORKER_FILE: &str = "sw.js";
const INCOMPLETE: &str = "this build's web client is incomplete";

#[derive(Args)]
pub struct Settings {
    /// Where to write: a new or empty folder, or one that this command wrote before
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    identity: Identity,
}

pub fn run(Settings { folder, identity }: Settings) -> anyhow::Result<()> {
    let files = site(Files::iter().map(String::from), &identity)?;
    folder::write(&folder, &files)?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {} files to {}. Put the folder on a web host, under any path. With https it works \
         offline too.",
        files.len(),
        folder.display()
    )?)
}

/// In an order that lets a host serve the folder meanwhile: nothing comes before what it names.
fn site(built: impl Iterator<Item = String>, identity: &Identity) -> anyhow::Result<Vec<File>> {
    let is_packed = |path: &str| path.ends_with(".br") || path.ends_with(".gz");
    let assets = Vec::from_iter(built.filter(|it| it.starts_with("assets/") && !is_packed(it)));
    ensure!(
        assets.iter().any(|path| path.ends_with(".wasm")),
        "this build has no WebAssembly core, without which the site could do nothing. Run `rustup \
         target add wasm32-unknown-unknown` and build again, or take a release archive"
    );
    let copy = |path: &str| File::of(path, Files::get(path).map(|file| file.data));
    let head = head();
    let page = |path: &str, base| File::of(path, client::page(identity, base, &head));

    let mut files = Vec::from_iter(assets.iter().map(|path| copy(path)));
    files.extend(ICONS.iter().map(|icon| File::of(icon.path, icon.png())));
    // Else GitHub Pages runs Jekyll, which leaves out files whose names begin with `_`.
    files.push(File::of(".nojekyll", Some("")));
    files.push(File::of(MANIFEST_FILE, client::manifest(identity, "./")));
    files.extend(PAGES.map(|name| page(&format!("{name}/{PAGE_FILE}"), "../")));
    files.extend([page(PAGE_FILE, "./"), copy(WORKER_FILE)]);
    files.into_iter().collect::<Option<_>>().context(INCOMPLETE)
}

/// What a server would say in headers, and the mark that there is none.
fn head() -> String {
    let whole = client::page_policy();
    let directives = whole.split("; ");
    let policy = Vec::from_iter(directives.filter(|it| !it.starts_with("frame-ancestors")));
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\
         <meta name=\"referrer\" content=\"same-origin\"><meta name=\"serverless\" content=\"\">",
        policy.join("; ")
    )
}

#[cfg(test)]
mod tests {
    use clap::{Command, FromArgMatches};

    use super::*;

    #[test]
    fn a_build_with_no_core_is_refused_with_the_fix() {
        let flags = Identity::augment_args(Command::new("site")).get_matches_from(["site"]);
        let identity = Identity::from_arg_matches(&flags).unwrap();
        let built = Files::iter().map(String::from).filter(|path| !path.ends_with(".wasm"));
        let refusal = site(built, &identity).err().unwrap().to_string();
        assert!(refusal.contains("no WebAssembly core") && refusal.contains("rustup target add"));
    }
}
