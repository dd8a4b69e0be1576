use super::*;

const RIGHT: &str = include_str!("../../../tests/programs/fit.py");

fn test_file(window: &mut Window, name: &str, code: &str) {
    std::fs::write(window.home.join(name), code).unwrap();
    window.click("Test my program");
    assert!(window.shows("with your rights"));
    window.click("File…");
    window.type_path(name);
    window.click("Test");
}

fn code_in(window: &Window) -> String {
    window.harness.get_by_role(Role::MultilineTextInput).value().unwrap()
}

fn paste_as_code(window: &mut Window, code: &str) {
    window.harness.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    window.ctrl(Key::A);
    window.send(Event::Paste(code.to_owned()));
}

#[test]
fn a_program_that_cannot_be_run_says_why_until_it_is_put_away() {
    let home = home();
    let mut window = Window::new(home.path());
    test_file(&mut window, "a.py", "print(0)");
    window.expect("It has no function solution");
    window.click("Put the code away");
    assert!(!window.shows("a.py"));
}

#[test]
fn a_pasted_program_takes_the_starter_s_place_and_the_window_s_keys_still_work() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click("Test my program");
    window.harness.get_by_role(Role::MultilineTextInput).focus();
    window.settle();
    window.send(Event::Paste(RIGHT.to_owned()));
    assert_eq!(code_in(&window), RIGHT.replace("\r\n", "\n"));
    window.ctrl(Key::T);
    window.expect("What would you like to do?");
}

#[test]
fn typed_code_outlives_escape_the_panel_and_the_window() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click("Test my program");
    assert!(code_in(&window).contains("def solution(game_board, table)"));
    paste_as_code(&mut window, RIGHT);
    window.keys(&[Key::Escape, Key::Escape]);
    window.click("Put the code away");
    window.click("Test my program");
    assert_eq!(code_in(&window), RIGHT);
    window.harness.state_mut().as_mut().unwrap().exit();
    drop(window);

    assert_eq!(code_in(&Window::new(home.path())), RIGHT);
}

#[test]
fn a_program_pasted_into_the_window_is_offered_and_not_run() {
    let home = home();
    let mut window = Window::new(home.path());
    let tabs = window.tab_names();
    window.send(Event::Paste(RIGHT.to_owned()));
    window.expect("Test this Python program?");
    window.click("Cancel");
    assert_eq!(window.tab_names(), tabs);
    assert!(!window.shows("Stop") && !window.shows("with your rights"));
}

#[test]
fn the_problem_is_stated_in_full() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click("Test my program");
    window.click("Problem");
    for part in ["two square grids", "not flipped over", "returns the greatest", "from 3 to 50", "Sample 2"] {
        assert!(window.shows(part), "{part}");
    }
}

#[test]
fn a_case_can_be_typed() {
    let home = home();
    let mut window = Window::new(home.path());
    window.click("Test my program");
    window.click("Type a case…");
    window.ctrl(Key::A);
    window.send(Event::Paste("0 0 1\n1 1 1\n1 1 1\n\n100\n100\n000".to_owned()));
    window.click("Done");
    assert_eq!([window.rows("Board"), window.rows("Table")], ["..#/###/###", "#../#../..."]);
}

#[test]
#[ignore = "needs Python"]
fn run_shows_what_the_program_printed_for_the_grids_as_drawn() {
    let home = home();
    let mut window = Window::new(home.path());
    let tabs = window.tab_names();
    window.click("Test my program");
    paste_as_code(&mut window, "def solution(board, table):\n    print('side', len(board))\n    return 14");
    window.ctrl(Key::Enter);
    window.expect("Right answer: solution.py");
    assert!(window.shows("side 6"));
    assert_eq!(window.tab_names(), tabs);
}

#[test]
#[ignore = "needs Python"]
fn a_file_is_tested_on_each_save_only_if_that_is_turned_on() {
    let home = home();
    let mut window = Window::new(home.path());
    test_file(&mut window, "a.py", "print(0)");
    window.expect("It has no function solution");
    std::fs::write(home.path().join("a.py"), "def solution(board, table): return -1").unwrap();
    window.until("the saved code", |window| code_in(window).contains("-1"));
    assert!(window.shows("It has no function solution"));

    window.click("Test on each save");
    std::fs::write(home.path().join("a.py"), "def solution(board, table): return 1 // 0").unwrap();
    window.expect("Runtime error: a.py");
}

#[test]
#[ignore = "needs Python"]
fn a_failing_fold_case_has_only_the_controls_of_its_job() {
    let home = home();
    let mut window = Window::new(home.path());
    window.ctrl(Key::Num2);
    test_file(&mut window, "a.py", "print('yes\\n' * 3)");
    window.expect("Wrong answer: a.py");
    for control in ["Mark", "Ask", "Quiz", "Closed box", "Net of a box…"] {
        assert!(window.harness.query_by_label(control).is_none(), "{control}");
    }
    window.keys(&[Key::F1]);
    window.expect("This is a case that your program fails");
}

#[test]
#[ignore = "needs Python"]
fn a_failing_case_opens_in_a_tab_that_the_next_one_replaces() {
    let home = home();
    let mut window = Window::new(home.path());
    let tabs = window.tab_names().len();
    test_file(&mut window, "a.py", &RIGHT.replace("range(4)", "range(3)"));
    window.expect("misses a turn");
    assert_eq!((window.tab().name().as_str(), window.grid("Board").rows()), ("Failing case: a.py", 3));

    let test_again = |window: &mut Window, code: &str| {
        std::fs::write(home.path().join("a.py"), code).unwrap();
        window.click("Test");
    };
    test_again(&mut window, "def solution(board, table): return 1 // 0");
    window.expect("Runtime error: a.py");
    assert_eq!((window.tab_names().len(), window.rows("Table").as_str()), (tabs + 1, "#../.../..."));

    test_again(&mut window, "def solution(:");
    window.expect("SyntaxError");
    assert!(window.shows("line 1"));
    test_again(&mut window, "def solution(board, table):\n    while True: pass");
    window.click("Stop");
    window.expect("Stopped: a.py");
}
