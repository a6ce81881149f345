//! What a room asks of the engine, and how long that may take.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tengen_engine::{Deed, Engine, Report, Request, Resources, Style, go};
use tengen_room::{Computer, ComputerStyle, Outlook};
use tengen_rules::{Action, Game, Setup, Side};

use super::gomocup::Running;
use super::pool::{Miss, Ticket, Turn};
use super::{Computers, Shared};
use crate::limits;
use crate::monitoring::{self, Thinker};

const GLANCE: Resources = Resources { hash_mb: 1, threads: 1 };

/// A copy of a room's game, to think about.
pub struct Question {
    pub setup: Setup,
    pub game: Game,
    /// What the clock lets it take from `asked` on, with any wait.
    pub affordable: Option<Duration>,
    pub asked: Instant,
    /// Whether no person is left in the game.
    pub unattended: bool,
}

/// What one place in a pool keeps between searches.
#[derive(Default)]
pub(super) struct Tools {
    engine: Option<Engine>,
    /// The latest used first.
    guests: Vec<Running>,
}

impl Computers {
    /// The rest of the mover's turn. Empty only if the engine has failed twice.
    pub async fn choose(&self, question: Question, computer: Computer) -> Vec<Action> {
        let (question, request) = (Arc::new(question), request_for(computer));
        let search = {
            let (shared, question, request) = (self.0.clone(), question.clone(), request.clone());
            move |tools: &mut Tools, turn: &Turn| shared.search(tools, turn, &question, &request)
        };
        let glance = |question: Arc<Question>| {
            move |tools: &mut Tools, turn: &Turn| {
                let time = limits::GLANCE.mul_f32(turn.share);
                let report = tools.think(GLANCE, &question, &request, time, turn)?;
                Some((Thinker::Glance, report.choice))
            }
        };
        let chosen = match self.0.searches.run(question.ticket(), search).await {
            Ok(Some(chosen)) => Ok(Some(chosen)),
            _ => self.0.glances.run(question.patient_ticket(), glance(question.clone())).await,
        };
        let Ok(Some((thinker, deeds))) = chosen else { return Vec::new() };
        monitoring::computer_moved(thinker, question.asked.elapsed());
        deeds.into_iter().map(Action::from).collect()
    }

    /// None if there is no time to look.
    pub async fn assess(&self, question: Question, seed: u32) -> Option<Outlook> {
        let (shared, ticket) = (self.0.clone(), question.ticket());
        let look = move |tools: &mut Tools, turn: &Turn| {
            let time = question.limit(shared.time_for(turn).min(limits::ASSESSMENT));
            let request = Request { seed, ..Request::default() };
            let report = tools.think(shared.resources(), &question, &request, time, turn)?;
            let is_go = question.game.go().is_some();
            let dead = is_go.then(|| go::dead_groups(&question.setup, &question.game, seed));
            Some(Outlook {
                odds: report.candidates.first()?.odds,
                would_pass: report.choice == [Deed::Pass],
                dead: dead.unwrap_or_default(),
            })
        };
        self.0.searches.run(ticket, look).await.ok().flatten()
    }

    /// What a side does about the dead groups. No clock runs, so this waits out a full queue.
    pub async fn count(&self, question: Question, side: Side, seed: u32) -> Vec<Action> {
        let (ticket, question) = (question.patient_ticket(), Arc::new(question));
        loop {
            let it = question.clone();
            let judge =
                move |_: &mut Tools, _: &Turn| go::count_actions(&it.setup, &it.game, side, seed);
            match self.0.searches.run(ticket, judge).await {
                Err(Miss::Crowded) => tokio::time::sleep(limits::COMPUTER_RETRY).await,
                outcome => return outcome.unwrap_or_default(),
            }
        }
    }
}

impl Shared {
    fn search(
        &self,
        tools: &mut Tools,
        turn: &Turn,
        question: &Question,
        request: &Request,
    ) -> Option<(Thinker, Vec<Deed>)> {
        let time = self.time_for(turn);
        if let Some(guest) = self.guest.as_ref().filter(|_| request.is_plain())
            && let Some(at) = guest.play(&mut tools.guests, question, question.limit(time), turn)
        {
            return Some((Thinker::Guest, vec![Deed::Place { at }]));
        }
        if turn.cancelled.is_cancelled() {
            return None;
        }
        let report =
            tools.think(self.resources(), question, request, question.limit(time), turn)?;
        Some((Thinker::Search, report.choice))
    }

    fn time_for(&self, turn: &Turn) -> Duration {
        Duration::from_millis(self.settings.computer_time.into()).mul_f32(turn.share)
    }

    fn resources(&self) -> Resources {
        Resources { hash_mb: self.settings.computer_hash, threads: self.settings.computer_threads }
    }
}

impl Tools {
    fn think(
        &mut self,
        resources: Resources,
        question: &Question,
        request: &Request,
        time: Duration,
        turn: &Turn,
    ) -> Option<Report> {
        let until = Instant::now() + time;
        let pause = || Instant::now() >= until || turn.cancelled.is_cancelled();
        let engine = self.engine.get_or_insert_with(|| Engine::new(resources));
        engine.think(&question.setup, &question.game, request, &pause).ok()
    }
}

impl Question {
    /// Half of what it can afford is left for the search.
    fn ticket(&self) -> Ticket {
        Ticket { patience: self.affordable.map(|it| it / 2), unattended: self.unattended }
    }

    fn patient_ticket(&self) -> Ticket {
        Ticket { patience: None, ..self.ticket() }
    }

    /// As much of a time as the clock still allows.
    fn limit(&self, time: Duration) -> Duration {
        let left = |affordable: Duration| affordable.saturating_sub(self.asked.elapsed());
        self.affordable.map_or(time, |it| time.min(left(it).max(limits::GLANCE.min(it))))
    }
}

fn request_for(Computer { strength, style }: Computer) -> Request {
    let style = match style {
        ComputerStyle::Normal => Style::Normal,
        ComputerStyle::Aggressive => Style::Aggressive,
        ComputerStyle::Defensive => Style::Defensive,
        ComputerStyle::Troll => Style::Troll,
    };
    Request { strength, style, seed: rand::random(), ..Request::default() }
}
