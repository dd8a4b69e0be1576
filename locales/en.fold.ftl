## Boxes and their faces

fold_unit_cube = a cube
fold_cube = { $side ->
    [8] an
    [11] an
    [18] an
   *[other] a
} { $side }×{ $side }×{ $side } cube
fold_box = { $a ->
    [8] an
    [11] an
    [18] an
   *[other] a
} { $a }×{ $b }×{ $c } box
fold_without_lid = { $solid } with no lid
fold_list = { $others } and { $last }
face_front = Front
face_back = Back
face_left = Left
face_right = Right
face_top = Top
face_bottom = Bottom
face_the_front = the front face
face_the_back = the back face
face_the_left = the left face
face_the_right = the right face
face_the_top = the top face
face_the_bottom = the bottom face

## Fold's answers

fold_yes = Yes: folds into { $boxes }
fold_no = No: does not fold into a box
fold_no_such = No: does not fold into { $shape }
fold_nothing_drawn = Nothing is drawn.
fold_separate_parts = The squares are in { $parts } separate parts; a net is one piece of paper.
fold_too_few = { $squares ->
    [one] One square is
   *[other] { $squares } squares are
} too few: it takes { $more } to make { $larger }.
fold_between_sizes = No box takes exactly { $squares } squares. It takes { $fewer } to make { $smaller }, and { $more } to make { $larger }.
fold_round_a_corner = Four squares meet at one point (from { $place }), but only three can meet at the corner of a box.
fold_cube_overlap = The squares at { $first } and { $second } overlap on { $shared }, and { $bare } stays open.
fold_box_overlap = The squares at { $first } and { $second } overlap on { $shared }, and part of { $bare } stays open.
fold_over_the_opening = The square at { $place } lands where the lid would be.
fold_torn = The paper would have to be cut between { $first } and { $second }.
fold_closest = It comes closest to { $shape }. { $reason }

## Listing nets and making worksheets on the command line

help_nets_box = A box, such as 1x1x2
help_nets_second_box = A second box: list only the nets that fold into both
help_nets_count = Print only how many there are
help_nets_whole_faces = Cut only along the box's edges, so that each face stays whole
nets_not_a_box = a box is three whole numbers from 1 to 255, such as 1x1x2
nets_box_too_large = the box is { $cause }; --whole-faces takes a box of any size
nets_stopped = stopped after { $nets } { $nets ->
    [one] net
   *[other] nets
}
help_generate_questions = Fold: the kinds of question to ask, with commas between
help_generate_difficulty = Fold: how hard the questions are
generate_only_for_fold = --questions and --difficulty are only for fold

## Marks and questions in a file

entry_no_such_net = entry { $number } of `{ $list }` names a net that is not in the list
entry_misplaced_mark = entry { $number } of `{ $list }` is not on a square of its net, or is on one that has a mark
entry_bad_mark = entry { $number } of `{ $list }` is no mark: text is 1 to 3 characters without spaces, pips are 1 to 6, and a turn is 0 to 3
entry_second_question = entry { $number } of `{ $list }` is about a net that has a question already
entry_unanswerable = entry { $number } of `{ $list }` does not have exactly one answer on its net
