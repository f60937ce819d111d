//! The site's frame: the address, the header, the theme, the language, and which page to show.

mod frame;
mod header;
mod languages;
mod visit;

use wasm_bindgen::prelude::wasm_bindgen;

use self::visit::{Chosen, Visit};
use crate::browser::storage::LocalStorage;
use crate::browser::{address, catalogue};
use crate::store::Storage;

/// After this long the site starts in English, and takes up the reader's language when it comes.
const PATIENCE_MS: u32 = 3000;
/// Where the first release kept what its user had erased, pupils' names included.
const CLEARED_KEY: &str = "nimsum.cleared";

/// Draws the whole site in place of the element's content. `files` are the names of the glue,
/// the wasm and the translations, where those are files of their own.
#[wasm_bindgen(js_name = mountSite)]
pub async fn mount_site(root: web_sys::Element, files: Vec<String>) {
    LocalStorage.remove(CLEARED_KEY);
    let language = Visit::new(address::read()).language(Chosen::stored());
    catalogue::wait_for(language, PATIENCE_MS).await;
    let props = frame::Props { files: files.into() };
    yew::Renderer::<frame::Site>::with_root_and_props(root, props).render();
}
