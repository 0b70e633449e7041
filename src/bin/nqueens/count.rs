//! `nqueens count`

use std::{
    io::{self, Write},
    str::FromStr,
};

use indicatif::{ProgressBar, ProgressStyle};
use nqueens::{
    Count,
    internal::{CountJob, Counter, countable_size},
};
use rayon::{ThreadPoolBuilder, prelude::*};

use crate::Failure;

/// Enough to pay for setting up a counter, and few enough to keep every thread busy to the end.
const JOBS_A_BATCH: usize = 8;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The board size, from 1 to 25
    #[arg(allow_negative_numbers = true)]
    n: String,
    /// How many threads to use, up to 4096 [default: one for each core]
    #[arg(long, value_name = "T", value_parser = clap::value_parser!(u16).range(1..=4096))]
    threads: Option<u16>,
    /// Count only part I of K, numbered from 1. The parts' figures add up
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Print {"n":8,"total":92,"unique":12}
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
struct Shard {
    number: usize,
    of: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (number, of) = text.split_once('/')?;
            let (number, of) = (number.trim().parse().ok()?, of.trim().parse().ok()?);
            (1..=of).contains(&number).then_some(Self { number, of })
        };
        read().ok_or("use I/K, with I from 1 to K, such as 3/16")
    }
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let Shard { number, of } = options.shard.unwrap_or(Shard { number: 1, of: 1 });
    let n = countable_size(&options.n)?;
    let jobs = CountJob::shard(n, number - 1, of);

    let pool = ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Failure::Refused(format!("cannot start the threads: {error}")))?;
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::new(jobs.len() as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let Count { total, unique, .. } = pool.install(|| {
        let count = |batch: &[CountJob]| {
            let count = Counter::new(batch.to_vec()).finish();
            bar.inc(batch.len() as u64);
            count
        };
        jobs.par_chunks(JOBS_A_BATCH).with_max_len(1).map(count).sum()
    });
    bar.finish_and_clear();

    let line = match (options.json, options.shard) {
        (true, _) => format!(r#"{{"n":{n},"total":{total},"unique":{unique}}}"#),
        (false, None) => {
            format!("n = {n}: {total} in all, {unique} apart from turns and mirror images")
        }
        (false, Some(_)) => {
            format!("n = {n}, shard {number} of {of}: {total} in all, {unique} apart from turns and mirror images")
        }
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}
