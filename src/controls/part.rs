//! Code that is fetched only when it is wanted. `docs/architecture.md` says what is in each part.

use std::pin::Pin;
use std::sync::OnceLock;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::hooks::setting;
use super::notice::alert;
use super::text::{Text, t, use_text};

/// Declares a way into a later part: `part!(NAME: TYPE = function, in course)`. The build moves
/// whatever only such functions reach out of the first download.
macro_rules! part {
    ($name:ident: $kind:ty = $function:path, in $part:ident) => {
        static $name: $crate::controls::part::Part<$kind> = {
            // The attribute writes an import and an export, which Rust counts as unsafe.
            #[cfg(not(test))]
            #[allow(unsafe_code, non_snake_case)]
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<$kind, wasm_split_helpers::SplitLoaderError> {
                Ok($function)
            }
            // Tests run in one piece.
            #[cfg(test)]
            #[allow(non_snake_case)]
            async fn $name() -> Result<$kind, ()> {
                Ok($function)
            }
            $crate::controls::part::Part::new(|| Box::pin(async { $name().await.ok() }))
        };
    };
}
pub(crate) use part;

/// By now the first screen has settled, so later parts may load.
pub const IDLE_MS: u32 = 2000;

type Fetching<F> = Pin<Box<dyn Future<Output = Option<F>>>>;

/// A function in a later part.
pub struct Part<F> {
    fetch: fn() -> Fetching<F>,
    loaded: OnceLock<F>,
}

impl<F: Copy> Part<F> {
    pub const fn new(fetch: fn() -> Fetching<F>) -> Self {
        Self { fetch, loaded: OnceLock::new() }
    }

    /// There is none if the download fails. The next call tries again.
    pub async fn load(&self) -> Option<F> {
        let function = (self.fetch)().await?;
        Some(*self.loaded.get_or_init(|| function))
    }
}

impl<F> PartialEq for Part<F> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// The function, or else what to show meanwhile: that it is loading, or a way to try again.
#[hook]
pub fn use_part<F: Copy + 'static>(part: &'static Part<F>) -> Result<F, Html> {
    let meanwhile = use_loading(Some(part));
    part.loaded.get().copied().ok_or(meanwhile)
}

/// The same, for a component that does not always need one.
#[hook]
pub fn use_part_if_any<F: Copy + 'static>(
    part: Option<&'static Part<F>>,
) -> Option<Result<F, Html>> {
    let meanwhile = use_loading(part);
    part.map(|part| part.loaded.get().copied().ok_or(meanwhile))
}

#[hook]
fn use_loading<F: Copy + 'static>(part: Option<&'static Part<F>>) -> Html {
    let (text, has_failed) = (use_text(), use_state(|| false));
    let (missing, outcome) = (part.filter(|part| part.loaded.get().is_none()), has_failed.setter());
    use_effect_with((missing, *has_failed), move |&(missing, has_failed)| {
        if let Some(part) = missing.filter(|_| !has_failed) {
            spawn_local(async move { outcome.set(part.load().await.is_none()) });
        }
    });
    missing.map(|_| notice(&text, &has_failed)).unwrap_or_default()
}

fn notice(text: &Text, has_failed: &UseStateHandle<bool>) -> Html {
    html! {
        <div class="part-notice stack">
            if **has_failed {
                {alert(t!(text, "part-failed"))}
                <Button on_press={setting(has_failed, false)}>{t!(text, "bad-link.retry")}</Button>
            } else {
                <p class="note" aria-live="polite">{t!(text, "part-loading")}</p>
            }
        </div>
    }
}

/// For what a page can do without. It loads once the page is idle, or when `wanted` changes to
/// something, and so tries again after a failure.
#[hook]
pub fn use_spare_part<F: Copy + 'static>(part: &'static Part<F>, wanted: Option<u32>) -> Option<F> {
    let redraw = use_force_update();
    use_effect_with(wanted, move |wanted| {
        let load = move || {
            if part.loaded.get().is_none() {
                spawn_local(async move {
                    part.load().await.into_iter().for_each(|_| redraw.force_update())
                });
            }
        };
        let timer = match wanted {
            Some(_) => {
                load();
                None
            }
            None => Some(Timeout::new(IDLE_MS, load)),
        };
        move || drop(timer)
    });
    part.loaded.get().copied()
}
