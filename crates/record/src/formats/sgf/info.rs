//! The properties that are about the whole game, both ways.

use std::collections::BTreeMap;

use tengen_rules::{Reason, Side};

use super::dropped::Dropped;
use super::nodes::Texts;
use super::syntax::Parsed;
use super::{GAME, LEFTOVERS, Leftovers, go};
use crate::formats::{Rules, dates};
use crate::{Info, Note, Player, Record, Verdict};

/// Those that [`Info`] has a field for.
const FIELDS: [&str; 8] = ["GN", "EV", "RO", "PC", "PB", "BR", "PW", "WR"];
/// Those that are kept in [`Info::extra`]: the date and the result only if they say more.
const EXTRA: [&str; 14] =
    ["AN", "BT", "CP", "DT", "HA", "KM", "ON", "OT", "RE", "RU", "SO", "TM", "US", "WT"];

type Properties = BTreeMap<&'static str, String>;

pub(super) fn is_about_game(name: &str) -> bool {
    FIELDS.contains(&name) || EXTRA.contains(&name) || name == GAME || name == LEFTOVERS
}

/// Where another program has changed a standard property, that counts, and not our leftover.
/// Gives the notes among the leftovers.
pub(super) fn read(
    parsed: &Parsed,
    texts: &mut Texts,
    record: &mut Record,
    dropped: &mut Dropped,
) -> Vec<Note> {
    let (mut properties, main_line) = (Properties::new(), parsed.main_line_values());
    for (index, value) in parsed.values.iter().enumerate() {
        if value.name().len() == 2
            && let Some(name) = FIELDS.iter().chain(&EXTRA).find(|&&name| name == value.name())
            && let Some(text) = simple(&texts.text(parsed.raw(value)))
        {
            match properties.get(name) {
                None if index < main_line => _ = properties.insert(name, text),
                Some(kept) if *kept == text => {}
                _ => dropped.value(name, &text),
            }
        }
    }
    if properties.get("RU").map(String::as_str) == rules_code(record) {
        properties.remove("RU");
    }
    let leftovers = parsed.find(LEFTOVERS).map(|(json, _)| texts.text(json));
    let Leftovers { id, info: left, notes } =
        leftovers.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default();
    let said = from_properties(properties);
    let agreeing = |left: Option<String>, said: Option<String>| {
        left.filter(|left| simple(left) == said).or(said)
    };
    let same_result = |left: &Verdict| {
        left.winner <= Some(Side::WHITE) && Some(result_text(*left)) == said.result.map(result_text)
    };
    let same_players = !left.players.is_empty()
        && to_properties(&Info { players: left.players.clone(), ..said.clone() })
            == to_properties(&said);
    record.info = Info {
        name: agreeing(left.name, said.name),
        event: agreeing(left.event, said.event),
        round: agreeing(left.round, said.round),
        place: agreeing(left.place, said.place),
        players: if same_players { left.players } else { said.players },
        result: left.result.filter(same_result).or(said.result),
        date: said.date.or(left.date),
        extra: said.extra.into_iter().chain(left.extra).collect(),
        played_to: record.info.played_to,
        shown: record.info.shown,
        ..left
    };
    for (name, text) in go::properties(record) {
        record.info.extra.retain(|key, kept| key != name || *kept != text);
    }
    record.id = id;
    notes
}

/// The standard properties of a record, and what they leave unsaid.
pub(super) fn write(record: &Record) -> (Properties, Leftovers) {
    fn unless<T: PartialEq + Clone + Default>(whole: &T, said: &T) -> T {
        if whole == said { T::default() } else { whole.clone() }
    }
    let (info, mut properties) = (&record.info, to_properties(&record.info));
    let mut said = from_properties(properties.clone());
    if let Some(code) = rules_code(record) {
        properties.entry("RU").or_insert(code.into());
        said.extra.retain(|name, text| name != "RU" || text != code);
    }
    let unsaid =
        go::properties(record).into_iter().filter(|(name, _)| !info.extra.contains_key(*name));
    properties.extend(unsaid);
    let mut left = Info {
        name: unless(&info.name, &said.name),
        event: unless(&info.event, &said.event),
        round: unless(&info.round, &said.round),
        place: unless(&info.place, &said.place),
        players: unless(&info.players, &said.players),
        result: unless(&info.result, &said.result),
        date: unless(&info.date, &said.date),
        played_to: None,
        shown: None,
        ..info.clone()
    };
    left.extra.retain(|key, value| said.extra.get(key) != Some(value));
    (properties, Leftovers { id: record.id.clone(), info: left, notes: record.notes.clone() })
}

