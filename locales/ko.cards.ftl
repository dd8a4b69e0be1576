## 실물 퍼즐 예제

example_pack_5x11 = 열두 조각 5×11
example_pack_weekdays = 요일이 있는 달력

## 문제 카드

cards_puzzle_impossible = 풀이가 없는 퍼즐이라 카드를 만들 수 없습니다. { $reason }
cards_none_found = 카드를 찾지 못했습니다. 놓을 조각을 남기면서 풀이가 하나뿐이 되는 배치가 없었습니다.
cards_stopped = 첫 카드를 찾기 전에 멈췄습니다.
cards_stopped_early = 카드 { $wanted }장 중 { $found }장을 만들고 멈췄습니다.
cards_too_few = 이 퍼즐에서는 서로 다른 카드를 { $wanted }장이 아닌 { $found }장만 찾았습니다.
cards_none_hard = 5단계 카드는 찾지 못했습니다. 5단계는 조각의 3분의 1 이하만 주고도 풀이가 하나뿐이어야 합니다.
cards_blame_none = 고정된 조각 하나만의 문제는 아닙니다.
cards_blame_one = { $cell }의 조각 { JOSA($piece, "이/가") } 원인입니다. 나머지 고정된 조각만으로는 풀이가 있습니다.
cards_blame_several = 고정된 조각 중 다음의 어느 하나만 옮겨도 풀 수 있습니다: { $pieces }.

## 달력

date_month = { $month }월
date_weekday = { $weekday ->
    [1] 월
    [2] 화
    [3] 수
    [4] 목
    [5] 금
    [6] 토
   *[0] 일
}
date_plain = { $month } { $day }일
date_with_weekday = { $month } { $day }일 { $weekday }요일
dates_count = { $date }: 풀이 { $count }가지
dates_not_counted = { $date }: 세지 못함
dates_extremes = 가장 어려운 날은 { $hardest }(풀이 { $fewest }가지), 가장 쉬운 날은 { $easiest }(풀이 { $most }가지)입니다.
dates_all_possible = 모든 날짜를 풀 수 있습니다.
dates_all_impossible = 풀 수 있는 날짜가 없습니다.
dates_impossible = 풀 수 없는 날짜는 { $count }개이고, 첫 번째는 { $first }입니다.

## 명령줄: 카드와 날짜

help_command_cards = 채우기 퍼즐에 쉬운 것부터 어려운 것까지 새 문제 카드를 만들어 출력합니다
help_cards_file = 풀이가 있는 채우기 퍼즐. -는 표준 입력입니다
help_cards_count = 만들 카드의 수
help_cards_seed = 시드가 같으면 같은 카드가 나옵니다 [기본값: 새 시드]
help_cards_format = 퍼즐 전체를 RON으로, 또는 카드마다 JSON 객체 하나로 출력합니다
help_cards_puzzle = FILE에 퍼즐이 여러 개일 때 고를 번호(1부터)
help_card = 채우기: 이 번호의 카드대로 조각을 고정합니다(1부터)
help_date = 달력 보드: 이 날짜가 보이게 남깁니다
help_all_dates = 달력 보드: 모든 날짜의 풀이 수를 셉니다
progress_dates = 센 날짜
cards_count_range = 1부터 { $most }까지의 수여야 합니다
cards_need_pack = 카드는 채우기 퍼즐에만 있습니다
cards_no_such_card = { $cards ->
    [0] { $card }번 카드가 없습니다. 이 퍼즐에는 카드가 없으니 `polyfold cards`로 만드세요
   *[other] { $card }번 카드가 없습니다. 마지막 카드는 { $cards }번입니다
}
date_expected = 2027-03-14 같은 날짜이거나 today여야 합니다
date_needs_calendar = 달력이 아닙니다. 달력은 열두 달과 1일부터 31일까지가 칸에 적힌 채우기 보드입니다
date_is_covered = 고정된 조각이 날짜({ $date })의 칸을 덮고 있습니다

## 카드 문제집

booklet_card = { $number }번 카드
booklet_card_graded = { $number }번 카드 · 난이도 { $grade }/5
booklet_card_unsolved = { $number }번 카드: 풀이를 찾지 못함
booklet_note = 카드에 그려진 대로 조각을 놓은 뒤 나머지 조각을 놓으세요.
booklet_key = 정답지
booklet_key_of = { $title } (정답지)
booklet_key_note = 빗금 친 조각은 카드에 미리 놓인 조각입니다.
booklet_needs_pdf = 문제집은 여러 쪽이므로 OUT은 .pdf로 끝나야 합니다
booklet_no_cards = 이 퍼즐에는 문제집으로 만들 카드가 없습니다.
help_convert_booklet = 채우기: 퍼즐의 카드를 한 쪽에 여러 장씩, 정답지와 함께 인쇄합니다
help_convert_black_and_white = 문제집을 흑백으로 인쇄합니다
export_the_puzzle = 퍼즐
export_the_booklet = 카드 문제집
export_in_colour = 컬러

## 채우기 퍼즐 입력

