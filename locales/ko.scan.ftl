## 그림 내보내기

picture_does_not_fit = 한 칸이 { $cell } mm이면 종이에 들어가지 않습니다. 들어가는 가장 큰 크기는 { $largest } mm입니다.
picture_too_large_for_paper = 너무 커서 한 장에 인쇄할 수 없습니다. 용지 없이 그림으로 내보내십시오.
picture_several_pages = 모두 { $pages }쪽인데, 여러 쪽은 PDF에만 담을 수 있습니다. PDF를 고르거나 칸을 줄이십시오.
picture_no_such_net = 이 퍼즐에는 { $net }번 전개도가 없습니다.
picture_not_rendered = 그림을 그리지 못했습니다: { $cause }
picture_missing_characters = 이 컴퓨터의 글꼴에 없는 글자는 “?”로 그립니다: { $characters }. 이 글자가 있는 글꼴을 설치하십시오(한글은 Noto Sans CJK 또는 나눔고딕).
