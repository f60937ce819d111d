//! One level: a deal, the game, and the stars for it.

use std::rc::Rc;

use yew::prelude::*;

use super::dock::LevelDock;
use super::landmarks::landmark;
use super::stars;
use crate::browser::clock::today;
use crate::browser::random::rng;
use crate::controls::hooks::{setter, setting, use_kept_focus};
use crate::controls::router::{Page, href};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{
    Button, Confirm, Icon, Kept, Title, Toggle, icon, not_kept, sending, tool, use_kept,
};
use crate::course::view::lesson::coin;
use crate::ladder::{Chapter, Climb, ClimbChange, Ladder, Level, Stage, Star, Stars};
use crate::play::settings::Settings;
use crate::play::state::Action;
use crate::play::view::{Table, sight_switch};
use crate::variants::{Sight, Spotlight, explained};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Level,
    /// The deal that the link names.
    pub sent: Option<Settings>,
}

#[component]
pub fn LevelPage(&Props { level, ref sent }: &Props) -> Html {
    let progress = use_kept::<Ladder>();
    let sent = sent.clone().map(|game| Climb::new(level, game));
    html! { <Contest key={progress.erasures} {level} {sent} progress={progress.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct ContestProps {
    level: Level,
    sent: Option<Climb>,
    progress: Rc<Kept<Ladder>>,
}

#[component]
fn Contest(&ContestProps { level, ref sent, ref progress }: &ContestProps) -> Html {
    let (text, ladder) = (use_text(), &progress.record);
    let page = use_kept_focus(&[".dock .primary", ".dock button", ".board"]);
    let (climb, send, replace) = use_climb(level, sent, progress);
    let switch = progress.changing(move |ladder, ()| ladder.switch_climb(level));
    let (state, stage, stars) = (&climb.state, climb.stage(), ladder.stars(level));
    let (settings, act) = (state.settings(), send.reform(ClimbChange::Act));
    let deal_again = {
        let climb = climb.clone();
        replace.reform(move |()| climb.deal_another(rng()))
    };
    // A game that was under way before the link was opened is never dropped unasked.
    let waiting =
        use_state(|| sent.clone().filter(|sent| sent.state.settings().start != settings.start));
    let take_up = Option::clone(&waiting).map(|sent| {
        sending(&replace, sent).reform({
            let waiting = waiting.setter();
            move |()| waiting.set(None)
        })
    });
    let shows_tip = use_state_eq(|| false);
    use_effect_with((state.computer_won(), shows_tip.setter()), |(is_lost, shows_tip)| {
        if *is_lost {
            shows_tip.set(true);
        }
    });

    let is_giving_up = use_state_eq(|| false);
    let offers_first_try = ladder.is_first_try(level, today());
    let costs_a_star = offers_first_try && climb.is_begun() && !stars.has(Star::FirstTry);
    let new_start = if costs_a_star { setting(&is_giving_up, true) } else { deal_again.clone() };

    let slip = if let Stage::Lost(slip) = &stage { slip.as_deref().cloned() } else { None };
    let prize = (stage == Stage::Won).then(|| prize(&text, level, stars));
    let title = t!(text, "ladder-numbered", number = level.number(), title = level.title());
    let place = t!(text, "ladder-place", number = level.number(), all = Level::all().count());
    html! {
        <div ref={page}>
            <div class="lesson-heading">
                <Title {title} {place} list={Page::Ladder.fields()} list_label={t!(text, "ladder-all-levels")} />
                {stars::in_a_row(&text, stars)}
            </div>
            <div class="stage game hosted contest">
                // Every game numbers its turns from 0, so another start needs another table.
                <Table key={settings.rewound_to(0).write().without("binary").to_query()}
                    {state} send={&act} spotlight={Spotlight::up_to(settings.binary.layer())}
                    is_hosted=true is_unstarted={stage == Stage::Choosing} {slip} {prize} />
                <div class="stage-side">
                    <LevelDock climb={&climb} {ladder} shows_tip={*shows_tip} {send} deal_again={&deal_again}
                        {offers_first_try} />
                    <div class="ways">
                        if let Some(on_press) = take_up {
                            <Button {on_press}>
                                {if state.winner().is_some() { t!(text, "ladder-take-up.after") } else { t!(text, "ladder-take-up") }}
                            </Button>
                        }
                        if stage != Stage::Won && ladder.climbs(level).len() > 1 {
                            <Button on_press={switch}>{t!(text, "progress-switch")}</Button>
                        }
                        {whereabouts(&text, &Chapter::of(level))}
                    </div>
                    if matches!(stage, Stage::Choosing | Stage::Playing) {
                        <div class="toolbar">
                            {tool(Icon::Replay, t!(text, "ladder-new-start"), new_start)}
                            for aid in aids(settings, ladder.sight_at(level)) {
                                {sight_switch(&text, aid, settings.binary, &act.reform(Action::SetBinary))}
                            }
                            <Toggle label={t!(text, "ladder-tip")} picture={Icon::Bulb} on={*shows_tip} on_switch={setter(&shows_tip)} />
                            <a class="button" href={href(&Page::Ladder.fields())}>{icon(Icon::Map)}<span>{t!(text, "ladder-map")}</span></a>
                        </div>
                    }
                </div>
            </div>
            if *is_giving_up {
                <Confirm action={t!(text, "ladder-new-start")} warning={t!(text, "ladder-new-start.warning")}
                    on_confirm={deal_again} on_close={setting(&is_giving_up, false)} />
            }
            {not_kept(&text, progress.is_unsaved)}
        </div>
    }
}

/// The aids that have been earned, and that show something in this game.
fn aids(game: &Settings, earned: Sight) -> Vec<Sight> {
    let (start, earned) = (explained(&game.start), earned.max(game.binary));
    let has_twins = start.tally().is_some_and(|tally| tally.has_twins());
    let aids = [(Sight::Goggles, has_twins), (Sight::Binary, start.has_working())];
    aids.into_iter().filter_map(|(aid, shows)| (shows && aid <= earned).then_some(aid)).collect()
}

fn whereabouts(text: &Text, chapter: &Chapter) -> Html {
    html! {
        <a class="teaser" href={href(&Page::Ladder.fields())}>
            <span class="cover">{landmark(chapter, true)}</span>
            <strong>{text.say(&chapter.place())}</strong>{" "}<span>{text.say(&chapter.title())}</span>
        </a>
    }
}

fn prize(text: &Text, level: Level, stars: Stars) -> Html {
    html! {
        <>
            if level.wins_the_coin() {
                {coin(text)}
            } else if let Some(chapter) = Chapter::ended_by(level) {
                {landmark(&chapter, true)}
            }
            {stars::with_labels(text, stars)}
        </>
    }
}

/// The game to show, the way to play it, and the way to give it up for another. The page itself holds only
/// what the record does not keep: a deal that is not yet begun, or the game that it has just won.
#[hook]
fn use_climb(
    level: Level,
    sent: &Option<Climb>,
    progress: &Rc<Kept<Ladder>>,
) -> (Rc<Climb>, Callback<ClimbChange>, Callback<Climb>) {
    let kept = progress.record.climbs(level).first();
    let unkept = use_state_eq(|| sent.clone().filter(|_| kept.is_none()));
    // Dealt afresh whenever another tab ends the kept game, so that no start is met twice.
    let dealt = use_memo(kept.is_none(), |needs_one| needs_one.then(|| Climb::deal(level, rng())));
    let own = unkept.as_ref().filter(|own| kept.is_none() || own.state.person_won());
    let shown = own.or(kept).or((*dealt).as_ref()).expect("a game is dealt when none is kept");
    let shown = Rc::new(shown.clone());
    let send = {
        let (shown, unkept, progress) = (shown.clone(), unkept.setter(), progress.clone());
        move |input| {
            unkept.set(progress.update(|ladder| ladder.play(&shown, input, today())).flatten())
        }
    };
    let replace = {
        let (shown, progress) = (shown.clone(), progress.clone());
        move |climb| {
            progress.update(|ladder| ladder.give_up(&shown, today()));
            unkept.set(Some(climb));
        }
    };
    (shown, send.into(), replace.into())
}
