//! A room that runs in the pages of its two players, neither of which trusts the other.
//!
//! The creator's page puts both players' deeds in one order. Only deeds travel, and never what
//! comes of them: each page judges every one for itself.

mod common;
mod deed;
mod lot;
mod mail;
mod time;
mod views;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::common::{Common, Effects, Failure};
use self::deed::Deed;
pub use self::deed::{Act, Breach};
use self::lot::{Share, share_of};
use self::mail::{Delivery, Item, Mail};
use self::time::Stopwatch;
pub use self::views::PeerStanding;
use crate::{ClientMessage, Code, Moment, Now, Refusal, Rejected, Seat, ServerMessage};

const ORDERER: Seat = Seat::CREATOR;

/// What a player can do and say before the other page has heard any of it.
const MAX_UNHEARD: usize = 200;
/// Past this the other page is sending deeds without end, and confirming none.
const MAX_BACKLOG: usize = 4 * MAX_UNHEARD;

/// One player's copy of the room. Its `Now` is by the page's own clock, which may begin anew with
/// each visit.
///
/// After every call the page stores [`PeerRoom::saved`], then sends [`PeerRoom::letter`] and shows
/// [`PeerRoom::take_news`]. Browsers keep its JSON, so that may only grow.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PeerRoom {
    seat: Seat,
    /// From which this page's shares of lots follow.
    secret: Share,
    common: Common,
    mail: Mail,
    /// This page's deeds that have yet to be given their place.
    waiting: VecDeque<Deed>,
    stopwatch: Stopwatch,
    breach: Option<Breach>,
    /// Whether the other page can be reached.
    #[serde(skip)]
    is_together: bool,
    /// This page's messages that the last letter gave their place. A snapshot from midway through
    /// its news makes the page send them again.
    #[serde(skip)]
    just_placed: Vec<Act>,
    /// Whether the last letter came from a release that speaks otherwise.
    #[serde(skip)]
    is_foreign: bool,
    #[serde(skip)]
    news: Vec<ServerMessage>,
}

impl PeerRoom {
    /// For the page that made the pairing or the one that joined it, with a random `secret`.
    pub fn new(is_creator: bool, secret: [u8; 32]) -> PeerRoom {
        PeerRoom {
            seat: Seat(u8::from(!is_creator)),
            secret,
            common: Common::default(),
            mail: Mail::default(),
            waiting: VecDeque::new(),
            stopwatch: Stopwatch::default(),
            breach: None,
            is_together: false,
            just_placed: Vec::new(),
            is_foreign: false,
            news: Vec::new(),
        }
    }

    /// Its JSON, from which it is read back with the clocks stopped.
    pub fn saved(&mut self, now: Moment) -> String {
        self.stopwatch.run(self.stopwatch.is_running(), now);
        serde_json::to_string(self).expect("a room is plain data")
    }

    /// Does something for this page's player. What this page's own copy refuses is not sent.
    pub fn act(&mut self, act: Act, now: Now) -> Result<(), Rejected> {
        if self.waiting.iter().any(|deed| deed.act == act) || self.just_placed.contains(&act) {
            return Ok(());
        }
        if self.breach.is_some() || self.is_unheard() {
            return Err(out_of_reach(&act));
        }
        let deeds = Vec::from_iter(act.in_parts().into_iter().map(|act| self.deed(act, now.play)));
        let mut trial = self.common.clone();
        for deed in &deeds {
            match trial.enact(self.seat, deed, now.date, &mut Effects::default()) {
                // A deed that comes too late still tells that the time has run out.
                Err(Failure::Refused(rejected)) if trial.version == deed.seen => {
                    return Err(rejected);
                }
                Err(Failure::Breach(_)) => return Err(out_of_reach(&deed.act)),
                _ => {}
            }
        }
        let outcome = deeds.into_iter().try_for_each(|deed| self.submit(deed, now));
        let outcome = outcome.and_then(|()| self.join_in_lot(now));
        self.conclude(outcome, now);
        Ok(())
    }

    /// Takes in whatever the other page has sent as a letter.
    pub fn receive(&mut self, letter: &str, now: Now) {
        if self.breach.is_some() {
            return;
        }
        self.just_placed.clear();
        let outcome = self.mail.open(letter).and_then(|delivery| {
            self.is_foreign = matches!(delivery, Delivery::Foreign);
            let Delivery::Items(items) = delivery else { return Ok(()) };
            items.into_iter().try_for_each(|item| self.take(item, now))?;
            self.join_in_lot(now)
        });
        self.conclude(outcome, now);
    }

