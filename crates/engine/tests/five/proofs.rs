//! The solver never claims a win that is not one.

use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::{Value, json};
use tengen_engine::{Deed, ForcedWin, Progress, Proof, Solver, Verdict, WinMove};
use tengen_rules::{Action, Point};

use crate::table::{RULES, Table};
use crate::verifier::Verifier;

fn solver(table: &Table, steps: u32) -> Solver {
    let (mut solver, taken) = (Solver::new(&table.setup, &table.game).unwrap(), AtomicU32::new(0));
    solver.work(&|| taken.fetch_add(1, Ordering::Relaxed) >= steps);
    solver
}

/// The win, once its proof is checked and its story is played to the five.
fn checked_win(table: &Table, solver: &Solver) -> Option<ForcedWin> {
    let Verdict::Win(win) = solver.verdict() else { return None };
    let checked = Verifier::check(&table.setup, &table.game, &solver.proof().unwrap());
    checked.unwrap_or_else(|why| {
        panic!("{why}\n{:?}\n{:?}\n{win:?}", table.setup, table.game.position())
    });
    let mut table = table.clone();
    for step in &win.steps {
        if table.game.position().turn() != Some(step.play.side) {
            table.play(&[Deed::Done]);
        }
        table.play(&[step.play.deed]);
    }
    assert_eq!((table.winner(), win.steps.last().unwrap().does), (Some(win.side), WinMove::Five));
    Some(win)
}

fn parts(table: &Table) -> Option<Vec<WinMove>> {
    checked_win(table, &solver(table, 3000))
        .map(|win| win.steps.iter().map(|step| step.does).collect())
}

fn size(proof: &Proof) -> usize {
    match proof {
        Proof::Fours(_) => 1,
        Proof::Attack(_, rest) => size(rest),
        Proof::Defence { replies, otherwise } => {
            size(otherwise) + replies.iter().map(|it| size(&it.1)).sum::<usize>()
        }
    }
}

fn has_quiet_move(proof: &Proof) -> bool {
    match proof {
        Proof::Fours(_) => false,
        Proof::Attack(_, rest) => has_quiet_move(rest),
        Proof::Defence { replies, otherwise } => {
            !matches!(**otherwise, Proof::Fours(_))
                || replies.iter().any(|it| has_quiet_move(&it.1))
        }
    }
}

/// `GAMES` sets how many, for a longer run.
fn check_careless_games(rules: &str) {
    let games = std::env::var("GAMES").map_or(24, |games| games.parse().unwrap());
    let (mut by_fours, mut by_threes) = (0, 0);
    for seed in 0..games {
        let mut slow_ones = 0;
        Table::careless_game(rules, seed, |table| {
            let solver = solver(table, 200);
            let is_small =
                solver.proof().is_some_and(|proof| size(&proof) < 150 && !has_quiet_move(&proof));
            if is_small
                && slow_ones < 3
                && let Some(win) = checked_win(table, &solver)
            {
                by_fours += u32::from(win.by_fours);
                slow_ones += u32::from(!win.by_fours);
            }
        });
        by_threes += slow_ones;
    }
    assert!(by_fours >= 20 && by_threes >= 5, "only {by_fours} and {by_threes} were checked");
}

#[test]
fn proofs_hold_in_freestyle() {
    check_careless_games("freestyle");
}

#[test]
fn proofs_hold_in_standard() {
    check_careless_games("standard");
}

#[test]
fn proofs_hold_in_renju() {
    check_careless_games("renju");
}

#[test]
fn proofs_hold_in_omok() {
    check_careless_games("omok");
}

#[test]
fn proofs_with_a_quiet_move_hold() {
    let wanted = std::env::var("GAMES").map_or(1, |games| games.parse::<usize>().unwrap() / 24);
    for rules in &RULES[..3] {
        let solved = (0..3000 * wanted as u64)
            .map(|seed| Table::strewn(rules, seed))
            .map(|it| (solver(&it, 2000), it));
        let is_quiet = |proof: Proof| has_quiet_move(&proof) && size(&proof) < 1500;
        let quiet = solved.filter(|(solver, _)| solver.proof().is_some_and(is_quiet)).take(wanted);
        assert_eq!(
            quiet.filter_map(|(solver, table)| checked_win(&table, &solver)).count(),
            wanted,
            "{rules}"
        );
    }
}

