//! Short sounds, made on the spot, and a tick of vibration. One switch is over both.

use std::cell::LazyCell;

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

use super::storage;
use crate::store::sound::SoundSwitch;

const VOLUME: f32 = 0.12;
const TICK_MS: u32 = 12;

thread_local! {
    static CONTEXT: LazyCell<Option<AudioContext>> = LazyCell::new(|| AudioContext::new().ok());
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sound {
    Move,
    /// A click for each of this many lamps, in time with the hand in `static/css/cabinet.css`.
    Relays(u64),
    Win,
    Loss,
}

/// Does nothing while the switch is off.
pub fn play(sound: Sound) {
    if !storage::get::<SoundSwitch>().record.is_on() {
        return;
    }
    // Pitches in hertz, and seconds from one note to the next.
    let (pitches, beat) = match sound {
        Sound::Move => (vec![660.0], 0.08),
        Sound::Relays(count) => {
            (vec![220.0; count.min(12) as usize], (0.8 / count.min(12) as f64).min(0.25))
        }
        Sound::Win => (vec![523.0, 659.0, 784.0, 1047.0], 0.11),
        Sound::Loss => (vec![330.0, 262.0, 196.0], 0.18),
    };
    CONTEXT.with(|context| {
        let Some(context) = &**context else { return };
        let _ = context.resume();
        for (index, &pitch) in pitches.iter().enumerate() {
            let _ = note(context, pitch, context.current_time() + index as f64 * beat);
        }
    });
    let navigator = window().navigator();
    if Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(TICK_MS);
    }
}

fn note(context: &AudioContext, pitch: f32, start: f64) -> Result<(), JsValue> {
    let (oscillator, volume, end) =
        (context.create_oscillator()?, context.create_gain()?, start + 0.2);
    oscillator.set_type(OscillatorType::Triangle);
    oscillator.frequency().set_value(pitch);
    volume
        .gain()
        .set_value_at_time(VOLUME, start)?
        .exponential_ramp_to_value_at_time(0.001, end)?;
    oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
