//! Prints how many first moves win a game of Nim, or -1 if none does.
//!
//! `cargo run --example first_moves -- 3 4 4 2` prints `1`. Without arguments, the heaps are read
//! from standard input.

use std::error::Error;
use std::io::{read_to_string, stdin};
use std::process::ExitCode;

use nimsum::{Game, Limits, Mode, Nim, parse_heaps};

fn count_first_moves() -> Result<usize, Box<dyn Error>> {
    let arguments: Vec<_> =
        std::env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned()).collect();
    let text = if arguments.is_empty() { read_to_string(stdin())? } else { arguments.join(" ") };
    Ok(Nim::new(parse_heaps(&text, Limits::NONE)?, Mode::Normal).count_winning_moves())
}

fn main() -> ExitCode {
    match count_first_moves() {
        Ok(0) => println!("-1"),
        Ok(count) => println!("{count}"),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
