//! The scripts and the TypeScript declarations know our names from one file, which is made here.

use expect_test::expect_file;

use crate::text::Choice;
use crate::variants::VARIANTS;
use crate::widgets::widget::Kind;

#[test]
fn the_scripts_have_every_attribute_and_variant() {
    let elements: String = Kind::ALL
        .iter()
        .map(|(tag, kind)| {
            format!("  {tag:?}: {:?},\n", [kind.attributes(), vec!["theme"]].concat())
        })
        .collect();
    let variants: Vec<&str> = VARIANTS.iter().map(|variant| variant.name).collect();
    expect_file!["../../../static/embed/names.js"].assert_eq(&format!(
        "// Made from the Rust by `UPDATE_EXPECT=1 cargo test --lib --features web names`.\n\n\
         export const ATTRIBUTES = /** @type {{const}} */ ({{\n{elements}}});\n\n\
         export const VARIANTS = /** @type {{const}} */ ({variants:?});\n"
    ));
}
