//! Studies, and replicas that edit one at the same time over a link that drops.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, from_value, json};
use tengen_record::{GameKind, NodeId, Record, Shape, Step};
use tengen_room::{Code, Edit, Replica, Study, StudyCommand, StudyRequest};
use tengen_rules::{GridSetup, Point, Side};

/// A played game of two stones.
fn record() -> Record {
    let mut record = Record::new(GameKind::free(GridSetup::plain(5)));
    let first = record.tree.add(NodeId::ROOT, Step::stone(Side(0), Point(0))).unwrap();
    record.info.played_to = record.tree.add(first, Step::stone(Side(1), Point(1))).ok();
    record
}

fn ask(study: &mut Study, command: Value) -> Result<Option<Edit>, Code> {
    let ruling = study.decide(&from_value(command).unwrap()).map_err(|refusal| refusal.code)?;
    ruling.edit.iter().for_each(|edit| study.apply(edit).unwrap());
    Ok(ruling.edit)
}

#[test]
fn every_command_can_be_repeated_and_is_done_once() {
    let mut study = Study::new(record());
    for command in [
        json!({"type": "place", "node": 1, "at": 7}),
        json!({"type": "pass", "node": 3}),
        json!({"type": "comment", "node": 4, "text": " Hai dòng\r\n두 줄 "}),
        json!({"type": "mark", "node": 4, "at": 3, "mark": {"shape": "label", "text": "A"}}),
        json!({"type": "promote", "node": 4}),
        json!({"type": "delete", "node": 3}),
        json!({"type": "restore", "node": 3}),
    ] {
        assert!(ask(&mut study, command.clone()).unwrap().is_some(), "{command}");
        assert_eq!(ask(&mut study, command), Ok(None));
    }
    let end = study.record().tree.main_line().last().unwrap();
    assert_eq!((end.comment.as_str(), end.marks.len()), ("Hai dòng\n두 줄", 1));
}

#[test]
fn a_replica_with_no_server_keeps_its_edits_and_can_undo_them() {
    let mut replica = Replica::new(record());
    for command in [
        StudyCommand::Place { node: NodeId(2), at: Point(7) },
        StudyCommand::Delete { node: NodeId(3) },
        StudyCommand::Restore { node: NodeId(3) },
    ] {
        replica.edit(command).unwrap();
        let edited = replica.record().clone();
        replica.settle();
        assert_eq!((replica.record(), replica.waiting_count()), (&edited, 0));
    }
    assert_eq!((replica.node(), replica.is_stored(NodeId(3))), (NodeId(3), true));
}

#[test]
fn a_player_is_named_and_unnamed_and_no_move_is_lost() {
    let mut replica = Replica::new(record());
    replica.edit(StudyCommand::Place { node: NodeId(2), at: Point(7) }).unwrap();
    replica.name_player(Side::WHITE, " 이세돌 ").unwrap();
    assert_eq!(replica.name_player(Side::WHITE, "a\nb").unwrap_err().code, Code::BadName);
    assert!(replica.name_player(Side(2), "Ada").is_err());
    let Record { info, tree, .. } = replica.record();
    assert_eq!([Side::BLACK, Side::WHITE].map(|s| info.player_name(s)), [None, Some("이세돌")]);
    assert_eq!(tree.move_count(), 3);
    replica.name_player(Side::WHITE, " ").unwrap();
    assert_eq!(replica.record().info.player_name(Side::WHITE), None);
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut study = Study::new(record());
    let label = |text| json!({"type": "mark", "node": 1, "at": 3, "mark": {"shape": "label", "text": text}});
    for (command, code) in [
        (json!({"type": "place", "node": 2, "at": 0}), Code::Occupied),
        (json!({"type": "place", "node": 9, "at": 5}), Code::UnknownNode),
        (json!({"type": "restore", "node": 9}), Code::UnknownNode),
        (json!({"type": "delete", "node": 0}), Code::PlayedMove),
        (json!({"type": "delete", "node": 2}), Code::PlayedMove),
        (json!({"type": "comment", "node": 1, "text": "x".repeat(10_001)}), Code::BadComment),
        (json!({"type": "comment", "node": 1, "text": "a\u{1b}[31m"}), Code::BadComment),
        (json!({"type": "mark", "node": 1, "at": 25, "mark": null}), Code::OffBoard),
        (label(""), Code::BadLabel),
        (label("abcde"), Code::BadLabel),
    ] {
        assert_eq!(ask(&mut study, command), Err(code));
    }
    assert_eq!(study.record(), &record());
}

#[test]
fn a_message_that_is_wrong_keeps_its_id_and_names_its_fault() {
    for (message, cause) in [
        (json!({"type": "place", "id": 7, "node": 1}), "`at`"),
        (json!({"type": "show", "id": 7}), "`show`"),
        (json!({"type": "dance", "id": 7}), "`dance`"),
    ] {
        let rejected = StudyRequest::parse(&message.to_string()).unwrap_err();
        assert_eq!(rejected.id, 7);
        assert!(rejected.refusal.message.contains(cause), "{}", rejected.refusal);
    }
}

