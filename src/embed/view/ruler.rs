//! Draws a widget unseen, in a phone's column, to learn how tall its frame should be.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::dom::SizeWatch;
use crate::widgets::view::{Computer, WidgetView};
use crate::widgets::{Widget, WidgetTheme};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub widget: Widget,
    /// It is 0 while a part of the widget is still loading.
    pub on_height: Callback<u32>,
}

#[component]
pub fn Ruler(Props { widget, on_height }: &Props) -> Html {
    let (node, on_height) = (use_node_ref(), on_height.clone());
    use_effect_with(node.clone(), |node| {
        let watch = node.cast::<HtmlElement>().and_then(|ruler| {
            let measured = ruler.clone();
            let report = move || {
                let is_drawn = matches!(measured.query_selector(".part-notice"), Ok(None));
                on_height.emit(if is_drawn { measured.offset_height().unsigned_abs() } else { 0 });
            };
            // The watch first reports a frame later, and the snippet is on screen by then.
            report();
            SizeWatch::new(&ruler, Box::new(report))
        });
        move || drop(watch)
    });
    let mut widget = widget.clone();
    // A reader needs room to open a row.
    if let Widget::Table(table) = &mut widget {
        table.open.get_or_insert(0);
    }
    html! {
        <div class="embed-ruler" inert=true ref={node}>
            <WidgetView widget={Ok(widget)} send={Callback::noop()} computer={Computer::Waits}
                theme={WidgetTheme::default()} alone=true />
        </div>
    }
}
