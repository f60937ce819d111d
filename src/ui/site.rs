//! The site's frame: the address, the header, the theme, and which page to show.

use gloo::events::EventListener;
use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::bad_link;
use super::controls::{icon, radios};
use super::play_page::PlayPage;
use super::tags::{Node, On, div, tag};
use crate::browser::{address, dom, storage};
use crate::games::Error;
use crate::play::fields::{Choice, Fields, Refusal};
use crate::play::settings::{BOARD_LIMITS, Settings, Theme};

const THEME_KEY: &str = "nimsum.theme";

/// How pages change the address. A plain link that starts with `?` does the same as `open`.
#[derive(Clone, PartialEq)]
pub struct Router {
    /// Goes to another page, as a new step in the Back button.
    pub open: Callback<Fields>,
    /// Notes the present page's state, so that a reload restores it.
    pub record: Callback<Fields>,
}

#[hook]
pub fn use_router() -> Router {
    use_context().expect("pages are drawn inside the site")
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
    /// Counts the pages opened, so that each starts afresh.
    visit: u32,
    just_opened: bool,
    /// The theme that the link asks for, which overrides the stored one.
    link_theme: Option<Theme>,
    router: Router,
    main: NodeRef,
    _back_button: EventListener,
}

impl Site {
    fn arrive(&mut self, link: Result<Fields, Error>) {
        self.recorded = link.clone().unwrap_or_default();
        self.link_theme = self.recorded.choice("theme").ok().flatten();
        self.link = link;
        self.visit += 1;
    }

    /// Adds what the visit keeps from page to page.
    fn carried(&self, fields: Fields) -> Fields {
        match self.link_theme {
            Some(theme) => fields.with("theme", theme.name()),
            None => fields,
        }
    }

    fn theme(&self) -> Theme {
        let stored =
            || Fields::default().with("theme", &storage::load(THEME_KEY)?).choice("theme").ok()?;
        self.link_theme.or_else(stored).unwrap_or_default()
    }
}

fn page(fields: &Fields) -> Result<Html, Refusal> {
    fields.choice::<Theme>("theme")?;
    fields.index_among("page", &["play"])?;
    Ok(html! { <PlayPage settings={Settings::read(fields, BOARD_LIMITS)?} /> })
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
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let mut site = Self {
            link: Ok(Fields::default()),
            recorded: Fields::default(),
            visit: 0,
            just_opened: false,
            link_theme: None,
            router: Router {
                open: link.callback(Message::Open),
                record: link.callback(Message::Record),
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
                let fields =
                    if fields.typed("theme").is_some() { fields } else { self.carried(fields) };
                address::push(&fields);
                self.arrive(Ok(fields));
                self.just_opened = true;
            }
            Message::Record(fields) => {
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
            Ok(fields) => page(fields).unwrap_or_else(|refusal| bad_link::refused(fields, refusal)),
            Err(error) => bad_link::view(error, Html::default()),
        };
        let open = self.router.open.clone();
        let themes = [("Auto", Theme::Auto), ("Light", Theme::Light), ("Dark", Theme::Dark)];
        let logo =
            tag("a").class("logo").attr("href", "?").child("Nim").child(icon("xor")).child("sum");
        let main = tag("main").node_ref(&self.main).attr("tabindex", "-1");
        let site = div("site")
            .on(On::onclick, move |event| {
                followed_link(&event).into_iter().for_each(|link| open.emit(link))
            })
            .child(tag("header").child(logo.label("Nimsum")))
            .child(main.child(tag("div").key(self.visit.into()).child(content)))
            .child(tag("footer").child(radios(
                "Theme",
                &themes,
                self.theme(),
                ctx.link().callback(Message::SetTheme),
            )));
        html! {
            <ContextProvider<Router> context={self.router.clone()}>{site.node()}</ContextProvider<Router>>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let _ = document_element().set_attribute("data-theme", self.theme().name());
        if let Some(main) = self.main.cast().filter(|_| std::mem::take(&mut self.just_opened)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            dom::focus(&main, "[autofocus]", false);
        }
    }
}
