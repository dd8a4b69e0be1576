
## Pack's board and tray

goal_fill = Goal: fill the board
goal_place_all = Goal: place all pieces
goal_most = Goal: cover the most
pack_board = Board
pack_board_facts = { $open } open { $open ->
    [one] cell
   *[other] cells
}
pack_board_facts_optional = { $open } open, { $optional } optional
brush_heading = Clicks
brush_block = Block
brush_optional = Make optional
brush_label = Label
label_title = Label
label_detail = For the cell at { $cell }. Enter goes on to the next cell.
label_next_cell = Next cell
tray_title = Pieces
tray_empty = Draw pieces, add a set, or paste pieces here.
tray_facts_between = { $shapes } { $shapes ->
    [one] shape
   *[other] shapes
}, { $least } to { $most } cells
tray_facts_unlimited = { $shapes } { $shapes ->
    [one] shape
   *[other] shapes
}, any number of cells
tray_card = Piece { $piece }
tray_left = { $copies } left
tray_remove = Remove { $piece }
tray_remove_all = Remove all
set_add = Add a set
set_of_2 = Dominoes
set_of_3 = Trominoes
set_of_4 = Tetrominoes
set_of_5 = Pentominoes
set_of_6 = Hexominoes
set_of_7 = Heptominoes
set_free = Free
set_free_tip = One of each shape; pieces may be flipped
set_one_sided = One-sided
set_one_sided_tip = A mirror image is a piece of its own; pieces may not be flipped
piece_edit = Edit the piece
piece_remove = Remove
piece_grid = Piece
piece_name = Name (optional)
piece_how_many = How many
piece_cells = { $cells } { $cells ->
    [one] cell
   *[other] cells
}
piece_cells_in_parts = { $cells } cells in { $parts } parts that move as one
count_exactly = Exactly
count_at_most = Up to
count_between = Between
count_unlimited = Any number
count_least = at least
count_copies = copies

## Playing Pack

pack_no_open_cell = The board has no open cell
pack_no_open_cell_detail = In Draw, click blocked cells to open them, or paste a board.
pack_no_pieces = There are no pieces yet
pack_no_pieces_detail = Draw pieces or add a set; then there is something to solve.
pack_ready_to_move = Drag a piece onto the board, or press Solve or Count. Choose Draw to change the puzzle.
pack_ready_to_draw = Click or drag to block cells, or click a piece to change it. Then press Solve, or choose Move and try it yourself.
pack_ready_with_labels = Click a labelled cell to leave it uncovered instead. Then press Solve, or drag pieces onto the board.
pack_play_how = Drag a piece onto the board, or click to pick it up. The right button or Backspace takes a piece off.
pack_piece_locked = Piece { $piece } is locked. Unlock the pieces to move it.
pack_no_piece_there = No piece lies there. To block or open a cell, choose Draw.
pack_none_left = There is no piece { $piece } left.
pack_finished = That is a solution. Well done.
pack_finished_most = No arrangement covers more. Well done.
pack_checking = Checking whether it can still be finished…
pack_dead_end = It cannot be finished from here. Hint says what is in the way.
pack_hint_looking = Looking for a hint…
pack_hint_place = Hint: piece { $piece } goes on the marked cells.
pack_hint_take_back = Hint: these pieces lead nowhere. Take back the marked piece, { $piece }.
pack_hint_none = No better arrangement was found, though there may be one.
