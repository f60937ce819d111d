//! The box that every widget is drawn in.

use yew::prelude::*;

use super::kinds::{draw_first, part_for};
use crate::browser::dom;
use crate::browser::sight::SightWatch;
use crate::controls::alert;
use crate::controls::hooks::use_kept_focus;
use crate::controls::part::use_part_if_any;
use crate::controls::text::use_text;
use crate::store::theme::Theme;
use crate::text::{Choice, Problem};
use crate::widgets::{Widget, WidgetInput, WidgetTheme};

/// As a lightness in Oklab.
const MID_GREY: f64 = 0.6;

/// When the computer may make a move that it owes.
#[derive(Clone, Copy, PartialEq)]
pub enum Computer {
    Moves,
    MovesOnceSeen,
    Waits,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub widget: Result<Widget, Problem>,
    pub send: Callback<WidgetInput>,
    pub computer: Computer,
    pub theme: WidgetTheme,
    /// The content is drawn afresh whenever this changes.
    #[prop_or_default]
    pub starts: u32,
    /// Whether it has a page or a frame to itself, and so no sentence to sit in.
    #[prop_or_default]
    pub alone: bool,
}

#[component]
pub fn WidgetView(props: &Props) -> Html {
    let text = use_text();
    let node = use_kept_focus(&[".say", ".board"]);
    let (is_seen, is_open) = (use_has_been_seen(&node), use_state_eq(|| false));
    let (theme, probe) = use_theme(props.theme);
    let paused = match props.computer {
        Computer::Moves => false,
        Computer::MovesOnceSeen => !is_seen,
        Computer::Waits => true,
    };
    let equation = props.widget.as_ref().ok().filter(|_| !props.alone).and_then(Widget::inline);
    let is_folded = equation.is_some() && !*is_open;
    let later = use_part_if_any(props.widget.as_ref().ok().and_then(part_for));
    let content = match (&props.widget, later.unwrap_or(Ok(draw_first))) {
        (Err(problem), _) => alert(text.say(&problem.message)),
        _ if is_folded => Html::default(),
        (Ok(widget), Ok(draw)) => draw(&text, widget, paused, &props.send),
        (Ok(_), Err(meanwhile)) => meanwhile,
    };
    let kind = props.widget.as_ref().map_or("refused", |widget| widget.kind().name());
    html! {
        <>
            {probe}
            if let Some(equation) = equation {
                <button type="button" class="equation" translate="no" aria-expanded={is_open.to_string()}
                    onclick={move |_| is_open.set(is_folded)}>
                    {equation}
                </button>
            }
            <div class="nimsum widget" lang={text.language().code} dir={text.language().direction()}
                data-theme={theme.name()} hidden={is_folded} ref={node}>
                <div key={props.starts} class={classes!("widget-body", kind)}>{content}</div>
            </div>
        </>
    }
}

/// The theme to draw in, and an element to put outside the widget. That inherits the host's text
/// colour with a transition, so it tells of a change however the host makes it.
#[hook]
fn use_theme(theme: WidgetTheme) -> (Theme, Html) {
    let (probe, of_page) = (use_node_ref(), use_state_eq(Theme::default));
    let look = {
        let (probe, of_page) = (probe.clone(), of_page.setter());
        Callback::from(move |()| {
            let lightness = probe.cast().and_then(|probe| dom::text_lightness(&probe));
            let behind = |text| if text > MID_GREY { Theme::Dark } else { Theme::Light };
            of_page.set(lightness.map(behind).unwrap_or_default());
        })
    };
    let first_look = look.clone();
    use_effect_with(theme, move |_| first_look.emit(()));
    match theme {
        WidgetTheme::Own(theme) => (theme, Html::default()),
        WidgetTheme::Page => (
            *of_page,
            html! {
                <span class="page-probe" ref={probe}
                    ontransitionend={look.reform(|_| ())} onanimationend={look.reform(|_| ())} />
            },
        ),
    }
}

#[hook]
fn use_has_been_seen(node: &NodeRef) -> bool {
    let is_seen = use_state_eq(|| false);
    let set_seen = is_seen.setter();
    use_effect_with(node.clone(), |node| {
        let watch = node.cast().and_then(|node| SightWatch::new(&node, move || set_seen.set(true)));
        move || drop(watch)
    });
    *is_seen
}
