//! The positions that a game's main line passes through.

use tengen_rules::{GridSetup, MIN_GRID_SIZE, Point, Side};

use crate::{Change, Fingerprint, PositionKey, Record, Step};

/// The events of a course for each of its moves. A move, the removals after it and a rare setting-up
/// come to fewer, so this only bounds a line that sets stones up without end.
const EVENTS_PER_MOVE: usize = 4;

/// What happens to the stones on a main line, or on its beginning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    grid: GridSetup,
    events: Vec<Event>,
    /// Whether the line goes on. The last event then only tells what came next.
    cut: bool,
}

/// The first time that a game stood in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub key: PositionKey,
    /// The stones and passes that led there.
    pub moves: u32,
    /// In canonical form, and ignoring passes. None where the line ends or stones are set up.
    pub next: Option<Change>,
}

/// A visit whose next move is not yet in canonical form, which a search needs for one visit only.
struct Stop<'a> {
    position: &'a Fingerprint,
    moves: u32,
    next: Option<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Event {
    Change(Change),
    Pass,
    Arrange(Vec<(Point, Option<Side>)>),
}

impl Course {
    /// The whole main line.
    pub fn of(record: &Record) -> Course {
        Course::opening(record, u32::MAX)
    }

    /// The main line for as long as no more than `moves` stones and passes have been played.
    pub fn opening(record: &Record, moves: u32) -> Course {
        let most_events = (moves as usize).saturating_add(1).saturating_mul(EVENTS_PER_MOVE);
        // Other boards have no symmetries to search by, and other pieces no keys.
        let Some(grid) = record.game.classic_grid() else {
            return Course { grid: GridSetup::plain(MIN_GRID_SIZE), events: vec![], cut: true };
        };
        let mut course = Course { grid: grid.clone(), events: vec![], cut: false };
        let mut played = 0;
        for event in record.tree.main_line().flat_map(|node| Event::all_of(&node.step)) {
            played += u32::from(event.is_move());
            let is_pass = event == Event::Pass;
            course.events.push(event);
            if (played > moves && !is_pass) || course.events.len() >= most_events {
                course.cut = true;
                break;
            }
        }
        course
    }

    /// Each position once, in the order of their keys. A game that begins with stones set up has
    /// not been on the empty board.
    pub fn visits(&self) -> Vec<Visit> {
        let mut visits = Vec::with_capacity(self.events.len() + 1);
        self.find_map(|stop| {
            visits.push(stop.visit());
            None::<()>
        });
        visits.sort_by_key(|visit| visit.key);
        visits.dedup_by_key(|visit| visit.key);
        visits
    }

    pub fn visit_to(&self, key: PositionKey) -> Option<Visit> {
        self.find_map(|stop| (stop.position.key() == key).then(|| stop.visit()))
    }

    /// Shows `look` each position in the order of play, until it finds something.
    fn find_map<T>(&self, mut look: impl FnMut(Stop) -> Option<T>) -> Option<T> {
        let mut cells = vec![None; self.grid.point_count()];
        let mut position = Fingerprint::of_board(&self.grid);
        let (mut played, mut arrived) = (0, 0);
        for (index, event) in self.events.iter().enumerate() {
            played += u32::from(event.is_move());
            let mut look = |next| look(Stop { position: &position, moves: arrived, next });
            let found = match event {
                Event::Pass => continue,
                Event::Arrange(_) if index == 0 => None,
                Event::Arrange(_) => look(None),
                &Event::Change(change) => look(Some(change)),
            };
            if found.is_some() {
                return found;
            }
            let mut set = |at: Point, side: Option<Side>| {
                let before = std::mem::replace(&mut cells[at.index()], side);
                before.into_iter().chain(side).for_each(|side| position.toggle(side, at));
            };
            match event {
                &Event::Change(Change::Place(side, at)) => set(at, Some(side)),
                Event::Change(Change::Remove(_, pair)) => pair.iter().for_each(|&at| set(at, None)),
                Event::Arrange(points) => points.iter().for_each(|&(at, side)| set(at, side)),
                Event::Pass => {}
            }
            arrived = played;
        }
        if self.cut { None } else { look(Stop { position: &position, moves: arrived, next: None }) }
    }
}

impl Stop<'_> {
    fn visit(&self) -> Visit {
        let next = self.next.map(|change| self.position.canonical(change));
        Visit { key: self.position.key(), moves: self.moves, next }
    }
}

impl Event {
    /// Stones that a move takes by itself leave after it, two by two, as if they had been chosen.
    /// So Omok's games meet in the same positions whatever their capture window.
    fn all_of(step: &Step) -> impl Iterator<Item = Event> {
        let (first, taken) = match step {
            Step::Blank
            | Step::Choose { .. }
            | Step::Treason(_)
            | Step::Retire { .. }
            | Step::Count { .. } => (None, None),
            Step::Stone { side, at, taken } | Step::Delegate { side, at, taken } => {
                (Some(Event::Change(Change::Place(*side, *at))), Some((*side, taken)))
            }
            Step::Pass { .. } => (Some(Event::Pass), None),
            Step::Remove { side, pair } => {
                (Some(Event::Change(Change::Remove(*side, *pair))), None)
            }
            Step::Arrange(arrangement) => {
                let cleared = arrangement.clear.iter().map(|&at| (at, None));
                let placed = ((0..).map(Side).zip(&arrangement.stones))
                    .flat_map(|(side, points)| points.iter().map(move |&at| (at, Some(side))));
                let points: Vec<_> = cleared.chain(placed).collect();
                ((!points.is_empty()).then_some(Event::Arrange(points)), None)
            }
        };
        let removals = taken.into_iter().flat_map(|(side, taken)| {
            let removal = move |two: &[Point]| Change::Remove(side, [two[0], two[two.len() - 1]]);
            taken.chunks(2).map(removal).map(Event::Change)
        });
        first.into_iter().chain(removals)
    }

    fn is_move(&self) -> bool {
        matches!(self, Event::Change(Change::Place(..)) | Event::Pass)
    }
}
