//! Checks a proof with nothing but the rules, by playing it against everything that a defender can do.

use tengen_engine::{Deed, Proof};
use tengen_rules::{Action, Game, GameEvent, Point, Setup, Side};

pub struct Verifier {
    attacker: Side,
    points: u16,
    has_captures: bool,
    /// Where the attacker made five last, which is the first place to look.
    last_five: Point,
}

impl Verifier {
    pub fn check(setup: &Setup, game: &Game, proof: &Proof) -> Result<(), String> {
        let (attacker, points) = (game.position().turn().unwrap(), setup.point_count() as u16);
        let has_captures = matches!(setup, Setup::Omok(_));
        Verifier { attacker, points, has_captures, last_five: Point(0) }.wins(
            game.clone(),
            proof,
            &[],
        )
    }

    /// The removals in `covered` have been tried before the defender's stone.
    fn wins(&mut self, mut game: Game, proof: &Proof, covered: &[Deed]) -> Result<(), String> {
        let Some(mut side) = game.position().turn() else {
            let won = game.position().result().unwrap().winner == Some(self.attacker);
            return won.then_some(()).ok_or("the game ends otherwise".into());
        };
        let only_fours = side == self.attacker && matches!(proof, Proof::Fours(_));
        if game.decide(side, Action::Done).is_ok()
            && (only_fours || self.removals(&game, side).is_empty())
        {
            (game, side) = (after(&game, Deed::Done)?, side.opponent());
        }
        match proof {
            _ if side != self.attacker => self.defend(&game, proof, covered),
            _ if self.five(&game, side).is_some() => Ok(()),
            Proof::Attack(deed, rest) => self.wins(after(&game, *deed)?, rest, &[]),
            Proof::Fours(line) if !line.is_empty() => {
                let mut game = after(&game, Deed::Place { at: line[0] })?;
                if game.decide(side, Action::Done).is_ok() {
                    game = after(&game, Deed::Done)?;
                }
                self.wins(game, &Proof::Fours(line[1..].to_vec()), &[])
            }
            _ => Err("the attacker is left with no move".into()),
        }
    }

    fn defend(&mut self, game: &Game, proof: &Proof, covered: &[Deed]) -> Result<(), String> {
        let (replies, otherwise) = match proof {
            Proof::Defence { replies, otherwise } => (&replies[..], &**otherwise),
            Proof::Fours(_) => (&[][..], proof),
            Proof::Attack(..) => return Err("the defender's turn is skipped".into()),
        };
        let (side, mut stones) =
            (self.attacker.opponent(), Vec::from_iter((0..self.points).map(Point)));
        if self.five(game, side).is_some() {
            return Err("the defender makes five".into());
        }
        // Without captures, only a stone on its point stops a five.
        let passed = after(game, Deed::Pass).ok().filter(|_| !self.has_captures);
        if let Some(five) = passed.and_then(|passed| self.five(&passed, self.attacker)) {
            stones = vec![five];
        }
        let removals = self.removals(game, side);
        let others =
            stones.into_iter().map(|at| Deed::Place { at }).chain([Deed::Pass, Deed::Done]);
        for deed in others.chain(removals.iter().copied().filter(|it| !covered.contains(it))) {
            let Ok(next) = after(game, deed) else { continue };
            let listed = replies.iter().find(|reply| reply.0 == deed).map(|reply| &reply.1);
            let covered =
                if deed.point().is_some() && listed.is_none() { &removals[..] } else { &[] };
            self.wins(next, listed.unwrap_or(otherwise), covered)
                .map_err(|why| format!("{deed:?}: {why}"))?;
        }
        Ok(())
    }

    fn removals(&self, game: &Game, side: Side) -> Vec<Deed> {
        let pairs = if self.has_captures { game.hints().dead_pairs } else { Vec::new() };
        let removals = pairs.into_iter().map(|dead| Deed::Remove { pair: dead.pair });
        removals.filter(|&deed| game.decide(side, deed.into()).is_ok()).collect()
    }

    fn five(&mut self, game: &Game, side: Side) -> Option<Point> {
        let wins = |&at: &Point| {
            let events = game.decide(side, Action::Place(at)).unwrap_or_default();
            matches!(events.last(), Some(GameEvent::Ended { result, .. }) if result.winner == Some(side))
        };
        let five = [self.last_five].into_iter().chain((0..self.points).map(Point)).find(wins);
        self.last_five = five.unwrap_or(self.last_five);
        five
    }
}

fn after(game: &Game, deed: Deed) -> Result<Game, String> {
    let mut game = game.clone();
    let played = game.require_in_play().and_then(|side| game.play(side, deed.into()));
    played.map(|_| game).map_err(|why| format!("{deed:?}: {why}"))
}
