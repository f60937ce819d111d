//! Sorts the links of a text into classes, and accounts for every one.

use std::cmp::Ordering;

use super::class::{Class, Pupil};
use super::finder::{Found, links};
use super::result_link::read_result;
use crate::course::assignment::Assignment;
use crate::games::excerpt;
use crate::text::{Fields, Message, msg};

pub const MOST_BYTES: usize = 2 << 20;
const MOST_LINKS: usize = 1000;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Markbook {
    pub links_read: usize,
    /// One for each assignment, the largest first.
    pub classes: Vec<Class>,
    /// What is said of a link, with its line.
    remarks: Vec<(usize, Message)>,
}

impl Markbook {
    pub fn read(text: &str) -> Result<Self, Message> {
        if text.len() > MOST_BYTES {
            return Err(msg!("markbook-too-long"));
        }
        let found = links(text);
        if found.len() > MOST_LINKS {
            return Err(msg!("markbook-too-many", most = MOST_LINKS));
        }
        let mut book = Self { links_read: found.len(), ..Self::default() };
        for Found { line, link } in found {
            let remark = match read_result(&link) {
                Ok(Some((assignment, card))) => book.enter(assignment, Pupil { line, card }),
                Ok(None) => Some(msg!("remark-no-answers")),
                Err(problem) => {
                    Some(msg!("remark-damaged", name = name_in(&link), problem = problem.message))
                }
            };
            book.remarks.extend(remark.map(|remark| (line, remark)));
        }
        book.classes.sort_by_key(|class| usize::MAX - class.pupils.len());
        Ok(book)
    }

    /// With each class in the order of a register, which depends on the language.
    pub fn sorted(mut self, compare: impl Fn(&str, &str) -> Ordering) -> Self {
        for class in &mut self.classes {
            class
                .pupils
                .sort_by(|one, other| compare(one.card.name.trim(), other.card.name.trim()));
        }
        self
    }

    /// Returns what the teacher should know of it.
    fn enter(&mut self, assignment: Assignment, pupil: Pupil) -> Option<Message> {
        let Some(class) = self.classes.iter_mut().find(|class| class.assignment == assignment)
        else {
            self.classes.push(Class { assignment, pupils: vec![pupil] });
            return None;
        };
        let (name, folded) = (pupil.name(), pupil.folded_name());
        let namesakes: Vec<&Pupil> =
            class.pupils.iter().filter(|other| other.folded_name() == folded).collect();
        let twin = namesakes.iter().find(|other| other.card.answers == pupil.card.answers);
        let remark = match (twin, folded.is_some()) {
            (Some(_), true) => return Some(msg!("remark-duplicate", name)),
            // With no names, they may well be two pupils who both got everything right.
            (Some(twin), false) => Some(msg!("remark-alike", line = twin.line)),
            (None, true) if !namesakes.is_empty() => Some(msg!("remark-again", name)),
            (None, _) => None,
        };
        class.pupils.push(pupil);
        remark
    }

    /// What is said of each link that is not simply a row of the class that is shown, in the text's order.
    pub fn remarks(&self, shown: usize) -> Vec<Message> {
        let others = self.classes.iter().enumerate().filter(|&(index, _)| index != shown);
        let strays = others.flat_map(|(_, class)| &class.pupils);
        let strays =
            strays.map(|pupil| (pupil.line, msg!("remark-other-assignment", name = pupil.name())));
        let mut remarks: Vec<_> = self.remarks.iter().cloned().chain(strays).collect();
        remarks.sort_by_key(|&(line, _)| line);
        remarks.into_iter().map(|(line, remark)| msg!("remark-on-line", line, remark)).collect()
    }
}

fn name_in(link: &str) -> Message {
    let name = Fields::from_link(link).ok().and_then(|fields| fields.typed("name").map(excerpt));
    name.map_or(msg!("pupil-unnamed"), |name| msg!("pupil-name", name))
}
