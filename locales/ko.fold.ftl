## 상자와 면

fold_unit_cube = 정육면체
fold_cube = { $side }×{ $side }×{ $side } 정육면체
fold_box = { $a }×{ $b }×{ $c } 직육면체
fold_any_box = 직육면체
fold_any_open_box = 뚜껑 없는 상자
fold_without_lid = 뚜껑 없는 { $solid }
fold_list = { JOSA($others, "과/와") } { $last }
face_front = 앞면
face_back = 뒷면
face_left = 왼쪽 면
face_right = 오른쪽 면
face_top = 윗면
face_bottom = 아랫면
face_the_front = 앞면
face_the_back = 뒷면
face_the_left = 왼쪽 면
face_the_right = 오른쪽 면
face_the_top = 윗면
face_the_bottom = 아랫면

## 접기의 답

fold_yes = 예: 접으면 { JOSA($boxes, "이/가") } 됩니다
fold_no = 아니요: 접어도 { JOSA($solid, "이/가") } 되지 않습니다
fold_nothing_drawn = 그린 칸이 없습니다.
fold_separate_parts = 칸이 { $parts }부분으로 떨어져 있습니다. 전개도는 한 장으로 이어져야 합니다.
fold_too_few = { $squares }칸으로는 모자랍니다. { JOSA($larger, "을/를") } 만들려면 { $more }칸이 필요합니다.
fold_between_sizes = { $squares }칸으로는 { JOSA($solid, "을/를") } 만들 수 없습니다. { JOSA($smaller, "은/는") } { $fewer }칸, { JOSA($larger, "은/는") } { $more }칸이 필요합니다.
fold_round_a_corner = { $place }부터 네 칸이 한 점에서 만납니다. 한 꼭짓점에서는 세 면만 만날 수 있습니다.
fold_cube_overlap = { $first } 칸과 { $second } 칸이 { $shared }에서 겹치고, { JOSA($bare, "이/가") } 빕니다.
fold_box_overlap = { $first } 칸과 { $second } 칸이 { $shared }에서 겹치고, { $bare }의 일부가 빕니다.
fold_over_the_opening = { $place } 칸이 뚜껑 자리를 덮습니다.
fold_torn = { $first } 칸과 { $second } 칸 사이를 잘라야 접을 수 있습니다.
fold_closest = { $shape }에 가장 가깝습니다. { $reason }

## 명령줄에서 전개도 나열하기와 학습지 만들기

help_nets_box = 직육면체의 크기 (예: 1x1x2)
help_nets_second_box = 둘째 직육면체: 두 가지로 모두 접히는 전개도만 나열합니다
help_nets_count = 개수만 출력합니다
help_nets_whole_faces = 모서리를 따라서만 잘라, 면이 나뉘지 않게 합니다
nets_not_a_box = 직육면체는 1x1x2처럼 1부터 255까지의 자연수 세 개로 적습니다
nets_box_too_large = 직육면체: { $cause }. --whole-faces에는 크기 제한이 없습니다
nets_stopped = 전개도 { $nets }개를 찾고 멈췄습니다
help_generate_questions = 접기: 낼 문제의 종류 (쉼표로 구분)
help_generate_difficulty = 접기: 문제의 난이도
generate_only_for_fold = --questions와 --difficulty는 fold에만 쓸 수 있습니다

## 파일에 든 표시와 문제

entry_no_such_net = `{ $list }`의 { $number }번째 항목이 목록에 없는 전개도를 가리킵니다
entry_misplaced_mark = `{ $list }`의 { $number }번째 항목이 전개도 밖이나 이미 표시가 있는 칸에 있습니다
entry_bad_mark = `{ $list }`의 { $number }번째 항목이 올바른 표시가 아닙니다. 글자는 공백 없이 1~3자, 눈은 1~6개, 회전은 0~3입니다
entry_second_question = `{ $list }`의 { $number }번째 항목이 이미 문제가 있는 전개도를 가리킵니다
entry_unanswerable = `{ $list }`의 { $number }번째 항목은 그 전개도에서 답이 하나로 정해지지 않습니다

## 전개도 문제

