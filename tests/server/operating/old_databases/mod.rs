//! The databases in `tests/databases`, each of which an earlier version wrote.

mod writing;

use std::fs;

use reqwest::Method;
use serde_json::json;

use super::*;
use crate::harness::{Answer, LiveBoard};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/databases");
const DATABASES: [&str; 2] = ["tengen.db", "archive.db"];
const IMPORTED: &str = "(;GM[4]SZ[15]PB[Lan]PW[Bo];B[hh](;W[ii]C[A ladder])(;W[gg]))";

/// The ids and secrets of what a fixture holds. An early one lacks those of later features.
pub type Contents = BTreeMap<String, String>;

/// A folder for a server, with a fixture as its data.
pub fn copy_of(name: &str) -> (TempDir, PathBuf, Contents) {
    let (fixture, (folder, data)) = (Path::new(FIXTURES).join(name), new_folder());
    fs::create_dir(&data).unwrap();
    for file in DATABASES.into_iter().filter(|file| fixture.join(file).exists()) {
        fs::write(data.join(file), fs::read(fixture.join(file)).unwrap()).unwrap();
    }
    let contents = serde_json::from_slice(&fs::read(fixture.join("contents.json")).unwrap());
    (folder, data, contents.unwrap())
}

/// The same with the fixture that needs no upgrade.
pub fn copy_of_current() -> (TempDir, PathBuf, Contents) {
    copy_of(&fixtures().into_iter().max_by_key(|name| (name.len(), name.clone())).unwrap())
}

/// Of the rooms' database and of the archive. A missing one has 0.
pub async fn versions(data: &Path) -> [u32; 2] {
    let mut versions = [0; 2];
    for (version, file) in versions.iter_mut().zip(DATABASES) {
        if data.join(file).exists() {
            let last = "SELECT format('%d', max(version)) FROM _sqlx_migrations";
            *version = sql(&data.join(file), last).await[0].parse().unwrap();
        }
    }
    versions
}

fn name_of([rooms, archive]: [u32; 2]) -> String {
    format!("rooms-{rooms}-archive-{archive}")
}

fn fixtures() -> Vec<String> {
    let mut names = names_in(Path::new(FIXTURES));
    names.retain(|name| name.starts_with("rooms-"));
    names
}

#[tokio::test]
async fn every_migration_has_a_fixture() {
    let mut written = Vec::new();
    for name in fixtures() {
        let (_folder, data, _) = copy_of(&name);
        written.push(versions(&data).await);
        assert_eq!(name_of(written[written.len() - 1]), name);
    }
    for (database, folder) in ["migrations", "migrations/archive"].into_iter().enumerate() {
        let migrations = names_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        for migration in migrations.iter().filter(|name| name.ends_with(".sql")) {
            let number: u32 = migration.split('_').next().unwrap().parse().unwrap();
            assert!(
                written.iter().any(|versions| versions[database] == number),
                "{folder}/{migration} has no fixture. tests/databases/README.md says how to write one."
            );
        }
    }
}

#[tokio::test]
async fn every_fixture_is_sound_and_opens_whole() {
    for name in fixtures() {
        println!("{name}");
        let (folder, data, contents) = copy_of(&name);
        done(&data, &["check"]).await;
        let server = serve(folder).await;
        let (black, white) =
            (Browser(contents["black"].clone()), Browser(contents["white"].clone()));
        assert_played_games(&server, &contents, &black, &white).await;
        if contents.contains_key("imported") {
            assert_imports(&server, &contents, &black).await;
        }
        if contents.contains_key("study") {
            assert_studies(&server, &contents, &white).await;
        }
        if contents.contains_key("live_board") {
            assert_live_board(&server, &contents).await;
        }
        assert_rooms(&server, &contents, &black).await;
        done(&data, &["check"]).await;
    }
}

fn room(contents: &Contents, name: &str) -> Room {
    let [id, token, invite] =
        ["", "_token", "_invite"].map(|end| contents[&format!("{name}{end}")].clone());
    Room { id, token, invite }
}

