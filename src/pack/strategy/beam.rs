//! Looks for one solution, or one with little waste, by sweeping across the board with only the most
//! promising partial fillings of each layer. If none ever had to be dropped, the search was complete.

use crate::control::{Control, Stopped};
use crate::pack::frontier::{Key, Layer, Layout, Merger, with_key_words};

const MEMORY: usize = 256 << 20;
const NO_STEP: u32 = u32::MAX;

// What makes a filling unpromising, in points.
const PER_WASTED_CELL: i32 = 300;
const PER_LONE_CELL: i32 = 200;
const PER_ROUGHNESS: i32 = 100;
const PER_EASE: f64 = 100.0;

pub(in crate::pack) struct Outcome {
    /// The options of the solution with the least waste.
    pub solution: Option<Vec<usize>>,
    /// Nothing was dropped, so there is no solution with less waste.
    pub complete: bool,
}

/// Keeps `width` fillings a layer. `None` if the puzzle is too wide, or `width` too large for memory.
pub(in crate::pack) fn search(
    layout: &Layout,
    width: usize,
    most_waste: usize,
    control: &Control,
) -> Result<Option<Outcome>, Stopped> {
    with_key_words!(layout, search_with(layout, width, most_waste, control)).unwrap_or(Ok(None))
}

/// How a filling was reached.
#[derive(Clone, Copy)]
struct Path {
    step: Step,
    waste: u32,
    /// The sum of `ease_of_quotas` over its options.
    ease: i32,
    score: i32,
}

#[derive(Clone, Copy)]
struct Step {
    /// A place in the trail.
    after: u32,
    option: u32,
}

fn search_with<const WORDS: usize>(
    layout: &Layout,
    width: usize,
    most_waste: usize,
    control: &Control,
) -> Result<Option<Outcome>, Stopped> {
    let cover = layout.cover;
    let ease = ease_of_quotas(layout);
    let mut layers: Vec<Vec<(Key<WORDS>, Path)>> = vec![Vec::new(); cover.items + 1];
    layers[0].push((
        layout.start(),
        Path { step: Step { after: NO_STEP, option: 0 }, waste: 0, ease: 0, score: 0 },
    ));
    let (mut trail, mut merger): (Vec<Step>, Merger<WORDS, Path>) = (Vec::new(), Merger::new());
    let (mut waiting, mut complete) = (1, true);
    for layer in 0..=cover.items {
        let arrivals = std::mem::take(&mut layers[layer]);
        if arrivals.is_empty() {
            continue;
        }
        let moves = Layer::<WORDS>::new(layout, layer);
        waiting -= arrivals.len();
        merger.reset(arrivals.len());
        for batch in arrivals.chunks(4096) {
            control.check()?;
            for &(key, path) in batch.iter().filter(|(key, _)| moves.is_on_time(*key)) {
                merger.add(key, path, |known, path| {
                    *known = std::cmp::min_by_key(*known, path, |path| path.waste)
                });
            }
        }
        let kept = &mut merger.entries;
        if layer == cover.items {
            let best = kept.iter().min_by_key(|(_, path)| path.waste);
            return Ok(Some(Outcome {
                solution: best.map(|(_, path)| options_up_to(path.step, &trail)),
                complete,
            }));
        }
        if kept.len() > width {
            complete = false;
            for (key, path) in kept.iter_mut() {
                let covered = moves.covered(*key);
                path.score = path.ease
                    + PER_WASTED_CELL * path.waste as i32
                    + PER_LONE_CELL * moves.pockets.lone_items(covered) as i32
                    + PER_ROUGHNESS * moves.pockets.roughness(covered);
            }
            kept.select_nth_unstable_by_key(width, |(key, path)| (path.score, key.hash()));
            kept.truncate(width);
        }
        for batch in kept.chunks(64) {
            control.check()?;
            if trail.len() * size_of::<Step>() + 2 * waiting * size_of::<(Key<WORDS>, Path)>() > MEMORY {
                return Ok(None);
            }
            for &(key, path) in batch {
                let after = trail.len() as u32;
                trail.push(path.step);
                moves.for_each_move(key, |made, key| {
                    let quota = cover.quota_of(made.option as usize);
                    let waste = path.waste + u32::from(quota == cover.waste());
                    if waste as usize <= most_waste && moves.is_viable(key) {
                        let (ahead, key) = moves.advance(key);
                        let step = Step { after, option: made.option };
                        layers[layer + ahead]
                            .push((key, Path { step, waste, ease: path.ease + ease[quota], score: 0 }));
                        waiting += 1;
                    }
                });
            }
        }
    }
    Ok(Some(Outcome { solution: None, complete }))
}

fn options_up_to(last: Step, trail: &[Step]) -> Vec<usize> {
    let steps = std::iter::successors(Some(last), |step| trail.get(step.after as usize).copied());
    steps.filter(|step| step.after != NO_STEP).map(|step| step.option as usize).collect()
}

/// Points for using a piece that would be easy to place later, so that awkward ones go first. A
/// piece is easy when it can lie in many ways and has a short outline.
fn ease_of_quotas(layout: &Layout) -> Vec<i32> {
    let cover = layout.cover;
    let placements = cover.options_by_quota();
    let mut inner_links = vec![None; cover.quotas.len()];
    for option in 0..cover.options.len() {
        inner_links[cover.quota_of(option)].get_or_insert_with(|| {
            let items = cover.items_of(option);
            let links = items.iter().flat_map(|&item| &cover.links[usize::from(item)]);
            links.filter(|next| items.binary_search(next).is_ok()).count() as f64 - (items.len() - 1) as f64
        });
    }
    let is_scarce =
        |quota: usize| quota < cover.spare() && cover.quotas[quota].binding && placements[quota] > 0;
    let raw = |quota: usize| PER_EASE * ((placements[quota] as f64).ln() + inner_links[quota].unwrap_or(0.0));
    let scarce: Vec<usize> = (0..cover.quotas.len()).filter(|&quota| is_scarce(quota)).collect();
    let cells: usize = scarce.iter().map(|&quota| cover.quotas[quota].size).sum();
    let per_cell = scarce.iter().map(|&quota| raw(quota)).sum::<f64>() / cells as f64;
    let ease = |quota: usize| {
        if is_scarce(quota) { raw(quota) - per_cell * cover.quotas[quota].size as f64 } else { 0.0 }
    };
    (0..cover.quotas.len()).map(|quota| ease(quota) as i32).collect()
}
