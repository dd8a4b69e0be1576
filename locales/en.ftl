### Every sentence that Polyfold says to a person. To add a language, copy this file to one named for
### the language's code and translate it. Numbers come with their digits grouped.

language_name = English

## Every kind of puzzle

cell_place = row { $row }, column { $column }
kind_fit = Fit
kind_fold = Fold
kind_pack = Pack
summary_fit = board { $board } and table { $table }
summary_fold = { $nets } { $nets ->
    [one] net
   *[other] nets
}
summary_fold_one_size = { $nets } { $nets ->
    [one] net
   *[other] nets
} on { $size }
summary_pack = board { $board } and { $shapes } piece { $shapes ->
    [one] shape
   *[other] shapes
}

## Fit's answers

fit_filled = { $filled } of { $cells } empty { $cells ->
    [one] cell
   *[other] cells
} filled
fit_piece_no_such_hole = Piece { $piece } is left over: no hole has its shape.
fit_piece_holes_taken = Piece { $piece } is left over: the holes of its shape are taken.
fit_piece_needs_rotation = Piece { $piece } is left over: it would fit if it could be turned.
fit_piece_needs_flip = Piece { $piece } is left over: it would fit if it could be flipped.
fit_hole_no_such_piece = This hole stays empty: no piece has its shape.
fit_hole_pieces_used = This hole stays empty: the pieces of its shape are used.
fit_hole_needs_rotation = This hole stays empty: a piece would fit if it could be turned.
fit_hole_needs_flip = This hole stays empty: a piece would fit if it could be flipped.

## Titles of the examples, found by their English text

example_fit_crowded = A crowded table
example_fit_judge_1 = Programmers 84021, example 1
example_fit_judge_2 = Programmers 84021, example 2
example_fit_mirrors = Mirror images
example_fit_starter = One-minute starter
example_fold_cube_nets = The 11 nets of the cube
example_fold_hexominoes = All 35 hexominoes
example_fold_judge = Baekjoon 1917, sample
example_fold_questions = Questions for the classroom
example_fold_shoebox = A shoebox
example_fold_two_boxes = One net, two boxes
example_pack_calendar = Calendar
example_pack_cut_chessboard = A cut chessboard
example_pack_dominoes = Dominoes on a chessboard
example_pack_hexominoes = Hexominoes round a courtyard
example_pack_inventory = A full backpack
example_pack_most_crosses = As many crosses as fit
example_pack_one_sided = One-sided pentominoes in 3×30
example_pack_3x20 = Pentominoes in 3×20
example_pack_5x12 = Pentominoes in 5×12
example_pack_6x10 = Pentominoes in 6×10
example_pack_scott = Scott's 8×8
example_pack_sigils = Tetromino sigils
example_pack_starter = Three pentominoes
example_pack_y = 45 Y pentominoes in 15×15
title_random = Random { $kind }, seed { $seed }

## Fit and Pack on paper

print_fit_goal = Each piece fills one hole exactly, or none.
print_goal_fill = Cover every open cell.
print_goal_place_all = Place all the pieces.
print_goal_most = Cover as many open cells as you can.
print_turning_fixed = Pieces may not be turned.
print_turning_rotate = Pieces may be turned, but not flipped.
print_turning_flip = Pieces may be turned and flipped.
print_optional_cells = Cells marked ? may stay empty.
print_covered = { $covered } of { $open } open { $open ->
    [one] cell
   *[other] cells
} covered.
print_no_solution = There is no solution. { $reason }
count_any = any

## Opening the window

launch_no_display = there is no display to open the window on, so run it from a desktop session, or use `polyfold solve FILE`, which needs none
launch_missing_library = the window needs the system library { $library }, so install it with your package manager and try again
launch_missing_xlib = the window needs the X11 libraries, so install them (on Debian: libx11-6 libx11-xcb1 libxcursor1 libxi6) and try again
launch_no_opengl = the window needs OpenGL, so install your graphics driver or Mesa (on Debian: libgl1 libglx-mesa0 libgl1-mesa-dri) and try again
launch_failed = the window failed ({ $report }); your tabs come back at the next start
task_panicked = an internal error occurred ({ $message }); your puzzle is untouched

