//! Settings by flag and by variable, and their table in the manual.

use std::collections::BTreeMap;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::harness::{Room, Server, patiently, tengen};

async fn help(variables: &[(&str, &str)]) -> String {
    let output = tengen().args(["serve", "-h"]).envs(variables.iter().copied()).output().await;
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The flags that the help lists, each with what it says of it.
fn flags_in(help: &str) -> BTreeMap<String, String> {
    let entries = help.split("\n      --").skip(1);
    let entries = entries.map(|entry| entry.split_once(char::is_whitespace).unwrap());
    entries.map(|(flag, rest)| (format!("--{flag}"), rest.to_owned())).collect()
}

fn variable_of(flag: &str) -> String {
    format!("TENGEN{}", flag[1..].to_uppercase().replace('-', "_"))
}

/// Gives what a server wrote on standard error, and whether it got as far as serving.
async fn start(flags: &[&str], variables: &[(&str, &str)]) -> (String, bool) {
    let folder = tempfile::tempdir().unwrap();
    let mut process = (tengen().current_dir(&folder).arg("serve").args(flags))
        .envs([("TENGEN_LISTEN", "127.0.0.1:0"), ("TENGEN_DATA", "data")])
        .envs(variables.iter().copied())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let serves = patiently("the URL or the exit", lines.next_line()).await.unwrap().is_some();
    if serves {
        process.start_kill().unwrap();
    }
    let output = patiently("the exit", process.wait_with_output()).await.unwrap();
    assert!(!output.status.success());
    (String::from_utf8(output.stderr).unwrap(), serves)
}

#[tokio::test]
async fn the_manuals_table_has_every_flag_with_its_variable_and_its_default() {
    let listed = flags_in(&help(&[]).await);
    let rows = include_str!("../../docs/hosting.md").lines().filter(|row| row.starts_with("| `--"));
    let rows: BTreeMap<_, _> = rows
        .map(|row| Vec::from_iter(row.split('|').map(|cell| cell.trim().trim_matches('`'))))
        .map(|cells| (cells[1].to_owned(), (cells[2], cells[3])))
        .collect();
    assert_eq!(Vec::from_iter(rows.keys()), Vec::from_iter(listed.keys()));
    assert!(listed.contains_key("--base-path"));
    for (flag, (variable, default)) in rows {
        let help = &listed[&flag];
        assert_eq!(variable, variable_of(&flag));
        assert!(help.contains(&format!("[env: {variable}")), "{flag}: {help}");
        // The data folder's default depends on the user.
        if help.contains("[default: ") && flag != "--data" {
            assert!(help.contains(&format!("[default: {default}]")), "{flag}: {help}");
        }
    }
}

#[tokio::test]
async fn a_wrong_setting_is_named_as_it_was_given_with_its_fix() {
    for (flag, value, fix) in [
        ("--listen", "8080", "127.0.0.1:8080"),
        ("--data", "/dev/null/games", "choose another folder"),
        ("--default-visibility", "hidden", "unlisted"),
        ("--claim-after", "0", "seconds, from 1 to 86400"),
        ("--max-storage", "10G", "whole number of MiB, 1 or more"),
        ("--max-connections", "0", "connections, 1 or more"),
        ("--max-rooms", "-1", "rooms, 0 or more"),
        ("--max-spectators", "5000000000", "from 0 to 4294967295"),
        ("--rate-limits", "maybe", "on|off"),
        ("--public-url", "tengen.example.org", "https://"),
        ("--public-url", "https://example.org/?games", "at most a path"),
        ("--public-url", "https://example.org/api", "own addresses"),
        ("--base-path", "/my games", "such as /tengen"),
        ("--trusted-proxies", "127.0.0.1,caddy", "caddy is no address or range"),
        ("--trusted-proxies", "10.0.0.0/33", "172.16.0.0/12"),
        ("--contact", "two\nlines", "one line of 1 to 300 characters"),
        ("--site-name", &"x".repeat(41), "1 to 40 characters"),
        ("--default-language", "fr", "en|vi|ko"),
        ("--room-password", " ", "Leave it out"),
        ("--room-password-file", "missing", "Name a text file"),
    ] {
        let variable = variable_of(flag);
        let (error, serves) = start(&[flag, value], &[]).await;
        assert!(!serves && error.contains(flag) && error.contains(fix), "{error}");
        assert!(!error.contains(&variable), "{error}");
        let (error, serves) = start(&[], &[(&variable, value)]).await;
        assert!(!serves && error.contains(&variable) && error.contains(fix), "{error}");
    }
}

#[tokio::test]
async fn settings_that_disagree_are_both_named() {
    let url = ("TENGEN_PUBLIC_URL", "https://example.org/go");
    for (flags, variable) in [
        (["--base-path", "/tengen"], url),
        (["--base-path", "/"], url),
        (["--room-password-file", "secret"], ("TENGEN_ROOM_PASSWORD", "word")),
    ] {
        let (error, serves) = start(&flags, &[variable]).await;
        assert!(!serves && error.contains(flags[0]) && error.contains(variable.0), "{error}");
    }
}

#[tokio::test]
async fn an_empty_variable_is_unset_and_a_flag_beats_a_wrong_one() {
    let names = Vec::from_iter(flags_in(&help(&[]).await).keys().map(|flag| variable_of(flag)));
    let empty = Vec::from_iter(names.iter().map(|name| (name.as_str(), "")));
    let (log, serves) = start(&["--listen", "127.0.0.1:0", "--data", "data"], &empty).await;
    assert!(serves && !log.contains("TENGEN_"), "{log}");
    assert!(help(&empty).await.contains("[env: TENGEN_LISTEN="));

    let (log, serves) = start(&["--claim-after=5"], &[("TENGEN_CLAIM_AFTER", "soon")]).await;
    assert!(serves, "{log}");
}

#[tokio::test]
async fn every_number_says_what_it_takes() {
    let mut numbers = 0;
    for name in ["serve", "export", "remove-room"] {
        let help = tengen().args([name, "-h"]).output().await.unwrap().stdout;
        for (flag, said) in flags_in(&String::from_utf8(help).unwrap()) {
            let units = ["<COUNT>", "<MIB>", "<SECONDS>", "<DAYS>", "<MINUTES>", "<SIZE>"];
            if units.iter().any(|unit| said.starts_with(unit)) {
                let error = tengen().args([name, &flag, "1k"]).output().await.unwrap().stderr;
                assert!(String::from_utf8(error).unwrap().contains("a whole number of"), "{flag}");
                numbers += 1;
            }
        }
    }
    assert!(numbers >= 14, "{numbers}");
}

#[tokio::test]
async fn a_misspelt_variable_stops_the_start_without_showing_its_value() {
    for name in ["TENGEN_ROOM_PASWORD", "TENGEN_PASSWORD", "tengen_room_password"] {
        let (error, serves) = start(&[], &[(name, "hunter2")]).await;
        assert!(!serves && error.contains(name) && !error.contains("hunter2"), "{error}");
        assert!(error.contains("Did you mean TENGEN_ROOM_PASSWORD?"), "{error}");
    }
    let check = tengen().arg("check").env("TENGEN_DAAT", "d").output().await.unwrap();
    assert!(String::from_utf8(check.stderr).unwrap().ends_with("Rename it, or unset it.\n"));
}

#[tokio::test]
async fn other_stray_variables_get_a_warning() {
    let strays = [
        ("TENGEN_COLOUR", "hunter2"),
        ("TENGEN_ROOM_PASWORD", ""),
        ("TENGEN_PORT", "tcp://127.0.0.1:8080"),
        ("TENGEN_PORT_8080_TCP_ADDR", "127.0.0.1"),
        ("TENGEN_SERVICE_HOST", "127.0.0.1"),
        ("TENGEN_METRICS_PORT", "tcp://127.0.0.1:9184"),
    ];
    let of_the_build = [("TENGEN_BIN", "x"), ("TENGEN_CLIENT_DIR", "x")];
    let (log, serves) = start(&[], &[&strays[..], &of_the_build].concat()).await;
    assert!(serves && !log.contains("hunter2"), "{log}");
    assert_eq!(log.matches("is not a setting, and is ignored").count(), strays.len(), "{log}");
}

#[tokio::test]
async fn trusting_every_address_gets_a_warning() {
    for (ranges, warns) in [("0.0.0.0/0", true), ("::1,::/0", true), ("10.0.0.0/8,fc00::/7", false)]
    {
        let (log, serves) = start(&["--trusted-proxies", ranges], &[]).await;
        assert!(serves && log.contains("Name only your proxy") == warns, "{log}");
    }
}

#[tokio::test]
async fn a_failure_to_start_keeps_to_the_logs_format() {
    let json = ("TENGEN_LOG_FORMAT", "json");
    for (flags, variable, cause) in [
        (&["--data", "/dev/null/games"][..], json, "cannot use the data folder"),
        (&["--max-storage", "10G"], json, "a whole number of MiB"),
        (&["--max-storage", "10G", "--log-format=json"], ("TENGEN_LOG", "off"), "MiB"),
        (&["--log-format", "json", "--log", "off"], ("TENGEN_DAAT", "d"), "Did you mean"),
    ] {
        let (log, serves) = start(flags, &[variable]).await;
        let lines = log.lines().map(|line| serde_json::from_str(line).expect(&log));
        let last = Vec::<serde_json::Value>::from_iter(lines).pop().unwrap();
        assert!(!serves && last["level"] == "ERROR", "{log}");
        assert!(last["message"].as_str().unwrap().contains(cause), "{log}");
    }
}

#[tokio::test]
async fn the_help_has_headings_and_short_lines() {
    let help = tengen().arg("--help").env("XDG_DATA_HOME", "/srv").output().await.unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let headings = Vec::from_iter(help.lines().filter_map(|line| line.strip_suffix(':')));
    let of_settings =
        ["The site", "Rooms", "The computer", "Peers and calls", "Limits", "Monitoring"];
    assert_eq!(headings, [&["Commands", "Options"], &of_settings[..]].concat());
    assert_eq!(help.lines().find(|line| line.chars().count() > 100), None);
}

#[tokio::test]
async fn neither_the_help_nor_an_error_shows_the_password() {
    let help = help(&[("TENGEN_ROOM_PASSWORD", "hunter2")]).await;
    assert!(help.contains("TENGEN_ROOM_PASSWORD") && !help.contains("hunter2"));
    let (error, serves) = start(&[], &[("TENGEN_ROOM_PASSWORD", "hunter2\nhunter3")]).await;
    assert!(!serves && !error.contains("hunter"), "{error}");
}

#[tokio::test]
async fn the_page_has_the_sites_name_as_text_and_its_language() {
    let flags = ["--site-name", "\"Go\" & </head>", "--default-language", "KO"];
    let server = Server::start_with(&flags).await;
    assert_eq!(server.get("/api/site").await.body["name"], flags[1]);
    let name = "&quot;Go&quot; &amp; &lt;/head&gt;";
    let room = format!("/r/{}", Room::create(&server).await.id);
    for path in ["/", "/index.html", &room] {
        let page = server.request(reqwest::Method::GET, path).send().await.unwrap();
        let page = page.text().await.unwrap();
        assert!(page.contains(&format!("<title>{name}</title>")), "{page}");
        assert!(page.contains("<html lang=\"ko\">") && !page.contains("Tengen"), "{page}");
        assert_eq!(page.contains(&format!("\"og:site_name\" content=\"{name}\"")), path == room);
    }
}
