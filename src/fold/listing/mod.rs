//! Lists the nets of a box, or those common to two, each once up to rotation and reflection.
//!
//! Every net covers one chosen *root* place of the first box, so polyominoes are grown outward from
//! there while being rolled over the boxes. A net turns up once for each way it can lie; only the
//! first of those is reported, so nothing found has to be remembered.

mod canonical;
mod growth;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Sides;
use super::surface::{Pose, Surface};
use crate::control::{Control, Stopped, in_parallel};
use crate::geometry::{Cell, Turn};
use crate::limits::{LISTED_NET_SQUARES, TooLarge};
use growth::Growth;

/// A set of places on a surface.
type Places = u128;

pub(crate) struct NetSearch {
    /// Empty when the boxes differ in area, and so share no net.
    boxes: Vec<Target>,
    root: Pose,
    /// The turns of the paper about the root that are symmetries of the first box.
    root_symmetries: Vec<Turn>,
}

struct Target {
    surface: Surface,
    /// For each place, the four that share an edge with it.
    beside: Vec<Places>,
}

/// What the threads of one run have in common.
struct Shared<'a> {
    control: &'a Control,
    report: &'a (dyn Fn(&[Cell]) + Sync),
    branches: u64,
    next_branch: AtomicU64,
    found: AtomicU64,
}

impl NetSearch {
    pub fn new(first: Sides, second: Option<Sides>) -> Result<Self, TooLarge> {
        let sides: Vec<Sides> = [first].into_iter().chain(second.filter(|&second| second != first)).collect();
        sides.iter().try_for_each(|sides| LISTED_NET_SQUARES.check(sides.area()))?;
        let same_area = sides.iter().all(|sides| sides.area() == first.area());
        let mut boxes: Vec<Target> = sides.into_iter().filter(|_| same_area).map(Target::new).collect();
        // The more symmetric the root, the fewer copies of each net are grown.
        boxes.sort_by_key(|target| std::cmp::Reverse(target.best_root().1.len()));
        let (root, root_symmetries) = boxes.first().map(Target::best_root).unwrap_or_default();
        Ok(Self { boxes, root, root_symmetries })
    }

    /// Calls `report` with each net's cells, from any thread, and returns how many there are.
    pub fn run(&self, control: &Control, report: &(dyn Fn(&[Cell]) + Sync)) -> Result<u64, Stopped> {
        match self.boxes.len() {
            0 => Ok(0),
            1 => self.run_with::<1>(control, report),
            _ => self.run_with::<2>(control, report),
        }
    }

    fn run_with<const BOXES: usize>(
        &self,
        control: &Control,
        report: &(dyn Fn(&[Cell]) + Sync),
    ) -> Result<u64, Stopped> {
        let mut shared =
            Shared { control, report, branches: 0, next_branch: AtomicU64::new(0), found: AtomicU64::new(0) };
        // A pass that claims no branch only counts them, for the progress figure.
        shared.branches = Growth::<BOXES>::new(self, &shared, u64::MAX).run()?;
        let claim_and_grow =
            |_: &mut ()| Growth::<BOXES>::new(self, &shared, shared.next_branch.fetch_add(1, Relaxed)).run();
        in_parallel(&mut vec![(); control.threads()], claim_and_grow)
            .into_iter()
            .try_for_each(|done| done.map(drop))?;
        Ok(shared.found.into_inner())
    }
}

impl Target {
    fn new(sides: Sides) -> Self {
        let surface = Surface::new(sides);
        let beside =
            |pose: Pose| (0..4).fold(0, |places, side| places | 1 << surface.step(pose, side).place());
        Self { beside: surface.places().map(beside).collect(), surface }
    }

    fn best_root(&self) -> (Pose, Vec<Turn>) {
        let roots = self.surface.starts.iter().map(|&pose| {
            let [low, high] = self.surface.corners_from(pose).map(|corner| corner.0);
            // How far the face reaches up, right, down and left of the root.
            let room = [high[1], high[0], -low[1], -low[0]];
            let keeps_room = |turn: &Turn| (0..4).all(|side| room[side] == room[turned_side(*turn, side)]);
            (pose, Turn::ALL.into_iter().filter(keeps_room).collect::<Vec<Turn>>())
        });
        roots.rev().max_by_key(|(_, symmetries)| symmetries.len()).unwrap_or_default()
    }

    /// Whether all of `free` can be reached from `seeds` without leaving it.
    fn can_reach(&self, free: Places, mut seeds: Places) -> bool {
        let mut unreached = free & !seeds;
        while unreached != 0 && seeds != 0 {
            let gained = self.beside[seeds.trailing_zeros() as usize] & unreached;
            unreached ^= gained;
            seeds = seeds & (seeds - 1) | gained;
        }
        unreached == 0
    }
}

fn turned_side(turn: Turn, side: usize) -> usize {
    ((if turn.flip { 4 - side } else { side }) + usize::from(turn.quarters)) % 4
}

/// What is on each side of a square, after a turn.
fn turned_sides<T: Copy>(turn: Turn, sides: [T; 4]) -> [T; 4] {
    let mut turned = sides;
    (0..4).for_each(|side| turned[turned_side(turn, side)] = sides[side]);
    turned
}
