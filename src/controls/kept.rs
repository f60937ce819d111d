//! A feature's own share of the stored progress, as its pages see it.

use std::rc::Rc;

use yew::prelude::*;

use super::notice::alert;
use super::text::{Text, t};

type Change<'a, K> = &'a mut dyn FnMut(&mut K);

pub struct Kept<K> {
    pub record: Rc<K>,
    /// Whether storage has refused some progress, so that only this tab has it.
    pub is_unsaved: bool,
    /// Changes whenever the progress is erased, by any tab.
    pub erasures: u32,
    /// Runs a change on the share as it is stored at that moment.
    pub change: fn(Change<K>),
    /// The button that opens the Progress dialog.
    pub button: Html,
}

/// The share as it stands. The component is drawn again when any tab changes it.
#[hook]
pub fn use_kept<K: PartialEq + 'static>() -> Rc<Kept<K>> {
    use_context().expect("a page is drawn inside the `Keep` of its share")
}

impl<K: 'static> Kept<K> {
    /// There is no outcome if another tab has just erased the progress.
    pub fn update<T>(&self, change: impl FnOnce(&mut K) -> T) -> Option<T> {
        let (mut change, mut outcome) = (Some(change), None);
        (self.change)(&mut |record| outcome = change.take().map(|change| change(record)));
        outcome
    }

    pub fn changing<I: 'static>(
        self: &Rc<Self>,
        change: impl Fn(&mut K, I) + 'static,
    ) -> Callback<I> {
        let kept = self.clone();
        Callback::from(move |input| _ = kept.update(|record| change(record, input)))
    }
}

/// Says so when storage has refused the progress.
pub fn not_kept(text: &Text, is_unsaved: bool) -> Html {
    html! {
        if is_unsaved {
            {alert(t!(text, "progress-not-kept"))}
        }
    }
}

impl<K: PartialEq> PartialEq for Kept<K> {
    fn eq(&self, other: &Self) -> bool {
        (&self.record, self.is_unsaved, self.erasures)
            == (&other.record, other.is_unsaved, other.erasures)
    }
}
