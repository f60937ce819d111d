//! The Embed page: choose a widget, see it live, and copy its snippet.

use std::rc::Rc;

use yew::prelude::*;

use super::setup::Setup;
use super::{intro, picker};
use crate::browser::address;
use crate::course::embed::snippet::{Folder, snippets};
use crate::course::embed::{Content, Kind};
use crate::course::lesson::LESSONS;
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::state::{Action, Match};
use crate::play::variants::explained;
use crate::ui::controls::{alert, button, radios, section, sending, text_field, toggle};
use crate::ui::hooks::{Table, use_kept_focus, use_model};
use crate::ui::share::Copyable;
use crate::ui::site::{use_address, use_router};
use crate::ui::tags::{Node, Tag, div, p, strong, tag};
use crate::ui::widget::Widget;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    kind: Kind,
    attributes: Fields,
}

impl Props {
    pub fn read(fields: &Fields) -> Result<Self, Refusal> {
        let kind: Kind = fields.choice("widget")?.unwrap_or_default();
        let content = Content::read(kind, &kind.own(fields))?;
        Ok(Self { kind, attributes: content.write() })
    }
}

#[derive(Clone)]
struct Form {
    widget: Props,
    address: String,
}

#[derive(Clone)]
enum Change {
    Kind(Kind),
    Set(&'static str, String),
    Replace(Fields),
    Address(String),
}

impl Form {
    fn apply(&mut self, change: Change) {
        let attributes = &mut self.widget.attributes;
        match change {
            Change::Kind(kind) => {
                let defaults =
                    Content::read(kind, &Fields::default()).map(|content| content.write());
                *attributes =
                    defaults.unwrap_or_default().without("step").and(&attributes.only(&["theme"]));
                self.widget.kind = kind;
            }
            Change::Set(name, value) if value.is_empty() && name != "heaps" => {
                *attributes = attributes.clone().without(name)
            }
            Change::Set("lesson", lesson) => {
                *attributes = attributes.clone().without("step").with("lesson", &lesson)
            }
            Change::Set(name, value) => *attributes = attributes.clone().with(name, &value),
            Change::Replace(new) => *attributes = new.and(&attributes.only(&["theme"])),
            Change::Address(address) => self.address = address,
        }
    }
}

#[component]
pub fn EmbedPage(props: &Props) -> Html {
    let (form, send) =
        use_model(|| Form { widget: props.clone(), address: address::folder() }, Form::apply);
    let page = use_kept_focus(&[".setup :checked"]);
    let router = use_router();
    let Props { kind, attributes } = form.widget.clone();
    let content = Content::read(kind, &attributes);
    // The theme is the widget's, and in the address it would be the site's.
    let link = Fields::default().with("page", "embed").with("widget", kind.name());
    use_address(content.as_ref().ok().map(|content| link.and(&content.write())));

    let choose = |legend, name: &'static str, options: &[(&str, &'static str)]| {
        let chosen = options
            .iter()
            .map(|option| option.1)
            .find(|value| attributes.typed(name) == Some(value));
        radios(
            legend,
            options,
            chosen.unwrap_or(""),
            send.reform(move |value: &str| Change::Set(name, value.into())),
        )
    };
    let settings = match (kind, &content) {
        (Kind::Game, Ok(Content::Game(state))) => game_settings(state, &send),
        (Kind::Lesson, _) => {
            let lessons: Vec<_> =
                LESSONS.iter().map(|lesson| (lesson.title(), lesson.name)).collect();
            tag("div").child(choose("Lesson", "lesson", &lessons))
        }
        _ => {
            let on_type = send.reform(|text| Change::Set("heaps", text));
            div("stack")
                .child(text_field(
                    "Heaps",
                    attributes.typed("heaps").unwrap_or_default(),
                    content.is_err(),
                    on_type,
                    Callback::noop(),
                ))
                .child(choose(
                    "View",
                    "view",
                    &[("Columns", "columns"), ("Cancelled pairs", "pairs")],
                ))
                .child(choose(
                    "The sum",
                    "sum",
                    &[("Shown", ""), ("For the reader to reveal", "hidden")],
                ))
        }
    };
    let kinds = [("A game", Kind::Game), ("An XOR figure", Kind::Sum), ("A lesson", Kind::Lesson)];
    let form_panel = section("panel stack", "Widget settings")
        .child(radios("Widget", &kinds, kind, send.reform(Change::Kind)))
        .child(settings.key(kind as u64))
        .child(choose(
            "Widget theme",
            "theme",
            &[("The reader’s", ""), ("Always light", "light"), ("Always dark", "dark")],
        ));
    let example = (!router.files.is_empty())
        .then(|| tag("a").attr("href", "example-post.html").child("Read an example post"));
    tag("div")
        .node_ref(&page)
        .child(intro(
            "Embed",
            example,
            "Put a game, a figure or a lesson in your own post, with two lines.",
        ))
        .child(form_panel)
        .child(html! { <Widget kind={Some(kind)} attributes={attributes.clone()} /> })
        .child(content.ok().map(|content| paste(&form, &content, &send)))
        .child(upload(&router.files))
        .node()
}

