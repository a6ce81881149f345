//! What a table shows of itself.

use tengen_rules::{GoHints, Side, SurfaceView};

use super::Table;
use crate::{
    Courtesy, GameView, GoView, Hints, Moment, NextGame, OfferKind, Seat, Summary, TableView,
    Terms, TimeView,
};

impl Table {
    pub fn hints(&self, now: Moment) -> Hints {
        let next_game = |kind| Some(NextGame { kind, seats: self.next_seating(kind)? });
        Hints {
            game: self.current.game.hints(),
            courtesies: self.seats().map(|seat| self.courtesies(seat)).collect(),
            next_games: OfferKind::NEXT_GAMES.into_iter().filter_map(next_game).collect(),
            time: self.time(now),
            settled_step: Some(self.settled_step).filter(|&step| step != self.step),
            takeback: self.undoing(),
        }
    }

    pub(crate) fn time(&self, now: Moment) -> Option<TimeView> {
        Some(self.current.timers.as_ref()?.view(now, self.clock(), self.mover()))
    }

    pub fn view(&self, now: Moment) -> TableView {
        let current = &self.current;
        let (setup, hints) = (current.header.terms.setup.clone(), self.hints(now));
        let Summary { clock, seats, started, turn, stones, result, score, chart, .. } =
            self.summary();
        let go = hints.game.go.as_ref().zip(current.game.go());
        let go = go.map(|(GoHints { sides, .. }, go)| GoView {
            supply: sides.iter().map(|side| side.supply).collect(),
            prisoners: sides.iter().map(|side| side.prisoners).collect(),
            score: sides.iter().map(|side| side.score).collect(),
            board: SurfaceView::new(go.graph(), chart),
        });
        TableView {
            seq: self.seq,
            taken: self.taken.clone(),
            score,
            offer: self.offer.clone(),
            hints,
            game: GameView {
                id: current.header.id,
                number: current.header.number,
                step: self.step,
                setup,
                clock,
                seats,
                started,
                turn,
                stones,
                captures: current.game.position().captures().to_vec(),
                result,
                events: current.game.events().collect(),
                go,
            },
        }
    }

    pub fn summary(&self) -> Summary {
        let position = self.current.game.position();
        let Terms { setup, clock, .. } = &self.current.header.terms;
        let stones = |side: Side| match setup.start().filter(|_| !position.has_started()) {
            Some(start) => {
                let mut points = start.stones[side.index()].clone();
                points.sort_unstable();
                points
            }
            None => position.stones(side).collect(),
        };
        let mut listed = setup.clone();
        listed.drop_mesh();
        Summary {
            chart: self.current.chart.as_deref().cloned(),
            setup: listed,
            clock: *clock,
            seats: self.seating(),
            started: position.has_started(),
            turn: position.turn(),
            stones: position.sides().map(stones).collect(),
            last: position.last_stone(),
            winning: self.current.game.winning_stones(),
            result: position.result(),
            score: self.score.clone(),
            computers: self.computers.clone(),
        }
    }

    fn courtesies(&self, seat: Seat) -> Vec<Courtesy> {
        let possible = [
            (Courtesy::Abort, self.has_say(seat) && self.check_abort(false).is_ok()),
            (Courtesy::GiveTime, self.check_give_time().is_ok()),
            (Courtesy::OfferDraw, self.may_offer(seat, OfferKind::Draw)),
            (Courtesy::OfferTruce, self.may_offer(seat, OfferKind::Truce)),
            (Courtesy::OfferTakeback, self.may_offer(seat, OfferKind::Takeback)),
            (Courtesy::OfferNextGame, self.may_offer(seat, OfferKind::Rematch)),
        ];
        possible
            .into_iter()
            .filter_map(|(courtesy, possible)| possible.then_some(courtesy))
            .collect()
    }
}
