//! What has been done in Practice: levels, sittings, and the class sets that were made here.

use std::collections::BTreeSet;

use super::levels::Levels;
use super::plan::{Link, Plan, View};
use super::question::Question;
use super::sitting::{Action, Sitting};
use crate::course::skill::{Level, Skill};
use crate::store::{Kind, Rivals, Unread, named};
use crate::text::{Choice, Fields, list};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub levels: Levels,
    /// By the plan's key.
    sittings: Rivals<String, Sitting>,
    /// Keys of plans.
    made: BTreeSet<String>,
}

impl Practice {
    /// The sitting that has this seed, else any other, else a new one with this seed. Whether
    /// another's class set may be shown is for the page to ask.
    pub fn sitting(&self, plan: &Plan, seed: u64) -> Sitting {
        let kept = self.sittings.at(&key(plan)).get(self.index_of(plan, seed));
        let kept = kept.filter(|sitting| !sitting.is_outgrown(&self.levels));
        kept.cloned().unwrap_or_else(|| Sitting::new(plan.clone(), &self.levels, seed))
    }

    /// Applies an action to the sitting that was on screen, unless another tab has moved it on.
    pub fn act(&mut self, shown: &Sitting, action: Action) {
        let (plan, mut sitting) = (&shown.plan, self.sitting(&shown.plan, shown.seed));
        if sitting.stands_as(shown) {
            sitting.apply(action, &mut self.levels);
            self.sittings.take(&key(plan), self.index_of(plan, shown.seed));
            if sitting.is_begun() {
                self.sittings.put_first(key(plan), sitting);
            }
        }
    }

    /// Erases every answer and name that was given to this plan.
    pub fn restart(&mut self, plan: &Plan) {
        self.sittings.clear(&key(plan));
    }

    /// The seed of another go at the same set, which a merge has brought.
    pub fn rival_of(&self, Sitting { plan, seed, .. }: &Sitting) -> Option<u64> {
        let other = usize::from(self.index_of(plan, *seed) == 0);
        self.sittings.at(&key(plan)).get(other).map(|rival| rival.seed)
    }

    pub fn set_aside(&mut self, Sitting { plan, seed, .. }: &Sitting) {
        self.sittings.set_aside(key(plan), self.index_of(plan, *seed));
    }

    pub fn remember_as_made(&mut self, plan: &Plan) {
        self.made.insert(key(plan));
    }

    /// A teacher may hand out the address bar's own link, so the link alone is not enough.
    pub fn is_for_a_teacher(&self, Link { plan, view }: &Link) -> bool {
        !plan.is_set() || (*view == View::Teacher && self.made.contains(&key(plan)))
    }

    fn index_of(&self, plan: &Plan, seed: u64) -> usize {
        self.sittings.at(&key(plan)).iter().position(|sitting| sitting.seed == seed).unwrap_or(0)
    }
}

impl Kind for Practice {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        match *words {
            ["level", skill, level] => {
                let skill = named(skill, Skill::named)?;
                self.levels.raise_to(skill, Level::named(level).ok_or(Unread::Damaged)?);
            }
            ["sitting", plan, notes] => {
                let sitting = Sitting::read(read_key(plan)?, &Fields::decode(notes));
                let sitting = sitting.ok_or(Unread::Damaged)?;
                if sitting.is_begun() {
                    self.sittings.push(key(&sitting.plan), sitting);
                }
            }
            ["made", plan] => self.remember_as_made(&read_key(plan)?),
            ["level" | "sitting" | "made", ..] => return Err(Unread::Damaged),
            _ => return Err(Unread::Unknown),
        }
        Ok(())
    }

    fn lines(&self) -> Vec<String> {
        let levels = self.levels.0.iter();
        let levels =
            levels.map(|(skill, level)| format!("level {} {}", skill.name(), level.name()));
        let sittings = self.sittings.iter();
        let sittings = sittings
            .map(|(plan, sitting)| format!("sitting {plan} {}", sitting.write().to_query()));
        levels.chain(sittings).chain(self.made.iter().map(|plan| format!("made {plan}"))).collect()
    }

    fn merge(&mut self, other: Self) {
        other.levels.0.into_iter().for_each(|(skill, level)| self.levels.raise_to(skill, level));
        self.sittings.merge(other.sittings, Sitting::absorb);
        self.made.extend(other.made);
    }
}

/// Stands in a key for a skill or a level that is left open.
const ANY: &str = "any";

/// A plan's name in the record, such as `move/1/1-2,2-5`. Unlike its link, that never changes.
fn key(plan: &Plan) -> String {
    let skill = plan.skill.map_or(ANY, Skill::name);
    let level = plan.level.map_or(ANY, Level::name);
    let questions = plan.questions.iter().map(|question| list::joined(&question.heaps, "-"));
    format!("{skill}/{level}/{}", list::joined(questions, ","))
}

fn read_key(key: &str) -> Result<Plan, Unread> {
    let [skill, level, questions] = *key.split('/').collect::<Vec<_>>() else {
        return Err(Unread::Damaged);
    };
    let skill = (skill != ANY).then(|| named(skill, Skill::named)).transpose()?;
    let level = (level != ANY).then(|| named(level, Level::named)).transpose()?;
    let read = |heaps| Question::read(skill?, level.unwrap_or_default(), heaps).ok();
    let questions = questions.split_terminator(',').map(read).collect::<Option<_>>();
    Ok(Plan { skill, level, questions: questions.ok_or(Unread::Damaged)? })
}
