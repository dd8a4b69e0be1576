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

