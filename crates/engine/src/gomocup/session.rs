use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use tengen_rules::{Game, Setup, Side};

use super::command::{Command, Complaint, Listing, Spot, error};
use super::position::Position;
use super::{Interruptions, Settings};
use crate::{Deed, Engine, MAX_HASH_MB, MAX_THREADS, Progress, Report, Request, Resources, Score};

/// A search that is stopped at once, as by an `END` that was piped in with it, still has this long.
const LEAST_THOUGHT: Duration = Duration::from_millis(20);
/// The most that one has after the input has ended, so that no orphan thinks for ever.
const LONGEST_LAST_THOUGHT: Duration = Duration::from_secs(60);
/// The lines of a listing: each point of the largest board, and passes to spare.
const MAX_LISTED: usize = 1500;
/// The refused settings that wait to be told: more than there are keys.
const MAX_UNTOLD: usize = 32;

pub struct Session<W> {
    output: W,
    settings: Settings,
    interruptions: Arc<Interruptions>,
    engine: (Engine, Resources),
    position: Option<Position>,
    listing: Option<(Listing, Vec<String>)>,
    /// A manager reads nothing after `INFO`, so its faults wait for the next answer.
    untold: Vec<String>,
    /// From when the move that is asked for is timed: when it arrived, or the engine was free.
    began: Instant,
}

type Answer = Result<Option<String>, Complaint>;

impl<W: Write> Session<W> {
    pub fn new(output: W, settings: Settings, interruptions: Arc<Interruptions>) -> Session<W> {
        let engine =
            (Engine::judging_by(settings.usable(), settings.judgement.clone()), settings.usable());
        Session {
            output,
            settings,
            interruptions,
            engine,
            position: None,
            listing: None,
            untold: Vec::new(),
            began: Instant::now(),
        }
    }

    /// False after `END`. A command that is refused changes nothing.
    pub fn take(&mut self, line: &str, arrival: Instant) -> io::Result<bool> {
        let (before, command) = (self.position.clone(), line.parse());
        self.began = self.began.max(arrival);
        let answer = match (command, &mut self.listing) {
            _ if line.is_empty() => Ok(None),
            (Ok(Command::End), _) => return Ok(false),
            (Ok(Command::Stop), _) => self.obey(Command::Stop),
            (_, Some(_)) if line.eq_ignore_ascii_case("DONE") => self.finish_listing(),
            (_, Some((_, lines))) => {
                lines.extend((lines.len() <= MAX_LISTED).then(|| line.to_owned()));
                Ok(None)
            }
            (command, None) => command.and_then(|command| self.obey(command)),
        };
        let answer = answer.unwrap_or_else(|complaint| {
            self.position = before;
            Some(complaint.to_string())
        });
        if let Some(answer) = answer {
            self.say(&answer)?;
            self.began = Instant::now();
        }
        Ok(true)
    }

