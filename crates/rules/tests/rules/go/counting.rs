use super::*;

/// White's piece on a1 is dead.
const WALLS: &str = "O.XO. ..XO. ..XO. ..XO. ..XO.";

fn halted(options: Value) -> Match {
    let mut game = Match::from(WALLS, options);
    game.play("pass pass").unwrap();
    game
}

fn mark(name: &str, dead: bool) -> Action {
    Action::Mark { at: point(name), dead }
}

#[test]
fn the_score_has_four_parts_and_follows_the_marking() {
    let mut game = halted(json!({}));
    let parts =
        |game: &Match| game.each(|it| [it.unplayed, it.on_board, it.prisoners, it.territory]);
    assert_eq!(parts(&game), [[7, 5, 0, 0], [7, 6, 0, 5]]);
    assert_eq!((game.0.position().turn(), game.play("b2")), (None, Err(Illegal::Counting)));
    game.act(0, mark("a1", true)).unwrap();
    assert_eq!(parts(&game), [[7, 5, 1, 10], [7, 5, 0, 5]]);
    game.agree();
    assert_eq!(game.diagram(), "..XO. ..XO. ..XO. ..XO. ..XO.");
    assert_eq!((game.scores().join(" "), game.winner()), ("23 17".into(), Some(0)));
}

#[test]
fn area_counts_the_board_alone_and_komi_goes_to_white() {
    for (komi, scores, winner) in
        [(0.0, "15 10", Some(0)), (5.0, "15 15", None), (5.5, "15 15.5", Some(1))]
    {
        let mut game = halted(json!({"scoring": "area", "komi": komi}));
        game.act(1, mark("a1", true)).unwrap();
        game.agree();
        assert_eq!((game.scores().join(" ").as_str(), game.winner()), (scores, winner));
    }
    assert_eq!(halted(json!({"supply": "unlimited"})).scores(), ["5", "11"]);
}

#[test]
fn a_new_marking_withdraws_every_agreement() {
    let mut game = halted(json!({}));
    game.act(0, Action::Agree).unwrap();
    assert_eq!(game.act(0, Action::Agree), Err(Illegal::AlreadySo));
    assert_eq!(game.act(1, mark("b2", true)), Err(Illegal::NoGroup));
    game.act(1, mark("c3", true)).unwrap();
    assert_eq!(game.0.go().unwrap().landmarks().dead.len(), 5);
    game.act(1, Action::Agree).unwrap();
    assert_eq!((game.0.position().result(), game.each(|it| it.agrees)), (None, vec![false, true]));
}

#[test]
fn each_side_resumes_once_and_a_further_refusal_scores_the_board_as_it_stands() {
    let mut game = halted(json!({}));
    for side in [0, 1] {
        game.act(side, Action::Refuse).unwrap();
        assert_eq!(game.0.position().turn(), Some(Side::BLACK));
        game.play("pass pass").unwrap();
    }
    game.act(0, mark("a1", true)).unwrap();
    game.act(1, Action::Refuse).unwrap();
    assert_eq!((game.diagram().as_str(), game.winner()), (WALLS, Some(1)));
}

#[test]
fn a_truce_that_is_refused_goes_on_with_whoever_was_to_move() {
    let mut game = Match::from(WALLS, json!({}));
    game.play("b1").unwrap();
    game.take(vec![game.0.truce().unwrap()]);
    game.act(0, Action::Refuse).unwrap();
    assert_eq!(game.0.position().turn(), Some(Side::WHITE));
}

#[test]
fn the_last_ordinary_piece_ends_play_for_good() {
    let mut game = Match::from("XXXXX XXXXX X.... ..... ....O", json!({"delegates": {}}));
    game.play("D:b3 pass").unwrap();
    assert!(!game.0.position().is_marking());
    game.play("c3").unwrap();
    assert_eq!(game.each(|it| it.may_resume), [false; 2]);
    game.act(1, Action::Refuse).unwrap();
    assert_eq!((game.scores().join(" "), game.winner()), ("15 16".into(), Some(1)));
}

#[test]
fn a_side_cannot_go_on_marking_for_ever_and_can_still_answer() {
    let mut game = halted(json!({}));
    let marks = (0..10_000).take_while(|count| game.act(1, mark("c1", count % 2 == 0)).is_ok());
    assert_eq!(marks.count(), 84);
    assert_eq!(game.act(1, mark("a1", true)), Err(Illegal::TooManyMarks));
    game.act(0, mark("a1", true)).unwrap();
    game.agree();
    assert_eq!(game.winner(), Some(0));
}

#[test]
fn a_game_that_reaches_the_limit_of_actions_is_scored_as_it_stands() {
    for (last, scores, winner) in [("b3", "6 11", Some(1)), ("pass", "5 11", Some(1))] {
        let mut game = Match::from(WALLS, json!({"supply": "unlimited"}));
        let passed = GameEvent::Passed { side: Side::BLACK };
        (1..tengen_rules::MAX_ACTIONS).for_each(|_| game.0.apply(&passed));
        game.play(last).unwrap();
        assert_eq!((game.scores().join(" ").as_str(), game.winner()), (scores, winner));
        assert_eq!(game.0.position().result().unwrap().reason, tengen_rules::Reason::Score);
    }
}
