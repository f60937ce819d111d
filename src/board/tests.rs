use fastrand::Rng;

use super::frame::Frame;
use super::layout::{Layout, Room};
use super::scene::Scene;
use super::selection::{Direction, Gesture, Selection};
use crate::games::{Game, Mode, Move, Nim};
use crate::play::opponent::Opponent;
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::play::state::{Action, Match};
use crate::text::Fields;
use crate::variants::{Picking, Picture, Spotlight, Target, VARIANTS, explained};

const DIRECTIONS: [Direction; 8] = {
    use Direction::*;
    [Left, Right, Up, Down, LeapLeft, LeapRight, First, Last]
};

/// Two friends at one board, so that a stray press could play for the next of them.
#[derive(Clone)]
struct Table {
    state: Match,
    scene: Scene,
    selection: Selection,
}

impl Table {
    fn new(settings: Settings) -> Self {
        let state = Match::new(Settings { opponent: Opponent::Human, ..settings });
        Self { scene: Scene::new(&state.on_board(), true), state, selection: Selection::default() }
    }

    fn at(query: &str) -> Self {
        Self::new(Settings::read(&Fields::decode(query), BOARD_LIMITS).unwrap())
    }

    fn send(&mut self, input: Gesture) -> Option<Move> {
        let mv = self.selection.apply(&self.scene, input)?;
        assert!(self.state.check(mv).is_ok(), "{mv} in {:?}", self.state.position());
        self.state.apply(Action::Play(mv));
        self.scene = Scene::new(&self.state.on_board(), true);
        Some(mv)
    }

    fn tap(&mut self, target: Target) -> Option<Move> {
        self.send(Gesture::Press { target, repeat: false })
    }

    fn picked(&self) -> String {
        self.selection.picked_move(&self.scene).map(|mv| mv.to_string()).unwrap_or_default()
    }

    fn targets(&self) -> Vec<Target> {
        let mut targets = self.scene.lines(self.selection.picked()).concat();
        targets.extend(self.scene.ticks.iter().map(|tick| Target::Tick(tick.mv)));
        let squares = self
            .scene
            .diagram(Spotlight::default())
            .map(|diagram| diagram.moves)
            .unwrap_or_default();
        targets.extend(squares.into_iter().map(|(_, mv)| Target::Square(mv)));
        if let Picture::Graph(edges) = &self.scene.picture {
            targets.extend(edges.iter().copied().map(Target::Edge));
        }
        targets
    }

    fn random_input(&self, rng: &mut Rng) -> Gesture {
        // Now and then, a target that is not on this board.
        let stray = [Target::Stones { heap: 1, count: 9 }, Target::RingStone(0), Target::Stack(40)];
        let offered = rng.choice(self.targets()).filter(|_| rng.u8(..12) > 0);
        let (target, repeat) = (offered.unwrap_or(stray[rng.usize(..stray.len())]), rng.bool());
        match rng.u8(..14) {
            0 => Gesture::Point(Some(target)),
            1 => Gesture::Point(None),
            2 => Gesture::Focus(target),
            3 => Gesture::Enter { target, repeat },
            4 => Gesture::Adjust(target),
            5 | 6 => Gesture::Step(DIRECTIONS[rng.usize(..DIRECTIONS.len())]),
            7 | 8 => Gesture::Confirm,
            9 => Gesture::Dismiss,
            _ => Gesture::Press { target, repeat },
        }
    }
}

/// Plays every preset in both modes by random input, and checks each input before it is sent.
fn before_each_input(seed: u64, check: impl Fn(&Table, Gesture)) {
    let mut rng = Rng::with_seed(seed);
    let presets =
        VARIANTS.iter().flat_map(|variant| [Mode::Normal, Mode::Misere].map(variant.presets));
    for preset in presets.flatten() {
        let mut table = Table::new(Settings::new(preset.start));
        while table.state.winner().is_none() {
            let input = table.random_input(&mut rng);
            check(&table, input);
            table.send(input);
        }
    }
}

#[test]
fn nothing_is_selected_that_the_player_did_not_pick() {
    before_each_input(1, |before, input| {
        let mut after = before.clone();
        if after.send(input).is_some() {
            assert_eq!(after.selection.picked(), []);
            assert_eq!(after.selection.shown_move(&after.scene), None);
        }
        let chosen = match input {
            Gesture::Press { target, .. }
            | Gesture::Enter { target, .. }
            | Gesture::Adjust(target) => Some(target),
            Gesture::Step(_) => after.selection.cursor(&after.scene),
            _ => None,
        };
        let chosen = match chosen {
            // A slider moves both halves of a take from both heaps.
            Some(Target::Stones { count, .. }) if matches!(input, Gesture::Adjust(_)) => {
                let heaps = before.selection.picked().iter().chain(&chosen);
                heaps
                    .filter_map(|pick| Some(Target::Stones { heap: pick.heap()?, count }))
                    .collect()
            }
            Some(Target::Tick(mv) | Target::Square(mv)) => {
                explained(before.state.position()).targets_of(mv)
            }
            _ => Vec::from_iter(chosen),
        };
        for target in after.selection.picked() {
            let was_picked = before.selection.picked().contains(target);
            assert!(was_picked || chosen.contains(target), "{target:?} after {input:?}");
        }
    });
}

