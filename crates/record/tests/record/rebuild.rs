use serde_json::json;
use tengen_record::{Arrangement, NodeId, Rebuilt, Record, Step, Verdict};
use tengen_rules::{BoardSetup, GridSetup, Illegal, SetupError, Side};

use crate::lines::{play, point, record};

const ROOT: NodeId = NodeId::ROOT;

trait OnBoard {
    fn on(&self, grid: GridSetup) -> Result<Rebuilt, SetupError>;
}

impl OnBoard for Record {
    fn on(&self, grid: GridSetup) -> Result<Rebuilt, SetupError> {
        let mut game = json!(self.game);
        game["board"] = json!(BoardSetup::Grid(grid));
        self.rebuilt(serde_json::from_value(game).unwrap())
    }
}

fn walled(walls: &str) -> GridSetup {
    GridSetup { walls: walls.split_whitespace().map(point).collect(), ..GridSetup::plain(9) }
}

/// Each cut's move number, rule and count of moves, and whether it is on the main line.
fn cuts(rebuilt: &Rebuilt) -> Vec<(u32, Illegal, usize, bool)> {
    rebuilt
        .cost
        .cuts
        .iter()
        .map(|cut| (cut.number, cut.rule, cut.moves, cut.on_main_line))
        .collect()
}

fn won_by_black(record: &mut Record, end: NodeId) {
    record.info.result = Some(Verdict { winner: Some(Side::BLACK), reason: None });
    record.info.played_to = Some(end);
}

#[test]
fn a_board_that_is_in_no_moves_way_costs_nothing() {
    let mut game = record(json!({"rules": "freestyle"}));
    let end = play(&mut game, ROOT, "a1 a2 b1 b2 c1 c2 d1 d2 e1");
    won_by_black(&mut game, end);
    let rebuilt = game.on(GridSetup { torus: true, ..walled("e5") }).unwrap();
    assert_eq!(rebuilt.cost, Default::default());
    assert_eq!((&rebuilt.record.tree, &rebuilt.record.info), (&game.tree, &game.info));
    assert_eq!(rebuilt.record.game.grid().unwrap().walls, [point("e5")]);
}

#[test]
fn a_wall_or_a_portal_costs_its_points_stone_in_every_branch_and_all_that_follows() {
    let mut game = record(json!({"rules": "free"}));
    let end = play(&mut game, ROOT, "a1 a2 e5 a3 pass");
    let kept = play(&mut game, NodeId(1), "b1 b2");
    play(&mut game, kept, "h8 e5");
    won_by_black(&mut game, end);
    game.info.shown = Some(end);
    let board = GridSetup { portals: vec![[point("h8"), point("h2")]], ..walled("e5") };

    let rebuilt = game.on(board).unwrap();
    assert_eq!(cuts(&rebuilt), [(3, Illegal::Blocked, 3, true), (4, Illegal::Blocked, 2, false)]);
    let Record { tree, info, .. } = &rebuilt.record;
    assert_eq!(Vec::from_iter(tree.walk(ROOT).map(|id| id.0)), [0, 1, 2, 6, 7]);
    assert_eq!((info.result, info.played_to, info.shown), (None, None, None));
    assert_eq!(tree.next_id(kept), game.tree.next_id(kept));
}

#[test]
fn a_five_across_the_seam_ends_the_game_and_costs_the_moves_after_it_unless_play_is_free() {
    for (rules, cost) in [("freestyle", vec![(10, Illegal::GameOver, 2, true)]), ("free", vec![])] {
        let mut game = record(json!({"rules": rules}));
        play(&mut game, ROOT, "a1 a3 b1 b3 c1 c3 h1 e7 i1 e8 e5");
        let rebuilt = game.on(GridSetup { torus: true, ..walled("") }).unwrap();
        assert_eq!(cuts(&rebuilt), cost, "{rules}");
    }
}

#[test]
fn a_wall_that_goes_can_make_a_move_forbidden() {
    let mut game = record(json!({"rules": "renju"})).on(walled("b5")).unwrap().record;
    // With the wall, c5 d5 e5 is closed at one end and no three.
    play(&mut game, ROOT, "c5 a1 d5 a9 e4 i1 e3 a3 e5");
    assert_eq!(cuts(&game.on(walled("")).unwrap()), [(9, Illegal::Forbidden, 1, true)]);
}

#[test]
fn a_portal_that_goes_costs_the_removal_or_the_win_that_it_made() {
    let board = GridSetup { portals: vec![[point("g5"), point("b8")]], ..walled("") };
    let mut omok = record(json!({"rules": "omok"})).on(board.clone()).unwrap().record;
    play(&mut omok, ROOT, "e5 f5 a1 c8 d8 xf5c8 a2");
    assert_eq!(cuts(&omok.on(walled("")).unwrap()), [(5, Illegal::NotDead, 1, true)]);

    let mut game = record(json!({"rules": "freestyle"})).on(board).unwrap().record;
    let end = play(&mut game, ROOT, "d5 a1 e5 a2 f5 a3 c8 a4 d8");
    won_by_black(&mut game, end);
    let rebuilt = game.on(walled("")).unwrap();
    assert_eq!((cuts(&rebuilt), rebuilt.record.info.result), (vec![], None));
}

#[test]
fn a_line_that_already_broke_a_rule_is_kept_as_written() {
    let mut game = record(json!({"rules": "freestyle"}));
    let mut end = ROOT;
    for at in ["a1", "i9", "b1"] {
        end = game.tree.add(end, Step::stone(Side::BLACK, point(at))).unwrap();
    }
    assert_eq!(cuts(&game.on(walled("i9 e5")).unwrap()), []);
    assert_eq!(cuts(&game.on(walled("i9 b1")).unwrap()), [(3, Illegal::Blocked, 1, true)]);
}

#[test]
fn a_stone_that_was_set_up_gives_way_alone() {
    let mut game = record(json!({"rules": "freestyle"}));
    let arranged = |black: &[&str]| {
        let stones = vec![black.iter().copied().map(point).collect(), vec![point("c3")]];
        Step::Arrange(Box::new(Arrangement { stones, turn: Some(Side::WHITE), clear: Vec::new() }))
    };
    game.tree[ROOT].step = arranged(&["a1", "b1"]);
    play(&mut game, ROOT, "e5 e6");
    let rebuilt = game.on(walled("b1")).unwrap();
    assert_eq!((cuts(&rebuilt), rebuilt.cost.set_up_stones), (vec![], vec![point("b1")]));
    assert_eq!(rebuilt.record.tree[ROOT].step, arranged(&["a1"]));
}

#[test]
fn a_board_that_the_game_cannot_have_is_refused() {
    let refusal = |rules, board| record(json!({"rules": rules})).on(board).unwrap_err();
    assert_eq!(refusal("free", GridSetup::plain(5)), SetupError::Size { size: 5 });
    assert_eq!(refusal("omok", walled("e5")), SetupError::CentreBlocked { at: point("e5") });
    assert_eq!(refusal("renju", GridSetup { torus: true, ..walled("") }), SetupError::RenjuOnTorus);
}
