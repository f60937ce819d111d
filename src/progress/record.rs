//! All that a learner or a player has done: the record that each feature keeps its lines in.

use std::collections::BTreeSet;

use crate::course::assignment::Assignments;
use crate::course::practice::Practice;
use crate::course::steps_taken::StepsTaken;
use crate::daily::Days;
use crate::ladder::Ladder;
use crate::store::{Kind, Record, Unread, is_name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub steps: StepsTaken,
    pub practice: Practice,
    pub assignments: Assignments,
    pub ladder: Ladder,
    pub days: Days,
    /// Lines of a later release, which are kept for it.
    unknown: Vec<String>,
    /// These stay in storage for whoever can mend them, and go no further.
    damaged: Vec<String>,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self { damaged: self.damaged.clone(), ..Self::default() }
    }

    /// Takes in a line, and returns whether it is sound.
    pub(super) fn read_line(&mut self, line: &str) -> bool {
        let words: Vec<&str> = line.split_whitespace().collect();
        let Self { steps, practice, assignments, ladder, days, unknown, damaged } = self;
        let mut outcome = Err(Unread::Unknown);
        let kinds: [&mut dyn Kind; 5] = [steps, practice, assignments, ladder, days];
        for kind in kinds {
            if outcome == Err(Unread::Unknown) {
                outcome = kind.read_line(&words);
            }
        }
        match outcome {
            Ok(()) => {}
            Err(Unread::Unknown) if could_be_written(&words) => unknown.push(line.to_owned()),
            Err(_) => {
                damaged.push(line.to_owned());
                return false;
            }
        }
        true
    }

    pub(super) fn sound_lines(&self) -> Vec<String> {
        let Self { steps, practice, assignments, ladder, days, unknown, damaged: _ } = self;
        [
            steps.lines(),
            practice.lines(),
            assignments.lines(),
            ladder.lines(),
            days.lines(),
            unknown.clone(),
        ]
        .concat()
    }
}

fn could_be_written(words: &[&str]) -> bool {
    let is_plain = |word: &&str| word.chars().all(|c| c.is_ascii_graphic());
    matches!(words, [kind, _, ..] if is_name(kind)) && words.iter().all(is_plain)
}

impl Record for Progress {
    const KEY: &'static str = "nimsum.progress";

    fn read(text: &str) -> Self {
        let mut progress = Self::default();
        for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
            progress.read_line(line);
        }
        progress
    }

    fn write(&self) -> String {
        self.sound_lines().iter().chain(&self.damaged).flat_map(|line| [line, "\n"]).collect()
    }

    fn merge(&mut self, other: Self) {
        let Self { steps, practice, assignments, ladder, days, mut unknown, damaged: _ } = other;
        self.steps.merge(steps);
        self.practice.merge(practice);
        self.assignments.merge(assignments);
        self.ladder.merge(ladder);
        self.days.merge(days);
        let kept: BTreeSet<&String> = self.unknown.iter().collect();
        unknown.retain(|line| !kept.contains(line));
        self.unknown.extend(unknown);
    }
}
