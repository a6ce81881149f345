use crate::grid::Grid;
use crate::{Game, GridSetup, Point, Setup, SetupError};

impl Setup {
    /// Replaces the walls and portals with as many as are asked for, or as fit. They take the
    /// first points that the rules allow, once `shuffle` has put the points in its order.
    pub fn scatter(
        mut self,
        walls: usize,
        portal_pairs: usize,
        shuffle: impl FnOnce(&mut [Point]),
    ) -> Result<Setup, SetupError> {
        let grid = self.terrain_mut().ok_or(SetupError::GoWithTerrain)?;
        (grid.walls, grid.portals) = (Vec::new(), Vec::new());
        let mut points: Vec<Point> = Grid::new(grid)?.open_points().collect();
        Game::new(&self)?;
        shuffle(&mut points);
        for pair in points.windows(2) {
            if self.grid().is_some_and(|grid| grid.portals.len() < portal_pairs) {
                self.try_change(|grid| grid.portals.push([pair[0], pair[1]]));
            }
        }
        for &at in &points {
            if self.grid().is_some_and(|grid| grid.walls.len() < walls) {
                self.try_change(|grid| grid.walls.push(at));
            }
        }
        self.try_change(|grid| grid.walls.sort_unstable());
        Ok(self)
    }

    fn try_change(&mut self, change: impl FnOnce(&mut GridSetup)) {
        let mut changed = self.clone();
        if let Some(grid) = changed.terrain_mut() {
            change(grid);
        }
        if Game::new(&changed).is_ok() {
            *self = changed;
        }
    }
}
