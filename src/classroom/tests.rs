//! The teacher's plans.

use super::plans::LessonPlan;
use crate::course::lesson::Place;
use crate::course::practice::Link;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::text::{Choice, Message};

const SECONDS_FOR_A_STEP: usize = 90;

pub fn plan_messages() -> Vec<Message> {
    let of_plan = |&(_, plan): &(&str, LessonPlan)| {
        let rows = plan.rows().into_iter().flat_map(|row| [row.title, row.say, row.expect]);
        [plan.title(), plan.aim()].into_iter().chain(rows)
    };
    LessonPlan::ALL.iter().flat_map(of_plan).collect()
}

#[test]
fn a_plan_takes_45_minutes_and_gives_each_step_its_time() {
    for (name, plan) in LessonPlan::ALL {
        assert_eq!(plan.rows().iter().map(|row| row.minutes).sum::<usize>(), 45, "{name}");
        for row in plan.rows() {
            assert!(row.tasks * SECONDS_FOR_A_STEP <= row.minutes * 60, "{}", row.title);
            let opens = match row.link.typed("page") {
                Some("learn") => Place::read(&row.link).is_ok_and(|place| place.is_some()),
                Some("practice") => Link::read(&row.link).is_ok_and(|link| link.plan.is_set()),
                _ => Settings::read(&row.link, BOARD_LIMITS).is_ok(),
            };
            assert!(opens, "{}", row.title);
        }
    }
}