question_kind_yes_or_no = 전개도 찾기
question_kind_opposite = 마주 보는 면
question_kind_meeting = 만나는 선분과 점
question_kind_missing_square = 빠진 면 찾기
question_kind_die = 주사위 완성하기
question_kind_which_cube = 접은 모양 고르기
# 전개도의 점에 차례로 붙이는 이름입니다.
question_corner_letters = ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ
question_folds = 이 그림을 접으면 { JOSA($solid, "이/가") } 됩니까?
question_opposite = 면 { JOSA($face, "과/와") } 마주 보는 면은 어느 것입니까?
question_opposite_shaded = 색칠한 면과 마주 보는 면은 어느 것입니까?
question_edge = 전개도를 접었을 때 선분 { JOSA($edge, "과/와") } 겹치는 선분은 어느 것입니까?
question_corner = 전개도를 접었을 때 점 { JOSA($corner, "과/와") } 만나는 점을 모두 찾으세요.
question_missing_square = 정육면체의 전개도가 되도록 한 면을 더 그릴 수 있는 곳을 모두 표시하세요.
question_die = 주사위에서 마주 보는 면의 눈의 합은 7입니다. 빈 면을 채우세요.
question_which_cube = 전개도를 접어서 만들 수 있는 정육면체는 어느 것입니까?
key_yes = 예
key_yes_boxes = 예: { $boxes }
key_no_empty = 아니요: 그린 칸 없음
key_no_parts = 아니요: 떨어져 있음
key_no_squares = 아니요: { $squares }칸
key_no_corner = 아니요: 한 점에 네 면
key_no_overlap = 아니요: 면이 겹침
key_no_opening = 아니요: 입구를 덮음
key_no_torn = 아니요: 찢어짐
key_face = 면 { $face }
key_face_shown = 표시한 면
key_edge = 선분 { $edge }
key_corners = 점 { $corners } ({ $count }개)
key_places = { $count }곳
key_pips = 위쪽, 왼쪽부터 차례로 { $pips }
key_cube = { $cube }번
key_mark_turned = 무늬의 방향이 다름
key_mirrored = 거울에 비친 모양
key_opposites_adjacent = 마주 보는 면이 이웃함

## 인쇄한 전개도와 학습지

print_verdict = { $verdict }.
print_verdict_and_reason = { $verdict }. { $reason }
print_cut_and_fold = 실선을 따라 자르고, 점선을 따라 뒤로 접으세요.
print_cut_fold_and_glue = 실선을 따라 자르고, 점선을 따라 뒤로 접으세요. 풀칠하는 곳은 번호가 같은 모서리 안쪽에 붙이세요.
print_size = 100%로 인쇄하면 { $a } × { $b } × { $c } mm 크기의 { JOSA($shape, "이/가") } 됩니다.
print_millimetres = { $length } mm
print_which_fold = 접어서 { JOSA($solid, "을/를") } 만들 수 있습니까? 알맞은 답에 ○표 하세요.
print_yes_or_no = 예   /   아니요
print_name = 이름
print_date = 날짜
print_answer = 답
print_key = 정답
print_key_of = { $title } (정답)
solid_open = 비는 면
solid_open_behind = 안 보이는 쪽 면이 빔
solid_overlap = 두 면이 겹침
solid_four_at_a_point = 한 점에 네 면
solid_over_the_opening = 입구를 덮음
solid_torn = 찢어지는 곳
picture_nothing_to_fold = 상자가 되지 않는 그림이라 접은 모양이 없습니다.
help_convert_with_key = 접기: 학습지 뒤에 정답을 붙입니다
help_convert_folded = 접기: 접은 모양을 그립니다

## 창의 접기

fold_mode_draw = 그리기
fold_mode_draw_tip = 칸을 그리고 지웁니다
fold_mode_mark = 표시
fold_mode_mark_tip = 면에 글자, 수, 주사위 눈, 화살표를 넣습니다
fold_mode_ask = 출제
fold_mode_ask_tip = 학습지와 퀴즈에서 이 전개도에 대해 물을 문제를 고릅니다
fold_mode_quiz = 퀴즈
fold_mode_quiz_tip = 답하기 전까지 정답을 가립니다
fold_closed_box = 닫힌 상자
fold_open_box = 뚜껑 없는 상자
fold_answer = 답: { $answer }
fold_net_too_large = 이 전개도: { $cause }
fold_status_working = 접어 보는 중…
fold_status_empty = 그린 칸이 없습니다
fold_status_empty_detail = 클릭하거나 끌어서 칸을 그리세요. 여섯 칸이면 정육면체입니다. 0과 1로 된 줄을 붙여넣어도 됩니다.
fold_status_folds = 마주 보는 면은 같은 계열의 색입니다. 면, 선분, 점을 가리키면 마주 보거나 만나는 곳이 표시됩니다.
fold_status_one_short = 아니요: 정육면체가 되려면 한 면이 모자랍니다
fold_status_one_short_detail = + 표시가 있는 { $places }곳 중 어디에 그려도 됩니다. 이대로 접으면 뚜껑 없는 상자가 됩니다.
fold_status_marking = 면을 클릭하면 표시가 들어가고, 다시 클릭하면 돌아갑니다. 오른쪽 버튼으로 지웁니다.
fold_status_asking = 다른 종류의 문제를 고르거나, 묻고 싶은 면, 선분, 점을 클릭하세요.
action_net_of_box = 직육면체의 전개도…
action_net_of_box_tip = 세 모서리의 길이를 정하고 전개도를 고릅니다
action_move_net_earlier = 전개도를 왼쪽으로
action_move_net_later = 전개도를 오른쪽으로
action_copy_folded = 접은 모양 복사
action_projector = 전체 화면
action_projector_tip = 프로젝터용입니다. 스페이스 키로 접고 펴며, 화살표 키로 한 면씩 움직입니다
action_restart_quiz = 다시 시작
net_grid = 전개도
net_numbered = 전개도 { $number }
net_of = 전개도 { $number }/{ $nets }
net_squares = { $squares }칸
strip_yes = 예
strip_no = 아니요
strip_empty = 비었음
strip_too_large = 너무 큼
strip_right = 정답
strip_wrong = 오답
strip_opposite = 마주 봄
strip_meeting = 만남
strip_missing_square = 빠진 면
strip_die = 주사위
strip_which_cube = 접은 모양
mark_letter = 글자
mark_number = 수
mark_pips = 주사위 눈
mark_arrow = 화살표
# 면에 차례로 넣는 글자입니다.
mark_letters = 가나다라마바사아자차카타파하
mark_next = 다음 표시
mark_next_tip = 다음에 클릭한 면에 들어갈 표시입니다. 직접 입력할 수도 있습니다.
mark_corner_letters = 점에 기호 붙이기
ask_kind_of_question = 문제의 종류
ask_another = 다른 문제
ask_needs_box = 한 가지 상자로만 접히는 전개도에서 낼 수 있습니다
ask_needs_cube = 닫힌 정육면체의 전개도에서 낼 수 있습니다
ask_needs_five_squares = 한 면을 더하면 닫힌 정육면체가 되는 다섯 칸에서 낼 수 있습니다
solid_title = 접은 모양
solid_paper = 접히는 종이
solid_stage = 접힌 정도
solid_play = 재생
solid_pause = 멈춤
solid_unfold = 펼치기
solid_step_back = 한 면 펼치기
solid_step_on = 한 면 접기
solid_nothing_to_fold = 상자를 만들 수 있게 칸을 그리면 여기에서 접힙니다.
projector_leave = 전체 화면 끝내기

