//! Who wins in each mode, and with which moves.

use yew::prelude::*;

use crate::analyze::{Case, Verdict};
use crate::controls::Button;
use crate::controls::hooks::setting;
use crate::controls::router::href;
use crate::controls::text::{Text, t, use_text};
use crate::games::Mode;

const FIRST_LISTED: usize = 5;
const MORE_LISTED: usize = 50;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub case: Case,
}

#[component]
pub fn Verdicts(Props { case }: &Props) -> Html {
    let (text, listed) = (use_text(), use_state(|| FIRST_LISTED));
    let list_more = setting(&listed, *listed + MORE_LISTED);
    html! {
        for mode in [Mode::Normal, Mode::Misere] {
            <section class="panel analyze-verdict" aria-label={text.say(&case.title(mode))}>
                {match case.verdict(mode, *listed) {
                    Ok(verdict) => answer(&text, text.say(&case.title(mode)), &verdict, &list_more),
                    Err(why_not) => html! { <><h2>{text.say(&case.title(mode))}</h2><p>{text.say(&why_not)}</p></> },
                }}
            </section>
        }
    }
}

fn answer(text: &Text, title: AttrValue, verdict: &Verdict, list_more: &Callback<()>) -> Html {
    html! {
        <>
            <div class="outcome">
                <div>
                    <h2>{title}</h2>
                    <strong>{text.say(&verdict.winner)}</strong>
                </div>
                if let Some(game) = &verdict.game {
                    <a class="button" href={href(game)}>{t!(text, "analyze-play")}</a>
                }
            </div>
            <p>{text.say(&verdict.reason)}</p>
            if !verdict.moves.is_empty() {
                <ul>
                    for mv in &verdict.moves {
                        <li>
                            <strong>{text.say(&mv.name)}</strong>
                            {" "}
                            <span>{mv.working.as_ref().map(|working| text.say(working)).unwrap_or_default()}</span>
                        </li>
                    }
                </ul>
            }
            if let Some(more) = &verdict.more {
                <Button on_press={list_more}>{text.say(more)}</Button>
            }
        </>
    }
}
