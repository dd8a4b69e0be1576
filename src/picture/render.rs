//! From pages to the bytes of a file, or to pixels.

use std::fmt::Display;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Tree, fontdb};

use super::svg::Svg;
use super::{BOLD_FONT, Page, PictureError, REGULAR_FONT};

/// About 200 dots to the inch.
const PIXELS_PER_MM: f32 = 8.0;
const LONGEST_SIDE_PIXELS: f32 = 8_192.0;
const POINTS_PER_MM: f32 = 72.0 / 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileType {
    Pdf,
    Svg,
    Png,
}

impl FileType {
    pub const ALL: [FileType; 3] = [Self::Pdf, Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        ["pdf", "svg", "png"][self as usize]
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|kind| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(kind.extension())))
    }

    pub fn check(self, pages: &[Page]) -> Result<(), PictureError> {
        if self == Self::Pdf || pages.len() == 1 {
            Ok(())
        } else {
            Err(PictureError::SeveralPages(pages.len()))
        }
    }

    pub fn render(self, pages: &[Page]) -> Result<Vec<u8>, PictureError> {
        self.check(pages)?;
        match self {
            Self::Pdf => pdf(pages),
            Self::Svg => Ok(Svg(&pages[0]).to_string().into_bytes()),
            Self::Png => page_pixmap(&pages[0])?.encode_png().map_err(failure),
        }
    }
}

/// Red, green, blue and alpha, row by row.
pub(crate) struct Pixels {
    pub size: [usize; 2],
    pub rgba: Vec<u8>,
}

impl From<Pixmap> for Pixels {
    fn from(pixmap: Pixmap) -> Self {
        Self { size: [pixmap.width() as usize, pixmap.height() as usize], rgba: pixmap.take_demultiplied() }
    }
}

pub(crate) fn pixels(page: &Page) -> Result<Pixels, PictureError> {
    page_pixmap(page).map(Pixels::from)
}

pub(crate) fn icon() -> Result<Pixels, PictureError> {
    let tree = Tree::from_str(include_str!("../../assets/polyfold.svg"), &usvg::Options::default())
        .map_err(failure)?;
    pixmap(&tree, 128.0).map(Pixels::from)
}

fn failure(cause: impl Display) -> PictureError {
    PictureError::Rendering(cause.to_string())
}

fn parse(page: &Page) -> Result<Tree, PictureError> {
    // The system's fonts supply what Inter lacks, such as Korean.
    static FONTS: LazyLock<Arc<fontdb::Database>> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        [REGULAR_FONT, BOLD_FONT].into_iter().for_each(|font| fonts.load_font_data(font.to_vec()));
        fonts.load_system_fonts();
        Arc::new(fonts)
    });
    Tree::from_str(
        &Svg(page).to_string(),
        &usvg::Options { fontdb: FONTS.clone(), ..usvg::Options::default() },
    )
    .map_err(failure)
}

fn page_pixmap(page: &Page) -> Result<Pixmap, PictureError> {
    pixmap(&parse(page)?, page.size.x * PIXELS_PER_MM.min(LONGEST_SIDE_PIXELS / page.size.max_element()))
}

fn pixmap(tree: &Tree, width: f32) -> Result<Pixmap, PictureError> {
    let scale = width.floor() / tree.size().width();
    let mut pixmap = Pixmap::new(width as u32, (tree.size().height() * scale) as u32)
        .ok_or_else(|| failure("it has no area"))?;
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn pdf(pages: &[Page]) -> Result<Vec<u8>, PictureError> {
    let mut document = krilla::Document::new();
    for page in pages {
        let size = krilla::geom::Size::from_wh(page.size.x * POINTS_PER_MM, page.size.y * POINTS_PER_MM)
            .ok_or_else(|| failure("it has no area"))?;
        let tree = parse(page)?;
        document.start_page_with(PageSettings::new(size)).surface().draw_svg(
            &tree,
            size,
            SvgSettings::default(),
        );
    }
    document.finish().map_err(|error| failure(format!("{error:?}")))
}
