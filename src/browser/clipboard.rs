//! Copying and pasting text.

use gloo::utils::window;
use js_sys::JsString;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    // Pages served over plain HTTP have no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// What a text field would hold if this paste went ahead.
pub fn text_after(paste: &ClipboardEvent) -> Option<String> {
    let pasted = paste.clipboard_data()?.get_data("text/plain").ok()?;
    let field: HtmlTextAreaElement = paste.target()?.unchecked_into();
    // The selection counts UTF-16 units.
    let old = JsString::from(field.value());
    let before = String::from(old.slice(0, field.selection_start().ok()??));
    let after = String::from(old.slice(field.selection_end().ok()??, old.length()));
    Some([before, pasted, after].concat())
}
