//! The site's frame: the address, the header, the theme, and which page to show.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::controls::{icon, radios};
use super::pages::{self, Page, bad_link};
use super::tags::{Node, On, Tag, div, tag};
use crate::browser::dom::{self, SizeWatch};
use crate::browser::{address, frame, storage};
use crate::games::Error;
use crate::play::fields::{Choice, Fields};
use crate::play::settings::Theme;
use crate::play::words::capitalised;

const THEME_KEY: &str = "nimsum.theme";

/// How pages change the address. A plain link that starts with `?` does the same as `open`.
#[derive(Clone, PartialEq)]
pub struct Router {
    /// Goes to another page, as a new step in the Back button.
    pub open: Callback<Fields>,
    /// Notes the present page's state, so that a reload restores it.
    pub record: Callback<Fields>,
    /// The names of the glue and the wasm. The one-file site has none.
    pub files: Rc<[String]>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub files: Rc<[String]>,
}

#[hook]
pub fn use_router() -> Router {
    use_context().expect("pages are drawn inside the site")
}

/// Keeps the address in step with a page's state.
#[hook]
pub fn use_address(fields: Option<Fields>) {
    let record = use_router().record;
    use_effect_with(fields, move |fields| {
        fields.iter().for_each(|fields| record.emit(fields.clone()))
    });
}

pub enum Message {
    Open(Fields),
    Record(Fields),
    AddressChanged,
    SetTheme(Theme),
}

pub struct Site {
    /// The link that opened the present page.
    link: Result<Fields, Error>,
    /// The present page's state since.
    recorded: Fields,
    /// The game that the Play link returns to.
    last_game: Fields,
    /// Counts the pages opened, so that each starts afresh.
    visit: u32,
    just_opened: bool,
    /// The theme that the link asks for, which overrides the stored one.
    link_theme: Option<Theme>,
    /// Whether the header and footer are dropped, for use in a frame.
    bare: bool,
    height_report: Option<SizeWatch>,
    router: Router,
    main: NodeRef,
    _back_button: EventListener,
}

impl Site {
    fn arrive(&mut self, link: Result<Fields, Error>) {
        self.recorded = link.clone().unwrap_or_default();
        self.link_theme = self.recorded.choice("theme").ok().flatten();
        self.bare = self.recorded.choice("bare") == Ok(Some(true));
        self.link = link;
        self.visit += 1;
    }

    /// Adds what the visit keeps from page to page.
    fn carried(&self, fields: Fields) -> Fields {
        let fields = if self.bare { fields.with("bare", "on") } else { fields };
        match self.link_theme {
            Some(theme) => fields.with("theme", theme.name()),
            None => fields,
        }
    }

    fn page(&self) -> Page {
        self.recorded.choice("page").ok().flatten().unwrap_or_default()
    }

    fn header(&self) -> Tag {
        let link = |&(name, page): &(&str, Page)| {
            let current = (page == self.page()).then_some("page");
            tag("a")
                .attr("href", format!("?page={name}"))
                .attr("aria-current", current)
                .child(capitalised(name))
        };
        let logo = tag("a").class("logo").attr("href", "?").label("Nimsum");
        tag("header")
            .child(logo.child("Nim").child(icon("xor")).child("sum"))
            .child(tag("nav").label("Pages").children(Page::ALL.iter().map(link)))
    }

    fn theme(&self) -> Theme {
        // A frame follows its host, not what was chosen on the site.
        let stored = || {
            let name = storage::load(THEME_KEY).filter(|_| !self.bare)?;
            Fields::default().with("theme", &name).choice("theme").ok()?
        };
        self.link_theme.or_else(stored).unwrap_or_default()
    }
}

/// The fields of a link within the site, unless it was clicked to open in a new tab.
fn followed_link(event: &MouseEvent) -> Option<Fields> {
    let modified = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let href = dom::closest(event, "a").filter(|_| !modified)?.get_attribute("href")?;
    let fields = Fields::from_query(href.strip_prefix('?')?).ok()?;
    event.prevent_default();
    Some(fields)
}

impl Component for Site {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let mut site = Self {
            link: Ok(Fields::default()),
            recorded: Fields::default(),
            last_game: Fields::default(),
            visit: 0,
            just_opened: false,
            link_theme: None,
            bare: false,
            height_report: None,
            router: Router {
                open: link.callback(Message::Open),
                record: link.callback(Message::Record),
                files: ctx.props().files.clone(),
            },
            main: NodeRef::default(),
            _back_button: EventListener::new(&window(), "popstate", move |_| {
                link.send_message(Message::AddressChanged);
            }),
        };
        site.arrive(address::read());
        site
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open(fields) => {
                let to_play = fields == Fields::default().with("page", Page::Play.name());
                let fields = if to_play { self.last_game.clone() } else { fields };
                let fields =
                    if fields.typed("theme").is_some() { fields } else { self.carried(fields) };
                address::push(&fields);
                self.arrive(Ok(fields));
                self.just_opened = true;
            }
            Message::Record(fields) => {
                if fields.typed("page").is_none() {
                    self.last_game = fields.clone();
                }
                self.recorded = self.carried(fields);
                address::replace(&self.recorded);
                return false;
            }
            Message::AddressChanged => self.arrive(address::read()),
            Message::SetTheme(theme) => {
                storage::save(THEME_KEY, theme.name());
                if self.link_theme.take().is_some() {
                    self.recorded = self.recorded.clone().without("theme");
                    address::replace(&self.recorded);
                }
            }
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let content = match &self.link {
            Ok(fields) => pages::view(fields, &self.router.record)
                .unwrap_or_else(|refusal| bad_link::refused(fields, refusal)),
            Err(error) => bad_link::view(error, Html::default()),
        };
        let open = self.router.open.clone();
        let themes = [("Auto", Theme::Auto), ("Light", Theme::Light), ("Dark", Theme::Dark)];

        let main = tag("main").node_ref(&self.main).attr("tabindex", "-1");
        let footer = tag("footer")
            .child(tag("a").attr("href", "?page=embed").child("Embed Nim in your post"))
            .child(radios("Theme", &themes, self.theme(), ctx.link().callback(Message::SetTheme)));
        let site = div("site")
            .on(On::onclick, move |event| {
                followed_link(&event).into_iter().for_each(|link| open.emit(link))
            })
            .class_if(self.bare, "bare")
            .child((!self.bare).then(|| self.header()))
            .child(main.child(tag("div").key(self.visit.into()).child(content)))
            .child((!self.bare).then_some(footer));
        html! {
            <ContextProvider<Router> context={self.router.clone()}>{site.node()}</ContextProvider<Router>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        let _ = document_element().set_attribute("data-theme", self.theme().name());
        if first_render && self.bare {
            self.height_report = self.main.cast().and_then(|main| frame::report_height(&main));
        }
        if self.page() != Page::Play {
            document().set_title(&format!("{} · Nimsum", capitalised(self.page().name())));
        } else if !first_render {
            document().set_title("Play · Nimsum");
        }
        if let Some(main) = self.main.cast().filter(|_| std::mem::take(&mut self.just_opened)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            dom::focus(&main, Some(".say"), false);
        }
    }
}
