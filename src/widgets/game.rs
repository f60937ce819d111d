//! `<nim-game>`: a match.

use std::rc::Rc;

use super::exhibit::{Event, Exhibit, Reaction, figure_page};
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::{Action, Match};
use crate::text::{Choice, Fields, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameWidget {
    pub state: Rc<Match>,
    /// Without them it is a figure: the board and a line of status.
    pub controls: bool,
}

impl GameWidget {
    pub(super) fn read(attributes: &Fields) -> Result<Self, Refusal> {
        // HTML, React and Vue all write a switch that is on as a name with no value.
        let mut attributes = attributes.clone();
        for switch in ["hints", "binary", "controls"] {
            if attributes.text(switch)? == Some("") {
                attributes = attributes.with(switch, true.name());
            }
        }
        let state = Rc::new(Match::new(Settings::read(&attributes, BOARD_LIMITS)?));
        Ok(Self { state, controls: attributes.choice("controls")?.unwrap_or(true) })
    }

    pub(super) fn apply(&mut self, action: Action) -> Vec<Event> {
        let (turn, mover) = (self.state.turn(), self.state.mover());
        let is_move = matches!(action, Action::Play(_) | Action::Reply { .. });
        Rc::make_mut(&mut self.state).apply(action);
        let Some(mv) = self.state.last_move().filter(|_| is_move && self.state.turn() != turn)
        else {
            return Vec::new();
        };
        [Event::Moved(mv, mover)].into_iter().chain(self.state.winner().map(Event::Won)).collect()
    }

    /// Takes one attribute's value from `fresh`.
    pub(super) fn follow(&mut self, attribute: &str, fresh: &Self) -> Reaction {
        let settings = fresh.state.settings();
        match attribute {
            "hints" => _ = self.apply(Action::SetHints(settings.hints)),
            "binary" => _ = self.apply(Action::SetBinary(settings.binary)),
            "opponent" => _ = self.apply(Action::SetOpponent(settings.opponent)),
            "controls" => self.controls = fresh.controls,
            _ => return Reaction::StartsOver,
        }
        Reaction::KeepsPlace
    }
}

impl Exhibit for GameWidget {
    fn write(&self) -> Fields {
        let fields = self.state.settings().write();
        if self.controls { fields } else { fields.with("controls", false.name()) }
    }

    fn page(&self) -> Fields {
        if self.controls { Fields::default() } else { figure_page("nim-game") }
    }
}
