//! Text to copy or to send. It is always shown too, since the clipboard may be blocked.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::hooks::setting;
use super::icon::{Icon, icon};
use super::qr::QrButton;
use super::text::{t, use_text};
use crate::browser::address;
use crate::browser::{clipboard, share_sheet};
use crate::text::reach::Reach;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Its button's label, such as “Copy link”.
    pub label: AttrValue,
    pub content: AttrValue,
    /// Whether to copy as soon as it appears.
    #[prop_or_default]
    pub at_once: bool,
    /// Its button's.
    #[prop_or_default]
    pub class: Classes,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

enum Attempt {
    NotMade,
    Copied(AttrValue),
    Blocked,
}

#[component]
pub fn Copyable(Props { label, content, at_once, class, children }: &Props) -> Html {
    let (text, attempt) = (use_text(), use_state(|| Attempt::NotMade));
    let copy = {
        let (content, attempt) = (content.clone(), attempt.setter());
        Callback::from(move |()| {
            let (content, attempt) = (content.clone(), attempt.clone());
            spawn_local(async move {
                let copied = clipboard::copy(&content).await;
                attempt.set(if copied { Attempt::Copied(content) } else { Attempt::Blocked });
            });
        })
    };
    let first_copy = at_once.then(|| copy.clone());
    use_effect_with((), |()| first_copy.into_iter().for_each(|copy| copy.emit(())));
    let outcome = match &*attempt {
        Attempt::Copied(copied) if copied == content => t!(text, "copied"),
        Attempt::Blocked => t!(text, "clipboard-blocked"),
        Attempt::Copied(_) | Attempt::NotMade => AttrValue::default(),
    };
    html! {
        <div class="copyable">
            // Many lines scroll, and the keys must be able to do that.
            <code translate="no" tabindex={content.contains('\n').then_some("0")}>{content}</code>
            <div class="buttons">
                <Button class={class.clone()} on_press={copy}>{label}</Button>
                {children.clone()}
                <span aria-live="polite">{outcome}</span>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub link: AttrValue,
    #[prop_or_default]
    pub at_once: bool,
}

/// A link to copy or to show as a QR code, with a warning if others could not open it.
#[component]
pub fn SharedLink(&LinkProps { ref link, at_once }: &LinkProps) -> Html {
    let text = use_text();
    html! {
        <>
            <Copyable label={t!(text, "copy-link")} content={link} {at_once}><QrButton {link} /></Copyable>
            if let Some(warning) = address::reach(link).and_then(Reach::warning) {
                <p class="caveat">{text.say(&warning)}</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct SendProps {
    pub label: AttrValue,
    pub words: AttrValue,
    pub link: AttrValue,
    #[prop_or(classes!("primary"))]
    pub class: Classes,
}

/// Opens the share sheet. Where there is none, it copies the words and the link instead. Some
/// sheets cannot copy, so there is then a button for that too.
#[component]
pub fn SendButton(SendProps { label, words, link, class }: &SendProps) -> Html {
    let (text, is_copying) = (use_text(), use_state_eq(|| false));
    let on_press = {
        let (words, link, is_copying) = (words.clone(), link.clone(), is_copying.setter());
        move |()| {
            let (words, link, is_copying) = (words.clone(), link.clone(), is_copying.clone());
            spawn_local(async move { is_copying.set(!share_sheet::offer(&words, &link).await) });
        }
    };
    html! {
        <>
            <Button class={class.clone()} {on_press}>{icon(Icon::Share)}<span>{label}</span></Button>
            if share_sheet::exists() {
                <Button on_press={setting(&is_copying, true)}>{t!(text, "copy")}</Button>
            }
            if *is_copying {
                <Dialog title={label} on_close={setting(&is_copying, false)}>
                    <Copyable label={t!(text, "copy")} content={format!("{words}\n{link}")} at_once=true>
                        <QrButton {link} />
                    </Copyable>
                </Dialog>
            }
        </>
    }
}
