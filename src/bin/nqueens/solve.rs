//! `nqueens solve`

use std::io::{self, Write};

use nqueens::{
    Placement, Search, Size,
    internal::{Format, ListWriter, Selection},
};

use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The board size, from 1 to 32
    #[arg(allow_negative_numbers = true)]
    n: Size,
    /// Queens that every solution must contain, such as "b4 d5"
    #[arg(long, value_name = "SQUARES")]
    queens: Option<String>,
    /// Print only the first solution of each family of turns and mirror images
    #[arg(long)]
    unique: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = limit)]
    limit: Option<usize>,
    /// How to write each solution
    #[arg(long, default_value = "board", ignore_case = true)]
    format: Format,
}

fn limit(text: &str) -> Result<usize, &'static str> {
    text.trim().parse().or(Err("use a whole number, 0 or more"))
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let pins = Placement::parse(options.n, options.queens.as_deref().unwrap_or_default())?;
    Search::with_pins(&pins)?;
    let solutions = Selection {
        pins,
        unique: options.unique,
    }
    .solutions();

    let mut stdout = io::stdout().lock();
    // Each piece is flushed, since the next solution may be minutes away.
    let mut print = |text: String| {
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    };
    let mut list = ListWriter::new(options.format, options.n);
    let mut printed = 0;
    print(list.opening())?;
    for solution in solutions.take(options.limit.unwrap_or(usize::MAX)) {
        print(list.entry(&solution))?;
        printed += 1;
    }
    Ok(print(list.closing(options.limit == Some(printed)))?)
}
