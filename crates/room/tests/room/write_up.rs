//! A log as a record: who ended with which colour, and how long each step took.

use serde_json::json;
use tengen_record::Record;
use tengen_room::{Seat, WriteUp};
use tengen_rules::Side;

use crate::sitting::{GUEST, HOST, Sitting};

/// The updates are stored an hour apart, as if the server had stopped between them.
fn write_up(sitting: &Sitting) -> WriteUp {
    let updates = (0..).step_by(3_600_000).zip(sitting.log.iter().cloned());
    WriteUp::of(&Vec::from_iter(updates)).unwrap()
}

fn times(record: &Record) -> Vec<(u32, u32)> {
    record.tree.main_line().filter_map(|node| node.times.ms.zip(node.times.clock_ms)).collect()
}

#[test]
fn players_and_clocks_follow_a_swap_in_the_opening() {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000});
    let mut sitting = Sitting::under(json!({"rules": "standard", "opening": "swap2"}), clock);
    for at in [112, 113, 114] {
        sitting.wait(1000);
        sitting.place(HOST, at);
    }
    sitting.wait(7000);
    sitting.send(GUEST, json!({"type": "choose", "colour": 0})).unwrap();
    sitting.wait(2000);
    sitting.place(HOST, 0);
    sitting.say(HOST, "resign").unwrap();

    let WriteUp { seats, record, .. } = write_up(&sitting);
    assert_eq!(seats.seat_of(Side::BLACK), Seat(1));
    assert_eq!(record.info.result.unwrap().winner, Some(Side::BLACK));
    let expected = [(1000, 59_000), (1000, 58_000), (1000, 57_000), (7000, 53_000), (2000, 55_000)];
    assert_eq!((times(&record), record.breach()), (expected.into(), None));
    assert_eq!((record.info.started_at, record.info.ended_at), (Some(3_600_000), Some(25_200_000)));
}

#[test]
fn a_late_removal_takes_nothing_from_the_time_of_the_next_stone() {
    let clock = json!({"kind": "fischer", "initial_ms": 60_000});
    let mut sitting = Sitting::under(json!({"rules": "omok", "window": "open"}), clock);
    for (who, at) in [(GUEST, 181), (HOST, 0), (GUEST, 182), (HOST, 183)] {
        sitting.place(who, at);
    }
    sitting.wait(1000);
    sitting.send(HOST, json!({"type": "remove", "pair": [181, 182]})).unwrap();
    sitting.wait(4000);
    sitting.place(GUEST, 1);
    assert_eq!(times(&write_up(&sitting).record)[4..], [(1000, 60_000), (5000, 55_000)]);
}
