//! A Fold puzzle in a file.

use serde::Deserialize;

use super::fields::{List, Rows};
use super::writer::Writer;
use crate::fold as model;
use crate::format::error::Cause;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Fold {
    nets: List<Rows>,
}

impl Fold {
    pub fn into_model(self) -> Result<model::Fold, Cause> {
        Ok(model::Fold::new(self.nets.0.into_iter().map(|net| net.0).collect())?)
    }
}

pub(super) fn write(out: &mut Writer, fold: &model::Fold) {
    out.nested("nets: [", "],", |out| {
        for net in &fold.nets {
            out.rows("", net, "");
        }
    });
}
