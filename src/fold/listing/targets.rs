//! The boxes that a search must cover.

use crate::fold::sides::{BoxShape, Sides};
use crate::fold::surface::{Surface, SurfacePose};
use crate::geometry::Turn;

/// A set of places on a surface.
pub(super) type Places = u128;

/// The set of one place. Looking it up is quicker than a shift of this width.
pub(super) fn only(place: usize) -> Places {
    static SINGLES: [Places; Places::BITS as usize] = {
        let (mut singles, mut place) = ([0; _], 0);
        while place < singles.len() {
            singles[place] = 1 << place;
            place += 1;
        }
        singles
    };
    SINGLES[place % SINGLES.len()]
}

pub(super) struct Targets {
    /// Empty when the boxes differ in area, and so share no net.
    pub boxes: Vec<Target>,
    pub root: SurfacePose,
    /// The turns of the paper about the root that are symmetries of the first box, and move something.
    pub root_symmetries: Vec<Turn>,
}

pub(super) struct Target {
    pub surface: Surface,
    /// For each place, the four that share an edge with it.
    pub beside: Vec<Places>,
}

impl Target {
    pub fn new(sides: Sides) -> Self {
        let surface = Surface::new(BoxShape::closed(sides));
        let beside =
            |pose: SurfacePose| (0..4).fold(0, |places, side| places | 1 << surface.step(pose, side).place());
        Self { beside: surface.places().map(beside).collect(), surface }
    }

    pub fn best_root(&self) -> (SurfacePose, Vec<Turn>) {
        let roots = self.surface.starts.iter().map(|&pose| {
            let [low, high] = self.surface.corners_from(pose).map(|corner| corner.0);
            // How far the face reaches up, right, down and left of the root.
            let room = [high[1], high[0], -low[1], -low[0]];
            let keeps_room = |turn: &Turn| (0..4).all(|side| room[side] == room[turn.side(side)]);
            (pose, Turn::ALL.into_iter().skip(1).filter(keeps_room).collect::<Vec<Turn>>())
        });
        roots.rev().max_by_key(|(_, symmetries)| symmetries.len()).unwrap_or_default()
    }

    /// Whether those of `places` that are free can each be reached from `seeds` without leaving what is free.
    pub fn can_reach(&self, places: Places, free: Places, mut seeds: Places) -> bool {
        while let unreached @ 1.. = places & free & !seeds {
            let mut patch: Places = unreached & unreached.wrapping_neg();
            let mut edge = patch;
            while patch & seeds == 0 {
                if edge == 0 {
                    return false;
                }
                let gained = self.beside[edge.trailing_zeros() as usize] & free & !patch;
                patch |= gained;
                edge = edge & (edge - 1) | gained;
            }
            seeds |= patch;
        }
        true
    }
}
