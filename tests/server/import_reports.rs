//! What an import adds to a game, and what it has to say of it.

use reqwest::Method;
use serde_json::json;

use crate::harness::{Browser, Server};

const FIVE: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

#[tokio::test]
async fn a_lone_game_takes_its_files_name_and_the_referees_result_and_is_still_known() {
    let server = Server::start().await;
    let (owner, other) = (Browser::new(&server).await, Browser::new(&server).await);
    let library = "(;GM[4]SZ[15];B[hh](;W[ii])(;W[ih]C[Direct]))";
    for (file, title) in [(FIVE, "Quick"), (library, "Openings")] {
        let report = owner.import(&server, &format!("name=club/{title}.txt"), file).await.body;
        assert_eq!(report["games"][0]["name"], title);
        for query in ["name=Copy.txt", ""] {
            assert_eq!(owner.import(&server, query, file).await.body["known"], 1, "{title}");
        }
    }
    let [won] = owner.ids(&server, "mine=true&result=black").await.try_into().unwrap();
    for format in ["json", "sgf", "gomoku-board", "psq"] {
        let file =
            owner.download(&server, &format!("/api/games/{won}/export?format={format}")).await;
        assert_eq!(owner.import(&server, "name=Export.x", file).await.body["known"], 1, "{format}");
    }

    owner
        .patch(&server, &format!("/api/games/{won}"), json!({"published": true, "name": "Mine"}))
        .await;
    for (maker, own_name) in [(&owner, json!("Mine")), (&other, json!(null))] {
        let study =
            maker.post(&server, "/api/studies", json!({"game": won})).await.created("study");
        let card = maker.get(&server, &format!("/api/games/{study}/card")).await.body;
        assert_eq!((&card["name"], &card["mine"]["name"]), (&json!("Quick"), &own_name));
    }

    for (saved_at, fate) in [(1, "added"), (2, "replaced")] {
        let nodes = Vec::from_iter((0..9).map(|n| [n, n % 2, n / 2]));
        let save = json!({"id": "g", "size": 15, "updatedAt": saved_at, "nodes": nodes});
        let report = owner.import(&server, "rules=freestyle", save.to_string()).await.body;
        assert_eq!(
            (&report[fate], &report["games"][0]["result"]["winner"]),
            (&json!(1), &json!(0))
        );
    }

    let timed_out = "(;GM[4]PB[Lan]RE[W+T];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])";
    let card = &owner.import(&server, "name=a.sgf", timed_out).await.body["games"][0];
    assert_eq!((&card["name"], &card["result"]["winner"]), (&json!(null), &json!(1)));
    let cards = &owner.import(&server, "name=two.txt", "a1 b2\na1 c3").await.body["games"];
    assert_eq!([&cards[0]["name"], &cards[1]["name"], &cards[0]["result"]], [&json!(null); 3]);
}

#[tokio::test]
async fn a_report_tells_of_broken_rules_and_of_no_earlier_imports_assumptions() {
    let server = Server::start().await;
    let owner = Browser::new(&server).await;
    let report = owner.import(&server, "", "h8 i9\nh8 i99\nh8 h8").await.body;
    assert_eq!(report["notes"][0]["note"]["kind"], "assumed_rules");
    assert_eq!(report["breaches"], json!([[3, {"number": 2, "rule": "occupied"}]]));

    let path = |format| format!("/api/exports?mine=true&format={format}");
    for format in ["json", "sgf"] {
        let file = owner.download(&server, &path(format)).await;
        let report = Browser::new(&server).await.import(&server, "", file).await.body;
        assert_eq!((&report["added"], &report["notes"]), (&json!(2), &json!([])), "{format}");
    }
    let file = owner.request(&server, Method::GET, &path("gomoku-board")).send().await.unwrap();
    let disposition = file.headers()["content-disposition"].to_str().unwrap();
    assert!(disposition.ends_with("''tengen-games-gomoku-board.json"), "{disposition}");
}