    fn obey(&mut self, command: Command) -> Answer {
        let request = self.settings.request.clone();
        match command {
            Command::Start(size) => self.start(Position::new(size)?),
            Command::Restart => {
                self.position().map(|it| it.cleared()).and_then(|it| self.start(it))
            }
            Command::Begin => self.answer(request),
            Command::Turn(spot) => self.position()?.play(spot).and_then(|()| self.answer(request)),
            Command::Play(spot) => self.position()?.play(spot).map(|()| Some(written(spot))),
            Command::TakeBack(spot) => self.position()?.take_back(spot).map(|()| Some("OK".into())),
            Command::Best(candidates) => self.answer(Request { candidates, ..request }),
            Command::OwnDistance(least) => {
                self.answer(Request { own_distance: Some(least), ..request })
            }
            Command::ReplyDistance(least) => {
                self.answer(Request { reply_distance: Some(least), ..request })
            }
            Command::ShowForbidden => self.forbidden(),
            Command::ShowInfo => Ok(Some(format!(
                "MESSAGE INFO MAX_THREAD_NUM {MAX_THREADS}\nMESSAGE INFO MAX_HASH_SIZE {}",
                (MAX_HASH_MB * 1024).ilog2()
            ))),
            Command::About => {
                Ok(Some(format!(r#"name="Tengen", version="{}""#, env!("CARGO_PKG_VERSION"))))
            }
            Command::Info(key, value) => {
                if let Err(Complaint::Error(cause)) = self.set(&key, &value)
                    && self.untold.len() < MAX_UNTOLD
                {
                    self.untold.push(format!("MESSAGE {key} was not set: {cause}"));
                }
                Ok(None)
            }
            Command::Listing(listing) => {
                self.listing = Some((listing, Vec::new()));
                Ok(None)
            }
            Command::ClearHash => {
                self.engine.0.forget();
                Ok(None)
            }
            Command::Stop | Command::End => {
                self.interruptions.stops.fetch_sub(1, Relaxed);
                Ok(None)
            }
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Complaint> {
        let bends = self.position.as_mut().map_or(Ok(false), |it| it.bend(key, value))?;
        if bends { Ok(()) } else { self.settings.set(key, value) }
    }

    /// Makes the tables now, so that the first move's time is not spent on them.
    fn start(&mut self, position: Position) -> Answer {
        if let Ok((setup, game)) = position.game(self.settings.rule) {
            self.engine().begin(&setup, &game, &Request::default()).map_err(error)?;
        }
        self.settings.begin_game();
        self.position = Some(position);
        Ok(Some("OK".into()))
    }

    fn finish_listing(&mut self) -> Answer {
        let Some((listing, lines)) = self.listing.take() else { return Ok(None) };
        let position = self.position()?;
        if lines.len() > MAX_LISTED {
            return Err(error(format!("a board has at most {MAX_LISTED} lines")));
        } else if listing == Listing::Swap2 {
            *position = position.cleared();
            lines.iter().try_for_each(|line| position.play(line.parse()?))?;
            return self.swap2(lines.len());
        }
        *position = position.listed(&lines, listing == Listing::Board)?;
        if listing == Listing::Board {
            self.answer(self.settings.request.clone())
        } else {
            Ok(None)
        }
    }

    /// Sets three stones, or says `SWAP` to take Black, or plays White's next stone.
    fn swap2(&mut self, stones: usize) -> Answer {
        if ![0, 3, 5].contains(&stones) {
            return Err(error("Swap2 asks about 0, 3 or 5 stones"));
        }
        let (rule, request, mut set) =
            (self.settings.rule, self.settings.request.clone(), Vec::new());
        while set.len() < 3 {
            let (setup, game) = self.position()?.opening(rule)?;
            let report = self.think(&setup, &game, &request)?;
            let deed = match report.choice[..] {
                [Deed::Choose { colour: Side::BLACK }] => return Ok(Some("SWAP".into())),
                [Deed::Choose { .. }] => report.candidates[0].line.get(1).map(|play| play.deed),
                _ => report.choice.first().copied(),
            };
            set.push(self.make(deed)?);
            if stones > 0 {
                break;
            }
        }
        Ok(Some(set.join(" ")))
    }

    fn answer(&mut self, request: Request) -> Answer {
        let rule = self.settings.rule;
        let (setup, game) = self.position()?.game(rule)?;
        let report = self.think(&setup, &game, &request)?;
        self.settings.spend(self.began.elapsed());
        self.make(report.choice.first().copied()).map(Some)
    }

    fn make(&mut self, deed: Option<Deed>) -> Result<String, Complaint> {
        let position = self.position()?;
        let spot = deed.and_then(Deed::point).map_or(Spot::PASS, |at| position.spot(at));
        position.play(spot).map(|()| written(spot))
    }

    fn think(
        &mut self,
        setup: &Setup,
        game: &Game,
        request: &Request,
    ) -> Result<Report, Complaint> {
        let (began, time) = (self.began, self.settings.time_for_a_move());
        let interruptions = self.interruptions.clone();
        let pause = || {
            let spent = began.elapsed();
            spent >= time
                || spent >= LEAST_THOUGHT && interruptions.stops.load(Relaxed) > 0
                || spent >= LONGEST_LAST_THOUGHT && interruptions.has_closed.load(Relaxed)
        };
        self.engine().begin(setup, game, request).map_err(error)?;
        loop {
            let progress = self.engine.0.work(&pause);
            let is_last = progress != Progress::Deeper;
            if is_last || began.elapsed() >= Duration::from_millis(100) {
                let report = self.engine.0.report().ok_or_else(|| error("there is no move"))?;
                self.tell(&report)?;
                if is_last {
                    return Ok(report);
                }
            }
        }
    }

    fn tell(&mut self, report: &Report) -> Result<(), Complaint> {
        let (nodes, ms) = (report.nodes, self.began.elapsed().as_millis());
        for (rank, candidate) in (1..).zip(&report.candidates) {
            let score = match candidate.score {
                Score::Estimate { value } => value.to_string(),
                Score::Win { moves } => format!("+W{moves}"),
                Score::Loss { moves } => format!("-W{moves}"),
            };
            let position = self.position()?;
            let stones = candidate.line.iter().filter_map(|play| play.deed.point());
            let line = Vec::from_iter(stones.map(|at| written(position.spot(at)))).join(" ");
            let (odds, depth) = (candidate.odds, candidate.depth);
            let facts = format!("score {score} odds {odds:.2} depth {depth} nodes {nodes} ms {ms}");
            self.say(&format!("MESSAGE ({rank}) {facts} line {line}")).map_err(error)?;
        }
        Ok(())
    }

    fn forbidden(&mut self) -> Answer {
        let rule = self.settings.rule;
        let position = self.position()?;
        let points =
            position.game(rule)?.1.hints().forbidden.into_iter().map(|at| position.spot(at));
        let points: String = points.map(|Spot(x, y)| format!("{x:02}{y:02}")).collect();
        Ok(Some(format!("FORBID {points}.")))
    }

    fn engine(&mut self) -> &mut Engine {
        let resources = self.settings.usable();
        if self.engine.1 != resources {
            self.engine =
                (Engine::judging_by(resources, self.settings.judgement.clone()), resources);
        }
        &mut self.engine.0
    }

    fn position(&mut self) -> Result<&mut Position, Complaint> {
        self.position.as_mut().ok_or_else(|| error("send START first"))
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        self.untold.drain(..).try_for_each(|message| writeln!(self.output, "{message}"))?;
        writeln!(self.output, "{line}")?;
        self.output.flush()
    }
}

fn written(Spot(x, y): Spot) -> String {
    format!("{x},{y}")
}
