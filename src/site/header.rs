//! The one line at the top of the site: the pages, the sound and full-screen buttons, and the menu.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use yew::prelude::*;

use super::languages::Languages;
use super::progress::Progress;
use crate::browser::sound::{self, Sound};
use crate::browser::{address, dom, full_screen, storage};
use crate::controls::hooks::{setter, setting};
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Button, Icon, QrDialog, Radios, icon, radio_options};
use crate::store::sound::SoundSwitch;
use crate::store::theme::Theme;
use crate::text::{Language, Message, msg};

/// These fit the narrowest screen. The others are beside them if there is room, else in the menu.
const MAIN_PAGES: [Page; 3] = [Page::Play, Page::Daily, Page::Learn];
const FURTHER_PAGES: [Page; 5] =
    [Page::Ladder, Page::Practice, Page::Teach, Page::Analyze, Page::Embed];

pub fn page_name(page: Page) -> Message {
    match page {
        Page::Play => msg!("page-play"),
        Page::Ladder => msg!("page-ladder"),
        Page::Daily => msg!("page-daily"),
        Page::Learn => msg!("page-learn"),
        Page::Practice => msg!("page-practice"),
        Page::Assignment => msg!("page-assignment"),
        Page::Teach | Page::Markbook => msg!("page-teach"),
        Page::Analyze => msg!("page-analyze"),
        Page::Embed => msg!("page-embed"),
        Page::Figure => msg!("page-figure"),
    }
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub has_sound: bool,
    pub theme: Theme,
    pub on_theme: Callback<Theme>,
    pub language: Language,
    pub on_language: Callback<Language>,
}

fn links(text: &Text, pages: &[Page], current: Page) -> Html {
    html! {
        for &page in pages {
            <a href={href(&page.fields())} aria-current={(page == current).then_some("page")}>
                {text.say(&page_name(page))}
            </a>
        }
    }
}

#[component]
pub fn Header(props: &Props) -> Html {
    let text = use_text();
    html! {
        <header>
            <a class="logo" href="?" aria-label="Nimsum" translate="no"><span>{"Nim"}</span>{icon(Icon::Xor)}<span>{"sum"}</span></a>
            <nav aria-label={t!(text, "pages")}>
                {links(&text, &MAIN_PAGES, props.page)}
                <span class="further">{links(&text, &FURTHER_PAGES, props.page)}</span>
            </nav>
            {sound_switch(&text, props.has_sound)}
            if full_screen::is_allowed() {
                <FullScreenButton />
            }
            <Menu ..props.clone() />
        </header>
    }
}

fn sound_switch(text: &Text, is_on: bool) -> Html {
    let onclick = move |_| {
        storage::update(|switch| *switch = SoundSwitch(Some(!is_on)));
        sound::play(Sound::Move);
    };
    let label = t!(text, "sound");
    html! {
        <button type="button" class="button square" aria-label={&label} title={&label} aria-pressed={is_on.to_string()}
            data-repeatable="" {onclick}>
            {icon(if is_on { Icon::Sound } else { Icon::Silence })}
        </button>
    }
}

#[component]
fn FullScreenButton() -> Html {
    let (text, redraw) = (use_text(), use_force_update());
    use_effect_with((), |()| {
        let listener =
            EventListener::new(&document(), "fullscreenchange", move |_| redraw.force_update());
        move || drop(listener)
    });
    let (label, picture) = if full_screen::is_on() {
        (t!(text, "leave-full-screen"), Icon::Shrink)
    } else {
        (t!(text, "full-screen"), Icon::Expand)
    };
    html! { <Button class="square full-screen" {label} on_press={|()| full_screen::toggle()}>{icon(picture)}</Button> }
}

#[component]
fn Menu(props: &Props) -> Html {
    let (text, is_open) = (use_text(), use_state_eq(|| false));
    let close = is_open.setter();
    use_effect_with((), |()| {
        let on_click = EventListener::new(&document(), "click", move |click| {
            if dom::closest(click, ".menu").is_none() || dom::closest(click, "a").is_some() {
                close.set(false);
            }
        });
        move || drop(on_click)
    });
    let onkeydown = {
        let close = is_open.setter();
        move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                close.set(false);
            }
        }
    };
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let shows_progress = use_state_eq(|| false);
    let coded = use_state_eq(|| None::<String>);
    use_effect_with((shows_progress.setter(), coded.setter()), |(shows_progress, coded)| {
        let (shows_progress, coded) = (shows_progress.clone(), coded.clone());
        let on_back = EventListener::new(&window(), "popstate", move |_| {
            shows_progress.set(false);
            coded.set(None);
        });
        move || drop(on_back)
    });
    let show_code =
        setter(&coded).reform({
            let language = text.language();
            move |()| {
                Some(address::read().map_or_else(
                    |_| address::here(),
                    |here| address::link(&language.named_in(here)),
                ))
            }
        });
    let themes = [
        (t!(text, "theme-auto"), Theme::Auto),
        (t!(text, "theme-light"), Theme::Light),
        (t!(text, "theme-dark"), Theme::Dark),
    ];
    html! {
        <div class="menu" {onkeydown}>
            <button type="button" class="button square" aria-label={t!(text, "menu")}
                aria-expanded={is_open.to_string()} onclick={toggle}>
                {icon(Icon::Menu)}
            </button>
            if *is_open {
                <div class="menu-panel">
                    <div class="further">{links(&text, &FURTHER_PAGES, props.page)}</div>
                    <Radios legend={t!(text, "theme")} options={radio_options(themes, props.theme, &props.on_theme)} />
                    <Languages chosen={props.language} on_choose={&props.on_language} />
                    <Button on_press={setting(&shows_progress, true)}>{t!(text, "progress")}</Button>
                    if address::read().is_ok_and(|here| here.is_marked_incomplete()) {
                        <p class="note">{t!(text, "link-cannot-hold")}</p>
                    } else {
                        <Button on_press={show_code}>{icon(Icon::Code)}<span>{t!(text, "qr-this-page")}</span></Button>
                    }
                </div>
            }
            if *shows_progress {
                <Progress on_close={setting(&shows_progress, false)} />
            }
            if let Some(link) = &*coded {
                <QrDialog link={link.clone()} on_close={setting(&coded, None)} />
            }
        </div>
    }
}
