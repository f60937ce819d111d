//! A position with letters for numbers, such as `n n m m` or `1 2n 2n+1`.

use crate::games::ErrorKind;
use crate::text::{Problem, list, msg};

pub const LETTERS: [&str; 2] = ["n", "m"];
/// The most that a letter stands for, which keeps every term within 64 bits.
pub const LARGEST: u64 = 1_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<String>);

impl Pattern {
    /// There is none in a text without such a letter.
    pub fn read(text: &str) -> Result<Option<Self>, Problem> {
        let text = list::joined(text.to_ascii_lowercase().split('+').map(str::trim), "+");
        let words = text.split([' ', '-', ',']).filter(|word| !word.is_empty());
        let pattern = Self(words.map(str::to_owned).collect());
        if !(0..LETTERS.len()).any(|letter| pattern.uses(letter)) {
            return Ok(None);
        }
        // A hyphen divides heaps only where nothing else does.
        let is_divided_twice = text.contains('-') && text.trim().contains([' ', ',']);
        if is_divided_twice || text.starts_with('-') || text.contains("--") || text.contains('−')
        {
            return Err(Problem::new(ErrorKind::BadValue, msg!("table-pattern-subtracts")));
        }
        Ok(Some(pattern))
    }

    pub fn uses(&self, letter: usize) -> bool {
        self.0.iter().filter_map(|word| Term::read(word)).any(|term| term.letter == letter)
    }

    /// The position, as text, for these values of the letters.
    pub fn filled_in(&self, numbers: [u64; LETTERS.len()]) -> String {
        let fill = |word: &String| match Term::read(word) {
            Some(Term { times, letter, plus }) => {
                (u64::from(times) * numbers[letter] + u64::from(plus)).to_string()
            }
            None => word.clone(),
        };
        list::joined(self.0.iter().map(fill), ",")
    }

    pub fn name(&self) -> String {
        self.0.join(" ")
    }
}

struct Term {
    times: u32,
    letter: usize,
    plus: u32,
}

impl Term {
    fn read(word: &str) -> Option<Self> {
        let (product, plus) = word.split_once('+').unwrap_or((word, "0"));
        let (letter, times) = (0..)
            .zip(LETTERS)
            .find_map(|(index, letter)| Some((index, product.strip_suffix(letter)?)))?;
        Some(Self {
            times: if times.is_empty() { 1 } else { times.parse().ok()? },
            letter,
            plus: plus.parse().ok()?,
        })
    }
}
