//! The way out for all that the command line prints. File names, titles and a judged program's output
//! may hold escape codes, which a terminal would obey.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};

/// Standard output, buffered, with control characters spelt out.
pub(super) struct Output(BufWriter<Stdout>);

pub(super) fn output() -> Output {
    Output(BufWriter::new(io::stdout()))
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n')) {
            self.0.write_all(bytes)?;
        } else {
            self.0.write_all(lines(&String::from_utf8_lossy(bytes)).as_bytes())?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// One line on standard error. Unlike `eprintln!`, this does not panic when that is closed.
pub(super) fn tell(message: impl Display) {
    tell_lines(&format!("polyfold: {}", one_line(&message.to_string())));
}

pub(super) fn tell_lines(text: &str) {
    let _ = writeln!(io::stderr(), "{}", lines(text.trim_end()));
}

pub(super) fn one_line(text: &str) -> String {
    spelt_out(text, &[])
}

fn lines(text: &str) -> String {
    spelt_out(text, &['\n', '\t'])
}

/// The spelling is JSON's, so a JSON string keeps its value.
fn spelt_out(text: &str, kept: &[char]) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        let changes_direction = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if (letter.is_control() || changes_direction) && !kept.contains(&letter) {
            safe += &format!("\\u{:04x}", u32::from(letter));
        } else {
            safe.push(letter);
        }
    }
    safe
}
