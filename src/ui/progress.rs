//! The learner's progress in storage.

use crate::browser::storage;
use crate::course::progress::Progress;

const KEY: &str = "nimsum.progress";

pub fn load() -> Progress {
    Progress(storage::load(KEY).unwrap_or_default())
}

/// Reads afresh before it writes, so that what another tab has added is kept.
pub fn update(change: impl FnOnce(&mut Progress)) {
    let mut progress = load();
    let before = progress.clone();
    change(&mut progress);
    if progress != before {
        storage::save(KEY, &progress.0);
    }
}
