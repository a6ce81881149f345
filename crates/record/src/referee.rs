//! Judging a line of a tree by its game's rules.

use serde::Serialize;
use tengen_rules::{
    Action, ActionKind, BoardSetup, DeadPair, Direction, Game, GameEvent, Go, GomokuSetup, Illegal,
    Outcome, Point, Setup, Side, StartPosition, Swap2Step, five_through,
};
use ts_rs::TS;

use crate::law::{Law, end_turn, play};
use crate::{GameKind, Step, Stones, Unjudged};

/// Follows a line step by step. Once the line breaks a rule, none is enforced until stones are
/// set up anew.
#[derive(Clone, Debug)]
pub struct Referee<'a> {
    kind: &'a GameKind,
    stones: Stones,
    moves: u32,
    /// Who moves next, as far as the steps themselves tell.
    turn: Option<Side>,
    law: Law,
    breach: Option<Breach>,
}

/// The first step of a line that its rules refuse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[error("Move {number} breaks a rule, and is kept as written: {rule}")]
pub struct Breach {
    /// The number of that move, or of the move that the step follows.
    pub number: u32,
    pub rule: Illegal,
}

/// An end that the rules bring about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Ending {
    pub result: Outcome,
    pub lines: Vec<Vec<Point>>,
    pub directions: Vec<Direction>,
}

/// What can be played next, for a page that knows no rule.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Prospects {
    /// Whether the game's rules are enforced here.
    pub judged: bool,
    /// The colour of the next stone. None once the game has ended.
    pub turn: Option<Side>,
    /// Of `place`, `delegate`, `pass` and `choose`.
    pub allowed: Vec<ActionKind>,
    /// Those that can be removed now, by either side.
    pub dead_pairs: Vec<DeadPair>,
    pub forbidden: Vec<Point>,
    pub opening: Option<Swap2Step>,
    /// The one point that can be played, where the game fixes its first stone.
    pub only: Option<Point>,
}

impl<'a> Referee<'a> {
    pub fn new(kind: &'a GameKind) -> Referee<'a> {
        let law = match kind {
            GameKind::Judged(setup) => Law::begin(setup),
            GameKind::Unjudged(_) => Law::Lifted,
        };
        Referee { kind, stones: Stones::empty(kind), moves: 0, turn: None, law, breach: None }
    }

    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    /// The stones and passes so far.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn breach(&self) -> Option<Breach> {
        self.breach
    }

    pub fn ending(&self) -> Option<Ending> {
        let Law::InForce(game) = &self.law else { return None };
        Ending::of(game.position().result().and_then(|_| game.events().last())?)
    }

    /// A game of Go as the next player finds it.
    pub fn go(&self) -> Option<Go> {
        self.kind.go()?;
        let Law::InForce(mut game) = self.settled() else { return None };
        end_turn(&mut game);
        game.go().cloned()
    }

    /// In free placement, the five that the last stone has made. It ends nothing.
    pub fn free_five(&self) -> Option<Ending> {
        let GameKind::Unjudged(Unjudged::Free { .. }) = self.kind else { return None };
        Ending::of(five_through(self.kind.grid()?, &self.stones.by_side(), self.stones.last()?)?)
    }

    /// Takes a step as it is written, and notes it if it breaks a rule.
    pub fn follow(&mut self, step: &Step) {
        self.moves += u32::from(step.is_move());
        if let Step::Arrange(arrangement) = step {
            (self.law, self.turn) = (Law::Unsettled, arrangement.turn);
        } else if *step != Step::Blank {
            let side = step.action().map_or_else(|| self.next_side(), |(side, _)| side);
            if matches!(self.law, Law::Unsettled) {
                self.law = self.settle(self.turn.unwrap_or(side));
            }
            if let Err(rule) = self.law.enforce(step) {
                self.breach.get_or_insert(Breach { number: self.moves, rule });
                self.law = Law::Lifted;
            }
            let next = side.next(self.kind.side_count());
            self.turn = Some(if step.is_move() { next } else { self.next_side() });
        }
        self.stones.apply(step);
    }

    /// The step that an action comes to, for whichever side can take it.
    pub fn decide(&self, action: Action) -> Result<Step, Illegal> {
        match self.settled() {
            Law::Owing(_, step) if step.action().is_some_and(|owed| owed.1 == action) => Ok(step),
            Law::Owing(..) => Err(Illegal::Opening),
            Law::InForce(mut game) => play(&mut game, action),
            Law::Unsettled | Law::Lifted => self.decide_freely(action),
        }
    }

