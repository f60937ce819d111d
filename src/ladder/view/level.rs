//! One level: a deal, the game, and the stars for it.

use std::rc::Rc;

use yew::prelude::*;

use super::dock::LevelDock;
use super::stars;
use crate::browser::clock::today;
use crate::browser::random::rng;
use crate::controls::Kept;
use crate::controls::hooks::use_kept_focus;
use crate::controls::router::Page;
use crate::controls::text::{t, use_text};
use crate::controls::{Button, Title, Toggle};
use crate::controls::{not_kept, use_kept};
use crate::course::view::lesson::coin;
use crate::ladder::Ladder;
use crate::ladder::{Climb, ClimbChange, Level, Stage};
use crate::play::manner::{Manner, Mood};
use crate::play::state::Action;
use crate::play::status;
use crate::play::view::Table;
use crate::text::msg;
use crate::variants::Spotlight;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Level,
}

#[component]
pub fn LevelPage(&Props { level }: &Props) -> Html {
    let progress = use_kept::<Ladder>();
    html! { <Contest key={progress.erasures} {level} progress={progress.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct ContestProps {
    level: Level,
    progress: Rc<Kept<Ladder>>,
}

#[component]
fn Contest(&ContestProps { level, ref progress }: &ContestProps) -> Html {
    let (text, ladder) = (use_text(), &*progress.record);
    let page = use_kept_focus(&[".dock .primary", ".dock button", ".board"]);
    let (climb, send, deal_again) = use_climb(level, progress);
    let switch = progress.changing(move |ladder, ()| ladder.switch_climb(level));

    let (state, stage, stars) = (&climb.state, climb.stage(), ladder.stars(level));
    let (settings, act) = (state.settings(), send.reform(ClimbChange::Act));
    let manner = match stage {
        Stage::Choosing => Some(Manner { mood: Mood::Calm, line: Some(msg!("nimatron-asks")) }),
        _ => Manner::of(state),
    };
    let slip = if let Stage::Lost(slip) = &stage { slip.as_deref().cloned() } else { None };
    let prize = (stage == Stage::Won).then(|| {
        html! { <>{level.wins_the_coin().then(|| coin(&text))}{stars::with_labels(&text, stars)}</> }
    });
    let place = t!(text, "ladder-place", number = level.number(), all = Level::all().count());
    html! {
        <div ref={page}>
            <div class="lesson-heading">
                <Title title={text.say(&level.title())} {place} list={Page::Ladder} list_label={t!(text, "ladder-all-levels")} />
                {stars::in_a_row(&text, stars)}
                <p class="rule">{text.say(&status::rule(&settings.start))}</p>
            </div>
            <div class="stage game contest">
                // Every game numbers its turns from 0, so another start needs another table.
                <Table key={settings.rewound_to(0).write().without("binary").to_query()}
                    {state} send={&act} spotlight={Spotlight::plain(settings.binary)}
                    is_unstarted={stage == Stage::Choosing} {manner} {slip} {prize} />
                <div class="stage-side">
                    <LevelDock climb={&climb} {stars} {send} deal_again={&deal_again}
                        offers_first_try={ladder.is_first_try(level, today())} />
                    if matches!(stage, Stage::Choosing | Stage::Playing) {
                        <div class="toolbar">
                            <Button on_press={deal_again}>{t!(text, "ladder-new-start")}</Button>
                            <Toggle label={t!(text, "binary")} on={settings.binary} on_switch={act.reform(Action::SetBinary)} />
                        </div>
                        <p class="note">{if climb.had_help { t!(text, "ladder-help.taken") } else { t!(text, "ladder-help") }}</p>
                    }
                    if stage != Stage::Won && ladder.climbs(level).len() > 1 {
                        <Button on_press={switch}>{t!(text, "progress-switch")}</Button>
                    }
                </div>
            </div>
            {not_kept(&text, progress.is_unsaved)}
        </div>
    }
}

/// The game to show, the way to play it, and the way to a new start. The page itself holds only
/// what the record does not keep: a deal that is not yet begun, or the game that it has just won.
#[hook]
fn use_climb(
    level: Level,
    progress: &Rc<Kept<Ladder>>,
) -> (Rc<Climb>, Callback<ClimbChange>, Callback<()>) {
    let kept = progress.record.climbs(level).first();
    let unkept = use_state_eq(|| None::<Climb>);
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
    let deal_again = {
        let (shown, progress) = (shown.clone(), progress.clone());
        move |()| {
            progress.update(|ladder| ladder.give_up(&shown, today()));
            unkept.set(Some(shown.deal_another(rng())));
        }
    };
    (shown, send.into(), deal_again.into())
}
