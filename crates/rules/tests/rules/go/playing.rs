use super::*;

const KO: &str = ".XO.. XO.O. .XO.. ..... .....";

#[test]
fn the_pieces_are_shared_with_the_remainder_going_to_the_last_sides() {
    let supplies = |sides| {
        Match::new(json!({"sides": sides, "board": {"kind": "grid"}})).each(|it| it.supply.unwrap())
    };
    assert_eq!(supplies(2), [180, 181]);
    assert_eq!(supplies(3), [120, 120, 121]);
    assert_eq!(supplies(4), [90, 90, 90, 91]);
    assert_eq!(Match::new(json!({"supply": "unlimited"})).each(|it| it.supply), [None; 2]);
}

#[test]
fn enclosed_groups_go_to_the_movers_prison_before_the_movers_own_is_looked_at() {
    let mut game = Match::from(".OOX. OXX.. X.... ..... .....", json!({}));
    game.play("a1").unwrap();
    assert_eq!(game.diagram(), "X..X. .XX.. X.... ..... .....");
    assert_eq!(game.each(|it| it.prisoners), [3, 0]);
    assert_eq!(game.play("b1 c1 b1"), Err(Illegal::Suicide));
    assert_eq!(game.play("a1"), Err(Illegal::Occupied));
    assert_eq!(game.act(1, Action::Place(Point(25))), Err(Illegal::OffBoard));
    assert_eq!(game.act(0, Action::Pass), Err(Illegal::NotYourTurn));
}

#[test]
fn each_setting_of_ko_refuses_what_it_says() {
    let retake = |ko: &str, between: &str| {
        Match::from(KO, json!({"ko": ko})).play(&format!("c2 {between} b2"))
    };
    assert_eq!(
        ["positional", "simple", "none"].map(|ko| retake(ko, "")),
        [Err(Illegal::Ko), Err(Illegal::Ko), Ok(())]
    );
    assert_eq!(retake("positional", "e5 a5"), Ok(()));
    for (ko, outcome) in [("positional", Err(Illegal::Ko)), ("simple", Ok(()))] {
        let mut game = Match::from(KO, json!({"ko": ko}));
        game.play("c2 pass pass").unwrap();
        game.act(1, Action::Refuse).unwrap();
        assert_eq!(game.play("b2"), outcome, "{ko}");
    }
}

#[test]
fn a_takeback_gives_back_the_prisoners_and_forgets_the_arrangement() {
    let mut game = Match::from(KO, json!({}));
    let before = (game.diagram(), game.scores());
    game.play("c2").unwrap();
    game.take(vec![game.0.takeback(Side::BLACK).unwrap()]);
    assert_eq!((game.diagram(), game.scores()), before);
    assert_eq!(game.play("c2"), Ok(()));
}

#[test]
fn any_mix_of_enemies_encloses_and_who_has_left_is_skipped_and_cannot_win() {
    let mut game = Match::from("OG... ..... ..... ..... ...GG", json!({"sides": 3}));
    game.play("a2").unwrap();
    assert_eq!(game.each(|it| it.prisoners), [1, 0, 0]);
    game.act(1, Action::Resign).unwrap();
    assert_eq!(game.0.position().turn(), Some(Side(2)));
    assert_eq!(game.act(1, Action::Resign), Err(Illegal::Retired));
    assert_eq!(game.0.takeback(Side::BLACK), None);
    game.play("c3 c4").unwrap();
    assert_eq!(game.0.position().turn(), Some(Side(2)));
    game.act(0, Action::Resign).unwrap();
    assert_eq!(game.winner(), Some(2));

    let mut game =
        Match::from("X.O.. ..... GGGGG ..... .....", json!({"sides": 3, "scoring": "area"}));
    game.act(2, Action::Resign).unwrap();
    game.play("a2 pass pass").unwrap();
    game.agree();
    assert_eq!(
        (game.scores(), game.winner()),
        (["2", "1", "15"].map(String::from).into(), Some(0))
    );
}