/// The `RU` that says no more than the record's game does.
fn rules_code(record: &Record) -> Option<&'static str> {
    match Rules::of(&record.game)? {
        Rules::Freestyle => Some("0"),
        Rules::Standard => Some("1"),
        Rules::Renju => Some("4"),
        Rules::Omok => Some("Omok"),
        Rules::Free | Rules::Go => None,
    }
}

fn to_properties(info: &Info) -> Properties {
    let player = |side: Side| info.players.get(side.index()).cloned().unwrap_or_default();
    let (black, white) = (player(Side::BLACK), player(Side::WHITE));
    let [name, event, round, place] = [&info.name, &info.event, &info.round, &info.place];
    let fields = [name, event, round, place, &black.name, &black.rank, &white.name, &white.rank];
    let extra = EXTRA.map(|name| {
        let kept = info.extra.get(name).cloned();
        match name {
            "DT" => {
                kept.filter(|text| dates::parse(text) == info.date).or(info.date.map(dates::write))
            }
            "RE" => (kept.filter(|text| verdict(text) == info.result))
                .or(info.result.map(|result| result_text(result).into())),
            _ => kept,
        }
    });
    let all = FIELDS.into_iter().zip(fields).chain(EXTRA.into_iter().zip(&extra));
    all.filter_map(|(name, text)| Some((name, simple(text.as_deref()?)?))).collect()
}

fn from_properties(mut properties: Properties) -> Info {
    let [name, event, round, place, black, black_rank, white, white_rank] =
        FIELDS.map(|name| properties.remove(name));
    let mut players: Vec<_> = [(black, black_rank), (white, white_rank)]
        .map(|(name, rank)| Player { name, rank, computer: None })
        .into();
    if players.iter().all(|player| *player == Player::default()) {
        players.clear();
    }
    let date = properties.get("DT").and_then(|text| dates::parse(text));
    let result = properties.get("RE").and_then(|text| verdict(text));
    properties.retain(|&name, text| match name {
        "DT" => date.is_none_or(|date| dates::write(date) != *text),
        "RE" => result.is_none_or(|result| result_text(result) != text),
        _ => true,
    });
    let extra = properties.into_iter().map(|(name, text)| (name.into(), text)).collect();
    Info { name, event, round, place, players, date, result, extra, ..Info::default() }
}

/// On one line, unless it is blank.
fn simple(text: &str) -> Option<String> {
    Some(text.replace(char::is_control, " ").trim().to_owned()).filter(|text| !text.is_empty())
}

fn verdict(text: &str) -> Option<Verdict> {
    let text = text.to_ascii_lowercase();
    let (who, how) = text.split_once('+').unwrap_or((&text, ""));
    let winner = match who.trim() {
        "b" | "black" | "1-0" => Some(Side::BLACK),
        "w" | "white" | "0-1" => Some(Side::WHITE),
        "0" | "draw" | "jigo" | "1/2-1/2" => None,
        "void" => return Some(Verdict { winner: None, reason: Some(Reason::Aborted) }),
        _ => return None,
    };
    let reason = match how.trim() {
        "r" | "resign" => Some(Reason::Resignation),
        "t" | "time" => Some(Reason::Time),
        _ => None,
    };
    Some(Verdict { winner, reason })
}

fn result_text(Verdict { winner, reason }: Verdict) -> &'static str {
    let texts = match reason {
        Some(reason) if !reason.counts() => return "Void",
        Some(Reason::Resignation) => ["B+R", "W+R"],
        Some(Reason::Time) => ["B+T", "W+T"],
        _ => ["B+", "W+"],
    };
    winner.map_or("0", |side| texts[usize::from(side != Side::BLACK)])
}
