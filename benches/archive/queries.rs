//! Pages of lists and searches by position, timed from the request to the parsed answer.

use std::slice;
use std::time::Duration;

use reqwest::Method;
use serde_json::Value;
use tengen_record::Stones;
use tengen_rules::Point;
use tokio::time::sleep;
use url::form_urlencoded::Serializer;

use crate::games;
use crate::harness::{Answer, Browser, Server};
use crate::timings::Timings;

const TARGET_MS: f64 = 50.0;
const REPEATS: usize = 10;
/// Deep pages are the ten after the first, and ten from each of these years back.
const DEEP_YEARS: [&str; 2] = ["2010", "1997"];
const SAMPLED_GAMES: u64 = 100;

const FILTERS: [&str; 31] = [
    "",
    "rules=renju",
    "rules=omok&size=15",
    "size=9",
    "size=13",
    "result=black",
    "result=draw",
    "result=unknown",
    "kind=played",
    "from=2005&to=2005",
    "from=2012-03-09&to=2012-03-09",
    "to=1990",
    "min_moves=20&max_moves=60",
    "min_moves=85",
    "min_moves=2",
    "rules=renju&size=15&result=white&min_moves=30&from=2000",
    "size=9&result=draw&min_moves=40",
    "rules=renju&size=20",
    "player=Anna",
    "player=nguyen van duc",
    "player=김민",
    "player=Anna&rules=omok&result=draw",
    "q=a",
    "q=spring open",
    "q=Hà Nội",
    "q=막았어야",
    "q=losing mistake&rules=omok&min_moves=60",
    "q=spring league",
    "q=spring league&rules=renju&min_moves=2",
    "q=n t m v&result=white",
    "q=zugzwang",
];

pub async fn measure(server: &Server, games: u64) {
    let browser = Browser::new(server).await;
    let get = async |path: &str| get(server, &browser, path).await;
    let mut cursors = Vec::new();
    for year in DEEP_YEARS {
        let page = get(&format!("/api/games?limit=1&to={year}")).await;
        cursors.push(page["next"].as_str().unwrap().to_owned());
    }
    let mut table = Table { server, browser: &browser, cursors, worst: 0.0, missed: 0 };
    println!("\nMedian and worst ms of first pages, then of deep pages; games on the first page");
    let rare_player = format!("player={}", games::player(15_000));
    for filter in FILTERS.into_iter().chain([rare_player.as_str()]) {
        let pairs = filter.split('&').filter_map(|pair| pair.split_once('='));
        let query = Serializer::new(String::new()).extend_pairs(pairs).finish();
        table.row(&format!("list {filter}"), &[format!("/api/games?{query}")]).await;
    }

    let mut stones = [vec![], vec![]];
    for moves in 0..=12 {
        let path = position_path(15, &stones, "");
        if [0, 1, 3, 6, 12].contains(&moves) {
            table
                .row(&format!("position, most usual line, {moves} stones"), slice::from_ref(&path))
                .await;
        }
        let usual = &get(&path).await["moves"][0]["points"][0];
        stones[moves % 2].extend(usual.as_u64().map(|at| Point(at as u16)));
    }
    for query in ["size=15&rules=omok", "size=9", "size=13", "size=15&black=0,7&white=14"] {
        table.row(&format!("position {query}"), &[format!("/api/positions?{query}")]).await;
    }
    for moves in [4, 8, 16, 30, 40] {
        let sample = (0..games).step_by((games / SAMPLED_GAMES) as usize);
        let paths: Vec<_> = sample.filter_map(|number| path_in_game(number, moves)).collect();
        table.row(&format!("position in {} games, {moves} moves in", paths.len()), &paths).await;
        for path in &paths {
            assert_ne!(get(path).await["tally"]["games"], 0, "{path}");
        }
    }
    let widest = "/api/positions?size=15&black=0&via_black=112".to_owned();
    table.row("position past the index, with the most games to read", &[widest]).await;
    for own in [0..500, 500..5000, 5000..20_000] {
        let label = format!("position in {} own games", own.end);
        let file: String = own.clone().map(games::sgf).collect();
        let upload = browser.request(server, Method::POST, "/api/imports").body(file);
        assert_eq!(Answer::to(upload).await.status, 200);
        let common = "/api/positions?size=15&black=112&mine=true".to_owned();
        while get(&common).await["behind"] != false {
            sleep(Duration::from_millis(100)).await;
        }
        table.row(&format!("{label}, 1 move in"), &[common]).await;
        let deep = (own.step_by(10).filter_map(|number| path_in_game(number, 40)))
            .take(SAMPLED_GAMES as usize)
            .map(|path| path + "&mine=true");
        table.row(&format!("{label}, 40 moves in"), &Vec::from_iter(deep)).await;
    }
    println!("The worst took {:.1} ms. Rows over {TARGET_MS} ms: {}", table.worst, table.missed);
}

struct Table<'a> {
    server: &'a Server,
    browser: &'a Browser,
    cursors: Vec<String>,
    worst: f64,
    missed: usize,
}

impl Table<'_> {
    async fn row(&mut self, label: &str, paths: &[String]) {
        let (mut first, mut deep, mut page) = (Timings::default(), Timings::default(), Value::Null);
        for path in paths.iter().cycle().take(REPEATS.max(paths.len())) {
            page = first.time(get(self.server, self.browser, path)).await;
        }
        let second = page["next"].as_str().map(str::to_owned);
        for start in second.into_iter().chain(self.cursors.clone()) {
            let mut cursor = Some(start);
            for _ in 0..REPEATS {
                let Some(from) = cursor else { break };
                let path = format!("{}&cursor={from}", paths[paths.len() - 1]);
                cursor = deep.time(get(self.server, self.browser, &path)).await["next"]
                    .as_str()
                    .map(Into::into);
            }
        }
        let worst = first.quantile(1.0).max(deep.quantile(1.0));
        self.worst = self.worst.max(worst);
        self.missed += usize::from(worst >= TARGET_MS);
        let found = page["tally"]["games"].as_u64().map(|games| format!(" ({games} in all)"));
        let shown = page["games"].as_array().unwrap().len();
        println!("{first}  {deep}  {shown:2}  {label}{}", found.unwrap_or_default());
    }
}

async fn get(server: &Server, browser: &Browser, path: &str) -> Value {
    let answer = browser.get(server, path).await;
    assert_eq!(answer.status, 200, "{path}: {}", answer.body);
    answer.body
}

/// The search for a generated game's position, if it lasted so long. One past the index's depth
/// names the position at that depth too, as the page does.
fn path_in_game(number: u64, moves: usize) -> Option<String> {
    const DEPTH: usize = 30;
    let record = games::game(number);
    let after = |moves| {
        let (mut stones, mut played) = (Stones::empty(&record.game), 0);
        record.tree.main_line().find(|node| {
            stones.apply(&node.step);
            played += usize::from(node.step.is_move());
            played == moves
        })?;
        Some(stones.by_side())
    };
    let via = if moves > DEPTH { lists("via_", &after(DEPTH)?) } else { String::new() };
    Some(position_path(record.game.grid().unwrap().size, &after(moves)?, &via))
}

fn position_path(size: u32, stones: &[Vec<Point>], rest: &str) -> String {
    format!("/api/positions?size={size}{}{rest}", lists("", stones))
}

fn lists(prefix: &str, stones: &[Vec<Point>]) -> String {
    let list =
        |side: usize| Vec::from_iter(stones[side].iter().map(|at| at.0.to_string())).join(",");
    format!("&{prefix}black={}&{prefix}white={}", list(0), list(1))
}
