//! Tasks played on the real board, against Nimatron.

use std::rc::Rc;

use fastrand::Rng;

use super::feedback::{Feedback, Pause, Verdict};
use super::step::{Example, Goal, Step};
use super::values::{reachable_values, value_after};
use super::{only_try, slips};
use crate::games::{Game, Mode, Move, Nim, Position};
use crate::play::presets::{first_for_a_win, random_start};
use crate::play::review::{Slip, review};
use crate::play::settings::Settings;
use crate::play::side::Side;
use crate::play::state::{Action, Match};
use crate::text::{Arg, Message, list, msg};
use crate::variants::{Layer, Phrasing, explained, random_heaps};

/// A count towards a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub label: Message,
    pub done: usize,
    pub all: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub goal: Goal,
    pub state: Rc<Match>,
    /// Rounds answered, or games won running.
    won: usize,
    /// The moves tried, leaving out any that showed nothing new.
    tried: Vec<Move>,
    /// Decides the next game that a streak deals.
    seed: u64,
}

impl Drill {
    pub(super) fn new(step: &Step, goal: Goal, seed: u64) -> Self {
        let state = Rc::new(Match::new(step.settings.clone()));
        let mut drill = Self { goal, state, won: 0, tried: Vec::new(), seed };
        drill.begin_round(step);
        drill
    }

    pub fn examples(&self) -> &[Example] {
        if let Goal::Win(examples) = &self.goal { examples } else { &[] }
    }

    /// Whether the goal is to find winning moves, which a hint can mark.
    pub(super) fn can_mark_moves(&self) -> bool {
        matches!(self.goal, Goal::Move | Goal::Win(_) | Goal::AnswerEach)
    }

    /// The rule of a misère example, which the step's own words cannot give.
    pub fn reminder(&self) -> Option<Message> {
        let is_misere = self.state.position().mode() == Mode::Misere;
        (is_misere && !self.examples().is_empty()).then(|| msg!("drill-last-stone-loses"))
    }

    /// There is none for a goal without rounds.
    pub fn score(&self) -> Option<Score> {
        let start = &self.state.settings().start;
        let (done, all) = match self.goal {
            Goal::AnswerEach => (self.won, start.legal_moves().count()),
            Goal::TryEach => (self.tried.len(), start.legal_moves().count()),
            Goal::Collect => (self.tried.len(), reachable_values(start).len()),
            Goal::Streak(games) if games > 1 => (self.won, games),
            _ => return None,
        };
        let label = match self.goal {
            Goal::Streak(_) => msg!("drill-games-won", done, all),
            Goal::Collect => msg!("drill-values-found", done, all),
            _ => msg!("drill-moves-done", done, all),
        };
        Some(Score { label, done, all })
    }

    /// Nimatron's move in the step's `moves`, for as long as the game follows them.
    pub fn scripted_reply(&self, step: &Step) -> Option<Move> {
        step.settings.moves.strip_prefix(&*self.state.settings().moves)?.first().copied()
    }

    fn apply(&mut self, action: Action) {
        Rc::make_mut(&mut self.state).apply(action);
    }

    fn begin_round(&mut self, step: &Step) {
        let start = step.settings.start.clone();
        let settings = match self.goal {
            Goal::AnswerEach => {
                let moves: Vec<Move> = start.legal_moves().nth(self.won).into_iter().collect();
                Settings {
                    at: moves.len(),
                    moves,
                    ..step.settings.restarted(start, Side::Opponent)
                }
            }
            Goal::Streak(_) => Settings::new(self.deal(step)),
            Goal::Collect => step.settings.restarted(step.settings.position(), Side::You),
            _ => step.settings.restarted(start, step.settings.first),
        };
        self.apply(Action::Load(settings));
    }

    fn deal(&mut self, step: &Step) -> Position {
        let (count, largest) = (step.heaps().len(), step.heaps()[0]);
        let mode = step.settings.start.mode();
        let draw = |rng: &mut Rng| Nim::new(random_heaps(count, largest, rng), mode).into();
        let mut rng = Rng::with_seed(self.seed);
        self.seed = rng.u64(..);
        random_start(&draw, Side::You, &mut rng)
    }

    /// Starts a game from an example, with whoever must move first for the learner to win it.
    pub(super) fn load_example(&mut self, index: usize, mode: Mode) {
        if let Some(start) = self.examples().get(index).map(|example| example.start(mode)) {
            let first = first_for_a_win(&start);
            self.apply(Action::Load(Settings { first, ..Settings::new(start) }));
        }
    }

    pub(super) fn resume(&mut self, step: &Step) -> Option<Feedback> {
        match self.goal {
            Goal::Win(_) => self.apply(Action::Undo),
            _ => self.begin_round(step),
        }
        (self.goal == Goal::OnlyTry).then(|| only_try::right_move(self.state.position())).flatten()
    }

    /// Takes the learner's move, which must be legal.
    pub(super) fn play(&mut self, step: &Step, mv: Move) -> Option<Feedback> {
        match self.goal {
            Goal::TryEach | Goal::Collect => return self.try_move(mv),
            Goal::OnlyTry => return self.judge_only_try(mv),
            _ => {}
        }
        let before = self.state.position().clone();
        self.apply(Action::Play(mv));
        match self.goal {
            _ if self.can_mark_moves() && self.state.position().mover_wins() => {
                Some(self.refute(step, &before, mv))
            }
            Goal::Move => Some(Feedback::done()),
            Goal::AnswerEach => Some(self.end_round()),
            _ => self.end_game(),
        }
    }

