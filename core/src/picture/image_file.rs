//! Reading image files that may be huge, damaged or cut short.
//!
//! Decoders forgive a missing end, and each reports a huge size in its own way. So a file's
//! structure is walked here first, without decoding anything.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};

use super::image::{Image, check_size};
use crate::{Error, Reason, Result, check};

/// A width and a height, once the walk has found them.
type Size = Option<(u32, u32)>;

/// Notes the size, and gives `None` if the file ends before its structure does.
type Walk = fn(&mut Reader, &mut Size) -> Option<()>;

const FORMATS: [(&[u8], &str, ImageFormat, Walk); 4] = [
    (b"\x89PNG\r\n\x1a\n", "PNG", ImageFormat::Png, walk_png),
    (b"\xff\xd8", "JPEG", ImageFormat::Jpeg, walk_jpeg),
    (b"GIF8", "GIF", ImageFormat::Gif, walk_gif),
    (b"BM", "BMP", ImageFormat::Bmp, walk_bmp),
];

pub(super) fn decode(bytes: &[u8]) -> Result<Image> {
    check::at_most("the image", bytes.len(), Image::MAX_BYTES, "bytes")?;
    let bad = |message: &str| Error::invalid(Reason::BadImage, message);
    let Some((magic, name, format, walk)) = FORMATS.iter().find(|it| bytes.starts_with(it.0))
    else {
        let fault = if bytes.is_empty() { "is empty" } else { "is in an unknown format" };
        return Err(bad(&format!("the image {fault}; expected a PNG, JPEG, GIF or BMP file")));
    };
    let mut size = None;
    let end = walk(&mut Reader(&bytes[magic.len()..]), &mut size);
    size.map_or(Ok(()), |(width, height)| check_size(width, height))?;
    end.ok_or_else(|| bad(&format!("the {name} image is cut short at {} bytes", bytes.len())))?;
    if size.is_none_or(|(width, height)| width == 0 || height == 0) {
        return Err(bad(&format!("the {name} image has no pixels")));
    }
    let decoded = upright(bytes, *format).map_err(|why| {
        let why = check::joined(why.to_string().split_whitespace(), " ");
        bad(&format!("the {name} image cannot be read: {why}"))
    })?;
    Ok(Image::from_rgba(decoded.width(), decoded.height(), decoded.into_rgba8().into_raw()))
}

/// A camera or a scanner may store the pixels turned, with a note in the EXIF data.
fn upright(bytes: &[u8], format: ImageFormat) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: u32) -> Option<&'a [u8]> {
        self.0.split_off(..count as usize)
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn big_endian(&mut self, bytes: u32) -> Option<u32> {
        Some(self.take(bytes)?.iter().fold(0, |high, &low| high << 8 | u32::from(low)))
    }

    fn little_endian(&mut self, bytes: u32) -> Option<u32> {
        Some(self.take(bytes)?.iter().rfold(0, |high, &low| high << 8 | u32::from(low)))
    }
}

/// A file may state several sizes, and the decoder might believe any of them.
fn keep_largest(size: &mut Size, stated: (u32, u32)) {
    let area = |&(width, height): &(u32, u32)| u64::from(width) * u64::from(height);
    *size = size.iter().copied().chain([stated]).max_by_key(area);
}

fn walk_png(file: &mut Reader, size: &mut Size) -> Option<()> {
    loop {
        let (length, kind) = (file.big_endian(4)?, file.take(4)?);
        let mut chunk = Reader(file.take(length)?);
        if kind == b"IHDR" {
            keep_largest(size, (chunk.big_endian(4)?, chunk.big_endian(4)?));
        }
        let _checksum = file.take(4)?;
        if kind == b"IEND" {
            return Some(());
        }
    }
}

/// Segments are skipped whole, so that the end of a thumbnail is not taken for the file's.
fn walk_jpeg(file: &mut Reader, size: &mut Size) -> Option<()> {
    const END: u8 = 0xd9;
    loop {
        while file.byte()? != 0xff {}
        let marker = std::iter::from_fn(|| file.byte()).find(|&byte| byte != 0xff)?;
        match marker {
            END => return Some(()),
            // An escaped byte, or a marker with no segment.
            0x00 | 0x01 | 0xd0..=0xd8 => continue,
            _ => {}
        }
        let length = file.big_endian(2)?;
        let mut segment = Reader(file.take(length.saturating_sub(2))?);
        let starts_frame = matches!(marker, 0xc0..=0xcf) && !matches!(marker, 0xc4 | 0xc8 | 0xcc);
        if starts_frame {
            let (_precision, height) = (segment.byte()?, segment.big_endian(2)?);
            keep_largest(size, (segment.big_endian(2)?, height));
        }
    }
}

fn walk_gif(file: &mut Reader, size: &mut Size) -> Option<()> {
    const FRAME: u8 = b',';
    const END: u8 = b';';
    let mut size_and_palette = |file: &mut Reader| {
        keep_largest(size, (file.little_endian(2)?, file.little_endian(2)?));
        let flags = file.byte()?;
        file.take(if flags & 0x80 == 0 { 0 } else { 6 << (flags & 7) }).map(drop)
    };
    let _version = file.take(2)?;
    size_and_palette(file)?;
    // Two more bytes lie before the palette; only the total matters.
    file.take(2)?;
    loop {
        match file.byte()? {
            END => return Some(()),
            FRAME => file.take(4).and_then(|_position| size_and_palette(file))?,
            _extension => {}
        }
        let _code_size_or_label = file.byte()?;
        while let length @ 1.. = file.byte()? {
            file.take(length.into())?;
        }
    }
}

/// BMP has no end mark, and its decoder notices missing rows.
fn walk_bmp(file: &mut Reader, size: &mut Size) -> Option<()> {
    const OLDEST_HEADER_BYTES: u32 = 12;
    let _file_header = file.take(12)?;
    let field_bytes = if file.little_endian(4)? == OLDEST_HEADER_BYTES { 2 } else { 4 };
    // A negative height means that the rows run from the top.
    let mut length = || Some(file.little_endian(field_bytes)?.cast_signed().unsigned_abs());
    *size = Some((length()?, length()?));
    Some(())
}
