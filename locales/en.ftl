### Every sentence that Polyfold says to a person. To add a language, copy this file to one named for
### the language's code and translate it. Numbers come with their digits grouped.

language_name = English

## Every kind of puzzle

cell_place = row { $row }, column { $column }
kind_fit = Fit
kind_fold = Fold
kind_pack = Pack
summary_fit = board { $board } and table { $table }
summary_fold = { $nets } { $nets ->
    [one] net
   *[other] nets
}
summary_fold_one_size = { $nets } { $nets ->
    [one] net
   *[other] nets
} on { $size }
summary_pack = board { $board } and { $shapes } piece { $shapes ->
    [one] shape
   *[other] shapes
}

## Fit's answers

fit_filled = { $filled } of { $cells } empty { $cells ->
    [one] cell
   *[other] cells
} filled
fit_piece_no_such_hole = Piece { $piece } is left over: no hole has its shape.
fit_piece_holes_taken = Piece { $piece } is left over: the holes of its shape are taken.
fit_piece_needs_rotation = Piece { $piece } is left over: it would fit if it could be turned.
fit_piece_needs_flip = Piece { $piece } is left over: it would fit if it could be flipped.
fit_hole_no_such_piece = This hole stays empty: no piece has its shape.
fit_hole_pieces_used = This hole stays empty: the pieces of its shape are used.
fit_hole_needs_rotation = This hole stays empty: a piece would fit if it could be turned.
fit_hole_needs_flip = This hole stays empty: a piece would fit if it could be flipped.

