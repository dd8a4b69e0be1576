
## 명령줄: 도움말

help_about = 정사각형으로 이루어진 퍼즐을 그리고, 풀고, 직접 맞춰 봅니다. 명령 없이 실행하면 창을 엽니다.
help_files = 창에서 열 퍼즐
help_language = 메시지에 쓸 언어 [기본값: 시스템 언어]
help_command_solve = 파일에 든 퍼즐을 차례로 모두 풉니다
help_command_convert = 퍼즐을 RON, 그림 또는 채점 사이트의 입력 형식으로 저장합니다
help_command_nets = 직육면체의 전개도나 두 직육면체의 공통 전개도를 나열합니다
help_command_generate = 무작위로 만든 새 퍼즐을 RON으로 출력합니다
help_time_limit = 이 시간(초)이 지나면 탐색을 멈춥니다
help_threads = 사용할 스레드 수 [기본값: 모든 코어]
help_convert_input = Polyfold가 읽을 수 있는 퍼즐 파일. -는 표준 입력입니다
help_convert_output = .ron, .svg, .png, .pdf 또는 .txt(채점 사이트의 입력 형식)로 끝나는 파일
help_convert_solved = 풀이를 그립니다. 전개도가 여러 개이면 정답지를 만듭니다
help_convert_puzzle = IN에 퍼즐이 여러 개일 때 고를 번호(1부터)
help_convert_net = 접기: 이 번호의 전개도만 그립니다(1부터)
help_convert_paper = 인쇄해서 오릴 수 있게 배치합니다 [기본값: PDF이거나 --cell을 주면 a4, 그 밖에는 none]
help_convert_cell = 종이에서 한 칸의 길이 [기본값: 용지에 맞춤]
help_generate_kind = 퍼즐의 종류
help_generate_seed = 시드가 같으면 같은 퍼즐이 나옵니다 [기본값: 새 시드, 제목에 표시]
help_generate_size = 격자 한 변의 칸 수. 접기에서는 전개도의 개수
help_heading_usage = 사용법:
help_heading_commands = 명령:
help_heading_arguments = 인수:
help_heading_options = 옵션:
help_heading_values = 가능한 값:
help_label_values = 가능한 값:
help_label_default = 기본값:
help_help = 도움말을 보여 줍니다
help_help_short = 도움말을 보여 줍니다(자세히 보려면 --help)
help_help_long = 도움말을 보여 줍니다(간단히 보려면 -h)
help_help_command = 이 도움말이나 명령별 도움말을 보여 줍니다
help_version = 버전을 보여 줍니다

## 명령줄: 잘못된 사용

usage_unknown_argument = 여기에 쓸 수 없는 인수입니다: '{ $argument }'
usage_unknown_command = 없는 명령입니다: '{ $command }'
usage_missing = 필요한 인수가 빠졌습니다: { $arguments }
usage_needs_value = { $argument }에 값이 필요합니다
usage_not_a_choice = { $argument }에 쓸 수 없는 값입니다: '{ $value }'. { $choices } 중에서 고르세요
usage_bad_value = { $argument }에 쓸 수 없는 값입니다('{ $value }'): { $cause }
usage_extra_value = { $argument }에 필요 없는 값이 있습니다: '{ $value }'
usage_repeated = 한 번만 쓸 수 있는 인수입니다: { $argument }
usage_conflict = 함께 쓸 수 없는 인수입니다: { $argument }, { $other }
usage_not_text = 올바른 UTF-8이 아닌 인수가 있습니다
usage_wrong = 인수가 올바르지 않습니다
usage_whole_number = 음이 아닌 정수여야 합니다
usage_number_is_zero = 1 이상이어야 합니다
usage_number_too_large = 수가 너무 큽니다
usage_seconds = 0 이상의 초 단위 수여야 합니다
usage_similar = 비슷한 이름: { $similar }
usage_see_help = 자세한 사용법은 --help로 볼 수 있습니다.

## 명령줄: 메시지와 진행 상황

about_file = { $file }: { $cause }
cannot_write_file = { $file }에 저장할 수 없습니다: { $cause }
output_failed = 출력할 수 없습니다: { $cause }
progress_seconds = { $seconds }초
progress_found = { $label }: { $count }
progress_cells = 덮은 칸
progress_solutions = 지금까지 찾은 풀이
progress_nets = 지금까지 찾은 전개도
convert_cell_range = { $least }부터 { $most }까지의 밀리미터 값이어야 합니다
convert_unknown_ending = OUT은 .ron, .txt, .svg, .png, .pdf 중 하나로 끝나야 합니다
convert_flags_need_picture = --solved, --with-key, --folded, --net, --paper, --cell은 그림에만 쓸 수 있고 .ron이나 .txt에는 쓸 수 없습니다
convert_choose_puzzle = --puzzle로 1번부터 { $puzzles }번까지의 퍼즐 중 하나를 고르세요
convert_pack_has_no_judge = 채점 사이트의 입력 형식은 맞추기와 접기에만 있습니다. 채우기 퍼즐은 .ron으로 저장하세요
convert_over_input = 입력 파일이라서 덮어쓰면 내용 일부가 사라집니다. 다른 이름을 고르세요
convert_stopped = 풀이를 찾기 전에 멈춰서 아무것도 저장하지 않았습니다
convert_done = 읽은 내용: { $puzzle }. { $file }에 저장했습니다
generate_size_range = { $kind }의 --size는 { $least }부터 { $most }까지입니다

