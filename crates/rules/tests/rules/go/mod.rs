//! Go, on small flat boards where a diagram can show it, and on every surface at random.

mod counting;
mod gnugo;
mod options;
mod playing;
mod random_games;
mod surfaces;

use serde_json::{Value, json};
use tengen_rules::{Action, Game, GameEvent, GoSide, Illegal, Point, Setup, SetupError, Side};

fn setup(mut options: Value) -> Result<Setup, SetupError> {
    options["rules"] = "go".into();
    serde_json::from_value::<Setup>(options).unwrap().with_mesh()
}

struct Match(Game);

impl Match {
    fn new(options: Value) -> Match {
        let mut game = Match(Game::new(&setup(options).unwrap()).unwrap());
        game.take(game.0.start());
        game
    }

    /// On 5×5, from rows of `X`, `O`, `G` and `.`, with Black to move.
    fn from(diagram: &str, mut options: Value) -> Match {
        let cells = String::from_iter(diagram.split_whitespace());
        let sides = options["sides"].as_u64().unwrap_or(2) as usize;
        let stones = |sign| Vec::from_iter(cells.match_indices(sign).map(|(at, _)| at));
        options["board"] = json!({"kind": "grid", "size": 5});
        if cells.contains(['X', 'O']) {
            options["start"] =
                json!({"stones": (&['X', 'O', 'G'].map(stones)[..sides]), "turn": 0});
        }
        Match::new(options)
    }

    fn take(&mut self, events: Vec<GameEvent>) -> Vec<GameEvent> {
        self.0.apply_all(&events);
        events
    }

    fn act(&mut self, side: u8, action: Action) -> Result<Vec<GameEvent>, Illegal> {
        self.0.decide(Side(side), action).map(|events| self.take(events))
    }

    /// Moves in turn, such as `b2 pass D:c3`, with rows counted from the top.
    fn play(&mut self, moves: &str) -> Result<(), Illegal> {
        moves.split_whitespace().try_for_each(|word| {
            let action = match (word, word.strip_prefix("D:")) {
                ("pass", _) => Action::Pass,
                (_, Some(name)) => Action::Delegate(point(name)),
                (name, _) => Action::Place(point(name)),
            };
            self.act(self.0.require_in_play()?.0, action).map(drop)
        })
    }

    fn agree(&mut self) {
        for side in [1, 0] {
            self.act(side, Action::Agree).unwrap();
        }
    }

    /// Delegates are in small letters, and wasteland is `#`.
    fn diagram(&self) -> String {
        let marks = self.0.go().unwrap().landmarks();
        let sign = |at: Point| match self.0.position().stone(at) {
            Some(side) if marks.delegates.contains(&at) => ['x', 'o', 'g'][side.index()],
            Some(side) => ['X', 'O', 'G'][side.index()],
            None if marks.wasteland.iter().any(|waste| waste.at == at) => '#',
            None => '.',
        };
        let row = |row: u16| String::from_iter((0..5).map(|column| sign(Point(5 * row + column))));
        Vec::from_iter((0..5).map(row)).join(" ")
    }

    fn each<T>(&self, part: impl Fn(&GoSide) -> T) -> Vec<T> {
        self.0.go().unwrap().hints().sides.iter().map(part).collect()
    }

    fn scores(&self) -> Vec<String> {
        self.each(|side| side.score.to_string())
    }

    fn winner(&self) -> Option<u8> {
        self.0.position().result().unwrap().winner.map(|side| side.0)
    }
}

fn point(name: &str) -> Point {
    let &[column, row] = name.as_bytes() else { panic!("{name} is no point") };
    Point(u16::from(row - b'1') * 5 + u16::from(column - b'a'))
}
