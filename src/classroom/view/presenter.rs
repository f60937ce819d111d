//! A plan or an assignment on the projector, a slide at a time.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::plan;
use crate::browser::random::rng;
use crate::browser::{address, dom, full_screen};
use crate::classroom::subject::{Slide, Subject};
use crate::controls::hooks::use_model;
use crate::controls::router::{Page, href, use_address};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, QrButton, Toggle, alert, icon, qr_code, sending};
use crate::course::assignment::Item;
use crate::course::attempt::Attempt;
use crate::course::run::Run;
use crate::course::view::lesson::{Onward, StepView};
use crate::text::Choice;
use crate::text::reach::Reach;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub subject: Subject,
    /// The index of the first slide to show.
    pub slide: usize,
    /// The page that Close leads back to, if it is not Teach.
    pub from: Option<Page>,
}

#[derive(Clone)]
struct Show {
    index: usize,
    last: usize,
    has_notes: bool,
}

#[derive(Clone, Copy)]
enum Cue {
    Previous,
    Next,
    Notes,
}

impl Show {
    fn apply(&mut self, cue: Cue) {
        match cue {
            Cue::Previous => self.index = self.index.saturating_sub(1),
            Cue::Next => self.index = self.last.min(self.index + 1),
            Cue::Notes => self.has_notes ^= true,
        }
    }
}

#[component]
pub fn Presenter(Props { subject, slide, from }: &Props) -> Html {
    let (text, slides) = (use_text(), use_memo(subject.clone(), Subject::slides));
    let (show, send) =
        use_model(|| Show { index: *slide, last: slides.len() - 1, has_notes: false }, Show::apply);
    use_clicker(send.clone());
    let address = subject.slide_link(show.index);
    use_address(from.iter().fold(address, |address, page| address.with("from", page.name())));

    let (slide, link) =
        (&slides[show.index], address::link(&text.language().named_in(subject.pupils_link())));
    let title = slide
        .activity
        .as_ref()
        .map(|row| row.title.clone())
        .or(slide.item.as_ref().map(Item::title));
    let (next, is_last) = (sending(&send, Cue::Next), show.index == show.last);
    let onward = (!is_last).then(|| Onward { label: t!(text, "next"), on_press: next.clone() });
    let way_back = from.map_or(subject.teachers_link(), Page::fields);
    html! {
        <div class={classes!("presenter", show.has_notes.then_some("with-notes"))}>
            <div class="presenter-bar">
                <h1 aria-live="polite">{text.say(&title.unwrap_or_else(|| subject.title()))}</h1>
                <Button class="square turn" label={t!(text, "present.previous")} disabled={show.index == 0} repeatable=true
                    on_press={sending(&send, Cue::Previous)}>{icon(Icon::Left)}</Button>
                <span>{t!(text, "assignment-place", number = show.index + 1, all = slides.len())}</span>
                <Button class="square turn" label={t!(text, "present.next")} disabled={is_last} repeatable=true
                    on_press={next}>{icon(Icon::Right)}</Button>
                <Toggle label={t!(text, "present.notes")} on={show.has_notes} on_switch={send.reform(|_| Cue::Notes)} />
                <QrButton link={link.clone()} />
                if full_screen::is_allowed() {
                    <Button class="square" label={t!(text, "full-screen")} on_press={|()| full_screen::toggle()}>{icon(Icon::Expand)}</Button>
                }
                <a class="button square" href={href(&way_back)} aria-label={t!(text, "close")}>{icon(Icon::Cross)}</a>
            </div>
            <div>
                if let Some(item) = slide.item.clone() {
                    <OnScreen key={show.index} {item} {onward} />
                } else {
                    {class_link(&text, slide, &link)}
                }
            </div>
            if show.has_notes {
                {notes(&text, slide)}
            }
        </div>
    }
}

/// Clickers send the page keys or the arrows, and a full stop or a B for their third button. The board
/// uses some of those, and still gets them with Shift.
#[hook]
fn use_clicker(send: Callback<Cue>) {
    use_effect_with((), |()| {
        let on_key = move |event: &Event| {
            let Some(press) = event.dyn_ref::<KeyboardEvent>() else { return };
            let is_modified =
                press.shift_key() || press.ctrl_key() || press.alt_key() || press.meta_key();
            if is_modified || dom::closest(event, "dialog").is_some() {
                return;
            }
            send.emit(match press.key().as_str() {
                "PageUp" => Cue::Previous,
                "PageDown" => Cue::Next,
                _ if dom::closest(event, "textarea").is_some() => return,
                "ArrowLeft" | "ArrowUp" => Cue::Previous,
                "ArrowRight" | "ArrowDown" => Cue::Next,
                "." | "b" | "n" => Cue::Notes,
                _ => return,
            });
            event.prevent_default();
            event.stop_propagation();
        };
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener = EventListener::new_with_options(&document(), "keydown", options, on_key);
        move || drop(listener)
    });
}

#[derive(PartialEq, Properties)]
struct OnScreenProps {
    item: Item,
    onward: Option<Onward>,
}

/// Nothing that is done here is stored.
#[component]
fn OnScreen(OnScreenProps { item, onward }: &OnScreenProps) -> Html {
    let (run, send) = use_model(|| Run::new(item.step(), Attempt::new(rng().u64(..))), Run::apply);
    html! { <StepView {run} {send} onward={onward.clone()} news={None} way_out={None::<Html>} /> }
}

fn class_link(text: &Text, slide: &Slide, link: &str) -> Html {
    let say = slide.activity.as_ref().map_or(t!(text, "plan-log-in.say"), |row| text.say(&row.say));
    html! {
        <div class="class-link">
            {qr_code(text, link)}
            <div class="stack">
                <p class="say" tabindex="-1">{say}</p>
                <code translate="no" tabindex="0">{link}</code>
                if let Some(warning) = address::reach(link).and_then(Reach::warning) {
                    {alert(text.say(&warning))}
                }
            </div>
        </div>
    }
}

fn notes(text: &Text, Slide { item, activity }: &Slide) -> Html {
    let answer = item.as_ref().map(|item| match item {
        Item::Question(question) => {
            html! { {t!(text, "result-key", key = question.answer_alone())} }
        }
        Item::Step(place) => place.content().then.iter().map(|then| text.prose(then)).collect(),
    });
    html! {
        <aside class="presenter-notes" aria-label={t!(text, "present.notes")}>
            {for activity.iter().map(|row| plan::notes(text, row))}
            <p>{answer.unwrap_or_else(|| html! { {t!(text, "present.keys")} })}</p>
        </aside>
    }
}
