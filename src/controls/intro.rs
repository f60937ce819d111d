//! The top of a page.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// A line under the title.
    pub about: AttrValue,
    /// Controls beside the title.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Intro(Props { title, about, children }: &Props) -> Html {
    html! {
        <div class="intro">
            <h1>{title}</h1>
            <div class="buttons">{children.clone()}</div>
            <p>{about}</p>
        </div>
    }
}
