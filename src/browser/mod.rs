//! What only a browser can do. Sandboxes and privacy settings may forbid any of it, so nothing
//! here fails loudly.

pub mod address;
pub mod clipboard;
pub mod dom;
pub mod frame;
pub mod script_api;
pub mod storage;

/// A freshly seeded source of randomness.
pub fn rng() -> fastrand::Rng {
    fastrand::Rng::with_seed(js_sys::Math::random().to_bits())
}
