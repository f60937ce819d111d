//! `<nim-replay>`: a scripted game, told move by move.

use std::iter::repeat;
use std::rc::Rc;

use super::exhibit::{Exhibit, Reaction, figure_page};
use super::game::GameWidget;
use super::players::{PLAYERS, Players};
use crate::board::{sum_heading, sum_of};
use crate::games::{ErrorKind, Game, Move};
use crate::play::opponent::Opponent;
use crate::play::settings::Settings;
use crate::play::side::Side;
use crate::play::state::{Action, Match};
use crate::play::status;
use crate::text::{Choice, Fields, Message, Problem, Refusal, list, msg};
use crate::variants::{Phrasing, explained};

/// One caption a line. An element's come from its `<ol>`.
pub const CAPTIONS: &str = "captions";

/// The game that is told when no attribute names one.
pub const EXAMPLE_MOVES: &str = "A2,C2,B2,C1,A1,C1,B1,B1,C1";
/// The attributes that do not name a game.
const PRESENTATION: [&str; 8] =
    ["at", "opponent", "first", "hints", "binary", "controls", CAPTIONS, PLAYERS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayWidget {
    /// The writer's game, at the move that the reader has reached.
    pub script: Rc<Match>,
    /// The game that the reader has made of it from there.
    pub trial: Option<Rc<Match>>,
    /// For each move from the first. Any may be empty, and the last ones missing.
    pub captions: Rc<[String]>,
    pub players: Option<Players>,
    /// Whether the reader may try moves.
    pub controls: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayInput {
    /// Shows the script after this many moves.
    Go(usize),
    /// The reader's own move, or the computer's answer to it.
    Try(Action),
}

/// A position that the game has passed through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReplayLine {
    pub position: String,
    pub sum: Option<u64>,
    /// Who moved from it and how. The last line has no move yet.
    pub played: Option<Message>,
    /// Whether the reader's own moves led here.
    pub is_trial: bool,
}

fn defaults() -> Fields {
    let players = Fields::default().with("opponent", Opponent::Human.name());
    players.with("first", Side::You.name()).with("at", "0")
}

pub fn read_captions(attributes: &Fields) -> Rc<[String]> {
    let lines = attributes.typed(CAPTIONS).unwrap_or_default().trim_end().lines();
    lines.map(|line| line.trim().to_owned()).collect()
}

impl ReplayWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        let mut settings = attributes.clone();
        if attributes.iter().all(|(name, _)| PRESENTATION.contains(&name)) {
            settings.push("moves", EXAMPLE_MOVES);
        }
        for (name, value) in defaults().iter().filter(|(name, _)| attributes.typed(name).is_none())
        {
            settings.push(name, value);
        }
        let GameWidget { state: script, controls } = GameWidget::read(&settings)?;
        let captions = read_captions(attributes);
        let moves = script.settings().moves.len();
        if captions.len() > moves {
            let message = msg!("replay-too-many-captions", captions = captions.len(), moves);
            return Err(Refusal::new(CAPTIONS, Problem::new(ErrorKind::TooLong, message)));
        }
        let players = attributes.parse(PLAYERS, Players::read)?;
        if players.is_some() && script.settings().opponent != Opponent::Human {
            return Err(Refusal::new(
                PLAYERS,
                Problem::new(ErrorKind::Inapplicable, msg!("players-need-people")),
            ));
        }
        Ok(Self { script, trial: None, captions, players, controls })
    }

    /// The game on the board.
    pub fn shown(&self) -> &Rc<Match> {
        self.trial.as_ref().unwrap_or(&self.script)
    }

    /// How many of the script's moves have been played.
    pub fn at(&self) -> usize {
        self.script.settings().at
    }

    /// The reader's own moves, which follow those.
    pub fn tried(&self) -> &[Move] {
        self.trial
            .as_ref()
            .map_or(&[], |trial| &trial.settings().moves[self.at()..trial.settings().at])
    }

    pub fn move_count(&self) -> usize {
        self.script.settings().moves.len()
    }

    /// The writer's words on the script's last move.
    pub fn caption(&self) -> Option<&str> {
        let caption = self.captions.get(self.at().checked_sub(1)?)?;
        Some(caption.as_str()).filter(|caption| !caption.is_empty() && self.trial.is_none())
    }

    pub fn longest_caption(&self) -> &str {
        self.captions.iter().max_by_key(|caption| caption.len()).map_or("", String::as_str)
    }

    /// What is said where the writer says nothing.
    pub fn remark(&self) -> Option<Message> {
        match self.trial {
            Some(_) => Some(msg!("replay-trying")),
            None => (self.at() == 0).then(|| status::rule(&self.script.settings().start)),
        }
    }

    pub fn position_heading(&self) -> Message {
        explained(&self.script.settings().start).brief_heading()
    }

    pub fn sum_heading(&self) -> Option<Message> {
        let settings = self.script.settings();
        sum_heading(&settings.start).filter(|_| settings.binary.has_digits())
    }

    /// The positions so far, from the start to the one on the board.
    pub fn lines(&self) -> Vec<ReplayLine> {
        let (state, settings) = (self.shown(), self.shown().settings());
        let line = |index: usize| {
            let position = state.position_before(index);
            let played = settings.moves[..settings.at].get(index).map(|&mv| {
                let advice = explained(position).describe_move(mv, Phrasing::Advice);
                msg!(
                    "moves.played",
                    name = settings.player(settings.mover_at(index)).name(),
                    advice
                )
            });
            let (sum, is_trial) = (sum_of(position), index > self.at());
            ReplayLine { position: explained(position).brief(), sum, played, is_trial }
        };
        (0..=settings.at).map(line).collect()
    }

    /// Each of the writer's moves, and its caption.
    pub fn in_full(&self) -> impl Iterator<Item = (Message, &str)> {
        let mut at_the_end = self.clone();
        at_the_end.go_to(self.move_count());
        let captions = self.captions.iter().map(String::as_str).chain(repeat(""));
        at_the_end.lines().into_iter().filter_map(|line| line.played).zip(captions)
    }

    pub fn apply(&mut self, input: ReplayInput) {
        let scripted = self.script.settings().moves.get(self.at()).copied();
        match input {
            ReplayInput::Go(at) => self.go_to(at),
            ReplayInput::Try(Action::Play(mv)) if self.trial.is_none() && Some(mv) == scripted => {
                self.go_to(self.at() + 1);
            }
            ReplayInput::Try(action) => {
                let mut trial = Match::clone(self.shown());
                trial.apply(action);
                if trial.settings().at > self.at() {
                    self.trial = Some(trial.into());
                }
            }
        }
    }

    /// Makes these moves the trial, as far as they are legal.
    pub fn try_out(&mut self, moves: &str) {
        if list::joined(self.tried(), ",") == moves {
            return;
        }
        let mut game = self.script.settings().rewound_to(self.at());
        let mut position = game.position();
        let legal = moves
            .split(',')
            .map_while(|word| word.parse().ok().filter(|&mv| position.play(mv).is_ok()));
        game.moves.extend(legal);
        game.at = game.moves.len();
        self.trial = (game.at > self.at()).then(|| Match::new(game).into());
    }

    fn go_to(&mut self, at: usize) {
        let settings = Settings { at: at.min(self.move_count()), ..self.script.settings().clone() };
        (self.script, self.trial) = (Match::new(settings).into(), None);
    }

    /// Takes one attribute's value from `fresh`.
    pub(super) fn follow(&mut self, attribute: &str, fresh: &Self) -> Reaction {
        match attribute {
            CAPTIONS => self.captions = fresh.captions.clone(),
            PLAYERS => self.players = fresh.players.clone(),
            "hints" | "binary" | "controls" | "opponent" => {
                let at = self.at();
                *self = fresh.clone();
                self.go_to(at);
            }
            _ => return Reaction::StartsOver,
        }
        Reaction::KeepsPlace
    }
}

impl Exhibit for ReplayWidget {
    /// A trial is not part of it.
    fn write(&self) -> Fields {
        let (settings, defaults) = (self.script.settings(), defaults());
        let mut fields = GameWidget { state: self.script.clone(), controls: self.controls }.write();
        for (name, value) in [
            ("opponent", settings.opponent.name()),
            ("first", settings.first.name()),
            ("at", &settings.at.to_string()),
        ] {
            let is_default = defaults.typed(name) == Some(value);
            fields = if is_default { fields.without(name) } else { fields.with(name, value) };
        }
        self.players.iter().for_each(|players| fields.push(PLAYERS, &players.write()));
        let captions = self.captions[..self.captions.len().min(self.move_count())].join("\n");
        if captions.trim().is_empty() { fields } else { fields.with(CAPTIONS, captions.trim_end()) }
    }

    fn page(&self) -> Fields {
        figure_page("nim-replay")
    }

    fn fault(&self) -> Option<Message> {
        self.trial.as_ref().map(|_| msg!("embed-trial.first"))
    }
}
