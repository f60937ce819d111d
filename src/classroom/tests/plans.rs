//! The teacher's plans, and their packages.

use std::io::{Cursor, read_to_string};

use zip::ZipArchive;

use crate::classroom::plans::{LessonPlan, read_assignment};
use crate::classroom::scorm::package;
use crate::classroom::subject::Subject;
use crate::course::assignment::Assignment;
use crate::text::{Choice, Fields, Message};

pub fn plan_messages() -> Vec<Message> {
    let of_plan = |&(_, plan): &(&str, LessonPlan)| {
        let rows = plan.rows().into_iter().flat_map(|row| [row.title, row.say, row.expect]);
        [plan.title(), plan.aim()].into_iter().chain(rows)
    };
    LessonPlan::ALL.iter().flat_map(of_plan).collect()
}

#[test]
fn a_plan_takes_45_minutes_and_gives_each_item_and_logging_in_their_time() {
    for &(name, plan) in LessonPlan::ALL {
        let rows = plan.rows();
        assert_eq!(rows.iter().map(|row| row.minutes).sum::<usize>(), 45, "{name}");
        assert!(rows[0].items.is_empty() && rows[0].minutes >= 4, "{name}");
        for row in rows {
            assert!(Assignment { items: row.items }.minutes() <= row.minutes, "{}", row.title);
        }
        let subject = Subject::Plan(plan);
        assert_eq!(read_assignment(&subject.pupils_link()), Ok(plan.assignment()));
        assert!(
            subject.slides().iter().filter(|slide| slide.item.is_some()).count()
                > plan.assignment().items.len()
        );
    }
}

#[test]
fn a_package_holds_every_file_that_its_manifest_names_and_a_title_stays_text() {
    let (title, link) = ("A & <B> {address}", Fields::decode("page=assignment&plan=xor"));
    let mut zip = ZipArchive::new(Cursor::new(package(title, &link, "the site").unwrap())).unwrap();
    let mut read = |name: &str| read_to_string(zip.by_name(name).unwrap()).unwrap();
    let manifest = read("imsmanifest.xml");
    let manifest = roxmltree::Document::parse(&manifest).unwrap();
    let named = |tag| manifest.descendants().filter(move |node| node.tag_name().name() == tag);
    assert_eq!(Vec::from_iter(named("title").filter_map(|node| node.text())), [title; 2]);
    let files = Vec::from_iter(named("file").map(|node| read(node.attribute("href").unwrap())));
    assert!(files[0].contains("url=nimsum.html#page=assignment&amp;plan=xor&amp;scorm=on"));
    assert_eq!(files[1], "the site");
}
