//! A setting with chance in it, such as the heaps `1 2..5 same`.

use fastrand::Rng;

#[derive(Debug)]
pub struct Recipe {
    words: Vec<Word>,
    /// How many of the words are dealt, as in `3 of ab bc cd da`.
    dealt: usize,
}

#[derive(Debug)]
enum Word {
    Fixed(&'static str),
    /// `2..5`, with both ends.
    Between(u64, u64),
    /// As the word before it came out.
    Same,
}

impl Recipe {
    pub fn read(text: &'static str) -> Result<Self, String> {
        let (dealt, list) =
            text.split_once(" of ").map_or((None, text), |(n, rest)| (Some(n), rest));
        let words = list.split_whitespace().map(read_word).collect::<Result<Vec<_>, _>>()?;
        match dealt.map_or(Ok(words.len()), str::parse) {
            Ok(dealt) if dealt <= words.len() => Ok(Self { words, dealt }),
            _ => Err(format!("“{text}” needs a count of at most {}.", words.len())),
        }
    }

    /// The setting's value, with its words in any order.
    pub fn draw(&self, rng: &mut Rng) -> String {
        let mut drawn: Vec<String> = Vec::new();
        for word in &self.words {
            drawn.push(match *word {
                Word::Fixed(text) => text.to_owned(),
                Word::Between(least, most) => rng.u64(least..=most).to_string(),
                Word::Same => drawn.last().cloned().unwrap_or_default(),
            });
        }
        rng.shuffle(&mut drawn);
        drawn[..self.dealt].join(",")
    }

    /// Whether some draw comes out as this value.
    pub fn can_give(&self, value: &str) -> bool {
        let given: Vec<&str> = value.split(',').collect();
        given.len() == self.dealt && can_match(&self.words, "", &given)
    }
}

/// Whether each of the `given` texts can be one of the words. `before` is what the last word was.
fn can_match(words: &[Word], before: &str, given: &[&str]) -> bool {
    let Some((word, rest)) = words.split_first() else { return given.is_empty() };
    let fits = |text: &str| match *word {
        Word::Fixed(fixed) => text == fixed,
        Word::Between(least, most) => {
            text.parse().is_ok_and(|number| (least..=most).contains(&number))
        }
        Word::Same => text == before,
    };
    let is_dealt_as = |at: usize| {
        fits(given[at]) && can_match(rest, given[at], &[&given[..at], &given[at + 1..]].concat())
    };
    (0..given.len()).any(is_dealt_as)
        || (words.len() > given.len() && can_match(rest, before, given))
}

fn read_word(word: &'static str) -> Result<Word, String> {
    match word.split_once("..").map(|(least, most)| (least.parse(), most.parse())) {
        None if word == "same" => Ok(Word::Same),
        None => Ok(Word::Fixed(word)),
        Some((Ok(least), Ok(most))) if least < most => Ok(Word::Between(least, most)),
        Some(_) => Err(format!("“{word}” is not a range such as 2..5.")),
    }
}
