//! Fields as the end of an address, in a form that survives mail, chat and web servers.

use super::fields::{Choice, Fields};
use super::message::msg;
use super::problem::Problem;
use crate::games::ErrorKind;

/// The most that a link's settings, or an attribute, may hold.
pub const MAX_LINK_BYTES: usize = 8 << 10;
/// What a page's own fields leave for `page`, `lang`, `theme` and `bare`.
const SPARE_BYTES: usize = 128;
/// Hosts limit the whole request, some to 2 KB. A fragment is never sent to them.
const LONGEST_QUERY: usize = 1500;
/// Marks the address of a page whose state is too long for a link.
const INCOMPLETE: &str = "incomplete";

/// What HTML, mail and blog engines make of an `&`.
const ESCAPED_AMPERSANDS: [&str; 3] = ["&#038;", "&#38;", "&amp%3B"];
const ENCODED_PLUS: &str = "%2B";
const SENTENCE_ENDS: [char; 10] = ['.', ',', ';', ':', '!', '?', '。', '，', '،', '।'];
/// Settings that are someone's own words, and so may end in any of those.
const PROSE: [&str; 6] = ["captions", "labels", "players", "name", "folder", "text"];

impl Fields {
    /// Reads the query and the fragment of an address.
    pub fn from_link(address: &str) -> Result<Self, Problem> {
        let settings = address.find(['?', '#']).map_or("", |start| &address[start + 1..]);
        let settings = ESCAPED_AMPERSANDS
            .iter()
            .fold(settings.to_owned(), |settings, escaped| settings.replace(escaped, "&"));
        let pairs: Vec<&str> = settings
            .split(['&', '#'])
            .map(|pair| pair.trim_start_matches("amp;"))
            .filter(|pair| !pair.is_empty())
            .collect();
        if pairs.join("&").len() > MAX_LINK_BYTES {
            return Err(Problem::new(ErrorKind::TooLong, msg!("link-too-long")));
        }
        let mut fields = Self::default();
        for (index, pair) in pairs.iter().enumerate() {
            for (name, value) in Self::decode(&with_commas(pair)).iter() {
                let may_end_a_sentence = index + 1 == pairs.len() && !PROSE.contains(&own(name));
                fields.push(name, if may_end_a_sentence { unpunctuated(value) } else { value });
            }
        }
        Ok(fields)
    }

    /// The end of an address, from its `?` or `#` on.
    pub fn to_link(&self) -> String {
        let pairs: Vec<String> = self.iter().map(|(name, value)| write_pair(name, value)).collect();
        let mut settings = pairs.join("&");
        // A mail reader would leave a closing full stop out of the link.
        if settings.ends_with('.') {
            settings.replace_range(settings.len() - 1.., "%2E");
        }
        let is_personal = !self.only(&["name", "answers"]).is_empty();
        // Caches tell files apart by their query, so frames share a download only without one.
        let is_a_frame = self.choice("bare") == Ok(Some(true));
        let mark =
            if is_personal || is_a_frame || settings.len() > LONGEST_QUERY { '#' } else { '?' };
        format!("{mark}{settings}")
    }

    pub fn fits_a_link(&self) -> bool {
        self.to_link().len() + SPARE_BYTES <= MAX_LINK_BYTES
    }

    /// These fields, standing in for a state that no link can hold.
    pub fn marked_incomplete(self) -> Self {
        self.with(INCOMPLETE, true.name())
    }

    pub fn is_marked_incomplete(&self) -> bool {
        self.choice(INCOMPLETE) == Ok(Some(true))
    }
}

/// A setting's name without the widget that it belongs to, as in `nim-game.heaps`.
fn own(name: &str) -> &str {
    name.rsplit('.').next().unwrap_or(name)
}

/// What stands for the commas of a list, since some programs end a link at a comma.
fn joiner(name: &str) -> Option<char> {
    match own(name) {
        "heaps" | "moves" | "takes" | "edges" | "answers" | "highlight" => Some('-'),
        // The items of these have hyphens inside them.
        "cases" | "questions" | "items" | "positions" => Some('_'),
        _ => None,
    }
}

/// Whether the value is plain words with `separator` between them, and nothing else.
fn is_plain_list(value: &str, separator: char) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-');
    value.split(separator).all(|item| !item.is_empty() && item.chars().all(is_plain))
}

