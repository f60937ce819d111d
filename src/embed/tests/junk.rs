//! Seeded junk for every parser: nothing panics, and what is accepted reads back the same.

use fastrand::Rng;

use crate::embed::folder::Folder;
use crate::play::settings::setting_names;
use crate::text::Fields;
use crate::variants::VARIANTS;
use crate::widgets::{Kind, Widget};

const PIECES: &str = "0|1|2|3|7|12|127|18446744073709551615|18446744073709551616|0b|0x|,|,|,| |;|-|.|\
    =|:|[|]|{|}|\n|\r|\0|%|&|+|/|A|b|C|x|to|ab|bc|é|３|−|\u{feff}|\u{3000}|😀|on|off|misere|human|\
    https://|.html";

/// Runs `check` on junk, and fails unless it accepted enough of it to have shown something.
fn on_junk(seed: u64, mut check: impl FnMut(&str, &mut Rng) -> Option<()>) {
    let (mut rng, pieces) = (Rng::with_seed(seed), Vec::from_iter(PIECES.split('|')));
    let accepted = (0..30_000).filter_map(|_| {
        let junk: String = (0..rng.usize(..8)).map(|_| pieces[rng.usize(..pieces.len())]).collect();
        check(&junk, &mut rng)
    });
    let accepted = accepted.count();
    assert!(accepted >= 50, "only {accepted} were accepted");
}

#[test]
fn queries_and_addresses() {
    on_junk(43, |junk, _| {
        let fields = Fields::from_link(&format!("?{junk}")).ok()?;
        assert_eq!(Fields::decode(&fields.to_query()), fields);
        Some(())
    });
    on_junk(44, |junk, _| {
        let folder = Folder::parse(junk).ok()?;
        let again = Folder::parse(&folder.address_of("nimsum.html")).unwrap();
        assert_eq!(again, folder, "{junk:?}");
        Some(())
    });
}

#[test]
fn settings() {
    let names = setting_names();
    on_junk(45, |junk, rng| {
        let variant = VARIANTS[rng.usize(..VARIANTS.len())];
        let own = Vec::from_iter(variant.parameters.iter().map(|own| own.name).chain(["moves"]));
        let among = if rng.bool() { &own } else { &names };
        let name = *rng.choice(among)?;
        let fields = Fields::default().with("variant", variant.name).with(name, junk);
        let kind = if rng.u8(..8) == 0 { Kind::Sum } else { Kind::Game };
        let widget = Widget::read(kind, &fields).ok()?;
        let again = Widget::read(kind, &Fields::decode(&widget.address().to_query())).unwrap();
        assert_eq!(again.address(), widget.address());
        Some(())
    });
}
