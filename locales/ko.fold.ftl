## 상자와 면

fold_unit_cube = 정육면체
fold_cube = { $side }×{ $side }×{ $side } 정육면체
fold_box = { $a }×{ $b }×{ $c } 직육면체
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
fold_no = 아니요: 접어도 직육면체가 되지 않습니다
fold_no_such = 아니요: 접어도 { JOSA($shape, "이/가") } 되지 않습니다
fold_nothing_drawn = 그린 칸이 없습니다.
fold_separate_parts = 칸이 { $parts }부분으로 떨어져 있습니다. 전개도는 한 장으로 이어져야 합니다.
fold_too_few = { $squares }칸으로는 모자랍니다. { JOSA($larger, "을/를") } 만들려면 { $more }칸이 필요합니다.
fold_between_sizes = 꼭 { $squares }칸으로 만들 수 있는 직육면체는 없습니다. { JOSA($smaller, "은/는") } { $fewer }칸, { JOSA($larger, "은/는") } { $more }칸이 필요합니다.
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
