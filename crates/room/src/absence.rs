use crate::{ClockSetup, Moment, Seat, Table};

/// How long the player who is to move has been away. That ends nothing by itself: after
/// `limit_ms` it lets the other player claim the game.
#[derive(Clone, Copy, Debug)]
pub struct Absence {
    limit_ms: u32,
    away: Option<(Seat, Moment)>,
}

impl Absence {
    pub fn new(limit_ms: u32) -> Absence {
        Absence { limit_ms, away: None }
    }

    pub fn limit_ms(&self) -> u32 {
        self.limit_ms
    }

    /// To be called whenever the turn, or who is online, may have changed.
    pub fn observe(&mut self, table: &Table, is_online: impl Fn(Seat) -> bool, now: Moment) {
        // With days for a move, being away is how the game is played.
        let expected = table.mover().filter(|_| !matches!(table.clock(), ClockSetup::Days { .. }));
        // A computer is never away, and claims nothing.
        let is_claimable = |seat| {
            !table.has_computer() || table.computer(seat).is_none() && table.people_in_game() > 1
        };
        let expected = expected.filter(|&seat| is_claimable(seat));
        self.away = match (expected.filter(|&seat| !is_online(seat)), self.away) {
            (Some(seat), Some((known, since))) if seat == known => Some((seat, since)),
            (seat, _) => seat.map(|seat| (seat, now)),
        };
    }

    /// When the game can be claimed, if nothing changes.
    pub fn due(&self) -> Option<Moment> {
        self.away.map(|(_, since)| since + self.limit_ms)
    }

    /// The seat that has been away for too long.
    pub fn overdue(&self, now: Moment) -> Option<Seat> {
        self.away.filter(|_| self.due() <= Some(now)).map(|(seat, _)| seat)
    }
}
