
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
convert_flags_need_picture = --solved, --net, --paper, --cell은 그림에만 쓸 수 있고 .ron이나 .txt에는 쓸 수 없습니다
convert_choose_puzzle = --puzzle로 1번부터 { $puzzles }번까지의 퍼즐 중 하나를 고르세요
convert_pack_has_no_judge = 채점 사이트의 입력 형식은 맞추기와 접기에만 있습니다. 채우기 퍼즐은 .ron으로 저장하세요
convert_over_input = 입력 파일이라서 덮어쓰면 내용 일부가 사라집니다. 다른 이름을 고르세요
convert_stopped = 풀이를 찾기 전에 멈춰서 아무것도 저장하지 않았습니다
convert_done = 읽은 내용: { $puzzle }. { $file }에 저장했습니다
generate_size_range = { $kind }의 --size는 { $least }부터 { $most }까지입니다
