use fastrand::Rng;

use super::read;
use crate::games::{Game, Mode};
use crate::play::presets::first_for_a_win;
use crate::play::settings::Settings;
use crate::play::setup::{SetupAction, SetupForm, random_like, switched_to};
use crate::play::side::Side;
use crate::variants::VARIANTS;

#[test]
fn you_can_win_every_default_and_random_start() {
    let mut rng = Rng::with_seed(21);
    for variant in VARIANTS {
        let settings = switched_to(&Settings::default(), variant);
        assert_eq!(first_for_a_win(&settings.start), settings.first, "{}", variant.name);
        for _ in 0..20 {
            assert_eq!(first_for_a_win(&random_like(&settings, &mut rng)), settings.first);
        }
    }
    assert!(!random_like(&read("mode=misere&first=computer").unwrap(), &mut rng).mover_wins());
}

#[test]
fn a_preset_keeps_the_mode_and_a_starter_that_was_chosen() {
    for variant in VARIANTS.iter().filter(|variant| variant.no_misere.is_none()) {
        for preset in (variant.presets)(Mode::Misere) {
            assert_eq!(preset.start.mode(), Mode::Misere);
            let (mut form, settings) = (SetupForm::default(), Settings::default());
            let winnable =
                form.enter(&settings, SetupAction::Preset(preset.start.clone())).unwrap();
            assert_eq!(winnable.first, first_for_a_win(&preset.start));
            for side in [Side::You, Side::Opponent] {
                let chosen = form.enter(&settings, SetupAction::Starter(side)).unwrap_or_default();
                form.enter(&chosen, SetupAction::Close);
                let preset = form.enter(&chosen, SetupAction::Preset(preset.start.clone()));
                assert_eq!(preset.unwrap().first, side);
            }
        }
    }
}

#[test]
fn refused_text_stays_in_its_field() {
    let (mut form, settings) = (SetupForm::default(), Settings::default());
    let typing = |text: &str| SetupAction::Type { field: "heaps", text: text.into() };
    assert_eq!(form.text(&settings, "heaps"), "3 4 5");
    form.enter(&settings, typing("2 x"));
    assert_eq!(form.enter(&settings, SetupAction::Submit), None);
    assert_eq!(form.refusal.as_ref().map(|refusal| refusal.field), Some("heaps"));
    assert_eq!(form.text(&settings, "heaps"), "2 x");
    form.enter(&settings, typing("2 7"));
    assert_eq!(
        form.enter(&settings, SetupAction::Mode(Mode::Misere)),
        read("heaps=2,7&mode=misere").ok()
    );
    assert_eq!(form.refusal, None);
}

#[test]
fn heaps_are_read_asked_about_or_refused() {
    let (mut form, settings) = (SetupForm::default(), Settings::default());
    let typing = |text: &str| SetupAction::Type { field: "heaps", text: text.into() };
    form.enter(&settings, typing("2\n6 6"));
    assert_eq!(form.summary(&settings).unwrap().to_string(), "That is 2 heaps.");
    assert_eq!(form.enter(&settings, SetupAction::Submit), read("heaps=6,6").ok());

    form.enter(&settings, typing("3\n2\n4\n5"));
    assert_eq!(form.enter(&settings, SetupAction::Submit), None);
    let (words, reading) = form.ambiguity(&settings).unwrap().readings.remove(0);
    assert_eq!(words.to_string(), "A count, then 3 heaps");
    form.enter(&settings, SetupAction::Read(reading));
    assert_eq!(form.enter(&settings, SetupAction::Submit), read("heaps=2,4,5").ok());

    form.enter(&settings, typing("2\n3\n1 2 3\n2\n4 7"));
    assert_eq!(form.enter(&settings, SetupAction::Submit), None);
    assert!(form.refusal.unwrap().problem.message.to_string().contains("several cases (2)"));
}

#[test]
fn a_random_start_keeps_the_rules_even_those_just_typed() {
    let (mut form, random) = (SetupForm::default(), SetupAction::Random(Rng::with_seed(1)));
    let moore = form.enter(&read("variant=moore&max-heaps=3").unwrap(), random.clone());
    assert_eq!(moore.unwrap().write().typed("max-heaps"), Some("3"));
    let subtraction = read("variant=subtraction").unwrap();
    form.enter(&subtraction, SetupAction::Type { field: "takes", text: "2 5".into() });
    assert_eq!(form.enter(&subtraction, random).unwrap().write().typed("takes"), Some("2,5"));
}

#[test]
fn moves_and_takes_are_read_as_people_list_them() {
    for moves in ["A2 C2 B2", "A2, C2, B2,", "a2-c2-b2", "A2;C2%0AB2"] {
        assert_eq!(read(&format!("moves={moves}")), read("moves=A2,C2,B2"), "{moves}");
    }
    let takes = |text| read(&format!("variant=subtraction&takes={text}"));
    assert_eq!(takes("1-3-4").unwrap(), takes("1 3 and 4").unwrap());
    for text in ["1-3", "1–3, 7"] {
        assert_eq!(takes(text).unwrap_err().problem.kind.code(), "ambiguous");
    }
}
