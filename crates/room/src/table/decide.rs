//! Judging what is asked of a table. Nothing here changes it.

use tengen_rules::{Action, Game, GameEvent, Illegal, Reason, Setup, Side};

use super::Table;
use crate::clock::Clockwork;
use crate::{
    ClockSetup, Code, Command, Event, GameId, Moment, NewGame, Refusal, Score, Seat, Seating,
    TableEvent, Terms, Timers,
};

/// What a table cannot know by itself.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub now: Moment,
    /// Whether the command comes from the creator, seated or not.
    pub by_creator: bool,
    /// The seat that has stayed away for too long, by [`Absence`](crate::Absence).
    pub overdue: Option<Seat>,
    /// Called only if the command begins a game.
    pub new_id: &'a dyn Fn() -> GameId,
}

/// What part the creator of a table takes in its first game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creator {
    Plays(Side),
    /// Takes no seat, and invites a player for each side.
    Hosts,
}

impl Table {
    /// The first update of a table.
    pub fn open(
        id: GameId,
        setup: Setup,
        clock: ClockSetup,
        creator: Creator,
    ) -> Result<Vec<Event>, Refusal> {
        clock.check()?;
        let setup = setup.with_mesh()?;
        let side_count = Game::new(&setup)?.position().sides().count();
        let (side, seated) = match creator {
            Creator::Plays(side) => {
                (side, Some(TableEvent::Seated { seat: Seat::CREATOR, computer: None }))
            }
            Creator::Hosts => (Side::BLACK, None),
        };
        let seats = Seating::with_creator_as(side, side_count).ok_or_else(|| {
            Refusal::new(Code::BadSetup, format!("`side` is from 0 to {}.", side_count - 1))
        })?;
        let (score, terms) =
            (Score { wins: vec![0; side_count], ties: 0 }, Terms { setup, clock, seats });
        let first = NewGame { id, number: 1, step: 0, score, computers: Vec::new(), terms };
        let first = TableEvent::NewGame(Box::new(first));
        Ok([first].into_iter().chain(seated).map(Event::from).collect())
    }

    /// Gives a vacant seat away. The game starts when it is the last.
    pub fn take_seat(&self, seat: Seat, now: Moment) -> Result<Vec<Event>, Refusal> {
        if self.taken.get(seat.index()) != Some(&false) {
            return Err(Refusal::new(Code::InviteUsed, "This invite has been used."));
        }
        if self.is_over() {
            return Err(Refusal::new(Code::Cancelled, "This game was called off."));
        }
        let mut events = vec![TableEvent::Seated { seat, computer: None }.into()];
        if self.seats().all(|other| other == seat || self.is_taken(other)) {
            events.extend(start(&self.current.game, &self.current.header.terms, now));
        }
        Ok(events)
    }

    /// Judges a command from a seat, or from a spectator. If [`Table::deadline`] has passed,
    /// [`Table::expire`] comes first.
    pub fn decide(
        &self,
        who: Option<Seat>,
        step: Option<u32>,
        command: Command,
        context: Context,
    ) -> Result<Vec<Event>, Refusal> {
        // A host has no seat, and can still cancel a room that waits.
        if command == Command::Abort && context.by_creator && !self.has_started() {
            return self.abort(context);
        }
        let Some((seat, side)) = who.and_then(|seat| Some((seat, self.side_of(seat)?))) else {
            return Err(Refusal::new(Code::Spectator, "Spectators cannot play."));
        };
        let is_lenient =
            matches!(command, Command::Play { action: Action::Place(_) | Action::Agree, .. });
        self.check_step(step, if is_lenient { self.settled_step } else { self.step })?;
        let now = context.now;
        match command {
            Command::Play { action, shown_ms } => self.play(seat, side, action, shown_ms, now),
            Command::Offer { kind, changes } => self.offer(seat, kind, changes, context),
            Command::Accept { kind, seq } => self.accept(seat, kind, seq, context),
            Command::Decline => self.decline(seat),
            Command::Withdraw => self.withdraw(seat),
            Command::GiveTime => self.give_time(seat, side, now),
            Command::Abort if !self.has_say(seat) => Err(Illegal::Retired.into()),
            Command::Abort => self.abort(context),
            Command::Claim { draw } => self.claim(seat, draw, context),
        }
    }

    /// For a command that names its game. A resignation that the network has held up must not
    /// end the next one.
    pub fn check_game(&self, number: Option<u32>) -> Result<(), Refusal> {
        let current = self.current.header.number;
        if number.is_none_or(|number| number == current) {
            return Ok(());
        }
        Err(Refusal::new(Code::Stale, format!("Game {current} is on the table.")))
    }

