//! Lengths for styles and drawings. Rust's own printing of floats would add 8 KB to the first download.

use std::fmt;

/// Displays to three decimal places, with no zeros at the end.
#[derive(Clone, Copy)]
pub struct Rounded(pub f32);

impl fmt::Display for Rounded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let thousandths = (self.0 * 1000.0).round() as i32;
        let (sign, size) = (if thousandths < 0 { "-" } else { "" }, thousandths.unsigned_abs());
        let digits = format!("{sign}{}.{:03}", size / 1000, size % 1000);
        f.write_str(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_as_the_number_does() {
        let written = [0.0, -0.0001, 100.0, -0.5, 2.0304, 9.9996].map(|x| Rounded(x).to_string());
        assert_eq!(written, ["0", "0", "100", "-0.5", "2.03", "10"]);
    }
}
