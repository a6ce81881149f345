//! Reading one game.

use serde::Deserialize;
use serde_json::value::RawValue;
use tengen_rules::{GridSetup, Side};

use super::signature::string_units;
use super::{CREATED_AT, ID, UPDATED_AT};
use crate::formats::{Fault, Place, board, objects};
use crate::{Date, GameKind, Info, NodeId, Note, Player, Record, Step, Tree};

/// What may be of a wrong type, and is then passed over.
type Loose<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a game")]
struct Game<'a> {
    #[serde(borrow)]
    size: &'a RawValue,
    #[serde(borrow)]
    nodes: Vec<&'a RawValue>,
    #[serde(borrow)]
    walls: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    id: Loose<'a>,
    name: Loose<'a>,
    group: Loose<'a>,
    players: Loose<'a>,
    created_at: Loose<'a>,
    updated_at: Loose<'a>,
    portals: Loose<'a>,
    torus: Loose<'a>,
    prefs: Loose<'a>,
    cur: Loose<'a>,
}

/// Reads a game whose text begins at `start`. The record has yet to be checked.
pub(in crate::formats) fn read_game(text: &str, start: Place) -> Result<Record, Fault> {
    let game: Game = serde_json::from_str(text).map_err(|e| objects::fault(&e, text, start))?;
    let place_of = |part: &RawValue| {
        start.after(&text.as_bytes()[..part.get().as_ptr().addr() - text.as_ptr().addr()])
    };
    let (grid, dropped) = grid(&game)?;
    let mut tree = Tree::default();
    let mut turns = vec![Side::BLACK];
    for node in &game.nodes {
        add(&mut tree, &mut turns, node, grid.size).map_err(|fault| fault.at(place_of(node)))?;
    }
    for (parent, child) in (0..).map(NodeId).zip(list(game.prefs)) {
        if let Some(child) = node_id(Some(child)).filter(|&id| tree.parent(id) == Some(parent)) {
            tree.raise(child);
        }
    }
    let shown = node_id(game.cur).filter(|&id| id != NodeId::ROOT && tree.contains(id));
    let notes = Vec::from_iter((dropped > 0).then_some(Note::DroppedPortals { count: dropped }));
    let info = Info { shown, ..info(&game) };
    Ok(Record { info, notes, tree, ..Record::new(GameKind::free(grid)) })
}

/// The board, and how many pairs of portals could not go on it.
fn grid(game: &Game) -> Result<(GridSetup, u32), Fault> {
    let size = whole(Some(game.size)).and_then(|size| u32::try_from(size).ok());
    let size = size.ok_or_else(|| Fault::malformed("`size` is not a whole number"))?;
    let (mut grid, _) = board::grid(size, size)?;
    grid.torus = game.torus.is_some_and(|torus| torus.get() == "true");
    for wall in game.walls.iter().flatten() {
        let [x, y] = wholes(wall).ok_or_else(|| Fault::malformed("a wall is not [x, y]"))?;
        let off_board = || Fault::off_board(&format!("wall [{x},{y}]"), size);
        grid.walls.push(board::point(x, y, size).ok_or_else(off_board)?);
    }
    grid.walls.sort_unstable();
    grid.walls.dedup();
    let mut dropped = 0;
    for pair in list(game.portals) {
        let pair = wholes(pair).and_then(|[ax, ay, bx, by]| {
            Some([board::point(ax, ay, size)?, board::point(bx, by, size)?])
        });
        let before = grid.portals.len();
        grid.portals.extend(pair);
        if pair.is_none() || grid.check().is_err() {
            grid.portals.truncate(before);
            dropped += 1;
        }
    }
    Ok((grid, dropped))
}

/// `turns` has, for each node so far, the side that moves after it.
fn add(tree: &mut Tree, turns: &mut Vec<Side>, node: &RawValue, size: u32) -> Result<(), Fault> {
    let number = turns.len();
    let (parent, x, y) = wholes(node)
        .and_then(|[parent, x, y]| Some((u32::try_from(parent).ok()?, x, y)))
        .ok_or_else(|| Fault::malformed(format_args!("node {number} is not [parent, x, y]")))?;
    let side = *turns.get(parent as usize).ok_or_else(|| {
        Fault::malformed(format_args!("node {number} does not come after its parent, {parent}"))
    })?;
    let at = board::point(x, y, size).ok_or_else(|| Fault::off_board(&format!("{x},{y}"), size))?;
    tree.add(NodeId(parent), Step::stone(side, at))?;
    turns.push(side.opponent());
    Ok(())
}

fn info(game: &Game) -> Info {
    let names: Vec<_> = list(game.players).into_iter().take(2).map(|n| string(Some(n))).collect();
    let named = names.iter().any(Option::is_some);
    let (created, updated) = (whole(game.created_at), whole(game.updated_at));
    let started_at = created.filter(|&ms| ms > 0);
    let extra = [
        (ID, string(game.id)),
        (CREATED_AT, created.map(|ms| ms.to_string())),
        (UPDATED_AT, updated.map(|ms| ms.to_string())),
    ];
    Info {
        name: string(game.name),
        group: string(game.group),
        players: names.into_iter().filter(|_| named).map(Player::named).collect(),
        date: started_at.map(Date::at),
        started_at,
        extra: extra.into_iter().filter_map(|(key, value)| Some((key.into(), value?))).collect(),
        ..Info::default()
    }
}

fn list(value: Loose<'_>) -> Vec<&RawValue> {
    value.and_then(|value| serde_json::from_str(value.get()).ok()).unwrap_or_default()
}

/// JavaScript may have cut a long name through the middle of an emoji.
fn string(value: Loose) -> Option<String> {
    let literal = value?.get().strip_prefix('"')?.strip_suffix('"')?;
    Some(String::from_utf16_lossy(&string_units(literal))).filter(|text| !text.trim().is_empty())
}

/// A whole number, or a string that holds one.
fn whole(value: Loose) -> Option<i64> {
    let number: f64 = value?.get().trim_matches('"').trim().parse().ok()?;
    (number == number as i64 as f64).then_some(number as i64)
}

fn wholes<const N: usize>(value: &RawValue) -> Option<[i64; N]> {
    let numbers = list(Some(value)).into_iter().map(|number| whole(Some(number)));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn node_id(value: Loose) -> Option<NodeId> {
    u32::try_from(whole(value)?).ok().map(NodeId)
}
