//! The still of a match, as its board stands.

use super::content::{Board, Part, Still, Sum, SumRow};
use super::table::{Align, Table, TableCell};
use crate::board::{Bits, Frame, Scene};
use crate::games::{Game, HeapName};
use crate::play::state::Match;
use crate::play::status::{self, Status};
use crate::text::{Catalogue, Message, list, msg};
use crate::variants::{Heap, Sight, Spotlight, Tally, explained, verdict};

impl Still {
    /// It gives away no more than the match's Hints and Binary do.
    pub fn of_game(state: &Match, catalogue: &dyn Catalogue) -> Self {
        let (settings, game) = (state.settings(), explained(state.position()));
        let board = Board::new(state, catalogue);
        let outlook = if state.position().is_over() {
            Some(Status::of(state).turn)
        } else {
            settings.hints.then(|| verdict(game))
        };
        let title = status::title(&settings.start);
        let rules = status::chosen_rules(&settings.start);
        let total =
            board.sum.as_ref().and(board.scene.tally.as_ref()).map(|tally| {
                msg!("still-total", label = tally.sum_label.clone(), total = tally.total)
            });
        let description = msg!("still-game", title = title.clone(), position = game.describe())
            .then(rules.clone())
            .then(total)
            .then(board.scene.banner.clone())
            .then(outlook.clone());
        let notes = rules.iter().chain(&board.scene.banner).chain(&outlook);
        Self {
            description: catalogue.format(&description),
            heading: Some(catalogue.format(&title)),
            table: table(state, &board, catalogue),
            notes: notes.map(|note| catalogue.format(note)).collect(),
            parts: vec![Part::Board(Box::new(board))],
        }
    }
}

impl Board {
    pub fn new(state: &Match, catalogue: &dyn Catalogue) -> Self {
        let settings = state.settings();
        let (frame, scene) =
            (Frame::new(&settings.start), Scene::new(&state.on_board(), settings.hints));
        let tally = scene.tally.as_ref().filter(|_| settings.binary.has_digits());
        let diagram = scene.diagram(Spotlight::up_to(settings.binary.layer()));
        Self {
            sum: tally.map(|tally| sum(tally, &frame, &scene, catalogue)),
            diagram,
            sight: settings.binary,
            frame,
            scene,
        }
    }

    /// The bundles, if it is seen through the goggles and they have twins to show.
    pub fn through_goggles(&self) -> Option<&Tally> {
        self.scene.tally.as_ref().filter(|tally| self.sight == Sight::Goggles && tally.has_twins())
    }
}

fn sum(tally: &Tally, frame: &Frame, scene: &Scene, catalogue: &dyn Catalogue) -> Sum {
    let row = |index: usize| match &tally.rows[index].label {
        Some(label) => {
            SumRow { label: catalogue.format(label), number: tally.worth_of(index).to_string() }
        }
        None => SumRow {
            label: HeapName(index).to_string(),
            number: scene.picture.heaps()[index].size.to_string(),
        },
    };
    let total =
        SumRow { label: catalogue.format(&tally.sum_label), number: tally.total.to_string() };
    let bits = Bits::of_tally(tally, frame.widest, Spotlight::default());
    Sum::new(bits, (0..tally.rows.len()).map(row).collect(), total, catalogue)
}

fn table(state: &Match, board: &Board, catalogue: &dyn Catalogue) -> Table {
    let say = |message: Message| catalogue.format(&message);
    let (game, heaps) = (explained(state.position()), board.scene.picture.heaps());
    match &board.sum {
        Some(sum) if board.frame.has_columns_apart => Table {
            caption: Some(say(game.describe())),
            ..sum.table(say(msg!("still-column.part")), say(msg!("still-column.value")))
        },
        Some(sum) => sum.table(say(msg!("still-column.heap")), say(msg!("still-column.size"))),
        None if heaps.is_empty() => Table {
            rows: vec![vec![TableCell::plain(say(game.describe()))]],
            ..Table::default().column(say(msg!("still-column.position")), Align::Start)
        },
        None => {
            let goggles = board.through_goggles();
            let row = |(index, heap): (usize, &Heap)| {
                let bundles = goggles.into_iter().flat_map(|tally| {
                    [tally.rows[index].digits, tally.odd_bundles(index)]
                        .map(|bundles| TableCell::plain(list::sum_of_bundles(bundles)))
                });
                let heap = [TableCell::plain(HeapName(index)), TableCell::plain(heap.size)];
                heap.into_iter().chain(bundles).collect()
            };
            let mut table = Table::default()
                .column(say(msg!("still-column.heap")), Align::Start)
                .column(say(msg!("still-column.size")), Align::End);
            if goggles.is_some() {
                table = table
                    .column(say(msg!("still-column.in-bundles")), Align::Start)
                    .column(say(msg!("still-column.no-twin")), Align::Start);
            }
            Table { rows: heaps.iter().enumerate().map(row).collect(), ..table }
        }
    }
}
