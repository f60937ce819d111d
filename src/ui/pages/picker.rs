//! Choosing among the games.

use crate::play::presets::preset;
use crate::play::state::Action;
use crate::play::variants::{VARIANTS, Variant, explained};
use crate::ui::controls::bare_button;
use crate::ui::hooks::Table;
use crate::ui::tags::{Tag, div, strong, tag};

pub fn view(Table { state, send }: &Table, on_done: &yew::Callback<()>) -> Tag {
    let playing = explained(&state.settings().start).variant().name;
    let option = |variant: &'static Variant| {
        let (settings, send, on_done) = (state.settings().clone(), send.clone(), on_done.clone());
        let choose = move |()| {
            if variant.name != playing {
                send.emit(Action::Load(settings.restarted(preset(variant, ""), variant.first)));
            }
            on_done.emit(());
        };
        let paths = variant.picture.map(|path| tag("path").attr("d", path));
        bare_button()
            .attr("aria-pressed", (variant.name == playing).to_string())
            .on_click(choose.into())
            .child(tag("svg").attr("viewBox", "0 0 48 32").decorative().children(paths))
            .child(tag("span").child(strong(variant.title)).child(" ").child(variant.summary))
    };
    div("picker").attr("role", "group").label("Games").children(VARIANTS.map(option))
}
