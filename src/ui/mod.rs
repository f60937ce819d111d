//! Yew pages and components. They draw state and send actions; the rules live below.

mod bits;
mod board;
mod controls;
mod dock;
mod element;
mod figures;
mod game;
mod hooks;
mod lesson;
mod pages;
mod progress;
mod share;
mod site;
mod tags;
mod widget;

#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

use wasm_bindgen::prelude::wasm_bindgen;

/// Draws the whole site in place of the element's content. `files` are the names of the glue and
/// the wasm, where those are files of their own.
#[wasm_bindgen(js_name = mountSite)]
pub fn mount_site(root: web_sys::Element, files: Vec<String>) {
    yew::Renderer::<site::Site>::with_root_and_props(root, site::Props { files: files.into() })
        .render();
}
