//! `Nimsum.svg`, as `docs/stills.md` describes it.

use wasm_bindgen::prelude::*;

use crate::browser::catalogue;
use crate::controls::part::part;
use crate::embed::svg_of;
use crate::text::{Catalogue, Fields, Language, Problem, msg};
use crate::widgets::view::script_api::{coded_error, error, fields, to_text};

type DrawSvg = fn(&str, &Fields, &dyn Catalogue) -> Result<String, Problem>;

part!(SVG_OF: DrawSvg = svg_of, in tools);

#[wasm_bindgen]
pub async fn svg(element: JsValue, settings: JsValue) -> Result<String, JsValue> {
    let settings = fields(&settings).map_err(|problem| error(&problem))?;
    let Some(svg_of) = SVG_OF.load().await else {
        return Err(coded_error(&msg!("part-failed"), "load-failed"));
    };
    let catalogue =
        catalogue::load(Language::asked_by(&settings).unwrap_or(Language::ENGLISH)).await;
    svg_of(&to_text(&element), &settings, &*catalogue).map_err(|problem| error(&problem))
}
