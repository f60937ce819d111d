//! The days that have been played, and the streak that they make.

use std::collections::BTreeMap;
use std::iter::successors;

use super::bonus::bonus;
use super::day::{Day, DayChange, Timing};
use crate::course::attempt::{Attempt, Response};
use crate::course::run::Run;
use crate::store::{Kind, Unread};
use crate::text::Fields;
use crate::text::date::{self, Date};

/// Time zones span 26 hours, so a journey west can put the date back by this many days.
const MOST_DAYS_BACK: usize = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days {
    days: BTreeMap<Date, Day>,
    bonuses: BTreeMap<Date, Run>,
}

impl Days {
    /// The day as it has been played, or else `blank`.
    pub fn day_or(&self, blank: &Day) -> Day {
        self.days.get(&blank.date).unwrap_or(blank).clone()
    }

    /// Whether each answer given on a date is right.
    pub fn marks_on(&self, date: Date) -> Vec<bool> {
        self.days.get(&date).map(Day::marks).unwrap_or_default()
    }

    pub fn bonus(&self, date: Date) -> Run {
        self.bonuses.get(&date).cloned().unwrap_or_else(|| Run::new(bonus(date), Attempt::new(0)))
    }

    /// Plays on in a bonus game, unless another tab has moved it on from what was `shown`.
    pub fn play_bonus(&mut self, date: Date, shown: &Attempt, input: Response) {
        let mut run = self.bonus(date);
        if run.attempt.stands_as(shown) {
            run.apply(input);
            self.keep_the_better_bonus(date, run);
        }
    }

    fn keep_the_better_bonus(&mut self, date: Date, run: Run) {
        let standing = |run: &Run| (run.is_done(), run.is_over(), run.attempt.inputs.len());
        if standing(&run) > self.bonuses.get(&date).map(standing).unwrap_or_default() {
            self.bonuses.insert(date, run);
        }
    }

    pub fn is_half_done(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|day| !day.is_complete())
    }

    pub fn apply(&mut self, blank: &Day, input: DayChange) {
        let mut day = self.day_or(blank);
        day.apply(input);
        if day.answered() > 0 {
            self.days.insert(day.date, day);
        }
    }

    /// Whether the five were begun ahead of their day, which has now come.
    pub fn can_replay(&self, blank: &Day) -> bool {
        blank.timing == Timing::OnTheDay && self.day_or(blank).timing == Timing::Early
    }

    /// Drops such answers, so that the day can count.
    pub fn replay(&mut self, blank: &Day) {
        if self.can_replay(blank) {
            self.days.remove(&blank.date);
        }
    }

    /// How many days running all five were answered on the day. Today's may still be to come.
    pub fn streak(&self, today: Date) -> usize {
        let yesterday = today.previous_day().unwrap_or(today);
        let ends = successors(Some(yesterday), |date| date.next_day()).take(2 + MOST_DAYS_BACK);
        ends.map(|end| self.run_up_to(end)).max().unwrap_or(0)
    }

    pub fn best_streak(&self) -> usize {
        let is_an_end = |date: &&Date| date.next_day().is_none_or(|next| !self.counts(next));
        self.days.keys().filter(is_an_end).map(|&end| self.run_up_to(end)).max().unwrap_or(0)
    }

    /// The streak, if it is true of this date: an older day, or one that does not count, has none.
    pub fn streak_on(&self, date: Date, today: Date) -> Option<usize> {
        let streak = self.streak(today);
        let is_its_end = today.previous_day() == Some(date) && !self.counts(today);
        (self.counts(date) && (date >= today || is_its_end)).then_some(streak)
    }

    fn counts(&self, date: Date) -> bool {
        self.days.get(&date).is_some_and(|day| day.is_complete() && day.timing == Timing::OnTheDay)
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
        let is_better = self.days.get(&day.date).is_none_or(|own| standing(&day) > standing(own));
        if is_better && day.answered() > 0 {
            self.days.insert(day.date, day);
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
            ["bonus", date, inputs] => {
                let date = date::read(date).map_err(|_| Unread::Damaged)?;
                let run =
                    Run::replay(bonus(date), &Fields::decode(inputs)).ok_or(Unread::Damaged)?;
                self.keep_the_better_bonus(date, run);
                Ok(())
            }
            ["daily" | "bonus", ..] => Err(Unread::Damaged),
            _ => Err(Unread::Unknown),
        }
    }

    fn lines(&self) -> Vec<String> {
        let days =
            self.days.iter().map(|(date, day)| format!("daily {date} {}", day.write().to_query()));
        let bonus = |(date, run): (&Date, &Run)| {
            format!("bonus {date} {}", run.attempt.write(Fields::default()).to_query())
        };
        days.chain(self.bonuses.iter().map(bonus)).collect()
    }

    fn merge(&mut self, other: Self) {
        other.days.into_values().for_each(|day| self.keep_the_better(day));
        other.bonuses.into_iter().for_each(|(date, run)| self.keep_the_better_bonus(date, run));
    }
}
