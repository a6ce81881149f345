//! What a table asks of the computers that sit at it. Whoever runs the table does their thinking.

use tengen_record::{Computer, ComputerStyle};
use tengen_rules::{Action, ActionKind, Game, GameEvent, Point, Setup, Side};

use super::Table;
use crate::clock::Clockwork;
use crate::{ClockSetup, Code, Command, Event, Moment, OfferKind, Refusal, Seat, TableEvent};

/// A computer spreads its main time as if this many turns were always to come.
const TURNS_AHEAD: u32 = 40;
/// What it leaves of each turn's time for the move to be stored.
const STORING_MS: u32 = 20;
/// It takes a draw when it expects less of a win than the first, or than the second late in a game.
const LOSING_ODDS: f32 = 0.35;
const LEVEL_ODDS: f32 = 0.6;
/// Below this it has no reason to play a game of Go out.
const HOPELESS_ODDS: f32 = 0.05;
/// A game is late when a third of the points hold stones. Five in a row is with this many, too.
const LATE_STONES: usize = 60;

/// What a computer has to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// To play the rest of its turn.
    Move(Seat),
    /// To accept the offer of this update, which takes no thought.
    Oblige(Seat, OfferKind, u32),
    /// To look at the position, and answer the draw or truce that this update offers.
    Weigh(Seat, OfferKind, u32),
    /// The count waits for one computer or more.
    Count,
}

/// What an engine makes of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    /// The share of a win that the side to move can expect.
    pub odds: f32,
    /// Whether that side has nothing better than a pass.
    pub would_pass: bool,
    /// In Go, the pieces that would be taken for dead.
    pub dead: Vec<Point>,
}

impl Table {
    pub fn computer(&self, seat: Seat) -> Option<Computer> {
        self.computers.get(seat.index()).copied().flatten()
    }

    pub fn has_computer(&self) -> bool {
        !self.computers.is_empty()
    }

    /// How many seats that have a say in the game are not a computer's.
    pub fn people_in_game(&self) -> usize {
        self.seats().filter(|&seat| self.computer(seat).is_none() && self.has_say(seat)).count()
    }

