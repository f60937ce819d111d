//! The answer of `Nimsum.svg`.

use super::still::Shade;
use super::still::Still;
use crate::games::{ErrorKind, excerpt};
use crate::text::{Catalogue, Choice, Fields, LANG, Problem, list, msg};
use crate::widgets::{Element, Kind, check_names};

pub fn svg_of(tag: &str, settings: &Fields, catalogue: &dyn Catalogue) -> Result<String, Problem> {
    let Some(kind) = Kind::named(tag).filter(|kind| kind.has_still()) else {
        let drawable = Kind::ALL.iter().filter(|(_, kind)| kind.has_still());
        let names = list::or(drawable.map(|&(name, _)| name));
        let message = msg!("still-unknown-element", name = excerpt(tag), names);
        return Err(Problem::new(ErrorKind::BadValue, message));
    };
    check_names(settings, &[kind.attributes(), vec!["theme", LANG]].concat())?;
    let element = Element::new(kind, settings, "");
    let still = Still::of_widget(element.widget().map_err(Problem::clone)?, catalogue);
    let shade = Shade::of(element.theme.alone());
    Ok(still.map_err(|fault| Problem::new(ErrorKind::BadValue, fault))?.svg(shade))
}
