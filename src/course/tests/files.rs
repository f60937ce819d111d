//! The lessons' files, and their names.

use crate::course::lesson::{LESSONS, Place};
use crate::course::lesson_file::read;

#[test]
fn a_file_that_cannot_be_read_says_where_and_why() {
    for (source, error) in [
        ("", "line 1: There are no steps."),
        ("task: move", "line 1: Begin with “step: NAME”."),
        ("step: a\ntask move", "line 2: Write each line as “key: value”."),
        ("step: a\ntask: move\n\nstep: a", "line 4: Another step has this name."),
        ("step: a\ntask: move\n\nstep: b\nheaps: 1", "line 4: This step needs “task”."),
        ("step: a\ntask: move\ntask: win", "line 3: “task” is given twice."),
        ("step: a\ntask: dance", "line 2: “dance” is not a kind of task."),
        ("step: a\ntask: move\nheap: 1", "line 3: This step has no use for “heap”."),
        ("step: a\ntask: move\nhint $n: sum 1", "line 3: This step has no use for “hint $n”."),
        ("step: a\ntask: move\nshow: all", "line 3: “show” can’t be “all”. Use stones,"),
        ("step: a\ntask: move\nheaps: 3 x", "line 3: Heap B: “x” is not a number."),
        ("step: a\ntask: grow\nrow: D", "line 3: No heap has this name."),
        ("step: a\ntask: quiz\nwrong: no", "line 2: A quiz needs exactly one “right” answer."),
        ("step: a\ntask: move\nsay $n: safe 3 4 5", "line 3: “safe 3 4 5” is false"),
    ] {
        let said = read("new", source).unwrap_err().to_string();
        assert!(said.starts_with(&format!("new.txt, {error}")), "{said}");
    }
}

#[test]
fn every_released_name_still_names_a_step() {
    for line in include_str!("../../progress/tests/released-steps.txt").lines() {
        let (lesson, step) = line.split_once('/').unwrap();
        assert!(Place::named(lesson, step).is_some(), "{line}");
    }
}

#[test]
fn every_file_is_a_lesson_and_every_step_has_a_link_of_its_own() {
    let files = include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/course/lessons");
    assert_eq!(files.files().count(), LESSONS.len());
    for place in Place::all() {
        assert_eq!(Place::read(&place.write()), Ok(Some(place)));
    }
}
