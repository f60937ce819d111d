//! Makes a game's cases from what was typed.

use super::case::Case;
use super::cases::CaseFile;
use super::list::{Cases, List};
use crate::games::{ErrorKind, Mode};
use crate::play::settings::{SOLVER_LIMITS, Settings};
use crate::text::list::joined;
use crate::text::{Fields, Problem, Refusal, msg};
use crate::variants::{Given, VARIANTS, Variant};

/// The values of a game's first setting, one for each case.
pub enum Starts {
    Numbers(Cases),
    /// For a game that is not set up by numbers.
    Lines(Vec<String>),
}

impl Starts {
    pub fn read(variant: &Variant, list: &mut List) -> Option<Self> {
        if let Some(reader) = variant.reader(SOLVER_LIMITS) {
            return list.read(reader).map(Self::Numbers);
        }
        let lines = list.text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut lines: Vec<String> =
            lines.take(variant.cases.most + 1).map(str::to_owned).collect();
        // An empty text gets the game's own refusal.
        lines.resize(lines.len().max(1), String::new());
        Some(Self::Lines(lines))
    }

    fn count(&self) -> usize {
        match self {
            Self::Numbers(cases) => cases.len(),
            Self::Lines(lines) => lines.len(),
        }
    }

    pub fn solve(&self, variant: &Variant, rules: &Fields) -> Result<CaseFile, Refusal> {
        // Classic Nim refuses no heaps, so each case is made only when it is shown.
        if let (Self::Numbers(cases), true) = (self, variant == VARIANTS[0]) {
            return Ok(CaseFile::Heaps(cases.clone()));
        }
        let (first, most) = (variant.parameters[0].name, variant.cases.most);
        if self.count() > most {
            let message = msg!("analyze-too-many-cases", game = (variant.title)(), most);
            return Err(Refusal::new(first, Problem::new(ErrorKind::TooLong, message)));
        }
        let mut cases: Vec<Case> = Vec::new();
        // The latest case that has a game in misère play. Its tables serve the next.
        let mut with_misere = None;
        for index in 0..self.count() {
            let (fields, heaps) = match self {
                Self::Numbers(cases) if variant.is_set_up_by_heaps() => {
                    (rules.clone(), Some(&*cases[index]))
                }
                Self::Numbers(cases) => {
                    (rules.clone().with(first, &joined(&cases[index], " ")), None)
                }
                Self::Lines(lines) => (rules.clone().with(first, &lines[index]), None),
            };
            let start = |mode| {
                let earlier = if mode == Mode::Normal { index.checked_sub(1) } else { with_misere };
                let like = earlier.and_then(|at| cases[at].game(mode).ok()).map(|game| &game.start);
                variant
                    .start(&Given { heaps, like, ..Given::new(&fields, mode) })
                    .map(Settings::new)
            };
            let normal = start(Mode::Normal).map_err(|refusal| {
                match refusal.field == first && self.count() > 1 {
                    true => Refusal::new(
                        first,
                        refusal
                            .problem
                            .within(|problem| msg!("analyze-in-case", number = index + 1, problem)),
                    ),
                    false => refusal,
                }
            })?;
            let misere = start(Mode::Misere).map_err(|refusal| refusal.problem.message);
            if misere.is_ok() {
                with_misere = Some(index);
            }
            cases.push(Case { normal, misere });
        }
        Ok(CaseFile::Games(cases.into()))
    }
}
