
## Why an input could not be read. Each is a clause that follows the name of a file.

read_at_line = line { $line }: { $cause }
read_in_board = in the board, { $cause }
read_in_table = in the table, { $cause }
read_empty = it is empty
read_binary = it is not text; Polyfold reads its own files, BurrTools files, grids in plain text and PNG or JPEG pictures, but no workbooks or other binary files
read_gzip = it is packed with gzip, but damaged or cut off
read_newer = it was made by a newer version of Polyfold (format version { $version }); update Polyfold to open it
read_version_zero = there is no format version 0; write `version: 1`
read_no_grid = no grid was found; a grid is nested lists, or rows of 0 and 1 or of # and .
read_stray_cell = { $text } is not a cell; a cell is 0 or 1, or # or .
read_unclosed = a bracket that opens here is never closed; the text may be cut off
read_unopened = a bracket closes here that was never opened
read_mixed_forms = the text has grids both as nested lists and as bare rows; write them all one way
read_unnamed = this grid is named neither board nor table, although others are
read_unpaired = Fit needs a table for each board, but the boards number { $boards } and the tables { $tables }; if these are nets, use --as fold
read_ambiguous = these two grids could be a board and a table, or two nets; say which with --as fit or --as fold
read_no_board_and_pieces = for Pack, draw the board as the largest shape and its pieces as smaller ones, all apart
invalid_empty_grid = a grid needs at least one row and one column
invalid_uneven_row = row { $row } has { $found } { $found ->
    [one] cell
   *[other] cells
}, but row 1 has { $expected }
invalid_stray_mark = row { $row }, column { $column } holds { $mark }; a cell is # or . (or 1 or 0)
invalid_optional_cell = row { $row }, column { $column } holds '?', which only a Pack board may have
invalid_empty_piece = a piece needs at least one filled cell
invalid_backward_count = the count Between({ $least }, { $most }) has its larger number first
invalid_no_nets = a Fold puzzle needs at least one net

## Slips in a Polyfold file

entry_no_such_piece = entry { $number } of `{ $list }` names a piece that is not in the list
entry_cell_not_free = entry { $number } of `{ $list }` covers a cell that is blocked, taken or off the board
entry_wrong_shape = entry { $number } of `{ $list }` does not have its piece's shape
entry_too_many = entry { $number } of `{ $list }` is one more of its piece than the count allows
entry_fills_no_hole = entry { $number } of `{ $list }` is not an unused piece in a free hole that it fills
entry_misplaced_label = entry { $number } of `{ $list }` is off the board, or on a cell that has a label
entry_bad_card = card { $number } gives a piece that cannot lie where it says
ron_bad_colour = a colour is # and six hexadecimal digits, such as "#e53935"
ron_bad_grade = a grade is a number from 1 to 5
ron_cut_off = the file ends too soon; it may be cut off
ron_expected = expected `{ $sign }` here
ron_expected_truth = expected `true` or `false` here
ron_expected_number = expected a whole number here, not negative and not too large
ron_expected_text = expected text in double quotes here
ron_expected_name = expected a name here
ron_unclosed_text = a text has no closing quote
ron_bad_escape = a backslash in a text must be written twice
ron_unexpected = { $text } does not belong here
ron_trailing = there is more text after the end of the puzzle
ron_wrong_type = this field takes another kind of value
ron_wrong_length = this list cannot have a length of { $found }; a cell, for one, is written [row, column]
ron_unknown_value = unknown value { $name }; the choices here are { $known }
ron_unknown_field = unknown field { $name }; the fields here are { $known }
ron_missing_field = the field `{ $name }` is missing
ron_repeated_field = the field `{ $name }` is there twice
ron_too_deep = the brackets are nested too deeply
ron_other = this is not valid RON ({ $detail })

## BurrTools files

burr_skipped = problem { $number } was skipped: { $cause }
burr_skipped_named = problem { $number }, { $name }, was skipped: { $cause }
burr_cut_off = this BurrTools file is not well-formed XML; it may be cut off
burr_malformed = this BurrTools file is not well-formed XML at line { $line }, column { $column }
burr_version = this BurrTools file is of a version other than 1 and 2
burr_not_cubes = this BurrTools file uses a grid other than cubes (prisms, spheres or tetrahedra), and only squares are supported
burr_no_problem = this BurrTools file has no problem to solve
burr_not_a_number = `{ $attribute }` is { $text }, which is not a whole number within limits
burr_no_attribute = a `{ $tag }` has no `{ $attribute }`
burr_no_result = the problem is unfinished, with no result shape
burr_colours = both the pieces and the board have colours, and colour constraints are not supported
burr_variable_piece = a piece has variable cells, which only the board may have
burr_max_holes = a limit on holes (maxHoles) together with piece ranges is not supported
burr_no_such_shape = the problem uses shape { $id }, which the file does not have
burr_shape_text = a shape's text is not { $size } cells of _, # and +
burr_empty_shape = the problem uses a shape that has no cells
burr_solid = a shape is a solid of several layers, and only flat puzzles are supported

