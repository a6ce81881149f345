//! How fast large generated files are read, and oversized ones refused: `cargo bench -p tengen-record`.

use std::fmt::Write;
use std::time::Instant;

use tengen_record::formats::limits::MAX_GAME_BYTES;
use tengen_record::formats::{Format, ReadOptions, Writer, read};

const GAMES: usize = 100_000;
const MOVES: usize = 40;
const RIF_BYTES: usize = 100_000_000;
const LIBRARY_NODES: usize = 200_000;

fn main() {
    let typed = String::from_iter((0..GAMES).map(|game| moves(game) + "\n"));
    time("typed lists", typed.as_bytes());
    for format in [Format::Json, Format::Sgf, Format::Psq] {
        let mut writer = Writer::new(format);
        let records = read(typed.as_bytes(), ReadOptions::default()).flatten();
        let games = records.flat_map(|record| writer.game(&record)).map(|written| written.text);
        let games = String::from_iter(games);
        time(format.name(), (writer.begin(0) + &games + writer.end()).as_bytes());
    }
    let tags = "[Event \"?\"]\n[Black \"one\"]\n[White \"two\"]\n[GameType \"61,15\"]\n";
    let playok = typed.lines().map(|moves| format!("{tags}\n{moves} 1-0\n\n"));
    time("PlayOK", String::from_iter(playok).as_bytes());
    time(".rif", rif().as_bytes());
    time("RenLib", &library());
    time("oversized SGF", format!("(;C[{}])", "x".repeat(MAX_GAME_BYTES + 1)).as_bytes());
    time("oversized JSON", format!("{{\"a\":\"{}\"}}", "x".repeat(MAX_GAME_BYTES)).as_bytes());
}

fn time(name: &str, file: &[u8]) {
    let (start, mut games, mut nodes, mut faults) = (Instant::now(), 0, 0, 0);
    for outcome in read(file, ReadOptions::default()) {
        match outcome {
            Ok(record) => (games, nodes) = (games + 1, nodes + record.tree.move_count()),
            Err(_) => faults += 1,
        }
    }
    let (seconds, megabytes) = (start.elapsed().as_secs_f64(), file.len() as f64 / 1e6);
    println!(
        "{name:15}{megabytes:6.1} MB {games:7} games {nodes:9} nodes {faults} refused \
         {seconds:7.3} s {:7.0} games/s",
        f64::from(games) / seconds
    );
}

/// Different points, since 7 and 225 have no common factor.
fn moves(game: usize) -> String {
    let points = (0..MOVES).map(|index| (game + 7 * index) % 225);
    let name = |at: usize| format!("{}{}", char::from(b'a' + (at % 15) as u8), at / 15 + 1);
    Vec::from_iter(points.map(name)).join(" ")
}

fn rif() -> String {
    let mut text = String::from("<database><players>\n");
    text.extend((0..10_000).map(|id| format!("<player id=\"{id}\" name=\"Player {id}\"/>\n")));
    text += "</players><games>\n";
    let mut id = 0;
    while text.len() < RIF_BYTES {
        let (black, white, moves) = (id % 10_000, id % 9_973, moves(id));
        let _ = writeln!(
            text,
            "<game id=\"{id}\" round=\"1\" rule=\"1\" black=\"{black}\" white=\"{white}\" \
             bresult=\"1\">\n<move>{moves}</move>\n</game>"
        );
        id += 1;
    }
    text + "</games></database>\n"
}

/// Lines of twenty moves from the root, each ending in a comment.
fn library() -> Vec<u8> {
    let mut file = b"\xFFRenLib\xFF\x03\x00".to_vec();
    file.resize(20, 0xFF);
    for node in 0..LIBRARY_NODES {
        let at = (node * 7 % 225) as u8;
        file.push(at / 15 * 16 + at % 15 + 1);
        file.extend(match node % 20 {
            0 => &b"\x80"[..],
            19 => b"\x48Black wins.\0",
            _ => b"\0",
        });
    }
    file
}
