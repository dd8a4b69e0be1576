//! A net at any stage of its folding, seen in perspective. The window and the exports draw the same items.

mod camera;
mod depth;
mod notes;
mod paper;
mod scene;
#[cfg(test)]
mod tests;

pub(crate) use camera::viewing_angles;
pub(crate) use paper::crease_count;
pub(crate) use scene::SolidScene;
pub(super) use scene::folded_page;
