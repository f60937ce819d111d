//! Progress as a file, which outlasts a browser that erases its storage.

use super::record::Progress;
use crate::store::VERSION_LINE;
use crate::text::{Fields, Message, msg};

pub const NAME: &str = "nimsum-progress.txt";
/// Three times what a browser stores for a site, so it never turns away a file of our own.
pub const MOST_BYTES: usize = 16 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub fn write(progress: &Progress) -> String {
    let lines = progress.sound_lines().into_iter().map(without_a_name);
    [VERSION_LINE.to_owned()].into_iter().chain(lines).map(|line| line + "\n").collect()
}

/// A pupil's name leaves the device only in a result's link. This goes by the text, since a later
/// release's sitting has one too.
fn without_a_name(line: String) -> String {
    match *line.split_whitespace().collect::<Vec<_>>() {
        ["sitting", plan, notes] => {
            format!("sitting {plan} {}", Fields::decode(notes).without("name").to_query())
        }
        _ => line,
    }
}

/// The progress in a file, or why the file is refused.
pub fn read(text: &str) -> Result<Progress, Message> {
    let lines = text.trim_start_matches(BYTE_ORDER_MARK).lines().map(str::trim);
    let mut lines = lines.zip(1usize..).filter(|(line, _)| !line.is_empty());
    let (first, _) = lines.next().unwrap_or_default();
    if first != VERSION_LINE {
        let version = first.strip_prefix("nimsum ").and_then(|number| number.parse::<u32>().ok());
        let is_newer = version.is_some_and(|version| version > 1);
        return Err(if is_newer { msg!("file-is-newer") } else { msg!("file-is-not-progress") });
    }
    let mut progress = Progress::default();
    for (line, number) in lines {
        if !progress.read_line(line) {
            return Err(msg!("file-is-damaged", line = number));
        }
    }
    if progress.is_empty() {
        return Err(msg!("file-is-empty"));
    }
    Ok(progress)
}
