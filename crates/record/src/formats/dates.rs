//! Dates as files write them.

use crate::Date;
use crate::calendar::{DAY_MS, LAST_MS};

/// Reads a year and what follows it, as in `2024-04-25`, `2024.??.??`, `20240425` or
/// `2024年4月25日`. A day and a month before the year could be in either order, and are left.
pub(super) fn parse(text: &str) -> Option<Date> {
    let numbers = text.split(|c: char| !c.is_ascii_digit() && c != '?').filter(|n| !n.is_empty());
    let mut numbers = numbers.skip_while(|number| !matches!(number.len(), 4 | 8));
    let first = numbers.next()?;
    let (month, day) = match first.len() {
        8 => (Some(&first[4..6]), Some(&first[6..])),
        _ => (numbers.next(), numbers.next()),
    };
    let year_leads = text.trim_start_matches(|c: char| !c.is_ascii_digit()).starts_with(first);
    let part = |text: Option<&str>, most| text?.parse().ok().filter(|n| (1..=most).contains(n));
    let month = part(month, 12).filter(|_| year_leads);
    let year = first[..4].parse().ok().filter(|&year| year > 0)?;
    Some(Date { year, month, day: month.and(part(day, 31)) })
}

pub(super) fn write(Date { year, month, day }: Date) -> String {
    let parts = month.into_iter().chain(month.and(day)).map(|part| format!("-{part:02}"));
    format!("{year:04}{}", String::from_iter(parts))
}

/// As JavaScript's `toISOString` has it.
pub(super) fn timestamp(ms: i64) -> String {
    let time = ms.clamp(0, LAST_MS) % DAY_MS;
    let (hour, minute, second) = (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60);
    format!("{}T{hour:02}:{minute:02}:{second:02}.{:03}Z", write(Date::at(ms)), time % 1000)
}
