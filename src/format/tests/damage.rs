//! Damaged input never panics, and whatever loads survives saving.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{DOMINO, UPRIGHT_BOARD, burrtools, fit_forms, samples};
use crate::format::{lone_grid, lone_letter_grid, read, read_contents};
use crate::puzzle::{Kind, generate};

static TEXTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut texts: Vec<String> = fit_forms().collect();
    texts.extend(samples::all().into_iter().map(|sample| sample.text));
    texts.extend(Kind::ALL.map(|kind| generate(kind, 4, 1).to_ron().unwrap()));
    texts.push(include_str!("../../../tests/fixtures/v1/pack.ron").into());
    texts.push(include_str!("../../../tests/fixtures/v1/fit.ron").into());
    texts.push(burrtools(UPRIGHT_BOARD, DOMINO, "name=\"a&quot;\\\""));
    texts
});

#[derive(Clone, Debug)]
enum Damage {
    Overwrite(u8),
    Insert(u8),
    Remove,
    CutOff,
    RepeatFrom(Index),
}

impl Damage {
    fn any() -> impl Strategy<Value = Self> {
        let sign = || select(&b"01#.?[](){},;:=\"'\n |/Ax2"[..]);
        prop_oneof![
            any::<u8>().prop_map(Self::Overwrite),
            sign().prop_map(Self::Overwrite),
            sign().prop_map(Self::Insert),
            Just(Self::Remove),
            Just(Self::CutOff),
            any::<Index>().prop_map(Self::RepeatFrom),
        ]
    }

    fn apply(&self, bytes: &mut Vec<u8>, at: usize) {
        match *self {
            Self::Overwrite(byte) => bytes[at] = byte,
            Self::Insert(byte) => bytes.insert(at, byte),
            Self::Remove => _ = bytes.remove(at),
            Self::CutOff => bytes.truncate(at + 1),
            Self::RepeatFrom(from) => _ = bytes.splice(at..at, bytes[from.index(bytes.len())..].to_vec()),
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::cases(5_000))]

    #[test]
    fn damaged_input_never_panics_and_whatever_loads_survives_saving(
        text in any::<Index>(),
        damages in prop::collection::vec((Damage::any(), any::<Index>()), 0..4),
        kind in prop::option::weighted(0.3, select(&Kind::ALL[..])),
    ) {
        let mut bytes = text.get(&TEXTS).clone().into_bytes();
        for (damage, at) in damages {
            if !bytes.is_empty() {
                let at = at.index(bytes.len());
                damage.apply(&mut bytes, at);
            }
        }
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(lone_grid(&text).is_none() || lone_letter_grid(&text).is_none());
        for document in read_contents(&bytes, kind).map(|contents| contents.documents).unwrap_or_default() {
            prop_assert_eq!(read(document.to_ron().unwrap().as_bytes()), Ok(vec![document]));
        }
    }
}
