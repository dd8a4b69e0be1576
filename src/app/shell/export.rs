//! The Export dialog, with its preview.

use std::sync::Arc;

use eframe::egui::{Align2, Context, RichText, Ui, vec2};

use super::dialogs::{Answer, question};
use super::file_dialog::Purpose;
use crate::app::task::Task;
use crate::app::theme::{Colours, regular};
use crate::app::widgets::controls::{button, segmented, stepper, switch};
use crate::app::widgets::page::paint_page;
use crate::app::widgets::status::sentence;
use crate::control::Control;

use crate::picture::{self, CELL_SIZES_MM, FileType, Options, Page, Paper};
use crate::puzzle::{Document, Puzzle};
use crate::words::counted;

pub(super) struct ExportDialog {
    document: Arc<Document>,
    file_type: FileType,
    options: Options,
    /// The net in view, if the puzzle has several.
    selected_net: Option<usize>,
    pages: Task<Vec<Page>>,
}

impl ExportDialog {
    /// `shown` is what the window shows.
    pub fn new(document: Arc<Document>, shown: Options) -> Self {
        let selected_net =
            shown.net.filter(|_| matches!(&document.puzzle, Puzzle::Fold(fold) if fold.nets.len() > 1));
        // The window always shows a net's verdict, but a worksheet should not.
        let solved = shown.solved && shown.net.is_none();
        Self {
            document,
            file_type: FileType::Pdf,
            options: Options { paper: Some(Paper::A4), net: None, solved, ..shown },
            selected_net,
            pages: Task::Idle,
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Answer> {
        question(ctx, "Export", 700.0, &["Export…", "Cancel"], |ui| {
            let before = self.options.clone();
            let height = (ctx.content_rect().height() - 170.0).min(470.0);
            ui.horizontal_top(|ui| {
                ui.allocate_ui(vec2(270.0, height), |ui| ui.vertical(|ui| self.form(ui)));
                if self.options != before || self.pages.is_idle() {
                    let (document, options) = (self.document.clone(), self.options.clone());
                    self.pages = Task::try_start(ctx, move |control| lay_out(&document, options, control));
                }
                self.pages.poll();
                self.preview(ui, height);
            });
            self.pages.result().is_some_and(|pages| self.file_type.check(pages).is_ok())
        })
    }

    fn form(&mut self, ui: &mut Ui) {
        ui.set_width(270.0);
        let options = &mut self.options;
        let file_types = [(FileType::Pdf, "PDF"), (FileType::Svg, "SVG"), (FileType::Png, "PNG")];
        if let Some(file_type) = segmented(ui, self.file_type, &file_types) {
            self.file_type = file_type;
            options.paper = (file_type == FileType::Pdf).then_some(options.paper.unwrap_or(Paper::A4));
        }
        let papers = [(None, "Picture"), (Some(Paper::A4), "A4"), (Some(Paper::Letter), "Letter")];
        options.paper = segmented(ui, options.paper, &papers).unwrap_or(options.paper);
        if self.selected_net.is_some() {
            options.net =
                segmented(ui, options.net, &[(None, "Worksheet"), (self.selected_net, "This net only")])
                    .unwrap_or(options.net);
        }
        let is_worksheet = self.selected_net.is_some() && options.net.is_none();
        options.solved ^=
            switch(ui, options.solved, if is_worksheet { "Answer key" } else { "Show the solution" })
                .clicked();
        if options.paper.is_some() {
            if switch(ui, options.cell_mm.is_some(), "Set the size of a cell").clicked() {
                let as_previewed = self
                    .pages
                    .result()
                    .and_then(|pages| pages[0].groups.get(1))
                    .map_or(10.0, |figure| figure.scale.floor());
                options.cell_mm = options.cell_mm.is_none().then_some(as_previewed);
            }
            if let Some(cell_mm) = &mut options.cell_mm {
                let mut size = *cell_mm as usize;
                ui.horizontal(|ui| {
                    stepper(
                        ui,
                        "millimetres",
                        &mut size,
                        *CELL_SIZES_MM.start() as usize..=*CELL_SIZES_MM.end() as usize,
                    );
                    ui.label("mm");
                });
                *cell_mm = size as f32;
            }
        }
        self.remarks(ui);
    }

    fn remarks(&self, ui: &mut Ui) {
        let problem = self
            .pages
            .result()
            .and_then(|pages| self.file_type.check(pages).err())
            .map(|error| error.to_string());
        if let Some(problem) = problem.as_deref().or(self.pages.failure()) {
            ui.label(RichText::new(sentence(problem)).color(Colours::of(ui).bad));
        } else if let Some(pages) = self.pages.result().filter(|_| self.options.paper.is_some()) {
            ui.label(
                RichText::new(format!(
                    "{}, in black and white. Print at 100% to keep the sizes.",
                    counted(pages.len(), "page")
                ))
                .weak(),
            );
        } else if self.pages.is_running() && self.options.solved && ui.add(button("Stop solving")).clicked() {
            self.pages.stop();
        }
    }

    fn preview(&self, ui: &mut Ui, height: f32) {
        let (colours, (_, rect)) = (Colours::of(ui), ui.allocate_space(vec2(ui.available_width(), height)));
        ui.painter().rect_filled(rect, 8, colours.track);
        let words = match &self.pages {
            Task::Done(pages) if paint_page(&ui.painter_at(rect), rect.shrink(10.0), &pages[0]) => "",
            Task::Done(_) => "Too large to preview",
            Task::Running(_) => "Working…",
            _ => "",
        };
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, words, regular(14.0), colours.muted);
    }

    pub fn into_purpose(mut self) -> Option<Purpose> {
        Some(Purpose::Export {
            pages: self.pages.take()?,
            file_type: self.file_type,
            is_solved: self.options.solved,
        })
    }
}

fn lay_out(
    document: &Document,
    mut options: Options,
    control: &Control,
) -> Result<Vec<Page>, Box<dyn std::error::Error>> {
    if let Puzzle::Pack(pack) = &document.puzzle
        && options.solved
        && options.packing.is_empty()
    {
        options =
            options.with_packing(pack, &pack.solve(control)?).ok_or("stopped before a solution was found")?;
    }
    Ok(picture::pages(document, &options)?)
}
