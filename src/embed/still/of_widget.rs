//! The still of each kind of widget, as it stands.

use super::content::{Part, Still};
use super::table::{Align, Table, TableCell};
use crate::board::View;
use crate::play::status;
use crate::text::{Catalogue, Message, msg};
use crate::widgets::{ReplayInput, ReplayWidget, SumWidget, TableWidget, Widget};

impl Still {
    /// A lesson has none.
    pub fn of_widget(widget: &Widget, catalogue: &dyn Catalogue) -> Result<Self, Message> {
        match widget {
            Widget::Game(game) => Ok(Self::of_game(&game.state, catalogue)),
            Widget::Replay(replay) => Ok(of_replay(replay, catalogue)),
            Widget::Table(table) => Ok(of_positions(table, catalogue)),
            Widget::Sum(sum) => Ok(of_sum(sum, catalogue)),
            Widget::Lesson(_) => Err(msg!("still-none")),
        }
    }
}

/// The board where the script stands, over all of its moves.
fn of_replay(replay: &ReplayWidget, catalogue: &dyn Catalogue) -> Still {
    let mut still = Still::of_game(&replay.script, catalogue);
    let listed = msg!("still-replay", count = replay.move_count());
    let game = std::mem::take(&mut still.description);
    still.description = catalogue.format(&msg!("two-sentences", first = game, second = listed));
    still.parts.push(Part::Table);
    let notes = vec![catalogue.format(&status::rule(&replay.script.settings().start))];
    Still { table: moves_table(replay, catalogue), notes, ..still }
}

/// Every position of the script, with the move from it and that move's caption.
fn moves_table(replay: &ReplayWidget, catalogue: &dyn Catalogue) -> Table {
    let say = |message: Message| catalogue.format(&message);
    let mut whole = replay.clone();
    whole.apply(ReplayInput::Go(replay.move_count()));
    let (sum_heading, has_captions) = (replay.sum_heading(), !replay.longest_caption().is_empty());
    let mut table = Table::default().column(say(replay.position_heading()), Align::Start);
    if let Some(heading) = sum_heading.clone() {
        table = table.column(say(heading), Align::End);
    }
    table = table.column(say(msg!("moves.move")), Align::Start);
    if has_captions {
        table = table.column(say(msg!("still-column.caption")), Align::Start);
    }
    for (index, line) in whole.lines().into_iter().enumerate() {
        let caption = replay.captions.get(index).map_or("", String::as_str);
        let mut entries = vec![TableCell::plain(line.position).strong_if(index == replay.at())];
        entries.extend(sum_heading.is_some().then(|| TableCell::number(line.sum)));
        entries.push(TableCell::plain(line.played.map(say).unwrap_or_default()));
        entries.extend(has_captions.then(|| TableCell::plain(caption)));
        table.rows.push(entries);
    }
    table
}

fn of_positions(positions: &TableWidget, catalogue: &dyn Catalogue) -> Still {
    let say = |message: Message| catalogue.format(&message);
    let mut table = Table::default().column(say(positions.position_heading()), Align::Start);
    if let Some(heading) = positions.sum_heading() {
        table = table.column(say(heading), Align::End);
    }
    table = table.column(say(msg!("table-verdict")), Align::Start);
    let mut lines = Vec::new();
    for row in positions.rows.iter() {
        let mut entries = vec![TableCell::plain(&row.name)];
        entries.extend(positions.sum_heading().map(|_| TableCell::number(row.sum)));
        entries.push(TableCell::plain(say(row.verdict())).strong_if(row.is_safe));
        table.rows.push(entries);
        lines.push(say(msg!("still-position", position = &*row.name, verdict = row.verdict())));
    }
    let description =
        msg!("still-positions", caption = positions.caption(), lines = lines.join("; "));
    let opened = positions
        .open
        .map(|row| &positions.rows[row])
        .map(|row| msg!("still-position", position = &*row.name, verdict = row.reason()));
    let notes = [positions.caption()].into_iter().chain(opened).map(say).collect();
    Still { notes, ..Still::of_table(table, say(description)) }
}

fn of_sum(sum: &SumWidget, catalogue: &dyn Catalogue) -> Still {
    let (figure, markup) = (&sum.figure.figure(), &sum.markup);
    match sum.view.of_heaps() {
        Some(View::Columns) => Still::of_columns(figure, markup, catalogue),
        Some(View::Pairs) => Still::of_pairs(figure, markup, catalogue),
        None => Still::of_truth_table(sum.truth_headings(), &SumWidget::truth_table(), catalogue),
    }
}
