//! Buttons, and the switches that look like them.

use yew::prelude::*;

use super::icon::{Icon, icon};

/// A callback that sends `message` whenever it is called.
pub fn sending<T: Clone + 'static>(to: &Callback<T>, message: T) -> Callback<()> {
    to.reform(move |()| message.clone())
}

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    pub on_press: Callback<()>,
    /// `primary` for the one main action, `square` round an icon.
    #[prop_or_default]
    pub class: Classes,
    /// The accessible name, if the content does not give it.
    #[prop_or_default]
    pub label: Option<AttrValue>,
    #[prop_or_default]
    pub disabled: bool,
    /// Whether a double tap means twice, as on Undo.
    #[prop_or_default]
    pub repeatable: bool,
    pub children: Html,
}

/// Uses `aria-disabled`, because a `disabled` button would drop the keyboard's focus.
#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let onclick = (!props.disabled).then(|| props.on_press.reform(|_: MouseEvent| ()));
    html! {
        <button type="button" class={classes!("button", props.class.clone())} {onclick}
            aria-label={props.label.clone()} title={props.label.clone()}
            aria-disabled={props.disabled.then_some("true")}
            data-repeatable={props.repeatable.then_some("")}>
            {props.children.clone()}
        </button>
    }
}

/// A button for a row of tools.
pub fn tool(picture: Icon, label: AttrValue, on_press: Callback<()>) -> Html {
    html! { <Button {on_press}>{icon(picture)}<span>{label}</span></Button> }
}

#[derive(PartialEq, Properties)]
pub struct ToggleProps {
    pub label: AttrValue,
    pub on: bool,
    /// Told the new state.
    pub on_switch: Callback<bool>,
    /// Stands in for the switch in the site's row of tools.
    #[prop_or_default]
    pub picture: Option<Icon>,
}

#[component]
pub fn Toggle(&ToggleProps { ref label, on, ref on_switch, picture }: &ToggleProps) -> Html {
    html! {
        <button type="button" class="button toggle" aria-pressed={on.to_string()} data-repeatable=""
            onclick={on_switch.reform(move |_| !on)}>
            <span class="switch" aria-hidden="true" />
            {picture.map(icon).unwrap_or_default()}
            <span>{label}</span>
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct DisclosureProps {
    pub open: bool,
    /// Told whether to be open.
    pub on_switch: Callback<bool>,
    pub children: Html,
}

/// A button that folds a panel in and out.
#[component]
pub fn Disclosure(props: &DisclosureProps) -> Html {
    let open = props.open;
    html! {
        <button type="button" class="button disclosure" aria-expanded={open.to_string()}
            onclick={props.on_switch.reform(move |_| !open)}>
            <span>{props.children.clone()}</span>
            {icon(Icon::Down)}
        </button>
    }
}