## Limits

limit_grid_side = too large: the limit is { $most } rows and { $most } columns in a grid
limit_file_bytes = too large: the limit is { $megabytes } MB in a file, packed or unpacked
limit_file_lines = too large: the limit is { $most } lines of plain text
limit_file_cells = too large: the limit is { $most } cells in all the grids of a file
limit_list_entries = too large: the limit is { $most } grids, pieces, labels or XML tags in a file
limit_nesting = too large: the limit is { $most } levels of nesting
limit_xml_attributes = too large: the limit is { $most } attributes in an XML tag
limit_net_squares = too large: the limit is { $most } squares in a net
limit_listed_net_squares = too large: the limit is { $most } squares on a box whose nets are listed
limit_pack_cells = too large: the limit is { $most } open and optional cells on a Pack board
limit_pack_shapes = too large: the limit is { $most } piece shapes
limit_piece_cells = too large: the limit is { $most } cells in all the pieces together
limit_placements = too large: the limit is { $most } placements of pieces on the board
limit_placement_cells = too large: the limit is { $most } cells in all the placements of pieces together
limit_picture_parts = too large: the limit is { $most } nets or loose pieces in a picture

## Why a file could not be read or written

disk_not_found = there is no such file or folder
disk_permission = permission was denied
disk_exists = something of that name is there already
disk_is_folder = it is a directory, not a file
disk_not_folder = a part of its path is not a folder
disk_full = there is no space left on the disk
disk_quota = your share of the disk is used up
disk_file_too_large = the system does not allow so large a file
disk_read_only = the disk is read-only
disk_bad_name = the name is too long, or not allowed
disk_busy = another program is using it
disk_no_answer = the disk or the network does not answer
disk_out_of_memory = there is not enough memory
disk_other = the system reported: { $detail }
save_not_a_file = it is not an ordinary file
save_read_only = the file is read-only
save_link_loop = its symbolic links form a loop
save_foreign_group = the file is shared with a group that you are not in, and would lose that group; save it under another name

## Plain text that is not understood

help_as = Say what a plain text or a picture holds
read_not_nets = these grids hold too many separate shapes to be nets; say what they are with --as fit, --as fold or --as pack
read_unknown_kind = these shapes could be several kinds of puzzle; say which with --as fit, --as fold or --as pack
read_stray_blank_line = this blank line seems to cut a grid in two; remove it, or say what the text holds with --as
read_other_kind = the text holds a { $kind } puzzle, not the kind that was asked for
read_left_over_line = this line holds data that belongs to no puzzle
read_left_over_grid = this grid belongs to no puzzle, although others do
read_flat_without_width = the width of this flat list is not known; declare its sizes as numbers
read_stray_label = { $text } is not the letter of a piece
read_cut_letter_grid = this line seems to cut a grid of letters in two; remove it, or leave two blank lines between puzzles
read_two_letters = two different letters touch in this piece
read_pieces_as_stated = this line says { $stated } for the number of pieces, but the text draws { $drawn }
read_board_as_stated = the board must be drawn with X and . in { $rows } rows of { $cols }
read_pyramid = a pyramid is a solid, and only flat puzzles are supported
read_shape_out_of_order = shapes must be numbered in order, above the regions
read_counts_and_shapes = a region needs a count for each shape, but the counts number { $counts } and the shapes { $shapes }
read_not_a_count = { $text } is not a count
read_answer_without_drawing = this answer does not draw its whole puzzle, so it cannot be read back

## Choosing what to open

which_kind_title = What does this text hold?
which_kind_two_nets = There are two grids, each with one shape of six squares. They could be two nets, or a board and a table.
which_kind_blank_line = Line { $line } is blank, and seems to cut a grid in two. The first choice joins the rows again.
which_kind_unclear = The shapes do not make plain which kind of puzzle they are.
which_kind_caption = { $kind }: { $summary }
which_puzzle_one_usable = Only one problem can be opened
which_puzzle_search = Type a number from 1 to { $puzzles }, or a part of a title.
which_puzzle_none = No puzzle has that number or title.
which_puzzle_caption = { $number }. { $name }
which_puzzle_open_all = Open all
which_puzzle_more_skipped = And { $problems } more.

## A grid of letters pasted on a Pack puzzle

letters_placed = Put { $pieces } { $pieces ->
    [one] piece
   *[other] pieces
} on the board
letters_mismatch = These letters do not fit this puzzle
letters_open_as_new = Open as a new puzzle
letters_off_board = Piece { $letter } would lie off the board or on a blocked cell.
letters_on_locked_piece = Piece { $letter } would overlap a locked piece.
letters_no_such_shape = This puzzle has no piece with the shape of { $letter }.
letters_too_many = This puzzle has too few pieces with the shape of { $letter }.
