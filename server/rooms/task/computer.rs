//! The computers in a room's seats. Their thinking is done elsewhere, and what comes of it is judged
//! and stored as a person's command is.

use std::collections::VecDeque;
use std::future::{pending, ready};
use std::time::Duration;

use tengen_room::{Code, Command, Context, Duty, Event, OfferKind, Refusal, Seat};
use tengen_rules::Action;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use super::Room;
use crate::computer::{ComputerAccess, Question};
use crate::secret::new_game_id;
use crate::{limits, monitoring};

/// What a computer is busy with. To drop it cancels the search.
pub(super) struct Thought {
    job: Job,
    step: u32,
    plan: AbortOnDropHandle<Plan>,
}

#[derive(Clone, Copy)]
struct Job {
    duty: Duty,
    seat: Seat,
}

/// What it will do, in order. Empty if its thinking has come to nothing.
pub(super) type Plan = VecDeque<Command>;

/// Comes once for each thought.
pub(super) async fn next_plan(thought: &mut Option<Box<Thought>>) -> Plan {
    match thought {
        Some(thought) => (&mut thought.plan).await.unwrap_or_default(),
        None => pending().await,
    }
}

impl Room {
    /// Starts the thinking that the table calls for, and ends any that it has overtaken.
    pub(super) fn follow_computers(&mut self) {
        if self.table.has_computer() && !self.thought.as_ref().is_some_and(|it| self.is_due(it)) {
            self.thought = None;
            self.thought = self.table.computer_duty().and_then(|duty| self.begin(duty));
        }
    }

    pub(super) async fn carry_out(&mut self, mut plan: Plan) {
        let Some(job) = self.thought.take().filter(|it| self.is_due(it)).map(|it| it.job) else {
            return;
        };
        loop {
            if self.act(job, plan.front().cloned()).await.is_err() {
                return self.go_on_after(limits::COMPUTER_RETRY, job, plan);
            }
            plan.pop_front();
            if plan.is_empty() || !self.table.is_in_play() {
                return;
            }
            // Once the turn has passed, a removal has to come before the opponent's next action.
            if self.table.computer_duty() == Some(job.duty) {
                let each = self.affordable().map_or(Duration::MAX, |it| it / plan.len() as u32);
                return self.go_on_after(each.min(self.shared.computers.pause() / 2), job, plan);
            }
        }
    }

    fn is_due(&self, thought: &Thought) -> bool {
        thought.step == self.table.step() && Some(thought.job.duty) == self.table.computer_duty()
    }

    fn begin(&self, duty: Duty) -> Option<Box<Thought>> {
        let (computers, seed) = (self.shared.computers.clone(), self.table.count_seed());
        let seat = match duty {
            Duty::Move(seat) | Duty::Oblige(seat, ..) | Duty::Weigh(seat, ..) => seat,
            Duty::Count => self.table.counting_computers().next()?.0,
        };
        let (job, pause) = (Job { duty, seat }, self.pause_before(duty));
        Some(match duty {
            Duty::Move(_) => {
                let (question, computer) = (self.question(), self.table.computer(seat)?);
                self.think(job, pause, async move {
                    computers.choose(question, computer).await.into_iter().map(play).collect()
                })
            }
            // A computer that has been turned off finishes its game, and starts no other.
            Duty::Oblige(_, kind, _)
                if kind != OfferKind::Takeback && computers.access() == ComputerAccess::Off =>
            {
                self.think(job, pause, ready([Command::Decline].into()))
            }
            Duty::Oblige(_, kind, seq) => {
                self.think(job, pause, ready([Command::Accept { kind, seq: Some(seq) }].into()))
            }
            Duty::Weigh(..) => {
                let (question, table) = (self.question(), self.table.clone());
                self.think(job, pause, async move {
                    let outlook = computers.assess(question, seed).await;
                    outlook.iter().map(|outlook| table.computer_answer(seat, outlook)).collect()
                })
            }
            Duty::Count => {
                let (question, side) = (self.question(), self.table.side_of(seat)?);
                self.think(job, pause, async move {
                    computers.count(question, side, seed).await.into_iter().map(play).collect()
                })
            }
        })
    }

    /// The plan comes no sooner than the pause has passed.
    fn think(
        &self,
        job: Job,
        pause: Duration,
        thinking: impl Future<Output = Plan> + Send + 'static,
    ) -> Box<Thought> {
        let earliest = Instant::now() + pause;
        let plan = async move {
            let plan = thinking.await;
            sleep_until(earliest).await;
            plan
        };
        let plan = AbortOnDropHandle::new(tokio::spawn(plan.in_current_span()));
        Box::new(Thought { job, step: self.table.step(), plan })
    }

    fn go_on_after(&mut self, pause: Duration, job: Job, plan: Plan) {
        if self.table.computer_duty() == Some(job.duty) {
            self.thought = Some(self.think(job, pause, ready(plan)));
        }
    }

    fn pause_before(&self, duty: Duty) -> Duration {
        let usual = self.shared.computers.pause();
        let pause = match duty {
            Duty::Move(_) if self.table.awaits_late_removal() => {
                usual * limits::LATE_REMOVAL_PAUSES
            }
            Duty::Move(_) => usual.mul_f32(rand::random_range(0.7..1.3)),
            _ => usual / 2,
        };
        self.affordable().map_or(pause, |affordable| affordable.min(pause))
    }

    fn affordable(&self) -> Option<Duration> {
        self.table.affordable_ms(self.now()).map(|ms| Duration::from_millis(ms.into()))
    }

    fn question(&self) -> Question {
        Question {
            setup: self.table.setup().clone(),
            game: self.table.game().clone(),
            affordable: self.affordable(),
            asked: std::time::Instant::now(),
            unattended: self.table.people_in_game() == 0,
        }
    }

    /// Where there is no command, or the table refuses it, the game goes on with another.
    async fn act(
        &mut self,
        Job { duty, seat }: Job,
        command: Option<Command>,
    ) -> Result<(), Refusal> {
        if self.retry_at.is_some() {
            return Err(Refusal::new(Code::StorageFailed, "A deadline waits to be stored."));
        }
        let events = match (command.map(|command| self.judge(seat, command)), duty) {
            (Some(Ok(events)), _) => events,
            (Some(Err(late)), _) if late.code == Code::OutOfTime => return Err(late),
            (_, Duty::Oblige(..) | Duty::Weigh(..)) => self.judge(seat, Command::Decline)?,
            (_, Duty::Count) => self.judge(seat, play(Action::Agree))?,
            (refused, Duty::Move(_)) => {
                let code = refused.and_then(Result::err).map(|refusal| refusal.code);
                tracing::error!(?code, "the engine gave no move that can be played");
                monitoring::computer_failed();
                let action = self.table.side_of(seat).and_then(|it| self.table.any_action(it));
                let Some(action) = action else { return Ok(()) };
                self.judge(seat, play(action))?
            }
        };
        self.commit(Vec::new(), events, None).await?;
        monitoring::acted(self.table.seq());
        Ok(())
    }

    fn judge(&self, seat: Seat, command: Command) -> Result<Vec<Event>, Refusal> {
        let context =
            Context { now: self.now(), by_creator: false, overdue: None, new_id: &new_game_id };
        self.within_space(self.table.decide(Some(seat), None, command, context)?)
    }
}

fn play(action: Action) -> Command {
    Command::Play { action, shown_ms: None }
}
