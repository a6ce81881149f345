//! A table's state, and how events change it.

mod computer;
mod decide;
mod go;
mod offers;
mod time;
mod views;
mod write_up;

use std::sync::Arc;

use tengen_rules::{Chart, Game, GameEvent, Side};

pub use self::computer::{Duty, Outlook};
pub use self::decide::{Context, Creator};
pub use self::time::GIFT_MS;
pub use self::write_up::WriteUp;
use crate::offer::Tally;
use crate::{
    ClockSetup, Computer, Event, GameId, NewGame, Offer, Reading, Score, Seat, Seating, TableEvent,
    Terms, Timers,
};

/// The seats of a room, the game between them, and what they have offered each other.
///
/// It changes only by updates: lists of events that are stored and announced together.
#[derive(Clone, Debug)]
pub struct Table {
    seq: u32,
    step: u32,
    /// The last step that was not a late removal or an agreement to a marking. A stone or an
    /// agreement that was meant for any since is still good.
    settled_step: u32,
    taken: Vec<bool>,
    /// By seat. Empty while there is none.
    computers: Vec<Option<Computer>>,
    score: Score,
    offer: Option<Offer>,
    current: CurrentGame,
}

#[derive(Clone, Debug)]
struct CurrentGame {
    header: NewGame,
    game: Game,
    /// Kept, since a list asks for it at every move.
    chart: Option<Arc<Chart>>,
    /// None before the start, and in a game that nothing times.
    timers: Option<Timers>,
    /// Every seat's clock at the start of each turn of the line, for takebacks.
    clocks_by_turn: Vec<Reading>,
    /// By seat.
    tallies: Vec<Tally>,
    gifts: u32,
    takebacks: u32,
    next_game_offers: u32,
}

impl Table {
    /// Builds a table from its updates, of which the first has `first_seq` and begins a game.
    /// Gives none if it does not, or if the game cannot be set up.
    pub fn replay(
        first_seq: u32,
        updates: impl IntoIterator<Item = impl AsRef<[Event]>>,
    ) -> Option<Table> {
        let mut updates = updates.into_iter();
        let first = updates.next()?;
        let (header, rest) = first.as_ref().split_first()?;
        let header = header.new_game()?;
        let mut table = Table {
            seq: first_seq - 1,
            step: header.step,
            settled_step: header.step,
            taken: vec![header.number > 1; header.terms.seats.seat_count()],
            computers: header.computers.clone(),
            score: header.score.clone(),
            offer: None,
            current: CurrentGame::new(header)?,
        };
        table.apply(rest);
        updates.for_each(|update| table.apply(update.as_ref()));
        Some(table)
    }

    /// The number of the last update, from 1.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    /// Rises with each update that changes the game, and never falls.
    pub fn step(&self) -> u32 {
        self.step
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..).map(Seat).take(self.taken.len())
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        self.taken.get(seat.index()) == Some(&true)
    }

    /// The side that a seat plays in the current game.
    pub fn side_of(&self, seat: Seat) -> Option<Side> {
        let dealt = self.current.header.terms.seats.side_of(seat)?;
        Some(self.current.game.position().dealt_side(dealt))
    }

    /// The seat that holds the turn: none before the start, during a count and after the end.
    pub fn mover(&self) -> Option<Seat> {
        self.current.game.position().turn().map(|side| self.seat_of(side))
    }

    /// Whether the game has started and not ended. In Go, nobody may be to move.
    pub fn is_in_play(&self) -> bool {
        self.has_started() && !self.is_over()
    }

    pub fn is_over(&self) -> bool {
        self.current.game.position().result().is_some()
    }

    pub(crate) fn game_id(&self) -> GameId {
        self.current.header.id
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.current.header.terms
    }

    pub fn clock(&self) -> ClockSetup {
        self.current.header.terms.clock
    }

    /// Takes in one update that was decided for this state.
    pub fn apply(&mut self, update: &[Event]) {
        self.seq += 1;
        let mover = self.current.game.position().turn();
        let first_game_event = update.iter().find_map(Event::in_game);
        if let Some(event) = first_game_event {
            self.step += 1;
            let is_late = matches!(event, GameEvent::Removed { side, .. } if Some(*side) != mover);
            if !is_late && !matches!(event, GameEvent::Agreed { .. }) {
                self.settled_step = self.step;
            }
            let lapsed = self.offer.take();
            if let (GameEvent::TakenBack { .. }, Some(granted)) = (event, lapsed) {
                self.current.takebacks += 1;
                self.current.tallies[granted.by.index()].forgive_takebacks();
            }
        }
        for event in update {
            match event {
                Event::Game(event) => self.current.game.apply(event),
                Event::Table(event) => self.apply_table_event(event),
            }
        }
    }

    fn seat_of(&self, side: Side) -> Seat {
        self.current.header.terms.seats.seat_of(self.current.game.position().dealt_side(side))
    }

    fn seating(&self) -> Seating {
        self.current.game.position().sides().map(|side| self.seat_of(side)).collect()
    }

    fn apply_table_event(&mut self, event: &TableEvent) {
        match event {
            TableEvent::NewGame(header) => {
                self.current = CurrentGame::new(header).expect("its set-up has been checked");
            }
            TableEvent::Seated { seat, computer } => {
                self.taken[seat.index()] = true;
                computer.iter().for_each(|&computer| self.note_computer(*seat, computer));
            }
            TableEvent::Offered { offer } => {
                let turn = self.current.game.position().turn_count();
                for (seat, tally) in (0..).map(Seat).zip(&mut self.current.tallies) {
                    if seat == offer.by {
                        tally.count(offer.kind, offer.step, turn);
                    } else {
                        tally.forgive_next_games();
                    }
                }
                self.current.next_game_offers += u32::from(offer.terms.is_some());
                self.offer = Some(offer.clone());
            }
            TableEvent::Accepted { by } => {
                self.offer.iter_mut().for_each(|it| it.accepted.push(*by))
            }
            TableEvent::Declined { .. } | TableEvent::Withdrawn { .. } => self.offer = None,
            TableEvent::Scored { score } => self.score = score.clone(),
            TableEvent::GaveTime { .. } => self.current.gifts += 1,
            TableEvent::Timed(timers) => self.current.set_timers(timers),
        }
    }
}

impl CurrentGame {
    fn new(header: &NewGame) -> Option<CurrentGame> {
        Some(CurrentGame {
            header: header.clone(),
            game: Game::new(&header.terms.setup).ok()?,
            chart: header.terms.setup.go().and_then(|go| go.board.chart()).map(Arc::new),
            timers: None,
            clocks_by_turn: Vec::new(),
            tallies: vec![Tally::default(); header.terms.seats.seat_count()],
            gifts: 0,
            takebacks: 0,
            next_game_offers: 0,
        })
    }

    fn set_timers(&mut self, timers: &Timers) {
        let wanted = self.game.position().turn_count() as usize * timers.clocks.len();
        if self.clocks_by_turn.len() < wanted {
            self.clocks_by_turn.extend(&timers.clocks);
        }
        self.clocks_by_turn.truncate(wanted);
        self.timers = Some(timers.clone());
    }
}
