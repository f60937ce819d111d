//! The site's frame: the address, the header, the theme, the language, and which page to show.

mod course_pages;
mod frame;
mod header;
mod languages;
mod pages;
mod progress;
mod tool_pages;
mod visit;
mod ways;

use gloo::timers::callback::Timeout;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::spawn_local;

use self::visit::{Chosen, Visit};
use crate::browser::storage::LocalStorage;
use crate::browser::{address, catalogue};
use crate::controls::part::IDLE_MS;
use crate::store::Storage;

/// After this long the site starts in English, and takes up the reader's language when it comes.
const PATIENCE_MS: u32 = 3000;
/// Where the first release kept what its user had erased, pupils' names included.
const CLEARED_KEY: &str = "nimsum.cleared";

/// Draws the whole site in place of the element's content. `files` are those beside it that
/// its pages may link to.
#[wasm_bindgen(js_name = mountSite)]
pub async fn mount_site(root: web_sys::Element, files: Vec<String>) {
    LocalStorage.remove(CLEARED_KEY);
    let visit = Visit::new(address::read());
    // The start-up script has begun to fetch the language already, so the two arrive side by side.
    pages::load_for(&visit.recorded).await;
    catalogue::wait_for(visit.language(Chosen::stored()), PATIENCE_MS).await;
    let props = frame::Props { files: files.into() };
    yew::Renderer::<frame::Site>::with_root_and_props(root, props).render();
    if !visit.bare {
        Timeout::new(IDLE_MS, || spawn_local(pages::load_all())).forget();
    }
}
