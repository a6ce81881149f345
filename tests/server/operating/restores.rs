//! `tengen restore`.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde_json::json;
use tokio::io::AsyncWriteExt;

use super::*;

/// A running server with a room whose White played 7 before `backup` was made, and Black 8 after.
async fn moved_on() -> (Server, Room) {
    let server = Server::start().await;
    let mut game = Game::start(&server).await;
    game.turn(1, 7).await;
    done(&server.data(), &["backup", "backup"]).await;
    game.turn(0, 8).await;
    (server, game.room)
}

async fn stones(server: &Server, room: &Room) -> Value {
    room.view(server).await["game"]["stones"].take()
}

fn unpacked(backup: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut tar = tar::Archive::new(GzDecoder::new(backup));
    let read = |mut entry: tar::Entry<_>| {
        let mut bytes = Vec::new();
        entry.read_to_end(&mut bytes).unwrap();
        (text(entry.path_bytes().into_owned()), bytes)
    };
    tar.entries().unwrap().map(Result::unwrap).map(read).collect()
}

fn packed(files: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::none()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, &bytes[..]).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[tokio::test]
async fn a_restore_waits_for_the_server_to_stop_and_moves_the_old_data_aside_whole() {
    let (mut server, room) = moved_on().await;
    let data = server.data();
    assert_says(&refused(&data, &["restore", "backup"]).await, &["Stop it, and then restore"]);
    // The last move is then only in the write-ahead log.
    server.kill().await;
    let said = done(&data, &["restore", "backup"]).await;
    let aside = said.split_once("The data from before is in ").unwrap().1.trim_end();
    server.restart().await;
    assert_eq!(stones(&server, &room).await, json!([[180], [7]]));
    assert_eq!(sql(&data.join("tengen.db"), "PRAGMA journal_mode").await, ["wal"]);

    let (folder, old) = new_folder();
    fs::rename(aside, old).unwrap();
    assert_eq!(stones(&serve(folder).await, &room).await, json!([[8, 180], [7]]));
}

#[tokio::test]
async fn an_allow_list_is_replaced_only_by_a_backup_that_holds_one() {
    let (mut server, _) = moved_on().await;
    let (data, name) = (server.data(), "allowed-keys.json");
    server.kill().await;
    let list = br#"{"format": "gomoku-allowed-keys", "keys": []}"#;
    fs::write(data.join(name), list).unwrap();
    done(&data, &["backup", "with keys"]).await;
    fs::write(data.join(name), "changed since").unwrap();

    // One that cannot be read is left out of a backup, and refused in one.
    let made = output(&mut command(&data, &["backup", "-"])).await;
    assert!(String::from_utf8_lossy(&made.stderr).contains("allow-list is not in the backup"));
    assert_eq!(unpacked(&made.stdout).len(), 3);
    let mut spoiled = unpacked(&fs::read(data.with_file_name("with keys")).unwrap());
    spoiled[3].1 = b"no list".to_vec();
    fs::write(data.with_file_name("spoiled"), packed(&spoiled)).unwrap();
    let said = refused(&data, &["restore", "spoiled"]).await;
    assert!(said.contains("its allow-list is damaged"), "{said}");

    // As the manifest was written before a backup could hold one.
    let mut older = unpacked(&fs::read(data.with_file_name("backup")).unwrap());
    let mut manifest: Value = serde_json::from_slice(&older[0].1).unwrap();
    manifest.as_object_mut().unwrap().remove("has_allow_list").unwrap();
    older[0].1 = manifest.to_string().into_bytes();
    fs::write(data.with_file_name("older"), packed(&older)).unwrap();
    done(&data, &["restore", "older"]).await;
    assert_eq!(files(&data)[name], b"changed since");

    let said = done(&data, &["restore", "with keys"]).await;
    let aside = said.split_once("The data from before is in ").unwrap().1.trim_end();
    assert!(said.contains("allow-list is in force again"), "{said}");
    assert_eq!(files(&data)[name], list);
    assert_eq!(files(Path::new(aside))[name], b"changed since");
}

