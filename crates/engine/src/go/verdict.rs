//! From the trees' sums to the candidates, and the move to play.

use tengen_rules::Game;

use super::board::Move;
use super::land::NOBODY;
use super::manner;
use super::plan::{Passing, Plan, Task};
use super::tree::{Tally, Tree};
use crate::{Candidate, MAX_CANDIDATES, Play, Report, Score, Style};

/// A difference is clear if it is this much, and this many standard errors more.
const CLEAR_POINTS: f32 = 0.75;
const CLEAR_ODDS: f32 = 0.08;
const CLEAR_ERRORS: f32 = 2.0;
/// A style may choose a move with this part of the best one's playouts, and this much less worth.
const STYLE_PLAYOUTS: f32 = 0.15;
const STYLE_WORTH: f32 = 0.04;

/// One of the plan's moves, with its means over all the trees.
#[derive(Clone, Copy)]
struct Standing {
    index: usize,
    action: Move,
    playouts: f32,
    worth: f32,
    odds: f32,
    lead: f32,
}

pub fn report(task: &Task, plan: &Plan, trees: &[Tree], nodes: u64) -> Report {
    let ranked = ranked(task, plan, trees);
    let wanted = usize::from(task.request.candidates.clamp(1, MAX_CANDIDATES));
    let candidates = Vec::from_iter(ranked.iter().take(wanted).map(|standing| {
        let tree = trees.iter().max_by_key(|tree| tree.tallies[standing.index].playouts);
        let mut moves = tree.map_or(vec![standing.action], |tree| tree.line(standing.index));
        moves.truncate(task.request.max_depth.unwrap_or(u8::MAX).max(1).into());
        let line = legal_part(task.game.clone(), &moves);
        Candidate {
            turn: vec![standing.action.deed()],
            score: Score::Estimate { value: standing.lead },
            odds: standing.odds,
            depth: line.len() as u8,
            line,
        }
    }));
    Report {
        side: task.side(),
        choice: Vec::from_iter(choice(task, &ranked).map(Move::deed)),
        depth: candidates.first().map_or(0, |best| best.depth),
        candidates,
        nodes,
    }
}

/// Best first. That is the most tried, and the others go by the worth that they surely have.
fn ranked(task: &Task, plan: &Plan, trees: &[Tree]) -> Vec<Standing> {
    let mut ranked =
        Vec::from_iter((0..plan.moves.len()).map(|it| standing(task, plan, trees, it)));
    let pass = ranked.pop_if(|last| last.action == Move::Pass);
    ranked.sort_by(|a, b| b.playouts.total_cmp(&a.playouts));
    let floor = |it: &Standing| {
        if it.playouts == 0.0 { f32::MIN } else { it.worth - it.playouts.sqrt().recip() }
    };
    if let Some(others) = ranked.get_mut(1..) {
        others.sort_by(|a, b| floor(b).total_cmp(&floor(a)));
    }
    let Some(pass) = pass else { return ranked };
    let passes = ranked.first().is_none_or(|best| match plan.passing {
        Passing::Willing => !is_clearly_better(plan, best, &pass),
        _ => is_clearly_better(plan, &pass, best),
    });
    // Every share weighs its moves against a pass, and the first one speaks for it.
    match (passes, task.request.covers(0)) {
        (true, true) => ranked.insert(0, pass),
        (true, false) => ranked.clear(),
        (false, true) => {
            let place = 1 + ranked[1..].partition_point(|other| floor(other) >= floor(&pass));
            ranked.insert(place, pass);
        }
        (false, false) => {}
    }
    ranked
}

fn standing(task: &Task, plan: &Plan, trees: &[Tree], index: usize) -> Standing {
    let sum =
        |part: fn(&Tally) -> f64| trees.iter().map(|it| part(&it.tallies[index])).sum::<f64>();
    let (action, playouts) = (plan.moves[index].action, sum(|it| it.playouts.into()));
    let mean = |part, or: f32| if playouts == 0.0 { or } else { (sum(part) / playouts) as f32 };
    let expected = plan.goal.centres[task.side().index()];
    Standing {
        index,
        action,
        playouts: playouts as f32,
        worth: mean(|it| it.worth, 0.5),
        odds: mean(|it| it.odds, plan.goal.odds_of_estimate(expected)),
        lead: mean(|it| it.lead, expected),
    }
}

fn is_clearly_better(plan: &Plan, a: &Standing, b: &Standing) -> bool {
    let error = CLEAR_ERRORS * (a.playouts.recip() + b.playouts.recip()).sqrt();
    if plan.goal.troll != NOBODY {
        return a.worth - b.worth > CLEAR_ODDS / 4.0 + error / 4.0;
    }
    let gains_points = a.lead - b.lead > CLEAR_POINTS + error * plan.goal.scale;
    (gains_points && a.worth > b.worth) || a.odds - b.odds > CLEAR_ODDS + error / 2.0
}

fn choice(task: &Task, ranked: &[Standing]) -> Option<Move> {
    let (best, style) = (ranked.first()?, task.request.style);
    if best.action == Move::Pass || !matches!(style, Style::Aggressive | Style::Defensive) {
        return Some(best.action);
    }
    let is_as_good = |it: &&Standing| {
        it.playouts > STYLE_PLAYOUTS * best.playouts && it.worth >= best.worth - STYLE_WORTH
    };
    let taste =
        |it: &Standing| it.action.point().map_or(-1.0, |at| manner::taste(&task.board, style, at));
    let liked = ranked.iter().rev().filter(is_as_good).max_by(|a, b| taste(a).total_cmp(&taste(b)));
    Some(liked.unwrap_or(best).action)
}

/// As much of a line as the real rules allow, if chance brings no treason.
fn legal_part(mut game: Game, moves: &[Move]) -> Vec<Play> {
    let play = |action: &Move| {
        let (side, deed) = (game.position().turn()?, action.deed());
        game.play(side, deed.into()).ok()?;
        game.apply_all(&game.draw_known(&[]).unwrap_or_default());
        Some(Play { side, deed })
    };
    moves.iter().map_while(play).collect()
}
