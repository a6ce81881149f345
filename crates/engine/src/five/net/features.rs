//! The network's rows, one for each window and its mirror image, and what each is made of.

use crate::five::shapes::{Goal, Shape, Shapes};
use crate::five::window::{EMPTY, Keys, Window, digit, rows_below};

const KEYS: Keys = Keys { reach: 4 };
/// The things that a point can see one way.
const HALVES: usize = KEYS.stride() as usize;
/// The same with only one side's stones, up to the first obstacle.
const VIEWS: usize = (1 << (KEYS.reach + 1)) - 1;
const SHAPES: usize = Shape::Five as usize + 1;

/// Row 0 is for every window with no stone.
pub const ROWS: usize = pairs(HALVES);
/// A row is the sum of this many features' weights. Rare windows so learn from common ones.
pub const FEATURES_A_ROW: usize = 5;
pub const FEATURES: usize = 2 * pairs(VIEWS) + HALVES + SHAPES * SHAPES;

pub fn row_of(window: &Window) -> u16 {
    let (ahead, behind) = (half(|step| window.ahead(step)), half(|step| window.behind(step)));
    let is_bare = |half| (0..=KEYS.reach).any(|length| rows_below(length) as usize == half);
    if is_bare(ahead) && is_bare(behind) { 0 } else { pair(ahead, behind) as u16 }
}

/// For each row after the first, its features as Black and as White see it.
pub fn row_features() -> Vec<[[u16; FEATURES_A_ROW]; 2]> {
    let shapes = Shapes::get(Goal::FiveOrMore, false);
    let features = |key: u32, side: usize| {
        let window = KEYS.window(key);
        let ways: [&dyn Fn(usize) -> Option<u8>; 2] = [&|i| window.ahead(i), &|i| window.behind(i)];
        let views = |side| pair(view(ways[0], side), view(ways[1], side));
        let own_first = |seen: u8| if seen == EMPTY || side == 0 { seen } else { 3 - seen };
        let [ahead, behind] = ways.map(|way| 2 * pairs(VIEWS) + half(|i| way(i).map(own_first)));
        let both = shapes.shape(key, side) as usize * SHAPES + shapes.shape(key, side ^ 1) as usize;
        let (own, enemy) = (views(side), pairs(VIEWS) + views(side ^ 1));
        [own, enemy, ahead, behind, 2 * pairs(VIEWS) + HALVES + both].map(|feature| feature as u16)
    };
    let keys = (0..HALVES).flat_map(|high| (0..=high).map(move |low| (high * HALVES + low) as u32));
    keys.skip(1).map(|key| [features(key, 0), features(key, 1)]).collect()
}

fn half(way: impl Fn(usize) -> Option<u8>) -> usize {
    // Each point counts one more than its digit, which also numbers the shorter halves first.
    let seen = (0..KEYS.reach).map_while(way).enumerate();
    seen.map(|(step, seen)| usize::from(seen + 1) * 3usize.pow(step as u32)).sum()
}

fn view(way: impl Fn(usize) -> Option<u8>, side: usize) -> usize {
    let free = (0..KEYS.reach).map_while(|step| way(step).filter(|&seen| seen != digit(side ^ 1)));
    free.enumerate().map(|(step, seen)| (1 + usize::from(seen != EMPTY)) << step).sum()
}

/// The number of two numbers in either order.
fn pair(a: usize, b: usize) -> usize {
    pairs(a.max(b)) + a.min(b)
}

const fn pairs(count: usize) -> usize {
    count * (count + 1) / 2
}
