//! The steps of the lessons that are done, and those that are begun.

use std::collections::BTreeSet;

use super::attempt::{Attempt, Response};
use super::lesson::Place;
use super::run::Run;
use crate::store::{Kind, Rivals, Unread, is_name};
use crate::text::Fields;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StepsTaken {
    done: BTreeSet<Place>,
    begun: Rivals<Place, Attempt>,
}

/// An input, and the attempt that was on screen when it was given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub place: Place,
    pub shown: Attempt,
    pub input: Response,
}

impl StepsTaken {
    pub fn is_done(&self, place: Place) -> bool {
        self.done.contains(&place)
    }

    pub fn count_done(&self) -> usize {
        self.done.len()
    }

    pub fn first_unfinished_in(&self, lesson: usize) -> Option<Place> {
        Place::within(lesson).find(|&place| !self.is_done(place))
    }

    /// Where to continue: in the last lesson that is half done, or else after the last that is done.
    pub fn next_step(&self) -> Option<Place> {
        let touched =
            Place::all().filter(|&place| self.is_done(place) || !self.attempts(place).is_empty());
        let half_done = touched.filter_map(|place| self.first_unfinished_in(place.lesson)).last();
        let unfinished = || Place::all().filter(|&place| !self.is_done(place));
        let onward = || unfinished().find(|place| Some(place) > self.done.last());
        half_done.or_else(onward).or_else(|| unfinished().next())
    }

    pub fn is_nim_champ(&self) -> bool {
        self.done.iter().any(|place| place.wins_the_coin())
    }

    /// The unfinished attempts at a step. The first is the one in hand.
    pub fn attempts(&self, place: Place) -> &[Attempt] {
        self.begun.at(&place)
    }

    /// Carries the attempt on, unless another tab has already done so.
    pub fn answer(&mut self, Answer { place, shown, input }: Answer) {
        let attempt = match self.attempts(place).first() {
            Some(stored) if stored.stands_as(&shown) => stored.clone(),
            None if shown.inputs.is_empty() => shown,
            _ => return,
        };
        let mut run = Run::new(place.content(), attempt);
        run.apply(input);
        if run.is_done() {
            self.finish(place);
        } else if !run.attempt.inputs.is_empty() {
            self.begun.take(&place, 0);
            self.begun.put_first(place, run.attempt);
        }
    }

    pub fn finish(&mut self, place: Place) {
        self.begun.clear(&place);
        self.done.insert(place);
    }

    pub fn switch_attempt(&mut self, place: Place) {
        self.begun.set_aside(place, 0);
    }
}

impl Kind for StepsTaken {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        match *words {
            ["done", place] => _ = self.done.insert(read_place(place)?),
            ["begun", place, inputs] => {
                let place = read_place(place)?;
                let run = Run::replay(place.content(), &Fields::decode(inputs));
                let run = run.filter(|run| !run.is_done()).ok_or(Unread::Damaged)?;
                self.begun.push(place, run.attempt);
            }
            ["done" | "begun", ..] => return Err(Unread::Damaged),
            _ => return Err(Unread::Unknown),
        }
        Ok(())
    }

    fn lines(&self) -> Vec<String> {
        let name = |place: &Place| format!("{}/{}", place.lesson().name, place.name());
        let done = self.done.iter().map(|place| format!("done {}", name(place)));
        let begun = self.begun.iter().map(|(place, attempt)| {
            format!("begun {} {}", name(place), attempt.write(Fields::default()).to_query())
        });
        done.chain(begun).collect()
    }

    fn merge(&mut self, other: Self) {
        self.done.extend(other.done);
        self.begun.merge(other.begun, Attempt::absorb);
    }
}

fn read_place(word: &str) -> Result<Place, Unread> {
    let names = word.split_once('/').filter(|(lesson, step)| is_name(lesson) && is_name(step));
    let (lesson, step) = names.ok_or(Unread::Damaged)?;
    Place::named(lesson, step).ok_or(Unread::Unknown)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::lesson::LESSONS;

    #[test]
    fn the_course_continues_where_the_learner_is() {
        let mut steps = StepsTaken::default();
        assert_eq!(steps.next_step(), Some(Place::default()));
        steps.finish(Place::start_of(2));
        assert_eq!(steps.next_step(), Place::within(2).nth(1));
        Place::within(2).for_each(|place| steps.finish(place));
        assert_eq!(steps.next_step(), Some(Place::start_of(3)));
        Place::within(LESSONS.len() - 1).for_each(|place| steps.finish(place));
        assert_eq!(steps.next_step(), Some(Place::default()));
    }
}
