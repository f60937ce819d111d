//! The site's pages.

mod analyze;
mod bad_link;
mod current;
mod daily;
mod embed;
mod figure;
mod intro;
mod ladder;
mod learn;
mod move_list;
mod picker;
mod play;
mod practice;
mod print;
mod readings;
mod remedy;
mod setup;
mod staging;
mod teach;
mod title;

pub use current::CurrentPage;
