
## Pack's searches in the window

search_looking = Looking for a first solution.
search_best_so_far = Best so far: { $covered } { $covered ->
    [one] cell
   *[other] cells
} covered, of at most { $bound }. Stop shows it.
search_stopped = Stopped
search_stopped_detail = No solution was found in that time, and there may yet be one.
search_impossible = Impossible
search_not_from_here = No solution keeps your pieces where they are
search_not_from_here_detail = Ask for a hint on which to take back, or solve without them.
search_covered = { $covered } of { $open } open { $open ->
    [one] cell
   *[other] cells
} covered
search_solved = Solved: { $covered }
search_pieces = It takes { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
}.
search_pieces_with_played = It takes { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
}, with yours where you put them.
search_best = No arrangement covers more.
search_best_at_stop = It is the best found before the stop. No more than { $bound } can be covered.
search_try_count = Count finds all the solutions.
search_counting = Counting… { $percent }%
search_counting_detail = { $time } elapsed; { $found } { $found ->
    [one] solution
   *[other] solutions
} so far.
search_one_solution = Exactly one solution
search_one_solution_detail = There is no other way to do it.
search_solutions = { $count } solutions
search_all_differ = They all differ, even if you turn the board or look at it in a mirror.
search_one_distinct = 1 distinct solution
search_distinct = { $count } distinct solutions
search_with_images = There are { $count } if a solution that is turned or mirrored counts as another.
search_distinct_unknown = Stopped before the distinct ones were counted.
search_count_unknown = The count is not known.
search_count_without_played = Your pieces were left out; lock them to count from here.
search_finding_number = finding no. { $number }…
search_number = no. { $number }
search_number_of = { $number } of { $count }

## A proof on the board

proof_headline = Impossible. Drag a piece over the numbers to check
proof_piece_covers = Here this piece covers a sum of { $sum }
proof_move_piece = Move the piece onto free cells to see its sum
proof_board_sum = The whole board: { $sum }
action_hide_proof = Hide numbers

## The gallery of solutions

action_gallery = Gallery
action_gallery_tip = See the solutions side by side, or jump to a number
action_close_gallery = Close gallery
solutions_title = Solutions
solutions_with_turned = turned and mirrored ones too
solutions_jump = Go to number
solutions_next_page = Next page
solutions_previous_page = Previous page
solutions_number = Solution { $number }
