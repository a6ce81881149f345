//! Telling whether two records are of the same game.

use serde::Serialize;
use sha2::{Digest, Sha256};
use tengen_record::{
    Arrangement, Date, GameKind, Info, Mark, Node, NodeId, Player, Record, Shape, Step, Times,
    Unjudged, Verdict,
};
use tengen_rules::{GoSetup, GomokuSetup, GridSetup, OmokSetup, Point, Setup};

use super::store::json;

/// Two hashes of a record. They are stored, so a record must keep them for ever: a new field goes
/// in under a new name, and only where it is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Print {
    /// Of the board and of what the main line does on it, which every format keeps.
    pub moves: i64,
    /// Of all that a file says. Notes tell only how it was read, and ids of nodes only their order.
    pub details: i64,
}

/// Values as bytes, such that no two lists of them come to the same.
#[derive(Default)]
pub struct Ink(pub Vec<u8>);

impl Print {
    pub fn of(record: &Record) -> Print {
        let Record { id, game, info, notes: _, tree } = record;
        let mut ink = Ink::default();
        ink.field("id", id.as_ref());
        ink.game(game);
        ink.info(info);
        for id in tree.walk(NodeId::ROOT) {
            let Node { step, times: Times { ms, clock_ms }, comment, marks } = &tree[id];
            ink.step(step);
            ink.number(tree.children(id).len() as u32);
            ink.field("ms", ms.as_ref());
            ink.field("clock_ms", clock_ms.as_ref());
            ink.field("comment", Some(comment).filter(|comment| !comment.is_empty()));
            ink.field("played_to", (info.played_to == Some(id)).then_some(true));
            ink.field("shown", (info.shown == Some(id)).then_some(true));
            marks.iter().for_each(|mark| ink.mark(mark));
        }
        Print { moves: moves_print(record), details: ink.hash() }
    }
}

pub fn moves_print(record: &Record) -> i64 {
    let mut ink = Ink::default();
    ink.board(&record.game);
    for node in record.tree.main_line() {
        match &node.step {
            Step::Blank | Step::Choose { .. } | Step::Count { .. } => {}
            Step::Arrange(set) if set.names_no_point() => {}
            step => ink.step(step),
        }
    }
    ink.hash()
}

impl Ink {
    pub fn step(&mut self, step: &Step) {
        match step {
            Step::Blank => self.0.push(b'-'),
            Step::Stone { side, at, taken } => {
                self.0.extend([b'S', side.0]);
                self.0.extend(at.0.to_le_bytes());
                self.points(taken);
            }
            Step::Pass { side } => self.0.extend([b'P', side.0]),
            Step::Remove { side, pair } => {
                self.0.extend([b'R', side.0]);
                self.points(pair);
            }
            Step::Choose { side, colour } => self.0.extend([b'C', side.0, colour.0]),
            Step::Delegate { .. } | Step::Treason(_) | Step::Retire { .. } | Step::Count { .. } => {
                self.field("step", Some(step));
            }
            Step::Arrange(set) => {
                let Arrangement { clear, stones, turn } = &**set;
                self.0.push(b'A');
                self.points(clear);
                for (side, points) in (0..).zip(stones).filter(|(_, points)| !points.is_empty()) {
                    self.0.extend([b'+', side]);
                    self.points(points);
                }
                self.field("turn", turn.map(|side| side.0));
            }
        }
    }

    pub fn board(&mut self, game: &GameKind) {
        match game.grid() {
            Some(grid) => self.grid(grid),
            None => self.field("surface", game.go().map(|go| &go.board)),
        }
    }

    fn grid(&mut self, GridSetup { size, walls, portals, torus }: &GridSetup) {
        self.number(*size);
        self.points(walls);
        self.points(portals.as_flattened());
        self.0.push(u8::from(*torus));
    }

    fn game(&mut self, game: &GameKind) {
        self.board(game);
        self.field("rules", Some(game.rules()));
        // A record's starting position is in its root.
        match game {
            GameKind::Judged(Setup::Omok(OmokSetup { window, window_ms, board: _, start: _ })) => {
                self.field("window", Some(window));
                self.field("window_ms", Some(window_ms));
            }
            GameKind::Judged(Setup::Freestyle(it) | Setup::Standard(it) | Setup::Renju(it)) => {
                let GomokuSetup { opening, board: _, start: _ } = it;
                self.field("opening", Some(opening));
            }
            GameKind::Judged(Setup::Go(go)) => {
                let GoSetup {
                    sides,
                    ko,
                    supply,
                    scoring,
                    komi,
                    nuclear,
                    delegates,
                    prisoner_treason,
                    delegate_treason,
                    player_treason,
                    board: _,
                    start: _,
                } = &**go;
                self.field("go", Some((sides, ko, supply, scoring, komi)));
                self.field("nuclear", nuclear.as_ref());
                self.field("delegates", delegates.as_ref());
                self.field("prisoner_treason", prisoner_treason.as_ref());
                self.field("delegate_treason", delegate_treason.as_ref());
                self.field("player_treason", player_treason.as_ref());
            }
            GameKind::Unjudged(Unjudged::Free { board: _ }) => {}
            GameKind::Unjudged(Unjudged::Other { name, board: _ }) => {
                self.field("game", Some(name));
            }
        }
    }

    fn info(&mut self, info: &Info) {
        let Info {
            name,
            group,
            players,
            result,
            event,
            round,
            place,
            date,
            started_at,
            ended_at,
            clock,
            unverified,
            played_to: _,
            shown: _,
            extra,
        } = info;
        self.field("name", name.as_ref());
        self.field("group", group.as_ref());
        for (side, Player { name, rank, computer: _ }) in players.iter().enumerate() {
            self.field("player", name.as_ref().map(|name| (side, name)));
            self.field("rank", rank.as_ref().map(|rank| (side, rank)));
        }
        self.field("result", result.map(|Verdict { winner, reason }| (winner, reason)));
        self.field("event", event.as_ref());
        self.field("round", round.as_ref());
        self.field("place", place.as_ref());
        self.field("date", date.map(|Date { year, month, day }| (year, month, day)));
        self.field("started_at", started_at.as_ref());
        self.field("ended_at", ended_at.as_ref());
        self.field("clock", clock.as_ref());
        self.field("unverified", unverified.then_some(true));
        extra.iter().for_each(|pair| self.field("extra", Some(pair)));
    }

    fn mark(&mut self, Mark { at, shape }: &Mark) {
        let (name, text) = match shape {
            Shape::Circle => ("circle", ""),
            Shape::Triangle => ("triangle", ""),
            Shape::Square => ("square", ""),
            Shape::Cross => ("cross", ""),
            Shape::Label { text } => ("label", text.as_str()),
        };
        self.field(name, Some((at.0, text)));
    }

    /// What is absent leaves no trace.
    fn field(&mut self, name: &str, value: Option<impl Serialize>) {
        if let Some(value) = value {
            self.0.extend(
                [".", name, "=", &json(&value), "\n"].map(str::bytes).into_iter().flatten(),
            );
        }
    }

    fn points(&mut self, points: &[Point]) {
        self.number(points.len() as u32);
        self.0.extend(points.iter().flat_map(|at| at.0.to_le_bytes()));
    }

    fn number(&mut self, number: u32) {
        self.0.extend(number.to_le_bytes());
    }

    fn hash(self) -> i64 {
        i64::from_le_bytes(Sha256::digest(self.0).as_chunks().0[0])
    }
}
