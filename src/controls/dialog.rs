//! A panel over the page, so that nothing behind it can move its controls.

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::button::Button;
use super::icon::{Icon, icon};
use super::text::{t, use_text};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// It is open for as long as it is drawn. Escape and a tap outside it ask to close it.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let text = use_text();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let dialog = node.cast::<HtmlDialogElement>();
        dialog.iter().for_each(|dialog| _ = dialog.show_modal());
        // Closing it properly gives the focus back to the button that opened it.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    // Events on its content, and on a dialog inside it, come here too.
    let is_own = {
        let node = node.clone();
        move |event: &Event| event.target_dyn_into::<Element>() == node.cast()
    };
    // A drag that selects text and ends outside is a click on the dialog too.
    let was_pressed_outside = use_mut_ref(|| false);
    let onpointerdown = {
        let (is_own, was_pressed_outside) = (is_own.clone(), was_pressed_outside.clone());
        move |press: PointerEvent| *was_pressed_outside.borrow_mut() = is_own(&press)
    };
    let onclick = {
        let (is_own, on_close) = (is_own.clone(), on_close.clone());
        move |click: MouseEvent| {
            if was_pressed_outside.take() && is_own(&click) {
                on_close.emit(());
            }
        }
    };
    let onclose = {
        let on_close = on_close.clone();
        move |event: Event| {
            if is_own(&event) {
                on_close.emit(());
            }
        }
    };
    html! {
        <dialog ref={node} aria-label={title} {onpointerdown} {onclick} {onclose}>
            <div class="dialog-body">
                <div class="dialog-heading">
                    <h2>{title}</h2>
                    <Button class="square" label={t!(text, "close")} on_press={on_close}>
                        {icon(Icon::Cross)}
                    </Button>
                </div>
                {children.clone()}
            </div>
        </dialog>
    }
}
