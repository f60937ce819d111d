//! What a writer has typed for one kind of widget. That text is the state, and the widget is made from it.

use std::rc::Rc;

use super::captions::{Captioned, SetAside};
use crate::play::settings::Settings;
use crate::play::setup::switched_to;
use crate::play::state::Action;
use crate::text::list::joined;
use crate::text::{Ambiguity, Fields, Refusal};
use crate::variants::{HEAPS, VARIANTS, Variant, read_variant};
use crate::widgets::{
    CAPTIONS, EXAMPLE_MOVES, Kind, OPEN_ROW, PLAYERS, POSITIONS, Widget, WidgetInput, read_captions,
};

/// Moves played in a replay's preview, and not yet kept.
const TRIED: &str = "tried";
/// Only typing changes these.
const WORDS: [&str; 5] = [CAPTIONS, PLAYERS, POSITIONS, "labels", "highlight"];
/// How far a reader starts in. These give way to whatever is typed.
const PLACES: [&str; 3] = ["at", "revealed", OPEN_ROW];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    typed: Fields,
    /// As much of the widget as the text makes, or else the last that it made.
    pub preview: Widget,
    /// Whether the preview is that last one.
    pub is_stale: bool,
    pub refusal: Option<Refusal>,
    captioned: Captioned,
    /// The games that were left for another, as they stood.
    left: Vec<Settings>,
}

#[derive(Clone, PartialEq)]
pub enum Revision {
    /// An attribute is typed or chosen. An empty one is left out.
    Type(&'static str, String),
    /// Something is done in the preview.
    Use(WidgetInput),
    /// Setup changes the start or the players.
    SetUp(Action),
    Game(&'static Variant),
    KeepTrial,
    PutCaptionsBack,
}

impl Draft {
    /// Text that is refused opens in its field. Anything else that is refused refuses the link.
    pub fn read(kind: Kind, fields: &Fields) -> Result<Self, Refusal> {
        let typed = fields.only(&[kind.attributes(), vec![TRIED]].concat());
        read_variant(&typed.only(&["variant"]))?;
        let mut draft = Self {
            typed,
            preview: Widget::default_of(kind),
            is_stale: false,
            refusal: None,
            captioned: Captioned::default(),
            left: Vec::new(),
        };
        draft.derive();
        if let Some(refusal) =
            draft.refusal.clone().filter(|refusal| !draft.has_field(refusal.field))
        {
            return Err(refusal);
        }
        if let Widget::Lesson(lesson) = &draft.preview {
            lesson.place()?;
        } else if kind == Kind::Question
            && draft.typed.typed("ask").is_none()
            && draft.typed.typed("heaps").is_none()
        {
            draft.typed = Fields::decode("ask=count&heaps=2+4+5").and(&draft.typed);
            draft.derive();
        } else if kind == Kind::Replay {
            // A replay with no game named tells the example, so an emptied field would bring that back.
            draft.typed = draft.written().and(&draft.typed);
        }
        Ok(draft)
    }

    pub fn typed(&self) -> &Fields {
        &self.typed
    }

    /// What an attribute's field holds.
    pub fn text(&self, name: &str) -> String {
        self.typed.typed(name).or(self.written().typed(name)).unwrap_or_default().to_owned()
    }

    /// The value of an attribute that is chosen from a list, in its plain form.
    pub fn chosen(&self, name: &str) -> String {
        if self.is_stale {
            self.text(name)
        } else {
            self.written().typed(name).unwrap_or_default().to_owned()
        }
    }

    pub fn refuses(&self, name: &str) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.field == name)
    }