    /// Whether a game is the one on the table, and has been played to a result.
    pub fn check_review(&self, game: GameId) -> Result<(), Refusal> {
        match self.current.game.position().result() {
            _ if game != self.current.header.id => {
                Err(Refusal::new(Code::Stale, "That game is not on the table."))
            }
            None => Err(Refusal::new(Code::GameNotOver, "Finish this game before reviewing it.")),
            Some(result) if result.reason.counts() => Ok(()),
            Some(_) => Err(Refusal::new(Code::Cancelled, "This game was called off.")),
        }
    }

    pub(crate) fn check_step(&self, step: Option<u32>, oldest: u32) -> Result<(), Refusal> {
        if step.is_none_or(|step| (oldest..=self.step).contains(&step)) {
            return Ok(());
        }
        let message = format!("The game has moved on, and is at step {}.", self.step);
        Err(Refusal::new(Code::Stale, message))
    }

    pub(super) fn check_abort(&self, by_creator: bool) -> Result<(), Refusal> {
        let (game, position) = (&self.current.game, self.current.game.position());
        if self.is_over() {
            Err(Illegal::GameOver.into())
        } else if !position.has_started() && !by_creator {
            Err(Refusal::new(Code::NotCreator, "Only the room's creator can cancel it."))
        } else if position.sides().all(|side| position.has_acted(side) || !game.is_active(side)) {
            Err(Refusal::new(Code::TooLateToAbort, "Every player has moved. Resign instead."))
        } else {
            Ok(())
        }
    }

    pub(super) fn end(&self, winner: Option<Side>, reason: Reason, now: Moment) -> Vec<Event> {
        self.update(vec![GameEvent::end(winner, reason)], self.timers_at(now))
    }

    /// Completes events of the game with what follows from them at the table. `timers` is the
    /// time as those events happen.
    pub(super) fn update(&self, events: Vec<GameEvent>, timers: Option<Timers>) -> Vec<Event> {
        let timed = timers.map(|timers| TableEvent::Timed(self.timers_after(&events, timers)));
        let scored = match events.last() {
            Some(GameEvent::Ended { result, .. }) if result.reason.counts() => {
                let winner = result.winner.map(|side| self.seat_of(side));
                Some(TableEvent::Scored { score: self.score.after(winner) })
            }
            _ => None,
        };
        let at_table = timed.into_iter().chain(scored).map(Event::from);
        events.into_iter().map(Event::from).chain(at_table).collect()
    }

    pub(crate) fn has_started(&self) -> bool {
        self.current.game.position().has_started()
    }

    fn abort(&self, Context { now, by_creator, .. }: Context) -> Result<Vec<Event>, Refusal> {
        self.check_abort(by_creator).map(|()| self.end(None, Reason::Aborted, now))
    }

    /// While others play on, a claim only puts the absent player out.
    fn claim(&self, by: Seat, draw: bool, context: Context) -> Result<Vec<Event>, Refusal> {
        let (game, now) = (&self.current.game, context.now);
        let absent = game.require_in_play()?;
        if context.overdue.is_none_or(|absent| absent == by) {
            let message = "Your opponent has not been away on their turn for long enough.";
            return Err(Refusal::new(Code::NotAway, message));
        }
        if !self.has_say(by) {
            return Err(Illegal::Retired.into());
        }
        if draw && self.seats().filter(|&seat| self.has_say(seat)).count() == 2 {
            return Ok(self.end(None, Reason::Absence, now));
        }
        Ok(self.update(game.forfeit(absent, Reason::Absence), self.timers_at(now)))
    }

    fn play(
        &self,
        seat: Seat,
        side: Side,
        action: Action,
        shown_ms: Option<u32>,
        now: Moment,
    ) -> Result<Vec<Event>, Refusal> {
        let events = self.current.game.decide(side, action)?;
        let timers = match &self.current.timers {
            Some(timers) if self.mover() == Some(seat) => {
                let in_time = timers.run_to_action(now, self.clock(), seat, shown_ms);
                Some(
                    in_time
                        .ok_or_else(|| Refusal::new(Code::OutOfTime, "Your time has run out."))?,
                )
            }
            _ => self.timers_at(now),
        };
        Ok(self.update(events, timers))
    }
}

/// The events that start a game, and its clocks with it.
pub(super) fn start(game: &Game, terms: &Terms, now: Moment) -> impl Iterator<Item = Event> {
    let is_timed = terms.clock != ClockSetup::None || game.window_ms().is_some();
    let timers = is_timed.then(|| Timers::starting(terms.clock, terms.seats.seat_count(), now));
    game.start().into_iter().map(Event::from).chain(timers.map(|t| TableEvent::Timed(t).into()))
}
