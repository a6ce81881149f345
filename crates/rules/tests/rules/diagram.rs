//! Games written as diagrams: `X` is Black, `O` is White, `#` is a wall, two equal digits are
//! a pair of portals, and points have their edge labels.

use serde_json::{Value, json};
use tengen_rules::{Action, Game, GameEvent, Illegal, Outcome, Point, Reason, Setup, Side};

pub const X: Side = Side::BLACK;
pub const O: Side = Side::WHITE;

pub struct Board {
    pub game: Game,
    size: u16,
    lines: Vec<Vec<Point>>,
}

impl Board {
    /// A game of Omok as it starts.
    pub fn started(size: u16) -> Board {
        Board::started_under(json!({"rules": "omok", "board": {"kind": "grid", "size": size}}))
    }

    pub fn started_under(setup: Value) -> Board {
        let mut board = Board::waiting(setup);
        board.apply(board.game.start());
        board
    }

    pub fn waiting(setup: Value) -> Board {
        let setup: Setup = serde_json::from_value(setup).unwrap();
        Board {
            game: Game::new(&setup).unwrap(),
            size: setup.grid().unwrap().size as u16,
            lines: Vec::new(),
        }
    }

    /// A position of Omok at the start of a turn of `mover`.
    pub fn with(mover: Side, diagram: &str) -> Board {
        Board::under(json!({"rules": "omok"}), mover, diagram)
    }

    /// The same under any set-up, whose size, walls and portals come from the diagram.
    pub fn under(mut setup: Value, mover: Side, diagram: &str) -> Board {
        let rows = rows(diagram);
        assert!(rows.iter().all(|row| row.len() == rows.len()), "a diagram is square");
        let cells = rows.concat();
        let marked = |mark| cells.match_indices(mark).map(|(at, _)| at as u16).collect::<Vec<_>>();
        let portals: Vec<_> = ('1'..='9').map(marked).filter(|pair| !pair.is_empty()).collect();
        let torus = setup["board"]["torus"] == true;
        setup["board"] = json!({
            "kind": "grid", "size": rows.len(), "walls": marked('#'), "portals": portals, "torus": torus,
        });
        let mut board = Board::waiting(setup);
        board.apply([GameEvent::Started]);
        for (side, mark) in [(X, 'X'), (O, 'O')] {
            board.apply(
                marked(mark).into_iter().map(|at| GameEvent::Placed { side, at: Point(at) }),
            );
        }
        board.apply([GameEvent::Turn { side: mover }]);
        board
    }

    /// Plays actions such as `"remove b3 c3, c3, done"`.
    #[track_caller]
    pub fn play(&mut self, side: Side, actions: &str) -> &mut Board {
        for action in actions.split(", ") {
            let events = self.game.decide(side, self.action(action));
            assert!(events.is_ok(), "`{action}` was refused: {events:?}");
            self.apply(events.unwrap());
        }
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, side: Side, action: &str, why: Illegal) -> &mut Board {
        assert_eq!(self.game.decide(side, self.action(action)), Err(why), "`{action}`");
        self
    }

    #[track_caller]
    pub fn shows(&mut self, diagram: &str) -> &mut Board {
        let mark = |at| match self.game.position().stone(Point(at)) {
            Some(X) => 'X',
            Some(_) => 'O',
            None => '.',
        };
        let row = |y| (0..self.size).map(|x| mark(y * self.size + x)).collect::<String>();
        assert_eq!((0..self.size).map(row).collect::<Vec<_>>(), rows(diagram));
        self
    }

    #[track_caller]
    pub fn has_dead_pairs(&mut self, pairs: &[(&str, Side)]) -> &mut Board {
        let found = self.game.hints().dead_pairs;
        let found: Vec<_> = found.iter().map(|d| (self.labels(&d.pair), d.removable_by)).collect();
        let found: Vec<_> = found.iter().map(|(pair, by)| (pair.as_str(), *by)).collect();
        assert_eq!(found, pairs);
        self
    }

    #[track_caller]
    pub fn forbids(&mut self, points: &str) -> &mut Board {
        assert_eq!(self.labels(&self.game.hints().forbidden), points);
        self
    }

    #[track_caller]
    pub fn take_back(&mut self, side: Side) -> &mut Board {
        self.apply([self.game.takeback(side).expect("there is a turn to take back")]);
        self
    }

    #[track_caller]
    pub fn is_turn_of(&mut self, side: Side) -> &mut Board {
        assert_eq!(self.game.position().turn(), Some(side));
        self
    }

    #[track_caller]
    pub fn has_ended(&mut self, winner: Option<Side>, reason: Reason) -> &mut Board {
        assert_eq!(self.game.position().result(), Some(Outcome { winner, reason }));
        assert_eq!(self.game.position().turn(), None);
        self
    }

    #[track_caller]
    pub fn is_won_along(&mut self, winner: Side, lines: &[&str]) -> &mut Board {
        assert_eq!(self.lines.iter().map(|line| self.labels(line)).collect::<Vec<_>>(), lines);
        self.has_ended(Some(winner), Reason::Five)
    }

    pub fn apply(&mut self, events: impl IntoIterator<Item = GameEvent>) {
        for event in events {
            self.game.apply(&event);
            if let GameEvent::Ended { lines, .. } = event {
                self.lines = lines;
            }
        }
    }

    pub fn point(&self, label: &str) -> Point {
        let row: u16 = label[1..].parse().unwrap();
        Point((self.size - row) * self.size + u16::from(label.as_bytes()[0] - b'a'))
    }

    fn labels(&self, points: &[Point]) -> String {
        let label = |&Point(at): &Point| {
            format!("{}{}", char::from(b'a' + (at % self.size) as u8), self.size - at / self.size)
        };
        points.iter().map(label).collect::<Vec<_>>().join(" ")
    }

    fn action(&self, text: &str) -> Action {
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["done"] => Action::Done,
            ["pass"] => Action::Pass,
            ["resign"] => Action::Resign,
            ["take", "black"] => Action::Choose(X),
            ["take", "white"] => Action::Choose(O),
            ["remove", a, b] => Action::Remove([self.point(a), self.point(b)]),
            [label] => Action::Place(self.point(label)),
            _ => panic!("`{text}` is not an action"),
        }
    }
}

fn rows(diagram: &str) -> Vec<String> {
    diagram.trim().lines().map(|row| row.replace(' ', "")).collect()
}
