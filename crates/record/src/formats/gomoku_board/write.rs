use serde::Serialize;
use tengen_rules::Side;

use super::{CREATED_AT, FORMAT_NAME, FORMAT_VERSION, ID, UPDATED_AT};
use crate::formats::loss::{classic_grid, is_timed, plain_losses, plain_stone};
use crate::formats::{Loss, Rules, Unwritable, Written, board, dates};
use crate::{Date, NodeId, Record};

/// What ends an export, after its games.
pub const CLOSING: &str = "\n]}\n";

// The board's own limits, in JavaScript's units.
const NAME_UNITS: usize = 80;
const PLAYER_UNITS: usize = 24;
const GROUP_UNITS: usize = 40;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Game<'a> {
    id: &'a str,
    name: &'a str,
    size: u32,
    created_at: i64,
    updated_at: i64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    torus: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<[&'a str; 2]>,
    #[serde(skip_serializing_if = "str::is_empty")]
    group: &'a str,
    walls: Vec<(u32, u32)>,
    portals: Vec<[u32; 4]>,
    #[serde(flatten)]
    moves: &'a Moves,
}

#[derive(Serialize)]
struct Moves {
    nodes: Vec<(usize, u32, u32)>,
    prefs: Vec<i64>,
    cur: usize,
}

/// What begins an export. Its games follow, with commas between them.
pub fn opening(now_ms: i64) -> String {
    let time = dates::timestamp(now_ms);
    format!(
        r#"{{"format":"{FORMAT_NAME}","version":{FORMAT_VERSION},"exportedAt":"{time}","games":["#
    )
}

/// One game, which the board also takes on its own.
pub fn write(record: &Record) -> Result<Written, Unwritable> {
    let (info, grid) = (&record.info, classic_grid(record)?);
    let (moves, pruned) = moves(record)?;
    let texts = [
        (info.name.as_deref(), NAME_UNITS),
        (info.group.as_deref(), GROUP_UNITS),
        (info.player_name(Side::BLACK), PLAYER_UNITS),
        (info.player_name(Side::WHITE), PLAYER_UNITS),
    ];
    let shortened = texts.iter().any(|&(text, most)| text.is_some_and(|t| cut(t, most) != t));
    let [name, group, black, white] = texts.map(|(text, most)| cut(text.unwrap_or_default(), most));
    let time = |key| info.extra.get(key).and_then(|ms| ms.parse().ok());
    let created_at = time(CREATED_AT).or(info.started_at).or(info.date.map(Date::noon));
    let xy = |at| board::xy(at, grid.size);
    let mut game = Game {
        id: "",
        name,
        size: grid.size,
        created_at: created_at.unwrap_or_default(),
        updated_at: time(UPDATED_AT).or(info.ended_at).or(created_at).unwrap_or_default(),
        torus: grid.torus,
        players: Some([black, white]).filter(|names| *names != ["", ""]),
        group,
        walls: grid.walls.iter().copied().map(xy).collect(),
        portals: (grid.portals.iter().map(|pair| pair.map(xy)))
            .map(|[(ax, ay), (bx, by)]| [ax, ay, bx, by])
            .collect(),
        moves: &moves,
    };
    let text = |game: &Game| serde_json::to_string(game).expect("a game has only plain fields");
    let id = info.extra.get(ID).or(record.id.as_ref()).cloned();
    let id = id.unwrap_or_else(|| content_id(&text(&game)));
    game.id = &id;
    let besides = [
        (Loss::Rules, Rules::of(&record.game) != Some(Rules::Free)),
        (Loss::Variations, pruned),
        (Loss::Times, is_timed(record)),
        (Loss::Details, shortened),
    ];
    Ok(Written { text: text(&game), losses: plain_losses(record, &besides) })
}

/// The tree's stones, and whether a variation had to stop at a step that the format lacks.
fn moves(record: &Record) -> Result<(Moves, bool), Unwritable> {
    let (tree, size) = (&record.tree, classic_grid(record)?.size);
    let mut moves = Moves { nodes: Vec::new(), prefs: vec![-1], cur: 0 };
    let (mut pruned, mut main_end) = (false, 0);
    let mut waiting = vec![(NodeId::ROOT, 0, 0, true)];
    while let Some((id, mut number, mut depth, is_main)) = waiting.pop() {
        match plain_stone(&tree[id].step, depth) {
            Ok(None) => {}
            // The board would take a stone after the main line's last for more of that line.
            Ok(Some(at)) if is_main || number != main_end => {
                let (parent, (x, y)) = (number, board::xy(at, size));
                moves.nodes.push((parent, x, y));
                moves.prefs.push(-1);
                (number, depth) = (moves.nodes.len(), depth + 1);
                if moves.prefs[parent] < 0 {
                    moves.prefs[parent] = number as i64;
                }
            }
            Err(why) if is_main => return Err(why),
            _ => {
                pruned = true;
                continue;
            }
        }
        if is_main {
            main_end = number;
        }
        if record.info.shown.or(record.info.played_to) == Some(id) {
            moves.cur = number;
        }
        let children = tree.children(id).iter().enumerate().rev();
        waiting.extend(children.map(|(rank, &child)| (child, number, depth, is_main && rank == 0)));
    }
    Ok((moves, pruned))
}

fn cut(text: &str, most_units: usize) -> &str {
    let mut units = 0;
    let end = text.find(|c: char| {
        units += c.len_utf16();
        units > most_units
    });
    &text[..end.unwrap_or(text.len())]
}

/// FNV-1a, so that the same game always gets the same id, and the board keeps it once.
pub(in crate::formats) fn content_id(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", text.bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
