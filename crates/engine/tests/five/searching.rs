use std::sync::atomic::{AtomicU32, Ordering};

use serde_json::json;
use tengen_engine::{
    Deed, Engine, Progress, Report, Request, Resources, Score, Share, Solver, Style, Unable,
    Verdict,
};
use tengen_rules::{Grid, Point, Side};

use crate::table::{RULES, Table, engine, nodes};

const MIDDLE_GAME: &str = "
    . . . . . . . .
    . . . . . . . .
    . . . . . . . .
    . . . . O . . .
    . . . . X X . .
    . . . O . . . .";

fn freestyle(diagram: &str) -> Table {
    Table::drawn(json!({ "rules": "freestyle" }), diagram)
}

#[test]
fn every_turn_is_legal_on_any_board_in_any_manner() {
    let styles = [Style::Normal, Style::Aggressive, Style::Defensive, Style::Troll];
    for (seed, rules) in (0..48).zip(RULES.iter().cycle()) {
        let request = |shift: u32| Request {
            strength: [0, 30, 70, 100][((seed / 4 + shift) % 4) as usize],
            style: styles[((seed / 12 + shift) % 4) as usize],
            candidates: 3,
            seed,
            ..nodes(300)
        };
        let mut table = Table::random(rules, seed.into());
        table.play_out([request(0), request(1)], |table| {
            let mut engine = engine();
            engine.begin(&table.setup, &table.game, &request(2)).unwrap();
            let report = engine.report().unwrap();
            for turn in report.candidates.iter().map(|it| &it.turn).chain([&report.choice]) {
                let mut after = table.clone();
                after.play(turn);
                assert_ne!(
                    after.game.position().turn(),
                    Some(report.side),
                    "{turn:?} ends no turn"
                );
            }
        });
        assert!(table.is_over() || *rules == "omok", "{seed}");
    }
}

#[test]
fn it_plays_every_window_and_the_largest_and_smallest_boards() {
    for (window, size) in [("done", 26), ("timed", 5), ("open", 9), ("immediate", 19)] {
        let mut table = Table::of(
            json!({ "rules": "omok", "window": window, "board": { "kind": "grid", "size": size } }),
        );
        table.play_out([nodes(2000), Request { strength: 0, ..nodes(100) }], |_| {});
        assert!(table.winner() == Some(Side::BLACK) || size == 5 && table.is_over(), "{window}");
    }
}

#[test]
fn it_makes_five_blocks_four_and_counts_the_moves() {
    let table = freestyle("O X X X X a\n.\n.\nX O O O O b");
    let best = &table.think(&nodes(500)).candidates[0];
    assert_eq!((&best.turn[..], best.score), (&[table.place('a')][..], Score::Win { moves: 1 }));
    let table = freestyle("X O O O O b");
    assert_eq!(table.think(&nodes(500)).choice, [table.place('b')]);
    assert_eq!(
        freestyle(". O O O O .").think(&nodes(500)).candidates[0].score,
        Score::Loss { moves: 1 }
    );
    let best = &freestyle(". . X X X . .").think(&nodes(5000)).candidates[0];
    assert_eq!((best.score, best.line.len()), (Score::Win { moves: 2 }, 3));
}

#[test]
fn a_win_by_fours_is_found_at_the_least_depth() {
    let mut found = 0;
    for (seed, rules) in (0..30).zip(RULES[..3].iter().cycle()) {
        Table::careless_game(rules, seed, |table| {
            let solver = Solver::new(&table.setup, &table.game).unwrap();
            if matches!(solver.verdict(), Verdict::Win(win) if win.steps.len() <= 7) {
                let report = table.think(&Request { max_depth: Some(1), ..Request::default() });
                assert!(matches!(report.candidates[0].score, Score::Win { .. }), "{report:?}");
                found += 1;
            }
        });
    }
    assert!(found > 30);
}

#[test]
fn both_ends_of_an_open_three_are_candidates_at_the_least_depth() {
    let table = freestyle(".\n.\n.\n.\n. . . a X X X a");
    let report = table.think(&Request { candidates: 2, max_depth: Some(1), ..Request::default() });
    assert!(report.candidates.iter().all(|it| it.score == Score::Win { moves: 2 }), "{report:?}");
}

