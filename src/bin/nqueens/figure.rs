//! `nqueens figure`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Arg, ArgMatches, Command};
use nqueens::internal::{figure_flags, render_svg};

use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    settings: Given,
    /// Leave out the sentence under the board
    #[arg(long)]
    no_captions: bool,
    /// The SVG file to write, or - for standard output
    #[arg(long, short, value_name = "FILE.svg")]
    output: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let path = &options.output;
    let is_stdout = path.as_os_str() == "-";
    if !is_stdout && path.extension().is_some_and(|kind| !kind.eq_ignore_ascii_case("svg")) {
        let name = path.display();
        return Err(Failure::Refused(format!("{name} does not end in .svg. For a GIF, use the page's Embed dialog.")));
    }
    let svg = render_svg(options.settings.0.clone(), !options.no_captions)?;
    match is_stdout {
        true => Ok(io::stdout().write_all(svg.as_bytes())?),
        false => {
            fs::write(path, svg).map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display())))
        }
    }
}

/// The settings' names and values. The page's own parser judges them.
struct Given(Vec<(String, String)>);

impl clap::Args for Given {
    fn augment_args(command: Command) -> Command {
        command.args(figure_flags().into_iter().map(|flag| {
            let argument = Arg::new(flag.name).long(flag.name).help(flag.help).allow_negative_numbers(true);
            match flag.takes_value {
                true => argument.value_name("VALUE"),
                false => argument.value_name("ON").num_args(0..=1).default_missing_value("true"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Given {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = figure_flags()
            .into_iter()
            .filter_map(|flag| Some((flag.name.to_owned(), matches.get_one::<String>(flag.name)?.clone())));
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
