//! A game of Go that is quick to copy and to play on. It knows only the simple ko, and no treason.

use std::collections::VecDeque;
use std::sync::Arc;

use tengen_rules::{Action, Game, GameEvent, Illegal, Point, Setup, Side};

use super::land::{At, BySide, Fallout, Land, NOBODY, NOWHERE};
use super::stones::{Cell, Stones};
use crate::Deed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(At),
    Delegate(At),
    Pass,
}

#[derive(Clone)]
pub struct Board {
    pub land: Arc<Land>,
    pub stones: Stones,
    pub state: State,
    /// The points that the last move captured.
    pub taken: Vec<At>,
    /// A piece of each group that has been left with one liberty, the latest last. Some are stale.
    pub ataris: Vec<At>,
    /// Wasteland with its last beat, the earliest first.
    recovering: VecDeque<(u32, At)>,
}

#[derive(Clone, Copy)]
pub struct State {
    pub turn: u8,
    pub is_active: BySide<bool>,
    pub supply: BySide<i32>,
    pub delegates: BySide<u32>,
    pub prisoners: BySide<u32>,
    /// The points of the last moves, the latest first. A pass has [`NOWHERE`].
    pub recent: [At; 3],
    /// The point on which a side may not take back at once.
    pub ko: (At, u8),
    pub passes: u8,
    /// By every side's pass, or by a last piece.
    pub has_halted: bool,
    beat: u32,
}

impl Move {
    pub fn point(self) -> Option<At> {
        match self {
            Move::Place(at) | Move::Delegate(at) => Some(at),
            Move::Pass => None,
        }
    }

    pub fn deed(self) -> Deed {
        match self {
            Move::Place(at) => Deed::Place { at: Point(at) },
            Move::Delegate(at) => Deed::Delegate { at: Point(at) },
            Move::Pass => Deed::Pass,
        }
    }
}

impl Board {
    /// None if the game is not Go. If nobody is to move, the first side that still plays is.
    pub fn of(setup: &Setup, game: &Game) -> Option<Board> {
        let (go, position) = (game.go()?, game.position());
        let land = Arc::new(Land::new(setup.go()?, go.graph()));
        let (marks, mut stones) = (go.landmarks(), Stones::new(&land));
        marks.wasteland.iter().for_each(|waste| stones.lay(&land, waste.at.0, Cell::WASTELAND));
        for &at in &marks.delegates {
            stones.lay(&land, at.0, Cell::delegate(position.stone(at)?.0));
        }
        for at in land.points() {
            if let Some(side) = position.stone(Point(at)).filter(|_| stones.cell(at).is_open()) {
                stones.lay(&land, at, Cell::piece(side.0));
            }
        }
        let last_beat = |rounds: u32| rounds * u32::from(land.sides) - 1;
        let recovering =
            marks.wasteland.iter().filter_map(|it| Some((last_beat(it.rounds?), it.at.0)));
        let is_in_atari = |&at: &At| stones.head(at) == at && stones.group(at).liberties() == 1;
        let mut board = Board {
            state: State::of(game)?,
            taken: Vec::new(),
            ataris: land.points().filter(is_in_atari).collect(),
            recovering: recovering.collect(),
            stones,
            land,
        };
        let turn = board.state.turn;
        let mut captures = board.ataris.iter().map(|&at| board.stones.group(at).last_liberty());
        let is_ko =
            |&at: &At| game.decide(Side(turn), Action::Place(Point(at))) == Err(Illegal::Ko);
        board.state.ko = (captures.find(is_ko).unwrap_or(NOWHERE), turn);
        Some(board)
    }

    /// From a board of the same game.
    pub fn copy_from(&mut self, other: &Board) {
        self.stones.copy_from(&other.stones);
        self.state = other.state;
        self.taken.clone_from(&other.taken);
        self.ataris.clone_from(&other.ataris);
        self.recovering.clone_from(&other.recovering);
    }

    #[inline(always)]
    pub fn cell(&self, at: At) -> Cell {
        self.stones.cell(at)
    }

    /// The sides that still play, from the one to move.
    pub fn order(&self) -> impl Iterator<Item = u8> + use<> {
        let (State { turn, is_active, .. }, sides) = (self.state, self.land.sides);
        (turn..sides).chain(0..turn).filter(move |&side| is_active[usize::from(side)])
    }

