use serde::{Deserialize, Serialize};
use tengen_rules::Side;
use ts_rs::TS;

/// A person's place at a table, which they keep from game to game. A creator who plays has seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seat(pub u8);

/// The seat that plays each side in one game, Black's first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Seating(Vec<Seat>);

/// The running score of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Score {
    /// Games won, by seat.
    pub wins: Vec<u32>,
    pub ties: u32,
}

impl Seat {
    pub const CREATOR: Seat = Seat(0);

    /// The index, for lists that hold a value per seat.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl Seating {
    /// Seats in playing order, turned so that the creator plays `side`.
    pub(crate) fn with_creator_as(side: Side, side_count: usize) -> Option<Seating> {
        let mut seats: Vec<Seat> = (0..).map(Seat).take(side_count).collect();
        (side.index() < side_count).then(|| {
            seats.rotate_right(side.index());
            Seating(seats)
        })
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        self.0[side.index()]
    }

    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        (0..).zip(&self.0).find(|(_, held)| **held == seat).map(|(side, _)| Side(side))
    }

    pub(crate) fn seat_count(&self) -> usize {
        self.0.len()
    }

    /// Everyone moves up one side, which between two players is a swap.
    pub(crate) fn swapped(&self) -> Seating {
        let mut seats = self.0.clone();
        seats.rotate_left(1);
        Seating(seats)
    }
}

impl FromIterator<Seat> for Seating {
    fn from_iter<T: IntoIterator<Item = Seat>>(seats: T) -> Seating {
        Seating(seats.into_iter().collect())
    }
}

impl Score {
    pub(crate) fn after(&self, winner: Option<Seat>) -> Score {
        let mut score = self.clone();
        match winner {
            Some(seat) => score.wins[seat.index()] += 1,
            None => score.ties += 1,
        }
        score
    }
}
