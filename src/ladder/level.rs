//! The levels, as `levels.txt` gives them. `docs/ladder.md` describes its format.

use std::sync::LazyLock;

use fastrand::Rng;

use super::recipe::Recipe;
use super::scene::Scene;
use crate::course::data_file::{Block, Line, LineError, blocks};
use crate::games::{ErrorKind, Game, Mode, Position};
use crate::play::presets::{first_for_a_win, fresh_start};
use crate::play::settings::{BOARD_LIMITS, Settings, setting_names};
use crate::play::side::Side;
use crate::text::{Choice, Fields, Message, Problem, Refusal, msg};
use crate::variants::{Sight, read_start, write_start};

/// The file is compiled in and the tests read it, so no visitor meets this panic.
static LEVELS: LazyLock<Vec<Definition>> = LazyLock::new(|| {
    read_levels(include_str!("levels.txt")).unwrap_or_else(|error| panic!("{error}"))
});

#[derive(Debug)]
struct Definition {
    name: &'static str,
    chapter: &'static str,
    /// Is played just before it.
    scene: Option<Scene>,
    settings: Vec<(&'static str, Recipe)>,
    /// Who starts, unless the player chooses.
    first: Option<Side>,
}

/// One level, by index. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LEVELS.len()).map(Self)
    }

    /// Reads `level`. A link that names none is to the map.
    pub fn read(fields: &Fields) -> Result<Option<Self>, Refusal> {
        let names: Vec<&str> = Self::all().map(Self::name).collect();
        Ok(fields.index_among("level", &names)?.map(Self))
    }

    pub fn write(self) -> Fields {
        Fields::default().with("page", "ladder").with("level", self.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|level| level.name() == name)
    }

    /// Links and stored stars use it, so it never changes.
    pub fn name(self) -> &'static str {
        LEVELS[self.0].name
    }

    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.number())
    }

    pub fn title(self) -> Message {
        Message::new(format!("ladder-level-{}", self.name()))
    }

    /// A nudge towards the level's idea, which is the same whatever is dealt.
    pub fn tip(self) -> Message {
        Message::new(format!("ladder-level-{}.tip", self.name()))
    }

    pub(super) fn chapter(self) -> &'static str {
        LEVELS[self.0].chapter
    }

    pub fn scene(self) -> Option<Scene> {
        LEVELS[self.0].scene
    }

    pub fn after(scene: Scene) -> Self {
        Self::all().find(|level| level.scene() == Some(scene)).unwrap_or_default()
    }

    /// The latest scene on the way here.
    pub fn last_scene(self) -> Option<Scene> {
        Self::all().take(self.number()).filter_map(Self::scene).last()
    }

    /// What a lesson's link carries, to lead back here.
    pub fn way_back(self) -> Fields {
        Fields::default().with("from", self.name())
    }

    pub fn read_way_back(fields: &Fields) -> Option<Self> {
        Self::named(fields.typed("from")?)
    }

    pub fn lets_you_choose(self) -> bool {
        LEVELS[self.0].first.is_none()
    }

    pub fn wins_the_coin(self) -> bool {
        self.name() == "worlds-fair"
    }

    /// A game that can be won, from another start than the `last`. Where you choose who starts, it
    /// is dealt for either side, and does not tell which.
    pub fn deal(self, last: Option<&Position>, rng: &mut Rng) -> Settings {
        let level = &LEVELS[self.0];
        let first = level.first.unwrap_or(if rng.bool() { Side::You } else { Side::Opponent });
        let draw = |rng: &mut Rng| level.draw(rng).expect("the tests deal every level many times");
        self.game_from(fresh_start(&draw, first, last, rng))
    }

    /// The game that a link names, if it names one. It must be one that the level deals, or a link
    /// could make its stars cheap.
    pub fn read_deal(self, fields: &Fields) -> Result<Option<Settings>, Refusal> {
        let level = &LEVELS[self.0];
        let Some((field, _)) = level.settings.iter().find(|(name, _)| fields.typed(name).is_some())
        else {
            return Ok(None);
        };
        let start = read_start(fields, BOARD_LIMITS)?;
        if !level.deals(&start) {
            return Err(Refusal::new(
                field,
                Problem::new(ErrorKind::BadValue, msg!("ladder-not-a-deal")),
            ));
        }
        Ok(Some(self.game_from(start)))
    }

    /// Plain Nim, with stones or sweets, begins with the latest gift switched on.
    /// Other games are met with the naked eye.
    fn game_from(self, start: Position) -> Settings {
        let first = if self.lets_you_choose() { Side::You } else { first_for_a_win(&start) };
        let is_plain =
            matches!(start, Position::Nim(_) | Position::Candy(_)) && start.mode() == Mode::Normal;
        let binary = self.last_scene().map_or(Sight::Stones, Scene::gift).switched(is_plain);
        Settings { first, hints: false, binary, ..Settings::new(start) }
    }
}

