//! Component tests, run in a browser by wasm-bindgen-test.

use std::rc::Rc;

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{Element, HtmlElement, KeyboardEventInit, PointerEventInit};
use yew::AppHandle;
use yew::prelude::*;
use yew::scheduler::flush;

use super::match_view::GameView;
use crate::controls::hooks::use_model;
use crate::controls::text::{Text, Worded};
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::Match;
use crate::text::Fields;
use crate::text::english::English;

wasm_bindgen_test_configure!(run_in_browser);

#[derive(PartialEq, Properties)]
struct Props {
    settings: Settings,
}

#[component]
fn Harness(props: &Props) -> Html {
    let text = use_memo((), |()| Text(Rc::new(English)));
    let (state, send) = use_model(|| Match::new(props.settings.clone()), Match::apply);
    html! { <Worded context={Text::clone(&text)}><GameView {state} {send} /></Worded> }
}

/// A game between two people, so that nothing moves by itself.
struct Mounted {
    root: Element,
    app: Option<AppHandle<Harness>>,
}

impl Mounted {
    async fn new(query: &str) -> Self {
        let fields = Fields::decode(query).with("opponent", "human");
        let settings = Settings::read(&fields, BOARD_LIMITS).unwrap();
        let root = document().create_element("div").unwrap();
        body().append_child(&root).unwrap();
        let app = yew::Renderer::with_root_and_props(root.clone(), Props { settings }).render();
        flush().await;
        Self { root, app: Some(app) }
    }

    fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.item(index).unwrap().unchecked_into()).collect()
    }

    fn text(&self, selector: &str) -> String {
        self.all(selector).iter().filter_map(|node| node.text_content()).collect()
    }

    async fn point(&self, mv: &str, device: &str, events: &[&str]) {
        let (heap, count) = mv.split_at(1);
        let stone = self.all(&format!("[aria-label^='Take {count} from heap {heap}']")).remove(0);
        for name in events {
            let init = PointerEventInit::new();
            init.set_bubbles(true);
            init.set_detail(1);
            init.set_pointer_type(device);
            stone
                .dispatch_event(&PointerEvent::new_with_event_init_dict(name, &init).unwrap())
                .unwrap();
            flush().await;
        }
    }

    async fn press(&self, label: &str) {
        let named = |button: &HtmlElement| button.text_content().as_deref() == Some(label);
        self.all("button").into_iter().find(named).unwrap().click();
        flush().await;
    }
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}

#[wasm_bindgen_test]
async fn the_columns_show_the_heaps_their_pairs_and_their_sum() {
    let game = Mounted::new("heaps=3,4,5").await;
    assert_eq!(game.text(".heap .digit"), "011100101");
    assert_eq!(game.text(".sum .digit"), "010");
    assert_eq!(game.text(".weight.lit"), "2");
    assert_eq!(game.all(".heap .unpaired").len(), 1);
    assert_eq!(game.all(".tray").len(), 5);
}

#[wasm_bindgen_test]
async fn hovering_previews_without_changing_the_columns() {
    let game = Mounted::new("heaps=3,4,5").await;
    game.point("B1", "mouse", &["pointermove"]).await;
    assert_eq!(game.all(".stone.going").len(), 1);
    assert_eq!(game.text(".bit .becomes"), "011");
    assert_eq!(game.text(".after .digit"), "101");
    assert_eq!(game.text(".heap .digit"), "011100101");
}

#[wasm_bindgen_test]
async fn a_click_plays_but_a_tap_must_be_repeated() {
    let game = Mounted::new("heaps=3,4,5").await;
    game.point("A2", "mouse", &["pointerdown", "click"]).await;
    assert!(game.text("[role=status]").contains("A has 1, B has 4, C has 5"));
    for mv in ["B1", "C2"] {
        game.point(mv, "touch", &["pointerdown", "focusin", "click"]).await;
        assert!(game.text("[role=status]").contains("A has 1, B has 4, C has 5"));
    }
    game.point("C2", "touch", &["pointerdown", "click"]).await;
    assert!(game.text("[role=status]").contains("A has 1, B has 4, C has 3"));
}

#[wasm_bindgen_test]
async fn arrows_move_the_one_tab_stop_past_empty_heaps() {
    let game = Mounted::new("heaps=2,0,3").await;
    for (key, expected) in
        [("ArrowLeft", "A2"), ("ArrowLeft", "A2"), ("ArrowDown", "C1"), ("Home", "C3")]
    {
        let init = KeyboardEventInit::new();
        init.set_bubbles(true);
        init.set_key(key);
        let event = KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap();
        game.all(".board [tabindex='0']")[0].dispatch_event(&event).unwrap();
        flush().await;
        let stops = game.all(".board [tabindex='0']");
        let stops: Vec<_> =
            stops.iter().filter_map(|stop| stop.get_attribute("aria-label")).collect();
        let (heap, count) = expected.split_at(1);
        assert!(
            stops.len() == 1 && stops[0].starts_with(&format!("Take {count} from heap {heap}")),
            "{stops:?}"
        );
    }
}

#[wasm_bindgen_test]
async fn a_misere_ending_marks_the_move_that_does_not_return_to_zero() {
    let game = Mounted::new("heaps=0,2,1&mode=misere").await;
    let marked =
        game.all(".winning").into_iter().filter_map(|stone| stone.get_attribute("aria-label"));
    assert_eq!(marked.collect::<Vec<_>>(), ["Take 2 from heap B, winning move"]);
    assert!(game.text(".dock").contains("The rule has changed"));
}

#[wasm_bindgen_test]
async fn show_me_why_builds_the_board_up_a_layer_at_a_time() {
    let game = Mounted::new("heaps=3,4,5").await;
    let drawn = || {
        [".tray", ".heap .digit", ".tie-up", ".lit", ".going"]
            .map(|part| !game.all(part).is_empty())
    };
    game.press("Show me why").await;
    assert_eq!(game.all(".film").len(), 1);
    for expected in [
        [true, false, false, false, false],
        [true, true, false, false, false],
        [true, true, true, false, false],
        [true, true, true, true, false],
    ] {
        game.press("Next").await;
        assert_eq!(drawn(), expected);
    }
    game.press("Back").await;
    assert_eq!(drawn(), [true, true, true, false, false]);
}
