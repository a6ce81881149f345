use tengen_rules::{Betrayal, Traitor};

use super::*;

const ATARI: &str = "OX... ..... ..... ..... .....";

fn betrayal(name: &str, was: Traitor, [from, side]: [u8; 2], delegate: bool) -> Betrayal {
    Betrayal { at: point(name), was, from: Side(from), side: Side(side), delegate }
}

#[test]
fn wasteland_is_closed_for_its_rounds_and_scores_nothing() {
    let mut game = Match::from(ATARI, json!({"nuclear": {"rounds": 2}}));
    game.play("a2").unwrap();
    assert_eq!(game.each(|it| it.territory), [22, 0]);
    for rounds in [2, 2, 1, 1] {
        assert_eq!(game.0.go().unwrap().landmarks().wasteland[0].rounds, Some(rounds));
        assert_eq!(game.play("a1"), Err(Illegal::Wasteland));
        let free = (10..25).map(Point).find(|&at| game.0.position().stone(at).is_none());
        game.act(game.0.require_in_play().unwrap().0, Action::Place(free.unwrap())).unwrap();
    }
    assert!(game.diagram().starts_with(".X"));
}

#[test]
fn a_group_beside_wasteland_is_not_enclosed() {
    let mut game = Match::from(ATARI, json!({"nuclear": {"rounds": null}}));
    game.play("a2 c1 e5 b2 e4 a3").unwrap();
    assert_eq!(game.diagram(), "#XO.. XO... O.... ....X ....X");
}

#[test]
fn a_delegate_stands_anywhere_encloses_and_keeps_its_own_safe() {
    let mut game = Match::from(".O... O.... ..... ..... ...XO", json!({"delegates": {"count": 2}}));
    assert_eq!(game.play("a1"), Err(Illegal::Suicide));
    game.play("D:a1 c5 D:e4 d4 c1 D:e5").unwrap();
    assert_eq!(game.diagram(), "xOX.. O.... ..... ...Ox ..O.o");
    assert_eq!(game.play("D:c3"), Err(Illegal::NoDelegate));

    let mut game = Match::from("X.O.. OO... ..... ..... .....", json!({"delegates": {}}));
    game.play("D:b1 e5").unwrap();
    assert_eq!(game.diagram(), "XxO.. OO... ..... ..... ....O");
}

#[test]
fn a_prisoner_joins_its_captors_supply_after_its_rounds() {
    let mut game = Match::from(ATARI, json!({"prisoner_treason": {"rounds": 1}}));
    game.play("a2 e5").unwrap();
    assert_eq!(game.each(|it| (it.prisoners, it.supply))[0], (1, Some(10)));
    game.play("e1").unwrap();
    assert_eq!(game.each(|it| (it.prisoners, it.supply))[0], (0, Some(10)));
}

#[test]
fn after_a_betrayal_the_new_owner_takes_first_and_then_whoever_encloses() {
    let after = |diagram, sides: u32, traitor: Betrayal| {
        let mut game = Match::from(diagram, json!({"sides": sides, "player_treason": {}}));
        game.play(if sides == 2 { "e5 pass" } else { "e5 pass pass" }).unwrap();
        assert_eq!(game.play("c3"), Err(Illegal::NotYourTurn));
        game.take(game.0.draw_known(&[traitor]).unwrap());
        assert_eq!(game.0.position().turn(), Some(Side::BLACK));
        (game.diagram(), game.each(|it| it.prisoners))
    };
    let both_enclosed =
        after("XXX.. OX... ..... ..... .....", 2, betrayal("b1", Traitor::Piece, [0, 1], false));
    assert_eq!(both_enclosed, (".OX.. OX... ..... ..... ....X".into(), vec![0, 1]));
    let outnumbered =
        after("GXG.. .X... ..... ..... .....", 3, betrayal("b1", Traitor::Piece, [0, 1], false));
    assert_eq!(outnumbered, ("G.G.. .X... ..... ..... ....X".into(), vec![0, 0, 1]));
    let tied =
        after("XX... G.... ..... ..... .....", 3, betrayal("a1", Traitor::Piece, [0, 1], false));
    assert_eq!(tied.1, [1, 0, 0]);
}

#[test]
fn a_betrayal_that_chance_could_not_bring_is_refused() {
    let mut game = Match::from(ATARI, json!({"player_treason": {}, "delegates": {}}));
    game.play("D:c3 pass").unwrap();
    let impossible = [
        betrayal("c3", Traitor::Delegate, [0, 1], true),
        betrayal("e5", Traitor::Piece, [0, 1], false),
        betrayal("b1", Traitor::Piece, [0, 1], true),
        betrayal("b1", Traitor::Piece, [0, 0], false),
    ];
    assert!(impossible.iter().all(|&it| game.0.draw_known(&[it]).is_err()));
}

#[test]
fn chance_strikes_as_often_as_it_is_set_to() {
    let options =
        json!({"delegates": {}, "delegate_treason": {"percent": 40}, "player_treason": {}});
    let mut game = Match::from(ATARI, options);
    game.play("D:c3 pass").unwrap();
    let drawn = Vec::from_iter((0..10_000).flat_map(|seed| game.0.draw(seed).unwrap()));
    let count = |fits: fn(&Betrayal) -> bool| {
        drawn.iter().filter(|event| matches!(event, GameEvent::Betrayed(it) if fits(it))).count()
    };
    assert!((3800..4200).contains(&count(|it| it.was == Traitor::Delegate)));
    assert!((330..470).contains(&count(|it| it.was == Traitor::Delegate && !it.delegate)));
    assert!((420..580).contains(&count(|it| it.was == Traitor::Piece)));
}

#[test]
fn an_option_out_of_range_is_named() {
    let refusal = |options| setup(options).unwrap_err().to_string();
    assert_eq!(refusal(json!({"sides": 5})), "`sides` is from 2 to 4.");
    assert_eq!(refusal(json!({"nuclear": {"rounds": 0}})), "`nuclear` is from 1 to 50.");
    assert_eq!(
        refusal(json!({"player_treason": {"percent": 51}})),
        "`player_treason` is from 1 to 50."
    );
    assert_eq!(setup(json!({"sides": 3, "komi": 0.5})), Err(SetupError::Komi));
}
