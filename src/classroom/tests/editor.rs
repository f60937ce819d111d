use crate::classroom::draft::{Change, Draft, Edit, Entry};
use crate::course::assignment::Assignment;
use crate::course::skill::Level;
use crate::course::tests::learner::place;
use crate::text::Fields;

fn draft(items: &str) -> Draft {
    Draft::new(Assignment::parse(items).unwrap())
}

#[test]
fn items_are_picked_ordered_and_removed_once() {
    let mut draft = draft("rules,xor.1.5-3,binary.1.6");
    for (id, change) in [
        (0, Change::Toggle(place("rules/last-stone"))),
        (0, Change::Raise),
        (0, Change::Lower),
        (1, Change::SetLevel(Level::Three)),
        (2, Change::Remove),
        (2, Change::Remove),
    ] {
        draft.apply(Edit::Change(id, change));
    }
    assert_eq!(draft.assignment().write(), "xor.3.5-3,rules.first-game");
}

#[test]
fn numbers_that_are_refused_stay_as_typed_and_hold_the_link_back() {
    let mut draft = draft("move.1.3-4-5");
    draft.apply(Edit::Change(0, Change::Type("1, 2 and 3".into())));
    assert!(
        !draft.is_ready()
            && matches!(&draft.rows[0].entry, Entry::Question(_, typed) if typed == "1, 2 and 3")
    );
    assert_eq!(Draft::read(&Fields::decode(&draft.write().to_query())), draft);
    draft.apply(Edit::Change(0, Change::Type("1, 2 and 4".into())));
    assert!(draft.is_ready());
    assert_eq!(draft.assignment().write(), "move.1.1-2-4");
}

#[test]
fn an_edit_that_would_overfill_it_is_turned_down() {
    let mut draft = draft(&"binary.1.6,".repeat(59));
    draft.apply(Edit::Add(Assignment::parse("rules").unwrap()));
    assert!(draft.is_full && draft.rows.len() == 59);
}

#[test]
fn a_number_that_is_refused_is_called_a_heap_only_in_nim() {
    for (items, names_a_heap) in
        [("decimal.1.5", false), ("xor.1.5-3", false), ("move.1.1-2", true)]
    {
        let mut draft = draft(items);
        draft.apply(Edit::Change(0, Change::Type("1011".into())));
        let said = draft.rows[0].entry.problem().unwrap().message.to_string();
        assert_eq!(said.contains("Heap"), names_a_heap, "{said}");
    }
}
