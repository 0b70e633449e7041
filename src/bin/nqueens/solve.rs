//! `nqueens solve`

use std::io::{self, BufWriter, Write};

use nqueens::{
    Order, Placement, Search, Size,
    internal::{Format, ListWriter, Method, Selection, is_solution, repair},
};

use crate::{Failure, warn_of_flag};

/// The largest board that min-conflicts takes, in the `columns` format.
const LARGEST_REPAIRED: u32 = 10_000_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The board size, from 1 to 32; with min-conflicts and --format columns, up to 10000000
    #[arg(allow_negative_numbers = true)]
    n: String,
    /// Queens that every solution must contain, such as "b4 d5"
    #[arg(long, value_name = "SQUARES")]
    queens: Option<String>,
    /// Fill rows from the top, or columns from the left
    #[arg(long, value_name = "rows|columns", default_value = "rows")]
    order: Order,
    /// Print only the first solution of each family of turns and mirror images
    #[arg(long)]
    unique: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = whole_number::<usize>)]
    limit: Option<usize>,
    /// How to look for solutions
    #[arg(long, default_value = "backtracking", ignore_case = true)]
    method: Method,
    /// Chooses the random run of min-conflicts [default: 1]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = whole_number::<u64>)]
    seed: Option<u64>,
    /// How to write each solution
    #[arg(long, default_value = "board", ignore_case = true)]
    format: Format,
}

impl Options {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}

fn whole_number<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().or(Err("use a whole number, 0 or more"))
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    if options.seed.is_some() && options.method.is_exhaustive() {
        warn_of_flag("seed", "a random method, such as min-conflicts");
    }
    if options.unique && !options.method.is_exhaustive() {
        warn_of_flag("unique", "a method that finds every solution");
    }
    let size = match options.n.parse::<Size>() {
        Err(_) if options.method == Method::MinConflicts => return run_huge(options),
        size => size?,
    };
    let pins = Placement::parse(size, options.queens.as_deref().unwrap_or_default())?;
    // A clash is named before the pins are transposed. `print` turns each solution back.
    let pins = options.order.transposed(&Search::with_pins(&pins)?.queens());
    let mut found = options.method.solutions(&pins, options.seed())?;
    let selection = Selection { pins, unique: options.unique };
    match options.method {
        // It finds the same solutions in the same order, without the steps between them.
        Method::Backtracking => print(selection.solutions(), size, options),
        method if !method.is_exhaustive() => match found.next() {
            Some(solution) => print([solution].into_iter(), size, options),
            None => give_up(),
        },
        _ => print(found.filter(|solution| selection.admits(solution)), size, options),
    }
}

fn print(solutions: impl Iterator<Item = Placement>, size: Size, options: &Options) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    // Each piece is flushed, since the next solution may be minutes away.
    let mut print = |text: String| {
        stdout.write_all(text.as_bytes())?;
        stdout.flush()
    };

    let mut list = ListWriter::new(options.format, size);
    let mut printed = 0;
    print(list.opening())?;
    for solution in solutions.take(options.limit.unwrap_or(usize::MAX)) {
        print(list.entry(&options.order.transposed(&solution)))?;
        printed += 1;
    }
    // Only an exhaustive method can tell how many solutions there are.
    if options.method.is_exhaustive() || options.format != Format::Board {
        print(list.closing(options.limit == Some(printed)))?;
    }
    Ok(())
}

fn run_huge(options: &Options) -> Result<(), Failure> {
    let is_plain_list = options.format == Format::Columns && options.queens.is_none();
    let n = match options.n.trim().parse() {
        Ok(n @ 1..=LARGEST_REPAIRED) if is_plain_list => n,
        _ => {
            return Err(Failure::Refused(format!(
                "min-conflicts takes a whole number from 1 to {}, or up to {LARGEST_REPAIRED} with --format columns and no --queens",
                Size::MAX
            )));
        }
    };
    if options.order != Order::Rows {
        warn_of_flag("order", &format!("a board of up to {} rows", Size::MAX));
    }
    let Some(columns) = repair(n, options.seed()).filter(|columns| is_solution(columns)) else {
        return give_up();
    };
    if options.limit == Some(0) {
        return Ok(());
    }
    let mut stdout = BufWriter::new(io::stdout().lock());
    for (row, col) in (1..).zip(columns) {
        write!(stdout, "{col}{}", if row == n { '\n' } else { ' ' })?;
    }
    Ok(stdout.flush()?)
}

fn give_up() -> Result<(), Failure> {
    crate::tell(
        "Min-conflicts gave up. That proves nothing: only the other methods can tell whether a solution exists.",
    );
    Ok(())
}
