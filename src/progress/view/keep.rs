//! Hands each feature its own share of the progress, so that none depends on another's.

use std::rc::Rc;

use yew::prelude::*;

use super::dialog::ProgressButton;
use super::stored::use_progress;
use crate::browser::storage;
use crate::controls::Kept;
use crate::course::assignment::Assignments;
use crate::course::practice::Practice;
use crate::course::steps_taken::StepsTaken;
use crate::daily::Days;
use crate::ladder::Ladder;
use crate::progress::Progress;

pub trait Share: Clone + PartialEq + 'static {
    fn of(progress: &Progress) -> &Self;
    fn of_mut(progress: &mut Progress) -> &mut Self;
}

macro_rules! shares {
    ($($field:ident: $kind:ty),*) => {$(
        impl Share for $kind {
            fn of(progress: &Progress) -> &Self {
                &progress.$field
            }

            fn of_mut(progress: &mut Progress) -> &mut Self {
                &mut progress.$field
            }
        }
    )*};
}

shares!(steps: StepsTaken, practice: Practice, assignments: Assignments, ladder: Ladder, days: Days);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub children: Html,
}

/// Its children get the share from `use_kept`.
#[component]
pub fn Keep<K: Share>(Props { children }: &Props) -> Html {
    let progress = use_progress();
    let context = Rc::new(Kept {
        record: Rc::new(K::of(&progress.record).clone()),
        is_unsaved: progress.is_unsaved,
        erasures: progress.erasures,
        change: |change| _ = storage::update(|progress| change(K::of_mut(progress))),
        button: html! { <ProgressButton /> },
    });
    html! { <ContextProvider<Rc<Kept<K>>> {context}>{children.clone()}</ContextProvider<Rc<Kept<K>>>> }
}
