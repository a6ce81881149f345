//! The socket on which two peers are introduced.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::access::description::Description;
use crate::harness::{Game, Server, Socket, eventually};

const FRIEND: &str = "FriendsTokenFriendsToken";
const THIRD: &str = "ThirdTokenThirdTokenThird";
const DISMISSED: Option<u16> = Some(1008);

pub struct Pairing {
    pub id: String,
    pub token: String,
}

impl Pairing {
    pub async fn open(server: &Server, request: Value) -> Pairing {
        let opened = server.post("/api/pairings", request).await;
        Pairing { id: opened.created("pairing"), token: opened.created("token") }
    }

    /// The socket's `welcome` is the answer to its hello.
    pub async fn enter(&self, server: &Server, token: &str) -> Socket {
        let mut socket = Socket::connect(server, &format!("/api/pairings/{}/ws", self.id)).await;
        socket.send(json!({"type": "hello", "token": token})).await;
        socket.welcome = socket.receive().await.unwrap();
        socket
    }

    async fn both(&self, server: &Server) -> [Socket; 2] {
        let mut creator = self.enter(server, &self.token).await;
        let friend = self.enter(server, FRIEND).await;
        creator.welcome = creator.presence(|it| it["together"] == true).await;
        [creator, friend]
    }
}

fn signal(data: &str) -> Value {
    json!({"type": "signal", "data": data})
}

async fn assert_silent(socket: &mut Socket) {
    socket.send(json!({"type": "ping"})).await;
    socket.expect("pong").await;
}

#[tokio::test]
async fn signals_reach_the_other_member_alone_and_as_described() {
    let server = Server::start().await;
    let pairing = Pairing::open(&server, json!({})).await;
    let [mut creator, mut friend] = pairing.both(&server).await;
    let mut elsewhere = Pairing::open(&server, json!({})).await.both(&server).await;
    assert_eq!(friend.welcome, json!({"type": "presence", "together": true, "friend": null}));

    let answer = creator.command(signal("an offer \"\u{0}돌")).await;
    let heard = friend.next().await;
    assert_eq!((&answer["type"], &heard), (&json!("acknowledged"), &signal("an offer \"\u{0}돌")));
    friend.command(signal("an answer")).await;
    assert_eq!(creator.next().await, signal("an answer"));
    for socket in elsewhere.iter_mut().chain([&mut creator, &mut friend]) {
        assert_silent(socket).await;
    }

    let mut description = Description::of(&server).await;
    for message in [&answer, &heard, &creator.welcome] {
        description.check("GET /api/pairings/{pairing}/ws", &["x-messages", "server"], message);
    }
    drop(friend);
    creator.presence(|it| it["together"] == false).await;
    assert_eq!(creator.command(signal("to nobody")).await["type"], "acknowledged");
    assert_silent(&mut pairing.enter(&server, FRIEND).await).await;
}

#[tokio::test]
async fn a_third_visitor_is_told_that_it_is_taken_even_while_the_friend_is_away() {
    let server = Server::start().await;
    let pairing = Pairing::open(&server, json!({})).await;
    let mut short = pairing.enter(&server, "short").await;
    assert_eq!((short.closed().await, &short.welcome["code"]), (DISMISSED, &json!("bad_token")));
    let [mut creator, friend] = pairing.both(&server).await;
    drop(friend);
    creator.presence(|it| it["together"] == false).await;

    let mut third = pairing.enter(&server, THIRD).await;
    assert_eq!(
        (third.closed().await, &third.welcome["code"]),
        (DISMISSED, &json!("pairing_taken"))
    );
    let mut early = Socket::connect(&server, &format!("/api/pairings/{}/ws", pairing.id)).await;
    assert_eq!(early.refusal_of(signal("no hello")).await, "hello_first");
    assert_silent(&mut creator).await;
    let unknown = Pairing { id: "0000000000".into(), ..pairing };
    assert_eq!(unknown.enter(&server, THIRD).await.welcome["code"], "unknown_pairing");
}

#[tokio::test]
async fn a_members_newer_socket_replaces_the_older() {
    let server = Server::start().await;
    let pairing = Pairing::open(&server, json!({})).await;
    let [mut creator, mut older] = pairing.both(&server).await;
    let mut newer = pairing.enter(&server, FRIEND).await;
    assert_eq!(older.next_refusal().await, "pairing_moved");
    assert_eq!(older.closed().await, DISMISSED);
    creator.command(signal("still here")).await;
    assert_eq!(newer.next().await, signal("still here"));
}

