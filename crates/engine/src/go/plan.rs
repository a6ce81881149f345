//! The moves that the search chooses between, and whether passing is one of them.

use tengen_rules::{Game, GameEvent, Grid, Point, Setup, Side};

use super::board::{Board, Move, line};
use super::dice::Dice;
use super::goal::Goal;
use super::ground::Ground;
use super::land::At;
use super::manner;
use super::priors::{Prior, Priors, saved_by_delegate};
use super::survey::Outlook;
use crate::{Request, Style, Unable};

/// The most moves at the root of a vast board.
const VAST_MOVES: usize = 32;
const DELEGATE_MOVES: usize = 12;
/// With no more open points than this, a pass is weighed too: they may all be bad to fill.
const FEW_OPEN_POINTS: usize = 3;
/// Where the rules let a position repeat, it gives up a point that it has taken so often lately.
const RETAKES: usize = 3;
const RECENT_EVENTS: usize = 120;

/// What is asked, in the search's terms.
pub struct Task {
    pub board: Board,
    pub game: Game,
    pub request: Request,
    /// The points on which the rules and the request allow a piece, and a delegate.
    pieces: Vec<At>,
    delegates: Vec<At>,
    /// By point, whether the reply is taken not to go there. It is empty if any reply may come.
    pub barred_replies: Vec<bool>,
    /// Whether the request is for a piece, however bad.
    must_place: bool,
    /// Whether play has gone on after a count, so that the next may end with no group marked.
    was_disputed: bool,
    retaken: Vec<At>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Barred,
    /// Only if the best move is clearly worse.
    Reluctant,
    /// Unless the best move is clearly better.
    Willing,
}

pub struct Plan {
    /// The likeliest first, and any pass last.
    pub moves: Vec<Prior>,
    pub passing: Passing,
    pub ground: Ground,
    pub goal: Goal,
}

impl Task {
    pub fn new(setup: &Setup, game: &Game, request: &Request) -> Result<Task, Unable> {
        let side = game.position().turn().ok_or(Unable::NobodyToMove)?;
        let board = Board::of(setup, game).ok_or(Unable::NobodyToMove)?;
        let grid = setup.grid().and_then(|grid| Grid::new(grid).ok());
        let apart =
            |least: Option<u8>| grid.as_ref().zip(least.map(u16::from).filter(|&it| it > 1));
        let own_distance = apart(request.own_distance);
        let own = Vec::from_iter(game.position().stones(side));
        let is_far = |at: At| {
            own_distance.is_none_or(|(grid, least)| {
                own.iter().all(|&it| grid.distance(it, Point(at)) >= least)
            })
        };
        let legal = |action: fn(At) -> Move| {
            let is_legal = |at| game.decide(side, action(at).deed().into()).is_ok();
            Vec::from_iter(board.land.points().filter(|&at| is_legal(at) && is_far(at)))
        };
        let (pieces, delegates) = (legal(Move::Place), legal(Move::Delegate));
        if own_distance.is_some() && pieces.is_empty() {
            return Err(Unable::NoPointSoFar);
        }
        let line = line(game);
        let placed = |event: &GameEvent| match *event {
            GameEvent::Placed { side, at } | GameEvent::Delegated { side, at } => {
                Some((side, at.0))
            }
            _ => None,
        };
        let arranged =
            setup.start().into_iter().flat_map(|start| (0..).map(Side).zip(&start.stones));
        let arranged = arranged.filter_map(|(side, points)| Some((side, points.last()?.0)));
        let last = line.iter().rev().filter_map(placed).chain(arranged).find(|it| it.0 != side);
        let barred_replies =
            apart(request.reply_distance).zip(last).map(|((grid, least), (_, last))| {
                board
                    .land
                    .points()
                    .map(|at| grid.distance(Point(last), Point(at)) < least)
                    .collect()
            });
        let lately = Vec::from_iter(line.iter().rev().take(RECENT_EVENTS).filter_map(placed));
        let is_retaken =
            |&at: &At| lately.iter().filter(|&&it| it == (side, at)).count() >= RETAKES;
        Ok(Task {
            retaken: lately.iter().map(|&(_, at)| at).filter(is_retaken).collect(),
            was_disputed: line.iter().any(|event| matches!(event, GameEvent::Resumed { .. })),
            must_place: own_distance.is_some(),
            barred_replies: barred_replies.unwrap_or_default(),
            game: game.clone(),
            request: request.clone(),
            board,
            pieces,
            delegates,
        })
    }

    pub fn side(&self) -> Side {
        Side(self.board.state.turn)
    }

    /// The throws for one purpose. They differ from turn to turn, although the seed may not.
    pub fn dice(&self, purpose: u32) -> Dice {
        Dice::new(self.request.seed, self.game.position().turn_count() << 16 | purpose)
    }

    /// The same for what all the shares of a request have to see alike.
    pub fn common_dice(&self, purpose: u32) -> Dice {
        let is_divided = self.request.share.is_some() && self.request.is_plain();
        if is_divided { Dice::new(0, purpose) } else { self.dice(purpose) }
    }

