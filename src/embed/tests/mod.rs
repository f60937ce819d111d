pub mod editor;
mod junk;
mod snippet;
