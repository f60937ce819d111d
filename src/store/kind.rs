//! One feature's share of a record.

/// A type that holds some of a record's lines. A line is words, and its first says what it is.
pub trait Kind {
    /// Checks a line, and takes it in.
    fn read_line(&mut self, words: &[&str]) -> Result<(), Unread>;

    fn lines(&self) -> Vec<String>;

    /// Adds what `other` has and this lacks, and takes the better of two results.
    fn merge(&mut self, other: Self)
    where
        Self: Sized;
}

/// Why a line was not taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// It may be another feature's, or a later release's.
    Unknown,
    /// No release would write it.
    Damaged,
}

/// Whether a word could name a kind of line, a lesson, a level or the like.
pub fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
}

/// Finds what a line is about. A name that this release lacks may be a later one's.
pub fn named<T>(word: &str, find: impl FnOnce(&str) -> Option<T>) -> Result<T, Unread> {
    find(word).ok_or(if is_name(word) { Unread::Unknown } else { Unread::Damaged })
}