fn game_settings(state: &Rc<Match>, send: &Callback<Change>) -> Tag {
    let before = state.clone();
    let act = send.reform(move |action| {
        let mut state = Match::clone(&before);
        state.apply(action);
        Change::Replace(state.settings().write())
    });
    let settings = state.settings();
    let rewind = (!settings.moves.is_empty())
        .then(|| button("Leave out the moves played", sending(&act, Action::NewGame)));
    let aids = div("buttons")
        .child(toggle(
            "With binary",
            settings.binary,
            sending(&act, Action::SetBinary(!settings.binary)),
        ))
        .child(toggle(
            "With hints",
            settings.hints,
            sending(&act, Action::SetHints(!settings.hints)),
        ))
        .child(rewind);
    let variant = explained(&settings.start).variant().name;
    let table = Table { state: state.clone(), send: act };
    div("stack")
        .child(picker::view(&table, &Callback::noop()))
        .child(
            tag("div").child(
                html! { <Setup key={variant} {table} on_done={Callback::noop()} eager=true /> },
            ),
        )
        .child(aids)
}

fn paste(form: &Form, content: &Content, send: &Callback<Change>) -> Tag {
    let folder = Folder::parse(&form.address);
    let field = text_field(
        "Where the files will be",
        &form.address,
        folder.is_err(),
        send.reform(Change::Address),
        Callback::noop(),
    );
    let below = folder
        .map_or_else(|error| alert(&error), |folder| snippet_list(&folder, &form.widget, content));
    section("panel stack", "Snippets")
        .child(tag("h2").child("Copy and paste"))
        .child(field)
        .child(below)
}

fn snippet_list(folder: &Folder, widget: &Props, content: &Content) -> Tag {
    let rows = match content {
        // A ring or a graph is about as tall as seven heaps.
        Content::Game(state) if state.position().heaps().is_empty() => 7,
        Content::Game(state) => state.position().heaps().len().max(3),
        Content::Sum(analysis, _) => analysis.heaps.len(),
        Content::Lesson(..) => 0,
    };
    let attributes =
        content.write().only(&widget.attributes.iter().map(|(name, _)| name).collect::<Vec<_>>());
    let made =
        snippets(folder, widget.kind, &attributes.and(&widget.attributes.only(&["theme"])), rows);
    let warning = p(strong("This address is local, so your readers can’t reach it. "))
        .child("Upload the files below to your site, then type their address here.")
        .class("alert");
    let snippet = |(title, what, text): (&str, &'static str, String)| {
        tag("div").child(tag("h3").child(title)).child(html! { <Copyable {what} {text} /> })
    };
    let all = [
        ("If your site allows scripts", "script snippet", made.script),
        ("If it allows only iframes", "iframe snippet", made.iframe),
        ("If it allows only links", "link", made.link),
    ];
    div("stack").child(folder.is_local().then_some(warning)).children(all.map(snippet))
}

/// `files` are the ones whose names change with each release. The one-file site has none.
fn upload(files: &[String]) -> Tag {
    let download = |name: &str| {
        tag("li").child(tag("a").attr("href", name.to_owned()).attr("download", "").child(name))
    };
    let panel = section("panel stack files", "Files").child(tag("h2").child("The files to upload"));
    if files.is_empty() {
        return panel.child(p("For an iframe or a link, upload the file that you are reading, as nimsum.html. The script snippet needs the other files of a full build."));
    }
    let names = ["nimsum.html", "nimsum.js", "nimsum.json"]
        .into_iter()
        .chain(files.iter().map(String::as_str));
    panel
        .child(p("Put these in one folder. An iframe or a link needs only the first."))
        .child(tag("ul").children(names.map(download)))
}
