//! The page's address. Some frames may not write it, so it only mirrors state held in memory.

use std::cell::Cell;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsValue;

use crate::text::reach::Reach;
use crate::text::{Fields, Problem};

/// Browsers ignore a flood of history writes for up to thirty seconds.
const RETRY_MS: u32 = 1000;
const MOST_RETRIES: u32 = 35;

thread_local! {
    static RETRY: Cell<Option<Timeout>> = Cell::default();
}

pub fn read() -> Result<Fields, Problem> {
    Fields::from_link(&here())
}

/// Rewrites the address without adding to the Back button.
pub fn replace(fields: &Fields) {
    write_until_it_holds(link(fields), MOST_RETRIES);
}

/// Adds a step to the Back button, except in a frame, where that button is the host's.
pub fn push(fields: &Fields) {
    if let (Ok(history), false) = (window().history(), is_framed()) {
        let _ = history.push_state_with_url(&JsValue::NULL, "", Some(&link(fields)));
    }
    replace(fields);
}

/// Drops a write that is waiting to be tried again, since Back has gone to another address.
pub fn cancel_retry() {
    RETRY.take();
}

fn write_until_it_holds(link: String, retries: u32) {
    let holds = || window().location().href().is_ok_and(|href| href == link);
    if let (Ok(history), false) = (window().history(), holds()) {
        let state = history.state().unwrap_or(JsValue::NULL);
        let _ = history.replace_state_with_url(&state, "", Some(&link));
    }
    let should_retry = !holds() && retries > 0;
    let retry = move || write_until_it_holds(link, retries - 1);
    RETRY.set(should_retry.then(|| Timeout::new(RETRY_MS, retry)));
}

pub fn is_framed() -> bool {
    let window = window();
    !window.parent().is_ok_and(|parent| parent.is_none_or(|parent| parent == window))
}

/// This page's whole address.
pub fn here() -> String {
    window().location().href().unwrap_or_default()
}

/// This page's address, without its settings.
fn base() -> String {
    here().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// The folder that this page is in.
pub fn folder() -> String {
    let base = base();
    base[..base.rfind('/').map_or(0, |slash| slash + 1)].to_owned()
}

/// The full address of this page with these fields.
pub fn link(fields: &Fields) -> String {
    base() + &fields.to_link()
}

/// Who can open an address. There is no telling if it names no site, as `/nim/` does not.
pub fn reach(address: &str) -> Option<Reach> {
    let whole = if address.starts_with("//") { &format!("https:{address}") } else { address };
    web_sys::Url::new(whole).ok().map(|url| Reach::of(&url.hostname()))
}
