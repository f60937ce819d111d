//! Telling a host page how tall its frame should be.

use gloo::utils::window;

use super::object::object;

/// `height` is in whole CSS pixels, as the DOM gives it.
pub fn report_height(height: i32) {
    let Ok(Some(parent)) = window().parent() else { return };
    // One more, because the whole number may have been rounded down.
    let message = object(&[("type", "nimsum-height".into()), ("height", (height + 1).into())]);
    // Any origin may know: the message holds nothing but a height.
    let _ = parent.post_message(&message, "*");
}
