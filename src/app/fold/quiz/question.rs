//! One question of the quiz: the net beside what there is to choose from, and then beside its fold.

use eframe::egui::{
    Align, CursorIcon, FocusDirection, Id, Key, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder,
    WidgetInfo,
};

use super::Step;
use super::buttons::{button_grid, cut_button_row, large_button};
use super::round::{Attempt, Round};
use crate::app::fold::full_screen::{cut_caption, is_pressed, large_type};
use crate::app::fold::shown::NetInView;
use crate::app::fold::solid::Solid;
use crate::app::fold::{cards, folded_pane};
use crate::app::theme::{CONTROL_HEIGHT, Colours, GAP, bold, regular};
use crate::app::widgets::{button, fitted, row};
use crate::colour::Colour;
use crate::drawing::Graphic;
use crate::drawing::nets::{Reveal, Spot, Style, emphasis, net_figure};
use crate::fold::{Choice, Question, SolvedNet};
use crate::language::{part_name, tr};

/// On the white card, in either theme.
const POINTED: Colour = Colour::hex(0x2F6FEB);
const WRONG: Colour = Colour::hex(0x464B57);

/// More names than this are no help, and the net is clicked instead.
const MOST_BUTTONS: usize = 20;

pub(super) struct QuestionPage {
    /// Of its attempt in the round.
    pub place: usize,
    is_review: bool,
    solid: Solid,
    /// By the pointer or by the arrow keys.
    pointed_at: Option<Choice>,
    is_by_keys: bool,
}

impl QuestionPage {
    pub fn new(place: usize) -> Self {
        let mut solid = Solid::default();
        solid.fold_from_flat();
        Self { place, is_review: false, solid, pointed_at: None, is_by_keys: false }
    }

    pub fn reviewing(place: usize) -> Self {
        Self { is_review: true, ..Self::new(place) }
    }

    pub fn show(&mut self, ui: &mut Ui, mut area: Rect, round: &mut Round) -> Option<Step> {
        let mut step = self.top_row(ui, &mut area, round);
        let attempt = round.attempts.get_mut(self.place)?;
        let study = attempt.study.clone();
        let solved = &study.solved;
        cut_caption(ui, &mut area, &solved.prompt());
        let footer = cut_button_row(ui, &mut area);
        let divide = area.left() + area.width() * 0.56;
        let [left, right] = [area.with_max_x(divide), area.with_min_x(divide + 2.0 * GAP)];
        if let Some(is_right) = attempt.is_right() {
            paint_answer(ui, left, attempt);
            folded_pane::paper(
                ui,
                right,
                &mut self.solid,
                &NetInView::answered(&study, &attempt.picks, None),
            );
            if show_verdict(ui, footer, solved, is_right) {
                step = Some(if self.is_review { Step::Results } else { Step::GoOn });
            }
        } else {
            let choices = solved.choices(&attempt.picks);
            let by_key = self.read_keys(ui, &choices);
            let on_net = self.show_net(ui, left, attempt, &choices);
            let by_button = self.show_choices(ui, right, attempt, &choices);
            write_line(ui, footer, &how_to_answer(attempt), Align::Center);
            if let Some(choice) = by_key.or(on_net).or(by_button) {
                attempt.pick(choice);
                ui.ctx().request_repaint();
            }
        }
        step
    }

    fn top_row(&self, ui: &mut Ui, area: &mut Rect, round: &Round) -> Option<Step> {
        let top = area.with_max_y(area.top() + CONTROL_HEIGHT);
        area.min.y = top.bottom();
        write_line(
            ui,
            top,
            &tr!(quiz_progress, number = self.place + 1, questions = round.questions()),
            Align::Min,
        );
        let label = if self.is_review { tr!(quiz_back_to_score) } else { tr!(quiz_stop) };
        row(ui, top, Align::Max, |ui| ui.add(button(&label)).clicked()).then_some(Step::Results)
    }

