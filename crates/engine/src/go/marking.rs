//! Which groups are dead, and a computer's part in agreeing on that.

use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};

use super::board::{Board, line};
use super::dice::Dice;
use super::land::{At, NOBODY};
use super::survey::{Outlook, Survey};

/// The points of a board, times the playouts that judge its groups.
const WORK: usize = 120_000;
const PLAYOUTS: std::ops::RangeInclusive<usize> = 48..=600;
/// Another player's word on a group is taken if it lasts through a share of playouts between these.
const SURELY_DEAD: f32 = 0.25;
const SURELY_ALIVE: f32 = 0.45;
/// How often it marks one group in one count. The second time allows for a slip of the hand.
const MARKS_A_GROUP: u8 = 2;

/// Every piece that the engine takes for dead, in rising order. None if the game is not Go.
pub fn dead_groups(setup: &Setup, game: &Game, seed: u32) -> Vec<Point> {
    let Some(board) = Board::of(setup, game) else { return Vec::new() };
    let fates = outlook(&board, seed).fates(&board);
    let is_dead = |&at: &At| fates[usize::from(at)] != board.cell(at).owner();
    board.land.points().filter(is_dead).map(Point).collect()
}

/// What a computer does next while dead groups are marked: all the marks that it wants made, or
/// with none left its agreement or refusal. Nothing if it has only to wait.
///
/// It refuses only over a group on which it has been overruled twice, and only if the result hangs
/// on that and a refusal can help.
pub fn count_actions(setup: &Setup, game: &Game, side: Side, seed: u32) -> Vec<Action> {
    let may = |action: &Action| game.decide(side, *action).is_ok();
    let (Some(go), true) = (game.go(), may(&Action::Agree)) else { return Vec::new() };
    let Some(board) = Board::of(setup, game) else { return Vec::new() };
    let outlook = outlook(&board, seed);
    let standing = Vec::from_iter(board.land.points().map(|at| board.cell(at).owner()));
    let (believed, mut marked) = (outlook.fates(&board), standing.clone());
    for at in go.landmarks().dead.into_iter().map(Point::index) {
        marked[at] = if believed[at] == standing[at] { NOBODY } else { believed[at] };
    }
    let (own_marks, was_marked) = marks_so_far(&board, game, side);
    let (mut wanted, mut marks) = (marked.clone(), Vec::new());
    for head in board.land.points().filter(|&at| board.stones.head(at) == at) {
        let index = usize::from(head);
        let dead = believed[index] != standing[index];
        let lasts = outlook.group_shares(&board, head)[usize::from(standing[index])];
        let is_sure = if dead { lasts <= SURELY_DEAD } else { lasts >= SURELY_ALIVE };
        if believed[index] != marked[index] && (is_sure || !was_marked[index]) {
            board.stones.members(head).for_each(|at| wanted[usize::from(at)] = believed[index]);
            let mark = Action::Mark { at: Point(head), dead };
            marks.extend((own_marks[index] < MARKS_A_GROUP).then_some(mark).filter(may));
        }
    }
    if !marks.is_empty() {
        return marks;
    }
    let result = |fates: &[u8]| board.leads(board.count(fates))[side.index()].total_cmp(&0.0);
    let may_resume = go.hints().sides[side.index()].may_resume;
    let refuses =
        result(&wanted) > result(&marked) && (may_resume || result(&standing) > result(&marked));
    vec![if refuses { Action::Refuse } else { Action::Agree }]
}

fn outlook(board: &Board, seed: u32) -> Outlook {
    let playouts = (WORK / board.land.size()).clamp(*PLAYOUTS.start(), *PLAYOUTS.end());
    let mut survey = Survey::new(board, Dice::new(seed, 0));
    while (survey.playouts as usize) < playouts {
        survey.step(board);
    }
    survey.outlook(board)
}

/// By point, since play stopped: how often `side` has marked it, and whether anyone has.
fn marks_so_far(board: &Board, game: &Game, side: Side) -> (Vec<u8>, Vec<bool>) {
    let (mut own, mut any) = (vec![0u8; board.land.size()], vec![false; board.land.size()]);
    for event in line(game).iter().rev().take_while(|it| !matches!(it, GameEvent::Halted { .. })) {
        if let GameEvent::Marked { side: marker, points, .. } = event {
            for at in points {
                own[at.index()] = own[at.index()].saturating_add(u8::from(*marker == side));
                any[at.index()] = true;
            }
        }
    }
    (own, any)
}
