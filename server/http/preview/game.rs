//! The words for a game or a study of the archive.

use tengen_record::{GameKind, Unjudged};
use tengen_rules::Side;

use super::{Preview, clock, describe, versus};
use crate::archive::{EntryKind, GameCard};

pub fn preview(card: &GameCard) -> Preview {
    // The time tells a study's pictures apart.
    let picture = format!("/api/games/{}/picture.png?at={}", card.id.0, card.at);
    let kind = if card.kind == EntryKind::Study { " study" } else { "" };
    Preview { title: title(card) + kind, description: description(card), picture }
}

pub fn live_preview(card: &GameCard) -> Preview {
    Preview { title: format!("Live board: {}", title(card)), ..preview(card) }
}

fn player(card: &GameCard, side: Side) -> &str {
    let name = card.players.get(side.index()).and_then(|player| player.name.as_deref());
    name.unwrap_or(side.name())
}

fn title(card: &GameCard) -> String {
    let game = match &card.game {
        GameKind::Judged(setup) => setup.name(),
        GameKind::Unjudged(Unjudged::Other { name, .. }) => name,
        GameKind::Unjudged(Unjudged::Free { .. }) => "Free placement",
    };
    let players = || versus(card.game.side_count(), |side| player(card, side));
    format!("{} · {game}", card.name.clone().unwrap_or_else(players))
}

fn description(card: &GameCard) -> String {
    let moves = match card.outline.moves {
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    };
    let result = card.result.map(|result| match result.winner {
        Some(winner) => format!("{} won", player(card, winner)),
        None => "no winner".to_owned(),
    });
    describe(
        card.game.grid(),
        card.game.go(),
        [card.clock.and_then(clock), Some(moves), result, card.event.clone()],
    )
}
