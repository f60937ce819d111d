//! The boundary with a host page's scripts: `Nimsum.analyze`, and values in both directions.

use js_sys::{Array, ArrayBuffer, JsString, Number, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::games::{Error, ErrorKind, Game, Position, nim_sum, quoted};
use crate::play::analysis::ANALYSIS_LIMITS;
use crate::play::fields::{Choice, Fields};
use crate::play::settings::{SETTING_NAMES, Settings, Theme};
use crate::play::words::list;

/// In Greedy Nim every stone of a huge heap can be a winning move.
const MOST_MOVES: usize = 1_000_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    fn to_text(value: &JsValue) -> String;
}

pub fn object(properties: &[(&str, JsValue)]) -> JsValue {
    with(Object::new().into(), properties)
}

fn with(object: JsValue, properties: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in properties.iter().filter(|(_, value)| !value.is_undefined()) {
        let _ = Reflect::set(&object, &JsString::from(*name), value);
    }
    object
}

/// A JavaScript `Error` with a `code`.
pub fn thrown(error: &Error) -> JsValue {
    with(js_sys::Error::new(&error.to_string()).into(), &[("code", error.kind().code().into())])
}

/// An object's properties as text, as if they had come in a link.
pub fn fields(object: &JsValue) -> Result<Fields, Error> {
    let mut fields = Fields::default();
    if object.is_undefined() {
        return Ok(fields);
    }
    if !object.is_object() || Reflect::has(object, &Symbol::iterator()) == Ok(true) {
        return Err(Error::new(
            ErrorKind::BadValue,
            "Give the settings as an object, like { heaps: [3, 4, 5] }.",
        ));
    }
    for entry in Object::entries(object.unchecked_ref()).iter() {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (to_text(&entry.get(0)), entry.get(1));
        if Array::is_array(&value) || ArrayBuffer::is_view(&value) {
            let items = Array::from(&value);
            items.iter().try_for_each(|item| check_plain(&name, &item))?;
            if items.includes(&"".into(), 0) {
                return Err(Error::new(
                    ErrorKind::BadValue,
                    format!("{} has an empty item.", quoted(&name)),
                ));
            }
            fields.push(&name, &to_text(&items));
        } else if let Some(on) = value.as_bool() {
            fields.push(&name, on.name());
        } else if !value.is_undefined() {
            check_plain(&name, &value)?;
            fields.push(&name, &to_text(&value));
        }
    }
    Ok(fields)
}

fn check_plain(name: &str, value: &JsValue) -> Result<(), Error> {
    if Number::is_integer(value) && !Number::is_safe_integer(value) {
        let message = format!(
            "{} is too large for a JavaScript number to hold exactly. Use a BigInt or text.",
            to_text(value)
        );
        Err(Error::new(ErrorKind::UnsafeInteger, message))
    } else if value.is_string() || value.is_bigint() || value.as_f64().is_some() {
        Ok(())
    } else {
        Err(Error::new(
            ErrorKind::BadValue,
            format!("{} takes text, a number or a list of them.", quoted(name)),
        ))
    }
}

fn read_strictly(settings: &JsValue) -> Result<Settings, Error> {
    let fields = fields(settings)?;
    if let Some((name, _)) = fields.iter().find(|(name, _)| !SETTING_NAMES.contains(name)) {
        let message =
            format!("{} is not a setting. Use {}.", quoted(name), list(SETTING_NAMES, "or"));
        return Err(Error::new(ErrorKind::UnknownSetting, message));
    }
    let read =
        fields.choice::<Theme>("theme").and_then(|_| Settings::read(&fields, ANALYSIS_LIMITS));
    read.map_err(|refusal| refusal.error)
}

/// `Nimsum.analyze`, as `docs/embedding.md` describes it.
#[wasm_bindgen]
pub fn analyze(settings: &JsValue) -> Result<JsValue, JsValue> {
    let position = read_strictly(settings).map_err(|error| thrown(&error))?.position();
    if position.count_winning_moves() > MOST_MOVES {
        let message =
            format!("There are too many winning moves to list: the limit is {MOST_MOVES}.");
        return Err(thrown(&Error::new(ErrorKind::TooLong, message)));
    }
    let winning: Array =
        position.each_winning_move().map(|mv| JsValue::from(mv.to_string())).collect();
    let heaps = Some(position.heaps()).filter(|heaps| !heaps.is_empty());
    let candy = if let Position::Candy(game) = &position {
        Some(game.still_to_eat().map(|eaten| eaten as u32))
    } else {
        None
    };
    Ok(object(&[
        ("moverWins", position.mover_wins().into()),
        ("winningMoves", winning.into()),
        ("nimSum", heaps.map(|heaps| nim_sum(heaps).to_string()).into()),
        (
            "candy",
            candy
                .map(|[mover, opponent]| {
                    object(&[("mover", mover.into()), ("opponent", opponent.into())])
                })
                .into(),
        ),
    ]))
}
