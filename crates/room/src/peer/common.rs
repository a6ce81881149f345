//! All that two peers hold alike. It follows from their deeds in order, and each page works it out
//! for itself.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tengen_rules::{GameEvent, Side};

use super::deed::{Deed, MAX_GAME_BYTES};
use super::lot::{Lot, Share};
use super::time::AgreedTime;
use super::{Act, Breach};
use crate::client_message::bad_message;
use crate::{
    CHAT_LINES, ChatLine, ChatText, ClientMessage, Code, Creator, Event, LocalRoom, Name, Now,
    Refusal, Rejected, Seat, Sender, ServerMessage, Speaker, Table, Talk, read_clock, read_setup,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Common {
    /// Rises with all that could change what a later deed may do.
    pub version: u32,
    /// None until a game is proposed.
    pub room: Option<LocalRoom>,
    pub names: [Option<String>; 2],
    pub time: AgreedTime,
    /// The lot that is being drawn: for the first game's id and colours, or for a round of Go.
    pub lot: Option<Lot>,
    /// How many lots have been drawn.
    pub lots: u32,
    /// Who has chosen the first game's colours, and the seat that they gave Black.
    pub chooser: Option<Seat>,
    black: Option<Seat>,
    /// By seat, what has come of a long proposal.
    #[serde(default)]
    parts: [String; 2],
    /// Each line's number, seat, text and date.
    chat: VecDeque<(u32, Seat, String, i64)>,
}

pub(super) enum Failure {
    /// An honest deed can meet this, if another got there first.
    Refused(Rejected),
    Breach(Breach),
}

/// What a deed has brought about, even if it then failed.
#[derive(Default)]
pub(super) struct Effects {
    /// For both pages.
    pub news: Vec<ServerMessage>,
    /// For the doer's alone.
    pub answer: Option<ServerMessage>,
    /// Whether the pages need a new snapshot.
    pub redraws: bool,
    /// Whether the agreed time is that of this very moment.
    pub sets_time: bool,
}

impl Common {
    pub fn mover(&self) -> Option<Seat> {
        self.room.as_ref()?.table().mover()
    }

    /// Whether a seat holds the move, or has yet to accept a marking.
    pub fn waits_for(&self, seat: Seat) -> bool {
        self.mover() == Some(seat)
            || self.room.as_ref().is_some_and(|room| room.table().awaits_agreement(seat))
    }

    pub fn has_started(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.table().has_started())
    }

    pub fn chat(&self) -> impl DoubleEndedIterator<Item = ChatLine> {
        self.chat.iter().cloned().map(|(number, seat, text, at)| ChatLine {
            number,
            speaker: Speaker::Players { seat },
            text: ChatText::from_stored(text),
            at,
        })
    }

    pub fn enact(
        &mut self,
        by: Seat,
        deed: &Deed,
        date: i64,
        effects: &mut Effects,
    ) -> Result<(), Failure> {
        if self.mover() == Some(by) && self.time.covers(deed) {
            self.time.advance(deed.spent_ms);
            (effects.sets_time, effects.redraws) = (true, deed.act == Act::Tick);
            let now = self.now(date);
            // Nobody has agreed to the first game, so one who never moves loses nothing by it.
            if let Some(update) = self.room.as_mut().and_then(|room| room.expire_remote(now)) {
                self.follow(Some(by), update, effects);
            }
        }
        let was_started = self.has_started();
        match &deed.act {
            Act::Tick if self.has_kept_silent(by, deed) => {
                return self.take_message(by, r#"{"type":"agree"}"#, date, effects);
            }
            Act::Tick => return Ok(()),
            Act::Part { first, text } => {
                let part = &mut self.parts[by.index()];
                part.truncate(if *first { 0 } else { part.len() });
                part.push_str(text);
                return Ok((part.len() <= MAX_GAME_BYTES).then_some(()).ok_or(Breach::Rubbish)?);
            }
            Act::Message(text) => return self.take_message(by, text, date, effects),
            Act::Name(typed) => {
                self.names[by.index()] = Name::parse(typed)?.map(|name| name.as_str().to_owned());
                effects.redraws = true;
                return Ok(());
            }
            Act::Propose { game, clock } => {
                let parts = std::mem::take(&mut self.parts[by.index()]);
                let whole = serde_json::from_str(&parts).ok().filter(|_| game.is_null());
                self.propose(whole.as_ref().unwrap_or(game), clock, date)?;
            }
            Act::Start { black } => self.start(by, deed.seen, *black)?,
            Act::Commit(hash) => self.lot.as_mut().ok_or(Breach::Chance)?.commit(by, *hash)?,
            Act::Reveal(share) => {
                if let Some(drawn) = self.lot.as_mut().ok_or(Breach::Chance)?.reveal(by, *share)? {
                    (self.lot, self.lots) = (None, self.lots + 1);
                    if was_started {
                        self.draw(drawn, date, effects);
                    } else {
                        self.begin(drawn, date)?;
                        effects.sets_time = true;
                    }
                }
            }
        }
        self.version += 1;
        effects.redraws |= !was_started;
        Ok(())
    }

    fn now(&self, date: i64) -> Now {
        Now { play: self.time.now, date }
    }

    fn require_unstarted(&self) -> Result<(), Refusal> {
        if self.lot.is_some() || self.has_started() {
            return Err(Refusal::new(Code::Stale, "The first game has begun."));
        }
        Ok(())
    }

    fn propose(&mut self, game: &Value, clock: &Value, date: i64) -> Result<(), Refusal> {
        self.require_unstarted()?;
        let (setup, clock) = (read_setup(game.clone())?, read_clock(Some(clock.clone()))?);
        if setup.side_count() != self.names.len() {
            return Err(Refusal::new(Code::BadSetup, "A game between peers is for two players."));
        }
        self.room = Some(LocalRoom::lay([0; 16], setup, clock, Creator::Hosts, date)?);
        Ok(())
    }

    fn start(&mut self, by: Seat, seen: u32, black: Option<Seat>) -> Result<(), Refusal> {
        self.require_unstarted()?;
        if self.room.is_none() || seen != self.version {
            return Err(Refusal::new(Code::Stale, "Another game has been proposed."));
        }
        if black.is_some_and(|seat| seat.index() >= self.names.len()) {
            return Err(bad_message("there is no such seat"));
        }
        (self.lot, self.chooser, self.black) = (Some(Lot::default()), black.and(Some(by)), black);
        Ok(())
    }

    fn begin(&mut self, [coin, rest @ ..]: Share, date: i64) -> Result<(), Refusal> {
        let proposed =
            self.room.as_ref().expect("a lot is drawn for a proposal").table().terms().clone();
        let black = self.black.unwrap_or(Seat(coin & 1));
        let creator =
            Creator::Plays(if black == Seat::CREATOR { Side::BLACK } else { Side::WHITE });
        let seed = *rest.first_chunk().expect("a share is longer than a seed");
        let mut room = LocalRoom::lay(seed, proposed.setup, proposed.clock, creator, date)?;
        room.fill_seats(self.now(date))?;
        self.room = Some(room);
        self.time.begin_stint(self.version + 1);
        Ok(())
    }

    fn draw(&mut self, drawn: Share, date: i64, effects: &mut Effects) {
        let luck = u64::from_be_bytes(*drawn.first_chunk().expect("a share is longer than a seed"));
        let now = self.now(date);
        if let Some(update) = self.room.as_mut().and_then(|room| room.draw(luck, now)) {
            self.follow(None, update, effects);
        }
    }

    /// Each page counts its own player's time to object to a marking.
    fn has_kept_silent(&self, by: Seat, deed: &Deed) -> bool {
        let table = self.room.as_ref().map(LocalRoom::table).filter(|it| it.awaits_agreement(by));
        let allowed = table.and_then(Table::deadline).map(|due| self.time.spent_at(due));
        self.time.covers(deed) && allowed.is_some_and(|allowed| deed.spent_ms >= allowed)
    }

    fn take_message(
        &mut self,
        by: Seat,
        text: &str,
        date: i64,
        effects: &mut Effects,
    ) -> Result<(), Failure> {
        if let ClientMessage::Talk(id, talk) = ClientMessage::parse(text)?
            && let Talk::Say { text, .. } = *talk
        {
            let number = self.chat.back().map_or(1, |(last, ..)| last + 1);
            self.chat.push_back((number, by, text.as_str().to_owned(), date));
            self.chat.drain(..self.chat.len().saturating_sub(CHAT_LINES));
            effects
                .news
                .push(ServerMessage::Chat { lines: Vec::from_iter(self.chat().next_back()) });
            effects.answer = Some(ServerMessage::Acknowledged { id });
            return Ok(());
        }
        let (mover, now) = (self.mover(), self.now(date));
        let room = self.room.as_mut().filter(|room| room.table().has_started());
        let room = room.ok_or_else(|| Refusal::new(Code::NotStarted, "No game has begun."))?;
        match room.receive(Sender::Seat(by), text, now) {
            ServerMessage::Refused { id, refusal } => Err(Rejected { id, refusal }.into()),
            ServerMessage::Survey { .. } => Ok(()),
            update => {
                self.follow(mover, update, effects);
                Ok(())
            }
        }
    }

    /// For an update that the room has taken in.
    fn follow(&mut self, last_mover: Option<Seat>, update: ServerMessage, effects: &mut Effects) {
        self.version += 1;
        let has = |fits: fn(&GameEvent) -> bool| match &update {
            ServerMessage::Update { events, .. } => {
                events.iter().filter_map(Event::in_game).any(fits)
            }
            _ => false,
        };
        // One that was left unfinished may be known to a page, and so is never taken up again.
        if has(|event| *event == GameEvent::ChanceDue) {
            self.lots += u32::from(self.lot.replace(Lot::default()).is_some());
        }
        if self.mover() != last_mover
            || has(|event| matches!(event, GameEvent::TakenBack { .. } | GameEvent::Marked { .. }))
        {
            self.time.begin_stint(self.version);
            effects.sets_time = true;
        }
        effects.news.push(update);
    }
}

impl From<Rejected> for Failure {
    fn from(rejected: Rejected) -> Failure {
        Failure::Refused(rejected)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Failure {
        Failure::Refused(refusal.into())
    }
}

impl From<Breach> for Failure {
    fn from(breach: Breach) -> Failure {
        Failure::Breach(breach)
    }
}
