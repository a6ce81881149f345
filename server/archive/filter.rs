//! What a list is narrowed by, in a query string or on the command line.

use std::ops::RangeInclusive;

use clap::{Args, ValueEnum};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tengen_record::{Date, Verdict};
use tengen_room::{Code, Refusal};
use tengen_rules::Side;
use ts_rs::TS;

use super::{EntryKind, Place};
use crate::limits;
use crate::settings::whole;

/// A game must meet all that is given.
#[derive(Clone, Default, Serialize, Deserialize, TS, JsonSchema, Args)]
#[ts(optional_fields, rename = "GameFilter")]
#[schemars(rename = "GameFilter")]
pub struct Filter {
    /// Words, or their beginnings, in the names, the event or the comments
    #[arg(long = "search", value_name = "WORDS")]
    pub q: Option<String>,
    /// Words, or their beginnings, in one player's name
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// omok, freestyle, standard, renju, go, free or other
    #[arg(long)]
    pub rules: Option<String>,
    /// The length of the board's side
    #[arg(long, value_parser = whole(0..=u32::MAX, "points"))]
    pub size: Option<u32>,
    /// Who won
    #[arg(long)]
    pub result: Option<ResultFilter>,
    /// How it came to the archive
    #[arg(long)]
    pub kind: Option<EntryKind>,
    /// The first day, month or year: 2024-03-09, 2024-03 or 2024
    #[arg(long = "since", value_name = "DATE")]
    pub from: Option<String>,
    /// The last day, month or year
    #[arg(long = "until", id = "until", value_name = "DATE")]
    pub to: Option<String>,
    /// How many minutes ahead of UTC those days begin
    #[arg(long, value_name = "MINUTES", allow_negative_numbers = true)]
    #[arg(value_parser = whole(i16::MIN..=i16::MAX, "minutes"))]
    pub utc_offset: Option<i16>,
    /// The fewest moves in the main line
    #[arg(long, value_name = "COUNT", value_parser = whole(0..=u32::MAX, "moves"))]
    pub min_moves: Option<u32>,
    /// The most moves in the main line
    #[arg(long, value_name = "COUNT", value_parser = whole(0..=u32::MAX, "moves"))]
    pub max_moves: Option<u32>,
    /// Lists the games of this room and not the public archive, for whoever may see the room.
    #[arg(skip)]
    pub room: Option<String>,
    /// Lists the calling device's games and not the public archive.
    #[arg(skip)]
    pub mine: Option<bool>,
    /// With `mine`: the games in this group.
    #[arg(skip)]
    pub group: Option<String>,
    /// With `mine`: whether to list hidden games, which are otherwise left out.
    #[arg(skip)]
    pub hidden: Option<HiddenFilter>,
}

/// Which part of a list to give.
#[derive(Clone, Default, Serialize, Deserialize, TS, JsonSchema)]
#[ts(optional_fields)]
pub struct Paging {
    pub limit: Option<u32>,
    /// The `next` of the page before.
    pub cursor: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS, JsonSchema, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ResultFilter {
    Black,
    White,
    Green,
    Violet,
    Draw,
    Unknown,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize, TS, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum HiddenFilter {
    #[default]
    Without,
    With,
    Only,
}

impl Filter {
    /// The places that its dates allow.
    pub(super) fn places(&self) -> Result<RangeInclusive<Place>, Refusal> {
        let span = |date: &Option<String>| {
            let refuse = |date| bad_filter(format!("{date:?} is not a date such as 2024-03-09."));
            date.as_ref()
                .map(|text| read_date(text).and_then(Date::span).ok_or_else(|| refuse(text)))
                .transpose()
        };
        let offset = i64::from(self.utc_offset.unwrap_or(0)) * 60_000;
        let (from, to) = (span(&self.from)?, span(&self.to)?);
        Ok(Place::between(from.map(|span| span.0 - offset), to.map(|span| span.1 - offset)))
    }
}

impl Paging {
    /// How many games the page may hold.
    pub fn size(&self) -> u32 {
        self.limit.unwrap_or(limits::PAGE_GAMES).clamp(1, limits::MAX_PAGE_GAMES)
    }

    /// The first place that the page may hold.
    pub fn start(&self) -> Result<Place, Refusal> {
        let place = self.cursor.as_ref().map_or(Ok(0), |cursor| i64::from_str_radix(cursor, 16));
        let place = place.ok().filter(|&place| place >= 0).map(Place);
        place.ok_or_else(|| bad_filter("`cursor` takes the `next` of the page before."))
    }

    pub fn cursor_at(place: Place) -> String {
        format!("{:x}", place.0)
    }
}

impl ResultFilter {
    pub(super) fn of(verdict: Option<Verdict>) -> ResultFilter {
        match verdict.map(|verdict| verdict.winner) {
            Some(Some(Side::BLACK)) => ResultFilter::Black,
            Some(Some(Side::WHITE)) => ResultFilter::White,
            Some(Some(Side(2))) => ResultFilter::Green,
            Some(Some(_)) => ResultFilter::Violet,
            Some(None) => ResultFilter::Draw,
            None => ResultFilter::Unknown,
        }
    }

    pub(super) fn as_str(self) -> &'static str {
        match self {
            ResultFilter::Black => "black",
            ResultFilter::White => "white",
            ResultFilter::Green => "green",
            ResultFilter::Violet => "violet",
            ResultFilter::Draw => "draw",
            ResultFilter::Unknown => "unknown",
        }
    }
}

impl HiddenFilter {
    /// The values of a holding's `hidden` that pass.
    pub(super) fn states(self) -> &'static [bool] {
        match self {
            HiddenFilter::Without => &[false],
            HiddenFilter::With => &[false, true],
            HiddenFilter::Only => &[true],
        }
    }
}

pub fn bad_filter(message: impl Into<String>) -> Refusal {
    Refusal::new(Code::BadFilter, message.into())
}

fn read_date(text: &str) -> Option<Date> {
    let mut parts = text.splitn(3, '-');
    let year = parts.next()?.parse().ok()?;
    let mut part = || parts.next().map(str::parse).transpose().ok();
    Some(Date { year, month: part()?, day: part()? })
}
