//! A grid of pixels.

use std::fmt;
use std::sync::Arc;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

use super::image_file;
use crate::{Error, Reason, Result};

const MAX_PIXELS: u64 = 50_000_000;

/// A grid of pixels with transparency. Clones share their pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Image {
    width: u32,
    height: u32,
    rgba: Arc<Vec<u8>>,
}

impl Image {
    /// The largest file that [`Image::from_bytes`] reads: 32 MiB.
    pub const MAX_BYTES: usize = 32 << 20;

    /// Reads a PNG, JPEG, GIF or BMP file; of an animation, the first frame. It is turned as its
    /// EXIF data says.
    ///
    /// # Errors
    /// [`Reason::TooLarge`] past [`Image::MAX_BYTES`] or 50 megapixels, before any decoding;
    /// [`Reason::BadImage`] for data that is empty, in another format, truncated or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        image_file::decode(bytes)
    }

    pub(super) fn from_rgba(width: u32, height: u32, rgba: Vec<u8>) -> Self {
        Self { width, height, rgba: Arc::new(rgba) }
    }

    pub(crate) fn filled(width: u32, height: u32, color: [u8; 4]) -> Result<Self> {
        check_size(width, height)?;
        Ok(Self::from_rgba(width, height, color.repeat(width as usize * height as usize)))
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// Red, green, blue and alpha for each pixel, in rows from the top. Not premultiplied.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The image as a PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        let mut file = Vec::new();
        // Flat colours compress best unfiltered.
        PngEncoder::new_with_quality(&mut file, CompressionType::Default, FilterType::NoFilter)
            .write_image(&self.rgba, self.width, self.height, ExtendedColorType::Rgba8)
            .map_err(|why| {
                Error::invalid(Reason::BadImage, format!("cannot write a PNG: {why}"))
            })?;
        Ok(file)
    }

    /// A copy of an area, which must lie inside the image.
    pub(crate) fn crop(&self, x: u32, y: u32, width: u32, height: u32) -> Self {
        let row = |y| &self.rgba[self.offset(x, y)..self.offset(x + width, y)];
        Self::from_rgba(width, height, (y..y + height).map(row).collect::<Vec<_>>().concat())
    }

    /// Lays another image over this one, which it must fit inside.
    pub(crate) fn overlay(&mut self, top: &Self, x: u32, y: u32) {
        for (y, row) in (y..).zip(top.rgba.chunks_exact(top.width as usize * 4)) {
            let start = self.offset(x, y);
            let below = Arc::make_mut(&mut self.rgba)[start..].chunks_exact_mut(4);
            below.zip(row.chunks_exact(4)).for_each(|(below, above)| blend(below, above));
        }
    }

    fn offset(&self, x: u32, y: u32) -> usize {
        (y as usize * self.width as usize + x as usize) * 4
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({} x {})", self.width, self.height)
    }
}

fn blend(below: &mut [u8], above: &[u8]) {
    if above[3] == u8::MAX || below[3] == 0 {
        return below.copy_from_slice(above);
    }
    let above_share = u32::from(above[3]) * 255;
    let below_share = u32::from(below[3]) * (255 - u32::from(above[3]));
    let total = above_share + below_share;
    for (below, &above) in below[..3].iter_mut().zip(above) {
        let mixed = u32::from(above) * above_share + u32::from(*below) * below_share;
        *below = ((mixed + total / 2) / total) as u8;
    }
    below[3] = ((total + 127) / 255) as u8;
}

pub(super) fn check_size(width: u32, height: u32) -> Result<()> {
    if u64::from(width) * u64::from(height) <= MAX_PIXELS {
        return Ok(());
    }
    let limit = MAX_PIXELS / 1_000_000;
    let message =
        format!("the image is {width} x {height} pixels; the limit is {limit} megapixels");
    Err(Error::invalid(Reason::TooLarge, message))
}
