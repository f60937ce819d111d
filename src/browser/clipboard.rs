//! Copying and pasting text.

use gloo::utils::window;
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ClipboardEvent, Event, HtmlTextAreaElement};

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

/// The text that a paste is about to insert, if there is any.
pub fn pasted_text(paste: &Event) -> Option<String> {
    pasted(paste, "text/plain")
}

/// The same as markup, if it was copied from a page or a mail.
pub fn pasted_html(paste: &Event) -> Option<String> {
    pasted(paste, "text/html")
}

fn pasted(paste: &Event, format: &str) -> Option<String> {
    let data = paste.dyn_ref::<ClipboardEvent>()?.clipboard_data()?;
    let text = data.unchecked_into::<Pasted>().get_data(format);
    String::from_utf8(TextEncoder::new().encode(&text)).ok().filter(|text| !text.is_empty())
}

/// Removes the text that a paste would have replaced.
pub fn delete_selection(paste: &Event) -> Option<()> {
    paste.target()?.dyn_into::<HtmlTextAreaElement>().ok()?.set_range_text("").ok()
}

/// The field that is pasted into, unless part of its text is selected to be replaced.
fn field_with_caret(paste: &Event) -> Option<HtmlTextAreaElement> {
    let field = paste.target()?.dyn_into::<HtmlTextAreaElement>().ok()?;
    (field.selection_start() == field.selection_end()).then_some(field)
}

/// Makes a paste replace all the text of its field. The browser still does the pasting, so its Undo
/// brings the old text back.
pub fn paste_over_all(paste: &Event) {
    field_with_caret(paste).inspect(|field| field.select());
}

/// Puts a space between a paste and any digit that it would run into.
pub fn paste_apart(paste: &Event, pasted: &str) -> Option<()> {
    let field = field_with_caret(paste)?;
    let (caret, text) = (field.selection_start().ok()??, JsString::from(field.value()));
    let is_a_digit = |at: u32| String::from(text.char_at(at)).starts_with(char::is_numeric);
    let runs_into_before =
        caret.checked_sub(1).is_some_and(is_a_digit) && pasted.starts_with(char::is_numeric);
    let runs_into_after = is_a_digit(caret) && pasted.ends_with(char::is_numeric);
    let [before, after] =
        [runs_into_before, runs_into_after].map(|touches| if touches { " " } else { "" });
    field.set_range_text(&format!("{before}{after}")).ok()?;
    let between = caret + before.len() as u32;
    field.set_selection_range(between, between).ok()
}
