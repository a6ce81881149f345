//! The moves that a search begins with. There is always one.

use tengen_rules::{Action, Game, GameEvent};

use super::node::MOST_FOURS;
use super::root::First;
use super::searcher::Searcher;
use crate::five::board::Board;
use crate::five::cells::Cells;
use crate::five::choices::{Choice, likeliest_first};
use crate::five::moves::Move;
use crate::five::net::LOGIT_UNIT;
use crate::five::shapes::flag;
use crate::five::threats::Status;
use crate::{Request, Style, Unable};

const FOURS_AT_THE_ROOT: u32 = 200;

/// Likeliest first.
pub fn list(searcher: &mut Searcher, game: &Game, request: &Request) -> Result<Vec<First>, Unable> {
    let board = &mut searcher.board;
    if board.has_placed() {
        return Ok(board.endings().into_iter().map(|played| first(played, 0.0, 0)).collect());
    }
    let (side, status) = (board.turn(), board.status());
    let empty = Cells::from_iter(board.empty_cells());
    if let Some(least) = request.own_distance.filter(|&least| least > 1) {
        let own = &board.stones()[side];
        let is_far =
            |&cell: &_| own.iter().all(|it| board.terrain.distance(cell, it) >= least.into());
        let far = Cells::from_iter(empty.iter().filter(is_far));
        let mut moves = among(searcher, &far);
        moves.retain(|first| first.played.cell().is_some());
        return if moves.is_empty() { Err(Unable::NoPointSoFar) } else { Ok(moves) };
    }
    searcher.net.evaluate(board);
    let (active, fives) = (searcher.net.active(), board.cells_with(side, flag::FIVE));
    let cells = match status {
        Status::Five(_) if request.style != Style::Troll => fives,
        // The troll answers threats as if it had none of its own.
        Status::Five(_) | Status::WinningFour(_) if request.style == Style::Troll => {
            let threat =
                if board.has(side ^ 1, flag::FIVE) { Status::Checked } else { Status::Threatened };
            let answers = board
                .answers(threat)
                .filter(|_| board.has(side ^ 1, flag::FIVE | flag::WINNING_FOUR));
            answers.unwrap_or(active).join(&fives, |a, b| a | b)
        }
        _ if board.stones() == &[Cells::default(); 2] => nearest_the_centre(board),
        _ if request.reply_distance.is_some_and(|least| least > 1) => active,
        Status::Threatened if board.has_captures() => active,
        _ => board.answers(status).unwrap_or(active),
    };
    let mut moves = among(searcher, &cells);
    if !moves.iter().any(|first| first.played.cell().is_some()) {
        moves = among(searcher, &empty);
    }
    let actor = game.position().turn().ok_or(Unable::NobodyToMove)?;
    let passing = game.decide(actor, Action::Pass).unwrap_or_default();
    let only_fives = request.style == Style::Troll && moves.iter().all(|first| first.is_final);
    if matches!(passing.last(), Some(GameEvent::Ended { .. })) {
        let tie = First { is_final: true, ..first(Move::Pass, 0.0, 0) };
        moves.insert(if request.style == Style::Troll { 0 } else { moves.len() }, tie);
    } else if moves.is_empty() || only_fives {
        moves.push(first(Move::Pass, 0.0, 0));
    }
    Ok(moves)
}

/// The removals, and the legal stones on some points.
pub fn among(searcher: &mut Searcher, cells: &Cells) -> Vec<First> {
    let (eval, mut choices) = (searcher.net.evaluate(&searcher.board), Vec::new());
    searcher.chooser.list_of(&mut searcher.board, &searcher.net, cells, &mut choices);
    // However unlikely it looks, a win by fours is tried at once.
    let wins = searcher.fours.find(&mut searcher.board, MOST_FOURS, FOURS_AT_THE_ROOT).is_some();
    let winner = searcher.fours.line.last().filter(|_| wins).map(|&cell| Move::Place(cell));
    let top = choices.iter().max().map_or(0, |best| best.logit());
    let board = &searcher.board;
    let is_double = |cell| board.is(cell, board.turn(), flag::WINNING_FOUR);
    for choice in &mut choices {
        let played = choice.played();
        if Some(played) == winner || played.cell().is_some_and(is_double) {
            *choice = Choice::new(played, top + 1);
        }
    }
    let is_five = |choice: &Choice| {
        choice.played().cell().is_some_and(|cell| board.is(cell, board.turn(), flag::FIVE))
    };
    likeliest_first(&mut choices);
    let likeliest = choices.iter().map(|choice| choice.logit()).max().unwrap_or(0);
    let firsts = choices.iter().map(|choice| match is_five(choice) {
        true => First { is_final: true, ..first(choice.played(), 0.0, searcher.win_in(1)) },
        false => {
            first(choice.played(), (likeliest - choice.logit()) as f32 / LOGIT_UNIT as f32, eval)
        }
    });
    firsts.collect()
}

/// The points that the reply may take, if it is asked to keep away from its side's last stone.
pub fn distant_replies(board: &Board, game: &Game, request: &Request) -> Option<Cells> {
    let least = request.reply_distance.filter(|&least| least > 1 && !board.has_placed())?;
    let enemy = board.turn() ^ 1;
    let stones = game.events().filter_map(|event| match event {
        GameEvent::Placed { side, at } if side.index() == enemy => Some(vec![at]),
        GameEvent::Arranged { mut stones } => Some(stones.swap_remove(enemy)),
        _ => None,
    });
    let last = stones.flatten().filter(|at| board.stones()[enemy].contains(at.0)).last()?;
    Some(
        board
            .empty_cells()
            .filter(|&cell| board.terrain.distance(cell, last.0) >= least.into())
            .collect(),
    )
}

fn nearest_the_centre(board: &Board) -> Cells {
    let centre = board.terrain.grid.centre().0;
    board
        .empty_cells()
        .min_by_key(|&cell| board.terrain.distance(cell, centre))
        .into_iter()
        .collect()
}

fn first(played: Move, gap: f32, score: i32) -> First {
    First { played, gap, score, depth: 0, line: vec![played], is_final: false }
}
