//! A grid of dark and light squares, as one SVG path.

use yew::prelude::*;

/// `margin` is how many light squares lie round it.
pub fn squares(
    side: usize,
    margin: usize,
    label: AttrValue,
    is_dark: &dyn Fn(usize, usize) -> bool,
) -> Html {
    let places = (0..side).flat_map(|y| (0..side).map(move |x| (x, y)));
    let square = |(x, y): (usize, usize)| format!("M{} {}h1v1h-1z", x + margin, y + margin);
    let path: String = places.filter(|&(x, y)| is_dark(x, y)).map(square).collect();
    let whole = side + 2 * margin;
    html! {
        <svg class="squares" viewBox={format!("0 0 {whole} {whole}")} role="img" aria-label={label}>
            <path d={path} />
        </svg>
    }
}
