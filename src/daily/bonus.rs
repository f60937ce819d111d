//! The sixth: a whole game against Nimatron, of another variant each day of the week. Stored games
//! are replayed from it, so a date's game must never change.

use std::sync::Arc;

use time::Weekday;

use super::puzzles::Dice;
use crate::course::step::{Goal, Step, Task};
use crate::games::Position;
use crate::play::presets::first_for_a_win;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::status;
use crate::text::date::Date;
use crate::text::{Fields, list, msg};
use crate::variants::{Layer, read_start};

pub fn bonus(date: Date) -> Arc<Step> {
    let start = start(date);
    Arc::new(Step {
        task: Task::Drill(Goal::OnlyGame),
        show: Layer::Stones,
        reveal: Layer::Stones,
        film: None,
        say: status::introduction(&start).then(msg!("daily-bonus.one-game")),
        hints: Vec::new(),
        then: None,
        settings: Settings { first: first_for_a_win(&start), ..Settings::new(start) },
    })
}

fn start(date: Date) -> Position {
    const MORE_EDGES: [&str; 5] = ["ac", "ad", "be", "ce", "ef"];
    let mut dice = Dice::of(date);
    let mut roll = |sizes| dice.roll(&sizes);
    let settings = match date.weekday() {
        Weekday::Monday => format!("subtraction&max-take={}&heaps={}", roll(3..=4), roll(11..=15)),
        Weekday::Tuesday => format!("circular&ring={}", roll(8..=13)),
        Weekday::Wednesday => format!("wythoff&heaps={},{}", roll(3..=5), roll(6..=8)),
        Weekday::Thursday => {
            let more = MORE_EDGES.iter().filter(|_| roll(0..=1) == 1);
            format!(
                "graph&edges={}",
                list::joined(["ab", "bc", "cd", "de"].iter().chain(more), ",")
            )
        }
        Weekday::Friday => format!("fibonacci&heaps={}", roll(9..=16)),
        Weekday::Saturday => {
            format!("greedy&heaps={},{},{},{}", roll(1..=3), roll(3..=5), roll(2..=5), roll(5..=7))
        }
        Weekday::Sunday => format!("moore&heaps={},{},{}", roll(1..=3), roll(2..=4), roll(4..=5)),
    };
    read_start(&Fields::decode(&format!("variant={settings}")), BOARD_LIMITS)
        .expect("the tests deal years of them")
}
