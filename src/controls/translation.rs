//! The language that the site or a widget should be in, and the words that it has meanwhile.

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::text::Text;
use crate::browser::catalogue;
use crate::text::Language;

/// After a failure it tries again, and the wait doubles from the first to the longest.
const FIRST_WAIT_MS: u32 = 3000;
const LONGEST_WAIT_MS: u32 = 60_000;

pub struct Translation {
    pub wanted: Language,
    pub text: Text,
    pub is_loading: bool,
    /// Told when a language has loaded or failed to, which is the time to call [`Self::settle`].
    on_settled: Callback<Language>,
    /// The next try, while the wanted language has failed.
    retry: Option<Timeout>,
    wait_ms: u32,
}

impl Translation {
    pub fn new(on_settled: Callback<Language>) -> Self {
        let text = Text(catalogue::english());
        Self {
            wanted: Language::ENGLISH,
            text,
            is_loading: false,
            on_settled,
            retry: None,
            wait_ms: FIRST_WAIT_MS,
        }
    }

    pub fn want(&mut self, language: Language) {
        if std::mem::replace(&mut self.wanted, language) == language {
            return;
        }
        (self.retry, self.wait_ms) = (None, FIRST_WAIT_MS);
        if catalogue::at_hand(language).is_some() {
            return self.settle(language);
        }
        self.is_loading = true;
        load(language, self.on_settled.clone());
    }

    /// Takes up a language, unless another has been asked for since.
    pub fn settle(&mut self, language: Language) {
        if language != self.wanted {
            return;
        }
        self.text = Text(catalogue::at_hand(language).unwrap_or_else(catalogue::english));
        self.is_loading = false;
        if self.has_failed() {
            let on_settled = self.on_settled.clone();
            self.retry = Some(Timeout::new(self.wait_ms, move || load(language, on_settled)));
            self.wait_ms = LONGEST_WAIT_MS.min(2 * self.wait_ms);
        }
    }

    /// Whether English stands in for a language that could not be loaded.
    pub fn has_failed(&self) -> bool {
        !self.is_loading && self.text.language() != self.wanted
    }
}

fn load(language: Language, on_settled: Callback<Language>) {
    spawn_local(async move {
        catalogue::load(language).await;
        on_settled.emit(language);
    });
}
