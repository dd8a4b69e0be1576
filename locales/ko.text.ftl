
## 입력을 읽지 못한 이유. 파일 이름 뒤에 오며 마침표를 찍지 않습니다.

read_at_line = { $line }번째 줄: { $cause }
read_in_board = 게임 보드에서 { $cause }
read_in_table = 테이블에서 { $cause }
read_empty = 내용이 비어 있습니다
read_binary = 텍스트가 아닙니다. Polyfold 파일, BurrTools 파일, 텍스트로 쓴 격자, PNG나 JPEG 그림은 읽을 수 있지만 통합 문서 같은 이진 파일은 읽을 수 없습니다
read_gzip = gzip 압축 파일이 손상되었거나 중간에 잘렸습니다
read_newer = 더 새로운 Polyfold에서 만든 파일입니다(형식 버전 { $version }). 열려면 Polyfold를 업데이트하세요
read_version_zero = 형식 버전 0은 없습니다. `version: 1`로 고치세요
read_no_grid = 격자를 찾지 못했습니다. 격자는 2차원 배열이나 0과 1(또는 #과 .)로 된 행으로 적습니다
read_stray_cell = 칸으로 읽을 수 없는 값({ $text })이 있습니다. 칸은 0과 1(또는 #과 .)로 적습니다
read_unclosed = 여기서 연 괄호가 닫히지 않았습니다. 내용이 중간에 잘린 것 같습니다
read_unopened = 연 적이 없는 괄호가 여기서 닫힙니다
read_mixed_forms = 배열로 쓴 격자와 행만 나열한 격자가 섞여 있습니다. 한 가지 방식으로 적으세요
read_unnamed = 다른 격자와 달리 이 격자에는 게임 보드나 테이블이라는 이름이 없습니다
read_unpaired = 맞추기에는 게임 보드마다 테이블이 하나씩 필요한데 게임 보드는 { $boards }개, 테이블은 { $tables }개입니다. 전개도라면 --as fold를 쓰세요
read_ambiguous = 두 격자는 게임 보드와 테이블일 수도 있고 전개도 두 개일 수도 있습니다. --as fit 또는 --as fold로 지정하세요
read_no_board_and_pieces = 채우기에서는 보드를 가장 큰 도형으로, 조각을 그보다 작은 도형으로 서로 떨어뜨려 그려야 합니다
invalid_empty_grid = 격자에는 행과 열이 하나 이상 있어야 합니다
invalid_uneven_row = 1행은 { $expected }칸인데 { $row }행은 { $found }칸입니다
invalid_stray_mark = { $row }행 { $column }열의 { $mark } 문자는 칸으로 읽을 수 없습니다. 칸은 #과 .(또는 1과 0)으로 적습니다
invalid_optional_cell = { $row }행 { $column }열의 '?'는 채우기 보드에만 쓸 수 있습니다
invalid_empty_piece = 조각에는 채워진 칸이 하나 이상 있어야 합니다
invalid_backward_count = 개수 Between({ $least }, { $most })에서 큰 수가 앞에 있습니다
invalid_no_nets = 접기 퍼즐에는 전개도가 하나 이상 있어야 합니다

## Polyfold 파일의 오류

entry_no_such_piece = `{ $list }`의 { $number }번째 항목이 목록에 없는 조각을 가리킵니다
entry_cell_not_free = `{ $list }`의 { $number }번째 항목이 막힌 칸, 이미 찬 칸 또는 보드 밖을 덮습니다
entry_wrong_shape = `{ $list }`의 { $number }번째 항목이 해당 조각과 모양이 다릅니다
entry_too_many = `{ $list }`의 { $number }번째 항목이 해당 조각의 개수를 넘습니다
entry_fills_no_hole = `{ $list }`의 { $number }번째 항목은 남은 조각으로 빈 공간을 꼭 맞게 채운 것이 아닙니다
entry_misplaced_label = `{ $list }`의 { $number }번째 항목이 보드 밖이나 이미 글자가 있는 칸에 있습니다
entry_bad_card = { $number }번 카드의 조각을 적힌 자리에 놓을 수 없습니다
ron_bad_colour = 색은 "#e53935"처럼 # 뒤에 16진수 여섯 자리로 적습니다
ron_bad_grade = 난이도는 1부터 5까지의 수입니다
ron_cut_off = 파일이 도중에 끝납니다. 내용이 잘린 것 같습니다
ron_expected = 여기에 `{ $sign }` 기호가 와야 합니다
ron_expected_truth = 여기에 `true` 또는 `false`가 와야 합니다
ron_expected_number = 여기에 너무 크지 않은 0 이상의 정수가 와야 합니다
ron_expected_text = 여기에 큰따옴표로 묶은 문자열이 와야 합니다
ron_expected_name = 여기에 이름이 와야 합니다
ron_unclosed_text = 문자열을 닫는 따옴표가 없습니다
ron_bad_escape = 문자열 안의 역슬래시는 두 번 적어야 합니다
ron_unexpected = 여기에 올 수 없는 문자({ $text })가 있습니다
ron_trailing = 퍼즐이 끝난 뒤에 다른 내용이 더 있습니다
ron_wrong_type = 이 필드에 맞지 않는 종류의 값입니다
ron_wrong_length = 이 목록의 길이는 { $found }일 수 없습니다. 예를 들어 칸은 [행, 열]로 적습니다
ron_unknown_value = 알 수 없는 값({ $name })입니다. 쓸 수 있는 값: { $known }
ron_unknown_field = 알 수 없는 필드({ $name })입니다. 쓸 수 있는 필드: { $known }
ron_missing_field = `{ $name }` 필드가 빠졌습니다
ron_repeated_field = `{ $name }` 필드가 두 번 나옵니다
ron_too_deep = 괄호가 너무 깊게 중첩되었습니다
ron_other = RON 문법에 맞지 않습니다({ $detail })

## BurrTools 파일

burr_skipped = { $number }번 문제를 건너뛰었습니다. { $cause }
burr_skipped_named = { $number }번 문제({ $name })를 건너뛰었습니다. { $cause }
burr_cut_off = BurrTools 파일의 XML이 올바르지 않습니다. 내용이 잘린 것 같습니다
burr_malformed = BurrTools 파일의 { $line }번째 줄 { $column }번째 글자에서 XML이 올바르지 않습니다
burr_version = BurrTools 파일은 버전 1과 2만 읽을 수 있습니다
burr_not_cubes = 정육면체가 아닌 격자(각기둥, 구, 사면체)를 쓰는 BurrTools 파일입니다. 정사각형 격자만 지원합니다
burr_no_problem = BurrTools 파일에 풀 문제가 없습니다
burr_not_a_number = `{ $attribute }` 값({ $text })이 허용 범위의 정수가 아닙니다
burr_no_attribute = `{ $tag }` 태그에 `{ $attribute }` 속성이 없습니다
burr_no_result = 결과 도형이 없는 미완성 문제입니다
burr_colours = 조각과 보드에 모두 색이 있는데 색 조건은 지원하지 않습니다
burr_variable_piece = 조각에 가변 칸이 있는데 가변 칸은 보드에만 쓸 수 있습니다
burr_max_holes = 빈칸 수 제한(maxHoles)과 조각 개수 범위를 함께 쓰는 문제는 지원하지 않습니다
burr_no_such_shape = 파일에 없는 { $id }번 도형을 쓰는 문제입니다
burr_shape_text = 도형의 내용이 _, #, +로 된 { $size }칸이 아닙니다
burr_empty_shape = 칸이 하나도 없는 도형을 쓰는 문제입니다
burr_solid = 여러 층으로 된 입체 도형이 있는데 평면 퍼즐만 지원합니다

## 한도

limit_grid_side = 너무 큽니다. 격자는 { $most }행 { $most }열까지 됩니다
limit_file_bytes = 너무 큽니다. 파일은 압축을 풀기 전과 후 모두 { $megabytes }MB까지 됩니다
limit_file_lines = 너무 큽니다. 텍스트는 { $most }줄까지 됩니다
limit_file_cells = 너무 큽니다. 한 파일의 격자는 모두 합쳐 { $most }칸까지 됩니다
limit_list_entries = 너무 큽니다. 한 파일의 격자, 조각, 칸 글자, XML 태그는 { $most }개까지 됩니다
limit_nesting = 너무 큽니다. 중첩은 { $most }단계까지 됩니다
limit_xml_attributes = 너무 큽니다. XML 태그의 속성은 { $most }개까지 됩니다
limit_net_squares = 너무 큽니다. 전개도는 정사각형 { $most }개까지 됩니다
limit_listed_net_squares = 너무 큽니다. 전개도를 나열할 직육면체는 겉넓이 { $most }칸까지 됩니다
limit_pack_cells = 너무 큽니다. 채우기 보드의 빈칸과 선택 칸은 합쳐서 { $most }칸까지 됩니다
limit_pack_shapes = 너무 큽니다. 조각은 { $most }종류까지 됩니다
limit_piece_cells = 너무 큽니다. 조각은 모두 합쳐 { $most }칸까지 됩니다
limit_placements = 너무 큽니다. 보드에 조각을 놓는 방법은 { $most }가지까지 됩니다
limit_placement_cells = 너무 큽니다. 조각을 놓는 모든 방법의 칸 수는 합쳐서 { $most }칸까지 됩니다
limit_picture_parts = 너무 큽니다. 그림 하나에 전개도나 낱개 조각은 { $most }개까지 됩니다

## 파일을 읽거나 쓰지 못한 이유

disk_not_found = 그런 파일이나 폴더가 없습니다
disk_permission = 권한이 없습니다
disk_exists = 같은 이름이 이미 있습니다
disk_is_folder = 파일이 아니라 폴더입니다
disk_not_folder = 경로의 일부가 폴더가 아닙니다
disk_full = 디스크에 남은 공간이 없습니다
disk_quota = 디스크 할당량을 모두 썼습니다
disk_file_too_large = 시스템이 허용하는 파일 크기를 넘습니다
disk_read_only = 읽기 전용 디스크입니다
disk_bad_name = 이름이 너무 길거나 쓸 수 없는 이름입니다
disk_busy = 다른 프로그램이 사용하고 있습니다
disk_no_answer = 디스크나 네트워크가 응답하지 않습니다
disk_out_of_memory = 메모리가 부족합니다
disk_other = 시스템 오류가 났습니다({ $detail })
save_not_a_file = 일반 파일이 아닙니다
save_read_only = 읽기 전용 파일입니다
save_link_loop = 심볼릭 링크가 서로 순환합니다
save_foreign_group = 내가 속하지 않은 그룹과 공유된 파일이라 저장하면 그룹이 바뀝니다. 다른 이름으로 저장하세요

## 뜻을 알 수 없는 텍스트

help_as = 텍스트나 그림에 담긴 퍼즐의 종류를 지정합니다
read_not_nets = 전개도로 보기에는 격자에 서로 떨어진 도형이 너무 많습니다. --as fit, --as fold, --as pack 중 하나로 지정하세요
read_unknown_kind = 어떤 종류의 퍼즐인지 알 수 없는 도형입니다. --as fit, --as fold, --as pack 중 하나로 지정하세요
read_stray_blank_line = 이 빈 줄 때문에 격자 하나가 둘로 나뉜 것 같습니다. 빈 줄을 지우거나 --as로 종류를 지정하세요
read_other_kind = 지정한 종류가 아니라 { $kind } 퍼즐이 들어 있습니다
read_left_over_line = 이 줄의 데이터는 어느 퍼즐에도 속하지 않습니다
read_left_over_grid = 다른 격자와 달리 이 격자는 어느 퍼즐에도 속하지 않습니다
read_flat_without_width = 한 줄로 나열한 배열의 너비를 알 수 없습니다. 배열 크기를 숫자로 선언하세요
read_stray_label = 조각의 글자로 읽을 수 없는 값({ $text })이 있습니다
read_cut_letter_grid = 이 줄 때문에 글자 격자 하나가 둘로 나뉜 것 같습니다. 이 줄을 지우거나, 서로 다른 퍼즐이라면 사이에 빈 줄을 두 개 넣으세요
read_two_letters = 한 조각에 서로 다른 글자가 붙어 있습니다
read_pieces_as_stated = 이 줄에는 조각이 { $stated }개라고 적혀 있는데 그려진 조각은 { $drawn }개입니다
read_board_as_stated = 보드는 X와 .으로 { $rows }행 { $cols }열에 맞게 그려야 합니다
read_pyramid = 피라미드는 입체 퍼즐인데 평면 퍼즐만 지원합니다
read_shape_out_of_order = 도형은 영역보다 위에 번호 순서대로 적어야 합니다
read_counts_and_shapes = 영역에는 도형마다 개수가 하나씩 필요한데 적힌 수는 { $counts }개, 도형은 { $shapes }개입니다
read_not_a_count = 개수로 읽을 수 없는 값({ $text })이 있습니다
read_answer_without_drawing = 이 답에는 퍼즐 전체가 그려져 있지 않아 다시 읽을 수 없습니다

## 열 퍼즐 고르기

which_kind_title = 어떤 퍼즐로 읽을까요?
which_kind_two_nets = 격자 두 개에 여섯 칸짜리 모양이 하나씩 있습니다. 전개도 두 개일 수도 있고 게임 보드와 테이블일 수도 있습니다.
which_kind_blank_line = { $line }번째 줄이 비어 있어 격자 하나가 둘로 나뉜 것 같습니다. 첫 번째를 고르면 행을 다시 이어 붙입니다.
which_kind_unclear = 도형만으로는 어떤 종류의 퍼즐인지 알 수 없습니다.
which_kind_caption = { $kind }: { $summary }
which_puzzle_one_usable = 열 수 있는 문제가 하나뿐입니다
which_puzzle_search = 1부터 { $puzzles }까지의 번호나 제목의 일부를 입력하세요.
which_puzzle_none = 번호나 제목이 맞는 퍼즐이 없습니다.
which_puzzle_caption = { $number }. { $name }
which_puzzle_open_all = 모두 열기
which_puzzle_more_skipped = 그 밖에 { $problems }개를 더 건너뛰었습니다.

## 채우기 퍼즐에 붙여넣은 글자 격자

letters_placed = 조각 { $pieces }개를 보드에 놓았습니다
letters_mismatch = 이 퍼즐에 맞지 않는 배치입니다
letters_open_as_new = 새 퍼즐로 열기
letters_off_board = 조각 { JOSA($letter, "이/가") } 보드 밖이나 막힌 칸에 놓입니다.
letters_on_locked_piece = 조각 { JOSA($letter, "이/가") } 고정된 조각과 겹칩니다.
letters_no_such_shape = 이 퍼즐에는 { JOSA($letter, "과/와") } 모양이 같은 조각이 없습니다.
letters_too_many = 이 퍼즐에는 { JOSA($letter, "과/와") } 모양이 같은 조각이 모자랍니다.
