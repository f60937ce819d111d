//! Where a blogger keeps the files.

use crate::games::excerpt;
use crate::text::reach::Reach;
use crate::text::{Message, msg};

const STARTS: [&str; 6] = ["https://", "http://", "file://", "/", "./", "../"];
const FILE_ENDINGS: [&str; 4] = [".html", ".htm", "/nimsum.js", "/nimsum.json"];

/// A folder's address, ending in `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(String);

impl Folder {
    /// Takes the address of the folder, or of one of our files in it.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        if text.is_empty() {
            return Err(msg!("folder-missing"));
        }
        let lower = text.to_ascii_lowercase();
        if !STARTS.iter().any(|start| lower.starts_with(start)) {
            return Err(msg!("folder-not-an-address", text = excerpt(text)));
        }
        if text.contains(['?', '#']) {
            return Err(msg!("folder-has-query", text = excerpt(text)));
        }
        let site_and_path = split_site(&lower);
        if site_and_path.is_some_and(|(site, _)| site.is_empty()) && !lower.starts_with("file:") {
            return Err(msg!("folder-has-no-site", text = excerpt(text)));
        }
        let path = site_and_path.map_or(lower.as_str(), |(_, path)| path);
        let names_file = FILE_ENDINGS.iter().any(|ending| path.ends_with(ending));
        let folder = match text.rsplit_once('/') {
            Some((folder, file)) if file.is_empty() || names_file => folder,
            _ => text,
        };
        Ok(Self(format!("{}/", folder.replace(' ', "%20"))))
    }

    pub fn address_of(&self, file: &str) -> String {
        format!("{}{file}", self.0)
    }

    /// Who can fetch the files. An address that names no site leaves that to the post's own.
    pub fn reach(&self) -> Option<Reach> {
        split_site(&self.0.to_ascii_lowercase()).map(|_| Reach::of(&self.0))
    }
}

/// The site that an address names, if it names one, and the path after it.
fn split_site(address: &str) -> Option<(&str, &str)> {
    let starts = ["https://", "http://", "file://", "//"];
    let rest = starts.iter().find_map(|start| address.strip_prefix(start))?;
    Some(rest.split_at(rest.find('/').unwrap_or(rest.len())))
}
