//! Two peers' rooms, joined by a network that the tests carry by hand.

mod cheating;
mod go;
mod networks;
mod playing;
mod timing;

use serde_json::{Value, json};
use tengen_room::{Act, Breach, Moment, Now, PeerRoom, PeerStanding, Seat};

const CREATOR: usize = 0;
const FRIEND: usize = 1;

struct Pair {
    pages: [PeerRoom; 2],
    /// All that each page has been told.
    told: [Vec<Value>; 2],
    ms: u64,
    sent: u32,
}

impl Pair {
    fn meeting(secrets: [u8; 2]) -> Pair {
        let pages = [CREATOR, FRIEND].map(|it| PeerRoom::new(it == CREATOR, [secrets[it]; 32]));
        let mut pair = Pair { pages, told: Default::default(), ms: 0, sent: 0 };
        pair.set_together(true);
        pair
    }

    /// A game on 9×9, with the creator as Black.
    fn playing(game: Value, clock: Value) -> Pair {
        let mut pair = Pair::meeting([1, 2]);
        pair.propose(CREATOR, game, clock);
        pair.settle();
        pair.act(CREATOR, Act::Start { black: Some(Seat(0)) }).unwrap();
        pair.settle();
        pair
    }

    fn gomoku() -> Pair {
        Pair::playing(json!({"rules": "freestyle"}), json!({"kind": "none"}))
    }

    fn now(&self) -> Now {
        Now { play: Moment(self.ms), date: self.ms as i64 }
    }

    fn propose(&mut self, page: usize, mut game: Value, clock: Value) {
        game["board"] = json!({"kind": "grid", "size": 9});
        self.act(page, Act::Propose { game, clock }).unwrap();
    }

    /// A refusal is given as its code.
    fn act(&mut self, page: usize, act: Act) -> Result<(), String> {
        let now = self.now();
        let outcome = self.pages[page].act(act, now);
        self.hear(page);
        outcome.map_err(|rejected| json!(rejected.refusal.code).as_str().unwrap().into())
    }

    /// With an id and the step that the page shows.
    fn send(&mut self, page: usize, mut message: Value) -> Result<(), String> {
        self.sent += 1;
        (message["id"], message["step"]) = (self.sent.into(), self.game(page)["step"].take());
        self.act(page, Act::Message(message.to_string()))
    }

    fn play(&mut self, page: usize, message: Value) {
        self.send(page, message).unwrap();
        self.settle();
    }

    fn deliver(&mut self, to: usize, letter: &str) {
        let now = self.now();
        self.pages[to].receive(letter, now);
        self.hear(to);
    }

    /// Carries a page's letter, and tells whether there was one.
    fn carry(&mut self, from: usize) -> bool {
        self.pages[from].letter(false).map(|letter| self.deliver(1 - from, &letter)).is_some()
    }

    fn settle(&mut self) {
        let is_quiet = (0..100).any(|_| !(self.carry(CREATOR) | self.carry(FRIEND)));
        assert!(is_quiet, "the letters never end");
    }

    fn set_together(&mut self, together: bool) {
        for page in [CREATOR, FRIEND] {
            let now = self.now();
            self.pages[page].set_together(together, now);
            self.hear(page);
        }
    }

    fn reload(&mut self, page: usize) {
        let now = self.now();
        self.pages[page] = serde_json::from_str(&self.pages[page].saved(now.play)).unwrap();
        self.pages[page].set_together(true, now);
        self.hear(page);
    }

    fn hear(&mut self, page: usize) {
        self.told[page].extend(self.pages[page].take_news().iter().map(|news| json!(news)));
    }

    fn welcome(&self, page: usize) -> Value {
        json!(self.pages[page].welcome(self.now().play))
    }

    fn game(&self, page: usize) -> Value {
        self.welcome(page)["view"]["game"].take()
    }

    /// The game, on which both pages must agree.
    #[track_caller]
    fn agreed(&self) -> Value {
        assert_eq!(self.breaches(), [None, None]);
        assert_eq!(self.game(CREATOR), self.game(FRIEND));
        self.game(CREATOR)
    }

    fn standing(&self, page: usize) -> PeerStanding {
        self.pages[page].standing(self.now().play)
    }

    fn breaches(&self) -> [Option<Breach>; 2] {
        [CREATOR, FRIEND].map(|page| self.standing(page).breach)
    }
}

fn place(at: u16) -> Value {
    json!({"type": "place", "at": at})
}
