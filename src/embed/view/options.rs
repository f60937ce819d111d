//! The choices that the preview has no control for.

use std::rc::Rc;

use yew::prelude::*;

use crate::controls::hooks::setter;
use crate::controls::text::{Text, t, use_text};
use crate::controls::{
    Button, Dialog, Disclosure, ListEntry, Radios, TextField, Toggle, labelled, radio_options,
    readings, select, sending,
};
use crate::course::lesson::Place;
use crate::course::skill::{Level, Skill};
use crate::course::view::lists;
use crate::embed::{Change, Draft, Editor, Revision};
use crate::games::{Mode, Reading};
use crate::play::state::Match;
use crate::play::view::{Picker, SetupDialog, game_select, sights};
use crate::store::theme::Theme;
use crate::text::{Choice, LAYOUT};
use crate::variants::Sight;
use crate::variants::Variant;
use crate::widgets::{
    CAPTIONS, Kind, LessonInput, PLAYERS, POSITIONS, SumView, WORDING, Widget, WidgetInput,
    WidgetTheme,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub editor: Rc<Editor>,
    pub send: Callback<Change>,
}

#[component]
pub fn Options(Props { editor, send }: &Props) -> Html {
    let (text, revise) = (use_text(), send.reform(Change::Revise));
    let kinds = Kind::ALL.iter().map(|&(_, kind)| (text.say(&kind.label()), kind));
    let themes = [
        ("auto", t!(text, "embed-theme.auto"), WidgetTheme::Own(Theme::Auto)),
        ("page", t!(text, "embed-theme.page"), WidgetTheme::Page),
        ("light", t!(text, "embed-theme.light"), WidgetTheme::Own(Theme::Light)),
        ("dark", t!(text, "embed-theme.dark"), WidgetTheme::Own(Theme::Dark)),
    ];
    let form = Form { text: &text, draft: &editor.draft, send: &revise };
    html! {
        <>
            <div class="embed-options embed-kinds">
                <Radios legend={t!(text, "embed-widget")}
                    options={radio_options(kinds, editor.draft.kind(), &send.reform(Change::Kind))} />
                {labelled(t!(text, "embed-theme"), select(themes, editor.theme, send.reform(Change::Theme)))}
            </div>
            <section class="embed-options embed-settings" aria-label={t!(text, "embed-settings")}>
                {match &editor.draft.preview {
                    Widget::Game(game) => html! {
                        <>
                            <GameOptions state={&game.state} send={&revise} />
                            {form.switch("controls", t!(text, "embed-controls"))}
                            if !game.controls {
                                {form.aids()}
                            }
                        </>
                    },
                    Widget::Replay(replay) => html! {
                        <>
                            <GameOptions state={&replay.script} send={&revise} />
                            {form.aids()}
                            <div class="entry">
                                {form.field("moves", t!(text, "moves"))}
                                {form.field(PLAYERS, t!(text, "embed-players"))}
                            </div>
                            <div class="entry">
                                {form.field(CAPTIONS, t!(text, "embed-captions"))}
                            </div>
                            {captions_set_aside(&form)}
                        </>
                    },
                    Widget::Table(_) => table_options(&form),
                    Widget::Sum(_) => sum_options(&form),
                    Widget::Question(_) => question_options(&form),
                    Widget::Lesson(lesson) => {
                        lesson_options(&text, lesson.place().unwrap_or_default(), &revise.reform(|input| Revision::Use(WidgetInput::Lesson(input))))
                    }
                }}
            </section>
        </>
    }
}

/// Makes controls that each set one attribute.
struct Form<'a> {
    text: &'a Text,
    draft: &'a Draft,
    send: &'a Callback<Revision>,
}

impl Form<'_> {
    fn setter(&self, name: &'static str) -> Callback<String> {
        self.send.reform(move |value| Revision::Type(name, value))
    }

    fn field(&self, name: &'static str, label: AttrValue) -> Html {
        let takes_lines = [CAPTIONS, POSITIONS].contains(&name);
        html! {
            <TextField {label} value={self.draft.text(name)} invalid={self.draft.refuses(name)}
                on_type={self.setter(name)} on_enter={(!takes_lines).then(Callback::noop)} />
        }
    }

    /// For an attribute whose default is the second of its two values.
    fn toggle(&self, name: &'static str, [on, off]: [&'static str; 2], label: AttrValue) -> Html {
        let on_switch =
            self.setter(name).reform(move |is_on| if is_on { on } else { off }.to_owned());
        html! { <Toggle {label} on={self.draft.chosen(name) == on} {on_switch} /> }
    }

    /// For a preview that has no switches of its own.
    fn aids(&self) -> Html {
        let chosen = Sight::named(&self.draft.chosen("binary")).unwrap_or(Sight::Binary);
        let on_choose = self.setter("binary").reform(|sight: Sight| sight.name().to_owned());
        html! { <>{self.switch("hints", t!(self.text, "hints"))}{sights(self.text, chosen, &on_choose)}</> }
    }

    /// For an attribute that is on by default.
    fn switch(&self, name: &'static str, label: AttrValue) -> Html {
        let on_switch = self.setter(name).reform(|on: bool| on.name().to_owned());
        html! { <Toggle {label} on={self.draft.chosen(name) != false.name()} {on_switch} /> }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Panel {
    Games,
    Setup,
}

#[derive(PartialEq, Properties)]
struct GameProps {
    state: Rc<Match>,
    send: Callback<Revision>,
}

/// The Play page's own panels. They cover the snippet, so heaps half typed are never copied.
#[component]
fn GameOptions(GameProps { state, send }: &GameProps) -> Html {
    let (text, panel) = (use_text(), use_state_eq(|| None));
    let (open, playing) = (setter(&panel), state.settings().variant());
    let close = sending(&open, None);
    let opener = |which: Panel| open.reform(move |opens: bool| opens.then_some(which));
    let on_choose = {
        let (send, close) = (send.clone(), close.clone());
        move |variant: &'static Variant| {
            if variant != playing {
                send.emit(Revision::Game(variant));
            }
            close.emit(());
        }
    };
    html! {
        <div class="buttons">
            <Disclosure open={*panel == Some(Panel::Games)} on_switch={opener(Panel::Games)}>
                {t!(text, "games")}
            </Disclosure>
            <Disclosure open={*panel == Some(Panel::Setup)} on_switch={opener(Panel::Setup)}>
                {t!(text, "setup")}
            </Disclosure>
            if *panel == Some(Panel::Games) {
                <Dialog title={t!(text, "games")} on_close={&close}><Picker {playing} {on_choose} /></Dialog>
            }
            <SetupDialog open={*panel == Some(Panel::Setup)} {state} send={send.reform(Revision::SetUp)} on_close={&close} />
        </div>
    }
}

