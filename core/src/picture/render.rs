//! From vectors to pixels.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

use super::image::check_size;
use super::{Image, Picture};
use crate::{Error, Reason, Result};

impl Picture {
    /// The picture at `scale` times its size, rounded to whole pixels and at least one each way.
    ///
    /// # Errors
    /// [`Reason::OutOfRange`] unless the scale is above 0; [`Reason::TooLarge`] past 50 megapixels.
    pub fn render(&self, scale: f64) -> Result<Image> {
        if scale.is_nan() || scale <= 0.0 {
            let message = format!("scale must be a number above 0, not {scale:?}");
            return Err(Error::invalid(Reason::OutOfRange, message));
        }
        // The cast saturates, so a huge scale fails the size check.
        let scaled = |length: u32| ((f64::from(length) * scale).round() as u32).max(1);
        self.render_to_fit(scaled(self.width), scaled(self.height))
            .map_err(|error| error.within(format_args!("at scale {scale:?}")))
    }

    /// The picture, stretched to exactly this size.
    pub(crate) fn render_to_fit(&self, width: u32, height: u32) -> Result<Image> {
        check_size(width, height)?;
        let failed = || Error::invalid(Reason::BadImage, "the picture cannot be rendered");
        let tree = Tree::from_str(&self.svg, &Options::default(), &Resolvers::default())
            .map_err(|_| failed())?;
        let mut pixmap = Pixmap::new(width, height).ok_or_else(failed)?;
        let (across, down) = (width as f32 / self.width as f32, height as f32 / self.height as f32);
        resvg::render(&tree, Transform::from_scale(across, down), &mut pixmap.as_mut());
        Ok(Image::from_rgba(width, height, pixmap.take_demultiplied()))
    }
}
