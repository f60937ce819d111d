//! The date where the visitor is.

use crate::text::Language;
use crate::text::date::{self, Date};

pub fn today() -> Date {
    let now = js_sys::Date::new_0();
    let (month, day) = (now.get_month() as u8 + 1, now.get_date() as u8);
    // Only a clock that is set beyond the year 9999 has no date here.
    date::from_numbers(now.get_full_year() as i32, month, day).unwrap_or(Date::MAX)
}

pub fn minutes_to_midnight() -> u32 {
    let now = js_sys::Date::new_0();
    let midnight = js_sys::Date::new_with_year_month_day(
        now.get_full_year(),
        now.get_month() as i32,
        now.get_date() as i32 + 1,
    );
    ((midnight.get_time() - now.get_time()) / 60_000.0).ceil() as u32
}

/// Some parts of a date, such as `("month", "long")`, as a language writes them.
pub fn in_words(date: Date, language: Language, parts: &[(&str, &str)]) -> String {
    let options = js_sys::Object::new();
    for (name, value) in parts.iter().chain(&[
        ("timeZone", "UTC"),
        ("calendar", "gregory"),
        ("numberingSystem", "latn"),
    ]) {
        let _ = js_sys::Reflect::set(&options, &(*name).into(), &(*value).into());
    }
    js_sys::Date::new(&date.to_string().into())
        .to_locale_date_string(language.code, &options)
        .into()
}
