//! `nqueens figure`

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Arg, ArgMatches, Command};
use nqueens::internal::render_svg;

use crate::Failure;

/// The settings that make a difference to an image. Those with no value name are flags.
const SETTINGS: [(&str, Option<&str>, &str); 18] = [
    ("mode", Some("MODE"), "search, walkthrough or play"),
    ("n", Some("N"), "The board size, from 1 to 32"),
    (
        "queens",
        Some("SQUARES"),
        "Queens to pin, or in play to place, such as \"b4 d5\"",
    ),
    ("given", Some("SQUARES"), "In play: the queens of a puzzle"),
    ("step", Some("STEP"), "The step that a still image shows"),
    ("from", Some("STEP"), "Animate from this step"),
    ("to", Some("STEP"), "Animate up to this step"),
    (
        "chapter",
        Some("NAME"),
        "In the walkthrough: the chapter to open",
    ),
    (
        "scene",
        Some("NUMBER"),
        "In the walkthrough: the scene of that chapter, from 1",
    ),
    ("speed", Some("STEPS"), "Steps a second, up to 30"),
    ("autoplay", None, "Animate, once through"),
    ("loop", None, "Animate, over and over"),
    ("brief", None, "Pass over attacked squares"),
    (
        "locked",
        None,
        "With --panels none: a diagram, whose queens may clash",
    ),
    (
        "panels",
        Some("PANELS"),
        "There is a caption if this includes narration",
    ),
    ("attacks", Some("MARKS"), "shade, counts or none"),
    ("labels", Some("LABELS"), "chess or index"),
    ("theme", Some("THEME"), "auto, light or dark"),
];

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    settings: Query,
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
    if !is_stdout
        && path
            .extension()
            .is_some_and(|kind| !kind.eq_ignore_ascii_case("svg"))
    {
        let name = path.display();
        return Err(Failure::Refused(format!(
            "{name} does not end in .svg. For a GIF, use the page's Embed dialog."
        )));
    }
    let svg = render_svg(&options.settings.0, !options.no_captions).map_err(Failure::Refused)?;
    match is_stdout {
        true => Ok(io::stdout().write_all(svg.as_bytes())?),
        false => fs::write(path, svg)
            .map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display()))),
    }
}

/// The settings as a query string, so that the page's own parser judges them.
struct Query(String);

impl clap::Args for Query {
    fn augment_args(command: Command) -> Command {
        command.args(SETTINGS.map(|(name, value_name, help)| {
            let argument = Arg::new(name)
                .long(name)
                .help(help)
                .allow_negative_numbers(true);
            match value_name {
                Some(value_name) => argument.value_name(value_name),
                None => argument
                    .value_name("ON")
                    .num_args(0..=1)
                    .default_missing_value("true"),
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Query {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = SETTINGS
            .iter()
            .filter_map(|(name, ..)| Some((name, matches.get_one::<String>(name)?)));
        Ok(Self(
            form_urlencoded::Serializer::new(String::new())
                .extend_pairs(given)
                .finish(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
