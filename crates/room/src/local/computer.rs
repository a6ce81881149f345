//! One person against computers, whose thinking is up to whoever runs the room.

use serde::Serialize;
use tengen_record::Computer;
use tengen_rules::{Setup, Side};
use ts_rs::TS;

use super::{LocalRoom, Now};
use crate::{ClockSetup, Code, Creator, Duty, Moment, Refusal, Seat};

/// What the computers of a [`LocalRoom`] have to think about. Offers need no answer there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "ComputerErrand")]
pub enum Errand {
    Move {
        seat: Seat,
        computer: Computer,
        /// What its clock allows.
        affordable_ms: Option<u32>,
        /// Whether its move would end the person's chance to remove a pair.
        interrupts: bool,
    },
    /// These have yet to accept the marking of dead groups.
    Count { seats: Vec<(Seat, Side)>, seed: u32 },
}

impl LocalRoom {
    /// Starts the first game, with the person on `side` and the computer on every other.
    pub fn open_against(
        seed: [u8; 16],
        setup: Setup,
        clock: ClockSetup,
        (side, computer): (Side, Computer),
        now: Now,
    ) -> Result<LocalRoom, Refusal> {
        let mut room = LocalRoom::lay(seed, setup, clock, Creator::Hosts, now.date)?;
        let mut seats = room.table.seats();
        let person = seats.find(|&seat| room.table.side_of(seat) == Some(side));
        let person =
            person.ok_or_else(|| Refusal::new(Code::BadSetup, "There is no such side."))?;
        for seat in room.table.seats().filter(|&seat| seat != person) {
            room.commit(room.table.seat_computer(seat, computer, now.play)?, None, now);
        }
        room.fill_seats(now)?;
        Ok(room)
    }

    /// The seat of the one person, in a room with computers.
    pub fn person(&self) -> Option<Seat> {
        let table = &self.table;
        table.seats().find(|&seat| table.has_computer() && table.computer(seat).is_none())
    }

    pub fn errand(&self, now: Moment) -> Option<Errand> {
        let table = &self.table;
        match table.computer_duty()? {
            Duty::Move(seat) => Some(Errand::Move {
                seat,
                computer: table.computer(seat)?,
                affordable_ms: table.affordable_ms(now),
                interrupts: table.awaits_late_removal(),
            }),
            Duty::Count => {
                let seats = table.counting_computers().collect();
                Some(Errand::Count { seats, seed: table.count_seed() })
            }
            Duty::Oblige(..) | Duty::Weigh(..) => None,
        }
    }
}
