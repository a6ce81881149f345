//! An archive whose search index is in several parts.

use super::moderation::{assert_no_trace, files_with};
use super::*;

/// As if so many games had come and gone that the next import fills a part.
pub async fn skip_keys(data: &Path) {
    let skip = "UPDATE sqlite_sequence SET seq = seq + 100000 WHERE name = 'entries'";
    sql(&data.join("archive.db"), skip).await;
}

async fn count(data: &Path, what: &str) -> u32 {
    let statement = format!("SELECT format('%d', ({what}))");
    sql(&data.join("archive.db"), &statement).await[0].parse().unwrap()
}

async fn parts(data: &Path) -> u32 {
    count(data, "SELECT count(*) FROM search_parts").await
}

/// The higher its number, the newer it is.
fn game(number: u32) -> String {
    let black = ["Quixotry𠮷", "Lan"][number as usize % 2];
    format!("(;GM[4]GN[{number}]DT[{:04}]PB[{black}];B[hh])", 400 + number)
}

/// Games 0 to 29, dealt round three parts so that every page needs them all.
async fn three_parts() -> (Server, Browser) {
    let server = serve(new_folder().0).await;
    let owner = Browser::new(&server).await;
    for part in 0..3 {
        let games = Vec::from_iter((part..30).step_by(3).map(game));
        owner.import(&server, "group=All", games[..5].concat()).await;
        if part < 2 {
            skip_keys(&server.data()).await;
        }
        owner.import(&server, "group=All", games[5..].concat()).await;
    }
    assert_eq!(parts(&server.data()).await, 3);
    (server, owner)
}

/// The numbers of a list's games, four to a page.
async fn listed(server: &Server, browser: &Browser, query: &str) -> Vec<u32> {
    let (mut numbers, mut cursor) = (Vec::new(), String::new());
    loop {
        let path = format!("/api/games?limit=4&{query}&cursor={cursor}");
        let page = browser.get(server, &path).await.body;
        let number = |card: &Value| card["name"].as_str().unwrap().parse::<u32>().unwrap();
        numbers.extend(page["games"].as_array().unwrap().iter().map(number));
        let Some(next) = page["next"].as_str() else { return numbers };
        cursor = next.to_owned();
    }
}

fn newest_first(passes: impl Fn(&u32) -> bool) -> Vec<u32> {
    (0..30).rev().filter(passes).collect()
}

#[tokio::test]
async fn lists_edits_and_removals_reach_every_part() {
    let (server, owner) = three_parts().await;
    let data = server.data();
    assert_eq!(listed(&server, &owner, "mine=true").await, newest_first(|_| true));
    assert!(listed(&server, &owner, "").await.is_empty());
    owner.patch(&server, "/api/my/games/group?name=All", json!({"published": true})).await;
    assert_eq!(
        listed(&server, &owner, "player=lan&from=0410").await,
        newest_first(|n| n % 2 == 1 && *n >= 10)
    );
    assert_says(&refused(&data, &["remove", "--player", "lan"]).await, &["remove 15 games"]);
    done(&data, &["remove", "--player", "lan", "--yes"]).await;
    assert_eq!(listed(&server, &owner, "").await, newest_first(|n| n % 2 == 0));
}

#[tokio::test]
async fn a_removed_name_leaves_every_part() {
    let (server, owner) = three_parts().await;
    let data = server.data();
    assert!(!files_with(&data, "𠮷").is_empty());
    done(&data, &["remove-name", "Quixotry𠮷", "--yes"]).await;
    assert_no_trace(&data, "quixotry𠮷");
    assert_eq!(listed(&server, &owner, "mine=true").await, newest_first(|_| true));
}

#[tokio::test]
async fn a_full_part_becomes_one_segment() {
    let (server, _) = three_parts().await;
    let data = server.data();
    let waiting = "SELECT count(*) FROM search_parts WHERE NOT merged";
    eventually("the merges", async || count(&data, waiting).await == 1).await;
    for (table, segments) in [("search", 1), ("search_1", 1), ("search_2", 2)] {
        let held = count(&data, &format!("SELECT count(DISTINCT segid) FROM {table}_idx")).await;
        assert_eq!(held, segments, "{table}");
    }
}

#[tokio::test]
async fn a_rebuilt_index_is_divided_afresh() {
    let (mut server, owner) = three_parts().await;
    let data = server.data();
    stop(&mut server).await;
    let stale = "UPDATE search_version SET value = 0;
        INSERT INTO search_1 (rowid, tokens) VALUES (1, 'p::::')";
    sql(&data.join("archive.db"), stale).await;
    server.restart().await;
    assert_eq!(parts(&data).await, 2);
    assert_eq!(count(&data, "SELECT count(*) FROM search_1 ('\"p::::\"')").await, 0);
    owner.import(&server, "", game(30)).await;
    assert_eq!(listed(&server, &owner, "mine=true").await, Vec::from_iter((0..=30).rev()));
}

#[tokio::test]
async fn an_index_from_before_parts_is_the_first_however_large() {
    let (folder, data, contents) = old_databases::copy_of("rooms-5-archive-5");
    skip_keys(&data).await;
    let (server, owner) = (serve(folder).await, Browser(contents["black"].clone()));
    owner.import(&server, "", game(1)).await;
    owner.import(&server, "", game(3)).await;
    assert_eq!(parts(&data).await, 2);
    assert_eq!(owner.ids(&server, "mine=true&player=lan").await.len(), 3);
    assert!(
        owner.delete(&server, &format!("/api/games/{}", contents["imported"])).await.status < 300
    );
    assert_eq!(listed(&server, &owner, "mine=true&player=lan").await, [3, 1]);
}

/// Three parts have more than a page of them.
#[tokio::test]
async fn an_export_takes_the_games_of_all_parts_newest_first() {
    let server = serve(new_folder().0).await;
    let (data, owner) = (server.data(), Browser::new(&server).await);
    owner.import(&server, "", game(1560)).await;
    for part in 0..3 {
        skip_keys(&data).await;
        owner.import(&server, "", String::from_iter((part..1560).step_by(3).map(game))).await;
    }
    assert_eq!(parts(&data).await, 4);
    let file = done(&data, &["export", "--all", "--to", "sgf"]).await;
    let number = |rest: &str| rest.split(']').next().unwrap().parse::<u32>().unwrap();
    let exported = Vec::from_iter(file.split("GN[").skip(1).map(number));
    assert_eq!(exported, Vec::from_iter((0..=1560).rev()));
}

#[tokio::test]
async fn a_backup_holds_every_part() {
    let (server, owner) = three_parts().await;
    let (folder, data) = new_folder();
    let backup = folder.path().join("backup.tar.gz");
    done(&server.data(), &["backup", backup.to_str().unwrap()]).await;
    done(&data, &["restore", backup.to_str().unwrap()]).await;
    done(&data, &["check"]).await;
    assert_eq!(listed(&serve(folder).await, &owner, "mine=true").await, newest_first(|_| true));
}

#[tokio::test]
async fn a_dry_run_begins_no_part_and_the_last_part_never_fills() {
    let (server, owner) = three_parts().await;
    let data = server.data();
    skip_keys(&data).await;
    assert_eq!(owner.import(&server, "dry_run=true", game(30)).await.body["added"], 1);
    assert_eq!(parts(&data).await, 3);
    for number in 30..64 {
        assert_eq!(owner.import(&server, "", game(number)).await.body["added"], 1);
        skip_keys(&data).await;
    }
    assert_eq!(parts(&data).await, 32);
    assert_eq!(listed(&server, &owner, "mine=true").await, Vec::from_iter((0..64).rev()));
}
