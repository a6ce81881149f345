//! Each game with each feature of the server, held to the manual's table of what goes with what.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Browser, Room, Server, Socket, eventually};

const PAGE: &str = include_str!("../../docs/setting-up.md");
/// Free and legal, in this order, on every board here.
const POINTS: [u16; 4] = [0, 2, 4, 6];
const VARIATION: u16 = 18;

/// A row's heading in the manual, a set-up, and its number of sides.
fn games() -> [(&'static str, Value, usize); 8] {
    let flat = json!({"kind": "grid", "size": 9});
    let bent =
        json!({"kind": "grid", "size": 9, "walls": [30], "portals": [[20, 60]], "torus": true});
    [
        ("Omok", json!({"rules": "omok", "board": flat}), 2),
        ("Freestyle", json!({"rules": "freestyle", "board": flat}), 2),
        ("Standard", json!({"rules": "standard", "board": flat}), 2),
        ("Renju", json!({"rules": "renju", "board": flat}), 2),
        ("Bent boards", json!({"rules": "freestyle", "board": bent}), 2),
        ("Go, flat", json!({"rules": "go", "board": flat}), 2),
        ("Go, other surfaces", json!({"rules": "go", "board": {"kind": "sphere", "sites": 20}}), 2),
        ("Go for three or four", json!({"rules": "go", "sides": 3, "board": flat}), 3),
    ]
}

/// Whether the manual says that a game has a feature.
fn promised(game: &str, feature: &str) -> bool {
    let cells = |heading: &str| {
        let row = PAGE.lines().rfind(|row| row.starts_with(&format!("| {heading} |")));
        row.unwrap_or_else(|| panic!("no row for {heading}")).split('|').map(str::trim)
    };
    let (_, cell) = cells("Feature").zip(cells(feature)).find(|(it, _)| *it == game).unwrap();
    cell.starts_with("yes")
}

/// Everyone who plays in a room, by side.
struct Table {
    room: Room,
    players: Vec<Socket>,
}

impl Table {
    async fn seat(server: &Server, request: Value) -> Table {
        let created = server.post("/api/rooms", request).await;
        let invites = created.body["invites"].as_array().unwrap().clone();
        let room = Room::from(created);
        let mut tokens = vec![room.token.clone()];
        for invite in &invites[1..] {
            let seated = server.post(&room.path("/seats"), json!({"invite": invite})).await;
            tokens.push(seated.created("token"));
        }
        let players = join_all(tokens.iter().map(|token| room.enter(server, Some(token)))).await;
        Table { room, players }
    }

    async fn act(&mut self, side: usize, command: Value) -> Value {
        let update = self.players[side].command(command).await;
        assert_eq!(update["type"], "update", "{update}");
        for (_, other) in self.players.iter_mut().enumerate().filter(|(other, _)| *other != side) {
            assert_eq!(other.next().await, update);
        }
        update
    }

    /// Plays a whole turn for whoever is to move, and gives that side.
    async fn turn(&mut self, server: &Server, at: u16) -> usize {
        let side = self.room.view(server).await["game"]["turn"].as_u64().unwrap() as usize;
        let placed = self.act(side, json!({"type": "place", "at": at})).await;
        if placed["hints"]["allowed"][side].as_array().unwrap().contains(&json!("done")) {
            self.act(side, json!({"type": "done"})).await;
        }
        side
    }
}

/// Plays with a clock and a takeback until one side is left, and gives the game's id.
async fn play(server: &Server, game: &Value, sides: usize) -> String {
    let clock = json!({"kind": "fischer", "initial_ms": 600_000, "increment_ms": 600_000});
    let request = json!({"game": game, "clock": clock, "visibility": "public"});
    let mut table = Table::seat(server, request).await;
    for at in POINTS {
        table.turn(server, at).await;
    }
    let before = table.room.view(server).await;
    let clocks = before["hints"]["time"]["clocks"].as_array().unwrap();
    assert_eq!(clocks.iter().filter(|clock| clock["ms"].as_u64() > Some(600_000)).count(), sides);

    let asker = table.turn(server, 8).await;
    table.act(asker, json!({"type": "offer", "kind": "takeback"})).await;
    for side in (0..sides).filter(|&side| side != asker) {
        table.act(side, json!({"type": "accept", "kind": "takeback"})).await;
    }
    let after = table.room.view(server).await;
    assert_eq!(after["game"]["stones"], before["game"]["stones"]);
    assert_eq!(after["game"]["turn"], asker);

    for side in 1..sides {
        table.act(side, json!({"type": "resign"})).await;
    }
    after["game"]["id"].as_str().unwrap().to_owned()
}

async fn the_computer_moves(server: &Server, game: &Value) {
    let request = json!({"game": game, "side": 1, "computer": {"strength": 0}});
    let room = Room::with(server, request).await;
    let mut person = room.enter(server, Some(&room.token)).await;
    // Omok begins with the computer's centre stone, which is no move.
    let given = usize::from(game["rules"] == "omok");
    if given == 1 {
        assert_eq!(person.command(json!({"type": "pass"})).await["type"], "update");
    }
    let stones = async || room.view(server).await["game"]["stones"][0].as_array().unwrap().len();
    eventually("the computer's stone", async || stones().await > given).await;
}

async fn a_variation_is_kept(server: &Server, id: &str) {
    let browser = Browser::new(server).await;
    let study = browser.post(server, "/api/studies", json!({"game": id})).await.created("study");
    let mut socket = Socket::connect(server, &format!("/api/studies/{study}/ws")).await;
    socket.send(json!({"type": "hello", "device": browser.0})).await;
    let nodes = socket.expect("welcome").await["record"]["nodes"].as_array().unwrap().len();
    let added = socket.command(json!({"type": "place", "node": 2, "at": VARIATION})).await;
    assert_eq!(added["edit"]["parent"], 2, "{added}");
    let record = server.get(&format!("/api/games/{study}")).await.body;
    assert_eq!(record["nodes"].as_array().unwrap().len(), nodes + 1);
}

/// A format that takes the game must give back its moves.
async fn exports(server: &Server, card: &Value, format: &str) -> bool {
    let path = format!("/api/games/{}/export?format={format}", card["id"].as_str().unwrap());
    let response = server.request(Method::GET, &path).send().await.unwrap();
    if response.status() == 422 {
        return false;
    }
    let file = response.error_for_status().unwrap().bytes().await.unwrap();
    let report = Browser::new(server).await.import(server, "", file).await.body;
    assert_eq!(report["games"][0]["stones"], card["stones"], "{format}: {report}");
    true
}

async fn is_found_by_position(server: &Server, game: &Value, card: &Value) -> bool {
    let list = |points: &Value| points.to_string().replace(['[', ']'], "").replace("null", "");
    let (board, stones) = (&game["board"], &card["stones"]);
    let [black, white, walls, portals] =
        [&stones[0], &stones[1], &board["walls"], &board["portals"]].map(list);
    let path = format!(
        "/api/positions?size=9&black={black}&white={white}&walls={walls}&portals={portals}&torus={}",
        board["torus"] == true
    );
    eventually("the index", async || server.get(&path).await.body["behind"] == false).await;
    let found = server.get(&path).await.body;
    found["games"].as_array().unwrap().iter().any(|it| it["id"] == card["id"])
}

#[tokio::test]
async fn each_game_has_the_features_that_the_manual_says() {
    let server = &Server::start_with(&["--rate-limits", "off", "--computer-pause", "0"]).await;
    let cross = async |(name, game, sides): (&str, Value, usize)| {
        let id = play(server, &game, sides).await;
        the_computer_moves(server, &game).await;
        let card = server.get(&format!("/api/games/{id}/card")).await.body;
        assert_eq!(card["result"]["winner"], 0, "{name}: {card}");
        assert!(card["stones"][1].is_array(), "{name}: {card}");
        a_variation_is_kept(server, &id).await;
        let picture = server.request(Method::GET, &format!("/api/games/{id}/picture.png"));
        let picture = picture.send().await.unwrap().bytes().await.unwrap();

        // These have had to work to get this far.
        for feature in ["Rooms", "Clocks", "Takebacks", "The computer", "The archive", "Variations"]
        {
            assert!(promised(name, feature), "{name} with {feature}");
        }
        for (feature, works) in [
            ("Search by position", is_found_by_position(server, &game, &card).await),
            ("Export: Tengen's JSON", exports(server, &card, "json").await),
            ("Export: SGF", exports(server, &card, "sgf").await),
            ("Export: Gomoku Board", exports(server, &card, "gomoku-board").await),
            ("Export: Piskvork", exports(server, &card, "psq").await),
            ("A picture in a link's preview", picture.starts_with(b"\x89PNG")),
        ] {
            assert_eq!(works, promised(name, feature), "{name} with {feature}");
        }
    };
    join_all(games().map(cross)).await;
}
