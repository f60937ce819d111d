//! What has been done in Practice: the levels, and the question reached at each link.

use std::collections::BTreeMap;

use super::levels::Levels;
use super::plan::Plan;
use super::sitting::{Action, Sitting};
use crate::course::skill::{Level, Skill};
use crate::store::{Kind, Unread, named};
use crate::text::{Choice, Fields};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    pub levels: Levels,
    /// By the plan's key.
    sittings: BTreeMap<String, Sitting>,
}

impl Practice {
    /// The sitting that is kept, else a new one with this seed.
    pub fn sitting(&self, plan: Plan, seed: u64) -> Sitting {
        let kept = self.sittings.get(&key(plan)).filter(|kept| !kept.is_outgrown(&self.levels));
        kept.cloned().unwrap_or_else(|| Sitting::new(plan, &self.levels, seed))
    }

    /// Applies an action to the sitting that was on screen, unless another tab has moved it on.
    pub fn act(&mut self, shown: &Sitting, action: Action) {
        let mut sitting = self.sitting(shown.plan, shown.seed);
        if sitting.stands_as(shown) {
            sitting.apply(action, &mut self.levels);
            if sitting.is_begun() {
                self.sittings.insert(key(sitting.plan), sitting);
            }
        }
    }

    fn keep_if_further(&mut self, sitting: Sitting) {
        let key = key(sitting.plan);
        if sitting.reach() > self.sittings.get(&key).map(Sitting::reach).unwrap_or_default() {
            self.sittings.insert(key, sitting);
        }
    }
}

impl Kind for Practice {
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread> {
        match *words {
            ["level", skill, level] => {
                let skill = named(skill, Skill::named)?;
                self.levels.raise_to(skill, Level::named(level).ok_or(Unread::Damaged)?);
            }
            // Any other sitting is at an assignment.
            ["sitting", plan, notes] if plan.ends_with('/') => {
                let sitting = Sitting::read(read_key(plan)?, &Fields::decode(notes));
                self.keep_if_further(sitting.ok_or(Unread::Damaged)?);
            }
            ["level", ..] => return Err(Unread::Damaged),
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
        levels.chain(sittings).collect()
    }

    fn merge(&mut self, other: Self) {
        other.levels.0.into_iter().for_each(|(skill, level)| self.levels.raise_to(skill, level));
        other.sittings.into_values().for_each(|sitting| self.keep_if_further(sitting));
    }
}

/// Stands in a key for a skill or a level that is left open.
const ANY: &str = "any";

/// A plan's name in the record, such as `move/any/`.
fn key(Plan { skill, level }: Plan) -> String {
    format!("{}/{}/", skill.map_or(ANY, Skill::name), level.map_or(ANY, Level::name))
}

fn read_key(key: &str) -> Result<Plan, Unread> {
    let [skill, level, ""] = *key.split('/').collect::<Vec<_>>() else {
        return Err(Unread::Damaged);
    };
    let skill = (skill != ANY).then(|| named(skill, Skill::named)).transpose()?;
    let level = (level != ANY).then(|| named(level, Level::named)).transpose()?;
    Ok(Plan { skill, level })
}