enum Answer {
    Update(Edit, Option<u32>),
    Acknowledged(u32),
    Refused(u32),
}

struct Person {
    replica: Replica,
    sent: Option<u32>,
    up: VecDeque<(u32, StudyCommand)>,
    down: VecDeque<Answer>,
}

struct World {
    server: Study,
    people: [Person; 2],
}

impl World {
    fn new() -> World {
        let person = |_| Person {
            replica: Replica::new(record()),
            sent: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
        };
        World { server: Study::new(record()), people: [0, 1].map(person) }
    }

    /// The server takes one message from a person.
    fn serve(&mut self, who: usize) {
        let person = &mut self.people[who];
        if let Some((ticket, command)) = person.replica.outgoing()
            && person.sent.replace(ticket) != Some(ticket)
        {
            person.up.push_back((ticket, command.clone()));
        }
        let Some((ticket, command)) = person.up.pop_front() else { return };
        match self.server.decide(&command).map(|ruling| ruling.edit) {
            Err(_) => person.down.push_back(Answer::Refused(ticket)),
            Ok(None) => person.down.push_back(Answer::Acknowledged(ticket)),
            Ok(Some(edit)) => {
                self.server.apply(&edit).unwrap();
                for (index, person) in self.people.iter_mut().enumerate() {
                    person
                        .down
                        .push_back(Answer::Update(edit.clone(), (index == who).then_some(ticket)));
                }
            }
        }
    }

    fn deliver(&mut self, who: usize) {
        let Person { replica, down, .. } = &mut self.people[who];
        match down.pop_front() {
            Some(Answer::Update(edit, ticket)) => replica.update(&edit, ticket).unwrap(),
            Some(Answer::Acknowledged(ticket)) => replica.acknowledge(ticket),
            Some(Answer::Refused(ticket)) => replica.abandon(ticket),
            None => {}
        }
    }

    fn reconnect(&mut self, who: usize) {
        let person = &mut self.people[who];
        (person.sent, person.up, person.down) = Default::default();
        let is_known = person.replica.digest() == self.server.digest();
        person.replica.welcome((!is_known).then(|| self.server.record().clone()));
    }

    fn settle(&mut self) {
        let is_busy = |person: &Person| person.replica.waiting_count() + person.down.len() > 0;
        for _ in 0..1000 {
            if !self.people.iter().any(is_busy) {
                return;
            }
            for who in 0..2 {
                self.serve(who);
                self.deliver(who);
            }
        }
        panic!("an edit waits for ever");
    }

    fn play(&mut self, who: usize, points: &[u16]) {
        let replica = &mut self.people[who].replica;
        for &at in points {
            replica.edit(StudyCommand::Place { node: replica.node(), at: Point(at) }).unwrap();
        }
    }

    fn stones_shown(&self, who: usize) -> Vec<u16> {
        let mut numbers = self.people[who].replica.scene().numbers;
        numbers.sort_by_key(|&(_, number)| number);
        numbers.into_iter().map(|(at, _)| at.0).collect()
    }
}

#[test]
fn two_who_play_at_once_each_keep_their_line_and_their_place() {
    let mut world = World::new();
    world.play(0, &[5, 6, 7]);
    world.play(1, &[10, 11]);
    assert!(!world.people[1].replica.is_stored(NodeId(3)));
    world.serve(0);
    world.deliver(1);
    assert_eq!(world.stones_shown(1), [10, 11]);
    world.settle();
    assert_eq!((world.stones_shown(0), world.stones_shown(1)), (vec![5, 6, 7], vec![10, 11]));
    assert_eq!(world.server.record().tree.move_count(), 7);
}

#[test]
fn a_bookmark_keeps_to_its_move_when_the_server_gives_that_another_id() {
    let mut world = World::new();
    world.play(0, &[5, 6, 7]);
    world.play(1, &[10]);
    let guess = world.people[1].replica.node();
    let bookmark = world.people[1].replica.bookmark(guess);
    world.play(1, &[11]);
    world.serve(0);
    world.settle();
    let replica = &mut world.people[1].replica;
    let node = replica.bookmarked(bookmark).unwrap();
    assert!(node != guess && replica.go(node));
    assert_eq!(world.stones_shown(1), [10]);
}

#[test]
fn a_line_on_a_branch_that_another_deletes_is_given_up_and_said_so() {
    let mut world = World::new();
    world.play(0, &[5]);
    world.settle();
    world.people[1].replica.go(NodeId(3));
    world.play(1, &[6, 7]);
    world.people[0].replica.edit(StudyCommand::Delete { node: NodeId(3) }).unwrap();
    world.settle();
    let losses = world.people[1].replica.take_losses();
    assert_eq!(losses.iter().map(|loss| loss.code).collect::<Vec<_>>(), [Code::UnknownNode]);
    assert_eq!((world.stones_shown(1), world.server.record()), (vec![], &record()));
}

