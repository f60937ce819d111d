//! Following the stored progress.

use yew::prelude::*;

use crate::browser::storage;
use crate::progress::Progress;
use crate::store::Snapshot;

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
