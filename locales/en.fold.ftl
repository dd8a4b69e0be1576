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
fold_any_box = a box
fold_any_open_box = a box with no lid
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
fold_no = No: does not fold into { $solid }
fold_nothing_drawn = Nothing is drawn.
fold_separate_parts = The squares are in { $parts } separate parts; a net is one piece of paper.
fold_too_few = { $squares ->
    [one] One square is
   *[other] { $squares } squares are
} too few: it takes { $more } to make { $larger }.
fold_between_sizes = { $squares } squares cannot make { $solid }. It takes { $fewer } to make { $smaller }, and { $more } to make { $larger }.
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

## Questions about a net

question_kind_yes_or_no = Does it fold?
question_kind_opposite = Opposite face
question_kind_meeting = Edges and corners that meet
question_kind_missing_square = Missing square
question_kind_die = Complete the die
question_kind_which_cube = Which cube?
# The names of a net's corners, in order.
question_corner_letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
question_folds = Does this net fold into { $solid }?
question_opposite = Which face is opposite face { $face }?
question_opposite_shaded = Which face is opposite the shaded one?
question_edge = When the net is folded, which edge meets edge { $edge }?
question_corner = When the net is folded, which corners meet corner { $corner }?
question_missing_square = Mark every place where a sixth square makes a net of a cube.
question_die = Opposite faces of a die add up to 7. Fill in the blank faces.
question_which_cube = Which of these cubes does the net make?
key_yes = Yes
key_yes_boxes = Yes: { $boxes }
key_no_empty = No: nothing is drawn
key_no_parts = No: it is in parts
key_no_squares = No: { $squares } { $squares ->
    [one] square
   *[other] squares
}
key_no_corner = No: four at one point
key_no_overlap = No: squares overlap
key_no_opening = No: it covers the opening
key_no_torn = No: it would tear
key_face = Face { $face }
key_face_shown = The marked face
key_edge = Edge { $edge }
key_corners = { $count ->
    [one] Corner
   *[other] Corners
} { $corners }
key_places = { $count } { $count ->
    [one] place
   *[other] places
}
key_pips = { $pips }, in reading order
key_cube = Cube { $cube }
key_mark_turned = a mark is turned
key_mirrored = mirror image
key_opposites_adjacent = opposites touch

## Printed nets and worksheets

print_verdict = { $verdict }.
print_verdict_and_reason = { $verdict }. { $reason }
print_cut_and_fold = Cut along the solid lines and fold away from you along the dashed ones.
print_cut_fold_and_glue = Cut along the solid lines and fold away from you along the dashed ones. Glue each tab under the edge with its number.
print_size = Makes { $shape }: { $a } × { $b } × { $c } mm when printed at 100%.
print_millimetres = { $length } mm
print_which_fold = Which of these nets fold into { $solid }? Circle yes or no.
print_yes_or_no = yes   /   no
print_name = Name
print_date = Date
print_answer = Answer
print_key = Answer key
print_key_of = { $title } (answer key)
solid_open = Stays open
solid_open_behind = The far side stays open
solid_overlap = Two squares overlap
solid_four_at_a_point = Four squares at one point
solid_over_the_opening = Covers the opening
solid_torn = Tears here
picture_nothing_to_fold = This net makes no box, so it has no folded view.
help_convert_with_key = Fold: the worksheet, followed by its answer key
help_convert_folded = Fold: draw the net folded up

## Fold in the window

