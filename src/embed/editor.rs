//! The Embed page's one state. The preview, the address and the snippet are all drawn from it.

use super::folder::{Folder, Reach};
use super::snippet::{Format, Snippet};
use super::theme::WidgetTheme;
use super::widget::{Input, Kind, Widget};
use crate::play::state::Action;
use crate::text::{Catalogue, Choice, Fields, Message, Refusal, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub widget: Widget,
    pub theme: WidgetTheme,
    pub format: Format,
    /// Where the files will be, as typed.
    pub folder: String,
    /// Attributes as they were typed, and why the widget could not take them.
    drafts: Fields,
    refusal: Option<Refusal>,
    /// The widgets of the other kinds, as they were left.
    set_aside: Vec<Widget>,
    /// The folder that the site itself is in.
    own_folder: String,
    /// The computer only answers moves made in the preview, so no snippet changes by itself.
    computer_may_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Widget(Input),
    Kind(Kind),
    Theme(WidgetTheme),
    /// An attribute is typed or chosen. An empty one is left out.
    Attribute(&'static str, String),
    Format(Format),
    Folder(String),
    LetComputerMove,
}

impl Editor {
    pub fn read(fields: &Fields, own_folder: String) -> Result<Self, Refusal> {
        let kind = fields.choice("widget")?.unwrap_or_default();
        let others = Kind::ALL.iter().map(|&(_, other)| other).filter(|&other| other != kind);
        Ok(Self {
            widget: Widget::read(kind, fields)?,
            theme: fields.choice("widget-theme")?.unwrap_or_default(),
            format: fields.choice("snippet")?.unwrap_or_default(),
            folder: fields.typed("folder").unwrap_or(&own_folder).to_owned(),
            drafts: Fields::default(),
            refusal: None,
            set_aside: others.map(|other| read_set_aside(other, fields)).collect(),
            own_folder,
            computer_may_move: false,
        })
    }

    /// The page's own parameters, unless they are too long for an address.
    pub fn write(&self) -> Option<Fields> {
        let kind = Fields::default().with("widget", self.widget.kind().name());
        let mut shown = kind.and(&self.widget.exhibit().write());
        for (name, value, default) in [
            ("widget-theme", self.theme.name(), WidgetTheme::default().name()),
            ("snippet", self.format.name(), Format::default().name()),
            ("folder", &self.folder, &self.own_folder),
        ] {
            if value != default {
                shown.push(name, value);
            }
        }
        let whole = self.set_aside.iter().fold(shown.clone(), write_set_aside);
        [whole, shown].into_iter().find(Fields::fits_a_link)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Widget(input) => {
                self.computer_may_move = match input {
                    Input::Game(Action::Play(_)) => true,
                    Input::Game(Action::SetHints(_) | Action::SetBinary(_)) => {
                        self.computer_may_move
                    }
                    _ => false,
                };
                let before = self.widget.exhibit().write();
                self.widget.apply(input);
                if self.widget.exhibit().write().without("at") != before.without("at") {
                    self.drop_drafts();
                }
            }
            Change::Attribute(name, text) => self.set_attribute(name, &text),
            Change::Kind(kind) => {
                if let Some(other) = self.set_aside.iter_mut().find(|other| other.kind() == kind) {
                    std::mem::swap(other, &mut self.widget);
                    self.drop_drafts();
                }
            }
            Change::Theme(theme) => self.theme = theme,
            Change::Format(format) => self.format = format,
            Change::Folder(folder) => self.folder = folder,
            Change::LetComputerMove => self.computer_may_move = true,
        }
    }

    fn set_attribute(&mut self, name: &str, text: &str) {
        self.drafts = std::mem::take(&mut self.drafts).with(name, text);
        let mut attributes = self.widget.exhibit().write();
        if self.drafts.typed("moves").is_some() && (name == "moves" || self.refusal.is_some()) {
            attributes = attributes.without("at");
        }
        for (name, text) in self.drafts.iter() {
            let is_empty = text.trim().is_empty();
            attributes =
                if is_empty { attributes.without(name) } else { attributes.with(name, text) };
        }
        self.refusal =
            Widget::read(self.widget.kind(), &attributes).map(|read| self.widget = read).err();
    }

    fn drop_drafts(&mut self) {
        (self.drafts, self.refusal) = (Fields::default(), None);
    }

    /// What an attribute's field holds.
    pub fn attribute(&self, name: &str) -> String {
        let written = self.widget.exhibit().write();
        self.drafts.typed(name).or(written.typed(name)).unwrap_or_default().to_owned()
    }

    pub fn refuses(&self, name: &str) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.field == name)
    }

    /// Whether the computer owes a move that it is not to make unasked.
    pub fn computer_waits(&self) -> bool {
        matches!(&self.widget, Widget::Game(game) if game.state.computer_to_move())
            && !self.computer_may_move
    }

    pub fn has_bad_folder(&self) -> bool {
        Folder::parse(&self.folder).is_err()
    }

    /// The text to paste, or why there is none.
    pub fn snippet(&self, catalogue: &dyn Catalogue) -> Result<String, Message> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.problem.message.clone());
        }
        let folder = &Folder::parse(&self.folder)?;
        Snippet { widget: &self.widget, theme: self.theme, folder }.write(self.format, catalogue)
    }

    /// What could lose the writer's work, or keep readers from seeing the widget.
    pub fn warning(&self) -> Option<Message> {
        if self.write().is_none() {
            return Some(msg!("analyze-too-long-for-a-link"));
        }
        match (Folder::parse(&self.folder).ok()?.reach(), self.format) {
            (Reach::Local, _) => Some(msg!("embed-local")),
            (Reach::Public, Format::Script) => Some(msg!("embed-needs-cors")),
            _ => None,
        }
    }
}

/// A widget that is set aside has its kind before each name, as in `nim-game.heaps`. One that
/// cannot be read is not on screen to be corrected, so it starts afresh.
fn read_set_aside(kind: Kind, fields: &Fields) -> Widget {
    let mut attributes = Fields::default();
    for (name, value) in fields.iter() {
        if let Some((_, name)) = name.split_once('.').filter(|&(tag, _)| tag == kind.name()) {
            attributes.push(name, value);
        }
    }
    Widget::read(kind, &attributes).unwrap_or_else(|_| Widget::default_of(kind))
}

fn write_set_aside(mut fields: Fields, widget: &Widget) -> Fields {
    let (kind, attributes) = (widget.kind(), widget.exhibit().write());
    if attributes != Widget::default_of(kind).exhibit().write() {
        for (name, value) in attributes.iter() {
            fields.push(&format!("{}.{name}", kind.name()), value);
        }
    }
    fields
}
