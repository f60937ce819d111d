//! Knowing when a reader has an element in view, in a page or in a frame of one.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

/// Even the tallest widget has this share of itself in view on a phone held sideways.
const SHARE_IN_VIEW: f64 = 0.25;
const ALL_BUT_ROUNDING: f64 = 0.99;

/// Whether all of an element is on the screen, which even a frame of another site may ask.
pub async fn is_in_full_view(element: &Element) -> bool {
    let mut observer = None;
    let first_report = Promise::new(&mut |resolve, _| {
        observer = IntersectionObserver::new(&resolve).ok();
    });
    let Some(observer) = observer else { return false };
    observer.observe(element);
    let entries = JsFuture::from(first_report).await;
    observer.disconnect();
    entries.is_ok_and(|entries| {
        let entry: IntersectionObserverEntry = Array::from(&entries).get(0).unchecked_into();
        entry.intersection_ratio() >= ALL_BUT_ROUNDING
    })
}

/// Calls back whenever an element comes into view, until dropped.
pub struct SightWatch {
    observer: IntersectionObserver,
    _callback: Closure<dyn Fn(Array)>,
}

impl SightWatch {
    pub fn new(element: &Element, on_sight: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn(Array)>::new(move |entries: Array| {
            let mut entries =
                entries.iter().map(JsCast::unchecked_into::<IntersectionObserverEntry>);
            if entries.any(|entry| entry.intersection_ratio() >= SHARE_IN_VIEW) {
                on_sight();
            }
        });
        let options = IntersectionObserverInit::new();
        options.set_threshold(&SHARE_IN_VIEW.into());
        let function = callback.as_ref().unchecked_ref();
        let observer = IntersectionObserver::new_with_options(function, &options).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SightWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
