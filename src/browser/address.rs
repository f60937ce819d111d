//! The page's address. Some frames may not write it, so it only mirrors state held in memory.

use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::games::Error;
use crate::play::fields::Fields;

pub fn read() -> Result<Fields, Error> {
    let search = window().location().search().unwrap_or_default();
    Fields::from_query(search.strip_prefix('?').unwrap_or_default())
}

/// Rewrites the address without adding to the Back button.
pub fn replace(fields: &Fields) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link(fields)));
    }
}

/// Adds a step to the Back button, except in a frame, where that button is the host's.
pub fn push(fields: &Fields) {
    match window().history() {
        Ok(history) if !is_framed() => {
            let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&link(fields)));
        }
        _ => replace(fields),
    }
}

pub fn is_framed() -> bool {
    let window = window();
    !window.parent().is_ok_and(|parent| parent.is_none_or(|parent| parent == window))
}

/// This page's address, without its query.
fn base() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The folder that this page is in.
pub fn folder() -> String {
    let base = base();
    base[..base.rfind('/').map_or(0, |slash| slash + 1)].to_owned()
}

/// The full address of this page with these fields.
pub fn link(fields: &Fields) -> String {
    format!("{}?{}", base(), fields.to_query())
}
