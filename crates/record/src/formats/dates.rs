//! Dates as files write them.

use crate::Date;

const DAY_MS: i64 = 86_400_000;
/// The last moment of the year 9999.
const LAST_MS: i64 = 253_402_300_799_999;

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

/// The day, in UTC, of a time in milliseconds since 1970.
pub(super) fn day_of(ms: i64) -> Date {
    let (mut days, mut year, mut month) = (ms.clamp(0, LAST_MS) / DAY_MS, 1970, 1);
    while days >= days_in_year(year) {
        (days, year) = (days - days_in_year(year), year + 1);
    }
    while days >= days_in_month(year, month) {
        (days, month) = (days - days_in_month(year, month), month + 1);
    }
    Date { year, month: Some(month), day: Some(days as u8 + 1) }
}

/// Noon in UTC, which is the same day nearly everywhere.
pub(super) fn noon_of(Date { year, month, day }: Date) -> i64 {
    let years: i64 = (1970..year).map(days_in_year).sum();
    let months: i64 = (1..month.unwrap_or(1)).map(|month| days_in_month(year, month)).sum();
    (years + months + i64::from(day.unwrap_or(1)) - 1) * DAY_MS + DAY_MS / 2
}

/// As JavaScript's `toISOString` has it.
pub(super) fn timestamp(ms: i64) -> String {
    let time = ms.clamp(0, LAST_MS) % DAY_MS;
    let (hour, minute, second) = (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60);
    format!("{}T{hour:02}:{minute:02}:{second:02}.{:03}Z", write(day_of(ms)), time % 1000)
}

fn days_in_year(year: u16) -> i64 {
    337 + days_in_month(year, 2)
}

fn days_in_month(year: u16, month: u8) -> i64 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + i64::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