    /// Says whether the other page can be reached. The clocks run only while it can.
    pub fn set_together(&mut self, together: bool, now: Now) {
        let together = together && self.breach.is_none();
        if together == self.is_together {
            return;
        }
        self.is_together = together;
        self.mind_stopwatch(now.play);
        self.news.extend(self.welcome(now.play));
        if together && self.own_deadline().is_some() {
            // The two pages saw the break begin at different moments. One too many is no loss.
            let _ = self.act(Act::Tick, now);
        }
    }

    /// What is due to the other page. After a change of path, and now and then while anything is
    /// unconfirmed, ask `again`.
    pub fn letter(&mut self, again: bool) -> Option<String> {
        if again {
            self.mail.repeat();
        }
        self.mail.write(self.breach.is_some())
    }

    /// What a room's socket would have said to this page since the last call.
    pub fn take_news(&mut self) -> Vec<ServerMessage> {
        std::mem::take(&mut self.news)
    }

    fn is_unheard(&self) -> bool {
        self.waiting.len().max(self.mail.unconfirmed_deeds()) >= MAX_UNHEARD
    }

    /// Time stands still whenever the other page is in a position to keep this one from playing.
    fn mind_stopwatch(&mut self, now: Moment) {
        let is_free = self.is_together && self.waiting.is_empty() && !self.is_unheard();
        self.stopwatch.run(is_free, now);
    }

    fn deed(&self, act: Act, now: Moment) -> Deed {
        let spent_ms = self.common.time.spent_at(self.stopwatch.read(now));
        Deed { seen: self.common.version, spent_ms, act }
    }

    fn submit(&mut self, deed: Deed, now: Now) -> Result<(), Breach> {
        self.mail.post(Some(deed.clone()));
        if self.seat == ORDERER {
            return self.enact(self.seat, &deed, now);
        }
        self.waiting.push_back(deed);
        Ok(())
    }

    fn take(&mut self, item: Item, now: Now) -> Result<(), Breach> {
        match item {
            Some(_) if self.mail.backlog() >= MAX_BACKLOG => Err(Breach::Rubbish),
            Some(deed) => {
                if self.seat == ORDERER {
                    self.mail.post(None);
                }
                self.enact(self.other_seat(), &deed, now)
            }
            None => {
                let own = self.waiting.pop_front().ok_or(Breach::Disagreement)?;
                self.enact(self.seat, &own, now)?;
                self.just_placed.extend(Some(own.act).filter(|act| matches!(act, Act::Message(_))));
                Ok(())
            }
        }
    }

    fn enact(&mut self, by: Seat, deed: &Deed, now: Now) -> Result<(), Breach> {
        let version = self.common.version;
        if deed.seen > version || (by == ORDERER && deed.seen < version) {
            return Err(Breach::Disagreement);
        }
        let mut effects = Effects::default();
        match self.common.enact(by, deed, now.date, &mut effects) {
            Ok(()) => {}
            Err(Failure::Breach(breach)) => return Err(breach),
            // Its page judged it on this very state, and must have seen it fail.
            Err(Failure::Refused(_)) if by != self.seat && deed.seen == self.common.version => {
                return Err(Breach::Illegal);
            }
            Err(Failure::Refused(Rejected { id, .. })) if id.is_null() => {}
            Err(Failure::Refused(rejected)) => effects.answer = Some(rejected.into()),
        }
        if effects.sets_time {
            self.stopwatch.set(self.common.time.now, now.play);
        }
        self.announce(effects, by, now.play);
        Ok(())
    }

    fn join_in_lot(&mut self, now: Now) -> Result<(), Breach> {
        let share = share_of(&self.secret, self.common.lots);
        while let Some(duty) = self.common.lot.as_ref().and_then(|lot| lot.duty(self.seat, share))
            && self.waiting.iter().all(|deed| deed.act != duty)
        {
            self.submit(self.deed(duty, now.play), now)?;
        }
        Ok(())
    }

    fn conclude(&mut self, outcome: Result<(), Breach>, now: Now) {
        self.mind_stopwatch(now.play);
        if let Err(breach) = outcome {
            self.breach = Some(breach);
            self.set_together(false, now);
            self.mail.repeat();
        }
    }

    fn other_seat(&self) -> Seat {
        Seat(u8::from(self.seat == ORDERER))
    }
}

fn out_of_reach(act: &Act) -> Rejected {
    let id = match act {
        Act::Message(text) => ClientMessage::parse(text).ok().and_then(ClientMessage::into_id),
        _ => None,
    };
    let refusal = Refusal::new(Code::PeerAway, "The other page is not taking anything in.");
    Rejected { id: id.map(Into::into).unwrap_or_default(), refusal }
}
