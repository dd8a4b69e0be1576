//! The end of the quiz: the score, and the questions that were missed, each with its fold.

use eframe::egui::{Id, Rect, Sense, Ui, UiBuilder, vec2};

use super::Step;
use super::buttons::{cut_button_row, goes_on, large_button};
use super::pointing::paint_answer;
use super::round::{Attempt, Round};
use crate::app::fold::full_screen::{cut_caption, large_type};
use crate::app::fold::shown::NetInView;
use crate::app::fold::solid::paint_paper;
use crate::app::theme::{Colours, GAP, bold, regular};
use crate::app::widgets::{centred_text, tile, tile_rows};
use crate::drawing::Viewpoint;
use crate::language::tr;

pub(super) fn show(
    ui: &mut Ui,
    mut area: Rect,
    round: &Round,
    first_score: Option<[usize; 2]>,
) -> Option<Step> {
    let (missed, answered) = (round.missed(), round.answered());
    let is_over = answered == round.questions();
    let right = answered - missed.len();
    let mut score = if is_over {
        tr!(quiz_final_score, right = right, answered = answered)
    } else {
        tr!(quiz_score, right = right, answered = answered, left = round.questions() - answered)
    };
    if let Some([right, answered]) = first_score {
        score = format!("{score}\n{}", tr!(quiz_first_score, right = right, answered = answered));
    }
    cut_caption(ui, &mut area, &score);
    let footer = cut_button_row(ui, &mut area);
    let mut step = None;
    if missed.is_empty() && is_over && answered > 0 {
        centred_text(ui, area, &tr!(quiz_all_right), bold(large_type(ui.ctx()) * 2.0), Colours::of(ui).good);
    }
    let columns = if missed.len() > 4 { 3 } else { 2 };
    // A part of the third row shows that there is more.
    let height = (area.height() - GAP) / if missed.len() > 6 { 2.2 } else { 2.0 };
    tile_rows(
        &mut ui.new_child(UiBuilder::new().max_rect(area)),
        missed.len(),
        columns,
        height,
        |ui, index, rect| {
            if missed_card(ui, rect, &round.attempts[missed[index]]) {
                step = Some(Step::Review(missed[index]));
            }
        },
    );

    let mut buttons = vec![(Step::Leave, tr!(quiz_leave)), (Step::Restart, tr!(quiz_restart))];
    if !is_over {
        buttons.push((Step::GoOn, tr!(quiz_go_on)));
    } else if !missed.is_empty() {
        buttons.push((Step::RetryMissed, tr!(quiz_retry)));
    }
    let width = (footer.width() + GAP) / buttons.len() as f32;
    for (place, (wanted, label)) in buttons.into_iter().enumerate() {
        let rect = Rect::from_min_size(
            footer.min + vec2(width * place as f32, 0.0),
            vec2(width - GAP, footer.height()),
        );
        let is_main = matches!(wanted, Step::GoOn | Step::RetryMissed);
        let by_key = is_main && ui.memory(|memory| memory.focused().is_none()) && goes_on(ui);
        if large_button(ui, rect, &label, is_main.then_some(Colours::of(ui).accent)).clicked() || by_key {
            step = Some(wanted);
        }
    }
    step
}

/// The net with its answer, beside the closed box. Returns whether it was clicked.
fn missed_card(ui: &Ui, rect: Rect, attempt: &Attempt) -> bool {
    let study = &attempt.study;
    let name = tr!(quiz_missed, number = attempt.net + 1);
    let response = tile(ui, rect, Id::unique(("missed", attempt.net)), Sense::click(), &name, None);
    let size = (large_type(ui.ctx()) * 0.55).max(12.0).round();
    let inside = rect.shrink(GAP);
    let [prompt, answer] =
        [inside.with_max_y(inside.top() + 2.6 * size), inside.with_min_y(inside.bottom() - 1.4 * size)];
    let colour = Colours::of(ui).text;
    centred_text(
        ui,
        prompt,
        &format!("{}. {}", attempt.net + 1, study.solved.prompt()),
        regular(size),
        colour,
    );
    centred_text(ui, answer, &study.solved.key_in_brief(), bold(size), colour);
    let pictures = inside.with_min_y(prompt.bottom() + 2.0).with_max_y(answer.top() - 4.0);
    let (net, fold) = pictures.split_left_right_at_fraction(0.54);
    paint_answer(ui, net, attempt);
    paint_paper(ui, fold, &NetInView::answered(study, &attempt.picks, None), Viewpoint::CLOSED);
    response.clicked()
}
