//! Vector pictures, and the images that they render to.

#[cfg(feature = "images")]
mod image;
#[cfg(feature = "images")]
mod image_file;
mod lettering;
#[cfg(feature = "images")]
mod render;
pub(crate) mod svg;

#[cfg(feature = "images")]
pub use image::Image;
pub(crate) use lettering::Lettering;

/// A drawing in vectors, which needs no font.
///
/// ```
/// use parlour_core::cards::art;
///
/// let picture = art::card("QH".parse()?);
/// assert_eq!((picture.width(), picture.height()), (150, 210));
/// assert!(picture.svg().contains("<title>Queen of hearts</title>"));
/// # Ok::<(), parlour_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    width: u32,
    height: u32,
    svg: String,
}

impl Picture {
    /// Wraps SVG elements. They must have no ids, which could clash between pictures on a page.
    pub(crate) fn new(width: u32, height: u32, title: &str, body: &str) -> Self {
        let title = title.replace('&', "&amp;").replace('<', "&lt;");
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        let root = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size} role="img">"#);
        Self { width, height, svg: format!("{root}<title>{title}</title>{body}</svg>") }
    }

    /// Puts together again what the three getters gave.
    #[doc(hidden)]
    pub fn from_parts(width: u32, height: u32, svg: String) -> Self {
        Self { width, height, svg }
    }

    /// The width in pixels, at scale 1.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels, at scale 1.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// A standalone SVG document. Any number of them may be inlined in one HTML page.
    pub fn svg(&self) -> &str {
        &self.svg
    }
}
