//! What is stored, and where.

/// The first line of every record. One that starts otherwise is never read or written over.
pub const VERSION_LINE: &str = "nimsum 1";

/// All that is stored under one key, as lines of text.
pub trait Record: Clone + Default + Eq + 'static {
    const KEY: &'static str;

    /// Reads any of the lines that [`Self::write`] gives, each of which must stand by itself.
    fn read(text: &str) -> Self;

    fn write(&self) -> String;

    /// Adds what was done somewhere else: in a file, or in a tab that could not store it.
    fn merge(&mut self, other: Self);
}

/// Texts by key, which every tab sees. It may be full or blocked.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;

    /// Returns whether the text was stored.
    fn set(&self, key: &str, text: &str) -> bool;

    fn remove(&self, key: &str);
}
