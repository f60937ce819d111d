//! Private-use characters that carry a word's bundle through a translated sentence.

const END: char = '\u{e000}';
/// Each larger bundle opens with the next character.
const OPENS_ONES: u32 = 0xe001;

pub fn round(bundle: u64, words: &str) -> String {
    let opening = char::from_u32(OPENS_ONES + bundle.ilog2()).unwrap_or(END);
    format!("{opening}{words}{END}")
}

pub fn is_mark(character: char) -> bool {
    character == END || bundle_opened_by(character).is_some()
}

fn bundle_opened_by(mark: char) -> Option<u64> {
    1u64.checked_shl(u32::from(mark).checked_sub(OPENS_ONES)?)
}

/// The stretches of a text, each with the bundle that it names, if it names one.
pub fn stretches(text: &str) -> impl Iterator<Item = (Option<u64>, &str)> {
    let bundles = text.chars().filter(|&character| is_mark(character)).map(bundle_opened_by);
    [None]
        .into_iter()
        .chain(bundles)
        .zip(text.split(is_mark))
        .filter(|(_, words)| !words.is_empty())
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::stretches;
    use crate::text::english::English;
    use crate::text::{Catalogue, list, msg};

    #[test]
    fn a_sentence_knows_which_of_its_words_name_which_bundle() {
        let sentence = msg!("list-and", first = list::columns(4), last = list::split(3));
        let marked = English.format_marked(&sentence);
        assert_eq!(
            Vec::from_iter(stretches(&marked)),
            [(Some(4), "4s"), (None, " and "), (Some(2), "2"), (None, " + "), (Some(1), "1")]
        );
        assert_eq!(English.format(&sentence), "4s and 2 + 1");
    }
}
