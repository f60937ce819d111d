use fastrand::Rng;

use crate::classroom::sheet::worked_example;
use crate::course::practice::Question;
use crate::course::skill::{Level, Skill};

#[test]
fn a_worksheet_s_example_is_not_one_of_its_questions_and_each_grid_has_something_to_fill() {
    let mut rng = Rng::with_seed(5);
    for (skill, level) in
        Skill::all().flat_map(|skill| Level::all().map(move |level| (skill, level)))
    {
        let questions = Question::set(skill, level, &mut rng);
        let example = worked_example(&Vec::from_iter(&questions)).unwrap();
        assert!(questions.iter().all(|question| question.heaps != example.heaps));
        for grid in questions.iter().map(Question::grid) {
            let mut entries = grid.rows.iter().flat_map(|row| row.number.iter().chain(&row.bits));
            // A gate's name goes on a line of its own.
            assert_eq!(entries.any(|entry| !entry.is_printed), skill != Skill::Gates);
            for (number, bits) in grid.rows.iter().filter_map(|row| Some((row.number?, &row.bits)))
            {
                let worths = bits.iter().zip(&grid.headings).map(|(bit, worth)| bit.value * worth);
                assert_eq!(worths.sum::<u64>(), number.value);
            }
        }
    }
}
