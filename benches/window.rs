//! The processor time of a frame on the largest grids: input, layout and tessellation, without the GPU.

// The window is not public API, so its modules are compiled into this program.
#![allow(dead_code, unused_imports)]

#[path = "../src/app/mod.rs"]
mod app;
#[path = "../src/control.rs"]
mod control;
#[path = "../src/fit/mod.rs"]
mod fit;
#[path = "../src/fold/mod.rs"]
mod fold;
#[path = "../src/format/mod.rs"]
mod format;
#[path = "../src/geometry/mod.rs"]
mod geometry;
#[path = "../src/invalid.rs"]
mod invalid;
#[path = "../src/language/mod.rs"]
mod language;
#[path = "../src/limits.rs"]
mod limits;
#[path = "../src/pack/mod.rs"]
mod pack;
#[path = "../src/picture/mod.rs"]
mod picture;
#[path = "../src/puzzle/mod.rs"]
mod puzzle;
#[path = "../src/words.rs"]
mod words;

use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};

use app::shell::Shell;
use app::storage::{Folders, Preferences};
use fit::Fit;
use geometry::Turning;
use geometry::{Grid, Mark};
use puzzle::Document;

const FRAME_BUDGET: Duration = Duration::from_millis(16);
const FRAMES: usize = 90;

struct Window {
    ctx: Context,
    shell: Shell,
}

impl Window {
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(Pos2::ZERO, pos2(1280.0, 800.0))),
            events,
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.shell.ui(ui));
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        output.drop_without_applying_deltas();
        start.elapsed()
    }

    fn row(&mut self, name: &str) {
        let wander =
            |frame: usize| Event::PointerMoved(pos2(800.0 + 3.0 * frame as f32, 300.0 + frame as f32));
        let mut times: Vec<Duration> = (0..FRAMES).map(|frame| self.frame(vec![wander(frame)])).collect();
        times.sort();
        let [median, slow] = [FRAMES / 2, FRAMES * 95 / 100].map(|rank| times[rank]);
        let share = slow.div_duration_f64(FRAME_BUDGET) * 100.0;
        println!(
            "{name:<52} median {median:>7.1?}, 95th percentile {slow:>7.1?}: {share:.0}% of a 16 ms frame"
        );
    }

    fn press(&mut self, key: Key, modifiers: Modifiers) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .to_vec(),
        );
    }

    fn wait_for_the_solver(&mut self) {
        for _ in 0..8 {
            self.frame(Vec::new());
            std::thread::sleep(Duration::from_millis(250));
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (home, ctx) = (tempfile::tempdir()?, Context::default());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut grid = || Grid::from_fn(2000, 2000, |_| if rng.bool() { Mark::Filled } else { Mark::Empty });
    let path = home.path().join("large.ron");
    std::fs::write(&path, Document::new(Fit::new(grid(), grid(), Turning::Rotate)?).to_ron()?)?;
    app::theme::install(&ctx);
    let mut window =
        Window { shell: Shell::new(&ctx, Folders::within(home.path()), Preferences::default()), ctx };
    window.shell.open(&path);

    window.row("Window: two 2,000×2,000 grids, all in view");
    window.press(Key::Enter, Modifiers::COMMAND);
    window.wait_for_the_solver();
    window.row("Window: solved");
    for (name, steps) in
        [("Window: zoomed to the most cells drawn as shapes", 8), ("Window: zoomed to lettered pieces", 2)]
    {
        for pane in [pos2(300.0, 400.0), pos2(900.0, 400.0)] {
            (0..2).for_each(|_| _ = window.frame(vec![Event::PointerMoved(pane)]));
            (0..steps).for_each(|_| _ = window.frame(vec![Event::Zoom(1.55)]));
        }
        window.row(name);
    }
    window.frame(vec![Event::PointerButton {
        pos: pos2(900.0, 400.0),
        button: PointerButton::Primary,
        pressed: true,
        modifiers: Modifiers::NONE,
    }]);
    window.row("Window: drawing on the table");
    Ok(())
}
