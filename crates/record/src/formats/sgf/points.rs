//! Points as SGF spells them, and what it asks of the lists that set stones up.

use tengen_rules::{MAX_GRID_SIZE, Point};

use crate::Arrangement;
use crate::formats::board;

/// Two letters. No board has the columns that capitals would name, so they count as small.
pub(super) fn coordinates(text: &[u8]) -> Option<(i64, i64)> {
    let index = |c: u8| c.is_ascii_alphabetic().then(|| i64::from(c.to_ascii_lowercase() - b'a'));
    match *text.trim_ascii() {
        [x, y] => index(x).zip(index(y)),
        _ => None,
    }
}

pub(super) fn letters(at: Point, size: u32) -> String {
    let (x, y) = board::xy(at, size);
    [x, y].iter().map(|&index| char::from(b'a' + index as u8)).collect()
}

/// A node may set each point only once, so this keeps the mention that decides what stands there.
/// Gives the points on which a black stone gave way to a white one.
pub(super) fn drop_repeats(set_up: &mut Arrangement) -> Vec<Point> {
    let (mut mentions, mut contested) = ([None; MAX_GRID_SIZE.pow(2) as usize], Vec::new());
    let by_side = set_up.stones.iter_mut().enumerate().map(|(side, at)| (Some(side as u8), at));
    for (side, points) in by_side.rev().chain([(None, &mut set_up.clear)]) {
        points.retain(|&at| {
            let earlier = mentions[at.index()].replace(side);
            if side.is_some() && earlier.is_some_and(|other| other != side) {
                contested.push(at);
            }
            earlier.is_none()
        });
    }
    contested
}
