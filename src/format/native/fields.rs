//! Values that are checked while they are parsed, so that an error carries its line.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

use crate::format::syntax::refuse;
use crate::geometry::{Cell, Grid, GridBuilder};
use crate::limits::{GRID_SIDE, LIST_ENTRIES};

/// Something built from a list, one element at a time.
trait Collect: Sized {
    type Element: for<'de> Deserialize<'de>;
    type Builder: Default;
    const EXPECTED: &str;

    fn push<E: Error>(builder: &mut Self::Builder, element: Self::Element) -> Result<(), E>;
    fn finish<E: Error>(builder: Self::Builder) -> Result<Self, E>;
}

struct Collector<T>(PhantomData<T>);

impl<'de, T: Collect> Visitor<'de> for Collector<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(T::EXPECTED)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut elements: A) -> Result<T, A::Error> {
        let mut builder = T::Builder::default();
        while let Some(element) = elements.next_element()? {
            T::push(&mut builder, element)?;
        }
        T::finish(builder)
    }
}

/// A grid that may hold optional cells only if it is a `PACK_BOARD`.
pub(super) struct Rows<const PACK_BOARD: bool = false>(pub Grid);

impl<const PACK_BOARD: bool> Collect for Rows<PACK_BOARD> {
    type Element = String;
    type Builder = GridBuilder;
    const EXPECTED: &str = "a list of rows, such as [\"#.\", \"##\"]";

    fn push<E: Error>(builder: &mut GridBuilder, row: String) -> Result<(), E> {
        builder.push_text(&row).map_err(refuse)
    }

    fn finish<E: Error>(builder: GridBuilder) -> Result<Self, E> {
        let grid = builder.finish().map_err(refuse)?;
        if PACK_BOARD {
            return Ok(Self(grid));
        }
        grid.without_optional_cells().map(Self).map_err(refuse)
    }
}

impl<'de, const PACK_BOARD: bool> Deserialize<'de> for Rows<PACK_BOARD> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Collector(PhantomData))
    }
}

/// A list within the limit on entries.
pub(super) struct List<T>(pub Vec<T>);

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: for<'de> Deserialize<'de>> Collect for List<T> {
    type Element = T;
    type Builder = Vec<T>;
    const EXPECTED: &str = "a list";

    fn push<E: Error>(list: &mut Vec<T>, element: T) -> Result<(), E> {
        list.push(element);
        LIST_ENTRIES.check(list.len()).map_err(refuse)
    }

    fn finish<E: Error>(list: Vec<T>) -> Result<Self, E> {
        Ok(Self(list))
    }
}

impl<'de, T: for<'any> Deserialize<'any>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Collector(PhantomData))
    }
}

/// `[row, column]`.
pub(super) struct Position(pub Cell);

impl Collect for Position {
    type Element = u32;
    type Builder = Vec<i32>;
    const EXPECTED: &str = "a cell, written [row, column]";

    fn push<E: Error>(numbers: &mut Vec<i32>, number: u32) -> Result<(), E> {
        GRID_SIDE.check((number as usize).saturating_add(1)).map_err(refuse)?;
        numbers.push(number as i32);
        if numbers.len() > 2 { Err(E::invalid_length(numbers.len(), &Self::EXPECTED)) } else { Ok(()) }
    }

    fn finish<E: Error>(numbers: Vec<i32>) -> Result<Self, E> {
        match numbers[..] {
            [row, col] => Ok(Self(Cell::new(row, col))),
            _ => Err(E::invalid_length(numbers.len(), &Self::EXPECTED)),
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Collector(PhantomData))
    }
}

/// The cells in reading order.
pub(super) fn sorted(positions: Vec<Position>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = positions.into_iter().map(|position| position.0).collect();
    cells.sort_unstable();
    cells
}
