//! The Analyze page's one state, and the changes to it.

use std::rc::Rc;

use super::cases::{CaseFile, written};
use super::list::{List, ListEdit};
use super::starts::Starts;
use crate::board::{Edit, EditableSum, View};
use crate::play::settings::Settings;
use crate::text::list::joined;
use crate::text::{Fields, Message, Refusal, msg};
use crate::variants::{VARIANTS, Variant, explained};

#[derive(Clone, PartialEq)]
pub enum Change {
    List(ListEdit),
    /// One of the game's other settings is typed.
    Rule(&'static str, String),
    /// The figure and the verdicts turn to this case of a file.
    ShowCase(usize),
    Figure(Edit),
    View(View),
    Game(&'static Variant),
}

#[derive(Clone, PartialEq)]
pub struct Analysis {
    pub variant: &'static Variant,
    pub list: List,
    /// The settings after the first, as they are typed.
    pub rules: Fields,
    /// The one of those that is refused. Its problem is the list's.
    pub refused_rule: Option<&'static str>,
    /// The last cases that could be read.
    pub file: CaseFile,
    /// The index of the case that is drawn.
    pub case: usize,
    /// Classic Nim has a figure to edit, where the other games show their reasoning.
    pub sum: Option<EditableSum>,
    pub view: View,
    /// What was given in the games that have been left, by the name of its setting.
    kept: Fields,
}

impl Analysis {
    /// The game's example. That of classic Nim leaves the field empty, to be typed in.
    pub(super) fn example_of(variant: &'static Variant) -> Self {
        let start = variant.default_start();
        let is_classic = variant == VARIANTS[0];
        let mut example = Self {
            variant,
            list: List::of_text(written(&start, usize::MAX).into()),
            rules: explained(&start).settings().without(variant.parameters[0].name),
            refused_rule: None,
            file: CaseFile::Heaps(vec![start.heaps().to_vec()].into()),
            case: 0,
            sum: is_classic.then(|| EditableSum::new(start.heaps().to_vec(), false)),
            view: View::default(),
            kept: Fields::default(),
        };
        if is_classic {
            example.list = List::default();
        } else {
            example.solve();
        }
        example
    }

    /// Whether nobody has given any heaps yet.
    pub fn is_example(&self) -> bool {
        self.list == List::default()
    }

    /// The case that is drawn, in normal play.
    pub fn game(&self) -> Settings {
        self.file.case(self.case).normal
    }

    /// Whether the class is being asked, so that no other case may give an answer away.
    pub fn is_asking(&self) -> bool {
        self.sum.as_ref().is_some_and(|sum| sum.asking)
    }

    /// What was read.
    pub fn summary(&self) -> Message {
        if let CaseFile::Heaps(cases) = &self.file {
            let count = cases.iter().map(Vec::len).sum();
            let example = self.is_example().then(|| msg!("analyze-read-example", count));
            return example.unwrap_or_else(|| self.list.summary(cases.len(), count));
        }
        let game = self.game();
        let read = match self.file.count() {
            1 if self.variant.is_set_up_by_heaps() => {
                self.list.summary(1, game.start.heaps().len())
            }
            count => msg!("analyze-read-positions", count),
        };
        let moves = joined(&game.moves[..game.at], ", ");
        read.then((game.at > 0).then(|| msg!("analyze-after-moves", moves)))
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::List(edit) => {
                if self.list.edit(edit) {
                    self.solve();
                }
            }
            Change::Rule(field, text) => {
                self.rules = self.variant.type_in(std::mem::take(&mut self.rules), field, &text);
                self.solve();
            }
            Change::ShowCase(case) => self.show_case(case),
            Change::Figure(edit) => self.edit_figure(edit),
            Change::View(view) => self.view = view,
            Change::Game(variant) => self.switch_to(variant),
        }
    }

    fn solve(&mut self) {
        (self.refused_rule, self.list.problem) = (None, None);
        let Some(starts) = Starts::read(self.variant, &mut self.list) else { return };
        match starts.solve(self.variant, &self.variant.filled_in(self.rules.clone())) {
            Ok(file) => {
                self.file = file;
                self.show_case(0);
            }
            Err(Refusal { field, problem }) => {
                self.refused_rule =
                    Some(field).filter(|&field| field != self.variant.parameters[0].name);
                self.list.problem = Some(problem);
            }
        }
    }

    fn show_case(&mut self, case: usize) {
        self.case = case.min(self.file.count() - 1);
        if let (Some(sum), CaseFile::Heaps(cases)) = (&mut self.sum, &self.file) {
            *sum = EditableSum::new(cases[self.case].clone(), sum.asking);
        }
    }

    fn edit_figure(&mut self, edit: Edit) {
        let (Some(sum), CaseFile::Heaps(cases)) = (&mut self.sum, &mut self.file) else { return };
        sum.apply(edit);
        if sum.heaps() != cases[self.case] {
            Rc::make_mut(cases)[self.case] = sum.heaps().to_vec();
            self.list.rewrite(cases);
        }
    }

    fn switch_to(&mut self, variant: &'static Variant) {
        let (pieces, mut kept) =
            (self.variant.parameters[0].name, self.kept.clone().and(&self.rules));
        // An example is not carried into a game that has its own.
        if kept.typed(pieces).is_some()
            || self.list.text != Self::example_of(self.variant).list.text
        {
            kept = kept.with(pieces, &self.list.text);
        }
        *self = Self { view: self.view, kept: kept.clone(), ..Self::example_of(variant) };
        for (index, setting) in variant.parameters.iter().enumerate().rev() {
            match (index, kept.typed(setting.name)) {
                (_, None) => {}
                (0, Some(text)) => self.apply(Change::List(ListEdit::Replace(text.into()))),
                (_, Some(text)) => self.apply(Change::Rule(setting.name, text.into())),
            }
        }
    }
}
