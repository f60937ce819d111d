//! Links from where they can't be seen: behind the words of rich text, or inside a zip.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::finder::links;

/// In all. A zip may hold far more than its size.
const MOST_UNPACKED_BYTES: u64 = 32 << 20;

/// The links in `source` that `known` lacks, one a line.
pub fn links_not_in(source: &str, known: &str) -> String {
    let known: BTreeSet<String> = links(known).into_iter().map(|found| found.link).collect();
    let new = links(source).into_iter().filter(|found| !known.contains(&found.link));
    new.map(|found| found.link + "\n").collect()
}

/// The links in a zipped export, or in a spreadsheet, which is a zip too and may hold each link in two
/// of its files. There is no outcome if it is no zip, is damaged or is too large.
pub fn links_in_archive(bytes: &[u8]) -> Option<String> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let (mut found, mut room) = (String::new(), MOST_UNPACKED_BYTES);
    for index in 0..archive.len() {
        let mut content = Vec::new();
        archive.by_index(index).ok()?.take(room + 1).read_to_end(&mut content).ok()?;
        room = room.checked_sub(content.len() as u64)?;
        found += &links_not_in(&String::from_utf8_lossy(&content), &found);
    }
    Some(found)
}
