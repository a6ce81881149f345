//! The words for a room.

use tengen_room::{Computer, Name};
use tengen_rules::Side;

use super::{Preview, clock, describe, versus};
use crate::rooms::RoomCard;

pub fn preview(card: &RoomCard) -> Preview {
    let picture = format!("/api/rooms/{}/picture.png?step={}", card.room, card.step);
    Preview { title: title(card), description: description(card), picture }
}

fn player(card: &RoomCard, side: Side) -> &str {
    let seat = card.summary.seats.seat_of(side).index();
    match card.summary.computers.get(seat) {
        Some(Some(_)) => Computer::NAME,
        _ => card.names[seat].as_ref().map_or(side.name(), Name::as_str),
    }
}

fn title(card: &RoomCard) -> String {
    let game = card.summary.setup.name();
    match card.names.iter().flatten().next() {
        _ if card.summary.started => {
            format!("{} · {game}", versus(card.names.len(), |side| player(card, side)))
        }
        Some(name) => format!("Play {game} with {}", name.as_str()),
        None => format!("Play {game} with a friend"),
    }
}

fn description(card: &RoomCard) -> String {
    let (summary, grid) = (&card.summary, card.summary.setup.grid());
    let state = match (summary.turn, summary.result.map(|result| result.winner)) {
        (Some(side), _) => format!("{} to move", player(card, side)),
        (_, Some(Some(winner))) => format!("{} won", player(card, winner)),
        (_, Some(None)) => "no winner".to_owned(),
        (None, None) if summary.started => "being counted".to_owned(),
        (None, None) => "waiting for a player".to_owned(),
    };
    let start = summary.setup.start();
    let opener = start
        .filter(|_| !summary.started)
        .map(|start| format!("{} moves first", start.turn.name()));
    let position = start.map(|_| "from a position".to_owned());
    describe(grid, summary.setup.go(), [position, clock(summary.clock), opener, Some(state)])
}
