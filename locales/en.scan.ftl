## Exporting pictures

picture_does_not_fit = With cells of { $cell } mm it does not fit the page. The largest that fit are { $largest } mm.
picture_too_large_for_paper = It is too large to print on one sheet. Export it as a picture, without paper.
picture_several_pages = It takes { $pages } pages, and only PDF holds more than one. Choose PDF or smaller cells.
picture_no_such_net = There is no net { $net } in the puzzle.
picture_not_rendered = The picture could not be drawn: { $cause }
picture_missing_characters = No font on this computer has these characters, so they are drawn as “?”: { $characters }. Install a font that has them (for Korean, Noto Sans CJK or Nanum Gothic).

## Reading pictures. Each error is a clause, to follow the name of a file.

limit_picture_pixels = too large: the limit is { $most } pixels in a picture
scan_damaged = this picture is damaged or of a form that cannot be read ({ $cause })
scan_no_grid = no grid was found in this picture; open it in the window to mark one by hand
scan_unsure = { $cells ->
    [one] in grid { $grid } of this picture, it is not clear whether the cell at { $cell } is filled; open the picture in the window to say
   *[other] in grid { $grid } of this picture, { $cells } cells are not clearly filled or empty, the first at { $cell }; open the picture in the window to say
}
scan_fit_or_pack = this picture shows a board and loose pieces, which could be Fit or Pack; say which with --as fit or --as pack
scan_no_pieces = a Pack puzzle needs a board and pieces, and this picture shows only one shape
scan_no_puzzle = These grids make no puzzle. Fit takes a board and a table, Pack a board and pieces, and Fold only nets.

## Looking over what was read from a picture

scan_title = Check what was read
scan_picture = The picture, with its grids marked
scan_grid = Grid
scan_grid_of = Grid { $number } of { $grids }
scan_grid_tag = { $number }  { $role }
scan_role = It is
scan_role_board = Board
scan_role_table = Table
scan_role_pieces = Pieces
scan_role_net = Net
scan_invert = Invert
scan_invert_tip = Swap filled and empty cells
scan_remove = Remove
scan_add_grid = Add a grid
scan_advice = A dot marks a filled cell; on a board, a blocked one. Click a cell to change it. Drag the corners to fit the grid, and scroll to zoom.
scan_advice_no_grid = Add a grid and drag its four corners onto the one in the picture. That works for a slanted photograph too.
scan_none_found = No grid was found in this picture.
scan_cells_in_doubt = { $cells ->
    [one] The cell marked “?” was hard to read. Click it if it is wrong.
   *[other] The { $cells } cells marked “?” were hard to read. Click those that are wrong.
}
scan_verdict = { $kind }: { $summary }
scan_verdict_several = { $puzzles } Fit puzzles
