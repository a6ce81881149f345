//! Played games in the archive: how they get there, and who may see and change them.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Answer, Browser, Game, Room, Server};

const NONE: [&str; 0] = [];

/// An and Bình, each in a browser of their own, at a game of Freestyle that An begins.
struct Friends {
    an: Browser,
    binh: Browser,
}

impl Friends {
    async fn meet(server: &Server) -> Friends {
        Friends { an: Browser::new(server).await, binh: Browser::new(server).await }
    }

    async fn sit(&self, server: &Server, visibility: &str) -> Game {
        let clock = json!({"kind": "fischer", "initial_ms": 600_000, "increment_ms": 5_000});
        let game = json!({"rules": "freestyle"});
        let request = json!({"game": game, "clock": clock, "visibility": visibility, "name": "An"});
        let room = Room::from(self.an.post(server, "/api/rooms", request).await);
        let claim = json!({"invite": room.invite, "name": "Bình"});
        let token = self.binh.post(server, &room.path("/seats"), claim).await.created("token");
        let [black, white, spectator] = [&room.token, &token, &room.token];
        Game {
            black: room.enter(server, Some(black)).await,
            white: room.enter(server, Some(white)).await,
            spectator: room.enter(server, Some(spectator)).await,
            white_token: token,
            room,
        }
    }

    /// Gives the room, and the id of the game, which Black has won with the top row.
    async fn play(&self, server: &Server, visibility: &str) -> (Game, String) {
        let mut game = self.sit(server, visibility).await;
        for (turn, at) in (0..).zip([0, 15, 1, 16, 2, 17, 3, 18, 4]) {
            game.play(turn % 2, json!({"type": "place", "at": at})).await;
        }
        let id = id_of(&game);
        (game, id)
    }
}

fn id_of(game: &Game) -> String {
    game.black.welcome["view"]["game"]["id"].as_str().unwrap().to_owned()
}

fn path(id: &str) -> String {
    format!("/api/games/{id}")
}

#[tokio::test]
async fn a_game_is_in_the_archive_as_soon_as_it_ends() {
    let server = Server::start().await;
    let friends = Friends::meet(&server).await;
    let (mut game, id) = friends.play(&server, "public").await;

    let page = server.get("/api/games").await.body;
    let card = &page["games"][0];
    assert_eq!(
        (&card["id"], &page["next"], &card["mine"]),
        (&json!(id), &Value::Null, &Value::Null)
    );
    assert_eq!(card["players"], json!([{"name": "An"}, {"name": "Bình"}]));
    assert_eq!(card["result"], json!({"winner": 0, "reason": "five"}));
    assert_eq!(card["stones"], json!([[0, 1, 2, 3, 4], [15, 16, 17, 18]]));
    assert_eq!((&card["moves"], &card["winning"]), (&json!(9), &json!([0, 1, 2, 3, 4])));
    assert!(!page.to_string().contains(&game.room.id));

    let record = server.get(&path(&id)).await.body;
    let (info, first) = (&record["info"], &record["nodes"][1]);
    assert_eq!((&record["id"], &info["clock"]["kind"]), (&json!(id), &json!("fischer")));
    assert!(info["started_at"].as_i64().unwrap() <= info["ended_at"].as_i64().unwrap());
    assert_eq!(first["ms"].as_u64().unwrap() + first["clock_ms"].as_u64().unwrap(), 605_000);

    let sgf = friends.an.download(&server, &(path(&id) + "/export?format=sgf")).await;
    assert!(
        sgf.contains("PW[Bình]") && sgf.contains(&format!("DT[{}-", info["date"]["year"])),
        "{sgf}"
    );
    assert_eq!(friends.an.import(&server, "", sgf).await.body["known"], 1);

    // The second game has the colours swapped, and the third is called off.
    for ending in ["resign", "abort"] {
        game.play(0, json!({"type": "offer", "kind": "swap"})).await;
        game.play(1, json!({"type": "accept", "kind": "swap"})).await;
        game.play(1, json!({"type": ending})).await;
    }
    let games = friends.binh.games(&server, &format!("room={}", game.room.id)).await;
    assert_eq!(Vec::from_iter(games.iter().map(|card| &card["number"])), [2, 1]);
    assert_eq!(games[0]["players"], json!([{"name": "Bình"}, {"name": "An"}]));
    assert_eq!(
        (&games[0]["mine"]["sides"], &games[0]["result"]["winner"]),
        (&json!([0]), &json!(1))
    );
}

