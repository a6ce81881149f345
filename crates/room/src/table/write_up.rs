//! A game's part of a room's log, as a record.

use tengen_record::{Player, Record, Scribe, Times};
use tengen_rules::GameEvent;

use super::Table;
use crate::{ClockSetup, Event, GameId, Moment, Seat, Seating};

/// A game that was played at a table. Its record names no person, since the log does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WriteUp {
    pub id: GameId,
    /// 1 for the room's first game.
    pub number: u32,
    /// As they were at the end, after any swap in the opening.
    pub seats: Seating,
    pub record: Record,
}

impl WriteUp {
    /// Takes one game's updates, each with its time in milliseconds since 1970. Gives none if the
    /// first does not begin a game.
    pub fn of(updates: &[(i64, Vec<Event>)]) -> Option<WriteUp> {
        let mut table = Table::replay(1, [updates.first()?.1.get(..1)?])?;
        let header = table.current.header.clone();
        let mut scribe = Scribe::new(&header.terms.setup);
        let (mut started_at, mut ended_at) = (None, None);
        let mut thinking_since = Moment(0);
        for (at, update) in updates {
            let events: Vec<_> = update.iter().filter_map(Event::in_game).cloned().collect();
            let actor = events.first().and_then(|event| actor(&table, event));
            let is_late_removal = actor.is_some() && actor != table.mover();
            table.apply(update);
            if events.is_empty() {
                continue;
            }
            // A timed game has the play clock, which leaves out the time that no server ran.
            let timers = table.current.timers.as_ref();
            let now = timers.map_or(Moment(at.cast_unsigned()), |timers| timers.at);
            let times = actor.map(|seat| Times {
                ms: Some(now.since(thinking_since)),
                clock_ms: timers.and_then(|timers| Some(timers.clocks.get(seat.index())?.ms)),
            });
            scribe.write(&events, times.unwrap_or_default());
            if !is_late_removal {
                thinking_since = now;
            }
            started_at.get_or_insert(*at);
            ended_at = table.is_over().then_some(*at);
        }
        let mut record = scribe.finish();
        record.id = Some(header.id.0.to_string());
        record.info.clock = Some(header.terms.clock).filter(|&clock| clock != ClockSetup::None);
        (record.info.started_at, record.info.ended_at) = (started_at, ended_at);
        if table.has_computer() {
            let computer = |side| table.computer(table.seat_of(side));
            let players = table.game().position().sides().map(computer);
            record.info.players =
                players.map(|it| it.map(Player::of_computer).unwrap_or_default()).collect();
        }
        Some(WriteUp { id: header.id, number: header.number, seats: table.seating(), record })
    }
}

/// Who acted, in an update that begins with this event. In Swap2 a stone's colour does not tell.
fn actor(table: &Table, event: &GameEvent) -> Option<Seat> {
    match *event {
        GameEvent::Removed { side, .. } => table.mover().and(Some(table.seat_of(side))),
        GameEvent::Placed { .. }
        | GameEvent::Delegated { .. }
        | GameEvent::Done { .. }
        | GameEvent::Passed { .. }
        | GameEvent::Chose { .. } => table.mover(),
        _ => None,
    }
}
