//! The board's state: its selection, its measurements and where the focus goes.

use std::rc::Rc;

use yew::prelude::*;

use super::drawing::Drawing;
use super::figures::ruler::room_of;
use super::moment::View;
use crate::board::Turn;
use crate::board::{Bits, Frame, Gesture, Layout, Preview, Room, Scene, Selection};
use crate::browser::dom::{self, Scroll, SizeWatch};
use crate::games::Move;
use crate::text::Message;
use crate::variants::{Layer, Spotlight};

/// A phone's, which holds until the board has measured itself.
const FIRST_ROOM: Room = Room { width: 340.0, font_size: 16.0 };

#[derive(PartialEq, Properties)]
pub struct Props {
    pub turn: Turn,
    pub spotlight: Spotlight,
    /// Absent while it is not a person's turn.
    #[prop_or_default]
    pub on_move: Option<Callback<Move>>,
    /// Keeps room for the columns and their sum, even on layers that do not draw them yet.
    #[prop_or_default]
    pub room_for_sum: bool,
    /// Labels the sum that the spotlight's preview leaves, in place of “After taking…”.
    #[prop_or_default]
    pub preview_label: Option<Message>,
    /// For a board that is never played, and so needs no room for previews or controls.
    #[prop_or_default]
    pub still: bool,
    /// Whether the spotlight's preview is the computer's move, which its hand is making.
    #[prop_or_default]
    pub reaching: bool,
}

pub enum Event {
    Input(Gesture),
    Resized,
}

pub struct Board {
    frame: Rc<Frame>,
    scene: Rc<Scene>,
    selection: Selection,
    room: Option<Room>,
    node: NodeRef,
    /// As wide as the board may be and one em tall, so that it is resized when either changes.
    ruler: NodeRef,
    watch: Option<SizeWatch>,
    /// Set when the next render must put the focus on the cursor.
    refocus: Option<Scroll>,
    send: Callback<Gesture>,
}

impl Board {
    fn has_focus(&self) -> bool {
        self.node.cast().is_some_and(|board| dom::has_focus_within(&board))
    }

    fn preview(&self, props: &Props) -> Option<Preview> {
        if let Some(mv) = self.selection.shown_move(&self.scene) {
            return self.scene.preview(mv);
        }
        let is_picking = !self.selection.picked().is_empty();
        let preview = self.scene.preview(props.spotlight.preview.filter(|_| !is_picking)?)?;
        Some(Preview { outcome: props.preview_label.clone().unwrap_or(preview.outcome), ..preview })
    }
}

impl Component for Board {
    type Message = Event;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let Props { turn, spotlight, .. } = ctx.props();
        Self {
            frame: Rc::new(Frame::new(&turn.start)),
            scene: Rc::new(Scene::new(turn, spotlight.marks)),
            selection: Selection::default(),
            room: None,
            node: NodeRef::default(),
            ruler: NodeRef::default(),
            watch: None,
            refocus: None,
            send: ctx.link().callback(Event::Input),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, event: Event) -> bool {
        match (event, &ctx.props().on_move) {
            (Event::Resized, _) => {
                let room = self.node.cast().and_then(|board| room_of(&board)).or(self.room);
                std::mem::replace(&mut self.room, room) != room
            }
            (Event::Input(input), Some(on_move)) => {
                let before = self.selection.clone();
                let played = self.selection.apply(&self.scene, input);
                if matches!(input, Gesture::Step(_)) {
                    self.refocus = Some(Scroll::IntoView);
                } else if input == Gesture::Dismiss && self.has_focus() {
                    // The control that has the focus may be about to go, with the picks.
                    self.selection.rest();
                    self.refocus = Some(Scroll::Never);
                }
                played.into_iter().for_each(|mv| on_move.emit(mv));
                self.selection != before || self.refocus.is_some()
            }
            (Event::Input(_), None) => false,
        }
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let Props { turn, spotlight, on_move, .. } = ctx.props();
        if turn.start != old.turn.start {
            self.frame = Rc::new(Frame::new(&turn.start));
        }
        if *turn != old.turn || spotlight.marks != old.spotlight.marks {
            self.scene = Rc::new(Scene::new(turn, spotlight.marks));
        }
        let has_moved = turn.position != old.turn.position;
        if has_moved || on_move.is_none() || spotlight.preview != old.spotlight.preview {
            self.selection.clear();
        }
        if has_moved && self.has_focus() {
            self.selection.rest();
            self.refocus = Some(Scroll::Never);
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let spotlight = props.spotlight;
        let has_columns = props.room_for_sum || spotlight.layer >= Layer::Bits;
        let tally = self.scene.tally.as_ref().filter(|_| has_columns);
        let bits = tally.map(|tally| Bits::of_tally(tally, self.frame.widest, spotlight));
        let columns = bits.as_ref().map_or(0, |bits| bits.bundles.len());
        let view = Rc::new(View {
            frame: self.frame.clone(),
            scene: self.scene.clone(),
            layout: Layout::fit(self.room.unwrap_or(FIRST_ROOM), &self.frame, columns),
            spotlight,
            bits,
            preview: self.preview(props),
            picked: self.selection.picked().to_vec(),
            is_ready: self.selection.picked_move(&self.scene).is_some(),
            cursor: self.selection.cursor(&self.scene),
            is_reaching: props.reaching,
            is_enabled: props.on_move.is_some(),
            send: self.send.clone(),
        });
        html! {
            <div class={classes!("board-room", props.reaching.then_some("reaching"), self.room.is_none().then_some("unmeasured"))} ref={&self.node}>
                <span class="ruler" ref={&self.ruler} />
                <Drawing {view} room_for_sum={props.room_for_sum} still={props.still} />
            </div>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        let (Some(board), Some(ruler)) = (self.node.cast(), self.ruler.cast()) else { return };
        if first_render {
            let link = ctx.link().clone();
            link.send_message(Event::Resized);
            let on_resize = Box::new(move || link.send_message(Event::Resized));
            self.watch = SizeWatch::new(&ruler, on_resize);
        }
        if let Some(scroll) = self.refocus.take() {
            let has_cursor = self.selection.cursor(&self.scene).is_some();
            dom::focus(&board, if has_cursor { ".target[tabindex='0']" } else { ".board" }, scroll);
        }
    }
}
