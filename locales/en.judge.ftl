
## The command line: help

help_about = Draw, solve and play puzzles made of squares. Without a command, it opens the window.
help_files = Puzzles to open in the window
help_language = The language of messages [default: the system's]
help_command_solve = Answer every puzzle in the files, in order
help_command_convert = Write a puzzle as RON, as a picture or in the judge's form
help_command_nets = List the nets of a box, or those common to two boxes
help_command_generate = Print a new random puzzle as RON
help_time_limit = Stop each search after this long
help_threads = Work on this many threads [default: every core]
help_convert_input = A puzzle in any form that Polyfold reads; - is standard input
help_convert_output = Ends in .ron, .svg, .png, .pdf, or .txt for the judge's form
help_convert_solved = Draw the solution, or for several nets the answer key
help_convert_puzzle = Which puzzle, counted from 1, where IN holds several
help_convert_net = Fold: draw only this net, counted from 1
help_convert_paper = Lay it out to print and cut out [default: a4 for PDF or with --cell, otherwise none]
help_convert_cell = The side of a cell on paper [default: what suits the page]
help_generate_kind = The kind of puzzle
help_generate_seed = The same seed gives the same puzzle [default: a new one, named in the title]
help_generate_size = The side of the grids, or for Fold the number of nets
help_heading_usage = Usage:
help_heading_commands = Commands:
help_heading_arguments = Arguments:
help_heading_options = Options:
help_heading_values = Possible values:
help_label_values = possible values:
help_label_default = default:
help_help = Print help
help_help_short = Print help (see more with '--help')
help_help_long = Print help (see a summary with '-h')
help_help_command = Print this help, or that of a command
help_version = Print version

## The command line: wrong usage

usage_unknown_argument = '{ $argument }' was not expected here
usage_unknown_command = there is no command '{ $command }'
usage_missing = this is missing: { $arguments }
usage_needs_value = { $argument } needs a value
usage_not_a_choice = { $argument } cannot be '{ $value }'; choose from { $choices }
usage_bad_value = { $argument } cannot be '{ $value }': { $cause }
usage_extra_value = { $argument } has no use for the value '{ $value }'
usage_repeated = { $argument } may be given only once
usage_conflict = { $argument } cannot be used with { $other }
usage_not_text = an argument is not valid UTF-8
usage_wrong = these arguments cannot be used
usage_whole_number = expected a whole number
usage_number_is_zero = expected 1 or more
usage_number_too_large = the number is too large
usage_seconds = expected a number of seconds, 0 or more
usage_similar = Did you mean { $similar }?
usage_see_help = For more, add --help.

## The command line: messages and progress

about_file = { $file }: { $cause }
cannot_write_file = cannot write { $file }: { $cause }
output_failed = cannot write the output: { $cause }
progress_seconds = { $seconds } s
progress_found = { $label }: { $count }
progress_cells = cells covered
progress_solutions = solutions so far
progress_nets = nets so far
convert_cell_range = expected millimetres from { $least } to { $most }
convert_unknown_ending = OUT must end in .ron, .txt, .svg, .png or .pdf
convert_flags_need_picture = --solved, --with-key, --folded, --net, --paper and --cell are for pictures, not for .ron or .txt
convert_choose_puzzle = choose one of its puzzles with --puzzle, from 1 to { $puzzles }
convert_pack_has_no_judge = only Fit and Fold puzzles have a judge's form; save a Pack puzzle as .ron
convert_over_input = it is the input, and some of what it holds would be lost; choose another name
convert_stopped = stopped before a solution was found; nothing was written
convert_done = read { $puzzle }; wrote { $file }
generate_size_range = --size for { $kind } is from { $least } to { $most }

## Testing a program: the command line

help_command_judge = Test your solution, and find the smallest case that it gets wrong
help_judge_problem = fit is Programmers 84021, and fold is Baekjoon 1917
help_judge_source = Your file, in Python, JavaScript, Java, C or C++. It runs with your rights
help_judge_command = For any other language: a command that reads a case from standard input
help_judge_format = How to print the result
help_judge_seed = Another seed gives other cases
help_judge_case_limit = The time allowed for one case [default: the judge's]
help_judge_save = Write the failing case as a puzzle, or to a .txt file in the judge's form
progress_cases = cases run
judge_save_over_program = it is the program to be tested; choose another name
judge_use_a_command = For another language, put the command that runs it after --, as in: polyfold judge fold -- ruby main.rb
judge_caption_fit = The board, solved, and the table (# is a wall, and a letter is a piece):
judge_caption_fold = The three nets:
judge_line_expected = Right answer: { $answer }
judge_line_got = Your answer:  { $answer }
judge_heading_errors = Your program's error output:
judge_heading_test = To add it as a test at Programmers:
judge_heading_input = As input for your program:

## Testing a program: results

judge_passed = Passed: { $cases } cases ran, and the slowest took { $milliseconds } ms.
judge_unfinished = It was cut short on { $cases } 50×50 { $cases ->
    [one] checkerboard
   *[other] checkerboards
} of single cells. That is no fault: accepted solutions are slow on those too.
judge_stopped = Stopped after { $cases } { $cases ->
    [one] case
   *[other] cases
}, with no verdict yet.
judge_wrong = Your program gives a wrong answer on this case.
judge_no_answer = Your program ends without an answer on this case.
judge_crashed = Your program crashes on this case, with exit status { $status }.
judge_aborted = Your program aborts on this case, as after an uncaught exception or a failed assertion.
judge_bad_division = Your program crashes on this case, probably by dividing by zero.
judge_bad_memory = Your program crashes on this case with a segmentation fault: an index out of range, or endless recursion.
judge_signal = Your program is ended by signal { $signal } on this case.
judge_slow = Your program takes more than { $seconds } s on this case.
mistake_flips = It probably flips pieces over. They may only be turned.
mistake_never_turns = It probably never turns a piece. Each may be turned by 90°, 180° or 270°.
mistake_misses_a_turn = It probably misses a turn. Try each piece in all four directions.
mistake_fails_when_turned = It goes wrong only where a piece has to be turned. Check that all four turns are tried, and that a turned piece's cells are shifted and sorted before they are compared.
mistake_joins_corners = It probably joins cells that touch only at a corner. Cells belong together only along an edge.
mistake_uses_a_piece_twice = It probably uses a piece twice. Mark a piece as used once it fills a hole.
mistake_fills_a_hole_twice = It probably fills a hole twice. Once a hole has its piece, go on to the next.
mistake_counts_every_match = It probably counts every piece that fits a hole. Each piece and each hole can be used once.
mistake_counts_pieces = It probably counts pieces instead of cells.
mistake_compares_sizes = It probably compares only the number of cells, not the shapes.
mistake_starts_above_zero = Every answer is too high by the same number. A test call left in the file may have added to a global total.
mistake_takes_in_neighbours = It probably takes in a neighbour's cells when it cuts out the rectangle round a shape.
mistake_carries_state = It probably carries state from net to net: a net that comes first is always answered right. Reset everything for each net.
mistake_format = Its answers are right, but the judge wants exactly three lines of yes or no, in small letters, and nothing else.
mistake_first_row = It goes wrong only on nets that reach the first row. Check the bounds.
mistake_last_row = It goes wrong only on nets that reach the last row. Check the bounds.
mistake_first_column = It goes wrong only on nets that reach the first column. Check the bounds.
mistake_last_column = It goes wrong only on nets that reach the last column. Check the bounds.

## Testing a program: errors

judge_unknown_language = it is not a source file in Python, JavaScript, Java, C or C++
judge_missing_tool = it needs the program { $tool }, which was not found; install it, or add its folder to PATH
judge_does_not_compile = it does not compile
judge_no_solution_function = it has no function solution(game_board, table), which a Fit program must define
judge_no_main = it has no main method, and a Fold program must be a whole program
judge_cannot_start = cannot start { $command }: { $cause }
judge_no_temporary_folder = cannot write to the temporary folder: { $cause }

## Testing a program: the window

command_test_program = Test my program
command_test_program_tip = Find the smallest case that your solution to the judge's problem gets wrong
action_test_again = Test again
action_test_again_tip = Run your mended program: the failing case first, then the rest
action_test_details = Details
action_close_test = Done
action_close_test_tip = Put this result away, and go on with the puzzle
test_title = Test my program
test_about_fit = Polyfold runs your solution to Programmers 84021 on over a thousand cases, and draws the smallest one that it gets wrong.
test_about_fold = Polyfold runs your solution to Baekjoon 1917 on over a thousand cases, and draws one that it gets wrong.
test_paste_here = Choose a file, or paste your code here: Python, JavaScript, Java, C or C++.
test_code = Code
test_rights = The program runs on this computer with your rights, so test only code that you trust.
test_choose_file = Choose a file…
test_this_code = Test this code
test_verb = Run and test
test_pasted_name = Pasted { $language } code
test_case_title = Failing case: { $program }
test_running = Testing: { $program }
test_compiling = Compiling…
test_progress = Case { $done } of { $cases }, after { $seconds } s
test_shrinking = It fails a case. Looking for a smaller one…
test_passed = No fault found: { $program }
test_stopped = Stopped: { $program }
test_wrong = Wrong answer: { $program }
test_crashed = Runtime error: { $program }
test_slow = Time limit exceeded: { $program }
test_not_run = Could not be run: { $program }
test_right_answer = Right answer
test_your_answer = Your answer
test_no_answer = none
test_compiler_output = The compiler's message
test_error_output = Your program's error output
test_copy = Copy
test_copied = Copied
