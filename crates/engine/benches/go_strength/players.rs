use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use tengen_engine::go::influence;
use tengen_engine::{Engine, Request, Resources};
use tengen_rules::{Action, Game, Setup, Side};

use crate::Fallible;
use crate::gnugo::GnuGo;

pub enum Player {
    Engine(Request),
    /// Plays where the influence map then shows it furthest ahead, and passes if no move adds to that.
    Greedy(Xoshiro256PlusPlus),
    GnuGo(GnuGo),
}

impl Player {
    pub fn new(name: &str, setup: &Setup, seed: u32) -> Fallible<Player> {
        let plain = Request { seed, ..Request::default() };
        Ok(match name.split_once('=').unwrap_or((name, "")) {
            ("playouts", most) => {
                Player::Engine(Request { max_nodes: Some(most.parse()?), ..plain })
            }
            ("strength", strength) => {
                Player::Engine(Request { strength: strength.parse()?, ..plain })
            }
            ("greedy", "") => Player::Greedy(Xoshiro256PlusPlus::seed_from_u64(seed.into())),
            ("gnugo", level) => Player::GnuGo(GnuGo::start(setup, level.parse()?, seed)?),
            _ => return Err(format!("There is no player {name}.").into()),
        })
    }

    /// Its move, and the playouts that it took.
    pub fn choose(&mut self, setup: &Setup, game: &Game, side: Side) -> Fallible<(Action, u64)> {
        match self {
            Player::Engine(request) => {
                let mut engine = Engine::new(Resources { hash_mb: 64, threads: 1 });
                let report = engine.think(setup, game, request, &|| false)?;
                Ok((report.choice[0].into(), report.nodes))
            }
            Player::Greedy(rng) => Ok((greedy(setup, game, side, rng), 0)),
            Player::GnuGo(gnugo) => Ok((gnugo.choose(side)?, 0)),
        }
    }

    pub fn hear(&mut self, side: Side, action: Action) -> Fallible<()> {
        if let Player::GnuGo(gnugo) = self { gnugo.hear(side, action) } else { Ok(()) }
    }
}

fn greedy(setup: &Setup, game: &Game, side: Side, rng: &mut Xoshiro256PlusPlus) -> Action {
    let lead = |game: &Game| {
        let claims =
            influence(setup, game).into_iter().flat_map(|it| it.owner.into_iter().zip(it.strength));
        claims
            .map(|(owner, strength)| if owner == Some(side) { strength } else { -strength })
            .sum::<f32>()
    };
    let mut points = Vec::from_iter(game.go().into_iter().flat_map(|go| go.graph().points()));
    points.shuffle(rng);
    let mut best = (lead(game), Action::Pass);
    for action in points.into_iter().map(Action::Place) {
        if let Ok(events) = game.decide(side, action) {
            let mut after = game.clone();
            after.apply_all(&events);
            best = std::cmp::max_by((lead(&after), action), best, |a, b| a.0.total_cmp(&b.0));
        }
    }
    best.1
}
