//! The text of the whole site in one file.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Response};

pub const NAME: &str = "nimsum.html";
/// An element that only that file has.
const MARK: &str = "part-tools";

/// There is none if the host is out of reach, lacks the file, or sends something else.
pub async fn text() -> Option<String> {
    if document().get_element_by_id(MARK).is_some() {
        return own_text();
    }
    let response: Response =
        JsFuture::from(window().fetch_with_str(NAME)).await.ok()?.unchecked_into();
    let text = JsFuture::from(response.text().ok()?).await.ok()?.as_string()?;
    (text.contains(&format!("id=\"{MARK}\"")) && text.contains("</html>")).then_some(text)
}

/// A page that was opened from a disk may not fetch itself, so this takes what it has drawn out of a copy.
fn own_text() -> Option<String> {
    let copy: Element = document_element().clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#site")
        .ok()??
        .set_inner_html(r#"<p id="loading-text" hidden></p><p id="start-notice" class="start-notice" role="alert"></p>"#);
    Some(format!("<!doctype html>\n{}", copy.outer_html()))
}
