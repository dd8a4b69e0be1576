### 모델이 번역했으며 원어민의 검토를 거치지 않았습니다.
### JOSA(값, "이/가")는 값 뒤에 알맞은 조사를 붙입니다. 받침 뒤에 오는 꼴을 먼저 적습니다.

language_name = 한국어

## 모든 퍼즐

cell_place = { $row }행 { $column }열
kind_fit = 맞추기
kind_fold = 접기
kind_pack = 채우기
summary_fit = 게임 보드 { $board }, 테이블 { $table }
summary_fold = 전개도 { $nets }개
summary_fold_one_size = { $size } 격자의 전개도 { $nets }개
summary_pack = 보드 { $board }, 조각 { $shapes }종류

## 맞추기의 답

fit_filled = 빈칸 { $cells }칸 중 { $filled }칸을 채웠습니다
fit_piece_no_such_hole = 조각 { JOSA($piece, "은/는") } 같은 모양의 빈 공간이 없어 남았습니다.
fit_piece_holes_taken = 조각 { JOSA($piece, "은/는") } 같은 모양의 빈 공간이 모두 차서 남았습니다.
fit_piece_needs_rotation = 조각 { JOSA($piece, "은/는") } 돌려야 맞는 모양이라 남았습니다.
fit_piece_needs_flip = 조각 { JOSA($piece, "은/는") } 뒤집어야 맞는 모양이라 남았습니다.
fit_hole_no_such_piece = 이 빈 공간과 모양이 같은 조각이 없습니다.
fit_hole_pieces_used = 이 빈 공간과 모양이 같은 조각은 모두 썼습니다.
fit_hole_needs_rotation = 조각을 돌릴 수 있다면 이 빈 공간을 채울 수 있습니다.
fit_hole_needs_flip = 조각을 뒤집을 수 있다면 이 빈 공간을 채울 수 있습니다.

## 예제의 제목

example_fit_crowded = 조각이 가득한 테이블
example_fit_judge_1 = 프로그래머스 84021, 입출력 예 1
example_fit_judge_2 = 프로그래머스 84021, 입출력 예 2
example_fit_mirrors = 거울에 비친 모양
example_fit_starter = 1분 맛보기
example_fold_cube_nets = 정육면체의 전개도 11가지
example_fold_hexominoes = 헥소미노 35가지
example_fold_judge = 백준 1917, 예제
example_fold_questions = 수업용 전개도 문제
example_fold_shoebox = 신발 상자
example_fold_two_boxes = 전개도 하나로 접는 두 직육면체
example_pack_calendar = 달력
example_pack_cut_chessboard = 귀퉁이를 자른 체스판
example_pack_dominoes = 체스판 위의 도미노
example_pack_hexominoes = 안뜰을 둘러싼 헥소미노
example_pack_inventory = 꽉 찬 배낭
example_pack_most_crosses = 십자 조각 많이 놓기
example_pack_one_sided = 뒤집지 않는 펜토미노 3×30
example_pack_3x20 = 펜토미노 3×20
example_pack_5x12 = 펜토미노 5×12
example_pack_6x10 = 펜토미노 6×10
example_pack_scott = 스콧의 8×8
example_pack_sigils = 테트로미노 문양
example_pack_starter = 펜토미노 세 조각
example_pack_y = Y 펜토미노 45개로 15×15 채우기
title_random = 무작위 { $kind }, 시드 { $seed }

## 인쇄한 맞추기와 채우기

print_fit_goal = 빈 공간 하나에는 꼭 맞는 조각 하나만 넣을 수 있습니다.
print_goal_fill = 빈칸을 모두 덮어 보세요.
print_goal_place_all = 조각을 모두 놓아 보세요.
print_goal_most = 빈칸을 되도록 많이 덮어 보세요.
print_turning_fixed = 조각을 돌릴 수 없습니다.
print_turning_rotate = 조각을 돌릴 수 있지만 뒤집을 수는 없습니다.
print_turning_flip = 조각을 돌리거나 뒤집을 수 있습니다.
print_optional_cells = 물음표가 있는 칸은 비워 두어도 됩니다.
print_covered = 빈칸 { $open }칸 중 { $covered }칸을 덮었습니다.
print_no_solution = 풀이가 없습니다. { $reason }
count_any = 무제한

## 창 열기

