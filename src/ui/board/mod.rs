//! The board: turns pointers and keys into a previewed move, then into a played one.

mod foot;
mod graph;
mod heaps;
mod input;
mod keys;
mod layout;
mod ring;
mod scene;
mod spread;
mod view;

use web_sys::Element;
use yew::prelude::*;

use self::input::{Input, Kind, Target};
use self::layout::Layout;
use self::scene::{Facts, Scene};
use self::spread::{Point, spread};
use super::bits::Bits;
use super::tags::{Node, On, div};
use crate::browser::dom::{self, SizeWatch};
use crate::games::{Move, Position, Star};
use crate::play::variants::explained;
use crate::play::why::{Layer, Spotlight};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Decides the layout, which then holds for the whole game.
    pub start: Position,
    pub position: Position,
    pub spotlight: Spotlight,
    #[prop_or_default]
    pub last_move: Option<Move>,
    /// The names of the mover and the other player.
    #[prop_or_default]
    pub players: [&'static str; 2],
    /// Keeps room for the columns and their sum, even on layers that do not draw them yet.
    #[prop_or_default]
    pub room_for_sum: bool,
    /// Whether the spotlight's preview is the reply that punishes a mistake.
    #[prop_or_default]
    pub refuting: bool,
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
    facts: Facts,
    /// From the start: how wide the columns are, and where a graph's vertices go.
    widest: u64,
    points: Vec<Option<Point>>,
    /// The one tab stop.
    cursor: Option<Move>,
    choice: Option<Choice>,
    /// What the press under way is on, and whether it will only preview, as a first tap does.
    press: Option<(Target, bool)>,
    last_used_pointer: bool,
    /// After the next render, take the focus; and whether to scroll to it.
    refocus: Option<bool>,
}

impl Board {
    fn element(&self) -> Option<Element> {
        self.node.cast()
    }

    fn begin(&mut self, start: &Position) {
        self.widest = explained(start).tally().map_or(0, |tally| tally.widest);
        self.points =
            if let Position::Graph(game) = start { spread(&game.edges()) } else { Vec::new() };
    }

    /// The number that decides how many columns are drawn: 0 for none.
    fn widest(&self, props: &Props) -> u64 {
        self.widest * u64::from(props.room_for_sum || props.spotlight.layer >= Layer::Bits)
    }

    fn layout(&self, props: &Props) -> Layout {
        let capacities = heaps::capacities(&props.start);
        let (heaps, largest) =
            (capacities.len() as u32, capacities.into_iter().max().unwrap_or(0) as u32);
        let columns = u64::BITS - self.widest(props).leading_zeros();
        let group = if let Position::Subtraction(game) = &props.start {
            game.max_take().min(127) as u32 + 1
        } else {
            0
        };
        match view::has_inline_bits(&props.start) {
            true => Layout::fit(self.width, heaps, largest, columns, group),
            false => Layout::fit(self.width, heaps, largest, 0, 0)
                .with_columns_apart(self.width, columns),
        }
    }

    fn choose(&mut self, mv: Move, pinned: bool) {
        self.cursor = Some(mv);
        self.choice = Some(Choice { mv, pinned });
    }

    fn pinned(&self) -> Option<Move> {
        self.choice.filter(|choice| choice.pinned).map(|choice| choice.mv)
    }

    /// Whether moves like this one are put together in steps, rather than pointed at.
    fn is_selected(&self, props: &Props, mv: Move) -> bool {
        match mv {
            Move::Take { heap, .. } => {
                !self.layout(props).draws_stones(props.position.heaps()[heap])
            }
            Move::Place { .. } => false,
            _ => true,
        }
    }

    fn play(&mut self, mv: Move, on_move: &Callback<Move>) {
        // A vertex with no edges chosen is not a move yet, and stays selected.
        if !matches!(mv, Move::Cut(Star { ends: 0, .. })) {
            self.choice = None;
            on_move.emit(mv);
        }
    }

    fn click(&mut self, target: Option<Target>, pressed: bool, on_move: &Callback<Move>) {
        // Taking the focus may have changed what the element stands for, so the press decides.
        let press = self.press.take().filter(|_| pressed);
        self.last_used_pointer = press.is_some();
        let Some((Target { mv, kind }, previews)) = press.or(target.map(|target| (target, false)))
        else {
            return;
        };
        match kind {
            Kind::Plays if !previews => self.play(mv, on_move),
            Kind::Selects if !previews && self.pinned() == Some(mv) => self.play(mv, on_move),
            _ => self.choose(mv, true),
        }
    }
}

