//! A widget as a page of the site, for hosts that allow only links.

use yew::prelude::*;

use crate::controls::hooks::use_model;
use crate::controls::router::use_address;
use crate::controls::text::use_text;
use crate::embed::title;
use crate::widgets::view::{Computer, WidgetView};
use crate::widgets::{Widget, WidgetTheme};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// As the link has it.
    pub widget: Widget,
}

#[component]
pub fn FigurePage(props: &Props) -> Html {
    let text = use_text();
    let (widget, send) =
        use_model(|| props.widget.clone(), |widget, input| _ = widget.apply(input));
    use_address(widget.figure_address());
    html! {
        <div class="figure-page stack">
            <h1>{text.say(&title(&widget))}</h1>
            <WidgetView widget={Ok(Widget::clone(&widget))} {send} computer={Computer::Moves}
                theme={WidgetTheme::Page} alone=true />
        </div>
    }
}
