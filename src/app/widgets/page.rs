//! Paints an export's drawing list, for its preview.

use eframe::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, vec2};

use super::piece::{Look, Pose, paint_piece};
use crate::app::theme::{bold, paint, regular};
use crate::geometry::Cell;
use crate::picture::{Item, Page, Point};

/// A page with more cells and lines than this gets no preview.
const MOST_PARTS: usize = 60_000;

/// Paints `page` as large as fits in `rect`. False if it holds too much.
pub(in crate::app) fn paint_page(painter: &Painter, rect: Rect, page: &Page) -> bool {
    let parts = page.groups.iter().flat_map(|group| &group.items).map(|item| match item {
        Item::Blocks { cells, .. } | Item::Piece { cells, .. } => cells.len(),
        Item::Line { points, .. } => points.len(),
        Item::Text { .. } => 1,
    });
    if parts.sum::<usize>() > MOST_PARTS {
        return false;
    }
    let size = vec2(page.size.x, page.size.y);
    let per_mm = (rect.size() / size).min_elem();
    let sheet = Rect::from_center_size(rect.center(), size * per_mm);
    painter.rect_filled(sheet, 2, Color32::WHITE);
    for group in &page.groups {
        let pose = Pose::upright(
            Point::ZERO,
            sheet.min + vec2(group.origin.x, group.origin.y) * per_mm,
            group.scale * per_mm,
        );
        group.items.iter().for_each(|item| paint_item(painter, item, pose, per_mm));
    }
    true
}

fn paint_item(painter: &Painter, item: &Item, pose: Pose, per_mm: f32) {
    match item {
        Item::Blocks { cells, fill } => paint_blocks(painter, cells.iter().copied(), pose, paint(*fill)),
        Item::Piece { cells, fill } => {
            let mut cells = cells.clone();
            cells.sort_unstable();
            paint_piece(painter, &cells, pose, Look::filled(paint(*fill)), "");
        }
        Item::Line { points, closed, pen } => {
            let points: Vec<Pos2> = points.iter().map(|&point| pose.to_screen(point)).collect();
            let stroke = Stroke::new((pen.width * per_mm).max(0.6), paint(pen.colour));
            match (pen.dashed, closed) {
                (true, _) => painter.extend(egui::Shape::dashed_line(&points, stroke, 2.5, 2.0)),
                (false, true) => _ = painter.add(egui::Shape::closed_line(points, stroke)),
                (false, false) => _ = painter.line(points, stroke),
            }
        }
        Item::Text { at, size, text, colour, bold: is_bold, centred } => {
            let size = (size * pose.scale * 2.0).floor() / 2.0;
            let anchor = if *centred { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
            if size >= 3.0 {
                painter.text(
                    pose.to_screen(*at),
                    anchor,
                    text,
                    if *is_bold { bold(size) } else { regular(size) },
                    paint(*colour),
                );
            }
        }
    }
}

/// Plain squares with no seams between them.
pub(in crate::app) fn paint_blocks(
    painter: &Painter,
    cells: impl Iterator<Item = Cell>,
    pose: Pose,
    colour: Color32,
) {
    let mut mesh = Mesh::default();
    for corner in cells.map(|cell| Point::new(cell.col as f32, cell.row as f32)) {
        mesh.add_colored_rect(
            Rect::from_min_max(pose.to_screen(corner), pose.to_screen(corner + 1.0)),
            colour,
        );
    }
    painter.add(mesh);
}
