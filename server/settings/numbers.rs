//! Numbers on the command line, whose errors say what to give.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A parser for a whole number of some `unit`, which is in the plural.
pub fn whole<T>(
    range: RangeInclusive<T>,
    unit: &'static str,
) -> impl Fn(&str) -> Result<T, String> + Clone + Send + Sync + 'static
where
    T: FromStr + PartialOrd + Display + Copy + Into<i64> + Send + Sync + 'static,
{
    move |text| {
        text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = (*range.start(), *range.end());
            // The end of the type is of no interest to one who has not passed it.
            let is_open = most.into() == i64::from(u32::MAX)
                && !text.parse().is_ok_and(|number: i128| number > i128::from(u32::MAX));
            let bounds = if is_open {
                format!("{least} or more")
            } else {
                format!("from {least} to {most}")
            };
            format!("give a whole number of {unit}, {bounds}, in digits alone")
        })
    }
}
