use super::*;

fn treacherous(secrets: [u8; 2]) -> Pair {
    let mut pair = Pair::meeting(secrets);
    let game = json!({"rules": "go", "player_treason": {"percent": 50}});
    pair.propose(CREATOR, game, json!({"kind": "none"}));
    pair.settle();
    pair.act(CREATOR, Act::Start { black: Some(Seat(0)) }).unwrap();
    pair.settle();
    pair
}

#[test]
fn the_chance_of_each_round_is_drawn_by_both_and_by_neither_alone() {
    let games = [[1, 2], [1, 3], [4, 2]].map(|secrets| {
        let mut pair = treacherous(secrets);
        (0..20).for_each(|turn| pair.play(turn % 2, place(4 * turn as u16)));
        pair.agreed()["events"].to_string()
    });
    assert!(games.iter().all(|events| events.contains("betrayed")));
    assert!(games[0] != games[1] && games[0] != games[2]);

    let mut pair = treacherous([1, 2]);
    pair.play(CREATOR, place(0));
    pair.send(FRIEND, place(1)).unwrap();
    pair.carry(FRIEND);
    assert_eq!(pair.send(CREATOR, place(2)), Err("not_your_turn".into()));
    assert_eq!(
        pair.send(CREATOR, json!({"type": "offer", "kind": "takeback"})),
        Err("not_your_turn".into())
    );
    pair.reload(CREATOR);
    pair.settle();
    assert_eq!(pair.agreed()["turn"], 0);
}

#[test]
fn each_page_accepts_a_marking_for_its_own_player_after_two_minutes() {
    let mut pair =
        Pair::playing(json!({"rules": "go"}), json!({"kind": "per_move", "move_ms": 9000}));
    pair.play(CREATOR, place(0));
    [FRIEND, CREATOR].into_iter().for_each(|page| pair.play(page, json!({"type": "pass"})));
    pair.ms += 100_000;
    pair.play(FRIEND, json!({"type": "mark", "at": 0, "dead": true}));
    assert_eq!(pair.standing(CREATOR).tick_in_ms, Some(120_000));
    pair.ms += 120_000;
    for (page, reason) in [(FRIEND, Value::Null), (CREATOR, json!("score"))] {
        pair.act(page, Act::Tick).unwrap();
        pair.settle();
        assert_eq!(
            (pair.standing(page).tick_in_ms, &pair.agreed()["result"]["reason"]),
            (None, &reason)
        );
    }
}

#[test]
fn a_large_mesh_travels_in_parts_and_is_played_on_and_a_game_for_three_is_refused() {
    let mut pair = Pair::meeting([1, 2]);
    let propose = |game: Value| Act::Propose { game, clock: json!({"kind": "none"}) };
    let sphere = json!({"rules": "go", "board": {"kind": "sphere", "sites": 2000}});
    let mut game = json!(tengen_room::check_setup(sphere, None).unwrap().game);
    game["board"] = json!({"kind": "mesh", "points": "faces", "mesh": game["board"]["mesh"]});
    pair.act(FRIEND, propose(game.clone())).unwrap();
    pair.settle();
    assert_eq!(pair.agreed()["setup"], game);
    assert_eq!(
        pair.act(CREATOR, propose(json!({"rules": "go", "sides": 3}))),
        Err("bad_setup".into())
    );
    pair.act(CREATOR, Act::Start { black: Some(Seat(0)) }).unwrap();
    pair.settle();
    pair.play(CREATOR, place(3995));
    assert_eq!((&pair.agreed()["setup"], &pair.agreed()["stones"]), (&game, &json!([[3995], []])));
}
