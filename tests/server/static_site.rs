//! `tengen site`, and what it does to a folder. The browser's tests use the site itself.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::harness::{patiently, tengen};

const LIST: &str = ".tengen-site.json";

async fn site(folder: &Path, flags: &[&str]) -> Result<(), String> {
    let run = tengen().arg("site").arg(folder).args(flags).output();
    let output = patiently("the exit", run).await.unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr).unwrap()) }
}

fn contents(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = walkdir::WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_str().unwrap().to_owned();
    files.map(|path| (name(&path), fs::read(path).unwrap())).collect()
}

#[tokio::test]
async fn a_second_run_replaces_its_own_files_and_no_others() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    fs::write(path.join("CNAME"), "club.example").unwrap();
    site(path, &[]).await.unwrap();
    let first = contents(path);
    assert!(first.contains_key(".nojekyll") && !first.keys().any(|name| name.ends_with(".br")));

    let mut list: Value = serde_json::from_slice(&first[LIST]).unwrap();
    list["files"].as_array_mut().unwrap().push("assets/of-an-old-release.js".into());
    fs::write(path.join(LIST), list.to_string()).unwrap();
    fs::write(path.join("assets/of-an-old-release.js"), "").unwrap();
    fs::write(path.join("assets/logo.png"), "mine").unwrap();
    site(path, &["--site-name", "A <b> club", "--default-language", "vi"]).await.unwrap();

    let mut second = contents(path);
    assert_eq!(second.remove("assets/logo.png").unwrap(), b"mine");
    assert!(second.keys().eq(first.keys()));
    assert_eq!(second["CNAME"], b"club.example");
    let page = String::from_utf8_lossy(&second["board/index.html"]);
    assert!(page.contains("<title>A &lt;b&gt; club</title>") && page.contains("lang=\"vi\">"));
    assert!(page.find("Content-Security-Policy").unwrap() < page.find("<base href=\"../").unwrap());
    let manifest: Value = serde_json::from_slice(&second["manifest.webmanifest"]).unwrap();
    assert_eq!([&manifest["name"], &manifest["scope"]], ["A <b> club", "./"]);
}

#[tokio::test]
async fn a_folder_that_is_not_its_own_is_refused_and_left_alone() {
    let list =
        |version: u32, files: &[&str]| json!({"version": version, "files": files}).to_string();
    for (own_list, cause) in [
        (None, "is not empty"),
        (Some(list(1, &[])), "index.html was not written by"),
        (Some(list(1, &["index.html", "../beside"])), "is damaged"),
        (Some(list(2, &["index.html"])), "from a later release"),
        (Some("{".to_owned()), "is damaged"),
    ] {
        let outer = tempfile::tempdir().unwrap();
        let folder = outer.path().join("site");
        fs::create_dir(&folder).unwrap();
        fs::write(outer.path().join("beside"), "mine").unwrap();
        fs::write(folder.join("index.html"), "mine").unwrap();
        if let Some(text) = own_list {
            fs::write(folder.join(LIST), text).unwrap();
        }
        let before = contents(outer.path());
        let refusal = site(&folder, &[]).await.unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
        assert!(site(&folder.join("index.html"), &[]).await.unwrap_err().contains("as a folder"));
        assert_eq!(contents(outer.path()), before);
    }
}
