//! All that the board is told about one turn. It is worked out once, and not at each pointer move.

use std::rc::Rc;

use crate::games::{Game, Move, Position};
use crate::text::{Message, msg};
use crate::variants::{
    Diagram, Explained, Phrasing, Picking, Picture, Player, Spotlight, Tally, Target, diagram,
    explained, vertices,
};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub start: Rc<Position>,
    pub position: Rc<Position>,
    /// The last move, and the position that it was made in.
    pub last: Option<(Move, Rc<Position>)>,
    /// The player to move, then the other.
    pub players: [Player; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    position: Position,
    /// The heaps that the game began with.
    start: Vec<u64>,
    players: [Player; 2],
    shows_marks: bool,
    pub picture: Picture,
    pub tally: Option<Tally>,
    /// The columns before the last move.
    pub tally_before: Option<Tally>,
    pub banner: Option<Message>,
    pub ticks: Vec<Tick>,
    /// What the last move was made of.
    pub just_played: Vec<Target>,
}

/// The mark on a winning move.
#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    pub mv: Move,
    pub targets: Vec<Target>,
}

/// What a move would do.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub mv: Move,
    pub targets: Vec<Target>,
    /// As on the button that plays it.
    pub name: Message,
    /// The label of the sum that it leaves.
    pub outcome: Message,
    /// Whether it wins. Without marks this is never told.
    pub wins: bool,
    pub sizes: Vec<u64>,
    pub tally: Option<Tally>,
    pub remark: Option<Message>,
}

impl Scene {
    pub fn new(turn: &Turn, shows_marks: bool) -> Self {
        let (position, players) = (&*turn.position, turn.players);
        let game = explained(position);
        let ticks = if shows_marks { game.ticks() } else { Vec::new() };
        let (last_move, before) = turn.last.clone().unzip();
        Self {
            position: position.clone(),
            start: turn.start.heaps().to_vec(),
            players,
            shows_marks,
            picture: game.picture(),
            tally: game.tally(),
            tally_before: before.and_then(|before| explained(&before).tally()),
            banner: game.banner(players),
            ticks: ticks.into_iter().map(|mv| Tick { mv, targets: game.targets_of(mv) }).collect(),
            just_played: last_move.map(|mv| game.targets_of(mv)).unwrap_or_default(),
        }
    }

    pub fn game(&self) -> &dyn Explained {
        explained(&self.position)
    }

    pub(super) fn is_legal(&self, mv: Move) -> bool {
        self.position.after(mv).is_ok()
    }

    /// There is none of an illegal move.
    pub fn preview(&self, mv: Move) -> Option<Preview> {
        let (after, game) = (self.position.after(mv).ok()?, self.game());
        let [mover, other] = self.players;
        Some(Preview {
            mv,
            targets: game.targets_of(mv),
            name: game.describe_move(mv, Phrasing::Button),
            outcome: game.describe_move(mv, Phrasing::Outcome),
            wins: self.shows_marks && !after.mover_wins(),
            sizes: after.heaps().to_vec(),
            tally: explained(&after).tally(),
            remark: explained(&after).remark([other, mover], self.shows_marks),
        })
    }

    pub fn diagram(&self, spotlight: Spotlight) -> Option<Diagram> {
        diagram(&self.position, &self.start, Spotlight { marks: self.shows_marks, ..spotlight })
    }

    /// The ticks that need a button of their own, since no one stone stands for their move.
    pub fn ticks_apart(&self) -> &[Tick] {
        let is_apart =
            self.picking() == Picking::Several && matches!(self.picture, Picture::Rows(_));
        if is_apart { &self.ticks } else { &[] }
    }

    /// A tick's accessible name.
    pub fn tick_name(&self, tick: &Tick) -> Message {
        msg!("target-winning", target = self.game().describe_move(tick.mv, Phrasing::Button))
    }

    pub fn picking(&self) -> Picking {
        self.game().picking()
    }

    /// Targets to offer as buttons under the picture.
    pub fn choices(&self, picked: &[Target]) -> Vec<Target> {
        self.game().choices(picked)
    }

    /// Where a slider can move the last pick to, from left to right, and keep the other picks.
    pub fn stops(&self, picked: &[Target]) -> Vec<Target> {
        let Some(&Target::Stones { heap, .. }) = picked.last() else { return Vec::new() };
        let mut stops = self.picture.heaps()[heap].targets(heap);
        stops.retain(|&stop| {
            picked.contains(&stop) || self.game().adjust(picked, stop).len() == picked.len()
        });
        stops
    }

    /// The game's own words on what to pick next, if it has any.
    pub fn instruction(&self, picked: &[Target]) -> Option<Message> {
        self.game().instruction(picked)
    }

    /// Every target on offer, in the lines that the arrow keys move through.
    pub(super) fn lines(&self, picked: &[Target]) -> Vec<Vec<Target>> {
        let ticks = || self.ticks.iter().map(|tick| Target::Tick(tick.mv)).collect();
        let mut lines = match &self.picture {
            Picture::Rows(heaps) => {
                let rows = heaps.iter().enumerate().map(|(index, heap)| heap.targets(index));
                rows.chain((!self.ticks_apart().is_empty()).then(ticks)).collect()
            }
            Picture::Ring(stones) => {
                let present = (0..stones.len()).filter(|&stone| stones[stone]);
                vec![present.map(Target::RingStone).collect(), ticks()]
            }
            Picture::Graph(edges) => {
                let ends = vertices(edges).into_iter().map(Target::Vertex);
                vec![ends.collect(), self.choices(picked), ticks()]
            }
        };
        lines.retain(|line: &Vec<Target>| !line.is_empty());
        lines
    }

    /// Whether a player may pick this now.
    pub(super) fn offers(&self, target: Target) -> bool {
        match (target, &self.picture) {
            (Target::Tick(mv), _) => self.ticks.iter().any(|tick| tick.mv == mv),
            (Target::Square(mv), _) => self.is_legal(mv),
            (Target::Edge(edge), Picture::Graph(edges)) => edges.contains(&edge),
            (_, Picture::Rows(heaps)) => {
                let in_row = |heap: usize| Some(heaps.get(heap)?.targets(heap).contains(&target));
                target.heap().and_then(in_row) == Some(true)
            }
            _ => self.lines(&[]).iter().any(|line| line.contains(&target)),
        }
    }
}
