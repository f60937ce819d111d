use super::read;
use crate::games::{Game, Mode};
use crate::play::aids::Aids;
use crate::play::opponent::Opponent;
use crate::play::settings::Settings;
use crate::play::side::Side;
use crate::store::Record;

#[test]
fn the_defaults_are_a_winnable_game_against_nimatron() {
    let settings = read("utm_source=newsletter").unwrap();
    assert_eq!(settings, Settings::default());
    assert_eq!((settings.start.heaps(), settings.start.mode()), (&[3, 4, 5][..], Mode::Normal));
    assert_eq!((settings.opponent, settings.first), (Opponent::Perfect, Side::You));
    assert!(settings.hints && settings.binary.has_digits() && settings.start.mover_wins());
    assert_eq!(settings.write().to_query(), "heaps=3,4,5");
}

#[test]
fn names_and_values_ignore_case_and_outer_spaces() {
    for mode in ["MIS%C3%88RE", "+mis%C3%A8re+", "mise%CC%80re"] {
        let settings = read(&format!("+Mode={mode}&HEAPS=1-3&moves=+b2+,a1,&Hints=Off")).unwrap();
        assert_eq!(settings.write().to_query(), "heaps=1,3&mode=misere&hints=off&moves=B2,A1");
    }
}

#[test]
fn every_setting_is_written_back() {
    let query = "heaps=0,7,127&mode=misere&opponent=casual&first=computer&hints=off&binary=off\
                 &moves=C100,B7&at=1";
    let settings = read(query).unwrap();
    assert_eq!(settings.position().heaps(), [0, 7, 27]);
    assert_eq!(settings.write().to_query(), query);
}

#[test]
fn a_refusal_names_the_field_the_value_and_the_cause() {
    for (query, field, code, words) in [
        ("heaps=3,128", "heaps", "too-large", "Heap B: “128” is too large: the limit is 127."),
        ("heaps=1,1,1,1,1,1,1,1,1,1,1,1,9", "heaps", "too-long", "“9” on: the limit is 12."),
        ("heaps=", "heaps", "bad-number", "no heaps"),
        ("heaps=1&heaps=2", "heaps", "bad-value", "twice, as “1” and as “2”"),
        ("mode=easy", "mode", "bad-value", "“easy”. Use normal or misere."),
        ("variant=chess", "variant", "bad-value", "“chess”"),
        ("ring=9", "ring", "inapplicable", "does not apply"),
        (
            "moves=A2,A2",
            "moves",
            "illegal-move",
            "Move 2: A2 is not a legal move: heap A has only 1.",
        ),
        ("moves=A2,,B1", "moves", "bad-notation", "Move 2: “” is not a move"),
        ("moves=A2&at=2", "at", "too-large", "“2” is too large: the limit is 1."),
    ] {
        let refusal = read(query).unwrap_err();
        assert_eq!((refusal.field, refusal.problem.kind.code()), (field, code), "{query}");
        assert!(refusal.problem.message.to_string().contains(words), "{query}: {refusal:?}");
    }
}

#[test]
fn the_longest_game_fits_in_a_link() {
    let moves: String = ('A'..='L').map(|heap| format!("{heap}1,").repeat(127)).collect();
    let settings = read(&format!("heaps={}&moves={moves}", "127,".repeat(12))).unwrap();
    assert!(settings.position().is_over());
    assert!(settings.write().fits_a_link());
}

#[test]
fn the_aids_are_restored_as_stored_and_junk_leaves_them_on() {
    let restored = |text| Aids::read(text).applied_to(Settings::default());
    assert_eq!(restored("hints off\nbinary off\n"), read("hints=false&binary=off").unwrap());
    assert_eq!(restored("hints\nbinary 7\nsound off"), Settings::default());
    assert_eq!(Aids::read("sound off\nhints on").write(), "hints on\nsound off\n");
}