    fn read_keys(&mut self, ui: &Ui, choices: &[Choice]) -> Option<Choice> {
        let ctx = ui.ctx();
        let back = choices.len().saturating_sub(1);
        for (key, by) in
            [(Key::ArrowRight, 1), (Key::ArrowDown, 1), (Key::ArrowLeft, back), (Key::ArrowUp, back)]
        {
            if is_pressed(ctx, key) {
                let now = choices.iter().position(|&choice| Some(choice) == self.pointed_at);
                self.pointed_at = choices.get(now.map_or(0, |now| (now + by) % choices.len())).copied();
                self.is_by_keys = true;
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        if ctx.input(|input| input.pointer.is_moving() || input.pointer.any_pressed()) {
            self.is_by_keys = false;
        }
        if self.is_by_keys && goes_on(ui) {
            return self.pointed_at.filter(|choice| choices.contains(choice));
        }
        let has_own_key = |choice: &Choice| key_of(*choice).is_some_and(|key| is_pressed(ctx, key));
        choices.iter().copied().find(has_own_key)
    }

    /// A click takes the nearest thing that can be meant.
    fn show_net(&mut self, ui: &Ui, rect: Rect, attempt: &Attempt, choices: &[Choice]) -> Option<Choice> {
        let solved = &attempt.study.solved;
        let mut figure = net_figure(solved, Reveal::Only(&attempt.picks), Style::ON_SCREEN);
        let spots = awaited_spot(attempt).into_iter().chain(self.pointed_at.and_then(Spot::of_choice));
        figure.items.extend(spots.flat_map(|spot| emphasis(spot, solved, POINTED)));
        let pose = cards::paint_card(ui, rect, &figure);
        let response = ui.interact(rect, Id::unique("net of the quiz"), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(net_grid)));
        if self.is_by_keys {
            return None;
        }
        let on_net =
            |choice: &Choice| Spot::of_choice(*choice).filter(|_| !matches!(choice, Choice::Pips(..)));
        // What the question names is among them, so that a click on it does not go to its neighbour.
        let spots = choices.iter().copied().chain(solved.subject()).filter_map(|choice| on_net(&choice));
        let reach = if matches!(solved.net.question, Question::Line(_)) { 0.12 } else { 0.05 } * rect.width()
            / pose.scale;
        let nearest =
            response.hover_pos().and_then(|at| Spot::nearest(spots, solved, pose.point_at(at), reach));
        let pointed_at =
            choices.iter().copied().find(|choice| nearest.is_some() && on_net(choice) == nearest);
        if response.hovered() && std::mem::replace(&mut self.pointed_at, pointed_at) != pointed_at {
            ui.ctx().request_repaint();
        }
        pointed_at.filter(|_| response.on_hover_cursor(CursorIcon::PointingHand).clicked())
    }

    fn show_choices(
        &mut self,
        ui: &Ui,
        mut area: Rect,
        attempt: &Attempt,
        choices: &[Choice],
    ) -> Option<Choice> {
        let solved = &attempt.study.solved;
        let named: Option<Vec<(Choice, String)>> =
            choices.iter().map(|&choice| Some((choice, solved.name_of(choice)?))).collect();
        let named = named.filter(|named| named.len() <= MOST_BUTTONS).unwrap_or_default();
        let has_cubes = matches!(solved.net.question, Question::WhichCube(_));
        if solved.sketch().is_some() {
            let (top, rest) =
                area.split_top_bottom_at_fraction(if named.is_empty() && !has_cubes { 1.0 } else { 0.5 });
            cards::sketch(ui, top, solved);
            area = rest.with_min_y(rest.top() + GAP);
        }
        let colours = Colours::of(ui);
        let mut clicked = cards::cubes(ui, area, 2, solved, None);
        for (rect, (choice, name)) in button_grid(area, named.len()).zip(named) {
            let is_current = self.is_by_keys && self.pointed_at == Some(choice);
            let fill = attempt
                .picks
                .contains(&choice)
                .then_some(colours.good)
                .or(is_current.then_some(colours.accent));
            let response = large_button(ui, rect, &name, fill);
            if response.hovered() && !self.is_by_keys {
                self.pointed_at = Some(choice);
            }
            if response.clicked() {
                clicked = Some(choice);
            }
        }
        clicked
    }
}

fn goes_on(ui: &Ui) -> bool {
    is_pressed(ui.ctx(), Key::Enter) || is_pressed(ui.ctx(), Key::Space)
}

fn key_of(choice: Choice) -> Option<Key> {
    let digit = |number: usize| Key::from_name(&number.to_string());
    match choice {
        Choice::Yes => Some(Key::Y),
        Choice::No => Some(Key::N),
        Choice::Pips(_, pips) => digit(pips.into()),
        Choice::Cube(cube) => digit(cube + 1),
        _ => None,
    }
}

/// The blank that the next number goes in.
fn awaited_spot(attempt: &Attempt) -> Option<Spot> {
    let solved = &attempt.study.solved;
    match (solved.awaited(&attempt.picks)?, &solved.net.question) {
        (Choice::Pips(cell, _), _) => Some(Spot::Square(cell)),
        (Choice::Length(blank, _), Question::Length { asked, .. }) => Some(Spot::Line(asked[blank])),
        _ => None,
    }
}

/// With the pick that was wrong in dashes.
pub(super) fn paint_answer(ui: &Ui, rect: Rect, attempt: &Attempt) {
    let solved = &attempt.study.solved;
    let mut figure = net_figure(solved, Reveal::All, Style::ON_SCREEN);
    let slips = attempt.picks.iter().filter(|pick| !solved.key.contains(pick)).copied();
    for mut item in slips.filter_map(Spot::of_choice).flat_map(|spot| emphasis(spot, solved, WRONG)) {
        if let Graphic::Line { pen, .. } = &mut item {
            pen.dashed = true;
        }
        figure.items.push(item);
    }
    cards::paint_card(ui, rect, &figure);
}

/// Returns whether to go on.
fn show_verdict(ui: &mut Ui, footer: Rect, solved: &SolvedNet, is_right: bool) -> bool {
    let (colours, size) = (Colours::of(ui), large_type(ui.ctx()));
    let next = footer.with_min_x(footer.right() - size * 8.0);
    let (word, colour) =
        if is_right { (tr!(quiz_correct), colours.good) } else { (tr!(quiz_wrong), colours.bad) };
    row(ui, footer.with_max_x(next.left() - GAP), Align::Min, |ui| {
        ui.spacing_mut().item_spacing.x = size * 0.6;
        ui.label(RichText::new(word).font(bold(size * 1.15)).color(colour));
        let answer = solved.answer_in_brief();
        ui.label(fitted(ui, &answer, regular((size * 0.8).round()), colours.text, ui.available_width(), 2));
    });
    goes_on(ui) | large_button(ui, next, &tr!(quiz_next), Some(colours.accent)).clicked()
}

fn write_line(ui: &mut Ui, rect: Rect, text: &str, align: Align) {
    let text = RichText::new(text).font(regular((large_type(ui.ctx()) * 0.7).round())).weak();
    let layout = Layout::left_to_right(Align::Center).with_main_justify(true).with_main_align(align);
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
        .add(Label::new(text).selectable(false).truncate());
}

fn how_to_answer(attempt: &Attempt) -> String {
    let solved = &attempt.study.solved;
    let how = match solved.awaited(&attempt.picks) {
        Some(Choice::Yes | Choice::No) => return tr!(quiz_how_yes_or_no),
        Some(Choice::Cube(_)) => return tr!(quiz_how_cube),
        Some(Choice::Pips(..)) => return tr!(quiz_how_die),
        Some(Choice::Length(blank, _)) => return tr!(quiz_how_length, blank = part_name(blank)),
        Some(Choice::Line(_)) => tr!(quiz_how_line),
        _ => tr!(quiz_how_click),
    };
    match solved.key.len() {
        1 => how,
        all => format!("{how} {}", tr!(quiz_found, found = attempt.picks.len(), all = all)),
    }
}
