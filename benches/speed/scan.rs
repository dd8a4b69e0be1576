//! Reading a large picture, from the file to the answer.

use image::{Rgb, RgbImage};
use polyfold::{Fit, Grid, Turning};

use crate::puzzles::{Fallible, run_program};
use crate::table::Table;

const SIDE: usize = 30;
const CELL_PIXELS: f32 = 60.0;
const TILT_DEGREES: f32 = 2.0;

pub fn rows(table: &Table) -> Fallible<()> {
    let folder = tempfile::tempdir()?;
    let mut rng = fastrand::Rng::with_seed(1);
    let grids = [0.6, 0.3].map(|share| -> Vec<String> {
        (0..SIDE).map(|_| (0..SIDE).map(|_| if rng.f32() < share { '#' } else { '.' }).collect()).collect()
    });
    let fit = Fit::new(Grid::from_rows(&grids[0])?, Grid::from_rows(&grids[1])?, Turning::Rotate)?;
    for (name, file) in [
        ("Picture: a 12-megapixel scan as JPEG, file to answer", "scan.jpg"),
        ("Picture: a 12-megapixel scan as PNG, file to answer", "scan.png"),
    ] {
        if table.wants(name) {
            let path = folder.path().join(file);
            scan(&grids, &mut rng).save(&path)?;
            table.row(name, &fit.solve().filled().to_string(), || {
                Ok(run_program(&["solve", &path.to_string_lossy(), "--format", "answer"])?.trim().to_owned())
            })?;
        }
    }
    Ok(())
}

/// Two shaded grids side by side, tilted and grainy.
fn scan(grids: &[Vec<String>; 2], rng: &mut fastrand::Rng) -> RgbImage {
    let (sine, cosine) = TILT_DEGREES.to_radians().sin_cos();
    RgbImage::from_fn(4000, 3000, |x, y| {
        let (x, y) = ((x as f32 - 2000.0) / CELL_PIXELS, (y as f32 - 1500.0) / CELL_PIXELS);
        let (across, row) = (x * cosine + y * sine, y * cosine - x * sine + SIDE as f32 / 2.0);
        let (grid, col) =
            if across < 0.0 { (&grids[0], across + SIDE as f32 + 1.0) } else { (&grids[1], across - 1.0) };
        let is_inside = [row, col].iter().all(|place| (0.0..SIDE as f32 + 0.05).contains(place));
        let shade = if !is_inside {
            240
        } else if row.fract() < 0.05 || col.fract() < 0.05 {
            160
        } else if grid[row as usize].as_bytes()[col as usize] == b'#' {
            90
        } else {
            240
        };
        Rgb([shade + rng.u8(..10); 3])
    })
}
