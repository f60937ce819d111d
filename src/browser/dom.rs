//! Focus, sizes and event targets, in a document or a shadow root alike.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    Element, Event, FocusOptions, HtmlElement, HtmlInputElement, ResizeObserver, ScrollBehavior,
    ScrollToOptions, ShadowRoot,
};

use super::address::is_framed;
use super::sight;

/// The nearest element at or above the event's target that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The text of the field that the event came from.
pub fn typed(event: &Event) -> String {
    event
        .target()
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}

pub fn has_focus_within(element: &Element) -> bool {
    let active = match element.get_root_node().dyn_into::<ShadowRoot>() {
        Ok(root) => root.active_element(),
        Err(_) => gloo::utils::document().active_element(),
    };
    element.contains(active.as_deref())
}

/// Whether taking the focus may scroll the page. A host's page is never scrolled.
#[derive(Clone, Copy, PartialEq)]
pub enum Scroll {
    IntoView,
    Never,
}

/// Focuses the first match inside `parent`, or else `parent` itself.
pub fn focus(parent: &Element, selector: &str, scroll: Scroll) {
    let target = first_match(parent, selector);
    let is_a_guest = is_framed() || parent.get_root_node().is_instance_of::<ShadowRoot>();
    if scroll == Scroll::IntoView && !is_a_guest {
        let _ = target.focus();
    } else if is_framed() && is_touch_screen() {
        // A frame cannot put its host back, so it takes the focus only where that needs no scroll.
        let (parent, selector) = (parent.clone(), selector.to_owned());
        spawn_local(async move {
            // A key may have moved on meanwhile, and the focus must not pull it back.
            if sight::is_in_full_view(&target).await && first_match(&parent, &selector) == target {
                focus_in_place(&target);
            }
        });
    } else {
        focus_in_place(&target);
    }
}

fn first_match(parent: &Element, selector: &str) -> HtmlElement {
    parent
        .query_selector(selector)
        .ok()
        .flatten()
        .unwrap_or_else(|| parent.clone())
        .unchecked_into()
}

/// Chrome for Android ignores `preventScroll`, so whatever it scrolls is put back before it paints.
fn focus_in_place(target: &HtmlElement) {
    let place = |element: &Element| (element.scroll_left(), element.scroll_top());
    let ancestors = std::iter::successors(parent_of(target), parent_of);
    let places: Vec<_> = ancestors.map(|ancestor| (place(&ancestor), ancestor)).collect();
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = target.focus_with_options(&options);
    for ((left, top), ancestor) in places.iter().filter(|(was, element)| place(element) != *was) {
        let back = ScrollToOptions::new();
        back.set_left((*left).into());
        back.set_top((*top).into());
        back.set_behavior(ScrollBehavior::Instant);
        ancestor.scroll_to_with_scroll_to_options(&back);
    }
}

/// The element round this one, or the host of the shadow root that it is at the top of.
fn parent_of(element: &Element) -> Option<Element> {
    let host = || Some(element.parent_node()?.dyn_into::<ShadowRoot>().ok()?.host());
    element.parent_element().or_else(host)
}

fn is_touch_screen() -> bool {
    let query = gloo::utils::window().match_media("(pointer: coarse)");
    query.ok().flatten().is_some_and(|query| query.matches())
}

/// In CSS pixels.
pub fn font_size(element: &Element) -> Option<f32> {
    let style = gloo::utils::window().get_computed_style(element).ok()??;
    let size = style.get_property_value("font-size").ok()?;
    Some(js_sys::parse_float(&size) as f32).filter(|size| size.is_finite())
}

/// How light an element's text is, from 0 to 1. The browser converts the colour from whichever
/// space it is in, by mixing it as the element's outline.
pub fn text_lightness(element: &HtmlElement) -> Option<f64> {
    let style = gloo::utils::window().get_computed_style(element).ok()??;
    let colour = style.get_property_value("color").ok()?;
    let in_oklab = format!("color-mix(in oklab, {colour}, {colour})");
    element.style().set_property("outline-color", &in_oklab).ok()?;
    let mixed = style.get_property_value("outline-color").ok()?;
    Some(js_sys::parse_float(mixed.strip_prefix("oklab(")?))
}

/// Calls back whenever an element changes size, until dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _callback: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, callback: Box<dyn Fn()>) -> Option<Self> {
        let callback = Closure::wrap(callback);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        observer.observe(element);
        Some(Self { observer, _callback: callback })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Scrolls the first match into view, once the site has put a new page's scrolling back to the top.
pub fn reveal_soon(parent: &Element, selector: &str) {
    if let Ok(Some(element)) = parent.query_selector(selector) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        wasm_bindgen_futures::spawn_local(async move {
            element.scroll_into_view_with_scroll_into_view_options(&options)
        });
    }
}
