//! Imports point down the list of layers, and the files of a folder never import each other in a ring.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use super::sources::{Source, is_punctuation, product_sources};
use crate::games::list::with_every_game;

/// From the bottom up.
const LAYERS: &[&str] = &[
    "games",
    "text",
    "store",
    "browser",
    "controls",
    "variants",
    "board",
    "play",
    "course",
    "ladder",
    "daily",
    "progress",
    "widgets",
    "analyze",
    "classroom",
    "embed",
    "site",
];

/// The folders that may touch the browser, wherever they are.
const IN_THE_BROWSER: [&str; 4] = ["browser", "controls", "site", "view"];
const BROWSER_NAMES: [&str; 7] =
    ["browser", "gloo", "js_sys", "wasm_bindgen", "wasm_bindgen_futures", "web_sys", "yew"];

macro_rules! names {
    ($($file:ident::$game:ident $(=> $variant:ident)?,)*) => {
        const GAMES: &[&str] = &[$(stringify!($game)),*];
    };
}

with_every_game!(names);

type Path = Vec<String>;

/// `board/view/mod.rs` is `[board, view]`.
fn module_of(source: &Source) -> Path {
    let path = source.path.with_extension("");
    let names = path.iter().map(|name| name.to_string_lossy().into_owned());
    names.filter(|name| name != "mod").collect()
}

/// The paths that these tokens spell, as in `a::b` or `a::{b, c::d}`, each after `prefix`.
fn paths(prefix: &[String], tokens: &[TokenTree]) -> Vec<Path> {
    match tokens {
        [TokenTree::Ident(name), rest @ ..] => {
            let prefix = match name.to_string().as_str() {
                "crate" => Vec::new(),
                "super" => prefix[..prefix.len() - 1].to_vec(),
                name => [prefix, &[name.to_owned()]].concat(),
            };
            match rest {
                [one, two, rest @ ..] if is_punctuation(one, ':') && is_punctuation(two, ':') => {
                    paths(&prefix, rest)
                }
                _ => vec![prefix],
            }
        }
        [TokenTree::Group(group), ..] => {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let items =
                inside.split(|token| is_punctuation(token, ',')).filter(|item| !item.is_empty());
            items.flat_map(|item| paths(prefix, item)).collect()
        }
        _ => vec![prefix.to_vec()],
    }
}

/// What the `use` lines at the top of a file name in this crate, as full paths.
fn imports(source: &Source) -> Vec<Path> {
    let top = source.token_runs().swap_remove(0);
    let is = |token: &TokenTree, word| matches!(token, TokenTree::Ident(name) if name == word);
    let starts = (1..top.len())
        .filter(|&at| is(&top[at - 1], "use") && (is(&top[at], "crate") || is(&top[at], "super")));
    starts.flat_map(|at| paths(&module_of(source), &top[at..])).collect()
}

#[test]
fn imports_point_down_the_layers() {
    let depth = |path: &Path| LAYERS.iter().position(|layer| *layer == path[0]);
    for source in product_sources() {
        for import in imports(&source) {
            assert!(depth(&import) <= depth(&module_of(&source)), "{:?}: {import:?}", source.path);
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let sources = product_sources();
    let modules: BTreeSet<Path> = sources.iter().map(module_of).collect();
    // Each import is counted between the two siblings that it leads from and to. A `mod.rs` stands
    // for its folder, so a file that imports from its own `mod.rs` makes a ring with itself.
    // Only its `view` may, since a `mod.rs` takes nothing from that.
    let mut needs: BTreeMap<Path, BTreeSet<Path>> = BTreeMap::new();
    for source in &sources {
        let module = module_of(source);
        for import in imports(source) {
            let shared = module.iter().zip(&import).take_while(|(one, other)| one == other).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), import.get(..=shared)) {
                let to = match modules.contains(to) {
                    true => to,
                    false if from[shared] == "view" => continue,
                    false => from,
                };
                needs.entry(from.to_vec()).or_default().insert(to.to_vec());
            }
        }
    }
    assert!(needs.len() > LAYERS.len());
    while let Some(free) =
        needs.keys().find(|from| needs[*from].iter().all(|to| !needs.contains_key(to)))
    {
        needs.remove(&free.clone());
    }
    assert_eq!(needs, BTreeMap::new(), "these are in a ring, or import one");
}

fn is_in_the_browser(source: &Source) -> bool {
    module_of(source).iter().any(|folder| IN_THE_BROWSER.contains(&folder.as_str()))
}

/// Which of the names the files mention, and where.
fn mentions(sources: impl Iterator<Item = Source>, names: &[&str]) -> BTreeSet<String> {
    let in_file = |source: Source| {
        let words = source.token_runs().concat().into_iter().map(|token| token.to_string());
        let found = words.filter(|word| names.contains(&word.as_str()));
        found.map(move |word| format!("{}: {word}", source.path.display()))
    };
    sources.flat_map(in_file).collect()
}

#[test]
fn every_folder_is_a_layer() {
    let sources = product_sources();
    let in_folders = sources.iter().filter(|source| source.path.iter().count() > 1);
    let folders: BTreeSet<String> = in_folders.map(|source| module_of(source).remove(0)).collect();
    assert_eq!(folders, LAYERS.iter().map(|&layer| layer.to_owned()).collect());
}

#[test]
fn only_views_touch_the_browser() {
    let in_folders = product_sources().into_iter().filter(|source| source.path.iter().count() > 1);
    let plain = in_folders.filter(|source| !is_in_the_browser(source));
    assert_eq!(mentions(plain, &BROWSER_NAMES), BTreeSet::new());
}

#[test]
fn no_view_names_a_game() {
    let views = product_sources().into_iter().filter(is_in_the_browser);
    let mut named = mentions(views, GAMES);
    // The board draws a `Picture::Graph` for whichever game gives it one.
    named.retain(|mention| !(mention.starts_with("board") && mention.ends_with("Graph")));
    assert_eq!(named, BTreeSet::new());
}
