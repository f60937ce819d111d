//! A class set's result card and its worksheet.

use fastrand::Rng;

use super::learner::any_input;
use super::practice::Desk;
use crate::course::practice::{Action, Card, Link, Plan};
use crate::course::skill::{Level, Skill};
use crate::progress::{Progress, file as progress_file};
use crate::store::Record;
use crate::text::{Fields, Refusal};

fn sets() -> impl Iterator<Item = Plan> {
    let mut rng = Rng::with_seed(5);
    let kinds = Skill::all().flat_map(|skill| Level::all().map(move |level| (skill, level)));
    kinds.map(move |(skill, level)| Plan::class_set(skill, level, &mut rng))
}

fn read(fields: &Fields) -> Result<(Plan, Card), Refusal> {
    let plan = Link::read(fields)?.plan;
    Card::read(fields, &plan).map(|card| (plan, card.unwrap()))
}

#[test]
fn the_teacher_s_link_marks_right_just_what_was_right_first_time() {
    let (mut rng, mut every_mark) = (Rng::with_seed(6), Vec::new());
    for plan in sets() {
        let (mut desk, mut were_clean) = (Desk::new(plan), Vec::new());
        while let Some(asked) = desk.sitting().current {
            let action = match rng.u8(..30) {
                _ if asked.run.is_done() => Action::Next,
                0 => Action::Skip,
                _ => Action::Answer(any_input(&asked.run, &mut rng)),
            };
            if !matches!(action, Action::Answer(_)) {
                were_clean.push(asked.run.is_done() && asked.run.is_clean());
            }
            desk.act(action);
        }
        let sitting = desk.sitting();
        let (plan, card) =
            read(&Fields::decode(&sitting.card.link(&sitting.plan).to_query())).unwrap();
        assert!(
            card.marks(&plan).iter().map(|mark| mark.is_right).eq(were_clean.clone()),
            "{plan:?}"
        );
        every_mark.extend(were_clean);
    }
    assert!(
        every_mark.iter().filter(|&&is_right| is_right).count() > 30 && every_mark.contains(&false)
    );
}

#[test]
fn a_result_s_link_keeps_its_meaning() {
    for (query, marks) in [
        ("skill=safe&questions=1-2-3,1-2-3,3-4-5&answers=0,1,1", "✓ Safe, ✗ Not safe, ✓ Not safe"),
        (
            "skill=move&questions=3-5-7,3-4-5,1-2&answers=C1,hint,skip",
            "✓ take 1 from C, ✗ took a hint, ✗ skipped",
        ),
        ("skill=binary&questions=6,6&answers=6,3", "✓ 110, ✗ 11"),
    ] {
        let (plan, card) = read(&Fields::decode(query)).unwrap();
        let said = card
            .marks(&plan)
            .into_iter()
            .map(|mark| format!("{} {}", if mark.is_right { '✓' } else { '✗' }, mark.given));
        assert_eq!(said.collect::<Vec<_>>().join(", "), marks);
    }
    for (query, words) in [
        ("skill=safe&questions=1-2,1-3&answers=0", "Answers: 1. Questions: 2."),
        ("answers=", "Answers: 0. Questions: 0."),
        ("skill=safe&questions=1-2&answers=yes", "“yes” is not an answer."),
        (&format!("skill=safe&questions=1-2&answers=0&name={}", "é".repeat(41)), "the limit is 40"),
    ] {
        let said = read(&Fields::decode(query)).unwrap_err().problem.message.to_string();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_name_outlasts_a_reload_but_is_not_in_the_file_or_the_next_pupil_s_card() {
    let plan = Link::read(&Fields::decode("skill=safe&questions=1-2")).unwrap().plan;
    let mut desk = Desk::new(plan.clone());
    [Action::Skip, Action::Name("Zoë & <b>".into())]
        .into_iter()
        .for_each(|action| desk.act(action));
    let mut progress = Progress::read(&desk.progress.write());
    let file = progress_file::write(&progress);
    progress.merge(progress_file::read(&file).unwrap());
    assert_eq!(progress, desk.progress);
    assert!(progress.write().contains("Zo") && !file.contains("Zo"));
    progress.practice.restart(&plan);
    assert_eq!(progress.write(), "");
}

#[test]
fn a_worksheet_s_example_is_not_one_of_its_questions_and_each_grid_has_something_to_fill() {
    for plan in sets() {
        let example = plan.worked_example().unwrap();
        assert!(plan.questions.iter().all(|question| question.heaps != example.heaps));
        for grid in plan.questions.iter().map(|question| question.grid()) {
            let mut entries = grid.rows.iter().flat_map(|row| row.number.iter().chain(&row.bits));
            assert!(entries.any(|entry| !entry.is_printed));
            for (number, bits) in grid.rows.iter().filter_map(|row| Some((row.number?, &row.bits)))
            {
                assert_eq!(
                    bits.iter()
                        .zip(&grid.headings)
                        .map(|(bit, worth)| bit.value * worth)
                        .sum::<u64>(),
                    number.value
                );
            }
        }
    }
}
