//! Telling a host page how tall its frame should be.

use gloo::utils::window;
use web_sys::Element;

use super::dom::SizeWatch;
use super::script_api::object;

/// Posts the element's height to the parent window now and on every change, until dropped.
pub fn report_height(content: &Element) -> Option<SizeWatch> {
    let (parent, measured) = (window().parent().ok()??, content.clone());
    let post = move || {
        // One more, because the whole number may have been rounded down.
        let height = measured.client_height() + 1;
        // Any origin may know: the message holds nothing but a height.
        let _ = parent.post_message(
            &object(&[("type", "nimsum-height".into()), ("height", height.into())]),
            "*",
        );
    };
    SizeWatch::new(content, Box::new(post))
}
