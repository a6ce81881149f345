use std::{env, fs};

use super::*;

#[test]
#[ignore = "needs GO_GAMES, a file of games that GNU Go has judged"]
fn every_game_agrees_with_gnu_go() {
    let text = fs::read_to_string(env::var("GO_GAMES").unwrap()).unwrap();
    let mut checked = 0;
    for line in text.lines() {
        let known: Value = serde_json::from_str(line).unwrap();
        let size = known["size"].as_u64().unwrap();
        let point =
            |xy: &Value| Point((xy[1].as_u64().unwrap() * size + xy[0].as_u64().unwrap()) as u16);
        let points = |list: &Value| {
            let mut points = Vec::from_iter(list.as_array().unwrap().iter().map(point));
            points.sort_unstable();
            points
        };
        let mut game =
            Match::new(json!({"supply": "unlimited", "board": {"kind": "grid", "size": size}}));
        for (played, xy) in (1u64..).zip(known["moves"].as_array().unwrap()) {
            let action = if xy.is_null() { Action::Pass } else { Action::Place(point(xy)) };
            game.act((played - 1) as u8 % 2, action).unwrap();
            // These games go on after two passes, however often.
            game.take(game.0.go().unwrap().resume(Side::BLACK).unwrap_or_default());
            for check in
                known["checks"].as_array().unwrap().iter().filter(|it| it["after"] == played)
            {
                let (position, mover) = (game.0.position(), game.0.require_in_play().unwrap());
                let stones =
                    [Side::BLACK, Side::WHITE].map(|side| Vec::from_iter(position.stones(side)));
                assert_eq!(stones, [points(&check["black"]), points(&check["white"])]);
                assert_eq!(
                    json!(position.captures()),
                    json!([check["captured_by_black"], check["captured_by_white"]])
                );
                let empty =
                    (0..size.pow(2) as u16).map(Point).filter(|&at| position.stone(at).is_none());
                let illegal = empty.filter(|&at| game.0.decide(mover, Action::Place(at)).is_err());
                assert_eq!(Vec::from_iter(illegal), points(&check["illegal"]));
                checked += 1;
            }
        }
    }
    assert_eq!(checked, text.matches("\"after\"").count());
    println!("{checked} positions of {} games agree", text.lines().count());
}