launch_no_display = 창을 열 화면이 없습니다. 데스크톱에서 실행하거나, 화면이 필요 없는 `polyfold solve 파일` 명령을 쓰세요
launch_missing_library = 창을 열려면 시스템 라이브러리({ $library })가 필요합니다. 패키지 관리자로 설치한 뒤 다시 실행하세요
launch_missing_xlib = 창을 열려면 X11 라이브러리가 필요합니다. 설치한 뒤 다시 실행하세요(데비안: libx11-6 libx11-xcb1 libxcursor1 libxi6)
launch_no_opengl = 창을 열려면 OpenGL이 필요합니다. 그래픽 드라이버나 Mesa를 설치한 뒤 다시 실행하세요(데비안: libgl1 libglx-mesa0 libgl1-mesa-dri)
launch_failed = 창에 오류가 났습니다({ $report }). 열어 둔 탭은 다음에 실행할 때 되살아납니다
task_panicked = 내부 오류가 났습니다({ $message }). 퍼즐은 그대로 있습니다

## 메뉴와 탭

menu_file = 파일
menu_edit = 편집
menu_view = 보기
menu_help = 도움말
menu_recent = 최근 파일 열기
command_new = 새 퍼즐
command_new_random = 무작위 퍼즐…
command_open = 열기…
command_save = 저장
command_save_as = 다른 이름으로 저장…
command_export = 내보내기…
command_close = 탭 닫기
command_quit = 끝내기
command_undo = 실행 취소
command_redo = 다시 실행
command_copy = 글로 복사
command_copy_picture = 그림으로 복사
command_paste = 붙여넣기
command_title = 제목…
command_next_tab = 다음 탭
command_previous_tab = 이전 탭
command_tab_at = 1번 탭(8번까지)
command_last_tab = 마지막 탭
command_examples = 예제
command_help = 단축키
command_about = Polyfold 정보
command_draw = 그리기
command_draw_tip = 퍼즐을 고칩니다
command_move = 옮기기
command_move_tip = 조각을 옮겨 직접 풉니다
theme_system = 시스템 테마
theme_light = 밝은 테마
theme_dark = 어두운 테마
language_system = 시스템 언어
warn_of_dead_ends = 막히면 알려 주기
warn_of_dead_ends_tip = 조각을 놓을 때마다 아직 완성할 수 있는지 알려 줍니다
kind_fit_question = 빈 공간에 꼭 맞는 조각 찾기
kind_fold_question = 전개도를 접어 직육면체 만들기
kind_pack_question = 조각으로 보드 채우기
tab_new = 새 퍼즐 만들기
tab_list = 모든 탭
tab_close = { $name } 닫기
tab_unsaved = { $kind }: { $name } (저장 안 됨)
untitled = 제목 없음
untitled_file = 퍼즐
empty_window = 열려 있는 퍼즐이 없습니다
empty_window_detail = 퍼즐을 붙여넣거나 파일을 끌어다 놓으세요. + 단추를 누르면 새 퍼즐을 만듭니다.

## 알림과 경고

notice_working = 처리하는 중…
notice_read = 읽었습니다: { $summary }
notice_saved = 저장했습니다: { $file }
notice_exporting = 내보내는 중: { $file }
notice_exported = 내보냈습니다: { $file }
notice_pasted = 붙여넣었습니다: { $summary }
notice_pasted_board = { $size } 보드를 붙여넣었습니다
notice_pasted_table = { $size } 테이블을 붙여넣었습니다
notice_pasted_net = { $size } 격자의 전개도를 붙여넣었습니다
notice_pasted_pieces = 조각 { $pieces }개를 붙여넣었습니다
notice_copied_fit = 게임 보드와 테이블을 0과 1의 배열로 복사했습니다
notice_copied_fold = 전개도를 0과 1로 된 줄로 복사했습니다
notice_copied_ron = 퍼즐을 파일 내용 그대로 복사했습니다
notice_copied_picture = 그림을 복사했습니다
notice_preferences_failed = 설정을 저장하지 못했습니다: { $cause }
warning_not_kept = 다음 실행을 위해 탭을 보관하지 못하고 있습니다: { $cause }. 계속 다시 시도하지만, 중요한 퍼즐은 직접 저장해 두세요.
# 한글 글꼴이 없을 때 나오므로 영어로 둡니다.
warning_no_korean_font = Korean text needs a Korean font, and none is installed. Install Noto Sans CJK or Nanum Gothic (on Debian or Ubuntu: fonts-noto-cjk or fonts-nanum), then start Polyfold again.

