//! Copying text.

use gloo::utils::window;
use wasm_bindgen_futures::JsFuture;

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    // Pages served over plain HTTP have no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
