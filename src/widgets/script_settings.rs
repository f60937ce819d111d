//! The settings that a script passes to one of `Nimsum`'s functions.

use crate::games::{ErrorKind, excerpt};
use crate::text::{Fields, Problem, list, msg};

/// Unlike a link or an element, a script is refused a name that is not a setting.
pub fn check_names(settings: &Fields, names: &[&str]) -> Result<(), Problem> {
    let Some((name, _)) = settings.iter().find(|(name, _)| !names.contains(name)) else {
        return Ok(());
    };
    let names = list::or(names.iter().copied());
    let message = msg!("script-unknown-setting", name = excerpt(name), names);
    Err(Problem::new(ErrorKind::UnknownSetting, message))
}
