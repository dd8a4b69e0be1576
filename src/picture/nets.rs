//! The figures of Fold: a net to cut out, a worksheet of several, and its key.

use glam::vec2;
use rustc_hash::FxHashMap;

use super::figures::{CUT, FAINT};
use super::layout::{Figure, Plan};
use super::palette::{self, FAULT, INK, MUTED, PLAIN};
use super::rounded::{self, centre, direction};
use super::{Item, Options, Pen, PictureError, Point};
use crate::fold::{Edge, Face, Flaw, Fold, Folding, Judge, Sides, Verdict};
use crate::geometry::{Bounds, Cell, Mark};
use crate::limits::PICTURE_PARTS;
use crate::words::listed;

const CREASE: Pen = Pen { colour: INK, width: 0.3, dashed: true };
const RULE: Pen = Pen { colour: INK, width: 0.3, dashed: false };
/// A tab is narrowed by more than its depth, so it stays within the quarter of the empty cell that
/// lies against its edge. That is why tabs can overlap neither each other nor the net.
const TAB_DEPTH: f32 = 0.24;
const TAB_TAPER: f32 = 0.27;

struct Net {
    cells: Vec<Cell>,
    verdict: Verdict,
}

pub(super) fn of_fold(fold: &Fold, options: &Options) -> Result<Plan, PictureError> {
    let grids = match options.net {
        Some(net) => fold.nets.get(net..=net).ok_or(PictureError::NoSuchNet(net + 1))?,
        None => &fold.nets[..],
    };
    PICTURE_PARTS.check(grids.len())?;
    let mut judge = Judge::default();
    let mut nets = Vec::new();
    for grid in grids {
        nets.push(Net { verdict: judge.verdict(grid)?, cells: grid.cells(Mark::Filled).collect() });
    }
    Ok(match &nets[..] {
        [net] => single(net, options),
        nets => worksheet(nets, options),
    })
}

fn single(net: &Net, options: &Options) -> Plan {
    let folding = net.folding(options);
    let mut note = String::new();
    if options.solved {
        note = format!("{}. {} ", net.verdict.headline(), net.verdict.reason().unwrap_or_default());
    }
    let (items, margin) = if options.paper.is_none() {
        (net.squares(options), 0.0)
    } else {
        note += "Cut along the solid lines and fold away from you along the dashed ones.";
        note += if folding.is_some() { " Glue each tab under the edge with its number." } else { "" };
        ([net.cut_out(options), net.answer_marks(options)].concat(), TAB_DEPTH)
    };
    let figure = net.centred(items, net.size() + 2.0 * margin, String::new());
    Plan { note, figures: vec![figure], cell_range: [50, 50] }
}

/// Nets get no tabs here, since only those that fold would have any.
fn worksheet(nets: &[Net], options: &Options) -> Plan {
    let size = nets.iter().fold(vec2(4.0, 1.0), |size, net| size.max(net.size())) + vec2(0.6, 0.3);
    let figure = |(net, number): (&Net, usize)| {
        let answer = if options.solved { net.short_answer() } else { "yes  /  no".to_owned() };
        net.centred(net.squares(options), size, format!("{number}.  {answer}"))
    };
    let solid = if nets.iter().all(|net| net.cells.len() == Sides::CUBE.area()) { "a cube" } else { "a box" };
    let note = if options.solved {
        "U and D, L and R, F and B are opposite faces. A cross marks the squares that are in the way."
            .to_owned()
    } else {
        format!("Which of these nets fold into {solid}? Circle yes or no.")
    };
    Plan { note, figures: nets.iter().zip(1..).map(figure).collect(), cell_range: [7, 12] }
}

impl Net {
    fn bounds(&self) -> Bounds {
        Bounds::of(self.cells.iter().copied())
    }

    fn size(&self) -> Point {
        vec2(self.bounds().cols as f32, self.bounds().rows as f32).max(Point::ONE)
    }

    fn folding(&self, options: &Options) -> Option<&Folding> {
        self.verdict.shown(options.folding).filter(|_| self.verdict.folds())
    }

    fn faces(&self, options: &Options) -> FxHashMap<Cell, Face> {
        let squares = self.folding(options).into_iter().flat_map(|folding| &folding.squares);
        squares.map(|square| (square.cell, square.frame.face())).collect()
    }

    fn centred(&self, items: Vec<Item>, size: Point, caption: String) -> Figure {
        Figure {
            size,
            shift: (size - self.size()) / 2.0 - (centre(self.bounds().first) - 0.5),
            items,
            caption,
        }
    }

