//! Matches at Go between the engine and another player, with the colours taken in turn.
//!
//! `cargo bench -p tengen-engine --bench go_strength -- PLAYER OPPONENT GAMES BOARD [FIRST_SEED]`
//!
//! A player is `playouts=N`, `strength=N`, `greedy`, or `gnugo=LEVEL` (found by `GNUGO` or on the
//! `PATH`). A board is a size, for ordinary Go with a komi of 7.5, or a set-up in JSON.

mod gnugo;
mod players;

use std::error::Error;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tengen_engine::go::dead_groups;
use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};

use self::players::Player;

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What the first player has made of its games so far.
#[derive(Default)]
struct Totals {
    /// By its colour.
    wins: [f32; 2],
    /// If no group were taken for dead.
    wins_unmarked: f32,
    lead: f32,
    moves: u32,
    /// Those that followed a pass.
    moves_alone: u32,
    time: Duration,
    playouts: u64,
}

fn main() -> Fallible<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] => ["9", "{}"].iter().try_for_each(|board| run("playouts=500", "greedy", 20, board, 0)),
        [first, second, games, board, seed @ ..] if seed.len() < 2 => {
            let seed = seed.first().map_or(Ok(0), |seed| seed.parse())?;
            run(first, second, games.parse()?, board, seed)
        }
        _ => Err("Give a player, its opponent, the number of games and a board.".into()),
    }
}

fn run(first: &str, second: &str, games: u32, board: &str, first_seed: u32) -> Fallible<()> {
    let mut options = match serde_json::from_str(board)? {
        Value::Number(size) => json!({
            "board": {"kind": "grid", "size": size},
            "scoring": "area", "supply": "unlimited", "komi": 7.5,
        }),
        options @ Value::Object(_) => options,
        _ => return Err("A board is a size, or a set-up in JSON.".into()),
    };
    options["rules"] = "go".into();
    let setup = serde_json::from_value::<Setup>(options)?.with_mesh()?;
    let mut totals = Totals::default();
    for seed in first_seed..first_seed + games {
        let players = [Player::new(first, &setup, seed)?, Player::new(second, &setup, !seed)?];
        play(&setup, players, seed, &mut totals)?;
    }
    let Totals { wins: [black, white], wins_unmarked, lead, moves, moves_alone, time, playouts } =
        totals;
    println!(
        "{first} against {second} on {board}: {} of {games} ({black} as Black, {white} as White), \
         {wins_unmarked} with no group marked, a mean lead of {:.1}; {} moves a game at {:.0?} \
         each, {:.1} of them after a pass, {:.0} playouts a second",
        black + white,
        lead / games as f32,
        moves / games.max(1),
        time / moves.max(1),
        moves_alone as f32 / games as f32,
        playouts as f64 / time.as_secs_f64(),
    );
    Ok(())
}

/// The second player takes every side but one. GNU Go names the dead groups of its own games.
fn play(setup: &Setup, mut players: [Player; 2], seed: u32, totals: &mut Totals) -> Fallible<()> {
    let (mut game, own) = (Game::new(setup)?, Side(seed as u8 % 2));
    let (mut events, mut last) = (game.start(), None);
    loop {
        game.apply_all(&events);
        if let Some(drawn) = game.draw(u64::from(seed ^ game.position().turn_count() << 16)) {
            events = drawn;
            continue;
        }
        let Some(side) = game.position().turn() else { break };
        let (mover, started) = (usize::from(side != own), Instant::now());
        let (action, playouts) = players[mover].choose(setup, &game, side)?;
        if side == own {
            totals.time += started.elapsed();
            totals.moves += u32::from(action != Action::Pass);
            totals.moves_alone += u32::from(action != Action::Pass && last == Some(Action::Pass));
            totals.playouts += playouts;
        }
        players[1 - mover].hear(side, action)?;
        (events, last) = (game.decide(side, action)?, Some(action));
    }
    let dead = match &mut players {
        [Player::GnuGo(judge), _] | [_, Player::GnuGo(judge)] => judge.dead_groups()?,
        _ => dead_groups(setup, &game, seed),
    };
    let wins = |lead: f32| f32::from(lead > 0.0) + f32::from(lead == 0.0) / 2.0;
    let final_lead = lead(&game, own, &dead)?;
    totals.wins[own.index()] += wins(final_lead);
    totals.wins_unmarked += wins(lead(&game, own, &[])?);
    totals.lead += final_lead;
    if std::env::var_os("SHOW_GAMES").is_some() {
        show(setup, &game, &dead);
        println!("Game {seed}, as {}: {final_lead:+}", own.name());
    }
    Ok(())
}

fn lead(game: &Game, own: Side, dead: &[Point]) -> Fallible<f32> {
    let mut game = game.clone();
    game.apply(&GameEvent::Marked { side: own, points: dead.to_vec(), dead: true });
    let sides = game.go().ok_or("The game is not Go.")?.hints().sides;
    let mut scores = Vec::from_iter(sides.iter().map(|side| side.score.0));
    let score = scores.remove(own.index());
    Ok((score - scores.into_iter().max().unwrap_or(0)) as f32 / 2.0)
}

/// Prints a flat board, with the dead in small letters.
fn show(setup: &Setup, game: &Game, dead: &[Point]) {
    let size = setup.grid().map_or(0, |grid| grid.size as u16);
    let sign = |at: Point| {
        let signs = if dead.contains(&at) { ["x", "o", "g", "v"] } else { ["X", "O", "G", "V"] };
        game.position().stone(at).map_or(".", |side| signs[side.index()])
    };
    for row in 0..size {
        println!("{}", Vec::from_iter((0..size).map(|x| sign(Point(row * size + x)))).join(" "));
    }
}