#[test]
fn the_verifier_refuses_a_proof_that_overlooks_a_counter_four() {
    let diagram = "
        . . . . . . . .
        O X X X a b . .
        . . . . X O . .
        . . . . X O . .
        . . . . c O . .
        . . . . . . . .
        . . . . . X . .";
    let table = Table::drawn(json!({ "rules": "freestyle" }), diagram);
    let hasty = Proof::Fours(vec![table.at('a'), table.at('c')]);
    let refusal = Verifier::check(&table.setup, &table.game, &hasty).unwrap_err();
    assert!(refusal.contains("the defender makes five"), "{refusal}");
    assert_ne!(solver(&table, 500).proof(), Some(hasty.clone()));

    let table = Table::drawn(json!({ "rules": "freestyle" }), &diagram.replace("c O", "c ."));
    assert_eq!(Verifier::check(&table.setup, &table.game, &hasty), Ok(()));
    use WinMove::{BlocksFour, Five, FourThree, OpenFour};
    assert_eq!(parts(&table).unwrap(), [FourThree, BlocksFour, OpenFour, BlocksFour, Five]);
}

#[test]
fn black_may_not_win_renju_by_two_fours_and_white_wins_by_them() {
    let diagram = "
        O X X X a . #
        . . # . X # .
        . # . . X . .
        . . . . X . .
        . . . . O . .";
    let wall_in = |rules| json!({ "rules": rules, "board": { "size": 7 } });
    let diagram = format!(". . . . . . .\n{}", diagram.trim());
    assert_eq!(parts(&Table::drawn(wall_in("standard"), &diagram)).unwrap()[0], WinMove::FourFour);
    let table = Table::drawn(wall_in("renju"), &diagram);
    assert!(table.game.decide(tengen_rules::Side::BLACK, Action::Place(table.at('a'))).is_err());
    assert!(parts(&table).is_none_or(|parts| parts[0] != WinMove::FourFour));

    let mut table = Table::drawn(
        json!({ "rules": "renju" }),
        "
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . X . . . .
        . . . . . X . . . .
        . . . X X b . . . .
        . . . . . . a . . .
        . . . . . . . O . .
        . . . . . . . . O .
        . . . . . . . . . O
        . . . . . . . . . . X",
    );
    table.play(&[Deed::Pass]);
    assert_eq!(parts(&table).unwrap(), [WinMove::ForbiddenBlock, WinMove::Helpless, WinMove::Five]);
}

#[test]
fn a_ring_of_five_has_no_open_four() {
    let ring = json!({ "rules": "standard", "board": { "size": 5, "torus": true } });
    assert_eq!(parts(&Table::drawn(ring.clone(), "X X X X .")).unwrap(), [WinMove::Five]);
    let three = Table::drawn(ring, "X X X . .\n# # # # #");
    assert_eq!(solver(&three, 3000).verdict(), Verdict::NoWin);
}

#[test]
fn an_open_four_that_a_capture_breaks_is_no_win() {
    let diagram = "
        . . O . . . .
        . . X . . . .
        . . X X X . .
        . . . . . . .";
    let short = |rules| {
        parts(&Table::drawn(json!({ "rules": rules }), diagram))
            .is_some_and(|parts| parts.len() == 3)
    };
    assert!(short("freestyle") && !short("omok"));
}

#[test]
fn the_solver_goes_on_where_it_paused() {
    let mut table = Table::of(json!({ "rules": "freestyle" }));
    for at in [112, 0, 113, 14, 97, 210] {
        table.play(&[Deed::Place { at: Point(at) }]);
    }
    let (mut solver, mut stretches) = (Solver::new(&table.setup, &table.game).unwrap(), 0);
    while solver.work(&|| true) == Progress::Paused {
        stretches += 1;
    }
    assert!(stretches > 1 && !checked_win(&table, &solver).unwrap().by_fours);
}

/// Each line of the file at `TACTICS` is like `{"rule":"renju","moves":[[7,7],…]}`. A proof whose
/// size is over `LARGEST` is only counted.
#[test]
#[ignore = "needs a file of positions"]
fn proofs_of_a_file_of_tactics_hold() {
    let text = std::fs::read_to_string(std::env::var("TACTICS").unwrap()).unwrap();
    let largest = std::env::var("LARGEST").map_or(usize::MAX, |it| it.parse().unwrap());
    let (mut checked, mut left) = (0, 0);
    for line in text.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let mut table = Table::of(json!({ "rules": row["rule"] }));
        for [x, y] in serde_json::from_value::<Vec<[u16; 2]>>(row["moves"].clone()).unwrap() {
            table.play(&[Deed::Place { at: Point(15 * y + x) }]);
        }
        let solver = solver(&table, 100_000);
        match solver.proof() {
            Some(proof) if size(&proof) > largest => left += 1,
            _ => checked += u32::from(checked_win(&table, &solver).is_some()),
        }
    }
    println!("{checked} proofs hold, and {left} were too large to check");
    assert!(checked > 0);
}
