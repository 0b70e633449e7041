//! `nqueens solve`

use std::io::{self, BufWriter, Write};

use nqueens::{
    Order, Placement, Search, Size,
    internal::{
        Format, ListWriter, MOST_SIDEWAYS, Method, Pick, Selection, Setup, is_solution, line_without_one_queen, repair,
    },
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
    /// The row that forward checking fills next [default: fewest]
    #[arg(long, ignore_case = true)]
    pick: Option<Pick>,
    /// The board that a method repairs, with a queen in each row, such as "a4 b3 c2 d1" [default: random]
    #[arg(long, value_name = "SQUARES")]
    start: Option<String>,
    /// How many level moves in a row hill climbing may make [default: 0]
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = clap::value_parser!(u64).range(..=MOST_SIDEWAYS))]
    sideways: Option<u64>,
    /// Chooses the random run of a method that repairs [default: 1]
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

    fn warn_of_unused_flags(&self) {
        let repairs = !self.method.is_exhaustive();
        let flags = [
            ("seed", self.seed.is_some() && !repairs, "a random method, such as min-conflicts"),
            ("start", self.start.is_some() && !repairs, "a method that repairs a board, such as hill-climbing"),
            ("unique", self.unique && repairs, "a method that finds every solution"),
            ("pick", self.pick.is_some() && self.method != Method::ForwardChecking, "forward-checking"),
            ("sideways", self.sideways.is_some() && self.method != Method::HillClimbing, "hill-climbing"),
        ];
        for (flag, is_unused, place) in flags {
            if is_unused {
                warn_of_flag(flag, place);
            }
        }
    }

    fn setup(&self, size: Size) -> Result<Setup, Failure> {
        let pins = Search::with_pins(&Placement::parse(size, self.queens.as_deref().unwrap_or_default())?)?.queens();
        let start = Placement::parse(size, self.start.as_deref().unwrap_or_default())?;
        if self.start.is_some()
            && let Some(index) = line_without_one_queen(&start, self.order)
        {
            let (line, side, other) =
                if self.order == Order::Rows { ("row", "top", "column") } else { ("column", "left", "row") };
            let nth = index + 1;
            return Err(Failure::Refused(format!(
                "--start needs exactly one queen in each {line}, which {line} {nth} from the {side} lacks. For one in each {other}, use --order {other}s"
            )));
        }
        let (pick, sideways) = (self.pick.unwrap_or(Pick::Fewest), self.sideways.unwrap_or(0));
        Ok(Setup { method: self.method, pins, order: self.order, pick, seed: self.seed(), start, sideways })
    }
}

fn whole_number<T: std::str::FromStr>(text: &str) -> Result<T, &'static str> {
    text.trim().parse().or(Err("use a whole number, 0 or more"))
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    options.warn_of_unused_flags();
    let size = match options.n.parse::<Size>() {
        Err(_) if options.method == Method::MinConflicts => return run_huge(options),
        size => size?,
    };
    let (setup, order) = (options.setup(size)?, options.order);
    // A selection is in row order.
    let selection = Selection { pins: order.transposed(&setup.pins), unique: options.unique };
    let mut found = setup.solutions();
    match options.method {
        // It finds the same solutions in the same order, without the steps between them.
        Method::Backtracking => print(selection.solutions().map(|solution| order.transposed(&solution)), size, options),
        method if !method.is_exhaustive() => match found.next() {
            Some(solution) => print([solution].into_iter(), size, options),
            None => give_up(method),
        },
        _ => print(found.filter(|solution| selection.admits(&order.transposed(solution))), size, options),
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
        print(list.entry(&solution))?;
        printed += 1;
    }
    // Only an exhaustive method can tell how many solutions there are.
    if options.method.is_exhaustive() || options.format != Format::Board {
        print(list.closing(options.limit == Some(printed)))?;
    }
    Ok(())
}

fn run_huge(options: &Options) -> Result<(), Failure> {
    let is_plain_list = options.format == Format::Columns && options.queens.is_none() && options.start.is_none();
    let n = match options.n.trim().parse() {
        Ok(n @ 1..=LARGEST_REPAIRED) if is_plain_list => n,
        _ => {
            return Err(Failure::Refused(format!(
                "min-conflicts takes a whole number from 1 to {}, or up to {LARGEST_REPAIRED} with --format columns and no --queens or --start",
                Size::MAX
            )));
        }
    };
    if options.order != Order::Rows {
        warn_of_flag("order", &format!("a board of up to {} rows", Size::MAX));
    }
    let Some(columns) = repair(n, options.seed()).filter(|columns| is_solution(columns)) else {
        return give_up(Method::MinConflicts);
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

fn give_up(method: Method) -> Result<(), Failure> {
    let what_happened = match method {
        Method::HillClimbing => "Hill climbing is stuck at a local minimum; try --sideways 100, or another --seed.",
        Method::Annealing => "Annealing has cooled down without a solution; try another --seed.",
        _ => "Min-conflicts gave up.",
    };
    crate::tell(&format!(
        "{what_happened} That proves nothing: only the methods that search can tell whether a solution exists."
    ));
    Ok(())
}
