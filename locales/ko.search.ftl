
## 채우기의 탐색

search_looking = 첫 풀이를 찾고 있습니다.
search_best_so_far = 지금까지 { $covered }칸을 덮었고, 많아야 { $bound }칸까지 덮을 수 있습니다. ‘중지’를 누르면 보여 줍니다.
search_stopped = 중지했습니다
search_stopped_detail = 그동안 풀이를 찾지 못했습니다. 없다는 뜻은 아닙니다.
search_impossible = 풀 수 없습니다
search_not_from_here = 지금 놓은 조각으로는 완성할 수 없습니다
search_not_from_here_detail = ‘힌트’로 뺄 조각을 알아보거나, 조각을 빼고 새로 푸세요.
search_covered = 빈칸 { $open }칸 중 { $covered }칸을 덮었습니다
search_solved = 풀었습니다: { $covered }
search_pieces = 조각 { $pieces }개를 썼습니다.
search_pieces_with_played = 직접 놓은 조각을 그대로 두고 모두 { $pieces }개를 썼습니다.
search_best = 이보다 많이 덮을 수는 없습니다.
search_best_at_stop = 중지하기 전까지 찾은 가장 좋은 배치입니다. 많아야 { $bound }칸까지 덮을 수 있습니다.
search_try_count = ‘세기’를 누르면 모든 풀이를 찾습니다.
search_counting = 세는 중… { $percent }%
search_counting_detail = { $time } 지났습니다. 지금까지 { $found }가지를 찾았습니다.
search_one_solution = 풀이가 하나뿐입니다
search_one_solution_detail = 다른 방법은 없습니다.
search_solutions = 풀이 { $count }가지
search_all_differ = 보드를 돌리거나 뒤집어 보아도 모두 서로 다른 풀이입니다.
search_one_distinct = 서로 다른 풀이 1가지
search_distinct = 서로 다른 풀이 { $count }가지
search_with_images = 돌리거나 뒤집어 같아지는 풀이를 따로 세면 { $count }가지입니다.
search_distinct_unknown = 서로 다른 풀이의 수를 세기 전에 중지했습니다.
search_count_unknown = 풀이의 수를 알아내지 못했습니다.
search_count_without_played = 직접 놓은 조각은 빼고 세었습니다. 이 상태에서 세려면 조각을 고정하세요.
search_finding_number = { $number }번 찾는 중…
search_number = { $number }번
search_number_of = { $number } / { $count }

## 보드에 그린 증명

proof_headline = 풀 수 없습니다. 조각을 수 위로 끌어 확인해 보세요
proof_piece_covers = 여기서 이 조각이 덮는 수의 합은 { $sum }입니다
proof_move_piece = 조각을 빈칸 위로 옮기면 합이 보입니다
proof_board_sum = 보드 전체의 합: { $sum }
action_hide_proof = 수 숨기기

## 풀이 모아 보기

action_gallery = 모아 보기
action_gallery_tip = 풀이를 한눈에 보거나 번호로 찾아갑니다
action_close_gallery = 모아 보기 닫기
solutions_title = 풀이
solutions_with_turned = 돌리거나 뒤집은 풀이 포함
solutions_jump = 번호로 이동
solutions_next_page = 다음 쪽
solutions_previous_page = 이전 쪽
solutions_number = { $number }번 풀이
