//! The boundary with a host page's scripts: the `Nimsum` object, and values in both directions.
//! Its errors are for programmers, and so in English.

use js_sys::{Array, ArrayBuffer, JsString, Number, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::browser::catalogue;
use crate::browser::object::{object, set};
use crate::games::{ErrorKind, excerpt};
use crate::play::side::Side;
use crate::text::{Choice, Fields, Message, Problem, list, msg};
use crate::widgets::{CAPTIONS, Event, Solution};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn to_text(value: &JsValue) -> String;
}

/// `Nimsum.analyze`, as `docs/embedding.md` describes it.
#[wasm_bindgen]
pub fn analyze(settings: &JsValue) -> Result<JsValue, JsValue> {
    let solution = fields(settings).and_then(|settings| Solution::of(&settings));
    let solution = solution.map_err(|problem| error(&problem))?;
    // There may be a million, and each string that crosses into JavaScript is slow.
    let moves = JsString::from(list::joined(&solution.winning_moves, " "));
    let moves = if solution.winning_moves.is_empty() { Array::new() } else { moves.split(" ") };
    let answer =
        object(&[("moverWins", solution.mover_wins.into()), ("winningMoves", moves.into())]);
    if let Some(sum) = solution.nim_sum {
        set(&answer, "nimSum", &sum.to_string().into());
    }
    if let Some(haul) = solution.haul {
        let [mover, opponent] = [haul.mover, haul.opponent].map(|count| (count as f64).into());
        set(&answer, haul.name, &object(&[("mover", mover), ("opponent", opponent)]));
    }
    Ok(answer)
}

/// An event's name, and its `detail`.
pub fn event(event: Event) -> (&'static str, JsValue) {
    let player = |side| JsValue::from(if side == Side::You { "you" } else { "opponent" });
    match event {
        Event::Moved(mv, side) => {
            ("nim-move", object(&[("move", mv.to_string().into()), ("player", player(side))]))
        }
        Event::Won(side) => ("nim-end", object(&[("winner", player(side))])),
        Event::LessonEnded(lesson) => ("nim-lesson-end", object(&[("lesson", lesson.into())])),
        Event::Answered { is_right, given } => {
            ("nim-answer", object(&[("right", is_right.into()), ("given", given.into())]))
        }
        Event::Changed { heaps, sum } => {
            let heaps: Array = heaps.iter().map(|size| JsValue::from(size.to_string())).collect();
            ("nim-change", object(&[("heaps", heaps.into()), ("nimSum", sum.to_string().into())]))
        }
    }
}

pub fn error(problem: &Problem) -> JsValue {
    coded_error(&problem.message, problem.kind.code())
}

/// A JavaScript `Error` with a `code`.
pub fn coded_error(message: &Message, code: &str) -> JsValue {
    let error = js_sys::Error::new(&catalogue::english().format(message)).into();
    set(&error, "code", &code.into());
    error
}

/// An object's properties as text, as if they had come in a link.
pub fn fields(object: &JsValue) -> Result<Fields, Problem> {
    let mut fields = Fields::default();
    if object.is_undefined() {
        return Ok(fields);
    }
    if !object.is_object() || Reflect::has(object, &Symbol::iterator()) == Ok(true) {
        return Err(Problem::new(ErrorKind::BadValue, msg!("script-not-an-object")));
    }
    for entry in Object::entries(object.unchecked_ref()).iter() {
        let entry: Array = entry.unchecked_into();
        let (name, value) = (to_text(&entry.get(0)), entry.get(1));
        if !value.is_undefined() {
            fields.push(&name, &value_as_text(&name, &value)?);
        }
    }
    Ok(fields)
}

fn value_as_text(name: &str, value: &JsValue) -> Result<String, Problem> {
    if let Some(on) = value.as_bool() {
        return Ok(on.name().to_owned());
    }
    if !Array::is_array(value) && !ArrayBuffer::is_view(value) {
        return check_plain(name, value).map(|()| to_text(value));
    }
    let items = Array::from(value);
    items.iter().try_for_each(|item| check_plain(name, &item))?;
    if name == CAPTIONS {
        let lines = items.iter().map(|caption| to_text(&caption).replace(['\r', '\n'], " "));
        return Ok(lines.collect::<Vec<_>>().join("\n"));
    }
    if items.includes(&"".into(), 0) {
        let message = msg!("script-empty-item", name = excerpt(name));
        return Err(Problem::new(ErrorKind::BadValue, message));
    }
    // A comma inside an item must not divide it.
    let has_comma = &mut |item: JsValue| item.as_string().is_some_and(|text| text.contains(','));
    Ok(match items.some(has_comma) {
        true => list::joined(items.iter().map(|item| list::item(&to_text(&item))), ","),
        false => to_text(&items),
    })
}

fn check_plain(name: &str, value: &JsValue) -> Result<(), Problem> {
    if Number::is_integer(value) && !Number::is_safe_integer(value) {
        let message = msg!("script-unsafe-integer", number = to_text(value));
        Err(Problem::new(ErrorKind::UnsafeInteger, message))
    } else if value.is_string() || value.is_bigint() || value.as_f64().is_some() {
        Ok(())
    } else {
        Err(Problem::new(ErrorKind::BadValue, msg!("script-not-plain", name = excerpt(name))))
    }
}
