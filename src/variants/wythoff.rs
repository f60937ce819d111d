//! Wythoff's game: two heaps, and the same position as a queen on a grid.

use super::advice::concluded;
use super::diagram::{Diagram, Ink, Mark, disc, line, square};
use super::explained::{Explained, Picking};
use super::naming::{Phrasing, describe_takes};
use super::picture::Target;
use super::spotlight::{Layer, Spotlight, Step};
use super::spread::Point;
use super::tally::Tally;
use super::variant::{CaseLimits, HEAPS, Icon, Parameter, Piece, Preset, Starter, Variant};
use crate::games::{ErrorKind, Game, HeapName, Mode, Move, Wythoff};
use crate::text::{Message, Problem, Refusal, list, msg};

pub static VARIANT: Variant = Variant {
    name: "wythoff",
    title: || msg!("wythoff"),
    summary: || msg!("wythoff.summary"),
    piece: Piece::Stone,
    icon: Icon { dots: "M38 5h0", lines: "M31 5H10M38 12v18M33 10L13 30" },
    parameters: &[Parameter { label: || msg!("wythoff.heaps"), ..HEAPS }],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits { heaps: Some(2), ..CaseLimits::BY_FORMULA },
    presets: |mode| {
        [[5, 7], [10, 15], [21, 30]].map(|heaps| Preset::of_heaps(Wythoff::new(heaps, mode))).into()
    },
    random: |mode, rng| Wythoff::new([rng.u64(4..=8), rng.u64(9..=14)], mode).into(),
    read: |given| match *given.heaps_or(&[5, 7]) {
        [a, b] => Ok(Wythoff::new([a, b], given.mode).into()),
        ref heaps => {
            let message = msg!("wythoff.two-heaps", count = heaps.len());
            Err(Refusal::new(HEAPS.name, Problem::new(ErrorKind::BadValue, message)))
        }
    },
};

fn sizes(game: &Wythoff) -> [u64; 2] {
    [game.heaps()[0], game.heaps()[1]]
}

impl Explained for Wythoff {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn tally(&self) -> Option<Tally> {
        None
    }

    fn has_working(&self) -> bool {
        true
    }

    fn reason(&self) -> Message {
        if self.mover_wins() { msg!("wythoff-won") } else { msg!("wythoff-lost") }
    }

    fn why(&self) -> Vec<Step> {
        let [a, b] = sizes(self);
        let pair = |difference: u64| {
            let smaller = self.smaller_of_pair(difference);
            format!("({smaller},\u{a0}{})", smaller + u128::from(difference))
        };
        let corner = if self.mode() == Mode::Normal {
            msg!("wythoff-why-corner")
        } else {
            msg!("wythoff-why-corner.misere")
        };
        let [for_a, for_b] = [a, b].map(|size| self.partner(size).to_string());
        let steps = vec![
            Step::new(Spotlight::up_to(Layer::Stones), msg!("wythoff-why-queen", a, b)),
            Step::new(
                Spotlight::default(),
                corner.then(msg!("wythoff-why-next", pairs = list::and([2, 3, 4].map(pair)))),
            ),
            Step::new(Spotlight::default(), msg!("wythoff-why-lines")),
            Step::new(
                Spotlight::default(),
                msg!("wythoff-why-look", a, b, for_a, for_b, pair = pair(a.abs_diff(b))),
            ),
        ];
        concluded(self, steps)
    }

    fn has_diagram(&self) -> bool {
        true
    }

    fn diagram(&self, start: &[u64], spotlight: Spotlight) -> Option<Diagram> {
        Some(Grid::holding([start[0], start[1]])?.draw(self, spotlight))
    }

    fn describe_move(&self, mv: Move, phrasing: Phrasing) -> Message {
        let Some((_, count)) = mv.takes().nth(1) else { return describe_takes(mv, phrasing) };
        match phrasing {
            Phrasing::Advice => msg!("move-both", count),
            Phrasing::Button => msg!("move-both.button", count),
            Phrasing::Outcome => msg!("parts-outcome"),
            Phrasing::PlayedBy(player) => {
                msg!("move-both.played", who = player.who(), name = player.name(), count)
            }
        }
    }

    fn picking(&self) -> Picking {
        Picking::Several
    }

    /// The same number from the other heap joins the move. Any other stone starts a new one.
    fn pick(&self, picked: &[Target], target: Target) -> Vec<Target> {
        match *picked {
            _ if picked.contains(&target) => {
                picked.iter().copied().filter(|&other| other != target).collect()
            }
            [first] if self.choices(picked) == [target] => vec![first, target],
            _ => vec![target],
        }
    }

    /// A move from both heaps stays one, if both have that many.
    fn adjust(&self, picked: &[Target], target: Target) -> Vec<Target> {
        match (picked, &*self.choices(&[target])) {
            ([_, _], &[other]) => vec![other, target],
            _ => self.pick(picked, target),
        }
    }

    fn choices(&self, picked: &[Target]) -> Vec<Target> {
        match picked.first() {
            Some(&Target::Stones { heap, count }) if count <= self.heaps()[1 - heap] => {
                vec![Target::Stones { heap: 1 - heap, count }]
            }
            _ => Vec::new(),
        }
    }

    fn instruction(&self, _: &[Target]) -> Option<Message> {
        Some(msg!("wythoff.instruction"))
    }
}

/// Heap A is how far up the queen stands, and heap B how far across.
struct Grid {
    largest: [u64; 2],
    cell: f32,
}