#[tokio::test]
async fn only_the_creator_opens_a_pairing_again_after_a_restart_and_the_friend_keeps_their_place() {
    let mut server = Server::start().await;
    let pairing = Pairing::open(&server, json!({})).await;
    let [mut creator, _friend] = pairing.both(&server).await;
    assert!(server.terminate().await.success());
    assert_eq!(creator.closed().await, Some(1013));
    server.restart().await;
    assert_eq!(pairing.enter(&server, FRIEND).await.welcome["code"], "unknown_pairing");
    assert_ne!(Pairing::open(&server, json!({"token": FRIEND})).await.id, pairing.id);

    let again = json!({"token": pairing.token, "friend": creator.welcome["friend"]});
    assert_eq!(Pairing::open(&server, again).await.id, pairing.id);
    assert_eq!(pairing.enter(&server, THIRD).await.welcome["code"], "pairing_taken");
    pairing.both(&server).await;

    for (bad, code) in
        [(json!({"token": "a"}), "bad_token"), (json!({"friend": "a"}), "bad_message")]
    {
        assert_eq!(server.post("/api/pairings", bad).await.refusal().1, code);
    }
}

#[tokio::test]
async fn the_room_password_guards_pairings_too() {
    let server = Server::start_with(&["--room-password", "open sesame"]).await;
    assert_eq!(server.post("/api/pairings", json!({})).await.refusal(), (403, "bad_password"));
    Pairing::open(&server, json!({"password": "open sesame"})).await.both(&server).await;
}

#[tokio::test]
async fn signals_are_limited_in_size_and_rate_in_a_pairing_and_in_a_room() {
    let server = Server::start_with(&[]).await;
    let [creator, friend] = Pairing::open(&server, json!({})).await.both(&server).await;
    let Game { black, white, .. } = Game::start(&server).await;
    for (mut sender, mut receiver) in [(creator, friend), (black, white)] {
        assert_eq!(sender.refusal_of(signal(&"x".repeat(32 * 1024))).await, "too_large");
        assert_eq!(sender.refusal_of(json!({"type": "signal", "data": 1})).await, "bad_message");
        let mut passed = 0;
        let refusal = loop {
            match sender.command(signal(&"x".repeat(31 * 1024))).await {
                answer if answer["type"] == "refused" => break answer,
                _ => passed += 1,
            }
            receiver.expect("signal").await;
            assert!(passed < 100);
        };
        assert!(passed >= 16, "{passed}");
        assert_eq!(
            (&refusal["limit"]["name"], &refusal["limit"]["most"]),
            (&json!("signals"), &json!(512))
        );
        assert_silent(&mut receiver).await;
    }
}

#[tokio::test]
async fn new_sockets_do_not_renew_an_addresss_allowance_of_signals() {
    let server = Server::start_with(&[]).await;
    for round in 0..30 {
        let [mut sender, mut receiver] =
            Pairing::open(&server, json!({})).await.both(&server).await;
        for _ in 0..15 {
            let answer = sender.command(signal(&"x".repeat(31 * 1024))).await;
            if answer["type"] == "refused" {
                assert_eq!((round >= 4, &answer["limit"]["most"]), (true, &json!(2048)));
                return;
            }
            receiver.expect("signal").await;
        }
    }
    panic!("no signal was refused");
}

fn files(server: &Server) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = walkdir::WalkDir::new(server.data()).into_iter().map(Result::unwrap);
    // SQLite's readers leave their marks in these.
    let files = entries
        .filter(|it| it.file_type().is_file() && !it.path().to_string_lossy().ends_with("-shm"));
    files.map(|it| (it.path().to_owned(), std::fs::read(it.path()).unwrap())).collect()
}

#[tokio::test]
async fn a_pairing_leaves_nothing_in_the_data_folder_or_the_log() {
    let secret = "TheHostsSecretForTurn";
    let server = Server::start_with(&["--log", "trace", "--turn-secret", secret]).await;
    let has_index = async || server.get("/api/positions?size=15").await.body["behind"] == false;
    eventually("the position index, which is made at the start", has_index).await;
    let before = files(&server);
    let pairing = Pairing::open(&server, json!({})).await;
    let [mut creator, mut friend] = pairing.both(&server).await;
    creator.command(signal("XyzzyMove")).await;
    friend.expect("signal").await;
    friend.refusal_of(json!({"type": "XyzzyRubbish"})).await;
    pairing.enter(&server, THIRD).await;
    let turn = crate::ice::servers(&server, "", Some(FRIEND)).await[0].take();

    assert!(before.len() >= 2 && files(&server) == before);
    let log = server.log();
    assert!(log.contains("/api/pairings/{pairing}/ws") && log.contains("pairing_taken"), "{log}");
    let of_turn = ["username", "credential"].map(|field| turn[field].as_str().unwrap());
    let texts = [&pairing.id, &pairing.token, FRIEND, THIRD, "Xyzzy", "127.0.0.1", secret];
    for text in texts.into_iter().chain(of_turn) {
        assert!(!log.contains(text), "{text} is in {log}");
    }
}