fn write_pair(name: &str, value: &str) -> String {
    let encode = |text: &str| String::from_iter(form_urlencoded::byte_serialize(text.as_bytes()));
    let value = match joiner(name) {
        Some(joiner) if value.contains(joiner) => {
            encode(value).replace(joiner, &format!("%{:X}", joiner as u8))
        }
        Some(joiner) if is_plain_list(value, ',') => value.replace(',', &joiner.to_string()),
        _ => encode(value),
    };
    format!("{}={value}", encode(name))
}

fn with_commas(pair: &str) -> String {
    let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
    // Any punctuation of a sentence follows the list, perhaps encoded. A pattern's plus is part of it.
    let mut marks = value.match_indices(['%', ')', ';', ':', '!', '?']).map(|(at, _)| at);
    let end = marks.find(|&at| !value[at..].starts_with(ENCODED_PLUS));
    let (list, rest) = value.split_at(end.unwrap_or(value.len()));
    // Without its `%`, a plus is plain letters and digits.
    let is_list = |joiner| is_plain_list(&list.trim_end_matches(',').replace('%', ""), joiner);
    match joiner(&name.to_ascii_lowercase()) {
        Some(joiner) if is_list(joiner) => format!("{name}={}{rest}", list.replace(joiner, ",")),
        _ => pair.to_owned(),
    }
}

fn unpunctuated(value: &str) -> &str {
    value.trim_end_matches(|c| SENTENCE_ENDS.contains(&c) || (c == ')' && !value.contains('(')))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(link: &str) -> String {
        Fields::from_link(link).unwrap().to_query()
    }

    #[test]
    fn a_link_means_the_same_after_its_journey() {
        for link in [
            "https://example.com/nim/?heaps=1,1,1&mode=misere",
            "nimsum.html#heaps=1-1-1&mode=misere",
            "?heaps=1-1-1#mode=misere",
            "?heaps=1,1,1&amp;mode=misere",
            "?heaps=1,1,1&amp;amp;mode=misere",
            "?heaps=1,1,1&amp%3Bmode=misere",
            "?heaps=1%2C1%2C1&#038;mode=misere",
            "?heaps=1-1-1&mode=misere.",
            "?heaps=1-1-1&mode=misere).",
            "?heaps=1-1-1&mode=misere%E3%80%82",
        ] {
            assert_eq!(read(link), "heaps=1,1,1&mode=misere", "{link}");
        }
        for end in ["", ".", ",", "!", ")", "%E0%A5%A4"] {
            assert_eq!(read(&format!("?takes=1-3{end}")), "takes=1,3", "{end}");
        }
        assert_eq!(read("?captions=The+end."), "captions=The+end.");
        assert_eq!(read("?positions=1-2n%2B1_2-4"), "positions=1-2n%2B1,2-4");
        assert_eq!(read("?heaps=3--4"), "heaps=3--4");
    }

    #[test]
    fn a_link_holds_no_comma_and_reads_back() {
        for (query, link) in [
            ("heaps=3,4,5&moves=A2,B1.C1", "?heaps=3-4-5&moves=A2-B1.C1"),
            ("questions=3-4-5,1-2", "?questions=3-4-5_1-2"),
            ("nim-table.positions=ab-bc,ab", "?nim-table.positions=ab-bc_ab"),
            ("takes=1-3&heaps=1, 2", "?takes=1%2D3&heaps=1%2C+2"),
            ("labels=a-b,c&captions=Yes, sir.", "?labels=a-b%2Cc&captions=Yes%2C+sir%2E"),
        ] {
            assert_eq!(Fields::decode(query).to_link(), link);
            assert_eq!(Fields::from_link(link), Ok(Fields::decode(query)));
        }
    }

    #[test]
    fn frames_pupils_and_long_links_stay_out_of_the_request() {
        let long = format!("heaps={}", "1,".repeat(LONGEST_QUERY));
        for query in ["heaps=3&bare=on", "page=practice&answers=1", "name=Ada", &long] {
            assert!(Fields::decode(query).to_link().starts_with('#'), "{query}");
        }
    }

    #[test]
    fn a_link_past_the_limit_is_refused() {
        let link =
            |bytes| Fields::from_link(&format!("https://example.com/?{}", "x".repeat(bytes)));
        assert!(link(MAX_LINK_BYTES).is_ok());
        assert_eq!(link(MAX_LINK_BYTES + 1).unwrap_err().kind, ErrorKind::TooLong);
    }
}