## 질문과 오류

button_cancel = 취소
button_close = 닫기
button_done = 완료
button_open = 열기
button_discard = 저장 안 함
button_overwrite = 덮어쓰기
button_replace = 바꾸기
button_quit_anyway = 그래도 끝내기
ask_save = 바뀐 내용을 저장할까요?
ask_save_detail = “{ $name }”에 저장하지 않은 내용이 있습니다.
ask_changed = 파일이 바뀌었습니다
ask_changed_detail = { $file } 파일을 연 뒤에 다른 곳에서 내용이 바뀌었습니다. 덮어쓰면 그 내용은 사라집니다.
ask_replace = 파일을 바꿀까요?
ask_replace_detail = { $file } 파일이 이미 있습니다.
ask_puzzle = 어느 퍼즐을 열까요?
ask_quit = 저장하지 않은 내용을 보관할 수 없습니다
ask_quit_detail = 다음 실행을 위해 탭을 보관하지 못했습니다: { $cause }. 이 창을 닫고 점이 표시된 탭을 저장하세요. 그대로 끝내면 바뀐 내용이 사라집니다.
error_about_file = { $file }: { $cause }.
error_open = 파일을 열 수 없습니다
error_paste = 붙여넣을 수 없습니다
error_save = 퍼즐을 저장하지 못했습니다
error_save_comfort = 디스크의 파일은 바뀌지 않았고 퍼즐도 그대로 열려 있습니다. ‘다른 이름으로 저장’으로 다른 곳에 저장할 수 있습니다.
error_too_large_to_save = 저장할 파일이 한도를 넘습니다({ $cause }). 놓은 조각을 빼거나 퍼즐을 줄이세요.
error_source = 다른 이름을 고르세요
error_source_detail = 열려 있는 퍼즐을 { $file } 파일에서 가져왔으므로 그 파일은 덮어쓰지 않습니다.
error_output = 복사하거나 내보내지 못했습니다
error_internal = 문제가 생겼습니다

## 대화 상자

path_detail = 파일의 경로를 입력하세요.
path_field = 경로
path_other_window = 다른 창에서 파일을 고르세요
path_none_chosen = 파일을 고르지 않았습니다.
path_type_instead = 경로 직접 입력
path_solved_name = { $name }-풀이
title_title = 제목
title_detail = 제목은 파일에 저장되고, 내보낸 문서의 맨 위에 들어갑니다.
random_title = 무작위 퍼즐 만들기
random_side = 격자 한 변의 칸 수
random_nets = 전개도의 수
random_seed = 시드
random_seed_hint = 자동
random_seed_detail = 시드가 같으면 같은 퍼즐이 나옵니다.
random_create = 만들기
export_title = 내보내기
export_picture = 그림
export_letter = 레터
export_worksheet = 학습지
export_this_net = 이 전개도만
export_solution = 풀이 보이기
export_set_cell = 한 칸의 크기 정하기
export_pages = { $pages }쪽입니다. 크기를 맞추려면 100% 배율로 인쇄하세요.
export_stop_solving = 풀기 중지
export_no_solution_yet = 풀이를 찾기 전에 탐색을 멈췄습니다.
export_no_preview = 너무 커서 미리 볼 수 없습니다
export_working = 만드는 중…
about_text =
    정사각형으로 이루어진 퍼즐을 그리고 풀어 보는 프로그램입니다.

    맞추기는 프로그래머스 84021번 문제이고, 접기는 백준 온라인 저지 1917번 문제에서 출발했습니다.

    한국어는 모델이 번역했으며 원어민의 검토를 거치지 않았습니다.

    라이선스는 MIT 또는 Apache-2.0입니다. 글꼴 Inter의 라이선스는 SIL OFL입니다.
keys_window = 창
keys_solving = 풀기
keys_grid = 격자에서
keys_paint = 칠하기
keys_paint_how = 클릭, 끌기
keys_rectangle = 직사각형 칠하기
keys_rectangle_how = Ctrl+끌기
keys_erase = 지우기, 빼기
keys_erase_how = 오른쪽 클릭
keys_turn = 집은 조각 돌리기
keys_turn_how = 휠, 오른쪽 클릭
keys_zoom = 확대, 축소
keys_zoom_how = 휠, +와 −
keys_pan = 화면 옮기기
keys_pan_how = Shift+끌기
keys_next_control = 다음 격자나 단추
keys_cursor = 커서 옮기기
keys_cursor_how = 방향키
keys_press = 칠하기, 집기, 놓기
keys_erase_at_cursor = 커서 위치 지우기
keys_larger_text = 글자 키우기

