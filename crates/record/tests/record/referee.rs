use serde_json::json;
use tengen_record::{Arrangement, Breach, NodeId, Step};
use tengen_rules::{Illegal, Reason, Side};

use crate::lines::{play, point, record, refusal};

const ROOT: NodeId = NodeId::ROOT;
const X: Side = Side::BLACK;
const O: Side = Side::WHITE;

fn arranged(black: &str, white: &str, turn: Option<Side>) -> Step {
    let stones = [black, white].map(|side| side.split_whitespace().map(point).collect()).into();
    Step::Arrange(Box::new(Arrangement { clear: Vec::new(), stones, turn }))
}

#[test]
fn omok_begins_on_the_centre_and_needs_no_done() {
    let mut omok = record(json!({"rules": "omok"}));
    assert_eq!(refusal(&omok, ROOT, "a1"), Some(Illegal::Opening));
    assert_eq!(omok.referee_at(ROOT).prospects().only, Some(point("e5")));
    let end = play(&mut omok, ROOT, "e5 f5 a1");
    assert_eq!(omok.tree[end].step, Step::stone(X, point("a1")));
    assert_eq!(omok.referee_at(end).prospects().turn, Some(O));
}

#[test]
fn a_pair_is_removed_after_the_stone_or_before_the_next_and_not_between() {
    for window in ["done", "timed", "open"] {
        let mut omok = record(json!({"rules": "omok", "window": window}));
        // Black's h5 kills f5 g5 while Black's own b1 c1 is dead too.
        let both = play(&mut omok, ROOT, "e5 f5 b1 a1 c1 d1 a9 g5 h5");
        assert_eq!(omok.referee_at(both).prospects().dead_pairs.len(), 2, "{window}");
        let black_first = play(&mut omok, both, "xf5g5 xb1c1 f5");
        assert_eq!(omok.tree[black_first].step, Step::stone(O, point("f5")));
        assert_eq!(omok.referee_at(black_first).stones().captures(), [2, 2]);

        let white_began = play(&mut omok, both, "xb1c1");
        assert_eq!(refusal(&omok, white_began, "xf5g5"), Some(Illegal::NotYourTurn), "{window}");
        assert_eq!(omok.referee_at(white_began).prospects().dead_pairs, []);
        assert_eq!(refusal(&omok, both, "xe5f5"), Some(Illegal::NotDead));
        assert_eq!(omok.breach(), None);
    }
}

#[test]
fn the_classic_game_takes_pairs_with_the_stone() {
    let mut omok = record(json!({"rules": "omok", "window": "immediate"}));
    let end = play(&mut omok, ROOT, "e5 f5 a1 g5 h5");
    let taken = vec![point("f5"), point("g5")];
    assert_eq!(omok.tree[end].step, Step::Stone { side: X, at: point("h5"), taken });
    omok.tree[end].step = Step::stone(X, point("h5"));
    assert_eq!(omok.breach(), Some(Breach { number: 5, rule: Illegal::NotDead }));
}

#[test]
fn a_five_ends_a_judged_line_and_not_a_free_one() {
    let five = "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    let mut judged = record(json!({"rules": "freestyle"}));
    let end = play(&mut judged, ROOT, five);
    assert_eq!(judged.referee_at(end).ending().unwrap().result.reason, Reason::Five);
    assert_eq!(refusal(&judged, end, "e2"), Some(Illegal::GameOver));
    assert_eq!(judged.referee_at(end).onward_setup(), None);

    let mut free = record(json!({"rules": "free"}));
    let end = play(&mut free, ROOT, five);
    let refusals = ["e2", "e1", "i9", "xa1b1"].map(|text| refusal(&free, end, text));
    use Illegal::*;
    assert_eq!(refusals, [None, Some(Occupied), Some(Blocked), Some(NoSuchAction)]);
}

#[test]
fn swap2_gives_each_stone_its_colour_and_then_white_moves() {
    let mut game = record(json!({"rules": "standard", "opening": "swap2"}));
    let five = play(&mut game, ROOT, "a1 b1 c1 d1 e1");
    assert_eq!(refusal(&game, five, "f1"), Some(Illegal::Opening));
    play(&mut game, five, "take1 f1");
    let sides = game.tree.main_line().filter(|node| node.step.is_move());
    assert_eq!(
        sides.map(|node| node.step.action().unwrap().0).collect::<Vec<_>>(),
        [X, O, X, O, X, O]
    );
}

#[test]
fn a_line_that_breaks_a_rule_stands_and_goes_on_unjudged() {
    let mut renju = record(json!({"rules": "renju"}));
    let before = play(&mut renju, ROOT, "d5 a1 f5 a3 e4 a5 e6 a7");
    assert_eq!(renju.referee_at(before).prospects().forbidden, [point("e5")]);
    assert_eq!(refusal(&renju, before, "e5"), Some(Illegal::Forbidden));
    let foul = renju.tree.add(before, Step::stone(X, point("e5"))).unwrap();
    let after = play(&mut renju, foul, "b1");
    assert_eq!(renju.breach(), Some(Breach { number: 9, rule: Illegal::Forbidden }));
    assert_eq!(renju.tree[after].step, Step::stone(O, point("b1")));
    assert!(!renju.referee_at(after).prospects().judged);

    let twice = renju.tree.add(before, Step::stone(O, point("b1"))).unwrap();
    assert_eq!(renju.referee_at(twice).breach().unwrap().rule, Illegal::NotYourTurn);
}

#[test]
fn set_up_stones_are_judged_from_with_the_turn_that_the_record_gives() {
    let mut renju = record(json!({"rules": "renju"}));
    for (white, turn, mover) in [("", None, O), ("", Some(X), X), ("a1 a3 a5 a7", None, X)] {
        renju.tree[ROOT].step = arranged("d5 f5 e4 e6", white, turn);
        let prospects = renju.referee_at(ROOT).prospects();
        assert_eq!((prospects.judged, prospects.turn), (true, Some(mover)));
        assert_eq!(prospects.forbidden.len(), usize::from(mover == X));
        let onward = renju.referee_at(ROOT).onward_setup().unwrap();
        assert_eq!(
            onward.start().map(|start| (start.stones[0].len(), start.turn)),
            Some((4, mover))
        );
    }
    // With no turn given, the first move tells it.
    renju.tree.add(ROOT, Step::stone(O, point("b1"))).unwrap();
    assert_eq!(renju.breach(), None);
}
