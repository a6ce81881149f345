//! A game under its rules, driven by a record's steps, which leave out what goes without saying.

use tengen_rules::{Action, Game, Illegal, Setup, Side};

use crate::Step;
use crate::scribe::step_of;

#[derive(Clone, Debug)]
pub(crate) enum Law {
    /// The game begins with a stone that nobody chooses, and the line has yet to show it.
    Owing(Game, Step),
    InForce(Game),
    /// Stones have been set up, and the next step may yet tell whose turn it is.
    Unsettled,
    Lifted,
}

impl Law {
    pub fn begin(setup: &Setup) -> Law {
        let Ok(mut game) = Game::new(setup) else { return Law::Lifted };
        let events = game.start();
        game.apply_all(&events);
        match step_of(&events).filter(Step::is_move) {
            Some(stone) => Law::Owing(game, stone),
            None => Law::InForce(game),
        }
    }

    /// For any step but a blank one or a setting-up.
    pub fn enforce(&mut self, written: &Step) -> Result<(), Illegal> {
        match self {
            Law::Owing(game, owed) if owed == written => *self = Law::InForce(game.clone()),
            Law::Owing(..) => return Err(Illegal::Opening),
            Law::InForce(game) => {
                let step = match written.action() {
                    Some((_, action)) => play(game, action)?,
                    None => befall(game, written)?,
                };
                match step {
                    step if step == *written => {}
                    step if step.action() == written.action() => return Err(Illegal::NotDead),
                    _ => return Err(Illegal::NotYourTurn),
                }
            }
            Law::Unsettled | Law::Lifted => {}
        }
        Ok(())
    }
}

/// Plays an action for the side that it falls to, after all that it implies.
pub(crate) fn play(game: &mut Game, action: Action) -> Result<Step, Illegal> {
    go_on(game);
    let mover = game.require_in_play()?;
    let remover = match action {
        Action::Remove([at, _]) => game.position().stone(at).map(Side::opponent),
        Action::Done | Action::Resign => return Err(Illegal::NoSuchAction),
        _ => None,
    };
    if remover != Some(mover) {
        end_turn(game);
    }
    let events = game.play(remover.map_or_else(|| game.require_in_play(), Ok)?, action)?;
    step_of(&events).ok_or(Illegal::NoSuchAction)
}

/// Brings the game to where the next stone can be placed, if one can.
pub(crate) fn end_turn(game: &mut Game) {
    go_on(game);
    let done = game.position().turn().and_then(|mover| game.decide(mover, Action::Done).ok());
    game.apply_all(&done.unwrap_or_default());
}

/// For the steps of Go that are nobody's move.
fn befall(game: &mut Game, step: &Step) -> Result<Step, Illegal> {
    if game.position().result().is_some() {
        return Err(Illegal::GameOver);
    }
    if let Step::Treason(_) = step {
        resume(game);
    } else {
        pass_chance(game);
    }
    let go = game.go().ok_or(Illegal::NoSuchAction)?;
    let events = match step {
        Step::Treason(upheaval) => game.draw_known(&upheaval.betrayals)?,
        Step::Retire { side, reason } if go.is_active(*side) => game.forfeit(*side, *reason),
        Step::Count { prisoners } => go.count(&prisoners.concat()),
        _ => return Err(Illegal::Retired),
    };
    game.apply_all(&events);
    step_of(&events).ok_or(Illegal::NoSuchAction)
}

/// A move after a truce shows that play was resumed, and one after a round that chance did nothing.
fn go_on(game: &mut Game) {
    resume(game);
    pass_chance(game);
}

fn resume(game: &mut Game) {
    let resumed = game.go().and_then(|go| go.resume(Side::BLACK));
    game.apply_all(&resumed.unwrap_or_default());
}

fn pass_chance(game: &mut Game) {
    let nothing = game.draw_known(&[]);
    game.apply_all(&nothing.unwrap_or_default());
}
