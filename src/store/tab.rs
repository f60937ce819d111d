//! One tab's way to one record. Every change is made to what is stored at that moment.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::record::{Record, Storage, VERSION_LINE};

/// A record as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot<R> {
    pub record: Rc<R>,
    /// Whether storage has refused some of it, so that only this tab has that.
    pub is_unsaved: bool,
    /// Changes whenever the record is erased, by any tab.
    pub erasures: u32,
}

pub struct Store<R, S> {
    storage: S,
    now: Snapshot<R>,
    /// What storage held at the last look, as text and as read.
    stored_text: Option<String>,
    stored: Rc<R>,
    /// The stored count of erasures at the last look.
    mark: Option<String>,
}

impl<R: Record, S: Storage> Store<R, S> {
    pub fn new(storage: S) -> Self {
        let mark = storage.get(&Self::mark_key());
        Self { storage, now: Snapshot::default(), stored_text: None, stored: Rc::default(), mark }
    }

    pub fn get(&mut self) -> Snapshot<R> {
        self.catch_up();
        self.now.clone()
    }

    /// Makes a change, and stores it along with any that storage refused before. If another tab has
    /// just erased the record, the change was meant for what is gone, and is not made.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut R) -> T) -> Option<T> {
        let erasures = self.now.erasures;
        self.catch_up();
        if self.now.erasures != erasures {
            return None;
        }
        let outcome = change(Rc::make_mut(&mut self.now.record));
        self.save();
        Some(outcome)
    }

    /// Removes the record, and leaves a mark from which other tabs know to drop their unsaved work.
    /// Storage may be too full even for that, so tell them to [`Self::forget`] as well.
    pub fn erase(&mut self) {
        self.storage.remove(R::KEY);
        let mark = self.storage.get(&Self::mark_key());
        let count: u32 = body(&mark).and_then(|count| count.parse().ok()).unwrap_or(0);
        self.storage.set(&Self::mark_key(), &versioned(&count.wrapping_add(1).to_string()));
        self.mark = self.storage.get(&Self::mark_key());
        self.forget();
    }

    /// Drops all that this tab holds, because the record has been erased.
    pub fn forget(&mut self) {
        self.now = Snapshot { erasures: self.now.erasures + 1, ..Snapshot::default() };
        (self.stored_text, self.stored) = Default::default();
    }

    fn mark_key() -> String {
        format!("{}.erased", R::KEY)
    }

    fn catch_up(&mut self) {
        let mark = self.storage.get(&Self::mark_key());
        if mark.is_some() && mark != self.mark {
            self.forget();
        }
        self.mark = mark;

        let text = self.storage.get(R::KEY);
        if text != self.stored_text {
            let stored = Rc::new(R::read(body(&text).unwrap_or_default()));
            self.now.record = match self.now.is_unsaved {
                true => Rc::new(self.unsaved_merged_into(&stored)),
                false => stored.clone(),
            };
            self.now.is_unsaved &= self.now.record != stored;
            (self.stored_text, self.stored) = (text, stored);
        }
    }

    /// Carries over just the lines that this tab dropped or added. Merging its whole record would
    /// bring back what other tabs have dropped.
    fn unsaved_merged_into(&self, stored: &R) -> R {
        let (before, ours) = (self.stored.write(), self.now.record.write());
        let dropped = lines_not_in(&before, &ours);
        let mut merged = R::read(&lines_not_in(&stored.write(), &dropped));
        merged.merge(R::read(&lines_not_in(&ours, &before)));
        merged
    }

    fn save(&mut self) {
        if self.now.record != self.stored {
            let text = versioned(&self.now.record.write());
            let may_write = self.stored_text.is_none() || body(&self.stored_text).is_some();
            if may_write && self.storage.set(R::KEY, &text) {
                (self.stored_text, self.stored) = (Some(text), self.now.record.clone());
            }
        }
        self.now.is_unsaved = self.now.record != self.stored;
    }
}

fn versioned(body: &str) -> String {
    format!("{VERSION_LINE}\n{body}")
}

fn body(text: &Option<String>) -> Option<&str> {
    text.as_deref()?.strip_prefix(VERSION_LINE)?.strip_prefix('\n')
}

fn lines_not_in(text: &str, other: &str) -> String {
    let other: BTreeSet<&str> = other.lines().collect();
    text.lines().filter(|line| !other.contains(line)).flat_map(|line| [line, "\n"]).collect()
}
