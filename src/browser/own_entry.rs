//! A mark on the entry in the tab's history. It outlasts a reload and Back, and no link carries it.

use gloo::utils::window;

const MARK: &str = "own result";

/// Says that the address of this entry holds the result of whoever sits at this device.
pub fn mark() {
    if let (Ok(history), false) = (window().history(), is_marked()) {
        let _ = history.replace_state(&MARK.into(), "");
    }
}

pub fn is_marked() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == MARK)
}