    /// For each point, why no stone can be placed there.
    pub fn objections(&self) -> Vec<Option<Illegal>> {
        let mut settled = Referee { law: self.settled(), ..self.clone() };
        if let Law::InForce(game) = &mut settled.law {
            end_turn(game);
        }
        let objection = |action| match &settled.law {
            Law::InForce(game) => {
                game.require_in_play().and_then(|side| game.decide(side, action)).err()
            }
            _ => settled.decide(action).err(),
        };
        (0..).map(Point).take(self.kind.point_count()).map(Action::Place).map(objection).collect()
    }

    pub fn prospects(&self) -> Prospects {
        let free = Prospects {
            turn: Some(self.next_side()),
            allowed: vec![ActionKind::Place, ActionKind::Pass],
            ..Prospects::default()
        };
        match self.settled() {
            Law::Owing(_, Step::Stone { at, .. }) => {
                Prospects { judged: true, allowed: vec![ActionKind::Place], only: Some(at), ..free }
            }
            Law::InForce(mut game) => {
                end_turn(&mut game);
                let (mut hints, mover) = (game.hints(), game.position().turn());
                hints.dead_pairs.retain(|dead| self.decide(Action::Remove(dead.pair)).is_ok());
                let mut allowed =
                    mover.map_or(Vec::new(), |side| hints.allowed[side.index()].clone());
                allowed.retain(|kind| !matches!(kind, ActionKind::Remove | ActionKind::Resign));
                Prospects {
                    judged: true,
                    turn: hints.opening.and_then(|opening| opening.stone).or(mover),
                    allowed,
                    dead_pairs: hints.dead_pairs,
                    forbidden: hints.forbidden,
                    opening: hints.opening,
                    only: None,
                }
            }
            _ => free,
        }
    }

    /// The set-up of a game that goes on from here, if one can. A free board goes on as Freestyle.
    pub fn onward_setup(&self) -> Option<Setup> {
        let setup = match self.kind {
            GameKind::Judged(setup) => setup.clone(),
            GameKind::Unjudged(Unjudged::Free { .. }) => {
                let board = BoardSetup::Grid(self.kind.grid()?.clone());
                Setup::Freestyle(GomokuSetup { board, ..GomokuSetup::default() })
            }
            GameKind::Unjudged(Unjudged::Other { .. }) => return None,
        };
        // A starting position holds only ordinary pieces, of sides that all play.
        let holds_more = |go: Go| {
            go.landmarks() != Default::default() || go.hints().sides.iter().any(|side| side.retired)
        };
        if self.go().is_some_and(holds_more) {
            return None;
        }
        let start = StartPosition { stones: self.stones.by_side(), turn: self.prospects().turn? };
        let is_beginning = start.turn == Side::BLACK && start.stones.iter().all(Vec::is_empty);
        let setup = setup.starting_from((!is_beginning).then_some(start));
        Game::new(&setup).is_ok().then_some(setup)
    }

    /// Where the steps do not tell, Black moves unless it has more stones.
    pub(crate) fn next_side(&self) -> Side {
        self.turn.unwrap_or_else(|| {
            let stones = self.stones.by_side();
            if stones[0].len() > stones[1].len() { Side::WHITE } else { Side::BLACK }
        })
    }

    pub(crate) fn kind(&self) -> &'a GameKind {
        self.kind
    }

    pub(crate) fn settled(&self) -> Law {
        match &self.law {
            Law::Unsettled => self.settle(self.next_side()),
            law => law.clone(),
        }
    }

    fn settle(&self, turn: Side) -> Law {
        let GameKind::Judged(setup) = self.kind else { return Law::Lifted };
        Law::begin(
            &setup.starting_from(Some(StartPosition { stones: self.stones.by_side(), turn })),
        )
    }

    fn decide_freely(&self, action: Action) -> Result<Step, Illegal> {
        let (side, grid) = (self.next_side(), self.kind.grid());
        match action {
            Action::Place(at) if at.index() >= self.kind.point_count() => Err(Illegal::OffBoard),
            Action::Place(at) if grid.is_some_and(|grid| grid.is_blocked(at)) => {
                Err(Illegal::Blocked)
            }
            Action::Place(at) if self.stones.at(at).is_some() => Err(Illegal::Occupied),
            Action::Place(at) => Ok(Step::stone(side, at)),
            Action::Pass => Ok(Step::Pass { side }),
            _ => Err(Illegal::NoSuchAction),
        }
    }
}

impl Ending {
    fn of(event: GameEvent) -> Option<Ending> {
        let GameEvent::Ended { result, lines, directions } = event else { return None };
        Some(Ending { result, lines, directions })
    }
}
