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
