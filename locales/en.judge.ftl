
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
convert_flags_need_picture = --solved, --net, --paper and --cell are for pictures, not for .ron or .txt
convert_choose_puzzle = choose one of its puzzles with --puzzle, from 1 to { $puzzles }
convert_pack_has_no_judge = only Fit and Fold puzzles have a judge's form; save a Pack puzzle as .ron
convert_over_input = it is the input, and some of what it holds would be lost; choose another name
convert_stopped = stopped before a solution was found; nothing was written
convert_done = read { $puzzle }; wrote { $file }
generate_size_range = --size for { $kind } is from { $least } to { $most }
