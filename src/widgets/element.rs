//! A custom element's state: its attributes, and how far its reader has got from them.

use super::exhibit::{Event, Reaction};
use super::theme::WidgetTheme;
use super::widget::{Kind, Widget, WidgetInput};
use crate::games::ErrorKind;
use crate::play::state::Action;
use crate::text::{Fields, MAX_LINK_BYTES, Problem, msg};

/// A method that a host's script calls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Move(String),
    Undo,
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Element {
    pub theme: WidgetTheme,
    /// Counts the fresh starts, so that no timer or half-done step outlives one.
    pub starts: u32,
    kind: Kind,
    /// The last attributes that were good. The widget waits behind a problem with later ones.
    attributes: Fields,
    widget: Widget,
    problem: Option<Problem>,
}

impl Element {
    /// `saved` is what [`Self::save`] gave if the element has been shown before, and else empty.
    pub fn new(kind: Kind, attributes: &Fields, saved: &str) -> Self {
        let (earlier, state) = saved.split_once('\n').unwrap_or_default();
        let mut element = Self {
            theme: WidgetTheme::default(),
            starts: 0,
            kind,
            attributes: Fields::decode(earlier),
            widget: Widget::restore(kind, state),
            problem: None,
        };
        element.set_attributes(attributes);
        element
    }

    /// Text for the loader to keep while the element is out of the page.
    pub fn save(&self) -> String {
        format!("{}\n{}", self.attributes.to_query(), self.widget.save())
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn widget(&self) -> Result<&Widget, &Problem> {
        self.problem.as_ref().map_or(Ok(&self.widget), Err)
    }

    /// Takes all of the element's attributes, and ignores those that are the host's business.
    pub fn set_attributes(&mut self, all: &Fields) {
        self.problem = self.follow(all).err();
    }

    fn follow(&mut self, all: &Fields) -> Result<(), Problem> {
        self.theme = all.choice("theme").map_err(|refusal| refusal.problem)?.unwrap_or_default();
        let mut changed = self.kind.attributes();
        let attributes = all.only(&changed);
        changed.retain(|name| attributes.typed(name) != self.attributes.typed(name));
        if changed.is_empty() {
            return Ok(());
        }
        let fresh = read_within_limit(self.kind, &attributes)?;
        self.attributes = attributes;
        if changed.iter().any(|name| self.widget.follow(name, &fresh) == Reaction::StartsOver) {
            self.start(fresh);
        }
        Ok(())
    }

    fn start(&mut self, widget: Widget) {
        self.widget = widget;
        self.starts += 1;
    }

    pub fn apply(&mut self, input: WidgetInput) -> Vec<Event> {
        self.widget.apply(input)
    }

    pub fn obey(&mut self, command: Command) -> Result<Vec<Event>, Problem> {
        let action = match (command, self.widget().map_err(Problem::clone)?) {
            (Command::Move(text), Widget::Game(game)) => {
                Action::Play(game.state.check(text.parse()?)?)
            }
            (Command::Undo, _) => Action::Undo,
            (Command::Move(_), _) => return Ok(Vec::new()),
            (Command::Reset, _) => {
                self.start(read_within_limit(self.kind, &self.attributes)?);
                return Ok(Vec::new());
            }
        };
        Ok(self.apply(WidgetInput::Game(action)))
    }
}

fn read_within_limit(kind: Kind, attributes: &Fields) -> Result<Widget, Problem> {
    match attributes.iter().find(|(_, value)| value.len() > MAX_LINK_BYTES) {
        Some((name, _)) => Err(Problem::new(ErrorKind::TooLong, msg!("attribute-too-long", name))),
        None => Widget::read(kind, attributes).map_err(|refusal| refusal.problem),
    }
}