## 프로그램 테스트: 명령줄

help_command_judge = 내 풀이 코드를 테스트해서 가장 작은 반례를 찾습니다
help_judge_problem = fit은 프로그래머스 84021번, fold는 백준 1917번입니다
help_judge_source = Python, JavaScript, Java, C, C++로 쓴 소스 파일. 내 계정의 권한으로 실행됩니다
help_judge_command = 그 밖의 언어: 표준 입력에서 테스트 케이스를 읽는 명령
help_judge_format = 결과를 출력할 형식
help_judge_seed = 시드를 바꾸면 다른 테스트 케이스가 나옵니다
help_judge_case_limit = 테스트 케이스 하나의 제한 시간(초) [기본값: 채점 사이트와 같음]
help_judge_save = 반례를 퍼즐 파일로 저장합니다. .txt이면 채점 사이트의 입력 형식으로 저장합니다
progress_cases = 실행한 테스트 케이스
judge_save_over_program = 테스트할 프로그램 파일입니다. 다른 이름을 고르세요
judge_use_a_command = 다른 언어는 -- 뒤에 실행 명령을 적으세요. 예: polyfold judge fold -- ruby main.rb
judge_caption_fit = 정답대로 채운 게임 보드와 테이블(#은 벽, 알파벳은 조각):
judge_caption_fold = 세 전개도:
judge_line_expected = 정답: { $answer }
judge_line_got = 내 답: { $answer }
judge_heading_errors = 내 프로그램의 오류 출력:
judge_heading_test = 프로그래머스의 ‘테스트 케이스 추가하기’에 넣을 값:
judge_heading_input = 내 프로그램에 넣을 입력:

## 프로그램 테스트: 결과

judge_passed = 통과했습니다. 테스트 케이스 { $cases }개를 실행했고, 가장 오래 걸린 것은 { $milliseconds }ms입니다.
judge_unfinished = 한 칸짜리 조각으로 가득한 50×50 체크무늬 { $cases }개는 오래 걸려 중간에 끊었습니다. 정답 처리된 풀이도 여기서는 느리므로 오답으로 치지 않습니다.
judge_stopped = 테스트 케이스 { $cases }개를 실행하고, 결과가 나오기 전에 멈췄습니다.
judge_wrong = 내 프로그램이 틀린 답을 내는 반례입니다.
judge_no_answer = 내 프로그램이 답을 내지 않고 끝나는 반례입니다.
judge_crashed = 내 프로그램에서 런타임 에러가 나는 반례입니다(종료 코드 { $status }).
judge_aborted = 내 프로그램이 강제 종료되는 반례입니다(처리하지 않은 예외나 assert 실패 등).
judge_bad_division = 내 프로그램에서 런타임 에러가 나는 반례입니다. 0으로 나눈 것 같습니다.
judge_bad_memory = 내 프로그램에서 세그멘테이션 오류가 나는 반례입니다. 배열 범위를 벗어났거나 재귀가 끝나지 않는 것 같습니다.
judge_signal = 내 프로그램이 { $signal }번 시그널로 종료되는 반례입니다.
judge_slow = 내 프로그램이 제한 시간 { $seconds }초를 넘기는 반례입니다.
mistake_flips = 조각을 뒤집는 것 같습니다. 조각은 회전만 할 수 있습니다.
mistake_never_turns = 조각을 회전하지 않는 것 같습니다. 조각은 90°, 180°, 270° 회전할 수 있습니다.
mistake_misses_a_turn = 회전 방향 하나를 빠뜨린 것 같습니다. 조각마다 네 방향을 모두 확인하세요.
mistake_fails_when_turned = 조각을 회전해야 하는 경우에만 틀립니다. 네 방향을 모두 확인하는지, 회전한 좌표를 원점으로 옮기고 정렬한 뒤에 비교하는지 확인하세요.
mistake_joins_corners = 대각선으로 닿은 칸을 한 덩어리로 보는 것 같습니다. 상하좌우로 이어진 칸만 한 덩어리입니다.
mistake_uses_a_piece_twice = 한 조각을 여러 번 쓰는 것 같습니다. 빈 공간을 채운 조각은 사용했다고 표시하세요.
mistake_fills_a_hole_twice = 한 빈 공간을 여러 번 채우는 것 같습니다. 조각을 넣은 뒤에는 다음 빈 공간으로 넘어가세요.
mistake_counts_every_match = 맞는 조각과 빈 공간의 쌍을 모두 세는 것 같습니다. 조각과 빈 공간은 한 번씩만 쓸 수 있습니다.
mistake_counts_pieces = 칸 수가 아니라 조각 수를 세는 것 같습니다.
mistake_compares_sizes = 모양은 보지 않고 칸 수만 비교하는 것 같습니다.
mistake_starts_above_zero = 모든 답이 같은 수만큼 큽니다. 파일에 남은 테스트 호출이 전역 변수에 값을 더해 놓았을 수 있습니다.
mistake_takes_in_neighbours = 모양을 둘러싼 직사각형을 잘라 낼 때 이웃한 모양의 칸까지 가져오는 것 같습니다.
mistake_carries_state = 앞 전개도에서 쓴 값이 남아 있는 것 같습니다. 첫 번째로 주어진 전개도는 항상 맞힙니다. 전개도마다 모두 초기화하세요.
mistake_format = 답은 맞지만 출력 형식이 다릅니다. 소문자 yes 또는 no만 한 줄에 하나씩 세 줄 출력해야 합니다.
mistake_first_row = 첫 행에 닿은 전개도에서만 틀립니다. 범위 검사를 확인하세요.
mistake_last_row = 마지막 행에 닿은 전개도에서만 틀립니다. 범위 검사를 확인하세요.
mistake_first_column = 첫 열에 닿은 전개도에서만 틀립니다. 범위 검사를 확인하세요.
mistake_last_column = 마지막 열에 닿은 전개도에서만 틀립니다. 범위 검사를 확인하세요.

## 프로그램 테스트: 오류

judge_unknown_language = Python, JavaScript, Java, C, C++ 소스 파일이 아닙니다
judge_missing_tool = 필요한 { $tool } 프로그램을 찾을 수 없습니다. 설치하거나 그 폴더를 PATH에 추가하세요
judge_does_not_compile = 컴파일 에러가 났습니다
judge_no_solution_function = 맞추기 풀이에 필요한 solution(game_board, table) 함수가 없습니다
judge_no_main = 접기 풀이에 필요한 main 메서드가 없습니다
judge_cannot_start = { $command } 명령을 실행할 수 없습니다: { $cause }
judge_no_temporary_folder = 임시 폴더에 쓸 수 없습니다: { $cause }

## 프로그램 테스트: 창

command_test_program = 내 코드 테스트
command_test_program_tip = 채점 사이트에서 틀리는 내 풀이의 가장 작은 반례를 찾습니다
action_test_again = 다시 테스트
action_test_again_tip = 고친 프로그램을 반례부터 다시 테스트합니다
action_test_details = 자세히
action_close_test = 끝내기
action_close_test_tip = 테스트 결과를 닫고 퍼즐로 돌아갑니다
test_title = 내 코드 테스트
test_about_fit = 프로그래머스 84021번 ‘퍼즐 조각 채우기’ 풀이를 천 개가 넘는 테스트 케이스로 실행해서 가장 작은 반례를 그려 줍니다.
test_about_fold = 백준 1917번 ‘정육면체 전개도’ 풀이를 천 개가 넘는 테스트 케이스로 실행해서 반례를 그려 줍니다.
test_paste_here = 파일을 고르거나 여기에 코드를 붙여 넣으세요(Python, JavaScript, Java, C, C++).
test_code = 코드
test_rights = 프로그램은 이 컴퓨터에서 내 계정의 권한으로 실행됩니다. 믿을 수 있는 코드만 테스트하세요.
test_choose_file = 파일 고르기…
test_this_code = 이 코드 테스트
test_verb = 실행해서 테스트
test_pasted_name = 붙여 넣은 { $language } 코드
test_case_title = 반례: { $program }
test_running = 테스트 중: { $program }
test_compiling = 컴파일하는 중…
test_progress = 테스트 케이스 { $cases }개 중 { $done }개, { $seconds }초 경과
test_shrinking = 반례를 찾았습니다. 더 작은 반례를 찾는 중…
test_passed = 반례를 찾지 못했습니다: { $program }
test_stopped = 멈춤: { $program }
test_wrong = 틀렸습니다: { $program }
test_crashed = 런타임 에러: { $program }
test_slow = 시간 초과: { $program }
test_not_run = 실행하지 못했습니다: { $program }
test_right_answer = 정답
test_your_answer = 내 답
test_no_answer = 없음
test_compiler_output = 컴파일러 메시지
test_error_output = 내 프로그램의 오류 출력
test_copy = 복사
test_copied = 복사함