    fn short_answer(&self) -> String {
        let boxes: Vec<String> =
            self.verdict.foldings().iter().map(|folding| folding.sides.to_string()).collect();
        match &self.verdict.flaw {
            None if self.cells.len() == Sides::CUBE.area() => "yes".to_owned(),
            None => format!("yes: {}", listed(&boxes, "and")),
            Some(Flaw::NothingDrawn) => "no: empty".to_owned(),
            Some(Flaw::SeparateParts { .. }) => "no: in parts".to_owned(),
            Some(Flaw::NoSuchBox { squares, .. }) => format!("no: {squares} squares"),
            Some(Flaw::RoundACorner(_)) => "no: four at a corner".to_owned(),
            Some(Flaw::Clash(_)) => "no: squares clash".to_owned(),
            Some(Flaw::OverTheOpening(_)) => "no: covers the opening".to_owned(),
            Some(Flaw::Torn(_)) => "no: would tear".to_owned(),
        }
    }

    /// The edges between two squares.
    fn joints(&self) -> impl Iterator<Item = Edge> + '_ {
        let edges = self.cells.iter().flat_map(|&cell| [1, 2].map(|side| Edge { cell, side }));
        edges.filter(|edge| self.cells.binary_search(&(edge.cell + Cell::STEPS[edge.side])).is_ok())
    }

    fn squares(&self, options: &Options) -> Vec<Item> {
        let mut items: Vec<Item> = Vec::new();
        if options.paper.is_some() {
            items.extend(
                self.joints()
                    .map(|edge| along(edge, RULE))
                    .chain(Item::loops(rounded::square_loops(&self.cells), CUT)),
            );
        } else {
            let faces = self.faces(options);
            let fill = |cell: Cell| match faces.get(&cell) {
                Some(&face) if options.solved => palette::face(face),
                _ if options.solved && self.verdict.faulty_cells().contains(&cell) => FAULT,
                _ => PLAIN,
            };
            items.extend(self.cells.iter().map(|&cell| Item::Piece { cells: vec![cell], fill: fill(cell) }));
        }
        items.extend(self.answer_marks(options));
        items
    }

    fn answer_marks(&self, options: &Options) -> Vec<Item> {
        let squares = self.folding(options).into_iter().flat_map(|folding| &folding.squares);
        let letters = squares.map(|square| {
            Item::label(centre(square.cell), 0.42, 1.0, &square.frame.face().letter().to_string(), INK)
        });
        let crosses =
            self.verdict.faulty_cells().iter().map(|&cell| Item::label(centre(cell), 0.8, 1.0, "×", INK));
        letters.chain(crosses).filter(|_| options.solved).collect()
    }

    fn cut_out(&self, options: &Options) -> Vec<Item> {
        let (folding, faces) = (self.folding(options), self.faces(options));
        let is_crease = |edge: Edge| {
            folding.is_none() || faces.get(&edge.cell) != faces.get(&(edge.cell + Cell::STEPS[edge.side]))
        };
        let mut items: Vec<Item> =
            self.joints().map(|edge| along(edge, if is_crease(edge) { CREASE } else { FAINT })).collect();
        let Some(folding) = folding else {
            items.extend(Item::loops(rounded::square_loops(&self.cells), CUT));
            return items;
        };
        for ([with_tab, bare], number) in folding.seams().into_iter().zip(1..) {
            let beside =
                |edge: Edge, outward: f32| centre(edge.cell) + direction(edge.side) * (0.5 + outward);
            items.extend([
                Item::Line { points: tab(with_tab).to_vec(), closed: false, pen: CUT },
                along(with_tab, CREASE),
                along(bare, CUT),
            ]);
            for at in [beside(with_tab, TAB_DEPTH / 2.0), beside(bare, -TAB_DEPTH / 2.0)] {
                items.push(Item::label(at, 0.12, 0.4, &number.to_string(), MUTED));
            }
        }
        items
    }
}

fn ends(edge: Edge) -> [Point; 2] {
    [-0.5, 0.5].map(|along| centre(edge.cell) + direction(edge.side) / 2.0 + direction(edge.side + 1) * along)
}

fn along(edge: Edge, pen: Pen) -> Item {
    let [from, to] = ends(edge);
    Item::segment(from, to, pen)
}

pub(super) fn tab(edge: Edge) -> [Point; 4] {
    let [from, to] = ends(edge);
    let (outward, taper) = (direction(edge.side) * TAB_DEPTH, (to - from) * TAB_TAPER);
    [from, from + outward + taper, to + outward - taper, to]
}
