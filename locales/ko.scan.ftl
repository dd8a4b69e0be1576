## 그림 내보내기

picture_does_not_fit = 한 칸이 { $cell } mm이면 종이에 들어가지 않습니다. 들어가는 가장 큰 크기는 { $largest } mm입니다.
picture_too_large_for_paper = 너무 커서 한 장에 인쇄할 수 없습니다. 용지 없이 그림으로 내보내세요.
picture_several_pages = 모두 { $pages }쪽인데, 여러 쪽은 PDF에만 담을 수 있습니다. PDF를 고르거나 칸을 줄이세요.
picture_no_such_net = 이 퍼즐에는 { $net }번 전개도가 없습니다.
picture_not_rendered = 그림을 그리지 못했습니다: { $cause }
picture_missing_characters = 이 컴퓨터의 글꼴에 없는 글자는 “?”로 그립니다: { $characters }. 이 글자가 있는 글꼴을 설치하세요(한글은 Noto Sans CJK 또는 나눔고딕).

## 그림 읽기. 오류는 파일 이름 뒤에 붙습니다.

limit_picture_pixels = 너무 큽니다. 그림은 { $most }픽셀까지 됩니다
scan_damaged = 그림이 손상되었거나 읽을 수 없는 형식입니다({ $cause })
scan_no_grid = 그림에서 격자를 찾지 못했습니다. 창에서 열면 격자를 직접 표시할 수 있습니다
scan_unsure = 그림의 { $grid }번 격자에 칠해졌는지 분명하지 않은 칸이 { $cells }개 있습니다(첫 칸은 { $cell }). 창에서 열어 정해 주세요
scan_fit_or_pack = 보드와 낱개 조각이 있는 그림이라 맞추기일 수도 있고 채우기일 수도 있습니다. --as fit 또는 --as pack으로 지정하세요
scan_no_pieces = 채우기에는 보드와 조각이 필요한데 그림에는 모양이 하나뿐입니다
scan_no_puzzle = 이 격자들로는 퍼즐이 되지 않습니다. 맞추기에는 보드와 테이블이, 채우기에는 보드와 조각이, 접기에는 전개도만 있어야 합니다.

## 그림에서 읽은 내용 확인

scan_title = 읽은 내용 확인
scan_picture = 격자가 표시된 그림
scan_grid = 격자
scan_grid_of = 격자 { $number }/{ $grids }
scan_grid_tag = { $number }  { $role }
scan_role = 종류
scan_role_board = 보드
scan_role_table = 테이블
scan_role_pieces = 조각
scan_role_net = 전개도
scan_invert = 반전
scan_invert_tip = 칠한 칸과 빈칸을 서로 바꿉니다
scan_remove = 빼기
scan_add_grid = 격자 추가
scan_advice = 점은 칠한 칸(보드에서는 막힌 칸)입니다. 칸을 누르면 바뀝니다. 꼭짓점을 끌어 격자에 맞추고, 휠로 확대하세요.
scan_advice_no_grid = 격자를 추가한 뒤 네 꼭짓점을 그림의 격자에 맞추세요. 비스듬히 찍은 사진도 됩니다.
scan_none_found = 그림에서 격자를 찾지 못했습니다.
scan_cells_in_doubt = “?”로 표시한 { $cells }칸은 분명하지 않습니다. 잘못 읽은 칸을 누르세요.
scan_verdict = { $kind }: { $summary }
scan_verdict_several = 맞추기 퍼즐 { $puzzles }개
