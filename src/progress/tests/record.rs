//! Stored progress, and its file.

use std::collections::BTreeSet;

use crate::course::assignment::Assignment;
use crate::course::run::Run;
use crate::course::skill::{Level, Skill};
use crate::course::tests::learner::{drill, place};
use crate::daily::{Day, Timing};
use crate::ladder;
use crate::progress::file as progress_file;
use crate::progress::record::Progress;
use crate::store::Record;
use crate::text::{Fields, date};

/// What release 98ed4c1 stored in a browser. Never change it.
const RELEASED: &str = include_str!("progress-98ed4c1.txt");

#[test]
fn a_record_of_the_first_release_opens_whole_and_is_written_back_the_same() {
    let steps = include_str!("released-steps.txt").lines();
    let record: String = steps.clone().map(|name| format!("done {name}\n")).collect();
    let record = record + "level nim-sum 3\nlevel misere 4\n";
    let progress = Progress::read(&record);
    assert!(steps.map(place).all(|place| progress.steps.is_done(place)));
    assert!(progress.steps.is_nim_champ());
    let levels = Skill::all().map(|skill| progress.practice.levels.of(skill).number());
    assert_eq!(levels.collect::<Vec<_>>(), [1, 1, 3, 1, 1, 1, 4, 1, 1, 1, 1, 1]);
    let [written, given] = [&progress.write(), &record]
        .map(|text| BTreeSet::from_iter(text.lines().map(str::to_owned)));
    assert_eq!(written, given);
}

#[test]
fn every_kind_of_line_that_was_released_opens_whole() {
    let progress = progress_file::read(RELEASED).unwrap();
    assert_eq!(Progress::read(&progress.write()), progress);
    let Progress { steps, assignments, ladder, days, .. } = progress;

    assert_eq!((steps.count_done(), ladder.star_count()), (1, 3));
    let climb = &ladder.climbs(ladder::Level::named("any-three").unwrap())[0];
    assert_eq!(climb.state.position().heaps(), [3, 2, 6]);
    let dates = ["2026-12-29", "2026-12-30"].map(|text| date::read(text).unwrap());
    assert_eq!(dates.map(|date| days.day_or(&Day::new(date, Timing::Late)).score()), [4, 4]);
    assert_eq!(days.streak(dates[1]), 2);

    let set = Assignment::read(&Fields::decode("skill=move&level=1&questions=1-2,2-5")).unwrap();
    let card = assignments.go(&set.clone().into(), 1).card;
    assert_eq!(card.name, "Test Pupil");
    assert!(card.marks(&set).iter().map(|mark| mark.is_right).eq([true, false]));

    let unaided = place("find-the-move/unaided");
    let run = Run::new(unaided.content(), steps.attempts(unaided)[0].clone());
    assert_eq!(drill(&run).state.position().heaps(), [5, 3, 1]);
}

#[test]
fn lines_that_cannot_be_read_stay_in_storage_and_only_a_later_release_s_go_into_the_file() {
    let later = "done later/lesson\nbadge gold 3\nsitting later/1/2 passed=1&name=Ada\n";
    let mut progress = Progress::read(&format!("{later}level safe 9\n"));
    progress.steps.finish(place("rules/last-stone"));
    progress.merge(Progress::read(later));
    assert_eq!(progress.write(), format!("done rules/last-stone\n{later}level safe 9\n"));
    let file = format!("nimsum 1\ndone rules/last-stone\n{}", later.replace("&name=Ada", ""));
    assert_eq!(progress_file::write(&progress), file);
}

#[test]
fn a_merge_keeps_a_rival_attempt_and_the_further_copy_of_the_same_one() {
    let begun = |inputs| format!("begun find-the-move/unaided seed={inputs}\n");
    let [short, long, rival] = ["1&play=A1", "1&play=A1&reply=B1", "2&play=A1"].map(begun);
    let mut progress = Progress::read(&short);
    progress.merge(Progress::read(&format!("{rival}{long}{short}")));
    assert_eq!(progress.write(), format!("{long}{rival}"));
    progress.steps.switch_attempt(place("find-the-move/unaided"));
    assert_eq!(progress.write(), format!("{rival}{long}"));
}

#[test]
fn nothing_finished_is_dropped_and_a_long_file_restores() {
    let set = |number| {
        format!(
            "sitting binary/1/{},{} passed=2&given=skip,skip&run=0\n",
            1 + number / 100,
            1 + number % 100
        )
    };
    let mut progress = Progress::read(&String::from_iter((0..6000).map(set)));
    progress.merge(Progress::read(&set(6000)));
    let restored = progress_file::read(&progress_file::write(&progress)).unwrap();
    assert_eq!(restored.write().lines().count(), 6001);
}

#[test]
fn a_restored_file_adds_to_what_is_here() {
    let saved = "done rules/last-stone\ndone later/lesson\nlevel safe 3\nlevel move 2\n%%\n";
    let file = progress_file::write(&Progress::read(saved));
    let from_an_editor = format!("\u{feff} \r\n{}", file.replace('\n', "\r\n"));
    let mut progress = Progress::read("done xor/columns\nlevel safe 2\nlevel move 4\n");
    progress.merge(progress_file::read(&from_an_editor).unwrap());
    assert_eq!(progress.steps.count_done(), 2);
    assert_eq!(
        [Skill::Safe, Skill::Move].map(|skill| progress.practice.levels.of(skill)),
        [Level::Three, Level::Four]
    );
    assert!(progress.write().contains("done later/lesson\n"));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "is not progress"),
        ("%PDF-1.7", "is not progress"),
        ("nimsum 2\ndone rules/last-stone\n", "newer"),
        ("nimsum 1\n", "holds no progress"),
        ("nimsum 1\ndone rules/last-stone\n\nlevel safe 9\n", "line 4"),
        ("nimsum 1\ndone rules/last-stone\ndone ru", "line 3"),
        ("nimsum 1\n<b>hello</b> there\n", "line 2"),
    ] {
        let said = progress_file::read(text).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_line_that_could_not_have_been_played_or_is_cut_short_is_damaged() {
    let day = "daily 2026-12-29 moves=B2,C6,A1,B11,D9&passed=5&late=off";
    let cut_short = (1..day.len()).map(|length| day[..length].to_owned());
    let impossible = [
        &day.replace("B2", "Z2"),
        &day.replace("D9", "D9,A1"),
        &day.replace("passed=5", "passed=1"),
        "begun find-the-move/unaided seed=1&play=Z2",
        "begun find-the-move/unaided seed=1&reply=A1",
        "begun find-the-move/unaided seed=1&play=A",
        "climb any-three heaps=5,2,6&moves=A9&choosing=off&help=off",
        "climb any-three heaps=5,2,6&opponent=human&choosing=off&help=off",
        "climb any-three heaps=5,2,6&moves=A1&choosing=off",
        "sitting move/1/1-2,2-5 passed=2&given=B1&run=0",
        "sitting move/1/1-2,2-5 passed=3&given=B1,skip,skip&run=0",
        "sitting move/1/2-2 passed=1&given=skip&run=0",
        "made move/1",
        "missed any-three 2027-02-30",
    ];
    for line in cut_short.chain(impossible.map(str::to_owned)) {
        let said = progress_file::read(&format!("nimsum 1\n{line}")).expect_err(&line).to_string();
        assert!(said.contains("line 2"), "{line}: {said}");
    }
}
