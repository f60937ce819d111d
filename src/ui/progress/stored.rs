//! How pages follow the stored progress, and change it.

use yew::prelude::*;

use crate::browser::storage;
use crate::course::progress::Progress;
use crate::store::Snapshot;
use crate::ui::controls::alert;
use crate::ui::text::{Text, t};

/// The progress as it stands. The component is drawn again when any tab changes it.
#[hook]
pub fn use_progress() -> Snapshot<Progress> {
    let progress = use_state_eq(storage::get::<Progress>);
    let set_progress = progress.setter();
    use_effect_with((), |()| {
        let follow = move || set_progress.set(storage::get());
        follow();
        let watch = storage::watch(follow);
        move || drop(watch)
    });
    use_effect_with(progress.record.is_empty(), |&is_empty| {
        if !is_empty {
            storage::ask_to_keep();
        }
    });
    Snapshot::clone(&progress)
}

/// A callback that changes the progress as it is stored at that moment.
pub fn changing<I: 'static>(change: impl Fn(&mut Progress, I) + 'static) -> Callback<I> {
    Callback::from(move |input| _ = storage::update(|progress| change(progress, input)))
}

/// Says so when storage has refused the progress.
pub fn not_kept(text: &Text, progress: &Snapshot<Progress>) -> Html {
    html! {
        if progress.is_unsaved {
            {alert(t!(text, "progress-not-kept"))}
        }
    }
}
