//! Writes a fixture through a real server. See `tests/databases/README.md`.

use super::*;

#[tokio::test]
#[ignore = "writes a fixture"]
async fn write_fixture() {
    let older = std::env::var("WRITTEN_BY").ok();
    let instead =
        older.iter().flat_map(|program| ["sh", "-c", r#"shift; exec "$0" "$@""#, program]);
    let mut server = Server::start_in(new_folder().0, &Vec::from_iter(instead), &[]).await;
    let [rooms, archive] = versions(&server.data()).await;
    let fixture = Path::new(FIXTURES).join(name_of([rooms, archive]));
    assert!(!fixture.exists(), "{} exists, and a fixture is never rewritten", fixture.display());

    let mut writer = Writer::new(&server).await;
    writer.play().await;
    if archive >= 6 {
        // The import then fills the search index's first part, and the study is in its second.
        index_parts::skip_keys(&server.data()).await;
    }
    if archive >= 1 {
        writer.import().await;
    }
    if archive >= 2 {
        writer.study().await;
    }
    if archive >= 5 {
        writer.go_live().await;
    }
    if rooms >= 4 {
        writer.remove_private_room().await;
    }
    let contents = serde_json::to_string_pretty(&writer.contents).unwrap();
    stop(&mut server).await;

    fs::create_dir(&fixture).unwrap();
    fs::write(fixture.join("contents.json"), contents + "\n").unwrap();
    for database in DATABASES.map(|file| server.data().join(file)).iter().filter(|db| db.exists()) {
        fs::copy(database, fixture.join(database.file_name().unwrap())).unwrap();
    }
}

struct Writer<'a> {
    server: &'a Server,
    black: Browser,
    white: Browser,
    contents: Contents,
}

impl Writer<'_> {
    async fn new(server: &Server) -> Writer<'_> {
        let (black, white) = (Browser::new(server).await, Browser::new(server).await);
        let contents =
            [("black".into(), black.0.clone()), ("white".into(), white.0.clone())].into();
        Writer { server, black, white, contents }
    }

    async fn play(&mut self) {
        let server = self.server;
        let mut game = self.seat("rematched", json!({"visibility": "public"})).await;
        game.turn(1, 181).await;
        let won = resign_and_rematch(server, &mut game).await;
        self.note("won", &won);

        let mut game = self.seat("in_play", json!({"clock": {"kind": "days", "days": 3}})).await;
        game.turn(1, 7).await;
        game.turn(0, 8).await;
        say(&mut game.black, json!({"text": "Chúc vui <b>"})).await;
        let device = server.new_device().await;
        say(&mut game.spectator, json!({"text": "hi", "name": "Watcher", "device": device})).await;

        self.note_room(
            "waiting",
            &Room::with(server, json!({"game": {"rules": "standard"}})).await,
        );
        let room =
            Room::with(server, json!({"game": {"rules": "renju"}, "visibility": "private"})).await;
        room.join(server).await;
        let mut script = room.enter(server, Some(&room.token)).await;
        assert_eq!(script.command(json!({"type": "resign"})).await["type"], "update");
        self.note("private_game", script.welcome["view"]["game"]["id"].as_str().unwrap());
        self.note_room("private", &room);
    }

    async fn import(&mut self) {
        self.black.import(self.server, "", super::IMPORTED).await;
        let id = self.black.ids(self.server, "mine=true&kind=imported").await.remove(0);
        let title = json!({"name": "Mine", "group": "Club"});
        self.black.patch(self.server, &format!("/api/games/{id}"), title).await;
        self.note("imported", &id);
    }

    async fn study(&mut self) {
        let (id, mut socket) = study(self.server, &self.white, &self.contents["won"]).await;
        comment(&mut socket, 1, "Đòn quyết định").await;
        self.note("study", &id);
        let (room, game) = (room(&self.contents, "private"), &self.contents["private_game"]);
        let called =
            self.server.put_as(&room.token, &room.path("/review"), json!({"game": game})).await;
        assert_eq!(called.status, 204);
    }

    async fn go_live(&mut self) {
        let board = LiveBoard::with(self.server, &[40, 41]).await;
        let mut host = board.enter_as_host(self.server).await;
        host.send(json!({"type": "set_look", "look": "paper"})).await;
        host.expect("look").await;
        self.note("live_board", &board.id);
        self.note("live_host", &board.host.0);
    }

    async fn remove_private_room(&mut self) {
        done(&self.server.data(), &["remove-room", &self.contents["private"]]).await;
        self.note("private_removed", "yes");
    }

    async fn seat(&mut self, name: &str, mut request: Value) -> Game {
        (request["game"], request["name"]) = (json!({"rules": "omok"}), json!("Hà"));
        let room = Room::from(self.black.post(self.server, "/api/rooms", request).await);
        let seat = json!({"invite": room.invite, "name": "민준"});
        let token = self.white.post(self.server, &room.path("/seats"), seat).await.created("token");
        self.note_room(name, &room);
        self.note(&format!("{name}_white"), &token);
        Game::connect(self.server, room, token).await
    }

    fn note_room(&mut self, name: &str, Room { id, token, invite }: &Room) {
        for (end, value) in [("", id), ("_token", token), ("_invite", invite)] {
            self.note(&format!("{name}{end}"), value);
        }
    }

    fn note(&mut self, name: &str, value: &str) {
        self.contents.insert(name.to_owned(), value.to_owned());
    }
}
