//! The text to paste, and the choices that shape it.

use std::rc::Rc;

use yew::prelude::*;

use super::ruler::Ruler;
use super::still::StillPanel;
use crate::browser::address;
use crate::controls::text::{t, use_text};
use crate::controls::{Copyable, TextField, Toggle, alert, labelled, select};
use crate::embed::{Change, Editor, Format};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Rc<Editor>,
    pub send: Callback<Change>,
}

/// Whatever comes and goes is after the Copy button, so that the button stays where it is.
#[component]
pub fn SnippetPanel(Props { editor, send }: &Props) -> Html {
    let text = use_text();
    let formats = [
        ("script", t!(text, "embed-format.script"), Format::Script),
        ("iframe", t!(text, "embed-format.iframe"), Format::Iframe),
        ("jsx", t!(text, "embed-format.jsx"), Format::Jsx),
        ("link", t!(text, "embed-format.link"), Format::Link),
    ];
    html! {
        <section class="embed-snippet stack" aria-label={t!(text, "embed-snippet")}>
            {labelled(t!(text, "embed-format"), select(formats, editor.format, send.reform(Change::Format)))}
            <TextField label={t!(text, "embed-folder")} value={editor.folder.clone()} on_enter={Callback::noop()}
                invalid={editor.has_bad_folder()} on_type={send.reform(Change::Folder)} />
            if editor.format == Format::Script {
                <div class="buttons">
                    <Toggle label={t!(text, "embed-script-line")} on={editor.has_script_line} on_switch={send.reform(Change::ScriptLine)} />
                    <Toggle label={t!(text, "embed-fallback")} on={editor.has_fallback} on_switch={send.reform(Change::Fallback)} />
                </div>
            }
            {match editor.snippet(&*text.0) {
                Ok(_) if editor.waits_for_height() => html! { <p class="note">{t!(text, "part-loading")}</p> },
                Ok(content) => html! {
                    <Copyable label={t!(text, "embed-copy")} {content} class="primary">
                        if let Some(warning) = editor.warning(address::reach) {
                            <p class="embed-warning">{text.say(&warning)}</p>
                        }
                    </Copyable>
                },
                Err(fault) => alert(text.say(&fault)),
            }}
            if let Some(widget) = editor.widget().ok().filter(|widget| widget.kind().has_still()) {
                <StillPanel widget={widget.clone()} theme={editor.theme.alone()} />
            }
            if let (Ok(widget), Format::Iframe | Format::Jsx) = (editor.widget(), editor.format) {
                <Ruler widget={widget.clone()} on_height={send.reform(Change::FrameHeight)} />
            }
        </section>
    }
}
