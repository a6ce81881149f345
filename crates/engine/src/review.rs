//! Judging a whole game from what the engine made of each of its positions.

use serde::{Deserialize, Serialize};
use tengen_rules::Side;
use ts_rs::TS;

use crate::{Candidate, Deed, Score};

/// The share of a win that a turn has to give away to be a blunder, and to be a mistake.
const BLUNDER: f32 = 0.3;
const MISTAKE: f32 = 0.15;
/// A player who keeps these odds has not missed a win, though the next search did not prove one.
const STILL_WINNING: f32 = 0.9;

/// A position between two turns.
#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ReviewReading")]
pub enum Reading {
    Open {
        /// The side to move.
        side: Side,
        best: Candidate,
        /// The turn that led to the next position. Empty for the last.
        played: Vec<Deed>,
    },
    Over {
        winner: Option<Side>,
    },
    /// The engine has not read it, or cannot.
    Unread,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "GameReview")]
pub struct Review {
    /// For each position, the share of a win that Black can expect, where that is known.
    pub chances: Vec<Option<f32>>,
    /// In the order of play.
    pub lapses: Vec<Lapse>,
}

/// A turn that gave much away.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ReviewLapse")]
pub struct Lapse {
    /// The position that it was played in.
    pub position: usize,
    pub side: Side,
    pub kind: LapseKind,
    pub better: Candidate,
    /// The side's odds with the better turn, and with the one played.
    pub before: f32,
    pub after: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LapseKind {
    /// The side had a forced win.
    MissedWin,
    Blunder,
    Mistake,
}

/// Judges the positions of a game of so many `sides`, given in the order of play.
///
/// It goes backwards, since what came of a turn says more than the search before it. So a turn
/// that the engine would have played too is never blamed, and its cost falls on an earlier one.
pub fn review(readings: &[Reading], sides: usize) -> Review {
    let mut review = Review { chances: vec![None; readings.len()], lapses: Vec::new() };
    // By side, its odds in the nearest later position that tells of them.
    let mut later = vec![None; sides];
    for (position, reading) in readings.iter().enumerate().rev() {
        match reading {
            Reading::Unread => later.fill(None),
            Reading::Over { winner } => {
                for (side, odds) in later.iter_mut().enumerate() {
                    let won = |winner: Side| f32::from(winner.index() == side);
                    *odds = Some(winner.map_or(1.0 / sides as f32, won));
                }
            }
            Reading::Open { side, best, played } => {
                let after = later.get(side.index()).copied().flatten();
                let agrees = is_same_turn(played, &best.turn);
                let odds = match (best.score, after) {
                    (Score::Win { .. }, _) => 1.0,
                    (Score::Loss { .. }, _) => 0.0,
                    (_, Some(after)) if agrees => after,
                    (_, after) => best.odds.max(after.unwrap_or(0.0)),
                };
                if let Some(after) = after.filter(|_| !agrees)
                    && let Some(kind) = lapse_kind(best.score, odds, after)
                {
                    let (side, better) = (*side, best.clone());
                    review.lapses.push(Lapse { position, side, kind, better, before: odds, after });
                }
                for (other, known) in later.iter_mut().enumerate() {
                    if other == side.index() {
                        *known = Some(odds);
                    } else if sides == 2 {
                        *known = Some(1.0 - odds);
                    }
                }
            }
        }
        review.chances[position] = later.first().copied().flatten();
    }
    review.lapses.reverse();
    review
}

fn lapse_kind(best: Score, before: f32, after: f32) -> Option<LapseKind> {
    let cost = before - after;
    match best {
        Score::Win { .. } => (after < STILL_WINNING).then_some(LapseKind::MissedWin),
        _ if cost >= BLUNDER || (cost >= MISTAKE && after == 0.0) => Some(LapseKind::Blunder),
        _ => (cost >= MISTAKE).then_some(LapseKind::Mistake),
    }
}

/// A record has no Done, and it is all one in which order pairs go.
fn is_same_turn(one: &[Deed], other: &[Deed]) -> bool {
    let holds = |turn: &[Deed], deed: &Deed| match *deed {
        Deed::Done => true,
        Deed::Remove { pair: [a, b] } => {
            turn.contains(deed) || turn.contains(&Deed::Remove { pair: [b, a] })
        }
        _ => turn.contains(deed),
    };
    one.iter().all(|deed| holds(other, deed)) && other.iter().all(|deed| holds(one, deed))
}

#[cfg(test)]
mod tests {
    use tengen_rules::Point;

