//! Days of the Gregorian calendar in UTC, and times in milliseconds since 1970.

use crate::Date;

pub(crate) const DAY_MS: i64 = 86_400_000;
/// The last moment of the year 9999.
pub(crate) const LAST_MS: i64 = 253_402_300_799_999;

impl Date {
    /// The day of a time, which is taken to be from 1970 to 9999.
    pub fn at(ms: i64) -> Date {
        let ms = ms.clamp(0, LAST_MS);
        let (mut year, mut month) = (1970 + (ms / DAY_MS / 366) as u16, 1);
        while first_of(year + 1, 1) <= ms {
            year += 1;
        }
        while first_of(year, month + 1) <= ms {
            month += 1;
        }
        Date {
            year,
            month: Some(month),
            day: Some(((ms - first_of(year, month)) / DAY_MS) as u8 + 1),
        }
    }

    /// When this day, month or year begins, and when the next does. None if there is no such date.
    pub fn span(self) -> Option<(i64, i64)> {
        let month = Some(self.month.unwrap_or(1)).filter(|month| (1..=12).contains(month))?;
        let (start, next_month) = (self.start(), first_of(self.year, month + 1));
        match (self.month, self.day) {
            (_, Some(day)) => (day > 0 && start < next_month).then_some((start, start + DAY_MS)),
            (Some(_), None) => Some((start, next_month)),
            (None, None) => Some((start, first_of(self.year, 13))),
        }
    }

    /// Noon of its first day, which is the same day nearly everywhere.
    pub fn noon(self) -> i64 {
        self.start() + DAY_MS / 2
    }

    fn start(self) -> i64 {
        first_of(self.year, self.month.unwrap_or(1))
            + (i64::from(self.day.unwrap_or(1)) - 1) * DAY_MS
    }
}

/// When a month begins. The thirteenth is the next year's first.
fn first_of(year: u16, month: u8) -> i64 {
    /// From the first of March of the year -400 to 1970.
    const DAYS_BEFORE_1970: i64 = 865_565;
    // Years are counted from March, which puts the leap day last.
    let months = (i64::from(year) + 400) * 12 + i64::from(month) - 3;
    let (year, month) = (months / 12, months % 12);
    let days = year * 365 + year / 4 - year / 100 + year / 400 + (month * 153 + 2) / 5;
    (days - DAYS_BEFORE_1970) * DAY_MS
}