    pub fn variant(&self) -> &'static Variant {
        let named =
            |variant: &&&Variant| self.text("variant").trim().eq_ignore_ascii_case(variant.name);
        VARIANTS.iter().find(named).unwrap_or(&VARIANTS[0])
    }

    pub fn ambiguity(&self) -> Option<Ambiguity> {
        self.variant().ambiguity(&self.typed)
    }

    pub fn captions_set_aside(&self) -> &[SetAside] {
        &self.captioned.set_aside
    }

    pub fn apply(&mut self, revision: Revision) {
        match revision {
            Revision::Type(name, text) => self.type_in(name, &text),
            Revision::Use(input) => {
                self.through_preview(|preview| _ = preview.apply(input));
                if let Widget::Replay(replay) = &self.preview {
                    self.type_in(TRIED, &joined(replay.tried(), ","));
                }
            }
            Revision::SetUp(action) => self.set_up(action),
            Revision::Game(variant) => self.switch_to(variant),
            Revision::KeepTrial => {
                let Widget::Replay(replay) = &self.preview else { return };
                let game = replay.shown().settings().clone();
                self.type_in("moves", &joined(&game.moves[..game.at], ","));
                self.type_in("at", &game.at.to_string());
            }
            Revision::PutCaptionsBack => {
                let captions = self.captioned.put_back(&self.text(CAPTIONS), |_| true);
                self.type_in(CAPTIONS, &captions);
            }
        }
        self.derive();
    }

    fn type_in(&mut self, name: &str, text: &str) {
        let outdated: &[&str] = match name {
            "moves" => &["at", TRIED],
            "heaps" if self.kind() == Kind::Sum => &["moves", "at", "revealed"],
            "sum" => &["revealed"],
            _ => &[],
        };
        let typed = outdated.iter().fold(self.typed.clone(), |typed, name| typed.without(name));
        self.typed = self.variant().type_in(typed, name, text);
        if let (CAPTIONS, Widget::Replay(replay)) = (name, &self.preview) {
            self.captioned.tie_to(&replay.script.settings().moves);
        }
    }

    /// Changes the preview, and types in just what that has changed.
    fn through_preview(&mut self, change: impl FnOnce(&mut Widget)) {
        let before = self.written();
        change(&mut self.preview);
        let (after, kind) = (self.written(), self.kind());
        let is_typed =
            |name: &str| WORDS.contains(&name) || (kind == Kind::Replay && name == "moves");
        let changed =
            kind.attributes().into_iter().filter(|name| before.typed(name) != after.typed(name));
        for name in changed.filter(|name| !is_typed(name)) {
            match after.typed(name) {
                Some(value) => self.type_in(name, value),
                None => self.typed = self.typed.clone().without(name),
            }
        }
        // Typing one attribute may have dropped a place that the preview still has.
        self.typed = self.typed.clone().and(&after.only(&PLACES));
    }

    fn set_up(&mut self, action: Action) {
        let tried = self.typed.only(&["at", TRIED]);
        self.through_preview(|preview| match preview {
            Widget::Replay(replay) => {
                Rc::make_mut(&mut replay.script).apply(action);
                replay.trial = None;
            }
            game => _ = game.apply(WidgetInput::Game(action)),
        });
        if self.kind() == Kind::Replay {
            self.typed = self.typed.clone().and(&tried);
            let is_outgrown = Widget::read(Kind::Replay, &self.attributes())
                .is_err_and(|refusal| refusal.field == "moves");
            if is_outgrown && self.typed.typed("moves") == Some(EXAMPLE_MOVES) {
                self.type_in("moves", "");
            }
        }
    }

    fn switch_to(&mut self, variant: &'static Variant) {
        let game = match &self.preview {
            Widget::Game(game) => game.state.settings().clone(),
            Widget::Replay(replay) => replay.script.settings().clone(),
            _ => return self.type_in("variant", variant.name),
        };
        self.left.retain(|other| other.variant() != game.variant());
        self.left.push(game.clone());
        let earlier = self.left.iter().find(|other| other.variant() == variant).cloned();
        self.set_up(Action::Load(earlier.unwrap_or_else(|| switched_to(&game, variant))));
    }

    /// The text that applies to the game in hand. That of other games waits for their return.
    fn attributes(&self) -> Fields {
        let (variant, mut attributes) = (self.variant(), Fields::default());
        let is_a_rule_of =
            |variant: &Variant, name: &str| variant.parameters.iter().any(|own| own.name == name);
        let waits = |name: &str| match name {
            "mode" => variant.no_misere.is_some(),
            _ => {
                !is_a_rule_of(variant, name)
                    && VARIANTS.iter().any(|other| is_a_rule_of(other, name))
            }
        };
        for (name, text) in self.typed.iter() {
            if !(text.trim().is_empty() || (self.kind() == Kind::Table && waits(name))) {
                attributes.push(name, text);
            }
        }
        attributes
    }

    fn derive(&mut self) {
        self.follow_moves();
        let (mut attributes, kind) = (self.attributes(), self.kind());
        self.refusal = None;
        // The preview goes on without a part that is refused, so that the writer can mend it there.
        let widget = loop {
            let refusal = match read_whole(kind, &attributes) {
                Ok(widget) => break Some(widget),
                Err(refusal) => refusal,
            };
            let field = refusal.field;
            if PLACES.contains(&field) {
                self.typed = self.typed.clone().without(field);
            } else {
                self.refusal.get_or_insert(refusal);
            }
            let is_a_part = [&PLACES[..], &["moves", CAPTIONS, PLAYERS, "labels", "highlight"]]
                .concat()
                .contains(&field);
            if !is_a_part || attributes.typed(field).is_none() {
                break None;
            }
            attributes = attributes.without(field);
        };
        self.is_stale = widget.is_none();
        // The preview holds more than it writes, such as a size that is half typed.
        if let Some(widget) = widget.filter(|widget| widget.exhibit().write() != self.written()) {
            self.preview = widget;
        }
        if let Widget::Replay(replay) = &mut self.preview {
            replay.captions = read_captions(&self.typed);
            replay.try_out(self.typed.typed(TRIED).unwrap_or_default());
        }
    }

    fn follow_moves(&mut self) {
        let script = [CAPTIONS, "at"].into_iter().fold(self.attributes(), Fields::without);
        if self.kind() == Kind::Replay
            && let Ok(Widget::Replay(replay)) = Widget::read(Kind::Replay, &script)
        {
            let typed = self.typed.typed(CAPTIONS).unwrap_or_default();
            let captions = self.captioned.follow(&replay.script.settings().moves, typed);
            if captions != typed {
                self.typed = self.typed.clone().with(CAPTIONS, &captions);
            }
        }
    }

    fn has_field(&self, name: &str) -> bool {
        match self.kind() {
            Kind::Replay => ["moves", CAPTIONS, PLAYERS].contains(&name),
            Kind::Question => name == HEAPS.name,
            Kind::Table => {
                name == POSITIONS
                    || self.variant().parameters[1..].iter().any(|rule| rule.name == name)
            }
            Kind::Sum => name == HEAPS.name || WORDS.contains(&name),
            Kind::Game | Kind::Lesson => false,
        }
    }

    pub fn kind(&self) -> Kind {
        self.preview.kind()
    }

    fn written(&self) -> Fields {
        self.preview.exhibit().write()
    }
}

/// A question is otherwise read only when it is drawn.
fn read_whole(kind: Kind, attributes: &Fields) -> Result<Widget, Refusal> {
    let widget = Widget::read(kind, attributes)?;
    if let Widget::Question(question) = &widget {
        question.question()?;
    }
    Ok(widget)
}
