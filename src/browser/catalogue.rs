//! The catalogues that `static/core/` hands over: English at the start, and others on request.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::{Array, Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::text::{Catalogue, Language, Message, Value};

/// How many sentences are kept before they are all forgotten.
const MOST_KEPT: usize = 2000;

struct Bundle {
    language: Language,
    /// From an id and an object of arguments to a sentence.
    fill: Function,
    /// A board repeats its labels at every move, and each costs several calls into JavaScript.
    /// The flag says whether the text is marked.
    kept: RefCell<HashMap<(Message, bool), String>>,
}

thread_local! {
    static BUNDLES: RefCell<Vec<Rc<dyn Catalogue>>> = RefCell::default();
    /// From a language's code to a promise of its `fill`.
    static FETCH: RefCell<Option<Function>> = RefCell::default();
}

#[wasm_bindgen(js_name = setCatalogues)]
pub fn set_catalogues(english: Function, fetch: Function) {
    keep(Language::ENGLISH, english);
    FETCH.set(Some(fetch));
}

fn keep(language: Language, fill: Function) {
    let bundle = Rc::new(Bundle { language, fill, kept: RefCell::default() });
    BUNDLES.with_borrow_mut(|bundles| bundles.push(bundle));
}

pub fn english() -> Rc<dyn Catalogue> {
    at_hand(Language::ENGLISH).expect("English is set before anything is drawn")
}

pub fn at_hand(language: Language) -> Option<Rc<dyn Catalogue>> {
    BUNDLES.with_borrow(|bundles| bundles.iter().find(|each| each.language() == language).cloned())
}

/// A language's catalogue, or English if that cannot be fetched.
pub async fn load(language: Language) -> Rc<dyn Catalogue> {
    if at_hand(language).is_none()
        && let Some(fill) = fetch(language).await
    {
        keep(language, fill);
    }
    at_hand(language).unwrap_or_else(english)
}

/// Starts to load a language, and returns once it has or the time is up.
pub async fn wait_for(language: Language, most_ms: u32) {
    let loading = future_to_promise(async move {
        load(language).await;
        Ok(JsValue::NULL)
    });
    let patience = Promise::new(&mut |resolve, _| {
        Timeout::new(most_ms, move || _ = resolve.call0(&JsValue::NULL)).forget();
    });
    let _ = JsFuture::from(Promise::race(&Array::of2(&loading, &patience))).await;
}

async fn fetch(language: Language) -> Option<Function> {
    let fetch = FETCH.with_borrow(Clone::clone)?;
    let promise = Promise::from(fetch.call1(&JsValue::NULL, &language.code.into()).ok()?);
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

impl Catalogue for Bundle {
    fn language(&self) -> Language {
        self.language
    }

    fn format_as(&self, message: &Message, is_marked: bool) -> String {
        let key = (message.clone(), is_marked);
        if let Some(text) = self.kept.borrow().get(&key) {
            return text.clone();
        }
        let text = self.format_afresh(message, is_marked);
        let mut kept = self.kept.borrow_mut();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, text.clone());
        text
    }

    fn fill(&self, id: &str, args: &[(&str, Value)]) -> String {
        let object = Object::new();
        for (name, value) in args {
            let value = match value {
                Value::Number(number) => JsValue::from(*number),
                Value::Text(text) => JsValue::from(text),
            };
            let _ = Reflect::set(&object, &JsValue::from(*name), &value);
        }
        let text = self.fill.call2(&JsValue::NULL, &id.into(), &object);
        text.ok().and_then(|text| text.as_string()).unwrap_or_else(|| id.to_owned())
    }
}
