//! An assignment as a SCORM 1.2 package, with the one-file site inside.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::text::escape::for_markup;
use crate::text::{Choice, Fields};

pub const FILE_NAME: &str = "nimsum-scorm.zip";

/// `link` is the pupils' link, and `site` the text of `nimsum.html`.
pub fn package(title: &str, link: &Fields, site: &str) -> ZipResult<Vec<u8>> {
    let address = format!(
        "nimsum.html{}",
        link.clone().with("scorm", true.name()).to_link().replace('?', "#")
    );
    let fill = |template: &str| {
        template.replace("{address}", &for_markup(&address)).replace("{title}", &for_markup(title))
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in [
        ("imsmanifest.xml", fill(include_str!("scorm/imsmanifest.xml")).as_str()),
        // Platforms differ over what a manifest's address may hold, so the settings are in a page.
        ("index.html", &fill(include_str!("scorm/index.html"))),
        ("nimsum.html", site),
    ] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
