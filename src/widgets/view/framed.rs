//! What `bare=on` shows in an iframe. Both kinds tell the host how tall they would like to be.

use std::cell::Cell;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::widget_box::{Computer, WidgetView};
use crate::browser::dom::SizeWatch;
use crate::browser::frame::report_height;
use crate::controls::hooks::use_model;
use crate::controls::router::use_address;
use crate::store::theme::Theme;
use crate::text::{Fields, Problem, Rounded};
use crate::widgets::{Fit, Widget, WidgetTheme};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    pub children: Html,
}

/// A whole page, which scrolls if the frame is too short for it.
#[component]
pub fn FramedPage(PageProps { children }: &PageProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let watch = node.cast::<HtmlElement>().and_then(|page| {
            SizeWatch::new(&page.clone(), Box::new(move || report_height(page.offset_height())))
        });
        move || drop(watch)
    });
    html! { <div class="framed-page" ref={node}>{children.clone()}</div> }
}

#[derive(PartialEq, Properties)]
pub struct WidgetProps {
    /// As the link has it.
    pub widget: Result<Widget, Problem>,
    pub theme: Theme,
}

/// A widget that fills the frame, and is scaled down if it is taller.
#[component]
pub fn FramedWidget(WidgetProps { widget, theme }: &WidgetProps) -> Html {
    let (widget, send) = use_model(
        || widget.clone(),
        |widget, input| _ = widget.as_mut().map(|widget| widget.apply(input)),
    );
    let node = use_node_ref();
    let fit = use_fit(&node, Result::as_ref(&widget).ok().and_then(Widget::screen));
    let [scale, margin] = [fit.scale(), fit.margin()].map(|length| Rounded(length as f32));
    let style = format!("--scale:{scale};--margin:{margin}px");
    html! {
        <div class={classes!("framed-widget", fit.overflows().then_some("scrolls"))} ~style={style} ref={node}>
            <WidgetView widget={Result::clone(&widget)} {send} computer={Computer::MovesOnceSeen}
                theme={WidgetTheme::Own(*theme)} alone=true />
            if let Ok(widget) = &*widget {
                <Address widget={widget.clone()} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct AddressProps {
    widget: Widget,
}

#[component]
fn Address(AddressProps { widget }: &AddressProps) -> Html {
    use_address(widget.address());
    Html::default()
}

/// Fits the widget inside `node` to it, starting afresh on each new `screen`.
#[hook]
fn use_fit(node: &NodeRef, screen: Option<Fields>) -> Fit {
    let fit = use_state_eq(Fit::default);
    let set_fit = fit.setter();
    use_effect_with((node.clone(), screen), move |(node, _)| {
        let watches = node.cast().and_then(|frame| watch_fit(&frame, set_fit.to_callback()));
        move || drop(watches)
    });
    *fit
}

fn watch_fit(frame: &Element, on_fit: Callback<Fit>) -> Option<[SizeWatch; 2]> {
    let card = frame.query_selector(".widget").ok()??;
    let body = card.first_element_child()?;
    let last = Cell::new((0, Fit::default()));
    let measure = Callback::from({
        let (frame, card, body) = (frame.clone(), card.clone(), body.clone());
        move |()| {
            let (width, (last_width, last_fit)) = (frame.client_width(), last.get());
            let fit = if width == last_width { last_fit } else { Fit::default() };
            let fit = fit.measured(body.client_height().into(), card.client_height().into());
            last.set((width, fit));
            on_fit.emit(fit);
            report_height(body.client_height() + 2 * card.client_top());
        }
    });
    let watch = |element| {
        let measure = measure.clone();
        SizeWatch::new(element, Box::new(move || measure.emit(())))
    };
    Some([watch(frame)?, watch(&body)?])
}
