//! Runs the examples that the README and the manual show.
//!
//! A `ron` block must be a puzzle. In a `console` block each `$` line is run by the shell in a scratch
//! folder that holds `puzzles/`, and must print the lines below it.

use std::fs;
use std::path::Path;

#[cfg(test)]
fn blocks(language: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain([root.join("README.md")]);
    let texts: Vec<String> = pages
        .filter(|page| page.extension().is_some_and(|ending| ending == "md"))
        .map(|page| fs::read_to_string(page).unwrap().replace("\r\n", "\n"))
        .collect();
    let fenced = texts.iter().flat_map(|text| text.split("```").skip(1).step_by(2));
    fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).map(String::from).collect()
}

#[test]
fn ron_examples_are_puzzles() {
    let examples = blocks("ron");
    assert!(examples.len() >= 3);
    examples.iter().for_each(|example| assert!(polyfold::read(example.as_bytes()).is_ok(), "{example}"));
}

#[cfg(unix)]
#[test]
fn console_examples_print_what_they_show() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("puzzles"),
        folder.path().join("puzzles"),
    )
    .unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_polyfold")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let session = format!("\n{}", blocks("console").concat());
    assert!(session.matches("\n$ ").count() >= 8);
    for example in session.split("\n$ ").skip(1) {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let mut shell = std::process::Command::new("sh");
        let output = shell
            .args(["-c", &format!("({line}) 2>&1")])
            .env("PATH", &path)
            .env("LANGUAGE", "en")
            .current_dir(&folder)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), shown.trim_end(), "{line}");
    }
}
