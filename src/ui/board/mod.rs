//! The board: turns pointers and keys into a previewed move, then into a played one.
//!
//! Whatever can be chosen carries its move in `data-move`, so one set of listeners serves it all.

mod foot;
mod heaps;
mod input;
mod keys;
mod layout;

use web_sys::Element;
use yew::prelude::*;

use self::input::{Input, Target};
use self::layout::Layout;
use super::bits::Bits;
use super::controls::bare_button;
use super::tags::{Node, On, Tag, div};
use crate::browser::dom::{self, SizeWatch};
use crate::games::{Game, HeapName, Move, Position};
use crate::play::why::{Layer, Spotlight};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Decides the layout, which then holds for the whole game.
    pub start: Position,
    pub position: Position,
    pub spotlight: Spotlight,
    #[prop_or_default]
    pub last_move: Option<Move>,
    /// Keeps room for the columns and their sum, even on layers that do not draw them yet.
    #[prop_or_default]
    pub room_for_sum: bool,
    /// Absent while it is not a person's turn.
    #[prop_or_default]
    pub on_move: Option<Callback<Move>>,
}

/// A move being considered.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    mv: Move,
    /// Whether it stays without a pointer on it, and so needs a button to play it.
    pinned: bool,
}

#[derive(Default)]
pub struct Board {
    node: NodeRef,
    width: u32,
    watch: Option<SizeWatch>,
    /// The one tab stop.
    cursor: Option<Move>,
    choice: Option<Choice>,
    /// Whether the press under way only previews, as a first tap does.
    press_previews: Option<bool>,
    last_used_pointer: bool,
    /// After the next render, take the focus; and whether to scroll to it.
    refocus: Option<bool>,
}

/// All that one drawing of the board depends on.
struct Scene<'a> {
    props: &'a Props,
    layout: Layout,
    bits: Bits,
    marks: Vec<Move>,
    cursor: Option<Move>,
    preview: Option<Move>,
    /// The position that the preview leads to.
    after: Option<Position>,
}

impl Scene<'_> {
    /// The accessible name of something that plays `mv`.
    fn name(&self, mv: Move) -> String {
        let Move::Take { heap, count } = mv;
        let verdict = if self.marks.contains(&mv) { ", winning move" } else { "" };
        format!("Take {count} from heap {}{verdict}", HeapName(heap))
    }

    fn button(&self, mv: Move, tab_stop: bool) -> Tag {
        let previewed = self.preview == Some(mv) && self.bits.layer == Layer::Sum;
        bare_button()
            .attr("data-move", mv.to_string())
            .label(self.name(mv))
            .attr("aria-describedby", previewed.then_some("after"))
            .flag("aria-disabled", self.props.on_move.is_none())
            .attr("tabindex", if tab_stop { "0" } else { "-1" })
    }
}

/// The number that decides how many columns there are: 0 for none.
fn widest(props: &Props) -> u64 {
    let shown = props.room_for_sum || props.spotlight.layer >= Layer::Bits;
    props.start.heaps().iter().fold(1, |used, size| used | size) * u64::from(shown)
}

impl Board {
    fn element(&self) -> Option<Element> {
        self.node.cast()
    }

    fn layout(&self, props: &Props) -> Layout {
        let heaps = props.start.heaps();
        let largest = heaps.iter().copied().max().unwrap_or(0);
        Layout::fit(
            self.width,
            heaps.len() as u32,
            largest as u32,
            u64::BITS - widest(props).leading_zeros(),
        )
    }

    fn choose(&mut self, mv: Move, pinned: bool) {
        self.cursor = Some(mv);
        self.choice = Some(Choice { mv, pinned });
    }

    fn is_pinned(&self) -> bool {
        self.choice.is_some_and(|choice| choice.pinned)
    }

    fn click(&mut self, target: Option<Target>, pressed: bool, on_move: &Callback<Move>) {
        let press = self.press_previews.take().filter(|_| pressed);
        self.last_used_pointer = press.is_some();
        match target {
            Some(Target { mv, .. }) if press == Some(true) => self.choose(mv, true),
            Some(Target { mv, selects: true }) if !self.has_chosen(mv) => self.choose(mv, true),
            Some(Target { mv, .. }) => on_move.emit(mv),
            None => {}
        }
    }

