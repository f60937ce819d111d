//! Which date is being played, and how far it has got.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::calendar::Calendar;
use super::result;
use crate::browser::clock::{minutes_to_midnight, today};
use crate::browser::sound::{self, Sound};
use crate::controls::Button;
use crate::controls::hooks::use_kept_focus;
use crate::controls::router::{Page, href, use_router};
use crate::controls::text::{Text, t, use_text};
use crate::controls::{Kept, not_kept, sending, use_kept};
use crate::course::attempt::Response;
use crate::course::run::Run;
use crate::course::view::lesson::{Onward, StepView};
use crate::daily::Days;
use crate::daily::{Day, DayChange, Timing};
use crate::play::view::remedy;
use crate::text::Fields;
use crate::text::date::Date;

/// How often a page that is left open looks at the clock.
const CLOCK_MS: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Today, if the link gives none.
    pub date: Option<Date>,
    pub is_bonus: bool,
}

#[component]
pub fn DailyPage(props: &Props) -> Html {
    let (text, progress, (today, minutes_left)) = (use_text(), use_kept::<Days>(), use_clock());
    let open = use_router().open;
    let page = use_kept_focus(&[".dock .primary", ".board", ".primary"]);
    // Fixed on arrival, so midnight neither swaps the puzzles nor makes them late.
    let opened = *use_state(|| today);
    let (date, days) = (props.date.unwrap_or(opened), &*progress.record);
    let blank = move || Day::new(date, Timing::of(date, opened, today));
    let day = days.day_or(&blank());
    let send = progress.changing(move |days, input| days.apply(&blank(), input));
    let replay = progress.changing(move |days, ()| days.replay(&blank()));
    let not_counted = match day.timing {
        Timing::Early => Some(t!(text, "daily-early")),
        Timing::OnTheDay => None,
        Timing::Late => Some(t!(text, "daily-late")),
    };
    let unfinished =
        date.previous_day().filter(|&before| date == today && days.is_half_done(before));
    let (bonus, current) = (props.is_bonus.then(|| days.bonus(date)), day.current());
    use_verdict_sound(bonus.clone().or_else(|| current.map(|index| day.run(index))));
    let is_playing = bonus.is_some() || current.is_some();
    let streak = days.streak(today);
    html! {
        <div class={classes!("daily", is_playing.then_some("playing"))} ref={page}>
            if is_playing {
                <div class="lesson-heading">
                    <div class="subtitled">
                        <h1>{t!(text, "daily")}</h1>
                        <p>
                            {result::date(&text, date)}
                            if streak > 0 {
                                {" · "}<strong>{t!(text, "daily-streak", streak)}</strong>
                            }
                        </p>
                    </div>
                    {result::marks(&text, &day)}
                </div>
            } else {
                <h1 class="unseen">{t!(text, "daily")}</h1>
            }
            if let Some(reason) = not_counted {
                <div class="not-counted">
                    <p class="note">{reason}</p>
                    if days.can_replay(&blank()) {
                        <Button on_press={replay}>{t!(text, "daily-early.replay")}</Button>
                    }
                </div>
            }
            if let Some(run) = bonus {
                {bonus_game(&text, &day, run, &progress, &open)}
            } else if let Some(index) = current {
                <Puzzle key={index} day={day.clone()} {index} {send} />
            } else {
                {result::result(&text, days, &day, today)}
            }
            {result::standing(&text, days, today, minutes_left)}
            <Calendar shown={date} {today} />
            if date != today {
                <p class="aside-link"><a href={href(&Page::Daily.fields())}>{t!(text, "daily-go-to-today")}</a></p>
            }
            if let Some(yesterday) = unfinished {
                <p class="aside-link"><a href={href(&Day::link(yesterday))}>{t!(text, "daily-finish-yesterday")}</a></p>
            }
            {not_kept(&text, progress.is_unsaved)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct PuzzleProps {
    day: Day,
    index: usize,
    send: Callback<DayChange>,
}

#[component]
fn Puzzle(&PuzzleProps { ref day, index, ref send }: &PuzzleProps) -> Html {
    let (text, shows_the_move) = (use_text(), use_state_eq(|| false));
    let mut run = day.run(index);
    if *shows_the_move {
        run.apply(Response::Resume);
    }
    let onward = Onward {
        label: if day.is_complete() { t!(text, "daily-see-result") } else { t!(text, "next") },
        on_press: sending(send, DayChange::GoOn),
    };
    let send = send.clone();
    let send = move |response| match response {
        Response::Play(mv) => send.emit(DayChange::Play(index, mv)),
        _ => shows_the_move.set(true),
    };
    let remedy = remedy(&text, &run.step.settings, &Fields::default());
    html! { <StepView run={Rc::new(run)} {send} {onward} {remedy} news={None} way_out={None} /> }
}

fn bonus_game(
    text: &Text,
    day: &Day,
    run: Run,
    progress: &Rc<Kept<Days>>,
    open: &Callback<Fields>,
) -> Html {
    let (date, shown) = (day.date, run.attempt.clone());
    let send = progress.changing(move |days, input| days.play_bonus(date, &shown, input));
    let label =
        if day.current().is_some() { t!(text, "daily") } else { t!(text, "daily-see-result") };
    let onward = Onward { label, on_press: sending(open, Day::link(date)) };
    html! { <StepView run={Rc::new(run)} {send} {onward} news={None} way_out={None} /> }
}

#[hook]
fn use_verdict_sound(run: Option<Run>) {
    let outcome =
        run.filter(Run::is_over).map(|run| if run.is_done() { Sound::Win } else { Sound::Loss });
    let heard = use_mut_ref(|| outcome);
    use_effect_with(outcome, move |&outcome| {
        if let (None, Some(outcome)) = (heard.replace(outcome), outcome) {
            sound::play(outcome);
        }
    });
}

/// Today, and the minutes that are left of it.
#[hook]
fn use_clock() -> (Date, u32) {
    let read = || (today(), minutes_to_midnight());
    let now = use_state_eq(read);
    let set_now = now.setter();
    use_effect_with((), move |()| {
        let clock = Interval::new(CLOCK_MS, move || set_now.set(read()));
        move || drop(clock)
    });
    *now
}
