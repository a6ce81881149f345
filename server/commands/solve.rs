//! `tengen solve`: looks for a forced win, and prints it as JSON.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use clap::Args;
use serde::Serialize;
use serde_json::json;
use tengen_engine::{Deed, Solver, Verdict};
use tengen_record::formats::typed_moves;
use tengen_rules::{Game, Point, Setup, SetupError, Side, StartPosition};

#[derive(Args)]
pub struct Settings {
    /// The stones in turn from Black's, as in h8i9j10, with rows counted from the bottom
    moves: Vec<String>,
    #[arg(long, env = "TENGEN_RULES", default_value = "freestyle")]
    #[arg(value_parser = ["freestyle", "standard", "renju", "omok"], ignore_case = true)]
    rules: String,
    /// The board's side [default: 15, and 19 for Omok]
    #[arg(long, env = "TENGEN_SIZE")]
    size: Option<u32>,
    /// A whole set-up in JSON, as a room takes it, for walls, portals or a torus
    #[arg(long, env = "TENGEN_SETUP", value_name = "JSON", conflicts_with_all = ["rules", "size"])]
    setup: Option<String>,
    /// When to give up
    #[arg(long, env = "TENGEN_TIME_MS", value_name = "MS", default_value_t = 1000)]
    time_ms: u32,
}

#[derive(Default, Serialize)]
struct Solution {
    win: bool,
    /// The stones of both sides, from the top left. A pass has no point.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<Option<[u32; 2]>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removals: Vec<Removal>,
}

#[derive(Serialize)]
struct Removal {
    /// How many entries of the line come before it.
    after: usize,
    pair: [[u32; 2]; 2],
}

pub fn run(settings: Settings) -> anyhow::Result<()> {
    let deadline = Instant::now() + Duration::from_millis(settings.time_ms.into());
    let setup = read_setup(&settings)?;
    let Some(size) = setup.grid().filter(|_| setup.go().is_none()).map(|grid| grid.size) else {
        bail!("only the games of five in a row can be solved");
    };
    Game::new(&setup)?;
    let (setup, game) = position(&setup, size, &settings.moves.join(" "))?;
    let mut solver = Solver::new(&setup, &game)?;
    solver.work(&|| Instant::now() >= deadline);
    let solution = Solution::of(solver.verdict(), size);
    writeln!(io::stdout(), "{}", serde_json::to_string(&solution)?)
        .context("cannot write the output")
}

fn read_setup(Settings { rules, size, setup, .. }: &Settings) -> anyhow::Result<Setup> {
    let plain = json!({ "rules": rules.to_lowercase(), "board": { "kind": "grid", "size": size } });
    let json = setup.as_deref().map_or(Ok(plain), serde_json::from_str);
    let setup: Setup = json.and_then(serde_json::from_value).context("--setup is no set-up")?;
    Ok(setup)
}

/// The stones are set up and not played, so their order need not be legal.
fn position(setup: &Setup, size: u32, moves: &str) -> anyhow::Result<(Setup, Game)> {
    let empty = StartPosition { stones: vec![Vec::new(); 2], turn: Side::BLACK };
    let mut start = setup.start().cloned().unwrap_or(empty);
    for at in typed_moves(moves, size)? {
        start.stones[start.turn.index()].extend(at);
        start.turn = start.turn.opponent();
    }
    let setup = setup.starting_from(Some(start));
    let game = match Game::started(&setup) {
        Err(SetupError::StartPoint { at }) => {
            let [x, y] = coordinates(at, size);
            bail!("{}{} is not free", char::from(b'a' + x as u8), size - y)
        }
        game => game?,
    };
    Ok((setup, game))
}

impl Solution {
    fn of(verdict: Verdict, size: u32) -> Solution {
        let Verdict::Win(win) = verdict else { return Solution::default() };
        let mut solution = Solution { win: true, ..Solution::default() };
        for step in win.steps {
            if let Deed::Remove { pair } = step.play.deed {
                let pair = pair.map(|at| coordinates(at, size));
                solution.removals.push(Removal { after: solution.line.len(), pair });
            } else {
                solution.line.push(step.play.deed.point().map(|at| coordinates(at, size)));
            }
        }
        solution
    }
}

fn coordinates(Point(index): Point, size: u32) -> [u32; 2] {
    [u32::from(index) % size, u32::from(index) / size]
}
