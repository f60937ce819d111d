//! The text that a blogger pastes.

use super::folder::Folder;
use super::still::Still;
use crate::store::theme::Theme;
use crate::text::escape::for_markup;
use crate::text::{Catalogue, Choice, Fields, LANG, Message, msg};
use crate::widgets::ReplayWidget;
use crate::widgets::{CAPTIONS, Widget, WidgetTheme};

/// What the blogger's site allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Script,
    Iframe,
    Link,
}

impl Choice for Format {
    const ALL: &'static [(&'static str, Self)] =
        &[("script", Self::Script), ("iframe", Self::Iframe), ("link", Self::Link)];
}

pub struct Snippet<'a> {
    pub widget: &'a Widget,
    pub theme: WidgetTheme,
    pub folder: &'a Folder,
    pub frame_height: u32,
}

impl Snippet<'_> {
    pub fn write(&self, format: Format, catalogue: &dyn Catalogue) -> Result<String, Message> {
        let (title, language) =
            (for_markup(&catalogue.format(&title(self.widget))), catalogue.language());
        let address = language.named_in(self.widget.address());
        Ok(match format {
            Format::Script => {
                // The captions are in the snippet already, so its link can do without them.
                let link =
                    self.link(address.clone()).or_else(|_| self.link(address.without(CAPTIONS)))?;
                self.script(&for_markup(&link), &title, catalogue)
            }
            Format::Iframe => {
                // A frame can't see its post's language, and would follow each reader's browser.
                let address = address.with(LANG, language.code).with("bare", true.name());
                self.iframe(&for_markup(&self.link(address)?), &title)
            }
            Format::Link => self.link(address)?,
        })
    }

    fn link(&self, address: Fields) -> Result<String, Message> {
        let address = themed(address, WidgetTheme::Own(self.theme.alone()));
        if !address.fits_a_link() {
            return Err(msg!("embed-too-long"));
        }
        Ok(self.folder.address_of(&format!("nimsum.html{}", address.to_link())))
    }

    /// The script is not deferred, so that the widget has its room before the post is painted.
    /// The opening tag ends its line, or Markdown would start a paragraph, which a table breaks out of.
    fn script(&self, link: &str, title: &str, catalogue: &dyn Catalogue) -> String {
        let (tag, loader) =
            (self.widget.kind().name(), for_markup(&self.folder.address_of("nimsum.js")));
        let attribute = |(name, value)| format!(" {name}=\"{}\"", for_markup(value));
        let written =
            themed(catalogue.language().named_in(self.widget.exhibit().write()), self.theme);
        let captions = written.typed(CAPTIONS).map(caption_list).unwrap_or_default();
        let attributes: String = written.without(CAPTIONS).iter().map(attribute).collect();
        // A sentence can hold neither a table nor a line of its own.
        let content = self.widget.inline().unwrap_or_else(|| {
            let fallback = fallback(self.widget, catalogue);
            let fallback = fallback.map(|html| format!("\n{html}\n")).unwrap_or_default();
            format!("{captions}{fallback}<a href=\"{link}\">{title}</a>")
        });
        format!("<script src=\"{loader}\"></script>\n<{tag}{attributes}>{content}</{tag}>")
    }

    /// A browser paints a slab behind a frame whose colour scheme is not that of its `<iframe>`.
    fn iframe(&self, link: &str, title: &str) -> String {
        let theme = self.theme.alone();
        let scheme = if theme == Theme::Auto { "light dark" } else { theme.name() };
        let height = self.frame_height;
        format!(
            "<iframe src=\"{link}\" title=\"{title}\" sandbox=\"allow-scripts\" loading=\"lazy\" \
             width=\"100%\" height=\"{height}\" style=\"border:0;color-scheme:{scheme}\"></iframe>"
        )
    }
}

/// Names a widget's frame, and the link that shows where it cannot run.
pub fn title(widget: &Widget) -> Message {
    match widget {
        Widget::Game(_) => msg!("widget-title.game"),
        Widget::Replay(_) => msg!("widget-title.replay"),
        Widget::Table(_) => msg!("widget-title.table"),
        Widget::Sum(_) => msg!("widget-title.sum"),
        Widget::Lesson(lesson) => msg!(
            "widget-title.lesson",
            lesson = lesson.place().unwrap_or_default().lesson().title()
        ),
    }
}

/// The HTML that shows in a widget's place where it cannot run.
fn fallback(widget: &Widget, catalogue: &dyn Catalogue) -> Option<String> {
    // The element's own list holds the captions.
    let uncaptioned = match widget.clone() {
        Widget::Replay(replay) => Widget::Replay(ReplayWidget { captions: [].into(), ..replay }),
        other => other,
    };
    Some(Still::of_widget(&uncaptioned, catalogue).ok()?.html())
}

fn themed(fields: Fields, theme: WidgetTheme) -> Fields {
    if theme == WidgetTheme::default() { fields } else { fields.with("theme", theme.name()) }
}

fn caption_list(captions: &str) -> String {
    let items = captions.lines().map(|caption| format!("<li>{}</li>", for_markup(caption)));
    format!("\n<ol>{}</ol>", String::from_iter(items))
}
