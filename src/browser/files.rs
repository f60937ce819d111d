//! Saving a file, and reading one that the user picks.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, File, FileList, FileReader, HtmlElement, HtmlInputElement};

/// Safari asks before it downloads, and the address has to last until it is answered.
const ADDRESS_LASTS_MS: u32 = 60_000;

pub enum ReadError {
    TooLarge,
    Unreadable,
}

pub fn save(name: &str, text: &str) {
    save_blob(name, Blob::new_with_options(text, Some("text/plain")));
}

pub fn save_blob(name: &str, content: Blob) {
    let Ok(link) = document().create_element("a") else { return };
    let address = ObjectUrl::from(content);
    let _ = link.set_attribute("href", &address);
    let _ = link.set_attribute("download", name);
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(ADDRESS_LASTS_MS, move || drop(address)).forget();
}

/// Takes the files out of the input that changed, so that picking them again is a change too.
pub fn take_picked(change: &Event) -> Vec<File> {
    let input = change.target().map(JsCast::unchecked_into::<HtmlInputElement>);
    let files = listed(input.as_ref().and_then(HtmlInputElement::files));
    input.inspect(|input| input.set_value(""));
    files
}

pub fn listed(list: Option<FileList>) -> Vec<File> {
    list.iter().flat_map(|list| (0..list.length()).filter_map(|index| list.get(index))).collect()
}

/// Unlike `File.text()`, a `FileReader` heeds a byte order mark.
pub async fn read(file: &File, most_bytes: usize) -> Result<String, ReadError> {
    check_size(file, most_bytes)?;
    let reader = FileReader::new().map_err(|_| ReadError::Unreadable)?;
    let ended = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(|_| ReadError::Unreadable)?;
    let _ = JsFuture::from(ended).await;
    reader.result().ok().and_then(|text| text.as_string()).ok_or(ReadError::Unreadable)
}

pub async fn read_bytes(file: &File, most_bytes: usize) -> Result<Vec<u8>, ReadError> {
    check_size(file, most_bytes)?;
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| ReadError::Unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn check_size(file: &File, most_bytes: usize) -> Result<(), ReadError> {
    if file.size() > most_bytes as f64 { Err(ReadError::TooLarge) } else { Ok(()) }
}
