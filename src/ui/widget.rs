//! A game, a figure or a lesson that stands alone: in an element, a frame or the Embed page.

use std::rc::Rc;

use yew::prelude::*;

use super::controls::{alert, sending};
use super::figures::sum;
use super::game::GameView;
use super::hooks::Table;
use super::lesson::LessonView;
use super::tags::{Node, Tag, div, nothing, p, strong};
use crate::browser::dom;
use crate::course::embed::{Content, Kind, carry_over};
use crate::course::lesson::Place;
use crate::games::{Error, Move};
use crate::play::analysis::Edit;
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::settings::{Side, Theme};
use crate::play::state::Action;
use crate::play::words;

#[derive(Default, PartialEq, Properties)]
pub struct Props {
    /// Without a kind the widget is blank, and holds nothing.
    pub kind: Option<Kind>,
    pub attributes: Fields,
    /// Where it had got to, if it has been shown before: its attributes then, and its state.
    #[prop_or_default]
    pub saved: Option<(Fields, Fields)>,
    #[prop_or_default]
    pub notify: Callback<Notice>,
}

pub enum Notice {
    Moved(Move, Side),
    Won(Side),
    LessonEnded(&'static str),
    /// The attributes, and the state that the reader has reached from them.
    Changed(Fields, Fields),
}

#[derive(Clone)]
pub enum Command {
    Move(String),
    Undo,
    Reset,
}

pub enum Message {
    Game(Action),
    Edit(Edit),
    Go(Place),
    Finish,
    Command(Command, Callback<Result<(), Error>>),
}

#[derive(Default)]
pub struct Widget {
    content: Option<Result<Content, Refusal>>,
    /// Counts fresh starts, so that no timer or half-done step survives one.
    showing: u64,
    /// Replies and events wait here until the board shows what they tell.
    outbox: Vec<Box<dyn FnOnce()>>,
    node: NodeRef,
    /// Where the focus goes after the next render, if the reader had it here.
    refocus: Option<&'static str>,
}

impl Widget {
    fn show(&mut self, props: &Props, earlier: Option<&(Fields, Fields)>) {
        let Props { kind, attributes, .. } = props;
        let content = kind.map(|kind| {
            let fresh = Content::read(kind, attributes)?;
            let carried = earlier
                .map(|(old, state)| Content::read(kind, &carry_over(kind, old, attributes, state)));
            Ok(carried.and_then(Result::ok).unwrap_or(fresh))
        });
        // A change of look leaves a half-done step or a half-revealed sum as it is.
        match (&mut self.content, content) {
            (Some(Ok(Content::Lesson(old, _))), Some(Ok(Content::Lesson(new, _))))
                if *old == new => {}
            (Some(Ok(Content::Sum(old, view))), Some(Ok(Content::Sum(new, new_view))))
                if old.write() == new.write() =>
            {
                *view = new_view
            }
            (_, content) => {
                self.content = content;
                self.start_afresh(".board");
            }
        }
    }

    fn start_afresh(&mut self, focus: &'static str) {
        self.showing += 1;
        self.refocus = self.node.cast().filter(dom::has_focus_within).map(|_| focus);
    }

    fn state(&self) -> Option<Fields> {
        Some(self.content.as_ref()?.as_ref().ok()?.write())
    }

    fn post<T: 'static>(&mut self, to: &Callback<T>, message: T) {
        let to = to.clone();
        self.outbox.push(Box::new(move || to.emit(message)));
    }

    fn act(&mut self, action: Action, notify: &Callback<Notice>) {
        let Some(Ok(Content::Game(state))) = &mut self.content else { return };
        let (turn, mover) = (state.turn(), state.mover());
        let is_move = matches!(action, Action::Play(_) | Action::Reply { .. });
        Rc::make_mut(state).apply(action);
        if let Some(mv) = state.last_move().filter(|_| is_move && state.turn() != turn) {
            let winner = state.winner();
            self.post(notify, Notice::Moved(mv, mover));
            if let Some(winner) = winner {
                self.post(notify, Notice::Won(winner));
            }
        }
    }

