//! Finds the grids in a picture, by geometry alone.
//!
//! `patches` finds squares of even colour. From each, `figure` grows a lattice for as long as `probe`
//! sees lines where it expects them. `shading` then tells the filled cells from the empty.

mod counting;
mod figure;
mod frame;
mod patches;
mod probe;
mod raster;
mod shading;

pub(crate) use frame::{Frame, cell_at, corner_of};
pub(crate) use raster::{Raster, Rgb, difference, is_vivid, median_colour};
pub(crate) use shading::{Form, SAME_PAINT, SeenGrid};

use glam::Vec2;

use crate::limits::GRID_SIDE;
use figure::{Faces, Figure, Grower, MANY_FACES};
use frame::Lattice;
use patches::{Outline, Patch, patches};
use probe::Probe;

/// In pixels.
const SMALLEST_CELL: f32 = 6.0;
const FEWEST_CELLS: usize = 4;
const CUBE_SQUARES: usize = 6;

/// Left to right, and then downwards.
pub(crate) fn find_grids(picture: &Raster) -> Vec<SeenGrid> {
    let probe = Probe::new(picture);
    let mut grower = Grower::new(&probe);
    let patches = patches(picture);
    let (solids, mut figures): (Vec<Figure>, Vec<Figure>) =
        without_clutter(grow_all(&mut grower, &patches)).into_iter().partition(|figure| figure.faces == 1);
    // Beside several grids, a solid shape is decoration. Beside one, or alone, it is a piece.
    if figures.len() <= 1 && !solids.is_empty() {
        let pieces = loose_pieces(&mut grower, &patches, figures.first(), &solids);
        figures.extend(pieces);
    }
    let is_lone_solid = |figure: &Figure| figures.len() == 1 && figure.cells.len() != CUBE_SQUARES;
    let read = |figure: &Figure| {
        let bounds = figure.bounds;
        let is_drawn = |cell| figure.cells.contains(&(cell + bounds.first));
        let mut seen = SeenGrid::read(&probe, figure.lattice.frame(bounds), is_drawn);
        if figure.faces == 1 {
            seen.form = Form::Solid;
            for (cell, place) in seen.cells.iter_mut().zip(bounds.cells()) {
                cell.filled = figure.cells.contains(&place);
                // Nothing confirms the size of its cells, and it may be a large letter.
                cell.unsure = cell.filled && is_lone_solid(figure);
            }
        }
        seen
    };
    in_reading_order(figures.iter().map(read).collect())
}

fn grow_all(grower: &mut Grower, patches: &[Patch]) -> Vec<Figure> {
    let mut figures: Vec<Figure> = Vec::new();
    for patch in
        patches.iter().filter(|patch| patch.outline != Outline::Oblong && patch.step.x >= SMALLEST_CELL)
    {
        if figures.iter().any(|figure| figure.covers(patch.first_cell)) {
            continue;
        }
        let faces = if patch.outline == Outline::Remnant { Faces::SingleCells } else { Faces::Any };
        let Some(figure) = grower.grow(Lattice::new(patch.first_cell, patch.step), faces) else { continue };
        let bounds = figure.bounds;
        let is_enough = match figure.faces {
            count if faces == Faces::SingleCells => {
                count >= CUBE_SQUARES && figure.lattice.distortion() < 0.04
            }
            1 => !figure.is_rectangle(),
            faces if bounds.rows.min(bounds.cols) == 1 => faces >= FEWEST_CELLS.max(figure.cells.len() - 1),
            // The strokes of a digit cut its square into what look like smaller cells, some joined.
            faces if figure.pitch() < 2.0 * SMALLEST_CELL && !figure.is_rectangle() => {
                faces >= CUBE_SQUARES.max(figure.cells.len())
            }
            _ => figure.cells.len() >= FEWEST_CELLS,
        };
        if !is_enough || bounds.rows.max(bounds.cols) as usize > GRID_SIDE.most {
            continue;
        }
        if !figures.iter().any(|other| figure.overlaps(other) && outranks(other, &figure)) {
            figures.retain(|other| !figure.overlaps(other));
            figures.push(figure);
        }
    }
    figures
}