impl Definition {
    fn read(mut block: Block, chapter_before: Option<&'static str>) -> Result<Self, LineError> {
        let chapter = match chapter_before {
            Some(before) => block.take_optional("chapter")?.map_or(before, |line| line.value),
            None => block.take_one("chapter")?.value,
        };
        let first = match block.take_optional("first")? {
            None => Some(Side::You),
            Some(line) if line.value == "choose" => None,
            Some(line) => Some(
                Side::named(line.value)
                    .ok_or_else(|| line.error("Use you, computer or choose."))?,
            ),
        };
        let read_scene = |line: Line| {
            Scene::named(line.value).ok_or_else(|| line.error("There is no such scene."))
        };
        let scene = block.take_optional("scene")?.map(read_scene).transpose()?;
        let names = setting_names();
        let lines = block.take(|key| names.contains(&key));
        let mut settings = Vec::new();
        for line in &lines {
            settings.push((line.key, Recipe::read(line.value).map_err(|cause| line.error(cause))?));
        }
        let level = Self { name: block.head.value, chapter, scene, settings, first };
        level.draw(&mut Rng::with_seed(0)).map_err(|refusal| block.locate(&lines, &refusal))?;
        block.finish().map(|()| level)
    }

    fn deals(&self, start: &Position) -> bool {
        let Ok(sample) = self.draw(&mut Rng::with_seed(0)) else { return false };
        let (given, sample) = (write_start(start), write_start(&sample));
        let fits = |(name, value): (&str, &str)| match self
            .settings
            .iter()
            .find(|(own, _)| *own == name)
        {
            Some((_, recipe)) => recipe.can_give(value),
            None => sample.typed(name) == Some(value),
        };
        given.iter().count() == sample.iter().count()
            && given.iter().all(fits)
            && self.first.is_none_or(|first| first == first_for_a_win(start))
    }

    fn draw(&self, rng: &mut Rng) -> Result<Position, Refusal> {
        let mut fields = Fields::default();
        self.settings.iter().for_each(|(name, recipe)| fields.push(name, &recipe.draw(rng)));
        read_start(&fields, BOARD_LIMITS)
    }
}

fn read_levels(source: &'static str) -> Result<Vec<Definition>, String> {
    let locate = |error: LineError| error.in_file("src/ladder/levels.txt");
    let mut levels: Vec<Definition> = Vec::new();
    for block in blocks(source, "level").map_err(locate)? {
        let chapter = levels.last().map(|level| level.chapter);
        levels.push(Definition::read(block, chapter).map_err(locate)?);
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use super::read_levels;

    #[test]
    fn a_file_that_cannot_be_read_says_where_and_why() {
        for (source, error) in [
            ("level: a\nheaps: 3", "line 1: This level needs “chapter”."),
            ("level: a\nchapter: b\nheaps: 5..2", "line 3: “5..2” is not a range"),
            ("level: a\nchapter: b\nheaps: 3 of 1 2", "line 3: “3 of 1 2” needs a count"),
            ("level: a\nchapter: b\nheaps: 200..300", "line 3: Heap A:"),
            ("level: a\nchapter: b\nfirst: me", "line 3: Use you, computer or choose."),
            ("level: a\nchapter: b\nheap: 3", "line 3: This level has no use for “heap”."),
        ] {
            let said = read_levels(source).unwrap_err();
            assert!(said.starts_with(&format!("src/ladder/levels.txt, {error}")), "{said}");
        }
    }
}
