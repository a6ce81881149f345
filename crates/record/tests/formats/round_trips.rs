//! Random games through every parser. The formats that Tengen only reads have small writers here.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use proptest::{collection, option};
use serde_json::{from_value, json};
use tengen_record::formats::Format;
use tengen_record::*;
use tengen_rules::{GridSetup, Point, Reason, Side};

use crate::fixtures::{RENLIB_HEADER, file, game, games};

/// Whatever could be taken for syntax.
const TEXT: &str = "[a-cB0-9 \n\t:;()\\[\\]\\\\\"{}<>&é오🎯]{1,12}";

fn point() -> impl Strategy<Value = Point> {
    (0..225u16).prop_map(Point)
}

fn side() -> impl Strategy<Value = Side> {
    (0..2u8).prop_map(Side)
}

fn points() -> impl Strategy<Value = Vec<Point>> {
    collection::btree_set(point(), 0..3).prop_map(Vec::from_iter)
}

fn node() -> impl Strategy<Value = Node> {
    let arrange = |(mut clear, mut black, white, turn): (Vec<_>, Vec<_>, Vec<_>, _)| {
        black.retain(|at| !white.contains(at));
        clear.retain(|at| !white.contains(at) && !black.contains(at));
        Step::Arrange(Box::new(Arrangement { clear, stones: vec![black, white], turn }))
    };
    let step = prop_oneof![
        4 => (side(), point(), points()).prop_map(|(side, at, taken)| Step::Stone { side, at, taken }),
        1 => Just(Step::Blank),
        1 => side().prop_map(|side| Step::Pass { side }),
        1 => (side(), 0..200u16).prop_map(|(side, at)| Step::Remove { side, pair: [Point(at), Point(at + 15)] }),
        1 => (side(), side()).prop_map(|(side, colour)| Step::Choose { side, colour }),
        1 => (points(), points(), points(), option::of(side())).prop_map(arrange),
    ];
    let shapes = select(vec![Shape::Circle, Shape::Cross, Shape::Square, Shape::Triangle]);
    let shape = prop_oneof![shapes, TEXT.prop_map(|text| Shape::Label { text })];
    let mark = (point(), shape).prop_map(|(at, shape)| Mark { at, shape });
    (step, any::<[Option<u32>; 2]>(), option::of(TEXT), option::of(mark)).prop_map(
        |(step, [ms, clock_ms], comment, mark)| Node {
            step,
            times: Times { ms, clock_ms },
            comment: comment.unwrap_or_default(),
            marks: Vec::from_iter(mark),
        },
    )
}

fn info() -> impl Strategy<Value = Info> {
    let text = || option::of(TEXT);
    let players = collection::vec(
        (text(), text()).prop_map(|(name, rank)| Player { name, rank, computer: None }),
        0..3,
    );
    let reasons = select(vec![Reason::Five, Reason::Time, Reason::Agreement, Reason::NoShow]);
    let result = (option::of(side()), option::of(reasons))
        .prop_map(|(winner, reason)| Verdict { winner, reason });
    let date = (1900..2100u16, 1..13u8, option::of(1..29u8)).prop_map(|(year, month, day)| Date {
        year,
        month: Some(month),
        day,
    });
    let extra = collection::btree_map(
        select(vec!["KM", "RE", "DT", "RU", "id"]).prop_map(String::from),
        TEXT,
        0..3,
    );
    (
        [text(), text(), text()],
        players,
        option::of(result),
        option::of(date),
        extra,
        any::<Option<i64>>(),
    )
        .prop_map(|([name, group, event], players, result, date, extra, started_at)| {
            let clock = started_at.map(|_| ClockSetup::Days { days: 3 });
            Info {
                name,
                group,
                event,
                players,
                result,
                date,
                extra,
                started_at,
                clock,
                ..Info::default()
            }
        })
}

/// Each node hangs from the line to the one before, so ids run depth first, as a file's do.
fn tree<T>(plan: Vec<(Index, T)>, node: impl Fn(usize, T) -> Node) -> Tree {
    let (mut tree, mut last) = (Tree::default(), NodeId::ROOT);
    for (back, item) in plan {
        let path = tree.path(last);
        let depth = back.index(path.len() * 3).min(path.len() - 1);
        last = tree.add(path[depth], node(depth, item)).unwrap();
    }
    tree
}

fn record() -> impl Strategy<Value = Record> {
    let board =
        json!({"kind": "grid", "size": 15, "walls": [3], "portals": [[20, 200]], "torus": true});
    let kinds = [
        json!({"rules": "omok", "window": "timed", "window_ms": 3000, "board": board}),
        json!({"rules": "renju", "opening": "swap2"}),
        json!({"rules": "free", "board": board}),
        json!({"rules": "other", "name": "Caro]", "board": board}),
    ];
    let plan = collection::vec((any::<Index>(), node()), 0..25);
    (select(kinds.to_vec()), info(), plan, any::<[Index; 2]>(), option::of(TEXT)).prop_map(
        |(game, info, plan, marked, id)| {
            let [played_to, shown] = marked.map(|at| Some(NodeId(at.index(plan.len() + 1) as u32)));
            let notes = Vec::from_iter(id.clone().map(|key| Note::Signed { key }));
            let (info, tree) = (Info { played_to, shown, ..info }, tree(plan, |_, node| node));
            Record { id, game: from_value(game).unwrap(), info, notes, tree }
        },
    )
}

