//! Tasks played on the real board, against Nimatron.

use fastrand::Rng;

use super::prose::equation;
use super::quiz::{reachable_values, value_after};
use super::run::{Feedback, Verdict};
use super::slips;
use super::step::{Step, Task};
use crate::games::{Game, Mode, Move, Nim, Position};
use crate::play::presets::{first_for_a_win, random_start};
use crate::play::review::review;
use crate::play::settings::{Settings, Side};
use crate::play::state::{Action, Match};
use crate::play::variants::{explained, random_heaps};
use crate::play::why::Layer;
use crate::play::words::{brief, capitalised, list, order};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Play to the end, win or lose.
    Finish,
    /// Win, from the start or any example. A wrong move is refuted and taken back.
    Win(Vec<Example>),
    /// Make one winning move.
    Move,
    /// Answer each of Nimatron's first moves in turn.
    AnswerEach,
    /// Try each legal move, to see its nim-sum.
    TryEach,
    /// Try moves until every value that one can leave has come up.
    Collect,
    /// Win this many fresh games running. The step's heaps give their number and largest size.
    Streak(usize),
}

impl Goal {
    /// What counts as one thing tried: the move, or only the value that it leaves.
    fn outcome(&self, position: &Position, mv: Move) -> String {
        if *self == Self::Collect { value_after(position, mv).to_string() } else { mv.to_string() }
    }
}

/// A row in a table of positions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub pattern: String,
    pub heaps: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    pub state: Match,
    /// Rounds answered, or games won running.
    won: usize,
    tried: Vec<String>,
    rng: Rng,
}

impl Drill {
    pub(super) fn new(step: &Step, rng: Rng) -> Self {
        let mut drill =
            Self { state: Match::new(step.settings.clone()), won: 0, tried: Vec::new(), rng };
        if let Task::Drill(goal) = &step.task {
            drill.begin_round(step, goal);
        }
        drill
    }

    /// Rounds done and rounds in all, for a goal that has rounds.
    pub fn score(&self, step: &Step, goal: &Goal) -> Option<(usize, usize)> {
        let moves = step.settings.start.legal_moves().count();
        match *goal {
            Goal::AnswerEach => Some((self.won, moves)),
            Goal::TryEach => Some((self.tried.len(), moves)),
            Goal::Collect => Some((
                self.tried.len(),
                reachable_values(self.state.position()).count_ones() as usize,
            )),
            Goal::Streak(games) if games > 1 => Some((self.won, games)),
            _ => None,
        }
    }

    /// Nimatron's move: the one in the step's `moves` for as long as the game follows them.
    pub fn reply(&self, step: &Step, rng: &mut Rng) -> Option<Move> {
        let settings = self.state.settings();
        let scripted = step.settings.moves.strip_prefix(&*settings.moves).and_then(<[_]>::first);
        scripted.copied().or_else(|| settings.opponent.choose(self.state.position(), rng))
    }

    fn begin_round(&mut self, step: &Step, goal: &Goal) {
        let start = &step.settings.start;
        let settings = match goal {
            Goal::AnswerEach => {
                let moves = start.legal_moves().nth(self.won).into_iter().collect();
                Settings { moves, at: 1, ..step.settings.restarted(start.clone(), Side::Opponent) }
            }
            Goal::Streak(_) => {
                let heaps =
                    |rng: &mut Rng| vec![random_heaps(step.heaps().len(), step.heaps()[0], rng)];
                Settings::new(random_start(
                    explained(start).variant(),
                    &heaps,
                    start.mode(),
                    Side::You,
                    &mut self.rng,
                ))
            }
            Goal::Collect => step.settings.restarted(step.settings.position(), Side::You),
            _ => step.settings.restarted(start.clone(), step.settings.first),
        };
        self.state.apply(Action::Load(settings));
    }

    pub(super) fn load_example(&mut self, example: &Example, mode: Mode) {
        let start: Position = Nim::new(&*example.heaps, mode).into();
        self.state.apply(Action::Load(Settings {
            first: first_for_a_win(&start),
            ..Settings::new(start)
        }));
    }

    pub(super) fn resume(&mut self, step: &Step, goal: &Goal) {
        match goal {
            Goal::Win(_) => self.state.apply(Action::Undo),
            _ => self.begin_round(step, goal),
        }
    }

