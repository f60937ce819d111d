//! The store by itself. `course/tests/tabs.rs` runs it with real progress.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Record, Storage, Store};

/// A browser's storage, which every clone shares.
#[derive(Clone, Default)]
pub struct FakeStorage {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
}

impl Storage for FakeStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
        }
        !self.is_full.get()
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Letters(BTreeSet<char>);

impl Record for Letters {
    const KEY: &'static str = "letters";

    fn read(text: &str) -> Self {
        Self(text.chars().filter(|&c| c != '\n').collect())
    }

    fn write(&self) -> String {
        self.0.iter().flat_map(|&letter| [letter, '\n']).collect()
    }

    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

type Tab = Store<Letters, FakeStorage>;

fn two_tabs() -> (FakeStorage, Tab, Tab) {
    let storage = FakeStorage::default();
    (storage.clone(), Store::new(storage.clone()), Store::new(storage))
}

fn add(tab: &mut Tab, letters: &str) {
    tab.update(|record| record.0.extend(letters.chars()));
}

fn seen(tab: &mut Tab) -> (String, bool) {
    let now = tab.get();
    (now.record.0.iter().collect(), now.is_unsaved)
}

#[test]
fn a_change_is_made_to_what_another_tab_has_stored() {
    let (storage, mut one, mut other) = two_tabs();
    add(&mut one, "a");
    add(&mut other, "b");
    add(&mut one, "c");
    assert_eq!(storage.get("letters").unwrap(), "nimsum 1\na\nb\nc\n");
    assert_eq!(seen(&mut other), ("abc".into(), false));
}

#[test]
fn unsaved_work_is_merged_and_brings_back_nothing_that_either_tab_dropped() {
    let (storage, mut one, mut other) = two_tabs();
    add(&mut one, "abc");
    storage.is_full.set(true);
    one.update(|record| record.0.remove(&'a'));
    add(&mut one, "x");
    storage.is_full.set(false);
    other.update(|record| record.0.remove(&'b'));
    add(&mut other, "y");
    assert_eq!(seen(&mut one), ("cxy".into(), true));
    add(&mut one, "");
    assert_eq!([&mut one, &mut other].map(seen), [("cxy".into(), false), ("cxy".into(), false)]);
}

#[test]
fn an_erasure_is_not_undone_by_a_tab_that_has_yet_to_hear_of_it() {
    let (storage, mut one, mut other) = two_tabs();
    for _ in 0..2 {
        storage.is_full.set(true);
        add(&mut one, "a");
        storage.is_full.set(false);
        other.erase();
        add(&mut one, "b");
        assert_eq!((storage.get("letters"), seen(&mut one)), (None, (String::new(), false)));
    }
}

#[test]
fn a_record_of_another_version_is_left_as_it_is() {
    for text in ["nimsum 2\nz\n", "nimsum 10\nz\n", "\0damaged"] {
        let (storage, mut tab, _) = two_tabs();
        storage.set("letters", text);
        add(&mut tab, "a");
        assert_eq!(seen(&mut tab), ("a".into(), true));
        assert_eq!(storage.get("letters").unwrap(), text);
    }
}
