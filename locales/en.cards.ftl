## Examples of puzzles for the table

example_pack_5x11 = Twelve pieces in 5×11
example_pack_weekdays = Calendar with weekdays

## Challenge cards

cards_puzzle_impossible = No cards can be made, because the puzzle has no solution. { $reason }
cards_none_found = No card was found: no choice of given pieces left exactly one solution and a piece to place.
cards_stopped = Stopped before the first card was found.
cards_stopped_early = Stopped with { $found } of the { $wanted } cards.
cards_too_few = Only { $found } different { $found ->
    [one] card was
   *[other] cards were
} found for this puzzle, not { $wanted }.
cards_none_hard = No card of grade 5 was found; that takes one solution with at most a third of the pieces given.
cards_blame_none = No one locked piece is to blame.
cards_blame_one = Piece { $piece }, at { $cell }, is to blame: the other locked pieces leave a solution.
cards_blame_several = Moving any one of these locked pieces would make it solvable: { $pieces }.

## Calendars

date_month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
date_weekday = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[0] Sun
}
date_plain = { $month } { $day }
date_with_weekday = { $weekday }, { $month } { $day }
dates_count = { $date }: { $count } { $count ->
    [one] solution
   *[other] solutions
}
dates_not_counted = { $date }: not counted
dates_extremes = The hardest date is { $hardest }, with { $fewest } { $fewest ->
    [one] solution
   *[other] solutions
}; the easiest is { $easiest }, with { $most }.
dates_all_possible = Every date can be solved.
dates_all_impossible = No date can be solved.
dates_impossible = { $count ->
    [one] One date is impossible: { $first }.
   *[other] { $count } dates are impossible; the first is { $first }.
}

## The command line: cards and dates

help_command_cards = Print a Pack puzzle with new challenge cards, from easy to hard
help_cards_file = A Pack puzzle that can be solved; - is standard input
help_cards_count = How many cards to make
help_cards_seed = The same seed gives the same cards [default: a new one]
help_cards_format = The whole puzzle as RON, or one JSON object a card
help_cards_puzzle = Which puzzle, counted from 1, where FILE holds several
help_card = Pack: give the pieces of this card, counted from 1
help_date = A calendar board: leave this date showing
help_all_dates = A calendar board: count the solutions of every date
progress_dates = dates counted
cards_count_range = expected a number from 1 to { $most }
cards_need_pack = only a Pack puzzle has cards
cards_no_such_card = { $cards ->
    [0] there is no card { $card }: the puzzle has none; make some with `polyfold cards`
   *[other] there is no card { $card }; the last is card { $cards }
}
date_expected = expected a date such as 2027-03-14, or today
date_needs_calendar = this is not a calendar: that takes a Pack board with a label for each of the 12 months and the 31 days
date_is_covered = a locked piece covers part of the date { $date }

## The booklet of cards

booklet_card = Card { $number }
booklet_card_graded = Card { $number } · grade { $grade } of 5
booklet_card_unsolved = Card { $number }: no solution found
booklet_note = Lay the pieces as a card shows, then add the others.
booklet_key = Answer key
booklet_key_of = { $title } (answer key)
booklet_key_note = The hatched pieces are those that the card gives.
booklet_needs_pdf = a booklet has several pages, so OUT must end in .pdf
booklet_no_cards = The puzzle has no cards to make a booklet of.
help_convert_booklet = Pack: print the puzzle's cards, several to a page, and their key
help_convert_black_and_white = Print the booklet without colour
export_the_puzzle = Puzzle
export_the_booklet = Booklet of cards
export_in_colour = In colour

## Entering a Pack puzzle