## Menus and tabs

menu_file = File
menu_edit = Edit
menu_view = View
menu_help = Help
menu_recent = Open Recent
command_new = New
command_new_random = Random puzzle…
command_open = Open…
command_save = Save
command_save_as = Save As…
command_export = Export…
command_close = Close Tab
command_quit = Quit
command_undo = Undo
command_redo = Redo
command_copy = Copy as Text
command_copy_picture = Copy Picture
command_paste = Paste
command_title = Title…
command_next_tab = Next Tab
command_previous_tab = Previous Tab
command_tab_at = Tab 1 (up to 8)
command_last_tab = Last Tab
command_examples = Examples
command_help = Shortcuts
command_about = About Polyfold
command_draw = Draw
command_draw_tip = Change the puzzle
command_move = Move
command_move_tip = Solve it by hand
theme_system = Theme of the system
theme_light = Light
theme_dark = Dark
language_system = Language of the system
warn_of_dead_ends = Warn of dead ends
warn_of_dead_ends_tip = Say after each move whether the puzzle can still be finished
kind_fit_question = Which pieces fill the holes exactly?
kind_fold_question = Does this net fold into a box?
kind_pack_question = Fill a board with pieces
tab_new = New puzzle
tab_list = All tabs
tab_close = Close { $name }
tab_unsaved = { $kind }: { $name } (not saved)
untitled = Untitled
untitled_file = puzzle
empty_window = No puzzle is open
empty_window_detail = Paste a puzzle, drop a file here, or press + for a new one.

## Notices and warnings

notice_working = Working…
notice_read = Read { $summary }
notice_saved = Saved { $file }
notice_exporting = Exporting { $file }…
notice_exported = Exported { $file }
notice_pasted = Pasted { $summary }
notice_pasted_board = Pasted a { $size } board
notice_pasted_table = Pasted a { $size } table
notice_pasted_net = Pasted a net on a { $size } grid
notice_pasted_pieces = Pasted { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
}
notice_copied_fit = Copied the board and the table as lists of 0 and 1
notice_copied_fold = Copied the nets as rows of 0 and 1
notice_copied_ron = Copied the puzzle as the text of its file
notice_copied_picture = Copied the picture
notice_preferences_failed = Your settings could not be saved: { $cause }
warning_not_kept = Your tabs cannot be kept for the next start: { $cause }. Polyfold keeps trying; until then, save what matters.
warning_no_korean_font = Korean text needs a Korean font, and none is installed. Install Noto Sans CJK or Nanum Gothic (on Debian or Ubuntu: fonts-noto-cjk or fonts-nanum), then start Polyfold again.

## Questions and errors

button_cancel = Cancel
button_close = Close
button_done = Done
button_open = Open
button_discard = Discard
button_overwrite = Overwrite
button_replace = Replace
button_quit_anyway = Quit anyway
ask_save = Save your changes?
ask_save_detail = “{ $name }” has changes that are not saved.
ask_changed = The file has changed
ask_changed_detail = { $file } has changed on disk since it was opened. Saving over it loses those changes.
ask_replace = Replace the file?
ask_replace_detail = { $file } already exists.
ask_puzzle = Which puzzle?
ask_quit = Your unsaved work cannot be kept
ask_quit_detail = The tabs could not be written for the next start: { $cause }. Close this and save the tabs that have a dot, or quit and lose their changes.
error_about_file = { $file }: { $cause }.
error_open = Cannot open the file
error_paste = Cannot paste that
error_save = The puzzle was not saved
error_save_comfort = Nothing on disk was changed and the puzzle is still open; Save As can put it elsewhere.
error_too_large_to_save = Its file would be { $cause }. Take off the played pieces, or make the puzzle smaller.
error_source = Choose another name
error_source_detail = An open puzzle was imported from { $file }, so that file is not saved over.
error_output = It could not be copied or exported
error_internal = Something went wrong

