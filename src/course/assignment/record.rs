//! The goes at assignments on this device, and the assignments that were handed out from it.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::go::{Action, Go};
use super::list::Assignment;
use crate::course::practice::Plan;
use crate::course::skill::{Level, Skill};
use crate::store::{Kind, Rivals, Unread, is_name, named};
use crate::text::Choice;

/// Both maps are by the assignment's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignments {
    goes: Rivals<String, Go>,
    made: BTreeMap<String, Rc<Assignment>>,
}

impl Assignments {
    /// The go that has this seed, else any other, else a new one with this seed. Whether another's
    /// may be shown is for the page to ask.
    pub fn go(&self, assignment: &Rc<Assignment>, seed: u64) -> Go {
        let key = assignment.write();
        let kept = self.goes.at(&key).get(self.index_of(&key, seed));
        kept.cloned().unwrap_or_else(|| Go::new(assignment.clone(), seed))
    }

    /// Applies an action to the go that was on screen, unless another tab has moved it on.
    pub fn act(&mut self, shown: &Go, action: Action) {
        let (key, mut go) = (shown.assignment.write(), self.go(&shown.assignment, shown.seed));
        if go.stands_as(shown) {
            go.apply(action);
            self.goes.take(&key, self.index_of(&key, shown.seed));
            if go.is_begun() {
                self.goes.put_first(key, go);
            }
        }
    }

    /// Erases every answer and name that was given to it.
    pub fn restart(&mut self, assignment: &Assignment) {
        self.goes.clear(&assignment.write());
    }

    /// The seed of another go at the same assignment, which a merge has brought.
    pub fn rival_of(&self, Go { assignment, seed, .. }: &Go) -> Option<u64> {
        let key = assignment.write();
        let other = usize::from(self.index_of(&key, *seed) == 0);
        self.goes.at(&key).get(other).map(|rival| rival.seed)
    }

    pub fn set_aside(&mut self, Go { assignment, seed, .. }: &Go) {
        let key = assignment.write();
        let index = self.index_of(&key, *seed);
        self.goes.set_aside(key, index);
    }

    pub fn remember_as_made(&mut self, assignment: Rc<Assignment>) {
        self.made.insert(assignment.write(), assignment);
    }

    pub fn forget_as_made(&mut self, assignment: &Assignment) {
        self.made.remove(&assignment.write());
    }

    pub fn made(&self) -> impl Iterator<Item = &Rc<Assignment>> {
        self.made.values()
    }

    fn index_of(&self, key: &String, seed: u64) -> usize {
        self.goes.at(key).iter().position(|go| go.seed == seed).unwrap_or(0)
    }
}

impl Kind for Assignments {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        match *words {
            ["sitting", key, notes] => {
                let go = Go::read(read_key(key)?, notes).ok_or(Unread::Damaged)?;
                if go.is_begun() {
                    self.goes.push(go.assignment.write(), go);
                }
            }
            ["made", key] => self.remember_as_made(read_key(key)?),
            ["sitting" | "made", ..] => return Err(Unread::Damaged),
            _ => return Err(Unread::Unknown),
        }
        Ok(())
    }

    fn lines(&self) -> Vec<String> {
        let goes = self.goes.iter().map(|(key, go)| format!("sitting {key} {}", go.write()));
        goes.chain(self.made.keys().map(|key| format!("made {key}"))).collect()
    }

    fn merge(&mut self, other: Self) {
        self.goes.merge(other.goes, Go::absorb);
        self.made.extend(other.made);
    }
}

fn read_key(key: &str) -> Result<Rc<Assignment>, Unread> {
    let assignment = match *key.split('/').collect::<Vec<_>>() {
        // How the first release named a class set: `move/1/1-2,2-5`.
        [skill, level, questions] => {
            let plan =
                Plan { skill: Some(named(skill, Skill::named)?), level: Level::named(level) };
            if plan.level.is_none() && level != "any" {
                return Err(Unread::Damaged);
            }
            Assignment::parse_set(plan, questions).map_err(|_| Unread::Damaged)?
        }
        _ if key.split([',', '.']).all(is_name) => {
            Assignment::parse(key).map_err(|_| Unread::Unknown)?
        }
        _ => return Err(Unread::Damaged),
    };
    if assignment.items.is_empty() { Err(Unread::Damaged) } else { Ok(Rc::new(assignment)) }
}
