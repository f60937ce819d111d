//! The code and the English catalogue name the same messages, with the same arguments.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::File;
use proc_macro2::TokenTree;

use super::sources::{is_punctuation, product_sources};
use crate::classroom::tests::plan_messages;
use crate::course::tests::wording::{lesson_messages, written_in};
use crate::ladder::{Chapter, Level, Scene};
use crate::play::script::CUES;
use crate::text::english::FILES;
use crate::text::{Choice, Message};

/// The build inlines these messages into JavaScript and HTML, and checks them itself.
const INLINED_BY_THE_BUILD: [&str; 2] = ["loading.ftl", "start.ftl"];

/// A message id, and the names of its arguments.
type Signature = (String, BTreeSet<String>);

fn variables_in_pattern(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            variables_in_expression(expression, found);
        }
    }
}

fn variables_in_expression(expression: &Expression<&str>, found: &mut BTreeSet<String>) {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    match inline {
        InlineExpression::VariableReference { id } => _ = found.insert(id.name.to_owned()),
        InlineExpression::Placeable { expression } => variables_in_expression(expression, found),
        _ => {}
    }
    if let Expression::Select { variants, .. } = expression {
        variants.iter().for_each(|variant| variables_in_pattern(&variant.value, found));
    }
}

fn defined() -> BTreeMap<String, BTreeSet<String>> {
    let mut defined = BTreeMap::new();
    let is_inlined =
        |file: &File| INLINED_BY_THE_BUILD.iter().any(|name| file.path().ends_with(name));
    for file in FILES.files().filter(|file| !is_inlined(file)) {
        for entry in fluent_syntax::parser::parse(file.contents_utf8().unwrap()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let value = message.value.iter().map(|pattern| (id.to_owned(), pattern));
            let attributes = (message.attributes.iter())
                .map(|attribute| (format!("{id}.{}", attribute.id.name), &attribute.value));
            for (id, pattern) in value.chain(attributes) {
                variables_in_pattern(pattern, defined.entry(id).or_default());
            }
        }
    }
    defined
}

/// Reads `msg!("id", name = value, name)`, or `t!(text, "id", …)`.
fn macro_call(tokens: &[TokenTree]) -> Option<Signature> {
    let [TokenTree::Ident(name), bang, TokenTree::Group(group)] = tokens else { return None };
    if !(name == "msg" || name == "t") || !is_punctuation(bang, '!') {
        return None;
    }
    let inside: Vec<TokenTree> = group.stream().into_iter().collect();
    let mut arguments = inside
        .split(|token| is_punctuation(token, ','))
        .skip(usize::from(name == "t"))
        .filter_map(|argument| argument.first().map(TokenTree::to_string));
    let id = arguments.next()?.strip_prefix('"')?.strip_suffix('"')?.to_owned();
    Some((id, arguments.collect()))
}

fn signature(message: &Message) -> Signature {
    (message.id().to_owned(), message.args().iter().map(|&(name, _)| name.to_owned()).collect())
}

fn used() -> Vec<Signature> {
    let sources = product_sources();
    let runs = sources.iter().flat_map(|source| source.token_runs());
    let in_code = runs.flat_map(|run| run.windows(3).filter_map(macro_call).collect::<Vec<_>>());
    let of_levels = Level::all().flat_map(|level| [level.title(), level.tip()]);
    let of_chapters = Chapter::all()
        .into_iter()
        .flat_map(|chapter| [chapter.title(), chapter.place(), chapter.ending()]);
    let of_scenes =
        Scene::ALL.iter().flat_map(|(_, scene)| scene.steps()).flat_map(|step| written_in(&step));
    let of_the_ladder = of_levels.chain(of_chapters).chain(of_scenes);
    let script = CUES.iter().flat_map(|cue| cue.lines());
    let from_data: Vec<Message> =
        of_the_ladder.chain(script).chain(lesson_messages()).chain(plan_messages()).collect();
    in_code.chain(from_data.iter().map(signature)).collect()
}

#[test]
fn every_message_that_is_used_is_defined_with_just_those_arguments() {
    let defined = defined();
    let mut wrong = used();
    wrong.retain(|(id, arguments)| defined.get(id) != Some(arguments));
    assert_eq!(wrong, []);
}

#[test]
fn every_message_that_is_defined_is_used() {
    let used: BTreeSet<String> = used().into_iter().map(|(id, _)| id).collect();
    let unused: Vec<String> = defined().into_keys().filter(|id| !used.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}

/// The order in which a file's part loads, by `locales/parts.txt`. Its first line is for code that
/// any folder may have, so `tests/e2e/parts.spec.js` checks that against the built wasm.
fn turn_to_load(file: &File) -> usize {
    let lists = |line: &str| line.split(' ').any(|name| file.path().ends_with(name));
    include_str!("../../locales/parts.txt").lines().position(lists).unwrap_or(0)
}

#[test]
fn no_message_loads_after_the_code_that_uses_it() {
    let mut late = Vec::new();
    for source in product_sources() {
        let turn = match source.path.iter().next().and_then(|folder| folder.to_str()) {
            Some("course" | "ladder" | "daily" | "progress") => 1,
            Some("site") if source.path.ends_with("course_pages.rs") => 1,
            Some("analyze" | "classroom" | "embed") => 2,
            _ => 0,
        };
        let later = || FILES.files().filter(|file| turn_to_load(file) > turn);
        for run in source.token_runs() {
            for (id, _) in run.windows(3).filter_map(macro_call) {
                let start = format!("\n{} =", id.split('.').next().unwrap());
                let defines = |file: &&File| file.contents_utf8().unwrap().contains(&start);
                late.extend(later().filter(defines).map(|file| (file.path(), id.clone())));
            }
        }
    }
    assert_eq!(late, []);
}
