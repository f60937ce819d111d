//! The root component inside a custom element.

use yew::prelude::*;

use super::widget_box::{Computer, WidgetView};
use crate::browser::keys::contain_keys;
use crate::browser::language::{self, LangWatch};
use crate::controls::Translation;
use crate::controls::hooks::use_double_tap_guard;
use crate::controls::text::Worded;
use crate::text::{Fields, Language, Problem};
use crate::widgets::{Command, Element, Event, Kind, WidgetInput};

/// The loader's side of one element.
pub struct Host {
    pub on_event: Callback<Event>,
    /// Told what to pass as `saved` next time.
    pub on_save: Callback<String>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the guest is drawn in, from which it looks for a `lang` attribute.
    pub root: web_sys::Element,
}

/// These are all messages, and none is a property, so that Yew keeps them in order.
pub enum Request {
    Show { kind: Kind, attributes: Fields, saved: String, host: Host },
    Clear,
    Command(Command, Callback<Result<(), Problem>>),
    Input(WidgetInput),
    LangChanged,
    LanguageSettled(Language),
}

struct Occupant {
    element: Element,
    host: Host,
    computer: Computer,
}

pub struct Guest {
    occupant: Option<Occupant>,
    /// Counts the elements that this root has been in.
    stays: u32,
    /// Replies and events wait here until the board shows what they tell.
    outbox: Vec<Box<dyn FnOnce()>>,
    translation: Translation,
    send: Callback<WidgetInput>,
    lang_watch: Option<LangWatch>,
}

impl Guest {
    fn post<T: 'static>(&mut self, to: Callback<T>, message: T) {
        self.outbox.push(Box::new(move || to.emit(message)));
    }

    fn show(&mut self, kind: Kind, attributes: &Fields, saved: &str, host: Host) {
        match &mut self.occupant {
            Some(occupant) if occupant.element.kind() == kind => {
                occupant.element.set_attributes(attributes);
            }
            _ => {
                let element = Element::new(kind, attributes, saved);
                self.occupant = Some(Occupant { element, host, computer: Computer::MovesOnceSeen });
                self.stays += 1;
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<(), Problem> {
        let Some(occupant) = &mut self.occupant else { return Ok(()) };
        // A script that plays expects an answer, whether or not anyone is looking.
        occupant.computer = Computer::Moves;
        let events = occupant.element.obey(command)?;
        self.announce(events);
        Ok(())
    }

    fn announce(&mut self, events: Vec<Event>) {
        let Some(occupant) = &self.occupant else { return };
        let on_event = occupant.host.on_event.clone();
        events.into_iter().for_each(|event| self.post(on_event.clone(), event));
    }
}

impl Component for Guest {
    type Message = Request;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        Self {
            occupant: None,
            stays: 0,
            outbox: Vec::new(),
            translation: Translation::new(link.callback(Request::LanguageSettled)),
            send: link.callback(Request::Input),
            lang_watch: LangWatch::new(move || link.send_message(Request::LangChanged)),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, request: Request) -> bool {
        match request {
            Request::Show { kind, attributes, saved, host } => {
                self.show(kind, &attributes, &saved, host);
                if let Some(watch) = &self.lang_watch {
                    watch.watch_round(&ctx.props().root);
                }
                self.translation.want(language::around(&ctx.props().root));
            }
            Request::LangChanged => self.translation.want(language::around(&ctx.props().root)),
            Request::LanguageSettled(language) => self.translation.settle(language),
            Request::Clear => self.occupant = None,
            Request::Command(command, done) => {
                let result = self.obey(command);
                self.post(done, result);
            }
            Request::Input(input) => {
                let events = self.occupant.as_mut().map(|occupant| occupant.element.apply(input));
                self.announce(events.unwrap_or_default());
            }
        }
        if let Some(Occupant { element, host, .. }) = &self.occupant {
            host.on_save.emit(element.save());
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(Occupant { element, computer, .. }) = &self.occupant else {
            return Html::default();
        };
        html! {
            <Worded context={self.translation.text.clone()}>
                <Guarded key={self.stays} awaits_words={self.translation.is_loading}>
                    <WidgetView widget={element.widget().cloned().map_err(Problem::clone)} send={&self.send}
                        computer={*computer} theme={element.theme} starts={element.starts} />
                </Guarded>
            </Worded>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.outbox.drain(..).for_each(|deliver| deliver());
    }
}

#[derive(PartialEq, Properties)]
struct GuardedProps {
    awaits_words: bool,
    children: Html,
}

/// Guards the shadow root that it is first drawn in against double taps and leaking keys.
#[component]
fn Guarded(GuardedProps { awaits_words, children }: &GuardedProps) -> Html {
    let node = use_node_ref();
    use_double_tap_guard(&node);
    use_effect_with(node.clone(), |node| {
        let listeners = node.cast().map(|content| contain_keys(&content));
        move || drop(listeners)
    });
    html! { <div class={classes!("guest", awaits_words.then_some("awaits-words"))} ref={node}>{children.clone()}</div> }
}
