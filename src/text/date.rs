//! Days of the calendar, written as `2027-01-31`. They have no time, and so no time zone.

pub use time::Date;

use super::message::msg;
use super::problem::Problem;
use crate::games::{ErrorKind, excerpt};

pub fn from_numbers(year: i32, month: u8, day: u8) -> Option<Date> {
    Date::from_calendar_date(year, month.try_into().ok()?, day).ok()
}

pub fn read(text: &str) -> Result<Date, Problem> {
    let refuse = |message| Problem::new(ErrorKind::BadValue, message);
    let (year, month, day) =
        numbers(text).ok_or_else(|| refuse(msg!("date-malformed", text = excerpt(text))))?;
    from_numbers(year, month, day).ok_or_else(|| refuse(msg!("date-not-in-calendar", text)))
}

fn numbers(text: &str) -> Option<(i32, u8, u8)> {
    let [year, month, day] = *text.split('-').collect::<Vec<_>>() else { return None };
    let is_in_full = [year, month, day].map(str::len) == [4, 2, 2] && !text.contains('+');
    is_in_full.then_some((year.parse().ok()?, month.parse().ok()?, day.parse().ok()?))
}
