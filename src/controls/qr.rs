//! A link as a QR code that fills the screen.

use std::convert::identity;

use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

use super::button::Button;
use super::dialog::Dialog;
use super::hooks::setting;
use super::icon::{Icon, icon};
use super::notice::alert;
use super::part::{part, use_part};
use super::squares::squares;
use super::text::{Text, t, use_text};
use crate::browser::address;
use crate::text::reach::Reach;

/// The light border that scanners need, in squares.
const QUIET_ZONE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub link: AttrValue,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    pub on_close: Callback<()>,
}

#[component]
pub fn QrDialog(DialogProps { link, title, on_close }: &DialogProps) -> Html {
    let text = use_text();
    let content = use_part(&CODE_AND_LINK).map_or_else(identity, |draw| draw(&text, link));
    html! {
        <div class="qr">
            <Dialog title={title.clone().unwrap_or(t!(text, "qr"))} {on_close}>{content}</Dialog>
        </div>
    }
}

part!(CODE_AND_LINK: fn(&Text, &AttrValue) -> Html = code_and_link, in course);

fn code_and_link(text: &Text, link: &AttrValue) -> Html {
    html! {
        <>
            {qr_code(text, link)}
            <div class="stack">
                <code translate="no" tabindex="0">{link}</code>
                if let Some(warning) = address::reach(link).and_then(Reach::warning) {
                    {alert(text.say(&warning))}
                }
            </div>
        </>
    }
}

/// For code that loads later. From the first download, it is reached through [`QrDialog`].
pub fn qr_code(text: &Text, link: &str) -> Html {
    // A screen is not smudged, and the least correction gives the largest squares.
    match QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) {
        Ok(code) => {
            let is_dark = |x, y| code.get_module(x as i32, y as i32);
            squares(code.size() as usize, QUIET_ZONE, t!(text, "qr"), &is_dark)
        }
        Err(_) => alert(t!(text, "qr-too-long")),
    }
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub link: AttrValue,
    /// What the link leads to.
    #[prop_or_default]
    pub title: Option<AttrValue>,
}

#[component]
pub fn QrButton(ButtonProps { link, title }: &ButtonProps) -> Html {
    let (text, is_open) = (use_text(), use_state_eq(|| false));
    let label = title.as_deref().map(|title| t!(text, "qr.named", title));
    html! {
        <>
            <Button {label} on_press={setting(&is_open, true)}>{icon(Icon::Code)}<span>{t!(text, "qr")}</span></Button>
            if *is_open {
                <QrDialog {link} title={title.clone()} on_close={setting(&is_open, false)} />
            }
        </>
    }
}