#[test]
fn a_deletion_whose_answer_was_lost_can_still_be_undone() {
    let mut world = World::new();
    world.play(0, &[5, 6]);
    world.settle();
    world.people[0].replica.edit(StudyCommand::Delete { node: NodeId(3) }).unwrap();
    world.serve(0);
    world.people[0].replica.edit(StudyCommand::Restore { node: NodeId(3) }).unwrap();
    world.reconnect(0);
    world.settle();
    assert_eq!(world.people[0].replica.take_losses(), []);
    assert_eq!(world.server.record().tree.move_count(), 4);
}

#[test]
fn a_replica_takes_the_played_line_of_the_study_that_it_joins() {
    let mut world = World::new();
    let mut unpinned = record();
    unpinned.info.played_to = None;
    world.server = Study::new(unpinned.clone());
    world.reconnect(0);
    assert_eq!(world.people[0].replica.record(), &unpinned);
}

#[test]
fn a_deletion_made_in_an_outage_spares_a_branch_that_holds_more_than_it_showed() {
    for (theirs, losses, left) in [(&[5, 6, 7][..], &[Code::Stale][..], 5), (&[5, 6], &[], 2)] {
        let mut world = World::new();
        world.play(0, theirs);
        while world.people[0].replica.waiting_count() > 0 {
            world.serve(0);
            world.deliver(0);
        }
        world.play(1, &[5, 6]);
        world.people[1].replica.edit(StudyCommand::Delete { node: NodeId(3) }).unwrap();
        world.reconnect(1);
        world.settle();
        let told = world.people[1].replica.take_losses();
        assert_eq!(Vec::from_iter(told.iter().map(|loss| loss.code)), losses);
        assert_eq!(world.server.record().tree.move_count(), left);
    }
}

#[test]
fn a_comment_made_in_an_outage_joins_one_that_it_did_not_show_and_only_once() {
    let mut world = World::new();
    let comment = |world: &mut World, who: usize, text: &str| {
        let command = StudyCommand::Comment { node: NodeId(2), text: text.into() };
        world.people[who].replica.edit(command).unwrap();
    };
    comment(&mut world, 0, "First\n");
    world.serve(0);
    world.reconnect(0);
    comment(&mut world, 1, "Second");
    world.reconnect(1);
    // It is stored unheard.
    world.serve(1);
    world.reconnect(1);
    world.settle();
    assert_eq!(world.server.record().tree[NodeId(2)].comment, "First\n\nSecond");

    // One that was shown is replaced, whatever else has changed.
    comment(&mut world, 1, "Third");
    world.play(0, &[5]);
    world.serve(0);
    world.reconnect(1);
    world.settle();
    assert_eq!(world.server.record().tree[NodeId(2)].comment, "Third");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn replicas_come_to_agree_and_lose_no_line_that_nobody_deleted(
        deleting: bool,
        happenings in prop::collection::vec((0..2usize, 0..16u8, any::<Index>(), 0..6u16), 0..120),
    ) {
        let mut world = World::new();
        let mut lines = Vec::new();
        for (who, kind, pick, at) in happenings {
            let replica = &mut world.people[who].replica;
            let nodes: Vec<_> = replica.record().tree.walk(NodeId::ROOT).collect();
            let (node, at) = (*pick.get(&nodes), Point(at));
            let command = match kind {
                0..3 => { world.serve(who); continue }
                3..6 => { world.deliver(who); continue }
                6 => { world.reconnect(who); continue }
                7 if deleting => StudyCommand::Delete { node },
                8 if deleting => StudyCommand::Restore { node: NodeId(pick.index(12) as u32) },
                9 => StudyCommand::Promote { node },
                10 => StudyCommand::Comment { node, text: format!("{at:?}") },
                11 => StudyCommand::Mark { node, at, mark: Some(Shape::Circle) },
                _ => StudyCommand::Place { node, at },
            };
            let _ = replica.edit(command);
            lines.push(steps_to(replica.record(), replica.node()));
        }
        world.settle();
        let stored = world.server.record();
        for person in &world.people {
            prop_assert_eq!(person.replica.record(), stored);
            prop_assert!(stored.tree.contains(person.replica.node()));
        }
        let kept: Vec<_> = stored.tree.walk(NodeId::ROOT).map(|id| steps_to(stored, id)).collect();
        prop_assert!(deleting || lines.iter().all(|line| kept.iter().filter(|k| *k == line).count() == 1));
    }
}

fn steps_to(record: &Record, node: NodeId) -> Vec<Step> {
    record.tree.path(node).into_iter().map(|id| record.tree[id].step.clone()).collect()
}
