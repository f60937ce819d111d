//! The cards of the trick, with the count of 1s at the end of each line that is counted.

use yew::prelude::*;

use super::hands::Hands;
use crate::board::Face;
use crate::board::view::bits::{digit, named_digit};
use crate::controls::text::{Text, t};
use crate::course::experiments::parity::{Cards, Line, ParityBit, Role, SIDE, parity_bit};
use crate::games::Columns;
use crate::play::mood::Mood;
use crate::play::view::nimatron;
use crate::text::msg;

pub fn grid(hands: &Hands, cards: &Cards) -> Html {
    let text = hands.text;
    let is_lit = |line: Line| cards.count(line).is_some() && cards.is_odd(line);
    let shows_added = cards.role != Role::Flip;
    let card = |card: usize| {
        let (row, column) = (card / SIDE + 1, card % SIDE + 1);
        let class = classes!(
            "place",
            "unpaired",
            (shows_added && column == SIDE).then_some("added-across"),
            (shows_added && row == SIDE).then_some("added-down"),
            (row > cards.rows()).then_some("not-laid"),
            Line::through(card).into_iter().any(is_lit).then_some("lit"),
            (cards.pointed == Some(card)).then_some("pointed"),
            cards.is_marked(card).then_some("marked"),
        );
        let part = Some(card).filter(|&card| cards.can_press(card));
        html! { <span {class} role="cell">{hands.bit(cards.faces[card], msg!("cards-card", row, column), part)}</span> }
    };
    let count = |line: Line| {
        let Some(count) = cards.count(line) else {
            return html! { <span class="count" role="cell" /> };
        };
        let label = match line {
            Line::Row(row) => t!(text, "cards-count", row = row + 1, count),
            Line::Column(column) => t!(text, "cards-count.column", column = column + 1, count),
        };
        html! { <span class={classes!("count", is_lit(line).then_some("odd"))} role="cell" aria-label={label}>{count}</span> }
    };
    let mood = match (cards.role, cards.is_counted) {
        (Role::LayColumn | Role::LayRow | Role::Watch, _) => None,
        (Role::Flip, false) => Some(Mood::NotLooking),
        (Role::Flip, true) => Some(Mood::Delighted),
        (Role::Find, false) => Some(Mood::Calm),
        (Role::Find, true) => Some(Mood::Beaten),
    };
    html! {
        <div class="card-table">
            <div class="card-grid" role="table" aria-label={t!(text, "cards")}>
                for row in 0..SIDE {
                    <div role="row">{for (row * SIDE..(row + 1) * SIDE).map(card)}{count(Line::Row(row))}</div>
                }
                <div role="row">{for (0..SIDE).map(Line::Column).map(count)}</div>
            </div>
            if let Some(mood) = mood {
                {nimatron(mood)}
            }
        </div>
    }
}

pub fn one_row(text: &Text, &ParityBit { number, is_revealed }: &ParityBit) -> Html {
    let added = if is_revealed { Face::of(parity_bit(number) == 1) } else { Face::Unknown };
    html! {
        <div class="card-row">
            for bundle in Columns::new(&[number]).bundles() {
                <span class="place unpaired">{digit(Face::of(number & bundle != 0))}</span>
            }
            <span class="place unpaired added-across">{named_digit(text, added, msg!("cards-parity-bit"))}</span>
        </div>
    }
}