    use super::LapseKind::{Blunder, MissedWin, Mistake};
    use super::*;

    const BEST: Deed = Deed::Place { at: Point(1) };
    const OTHER: Deed = Deed::Place { at: Point(2) };

    /// Positions with the sides in turn. Each is its mover's odds in percent, `W` or `L` for a
    /// proof, and `!` if the best turn was played. `?` is unread, and `=0` a win for side 0.
    fn judged(game: &str, sides: usize) -> Review {
        let reading = |(index, word): (usize, &str)| {
            let (score, odds) = match word.trim_end_matches('!') {
                "?" => return Reading::Unread,
                "W" => (Score::Win { moves: 3 }, 1.0),
                "L" => (Score::Loss { moves: 3 }, 0.0),
                over if over.starts_with('=') => {
                    return Reading::Over { winner: over[1..].parse().ok().map(Side) };
                }
                odds => (Score::Estimate { value: 0.0 }, odds.parse::<f32>().unwrap() / 100.0),
            };
            let best =
                Candidate { turn: vec![BEST, Deed::Done], score, odds, depth: 4, line: vec![] };
            let played = vec![if word.ends_with('!') { BEST } else { OTHER }];
            Reading::Open { side: Side((index % sides) as u8), best, played }
        };
        review(&Vec::from_iter(game.split(' ').enumerate().map(reading)), sides)
    }

    fn lapses(game: &str, sides: usize) -> Vec<(usize, LapseKind)> {
        judged(game, sides).lapses.iter().map(|lapse| (lapse.position, lapse.kind)).collect()
    }

    fn chances(game: &str, sides: usize) -> Vec<Option<u8>> {
        let percent = |odds: f32| (odds * 100.0).round() as u8;
        judged(game, sides).chances.into_iter().map(|odds| odds.map(percent)).collect()
    }

    #[test]
    fn a_turn_is_judged_by_the_odds_that_it_gives_away() {
        assert_eq!(lapses("50 60", 2), []);
        assert_eq!(lapses("50 70", 2), [(0, Mistake)]);
        assert_eq!(lapses("50 50 85", 2), [(1, Blunder)]);
        assert_eq!(lapses("50 85 90", 2), [(0, Blunder), (1, Blunder)]);
    }

    #[test]
    fn allowing_a_forced_win_is_a_blunder_unless_all_was_lost() {
        assert_eq!(lapses("20 W! L W! =1", 2), [(0, Blunder)]);
        assert_eq!(lapses("5 W! L W! =1", 2), []);
    }

    #[test]
    fn a_win_is_missed_only_if_it_is_gone() {
        assert_eq!(lapses("W 50", 2), [(0, MissedWin)]);
        assert_eq!(lapses("W W! =1", 2), [(0, MissedWin)]);
        assert_eq!(lapses("W =tie", 2), [(0, MissedWin)]);
        for kept in ["W L", "W 5", "W =0", "W! 50"] {
            assert_eq!(lapses(kept, 2), [], "{kept}");
        }
    }

    #[test]
    fn the_engines_own_turn_passes_its_cost_back() {
        let game = "60 40! 55! W! =1";
        assert_eq!(lapses(game, 2), [(0, Blunder)]);
        assert_eq!(chances(game, 2), [60, 0, 0, 0, 0].map(Some));
    }

    #[test]
    fn a_turn_better_than_the_engines_raises_the_position_before_it() {
        assert_eq!(chances("50 20", 2), [Some(80), Some(80)]);
    }

    #[test]
    fn nothing_is_judged_across_an_unread_position() {
        assert_eq!(lapses("90 ? 10 90", 2), []);
        assert_eq!(chances("90 ? 10", 2), [Some(90), None, Some(10)]);
    }

    #[test]
    fn among_three_a_side_is_held_to_its_own_next_turn() {
        assert_eq!(lapses("60 30 10 20 30 50", 3), [(0, Blunder)]);
        assert_eq!(chances("60 30 10 20 30", 3), [Some(60), Some(20), Some(20), Some(20), None]);
    }

    #[test]
    fn removals_may_come_in_any_order() {
        let remove = |a, b| Deed::Remove { pair: [Point(a), Point(b)] };
        assert!(is_same_turn(&[BEST, remove(4, 5)], &[remove(5, 4), BEST, Deed::Done]));
        assert!(!is_same_turn(&[BEST], &[BEST, remove(4, 5), Deed::Done]));
    }
}
