//! The days that have been played, and the streak that they make.

use std::collections::BTreeMap;
use std::iter::successors;

use super::day::{Day, DayChange, Timing};
use crate::store::{Kind, Unread};
use crate::text::Fields;
use crate::text::date::{self, Date};

/// Time zones span 26 hours, so a journey west can put the date back by this many days.
const MOST_DAYS_BACK: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(BTreeMap<Date, Day>);

impl Days {
    /// The day as it has been played, or else `blank`.
    pub fn day_or(&self, blank: &Day) -> Day {
        self.0.get(&blank.date).unwrap_or(blank).clone()
    }

    pub fn is_half_done(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| !day.is_complete())
    }

    pub fn apply(&mut self, blank: &Day, input: DayChange) {
        let mut day = self.day_or(blank);
        day.apply(input);
        if day.answered() > 0 {
            self.0.insert(day.date, day);
        }
    }

    /// Whether the five were begun ahead of their day, which has now come.
    pub fn can_replay(&self, blank: &Day) -> bool {
        blank.timing == Timing::OnTheDay && self.day_or(blank).timing == Timing::Early
    }

    /// Drops such answers, so that the day can count.
    pub fn replay(&mut self, blank: &Day) {
        if self.can_replay(blank) {
            self.0.remove(&blank.date);
        }
    }

    /// How many days running all five were answered on the day. Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.previous_day().unwrap_or(today);
        let ends = successors(Some(yesterday), |date| date.next_day()).take(2 + MOST_DAYS_BACK);
        ends.map(|end| self.run_up_to(end)).max().unwrap_or(0)
    }

    /// The streak, if it is true of this date: an older day, or one that does not count, has none.
    pub fn streak_on(&self, date: Date, today: Date) -> Option<usize> {
        let streak = self.streak(today);
        let is_its_end = today.previous_day() == Some(date) && !self.counts(today);
        (self.counts(date) && (date >= today || is_its_end)).then_some(streak)
    }

    fn counts(&self, date: Date) -> bool {
        self.0.get(&date).is_some_and(|day| day.is_complete() && day.timing == Timing::OnTheDay)
    }

    fn run_up_to(&self, end: Date) -> usize {
        let days = successors(Some(end), |date| date.previous_day());
        days.take_while(|&date| self.counts(date)).count()
    }

    /// Keeps the go with more answers, then the one that counts, then the better one.
    fn keep_the_better(&mut self, day: Day) {
        let standing = |day: &Day| {
            let place = day.current().unwrap_or(usize::MAX);
            (day.answered(), day.timing == Timing::OnTheDay, day.score(), place)
        };
        let is_better = self.0.get(&day.date).is_none_or(|own| standing(&day) > standing(own));
        if is_better && day.answered() > 0 {
            self.0.insert(day.date, day);
        }
    }
}

impl Kind for Days {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        match *words {
            ["daily", date, notes] => {
                let date = date::read(date).map_err(|_| Unread::Damaged)?;
                let day = Day::read(date, &Fields::decode(notes)).ok_or(Unread::Damaged)?;
                self.keep_the_better(day);
                Ok(())
            }
            ["daily", ..] => Err(Unread::Damaged),
            _ => Err(Unread::Unknown),
        }
    }

    fn lines(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|(date, day)| format!("daily {date} {}", day.write().to_query()))
            .collect()
    }

    fn merge(&mut self, other: Self) {
        other.0.into_values().for_each(|day| self.keep_the_better(day));
    }
}
