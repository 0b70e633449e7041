//! The `nqueens` command.

mod check;
mod count;
mod figure;
mod file;
mod render;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Solves the N-Queens puzzle by backtracking
#[derive(Parser)]
#[command(name = "nqueens", version)]
enum Command {
    /// Print the solutions of an N×N board, in the order the search finds them
    Solve(solve::Options),
    /// Count the solutions of an N×N board, on all cores
    Count(count::Options),
    /// Check the boards that a solver printed
    Check(check::Options),
    /// Draw a board, tree, map, strip or gallery as SVG, PNG, GIF or PDF
    Figure(figure::Options),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] nqueens::Error),
    #[error(transparent)]
    Image(#[from] nqueens::internal::ImageError),
    #[error("{0}")]
    Refused(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is full or closed.
fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Names a flag that was given in vain. `place` follows "It is only for".
fn warn_of_flag(name: &str, place: &str) {
    tell(&format!("warning: --{name} does not apply here. It is only for {place}."));
}

fn main() -> ExitCode {
    let succeed = |()| ExitCode::SUCCESS;
    let outcome = match Command::parse() {
        Command::Solve(options) => solve::run(&options).map(succeed),
        Command::Count(options) => count::run(&options).map(succeed),
        Command::Check(options) => check::run(&options),
        Command::Figure(options) => figure::run(&options).map(succeed),
    };
    match outcome {
        Ok(status) => status,
        // The reader, `head` for one, has all that it wants.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(&format!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}
