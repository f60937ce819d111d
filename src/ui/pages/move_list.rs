//! The moves so far, and after the game, where a win was thrown away.

use crate::games::Position;
use crate::play::review::{ReviewedMove, review};
use crate::play::state::Action;
use crate::play::tally::Scale;
use crate::play::variants::explained;
use crate::play::words::{self, brief, capitalised, order};
use crate::ui::controls::{button, cell, section, sending, table};
use crate::ui::hooks::Table;
use crate::ui::tags::{Tag, both, p, span, strong, tag};

pub fn view(Table { state, send }: &Table) -> Option<Tag> {
    let settings = state.settings();
    if settings.at == 0 {
        return None;
    }
    let over = state.winner().is_some();
    let judged = over && settings.hints;
    let nim_sum = |position: &Position| {
        let tally = explained(position)
            .tally()
            .filter(|tally| settings.binary && tally.scale == Scale::Binary);
        tally.map(|tally| tally.total)
    };
    let moves = review(settings);
    let row = |(index, ReviewedMove { before, side, mv, better }): (usize, &ReviewedMove)| {
        let slip = better.filter(|_| judged).map(|better| {
            let remark = p(strong("Threw away a win. "))
                .child(format!("{} instead.", capitalised(&order(better))));
            both(remark, button("Play on from here", sending(send, Action::PlayFrom(index))))
        });
        let who = span("who").child(format!("{}: ", words::player(settings, *side)));
        tag("tr")
            .class_if(slip.is_some(), "slip")
            .child(tag("th").attr("scope", "row").child(index as u64 + 1))
            .child(cell(brief(before)).class("numbers"))
            .child(nim_sum(before).map(cell))
            .child(cell(who).child(order(*mv)).child(slip))
    };
    let summary = if judged {
        moves.iter().all(|row| row.better.is_none()).then(|| p("Nobody threw away a win."))
    } else {
        over.then(|| button("Review with hints", sending(send, Action::SetHints(true))))
    };
    let board = match settings.start {
        Position::Circular(_) => "Arcs",
        Position::Graph(_) => "Edges",
        _ => "Heaps",
    };
    let headings: &[_] = if nim_sum(&settings.start).is_some() {
        &["No.", board, "Nim-sum", "Move"]
    } else {
        &["No.", board, "Move"]
    };
    let rows = table(headings, moves.iter().enumerate().map(row).collect());
    Some(section("moves", "Moves").child(tag("h2").child("Moves")).child(summary).child(rows))
}
