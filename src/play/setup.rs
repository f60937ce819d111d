//! The Setup form: what each of its controls makes of the settings.

use fastrand::Rng;

use super::presets::{first_for_a_win, fresh_start};
use super::settings::{BOARD_LIMITS, Settings};
use super::side::Side;
use crate::games::{ErrorKind, Mode, Position, Reading};
use crate::text::{
    Ambiguity, Choice, Fields, LAYOUT, MAX_LINK_BYTES, Message, Problem, Refusal, msg,
};
use crate::variants::{Given, Variant, read_start, write_start};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetupForm {
    /// Text typed over the start's own values.
    typed: Fields,
    /// Until someone chooses who starts, a preset gives you the side that can win.
    is_starter_chosen: bool,
    pub refusal: Option<Refusal>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupAction {
    Type { field: &'static str, text: String },
    Read(Reading),
    Submit,
    Mode(Mode),
    Starter(Side),
    Preset(Position),
    Random(Rng),
    Close,
}

impl SetupForm {
    /// What a field shows.
    pub fn text(&self, settings: &Settings, field: &str) -> String {
        match self.typed.typed(field) {
            Some(text) => text.to_owned(),
            None => write_start(&settings.start).typed(field).unwrap_or_default().replace(',', " "),
        }
    }

    pub fn ambiguity(&self, settings: &Settings) -> Option<Ambiguity> {
        settings.variant().ambiguity(&self.typed)
    }

    /// How many heaps are typed.
    pub fn summary(&self, settings: &Settings) -> Option<Message> {
        let heaps = settings.variant().read_heaps(&self.typed, BOARD_LIMITS).ok()??;
        Some(msg!("setup-read", count = heaps.len()))
    }

    /// Takes an entry, and returns the new game that it asks for, if it does.
    pub fn enter(&mut self, settings: &Settings, entry: SetupAction) -> Option<Settings> {
        let game = self.game_after(settings, entry);
        self.refusal = game.as_ref().err().cloned();
        game.ok()?
    }

    fn game_after(
        &mut self,
        settings: &Settings,
        entry: SetupAction,
    ) -> Result<Option<Settings>, Refusal> {
        let (mode, first, variant) = (settings.mode(), settings.first, settings.variant());
        let (start, first) = match entry {
            SetupAction::Type { field, text } if text.len() > MAX_LINK_BYTES => {
                let problem = Problem::new(ErrorKind::TooLong, msg!("setup-too-long"));
                return Err(Refusal::new(field, problem));
            }
            SetupAction::Type { field, text } => {
                self.typed = variant.type_in(self.typed.clone(), field, &text);
                return Ok(None);
            }
            SetupAction::Read(reading) => {
                self.typed = self.typed.clone().with(LAYOUT, &reading.to_string());
                return Ok(None);
            }
            SetupAction::Close => {
                self.typed = Fields::default();
                return Ok(None);
            }
            SetupAction::Preset(start) => self.preset(settings, start),
            SetupAction::Random(mut rng) => {
                let rules = self.typed.clone().without(variant.parameters[0].name);
                let ruled = settings.restarted(typed_start(settings, &rules, mode)?, first);
                self.preset(settings, random_like(&ruled, &mut rng))
            }
            SetupAction::Mode(chosen) if chosen == mode => return Ok(None),
            SetupAction::Mode(mode) => (typed_start(settings, &self.typed, mode)?, first),
            SetupAction::Starter(chosen) => {
                self.is_starter_chosen = true;
                if chosen == first {
                    return Ok(None);
                }
                (typed_start(settings, &self.typed, mode)?, chosen)
            }
            SetupAction::Submit => (typed_start(settings, &self.typed, mode)?, first),
        };
        Ok(Some(settings.restarted(start, first)))
    }

    fn preset(&mut self, settings: &Settings, start: Position) -> (Position, Side) {
        self.typed = Fields::default();
        // Nothing but a choice, perhaps before a reload, gives the first move away at a loss.
        self.is_starter_chosen |=
            settings.first == Side::Opponent && first_for_a_win(&settings.start) == Side::You;
        let first = if self.is_starter_chosen { settings.first } else { first_for_a_win(&start) };
        (start, first)
    }
}

fn typed_start(settings: &Settings, typed: &Fields, mode: Mode) -> Result<Position, Refusal> {
    let fields = write_start(&settings.start).and(typed).with("mode", mode.name());
    read_start(&settings.variant().filled_in(fields), BOARD_LIMITS)
}

/// Another start under the same rules, which you can win if the game has such a start.
pub fn random_like(settings: &Settings, rng: &mut Rng) -> Position {
    let (variant, old) = (settings.variant(), write_start(&settings.start));
    let draw = |rng: &mut Rng| {
        let drawn = (variant.random)(settings.mode(), rng);
        let pieces = write_start(&drawn).only(&[variant.parameters[0].name]);
        // Some rules are solved for one heap only.
        let one_heap = Given { heaps: drawn.heaps().get(..1), ..Given::new(&old, settings.mode()) };
        let start = read_start(&old.clone().and(&pieces), BOARD_LIMITS)
            .or_else(|_| variant.start(&one_heap));
        start.unwrap_or(drawn)
    };
    fresh_start(&draw, settings.first, Some(&settings.start), rng)
}

/// The same game under the same rules, from a new start that you can win.
pub fn dealt_again(settings: &Settings, rng: &mut Rng) -> Settings {
    let start = random_like(settings, rng);
    settings.restarted(start.clone(), first_for_a_win(&start))
}

/// The same players and aids, at another game's default start.
pub fn switched_to(settings: &Settings, variant: &Variant) -> Settings {
    settings.restarted(variant.default_start(), variant.starter.into())
}
