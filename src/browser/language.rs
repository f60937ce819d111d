//! What the browser and a host's page say of the reader's language.

use std::cmp::Ordering;

use gloo::utils::window;
use js_sys::{Array, JsString, Object};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MutationObserver, MutationObserverInit, ShadowRoot};

use crate::store::Record;
use crate::text::{LANG, Language};

/// The language that was chosen in the menu.
impl Record for Option<Language> {
    const KEY: &'static str = "nimsum.language";

    fn read(text: &str) -> Self {
        Language::find(text.trim())
    }

    fn write(&self) -> String {
        self.map_or("", |language| language.code).to_owned()
    }

    fn merge(&mut self, other: Self) {
        *self = other.or(*self);
    }
}

pub fn of_browser() -> Language {
    let tags = window().navigator().languages();
    Language::first_of(&tags.iter().filter_map(|tag| tag.as_string()).collect::<Vec<_>>())
}

/// Compares names as the language's dictionaries do.
pub fn name_order(language: Language) -> impl Fn(&str, &str) -> Ordering {
    let (locales, options) = (Array::of1(&language.code.into()), Object::new());
    move |one, other| JsString::from(one).locale_compare(other, &locales, &options).cmp(&0)
}

/// That of the nearest `lang` attribute, looking out through shadow roots.
pub fn around(element: &Element) -> Language {
    let nearest = element.closest("[lang]").ok().flatten();
    match (nearest, element.get_root_node().dyn_into::<ShadowRoot>()) {
        (Some(nearest), _) => Language::of_tag(&nearest.get_attribute(LANG).unwrap_or_default()),
        (None, Ok(root)) => around(&root.host()),
        (None, Err(_)) => Language::ENGLISH,
    }
}

/// Calls back whenever a `lang` attribute changes where it watches, until dropped.
pub struct LangWatch {
    observer: MutationObserver,
    _callback: Closure<dyn Fn()>,
}

impl LangWatch {
    pub fn new(on_change: impl Fn() + 'static) -> Option<Self> {
        let callback = Closure::<dyn Fn()>::new(on_change);
        let observer = MutationObserver::new(callback.as_ref().unchecked_ref()).ok()?;
        Some(Self { observer, _callback: callback })
    }

    /// Watches the document that holds an element, and each shadow root between.
    pub fn watch_round(&self, element: &Element) {
        let (root, options) = (element.get_root_node(), MutationObserverInit::new());
        options.set_subtree(true);
        options.set_attribute_filter(&Array::of1(&LANG.into()));
        let _ = self.observer.observe_with_options(&root, &options);
        if let Some(shadow) = root.dyn_ref::<ShadowRoot>() {
            self.watch_round(&shadow.host());
        }
    }
}

impl Drop for LangWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