    /// The move has to be legal.
    pub fn play(&mut self, chosen: Move) {
        let (side, [last, before, _]) = (self.state.turn, self.state.recent);
        self.state.recent = [chosen.point().unwrap_or(NOWHERE), last, before];
        self.taken.clear();
        match chosen {
            Move::Place(at) => {
                let supply = &mut self.state.supply[usize::from(side)];
                *supply -= 1;
                self.state.has_halted |= self.land.is_limited && *supply == 0;
                self.put(at, Cell::piece(side));
            }
            Move::Delegate(at) => {
                self.state.delegates[usize::from(side)] -= 1;
                self.put(at, Cell::delegate(side));
            }
            Move::Pass => {
                self.state.passes += 1;
                self.state.has_halted |= usize::from(self.state.passes) >= self.order().count();
                if self.state.ko.1 == side {
                    self.state.ko = (NOWHERE, NOBODY);
                }
            }
        }
        self.hand_on();
    }

    /// Gives the turn to the next side, with no move.
    pub fn hand_on(&mut self) {
        let state = &mut self.state;
        loop {
            state.beat += 1;
            state.turn = if state.turn + 1 == self.land.sides { 0 } else { state.turn + 1 };
            if state.is_active[usize::from(state.turn)] {
                break;
            }
        }
        while let Some((_, at)) = self.recovering.pop_front_if(|(last, _)| *last < state.beat) {
            self.stones.clear(at);
        }
    }

    /// Lets all wasteland recover that ever will, and tells whether there was any.
    pub fn recover(&mut self) -> bool {
        let had_any = !self.recovering.is_empty();
        self.recovering.drain(..).for_each(|(_, at)| self.stones.clear(at));
        had_any
    }

    fn put(&mut self, at: At, cell: Cell) {
        let (land, stones, state) = (&*self.land, &mut self.stones, &mut self.state);
        stones.lay(land, at, cell);
        let mut victim = NOBODY;
        for &next in land.around(at) {
            let there = stones.cell(next);
            if there.is_piece() && there.owner() != state.turn {
                match stones.group(next).liberties() {
                    0 => {
                        stones.capture(land, next, &mut self.taken);
                        victim = there.owner();
                    }
                    1 => self.ataris.push(next),
                    _ => {}
                }
            }
        }
        state.prisoners[usize::from(state.turn)] += self.taken.len() as u32;
        (state.passes, state.ko) = (0, (NOWHERE, NOBODY));
        if let Fallout::Beats(beats) = land.fallout {
            self.recovering.extend(self.taken.iter().map(|&at| (state.beat + beats, at)));
        }
        if cell.is_piece() && stones.group(at).liberties() == 1 {
            self.ataris.push(at);
            if let (&[taken], 1) = (&self.taken[..], stones.group(at).size) {
                state.ko = (taken, victim);
            }
        }
    }
}

impl State {
    fn of(game: &Game) -> Option<State> {
        let sides = game.go()?.hints().sides;
        let first = sides.iter().position(|side| !side.retired)? as u8;
        let mut state = State {
            turn: game.position().turn().map_or(first, |side| side.0),
            is_active: [false; 4],
            supply: [0; 4],
            delegates: [0; 4],
            prisoners: [0; 4],
            recent: [NOWHERE; 3],
            ko: (NOWHERE, NOBODY),
            passes: 0,
            has_halted: false,
            beat: 0,
        };
        for (index, side) in sides.iter().enumerate() {
            state.is_active[index] = !side.retired;
            state.supply[index] = side.supply.unwrap_or(0) as i32;
            state.delegates[index] = side.delegates;
            state.prisoners[index] = side.prisoners;
        }
        for event in line(game) {
            let [last, before, _] = state.recent;
            match event {
                GameEvent::Placed { at, .. } | GameEvent::Delegated { at, .. } => {
                    (state.recent, state.passes) = ([at.0, last, before], 0);
                }
                GameEvent::Passed { .. } => {
                    (state.recent, state.passes) = ([NOWHERE, last, before], state.passes + 1);
                }
                GameEvent::Resumed { .. } | GameEvent::Retired { .. } => state.passes = 0,
                _ => {}
            }
        }
        Some(state)
    }
}

/// The events that have not been taken back.
pub fn line(game: &Game) -> Vec<GameEvent> {
    let mut line = Vec::new();
    for event in game.events() {
        match event {
            GameEvent::TakenBack { keep } => line.truncate(keep as usize),
            event => line.push(event),
        }
    }
    line
}
