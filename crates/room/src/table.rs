use tengen_rules::{Action, Game, GameEvent, Setup, Side};

use crate::{
    Code, Command, Event, GameId, GameView, Hints, NewGame, NextGame, Offer, OfferKind, Refusal,
    Score, Seat, Seating, TableEvent, TableView,
};

/// The seats of a room, the game between them, and what they have offered each other.
///
/// It changes only by updates: lists of events that are stored and announced together.
#[derive(Clone, Debug)]
pub struct Table {
    seq: u32,
    step: u32,
    taken: Vec<bool>,
    score: Score,
    offer: Option<Offer>,
    current: CurrentGame,
}

#[derive(Clone, Debug)]
struct CurrentGame {
    header: NewGame,
    number: u32,
    game: Game,
    events: Vec<GameEvent>,
}

impl Table {
    /// The first update of a table whose creator plays `side`.
    pub fn open(id: GameId, setup: Setup, side: Side) -> Result<Vec<Event>, Refusal> {
        let side_count = Game::new(&setup)?.position().sides().count();
        let seats = Seating::with_creator_as(side, side_count).ok_or_else(|| {
            Refusal::new(Code::BadSetup, format!("`side` is from 0 to {}.", side_count - 1))
        })?;
        Ok(vec![
            TableEvent::NewGame(NewGame { id, setup, seats }).into(),
            TableEvent::Seated { seat: Seat::CREATOR }.into(),
        ])
    }

