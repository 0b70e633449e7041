//! `nqueens figure`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::{Arg, ArgMatches, Command};
use nqueens::internal::{ImageFormat, figure_flags, image_warnings, make_image};

use crate::{Failure, file, render};

#[derive(clap::Args)]
pub(crate) struct Options {
    #[command(flatten)]
    settings: SettingFlags,
    /// Leave out the sentence under the board
    #[arg(long)]
    no_captions: bool,
    /// The image's width. A strip and a gallery wrap to it
    #[arg(long, value_name = "PIXELS")]
    width: Option<i32>,
    /// The .svg, .png, .gif or .pdf file to write, or - for SVG on standard output
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub(crate) fn run(options: &Options) -> Result<(), Failure> {
    let path = &options.output;
    let format = path
        .extension()
        .map_or(Some(ImageFormat::Svg), |extension| ImageFormat::of_extension(&extension.to_string_lossy()));
    let format = format
        .ok_or_else(|| Failure::Refused(format!("{} does not end in .svg, .png, .gif or .pdf", path.display())))?;
    // A setting that does not apply may be why the image is refused, so these come first.
    for warning in image_warnings(options.settings.0.clone(), format) {
        crate::tell(&format!("warning: {warning}"));
    }
    let image = make_image(options.settings.0.clone(), format, !options.no_captions, options.width)?;
    let bytes = match format {
        ImageFormat::Svg => image.svg().into_bytes(),
        ImageFormat::Png | ImageFormat::Gif => render::raster(&image)?,
        ImageFormat::Pdf => render::pdf(&image)?,
    };
    if path.as_os_str() == "-" {
        return Ok(io::stdout().write_all(&bytes)?);
    }
    file::write(path, &bytes).map_err(|error| Failure::Refused(format!("cannot write {}: {error}", path.display())))
}

/// The settings' names and values. The page's own parser judges them.
struct SettingFlags(Vec<(String, String)>);

impl clap::Args for SettingFlags {
    fn augment_args(command: Command) -> Command {
        command.args(figure_flags().into_iter().map(|flag| {
            let argument = Arg::new(flag.name).long(flag.name).help(flag.help).allow_negative_numbers(true);
            if flag.takes_value {
                argument.value_name("VALUE")
            } else {
                argument.value_name("ON").num_args(0..=1).default_missing_value("true")
            }
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SettingFlags {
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
