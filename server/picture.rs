//! A picture of a board. Its few numbers are drawn as strokes, so the program needs no font.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use tengen_rules::{GridSetup, Point};

/// The shape that chat apps show uncropped, with the board in the square that the others keep.
pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;

/// From the outer lines to the board's edge, and from there to the picture's, in cells.
const RIM: f32 = 0.8;
const SURROUND: f32 = 0.04;

const STONE_PAINTS: &str = r##"
<radialGradient id="side0" cx=".35" cy=".3" r=".75">
  <stop stop-color="#6b6b70"/><stop offset=".45" stop-color="#232326"/><stop offset="1" stop-color="#09090a"/>
</radialGradient>
<radialGradient id="side1" cx=".35" cy=".3" r=".8">
  <stop stop-color="#fff"/><stop offset=".6" stop-color="#efece4"/><stop offset="1" stop-color="#bdb8ab"/>
</radialGradient>"##;

/// The digits from 0, in a box two wide and four high.
const DIGITS: [&str; 10] = [
    "M0 0H2V4H0Z",
    "M.3 .7L1 0V4",
    "M0 0H2V2H0V4H2",
    "M0 0H2V4H0M0 2H2",
    "M0 0V2H2M2 0V4",
    "M2 0H0V2H2V4H0",
    "M2 0H0V4H2V2H0",
    "M0 0H2L1 4",
    "M0 0H2V4H0ZM0 2H2",
    "M2 2H0V0H2V4H0",
];

/// A board with its stones.
pub struct Picture {
    pub grid: GridSetup,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    pub last: Option<Point>,
    pub winning: Vec<Point>,
}

pub fn png(picture: &Picture) -> Option<Vec<u8>> {
    let tree = Tree::from_str(&svg(picture), &Options::default(), &Resolvers::default()).ok()?;
    let mut pixels = Pixmap::new(WIDTH, HEIGHT)?;
    pixels.fill(resvg::tiny_skia::Color::from_rgba8(0x26, 0x23, 0x20, 0xff));
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels.encode_png().ok()
}

/// One unit is one cell, and the top left point is the origin.
fn svg(picture: &Picture) -> String {
    let grid = &picture.grid;
    let side = (grid.size - 1) as f32 + 2.0 * RIM;
    let (corner, extent) = (-RIM - side * SURROUND, side * (1.0 + 2.0 * SURROUND));
    let (board, stones) = (board(grid), stones(picture));
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"
                 viewBox="{corner} {corner} {extent} {extent}">{STONE_PAINTS}
              <rect x="-{RIM}" y="-{RIM}" width="{side}" height="{side}" rx=".25" fill="#e3b86f"/>
              {board}{stones}
            </svg>"##
    )
}

fn board(grid: &GridSetup) -> String {
    let (size, last) = (grid.size, grid.size - 1);
    let lines: String = (0..size).map(|i| format!("M0 {i}H{last}M{i} 0V{last}")).collect();
    let mut parts = vec![format!(
        r##"<path d="{lines}" stroke="#5c421c" stroke-width=".04" stroke-linecap="square"/>"##
    )];
    if grid.torus {
        parts.push(format!(
            r##"<rect x="-.5" y="-.5" width="{size}" height="{size}" fill="none" stroke="#5c421c"
                      stroke-width=".06" stroke-dasharray=".25"/>"##
        ));
    }
    let wall = r##"<rect x="-.46" y="-.46" width=".92" height=".92" rx=".1" fill="#6b5847"/>"##;
    parts.extend(grid.walls.iter().map(|&at| on(at, grid, wall)));
    for (index, pair) in grid.portals.iter().enumerate() {
        // Steps of the golden angle keep any number of hues apart.
        let colour = format!("hsl({}, 70%, 36%)", (215 + index * 137) % 360);
        let number = number(index + 1);
        let ring = format!(r##"<circle r=".45" fill="{colour}"/>{number}"##);
        parts.extend(pair.map(|at| on(at, grid, &ring)));
    }
    parts.concat()
}

fn stones(picture: &Picture) -> String {
    let grid = &picture.grid;
    let mut parts = Vec::new();
    for (side, points) in picture.stones.iter().enumerate() {
        let stone = format!(
            r##"<circle cx=".04" cy=".06" r=".47" fill-opacity=".25"/>
                <circle r=".47" fill="url(#side{side})"/>"##
        );
        parts.extend(points.iter().map(|&at| on(at, grid, &stone)));
    }
    let halo = r##"<circle r=".45" fill="none" stroke="#12a58f" stroke-width=".14"/>"##;
    parts.extend(picture.winning.iter().map(|&at| on(at, grid, halo)));
    parts.extend(picture.last.map(|at| on(at, grid, r##"<circle r=".14" fill="#e5484d"/>"##)));
    parts.concat()
}

/// A number in white, centred on the origin.
fn number(value: usize) -> String {
    let text = value.to_string();
    let left = 0.6 - 1.6 * text.len() as f32;
    let digit = |(place, digit): (usize, u8)| {
        let (x, strokes) = (left + 3.2 * place as f32, DIGITS[usize::from(digit - b'0')]);
        format!(r#"<path transform="scale(.1) translate({x} -2)" d="{strokes}"/>"#)
    };
    let digits: String = text.bytes().enumerate().map(digit).collect();
    format!(
        r##"<g fill="none" stroke="#fff" stroke-width=".7" stroke-linecap="round" stroke-linejoin="round">{digits}</g>"##
    )
}

fn on(at: Point, grid: &GridSetup, shapes: &str) -> String {
    let (x, y) = (u32::from(at.0) % grid.size, u32::from(at.0) / grid.size);
    format!(r#"<g transform="translate({x} {y})">{shapes}</g>"#)
}