fold_mode_draw = Draw
fold_mode_draw_tip = Add and erase squares
fold_mode_mark = Mark
fold_mode_mark_tip = Put letters, numbers, pips or arrows on squares
fold_mode_ask = Ask
fold_mode_ask_tip = Choose what the worksheet and the quiz ask about this net
fold_mode_quiz = Quiz
fold_mode_quiz_tip = Hide each answer until you have given yours
fold_closed_box = Closed box
fold_open_box = Box with no lid
fold_answer = Answer: { $answer }
fold_net_too_large = this net is { $cause }
fold_status_working = Folding it…
fold_status_empty = Nothing is drawn
fold_status_empty_detail = Click or drag to draw squares; six make a cube. Or paste rows of 0 and 1.
fold_status_folds = Opposite faces share a hue. Point at a square, an edge or a corner to see what it faces or meets.
fold_status_one_short = No: one square short of a cube
fold_status_one_short_detail = The sixth can go in any of the { $places } places marked +. As it is, it makes a box with no lid.
fold_status_marking = Click a square to mark it, and again to turn the mark. The right button takes it off.
fold_status_asking = Choose another kind of question, or click a square, an edge or a corner to ask about it.
action_net_of_box = Net of a box…
action_net_of_box_tip = Give a box's three sides, and choose one of its nets
action_move_net_earlier = Move net left
action_move_net_later = Move net right
action_copy_folded = Copy folded view
action_projector = Full screen
action_projector_tip = For a projector. Space folds and unfolds; the arrow keys go a face at a time
action_restart_quiz = Start again
net_grid = Net
net_numbered = Net { $number }
net_of = Net { $number } of { $nets }
net_squares = { $squares } { $squares ->
    [one] square
   *[other] squares
}
strip_yes = yes
strip_no = no
strip_empty = empty
strip_too_large = too large
strip_right = right
strip_wrong = wrong
strip_opposite = opposite
strip_meeting = meet
strip_missing_square = missing
strip_die = die
strip_which_cube = cube
mark_letter = Letter
mark_number = Number
mark_pips = Pips
mark_arrow = Arrow
# The letters that squares get, in order.
mark_letters = ABCDEFGHIJKLMNOPQRSTUVWXYZ
mark_next = Next mark
mark_next_tip = What the next click puts on a square. You can type your own.
mark_corner_letters = Letter the corners
ask_kind_of_question = Kind of question
ask_another = Another
ask_needs_box = Only for a net that makes exactly one box
ask_needs_cube = Only for a net of the closed cube
ask_needs_five_squares = Only for five squares that a sixth would make into a closed cube
solid_title = Folded
solid_paper = The folding paper
solid_stage = Stage of the fold
solid_play = Play
solid_pause = Pause
solid_unfold = Unfold
solid_step_back = Unfold one face
solid_step_on = Fold one face
solid_nothing_to_fold = When the squares can make a box, it folds here.
projector_leave = Leave full screen

## Fold's quiz

quiz_answer_first = Answer first; then it folds here.
quiz_score = Score: { $right } of { $answered }
quiz_final_score = Final score: { $right } of { $answered }
quiz_correct = Correct. { $answer }
quiz_wrong = Wrong. { $answer }
quiz_how_yes_or_no = Answer, and the fold shows why. The keys Y and N answer too.
quiz_how_face = Click that face on the net.
quiz_how_edge = Click that edge on the net, or its name.
quiz_how_corners = Click each on the net, or its letter. Found: { $found } of { $all }.
quiz_how_places = Click each empty cell that would do. Found: { $found } of { $all }.
quiz_how_die = Click the number of pips for the outlined square.
quiz_how_cube = Click the cube.

## Net of a box

gallery_title = Net of a box
gallery_title_open = Net of a box with no lid
gallery_width = Width
gallery_depth = Depth
gallery_height = Height
gallery_whole_faces = Whole faces
gallery_all_nets = Cut anywhere
gallery_no_second_box = No second box
gallery_also_makes = Also makes { $sides }
gallery_no_other_box = No other box has this many squares. The smallest pair is 1×1×5 and 1×2×3.
gallery_net = Listed net { $number }
gallery_too_large = this box is { $cause }
gallery_found = { $nets } { $nets ->
    [one] net
   *[other] nets
}, not counting turned or mirrored copies. Click one to add it.
gallery_so_far = Still searching. Nets so far: { $nets }.
gallery_full = The gallery is full at { $nets } nets; there are more.
gallery_stopped = Stopped. Nets found: { $nets }.

## New worksheet, and its export

command_new_worksheet = Worksheet on nets…
worksheet_dialog = New worksheet
worksheet_title = Nets of the cube
worksheet_questions = Questions
worksheet_difficulty = Difficulty
worksheet_easy = Easy
worksheet_medium = Medium
worksheet_hard = Hard
worksheet_detail = It opens in a new tab. Export prints it with its key, and Quiz plays it on screen.
export_folded = Folded
export_questions = Questions
export_key = Key
export_both = Both
export_name_faces = Name the faces
export_preview_page = Preview page