    /// Builds a table from its updates, or none if they do not begin as [`Table::open`] does.
    pub fn replay(updates: impl IntoIterator<Item = impl AsRef<[Event]>>) -> Option<Table> {
        let mut updates = updates.into_iter();
        let first = updates.next()?;
        let [Event::Table(TableEvent::NewGame(header)), rest @ ..] = first.as_ref() else {
            return None;
        };
        let seat_count = header.seats.seat_count();
        let mut table = Table {
            seq: 0,
            step: 0,
            taken: vec![false; seat_count],
            score: Score { wins: vec![0; seat_count], ties: 0 },
            offer: None,
            current: CurrentGame::new(header, 1),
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
        self.current.header.seats.side_of(seat)
    }

    /// Gives a vacant seat away. The game starts when it is the last.
    pub fn take_seat(&self, seat: Seat) -> Result<Vec<Event>, Refusal> {
        if self.taken.get(seat.index()) != Some(&false) {
            return Err(Refusal::new(Code::InviteUsed, "This invite has been used."));
        }
        let mut events = vec![TableEvent::Seated { seat }.into()];
        if self.seats().all(|other| other == seat || self.is_taken(other)) {
            events.extend(self.current.game.start().into_iter().map(Event::from));
        }
        Ok(events)
    }

    /// Judges a command from a seat, or from a spectator, and changes nothing.
    /// `new_id` is called only if the command begins a game.
    pub fn decide(
        &self,
        who: Option<Seat>,
        step: Option<u32>,
        command: Command,
        new_id: impl FnOnce() -> GameId,
    ) -> Result<Vec<Event>, Refusal> {
        let Some((seat, side)) = who.and_then(|seat| Some((seat, self.side_of(seat)?))) else {
            return Err(Refusal::new(Code::Spectator, "Spectators cannot play."));
        };
        if step.is_some_and(|step| step != self.step) {
            let message = format!("The game has moved on, and is at step {}.", self.step);
            return Err(Refusal::new(Code::Stale, message));
        }
        let mine = self.offer.as_ref().filter(|offer| offer.by == seat);
        let theirs = self.offer.as_ref().filter(|offer| offer.by != seat);
        let no_offer = || Refusal::new(Code::NoOffer, "There is no such offer.");
        match command {
            Command::Play(action) => self.play(side, action),
            Command::Offer(kind) => {
                let seats = self.next_seating(kind).ok_or_else(|| {
                    Refusal::new(Code::GameNotOver, "Finish this game before offering another.")
                })?;
                if mine.is_some_and(|offer| offer.kind == kind) {
                    Err(Refusal::new(Code::AlreadyOffered, "You have already offered that."))
                } else if theirs.is_some_and(|offer| offer.seats == seats) {
                    self.begin_next_game(new_id(), seats)
                } else {
                    Ok(vec![TableEvent::Offered { offer: Offer { by: seat, kind, seats } }.into()])
                }
            }
            Command::Accept(kind) => {
                let offer = theirs.filter(|offer| offer.kind == kind).ok_or_else(no_offer)?;
                self.begin_next_game(new_id(), offer.seats.clone())
            }
            Command::Decline => {
                theirs.map(|_| vec![TableEvent::Declined { by: seat }.into()]).ok_or_else(no_offer)
            }
            Command::Withdraw => {
                mine.map(|_| vec![TableEvent::Withdrawn { by: seat }.into()]).ok_or_else(no_offer)
            }
        }
    }

    /// Takes in one update that was decided for this state.
    pub fn apply(&mut self, update: &[Event]) {
        self.seq += 1;
        self.step += u32::from(update.iter().any(|event| matches!(event, Event::Game(_))));
        for event in update {
            match event {
                Event::Game(event) => {
                    self.current.game.apply(event);
                    self.current.events.push(event.clone());
                }
                Event::Table(event) => self.apply_table_event(event),
            }
        }
    }

    pub fn hints(&self) -> Hints {
        let next_game = |kind| Some(NextGame { kind, seats: self.next_seating(kind)? });
        Hints {
            game: self.current.game.hints(),
            next_games: OfferKind::ALL.into_iter().filter_map(next_game).collect(),
        }
    }

    pub fn view(&self) -> TableView {
        let CurrentGame { header, number, game, events } = &self.current;
        let position = game.position();
        TableView {
            seq: self.seq,
            taken: self.taken.clone(),
            score: self.score.clone(),
            offer: self.offer.clone(),
            hints: self.hints(),
            game: GameView {
                id: header.id,
                number: *number,
                step: self.step,
                setup: header.setup.clone(),
                seats: header.seats.clone(),
                started: position.has_started(),
                turn: position.turn(),
                stones: position.sides().map(|side| position.stones(side).collect()).collect(),
                captures: position.captures().to_vec(),
                result: position.result(),
                events: events.clone(),
            },
        }
    }

    fn play(&self, side: Side, action: Action) -> Result<Vec<Event>, Refusal> {
        let events = self.current.game.decide(side, action)?;
        let scored = match events.last() {
            Some(GameEvent::Ended { result, .. }) => {
                let winner = result.winner.map(|side| self.current.header.seats.seat_of(side));
                Some(TableEvent::Scored { score: self.score.after(winner) }.into())
            }
            _ => None,
        };
        Ok(events.into_iter().map(Event::from).chain(scored).collect())
    }

    fn next_seating(&self, kind: OfferKind) -> Option<Seating> {
        let result = self.current.game.position().result()?;
        Some(kind.seating_after(&self.current.header.seats, result))
    }

    fn begin_next_game(&self, id: GameId, seats: Seating) -> Result<Vec<Event>, Refusal> {
        let setup = self.current.header.setup.clone();
        let start = Game::new(&setup)?.start();
        let mut events = vec![TableEvent::NewGame(NewGame { id, setup, seats }).into()];
        events.extend(start.into_iter().map(Event::from));
        Ok(events)
    }

    fn apply_table_event(&mut self, event: &TableEvent) {
        match event {
            TableEvent::NewGame(header) => {
                self.current = CurrentGame::new(header, self.current.number + 1);
                self.offer = None;
            }
            TableEvent::Seated { seat } => self.taken[seat.index()] = true,
            TableEvent::Offered { offer } => self.offer = Some(offer.clone()),
            TableEvent::Declined { .. } | TableEvent::Withdrawn { .. } => self.offer = None,
            TableEvent::Scored { score } => self.score = score.clone(),
        }
    }
}

impl CurrentGame {
    fn new(header: &NewGame, number: u32) -> CurrentGame {
        let game = Game::new(&header.setup).expect("a set-up is checked before it is logged");
        CurrentGame { header: header.clone(), number, game, events: Vec::new() }
    }
}