    pub fn setup(&self) -> &Setup {
        &self.terms().setup
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    /// Gives a vacant seat to a computer, for this game and all that follow.
    pub fn seat_computer(
        &self,
        seat: Seat,
        computer: Computer,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        match self.taken.get(seat.index()) {
            None => Err(Refusal::new(Code::NotFound, "There is no such seat.")),
            Some(true) => Err(Refusal::new(Code::SeatTaken, "That seat is taken.")),
            Some(false) => {
                let mut events = self.take_seat(seat, now)?;
                events[0] = TableEvent::Seated { seat, computer: Some(computer) }.into();
                Ok(events)
            }
        }
    }

    /// An offer comes before a move, which would make it lapse.
    pub fn computer_duty(&self) -> Option<Duty> {
        let answer = self.offer.as_ref().and_then(|offer| {
            let seat = self.playing_computers().find(|seat| !offer.accepted.contains(seat))?;
            Some(match offer.kind {
                OfferKind::Draw | OfferKind::Truce => Duty::Weigh(seat, offer.kind, offer.seq),
                _ => Duty::Oblige(seat, offer.kind, offer.seq),
            })
        });
        let turn = || self.mover().filter(|&seat| self.computer(seat).is_some()).map(Duty::Move);
        answer.or_else(turn).or_else(|| self.counting_computers().next().map(|_| Duty::Count))
    }

    /// The computers whose agreement the count waits for.
    pub fn counting_computers(&self) -> impl Iterator<Item = (Seat, Side)> {
        let awaited = self.playing_computers().filter(|&seat| self.awaits_agreement(seat));
        awaited.filter_map(|seat| Some((seat, self.side_of(seat)?)))
    }

    /// Whether a computer's duty must be done though nobody looks on: a person waits for it, or a
    /// clock runs. Computers that are left to themselves can stand still.
    pub fn computer_is_awaited(&self) -> bool {
        self.computer_duty().is_some() && (self.people_in_game() > 0 || self.deadline().is_some())
    }

    /// When the table must next be looked at once an update is applied: at its deadline, or at once
    /// for a computer.
    pub fn due_after(&self, update: &[Event], now: Moment) -> Option<Moment> {
        let mut after = self.clone();
        after.apply(update);
        if after.computer_is_awaited() { Some(now) } else { after.deadline() }
    }

    /// The same for all the computers of one count, so that they take the same groups for dead.
    pub fn count_seed(&self) -> u32 {
        self.game_id().0.as_u128() as u32 ^ self.game().position().turn_count()
    }

    /// How long the mover can afford to take now, if anything limits that.
    pub fn affordable_ms(&self, now: Moment) -> Option<u32> {
        let (time, clock) = (self.time(now)?, self.clock());
        let on_clock =
            time.running.and_then(|seat| time.clocks.get(seat.index())).map(|&reading| {
                let share = match clock {
                    ClockSetup::Fischer { increment_ms, .. } => {
                        reading.ms / TURNS_AHEAD + increment_ms / 2
                    }
                    ClockSetup::Byoyomi { period_ms, .. } if !reading.overtime => {
                        reading.ms / TURNS_AHEAD + period_ms / 3
                    }
                    _ => reading.ms / 3,
                };
                share.min(clock.total_ms(reading) / 3)
            });
        let shares = on_clock.into_iter().chain(time.window_ms.map(|left| left / 3));
        shares.min().map(|ms| ms.saturating_sub(STORING_MS))
    }

    /// Whether a person could still remove a pair, until the mover acts.
    pub fn awaits_late_removal(&self) -> bool {
        let allowed = self.game().hints().allowed;
        let may_remove = |side: Side| allowed[side.index()].contains(&ActionKind::Remove);
        let mut people = self.seats().filter(|&seat| self.computer(seat).is_none());
        people.any(|seat| self.mover() != Some(seat) && self.side_of(seat).is_some_and(may_remove))
    }

    /// A computer's answer to the draw or the truce that is offered.
    pub fn computer_answer(&self, seat: Seat, outlook: &Outlook) -> Command {
        match &self.offer {
            Some(offer) if self.wants_peace(seat, outlook) => {
                Command::Accept { kind: offer.kind, seq: Some(offer.seq) }
            }
            _ => Command::Decline,
        }
    }

    /// Something that the rules allow a side now, for when thinking has failed.
    pub fn any_action(&self, side: Side) -> Option<Action> {
        let points = (0..self.setup().point_count() as u16).map(|at| Action::Place(Point(at)));
        let last_resorts = [Action::Pass, Action::Choose(side)];
        let mut actions =
            [Action::Done, Action::Agree].into_iter().chain(points).chain(last_resorts);
        actions.find(|&action| self.game().decide(side, action).is_ok())
    }

    pub(super) fn note_computer(&mut self, seat: Seat, computer: Computer) {
        self.computers.resize(self.taken.len(), None);
        self.computers[seat.index()] = Some(computer);
    }

    fn playing_computers(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.computer(seat).is_some() && self.has_say(seat))
    }

    fn wants_peace(&self, seat: Seat, outlook: &Outlook) -> bool {
        let position = self.game().position();
        let stones: usize = position.sides().map(|side| position.stones(side).count()).sum();
        let is_filling = 3 * stones >= self.setup().point_count();
        let is_mover = self.mover() == Some(seat);
        let odds = if is_mover { outlook.odds } else { 1.0 - outlook.odds };
        let Some(go) = self.game().go() else {
            let is_late = is_filling || stones >= LATE_STONES;
            return self.computer(seat).is_some_and(|it| it.style == ComputerStyle::Troll)
                || odds < if is_late { LEVEL_ODDS } else { LOSING_ODDS };
        };
        // Among more than two, the mover's odds say little of another's.
        let is_hopeless = (is_mover || self.taken.len() == 2) && odds < HOPELESS_ODDS;
        let would_win = matches!(go.count(&outlook.dead).last(),
            Some(GameEvent::Ended { result, .. }) if result.winner == self.side_of(seat));
        outlook.would_pass || is_filling && (would_win || is_hopeless)
    }
}
