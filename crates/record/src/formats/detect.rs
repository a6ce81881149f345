//! Recognising a format by how a file begins.

use super::{Fault, FaultKind, objects, playok, pos, psq, renlib, rif, sgf, typed};

#[derive(Clone, Copy)]
pub(super) enum Syntax {
    Json,
    Sgf,
    Psq,
    PlayOk,
    Rif,
    Typed,
    Pos,
    RenLib,
}

/// The format of a file, and where in `head` its games begin. Text may come before them.
pub(super) fn detect(head: &[u8], name: Option<&str>) -> Result<(Syntax, usize), Fault> {
    if head.starts_with(renlib::MAGIC) {
        return Ok((Syntax::RenLib, 0));
    }
    // Sooner or later, a picture's bytes look like the beginning of anything.
    let found = (0..head.len()).find_map(|at| Some((marked(&head[at..])?, at)));
    if let Some(found) = found.filter(|&(_, at)| !is_binary(&head[..at])) {
        return Ok(found);
    }
    let named_pos = name.is_some_and(|name| name.to_ascii_lowercase().ends_with(".pos"));
    if !is_binary(head) && !is_markup(head) && typed::is_in(head) {
        Ok((Syntax::Typed, 0))
    } else if pos::is_whole(head) || named_pos && !head.is_empty() {
        Ok((Syntax::Pos, 0))
    } else if head.iter().all(|byte| b"[] \t\r\n".contains(byte)) {
        Err(no_games())
    } else if [&b"PK\x03\x04"[..], b"\x1F\x8B", b"7z", b"Rar!"].iter().any(|m| head.starts_with(m))
    {
        Err(Fault::new(FaultKind::UnknownFormat, "the file is compressed: unpack it first"))
    } else {
        Err(Fault::new(
            FaultKind::UnknownFormat,
            "this is none of Tengen's JSON, Gomoku Board JSON, SGF, .psq, RenLib, .pos, \
             PlayOK text, RenjuNet .rif or a list of moves such as `h8 i9 j10`",
        ))
    }
}

/// Text has no control byte near its beginning, and at most the odd one later. Zeros may pad it.
fn is_binary(bytes: &[u8]) -> bool {
    let is_control = |byte: &&u8| matches!(byte, 0..=8 | 14..=25);
    let unpadded = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
    bytes.starts_with(b"%PDF-")
        || bytes.iter().take(1024).any(|byte| is_control(&byte))
        || unpadded.iter().filter(is_control).count() * 50 > unpadded.len()
}

/// A page's `<h1>` and a drawing's `M10 L20` are no moves.
fn is_markup(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    ["<!", "<html", "<svg", "{\\rtf"].iter().any(|start| starts_with_any_case(head, start))
}

pub(super) fn no_games() -> Fault {
    Fault::new(FaultKind::NoGames, "the file holds no game")
}

pub(super) fn starts_with_any_case(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

/// The format that this is the unmistakable beginning of.
fn marked(text: &[u8]) -> Option<Syntax> {
    let text = &text[..text.len().min(256)];
    match text[0] {
        b'(' if sgf::begins(text) => Some(Syntax::Sgf),
        b'[' if playok::is_known_tag(text) => Some(Syntax::PlayOk),
        b'[' if objects::begins(text[1..].trim_ascii_start()) => Some(Syntax::Json),
        b'{' if objects::begins(text) => Some(Syntax::Json),
        b'"' if objects::is_headless(text) => Some(Syntax::Json),
        b'<' if rif::begins(text) => Some(Syntax::Rif),
        b'P' | b'p' if psq::begins(text) => Some(Syntax::Psq),
        _ => None,
    }
}
