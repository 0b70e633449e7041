//! Turns an image's frames, as pixels, into a PNG or a GIF. The page has them drawn by the browser, and the command by resvg.

mod colours;
mod gif;

use self::gif::GifWriter;
use super::{Image, ImageError, ImageFormat, error::Cause};

/// Takes the pixels of each of [`Image::stills`] in turn.
pub struct RasterWriter<'a> {
    image: &'a Image,
    gif: Option<GifWriter>,
    png: Vec<u8>,
}

fn failed(error: impl ToString) -> ImageError {
    Cause::Encoding(error.to_string()).into()
}

impl<'a> RasterWriter<'a> {
    /// The file carries the image's description.
    pub fn new(image: &'a Image) -> Result<Self, ImageError> {
        let gif = match image.request.format {
            ImageFormat::Gif => {
                let looping = image.request.link.settings.looping;
                Some(GifWriter::new(image.size(), looping, image.description()).map_err(failed)?)
            }
            _ => None,
        };
        Ok(Self { image, gif, png: Vec::new() })
    }

    /// Four bytes a pixel.
    pub fn add(&mut self, rgba: &[u8], duration_ms: u32) -> Result<(), ImageError> {
        if let Some(gif) = &mut self.gif {
            return gif.add(rgba, duration_ms).map_err(failed);
        }
        let mut png = png::Encoder::new(&mut self.png, self.image.size().0, self.image.size().1);
        png.set_color(png::ColorType::Rgba);
        png.add_itxt_chunk("Description".to_owned(), self.image.description().to_owned()).map_err(failed)?;
        png.write_header().and_then(|mut png| png.write_image_data(rgba)).map_err(failed)
    }

    /// The whole file.
    pub fn finish(self) -> Result<Vec<u8>, ImageError> {
        self.gif.map_or(Ok(self.png), |gif| gif.finish().map_err(failed))
    }
}