#[test]
fn a_line_goes_through_a_portal() {
    let setup = json!({ "rules": "standard", "board": { "portals": [[3, 49]] } });
    let table = Table::drawn(setup, "X X X . . .\n.\n.\n.\n. . . . . . X a");
    assert_eq!(table.think(&nodes(500)).choice, [table.place('a')]);
}

#[test]
fn black_moves_on_when_the_only_block_is_forbidden() {
    let mut table = Table::drawn(
        json!({ "rules": "renju" }),
        "
        . . . . . . . . . .
        . . . . . . . . . .
        . . . . . X . . . .
        . . . . . X . . . .
        . . . X X a . . . .
        . . . . . . O . . .
        . . . . . . . O . .
        . . . . . . . . O .
        . . . . . . . . . O
        . . . . . . . . . . X",
    );
    let report = table.think(&nodes(2000));
    assert_eq!(report.candidates[0].score, Score::Loss { moves: 1 });
    table.play(&report.choice);
}

#[test]
fn in_omok_it_breaks_an_open_four_by_a_capture() {
    let table =
        Table::drawn(json!({ "rules": "omok" }), ".\n. . . X\n. . . O\n. . O O O O .\n. . . a");
    let removal = Deed::Remove { pair: [Point(25), Point(36)] };
    assert_eq!(table.think(&nodes(3000)).choice, [table.place('a'), removal, Deed::Done]);
}

#[test]
fn in_omok_it_leaves_a_pair_that_hides_its_five() {
    let mut table = Table::drawn(
        json!({ "rules": "omok" }),
        "
        . . . . . . . .
        . . . a . . . .
        # X X O X X # .
        . . . O . . . .
        . . . X . . . .",
    );
    let report = table.think(&nodes(5000));
    assert_eq!(report.choice, [table.place('a'), Deed::Done]);
    table.play(&report.choice);
    table.play(&table.think(&nodes(500)).choice);
    let last = table.think(&nodes(500)).choice;
    assert!(matches!(last[..], [Deed::Remove { .. }, Deed::Place { .. }]), "{last:?}");
    table.play(&last);
    assert_eq!(table.winner(), Some(Side::BLACK));
}

#[test]
fn after_its_stone_it_finishes_the_turn() {
    let mut table =
        Table::drawn(json!({ "rules": "omok" }), ".\n. . . X\n. . . O\n. . O O O O .\n. . . a");
    table.play(&[table.place('a')]);
    assert!(matches!(table.think(&nodes(500)).choice[..], [Deed::Remove { .. }, Deed::Done]));
}

#[test]
fn it_answers_a_pass_with_a_pass_only_when_it_is_losing() {
    let mut table = freestyle(".\n. . X X X . .");
    table.play(&[Deed::Place { at: Point(16) }]);
    table.play(&[Deed::Pass]);
    assert!(table.think(&nodes(500)).choice[0].point().is_some());
    let mut table = freestyle(". O O O O .");
    table.play(&[Deed::Place { at: Point(60) }]);
    table.play(&[Deed::Pass]);
    assert_eq!(table.think(&nodes(500)).choice, [Deed::Pass]);
}

#[test]
fn swap2_is_played_from_either_seat_and_the_better_colour_taken() {
    for (seed, rules) in (0..).zip(&RULES[..3]) {
        let mut table = Table::of(json!({ "rules": rules, "opening": "swap2" }));
        let request = Request { seed, ..nodes(30_000) };
        for _ in 0..3 {
            table.play(&table.think(&request).choice);
        }
        let report = table.think(&request);
        assert!(matches!(report.choice[..], [Deed::Choose { .. }]));
        assert!(report.candidates[0].odds < 0.75, "{report:?}");
    }
    for (stones, colour) in [([112, 0, 113], Side::BLACK), ([0, 112, 14], Side::WHITE)] {
        let mut table = Table::of(json!({ "rules": "freestyle", "opening": "swap2" }));
        stones.iter().for_each(|&at| table.play(&[Deed::Place { at: Point(at) }]));
        assert_eq!(table.think(&nodes(5000)).choice, [Deed::Choose { colour }]);
    }
}

