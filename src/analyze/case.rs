//! One position in both modes: who wins, why, and with which moves.

use crate::games::{Game, HeapName, Mode, Move, Nim, NimReason, Position};
use crate::play::settings::{BOARD_LIMITS, Settings};
use crate::text::{Fields, Message, list, msg};
use crate::variants::{Phrasing, explained};

/// With more heaps than this, what a move leaves is not written out.
pub(super) const FEW_HEAPS: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub normal: Settings,
    /// Or else why misère play is not solved.
    pub misere: Result<Settings, Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub winner: Message,
    /// How many first moves win, and why.
    pub reason: Message,
    /// The first of the winning moves.
    pub moves: Vec<WinningMove>,
    /// The label of a button to list more, if there are more.
    pub more: Option<Message>,
    /// The settings of this game, if the board can draw it.
    pub game: Option<Fields>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinningMove {
    pub name: Message,
    /// What it leaves.
    pub working: Option<Message>,
}

impl Case {
    pub(super) fn of_nim(heaps: &[u64]) -> Self {
        let game = |mode| Settings::new(Nim::new(heaps, mode).into());
        Self { normal: game(Mode::Normal), misere: Ok(game(Mode::Misere)) }
    }

    pub fn title(&self, mode: Mode) -> Message {
        match (mode, &self.normal.start) {
            (Mode::Normal, Position::Nim(_)) => msg!("analyze-normal"),
            (Mode::Misere, Position::Nim(_)) => msg!("analyze-misere"),
            (Mode::Normal, _) => msg!("analyze-normal.move"),
            (Mode::Misere, _) => msg!("analyze-misere.move"),
        }
    }

    pub(super) fn game(&self, mode: Mode) -> Result<&Settings, &Message> {
        if mode == Mode::Normal { Ok(&self.normal) } else { self.misere.as_ref() }
    }

    /// The verdict in one mode, with at most `listed` of its moves.
    pub fn verdict(&self, mode: Mode, listed: usize) -> Result<Verdict, Message> {
        let game = self.game(mode).map_err(Message::clone)?;
        let position = game.position();
        let (counted, more) = match position.count_winning_moves() {
            usize::MAX => {
                (msg!("analyze-winning-moves.countless"), Some(msg!("analyze-more.countless")))
            }
            count => (
                msg!("analyze-winning-moves", count),
                (count > listed).then(|| msg!("analyze-more", count = count - listed)),
            ),
        };
        Ok(Verdict {
            winner: if position.mover_wins() {
                msg!("analyze-first-wins")
            } else {
                msg!("analyze-second-wins")
            },
            reason: counted.then(reason(&position)),
            moves: position
                .each_winning_move()
                .take(listed)
                .map(|mv| describe(&position, mv))
                .collect(),
            more,
            game: BOARD_LIMITS.admit(game.start.heaps()).then(|| game.write()),
        })
    }
}

fn reason(position: &Position) -> Option<Message> {
    let Position::Nim(game) = position else {
        return position.is_over().then(|| msg!("analyze-no-move"));
    };
    let reason = match game.reason() {
        _ if game.is_over() => msg!("analyze-nothing-to-take"),
        NimReason::OddColumn { bundle } => {
            msg!("analyze-odd-column", column = list::columns(bundle))
        }
        NimReason::AllPaired => msg!("analyze-all-paired"),
        NimReason::LastBigHeap { .. } | NimReason::OnlySingles { .. } => msg!("analyze-ending"),
    };
    let has_none = game.mode() == Mode::Normal && !game.mover_wins();
    Some(reason.then(has_none.then(|| msg!("analyze-exercise-none"))))
}

fn describe(position: &Position, mv: Move) -> WinningMove {
    let (Position::Nim(game), Move::Take { heap, count }) = (position, mv) else {
        let after = (1..=FEW_HEAPS)
            .contains(&position.heaps().len())
            .then(|| position.after(mv).ok())
            .flatten();
        return WinningMove {
            name: msg!(
                "analyze-move",
                name = explained(position).describe_move(mv, Phrasing::Button)
            ),
            working: after.map(|after| msg!("analyze-leaves", heaps = explained(&after).brief())),
        };
    };
    let (size, sum) = (game.heaps()[heap], game.nim_sum());
    let left = size - count;
    let working = match game.reason() {
        NimReason::OddColumn { .. } => msg!("analyze-stays-by-xor", size, sum, left),
        _ => msg!("analyze-stays-by-taking", size, count, left),
    };
    WinningMove { name: msg!("analyze-take", count, heap = HeapName(heap)), working: Some(working) }
}