sheet_title = 조각 그리기
sheet_how = 한 번 끌 때마다 조각이 하나 생깁니다. 조각 위에서 끌거나 옆 칸을 누르면 늘어나고, 오른쪽 버튼으로 지웁니다.
sheet_grid = 새 조각
sheet_add = 추가
colour_red = 빨강
colour_orange = 주황
colour_yellow = 노랑
colour_lime = 연두
colour_green = 초록
colour_teal = 청록
colour_sky = 하늘색
colour_blue = 파랑
colour_purple = 보라
colour_magenta = 자주
colour_pink = 분홍
colour_brown = 갈색
colour_grey = 회색
colour_white = 상아색
colour_other = 다른 색
tray_exactly = 정확히
tray_up_to = 최대
tray_from = { $least }에서
tray_any = 제한 없음
tray_count_sort = 조각 { $piece }의 개수 조건
tray_count_sort_tip = 정확히, 최대, 제한 없음을 차례로 바꿉니다
tray_count = 조각 { $piece }의 개수
tray_left_over = { $copies ->
    [1] 안 씀
   *[other] { $copies }개 안 씀
}
tray_used = { $copies }개 사용
areas_surplus = 보드에 필요한 것보다 조각이 많습니다
areas_surplus_detail = 조각은 모두 { $pieces }칸이고 보드는 { $board }칸입니다.
areas_shortage = 보드를 채우기에 조각이 모자랍니다
areas_shortage_detail = 조각은 모두 { $pieces }칸이고 보드는 { $board }칸입니다.
areas_matching_board = { $size } 보드이면 칸 수가 맞습니다.
action_leave_some_over = 남기고 채우기
action_leave_some_over_tip = 모든 개수를 “최대”로 바꾸고 풉니다. 쓰지 않은 조각은 따로 표시합니다
action_match_board = 보드 크기 맞추기
action_match_board_tip = 보드를 조각과 칸 수가 같은 직사각형으로 바꿉니다
pack_locked_in_draw = 고정된 조각 아래의 칸은 바뀌지 않습니다. 바꾸려면 고정을 푸세요.

## 창의 카드

cards_menu = 카드
action_make_cards = 카드 만들기…
action_make_cards_tip = 풀이가 하나뿐인 문제를 쉬운 것부터 어려운 것까지 만듭니다
action_enter_card = 카드 입력
action_enter_card_tip = 문제집의 카드를 보고 보드에 조각을 칠해 옮깁니다
action_keep_card = 카드 추가
action_keep_card_tip = 퍼즐의 카드에 추가하고 풀기 시작합니다
action_cancel_card = 취소
action_print_booklet = 문제집 인쇄…
action_print_booklet_tip = 모든 카드를 한 쪽에 여러 장씩, 정답지와 함께 내보냅니다
action_put_card_away = 카드 치우기
action_put_card_away_tip = 보드를 비웁니다. 카드는 목록에 남습니다
action_remove_cards = 카드 모두 삭제
action_previous_card = 이전 카드
action_next_card = 다음 카드
card_name = { $number }번 카드
card_finished_name = { $number }번 카드, 완성
card_remove = { $number }번 카드 삭제
card_in_play = 카드 { $cards }장 중 { $number }번
card_in_play_graded = 카드 { $cards }장 중 { $number }번 · { $grade }단계
card_finished = { $number }번 카드를 완성했습니다
card_finished_detail = { $cards }장 중 { $finished }장을 완성했습니다.
cards_lost = 카드 { $cards }장이 삭제되었습니다
cards_lost_detail = 퍼즐이 바뀌어 더는 맞지 않습니다. 실행 취소하면 돌아옵니다.
making_title = 카드 만들기
making_detail = 카드마다 조각 몇 개가 미리 놓여 있고 풀이는 하나뿐입니다. 쉬운 것부터 차례로 나옵니다.
making_count = 카드 수
making_has_cards = 이 퍼즐에는 이미 카드가 { $cards }장 있습니다.
making_make = 만들기
making_replace = 새 카드로 바꾸기
making_add = 뒤에 추가
making_busy = 카드를 만드는 중…
making_busy_detail = 풀이가 하나만 남는 동안 조각을 하나씩 들어내고 있습니다.
making_failed = 카드를 만들지 못했습니다
making_done = 카드 { $cards }장을 만들었습니다
making_done_detail = 가장 쉬운 카드가 보드에 있습니다. 나머지 조각을 끌어다 놓으세요.
painting_title = { $pieces ->
    [0] 새 카드
   *[other] 새 카드: 조각 { $pieces }개
}
painting_how = 카드에 그려진 조각마다 그 칸들을 끌어서 칠하세요. 오른쪽 버튼으로 뺍니다.
painting_next = 다음 조각을 칠하거나 카드를 추가하세요.
painting_several = 아직은 풀이가 여러 가지입니다. 다음 조각을 칠하세요.
painting_one_solution = 풀이가 하나뿐이고, 난이도는 { $grade }단계입니다.
painting_no_solution = 풀이가 없습니다.
painting_so_far = 지금까지는 조각 { $piece }입니다. 더 칠하거나 다른 곳에서 다음 조각을 시작하세요.
painting_no_such_piece = 남은 조각 중에 아직 이런 모양은 없습니다. 더 칠하거나 오른쪽 버튼으로 지우세요.

## 창의 달력

action_today = 오늘
action_today_tip = 보드를 비우고 오늘 날짜가 보이게 합니다
action_all_dates = 모든 날짜
action_all_dates_tip = 한 해의 모든 날짜에 대해 풀이 수를 셉니다
picker_no_date = 날짜 고르기
picker_name = 날짜: { $date }
picker_year = { $year }년
picker_year_before = 이전 해
picker_year_after = 다음 해
heat_title = 모든 날짜
heat_map = 한 해
heat_legend = 색이 진할수록 풀이가 적습니다. 날짜를 누르면 그 날짜를 엽니다.
heat_counting = 모든 날짜의 풀이를 세는 중… { $seconds }초
heat_hardest = 가장 어려움: { $date } ({ $count })
heat_easiest = 가장 쉬움: { $date } ({ $count })
