//! Makes PNG, GIF and PDF from an image's SVG.

use std::sync::{Arc, OnceLock};

use krilla::{Document, geom::Size, metadata::Metadata, page::PageSettings};
use krilla_svg::{SurfaceExt, SvgSettings};
use nqueens::internal::{Image, RasterWriter};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{FontResolver, Options, Tree},
};

use crate::Failure;

/// The first of each list that the machine has is used.
const SANS_SERIF: &[&str] = &["Helvetica", "Arial", "Liberation Sans", "Noto Sans", "DejaVu Sans"];
const MONOSPACE: &[&str] = &["Menlo", "Consolas", "Liberation Mono", "Noto Sans Mono", "DejaVu Sans Mono"];

pub(crate) fn raster(image: &Image) -> Result<Vec<u8>, Failure> {
    let (mut options, (width, height)) = (with_fonts()?, image.size());
    let mut writer = RasterWriter::new(image)?;
    for (svg, duration_ms) in image.stills() {
        let mut pixels = Pixmap::new(width, height).ok_or_else(|| cannot_draw("it is too large"))?;
        resvg::render(&tree(&svg, &mut options)?, Transform::identity(), &mut pixels.as_mut());
        writer.add(pixels.data(), duration_ms)?;
    }
    Ok(writer.finish()?)
}

pub(crate) fn pdf(image: &Image) -> Result<Vec<u8>, Failure> {
    const POINTS_A_PIXEL: f32 = 0.75;
    let tree = tree(&image.svg(), &mut with_fonts()?)?;
    let size = Size::from_wh(tree.size().width() * POINTS_A_PIXEL, tree.size().height() * POINTS_A_PIXEL)
        .ok_or_else(|| cannot_draw("it is empty"))?;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(image.description().to_owned()));
    let mut page = document.start_page_with(PageSettings::new(size));
    let mut surface = page.surface();
    surface.draw_svg(&tree, size, SvgSettings::default());
    surface.finish();
    page.finish();
    document.finish().map_err(cannot_draw)
}

/// Refuses to draw a box in place of a letter.
fn tree(svg: &str, options: &mut Options) -> Result<Tree, Failure> {
    let (missing, fallback) = (Arc::new(OnceLock::new()), FontResolver::default_fallback_selector());
    let noted = missing.clone();
    options.font_resolver.select_fallback = Box::new(move |letter, tried, fonts| {
        fallback(letter, tried, fonts).or_else(|| noted.set(letter).ok().and(None))
    });
    let tree = Tree::from_str(svg, options).map_err(cannot_draw)?;
    match missing.get() {
        Some(letter) => Err(cannot_draw(format!(
            "no font on this machine has “{letter}”. Install one for its script, or make an SVG"
        ))),
        None => Ok(tree),
    }
}

fn with_fonts() -> Result<Options<'static>, Failure> {
    let mut options = Options::default();
    let fonts = options.fontdb_mut();
    fonts.load_system_fonts();
    let families = Vec::from_iter(fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name.clone()));
    let best = |wanted: &[&str]| {
        wanted.iter().find_map(|name| families.iter().find(|family| family == name)).or(families.first())
    };
    let (sans_serif, monospace) = best(SANS_SERIF)
        .zip(best(MONOSPACE))
        .ok_or_else(|| cannot_draw("this machine has no font. Install one, or make an SVG"))?;
    fonts.set_sans_serif_family(sans_serif);
    fonts.set_monospace_family(monospace);
    Ok(options)
}

fn cannot_draw(cause: impl ToString) -> Failure {
    Failure::Refused(format!("cannot draw the image: {}", cause.to_string()))
}
