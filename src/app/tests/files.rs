use std::fs;

use super::*;

const SMALL: &str = "(version: 1, puzzle: Fit(board: [\"..\"], table: [\"#.\"]))";

fn recovery_copies(home: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(home.join("data/recovery")).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|path| path.extension().is_some_and(|ending| ending == "ron")).collect()
}

#[test]
fn a_drawing_is_saved_and_reopened() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click_cell("Board", 0, 0);
    let drawn = window.puzzle();
    window.ctrl(Key::N);
    window.expect("Save your changes?");
    window.click("Save");
    window.type_path("퍼즐");
    assert_ne!(window.puzzle(), drawn, "New goes on after the save");
    window.ctrl(Key::O);
    window.type_path("퍼즐.ron");
    assert_eq!((window.puzzle(), window.tab().name()), (drawn, "퍼즐.ron".to_owned()));
    assert_eq!(Preferences::load(&Folders::within(home.path())).recent, [home.path().join("퍼즐.ron")]);
}

#[test]
fn a_bad_file_or_a_failed_save_leaves_the_puzzle_open() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click_cell("Board", 0, 0);
    let drawn = window.puzzle();
    fs::write(home.path().join("bad.ron"), SMALL.replace("#.", "#x")).unwrap();
    window.open(&home.path().join("bad.ron"));
    window.expect("bad.ron: line 1: row 1, column 2 holds 'x'");
    window.click("OK");
    window.ctrl(Key::S);
    window.type_path("no such folder/a.ron");
    window.expect("The puzzle was not saved");
    assert!(window.puzzle() == drawn && window.tab().editor.is_unsaved());
}

#[test]
fn changed_and_imported_files_are_not_overwritten() {
    let home = home();
    let mut window = Window::with_file(home.path(), SMALL);
    let path = home.path().join("opened.ron");
    window.click_cell("Table", 0, 1);
    fs::write(&path, "[[0]] [[1]]").unwrap();
    window.ctrl(Key::S);
    window.expect("has changed on disk");
    window.click("Cancel");

    window.open(&path);
    window.click("Discard");
    window.ctrl(Key::S);
    window.type_path("opened.ron");
    window.click("Replace");
    window.expect("is not saved over");
    assert_eq!(fs::read_to_string(&path).unwrap(), "[[0]] [[1]]");
}

#[test]
fn unsaved_work_is_offered_back_once_its_window_has_gone() {
    let home = home();
    let mut first = Window::with_file(home.path(), SMALL);
    first.click_cell("Table", 0, 1);
    first.click("Pack");
    first.click_cell("Board", 0, 0);
    first.until("two recovery copies", |_| recovery_copies(home.path()).len() == 2);
    assert!(!Window::new(home.path()).shows("Restore"), "a running window keeps its own");
    drop(first);

    let mut second = Window::new(home.path());
    second.click("Restore");
    assert_eq!((second.rows("Table"), second.tab().name()), ("##".to_owned(), "opened.ron".to_owned()));
    second.ctrl(Key::Q);
    second.click("Save");
    assert!(second.rows("Board").starts_with("#........./"));
    second.click("Discard");
    drop(second);
    assert_eq!(recovery_copies(home.path()), [] as [PathBuf; 0]);
    assert!(fs::read_to_string(home.path().join("opened.ron")).unwrap().contains("\"##\""));
}

#[test]
fn damaged_preferences_and_recovery_copies_are_set_aside() {
    let home = home();
    for file in ["config/preferences.ron", "data/recovery/1-a.Fit.ron"].map(|name| home.path().join(name)) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, "(version: 1, puz").unwrap();
        assert!(Window::new(home.path()).shows("Ready to solve"));
        assert_eq!(fs::read_to_string(file.with_extension("damaged-1")).unwrap(), "(version: 1, puz");
    }
}

#[test]
fn a_worksheet_is_exported() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click("Fold");
    window.ctrl(Key::E);
    window.expect("1 page");
    window.click("Export…");
    window.type_path("sheet");
    window.expect("Exported sheet.pdf");
    assert!(fs::read(home.path().join("sheet.pdf")).unwrap().starts_with(b"%PDF"));
}
