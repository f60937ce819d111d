//! The one-file site as a download, alone or inside a SCORM package.

use gloo::file::Blob;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{files, one_file};
use crate::classroom::scorm;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, alert};
use crate::text::Fields;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Idle,
    Fetching,
    Failed,
}

#[derive(PartialEq, Properties)]
struct DownloadProps {
    label: AttrValue,
    name: &'static str,
    /// Makes the file from the site's text.
    make: Callback<String, Option<Vec<u8>>>,
    #[prop_or_default]
    disabled: bool,
}

#[component]
fn Download(&DownloadProps { ref label, name, ref make, disabled }: &DownloadProps) -> Html {
    let (text, stage) = (use_text(), use_state_eq(|| Stage::Idle));
    let on_press = {
        let (make, stage) = (make.clone(), stage.setter());
        move |()| {
            let (make, stage) = (make.clone(), stage.clone());
            stage.set(Stage::Fetching);
            spawn_local(async move {
                let file = one_file::text().await.and_then(|site| make.emit(site));
                stage.set(if file.is_some() { Stage::Idle } else { Stage::Failed });
                file.inspect(|bytes| files::save_blob(name, Blob::new(bytes.as_slice())));
            });
        }
    };
    html! {
        <>
            <Button disabled={disabled || *stage == Stage::Fetching} {on_press}>{label}</Button>
            if *stage == Stage::Failed {
                {alert(t!(text, "teach-save.failed"))}
            }
        </>
    }
}

#[component]
pub fn SaveTheSite() -> Html {
    let text = use_text();
    html! { <Download label={t!(text, "teach-save.site")} name={one_file::NAME} make={|site: String| Some(site.into_bytes())} /> }
}

#[derive(PartialEq, Properties)]
pub struct ScormProps {
    pub title: AttrValue,
    pub link: Fields,
    pub disabled: bool,
}

#[component]
pub fn SaveAsScorm(ScormProps { title, link, disabled }: &ScormProps) -> Html {
    let (text, title, link) = (use_text(), title.clone(), link.clone());
    let make = move |site: String| scorm::package(&title, &link, &site).ok();
    html! { <Download label={t!(text, "teach-save.scorm")} name={scorm::FILE_NAME} {make} disabled={*disabled} /> }
}
