//! The system's own panel for sending something to someone.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn exists() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Whether the sheet opened. Closing it without sending anything counts as that.
pub async fn offer(words: &str, link: &str) -> bool {
    if !exists() {
        return false;
    }
    let data = ShareData::new();
    data.set_text(words);
    data.set_url(link);
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => error.unchecked_into::<js_sys::Error>().name() == "AbortError",
    }
}
