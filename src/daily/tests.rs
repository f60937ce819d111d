//! The daily five: its puzzles, dates and streak.

use std::iter::successors;

use fastrand::Rng;

use super::day::{Day, DayChange, Timing};
use super::puzzles::PUZZLES;
use super::record::Days;
use crate::course::attempt::Response;
use crate::course::tests::learner::{drill, reply_to, right_inputs};
use crate::games::{Game, Mode, Position};
use crate::progress::{Progress, file as progress_file};
use crate::store::{Kind, Record};
use crate::text::date::{self, Date};
use crate::text::list::joined;
use crate::variants::{Layer, write_start};

fn day(text: &str) -> Date {
    date::read(text).unwrap()
}

fn starts(date: Date) -> Vec<Position> {
    (0..PUZZLES)
        .map(|index| Day::new(date, Timing::OnTheDay).run(index).step.settings.start.clone())
        .collect()
}

fn blank(date: &str, today: &str) -> Day {
    Day::new(day(date), Timing::of(day(date), day(today), day(today)))
}

/// Answers the first puzzles, rightly or not.
pub fn answer(days: &mut Days, date: &str, today: &str, answers: &[bool]) -> Day {
    let blank = blank(date, today);
    for (index, (start, &is_right)) in starts(day(date)).iter().zip(answers).enumerate() {
        let mv = start.legal_moves().find(|mv| start.winning_moves().contains(mv) == is_right);
        days.apply(&blank, DayChange::Play(index, mv.unwrap()));
        days.apply(&blank, DayChange::GoOn);
    }
    days.day_or(&blank)
}

fn answered(date: &str, today: &str, answers: &[bool]) -> Day {
    answer(&mut Days::default(), date, today, answers)
}

/// Each date's five, all answered on the date that is paired with it and read back from a file.
fn played(dates: &[(&str, &str)]) -> Days {
    let mut progress = Progress::default();
    dates.iter().for_each(|(date, today)| _ = answer(&mut progress.days, date, today, &[false; 5]));
    progress_file::read(&progress_file::write(&progress)).unwrap().days
}

#[test]
fn a_date_has_the_same_puzzles_for_ever() {
    let pinned = ["2026-12-25", "2027-01-31", "2028-02-29", "2099-12-31"]
        .map(|date| joined(starts(day(date)).iter().map(|start| joined(start.heaps(), " ")), ", "));
    assert_eq!(
        pinned,
        [
            "1 7 1, 1 8 1 1 1, 5 9 1, 6 13 6 5, 22 6 13 8",
            "1 5, 9 1 1 2, 11 2 2, 6 7 8 5, 6 12 13 23",
            "3 6, 1 1 2 7, 2 10 5, 9 6 3 5, 7 19 11 11",
            "4 2, 1 1 9, 9 6 2, 5 10 4 7, 11 9 13 13"
        ]
    );
}

#[test]
fn every_day_has_five_puzzles_with_one_answer_among_ever_more_moves() {
    let days = successors(Some(day("2026-12-01")), |date| date.next_day()).take(1000);
    for date in days.chain([day("0000-01-01"), day("9999-12-31")]) {
        let starts = starts(date);
        assert!(starts.iter().all(|start| start.winning_moves().len() == 1), "{date}");
        assert!(
            starts.is_sorted_by(|one, next| one.legal_moves().count() < next.legal_moves().count())
        );
        assert!(
            starts[0].mode() == Mode::Normal && starts[0].heaps().iter().all(|&size| size <= 15)
        );
    }
}

#[test]
fn a_bad_date_is_refused_with_its_cause() {
    for text in
        ["", "tomorrow", "2027-1-31", "31-01-2027", "2027-01-31T10", "+027-01-31", "2027-0१-31"]
    {
        assert!(
            date::read(text).unwrap_err().message.to_string().contains("not written as a date")
        );
    }
    for text in ["2027-02-29", "2027-13-01", "2027-04-31", "2027-01-00"] {
        assert_eq!(
            date::read(text).unwrap_err().message.to_string(),
            format!("The calendar has no {text}.")
        );
    }
}

#[test]
fn nimatron_answers_a_wrong_try_and_the_right_move_is_shown_on_request() {
    let mut played = answered("2027-01-31", "2027-01-31", &[false; 5]);
    for (index, start) in starts(played.date).into_iter().enumerate() {
        let winning = start.winning_moves()[0];
        played.apply(DayChange::Play(index, winning));
        let mut run = played.run(index);
        let (left, answer) = (drill(&run).state.position().clone(), run.spotlight());
        assert!(run.is_over() && !run.is_done() && left != start);
        assert!(
            left.winning_moves().contains(&answer.preview.unwrap()) && answer.layer == Layer::Twins
        );
        assert!(reply_to(&mut run, []).contains("Nimatron answers: take"));
        assert!(reply_to(&mut run, [Response::Resume]).starts_with("*The winning move:*"));
        assert_eq!(
            (drill(&run).state.position(), run.spotlight().preview),
            (&start, Some(winning))
        );
        assert!(run.is_over() && run.main_offer().is_none());
    }
}

