use super::*;

#[test]
fn nets_are_drawn_judged_added_and_removed() {
    let home = home();
    let mut window = Window::new(home.path());
    window.ctrl(Key::Num2);
    window.expect("Yes: folds into a cube");
    window.click("Add a net");
    window.expect("Net 4 of 4");
    window.drag(window.cell("Net", 1, 0), window.cell("Net", 1, 3));
    window.click_cell("Net", 0, 0);
    window.expect("No box has 5 squares");
    window.click_cell("Net", 0, 3);
    window.expect("both land on the top face");
    window.click("Edit");
    window.click("Remove net");
    window.expect("Net 3 of 3");
    window.ctrl(Key::Num1);
    assert!(!window.tab().editor.can_undo(), "each tab has its own history");
}

#[test]
fn the_quiz_hides_verdicts_and_keeps_the_score() {
    let home = home();
    let mut window = Window::new(home.path());
    window.ctrl(Key::Num2);
    window.click("Quiz");
    // The skipped first net comes round last.
    window.keys(&[Key::PageDown]);
    for (key, verdict) in [(Key::N, "Wrong. Yes"), (Key::N, "Correct. No"), (Key::Y, "Correct. Yes")] {
        window.expect("Does this net fold into a cube?");
        assert!(!window.shows("The folding paper"));
        window.keys(&[key]);
        window.expect(verdict);
        assert!(window.shows("The folding paper"));
        window.keys(&[Key::PageDown]);
    }
    window.expect("Final score: 2 of 3");
}

#[test]
fn a_net_from_the_gallery_opens() {
    let home = home();
    let mut window = Window::new(home.path());
    window.ctrl(Key::Num2);
    window.click("All nets");
    window.expect("11 nets, up to rotation");
    window.click("Listed net 11");
    window.expect("Net 4 of 4");
    window.expect("Yes: folds into a cube");
}