const LARGEST_DRAWN: u64 = 127;
const MOST_ROOM: Point = Point { x: 320.0, y: 170.0 };
const LARGEST_CELL: f32 = 30.0;
/// Smaller squares are neither ruled nor tapped.
const SMALLEST_RULED: f32 = 7.0;
const TYPE: f32 = 13.0;
/// Left of and below the squares, for the sizes.
const AXIS: f32 = 22.0;
/// On the other two sides, for the heaps' letters and a queen that is larger than her square.
const EDGE: f32 = 18.0;
const SMALLEST_QUEEN: f32 = 16.0;
/// The corners of a crown that is 1 across.
const CROWN: [(f32, f32); 7] = [
    (-0.3, 0.25),
    (-0.36, -0.2),
    (-0.15, 0.0),
    (0.0, -0.32),
    (0.15, 0.0),
    (0.36, -0.2),
    (0.3, 0.25),
];

impl Grid {
    fn holding(largest @ [a, b]: [u64; 2]) -> Option<Self> {
        let cell =
            (MOST_ROOM.y / (a as f32 + 1.0)).min(MOST_ROOM.x / (b as f32 + 1.0)).min(LARGEST_CELL);
        (a.max(b) <= LARGEST_DRAWN).then_some(Self { largest, cell })
    }

    fn centre(&self, [a, b]: [u64; 2]) -> Point {
        Point {
            x: AXIS + (b as f32 + 0.5) * self.cell,
            y: EDGE + ((self.largest[0] - a) as f32 + 0.5) * self.cell,
        }
    }

    fn draw(&self, game: &Wythoff, spotlight: Spotlight) -> Diagram {
        let queen @ [a, b] = sizes(game);
        let [height, width] = self.largest.map(|size| AXIS + EDGE + (size + 1) as f32 * self.cell);
        let mut diagram = Diagram::new(width, height, msg!("wythoff-grid", a, b));
        let after = |mv: Move| {
            let mut next = game.clone();
            next.play(mv).map_or(queen, |()| sizes(&next))
        };
        let reach: Vec<(String, Move)> =
            game.legal_moves().map(|mv| (square(self.centre(after(mv)), self.cell), mv)).collect();
        diagram
            .marks
            .push(Mark::Area(reach.iter().map(|(path, _)| path.as_str()).collect(), Ink::Tint));
        if self.cell >= SMALLEST_RULED {
            diagram.moves = reach;
        }
        self.rule(&mut diagram);
        if spotlight.layer >= Layer::Bits {
            self.mark_lost_squares(&mut diagram, game);
        }
        let size = self.cell.max(SMALLEST_QUEEN);
        if spotlight.marks && game.mover_wins() {
            let rings =
                game.each_winning_move().map(|mv| disc(self.centre(after(mv)), size * 0.44));
            diagram.marks.push(Mark::Line(rings.collect(), 2.5, Ink::Good));
        }
        if let Some(to) = spotlight.preview.map(|mv| self.centre(after(mv))) {
            diagram.marks.push(Mark::Line(
                line(self.centre(queen), to) + &square(to, size * 0.9),
                2.5,
                Ink::Accent,
            ));
        }
        let Point { x, y } = self.centre(queen);
        let crown =
            list::joined(CROWN.map(|(dx, dy)| Point { x: x + dx * size, y: y + dy * size }), "L");
        diagram.marks.push(Mark::Area(disc(Point { x, y }, size * 0.54), Ink::Accent));
        diagram.marks.push(Mark::Area(format!("M{crown}z"), Ink::Blank));
        diagram
    }

    fn rule(&self, diagram: &mut Diagram) {
        let (right, bottom) = (diagram.width - EDGE, diagram.height - AXIS);
        let lines = |heap: usize| {
            let count = self.largest[heap] + 1;
            let every = if self.cell >= SMALLEST_RULED { 1 } else { count as usize };
            (0..=count).step_by(every).map(|index| index as f32 * self.cell)
        };
        let across =
            lines(0).map(|y| EDGE + y).map(|y| line(Point { x: AXIS, y }, Point { x: right, y }));
        let down =
            lines(1).map(|x| AXIS + x).map(|x| line(Point { x, y: EDGE }, Point { x, y: bottom }));
        diagram.marks.push(Mark::Line(across.chain(down).collect(), 1.0, Ink::Faint));
        let every = [1, 2, 5, 10]
            .into_iter()
            .find(|&every| every as f32 * self.cell > 1.4 * TYPE)
            .unwrap_or(25);
        for a in (0..=self.largest[0]).step_by(every) {
            diagram.label(AXIS / 2.0 - 1.0, self.centre([a, 0]).y, a, TYPE, Ink::Quiet);
        }
        for b in (0..=self.largest[1]).step_by(every) {
            diagram.label(self.centre([0, b]).x, bottom + AXIS / 2.0, b, TYPE, Ink::Quiet);
        }
        diagram.label(AXIS / 2.0 - 1.0, EDGE / 2.0 - 1.0, HeapName(0), TYPE, Ink::Plain);
        diagram.label(right + EDGE * 0.7, bottom + AXIS / 2.0, HeapName(1), TYPE, Ink::Plain);
    }

    fn mark_lost_squares(&self, diagram: &mut Diagram, game: &Wythoff) {
        let with_partner = (0..=self.largest[0]).map(|a| [a, game.partner(a) as u64]);
        let lost: Vec<[u64; 2]> = with_partner.filter(|&[_, b]| b <= self.largest[1]).collect();
        let ends = [lost.iter().rfind(|[a, b]| a < b), lost.iter().rfind(|[a, b]| a > b)];
        let lines =
            ends.into_iter().flatten().map(|&end| line(self.centre([0, 0]), self.centre(end)));
        diagram.marks.push(Mark::Line(lines.collect(), 0.7, Ink::Quiet));
        let dots = lost.iter().map(|&at| disc(self.centre(at), (self.cell * 0.24).max(1.3)));
        diagram.marks.push(Mark::Area(dots.collect(), Ink::Plain));
    }
}