## Dialogs

path_detail = Type the file's path.
path_field = Path
path_other_window = Choose a file in the other window
path_none_chosen = No file was chosen.
path_type_instead = Type a path instead
path_solved_name = { $name }-solved
title_title = Title
title_detail = It is saved in the file and heads every export.
random_title = New random puzzle
random_side = Side of the grid
random_nets = Number of nets
random_seed = Seed
random_seed_hint = a new one
random_seed_detail = The same seed gives the same puzzle.
random_create = Create
export_title = Export
export_picture = Picture
export_letter = Letter
export_worksheet = Worksheet
export_this_net = This net only
export_solution = Show the solution
export_set_cell = Set the size of a cell
export_pages = { $pages } { $pages ->
    [one] page
   *[other] pages
}. Print at 100% to keep the sizes.
export_stop_solving = Stop solving
export_no_solution_yet = The search was stopped before it found a solution.
export_no_preview = Too large to preview
export_working = Working…
about_text =
    Draw, solve and play puzzles made of squares.

    Fit is problem 84021 at Programmers, and Fold began as problem 1917 at Baekjoon Online Judge.

    Licensed under MIT or Apache-2.0. The typeface is Inter, under the SIL Open Font License.
keys_window = Window
keys_solving = Solving
keys_grid = On a grid
keys_paint = Toggle, paint
keys_paint_how = Click, drag
keys_rectangle = Paint a rectangle
keys_rectangle_how = Ctrl+drag
keys_erase = Erase, take off
keys_erase_how = Right button
keys_turn = Turn a held piece
keys_turn_how = Wheel, right
keys_zoom = Zoom
keys_zoom_how = Wheel, + and −
keys_pan = Pan
keys_pan_how = Shift+drag
keys_next_control = Next grid or button
keys_cursor = Move the cursor
keys_cursor_how = Arrows
keys_press = Toggle, pick up, drop
keys_erase_at_cursor = Erase at the cursor
keys_larger_text = Larger window text

## Grids

grid_named = { $grid } grid
grid_size_of = { $grid } size
grid_size_tip = Rows and columns
grid_rows = Rows
grid_columns = Columns
grid_clear = Clear
grid_invert = Invert
grid_rectangles = Draw rectangles
grid_rectangles_tip = Draw a rectangle from corner to corner  (or Ctrl+drag)
grid_show_all = Show all
grid_show_all_tip = Shift+drag or the middle button pans  (0)
stepper_fewer = Fewer: { $name }
stepper_more = More: { $name }

## Solving by hand, in Fit and Pack

turning_fixed = No turning
turning_rotate = Turn
turning_flip = Turn and flip
status_ready = Ready to solve
status_solving = Solving…
status_no_answer = No answer
status_choose_draw = Choose Draw to change the puzzle.
pieces_and_cells = { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
}, { $cells } { $cells ->
    [one] cell
   *[other] cells
}
play_cells = { $done } of { $cells } { $cells ->
    [one] cell
   *[other] cells
}
play_pieces = { $done } of { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
}
play_finished = Finished: { $progress }
play_choose_move = Choose Move to go on placing pieces.
play_can_be_finished = It can still be finished.
hand_fits = Piece { $piece } fits here.
hand_how_fixed = Put it on the board. Esc puts it back.
hand_how_rotate = R, the wheel or the right button turns it. Esc puts it back.
hand_how_flip = R, the wheel or the right button turns it. F flips it. Esc puts it back.
misfit_off_board = Here piece { $piece } sticks out of the board.
misfit_blocked = Here piece { $piece } covers a blocked cell.
misfit_overlaps = Here piece { $piece } overlaps { $other }.
misfit_gap = Here piece { $piece } leaves a gap.
remedy_shift = Move it a little.
remedy_turn = Turn it with R or the right button.
remedy_flip = Flip it with F.
remedy_other_rule = It would have to be turned or flipped in a way that the rule forbids.
remedy_other_place = Try another place.

