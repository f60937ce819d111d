mod levels;
pub mod moves;
mod record;
mod tips;
