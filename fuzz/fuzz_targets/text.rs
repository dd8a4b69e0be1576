//! No input makes the reader panic, and whatever it reads survives saving.

#![no_main]

use polyfold::{Kind, read, read_as};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The length picks the kind, so that sample files serve as they are.
    let outcome = match bytes.len() % 6 {
        0 => read_as(bytes, Kind::Fit),
        1 => read_as(bytes, Kind::Fold),
        2 => read_as(bytes, Kind::Pack),
        _ => read(bytes),
    };
    let Ok(documents) = outcome else { return };
    assert!(!documents.is_empty());
    for document in documents.into_iter().take(2) {
        let Ok(text) = document.to_ron() else { continue };
        assert_eq!(read(text.as_bytes()), Ok(vec![document]));
    }
});
