//! The questions about a net and their answers, as they are put on paper and in the quiz.

use super::fold::{all_of, any_box};
use crate::fold::{BoxShape, Choice, Face, Flaw, Miss, Question, QuestionKind, Sides, SolvedNet, Symbol};
use crate::language::{Localized, tr};

/// The letters go round again with a number when there are more corners than letters.
pub(crate) fn corner_name(corner: usize) -> String {
    let letters: Vec<char> = tr!(question_corner_letters).chars().collect();
    let letter = letters[corner % letters.len()];
    match corner / letters.len() {
        0 => letter.to_string(),
        round => format!("{letter}{}", round + 1),
    }
}

pub(crate) fn cube_name(cube: usize) -> String {
    format!("({})", cube + 1)
}

impl SolvedNet {
    /// What it is meant to make, without giving away whether it does.
    pub fn solid_name(&self) -> String {
        if self.cells.len() > Sides::CUBE.area() {
            any_box(self.open)
        } else if self.open {
            BoxShape::open(1, 1, 1).localized()
        } else {
            BoxShape::closed(Sides::CUBE).localized()
        }
    }

    pub fn prompt(&self) -> String {
        match (&self.net.question, self.subject()) {
            (_, Some(Choice::Face(face))) => match self.face_name(face) {
                Some(name) => tr!(question_opposite, face = name),
                None => tr!(question_opposite_shaded),
            },
            (_, Some(Choice::Edge(edge))) => tr!(question_edge, edge = edge_name(self.outline.ends(edge))),
            (_, Some(Choice::Corner(corner))) => tr!(question_corner, corner = corner_name(corner)),
            (Question::MissingSquare, _) => tr!(question_missing_square),
            (Question::Die, _) => tr!(question_die),
            (Question::WhichCube(_), _) => tr!(question_which_cube),
            _ => tr!(question_folds, solid = self.solid_name()),
        }
    }

    /// The answer in a few words, to go with a picture that shows it.
    pub fn key_in_brief(&self) -> String {
        match self.key.first() {
            Some(Choice::Yes) if self.cells.len() <= Sides::CUBE.area() => tr!(key_yes),
            Some(Choice::Yes) => {
                let boxes = self.verdict.foldings().iter().map(|folding| folding.shape.sides.to_string());
                tr!(key_yes_boxes, boxes = all_of(&boxes.collect::<Vec<_>>()))
            }
            Some(Choice::No) | None => self.verdict.flaw.as_ref().map(flaw_in_brief).unwrap_or_default(),
            Some(&Choice::Face(face)) => match self.face_name(face) {
                Some(name) => tr!(key_face, face = name),
                None => tr!(key_face_shown),
            },
            // Its ends are named in the order of those that they meet.
            Some(&Choice::Edge(edge)) => {
                let [start, end] = self.outline.ends(edge);
                tr!(key_edge, edge = edge_name([end, start]))
            }
            Some(Choice::Corner(_)) => {
                tr!(key_corners, count = self.key.len(), corners = all_of(&self.key_names()))
            }
            Some(Choice::Place(_)) => tr!(key_places, count = self.key.len()),
            Some(Choice::Pips(..)) => tr!(key_pips, pips = self.key_names().join(", ")),
            Some(&Choice::Cube(cube)) => tr!(key_cube, cube = cube_name(cube)),
        }
    }

    fn key_names(&self) -> Vec<String> {
        let name = |choice: &Choice| match *choice {
            Choice::Corner(corner) => Some(corner_name(corner)),
            Choice::Pips(_, pips) => Some(pips.to_string()),
            _ => None,
        };
        self.key.iter().filter_map(name).collect()
    }

    /// Its mark, if that is a word or a number that no other square has.
    fn face_name(&self, face: Face) -> Option<String> {
        let mark = self.net.mark_on(face, self.folding()?)?;
        let alike = self.net.marks.values().filter(|other| other.to_string() == mark.to_string());
        (mark.symbol != Symbol::Arrow && alike.count() == 1).then(|| mark.to_string())
    }
}

pub(crate) fn edge_name(ends: [usize; 2]) -> String {
    ends.map(corner_name).concat()
}

fn flaw_in_brief(flaw: &Flaw) -> String {
    match flaw {
        Flaw::NothingDrawn => tr!(key_no_empty),
        Flaw::SeparateParts { .. } => tr!(key_no_parts),
        Flaw::NoSuchBox { squares, .. } => tr!(key_no_squares, squares = *squares),
        Flaw::RoundACorner(_) => tr!(key_no_corner),
        Flaw::Clash(_) => tr!(key_no_overlap),
        Flaw::OverTheOpening(_) => tr!(key_no_opening),
        Flaw::Torn(_) => tr!(key_no_torn),
    }
}

impl Localized for Miss {
    fn localized(&self) -> String {
        match self {
            Self::MarkTurned => tr!(key_mark_turned),
            Self::Mirrored => tr!(key_mirrored),
            Self::OppositesAdjacent => tr!(key_opposites_adjacent),
        }
    }
}

impl Localized for QuestionKind {
    fn localized(&self) -> String {
        match self {
            Self::YesOrNo => tr!(question_kind_yes_or_no),
            Self::Opposite => tr!(question_kind_opposite),
            Self::Meeting => tr!(question_kind_meeting),
            Self::MissingSquare => tr!(question_kind_missing_square),
            Self::Die => tr!(question_kind_die),
            Self::WhichCube => tr!(question_kind_which_cube),
        }
    }
}
