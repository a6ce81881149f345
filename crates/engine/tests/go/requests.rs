use std::collections::HashSet;

use tengen_engine::{Progress, Score, Share, Style, Unable};

use super::*;

fn opening() -> Table {
    let mut table = Table::new(ordinary(7));
    table.play("d4 c3 e3 c5");
    table
}

fn lead(report: &Report) -> f32 {
    let Score::Estimate { value } = report.candidates[0].score else { panic!("{report:?}") };
    value
}

#[test]
fn one_seed_gives_one_report_however_often_it_pauses() {
    let (table, request) = (opening(), Request { candidates: 3, ..playouts(700) });
    let mut search = engine(16, 1);
    search.begin(&table.setup, &table.game, &request).unwrap();
    assert!(table.game.decide(Side::BLACK, search.report().unwrap().choice[0].into()).is_ok());
    let stretches = Vec::from_iter(
        std::iter::repeat_with(|| search.work(&|| true)).take_while(|&it| it != Progress::Finished),
    );
    assert!(stretches.len() >= 700 - 1 && stretches.contains(&Progress::Deeper));
    assert_eq!(search.report().unwrap().nodes, 700);
    assert_eq!(search.report().unwrap(), table.think(&request));
    assert_ne!(search.report().unwrap(), table.think(&Request { seed: 1, ..request }));
}

#[test]
fn threads_divide_the_playouts_and_add_up_alike_each_time() {
    let (table, request) = (Table::from(fighting::WHITE_IN_ATARI, json!({})), playouts(1501));
    let think = || engine(16, 3).think(&table.setup, &table.game, &request, &|| false).unwrap();
    let report = think();
    assert_eq!((report.nodes, report.choice[0].point()), (1501, Some(table.point("e4"))));
    assert_eq!(report, think());
    assert_ne!(report, table.think(&request));
}

#[test]
fn candidates_differ_and_have_legal_lines() {
    let table = opening();
    let report = table.think(&Request { candidates: 5, ..playouts(1500) });
    assert_eq!(HashSet::<_>::from_iter(report.candidates.iter().map(|it| it.point())).len(), 5);
    assert_eq!(report.choice, report.candidates[0].turn);
    for candidate in report.candidates {
        assert!(candidate.depth >= 2 && (0.0..=1.0).contains(&candidate.odds), "{candidate:?}");
        let mut table = table.clone();
        candidate.line.iter().for_each(|play| table.act(play.side, play.deed.into()));
    }
}

#[test]
fn the_score_of_a_finished_game_is_its_count() {
    for options in [json!({"komi": 0.5}), json!({"scoring": "pieces", "supply": "limited"})] {
        let mut table = Table::from(FINISHED, options);
        table.play("pass");
        let report = table.think(&playouts(400));
        table.play("pass");
        for name in ["f2", "b6"] {
            table.act(Side::BLACK, Action::Mark { at: table.point(name), dead: true });
        }
        let sides = table.game.go().unwrap().hints().sides;
        let counted = (sides[1].score.0 - sides[0].score.0) as f32 / 2.0;
        assert!((lead(&report) - counted).abs() < 1.5, "{report:?} against {counted}");
        assert!(report.candidates[0].odds < 0.1);
    }
}

#[test]
fn depth_memory_and_strength_each_end_the_search() {
    let table = opening();
    let shallow = table.think(&Request { max_depth: Some(2), ..Request::default() });
    assert_eq!((shallow.depth, shallow.candidates[0].line.len()), (2, 2));
    let cramped = engine(1, 1).think(&table.setup, &table.game, &Request::default(), &|| false);
    assert!((1000..20_000).contains(&cramped.unwrap().nodes));
    let nodes = [0, 20, 40, 60]
        .map(|strength| table.think(&Request { strength, ..Request::default() }).nodes);
    assert!(nodes.is_sorted_by(|a, b| a < b), "{nodes:?}");
}

#[test]
fn shares_divide_the_moves_and_agree_on_a_pass() {
    let shares = |table: &Table| {
        let request = |index| Request {
            share: Some(Share { index, count: 3 }),
            seed: index.into(),
            candidates: 20,
            ..playouts(300)
        };
        Vec::from_iter((0..3).map(|index| table.think(&request(index))))
    };
    let points = shares(&opening()).into_iter().flat_map(|it| it.candidates).map(|it| it.point());
    let points = Vec::from_iter(points);
    assert_eq!((points.len(), HashSet::<_>::from_iter(&points).len()), (45, 45));
    let merged = Report::merge(shares(&Table::from(FINISHED, json!({}))), 1).unwrap();
    assert_eq!(merged.choice, [Deed::Pass]);
}

#[test]
fn distances_keep_the_move_and_the_reply_away() {
    let table = opening();
    let apart = |a: Point, name| {
        let b = table.point(name);
        (a.0 % 7).abs_diff(b.0 % 7).max((a.0 / 7).abs_diff(b.0 / 7))
    };
    let request =
        Request { own_distance: Some(3), reply_distance: Some(4), candidates: 4, ..playouts(600) };
    for candidate in table.think(&request).candidates {
        let [own, reply] = [0, 1].map(|ply| candidate.line[ply].deed.point().unwrap());
        assert!(apart(own, "d4") >= 3 && apart(own, "e3") >= 3 && apart(reply, "c5") >= 4);
    }
    let too_far = Request { own_distance: Some(4), ..Request::default() };
    assert_eq!(
        engine(1, 1).begin(&table.setup, &table.game, &too_far).err(),
        Some(Unable::NoPointSoFar)
    );
}

#[test]
fn nobody_is_to_move_at_the_count() {
    let mut table = opening();
    table.play("pass pass");
    assert_eq!(
        engine(1, 1).begin(&table.setup, &table.game, &playouts(1)).err(),
        Some(Unable::NobodyToMove)
    );
}

#[test]
fn the_aggressive_style_touches_enemies_more_often_than_the_defensive() {
    let table = opening();
    let contacts = |style| {
        let points =
            (0..12).flat_map(|seed| table.think(&Request { style, seed, ..playouts(200) }).choice);
        let beside = points
            .flat_map(|deed| table.game.go().unwrap().graph().neighbours(deed.point().unwrap()));
        beside.filter(|&&at| table.game.position().stone(at) == Some(Side::WHITE)).count()
    };
    assert!(contacts(Style::Aggressive) > contacts(Style::Defensive));
}

#[test]
fn the_weakest_misses_a_capture_at_times_and_a_middling_player_does_not() {
    let mut table = Table::new(ordinary(7));
    table.play("c3 d3 d2 d4 c4 e5 e3 c5 e4 b2");
    let captures = |strength| {
        let choice = |seed| table.choice(&Request { strength, seed, ..playouts(0) });
        (0..40).filter(|&seed| choice(seed) == "d5").count()
    };
    assert!((4..30).contains(&captures(0)), "{}", captures(0));
    assert_eq!(captures(70), 40);
}
