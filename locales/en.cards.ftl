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