#[tokio::test]
async fn a_game_that_ends_just_before_a_kill_is_archived_once() {
    let mut server = Server::start().await;
    let mut game =
        Game::with(&server, json!({"game": {"rules": "omok"}, "visibility": "public"})).await;
    for (side, at) in [(1, 181), (0, 0), (1, 182)] {
        game.turn(side, at).await;
    }
    game.play(0, json!({"type": "place", "at": 183})).await;
    game.play(0, json!({"type": "remove", "pair": [181, 182]})).await;
    let mut obstacle = server.database_in("archive.db").await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut obstacle).await.unwrap();
    game.play(1, json!({"type": "resign"})).await;
    server.kill().await;
    let kept = sqlx::query_scalar::<_, i64>("SELECT count(*) FROM entries");
    assert_eq!(kept.fetch_one(&mut obstacle).await.unwrap(), 0);
    sqlx::query("ROLLBACK").execute(&mut obstacle).await.unwrap();

    // The second start finds the row again, as after a kill between storing and clearing.
    let mut rooms = server.database().await;
    sqlx::query("CREATE TEMP TABLE copy AS SELECT * FROM ended_games")
        .execute(&mut rooms)
        .await
        .unwrap();
    for _ in 0..2 {
        server.restart().await;
        assert_eq!(Browser::new(&server).await.ids(&server, "").await, [id_of(&game)]);
        server.kill().await;
        sqlx::query("INSERT INTO ended_games SELECT * FROM copy")
            .execute(&mut rooms)
            .await
            .unwrap();
    }
    server.restart().await;
    let record = server.get(&path(&id_of(&game))).await.body;
    let last = record["nodes"].as_array().unwrap().last().unwrap();
    assert_eq!((&last["type"], &last["pair"]), (&json!("remove"), &json!([181, 182])));

    // A script has no device, and withdraws its game with its token.
    let request =
        server.request(Method::PATCH, &path(&id_of(&game))).bearer_auth(&game.white_token);
    let card = Answer::to(request.json(&json!({"published": false}))).await.body;
    assert_eq!(card["access"], "unlisted");
}

#[tokio::test]
async fn a_game_is_as_open_as_its_room_was() {
    let server = Server::start().await;
    let (friends, stranger) = (Friends::meet(&server).await, Browser::new(&server).await);
    let (unlisted_game, unlisted) = friends.play(&server, "unlisted").await;
    let (game, private) = friends.play(&server, "private").await;

    assert_eq!(friends.binh.ids(&server, "mine=true").await, [&*private, &unlisted]);
    for query in ["", "q=binh", "player=an", "kind=played", "mine=true"] {
        assert_eq!(stranger.ids(&server, query).await, NONE, "{query}");
    }
    assert_eq!(stranger.get(&server, &path(&unlisted)).await.status, 200);
    let absent = stranger.get(&server, &path("01900000-0000-7000-8000-000000000000")).await;
    assert_eq!(absent.refusal(), (404, "unknown_game"));
    for rest in ["", "/card", "/export", "/export/check", "/picture.png"] {
        assert_eq!(stranger.get(&server, &(path(&private) + rest)).await.body, absent.body);
    }
    let page = stranger.download(&server, &format!("/g/{unlisted}")).await;
    assert!(page.contains("An vs Bình · Freestyle") && page.contains("9 moves · An won"), "{page}");
    assert_eq!(stranger.get(&server, &(path(&unlisted) + "/picture.png")).await.status, 200);
    assert!(!stranger.download(&server, &format!("/g/{private}")).await.contains("Bình"));
    assert_eq!(stranger.delete(&server, &path(&private)).await.body, absent.body);
    assert_eq!(stranger.delete(&server, &path(&unlisted)).await.refusal(), (403, "not_holder"));
    let publish = stranger.patch(&server, &path(&unlisted), json!({"published": true})).await;
    assert_eq!(publish.refusal(), (403, "not_holder"));

    let with =
        |token: &str, path: &str| Answer::to(server.request(Method::GET, path).bearer_auth(token));
    assert_eq!(with(&game.white_token, &path(&private)).await.status, 200);
    assert_eq!(with(&unlisted_game.white_token, &path(&private)).await.status, 404);

    // To open the room later does not open the games that were played in private.
    let of_room = format!("/api/games?room={}", game.room.id);
    assert_eq!(server.get(&of_room).await.refusal(), (403, "private_room"));
    let open = json!({"visibility": "public"});
    server.put_as(&game.room.token, &game.room.path("/visibility"), open).await;
    assert_eq!(server.get(&of_room).await.body["games"], json!([]));
    assert_eq!(with(&game.white_token, &of_room).await.body["games"][0]["id"], private);
}

