//! Where a blogger keeps the files.

use crate::games::excerpt;
use crate::text::{Message, msg};

const SCHEMES: [&str; 4] = ["https://", "http://", "file://", "//"];
const RELATIVE_STARTS: [&str; 3] = ["/", "./", "../"];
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
        if !SCHEMES.iter().chain(&RELATIVE_STARTS).any(|start| lower.starts_with(start)) {
            return Err(msg!("folder-not-an-address", text = excerpt(text)));
        }
        if text.contains(['?', '#']) {
            return Err(msg!("folder-has-query", text = excerpt(text)));
        }
        let site_and_path = SCHEMES.iter().find_map(|scheme| lower.strip_prefix(scheme));
        let has_no_site =
            site_and_path.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        if has_no_site && !lower.starts_with("file:") {
            return Err(msg!("folder-has-no-site", text = excerpt(text)));
        }
        // A site's own name may end as a file's does.
        let has_path = site_and_path.is_none_or(|rest| rest.contains('/'));
        let names_file = has_path && FILE_ENDINGS.iter().any(|ending| lower.ends_with(ending));
        let folder = match text.rsplit_once('/') {
            Some((folder, file)) if file.is_empty() || names_file => folder,
            _ => text,
        };
        Ok(Self(format!("{}/", folder.replace(' ', "%20"))))
    }

    pub fn address_of(&self, file: &str) -> String {
        format!("{}{file}", self.0)
    }
}
