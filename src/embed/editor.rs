//! The Embed page's one state. The preview, the address and the snippet are all drawn from it.

use super::draft::{Draft, Revision};
use super::folder::Folder;
use super::snippet::{Format, Snippet};
use crate::play::state::Action;
use crate::text::reach::Reach;
use crate::text::{Catalogue, Choice, Fields, Message, Refusal, msg};
use crate::widgets::{Kind, Widget, WidgetInput, WidgetTheme};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Editor {
    pub draft: Draft,
    pub theme: WidgetTheme,
    pub format: Format,
    /// A post needs it only once.
    pub has_script_line: bool,
    pub has_fallback: bool,
    /// Where the files will be, as typed.
    pub folder: String,
    /// How tall the widget is on a phone, in CSS pixels, once that has been measured.
    frame_height: u32,
    /// The drafts of the other kinds, as they were left.
    set_aside: Vec<Draft>,
    /// The folder that the site itself is in.
    own_folder: String,
    /// The computer only answers moves made in the preview, so no snippet changes by itself.
    computer_may_move: bool,
}

#[derive(Clone, PartialEq)]
pub enum Change {
    Revise(Revision),
    Kind(Kind),
    Theme(WidgetTheme),
    Format(Format),
    ScriptLine(bool),
    Fallback(bool),
    Folder(String),
    FrameHeight(u32),
    LetComputerMove,
}

impl Editor {
    pub fn read(fields: &Fields, own_folder: String) -> Result<Self, Refusal> {
        let kind = fields.choice("widget")?.unwrap_or_default();
        let others = Kind::ALL.iter().map(|&(_, other)| other).filter(|&other| other != kind);
        Ok(Self {
            draft: Draft::read(kind, fields)?,
            theme: fields.choice("widget-theme")?.unwrap_or_default(),
            format: fields.choice("snippet")?.unwrap_or_default(),
            has_script_line: fields.choice("script")?.unwrap_or(true),
            has_fallback: fields.choice("fallback")?.unwrap_or(true),
            folder: fields.typed("folder").unwrap_or(&own_folder).to_owned(),
            set_aside: others.map(|other| read_set_aside(other, fields)).collect(),
            own_folder,
            frame_height: 0,
            computer_may_move: false,
        })
    }

    /// The page's own parameters. If they are too long for an address, as many as fit.
    pub fn write(&self) -> Fields {
        let mut choices = Fields::default().with("widget", self.draft.kind().name());
        for (name, value, default) in [
            ("widget-theme", self.theme.name(), WidgetTheme::default().name()),
            ("snippet", self.format.name(), Format::default().name()),
            ("script", self.has_script_line.name(), true.name()),
            ("fallback", self.has_fallback.name(), true.name()),
            ("folder", &self.folder, &self.own_folder),
        ] {
            if value != default {
                choices.push(name, value);
            }
        }
        let shown = choices.clone().and(self.draft.typed());
        let whole = self.set_aside.iter().fold(shown.clone(), write_set_aside);
        let fitting = [whole, shown.marked_incomplete()].into_iter().find(Fields::fits_a_link);
        fitting.unwrap_or_else(|| choices.only(&["widget"]).marked_incomplete())
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Revise(revision) => {
                self.computer_may_move = match revision {
                    Revision::Use(WidgetInput::Game(Action::Play(_))) => true,
                    Revision::Use(WidgetInput::Game(
                        Action::SetHints(_) | Action::SetBinary(_),
                    )) => self.computer_may_move,
                    _ => false,
                };
                self.draft.apply(revision);
            }
            Change::Kind(kind) => {
                if let Some(other) = self.set_aside.iter_mut().find(|other| other.kind() == kind) {
                    std::mem::swap(other, &mut self.draft);
                }
            }
            Change::Theme(theme) => self.theme = theme,
            Change::Format(format) => self.format = format,
            Change::ScriptLine(is_on) => self.has_script_line = is_on,
            Change::Fallback(is_on) => self.has_fallback = is_on,
            Change::Folder(folder) => self.folder = folder,
            Change::FrameHeight(height) => self.frame_height = height,
            Change::LetComputerMove => self.computer_may_move = true,
        }
    }

    /// Whether the computer owes a move that it is not to make unasked.
    pub fn computer_waits(&self) -> bool {
        matches!(&self.draft.preview, Widget::Game(game) if game.state.computer_to_move())
            && !self.computer_may_move
    }

    pub fn has_bad_folder(&self) -> bool {
        Folder::parse(&self.folder).is_err()
    }

    /// The widget to copy or to save, or why the screen shows none that could be.
    pub fn widget(&self) -> Result<&Widget, Message> {
        let refusal = self.draft.refusal.as_ref().map(|refusal| refusal.problem.message.clone());
        let is_unanswered = self.draft.ambiguity().is_some_and(|asked| asked.chosen.is_none());
        let fault = is_unanswered.then(|| msg!("embed-choose-reading")).or(refusal);
        fault.or_else(|| self.draft.preview.exhibit().fault()).map_or(Ok(&self.draft.preview), Err)
    }

    pub fn waits_for_height(&self) -> bool {
        matches!(self.format, Format::Iframe | Format::Jsx) && self.frame_height == 0
    }

    /// The text to paste, or why there is none.
    pub fn snippet(&self, catalogue: &dyn Catalogue) -> Result<String, Message> {
        let (widget, folder) = (self.widget()?, &Folder::parse(&self.folder)?);
        let Self { theme, frame_height, has_script_line, has_fallback, .. } = *self;
        Snippet { widget, theme, folder, frame_height, has_script_line, has_fallback }
            .write(self.format, catalogue)
    }

    /// What could lose the writer's work, or keep readers from seeing the widget.
    pub fn warning(&self, reach: fn(&str) -> Option<Reach>) -> Option<Message> {
        if self.write().is_marked_incomplete() {
            return Some(msg!("link-cannot-hold"));
        }
        match (reach(&Folder::parse(&self.folder).ok()?.address_of(""))?, self.format) {
            (Reach::Computer | Reach::Network, _) => Some(msg!("embed-local")),
            (Reach::Everyone, Format::Script) => Some(msg!("embed-needs-cors")),
            (Reach::Everyone, _) => None,
        }
    }
}

fn blank(kind: Kind) -> Draft {
    Draft::read(kind, &Fields::default()).expect("the tests read every default")
}

/// A draft that is set aside has its kind before each name, as in `nim-game.heaps`. One that
/// cannot be read is not on screen to be corrected, so it starts afresh.
fn read_set_aside(kind: Kind, fields: &Fields) -> Draft {
    let mut attributes = Fields::default();
    for (name, value) in fields.iter() {
        if let Some((_, name)) = name.split_once('.').filter(|&(tag, _)| tag == kind.name()) {
            attributes.push(name, value);
        }
    }
    Draft::read(kind, &attributes).unwrap_or_else(|_| blank(kind))
}

fn write_set_aside(mut fields: Fields, draft: &Draft) -> Fields {
    if draft.typed() != blank(draft.kind()).typed() {
        for (name, value) in draft.typed().iter() {
            fields.push(&format!("{}.{name}", draft.kind().name()), value);
        }
    }
    fields
}
