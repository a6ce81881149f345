//! Playouts to the very end, with each side moving first in turn, to learn what is settled.

use super::board::Board;
use super::dice::Dice;
use super::influence::Map;
use super::land::{At, BySide, NOBODY};
use super::playout::Playout;
use super::scoring::Holders;

/// Moves between two chances to pause.
const STRIDE: usize = 128;
/// A group is dead if one enemy gets its points this much more often than its owner does.
const DEAD_MARGIN: f32 = 0.3;
/// Or if it lasts less often than this.
const HOPELESS: f32 = 0.12;

pub struct Survey {
    pub playouts: u32,
    board: Board,
    playout: Playout,
    is_midway: bool,
    holders: Holders,
    held: Vec<BySide<u16>>,
    leads: Vec<BySide<f32>>,
}

/// How a position is likely to end.
pub struct Outlook {
    /// By point, how often each side ends up with it.
    shares: Vec<BySide<f32>>,
    pub leads: BySide<f32>,
    /// The standard deviation of the mover's lead.
    pub spread: f32,
}

impl Survey {
    pub fn new(start: &Board, dice: Dice) -> Survey {
        Survey {
            playouts: 0,
            board: start.clone(),
            playout: Playout::new(dice),
            is_midway: false,
            holders: Holders::default(),
            held: vec![[0; 4]; start.land.size()],
            leads: Vec::new(),
        }
    }

    /// Does a small part of a playout.
    pub fn step(&mut self, start: &Board) {
        if !self.is_midway {
            self.board.copy_from(start);
            (0..self.playouts as usize % start.order().count()).for_each(|_| self.board.hand_on());
            self.playout.begin(&mut self.board);
        }
        self.is_midway = !self.playout.advance(&mut self.board, STRIDE);
        if !self.is_midway {
            self.holders.find(&start.land, &self.board.stones.cells);
            for (held, &side) in self.held.iter_mut().zip(&self.holders.sides) {
                held.get_mut(usize::from(side)).into_iter().for_each(|count| *count += 1);
            }
            self.leads.push(start.leads(start.forecast(&self.holders.sides)));
            self.playouts += 1;
        }
    }

    /// After one playout or more.
    pub fn outlook(&self, start: &Board) -> Outlook {
        let count = self.playouts as f32;
        let mean = |side: usize| self.leads.iter().map(|leads| leads[side]).sum::<f32>() / count;
        let (leads, mover) = (std::array::from_fn(mean), usize::from(start.state.turn));
        let squares = self.leads.iter().map(|each| (each[mover] - leads[mover]).powi(2));
        Outlook {
            shares: self.held.iter().map(|held| held.map(|it| f32::from(it) / count)).collect(),
            leads,
            spread: (squares.sum::<f32>() / count).sqrt(),
        }
    }
}

impl Outlook {
    /// With no playout: every piece lives, and open points go by territory or else by influence.
    pub fn at_a_glance(board: &Board) -> Outlook {
        let (land, mut map) = (&board.land, Map::default());
        let leads = board.leads(map.forecast(board, &vec![NOBODY; land.size()]));
        let holders = Holders::of(land, &board.stones.cells).sides;
        let is_shared = holders.iter().any(|&holder| holder != holders[0]);
        let shares = land.points().zip(holders).map(|(at, holder)| {
            match holder != NOBODY && (is_shared || !board.cell(at).is_open()) {
                true => std::array::from_fn(|side| f32::from(side == usize::from(holder))),
                false => map.shares(at),
            }
        });
        Outlook {
            shares: shares.collect(),
            leads,
            spread: (board.stones.empty.len() as f32).sqrt(),
        }
    }

    pub fn share(&self, at: At, side: u8) -> f32 {
        self.shares[usize::from(at)][usize::from(side)]
    }

    /// The side that gets a point at least so often, which must be over half the time.
    pub fn holder(&self, at: At, often: f32) -> u8 {
        (0..4).find(|&side| self.share(at, side) >= often).unwrap_or(NOBODY)
    }

    /// How often each side ends up with the points of the group on `at`.
    pub fn group_shares(&self, board: &Board, at: At) -> BySide<f32> {
        let size = f32::from(board.stones.group(at).size);
        let total = |side| board.stones.members(at).map(|at| self.share(at, side)).sum::<f32>();
        [0, 1, 2, 3].map(|side| total(side) / size)
    }

    /// By point, the owner of its piece, or for a dead one the likeliest captor.
    pub fn fates(&self, board: &Board) -> Vec<u8> {
        let mut fates = Vec::from_iter(board.land.points().map(|at| board.cell(at).owner()));
        for head in board.land.points().filter(|&at| board.stones.head(at) == at) {
            let (owner, shares) = (board.cell(head).owner(), self.group_shares(board, head));
            let share = |side: u8| shares[usize::from(side)];
            let enemies = (0..board.land.sides).filter(|&side| side != owner);
            let captor = enemies.max_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap_or(owner);
            if share(captor) > share(owner) + DEAD_MARGIN || share(owner) < HOPELESS {
                board.stones.members(head).for_each(|at| fates[usize::from(at)] = captor);
            }
        }
        fates
    }
}