#[test]
fn each_weekday_has_a_bonus_of_its_own_variant_that_never_changes() {
    let week = successors(Some(day("2027-02-01")), |date| date.next_day()).take(7);
    let starts =
        week.map(|date| write_start(&Days::default().bonus(date).step.settings.start).to_query());
    assert_eq!(
        Vec::from_iter(starts),
        [
            "variant=subtraction&heaps=11&max-take=4",
            "variant=circular&ring=8",
            "variant=wythoff&heaps=5,8",
            "variant=graph&edges=ab,ad,bc,be,cd,ce,de",
            "variant=fibonacci&heaps=15",
            "variant=greedy&heaps=1,4,3,6",
            "variant=moore&heaps=2,3,5&max-heaps=2"
        ]
    );
}

#[test]
fn every_bonus_can_be_won_and_comes_back_from_storage_at_every_move() {
    for date in successors(Some(day("2026-12-01")), |date| date.next_day()).take(400) {
        let (mut days, mut rng) = (Days::default(), Rng::with_seed(0));
        while !days.bonus(date).is_over() {
            let shown = days.bonus(date);
            let input = right_inputs(&shown, &mut rng).remove(0);
            // The second is from a tab that has not caught up.
            (0..2).for_each(|_| days.play_bonus(date, &shown.attempt, input.clone()));
            assert_eq!(days.bonus(date).attempt.inputs.len(), shown.attempt.inputs.len() + 1);
            assert_eq!(Progress::read(&days.lines().join("\n")).days, days);
        }
        assert!(days.bonus(date).is_done(), "{date}");
    }
}

#[test]
fn the_best_streak_outlasts_a_gap() {
    let dates = ["2028-01-01", "2028-01-02", "2028-01-03", "2028-01-05"];
    let days = played(&dates.map(|date| (date, date)));
    assert_eq!((days.streak(day("2028-01-05")), days.best_streak()), (1, 3));
}

#[test]
fn the_shared_result_names_no_heap_and_no_move() {
    let played = answered("2027-01-31", "2027-01-31", &[true, true, false, true, false]);
    let text = joined(played.result(Some(3), true), "\n");
    assert_eq!(text, "Nimsum daily five, 2027-01-31\n🟨🟨⬛🟨⬛⭐ (3 of 5)\nDaily streak: 3 days");
}

#[test]
fn a_streak_counts_whole_days_played_on_the_day_and_lasts_until_one_is_missed() {
    let on_the_day = ["2027-12-30", "2027-12-31", "2028-01-01"].map(|date| (date, date));
    let mut days = played(&[&[("2027-12-29", "2027-12-30")], &on_the_day[..]].concat());
    answer(&mut days, "2028-01-02", "2028-01-02", &[true; 4]);
    let streaks = ["2028-01-01", "2028-01-02", "2028-01-03"].map(|today| days.streak(day(today)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn a_journey_west_keeps_the_streak() {
    let days = played(&["2028-01-01", "2028-01-02", "2028-01-03"].map(|date| (date, date)));
    for today in ["2028-01-03", "2028-01-02", "2028-01-01"] {
        assert_eq!(days.streak(day(today)), 3);
    }
}

#[test]
fn a_day_played_ahead_counts_only_if_it_is_played_again_on_the_day() {
    let (first, second) = ("2028-01-01", "2028-01-02");
    let mut days = played(&[(first, first), (second, first)]);
    assert_eq!([first, second].map(|today| days.streak(day(today))), [1, 1]);
    assert!(!days.can_replay(&blank(second, first)) && !days.can_replay(&blank(first, first)));
    days.replay(&blank(second, second));
    answer(&mut days, second, second, &[false; 5]);
    assert_eq!(days.streak(day(second)), 2);
}

#[test]
fn the_streak_is_given_only_beside_a_date_that_it_is_true_of() {
    let dates = ["2027-12-31", "2028-01-01", "2028-01-02"];
    let days = played(&[(dates[0], dates[2]), (dates[1], dates[1]), (dates[2], dates[2])]);
    for today in ["2028-01-02", "2028-01-03"] {
        assert_eq!(dates.map(|date| days.streak_on(day(date), day(today))), [None, None, Some(2)]);
    }
    assert_eq!(days.streak_on(day(dates[2]), day("2028-01-04")), None);
}

#[test]
fn a_merge_keeps_the_day_with_more_answers_and_then_the_one_that_counts() {
    let date = "2028-01-01";
    let go = |today, answers| {
        let mut days = Days::default();
        answer(&mut days, date, today, &vec![true; answers]);
        days
    };
    let late = go("2028-01-02", 5);
    for (better, worse) in [(late.clone(), go(date, 1)), (go(date, 5), late)] {
        for (mut here, restored) in [(better.clone(), worse.clone()), (worse, better.clone())] {
            here.merge(restored);
            assert_eq!(here, better);
        }
    }
}