## 접기 퀴즈

quiz_answer_first = 답을 고르면 여기에서 접힙니다.
quiz_score = 점수: { $right }/{ $answered }
quiz_final_score = 최종 점수: { $right }/{ $answered }
quiz_correct = 맞았습니다. { $answer }
quiz_wrong = 틀렸습니다. { $answer }
quiz_how_yes_or_no = 답하면 접어서 이유를 보여 줍니다. Y 키와 N 키로도 답할 수 있습니다.
quiz_how_face = 전개도에서 그 면을 클릭하세요.
quiz_how_edge = 전개도에서 그 선분을 클릭하거나 이름을 고르세요.
quiz_how_corners = 전개도에서 점을 클릭하거나 기호를 고르세요. { $all }개 중 { $found }개를 찾았습니다.
quiz_how_places = 알맞은 빈칸을 하나씩 클릭하세요. { $all }곳 중 { $found }곳을 찾았습니다.
quiz_how_die = 테두리가 굵은 면에 들어갈 눈의 수를 고르세요.
quiz_how_cube = 알맞은 정육면체를 클릭하세요.

## 직육면체의 전개도

gallery_title = 직육면체의 전개도
gallery_title_open = 뚜껑 없는 상자의 전개도
gallery_width = 가로
gallery_depth = 세로
gallery_height = 높이
gallery_whole_faces = 모서리만 자르기
gallery_all_nets = 면도 자르기
gallery_no_second_box = 다른 상자 없음
gallery_also_makes = { JOSA($sides, "으로/로") }도 접힘
gallery_no_other_box = 겉넓이가 같은 다른 직육면체가 없습니다. 가장 작은 짝은 1×1×5와 1×2×3입니다.
gallery_net = 찾은 전개도 { $number }
gallery_too_large = 이 상자: { $cause }
gallery_found = 돌리거나 뒤집어 같은 것을 빼면 { $nets }가지입니다. 클릭하면 추가됩니다.
gallery_so_far = 찾는 중입니다. 지금까지 { $nets }가지입니다.
gallery_full = { $nets }가지까지만 보여 줍니다. 전개도는 더 있습니다.
gallery_stopped = { $nets }가지를 찾고 멈췄습니다.

## 새 학습지와 내보내기

command_new_worksheet = 전개도 학습지…
worksheet_dialog = 새 학습지
worksheet_title = 정육면체의 전개도
worksheet_questions = 문제 수
worksheet_difficulty = 난이도
worksheet_easy = 쉬움
worksheet_medium = 보통
worksheet_hard = 어려움
worksheet_detail = 새 탭에서 열립니다. 내보내기로 정답과 함께 인쇄하고, 퀴즈로 화면에서 풀 수 있습니다.
export_folded = 접은 모양
export_questions = 문제
export_key = 정답
export_both = 둘 다
export_name_faces = 면의 이름 쓰기
export_preview_page = 미리 볼 쪽
