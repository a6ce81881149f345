//! A room with every role in it, and then its finished game, a study of that and an import.

use std::collections::BTreeMap;

use reqwest::Method;
use serde_json::{Value, json};

use super::Role::{self, *};
use super::walk::{Ear, ROOM_SOCKET, STUDY_SOCKET, Walk, gist};
use crate::harness::{Answer, Browser, Room};

const PLAYERS: &[Role] = &[Opponent, Owner];
const INSIDERS: &[Role] = &[Spectator, Asker, Opponent, Owner];

pub struct Scene {
    pub visibility: &'static str,
    /// What the tables' `{name}` stands for.
    pub names: BTreeMap<&'static str, String>,
    /// By role.
    pub secrets: [Secrets; 6],
    /// Those whom the room lets in.
    pub ears: Vec<Ear>,
}

#[derive(Clone, Default)]
pub struct Secrets {
    pub device: Option<String>,
    pub token: Option<String>,
    pub invite: Option<String>,
}

impl Scene {
    /// A game in play, in which both channels of the chat have been used.
    pub async fn in_play(walk: &mut Walk, visibility: &'static str, terms: Option<&str>) -> Scene {
        let mut scene = Scene::seated(walk, visibility, terms).await;
        scene.add_room_facts(walk, &[Nobody, Stranger, Spectator, Asker]);
        scene.fill_room(walk).await;
        scene
    }

    /// The game has been played, and each player has named and grouped their copy.
    pub async fn finished(walk: &mut Walk, visibility: &'static str, terms: Option<&str>) -> Scene {
        let mut scene = Scene::seated(walk, visibility, terms).await;
        scene.add_room_facts(walk, &Role::ALL);
        scene.fill_room(walk).await;
        scene.tell(walk, Owner, json!({"type": "place", "at": 0})).await;
        scene.tell(walk, Owner, json!({"type": "resign"})).await;
        for (role, [title, group]) in
            [(Owner, ["OwnersTitle", "OwnersGroup"]), (Opponent, ["RivalsTitle", "RivalsGroup"])]
        {
            let change = json!({"name": title, "group": group});
            scene.call(walk, role, Method::PATCH, "/api/games/{game}", change).await;
            walk.facts.add("a holder's title", title, &[role], &[]);
            walk.facts.add("a holder's group", group, &[role], &[]);
        }
        scene
    }

    /// It is published if the room is public, and otherwise opens by its link.
    pub async fn add_study(&mut self, walk: &mut Walk) {
        let game = json!({"game": self.names["game"]});
        let made = self.call(walk, Owner, Method::POST, "/api/studies", game).await;
        let study = self.name("study", &made["study"]);
        walk.facts.add("a study's id", &study, self.if_public(&[Owner]), &[&study]);
        walk.facts.open("a player's name", &study);
        self.publish_if_public(walk, "/api/games/{study}").await;
    }

    /// It is published if the room is public, and is otherwise private.
    pub async fn add_import(&mut self, walk: &mut Walk) {
        let file = "(;GM[4]SZ[9]PB[ImportedName];B[aa]C[ImportedComment];W[ba])";
        let owner = Browser(self.secrets[Owner as usize].device.clone().unwrap());
        let report = owner.import(&walk.server, "", file).await.body;
        let import = self.name("import", &report["games"][0]["id"]);
        for text in [&import, "ImportedName", "ImportedComment"] {
            walk.facts.add("part of an import", text, self.if_public(&[Owner]), &[]);
        }
        self.publish_if_public(walk, "/api/games/{import}").await;
    }

    /// It is empty, and opens by its link.
    pub async fn add_live_board(&mut self, walk: &mut Walk) {
        let made = self.call(walk, Owner, Method::POST, "/api/live-boards", json!({})).await;
        let board = self.name("board", &made["study"]);
        walk.facts.add("a live board's id", &board, &[Owner], &[&board]);
    }

