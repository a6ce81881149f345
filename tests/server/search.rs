//! Filters, words and cursors.

use serde_json::Value;

use crate::harness::{Browser, Server};

/// Imports a file and makes its games public.
async fn publish(server: &Server, file: String) -> Browser {
    let owner = Browser::new(server).await;
    assert_eq!(owner.import(server, "group=All", file).await.body["failed"], 0);
    owner
        .patch(server, "/api/my/games/group?name=All", serde_json::json!({"published": true}))
        .await;
    owner
}

/// The names of all the games of a list, page by page.
async fn names(server: &Server, browser: &Browser, query: &str) -> Vec<String> {
    let (mut names, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = browser.get(server, &format!("/api/games?{query}&cursor={cursor}")).await.body;
        let games = page["games"].as_array().unwrap_or_else(|| panic!("{query}: {page}"));
        names.extend(games.iter().map(|card| card["name"].as_str().unwrap().to_owned()));
        match &page["next"] {
            Value::String(next) => cursor = next.clone(),
            _ => return names,
        }
    }
}

/// Game `n` has `n` moves. Its other facts come round at different rates.
struct Facts {
    rules: (&'static str, u32),
    size: u32,
    result: (&'static str, &'static str),
    date: String,
    black: &'static str,
}

fn facts(n: u32) -> Facts {
    let i = n as usize;
    Facts {
        rules: [("freestyle", 0), ("standard", 1), ("renju", 4)][i % 3],
        size: [15, 19][i % 2],
        result: [
            ("black", "B+"),
            ("white", "W+R"),
            ("draw", "0"),
            ("unknown", "?"),
            ("black", "B+T"),
        ][i % 5],
        date: format!("{}-{:02}-{:02}", 1968 + n * 7 % 4, 1 + n * 5 % 12, 1 + n % 28),
        black: ["Ann Lee", "Bo Lee", "Ann Kim", "Cy", "Di", "Ed", "Flo"][i % 7],
    }
}

#[tokio::test]
async fn every_filter_agrees_with_a_plain_walk_through_the_games() {
    let server = Server::start().await;
    let game = |n: u32| {
        let Facts { rules: (_, rules), size, result: (_, result), date, black } = facts(n);
        let letter = |index| char::from(b'a' + index as u8);
        let stone = |m: u32| {
            format!(";{}[{}{}]", ["B", "W"][m as usize % 2], letter(m % 15), letter(m / 15))
        };
        let moves: String = (0..n).map(stone).collect();
        format!(
            "(;GM[4]SZ[{size}]RU[{rules}]RE[{result}]DT[{date}]PB[{black}]PW[Kim]GN[{n}]{moves})"
        )
    };
    let owner = publish(&server, (0..150).map(game).collect()).await;
    let mut newest_first = Vec::from_iter(0..150);
    newest_first.sort_by_key(|&n| std::cmp::Reverse((facts(n).date, n)));

    type Passes = fn(u32, Facts) -> bool;
    let cases: [(&str, Passes); 12] = [
        ("", |_, _| true),
        ("rules=renju&size=19", |_, f| f.rules.0 == "renju" && f.size == 19),
        ("result=draw&kind=imported", |_, f| f.result.0 == "draw"),
        ("result=unknown&rules=standard&size=15", |n, _| n % 30 == 28),
        ("kind=played", |_, _| false),
        ("min_moves=3&max_moves=133", |n, _| (3..=133).contains(&n)),
        ("min_moves=127", |n, _| n >= 127),
        ("max_moves=0", |n, _| n == 0),
        ("min_moves=9&max_moves=8", |_, _| false),
        ("from=1969-04&to=1970", |_, f| ("1969-04".."1971").contains(&&*f.date)),
        ("from=1971-06-02&to=1971-06-02", |_, f| f.date == "1971-06-02"),
        ("player=kim+ann&result=black", |_, f| f.black == "Ann Kim" && f.result.0 == "black"),
    ];
    for (query, passes) in cases {
        let expected = newest_first.iter().filter(|&&n| passes(n, facts(n))).map(u32::to_string);
        let expected = Vec::from_iter(expected);
        for scope in ["limit=23", "limit=40&mine=true"] {
            assert_eq!(
                names(&server, &owner, &format!("{scope}&{query}")).await,
                expected,
                "{query}"
            );
        }
    }
    for query in ["size=big", "from=2024-13", "cursor=zz", "result=won", "limit=-1", "group=All"] {
        let answer = owner.get(&server, &format!("/api/games?{query}")).await;
        assert_eq!(answer.refusal(), (400, "bad_filter"), "{query}");
    }
}

#[tokio::test]
async fn words_are_found_however_they_are_typed() {
    let server = Server::start().await;
    let file = "(;GM[4]GN[vi]PB[Nguyễn Đức Thắng]EV[Giải Hà Nội];B[aa])
        (;GM[4]GN[nfd]PW[Tra\u{302}\u{300}n];B[ab]C[Nước đi hay])
        (;GM[4]GN[ko]PB[이세돌];B[ac](;W[bb])(;W[cc]C[흑이 삼삼으로 패배했다]))
        (;GM[4]GN[en]PB[O'Neil];B[ad]C[Black AND white, not NEAR])";
    let owner = publish(&server, file.into()).await;
    let cases: [(&str, &[&str]); 7] = [
        ("nguyen duc|NGUYỄN ĐỨC|Nguye\u{302}\u{303}n|thang ha noi|nguy", &["vi"]),
        ("Trần|tran|nuoc di|nước đi", &["nfd"]),
        ("이세돌|세돌|돌|삼삼|패배|삼삼으로 흑|\u{1109}\u{1166}\u{1103}\u{1169}\u{11af}", &["ko"]),
        ("o'neil|AND|NOT near|\"black|white*|(black)|black:white|^white -black", &["en"]),
        ("ha", &["nfd", "vi"]),
        ("nguyen tran|nguyen OR tran|돌세|세삼|guyen", &[]),
        ("*|\"|renju|p:::: |'; --", &[]),
    ];
    for (queries, expected) in cases {
        for words in queries.split('|') {
            let query = serde_urlencoded::to_string([("q", words)]).unwrap();
            assert_eq!(names(&server, &owner, &query).await, expected, "{words}");
        }
    }
    assert!(names(&server, &owner, "rules=x%22+OR+%22p::::").await.is_empty());
}
