//! The one list of games.

/// Hands the list to a macro. A line gives a game's file in `games/` and its type, and then its
/// file in `variants/` unless another game's `Variant` sets it up. The picker keeps this order.
macro_rules! with_every_game {
    ($make:ident) => {
        $make! {
            nim::Nim => nim,
            subtraction::Subtraction => subtraction,
            subtraction_set::SubtractionSet,
            greedy::Greedy => greedy,
            fibonacci::Fibonacci => fibonacci,
            wythoff::Wythoff => wythoff,
            moore::Moore => moore,
            circular::Circular => circular,
            graph::Graph => graph,
            building::Building => building,
            candy::Candy => candy,
        }
    };
}
pub(crate) use with_every_game;

macro_rules! export {
    ($($file:ident::$game:ident $(=> $variant:ident)?,)*) => {
        $(pub use super::$file::$game;)*
    };
}

with_every_game!(export);
