
## 채우기 퍼즐에 풀이가 없는 이유

impossible_too_many_cells = 조각은 모두 { $pieces }칸인데 보드는 { $board }칸뿐입니다.
impossible_too_few_cells = 덮어야 할 칸은 { $board }칸인데 조각은 모두 { $pieces }칸뿐입니다.
impossible_piece_fits_nowhere = 조각 { JOSA($piece, "은/는") } 보드 어디에도 들어가지 않습니다.
impossible_cell_out_of_reach = { $place }의 칸은 어떤 조각으로도 덮을 수 없습니다.
impossible_board_size = 조각을 어떻게 골라도 보드의 { $cells }칸과 맞지 않습니다.
impossible_region_size = { $place }에 있는 영역은 { $cells }칸인데, 조각을 어떻게 골라도 이 칸 수와 맞지 않습니다.
impossible_checkerboard = 보드를 체스판처럼 칠하면 어두운 칸이 { $dark }칸, 밝은 칸이 { $light }칸입니다. 조각을 어떻게 놓아도 이 개수를 맞출 수 없습니다.
impossible_rows = 보드를 한 행씩 번갈아 칠하면 어두운 칸이 { $dark }칸, 밝은 칸이 { $light }칸입니다. 조각을 어떻게 놓아도 이 개수를 맞출 수 없습니다.
impossible_columns = 보드를 한 열씩 번갈아 칠하면 어두운 칸이 { $dark }칸, 밝은 칸이 { $light }칸입니다. 조각을 어떻게 놓아도 이 개수를 맞출 수 없습니다.
impossible_blocks = 보드를 2×2 묶음씩 체스판처럼 칠하면 어두운 칸이 { $dark }칸, 밝은 칸이 { $light }칸입니다. 조각을 어떻게 놓아도 이 개수를 맞출 수 없습니다.
impossible_all_tried = 가능한 배치를 모두 시도했습니다.
impossible_without_flips = { $reason } 조각을 뒤집을 수 있다면 풀 수 있습니다.
impossible_by_numbers = 칸마다 수를 적어 증명할 수 있습니다. { $proof }
proof_each_zero = 조각을 어디에 놓아도 덮은 수의 합은 0인데, 보드 전체의 합은 { $board }입니다.
proof_none_positive = 조각을 어디에 놓아도 덮은 수의 합은 0 이하인데, 보드 전체의 합은 { $board }입니다.
proof_at_most = 조각들을 어디에 놓아도 덮은 수의 합은 모두 { $sum } 이하인데, 보드 전체의 합은 { $board }입니다.
proof_at_least = 조각들을 어디에 놓아도 덮은 수의 합은 모두 { $sum } 이상인데, 보드 전체의 합은 { $board }뿐입니다.
proof_each_even = 조각을 어디에 놓아도 덮은 수의 합은 짝수인데, 보드 전체의 합은 홀수인 { $board }입니다.
proof_each_multiple = 조각을 어디에 놓아도 덮은 수의 합은 { $modulus }의 배수인데, 보드 전체의 합 { JOSA($board, "은/는") } { $modulus }의 배수가 아닙니다.
proof_together_even = 각 조각이 덮는 수의 합은 어디에 놓아도 홀짝이 바뀌지 않습니다. 모두 더하면 짝수인데, 보드 전체의 합은 홀수인 { $board }입니다.
proof_together_odd = 각 조각이 덮는 수의 합은 어디에 놓아도 홀짝이 바뀌지 않습니다. 모두 더하면 홀수인데, 보드 전체의 합은 짝수인 { $board }입니다.
proof_remainder = 각 조각이 덮는 수의 합을 { JOSA($modulus, "으로/로") } 나눈 나머지는 어디에 놓아도 같습니다. 모두 더하면 나머지가 { $remainder }인데, 보드 전체의 합 { JOSA($board, "은/는") } 나머지가 { $left }입니다.

## polyfold solve

solve_puzzle_in_file = { $file }, { $number }번째 퍼즐
solve_net_in_puzzle = { $puzzle }, { $number }번째 전개도
solve_nothing_to_count = 풀이를 세거나 나열하려면 목표가 Fill 또는 PlaceAll이어야 합니다. Most에서는 할 수 없습니다
solve_more_left_over = 그 밖에 조각 { $pieces }개가 남았습니다.
solve_net = 전개도 { $number }. { $verdict }.
solve_impossible = 풀 수 없습니다. { $reason }
solve_solved = 풀었습니다. 빈칸 { $open }칸 중 { $covered }칸을 덮었습니다.
solve_best = 빈칸 { $open }칸 중 { $covered }칸을 덮었습니다. 이보다 많이 덮을 수는 없습니다.
solve_stopped = 답을 찾기 전에 멈췄습니다.
solve_stopped_with_best = 빈칸 { $open }칸 중 { $covered }칸을 덮은 상태에서 멈췄습니다. { $bound }칸보다 많이 덮을 수는 없습니다.
solve_counted = 풀이는 모두 { $all }가지이고, 돌리거나 뒤집어 같은 것을 하나로 세면 { $distinct }가지입니다.
solve_counted_but_not_distinct = 풀이는 모두 { $all }가지입니다. 서로 다른 풀이를 세기 전에 멈췄습니다.
solve_count_stopped = 다 세기 전에 멈췄습니다.
help_solve_files = RON, BurrTools, 일반 텍스트, PNG 또는 JPEG 파일. -는 표준 입력입니다
help_solve_format = 답을 출력하는 형식
help_solve_count = 채우기: 풀이 하나를 찾는 대신 풀이의 수를 셉니다
help_solve_list = 채우기: 서로 다른 풀이를 모두 출력합니다
help_solve_goal = 채우기: 파일에 적힌 목표 대신 이 목표를 씁니다
help_solve_text = 사람이 읽는 형식: 조각마다 글자 하나로 풀이를 그립니다
help_solve_answer = 채점기가 기대하는 답
help_solve_json = 퍼즐마다 객체 하나를 한 줄에 출력합니다