fn in_turn(depth: usize, at: Option<Point>) -> Step {
    let side = Side(depth as u8 % 2);
    at.map_or(Step::Pass { side }, |at| Step::stone(side, at))
}

fn lines() -> impl Strategy<Value = Vec<Vec<Point>>> {
    let line = collection::btree_set(point(), 6..40).prop_map(Vec::from_iter).prop_shuffle();
    collection::vec(line, 1..4)
}

fn steps(line: &[Point]) -> Vec<Step> {
    line.iter().enumerate().map(|(depth, &at)| in_turn(depth, Some(at))).collect()
}

fn moves(record: &Record) -> Vec<Step> {
    record.tree.main_line().map(|node| node.step.clone()).filter(Step::is_move).collect()
}

fn words(line: &[Point]) -> Vec<String> {
    line.iter()
        .map(|at| format!("{}{}", char::from(b'a' + (at.0 % 15) as u8), 15 - at.0 / 15))
        .collect()
}

fn library(tree: &Tree) -> Vec<u8> {
    let mut bytes = RENLIB_HEADER.to_vec();
    for id in tree.walk(NodeId::ROOT) {
        let Node { step, comment, .. } = &tree[id];
        let is_last =
            tree.parent(id).is_none_or(|parent| tree.children(parent).last() == Some(&id));
        let flags =
            [(0x80, !is_last), (0x40, tree.children(id).is_empty()), (0x08, !comment.is_empty())];
        bytes.push(if let Step::Stone { at, .. } = step {
            (at.0 / 15 * 16 + at.0 % 15 + 1) as u8
        } else {
            0
        });
        bytes.push(flags.iter().filter(|flag| flag.1).map(|flag| flag.0).sum());
        if !comment.is_empty() {
            bytes.extend(comment.bytes().chain([0, 0]).take(comment.len() / 2 * 2 + 2));
        }
    }
    bytes
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn json_and_sgf_lose_nothing(records in collection::vec(record(), 1..3)) {
        for format in [Format::Json, Format::Sgf] {
            prop_assert_eq!(&games(file(format, &records)), &records);
        }
    }

    #[test]
    fn gomoku_board_keeps_the_tree(plan in collection::vec((any::<Index>(), point()), 0..60), name in "x[a-z\"\\\\é🎯]{0,30}") {
        let grid = GridSetup { size: 15, walls: vec![Point(3)], portals: vec![[Point(20), Point(200)]], torus: true };
        let mut record = Record::new(GameKind::free(grid));
        (record.tree, record.info.name) = (tree(plan, |depth, at| in_turn(depth, Some(at)).into()), Some(name));
        let again = game(file(Format::GomokuBoard, std::slice::from_ref(&record)));
        prop_assert_eq!((again.game, again.tree, again.info.name), (record.game, record.tree, record.info.name));
    }

    #[test]
    fn renlib_keeps_the_tree(plan in collection::vec((any::<Index>(), (option::weighted(0.9, point()), "[a-zé오]{0,5}")), 0..60)) {
        let tree = tree(plan, |depth, (at, comment)| Node { comment, ..in_turn(depth, at).into() });
        prop_assert_eq!(game(library(&tree)).tree, tree);
    }

    #[test]
    fn typed_lists_psq_rif_and_pos_keep_the_moves(lines in lines(), gap in select(vec!["", " ", ", ", "\t"]), name in TEXT) {
        let typed = Vec::from_iter(lines.iter().map(|line| words(line).join(gap))).join("\n");
        let rif = lines.iter().map(|line| format!("<game><move>{}</move></game>", words(line).join(" ")));
        let pos = |line: &Vec<Point>| game(Vec::from_iter([line.len() as u8].into_iter().chain(line.iter().map(|at| at.0 as u8))));
        let mut named = games(&typed);
        named[0].info.players = vec![Player::named(Some(name))];
        let expected = Vec::from_iter(lines.iter().map(|line| steps(line)));
        for found in [games(file(Format::Psq, &named)), named, games(String::from_iter(rif)), lines.iter().map(pos).collect()] {
            prop_assert_eq!(&Vec::from_iter(found.iter().map(moves)), &expected);
        }
    }

    #[test]
    fn playok_keeps_the_moves_and_the_seats(lines in lines(), opening in select(vec![(3, ""), (3, "black"), (3, "white --"), (5, "-- black"), (5, "-- white --")])) {
        let text = String::from_iter(lines.iter().map(|line| {
            let mut tokens = words(line);
            tokens.splice(opening.0..opening.0, opening.1.split_whitespace().map(String::from));
            let turns = (1..).zip(tokens.chunks(2)).map(|(number, turn)| format!("{number}. {}\n", turn.join(" ")));
            format!("[Black \"opener\"]\n[White \"chooser\"]\n\n{}1-0\n\n", String::from_iter(turns))
        }));
        let (found, opener) = (games(text), Side(matches!(opening.1, "black" | "-- white --").into()));
        prop_assert_eq!(Vec::from_iter(found.iter().map(moves)), Vec::from_iter(lines.iter().map(|line| steps(line))));
        for Record { info, .. } in found {
            prop_assert_eq!((info.player_name(opener), info.result.unwrap().winner), (Some("opener"), Some(opener)));
        }
    }
}
