//! An audience's vote.

use serde_json::{from_value, json};
use tengen_record::{NodeId, Record};
use tengen_room::{Code, Poll, Replica, Study, StudyCommand, TALLY_POINTS};
use tengen_rules::Point;

/// A vote after these stones, on 15×15 with a wall at point 224.
fn poll(rules: &str, stones: &[u16]) -> Result<Poll<u32, &'static str>, Code> {
    let game = json!({"rules": rules, "board": {"kind": "grid", "size": 15, "walls": [224]}});
    let mut replica = Replica::new(Record::new(from_value(game).unwrap()));
    for &at in stones {
        replica.edit(StudyCommand::Place { node: replica.node(), at: Point(at) }).unwrap();
    }
    Poll::open(&Study::new(replica.record().clone()), replica.node(), 7).map_err(|why| why.code)
}

fn standing(poll: &Poll<u32, &str>) -> (u32, Vec<(u16, u32)>) {
    let tally = poll.tally();
    (tally.voters, tally.points.iter().map(|(at, votes)| (at.0, *votes)).collect())
}

#[test]
fn a_voter_has_one_ballot_and_can_move_it() {
    let mut poll = poll("free", &[0]).unwrap();
    for (voter, at, changes) in [(1, 9, true), (2, 5, true), (2, 5, false), (3, 9, true)] {
        assert_eq!(poll.cast(voter, None, Point(at)), Ok(changes));
    }
    assert_eq!(standing(&poll), (3, vec![(9, 2), (5, 1)]));
    poll.cast(1, None, Point(3)).unwrap();
    assert_eq!(standing(&poll), (3, vec![(3, 1), (5, 1), (9, 1)]));
    poll.cast(3, None, Point(5)).unwrap();
    assert_eq!(standing(&poll), (3, vec![(5, 2), (3, 1)]));
    assert_eq!([1, 4].map(|voter| poll.ballot_of(&voter)), [Some(Point(3)), None]);
    assert_eq!((poll.tally().round, poll.tally().node), (7, NodeId(1)));
}

#[test]
fn only_what_the_rules_allow_gets_a_vote_and_a_refusal_keeps_the_ballot() {
    // Black would make two threes at 112.
    let stones = [110, 0, 111, 2, 82, 4, 97, 6];
    let mut renju = poll("renju", &stones).unwrap();
    renju.cast(1, None, Point(50)).unwrap();
    for (at, code) in
        [(112, Code::Forbidden), (0, Code::Occupied), (224, Code::Blocked), (225, Code::OffBoard)]
    {
        assert_eq!(renju.cast(1, None, Point(at)).unwrap_err().code, code);
    }
    assert_eq!(standing(&renju), (1, vec![(50, 1)]));
    assert_eq!(poll("freestyle", &stones).unwrap().cast(1, None, Point(112)), Ok(true));
}

#[test]
fn a_game_that_is_over_has_no_vote_but_a_free_board_goes_on() {
    let five = [0, 15, 1, 16, 2, 17, 3, 18, 4];
    assert_eq!(poll("freestyle", &five).err(), Some(Code::GameOver));
    assert!(poll("free", &five).is_ok());
}

#[test]
fn a_full_crowd_keeps_out_new_voters_alone() {
    let mut poll = poll("free", &[]).unwrap();
    let mut cast = |voter, crowd, at| poll.cast(voter, Some((crowd, 2)), Point(at));
    assert_eq!(cast(9, "school", 224).unwrap_err().code, Code::Blocked);
    assert_eq!([cast(1, "school", 1), cast(2, "school", 1)], [Ok(true), Ok(true)]);
    assert_eq!(cast(3, "school", 1).unwrap_err().code, Code::TooManyVotes);
    assert_eq!([cast(2, "school", 2), cast(3, "home", 2)], [Ok(true), Ok(true)]);
    assert_eq!(standing(&poll), (3, vec![(2, 2), (1, 1)]));
}

#[test]
fn a_tally_names_the_leaders_and_counts_everyone() {
    let mut poll = poll("free", &[]).unwrap();
    for voter in 0..1000 {
        poll.cast(voter, None, Point(if voter < 200 { voter as u16 } else { 199 })).unwrap();
    }
    let (voters, points) = standing(&poll);
    assert_eq!(
        (voters, points.len(), points[0], points[1]),
        (1000, TALLY_POINTS, (199, 801), (0, 1))
    );
}
