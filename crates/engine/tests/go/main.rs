//! The Go player, on small flat boards where a diagram can show it, and on every surface.

#![allow(clippy::unwrap_used)]

mod fighting;
mod games;
mod influence;
mod marking;
mod passing;
mod requests;

use serde_json::{Value, json};
use tengen_engine::{Deed, Engine, Report, Request, Resources};
use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};

#[derive(Clone)]
struct Table {
    setup: Setup,
    game: Game,
}

impl Table {
    fn new(mut options: Value) -> Table {
        options["rules"] = "go".into();
        let setup = serde_json::from_value::<Setup>(options).unwrap().with_mesh().unwrap();
        let mut table = Table { game: Game::new(&setup).unwrap(), setup };
        table.take(table.game.start());
        table
    }

    /// From rows of `X`, `O`, `G` and `.`, with Black to move. It is ordinary Go with no komi unless
    /// the options say otherwise.
    fn from(diagram: &str, options: Value) -> Table {
        let cells = String::from_iter(diagram.split_whitespace());
        let sides = options["sides"].as_u64().unwrap_or(2) as usize;
        let stones = |sign| Vec::from_iter(cells.match_indices(sign).map(|(at, _)| at));
        let mut all = ordinary(cells.len().isqrt());
        all["start"] = json!({"stones": (&['X', 'O', 'G'].map(stones)[..sides]), "turn": 0});
        all.as_object_mut().unwrap().extend(options.as_object().unwrap().clone());
        Table::new(all)
    }

    fn take(&mut self, events: Vec<GameEvent>) {
        self.game.apply_all(&events);
    }

    fn act(&mut self, side: Side, action: Action) {
        self.take(self.game.decide(side, action).unwrap());
        let seed = self.game.position().turn_count().into();
        self.take(self.game.draw(seed).unwrap_or_default());
    }

    /// Moves in turn, such as `b2 pass`, with rows counted from the top.
    fn play(&mut self, moves: &str) {
        for word in moves.split_whitespace() {
            let action =
                if word == "pass" { Action::Pass } else { Action::Place(self.point(word)) };
            self.act(self.game.position().turn().unwrap(), action);
        }
    }

    fn point(&self, name: &str) -> Point {
        let row = name[1..].parse::<u16>().unwrap() - 1;
        Point(row * self.size() + u16::from(name.as_bytes()[0] - b'a'))
    }

    fn name(&self, at: Point) -> String {
        format!("{}{}", char::from(b'a' + (at.0 % self.size()) as u8), at.0 / self.size() + 1)
    }

    fn size(&self) -> u16 {
        self.setup.grid().unwrap().size as u16
    }

    fn think(&self, request: &Request) -> Report {
        engine(16, 1).think(&self.setup, &self.game, request, &|| false).unwrap()
    }

    /// Such as `b2`, `D:b2` for a delegate, or `pass`.
    fn choice(&self, request: &Request) -> String {
        match self.think(request).choice[..] {
            [Deed::Place { at }] => self.name(at),
            [Deed::Delegate { at }] => format!("D:{}", self.name(at)),
            [Deed::Pass] => "pass".into(),
            ref other => panic!("{other:?} is no turn of Go"),
        }
    }

    fn best(&self) -> String {
        self.choice(&playouts(1000))
    }

    /// Lets the engine move for whoever holds the turn.
    fn step(&mut self, request: &Request) -> Deed {
        let report = self.think(request);
        self.act(report.side, report.choice[0].into());
        report.choice[0]
    }
}

fn engine(hash_mb: u32, threads: u32) -> Engine {
    Engine::new(Resources { hash_mb, threads })
}

fn ordinary(size: usize) -> Value {
    json!({"board": {"kind": "grid", "size": size}, "scoring": "area", "supply": "unlimited"})
}

fn playouts(most: u32) -> Request {
    Request { max_nodes: Some(most), ..Request::default() }
}

/// Both sides have closed their borders. Black leads by 7 points of area, and f2 and b6 are dead.
const FINISHED: &str = "
    . . . X O . .
    . X . X O X .
    . . . X O . O
    X X X X O O .
    . . . X O . O
    . O . X O O .
    . . . X O . O";
