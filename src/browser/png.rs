//! Turning an SVG file into a PNG, with the browser's own renderer.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// Pixels for each of the picture's, so that it is sharp on a phone and on a slide.
const DENSITY: f64 = 3.0;
/// The largest canvas that every browser draws: iOS limits its area, and Firefox its sides.
const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const LONGEST_SIDE: f64 = 32_767.0;

/// The sides of the canvas for a picture, which is drawn smaller if it must be.
fn canvas_size(width: u32, height: u32) -> [u32; 2] {
    let [width, height] = [width, height].map(f64::from);
    let most = (MOST_PIXELS / (width * height)).sqrt().min(LONGEST_SIDE / width.max(height));
    [width, height].map(|side| (side * DENSITY.min(most)) as u32)
}

/// Fails if the page's policy forbids `blob:` images.
pub async fn from_svg(svg: Blob) -> Result<Blob, JsValue> {
    let (image, address) = (HtmlImageElement::new()?, ObjectUrl::from(svg));
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let [width, height] = canvas_size(image.natural_width(), image.natural_height());
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;

    let png = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    Ok(JsFuture::from(png).await?.dyn_into::<web_sys::Blob>()?.into())
}

#[cfg(test)]
mod tests {
    use super::canvas_size;

    #[test]
    fn a_long_picture_is_drawn_smaller_in_the_same_shape() {
        assert_eq!(canvas_size(500, 400), [1500, 1200]);
        for (width, height) in [(700, 3000), (700, 9000), (3000, 900), (400, 60_000)] {
            let [across, down] = canvas_size(width, height);
            assert!(across * down <= 16_777_216 && across.max(down) <= 32_767);
            assert!(across * down > 16_700_000 || down > 32_700, "{across} by {down}");
            assert!((down * width / height).abs_diff(across) <= 3);
        }
    }
}