## Fit in the window

fit_board = Board
fit_table = Table
fit_board_facts = { $holes } { $holes ->
    [one] hole
   *[other] holes
}, { $cells } { $cells ->
    [one] cell
   *[other] cells
}
fit_blank = Draw holes on the board and pieces on the table
fit_blank_detail = Click or drag to draw; the right button erases. Or copy game_board and table from the problem page or your code, and paste them here.
fit_ready_to_move = Drag a piece into a hole that it fills exactly, or press Solve. Choose Draw to change the puzzle.
fit_ready_to_draw = Click or drag to draw; the right button erases. Then press Solve, or choose Move and try it yourself.
fit_solving_detail = Matching the pieces with the holes.
fit_cells_filled = { $cells } { $cells ->
    [one] cell
   *[other] cells
} filled
fit_nothing_fits = No piece fills any hole
fit_nothing_fits_detail = Press Solve and point at a piece to see why.
fit_finished_detail = That is the best possible score. Well done.
fit_hint = Hint: piece { $piece } fills the marked hole.
fit_play_how = Drag a piece into a hole that it fills exactly, or click to pick it up.
fit_pieces_placed = { $placed } of { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
} placed.
fit_point_for_more = Point at a piece or a hole to see its partner, or why it has none.
fit_pair = Piece { $piece } ({ $cells } { $cells ->
    [one] cell
   *[other] cells
}, at { $from }) fills the hole at { $to }.
fit_turn_none = It goes in as it lies.
fit_turn_right = It takes a quarter turn to the right.
fit_turn_half = It takes a half turn.
fit_turn_left = It takes a quarter turn to the left.
fit_turn_flipped = It is flipped left to right.
fit_turn_flipped_right = It is flipped left to right, then takes a quarter turn to the right.
fit_turn_upside_down = It is flipped top to bottom.
fit_turn_flipped_left = It is flipped left to right, then takes a quarter turn to the left.
fit_not_for_pack = Cannot open it in Pack

## Buttons of the puzzles

action_solve = Solve
action_solve_tip = Carry on from the pieces already placed
action_stop = Stop
action_stop_tip = Stop the search
action_previous = Previous
action_previous_tip = Show the one before this
action_next = Next
action_next_tip = Show the one after this
action_hint = Hint
action_hint_tip = Show one piece
action_follow_hint = Do it
action_follow_hint_tip = Make the move that the hint shows
action_turn = Turn
action_turn_tip = Turn the piece a quarter turn to the right
action_turn_back = Turn back
action_flip = Flip
action_flip_tip = Flip the piece left to right
action_put_back = Put back
action_put_back_tip = Return the piece to where it was
action_take_off = Take off
action_take_off_tip = Take the piece off the board
action_reset = Reset
action_reset_tip = Take off all the pieces you have placed
action_take_over = Take over
action_take_over_tip = Keep this solution and move its pieces by hand
action_conceal = Hide solution
action_conceal_tip = Go back to the pieces you have placed
action_open_in_pack = Open in Pack
action_open_in_pack_tip = Allow several pieces in one hole
action_count = Count
action_count_tip = Count the solutions and look through them
action_reveal = Show them
action_reveal_tip = Look through the solutions
action_start_afresh = Start afresh
action_start_afresh_tip = Take off your pieces and solve
action_best_fill = Best partial fill
action_best_fill_tip = Cover as many cells as possible
action_allow_flips = Allow flips
action_allow_flips_tip = Let pieces be flipped, and solve
action_lock = Lock pieces
action_lock_tip = Make the placed pieces part of the puzzle
action_unlock = Unlock
action_unlock_tip = Let the locked pieces be moved again
action_fold = Fold
action_fold_tip = Watch the paper close
action_add_net = Add a net
action_duplicate_net = Duplicate net
action_remove_net = Remove net
action_yes = Yes
action_yes_tip = It folds
action_no = No
action_no_tip = It does not fold