## 격자

grid_named = { $grid } 격자
grid_size_of = { $grid } 크기
grid_size_tip = 행과 열의 수
grid_rows = 행
grid_columns = 열
grid_clear = 모두 지우기
grid_invert = 반전
grid_rectangles = 직사각형 그리기
grid_rectangles_tip = 끌어서 직사각형을 그립니다  (또는 Ctrl+끌기)
grid_show_all = 전체 보기
grid_show_all_tip = Shift+끌기나 가운데 단추로 화면을 옮깁니다  (0)
stepper_fewer = { $name } 줄이기
stepper_more = { $name } 늘리기

## 맞추기와 채우기를 직접 풀기

turning_fixed = 돌리기 금지
turning_rotate = 돌리기만
turning_flip = 돌리기와 뒤집기
status_ready = 풀 준비가 되었습니다
status_solving = 푸는 중…
status_no_answer = 답을 구하지 못했습니다
status_choose_draw = 퍼즐을 고치려면 ‘그리기’를 고르세요.
pieces_and_cells = 조각 { $pieces }개, { $cells }칸
play_cells = { $cells }칸 중 { $done }칸
play_pieces = 조각 { $pieces }개 중 { $done }개
play_finished = 완성: { $progress }
play_choose_move = 조각을 계속 놓으려면 ‘옮기기’를 고르세요.
play_can_be_finished = 아직 완성할 수 있습니다.
hand_fits = 조각 { JOSA($piece, "을/를") } 여기에 놓을 수 있습니다.
hand_how_fixed = 보드에 놓으세요. Esc 키를 누르면 제자리로 돌아갑니다.
hand_how_rotate = R 키나 휠, 오른쪽 클릭으로 돌립니다. Esc 키를 누르면 제자리로 돌아갑니다.
hand_how_flip = R 키나 휠, 오른쪽 클릭으로 돌리고 F 키로 뒤집습니다. Esc 키를 누르면 제자리로 돌아갑니다.
misfit_off_board = 조각 { JOSA($piece, "이/가") } 보드 밖으로 나갑니다.
misfit_blocked = 조각 { JOSA($piece, "이/가") } 막힌 칸을 덮습니다.
misfit_overlaps = 조각 { JOSA($piece, "이/가") } 조각 { JOSA($other, "과/와") } 겹칩니다.
misfit_gap = 조각 { JOSA($piece, "을/를") } 여기에 놓으면 빈칸이 남습니다.
remedy_shift = 조금만 옮겨 보세요.
remedy_turn = R 키나 오른쪽 클릭으로 돌려 보세요.
remedy_flip = F 키로 뒤집어 보세요.
remedy_other_rule = 규칙이 허용하지 않는 방향으로 놓아야 맞는 모양입니다.
remedy_other_place = 다른 곳에 놓아 보세요.

## 맞추기 화면

