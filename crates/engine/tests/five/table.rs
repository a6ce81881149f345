//! Positions from diagrams, boards at random, and games between engines.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tengen_engine::{Deed, Engine, Report, Request, Resources};
use tengen_rules::{Game, Point, Setup, Side, StartPosition};

pub const RULES: [&str; 4] = ["freestyle", "standard", "renju", "omok"];

#[derive(Clone)]
pub struct Table {
    pub setup: Setup,
    pub game: Game,
    /// The points that the diagram marks with a letter.
    marks: Vec<(char, Point)>,
}

pub fn engine() -> Engine {
    Engine::new(Resources { hash_mb: 1, threads: 1 })
}

pub fn nodes(most: u32) -> Request {
    Request { max_nodes: Some(most), ..Request::default() }
}

impl Table {
    pub fn new(setup: Setup) -> Table {
        let game = Game::started(&setup).unwrap();
        Table { setup, game, marks: Vec::new() }
    }

    pub fn of(setup: Value) -> Table {
        Table::new(serde_json::from_value(setup).unwrap())
    }

    /// X is Black, who is to move, O White and # a wall. A small letter names an empty point. The rows
    /// are at the top left of a board of 11, unless the set-up has a board.
    pub fn drawn(mut setup: Value, diagram: &str) -> Table {
        let size = setup["board"]["size"].as_u64().unwrap_or(11) as u16;
        let rows = (0..).zip(diagram.trim().lines());
        let cells = rows.flat_map(|(y, row)| {
            (0..).zip(row.split_whitespace()).map(move |(x, it)| (it, y * size + x))
        });
        let marks = Vec::from_iter(cells.map(|(it, at)| (it.chars().next().unwrap(), Point(at))));
        let all = |wanted| Vec::from_iter(marks.iter().filter(|it| it.0 == wanted).map(|it| it.1));
        setup["board"]["kind"] = json!("grid");
        (setup["board"]["size"], setup["board"]["walls"]) = (json!(size), json!(all('#')));
        setup["start"] =
            json!(StartPosition { stones: vec![all('X'), all('O')], turn: Side::BLACK });
        Table { marks, ..Table::of(setup) }
    }

    /// A small board that is plain, walled, bent or all of them, as the rules allow.
    pub fn random(rules: &str, seed: u64) -> Table {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let bends = rules != "renju";
        let torus = bends && dice.random_bool(0.35);
        let size = dice.random_range(if torus { 5 } else { 8 }..=12);
        let mut setup =
            json!({ "rules": rules, "board": { "kind": "grid", "size": size, "torus": torus } });
        if rules == "omok" {
            setup["window"] = json!(["immediate", "done", "timed"][seed as usize % 3]);
        }
        let setup: Setup = serde_json::from_value(setup).unwrap();
        let portals = if bends && dice.random_bool(0.5) { dice.random_range(1..=3) } else { 0 };
        let walls = dice.random_range(0..=3);
        Table::new(setup.scatter(walls, portals, |points| points.shuffle(&mut dice)).unwrap())
    }

    /// A few stones anywhere on a board of 9, with more of the mover's.
    pub fn strewn(rules: &str, seed: u64) -> Table {
        let (mut points, turn) = (Vec::from_iter((0..81).map(Point)), Side(seed as u8 % 2));
        points.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut stones = vec![points[..4].to_vec(), points[4..7].to_vec()];
        stones.rotate_left(turn.index());
        let start = StartPosition { stones, turn };
        Table::of(json!({ "rules": rules, "board": { "kind": "grid", "size": 9 }, "start": start }))
    }

    pub fn at(&self, mark: char) -> Point {
        self.all(mark)[0]
    }

    pub fn all(&self, mark: char) -> Vec<Point> {
        self.marks.iter().filter(|it| it.0 == mark).map(|it| it.1).collect()
    }

    pub fn place(&self, mark: char) -> Deed {
        Deed::Place { at: self.at(mark) }
    }

    pub fn is_over(&self) -> bool {
        self.game.position().result().is_some()
    }

    pub fn winner(&self) -> Option<Side> {
        self.game.position().result().and_then(|result| result.winner)
    }

    pub fn think(&self, request: &Request) -> Report {
        engine().think(&self.setup, &self.game, request, &|| false).unwrap()
    }

    pub fn play(&mut self, deeds: &[Deed]) {
        let side = self.game.position().turn().unwrap();
        for &deed in deeds {
            let played = self.game.play(side, deed.into());
            played.unwrap_or_else(|why| panic!("{deeds:?} in {:?}: {why}", self.setup));
        }
    }

    /// Plays on to the end with a request for each side, and shows each position to `watch`.
    pub fn play_out(&mut self, requests: [Request; 2], mut watch: impl FnMut(&Table)) {
        let mut engines = [engine(), engine()];
        for _ in 0..400 {
            let Some(side) = self.game.position().turn() else { break };
            watch(self);
            let report = engines[side.index()].think(
                &self.setup,
                &self.game,
                &requests[side.index()],
                &|| false,
            );
            self.play(&report.unwrap().choice);
        }
    }

    /// The positions of a careless game, which are full of threats.
    pub fn careless_game(rules: &str, seed: u64, watch: impl FnMut(&Table)) {
        let request = |strength| Request { strength, seed: seed as u32, ..nodes(500) };
        Table::random(rules, seed).play_out([request(seed as u8 % 40), request(25)], watch);
    }
}
