//! An assignment, and its text: `binary.five.six,move.1.2-4-5` is two steps and a question.

use super::item::Item;
use crate::course::lesson::Place;
use crate::course::practice::{Plan, Question};
use crate::course::skill::{Level, Skill};
use crate::games::{ErrorKind, excerpt};
use crate::text::{Choice, Fields, Message, Problem, Refusal, list, msg};

/// The longest questions and answers then still fit a link, and a platform's record.
pub const MOST_ITEMS: usize = 60;
const TITLES_IN_A_SUMMARY: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assignment {
    pub items: Vec<Item>,
}

impl Assignment {
    /// Reads `items`, or a class set's `questions` of one `skill` and `level`.
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let assignment = match fields.parse("items", Self::parse)? {
            Some(assignment) => Some(assignment),
            None => {
                let plan = Plan::read(fields)?;
                fields.parse("questions", |text| Self::parse_set(plan, text))?
            }
        };
        assignment.filter(|assignment| !assignment.items.is_empty()).ok_or_else(|| {
            Refusal::new("items", Problem::new(ErrorKind::BadValue, msg!("assignment-is-empty")))
        })
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        Self::gather(text, |entry| read_entry(&entry.trim().to_ascii_lowercase()))
    }

    pub(super) fn parse_set(Plan { skill, level }: Plan, text: &str) -> Result<Self, Problem> {
        let no_skill = || Problem::new(ErrorKind::Inapplicable, msg!("questions-need-a-skill"));
        let (skill, level) = (skill.ok_or_else(no_skill)?, level.unwrap_or_default());
        Self::gather(text, |heaps| Ok(vec![Item::Question(Question::read(skill, level, heaps)?)]))
    }

    fn gather(
        text: &str,
        read: impl Fn(&str) -> Result<Vec<Item>, Problem>,
    ) -> Result<Self, Problem> {
        let mut items = Vec::new();
        for (entry, number) in text.split_terminator(',').zip(1usize..) {
            let placed =
                |problem: Problem| problem.within(|problem| msg!("in-item", number, problem));
            items.extend(read(entry).map_err(placed)?);
            if items.len() > MOST_ITEMS {
                let message = msg!("assignment-is-too-long", most = MOST_ITEMS);
                return Err(Problem::new(ErrorKind::TooLong, message));
            }
        }
        Ok(Self { items })
    }

    /// Spells everything out, so that it means the same when a lesson or a plan has changed.
    pub fn write(&self) -> String {
        let write = |entry: &[Item]| match &entry[0] {
            Item::Step(first) => {
                let steps = entry.iter().filter_map(Item::place).map(Place::name);
                format!("{}.{}", first.lesson().name, list::joined(steps, "."))
            }
            Item::Question(question @ Question { skill, level, .. }) => {
                format!("{}.{}.{}", skill.name(), level.name(), question.write())
            }
        };
        list::joined(self.entries().map(write), ",")
    }

    /// Each question alone, and together the steps that follow each other within a lesson.
    pub fn entries(&self) -> impl Iterator<Item = &[Item]> {
        self.items.chunk_by(|one, next| {
            matches!((one, next), (Item::Step(one), Item::Step(next)) if one.lesson == next.lesson && one < next)
        })
    }

    /// For pupils.
    pub fn link(&self) -> Fields {
        Fields::default().with("page", "assignment").with("items", &self.write())
    }

    pub fn editor_link(&self) -> Fields {
        self.link().with("page", "teach")
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.items.iter().filter_map(Item::question)
    }

    pub fn minutes(&self) -> usize {
        self.items.iter().map(Item::seconds).sum::<usize>().div_ceil(60)
    }

    /// A few words by which a teacher knows it.
    pub fn summary(&self) -> Message {
        let mut titles: Vec<Message> = self.items.iter().map(Item::title).collect();
        titles.dedup();
        titles.truncate(TITLES_IN_A_SUMMARY);
        msg!("assignment-summary", titles = list::and(titles), count = self.items.len())
    }
}

impl FromIterator<Question> for Assignment {
    fn from_iter<I: IntoIterator<Item = Question>>(questions: I) -> Self {
        Self { items: questions.into_iter().map(Item::Question).collect() }
    }
}

/// Reads `LESSON`, `LESSON.STEP.STEP` or `SKILL.LEVEL.NUMBERS`.
fn read_entry(entry: &str) -> Result<Vec<Item>, Problem> {
    let unknown = || Problem::new(ErrorKind::BadValue, msg!("not-an-item", text = excerpt(entry)));
    let words: Vec<&str> = entry.split('.').collect();
    if let [skill, level, heaps] = *words
        && let Some(level) = Level::named(level)
    {
        let skill = Skill::named(skill).ok_or_else(unknown)?;
        return Ok(vec![Item::Question(Question::read(skill, level, heaps)?)]);
    }
    let lesson = Place::start_of_named(words[0]).ok_or_else(unknown)?.lesson;
    let step = |name: &&str| Place::named(words[0], name).map(Item::Step).ok_or_else(unknown);
    match &words[1..] {
        [] => Ok(Place::within(lesson).map(Item::Step).collect()),
        steps => steps.iter().map(step).collect(),
    }
}
