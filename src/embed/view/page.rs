//! The page's layout, round its one state.

use yew::prelude::*;

use super::options::Options;
use super::snippet::SnippetPanel;
use crate::controls::hooks::use_model;
use crate::controls::router::{Page, use_address, use_router};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Intro, sending};
use crate::embed::{Change, Editor, Revision};
use crate::play::state::Action;
use crate::text::{Message, msg};
use crate::widgets::view::{Computer, WidgetView};
use crate::widgets::{GameWidget, ReplayInput, ReplayWidget, Widget, WidgetInput};

const EXAMPLE: &str = "example-post.html";
const KIT: &str = "nimsum-kit.zip";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the link has it.
    pub editor: Editor,
}

#[component]
pub fn EmbedPage(props: &Props) -> Html {
    let (text, router) = (use_text(), use_router());
    let (editor, send) = use_model(|| props.editor.clone(), Editor::apply);
    let on_input =
        use_memo(send.clone(), |send| send.reform(|input| Change::Revise(Revision::Use(input))));
    use_address(Page::Embed.fields().and(&editor.write()));
    let computer = if editor.computer_waits() { Computer::Waits } else { Computer::Moves };
    html! {
        <>
            <Intro title={t!(text, "page-embed")} about={t!(text, "embed-about")}>
                if router.files.iter().any(|file| file == EXAMPLE) {
                    <a class="button wordy" href={EXAMPLE}>{t!(text, "embed-example")}</a>
                }
                if router.files.iter().any(|file| file == KIT) {
                    <a class="button" href={KIT} download="">{t!(text, "embed-kit")}</a>
                }
            </Intro>
            <div class="embed">
                <Options editor={&editor} send={&send} />
                <section class="embed-preview" aria-label={t!(text, "embed-preview")} inert={editor.draft.is_stale}>
                    <WidgetView widget={Ok(editor.draft.preview.clone())} send={Callback::clone(&on_input)}
                        {computer} theme={editor.theme} />
                    {remark(&text, &editor, &send).unwrap_or_default()}
                </section>
                <SnippetPanel editor={&editor} send={&send} />
            </div>
        </>
    }
}

/// What the preview cannot show of how a widget will start for a reader, and a way to change that.
struct Remark {
    words: Message,
    label: Message,
    change: Change,
}

fn remark(text: &Text, editor: &Editor, send: &Callback<Change>) -> Option<Html> {
    let Remark { words, label, change } = match &editor.draft.preview {
        Widget::Game(game) => on_game(game, editor.computer_waits())?,
        Widget::Replay(replay) => on_replay(replay)?,
        _ => return None,
    };
    Some(html! {
        <div class="embed-remark">
            <p class="note">{text.say(&words)}</p>
            <Button on_press={sending(send, change)}>{text.say(&label)}</Button>
        </div>
    })
}

fn on_game(game: &GameWidget, computer_waits: bool) -> Option<Remark> {
    let (count, [mover, _]) = (game.state.settings().moves.len(), game.state.players());
    if computer_waits {
        return Some(Remark {
            words: msg!("embed-computer-waits", name = mover.name()),
            label: msg!("embed-computer-waits.move"),
            change: Change::LetComputerMove,
        });
    }
    (count > 0).then(|| Remark {
        words: msg!("embed-moves", count),
        label: msg!("embed-moves.drop"),
        change: Change::Revise(Revision::Use(WidgetInput::Game(Action::NewGame))),
    })
}

fn on_replay(replay: &ReplayWidget) -> Option<Remark> {
    let (words, label, revision) = match (&replay.trial, replay.at()) {
        (Some(_), _) => (msg!("embed-trial"), msg!("embed-trial.keep"), Revision::KeepTrial),
        (None, 0) => return None,
        (None, at) => (
            msg!("embed-replay-at", at),
            msg!("embed-replay-at.rewind"),
            Revision::Use(WidgetInput::Replay(ReplayInput::Go(0))),
        ),
    };
    Some(Remark { words, label, change: Change::Revise(revision) })
}
