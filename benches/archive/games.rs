//! Seeded games that look like an archive's: legal, with shared openings, and varied in all else.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;
use tengen_record::formats::{Format, Writer};
use tengen_record::{Date, Player, Record, Scribe, Times};
use tengen_rules::{Action, Game, GameEvent, Point, Reason, Setup, Side};

/// Rules, size and share in a thousand.
pub const KINDS: [(&str, u32, u32); 7] = [
    ("renju", 15, 450),
    ("standard", 15, 200),
    ("freestyle", 15, 150),
    ("freestyle", 20, 80),
    ("omok", 19, 100),
    ("omok", 15, 19),
    ("freestyle", 9, 1),
];
/// How often a player makes the most usual move, or failing that the next most usual, and so on.
const CONFORMITY: f64 = 0.55;
const PLAYERS: f64 = 20_000.0;

const NAMES: [(&[&str], &[&str]); 3] = [
    (
        &["Anna", "Mart", "Olga", "Piotr", "Zoltán", "Emma", "Jonas", "Irina", "Tomáš", "Lucía"],
        &["Tamm", "Berg", "Novak", "Kovács", "Smith", "Petrov", "Müller", "Rossi", "García"],
    ),
    (
        &["Nguyễn", "Trần", "Lê", "Phạm", "Hoàng", "Đặng", "Vũ", "Bùi"],
        &["Văn Đức", "Thị Hương", "Minh Tuấn", "Ngọc Ánh", "Quốc Bảo", "Thu Thảo", "Hữu Phước"],
    ),
    (
        &["김", "이", "박", "최", "정", "강", "조", "윤"],
        &["민준", "서연", "지훈", "하은", "도윤", "수빈", "예준", "지우"],
    ),
];
const EVENTS: [&str; 6] =
    ["Spring Open", "Club night", "Team League", "Giải Hà Nội", "서울 오픈", "Online arena"];
const COMMENTS: [&str; 6] = [
    "A strong move, which keeps the initiative.",
    "This is the losing mistake.",
    "White had to block the three from the other side.",
    "Nước đi rất hay, tạo thế đôi ba.",
    "Đen bỏ lỡ cơ hội thắng.",
    "여기서 백이 막았어야 했습니다.",
];

/// The same number always gives the same game.
pub fn game(number: u64) -> Record {
    let mut chance = SmallRng::seed_from_u64(number);
    let &(rules, size, _) = KINDS.choose_weighted(&mut chance, |kind| kind.2).unwrap();
    let setup = json!({"rules": rules, "board": {"kind": "grid", "size": size}});
    let mut record = play(&serde_json::from_value(setup).unwrap(), &mut chance);
    let info = &mut record.info;
    info.played_to = None;
    info.players = [(); 2].map(|()| Player::named(Some(someone(&mut chance)))).into();
    let (month, day) = (Some(chance.random_range(1..=12)), Some(chance.random_range(1..=28)));
    let year = chance.random_range(1996..=2025);
    info.date = chance.random_bool(0.95).then_some(Date { year, month, day });
    let event = EVENTS.choose(&mut chance).filter(|_| chance.random_bool(0.6));
    info.event = event.map(|event| format!("{event} {year}"));
    if chance.random_bool(0.1) {
        let line: Vec<_> = record.tree.line_from(Default::default()).collect();
        for _ in 0..3 {
            let node = *line.choose(&mut chance).unwrap();
            record.tree[node].comment = COMMENTS.choose(&mut chance).unwrap().to_string();
        }
    }
    record
}

pub fn sgf(number: u64) -> String {
    Writer::new(Format::Sgf).game(&game(number)).unwrap().text
}

/// Players with a low rank have many games, and most have few.
pub fn player(rank: usize) -> String {
    let (firsts, lasts) = NAMES[rank % NAMES.len()];
    let (first, rest) = (firsts[rank / 3 % firsts.len()], rank / 3 / firsts.len());
    let space = if rank % NAMES.len() == 2 { "" } else { " " };
    match (lasts[rest % lasts.len()], rest / lasts.len()) {
        (last, 0) => format!("{first}{space}{last}"),
        (last, number) => format!("{first}{space}{last}{number}"),
    }
}

fn someone(chance: &mut SmallRng) -> String {
    player(PLAYERS.powf(chance.random::<f64>().sqrt()) as usize - 1)
}

/// The moves to choose from depend only on the moves so far, which is what makes openings recur.
/// Each game lies in one of the eight orientations.
fn play(setup: &Setup, chance: &mut SmallRng) -> Record {
    let size = setup.grid().unwrap().size as i32;
    let way: u8 = chance.random();
    let point = |(x, y): (i32, i32)| {
        let mirror =
            |line, bit| if way & bit == 0 || size % 2 == 0 { line } else { size - 1 - line };
        let (x, y) = (mirror(x, 1), mirror(y, 2));
        Point(if way & 4 == 0 { y * size + x } else { x * size + y } as u16)
    };
    let mut table = Table { game: Game::new(setup).unwrap(), scribe: Scribe::new(setup) };
    table.accept(table.game.start());
    let mut stones = vec![(size / 2, size / 2)];
    if !matches!(setup, Setup::Omok(_)) {
        table.act(Side::BLACK, Action::Place(point(stones[0])));
    }
    let length = chance.random_range(12..50) + chance.random_range(0..40);
    let mut line = 0u64;
    while let Ok(side) = table.game.require_in_play() {
        if stones.len() >= length {
            let mut ending = table.game.forfeit(side, Reason::Resignation);
            if let GameEvent::Ended { result, .. } = &mut ending[0]
                && chance.random_bool(0.06)
            {
                (result.winner, result.reason) = (None, Reason::Agreement);
            }
            table.accept(ending);
            break;
        }
        let mut options = SmallRng::seed_from_u64(line);
        loop {
            let (x, y) = *stones.choose(&mut options).unwrap();
            let reach = if options.random_bool(0.8) { 1 } else { 2 };
            let mut near =
                |line: i32| (line + options.random_range(-reach..=reach)).clamp(0, size - 1);
            let spot = (near(x), near(y));
            if chance.random_bool(CONFORMITY) && table.act(side, Action::Place(point(spot))) {
                stones.push(spot);
                line = options.random();
                break;
            }
        }
        if matches!(setup, Setup::Omok(_)) {
            if let Some(dead) = table.game.hints().dead_pairs.first() {
                table.act(side, Action::Remove(dead.pair));
            }
            table.act(side, Action::Done);
        }
    }
    table.scribe.finish()
}

struct Table {
    game: Game,
    scribe: Scribe,
}

impl Table {
    /// Whether the rules allowed it.
    fn act(&mut self, side: Side, action: Action) -> bool {
        self.game.decide(side, action).map(|events| self.accept(events)).is_ok()
    }

    fn accept(&mut self, events: Vec<GameEvent>) {
        self.game.apply_all(&events);
        self.scribe.write(&events, Times::default());
    }
}
