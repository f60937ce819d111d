//! The still of each kind of widget, as it stands.

use super::content::{Part, Still};
use super::table::{Align, Table, TableCell};
use crate::course::skill::Skill;
use crate::play::settings::Settings;
use crate::play::state::Match;
use crate::play::status;
use crate::text::{Catalogue, Message, msg};
use crate::variants::Sight;
use crate::widgets::{
    QuestionWidget, ReplayInput, ReplayWidget, SumView, SumWidget, TableWidget, Trace, Widget,
};

impl Still {
    /// A lesson has none.
    pub fn of_widget(widget: &Widget, catalogue: &dyn Catalogue) -> Result<Self, Message> {
        match widget {
            Widget::Game(game) => Ok(Self::of_game(&game.state, catalogue)),
            Widget::Replay(replay) => Ok(match &replay.players {
                Some(players) => of_replay(replay, &players.naming(catalogue)),
                None => of_replay(replay, catalogue),
            }),
            Widget::Table(table) => Ok(of_positions(table, catalogue)),
            Widget::Sum(sum) => Ok(of_sum(sum, catalogue)),
            Widget::Question(question) => of_question(question, catalogue),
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
    table = table
        .column(say(msg!("table-verdict")), Align::Start)
        .column(say(msg!("table-moves")), Align::End);
    let mut lines = Vec::new();
    for row in positions.rows.iter() {
        let name = row
            .pattern
            .as_ref()
            .map_or(row.name.clone(), |pattern| format!("{} ({})", pattern.name(), row.name));
        let mut entries = vec![TableCell::plain(&name)];
        entries.extend(positions.sum_heading().map(|_| TableCell::number(row.sum)));
        entries.push(TableCell::plain(say(row.verdict())).strong_if(row.is_safe));
        entries.push(TableCell::plain(say(row.winning_moves())));
        table.rows.push(entries);
        lines.push(say(msg!("still-position", position = name, verdict = row.verdict())));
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
    match sum.view {
        SumView::Columns | SumView::Inline => Still::of_columns(figure, markup, catalogue),
        SumView::Pairs => Still::of_pairs(figure, markup, catalogue),
        SumView::TruthTable => {
            Still::of_truth_table(sum.truth_headings(), &SumWidget::truth_table(), catalogue)
        }
        SumView::Moves => of_trace(sum, catalogue),
        SumView::Heaps => Still { heading: None, ..Still::of_game(&sum.picture(), catalogue) },
    }
}

fn of_trace(widget: &SumWidget, catalogue: &dyn Catalogue) -> Still {
    let (say, Trace { sum, lines, count }) =
        (|message: Message| catalogue.format(&message), Trace::of(widget));
    let mut table = Trace::headings()
        .into_iter()
        .fold(Table::default(), |table, heading| table.column(say(heading), Align::Start));
    for (heap, line) in lines.iter().enumerate() {
        let heap = format!("{} = {}", widget.markup.name_of(heap), line.size);
        let cells = [
            heap,
            line.equation.clone(),
            say(line.is_smaller()),
            line.advice().map(say).unwrap_or_default(),
        ];
        table
            .rows
            .push(cells.map(|cell| TableCell::plain(cell).strong_if(line.taken.is_some())).into());
    }
    let description = say(msg!("still-trace", equation = widget.equation()).then(count.clone()));
    Still {
        heading: Some(say(sum)),
        notes: vec![say(count)],
        ..Still::of_table(table, description)
    }
}

/// The question over what it is asked of, with no answer.
fn of_question(widget: &QuestionWidget, catalogue: &dyn Catalogue) -> Result<Still, Message> {
    let question = widget.question().map_err(|refusal| refusal.problem.message)?;
    let wording = widget
        .wording()
        .map_or_else(|| catalogue.format(&question.skill.instruction()), str::to_owned);
    let still =
        if matches!(question.skill, Skill::Safe | Skill::Move | Skill::Count | Skill::Misere) {
            let settings = Settings {
                hints: false,
                binary: Sight::Stones,
                ..Settings::new(question.game().into())
            };
            Still::of_game(&Match::new(settings), catalogue)
        } else {
            let table =
                Table::default().column(catalogue.format(&question.skill.title()), Align::Centre);
            Still::of_table(
                Table { rows: vec![vec![TableCell::plain(question.given())]], ..table },
                question.given(),
            )
        };
    let description =
        catalogue.format(&msg!("two-sentences", first = &*wording, second = &*still.description));
    Ok(Still { description, heading: Some(wording), ..still })
}
