//! The root component of the site.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::header::{Header, page_name};
use super::pages::CurrentPage;
use super::visit::{Chosen, Visit};
use crate::browser::dom::{self, Scroll};
use crate::browser::{address, storage, taps};
use crate::controls::router::{Page, Router};
use crate::controls::text::{Worded, t};
use crate::controls::{Translation, alert};
use crate::store::theme::Theme;
use crate::text::{Choice, Fields, LANG, Language};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub files: Rc<[String]>,
}

pub enum Event {
    Open(Fields),
    Record(Fields),
    RecordNewStep(Fields),
    AddressChanged,
    StorageChanged,
    SetTheme(Theme),
    SetLanguage(Language),
    LanguageSettled(Language),
}

pub struct Site {
    visit: Visit,
    /// Counts the visits, so that each page starts afresh.
    visits: u32,
    just_opened: bool,
    /// What the menu's Play and Embed return to.
    last_game: Fields,
    last_widget: Fields,
    chosen: Chosen,
    translation: Translation,
    /// Once the menu has set the language, going Back to a link that names another leaves it.
    has_chosen_language: bool,
    router: Router,
    main: NodeRef,
    _back_listener: EventListener,
    _storage_watch: [EventListener; 3],
    _double_tap_guard: [EventListener; 3],
}

impl Site {
    fn arrive(&mut self, visit: Visit) {
        self.visit = visit;
        self.visits += 1;
        if self.has_chosen_language {
            self.drop_lang();
        } else {
            self.translation.want(self.visit.language(self.chosen));
        }
    }

    /// So that a reload keeps the menu's choice.
    fn drop_lang(&mut self) {
        if self.visit.recorded.typed(LANG).is_some() {
            self.visit.recorded = self.visit.recorded.clone().without(LANG);
            address::replace(&self.visit.recorded);
        }
    }

    fn record(&mut self, fields: Fields) -> &Fields {
        match self.visit.page {
            Page::Play => self.last_game = fields.clone(),
            Page::Embed => self.last_widget = fields.clone(),
            _ => {}
        }
        self.visit.recorded = self.visit.carry_into(fields);
        &self.visit.recorded
    }
}

/// The fields of a link within the site, unless it was clicked to open in a new tab.
fn followed_link(event: &MouseEvent) -> Option<Fields> {
    let modified = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    let href = dom::closest(event, "a").filter(|_| !modified)?.get_attribute("href")?;
    let fields = Fields::from_link(&href).ok().filter(|_| href.starts_with('?'))?;
    event.prevent_default();
    Some(fields)
}

impl Component for Site {
    type Message = Event;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let went_back = link.callback(|()| Event::AddressChanged);
        let stored = link.callback(|()| Event::StorageChanged);
        let (visit, chosen) = (Visit::new(address::read()), Chosen::stored());
        let mut translation = Translation::new(link.callback(Event::LanguageSettled));
        translation.want(visit.language(chosen));
        Self {
            visit,
            visits: 0,
            just_opened: false,
            last_game: Fields::default(),
            last_widget: Page::Embed.fields(),
            chosen,
            translation,
            has_chosen_language: false,
            router: Router {
                open: link.callback(Event::Open),
                record: link.callback(Event::Record),
                record_new_step: link.callback(Event::RecordNewStep),
                files: ctx.props().files.clone(),
            },
            main: NodeRef::default(),
            _back_listener: EventListener::new(&window(), "popstate", move |_| went_back.emit(())),
            _storage_watch: storage::watch(move || stored.emit(())),
            _double_tap_guard: taps::guard_double_taps(&document_element()),
        }
    }

    fn update(&mut self, _: &Context<Self>, event: Event) -> bool {
        match event {
            Event::Open(fields) => {
                let fields = match fields {
                    _ if fields == Page::Play.fields() => self.last_game.clone(),
                    _ if fields == Page::Embed.fields() => self.last_widget.clone(),
                    _ => fields,
                };
                let fields = self.visit.carry_into(fields);
                address::push(&fields);
                self.arrive(Visit::new(Ok(fields)));
                self.just_opened = true;
            }
            Event::Record(fields) => {
                address::replace(self.record(fields));
                return false;
            }
            Event::RecordNewStep(fields) => {
                address::push(self.record(fields));
                return false;
            }
            Event::AddressChanged => {
                address::cancel_retry();
                self.arrive(Visit::new(address::read()));
            }
            Event::StorageChanged => {
                if std::mem::replace(&mut self.chosen, Chosen::stored()) == self.chosen {
                    return false;
                }
                self.translation.want(self.visit.language(self.chosen));
            }
            Event::SetTheme(theme) => {
                storage::update(|stored| *stored = Some(theme));
                if self.visit.theme.take().is_some() {
                    self.visit.recorded = self.visit.recorded.clone().without("theme");
                    address::replace(&self.visit.recorded);
                }
            }
            Event::SetLanguage(chosen) => {
                storage::update(|stored| *stored = Some(chosen));
                self.has_chosen_language = true;
                self.drop_lang();
                self.translation.want(chosen);
            }
            Event::LanguageSettled(language) => self.translation.settle(language),
        }
        true
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Visit { link, page, bare, .. } = &self.visit;
        let text = &self.translation.text;
        let follow_link = ctx.link().batch_callback(|click| followed_link(&click).map(Event::Open));
        html! {
            <Worded context={text.clone()}>
                <ContextProvider<Router> context={self.router.clone()}>
                    <div class={classes!("site", bare.then_some("bare"), self.visit.is_slide().then_some("slide"))} onclick={follow_link}>
                        if self.visit.has_header() {
                            <Header page={*page} has_sound={self.chosen.sound.is_on()} theme={self.visit.theme(self.chosen)} on_theme={ctx.link().callback(Event::SetTheme)}
                                language={self.translation.wanted} on_language={ctx.link().callback(Event::SetLanguage)} />
                        }
                        if !bare && self.translation.has_failed() {
                            {alert(t!(text, "language.failed"))}
                        }
                        <main ref={&self.main} tabindex="-1">
                            <CurrentPage key={self.visits} link={link.clone()} />
                        </main>
                    </div>
                </ContextProvider<Router>>
            </Worded>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, first_render: bool) {
        let (text, root) = (&self.translation.text, document_element());
        let language = text.language();
        let _ = root.set_attribute("data-theme", self.visit.theme(self.chosen).name());
        let _ = root.set_attribute(LANG, language.code);
        let _ = root.set_attribute("dir", language.direction());
        // The front page keeps the title that search engines and link previews show.
        if !first_render || self.visit.page != Page::Play || language != Language::ENGLISH {
            document().set_title(&t!(text, "window-title", page = page_name(self.visit.page)));
        }
        if let Some(main) = self.main.cast().filter(|_| std::mem::take(&mut self.just_opened)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            dom::focus(&main, ".say", Scroll::Never);
        }
    }
}
