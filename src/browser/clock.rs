//! The date where the visitor is.

use crate::text::date::{self, Date};

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as u8 + 1, now.get_date() as u8);
    // Only a clock that is set beyond the year 9999 has no date here.
    date::from_numbers(now.get_full_year() as i32, month, day).unwrap_or(Date::MAX)
}
