//! `nqueens check`

use std::{
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::PathBuf,
    process::ExitCode,
};

use nqueens::{
    Orientation, Size,
    internal::{CheckOptions, MOST_BYTES, OrientationUse, check_with, too_large},
};

use crate::{Failure, warn_of_flag};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// What a solver printed [default: standard input]
    file: Option<PathBuf>,
    /// The board size, from 1 to 32, for a text that does not tell it: a count, [] or a log
    #[arg(long, allow_negative_numbers = true)]
    n: Option<Size>,
    /// Also fail if a solution is missing
    #[arg(long)]
    all: bool,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// The number of the first row and column [default: as the numbers show]
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    base: Option<u8>,
    /// Swap rows and columns
    #[arg(long)]
    transpose: bool,
    /// The bottom row comes first
    #[arg(long)]
    flip: bool,
}

pub(crate) fn run(options: &Options) -> Result<ExitCode, Failure> {
    let orientation = Orientation { base: options.base, transpose: options.transpose, flip: options.flip };
    let bytes = match &options.file {
        Some(path) if path.as_os_str() != "-" => {
            File::open(path).and_then(read).map_err(|error| format!("cannot read {}: {error}", path.display()))
        }
        _ => read(io::stdin()).map_err(|error| format!("cannot read the input: {error}")),
    };
    let bytes = bytes.map_err(Failure::Refused)?;
    if let Some(error) = too_large(bytes.len() as u64) {
        return Err(Failure::Refused(error.to_string()));
    }
    // This follows a byte order mark, as on the UTF-16 that Windows PowerShell writes.
    let text = encoding_rs::UTF_8.decode(&bytes).0.into_owned();
    drop(bytes);
    let options_of_text = CheckOptions { orientation, n: options.n.map(Size::get), needs_all: options.all };
    let verdict = check_with(text, options_of_text).map_err(|error| match error.log_advice() {
        Some(advice) => Failure::Refused(format!("{error}\n{advice}")),
        None => Failure::Refused(error.to_string()),
    })?;

    let mut stdout = BufWriter::new(io::stdout().lock());
    let written =
        if options.json { verdict.write_json(&mut stdout) } else { stdout.write_all(verdict.to_text().as_bytes()) };
    let written = written.and_then(|()| writeln!(stdout)).and_then(|()| stdout.flush());
    let status = ExitCode::from(u8::from(!verdict.is_right()));
    warn_of_unused_flags(options, verdict.into());
    // A closed pipe must not turn a failed check into a success.
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status),
    }
}

fn warn_of_unused_flags(options: &Options, used: OrientationUse) {
    if options.base.is_some() && !used.base {
        warn_of_flag("base", "a log, and boards that are written as numbers of rows or columns");
    }
    for (name, is_given) in [("transpose", options.transpose), ("flip", options.flip)] {
        if is_given && !used.turns {
            warn_of_flag(name, "boards, not a log or a count");
        }
    }
}

/// Reads just past the limit, and no further.
fn read(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
