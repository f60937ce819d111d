//! The lessons' English.

use fastrand::Rng;

use super::learner::{any_input, begin};
use crate::course::lesson::{LESSONS, Place, XOR_AT_WORK};
use crate::course::step::{Goal, Step, Task};
use crate::text::Message;

/// Words that a newcomer does not know. Each stands for every word that starts with it.
const TERMS: &str = "heap, mirror, safe, bundle, binary, bit, nim-sum, ⊕, xor, column, odd column, \
                     carr, flip, misère, key, mex, arc, graph, vert, edge";

/// Every message that the lessons' files name.
pub fn lesson_messages() -> Vec<Message> {
    let titles =
        LESSONS.iter().flat_map(|lesson| [lesson.title(), lesson.about(), lesson.outcome()]);
    titles.chain(Place::all().flat_map(|place| written_in(&place.content()))).collect()
}

pub fn written_in(step: &Step) -> Vec<Message> {
    let mut messages = vec![step.say.clone()];
    messages.extend(step.hints.clone());
    match &step.task {
        Task::Quiz(answers) | Task::TypedQuiz(answers) | Task::Prediction(_, answers) => {
            messages.extend(answers.iter().map(|answer| answer.label.clone()));
            messages.extend(answers.iter().filter_map(|answer| answer.feedback.text.clone()));
        }
        Task::Drill(Goal::Win(examples)) => {
            messages.extend(examples.iter().map(|example| example.pattern.clone()));
        }
        _ => {}
    }
    messages.extend(step.then.clone());
    messages.retain(|message| message.id().starts_with("lesson-"));
    messages
}

/// What a step can say, in the order in which it may be met: `then` is last.
fn said_in(place: Place) -> Vec<String> {
    let mut said = written_in(&place.content());
    let then = said.pop();
    for seed in 0..30 {
        let (mut run, mut rng) = (begin(place.content(), seed), Rng::with_seed(seed));
        for _ in 0..25 {
            let offers = run.main_offer().into_iter().chain(run.other_offers());
            said.extend(offers.map(|offer| offer.label));
            run.apply(any_input(&run, &mut rng));
            said.extend(run.feedback.clone().and_then(|feedback| feedback.text));
            if run.is_done() {
                break;
            }
        }
    }
    said.into_iter().chain(then).map(|message| message.to_string().to_lowercase()).collect()
}

fn uses(text: &str, term: &str) -> bool {
    text.match_indices(term).any(|(at, _)| !text[..at].ends_with(char::is_alphabetic))
}

/// Returns how many of the terms were met.
fn assert_taught_in_time(places: impl Iterator<Item = Place>) -> usize {
    let in_order = |place| said_in(place).into_iter().map(move |text| (place, text));
    let said: Vec<(Place, String)> = places.flat_map(in_order).collect();
    let first_use = |term| Some((term, said.iter().find(|(_, text)| uses(text, term))?));
    let first_uses: Vec<_> = TERMS.split(", ").filter_map(first_use).collect();
    for (term, (place, first)) in &first_uses {
        let is_stressed = first.split('*').skip(1).step_by(2).any(|words| words.starts_with(term));
        assert!(is_stressed, "“{term}” is not yet taught in {}: {first}", place.name());
    }
    first_uses.len()
}

#[test]
fn no_term_is_used_before_the_sentence_that_stresses_it() {
    assert_eq!(assert_taught_in_time(Place::all()), TERMS.split(", ").count());
}

#[test]
fn xor_at_work_needs_no_other_lesson_and_comes_to_nim_only_at_its_end() {
    let track = || Place::all().filter(|place| place.lesson >= XOR_AT_WORK);
    assert_taught_in_time(track());
    let before_nim = track().take_while(|place| place.name() != "winning-move");
    for text in before_nim.flat_map(said_in) {
        assert!(
            !["heap", "stone", "nim-sum", "bundle"].iter().any(|term| uses(&text, term)),
            "{text}"
        );
    }
}

#[test]
fn a_number_that_the_solver_does_not_fill_in_is_a_heap_a_bundle_or_a_year() {
    for step in Place::all().map(Place::content) {
        let is_table = matches!(&step.task, Task::Drill(Goal::Win(rows)) if !rows.is_empty());
        for message in written_in(&step).into_iter().filter(|_| !is_table) {
            let blank = Message::new(message.id().to_owned());
            let blank = message.args().iter().fold(blank, |blank, (name, _)| blank.with(name, "#"));
            let text = blank.to_string();
            for number in text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u64>) {
                let is_known = [0, 1, 2, 4, 8, 1500, 1901, 1940, 1951].contains(&number);
                assert!(is_known || step.heaps().contains(&number), "{number} in {}", message.id());
            }
        }
    }
}

#[test]
fn a_step_says_one_to_three_sentences_before_and_after() {
    for step in Place::all().map(Place::content) {
        for text in [&step.say].into_iter().chain(&step.then).map(Message::to_string) {
            assert!((1..=3).contains(&text.matches(['.', '?', '!']).count()), "{text}");
        }
    }
}
