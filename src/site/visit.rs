//! One stay on one page: the link that opened it, and what that link says of the whole site.

use crate::browser::{language, storage};
use crate::controls::router::Page;
use crate::store::sound::SoundSwitch;
use crate::store::theme::Theme;
use crate::text::{Choice, Fields, LANG, Language, Problem};

/// What was chosen in the menu, in any tab.
#[derive(Clone, Copy, PartialEq)]
pub struct Chosen {
    theme: Option<Theme>,
    language: Option<Language>,
    pub sound: SoundSwitch,
}

impl Chosen {
    pub fn stored() -> Self {
        Self {
            theme: *storage::get().record,
            language: *storage::get().record,
            sound: *storage::get().record,
        }
    }
}

pub struct Visit {
    pub link: Result<Fields, Problem>,
    /// The page's state since, which the address mirrors.
    pub recorded: Fields,
    pub page: Page,
    /// The theme that the link asks for, which overrides the stored one.
    pub theme: Option<Theme>,
    /// Whether the header is dropped, for use in a frame.
    pub bare: bool,
}

impl Visit {
    pub fn new(link: Result<Fields, Problem>) -> Self {
        let recorded = link.clone().unwrap_or_default();
        Self {
            page: Page::read(&recorded).unwrap_or_default(),
            theme: recorded.choice("theme").ok().flatten(),
            bare: recorded.choice("bare") == Ok(Some(true)),
            recorded,
            link,
        }
    }

    /// Pupils see only their assignment, and a class only the slide.
    pub fn has_header(&self) -> bool {
        let is_pupils = self.page == Page::Assignment && self.recorded.typed("worksheet").is_none();
        !(self.bare || is_pupils || self.is_slide())
    }

    pub fn is_slide(&self) -> bool {
        self.page == Page::Teach && self.recorded.typed("slide").is_some()
    }

    /// The link's theme, else the chosen one. A frame follows its host, not what was chosen here.
    pub fn theme(&self, chosen: Chosen) -> Theme {
        self.theme.or(chosen.theme.filter(|_| !self.bare)).unwrap_or_default()
    }

    /// Likewise for the language, which is otherwise the browser's.
    pub fn language(&self, chosen: Chosen) -> Language {
        let chosen = chosen.language.filter(|_| !self.bare);
        Language::asked_by(&self.recorded).or(chosen).unwrap_or_else(language::of_browser)
    }

    /// Adds what is kept from page to page.
    pub fn carry_into(&self, mut fields: Fields) -> Fields {
        if self.bare {
            fields = fields.with("bare", true.name());
        }
        if let (Some(asked), None) = (Language::asked_by(&self.recorded), fields.typed(LANG)) {
            fields = fields.with(LANG, asked.code);
        }
        match self.theme {
            Some(theme) if fields.typed("theme").is_none() => fields.with("theme", theme.name()),
            _ => fields,
        }
    }
}
