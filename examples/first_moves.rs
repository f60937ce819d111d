//! Prints how many first moves win a game of Nim, or -1 if none does.
//!
//! `cargo run --example first_moves -- 3 4 4 2` prints `1`. Without heaps as arguments it reads
//! standard input: a list of heaps, or a file of cases, each of which gets a line. If that is
//! ambiguous, `--layout=NAME` says how to read it.

use std::io::{self, Read, Write};
use std::process::ExitCode;

use nimsum::{Game, Limits, Mode, Nim, Reader, Reading};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let (mut reader, mut heaps) = (Reader::new(Limits::NONE), Vec::new());
    for argument in std::env::args_os().skip(1) {
        let argument = argument.to_string_lossy().into_owned();
        match argument.strip_prefix("--layout=") {
            Some(name) => reader = reader.reading(name.parse::<Reading>()?),
            None => heaps.push(argument),
        }
    }
    let text = if heaps.is_empty() { standard_input()? } else { heaps.join(" ") };
    let mut output = io::stdout().lock();
    for heaps in reader.cases(&text)? {
        match Nim::new(heaps, Mode::Normal).count_winning_moves() {
            0 => writeln!(output, "-1")?,
            count => writeln!(output, "{count}")?,
        }
    }
    Ok(())
}

fn standard_input() -> io::Result<String> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
