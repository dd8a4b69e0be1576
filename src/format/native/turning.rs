//! The turning rule in a file, which Fit and Pack share.

use serde::Deserialize;

use super::writer::Writer;
use crate::geometry as model;

#[derive(Deserialize)]
pub(super) enum Turning {
    Fixed,
    Rotate,
    RotateAndFlip,
}

impl Turning {
    pub fn in_fit() -> Self {
        Self::Rotate
    }

    pub fn in_pack() -> Self {
        Self::RotateAndFlip
    }

    pub fn into_model(self) -> model::Turning {
        match self {
            Self::Fixed => model::Turning::Fixed,
            Self::Rotate => model::Turning::Rotate,
            Self::RotateAndFlip => model::Turning::RotateAndFlip,
        }
    }
}

pub(super) fn write(out: &mut Writer, turning: model::Turning) {
    let tag = match turning {
        model::Turning::Fixed => "Fixed",
        model::Turning::Rotate => "Rotate",
        model::Turning::RotateAndFlip => "RotateAndFlip",
    };
    out.line(&format!("turning: {tag},"));
}
