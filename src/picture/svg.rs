//! Writes a page as SVG.

use std::fmt::{self, Display, Formatter};

use super::palette::Colour;
use super::{Item, Page, Point, rounded};

/// Few systems have Inter, so a viewer falls back along this list.
const FONTS: &str = "Inter, 'Helvetica Neue', Arial, sans-serif";
const ARC_STEPS: usize = 6;

pub(super) struct Svg<'a>(pub &'a Page);

impl Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (width, height) = (Number(self.0.size.x), Number(self.0.size.y));
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" font-family="{FONTS}" stroke-linejoin="round" xml:space="preserve">"#
        )?;
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="white"/>"#)?;
        for group in &self.0.groups {
            group.items.iter().try_for_each(|item| write_item(out, item, group.origin, group.scale))?;
        }
        writeln!(out, "</svg>")
    }
}

fn write_item(out: &mut Formatter<'_>, item: &Item, origin: Point, scale: f32) -> fmt::Result {
    let path = |out: &mut Formatter<'_>, points: &[Point], closed: bool| {
        for (index, point) in points.iter().map(|&point| origin + point * scale).enumerate() {
            write!(out, "{}{} {}", if index == 0 { 'M' } else { 'L' }, Number(point.x), Number(point.y))?;
        }
        out.write_str(if closed { "Z" } else { "" })
    };
    match item {
        Item::Blocks { cells, fill } => {
            // Renderers slow down on one path with very many parts.
            const RUNS_PER_PATH: usize = 4096;
            let runs: Vec<_> = cells.chunk_by(|a, b| a.row == b.row && a.col + 1 == b.col).collect();
            runs.chunks(RUNS_PER_PATH).try_for_each(|runs| {
                write!(
                    out,
                    r#"<path fill="{fill}" transform="translate({} {}) scale({scale})" d=""#,
                    Number(origin.x),
                    Number(origin.y)
                )?;
                runs.iter().try_for_each(|run| {
                    write!(out, "M{} {}h{}v1h-{2}z", run[0].col, run[0].row, run.len())
                })?;
                writeln!(out, r#""/>"#)
            })
        }
        Item::Piece { cells, fill } => {
            write!(out, r#"<path fill="{fill}" d=""#)?;
            rounded::loops(cells, ARC_STEPS).iter().try_for_each(|points| path(out, points, true))?;
            writeln!(out, r#""/>"#)
        }
        Item::Line { points, closed, pen } => {
            let dashes = if pen.dashed { r#" stroke-dasharray="1.6 1.2""# } else { "" };
            write!(
                out,
                r#"<path fill="none" stroke="{}" stroke-width="{}"{dashes} d=""#,
                pen.colour, pen.width
            )?;
            path(out, points, *closed)?;
            writeln!(out, r#""/>"#)
        }
        Item::Text { at, size, text, colour, bold, centred } => {
            const HALF_CAPITAL_HEIGHT: f32 = 0.36;
            let (at, size) = (origin + *at * scale, size * scale);
            let weight = if *bold { r#" font-weight="600""# } else { "" };
            let anchor = if *centred { r#" text-anchor="middle""# } else { "" };
            let (x, y, size) = (Number(at.x), Number(at.y + size * HALF_CAPITAL_HEIGHT), Number(size));
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{weight}{anchor}>{}</text>"#,
                Escaped(text)
            )
        }
    }
}

struct Number(f32);

impl Display for Number {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(out)
    }
}

impl Display for Colour {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        write!(out, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

struct Escaped<'a>(&'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|next| match next {
            '&' => out.write_str("&amp;"),
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            // XML cannot hold these at all.
            '\0'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}' => out.write_str(" "),
            _ => next.fmt(out),
        })
    }
}