async fn assert_rooms(server: &Server, contents: &Contents, black: &Browser) {
    let listed = black.get(server, "/api/my/rooms").await.body;
    assert_eq!(each(&listed["rooms"], "room"), json!([contents["in_play"], contents["rematched"]]));

    let in_play = room(contents, "in_play");
    let mut game = Game::connect(server, in_play, contents["in_play_white"].clone()).await;
    let view = &game.black.welcome["view"];
    assert_eq!(view["game"]["stones"], json!([[8, 180], [7]]));
    assert_eq!(each(&view["seats"], "name"), json!(["Hà", "민준"]));
    assert_eq!(view["hints"]["time"]["running"], 1);
    assert_eq!(each(&game.white.welcome["chat"], "text"), json!(["Chúc vui <b>"]));
    assert_eq!(each(&game.spectator.welcome["chat"], "name"), json!(["Watcher"]));
    game.turn(1, 9).await;

    let waiting = room(contents, "waiting");
    let token = waiting.join(server).await;
    assert_eq!(waiting.enter(server, Some(&token)).await.welcome["view"]["game"]["started"], true);
}

async fn assert_played_games(
    server: &Server,
    contents: &Contents,
    black: &Browser,
    white: &Browser,
) {
    let won = contents["won"].as_str();
    for player in [black, white] {
        assert_eq!(player.ids(server, "mine=true&kind=played").await, [won]);
    }
    let card = &Browser::new(server).await.games(server, "player=민준").await[0];
    assert_eq!((&card["id"], each(&card["players"], "name")), (&json!(won), json!(["Hà", "민준"])));
    assert_eq!((&card["result"]["winner"], &card["stones"]), (&json!(0), &json!([[180], [181]])));

    let path = format!("/api/games/{}", contents["private_game"]);
    assert_eq!(server.get(&path).await.refusal(), (404, "unknown_game"));
    let by_token = server.request(Method::GET, &path).bearer_auth(&contents["private_token"]);
    assert_eq!(Answer::to(by_token).await.body["game"]["rules"], "renju");
}

async fn assert_imports(server: &Server, contents: &Contents, owner: &Browser) {
    let card = &owner.games(server, "mine=true&q=ladder&group=Club").await[0];
    assert_eq!(
        (&card["id"], &card["mine"]["name"]),
        (&json!(contents["imported"]), &json!("Mine"))
    );
    let record = owner.get(server, &format!("/api/games/{}", contents["imported"])).await.body;
    assert_eq!(each(&record["nodes"], "comment"), json!([null, null, "A ladder", null]));
    let found = games_by_position(server, owner, "size=15&mine=true").await;
    assert_eq!(found, json!([contents["imported"]]));
    assert_eq!(owner.import(server, "", IMPORTED).await.body["known"], 1);
}

async fn assert_studies(server: &Server, contents: &Contents, owner: &Browser) {
    assert_eq!(owner.ids(server, "mine=true&kind=study").await, [contents["study"].as_str()]);
    let mut socket = enter_study(server, owner, &contents["study"]).await;
    assert_eq!(socket.welcome["record"]["nodes"][1]["comment"], "Đòn quyết định");
    comment(&mut socket, 1, "Still mine").await;
    let room = room(contents, "private");
    if !contents.contains_key("private_removed") {
        let call = room.enter(server, Some(&room.token)).await.expect("review").await;
        assert_eq!(call["game"], contents["private_game"]);
    }
}

async fn assert_live_board(server: &Server, contents: &Contents) {
    let host = Browser(contents["live_host"].clone());
    let board = LiveBoard { id: contents["live_board"].clone(), host };
    let welcome = board.enter_as_host(server).await.welcome;
    let live =
        json!({"generation": 1, "source": "first", "look": "paper", "tally": null, "vote": null});
    assert_eq!(
        json!([welcome["owner"], welcome["shown"], welcome["live"]]),
        json!([true, 2, live])
    );
    assert_eq!(each(&welcome["record"]["nodes"], "at"), json!([null, 40, 41]));
}
