//! An export's signature, which is over JavaScript's own JSON of the rest of it.

use std::fmt::Write;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, URL_SAFE_NO_PAD};
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde::Deserialize;

use crate::formats::{Fault, FaultKind};

const ALGORITHM: &str = "ECDSA-P256-SHA256";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Seal {
    alg: String,
    public_key: Key,
    value: String,
}

#[derive(Deserialize)]
struct Key {
    x: String,
    y: String,
}

/// Gives the code of the key. `envelope` must be a valid object of JSON.
pub(super) fn verify(envelope: &str, seal: &str) -> Result<String, Fault> {
    let refuse = |message| Fault::new(FaultKind::BadSignature, message);
    let (key, signature, code) =
        parts(seal).ok_or_else(|| refuse("the signature is not one that Gomoku Board makes"))?;
    key.verify(signed_text(envelope).as_bytes(), &signature)
        .map_err(|_| refuse("the signature fails: the file was changed after it was signed"))?;
    Ok(code)
}

fn parts(seal: &str) -> Option<(VerifyingKey, Signature, String)> {
    let seal = serde_json::from_str(seal).ok().filter(|seal: &Seal| seal.alg == ALGORITHM)?;
    let coordinate = |text| <[u8; 32]>::try_from(URL_SAFE_NO_PAD.decode(text).ok()?).ok();
    let (x, y) = (coordinate(seal.public_key.x)?, coordinate(seal.public_key.y)?);
    let key = VerifyingKey::from_sec1_bytes(&[&[4][..], &x, &y].concat()).ok()?;
    let signature = Signature::from_slice(&STANDARD.decode(seal.value).ok()?).ok()?;
    let compressed = [&[2 + y[31] % 2][..], &x].concat();
    Some((key, signature, URL_SAFE_NO_PAD.encode(compressed)))
}

/// What `JSON.stringify` makes of the envelope without `signature`, with keys in their order.
fn signed_text(envelope: &str) -> String {
    let (mut members, mut member, mut depth) = (Vec::new(), String::new(), 0);
    let mut rest = envelope;
    while let Some(first) = rest.chars().next() {
        let (token, after) = rest.split_at(token_length(first, rest));
        rest = after;
        depth += i32::from(matches!(first, '{' | '[')) - i32::from(matches!(first, '}' | ']'));
        match (first, depth) {
            (' ' | '\t' | '\r' | '\n', _) | ('{', 1) => {}
            (',', 1) | ('}', 0) => members.push(std::mem::take(&mut member)),
            ('"', _) => push_string(&mut member, &token[1..token.len() - 1]),
            ('-' | '0'..='9', _) => match token.parse::<f64>() {
                Ok(number) if number.is_finite() => member += ryu_js::Buffer::new().format(number),
                _ => member += "null",
            },
            _ => member += token,
        }
    }
    members.retain(|member| !member.starts_with("\"signature\":"));
    format!("{{{}}}", members.join(","))
}

fn token_length(first: char, text: &str) -> usize {
    let mut escaped = true;
    let closes = |byte| {
        let closes = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    };
    let length = match first {
        '"' => text.bytes().position(closes).map(|at| at + 1),
        '-' | '0'..='9' => text.find(|c| !matches!(c, '0'..='9' | '-' | '+' | '.' | 'e' | 'E')),
        _ => Some(first.len_utf8()),
    };
    length.unwrap_or(text.len())
}

fn push_string(out: &mut String, literal: &str) {
    out.push('"');
    for unit in char::decode_utf16(string_units(literal)) {
        let _ = match unit {
            Ok(c @ ('"' | '\\')) => write!(out, "\\{c}"),
            Ok('\u{8}') => out.write_str("\\b"),
            Ok('\u{C}') => out.write_str("\\f"),
            Ok('\n') => out.write_str("\\n"),
            Ok('\r') => out.write_str("\\r"),
            Ok('\t') => out.write_str("\\t"),
            Ok(c @ ..' ') => write!(out, "\\u{:04x}", u32::from(c)),
            Ok(c) => out.write_char(c),
            Err(lone) => write!(out, "\\u{:04x}", lone.unpaired_surrogate()),
        };
    }
    out.push('"');
}

/// The string between a literal's quotes as JavaScript holds it, which need not be Unicode.
pub(super) fn string_units(literal: &str) -> Vec<u16> {
    let (mut units, mut rest) = (Vec::new(), literal.encode_utf16());
    while let Some(unit) = rest.next() {
        let escape = if unit == u16::from(b'\\') { rest.next() } else { None };
        units.push(match escape.and_then(|escape| u8::try_from(escape).ok()) {
            None => unit,
            Some(b'b') => 8,
            Some(b't') => 9,
            Some(b'n') => 10,
            Some(b'f') => 12,
            Some(b'r') => 13,
            Some(b'u') => {
                let digits = rest.by_ref().take(4).filter_map(|d| char::from(d as u8).to_digit(16));
                digits.fold(0, |unit, digit| unit << 4 | digit as u16)
            }
            Some(other) => other.into(),
        });
    }
    units
}
