//! Playing on by rules of thumb and by chance, to see who ends up with what.

use super::board::{Board, Move};
use super::dice::Dice;
use super::land::{At, NOBODY, NOWHERE};
use super::stones::Cell;
use super::tactics::{LARGEST_DEAD_EYE, PLENTY};

/// How often each kind of reply is looked for, in per cent.
const ATARI_PERCENT: usize = 95;
const RACE_PERCENT: usize = 70;
const SQUARE_SHAPE_PERCENT: usize = 95;
const OTHER_SHAPE_PERCENT: usize = 60;
const CAPTURE_PERCENT: usize = 80;
/// How often a lone piece may be thrown in while there are other moves.
const THROW_IN_PERCENT: usize = 30;
/// The most moves of a skirmish.
const SKIRMISH_MOVES: usize = 12;

pub struct Playout {
    pub dice: Dice,
    /// Each move since [`Playout::begin`], as its point and side.
    pub moves: Vec<(At, u8)>,
    /// Bounds a playout that goes round several kos.
    moves_left: usize,
    choices: Vec<At>,
}

impl Playout {
    pub fn new(dice: Dice) -> Playout {
        Playout { dice, moves: Vec::new(), moves_left: 0, choices: Vec::new() }
    }

    /// The supply is not heeded from here on: players would stop before they filled their territory.
    pub fn begin(&mut self, board: &mut Board) {
        board.state.passes = 0;
        self.moves.clear();
        self.moves_left = 2 * board.stones.empty.len() + board.land.size() + 20;
    }

    /// Plays up to so many moves, and tells whether the playout is over.
    pub fn advance(&mut self, board: &mut Board, moves: usize) -> bool {
        let sides = board.order().count();
        for _ in 0..moves {
            if usize::from(board.state.passes) >= sides {
                if !board.recover() {
                    return true;
                }
                board.state.passes = 0;
            }
            if self.moves_left == 0 {
                return true;
            }
            self.moves_left -= 1;
            match self.choose(board, sides) {
                Some(at) => {
                    self.moves.push((at, board.state.turn));
                    board.play(Move::Place(at));
                }
                None => board.play(Move::Pass),
            }
        }
        false
    }

    /// Plays only while there are captures and escapes near the last moves.
    pub fn skirmish(&mut self, board: &mut Board) {
        for _ in 0..SKIRMISH_MOVES {
            let recent = board.state.recent;
            let Some(at) = recent.into_iter().find_map(|last| self.answer_atari(board, last))
            else {
                return;
            };
            board.play(Move::Place(at));
        }
    }

    fn choose(&mut self, board: &mut Board, sides: usize) -> Option<At> {
        let recent = board.state.recent;
        if self.dice.strikes(ATARI_PERCENT) {
            let vital = || match board.taken.len() {
                3..=LARGEST_DEAD_EYE => board.vital_point(&board.taken),
                _ => None,
            };
            let urgent =
                recent[..sides - 1].iter().find_map(|&last| self.answer_atari(board, last));
            if let Some(at) = urgent.or_else(|| vital().filter(|&at| is_sound(board, at))) {
                return Some(at);
            }
        }
        let local = (recent[0] != NOWHERE)
            .then(|| self.race(board, recent[0]).or_else(|| self.shape(board, recent[0])));
        local.flatten().or_else(|| self.capture(board)).or_else(|| self.any(board))
    }

    /// Takes or saves a group with one liberty, on `last` or next to it.
    fn answer_atari(&mut self, board: &Board, last: At) -> Option<At> {
        if last == NOWHERE {
            return None;
        }
        self.choices.clear();
        let side = board.state.turn;
        for &at in board.land.around(last).iter().chain([&last]) {
            if !board.cell(at).is_piece() || board.stones.group(at).liberties() != 1 {
                continue;
            }
            let exit = board.stones.group(at).last_liberty();
            if board.cell(at).owner() != side {
                self.choices.extend(board.is_free(exit).then_some(exit));
                continue;
            }
            let known = self.choices.len();
            self.choices.extend(board.rescues(at).filter(|&at| board.is_free(at)));
            if self.choices.len() == known && board.is_free(exit) {
                let liberties = board.liberties_after(side, exit);
                if liberties == PLENTY || (liberties == 2 && !board.is_laddered(at, exit, NOWHERE))
                {
                    self.choices.push(exit);
                }
            }
        }
        self.dice.pick(&self.choices)
    }

