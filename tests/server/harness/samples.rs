//! Files and studies for tests that care about their size alone.

use std::ops::Range;

use serde_json::json;

use super::{Browser, Server, Socket};

/// A visitor's study of a game that they imported.
pub struct Study {
    pub id: String,
    pub game: String,
    pub owner: Browser,
}

/// A line for each game, of seven moves. Up to a million differ.
pub fn many_games(numbers: Range<u32>) -> String {
    let point = |n: u32| format!("{}{}", char::from(b'a' + (n % 15) as u8), 1 + n / 15);
    let game = |n: u32| {
        let [a, b, c, d] = [0, 1, 2, 3].map(|digit| point(digit * 45 + (n >> (5 * digit)) % 32));
        format!("o15 {a} {b} {c} {d} a14 c14 e14\n")
    };
    numbers.map(game).collect()
}

/// One game in SGF with a comment of about this size, which does not compress to much less.
pub fn bulky_game(bytes: usize) -> String {
    let words = (0..bytes / 500).map(|_| hex::encode(rand::random::<[u8; 250]>()));
    format!("(;GM[4]SZ[15];B[hh]C[{}])", Vec::from_iter(words).join(" "))
}

impl Study {
    pub async fn of(server: &Server, file: String) -> Study {
        let owner = Browser::new(server).await;
        let report = owner.import(server, "name=game.sgf", file).await;
        let game = report.body["games"][0]["id"].as_str().unwrap_or_else(|| panic!("{report:?}"));
        let id = owner.post(server, "/api/studies", json!({"game": game})).await.created("study");
        Study { id, game: game.to_owned(), owner }
    }

    pub fn path(&self) -> String {
        format!("/api/studies/{}/ws", self.id)
    }

    /// A socket that has said hello, as the owner or as a stranger.
    pub async fn greet(&self, server: &Server, is_owner: bool) -> Socket {
        let mut socket = Socket::connect(server, &self.path()).await;
        socket.send(json!({"type": "hello", "device": is_owner.then_some(&self.owner.0)})).await;
        socket
    }

    pub async fn enter(&self, server: &Server) -> Socket {
        let mut socket = self.greet(server, true).await;
        socket.welcome = socket.expect("welcome").await;
        socket
    }
}
