use super::*;

fn scorings() -> [Value; 3] {
    [json!({}), json!({"scoring": "pieces"}), json!({"scoring": "pieces", "supply": "limited"})]
}

#[test]
fn it_passes_in_a_finished_game_whether_it_leads_or_trails_at_any_strength() {
    for options in scorings() {
        let mut table = Table::from(FINISHED, options.clone());
        for _ in 0..2 {
            for strength in [0, 50, 100] {
                let request = Request { strength, ..playouts(600) };
                assert_eq!(table.choice(&request), "pass", "{options} at {strength}");
            }
            table.play("pass");
        }
    }
}

#[test]
fn it_closes_its_border_although_the_opponent_has_passed() {
    let gap = "
        . . . X O . .
        . X . X O . O
        . . . X O . .
        . X . . O O O
        . . . X O . .
        . X . X O . O
        . . . X O . .";
    for mut options in scorings() {
        options["start"] = json!(Table::from(gap, json!({})).setup.start());
        options["start"]["turn"] = 1.into();
        let mut table = Table::from(gap, options.clone());
        table.play("pass");
        assert_eq!(table.best(), "d4", "{options}");
    }
}

#[test]
fn it_plays_on_when_a_pass_comes_early_although_the_count_would_be_its_own() {
    let mut options = ordinary(9);
    options["komi"] = 7.5.into();
    let mut table = Table::new(options);
    table.play("pass");
    assert_ne!(table.choice(&playouts(200)), "pass");
    table.play("e5 pass");
    for most in [0, 200] {
        assert_ne!(table.choice(&playouts(most)), "pass");
    }
}

#[test]
fn it_leaves_a_seki_alone() {
    let seki = "
        . O O O . X O
        X X X X X X O
        O O O O O O O
        . O . O . O .
        O O O O O O O
        X X X X X X X
        . X . X . X .";
    let table = Table::from(seki, json!({}));
    assert_eq!(table.best(), "pass");
    assert_eq!(tengen_engine::go::dead_groups(&table.setup, &table.game, 0), []);
}

#[test]
fn after_a_dispute_it_takes_the_dead_off_the_board() {
    let mut table = Table::from(FINISHED, json!({}));
    table.play("pass pass");
    table.act(Side::WHITE, Action::Refuse);
    for _ in 0..8 {
        if table.step(&playouts(300)) == Deed::Pass {
            break;
        }
        table.play("pass");
    }
    assert_eq!(table.game.position().stone(table.point("b6")), None);
    assert!(table.game.position().is_marking());
}

#[test]
fn on_a_vast_board_it_fills_the_last_gap_and_then_passes() {
    const GAP: u16 = 40 * 19 + 7;
    let rows = |rows: [u16; 6]| {
        let points = rows.into_iter().flat_map(|row| 40 * row..40 * (row + 1));
        Vec::from_iter(points.filter(|&at| at != GAP))
    };
    let mut table = Table::new(json!({
        "board": {"kind": "cylinder", "around": 40, "rows": 40},
        "start": {"stones": [rows([2, 6, 10, 13, 16, 19]), rows([20, 23, 26, 29, 33, 37])], "turn": 0},
    }));
    let closing = table.step(&playouts(400)).point().unwrap();
    assert!([GAP, GAP - 40].contains(&closing.0), "{closing:?}");
    let onward = Vec::from_iter(
        (0..4).map_while(|_| table.game.position().turn().map(|_| table.step(&playouts(400)))),
    );
    assert!(table.game.position().is_marking(), "{onward:?}");
}