    fn has_chosen(&self, mv: Move) -> bool {
        self.choice.is_some_and(|choice| choice.mv == mv)
    }
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        Self { width: 320, cursor: keys::nearest(&ctx.props().position, None), ..Self::default() }
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        let before = (self.width, self.cursor, self.choice);
        match (input, &ctx.props().on_move) {
            (Input::Resize, _) => {
                let width = self.element().map(|board| board.client_width() as u32);
                self.width = width.filter(|&width| width > 0).unwrap_or(self.width);
            }
            (Input::Hover(target), Some(_)) if !self.is_pinned() => {
                self.choice = target
                    .filter(|target| !target.selects)
                    .map(|Target { mv, .. }| Choice { mv, pinned: false });
            }
            (Input::Press { target, mouse }, _) => {
                self.last_used_pointer = true;
                self.press_previews = Some(target.is_some_and(|Target { mv, selects }| {
                    let second_tap = self.has_chosen(mv) && self.is_pinned();
                    selects || !(mouse || second_tap)
                }));
            }
            (Input::Click { target, pressed }, Some(on_move)) => {
                self.click(target, pressed, on_move)
            }
            (Input::Focus(Target { mv, .. }), _) if self.has_chosen(mv) => self.cursor = Some(mv),
            (Input::Focus(Target { mv, selects }), _) => self.choose(mv, selects),
            (Input::Blur, _) => self.choice = None,
            (Input::Step(mv @ Move::Take { heap, .. }), _) => {
                let size = ctx.props().position.heaps()[heap];
                self.choose(mv, !self.layout(ctx.props()).draws_stones(size));
                (self.last_used_pointer, self.refocus) = (false, Some(true));
                return true;
            }
            (Input::Adjust(mv), _) => self.choose(mv, true),
            (Input::Confirm, Some(on_move)) => {
                if let Some(choice) = self.choice {
                    on_move.emit(choice.mv);
                }
            }
            _ => {}
        }
        before != (self.width, self.cursor, self.choice)
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let position = &ctx.props().position;
        if *position != old.position {
            let same_heap =
                self.cursor.map(|Move::Take { heap, .. }| Move::Take { heap, count: 1 });
            self.cursor = keys::nearest(position, same_heap);
            self.choice = None;
            if self.element().is_some_and(|board| dom::has_focus_within(&board)) {
                self.refocus = Some(false);
                if !self.last_used_pointer {
                    self.choice = self.cursor.map(|mv| Choice { mv, pinned: false });
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, link) = (ctx.props(), ctx.link());
        let Spotlight { layer, columns: singled_out, preview, marks, .. } = props.spotlight;
        let choice = self.choice.filter(|_| props.on_move.is_some());
        let preview = choice.map(|choice| choice.mv).or(preview);
        let scene = Scene {
            props,
            layout: self.layout(props),
            bits: Bits { singled_out, ..Bits::new(props.position.heaps(), widest(props), layer) },
            marks: if marks { props.position.winning_moves() } else { Vec::new() },
            cursor: self.cursor,
            preview,
            after: preview.and_then(|mv| props.position.after(mv).ok()),
        };
        let (position, layout, cursor) = (props.position.clone(), scene.layout, self.cursor);
        let send = link.callback(|input| input);
        let step = send.clone();
        let on_key = move |event: KeyboardEvent| {
            let modified = event.alt_key() || event.ctrl_key() || event.meta_key();
            let from = cursor.filter(|_| !modified && dom::closest(&event, "input").is_none());
            if let Some(to) =
                from.and_then(|from| keys::follow(&event.key(), &position, &layout, from))
            {
                // The key is used up: neither the browser nor a host page should act on it too.
                event.prevent_default();
                event.stop_propagation();
                step.emit(Input::Step(to));
            }
        };
        let start = props.start.heaps();
        let board = div("board")
            .class_if(layout.wide, "wide")
            .class_if(start.len() > 5, "tall")
            .class_if(start.iter().any(|&size| !layout.draws_stones(size)), "stepped")
            .style(layout.style(scene.bits.bundles.len()))
            .node_ref(&self.node)
            .attr("role", "group")
            .label("Board")
            .attr("tabindex", "-1")
            .on(On::onkeydown, on_key);
        let pinned = choice.is_some_and(|choice| choice.pinned);
        input::listen(board, &send)
            .child(div("row head").child(scene.bits.header()))
            .children(heaps::rows(&scene))
            .child(foot::view(&scene, pinned, &send))
            .node()
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        let Some(board) = self.element() else { return };
        if first_render {
            let link = ctx.link().clone();
            link.send_message(Input::Resize);
            self.watch = SizeWatch::new(&board, Box::new(move || link.send_message(Input::Resize)));
        }
        if let Some(scroll) = self.refocus.take() {
            // After a click the board itself takes the focus, so that no move is previewed unasked.
            let selector = if self.last_used_pointer { ":not(*)" } else { "[tabindex='0']" };
            dom::focus(&board, selector, scroll);
        }
    }
}
