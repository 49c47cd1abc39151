//! Vector pictures and raster images.

use std::path::{Path, PathBuf};

use parlour_core::Reason;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::invalid;
use crate::error::Result;
use crate::saving::Reduced;

/// Gives a class `picture()`, and makes notebooks show it.
macro_rules! drawable {
    ($class:ident, |$this:ident| $draw:expr) => {
        #[pyo3::pymethods]
        impl $class {
            /// This as a vector Picture.
            fn picture(&self) -> $crate::error::Result<$crate::pictures::Picture> {
                let $this = self;
                Ok($crate::pictures::Picture($draw))
            }

            fn _repr_svg_(&self) -> $crate::error::Result<String> {
                Ok(self.picture()?.0.svg().into())
            }
        }
    };
}
pub(crate) use drawable;

fn has_suffix(path: &Path, suffix: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(suffix))
}

fn wrong_suffix(path: &Path, wanted: &str) -> crate::error::Error {
    invalid(
        Reason::UnknownChoice,
        format!("cannot save {}: the name must end in {wanted}", path.display()),
    )
}

fn write(py: Python<'_>, path: &Path, data: &[u8]) -> Result<()> {
    Ok(py.import("parlour._files")?.call_method1("write_atomically", (path, data)).map(drop)?)
}

/// A vector drawing that needs no font. Notebooks show it.
#[pyclass(module = "parlour", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Picture(pub parlour_core::Picture);

#[pymethods]
impl Picture {
    #[getter]
    fn width(&self) -> u32 {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> u32 {
        self.0.height()
    }

    /// The text of a standalone SVG file.
    fn svg(&self) -> &str {
        self.0.svg()
    }

    /// The picture in pixels, at `scale` times its size.
    #[pyo3(signature = (scale=1.0))]
    fn render(&self, py: Python<'_>, scale: f64) -> Result<Image> {
        Ok(Image(py.detach(|| self.0.render(scale))?))
    }

    /// The bytes of a PNG file, at `scale` times its size.
    #[pyo3(signature = (scale=1.0))]
    fn png(&self, py: Python<'_>, scale: f64) -> Result<Vec<u8>> {
        self.render(py, scale)?.png(py)
    }

    /// Writes an SVG or a PNG file, as the name's suffix says.
    #[pyo3(signature = (path, scale=1.0))]
    fn save(&self, py: Python<'_>, path: PathBuf, scale: f64) -> Result<()> {
        match (has_suffix(&path, "svg"), has_suffix(&path, "png")) {
            (true, _) => write(py, &path, self.svg().as_bytes()),
            (_, true) => write(py, &path, &self.png(py, scale)?),
            _ => Err(wrong_suffix(&path, ".png or .svg")),
        }
    }

    #[staticmethod]
    fn _restore(width: u32, height: u32, svg: String) -> Self {
        Self(parlour_core::Picture::from_parts(width, height, svg))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (u32, u32, &str)> {
        Ok((py.get_type::<Self>().getattr("_restore")?, (self.width(), self.height(), self.svg())))
    }

    fn _repr_svg_(&self) -> &str {
        self.svg()
    }

    fn __repr__(&self) -> String {
        format!("<Picture of {} x {}>", self.width(), self.height())
    }
}

/// Pixels. Notebooks show them.
#[pyclass(module = "parlour", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Image(pub parlour_core::Image);

#[pymethods]
impl Image {
    /// Decodes the bytes of a PNG, JPEG, GIF or BMP file.
    #[new]
    fn new(py: Python<'_>, data: &[u8]) -> Result<Self> {
        Ok(Self(py.detach(|| parlour_core::Image::from_bytes(data))?))
    }

    #[getter]
    fn width(&self) -> u32 {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> u32 {
        self.0.height()
    }

    /// Four bytes for each pixel, row by row from the top left, with straight alpha.
    fn rgba<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.0.rgba())
    }

    /// The bytes of a PNG file.
    fn png(&self, py: Python<'_>) -> Result<Vec<u8>> {
        Ok(py.detach(|| self.0.png())?)
    }

    /// Writes a PNG file.
    fn save(&self, py: Python<'_>, path: PathBuf) -> Result<()> {
        if has_suffix(&path, "png") {
            write(py, &path, &self.png(py)?)
        } else {
            Err(wrong_suffix(&path, ".png"))
        }
    }

    fn _repr_png_(&self, py: Python<'_>) -> Result<Vec<u8>> {
        self.png(py)
    }

    fn __getnewargs__(&self, py: Python<'_>) -> Result<(Vec<u8>,)> {
        Ok((self.png(py)?,))
    }

    fn __repr__(&self) -> String {
        format!("<Image of {} x {}>", self.width(), self.height())
    }
}