fit_board = 게임 보드
fit_table = 테이블
fit_board_facts = 빈 공간 { $holes }개, { $cells }칸
fit_blank = 게임 보드에 빈 공간을, 테이블에 조각을 그리세요
fit_blank_detail = 클릭하거나 끌어서 그리고, 오른쪽 클릭으로 지웁니다. 문제의 입출력 예나 코드에서 복사한 배열을 붙여넣어도 됩니다.
fit_ready_to_move = 조각을 끌어 꼭 맞는 빈 공간에 넣거나 ‘풀기’를 누르세요. 퍼즐을 고치려면 ‘그리기’를 고르세요.
fit_ready_to_draw = 클릭하거나 끌어서 그리고, 오른쪽 클릭으로 지웁니다. 다 그렸으면 ‘풀기’를 누르거나 ‘옮기기’를 골라 직접 풀어 보세요.
fit_solving_detail = 조각과 빈 공간의 짝을 찾고 있습니다.
fit_cells_filled = { $cells }칸을 채웠습니다
fit_nothing_fits = 빈 공간에 맞는 조각이 하나도 없습니다
fit_nothing_fits_detail = ‘풀기’를 누르고 조각을 가리키면 이유를 볼 수 있습니다.
fit_finished_detail = 채울 수 있는 칸을 모두 채웠습니다. 잘했습니다.
fit_hint = 힌트: 조각 { JOSA($piece, "이/가") } 표시된 빈 공간에 맞습니다.
fit_play_how = 조각을 끌어 꼭 맞는 빈 공간에 넣으세요. 클릭해서 집을 수도 있습니다.
fit_pieces_placed = 조각 { $pieces }개 중 { $placed }개를 넣었습니다.
fit_point_for_more = 조각이나 빈 공간을 가리키면 그 짝이나 짝이 없는 이유를 보여 줍니다.
fit_pair = 조각 { $piece }({ $from }, { $cells }칸)의 자리는 { $to }의 빈 공간입니다.
fit_turn_none = 돌리지 않고 그대로 넣습니다.
fit_turn_right = 시계 방향으로 90° 돌려 넣습니다.
fit_turn_half = 180° 돌려 넣습니다.
fit_turn_left = 시계 반대 방향으로 90° 돌려 넣습니다.
fit_turn_flipped = 좌우로 뒤집어 넣습니다.
fit_turn_flipped_right = 좌우로 뒤집은 뒤 시계 방향으로 90° 돌려 넣습니다.
fit_turn_upside_down = 위아래로 뒤집어 넣습니다.
fit_turn_flipped_left = 좌우로 뒤집은 뒤 시계 반대 방향으로 90° 돌려 넣습니다.
fit_not_for_pack = 채우기 퍼즐로 열 수 없습니다

## 퍼즐의 단추

action_solve = 풀기
action_solve_tip = 이미 놓은 조각에 이어서 풉니다
action_stop = 중지
action_stop_tip = 탐색을 멈춥니다
action_previous = 이전
action_previous_tip = 앞의 것을 보여 줍니다
action_next = 다음
action_next_tip = 다음 것을 보여 줍니다
action_hint = 힌트
action_hint_tip = 조각 하나의 자리를 알려 줍니다
action_follow_hint = 힌트대로 하기
action_follow_hint_tip = 힌트가 알려 준 대로 옮깁니다
action_turn = 돌리기
action_turn_tip = 조각을 시계 방향으로 90° 돌립니다
action_turn_back = 반대로 돌리기
action_flip = 뒤집기
action_flip_tip = 조각을 좌우로 뒤집습니다
action_put_back = 제자리로
action_put_back_tip = 조각을 원래 있던 곳으로 돌려놓습니다
action_take_off = 빼기
action_take_off_tip = 조각을 보드에서 뺍니다
action_reset = 처음부터
action_reset_tip = 직접 놓은 조각을 모두 뺍니다
action_take_over = 이어서 하기
action_take_over_tip = 이 풀이를 그대로 두고 조각을 직접 옮깁니다
action_conceal = 풀이 숨기기
action_conceal_tip = 직접 놓은 조각으로 돌아갑니다
action_open_in_pack = 채우기 퍼즐로 열기
action_open_in_pack_tip = 빈 공간 하나에 조각을 여러 개 넣을 수 있습니다
action_count = 세기
action_count_tip = 풀이의 수를 세고 하나씩 봅니다
action_reveal = 풀이 보기
action_reveal_tip = 풀이를 하나씩 봅니다
action_start_afresh = 새로 풀기
action_start_afresh_tip = 직접 놓은 조각을 빼고 풉니다
action_best_fill = 최대한 채우기
action_best_fill_tip = 되도록 많은 칸을 덮습니다
action_allow_flips = 뒤집기 허용
action_allow_flips_tip = 조각을 뒤집을 수 있게 규칙을 바꾸고 풉니다
action_lock = 조각 고정
action_lock_tip = 놓은 조각을 문제의 일부로 만듭니다
action_unlock = 고정 풀기
action_unlock_tip = 고정한 조각을 다시 옮길 수 있게 합니다
action_fold = 접기
action_fold_tip = 종이가 접히는 모습을 봅니다
action_add_net = 전개도 추가
action_duplicate_net = 전개도 복제
action_remove_net = 전개도 삭제
action_yes = 예
action_yes_tip = 접을 수 있습니다
action_no = 아니요
action_no_tip = 접을 수 없습니다

