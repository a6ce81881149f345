//! A search as a query string gives it, and its checks.

use schemars::JsonSchema;
use serde::Deserialize;
use tengen_record::Fingerprint;
use tengen_room::{Code, Refusal};
use tengen_rules::{GridSetup, Point};

use super::posting::Rules;

/// Each list is of points, with commas between them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PositionQuery {
    size: u32,
    walls: Option<String>,
    /// Both ends of one pair, then of the next.
    portals: Option<String>,
    #[serde(default)]
    torus: bool,
    black: Option<String>,
    white: Option<String>,
    /// An earlier position of the same line, whose games are read through to their ends.
    via_black: Option<String>,
    via_white: Option<String>,
    pub(super) rules: Option<Rules>,
    #[serde(default)]
    pub mine: bool,
    pub(super) limit: Option<u32>,
    pub(super) cursor: Option<String>,
}

impl PositionQuery {
    /// The position asked about, and the one to go by if any is given.
    pub(super) fn positions(&self) -> Result<(Fingerprint, Option<Fingerprint>), Refusal> {
        let grid = self.grid()?;
        let position = position(&grid, [("black", &self.black), ("white", &self.white)])?;
        let via = [("via_black", &self.via_black), ("via_white", &self.via_white)];
        let is_given = via.iter().any(|(_, list)| list.is_some());
        Ok((position, is_given.then(|| self::position(&grid, via)).transpose()?))
    }

    fn grid(&self) -> Result<GridSetup, Refusal> {
        let ends = points("portals", &self.portals)?;
        let (portals, []) = ends.as_chunks() else {
            return Err(refusal("`portals` takes two points for each pair.".into()));
        };
        let (size, torus, walls) = (self.size, self.torus, points("walls", &self.walls)?);
        let grid = GridSetup { size, walls, portals: portals.to_vec(), torus };
        grid.check().map_err(|error| refusal(error.to_string()))?;
        Ok(grid)
    }
}

fn position(grid: &GridSetup, lists: [(&str, &Option<String>); 2]) -> Result<Fingerprint, Refusal> {
    let mut held = vec![false; grid.point_count()];
    let mut stones = Vec::new();
    for (name, list) in lists {
        let points = points(name, list)?;
        for &at in &points {
            let fault = match held.get_mut(at.index()).map(|held| std::mem::replace(held, true)) {
                None => "is not on the board",
                Some(true) => "has a stone already",
                Some(false) if grid.is_blocked(at) => "is a wall or a portal",
                Some(false) => continue,
            };
            return Err(refusal(format!("In `{name}`, point {} {fault}.", at.0)));
        }
        stones.push(points);
    }
    Ok(Fingerprint::of_position(grid, &stones))
}

fn points(name: &str, list: &Option<String>) -> Result<Vec<Point>, Refusal> {
    let words = list.iter().flat_map(|list| list.split(','));
    let points: Result<_, _> = words.map(|word| word.trim().parse().map(Point)).collect();
    points.map_err(|_| refusal(format!("`{name}` takes points with commas between, as 112,113.")))
}

fn refusal(message: String) -> Refusal {
    Refusal::new(Code::BadFilter, message)
}
