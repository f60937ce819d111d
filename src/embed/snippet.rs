//! The text that a blogger pastes.

use super::folder::Folder;
use super::still::Still;
use crate::store::theme::Theme;
use crate::text::escape::{for_any_processor, for_attribute};
use crate::text::{Catalogue, Choice, Fields, LANG, Message, msg};
use crate::widgets::{CAPTIONS, ReplayWidget, WORDING, Widget, WidgetTheme};

/// What the blogger's site allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Script,
    Iframe,
    /// An iframe for MDX or React, whose `style` is an object.
    Jsx,
    Link,
}

impl Choice for Format {
    const ALL: &'static [(&'static str, Self)] = &[
        ("script", Self::Script),
        ("iframe", Self::Iframe),
        ("jsx", Self::Jsx),
        ("link", Self::Link),
    ];
}

pub struct Snippet<'a> {
    pub widget: &'a Widget,
    pub theme: WidgetTheme,
    pub folder: &'a Folder,
    pub frame_height: u32,
    pub has_script_line: bool,
    pub has_fallback: bool,
}

impl Snippet<'_> {
    pub fn write(&self, format: Format, catalogue: &dyn Catalogue) -> Result<String, Message> {
        let (title, language) = (catalogue.format(&title(self.widget)), catalogue.language());
        let address = language.named_in(self.widget.address());
        Ok(match format {
            Format::Script => {
                // The captions are in the snippet already, so its link can do without them.
                let link =
                    self.link(address.clone()).or_else(|_| self.link(address.without(CAPTIONS)))?;
                let link = format!(
                    "<p><a href=\"{}\">{}</a></p>",
                    for_attribute(&link),
                    for_any_processor(&title)
                );
                self.script_line() + &self.element(&link, catalogue)
            }
            Format::Iframe | Format::Jsx => {
                // A frame can't see its post's language, and would follow each reader's browser.
                let address = address.with(LANG, language.code).with("bare", true.name());
                self.iframe(&for_attribute(&self.link(address)?), &for_attribute(&title), format)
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
    fn script_line(&self) -> String {
        let loader = for_attribute(&self.folder.address_of("nimsum.js"));
        if self.has_script_line {
            format!("<script src=\"{loader}\"></script>\n\n")
        } else {
            String::new()
        }
    }

    /// It is one line inside a `div`. That is the one form which Markdown's dialects, MDX and WordPress
    /// all leave whole.
    fn element(&self, link: &str, catalogue: &dyn Catalogue) -> String {
        let tag = self.widget.kind().name();
        let written =
            themed(catalogue.language().named_in(self.widget.exhibit().write()), self.theme);
        let attribute = |(name, value)| format!(" {name}=\"{}\"", for_attribute(value));
        let attributes: String =
            written.clone().without(CAPTIONS).without(WORDING).iter().map(attribute).collect();
        if let Some(equation) = self.widget.inline() {
            return format!("<{tag}{attributes}>{equation}</{tag}>");
        }
        let own_words = match self.widget {
            Widget::Question(question) => question.wording().map(for_any_processor),
            _ => written.typed(CAPTIONS).map(caption_list),
        };
        let fallback = match (self.widget, self.has_fallback) {
            (_, false) => String::new(),
            // Any other text in it would be taken for the question.
            (Widget::Question(_), true) => {
                format!("<div data-fallback=\"\">{}{link}</div>", fallback(self.widget, catalogue))
            }
            (_, true) => fallback(self.widget, catalogue) + link,
        };
        format!("<div><{tag}{attributes}>{}{fallback}</{tag}></div>", own_words.unwrap_or_default())
    }

    /// A browser paints a slab behind a frame whose colour scheme is not that of its `<iframe>`.
    fn iframe(&self, link: &str, title: &str, format: Format) -> String {
        let (theme, height) = (self.theme.alone(), self.frame_height);
        let scheme = if theme == Theme::Auto { "light dark" } else { theme.name() };
        let style = match format {
            Format::Jsx => format!("{{{{ border: 0, colorScheme: \"{scheme}\" }}}}"),
            _ => format!("\"border:0;color-scheme:{scheme}\""),
        };
        format!(
            "<iframe src=\"{link}\" title=\"{title}\" sandbox=\"allow-scripts\" loading=\"lazy\" \
             width=\"100%\" height=\"{height}\" style={style}></iframe>"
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
        Widget::Question(_) => msg!("widget-title.question"),
        Widget::Lesson(lesson) => msg!(
            "widget-title.lesson",
            lesson = lesson.place().unwrap_or_default().lesson().title()
        ),
    }
}

/// The HTML that shows in a widget's place where it cannot run.
fn fallback(widget: &Widget, catalogue: &dyn Catalogue) -> String {
    // The element itself holds the writer's own words.
    let still = match widget.clone() {
        Widget::Replay(replay) => Still::of_widget(
            &Widget::Replay(ReplayWidget { captions: [].into(), ..replay }),
            catalogue,
        ),
        Widget::Question(question) if question.wording().is_some() => {
            Still::of_widget(widget, catalogue).map(|still| Still { heading: None, ..still })
        }
        _ => Still::of_widget(widget, catalogue),
    };
    still.map(|still| still.html()).unwrap_or_default()
}

fn themed(fields: Fields, theme: WidgetTheme) -> Fields {
    if theme == WidgetTheme::default() { fields } else { fields.with("theme", theme.name()) }
}

fn caption_list(captions: &str) -> String {
    let items = captions.lines().map(|caption| format!("<li>{}</li>", for_any_processor(caption)));
    format!("<ol>{}</ol>", String::from_iter(items))
}