#[test]
fn the_move_played_is_the_one_shown_and_the_one_on_the_button() {
    before_each_input(2, |table, input| {
        let on_button = table.selection.picked_move(&table.scene);
        let played = table.clone().send(input);
        if played.is_some() {
            assert_eq!(played, table.selection.shown_move(&table.scene));
        }
        if input == Gesture::Confirm || (played.is_some() && on_button.is_some()) {
            assert_eq!(played, on_button);
        }
    });
}

#[test]
fn a_tapped_tick_gives_its_move_whatever_was_picked() {
    before_each_input(3, |table, _| {
        let (position, ticks) = (table.state.position(), &table.scene.ticks);
        assert_eq!(ticks.first().map(|tick| tick.mv), position.each_winning_move().next());
        for tick in ticks.iter().take(4) {
            let mut table = table.clone();
            let played = table.tap(Target::Tick(tick.mv)).or_else(|| table.send(Gesture::Confirm));
            assert_eq!(played, Some(tick.mv));
            assert!(!table.state.position().mover_wins());
        }
    });
}

#[test]
fn an_extra_press_never_plays_for_the_next_player() {
    before_each_input(4, |table, input| {
        let mut table = table.clone();
        if table.send(input).is_none() {
            return;
        }
        assert_eq!(table.clone().send(Gesture::Confirm), None);
        for target in table.targets() {
            assert_eq!(table.clone().tap(target), None, "a tap");
            let mut mouse = table.clone();
            mouse.send(Gesture::Point(Some(target)));
            assert_eq!(mouse.send(Gesture::Press { target, repeat: true }), None, "a double click");
        }
        if let Some(target) = table.selection.cursor(&table.scene) {
            table.send(Gesture::Focus(target));
            assert_eq!(table.send(Gesture::Enter { target, repeat: false }), None, "Enter");
        }
    });
}

#[test]
fn every_legal_move_can_be_picked() {
    for variant in VARIANTS {
        let table = Table::new(Settings::new(variant.default_start()));
        for mv in table.state.position().legal_moves() {
            let mut table = table.clone();
            for target in explained(table.state.position()).targets_of(mv) {
                assert_eq!(table.tap(target), None);
            }
            assert_eq!(table.send(Gesture::Confirm), Some(mv));
        }
    }
}

#[test]
fn one_click_or_two_taps_play_a_stone() {
    let target = Target::Stones { heap: 0, count: 2 };
    let (mut touch, mut mouse) = (Table::at(""), Table::at(""));
    assert_eq!(touch.scene.picking(), Picking::One);
    assert_eq!(touch.tap(target), None);
    assert_eq!(touch.send(Gesture::Press { target, repeat: true }), "A2".parse().ok());
    mouse.send(Gesture::Point(Some(target)));
    assert_eq!(mouse.tap(target), "A2".parse().ok());
}

#[test]
fn left_takes_more_from_any_heap_and_the_keys_skip_what_cannot_be_taken() {
    use Direction::*;
    let mut table = Table::at("heaps=100,0,5");
    for (direction, picked) in [
        (Left, "A2"),
        (LeapLeft, "A12"),
        (Right, "A11"),
        (First, "A100"),
        (Down, "C1"),
        (Left, "C2"),
        (Down, "C2"),
        (Up, "A1"),
    ] {
        table.send(Gesture::Step(direction));
        assert_eq!(table.picked(), picked);
    }
}

#[test]
fn a_heap_may_offer_takes_with_gaps() {
    let mut table = Table::at("variant=subtraction&heaps=7&takes=1,3,4");
    table.tap(Target::Stones { heap: 0, count: 2 });
    assert_eq!(table.picked(), "");
    for picked in ["A3", "A4", "A4"] {
        table.send(Gesture::Step(Direction::Left));
        assert_eq!(table.picked(), picked);
    }
}

