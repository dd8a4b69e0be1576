//! Keeping a command from writing over its own input.

use std::path::Path;

use crate::format;

/// An input of `-` is standard input.
pub(super) fn is_same_file(input: &Path, output: &Path) -> bool {
    let input = if input == Path::new("-") { Path::new("/dev/stdin") } else { input };
    format::is_same_file(input, output)
}

/// Whether `ron` has all that the file has. Only a Polyfold file is read whole, and then not its comments.
pub(super) fn keeps_everything(file: &Path, ron: &[u8]) -> bool {
    // Both marks may also be in a title, which is kept.
    let comment_marks = |bytes: &[u8]| {
        let text = String::from_utf8_lossy(bytes).replace('\0', "");
        text.matches("//").count() + text.matches("/*").count()
    };
    format::load(file).is_ok_and(|old| {
        format::read_contents(&old, None).is_ok_and(|contents| contents.is_native)
            && comment_marks(&old) <= comment_marks(ron)
    })
}
