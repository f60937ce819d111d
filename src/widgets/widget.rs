//! The list of widgets.

use super::exhibit::{Event, Exhibit, Reaction, figure_page};
use super::game::GameWidget;
use super::lesson::{self, LessonInput, LessonWidget};
use super::players::PLAYERS;
use super::question::{self, QuestionInput, QuestionWidget};
use super::replay::{CAPTIONS, ReplayInput, ReplayWidget};
use super::sum::{self, SumView, SumWidget};
use super::table::{self, TableInput, TableWidget};
use crate::board::Edit;
use crate::play::settings::setting_names;
use crate::play::state::Action;
use crate::text::{Choice, Fields, Message, Refusal, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Game,
    Replay,
    Table,
    Sum,
    Question,
    Lesson,
}

/// A kind's name is its element's.
impl Choice for Kind {
    const ALL: &'static [(&'static str, Self)] = &[
        ("nim-game", Self::Game),
        ("nim-replay", Self::Replay),
        ("nim-table", Self::Table),
        ("nim-sum", Self::Sum),
        ("nim-question", Self::Question),
        ("nim-lesson", Self::Lesson),
    ];
}

impl Kind {
    pub fn label(self) -> Message {
        match self {
            Self::Game => msg!("embed-widget.game"),
            Self::Replay => msg!("embed-widget.replay"),
            Self::Table => msg!("embed-widget.table"),
            Self::Sum => msg!("embed-widget.sum"),
            Self::Question => msg!("embed-widget.question"),
            Self::Lesson => msg!("embed-widget.lesson"),
        }
    }

    pub fn has_still(self) -> bool {
        self != Self::Lesson
    }

    /// The attributes that say what it shows. Every element takes `theme` as well.
    pub fn attributes(self) -> Vec<&'static str> {
        match self {
            Self::Game => setting_names().into_iter().filter(|&name| name != "theme").collect(),
            Self::Replay => [Self::Game.attributes(), vec![CAPTIONS, PLAYERS]].concat(),
            Self::Table => table::attributes(),
            Self::Sum => sum::ATTRIBUTES.to_vec(),
            Self::Question => question::ATTRIBUTES.to_vec(),
            Self::Lesson => lesson::ATTRIBUTES.to_vec(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Widget {
    Game(GameWidget),
    Replay(ReplayWidget),
    Table(TableWidget),
    Sum(SumWidget),
    Question(QuestionWidget),
    Lesson(LessonWidget),
}

/// What a reader does to a widget.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WidgetInput {
    Game(Action),
    Replay(ReplayInput),
    Table(TableInput),
    Sum(Edit),
    Question(QuestionInput),
    Lesson(LessonInput),
}

impl Widget {
    /// Ignores the fields that are not this kind's attributes.
    pub fn read(kind: Kind, fields: &Fields) -> Result<Self, Refusal> {
        let attributes = fields.only(&kind.attributes());
        Ok(match kind {
            Kind::Game => Self::Game(GameWidget::read(&attributes)?),
            Kind::Replay => Self::Replay(ReplayWidget::read(&attributes)?),
            Kind::Table => Self::Table(TableWidget::read(&attributes)?),
            Kind::Sum => Self::Sum(SumWidget::read(&attributes)?),
            Kind::Question => Self::Question(QuestionWidget::read(&attributes)),
            Kind::Lesson => Self::Lesson(LessonWidget::read(&attributes)),
        })
    }

    /// What an element with no attributes shows.
    pub fn default_of(kind: Kind) -> Self {
        Self::read(kind, &Fields::default())
            .unwrap_or_else(|_| unreachable!("the tests read every default"))
    }

    /// Its attributes as a query, and on the lines below any progress that they cannot hold.
    pub(super) fn save(&self) -> String {
        let progress = match self {
            Self::Lesson(LessonWidget { progress, .. })
            | Self::Question(QuestionWidget { progress, .. }) => progress,
            _ => "",
        };
        format!("{}\n{progress}", self.exhibit().write().to_query())
    }

    /// Reads what [`Self::save`] wrote. Any other text gives the default.
    pub(super) fn restore(kind: Kind, saved: &str) -> Self {
        let (query, progress) = saved.split_once('\n').unwrap_or_default();
        let widget = Self::read(kind, &Fields::decode(query));
        let mut widget = widget.unwrap_or_else(|_| Self::default_of(kind));
        if let Self::Lesson(LessonWidget { progress: kept, .. })
        | Self::Question(QuestionWidget { progress: kept, .. }) = &mut widget
        {
            *kept = progress.to_owned();
        }
        widget
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Game(_) => Kind::Game,
            Self::Replay(_) => Kind::Replay,
            Self::Table(_) => Kind::Table,
            Self::Sum(_) => Kind::Sum,
            Self::Question(_) => Kind::Question,
            Self::Lesson(_) => Kind::Lesson,
        }
    }

    pub fn exhibit(&self) -> &dyn Exhibit {
        match self {
            Self::Game(game) => game,
            Self::Replay(replay) => replay,
            Self::Table(table) => table,
            Self::Sum(sum) => sum,
            Self::Question(question) => question,
            Self::Lesson(lesson) => lesson,
        }
    }

    /// The words that stand for it in a sentence, if it sits in one until it is opened.
    pub fn inline(&self) -> Option<String> {
        match self {
            Self::Sum(sum) if sum.view == SumView::Inline => Some(sum.equation()),
            _ => None,
        }
    }

    /// The parameters of the page that shows it and nothing else.
    pub fn figure_address(&self) -> Fields {
        figure_page(self.kind().name()).and(&self.exhibit().write())
    }

    /// The parameters of the page that shows it as it stands.
    pub fn address(&self) -> Fields {
        self.exhibit().page().and(&self.exhibit().write())
    }

    /// Which of its screens it is on, if it has several, each with a height of its own.
    pub fn screen(&self) -> Option<Fields> {
        matches!(self, Self::Table(_) | Self::Lesson(_)).then(|| self.exhibit().write())
    }

    /// Input that was meant for another kind changes nothing.
    pub fn apply(&mut self, input: WidgetInput) -> Vec<Event> {
        match (self, input) {
            (Self::Game(game), WidgetInput::Game(action)) => game.apply(action),
            (Self::Lesson(lesson), WidgetInput::Lesson(input)) => {
                Vec::from_iter(lesson.apply(input))
            }
            (Self::Sum(sum), WidgetInput::Sum(input)) => Vec::from_iter(sum.apply(input)),
            (Self::Replay(replay), WidgetInput::Replay(input)) => {
                replay.apply(input);
                Vec::new()
            }
            (Self::Table(table), WidgetInput::Table(input)) => {
                table.apply(input);
                Vec::new()
            }
            (
                Self::Question(question),
                WidgetInput::Question(QuestionInput { progress, event }),
            ) => {
                question.progress = progress;
                Vec::from_iter(event)
            }
            _ => Vec::new(),
        }
    }

    /// Takes one attribute's value from `fresh`, if that can be done without starting over.
    pub(super) fn follow(&mut self, attribute: &str, fresh: &Self) -> Reaction {
        match (self, fresh) {
            (Self::Game(game), Self::Game(fresh)) => game.follow(attribute, fresh),
            (Self::Replay(replay), Self::Replay(fresh)) => replay.follow(attribute, fresh),
            (Self::Sum(sum), Self::Sum(fresh)) => sum.follow(attribute, fresh),
            _ => Reaction::StartsOver,
        }
    }
}