    pub(super) fn act(&mut self, step: &Step, goal: &Goal, action: Action) -> Option<Feedback> {
        let before = self.state.position().clone();
        let played = match action {
            Action::Play(mv) if matches!(goal, Goal::TryEach | Goal::Collect) => {
                return self.try_move(goal, &before, mv);
            }
            Action::Play(mv) => Some(mv),
            Action::Reply { .. } => None,
            _ => return None,
        };
        self.state.apply(action);
        if *self.state.position() == before {
            return None;
        }
        let winner = self.state.winner();
        match (goal, played) {
            (Goal::Finish, _) => {
                let luck = if winner? == Side::You {
                    "You won! Was it luck?"
                } else if step.settings.start.mover_wins() {
                    "Nimatron won this time."
                } else {
                    "Nimatron won: nobody can beat it from this start."
                };
                Some(Feedback::new(Verdict::Done, luck))
            }
            (&Goal::Streak(games), _) => Some(self.end_game(winner?, games)),
            (_, Some(mv)) if self.state.position().mover_wins() => {
                Some(self.refute(step, &before, mv))
            }
            (Goal::Win(_), _) => winner.map(|_| Feedback::done()),
            (Goal::AnswerEach, _) => {
                self.won += 1;
                let more = step.settings.start.legal_moves().nth(self.won).is_some();
                let text =
                    format!("You left {}, which you can win.", spaced(self.state.position()));
                Some(if more {
                    Feedback::new(Verdict::Progress, text).pausing("Next move")
                } else {
                    Feedback::done()
                })
            }
            _ => Some(Feedback::done()),
        }
    }

    /// Names the slip if the learner has met the columns, and previews the reply that punishes it.
    fn refute(&self, step: &Step, before: &Position, mv: Move) -> Feedback {
        let (slip, columns) = match (before, mv) {
            (Position::Nim(game), Move::Take { heap, count }) if step.reveal >= Layer::Bits => {
                slips::in_move(game, heap, count)
            }
            _ => Default::default(),
        };
        let position = self.state.position();
        let reply = position.winning_moves().first().copied();
        let answer = match reply.and_then(|reply| Some((reply, position.after(reply).ok()?))) {
            Some((reply, end)) if end.is_over() => {
                format!("Nimatron would {} and win.", order(reply))
            }
            Some((reply, next)) => {
                format!(
                    "Nimatron would {}, leaving {}. From there it can answer every move.",
                    order(reply),
                    spaced(&next)
                )
            }
            None => "You took the last stone, and that loses.".into(),
        };
        let feedback = Feedback::wrong(format!("{slip} {answer}").trim_start(), columns);
        Feedback { preview: reply, ..feedback }.pausing("Try again")
    }

    fn try_move(&mut self, goal: &Goal, position: &Position, mv: Move) -> Option<Feedback> {
        let tally = explained(&position.after(mv).ok()?).tally()?;
        let outcome = goal.outcome(position, mv);
        if !self.tried.contains(&outcome) {
            self.tried.push(outcome);
        }
        let worth = match tally.rows.len() {
            _ if *goal == Goal::TryEach => format!("the nim-sum is {}", tally.total),
            0 | 1 => format!("what is left is worth {}", tally.total),
            _ => format!("what is left is worth {}", equation(&tally.digits())),
        };
        let text = format!("{} and {worth}.", capitalised(&order(mv)));
        let feedback = match position
            .legal_moves()
            .find(|&mv| !self.tried.contains(&goal.outcome(position, mv)))
        {
            Some(untried) => {
                Feedback::new(Verdict::Progress, format!("{text} What if you {}?", order(untried)))
            }
            None => Feedback::new(Verdict::Done, text),
        };
        Some(Feedback { preview: Some(mv), ..feedback })
    }

    fn end_game(&mut self, winner: Side, games: usize) -> Feedback {
        self.won = if winner == Side::You { self.won + 1 } else { 0 };
        let slip = review(self.state.settings())
            .into_iter()
            .find_map(|row| Some((row.better?, row.before)));
        match slip {
            Some((better, before)) => {
                let text = format!(
                    "Nimatron won. With {}, the winning move was to {}.",
                    spaced(&before),
                    order(better)
                );
                Feedback::wrong(text, 0).pausing("Start again")
            }
            None if self.won < games => {
                Feedback::new(Verdict::Progress, "You win. Keep going!").pausing("Next game")
            }
            None => Feedback::done(),
        }
    }
}

fn spaced(position: &Position) -> String {
    match position.heaps() {
        [] => brief(position),
        heaps => format!("heaps of {}", list(heaps, "and")),
    }
}
