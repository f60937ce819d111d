//! Buttons, switches and fields. Plain functions, since each component type costs download size.

use std::fmt::Display;

use yew::prelude::*;

use super::tags::{Node, On, Tag, div, p, span, tag};
use crate::browser::dom;

/// An icon from the style sheet.
pub fn icon(name: &'static str) -> Tag {
    span("icon").class(name).decorative()
}

/// A callback that sends `message` whenever it is called.
pub fn sending<T: Clone + 'static>(to: &Callback<T>, message: T) -> Callback<()> {
    to.reform(move |()| message.clone())
}

/// A button with no look of its own.
pub fn bare_button() -> Tag {
    tag("button").attr("type", "button")
}

pub fn button(label: impl Node, on_press: Callback<()>) -> Tag {
    bare_button().class("button").child(label).on_click(on_press)
}

pub fn primary_button(label: impl Node, on_press: Callback<()>) -> Tag {
    button(label, on_press).class("primary")
}

/// Uses `aria-disabled`, because a `disabled` button would drop the keyboard's focus.
pub fn button_if(enabled: bool, label: &str, on_press: Callback<()>) -> Tag {
    button(label, if enabled { on_press } else { Callback::noop() }).flag("aria-disabled", !enabled)
}

pub fn toggle(label: &str, on: bool, on_press: Callback<()>) -> Tag {
    button(span("switch").decorative(), on_press).attr("aria-pressed", on.to_string()).child(label)
}

/// A button that folds a panel in and out.
pub fn disclosure(label: impl Node, open: bool, on_press: Callback<()>) -> Tag {
    button(label, on_press)
        .class("disclosure")
        .attr("aria-expanded", open.to_string())
        .child(icon("chevron"))
}

/// A link that looks like a button.
pub fn link_button(label: &str, href: String) -> Tag {
    tag("a").class("button").attr("href", href).child(label)
}

/// One of a few options, as a row of radio buttons.
pub fn radios<T: Copy + PartialEq + 'static>(
    legend: &'static str,
    options: &[(&str, T)],
    chosen: T,
    on_choose: Callback<T>,
) -> Tag {
    let option = |&(label, value): &(&str, T)| {
        radio(legend, label, value == chosen, sending(&on_choose, value))
    };
    fieldset(legend).class("radios").child(tag("div").children(options.iter().map(option)))
}

fn radio(name: &'static str, label: &str, checked: bool, on_choose: Callback<()>) -> Tag {
    let input = tag("input").attr("type", "radio").attr("name", name).checked(checked);
    let input = input.on(On::onchange, move |_: Event| on_choose.emit(()));
    tag("label").child(input).child(tag("span").child(label))
}

pub fn fieldset(legend: &str) -> Tag {
    tag("fieldset").child(tag("legend").child(legend))
}

/// A labelled text field. It handles Enter itself, because forms never submit in a sandboxed frame.
pub fn text_field(
    label: &str,
    value: &str,
    invalid: bool,
    on_type: Callback<String>,
    on_enter: Callback<()>,
) -> Tag {
    // A textarea, because some browsers join the lines of a column pasted into an input.
    let field = tag("textarea")
        .attr("rows", "1")
        .value(value)
        .flag("aria-invalid", invalid)
        .attr("autocapitalize", "off")
        .attr("spellcheck", "false")
        .attr("enterkeyhint", "go")
        .on(On::oninput, move |event| on_type.emit(dom::typed(&event)))
        .on(On::onkeydown, move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                event.prevent_default();
                on_enter.emit(());
            }
        });
    tag("label").class("field").child(tag("span").child(label)).child(field)
}

pub fn alert(message: &dyn Display) -> Tag {
    p(message.to_string()).class("alert").attr("role", "alert")
}

/// A named part of a page.
pub fn section(class: &'static str, name: &'static str) -> Tag {
    tag("section").class(class).label(name)
}

/// A table with a row of column headings.
pub fn table(headings: &[&str], rows: Vec<Tag>) -> Tag {
    let headings = headings.iter().map(|&heading| tag("th").attr("scope", "col").child(heading));
    tag("table")
        .child(tag("thead").child(tag("tr").children(headings)))
        .child(tag("tbody").children(rows))
}

pub fn cell(content: impl Node) -> Tag {
    tag("td").child(content)
}

/// A count, with a pip for each thing counted.
pub fn meter(text: &str, done: usize, all: usize) -> Tag {
    div("meter")
        .child(text)
        .children((0..all).map(|index| span("pip").class_if(index < done, "full")))
}
