//! The text that a blogger pastes.

use super::Kind;
use crate::games::{Error, ErrorKind, quoted};
use crate::play::fields::{Choice, Fields};

/// The folder that holds the files, ending in `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(String);

impl Folder {
    /// Takes the address of the folder, or of one of our files in it.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let refuse =
            |cause| Err(Error::new(ErrorKind::BadValue, format!("{} {cause}", quoted(text))));
        let lower = text.to_ascii_lowercase();
        if !["https://", "http://", "file://", "/", "./", "../"]
            .iter()
            .any(|start| lower.starts_with(start))
        {
            return refuse(
                "is not an address. Start it with https://, or with / for a folder of the same site.",
            );
        }
        if lower.starts_with("http") && lower.split('/').nth(2) == Some("") {
            return refuse("has no site name after the //.");
        }
        if text.contains(['?', '#']) {
            return refuse("has a ? or a #. Give the address of the folder alone.");
        }
        let folder = match text.rsplit_once('/') {
            Some((folder, file))
                if file.is_empty() || file.contains(".htm") || file == "nimsum.js" =>
            {
                folder
            }
            _ => text,
        };
        Ok(Self(format!("{}/", folder.replace(" ", "%20"))))
    }

    /// Whether only this computer or its own network could reach it.
    pub fn is_local(&self) -> bool {
        let address = self.0.to_ascii_lowercase();
        let Some((scheme, rest)) = address.split_once("://") else { return false };
        let host = rest.split(['/', ':']).next().unwrap_or_default();
        let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
        let private = matches!(
            numbers.as_deref(),
            Some([0 | 10 | 127, ..] | [192, 168, ..] | [172, 16..=31, ..])
        );
        let single_name = !host.contains('.');
        scheme == "file"
            || private
            || single_name
            || host.ends_with(".local")
            || host.ends_with(".localhost")
    }
}

pub struct Snippets {
    pub script: String,
    pub iframe: String,
    pub link: String,
}

fn escaped(text: &str) -> String {
    [("&", "&amp;"), ("\"", "&quot;"), ("<", "&lt;"), (">", "&gt;")]
        .iter()
        .fold(text.to_owned(), |text, (raw, entity)| text.replace(raw, entity))
}

/// `rows` is how many heaps the widget draws, which decides the height of a frame.
pub fn snippets(folder: &Folder, kind: Kind, attributes: &Fields, rows: usize) -> Snippets {
    let (Folder(folder), element) = (folder, kind.name());
    let (title, height) = match kind {
        Kind::Game => ("Play Nim", 610 + 56 * rows),
        Kind::Sum => ("A nim-sum to explore", 180 + 56 * rows.min(17)),
        Kind::Lesson => ("A lesson in Nim", 860),
    };
    let link = format!("{folder}nimsum.html?{}", kind.page().and(attributes).to_query());
    let written: String =
        attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", escaped(value))).collect();
    let (folder, href) = (escaped(folder), escaped(&link));
    Snippets {
        script: format!(
            "<script src=\"{folder}nimsum.js\" defer></script>\n<{element}{written}><a href=\"{href}\">{title}</a></{element}>"
        ),
        iframe: format!(
            "<iframe src=\"{href}&amp;bare=on\" title=\"{title}\" sandbox=\"allow-scripts\" loading=\"lazy\" \
             width=\"100%\" height=\"{height}\" style=\"border:0\"></iframe>"
        ),
        link,
    }
}
