//! Position keys, against a naive implementation that turns whole boards.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tengen_record::{
    Arrangement, Change, Course, Fingerprint, GameKind, NodeId, PositionKey, Record, Step, Stones,
};
use tengen_rules::{GridSetup, Point, Side};

/// A board's size and torus, its walls, its portals and its stones.
type Picture = (u32, bool, BTreeSet<Point>, BTreeSet<BTreeSet<Point>>, BTreeSet<(Point, u8)>);

/// Mirrors from the fourth way on, and then makes quarter turns.
fn turned(at: Point, size: u32, way: u8) -> Point {
    let size = size as u16;
    let (mut x, mut y) = (at.0 % size, at.0 / size);
    if way >= 4 {
        x = size - 1 - x;
    }
    for _ in 0..way % 4 {
        (x, y) = (size - 1 - y, x);
    }
    Point(y * size + x)
}

fn picture(grid: &GridSetup, stones: &[Vec<Point>], way: u8) -> Picture {
    let turn = |at: &Point| turned(*at, grid.size, way);
    let stones =
        (0..).zip(stones).flat_map(|(side, all)| all.iter().map(move |at| (turn(at), side)));
    let portals = grid.portals.iter().map(|pair| pair.iter().map(turn).collect());
    let walls = grid.walls.iter().map(turn).collect();
    (grid.size, grid.torus, walls, portals.collect(), stones.collect())
}

fn turned_change(change: Change, size: u32, way: u8) -> Change {
    match change {
        Change::Place(side, at) => Change::Place(side, turned(at, size, way)),
        Change::Remove(side, pair) => {
            let [a, b] = pair.map(|at| turned(at, size, way));
            Change::Remove(side, [a.min(b), a.max(b)])
        }
    }
}

fn record_of(grid: &GridSetup, steps: impl IntoIterator<Item = Step>) -> Record {
    let mut record = Record::new(GameKind::free(grid.clone()));
    steps.into_iter().fold(NodeId::ROOT, |parent, step| record.tree.add(parent, step).unwrap());
    record
}

fn key(grid: &GridSetup, black: &[u16], white: &[u16]) -> PositionKey {
    let stones = [black, white].map(|points| points.iter().copied().map(Point).collect());
    Fingerprint::of_position(grid, &stones).key()
}

/// Small boards with few stones, so that positions recur and many are symmetric.
fn games() -> impl Strategy<Value = (GridSetup, Vec<Change>)> {
    let corners = prop::sample::subsequence(vec![0, 4, 20, 24], 0..4);
    let terrain = prop_oneof![Just(vec![]), corners.prop_shuffle()];
    let grid = (5..7u32, prop::bool::weighted(0.2), terrain).prop_map(|(size, torus, cells)| {
        let cells: Vec<_> = cells.into_iter().map(Point).collect();
        let (pairs, walls) = cells.as_chunks::<2>();
        GridSetup { size, torus, walls: walls.to_vec(), portals: pairs.to_vec() }
    });
    let point = || prop::sample::select(vec![6, 7, 8, 11, 12, 13, 16, 17, 18]).prop_map(Point);
    let side = || (0..2u8).prop_map(Side);
    let change = prop_oneof![
        4 => (side(), point()).prop_map(|(side, at)| Change::Place(side, at)),
        1 => (side(), point(), point()).prop_map(|(by, a, b)| Change::Remove(by, [a.min(b), a.max(b)])),
    ];
    (grid, prop::collection::vec(change, 0..7))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 10, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn keys_and_next_moves_agree_with_turning_whole_boards(games in prop::collection::vec(games(), 80)) {
        let (mut keys, mut pictures, mut canonical) = (HashMap::new(), HashMap::new(), HashMap::new());
        for (grid, changes) in games {
            let steps: Vec<_> = changes.iter().map(|&change| match change {
                Change::Place(side, at) => Step::stone(side, at),
                Change::Remove(side, pair) => Step::Remove { side, pair },
            }).collect();
            let record = record_of(&grid, steps.clone());
            let course = Course::of(&record);
            let (mut board, mut seen) = (Stones::empty(&record.game), BTreeSet::new());
            for index in 0..=steps.len() {
                let stones = board.by_side();
                let ways: Vec<_> = (0..8).map(|way| picture(&grid, &stones, way)).collect();
                let least = ways.iter().min().unwrap();
                let position = Fingerprint::of_position(&grid, &stones);
                let key = position.key();
                prop_assert_eq!(*keys.entry(least.clone()).or_insert(key), key);
                prop_assert_eq!(&*pictures.entry(key).or_insert(least.clone()), least);

                let next = changes.get(index).copied();
                if let Some(next) = next {
                    let images = |like: &Picture| -> BTreeSet<_> {
                        let alike = (0..8).filter(|&way| ways[usize::from(way)] == *like);
                        alike.map(|way| turned_change(next, grid.size, way)).collect()
                    };
                    let stored = position.canonical(next);
                    prop_assert_eq!(position.restore(stored), Vec::from_iter(images(&ways[0])));
                    prop_assert_eq!(*canonical.entry((key, images(least))).or_insert(stored), stored);
                }
                if seen.insert(key) {
                    let visit = course.visit_to(key).unwrap();
                    let moves = steps[..index].iter().filter(|step| step.is_move()).count();
                    prop_assert_eq!(visit.moves as usize, moves);
                    prop_assert_eq!(visit.next, next.map(|next| position.canonical(next)));
                }
                steps.get(index).into_iter().for_each(|step| board.apply(step));
            }
            prop_assert_eq!(course.visits().len(), seen.len());
        }
    }
}

/// Whoever changes these must raise `POSITION_KEY_VERSION`.
#[test]
fn keys_stay_as_they_were_stored() {
    let (walls, portals) = (vec![Point(48)], vec![[Point(32), Point(175)]]);
    let bent = GridSetup { size: 19, walls, portals, torus: true };
    let keys = [key(&GridSetup::plain(15), &[112, 98], &[113]), key(&bent, &[180], &[])];
    assert_eq!(keys, [436677805409334997, 3124149294679929518].map(PositionKey));
}

#[test]
fn a_course_follows_set_up_stones_passes_and_captures_to_its_depth() {
    let grid = GridSetup::plain(15);
    let stones = vec![vec![Point(0)], vec![Point(1), Point(2)]];
    let record = record_of(
        &grid,
        [
            Step::Arrange(Box::new(Arrangement { stones, ..Arrangement::default() })),
            Step::Pass { side: Side::WHITE },
            Step::Stone { side: Side::BLACK, at: Point(3), taken: vec![Point(1), Point(2)] },
            Step::stone(Side::WHITE, Point(50)),
        ],
    );
    let line: [(&[u16], &[u16]); 5] =
        [(&[], &[]), (&[0], &[1, 2]), (&[0, 3], &[1, 2]), (&[0, 3], &[]), (&[0, 3], &[50])];
    let reached = |course: Course| {
        let visits = line.map(|(black, white)| course.visit_to(key(&grid, black, white)));
        visits.map(|visit| visit.map(|visit| (visit.moves, visit.next.is_some())))
    };
    let (first, second) = (Some((0, true)), Some((2, true)));
    assert_eq!(reached(Course::of(&record)), [None, first, second, second, Some((3, false))]);
    assert_eq!(reached(Course::opening(&record, 3)), reached(Course::of(&record)));
    assert_eq!(reached(Course::opening(&record, 2)), [None, first, second, second, None]);
    assert_eq!(reached(Course::opening(&record, 0)), [None, first, None, None, None]);
}
