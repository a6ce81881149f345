//! What has been stored must open in every later release. The log beside this file has every
//! kind of event, and none of its lines may change.

use serde_json::{Value, from_str, json, to_value};
use tengen_room::{Event, Moment, Table};

const LOG: &str = include_str!("stored_log.jsonl");

fn view_after(updates: usize) -> Value {
    let log = LOG.lines().take(updates).map(|line| from_str::<Vec<Event>>(line).unwrap());
    to_value(Table::replay(1, log).unwrap().view(Moment(10_000))).unwrap()
}

#[test]
fn every_line_is_read_whole() {
    for line in LOG.lines() {
        let events: Vec<Event> = from_str(line).unwrap();
        assert_eq!(to_value(events).unwrap(), from_str::<Value>(line).unwrap());
    }
}

#[test]
fn the_log_means_what_it_meant() {
    let won = view_after(14);
    assert_eq!(won["game"]["stones"], json!([[0, 1, 2, 3, 6], [7]]));
    assert_eq!((&won["game"]["seats"], &won["game"]["step"]), (&json!([1, 0]), &json!(11)));

    let last = view_after(28);
    assert_eq!(
        (&last["game"]["stones"], &last["game"]["captures"]),
        (&json!([[], [10, 13]]), &json!([0, 2]))
    );
    assert_eq!((&last["seq"], &last["score"]["wins"]), (&json!(28), &json!([0, 1])));
    let time = &last["hints"]["time"];
    assert_eq!((&time["clocks"][1]["ms"], &time["window_ms"]), (&json!(69_000), &json!(1000)));

    let arranged = &view_after(30)["game"];
    assert_eq!((&arranged["stones"], &arranged["turn"]), (&json!([[40, 41], [31]]), &json!(1)));
}
