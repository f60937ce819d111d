//! Saving a widget as a picture, and copying it as Markdown.

use gloo::file::Blob;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{clipboard, files, png};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, alert, sending};
use crate::embed::Shade;
use crate::embed::Still;
use crate::store::theme::Theme;
use crate::text::{Choice, Message, msg};
use crate::widgets::Widget;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub widget: Widget,
    pub theme: Theme,
}

#[derive(Clone, Copy)]
enum Export {
    Svg,
    Png,
    Markdown,
}

enum Outcome {
    NotTried,
    /// With the alt text, which a post needs beside the picture.
    Saved(String),
    Copied,
    /// With the Markdown, to copy by hand.
    ClipboardBlocked(String),
    Failed(Message),
}

/// Whatever comes and goes is below the buttons, so that they stay where they are.
#[component]
pub fn StillPanel(Props { widget, theme }: &Props) -> Html {
    let text = use_text();
    let (shade, outcome) = (Shade::of(*theme), use_state(|| Outcome::NotTried));
    let set_outcome = outcome.setter();
    use_effect_with(widget.clone(), move |_| set_outcome.set(Outcome::NotTried));
    let on_export = {
        let (text, widget, outcome) = (text.clone(), widget.clone(), outcome.setter());
        Callback::from(move |how| {
            let (text, widget, outcome) = (text.clone(), widget.clone(), outcome.clone());
            spawn_local(async move { outcome.set(export(how, &widget, shade, &text).await) });
        })
    };
    let (said, to_copy) = match &*outcome {
        Outcome::NotTried | Outcome::Failed(_) => (AttrValue::default(), None),
        Outcome::Saved(description) => (t!(text, "still-saved"), Some(description)),
        Outcome::Copied => (t!(text, "copied"), None),
        Outcome::ClipboardBlocked(markdown) => (t!(text, "still-copy-by-hand"), Some(markdown)),
    };
    html! {
        <details class="still-panel">
            <summary>{t!(text, "still-menu")}</summary>
            <div class="buttons">
                <Button on_press={sending(&on_export, Export::Svg)}>{t!(text, "still-save.svg")}</Button>
                <Button on_press={sending(&on_export, Export::Png)}>{t!(text, "still-save.png")}</Button>
                <Button on_press={sending(&on_export, Export::Markdown)}>{t!(text, "still-copy")}</Button>
            </div>
            <p class="note" aria-live="polite">{said}</p>
            if let Some(content) = to_copy {
                <div class="copyable"><code translate="no" tabindex="0">{content}</code></div>
            }
            if let Outcome::Failed(message) = &*outcome {
                {alert(text.say(message))}
            }
        </details>
    }
}

async fn export(how: Export, widget: &Widget, shade: Shade, text: &Text) -> Outcome {
    let still = match Still::of_widget(widget, &*text.0) {
        Ok(still) => still,
        Err(fault) => return Outcome::Failed(fault),
    };
    let svg = || Blob::new_with_options(still.svg(shade).as_str(), Some("image/svg+xml"));
    let (file, ending) = match how {
        Export::Svg => (svg(), "svg"),
        Export::Png => match png::from_svg(svg()).await {
            Ok(png) => (png, "png"),
            Err(_) => return Outcome::Failed(msg!("still-no-png")),
        },
        Export::Markdown => {
            let markdown = still.markdown();
            let is_copied = clipboard::copy(&markdown).await;
            return if is_copied { Outcome::Copied } else { Outcome::ClipboardBlocked(markdown) };
        }
    };
    files::save_blob(&format!("{}-{}.{ending}", widget.kind().name(), shade.name()), file);
    Outcome::Saved(still.description)
}
