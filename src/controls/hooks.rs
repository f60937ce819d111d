//! State and effects that several components share.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use crate::browser::dom::{self, Scroll};
use crate::browser::paint::AfterPaint;
use crate::browser::taps::guard_double_taps;

struct Reducer<M, I> {
    model: Rc<M>,
    apply: fn(&mut M, I),
}

impl<M: Clone, I> Reducible for Reducer<M, I> {
    type Action = I;

    fn reduce(self: Rc<Self>, input: I) -> Rc<Self> {
        let mut model = M::clone(&self.model);
        (self.apply)(&mut model, input);
        Rc::new(Self { model: Rc::new(model), apply: self.apply })
    }
}

/// Holds a plain Rust model, and returns it with a callback that applies input to it.
#[hook]
pub fn use_model<M, I, F>(create: F, apply: fn(&mut M, I)) -> (Rc<M>, Callback<I>)
where
    M: Clone + 'static,
    I: 'static,
    F: FnOnce() -> M,
{
    let reducer = use_reducer(|| Reducer { model: Rc::new(create()), apply });
    // One callback for good, so that children which are handed it need not be drawn again.
    let send = use_memo((), |()| reducer.dispatcher().to_callback());
    (reducer.model.clone(), Callback::clone(&send))
}

/// Follows `value`, but only once the frame in which it changed has been painted.
#[hook]
pub fn use_after_paint<T>(value: T) -> T
where
    T: Clone + PartialEq + 'static,
{
    use_after_paint_from(value.clone(), value)
}

/// The same, with another value until the first frame has been painted.
#[hook]
pub fn use_after_paint_from<T>(first: T, value: T) -> T
where
    T: Clone + PartialEq + 'static,
{
    let painted = use_state_eq(|| first);
    let set_painted = painted.setter();
    use_effect_with(value, |value| {
        let value = value.clone();
        let waiting = AfterPaint::new(move || set_painted.set(value));
        move || drop(waiting)
    });
    T::clone(&painted)
}

/// When a render removes the focused element from the returned node, focuses the first of
/// `fallbacks` that is there, instead of letting focus drop to the top of the page.
#[hook]
pub fn use_kept_focus(fallbacks: &'static [&'static str]) -> NodeRef {
    let node = use_node_ref();
    let focused = node.cast::<Element>().filter(dom::has_focus_within);
    use_effect(move || {
        if let Some(parent) = focused {
            for selector in fallbacks {
                if !dom::has_focus_within(&parent) {
                    dom::focus(&parent, selector, Scroll::Never);
                }
            }
        }
    });
    node
}

/// Makes a double tap on a button count once, in the document or shadow root that holds `content`.
#[hook]
pub fn use_double_tap_guard(content: &NodeRef) {
    use_effect_with(content.clone(), |content| {
        let guard = content.cast().map(|content| guard_double_taps(&content));
        move || drop(guard)
    });
}

/// A callback that sets a piece of state to what it is given.
pub fn setter<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    state.setter().to_callback()
}

/// A callback that sets a piece of state to `value`.
pub fn setting<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    setter(state).reform(move |()| value.clone())
}