sheet_title = Draw pieces
sheet_how = Drag once for each piece. To extend one, start on it or click beside it. The right button erases.
sheet_grid = New pieces
sheet_add = Add them
colour_red = Red
colour_orange = Orange
colour_yellow = Yellow
colour_lime = Lime
colour_green = Green
colour_teal = Teal
colour_sky = Sky blue
colour_blue = Blue
colour_purple = Purple
colour_magenta = Magenta
colour_pink = Pink
colour_brown = Brown
colour_grey = Grey
colour_white = Ivory
colour_other = Other
tray_exactly = exactly
tray_up_to = up to
tray_from = { $least } to
tray_any = any number
tray_count_sort = How piece { $piece } is counted
tray_count_sort_tip = Switch between exactly, up to and any number
tray_count = Copies of piece { $piece }
tray_left_over = { $copies ->
    [1] left over
   *[other] { $copies } left over
}
tray_used = { $copies } used
areas_surplus = More pieces than the board needs
areas_surplus_detail = The pieces have { $pieces } cells and the board has { $board }.
areas_shortage = Too few pieces to fill the board
areas_shortage_detail = The pieces have { $pieces } { $pieces ->
    [one] cell
   *[other] cells
} and the board has { $board }.
areas_matching_board = A { $size } board would match.
action_leave_some_over = Fill it anyway
action_leave_some_over_tip = Make every count “up to” and solve; the tray marks the pieces left over
action_match_board = Resize the board
action_match_board_tip = Make the board a rectangle with as many cells as the pieces
pack_locked_in_draw = Drawing passes over locked pieces. Unlock them to change the cells beneath.

## Cards in the window

cards_menu = Cards
action_make_cards = Make cards…
action_make_cards_tip = Make challenges from easy to hard, each with exactly one solution
action_enter_card = Enter a card
action_enter_card_tip = Copy a card from a booklet by painting its pieces on the board
action_keep_card = Keep the card
action_keep_card_tip = Add it to the puzzle's cards and start playing it
action_cancel_card = Cancel
action_print_booklet = Print booklet…
action_print_booklet_tip = Export all the cards, several to a page, with their key
action_put_card_away = Put the card away
action_put_card_away_tip = Clear the board; the card stays in the strip
action_remove_cards = Remove all cards
action_previous_card = Previous card
action_next_card = Next card
card_name = Card { $number }
card_finished_name = Card { $number }, finished
card_remove = Remove card { $number }
card_in_play = Card { $number } of { $cards }
card_in_play_graded = Card { $number } of { $cards } · grade { $grade }
card_finished = Card { $number } finished
card_finished_detail = You have finished { $finished } of { $cards }.
cards_lost = { $cards ->
    [one] One card was removed
   *[other] { $cards } cards were removed
}
cards_lost_detail = The puzzle has changed under them. Undo brings them back.
making_title = Make cards
making_detail = Each card gives some of the pieces and has exactly one solution. They run from easy to hard.
making_count = Number of cards
making_has_cards = The puzzle already has { $cards } { $cards ->
    [one] card
   *[other] cards
}.
making_make = Make
making_replace = Replace them
making_add = Add to them
making_busy = Making cards…
making_busy_detail = Lifting pieces from solutions for as long as only one solution remains.
making_failed = No cards
making_done = { $cards } { $cards ->
    [one] card
   *[other] cards
} made
making_done_detail = The easiest is on the board. Drag the other pieces in from the tray.
painting_title = { $pieces ->
    [0] New card
    [one] New card: 1 piece
   *[other] New card: { $pieces } pieces
}
painting_how = Drag over the cells of each piece that the card shows. The right button takes one off.
painting_next = Paint the next piece, or keep the card.
painting_several = So far it has more than one solution. Paint the next piece.
painting_one_solution = It has exactly one solution, and is of grade { $grade }.
painting_no_solution = It has no solution.
painting_so_far = So far this is piece { $piece }. Add to it, or start the next piece elsewhere.
painting_no_such_piece = No piece in the tray has this shape yet. Add to it, or erase with the right button.

## Calendars in the window

action_today = Today
action_today_tip = Leave today's date showing, on a cleared board
action_all_dates = All dates
action_all_dates_tip = Count the solutions of every date in the year
picker_no_date = Choose a date
picker_name = Date: { $date }
picker_year = { $year }
picker_year_before = The year before
picker_year_after = The year after
heat_title = All dates
heat_map = The year
heat_legend = The darker a date, the fewer its solutions. Click one to open it.
heat_counting = Counting the solutions of every date… { $seconds } s
heat_hardest = Hardest: { $date } ({ $count })
heat_easiest = Easiest: { $date } ({ $count })
