//! Builds Yew's elements with shared functions.
//!
//! `html!` expands to about 500 bytes of wasm for each element, which over the whole app would
//! outweigh Yew itself. So `html!` is kept for components, and elements are built here.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;
use yew::virtual_dom::{Key, Listener, ListenerKind, VTag};

pub type On = ListenerKind;

#[must_use]
pub struct Tag(Rc<VTag>);

#[inline(never)]
pub fn tag(name: &'static str) -> Tag {
    Tag(Rc::new(VTag::new(name)))
}

pub fn div(class: impl Text) -> Tag {
    tag("div").class(class)
}

pub fn span(class: impl Text) -> Tag {
    tag("span").class(class)
}

pub fn p(content: impl Node) -> Tag {
    tag("p").child(content)
}

pub fn strong(content: impl Node) -> Tag {
    tag("strong").child(content)
}

/// Two nodes side by side, with no element round them.
pub fn both(first: impl Node, second: impl Node) -> Html {
    Html::from_iter([first.node(), second.node()])
}

impl Tag {
    fn edit(&mut self) -> &mut VTag {
        Rc::get_mut(&mut self.0).expect("a tag is not shared until it is a node")
    }

    /// Sets an attribute, unless the value is `None`.
    pub fn attr(self, name: &'static str, value: impl Text) -> Self {
        self.set(name, value.text())
    }

    #[inline(never)]
    fn set(mut self, name: &'static str, value: Option<AttrValue>) -> Self {
        if let Some(value) = value {
            self.edit().add_attribute(name, value);
        }
        self
    }

    /// Sets an attribute to `true`, or leaves it out.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr(name, on.then_some("true"))
    }

    /// Adds to the element's classes.
    pub fn class(self, class: impl Text) -> Self {
        self.add_class(class.text())
    }

    pub fn class_if(self, on: bool, class: &'static str) -> Self {
        self.class(on.then_some(class))
    }

    #[inline(never)]
    fn add_class(self, class: Option<AttrValue>) -> Self {
        let before = self.0.attributes.iter().find(|(name, _)| *name == "class");
        let all = match (before, class) {
            (Some((_, before)), Some(class)) => Some([before, &class].join(" ").into()),
            (_, class) => class,
        };
        self.set("class", all)
    }

    pub fn label(self, label: impl Text) -> Self {
        self.attr("aria-label", label)
    }

    /// Has screen readers say the content whenever it changes.
    pub fn live(self) -> Self {
        self.attr("aria-live", "polite").flag("aria-atomic", true)
    }

    /// Hides a picture from screen readers.
    pub fn decorative(self) -> Self {
        self.flag("aria-hidden", true)
    }

    /// Sets the style as a property, which a strict content policy allows.
    #[inline(never)]
    pub fn style(mut self, style: String) -> Self {
        self.edit().add_property("style", style);
        self
    }

    #[inline(never)]
    pub fn value(mut self, value: &str) -> Self {
        self.edit().set_value(value.to_owned());
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.edit().set_checked(checked);
        self
    }

    #[inline(never)]
    pub fn key(mut self, key: u64) -> Self {
        self.edit().key = Some(Key::from(key));
        self
    }

    #[inline(never)]
    pub fn node_ref(mut self, node: &NodeRef) -> Self {
        self.edit().node_ref = node.clone();
        self
    }

    /// Listens for an event, whose type `E` must suit `kind`.
    pub fn on<E: JsCast>(self, kind: On, handle: impl Fn(E) + 'static) -> Self {
        self.listen(kind, Box::new(move |event| handle(event.unchecked_into())))
    }

    #[inline(never)]
    pub fn on_click(self, callback: Callback<()>) -> Self {
        self.on(On::onclick, move |_: Event| callback.emit(()))
    }

    #[inline(never)]
    fn listen(mut self, kind: On, handle: Box<dyn Fn(Event)>) -> Self {
        self.edit().add_listener(Rc::new(Handler { kind, handle }));
        self
    }

    /// Adds a child. `None` holds its place: Yew rebuilds siblings when their number changes.
    pub fn child(self, child: impl Node) -> Self {
        self.push(child.node())
    }

    /// Adds a list of children, which may change length without disturbing its siblings.
    pub fn children<N: Node>(self, children: impl IntoIterator<Item = N>) -> Self {
        self.push(collect(&mut children.into_iter().map(Node::node)))
    }

    #[inline(never)]
    fn push(mut self, child: Html) -> Self {
        self.edit().add_child(child);
        self
    }
}

#[inline(never)]
fn collect(nodes: &mut dyn Iterator<Item = Html>) -> Html {
    nodes.collect()
}

struct Handler {
    kind: On,
    handle: Box<dyn Fn(Event)>,
}

impl Listener for Handler {
    fn kind(&self) -> On {
        self.kind.clone()
    }

    fn handle(&self, event: Event) {
        (self.handle)(event);
    }

    fn passive(&self) -> bool {
        false
    }
}

/// What can be an attribute's value.
pub trait Text {
    fn text(self) -> Option<AttrValue>;
}

impl Text for &'static str {
    fn text(self) -> Option<AttrValue> {
        Some(self.into())
    }
}

impl Text for String {
    #[inline(never)]
    fn text(self) -> Option<AttrValue> {
        Some(self.into())
    }
}

impl<T: Text> Text for Option<T> {
    fn text(self) -> Option<AttrValue> {
        self?.text()
    }
}

/// What can be an element's child. Text always stays text.
pub trait Node {
    fn node(self) -> Html;
}

impl Node for Html {
    fn node(self) -> Html {
        self
    }
}

impl Node for Tag {
    fn node(self) -> Html {
        Html::VTag(self.0)
    }
}

impl Node for &str {
    #[inline(never)]
    fn node(self) -> Html {
        self.into()
    }
}

impl Node for String {
    #[inline(never)]
    fn node(self) -> Html {
        self.as_str().node()
    }
}

impl Node for u64 {
    #[inline(never)]
    fn node(self) -> Html {
        self.to_string().node()
    }
}

impl<N: Node> Node for Option<N> {
    fn node(self) -> Html {
        self.map_or_else(nothing, Node::node)
    }
}

#[inline(never)]
pub fn nothing() -> Html {
    Html::default()
}
