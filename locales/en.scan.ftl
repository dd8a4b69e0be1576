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
