
## Why a Pack puzzle has no solution

impossible_too_many_cells = The pieces have { $pieces } { $pieces ->
    [one] cell
   *[other] cells
}, but the board has only { $board }.
impossible_too_few_cells = The pieces have only { $pieces } { $pieces ->
    [one] cell
   *[other] cells
}, but the board has { $board } to cover.
impossible_piece_fits_nowhere = Piece { $piece } fits nowhere on the board.
impossible_cell_out_of_reach = No piece can cover the cell at { $place }.
impossible_board_size = No choice of the pieces adds up to the board's { $cells } { $cells ->
    [one] cell
   *[other] cells
}.
impossible_region_size = The region at { $place } has { $cells } { $cells ->
    [one] cell
   *[other] cells
}, and no choice of the pieces adds up to that.
impossible_checkerboard = Coloured like a checkerboard, the board has { $dark } dark and { $light } light cells, and the pieces can never cover exactly those numbers.
impossible_rows = Coloured in alternate rows, the board has { $dark } dark and { $light } light cells, and the pieces can never cover exactly those numbers.
impossible_columns = Coloured in alternate columns, the board has { $dark } dark and { $light } light cells, and the pieces can never cover exactly those numbers.
impossible_blocks = Coloured like a checkerboard of 2×2 blocks, the board has { $dark } dark and { $light } light cells, and the pieces can never cover exactly those numbers.
impossible_all_tried = Every arrangement was tried.
impossible_without_flips = { $reason } It can be solved if pieces may be flipped.
impossible_by_numbers = The cells can be given numbers that prove it. { $proof }
proof_each_zero = Every piece covers a sum of 0, but the board adds up to { $board }.
proof_none_positive = No piece covers a sum above 0, but the board adds up to { $board }.
proof_at_most = Wherever they lie, the pieces together cover a sum of at most { $sum }, but the board adds up to { $board }.
proof_at_least = Wherever they lie, the pieces together cover a sum of at least { $sum }, but the whole board adds up to only { $board }.
proof_each_even = Every piece covers an even sum, but the board adds up to { $board }, which is odd.
proof_each_multiple = Every piece covers a multiple of { $modulus }, but the board adds up to { $board }, which is not one.
proof_together_even = Each piece covers a sum that is always odd or always even. Together they make an even sum, but the board adds up to { $board }.
proof_together_odd = Each piece covers a sum that is always odd or always even. Together they make an odd sum, but the board adds up to { $board }.
proof_remainder = Divided by { $modulus }, each piece's sum leaves the same remainder wherever it lies. Together they leave { $remainder }, but the board's { $board } leaves { $left }.

## polyfold solve

solve_puzzle_in_file = { $file }, puzzle { $number }
solve_net_in_puzzle = { $puzzle }, net { $number }
solve_nothing_to_count = solutions are counted and listed under the goals Fill and PlaceAll, not under Most
solve_more_left_over = { $pieces } more { $pieces ->
    [one] piece is
   *[other] pieces are
} left over.
solve_net = Net { $number }. { $verdict }.
solve_impossible = Impossible. { $reason }
solve_solved = Solved: { $covered } of { $open } open { $open ->
    [one] cell
   *[other] cells
} covered.
solve_best = { $covered } of { $open } open { $open ->
    [one] cell
   *[other] cells
} covered, which is the most possible.
solve_stopped = Stopped before an answer was found.
solve_stopped_with_best = Stopped with { $covered } of { $open } open { $open ->
    [one] cell
   *[other] cells
} covered; no more than { $bound } can be.
solve_counted = { $all } { $all ->
    [one] solution
   *[other] solutions
}, { $distinct } distinct.
solve_counted_but_not_distinct = { $all } { $all ->
    [one] solution
   *[other] solutions
}; stopped before the distinct ones were counted.
solve_count_stopped = Stopped before the count was known.
help_solve_files = RON, BurrTools, plain-text, PNG or JPEG files; - is standard input
help_solve_format = How to print the answers
help_solve_count = Pack: count the solutions instead of finding one
help_solve_list = Pack: print every distinct solution instead of one
help_solve_goal = Pack: use this goal instead of the file's
help_solve_text = For people: the solution drawn with a letter a piece
help_solve_answer = What a judge expects
help_solve_json = One object a puzzle, one a line
