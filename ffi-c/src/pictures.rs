//! Vector pictures and raster images.

use std::ffi::c_char;

use parlour_core::{Image, Picture};

use crate::boundary::{Handle, answer, get, handle};
use crate::common::{ParlourBytes, ParlourStatus};
use crate::pointers::Out;

/// A vector drawing that needs no font. It never changes.
pub struct ParlourPicture(Picture);
handle!(ParlourPicture(Picture), "picture");

/// Pixels. They never change.
pub struct ParlourImage(Image);
handle!(ParlourImage(Image), "image");

/// Frees the picture.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_picture_free(picture: Option<Box<ParlourPicture>>) {
    drop(picture);
}

/// The width in pixels at a scale of 1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_picture_get_width(
    picture: Option<&ParlourPicture>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(picture)?.width()))
}

/// The height in pixels at a scale of 1.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_picture_get_height(
    picture: Option<&ParlourPicture>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(picture)?.height()))
}

/// The text of a standalone SVG file.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_picture_to_svg(
    picture: Option<&ParlourPicture>,
    out: Out<*mut c_char>,
) -> ParlourStatus {
    answer(out, || Ok(get(picture)?.svg()))
}

/// The picture in pixels, at `scale` times its size.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_picture_render(
    picture: Option<&ParlourPicture>,
    scale: f64,
    out: Out<*mut ParlourImage>,
) -> ParlourStatus {
    answer(out, || Ok(ParlourImage::wrap(get(picture)?.render(scale)?)))
}

/// The size of the largest image file that is read.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_max_bytes(out: Out<i32>) -> ParlourStatus {
    answer(out, || Ok(Image::MAX_BYTES))
}

/// Frees the image.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_free(image: Option<Box<ParlourImage>>) {
    drop(image);
}

/// The width in pixels.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_get_width(
    image: Option<&ParlourImage>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(image)?.width()))
}

/// The height in pixels.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_get_height(
    image: Option<&ParlourImage>,
    out: Out<i32>,
) -> ParlourStatus {
    answer(out, || Ok(get(image)?.height()))
}

/// Four bytes for each pixel, row by row from the top left, with straight alpha.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_to_rgba(
    image: Option<&ParlourImage>,
    out: Out<ParlourBytes>,
) -> ParlourStatus {
    answer(out, || Ok(get(image)?.rgba().to_vec()))
}

/// The bytes of a PNG file.
#[unsafe(no_mangle)]
pub extern "C" fn parlour_image_to_png(
    image: Option<&ParlourImage>,
    out: Out<ParlourBytes>,
) -> ParlourStatus {
    answer(out, || Ok(get(image)?.png()?))
}
