use crate::Point;

/// Points and their neighbours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// Where each point's neighbours begin, and where the last one's end.
    starts: Vec<u32>,
    neighbours: Vec<Point>,
}

impl Graph {
    /// Takes each link in either direction, and any number of times.
    pub(super) fn new(point_count: usize, links: impl Iterator<Item = [u16; 2]>) -> Graph {
        let both_ways = links.flat_map(|[a, b]| [(a, b), (b, a)]);
        let mut links = Vec::from_iter(both_ways.map(|(a, b)| u32::from(a) << 16 | u32::from(b)));
        links.sort_unstable();
        links.dedup();
        let start = |point: u32| links.partition_point(|link| link >> 16 < point) as u32;
        let starts = (0..=point_count as u32).map(start).collect();
        Graph { starts, neighbours: links.iter().map(|&link| Point(link as u16)).collect() }
    }

    pub fn point_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn points(&self) -> impl Iterator<Item = Point> + Clone + use<> {
        (0..self.point_count() as u16).map(Point)
    }

    /// In rising order.
    pub fn neighbours(&self, at: Point) -> &[Point] {
        &self.neighbours[self.starts[at.index()] as usize..self.starts[at.index() + 1] as usize]
    }

    /// How many parts it falls into.
    pub(super) fn part_count(&self) -> usize {
        let mut reached = vec![false; self.point_count()];
        let is_new_part = |&from: &Point| {
            let (is_new, mut waiting) = (!reached[from.index()], vec![from]);
            while let Some(at) = waiting.pop() {
                if !std::mem::replace(&mut reached[at.index()], true) {
                    waiting.extend(self.neighbours(at));
                }
            }
            is_new
        };
        self.points().filter(is_new_part).count()
    }
}
