//! Copying and pasting text.

use gloo::utils::window;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};

// As in web-sys, but leaving the text in JavaScript: its own encoder copies megabytes into wasm
// several times faster than wasm-bindgen's loop does.
#[wasm_bindgen]
extern "C" {
    type Pasted;
    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Pasted, format: &str) -> JsString;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
}

/// Whether the text reached the clipboard.
pub async fn copy(text: &str) -> bool {
    // Pages served over plain HTTP have no clipboard at all.
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

/// What a text field would hold if this paste went ahead.
pub fn text_after(paste: &ClipboardEvent) -> Option<String> {
    let pasted = paste.clipboard_data()?.unchecked_into::<Pasted>().get_data("text/plain");
    let pasted = String::from_utf8(TextEncoder::new().encode(&pasted)).ok()?;
    let field: HtmlTextAreaElement = paste.target()?.unchecked_into();
    // The selection counts UTF-16 units.
    let old = JsString::from(field.value());
    let before = String::from(old.slice(0, field.selection_start().ok()??));
    let after = String::from(old.slice(field.selection_end().ok()??, old.length()));
    Some(if before.is_empty() { pasted } else { before + &pasted } + &after)
}
