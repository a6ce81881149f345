//! A picture of a board. Its few numbers are drawn as strokes, so the program needs no font.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use tengen_rules::{Chart, GridSetup, Point};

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
</radialGradient>
<radialGradient id="side2" cx=".35" cy=".3" r=".8">
  <stop stop-color="#6fd39a"/><stop offset=".6" stop-color="#1f9254"/><stop offset="1" stop-color="#11552f"/>
</radialGradient>
<radialGradient id="side3" cx=".35" cy=".3" r=".8">
  <stop stop-color="#c39bf0"/><stop offset=".6" stop-color="#8347c9"/><stop offset="1" stop-color="#4c2280"/>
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
    pub ground: Ground,
    /// Each side's points.
    pub stones: Vec<Vec<Point>>,
    pub last: Option<Point>,
    pub winning: Vec<Point>,
}

pub enum Ground {
    Grid(GridSetup),
    Chart(Chart),
}

pub fn png(picture: &Picture) -> Option<Vec<u8>> {
    let tree = Tree::from_str(&svg(picture), &Options::default(), &Resolvers::default()).ok()?;
    let mut pixels = Pixmap::new(WIDTH, HEIGHT)?;
    pixels.fill(resvg::tiny_skia::Color::from_rgba8(0x26, 0x23, 0x20, 0xff));
    resvg::render(&tree, Transform::identity(), &mut pixels.as_mut());
    pixels.encode_png().ok()
}

/// One unit is one cell.
fn svg(picture: &Picture) -> String {
    let (corner, [width, height], ground, places) = match &picture.ground {
        Ground::Grid(grid) => {
            let side = (grid.size - 1) as f32 + 2.0 * RIM;
            let place = |at: u32| [at % grid.size, at / grid.size].map(|it| it as f32);
            let places = Vec::from_iter((0..grid.size.pow(2)).map(place));
            (-RIM, [side; 2], board(grid, &places), places)
        }
        Ground::Chart(chart) => {
            let in_cells = |pair: [u16; 2]| pair.map(|it| f32::from(it) / f32::from(chart.spacing));
            let places = Vec::from_iter(chart.places().into_iter().map(in_cells));
            let dot = r##"<circle r=".09" fill="#5c421c"/>"##;
            let dots = (0..places.len() as u16).map(|at| on(Point(at), &places, dot)).collect();
            (0.0, in_cells([chart.width, chart.height]), dots, places)
        }
    };
    let is_oval = matches!(picture.ground, Ground::Chart(Chart { oval: true, .. }));
    let [rx, ry] = if is_oval { [width / 2.0, height / 2.0] } else { [0.25; 2] };
    let margin = height * SURROUND;
    let (start, [across, down]) = (corner - margin, [width, height].map(|it| it + 2.0 * margin));
    let stones = stones(picture, &places);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"
                 viewBox="{start} {start} {across} {down}">{STONE_PAINTS}
              <rect x="{corner}" y="{corner}" width="{width}" height="{height}" rx="{rx}" ry="{ry}"
                    fill="#e3b86f"/>
              {ground}{stones}
            </svg>"##
    )
}

fn board(grid: &GridSetup, places: &[[f32; 2]]) -> String {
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
    parts.extend(grid.walls.iter().map(|&at| on(at, places, wall)));
    for (index, pair) in grid.portals.iter().enumerate() {
        // Steps of the golden angle keep any number of hues apart.
        let colour = format!("hsl({}, 70%, 36%)", (215 + index * 137) % 360);
        let number = number(index + 1);
        let ring = format!(r##"<circle r=".45" fill="{colour}"/>{number}"##);
        parts.extend(pair.map(|at| on(at, places, &ring)));
    }
    parts.concat()
}

fn stones(picture: &Picture, places: &[[f32; 2]]) -> String {
    let mut parts = Vec::new();
    for (side, points) in picture.stones.iter().enumerate() {
        let stone = format!(
            r##"<circle cx=".04" cy=".06" r=".47" fill-opacity=".25"/>
                <circle r=".47" fill="url(#side{side})"/>"##
        );
        parts.extend(points.iter().map(|&at| on(at, places, &stone)));
    }
    let halo = r##"<circle r=".45" fill="none" stroke="#12a58f" stroke-width=".14"/>"##;
    parts.extend(picture.winning.iter().map(|&at| on(at, places, halo)));
    parts.extend(picture.last.map(|at| on(at, places, r##"<circle r=".14" fill="#e5484d"/>"##)));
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

fn on(at: Point, places: &[[f32; 2]], shapes: &str) -> String {
    let [x, y] = places[at.index()];
    format!(r#"<g transform="translate({x} {y})">{shapes}</g>"#)
}