    /// Takes Nimatron's move.
    pub(super) fn reply(&mut self, mv: Move) -> Option<Feedback> {
        self.apply(Action::Reply { mv, turn: self.state.turn() });
        self.end_game()
    }

    /// Names the slip if the learner has met the columns, and previews the reply that punishes it.
    fn refute(&self, step: &Step, before: &Position, mv: Move) -> Feedback {
        let position = self.state.position();
        let Some(reply) = position.each_winning_move().next() else {
            return Feedback::wrong(msg!("drill-took-the-last")).pausing(Pause::TryAgain);
        };
        let named = name_move(position, reply);
        let feedback = match (before, mv, position.after(reply)) {
            (Position::Nim(game), Move::Take { heap, count }, _) if step.reveal >= Layer::Bits => {
                let slip = slips::in_move(game, heap, count);
                let refutation = msg!("drill-reply-wins", reply = named);
                Feedback { text: slip.text.map(|text| text.then(refutation)), ..slip }
            }
            (Position::Nim(_), _, Ok(next)) if !next.is_over() => {
                Feedback::wrong(msg!("drill-reply-leaves", reply = named, heaps = sizes(&next)))
            }
            _ => Feedback::wrong(msg!("drill-reply-wins", reply = named)),
        };
        Feedback { preview: Some(reply), ..feedback }.pausing(Pause::TryAgain)
    }

    /// A right move is left as a preview, so that the board shows both sides of it.
    fn judge_only_try(&mut self, mv: Move) -> Option<Feedback> {
        let feedback = only_try::judge(self.state.position(), mv)?;
        if feedback.verdict == Verdict::Wrong {
            self.apply(Action::Play(mv));
        }
        Some(feedback)
    }

    fn try_move(&mut self, mv: Move) -> Option<Feedback> {
        let position = self.state.position().clone();
        let tally = explained(&position.after(mv).ok()?).tally()?;
        if self.is_new(mv) {
            self.tried.push(mv);
        }
        let value = tally.total;
        let result = match tally.rows.len() {
            _ if self.goal == Goal::TryEach => msg!("drill-leaves-sum", sum = value),
            0 | 1 => msg!("drill-leaves-value", value),
            _ => msg!("drill-leaves-value", value = list::equation(&tally.digits())),
        };
        let feedback = match position.legal_moves().find(|&mv| self.is_new(mv)) {
            Some(untried) => {
                let next = msg!("drill-try-next", advice = name_move(&position, untried));
                Feedback::on_the_way(result.then(next))
            }
            None => Feedback::new(Verdict::Done, result),
        };
        Some(Feedback { preview: Some(mv), ..feedback })
    }

    /// Whether a move would show anything that those tried have not.
    fn is_new(&self, mv: Move) -> bool {
        let value = |mv| value_after(self.state.position(), mv);
        match self.goal {
            Goal::Collect => self.tried.iter().all(|&tried| value(tried) != value(mv)),
            _ => !self.tried.contains(&mv),
        }
    }

    fn end_round(&mut self) -> Feedback {
        self.won += 1;
        if self.won == self.state.settings().start.legal_moves().count() {
            return Feedback::done();
        }
        let text = msg!("drill-round-answered", heaps = sizes(self.state.position()));
        Feedback::on_the_way(text).pausing(Pause::NextMove)
    }

    /// There is nothing to say until the game is over.
    fn end_game(&mut self) -> Option<Feedback> {
        let done = |text| Feedback::new(Verdict::Done, text);
        Some(match (&self.goal, self.state.winner()?) {
            (Goal::OnlyGame, Side::You) => done(msg!("drill-game-won")),
            (Goal::OnlyGame, _) => {
                let text = msg!("drill-lost").then(Slip::of(&self.state).map(|slip| slip.words));
                Feedback::wrong(text).pausing(Pause::Spent)
            }
            (Goal::Finish, Side::You) => done(msg!("drill-lucky-win")),
            (Goal::Finish, _) if self.state.settings().start.mover_wins() => {
                done(msg!("drill-lost"))
            }
            (Goal::Finish, _) => done(msg!("drill-lost-from-the-start")),
            (&Goal::Streak(games), Side::You) => {
                self.won += 1;
                let more = Feedback::on_the_way(msg!("drill-keep-going")).pausing(Pause::NextGame);
                if self.won < games { more } else { Feedback::done() }
            }
            (Goal::Streak(_), _) => {
                self.won = 0;
                let text = msg!("drill-streak-lost").then(self.missed_win());
                Feedback::wrong(text).pausing(Pause::StartAgain)
            }
            _ => Feedback::done(),
        })
    }

    fn missed_win(&self) -> Option<Message> {
        review(&self.state).find_map(|played| {
            let advice = played.describe(played.better()?);
            Some(msg!("drill-missed-win", heaps = sizes(played.before), advice))
        })
    }
}

fn name_move(position: &Position, mv: Move) -> Message {
    explained(position).describe_move(mv, Phrasing::Advice)
}

fn sizes(position: &Position) -> Arg {
    list::and(position.heaps().iter().copied())
}
