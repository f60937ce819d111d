pub mod levels;
mod tips;