    /// Takes the point by which a group with two liberties, on `last` or next to it, would gain one.
    fn race(&mut self, board: &Board, last: At) -> Option<At> {
        self.choices.clear();
        let own = Cell::piece(board.state.turn);
        let beside = board.land.around(last).iter().filter(|&&at| board.cell(at) == own);
        for &at in beside.chain([&last]) {
            if board.cell(at).is_piece() && board.stones.group(at).liberties() == 2 {
                let gains = |&exit: &At| {
                    is_sound(board, exit)
                        && board.liberties_after(board.cell(at).owner(), exit) == PLENTY
                };
                self.choices
                    .extend(board.stones.group(at).both_liberties().into_iter().filter(gains));
            }
        }
        self.dice.pick(&self.choices).filter(|_| self.dice.strikes(RACE_PERCENT))
    }

    fn shape(&mut self, board: &Board, last: At) -> Option<At> {
        let (near, percent) = match board.land.rings.get(usize::from(last)) {
            Some(ring) => (&ring[..], SQUARE_SHAPE_PERCENT),
            None => (board.land.around(last), OTHER_SHAPE_PERCENT),
        };
        if !self.dice.strikes(percent) {
            return None;
        }
        let first = self.dice.below(near.len());
        let fits = |&at: &At| board.is_free(at) && board.is_good_shape(at) && is_sound(board, at);
        near[first..].iter().chain(&near[..first]).copied().find(fits)
    }

    /// Takes one of the groups that were last left with one liberty, anywhere.
    fn capture(&mut self, board: &mut Board) -> Option<At> {
        const LOOKED_AT: usize = 4;
        for index in (0..board.ataris.len()).rev().take(LOOKED_AT) {
            let at = board.ataris[index];
            if !board.cell(at).is_piece() || board.stones.group(at).liberties() != 1 {
                board.ataris.remove(index);
            } else if board.cell(at).owner() != board.state.turn {
                let exit = board.stones.group(at).last_liberty();
                if board.is_free(exit) && self.dice.strikes(CAPTURE_PERCENT) {
                    return Some(exit);
                }
            }
        }
        None
    }

    /// Any move that fills no eye. Pieces are given up only in a shape that kills, and last of all,
    /// so that groups which live by sharing their liberties go on living.
    fn any(&mut self, board: &mut Board) -> Option<At> {
        let mut sacrifice = None;
        for left in (1..=board.stones.empty.len()).rev() {
            let index = self.dice.below(left);
            let at = board.stones.empty[index];
            if board.is_free(at) && !board.is_eye(at, 1) {
                match board.room_after(at) {
                    0 => {}
                    1 if board.is_lone(at)
                        && (board.captures(at) || self.dice.strikes(THROW_IN_PERCENT)) =>
                    {
                        return Some(at);
                    }
                    1 => sacrifice = sacrifice.or_else(|| board.is_killing_shape(at).then_some(at)),
                    _ => return Some(inward(board, at).unwrap_or(at)),
                }
            }
            board.stones.swap_empty(index, left - 1);
        }
        sacrifice
    }
}

fn is_sound(board: &Board, at: At) -> bool {
    board.is_free(at) && board.room_after(at) > 1
}

/// From the end of a pocket in one side's pieces, the next point: that makes the eye, or spoils it.
fn inward(board: &Board, at: At) -> Option<At> {
    let (mut mouth, mut wall) = (None, NOBODY);
    for &next in board.land.around(at) {
        let cell = board.cell(next);
        match cell {
            Cell::EMPTY if mouth.is_none() => mouth = Some(next),
            _ if !cell.is_piece() || board.stones.group(next).liberties() == 1 => return None,
            _ if wall == NOBODY || wall == cell.owner() => wall = cell.owner(),
            _ => return None,
        }
    }
    mouth.filter(|&mouth| is_sound(board, mouth))
}