#[tokio::test]
async fn each_player_has_a_copy_and_a_veto() {
    let server = Server::start().await;
    let friends = Friends::meet(&server).await;
    let (_, id) = friends.play(&server, "public").await;
    let (Friends { an, binh }, game) = (&friends, path(&id));

    let change = json!({"name": "Đường chéo", "group": "Club"});
    assert_eq!(an.patch(&server, &game, change).await.body["mine"]["name"], "Đường chéo");
    assert_eq!(an.ids(&server, "mine=true&q=duong&group=Club").await, [&*id]);
    for query in ["q=duong", "mine=true&q=duong", "mine=true&group=Club"] {
        assert_eq!(binh.ids(&server, query).await, NONE, "{query}");
    }
    let long = an.patch(&server, &game, json!({"name": "x".repeat(81)})).await;
    assert_eq!(long.refusal(), (400, "bad_title"));

    an.patch(&server, "/api/my/games/group?name=Club", json!({"group": "Old", "hidden": true}))
        .await;
    assert_eq!(an.ids(&server, "mine=true").await, NONE);
    assert_eq!(an.ids(&server, "mine=true&hidden=only&group=Old").await, [&*id]);
    let shelf = an.get(&server, "/api/my/games").await.body;
    assert_eq!(
        (&shelf["hidden"], &shelf["groups"]),
        (&json!(1), &json!([{"name": "Old", "games": 1}]))
    );

    for (who, published, listed) in [(binh, false, 0), (an, true, 0), (binh, true, 1)] {
        who.patch(&server, &game, json!({"published": published})).await;
        assert_eq!(an.ids(&server, "").await.len(), listed);
    }

    assert_eq!(an.delete(&server, &game).await.status, 204);
    assert_eq!(an.ids(&server, "mine=true&hidden=with").await, NONE);
    assert_eq!(binh.ids(&server, "").await, NONE);
    assert_eq!(binh.ids(&server, "mine=true").await, [&*id]);
    assert_eq!(binh.delete(&server, &game).await.status, 204);
    assert_eq!(server.get(&game).await.status, 404);
}

#[tokio::test]
async fn a_link_joins_the_games_of_two_browsers() {
    let server = Server::start().await;
    let (home, away) = (Friends::meet(&server).await, Friends::meet(&server).await);
    let (_, first) = home.play(&server, "private").await;
    let (_, second) = away.play(&server, "private").await;
    let (laptop, phone) = (&home.an, &away.an);
    phone.patch(&server, &path(&second), json!({"name": "On the train"})).await;

    let new_link =
        async || laptop.post(&server, "/api/my/games/link", Value::Null).await.created("link");
    let (replaced, link) = (new_link().await, new_link().await);
    let join = |link| phone.post(&server, "/api/my/games/join", json!({"link": link}));
    assert_eq!(join(&replaced).await.refusal(), (403, "bad_link"));
    for _ in 0..2 {
        let shelf = join(&link).await.body;
        assert_eq!((&shelf["games"], &shelf["devices"]), (&json!(2), &json!(2)));
    }
    for browser in [laptop, phone] {
        assert_eq!(browser.ids(&server, "mine=true").await, [&*second, &first]);
        assert_eq!(browser.ids(&server, "mine=true&q=train").await, [&*second]);
    }
    assert_eq!(Browser(link.clone()).get(&server, "/api/my/rooms").await.body["rooms"], json!([]));

    laptop.delete(&server, "/api/my/games/link").await;
    assert_eq!(phone.ids(&server, "mine=true").await, NONE);
    assert_eq!(join(&link).await.refusal(), (403, "bad_link"));
    assert_eq!(laptop.ids(&server, "mine=true").await.len(), 2);
}