#[test]
fn candidates_are_distinct_and_best_first() {
    let report = freestyle(MIDDLE_GAME).think(&Request { candidates: 6, ..nodes(20_000) });
    let mut points = Vec::from_iter(report.candidates.iter().map(|it| it.point().unwrap()));
    assert!(report.candidates.is_sorted_by(|a, b| a.odds >= b.odds));
    assert!(report.candidates.iter().all(|it| it.line[0].deed == it.turn[0] && it.depth > 1));
    points.sort();
    points.dedup();
    assert_eq!(points.len(), 6);
}

#[test]
fn distances_are_kept() {
    let table = freestyle(MIDDLE_GAME);
    let grid = Grid::new(table.setup.grid().unwrap()).unwrap();
    let report = table.think(&Request { own_distance: Some(4), candidates: 5, ..nodes(5000) });
    for at in report.candidates.iter().map(|it| it.point().unwrap()) {
        assert!(table.all('X').iter().all(|&own| grid.distance(at, own) >= 4));
    }
    let report = table.think(&Request { reply_distance: Some(4), candidates: 5, ..nodes(5000) });
    for reply in report.candidates.iter().map(|it| it.line[1].deed.point().unwrap()) {
        assert!(grid.distance(reply, table.all('O')[1]) >= 4);
    }
    let unanswered = freestyle(".\n. O X X X . .");
    let assumed = unanswered.think(&Request { reply_distance: Some(8), ..nodes(2000) });
    assert!(matches!(assumed.candidates[0].score, Score::Estimate { value: 1000.0.. }));
    let too_far = Request { own_distance: Some(11), ..nodes(100) };
    assert_eq!(engine().begin(&table.setup, &table.game, &too_far), Err(Unable::NoPointSoFar));
}

#[test]
fn short_stretches_get_as_deep_as_one_long_one() {
    let (table, request) = (
        freestyle(MIDDLE_GAME),
        Request { max_depth: Some(12), candidates: 2, ..Request::default() },
    );
    let (mut engine, looks, mut pauses) = (engine(), AtomicU32::new(0), 0);
    engine.begin(&table.setup, &table.game, &request).unwrap();
    loop {
        match engine.work(&|| looks.fetch_add(1, Ordering::Relaxed) % 4 == 3) {
            Progress::Finished => break,
            progress => pauses += u32::from(progress == Progress::Paused),
        }
    }
    let (sliced, whole) = (engine.report().unwrap(), table.think(&request));
    assert!(
        pauses > 3 && sliced.depth == whole.depth && sliced.nodes < 4 * whole.nodes,
        "{sliced:?} {whole:?}"
    );
}

#[test]
fn shares_and_threads_find_the_win_that_one_search_does() {
    let table = freestyle(". . . . . .\nO X X X a .\n. . . . X .\n. . . . X .");
    let share =
        |index| table.think(&Request { share: Some(Share { index, count: 3 }), ..nodes(3000) });
    let merged = Report::merge((0..3).map(share).collect(), 3).unwrap();
    assert_eq!((merged.candidates[0].score, merged.candidates.len()), (Score::Win { moves: 3 }, 3));
    assert_eq!(merged.choice, merged.candidates[0].turn);

    let (table, request) =
        (freestyle(MIDDLE_GAME), Request { max_depth: Some(11), ..Request::default() });
    let mut threads = Engine::new(Resources { hash_mb: 2, threads: 3 });
    let report = threads.think(&table.setup, &table.game, &request, &|| false).unwrap();
    assert!(report.depth == 11 || matches!(report.candidates[0].score, Score::Win { .. }));
    table.clone().play(&report.choice);
}

#[test]
fn a_finished_game_has_nothing_to_think_about() {
    let mut table = freestyle("X X X X a");
    table.play(&[table.place('a')]);
    assert_eq!(engine().begin(&table.setup, &table.game, &nodes(1)), Err(Unable::NobodyToMove));
}
