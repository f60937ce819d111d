//! About how tall a widget is in a phone's column, in CSS pixels. A frame scales it to fit.

use crate::board::{Frame, Layout, Room, View};
use crate::play::settings::Settings;
use crate::widgets::{GameWidget, ReplayWidget, SumWidget, Widget};

/// The board's room in a frame on a phone.
const PHONE: Room = Room { width: 320.0, font_size: 16.0 };

/// The heights of a game's parts on a phone, in CSS pixels.
const CONTROLS_HEIGHT: u32 = 215;
const STATUS_HEIGHT: u32 = 115;
const ADVICE_HEIGHT: u32 = 125;
const SUM_HEIGHT: u32 = 90;
const BANNER_HEIGHT: u32 = 40;
const LINE_HEIGHT: u32 = 42;
const PICTURE_HEIGHT: u32 = 160;

/// The height of all but the board and the caption on a phone, and of a line of that, in CSS pixels.
const REPLAY_HEIGHT: u32 = 300;
const CAPTION_LINE_HEIGHT: u32 = 22;
const CAPTION_LINE_LENGTH: usize = 38;

/// The heights of a figure's parts on a phone, in CSS pixels.
const FIGURE_HEIGHT: u32 = 115;
const REVEAL_HEIGHT: u32 = 55;
const COLUMNS_LINE_HEIGHT: u32 = 46;
const PAIRS_LINE_HEIGHT: u32 = 56;
const TRUTH_TABLE_HEIGHT: u32 = 240;
/// How many of a heap's bundles fit on one line of a phone.
const BUNDLES_PER_LINE: u32 = 5;

/// The heights of a table's parts on a phone, in CSS pixels. There is room to open one row.
const TABLE_HEIGHT: u32 = 110;
const ROW_HEIGHT: u32 = 41;
const OPEN_HEIGHT: u32 = 250;

/// Most steps, with their replies, are within this.
const LESSON_HEIGHT: u32 = 500;

pub fn frame_height(widget: &Widget) -> u32 {
    match widget {
        Widget::Game(game) => of_game(game),
        Widget::Replay(replay) => of_replay(replay),
        Widget::Table(table) => TABLE_HEIGHT + OPEN_HEIGHT + ROW_HEIGHT * table.rows.len() as u32,
        Widget::Sum(sum) => of_sum(sum),
        Widget::Lesson(_) => LESSON_HEIGHT,
    }
}

fn of_game(game: &GameWidget) -> u32 {
    let settings = game.state.settings();
    let advice = if settings.hints { ADVICE_HEIGHT } else { 0 };
    board_height(settings) + if game.controls { CONTROLS_HEIGHT + advice } else { STATUS_HEIGHT }
}

fn of_replay(replay: &ReplayWidget) -> u32 {
    let lines = replay.longest_caption().chars().count().div_ceil(CAPTION_LINE_LENGTH).max(2);
    REPLAY_HEIGHT + board_height(replay.script.settings()) + lines as u32 * CAPTION_LINE_HEIGHT
}

fn of_sum(sum: &SumWidget) -> u32 {
    let Some(view) = sum.view.of_heaps() else { return TRUTH_TABLE_HEIGHT };
    let row = |size: u64| match view {
        View::Columns => COLUMNS_LINE_HEIGHT,
        View::Pairs => PAIRS_LINE_HEIGHT * size.count_ones().div_ceil(BUNDLES_PER_LINE).max(1),
    };
    let rows: u32 = sum.figure.figure().rows().into_iter().map(row).sum();
    rows + FIGURE_HEIGHT + if sum.figure.asking { REVEAL_HEIGHT } else { 0 }
}

fn board_height(settings: &Settings) -> u32 {
    let frame = Frame::new(&settings.start);
    let columns = if settings.binary { u64::BITS - frame.widest.leading_zeros() } else { 0 };
    let lines = Layout::fit(PHONE, &frame, columns as usize).lines as u32;
    let parts = [
        (columns > 0, SUM_HEIGHT),
        (frame.has_banner, BANNER_HEIGHT),
        (lines == 0, PICTURE_HEIGHT),
    ];
    let present = parts.iter().filter(|(is_there, _)| *is_there).map(|(_, height)| height);
    lines * LINE_HEIGHT + present.sum::<u32>()
}