#[tokio::test]
async fn what_is_no_sound_backup_is_refused_and_changes_nothing() {
    let (mut server, _) = moved_on().await;
    let data = server.data();
    stop(&mut server).await;
    let (before, good) = (files(&data), fs::read(data.with_file_name("backup")).unwrap());
    let parts = unpacked(&good);
    let with = |index: usize, bytes: Vec<u8>| {
        let mut parts = parts.clone();
        parts[index].1 = bytes;
        packed(&parts)
    };
    let manifest = |change: fn(&mut Value)| {
        let mut manifest = serde_json::from_slice(&parts[0].1).unwrap();
        change(&mut manifest);
        with(0, manifest.to_string().into_bytes())
    };
    let flipped = |mut bytes: Vec<u8>, at: usize| {
        bytes[at] ^= 0x10;
        bytes
    };
    let (newer, torn) = (data.with_file_name("newer.db"), data.with_file_name("torn.db"));
    [&newer, &torn].into_iter().for_each(|copy| fs::write(copy, &parts[1].1).unwrap());
    sql(&newer, upgrades::NEWER).await;
    checks::damage_page_of(&torn, "updates").await;

    for (bytes, cause) in [
        (Vec::new(), "it is empty"),
        (good[..5].to_vec(), "it is cut short"),
        (good[..good.len() / 2].to_vec(), "it is cut short"),
        (good[..good.len() - 1].to_vec(), "it is cut short"),
        (flipped(good.clone(), good.len() - 6), "it is damaged"),
        (flipped(packed(&parts), 30), "it is damaged"),
        (flipped(packed(&parts), 9000), "it is damaged"),
        (b"(;GM[4];B[hh])".to_vec(), "it is not a backup"),
        (parts[1].1.clone(), "it is a bare database"),
        (packed(&parts[1..]), "it is not a backup"),
        (packed(&parts[..2]), "its archive.db is missing"),
        (manifest(|all| all["has_allow_list"] = json!(true)), "its allowed-keys.json is missing"),
        (with(0, b"[1".to_vec()), "tengen-backup.json is unreadable"),
        (manifest(|all| all["databases"] = json!([])), "it holds no database"),
        (manifest(|all| *all = json!({"format": 2, "tengen": "9.1.0"})), "Tengen (9.1.0) wrote it"),
        (manifest(|all| all["databases"][1]["schema"] = json!(999)), "a newer version"),
        (with(1, fs::read(newer).unwrap()), "a newer version"),
        (with(1, fs::read(torn).unwrap()), "tengen.db is damaged"),
        (with(1, parts[2].1.clone()), "it is not a tengen.db"),
        (with(2, Vec::new()), "cannot use its archive.db: it is empty"),
    ] {
        fs::write(data.with_file_name("bad"), bytes).unwrap();
        assert_says(&refused(&data, &["restore", "bad"]).await, &["bad was not restored", cause]);
        assert!(files(&data) == before, "{cause}: {:?}", names_in(&data));
    }
    assert_says(&refused(&data, &["restore", "missing"]).await, &["cannot open missing"]);
}

#[tokio::test]
async fn a_restore_that_is_killed_while_it_reads_has_changed_nothing() {
    let (mut server, room) = moved_on().await;
    let data = server.data();
    server.kill().await;
    let backup = fs::read(data.with_file_name("backup")).unwrap();
    let mut restore = command(&data, &["restore", "-"]).stdin(Stdio::piped()).spawn().unwrap();
    restore.stdin.as_mut().unwrap().write_all(&backup[..backup.len() - 20]).await.unwrap();
    let scratch = || names_in(&data).into_iter().find(|name| name.starts_with(".tengen-scratch"));
    let has_begun =
        async || scratch().is_some_and(|name| data.join(name).join("tengen.db").exists());
    eventually("the unpacking", has_begun).await;
    restore.kill().await.unwrap();

    server.restart().await;
    assert_eq!(stones(&server, &room).await, json!([[8, 180], [7]]));
    assert_eq!(scratch(), None);
}

#[tokio::test]
async fn a_restore_that_is_killed_after_any_rename_is_finished_by_the_next_start() {
    let (mut server, room) = moved_on().await;
    server.kill().await;
    let mut old = files(&server.data());
    old.retain(|name, _| name.contains(".db"));
    let new = unpacked(&fs::read(server.data().with_file_name("backup")).unwrap());
    let aside = old.keys().map(|name| (name.clone(), format!("restoring/replaced-x/{name}")));
    let up =
        ["replaced-x", "tengen.db", "archive.db"].map(|to| (format!("restoring/{to}"), to.into()));
    let renames = Vec::from_iter(aside.chain(up));

    for made in (0..old.len()).step_by(2).chain(old.len()..=renames.len()) {
        let (folder, data) = new_folder();
        fs::create_dir_all(data.join("restoring/replaced-x")).unwrap();
        old.iter().for_each(|(name, bytes)| fs::write(data.join(name), bytes).unwrap());
        for (name, bytes) in &new[1..] {
            fs::write(data.join("restoring").join(name), bytes).unwrap();
        }
        for (from, to) in &renames[..made] {
            fs::rename(data.join(from), data.join(to)).unwrap();
        }
        assert_says(&refused(&data, &["backup"]).await, &["was cut short"]);
        let server = serve(folder).await;
        assert_eq!(stones(&server, &room).await, json!([[180], [7]]), "after {made}");
        assert!(files(&data.join("replaced-x")) == old && !data.join("restoring").exists());
        assert_says(&server.log(), &["cut short has been finished"]);
    }
}