    /// The link to the owner's games, which nobody has been given.
    pub async fn add_link(&mut self, walk: &mut Walk) {
        let made = self.call(walk, Owner, Method::POST, "/api/my/games/link", json!({})).await;
        walk.facts.add_secret("a link", &self.name("link", &made["link"]), &[]);
    }

    /// Fills in the names, and the role's own secrets. One that they lack is made up.
    pub fn fill(&self, role: Role, text: &str) -> String {
        let Secrets { device, token, invite } = &self.secrets[role as usize];
        let own = [("device", device), ("token", token), ("invite", invite)];
        let own = own.map(|(name, secret)| (name, secret.as_deref().unwrap_or("MadeUpSecret")));
        let names = self.names.iter().map(|(name, value)| (*name, value.as_str())).chain(own);
        names.fold(text.into(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
    }

    pub fn request(
        &self,
        walk: &Walk,
        role: Role,
        method: Method,
        path: &str,
    ) -> reqwest::RequestBuilder {
        let Secrets { device, token, invite } = &self.secrets[role as usize];
        let mut request = walk.server.request(method, &self.fill(role, path));
        if let Some(device) = device {
            request = request.header("tengen-device", device);
        }
        if let Some(bearer) = token.as_ref().or(invite.as_ref()) {
            request = request.bearer_auth(bearer);
        }
        request
    }

    /// A request that must succeed.
    pub async fn call(
        &self,
        walk: &Walk,
        role: Role,
        method: Method,
        path: &str,
        body: Value,
    ) -> Value {
        let answer = Answer::to(self.request(walk, role, method, path).json(&body)).await;
        assert!(answer.status < 300, "{path}: {answer:?}");
        answer.body
    }

    /// A message to the room that must be accepted.
    pub async fn tell(&mut self, walk: &mut Walk, role: Role, message: Value) {
        let ear = self.ears.iter_mut().find(|ear| ear.role == role).unwrap();
        let answer = walk.ask(ear, message).await;
        assert_ne!(answer["type"], "refused", "{answer}");
    }

    /// A socket to the room, and the answer to its hello.
    pub async fn enter_room(&self, walk: &mut Walk, role: Role) -> (Ear, Value) {
        let mut ear =
            walk.connect(role, ROOM_SOCKET, &self.fill(role, "/api/rooms/{room}/ws")).await;
        let Secrets { token, invite, .. } = &self.secrets[role as usize];
        let hello = json!({"type": "hello", "token": token, "invite": invite});
        let answer = walk.ask(&mut ear, hello).await;
        (ear, answer)
    }

    pub async fn enter_study(&self, walk: &mut Walk, role: Role) -> (Ear, Value) {
        let path = self.fill(role, "/api/studies/{study}/ws");
        let mut ear = walk.connect(role, STUDY_SOCKET, &path).await;
        let hello =
            json!({"type": "hello", "device": self.secrets[role as usize].device, "role": "host"});
        let answer = walk.ask(&mut ear, hello).await;
        (ear, answer)
    }

    /// Hears out every socket, and gives what was new to any.
    pub async fn news(&mut self, walk: &mut Walk) -> Vec<Value> {
        let mut news = Vec::new();
        for ear in &mut self.ears {
            news.extend(walk.drain(ear).await);
        }
        news
    }

    pub fn if_public(&self, otherwise: &'static [Role]) -> &'static [Role] {
        if self.visibility == "public" { &Role::ALL } else { otherwise }
    }

    async fn seated(walk: &mut Walk, visibility: &'static str, terms: Option<&str>) -> Scene {
        walk.facts.begin_scene();
        let (names, secrets) = Default::default();
        let mut scene = Scene { visibility, names, secrets, ears: Vec::new() };
        for role in &Role::ALL[1..] {
            let device = walk.server.new_device().await;
            walk.facts.add_secret("a device's secret", &device, &[]);
            scene.secrets[*role as usize].device = Some(device);
        }
        let mut new: Value = serde_json::from_str(terms.unwrap_or("{}")).unwrap();
        if new["game"].is_null() {
            new["game"] = json!({"rules": "freestyle", "board": {"kind": "grid", "size": 9}});
        }
        (new["visibility"], new["name"]) = (visibility.into(), "OwnersName".into());
        let made = scene.call(walk, Owner, Method::POST, "/api/rooms", new).await;
        scene.name("room", &made["room"]);
        scene.take_token(walk, Owner, &made);
        let invite = made["invite"].as_str().unwrap();
        walk.facts.add_secret("an invite", invite, &[]);
        for (role, path) in [(Opponent, "seats"), (Asker, "seat-requests")] {
            let claim = json!({"invite": invite, "name": "RivalsName"});
            let path = format!("/api/rooms/{{room}}/{path}");
            let grant = scene.call(walk, role, Method::POST, &path, claim).await;
            scene.take_token(walk, role, &grant);
        }
        for role in [Asker, Opponent, Owner] {
            scene.secrets[role as usize].invite = Some(invite.into());
        }
        scene.secrets[Spectator as usize].invite = (visibility == "private").then(|| invite.into());

        let elsewhere = Room::create(&walk.server).await;
        walk.facts.add_secret("another room's token", &elsewhere.token, &[]);
        let stranger = &mut scene.secrets[Stranger as usize];
        (stranger.token, stranger.invite) = (Some(elsewhere.token), Some(elsewhere.invite));

        let view = scene.view(walk).await;
        scene.name("game", &view["game"]["id"]);
        scene
    }

    pub async fn view(&self, walk: &Walk) -> Value {
        let request = self.request(walk, Owner, Method::GET, "/api/rooms/{room}");
        Answer::to(request).await.body
    }

    fn add_room_facts(&self, walk: &mut Walk, hear_spectators: &[Role]) {
        let (room, game) = (self.names["room"].as_str(), self.names["game"].as_str());
        let (roles, [by_room, by_either]): (_, [&[&str]; 2]) = match self.visibility {
            "private" => (INSIDERS, [&[], &[]]),
            _ => (self.if_public(PLAYERS), [&[room], &[room, game]]),
        };
        walk.facts.add("a room's id", room, roles, by_room);
        walk.facts.add("a game's id", game, roles, by_either);
        for name in ["OwnersName", "RivalsName"] {
            walk.facts.add("a player's name", name, roles, by_either);
        }
        walk.facts.add("the players' chat", "PlayersSay", PLAYERS, &[]);
        for text in ["SpectatorsSay", "SpectatorsName"] {
            walk.facts.add("the spectators' chat", text, hear_spectators, &[]);
        }
    }

    async fn fill_room(&mut self, walk: &mut Walk) {
        for role in Role::ALL {
            let (ear, answer) = self.enter_room(walk, role).await;
            self.ears.extend((gist(&answer) == "welcome").then_some(ear));
        }
        self.tell(walk, Owner, json!({"type": "chat", "text": "PlayersSay"})).await;
        let device = &self.secrets[Spectator as usize].device;
        let (text, name) = ("SpectatorsSay", "SpectatorsName");
        let chat = json!({"type": "chat", "text": text, "name": name, "device": device});
        self.tell(walk, Spectator, chat).await;
        let line = self.news(walk).await.into_iter().find(|it| it["lines"][0]["text"] == text);
        self.name("voice", &line.unwrap()["lines"][0]["voice"]);
    }

    async fn publish_if_public(&self, walk: &Walk, path: &str) {
        if self.visibility == "public" {
            self.call(walk, Owner, Method::PATCH, path, json!({"published": true})).await;
        }
    }

    fn take_token(&mut self, walk: &mut Walk, role: Role, grant: &Value) {
        let token = grant["token"].as_str().unwrap();
        walk.facts.add_secret("a token", token, &[role]);
        self.secrets[role as usize].token = Some(token.into());
    }

    fn name(&mut self, name: &'static str, value: &Value) -> String {
        self.names.insert(name, value.as_str().unwrap().into());
        self.names[name].clone()
    }
}