    pub fn plan(&self, outlook: &Outlook) -> Plan {
        let (board, dice) = (&self.board, &mut self.common_dice(1));
        let (ground, mut priors) = (Ground::new(board, outlook, dice), Priors::default());
        priors.look_at(board);
        let clears_up = self.clears_up(outlook, &ground);
        // Under this scoring the last neutral points are worth nothing, and people leave them.
        let leaves_neutral = board.land.scores_supply() && board.state.passes > 0;
        let mut open_points = 0;
        for &at in &self.pieces {
            let is_needed = clears_up && ground.touches_dead_enemy(board, at);
            let is_quiet = ground.is_quiet[usize::from(at)] && priors.near.to(at) > 2;
            let is_idle = (is_quiet && !is_needed) || board.is_eye(at, 2);
            if (is_idle || self.retaken.contains(&at)) && !self.must_place {
                continue;
            }
            let is_open = ground.is_open(at) && !(leaves_neutral && ground.is_neutral(board, at));
            let is_sound = board.room_after(at) > 1 || board.captures(at);
            open_points += usize::from(is_sound && is_open);
            open_points += (FEW_OPEN_POINTS + 1) * usize::from(is_sound && is_needed);
            let merit = priors.merit(board, &ground, at);
            priors.list.push(Prior { action: Move::Place(at), merit });
        }
        let is_last_piece = board.land.is_limited && board.state.supply[self.side().index()] == 1;
        let passing = match open_points {
            _ if self.must_place => Passing::Barred,
            0 => Passing::Willing,
            1..=FEW_OPEN_POINTS => Passing::Reluctant,
            _ if is_last_piece => Passing::Reluctant,
            _ => Passing::Barred,
        };
        // Few playouts cannot tell a move that ends the game sooner from one that fills territory.
        let is_hasty =
            manner::playouts(self.request.strength).is_some() || ground.is_vast || clears_up;
        if is_hasty && passing != Passing::Willing && !self.must_place {
            priors.list.retain(|prior| {
                prior.action.point().is_some_and(|at| {
                    ground.is_open(at)
                        || (priors.near.to(at) <= 2 && !ground.is_quiet[usize::from(at)])
                        || (clears_up && ground.touches_dead_enemy(board, at))
                        || board.captures(at)
                })
            });
        }
        // A troll that is well ahead has no use for the moves that look best.
        if self.request.style == Style::Troll
            && outlook.leads[self.side().index()] > outlook.spread / 2.0
        {
            priors.list.iter_mut().for_each(|prior| prior.merit = prior.merit.min(0.0));
        }
        manner::colour(&mut priors, board, &self.request, dice);
        let mut moves = priors.list;
        // Equal moves come in an order of chance, so that games differ.
        (1..moves.len()).for_each(|index| moves.swap(index, dice.below(index + 1)));
        moves.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        moves.truncate(if ground.is_vast { VAST_MOVES } else { usize::MAX });
        moves.extend(self.delegate_moves(outlook, dice));
        let mut ranks = 1..;
        moves.retain(|_| ranks.next().is_some_and(|rank| self.request.covers(rank)));
        if passing != Passing::Barred {
            moves.push(Prior { action: Move::Pass, merit: 0.0 });
        }
        let mut goal = Goal::new(board, outlook, &ground, passing != Passing::Barred);
        if self.request.style == Style::Troll {
            goal.troll = board.state.turn;
        }
        Plan { moves, passing, ground, goal }
    }

    /// Whether to capture the dead: after a dispute, unless the pieces for it would cost the game.
    fn clears_up(&self, outlook: &Outlook, ground: &Ground) -> bool {
        let cost = self.pieces.iter().filter(|&&at| ground.touches_dead_enemy(&self.board, at));
        self.was_disputed
            && (!self.board.land.scores_supply()
                || outlook.leads[self.side().index()] > cost.count() as f32)
    }

    /// A delegate is tried where it would save a group, or live in what an enemy would get.
    fn delegate_moves(&self, outlook: &Outlook, dice: &mut Dice) -> Vec<Prior> {
        let (board, side) = (&self.board, self.board.state.turn);
        let hostility = |at: At| {
            let enemies = board.order().skip(1).map(|enemy| outlook.share(at, enemy));
            (enemies.sum::<f32>() - outlook.share(at, side)).max(0.0)
        };
        let stake = |&next: &At| match board.cell(next) {
            cell if cell.is_open() => hostility(next),
            cell if cell.is_piece() && cell.owner() == side => {
                f32::from(board.stones.group(next).size) * (1.0 - outlook.share(next, side))
            }
            _ => 0.0,
        };
        let prior = |&at: &At| {
            let stakes = board.land.around(at).iter().map(stake).sum::<f32>() + hostility(at);
            let merit = stakes + f32::from(saved_by_delegate(board, at, 1));
            Prior {
                action: Move::Delegate(at),
                merit: merit.min(10.0) + dice.below(50) as f32 / 100.0,
            }
        };
        let mut moves =
            Vec::from_iter(self.delegates.iter().map(prior).filter(|it| it.merit >= 2.0));
        moves.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        moves.truncate(DELEGATE_MOVES);
        moves
    }
}