    fn obey(&mut self, command: Command, props: &Props) -> Result<(), Error> {
        let state = match &self.content {
            Some(Ok(Content::Game(state))) => state,
            Some(Err(refusal)) => return Err(refusal.error.clone()),
            _ => return Ok(()),
        };
        match command {
            Command::Move(text) => {
                self.act(Action::Play(state.check(text.parse()?)?), &props.notify)
            }
            Command::Undo => self.act(Action::Undo, &props.notify),
            Command::Reset => self.show(props, None),
        }
        Ok(())
    }

    fn draw(content: &Content, ctx: &Context<Self>) -> Tag {
        let link = ctx.link();
        match content {
            Content::Game(state) => {
                let table = Table { state: state.clone(), send: link.callback(Message::Game) };
                let rule = p(words::rule(&state.settings().start)).class("note rule");
                div("body").child(rule).child(html! { <GameView {table} steady=true /> })
            }
            Content::Sum(analysis, view) => {
                let send = link.callback(Message::Edit);
                div("body centred")
                    .child(sum::view(analysis, &send, *view))
                    .child(sum::problem(analysis))
                    .child(sum::reveal(analysis, &send))
            }
            &Content::Lesson(place, ref progress) => {
                let go = link.callback(Message::Go);
                let onward = ("Start again".into(), sending(&go, Place { step: 0, ..place }));
                let lesson = LessonView {
                    place,
                    progress,
                    go,
                    finish: link.callback(|()| Message::Finish),
                    onward,
                };
                let heading =
                    div("heading").child(strong(place.lesson().title())).child(lesson.trail());
                div("body").child(heading).child(lesson.step().class("body"))
            }
        }
    }
}

impl Component for Widget {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut widget = Self::default();
        widget.show(ctx.props(), ctx.props().saved.as_ref());
        widget
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.kind != old.kind {
            self.show(props, props.saved.as_ref());
        } else if props.attributes != old.attributes {
            self.show(props, self.state().map(|state| (old.attributes.clone(), state)).as_ref());
        }
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let props = ctx.props();
        match (message, &mut self.content) {
            (Message::Game(action), _) => self.act(action, &props.notify),
            (Message::Command(command, done), _) => {
                let result = self.obey(command, props);
                self.post(&done, result);
            }
            (Message::Edit(edit), Some(Ok(Content::Sum(analysis, _)))) => analysis.apply(edit),
            (Message::Go(next), Some(Ok(Content::Lesson(place, _)))) => {
                *place = next;
                self.start_afresh(".say");
            }
            (Message::Finish, Some(Ok(Content::Lesson(place, progress)))) => {
                progress.finish(*place);
                if place.next().is_none() {
                    let ended = Notice::LessonEnded(place.lesson().name);
                    self.post(&props.notify, ended);
                }
            }
            _ => {}
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let content = match &self.content {
            None => return nothing(),
            Some(Ok(content)) => Self::draw(content, ctx),
            Some(Err(refusal)) => div("body centred").child(alert(&refusal.error)),
        };
        let theme = ctx.props().attributes.choice::<Theme>("theme").ok().flatten();
        div("nimsum widget")
            .attr("lang", "en")
            .attr("data-theme", theme.map(Theme::name))
            .node_ref(&self.node)
            .child(content.key(self.showing))
            .node()
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if let (Some(selector), Some(widget)) = (self.refocus.take(), self.node.cast()) {
            dom::focus(&widget, Some(selector), false);
        }
        if let Some(state) = self.state() {
            ctx.props().notify.emit(Notice::Changed(ctx.props().attributes.clone(), state));
        }
        self.outbox.drain(..).for_each(|deliver| deliver());
    }
}