/// Of two figures in one place, the fuller is right, unless the outer is only the boxes round some nets.
fn outranks(inner: &Figure, outer: &Figure) -> bool {
    let is_boxed = inner.faces >= CUBE_SQUARES && outer.pitch() > inner.pitch() * 3.0;
    is_boxed || (inner.faces > outer.faces && inner.cells.len() >= outer.cells.len())
}

/// Letters, icons and thumbnails have few cells, far smaller than those of the puzzle.
fn without_clutter(mut figures: Vec<Figure>) -> Vec<Figure> {
    let weight = |figure: &Figure| figure.area() * figure.faces.min(CUBE_SQUARES) as f32;
    let main = figures.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)));
    let (pitch, area) = main.map_or((0.0, 0.0), |main| (main.pitch(), main.area()));
    figures.retain(|figure| match figure.faces {
        1 => figure.pitch() > pitch * 0.35,
        MANY_FACES.. => true,
        // A row of buttons passes for cells of which some are joined.
        faces if faces < figure.cells.len() => {
            figure.area() > area * 0.3 || (figure.pitch() - pitch).abs() < pitch * 0.03
        }
        _ => figure.pitch() > pitch * 0.45,
    });
    figures
}

/// Measures every solid patch again by one size of cell, since a rectangle does not show its own.
fn loose_pieces(
    grower: &mut Grower,
    patches: &[Patch],
    board: Option<&Figure>,
    bent: &[Figure],
) -> Vec<Figure> {
    let mut steps: Vec<Vec2> = bent.iter().map(|piece| piece.lattice.step()).collect();
    steps.sort_by(|a, b| a.x.total_cmp(&b.x));
    let usual = steps[(steps.len() - 1) / 2];
    let board_step = board.map(|board| board.lattice.step());
    let step = board_step.filter(|step| step.distance(usual) < usual.x * 0.1).unwrap_or(usual * 1.02);

    let mut pieces: Vec<Figure> = Vec::new();
    for patch in patches.iter().filter(|patch| patch.outline != Outline::Remnant) {
        let cells = (patch.size / step.x).round();
        let fits = cells.min_element() >= 1.0 && (patch.size / step.x - cells).abs().max_element() < 0.25;
        if !fits || board.into_iter().chain(&pieces).any(|figure| figure.covers(patch.first_cell)) {
            continue;
        }
        let corner = patch.centre - cells * step.x / 2.0;
        let first_cell = corner + (((patch.first_cell - corner) / step.x).floor() + 0.5) * step.x;
        let piece = grower.grow(Lattice::new(first_cell, step), Faces::Any);
        pieces.extend(piece.filter(|piece| piece.faces == 1));
    }
    // A rectangle may be a button, unless it is painted like a piece and lies among them.
    let (mut doubted, mut kept): (Vec<Figure>, Vec<Figure>) =
        pieces.into_iter().partition(Figure::is_rectangle);
    doubted.retain(|piece| {
        is_vivid(piece.colour) || kept.iter().any(|bent| difference(bent.colour, piece.colour) < 12)
    });
    let board = board.filter(|_| Some(step) == board_step);
    while let Some(index) =
        doubted.iter().position(|piece| kept.iter().chain(board).any(|other| piece.is_near(other)))
    {
        kept.push(doubted.swap_remove(index));
    }
    kept
}

fn in_reading_order(mut grids: Vec<SeenGrid>) -> Vec<SeenGrid> {
    let Some(first) = grids.first() else { return grids };
    let across = (first.frame.corners[1] - first.frame.corners[0]).normalize();
    let left = |grid: &SeenGrid| grid.frame.corners[0].dot(across);
    let top = |grid: &SeenGrid| grid.frame.corners[0].dot(across.perp());
    let bottom = |grid: &SeenGrid| grid.frame.corners[2].dot(across.perp());
    grids.sort_by(|a, b| top(a).total_cmp(&top(b)));

    let mut placed: Vec<(usize, SeenGrid)> = Vec::new();
    let (mut row, mut row_bottom) = (0, f32::MIN);
    for grid in grids {
        if top(&grid) + (bottom(&grid) - top(&grid)) / 4.0 > row_bottom {
            row += 1;
        }
        row_bottom = row_bottom.max(bottom(&grid));
        placed.push((row, grid));
    }
    placed.sort_by(|(row_a, a), (row_b, b)| row_a.cmp(row_b).then(left(a).total_cmp(&left(b))));
    placed.into_iter().map(|(_, grid)| grid).collect()
}