impl Component for Board {
    type Message = Input;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let props = ctx.props();
        let mut board = Self {
            width: 320,
            facts: Facts::new(props),
            cursor: keys::nearest(&props.position, None),
            ..Self::default()
        };
        board.begin(&props.start);
        board
    }

    fn update(&mut self, ctx: &Context<Self>, input: Input) -> bool {
        match (input, &ctx.props().on_move) {
            (Input::Resize, _) => {
                let width = self.element().map_or(0, |board| board.client_width() as u32);
                return width > 0 && std::mem::replace(&mut self.width, width) != width;
            }
            (Input::Hover(target), Some(_)) if self.pinned().is_none() => {
                let hovered = target.map(|Target { mv, .. }| Choice { mv, pinned: false });
                return std::mem::replace(&mut self.choice, hovered) != hovered;
            }
            (Input::Press { target, mouse }, _) => {
                self.last_used_pointer = true;
                self.press = target.map(|target| {
                    let plays =
                        target.kind == Kind::Plays && (mouse || self.pinned() == Some(target.mv));
                    (target, !plays)
                });
                return false;
            }
            (Input::Click { target, pressed }, Some(on_move)) => {
                self.click(target, pressed, on_move)
            }
            (Input::Focus(Target { mv, kind }), _) if kind != Kind::Switches => {
                self.choose(mv, kind == Kind::Selects || self.pinned() == Some(mv));
            }
            (Input::Dismiss, _) => (self.choice, self.press) = (None, None),
            (Input::Step(mv), _) => {
                self.choose(mv, self.is_selected(ctx.props(), mv));
                (self.last_used_pointer, self.refocus) = (false, Some(true));
            }
            (Input::Adjust(mv), _) => self.choose(mv, true),
            (Input::Confirm, Some(on_move)) => {
                self.choice.into_iter().for_each(|choice| self.play(choice.mv, on_move))
            }
            _ => return false,
        }
        true
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let props = ctx.props();
        if props.start != old.start {
            self.begin(&props.start);
        }
        if props.position != old.position || props.spotlight.marks != old.spotlight.marks {
            self.facts = Facts::new(props);
        }
        if props.position != old.position {
            self.cursor = keys::nearest(&props.position, self.cursor.map(keys::least));
            (self.choice, self.press) = (None, None);
            if self.element().is_some_and(|board| dom::has_focus_within(&board)) {
                self.refocus = Some(false);
                let by_keyboard = self.cursor.filter(|_| !self.last_used_pointer);
                self.choice =
                    by_keyboard.map(|mv| Choice { mv, pinned: self.is_selected(props, mv) });
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let (props, layout) = (ctx.props(), self.layout(ctx.props()));
        let choice = self.choice.filter(|_| props.on_move.is_some());
        let preview = choice.map(|choice| choice.mv).or(props.spotlight.preview);
        let after = preview.and_then(|mv| props.position.after(mv).ok());
        let bits = Bits::of_tally(self.facts.tally.as_ref(), self.widest(props), props.spotlight);
        let columns = bits.bundles.len();
        let scene = Scene {
            props,
            facts: &self.facts,
            layout,
            bits,
            cursor: self.cursor,
            preview,
            pinned: choice.and(self.pinned()),
            tally_after: after.as_ref().and_then(|after| explained(after).tally()),
            after,
            targets: Default::default(),
        };
        let send = ctx.link().callback(|input| input);
        let (position, cursor, step) = (props.position.clone(), self.cursor, send.clone());
        let on_key = move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                step.emit(Input::Dismiss);
            }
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
        let capacities = heaps::capacities(&props.start);
        let board = div("board")
            .class_if(layout.wide, "wide")
            .class_if(capacities.len() > 5, "tall")
            .class_if(
                capacities.is_empty() || capacities.iter().any(|&size| !layout.draws_stones(size)),
                "stepped",
            )
            .style(layout.style(columns))
            .node_ref(&self.node)
            .attr("role", "group")
            .label("Board")
            .attr("tabindex", "-1")
            .on(On::onkeydown, on_key);
        let board = view::fill(board, &scene, &self.points, &send);
        input::listen(board, scene.targets.take().into(), &send).node()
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
            dom::focus(&board, (!self.last_used_pointer).then_some("[tabindex='0']"), scroll);
        }
    }
}