fn captions_set_aside(&Form { text, draft, send }: &Form) -> Html {
    html! {
        if !draft.captions_set_aside().is_empty() {
            <div class="embed-set-aside">
                <p class="note">{t!(text, "embed-set-aside")}</p>
                <ul>
                    for aside in draft.captions_set_aside() {
                        <li>{t!(text, "embed-set-aside.line", number = aside.index + 1, mv = aside.mv, caption = &*aside.caption)}</li>
                    }
                </ul>
                <Button on_press={sending(send, Revision::PutCaptionsBack)}>{t!(text, "embed-set-aside.put-back")}</Button>
            </div>
        }
    }
}

fn table_options(form: &Form) -> Html {
    let (text, chosen) = (form.text, form.draft.variant());
    html! {
        <>
            {labelled(t!(text, "embed-game"), game_select(text, chosen, form.send.reform(Revision::Game)))}
            if chosen.no_misere.is_none() {
                {form.toggle("mode", [Mode::Misere, Mode::Normal].map(Mode::name), t!(text, "embed-misere"))}
            }
            <div class="entry">
                {form.field(POSITIONS, t!(text, "embed-positions"))}
                for shared in &chosen.parameters[1..] {
                    {form.field(shared.name, text.say(&(shared.label)()))}
                }
            </div>
        </>
    }
}

fn sum_options(form: &Form) -> Html {
    let text = form.text;
    let views = [
        (t!(text, "embed-view.columns"), SumView::Columns),
        (t!(text, "embed-view.pairs"), SumView::Pairs),
        (t!(text, "embed-view.moves"), SumView::Moves),
        (t!(text, "embed-view.heaps"), SumView::Heaps),
        (t!(text, "embed-view.inline"), SumView::Inline),
        (t!(text, "embed-view.truth-table"), SumView::TruthTable),
    ];
    let view = SumView::named(&form.draft.chosen("view")).unwrap_or_default();
    let set_view = form.setter("view").reform(|view: SumView| view.name().to_owned());
    // A field that is refused stays, so that it can be mended.
    let is_shown = |name| {
        form.draft.refuses(name)
            || match name {
                "heaps" => view != SumView::TruthTable,
                "labels" => view != SumView::Heaps,
                _ => view.has_columns(),
            }
    };
    html! {
        <>
            <Radios legend={t!(text, "embed-view")} options={radio_options(views, view, &set_view)} />
            <div class="entry">
                if is_shown("heaps") {
                    <TextField label={t!(text, "embed-heaps")} value={form.draft.typed().typed("heaps").unwrap_or_default().to_owned()}
                        placeholder={form.draft.chosen("heaps").replace(',', " ")} invalid={form.draft.refuses("heaps")}
                        on_type={form.setter("heaps")} list={ListEntry::whole(usize::MAX, Callback::noop())} />
                }
                if is_shown("labels") {
                    {form.field("labels", t!(text, "embed-labels"))}
                }
                if is_shown("highlight") {
                    {form.field("highlight", t!(text, "embed-highlight"))}
                    {form.toggle("sum", ["hidden", "shown"], t!(text, "embed-hide-sum"))}
                }
            </div>
            if let Some(ambiguity) = form.draft.ambiguity() {
                {readings(text, &ambiguity, &form.setter(LAYOUT).reform(|reading: Reading| reading.to_string()))}
            }
        </>
    }
}

fn question_options(form: &Form) -> Html {
    let text = form.text;
    let skill = Skill::named(&form.draft.text("ask")).unwrap_or(Skill::Count);
    let level = Level::named(&form.draft.text("level")).unwrap_or(Level::TOP);
    html! {
        <>
            <div class="entry">
                {lists::skills(text, skill, form.setter("ask").reform(|skill: Skill| skill.name().to_owned()))}
                {form.field("heaps", t!(text, "editor-numbers"))}
                {lists::levels(text, level, form.setter("level").reform(|level: Level| level.name().to_owned()))}
            </div>
            <div class="entry">{form.field(WORDING, t!(text, "embed-wording"))}</div>
        </>
    }
}

fn lesson_options(text: &Text, place: Place, send: &Callback<LessonInput>) -> Html {
    lists::lessons(
        text,
        place.lesson,
        send.reform(|lesson| LessonInput::Go(Place::start_of(lesson).write())),
    )
}
