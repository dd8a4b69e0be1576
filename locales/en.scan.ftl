## Exporting pictures

picture_does_not_fit = With cells of { $cell } mm it does not fit the page. The largest that fit are { $largest } mm.
picture_too_large_for_paper = It is too large to print on one sheet. Export it as a picture, without paper.
picture_several_pages = It takes { $pages } pages, and only PDF holds more than one. Choose PDF or smaller cells.
picture_no_such_net = There is no net { $net } in the puzzle.
picture_not_rendered = The picture could not be drawn: { $cause }
picture_missing_characters = No font on this computer has these characters, so they are drawn as “?”: { $characters }. Install a font that has them (for Korean, Noto Sans CJK or Nanum Gothic).