#[test]
fn a_move_on_several_heaps_is_picked_heap_by_heap() {
    for (game, taps) in [
        ("wythoff", [(0, 2, "A2"), (1, 2, "A2.B2"), (0, 2, "B2"), (0, 3, "A3"), (0, 3, "")]),
        ("moore", [(0, 2, "A2"), (2, 1, "A2.C1"), (0, 3, "A3.C1"), (1, 4, "A3.B4"), (0, 3, "B4")]),
    ] {
        let mut table = Table::at(&format!("variant={game}"));
        for (heap, count, picked) in taps {
            assert_eq!(table.tap(Target::Stones { heap, count }), None);
            assert_eq!(table.picked(), picked);
        }
    }
}

#[test]
fn the_slider_keeps_a_take_from_both_heaps_and_stops_at_the_smaller() {
    let mut table = Table::at("variant=wythoff&heaps=40,60");
    table.send(Gesture::Adjust(Target::Stones { heap: 0, count: 5 }));
    assert_eq!(table.scene.stops(table.selection.picked()).len(), 40);
    table.tap(table.scene.choices(table.selection.picked())[0]);
    let stops = table.scene.stops(table.selection.picked());
    assert_eq!(stops.len(), 40);
    for (stop, count) in stops.into_iter().zip((1..=40).rev()) {
        table.send(Gesture::Adjust(stop));
        assert_eq!(table.picked(), format!("A{count}.B{count}"));
    }
}

#[test]
fn the_slider_moves_one_of_moore_s_takes_and_keeps_the_other() {
    let mut table = Table::at("variant=moore&heaps=40,50,60");
    for (heap, count) in [(0, 5), (2, 7), (2, 60)] {
        table.send(Gesture::Adjust(Target::Stones { heap, count }));
    }
    assert_eq!(table.picked(), "A5.C60");
    assert_eq!(table.scene.stops(table.selection.picked()).len(), 60);
}

#[test]
fn heaps_are_all_bars_while_any_has_too_few_places_for_its_stones() {
    for (query, are_bars) in [
        ("heaps=23,40,58,31", true),
        ("heaps=100,2", true),
        ("heaps=100,2&moves=A97", false),
        ("heaps=15,9,12", false),
        ("variant=building&tokens=20&stacks=2", false),
        ("variant=building&tokens=20&stacks=2&moves=toA,toA,toA,toA,toA,toA,toA,toA,toB", true),
    ] {
        let table = Table::at(query);
        let (frame, heaps) =
            (Frame::new(&table.state.settings().start), table.scene.picture.heaps());
        for width in [300.0, 700.0] {
            let layout = Layout::fit(Room { width, font_size: 16.0 }, &frame, 6);
            assert_eq!(layout.draws_bars(heaps), are_bars, "{query}");
            let mut rows = heaps.iter().zip(frame.start.heaps());
            assert!(are_bars || rows.all(|(heap, start)| heap.size <= layout.slots_for(start)));
        }
    }
}

#[test]
fn ring_stones_join_and_leave_a_run_at_either_end() {
    let mut table = Table::at("variant=circular");
    for (stone, picked) in [(0, "1x1"), (9, "10x2"), (1, "10x3"), (9, "1x2"), (5, "6x1"), (5, "")] {
        assert_eq!(table.tap(Target::RingStone(stone)), None);
        assert_eq!(table.picked(), picked);
    }
}

#[test]
fn a_vertex_offers_its_edges_and_picks_none() {
    let mut table = Table::at("variant=graph&edges=ab,ac,bc,cd");
    table.tap(Target::Vertex(2));
    assert_eq!(
        (table.picked(), table.scene.choices(table.selection.picked()).len()),
        ("".into(), 3)
    );
    for (edge, picked) in
        [("cd", "cd"), ("ac", "ac.cd"), ("cd", "ac"), ("ab", "ab.ac"), ("cd", "cd")]
    {
        table.tap(Target::Edge(edge.parse().unwrap()));
        assert_eq!(table.picked(), picked);
    }
}

#[test]
fn every_board_fits_every_width_with_stones_big_enough_to_tap() {
    for (largest, count) in
        (0..=127).flat_map(|largest| [(largest, 1), (largest, 3), (largest, 12)])
    {
        let frame = Frame::new(&Nim::new(vec![largest; count], Mode::Normal).into());
        let columns = frame.widest.ilog2() as usize + 1;
        for (width, font_size) in (250..1400).step_by(23).zip([16.0, 27.0, 32.0].iter().cycle()) {
            let room = Room { width: width as f32, font_size: *font_size };
            let fit = Layout::fit(room, &frame, columns);
            let used =
                fit.name + fit.stone * fit.per_line as f32 + fit.size + fit.bit * columns as f32;
            assert!(used <= room.width && fit.stone >= 24.0 && fit.bit >= 12.0, "{room:?} {fit:?}");
            assert!(largest > 15 || fit.slots_for(&frame.start.heaps()[0]) == largest);
        }
    }
}
