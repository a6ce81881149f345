//! The board as a manager has described it.

use tengen_rules::{
    Action, BoardSetup, Game, GomokuSetup, GridSetup, Opening, Point, Setup, Side, StartPosition,
};

use super::command::{Complaint, Spot, error, numbers};

#[derive(Clone)]
pub struct Position {
    grid: GridSetup,
    /// In the order given. A pass has no point.
    moves: Vec<(Side, Option<Point>)>,
    turn: Side,
}

impl Position {
    pub fn new(size: u32) -> Result<Position, Complaint> {
        let grid = GridSetup::plain(size);
        grid.check().map_err(error)?;
        Ok(Position { grid, moves: Vec::new(), turn: Side::BLACK })
    }

    /// Without stones and walls. Portals and the torus stay.
    pub fn cleared(&self) -> Position {
        let grid = GridSetup { walls: Vec::new(), ..self.grid.clone() };
        Position { grid, moves: Vec::new(), turn: Side::BLACK }
    }

    /// From lines of `x,y,who`, where 1 is the engine, 2 its opponent and 3 a wall. Whoever has more
    /// stones is Black, or else whoever is to move: the engine if it is asked for a move.
    pub fn listed(&self, lines: &[String], engine_moves: bool) -> Result<Position, Complaint> {
        let (mut position, mut stones) = (self.cleared(), Vec::new());
        for line in lines {
            match numbers(line)? {
                [x, y, 3] => position.grid.walls.extend(position.vacant(Spot(x, y))?),
                [x, y, who @ (1 | 2)] => stones.push((who, Spot(x, y))),
                _ => return Err(error(format!("{line:?} does not end in 1, 2 or 3"))),
            }
        }
        let lead: i32 = stones.iter().map(|&(who, _)| 3 - 2 * who).sum();
        let black = match lead {
            1.. => 1,
            0 if engine_moves => 1,
            0 => stones.first().map_or(1, |&(who, _)| who),
            _ => 2,
        };
        for (who, spot) in stones {
            position.moves.push((Side(u8::from(who != black)), position.vacant(spot)?));
        }
        position.turn = Side(u8::from(if engine_moves { black != 1 } else { lead != 0 }));
        Ok(position)
    }

    pub fn play(&mut self, spot: Spot) -> Result<(), Complaint> {
        self.moves.push((self.turn, self.vacant(spot)?));
        self.turn = self.turn.opponent();
        Ok(())
    }

    pub fn take_back(&mut self, spot: Spot) -> Result<(), Complaint> {
        let at = self.point(spot)?;
        let index = self.moves.iter().rposition(|&(_, point)| point == at);
        self.turn =
            self.moves.remove(index.ok_or_else(|| error("there is no stone on that point"))?).0;
        Ok(())
    }

    /// Takes the settings that bend the board, and tells whether it was one.
    pub fn bend(&mut self, key: &str, value: &str) -> Result<bool, Complaint> {
        let mut grid = self.grid.clone();
        match key {
            "torus" => grid.torus = numbers::<u32, 1>(value)? != [0],
            "clearportals" => grid.portals.clear(),
            "yxportal" => {
                let [x, y, other_x, other_y] = numbers(value)?;
                let ends = self.vacant(Spot(x, y))?.zip(self.vacant(Spot(other_x, other_y))?);
                grid.portals.extend(ends.map(<[Point; 2]>::from));
            }
            _ => return Ok(false),
        }
        grid.check().map_err(error)?;
        self.grid = grid;
        Ok(true)
    }

    pub fn game(&self, rule: u32) -> Result<(Setup, Game), Complaint> {
        let of =
            |side| self.moves.iter().filter(move |it| it.0 == side).filter_map(|it| it.1).collect();
        let start =
            StartPosition { stones: vec![of(Side::BLACK), of(Side::WHITE)], turn: self.turn };
        begin(self.setup(rule, Opening::Free)?.starting_from(Some(start)))
    }

    /// The same stones as the beginning of a Swap2 opening.
    pub fn opening(&self, rule: u32) -> Result<(Setup, Game), Complaint> {
        let (setup, mut game) = begin(self.setup(rule, Opening::Swap2)?)?;
        for &(_, at) in &self.moves {
            let action = at.map_or(Action::Pass, Action::Place);
            game.require_in_play().and_then(|side| game.play(side, action)).map_err(error)?;
        }
        Ok((setup, game))
    }

    pub fn spot(&self, Point(index): Point) -> Spot {
        let (index, size) = (i32::from(index), self.grid.size as i32);
        Spot(index % size, index / size)
    }

    fn setup(&self, rule: u32, opening: Opening) -> Result<Setup, Complaint> {
        let setup =
            GomokuSetup { opening, board: BoardSetup::Grid(self.grid.clone()), start: None };
        match rule {
            0 => Ok(Setup::Freestyle(setup)),
            1 => Ok(Setup::Standard(setup)),
            // Yixin's board says 2 for Renju.
            2 | 4 | 5 => Ok(Setup::Renju(setup)),
            _ => Err(error(format!(
                "rule {rule} is not played: 0 is Freestyle, 1 Standard and 4 Renju"
            ))),
        }
    }

    fn point(&self, spot @ Spot(x, y): Spot) -> Result<Option<Point>, Complaint> {
        let size = self.grid.size as i32;
        match spot {
            Spot::PASS => Ok(None),
            _ if (0..size).contains(&x) && (0..size).contains(&y) => {
                Ok(Some(Point((y * size + x) as u16)))
            }
            _ => Err(error(format!("{x},{y} is not on the board"))),
        }
    }

    fn vacant(&self, spot @ Spot(x, y): Spot) -> Result<Option<Point>, Complaint> {
        let is_taken =
            |at| self.grid.is_blocked(at) || self.moves.iter().any(|it| it.1 == Some(at));
        match self.point(spot)? {
            Some(at) if is_taken(at) => Err(error(format!("{x},{y} is not free"))),
            at => Ok(at),
        }
    }
}

fn begin(setup: Setup) -> Result<(Setup, Game), Complaint> {
    let game = Game::started(&setup).map_err(error)?;
    Ok((setup, game))
}
