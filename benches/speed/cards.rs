//! Cards and calendars, through the command line, which is their only public way in.

use crate::puzzles::{Fallible, run_program};
use crate::table::Table;

fn example(name: &str) -> String {
    format!("{}/puzzles/{name}.ron", env!("CARGO_MANIFEST_DIR"))
}

pub fn rows(table: &Table) -> Fallible<()> {
    // The answer is the cards' grades.
    table.row("Cards: twenty for twelve pieces in 5×11", "11112222333344445555", || {
        let cards = run_program(&["cards", &example("pack-5x11"), "--seed", "1", "--format", "json"])?;
        Ok(cards.lines().filter_map(|card| card.chars().find(char::is_ascii_digit)).collect())
    })?;
    for (name, puzzle, expected) in [
        ("Dates: all 366 at once", "pack-calendar", "24405"),
        ("Dates: all 2,562 with weekdays at once", "pack-calendar-weekdays", "4864096"),
    ] {
        table.row(name, expected, || {
            let counts = run_program(&["solve", &example(puzzle), "--all-dates", "--format", "answer"])?;
            Ok(counts.lines().map(str::parse::<u64>).sum::<Result<u64, _>>()?.to_string())
        })?;
    }
    Ok(())
}
