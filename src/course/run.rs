//! The runner: one step, and where a learner's attempt at it stands.

use std::sync::Arc;

use super::attempt::{Attempt, Response};
use super::drill::Drill;
use super::experiments::Experiment;
use super::feedback::{Feedback, Pause, Verdict};
use super::figure::Figure;
use super::given::Given;
use super::quiz::{Quiz, Subject};
use super::step::{Goal, Step, Task};
use crate::text::{Fields, Message, msg};
use crate::variants::Spotlight;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Drill(Drill),
    Figure(Figure),
    Quiz(Quiz),
    Experiment(Experiment),
}

/// What the panel under the task says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub kind: ReplyKind,
    pub text: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplyKind {
    Right,
    Wrong,
    /// A hint, or the lesson of a step that has no right answer.
    Insight,
    Plain,
}

/// A button beside the reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub label: Message,
    pub input: Response,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub step: Arc<Step>,
    pub activity: Activity,
    pub feedback: Option<Feedback>,
    pub attempt: Attempt,
    /// The first answer that was judged, or a hint that came before it.
    pub first_answer: Option<Given>,
    /// The same of the latest input, if it was either.
    pub last_answer: Option<Given>,
    hints_taken: usize,
    mistakes: usize,
}

impl Run {
    /// Starts the step, and replays what the attempt has done so far.
    pub fn new(step: Arc<Step>, attempt: Attempt) -> Self {
        let Attempt { seed, inputs } = attempt;
        let activity = match step.task.clone() {
            Task::Drill(goal) => Activity::Drill(Drill::new(&step, goal, seed)),
            Task::Figure(puzzle) => Activity::Figure(Figure::new(puzzle, step.heaps())),
            Task::Quiz(answers) => Activity::Quiz(Quiz::new(Subject::board_of(&step), answers)),
            Task::TypedQuiz(answers) => Activity::Quiz(Quiz {
                typed: Some(String::new()),
                ..Quiz::new(Subject::board_of(&step), answers)
            }),
            Task::Experiment(experiment) => Activity::Experiment(experiment.dealt(seed)),
            Task::Prediction(experiment, answers) => {
                Activity::Quiz(Quiz::new(Subject::Experiment(experiment.dealt(seed)), answers))
            }
        };
        let feedback = match &activity {
            _ if step.film.is_some() => Some(paused(Pause::Watch)),
            Activity::Drill(drill) if !drill.examples().is_empty() => {
                Some(paused(Pause::PickExample))
            }
            _ => None,
        };
        let attempt = Attempt::new(seed);
        let mut run = Self {
            step,
            activity,
            feedback,
            attempt,
            first_answer: None,
            last_answer: None,
            hints_taken: 0,
            mistakes: 0,
        };
        inputs.into_iter().for_each(|input| run.apply(input));
        run
    }

    /// Brings back a stored attempt. There is none if the step could not have taken its inputs.
    pub fn replay(step: Arc<Step>, stored: &Fields) -> Option<Self> {
        let attempt = Attempt::read(stored)?;
        Some(Self::new(step, attempt.clone())).filter(|run| run.attempt == attempt)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.feedback.as_ref().map(|feedback| feedback.verdict)
    }

    pub fn pause(&self) -> Option<Pause> {
        self.feedback.as_ref()?.pause
    }

    pub fn is_done(&self) -> bool {
        self.verdict() == Some(Verdict::Done)
    }

    /// Whether it is done, or can no longer be.
    pub fn is_over(&self) -> bool {
        self.is_done() || matches!(self.pause(), Some(Pause::Answered | Pause::Spent))
    }

    /// Whether the task takes input: it is neither done nor paused.
    pub fn is_open(&self) -> bool {
        !self.is_done() && self.pause().is_none()
    }

    /// Whether there has been no mistake and no hint.
    pub fn is_clean(&self) -> bool {
        self.mistakes == 0 && self.hints_taken == 0
    }

    /// After the written hints, a board that asks for winning moves can mark them.
    fn has_hint_left(&self) -> bool {
        let can_mark = matches!(&self.activity, Activity::Drill(drill) if drill.can_mark_moves());
        self.is_open() && self.hints_taken < self.step.hints.len() + usize::from(can_mark)
    }

    pub fn reply(&self) -> Option<Reply> {
        let Some(Feedback { verdict, text, .. }) = self.feedback.clone() else {
            let written = self.step.hints.get(self.hints_taken.checked_sub(1)?).cloned();
            let hint = written.unwrap_or(msg!("step-moves-are-marked"));
            return Some(Reply { kind: ReplyKind::Insight, text: msg!("step-hint").then(hint) });
        };
        Some(match verdict {
            Verdict::OnTheWay => Reply { kind: ReplyKind::Plain, text: text? },
            Verdict::Wrong if self.pause() == Some(Pause::Spent) => {
                Reply { kind: ReplyKind::Insight, text: text? }
            }
            Verdict::Wrong => Reply { kind: ReplyKind::Wrong, text: msg!("step-wrong").then(text) },
            Verdict::Done => {
                let is_judged = self.step.task != Task::Drill(Goal::Finish);
                Reply {
                    kind: if is_judged { ReplyKind::Right } else { ReplyKind::Insight },
                    text: text.into_iter().chain(self.step.then.clone()).reduce(Message::then)?,
                }
            }
        })
    }

    /// The button that takes the task forward. A step that is done has none of its own.
    pub fn main_offer(&self) -> Option<Offer> {
        match (self.pause(), &self.activity) {
            (Some(pause), _) => Some(Offer { label: pause.label()?, input: Response::Resume }),
            (None, Activity::Figure(figure)) if self.is_open() => {
                Some(Offer { label: figure.check_label()?, input: Response::Check })
            }
            (None, Activity::Quiz(Quiz { typed: Some(_), .. })) if self.is_open() => {
                Some(Offer { label: msg!("step-check"), input: Response::Check })
            }
            (None, Activity::Experiment(experiment)) if self.is_open() => {
                Some(Offer { label: experiment.apparatus().check_label()?, input: Response::Check })
            }
            _ => None,
        }
    }

    pub fn other_offers(&self) -> Vec<Offer> {
        let examples = Offer { label: msg!("step-pick-another"), input: Response::ShowExamples };
        let hint = Offer { label: msg!("step-ask-for-hint"), input: Response::Hint };
        let film = Offer { label: msg!("step-watch-again"), input: Response::Watch };
        // Once it is over, the main button leaves it.
        let look_back = self.main_offer().filter(|_| self.is_over());
        [examples, film, hint]
            .into_iter()
            .filter(|offer| self.accepts(&offer.input))
            .chain(look_back)
            .collect()
    }

    pub fn spotlight(&self) -> Spotlight {
        let is_answered = matches!(self.verdict(), Some(Verdict::Wrong | Verdict::Done));
        let columns = self.feedback.as_ref().map_or(0, |feedback| feedback.columns);
        let marks = match &self.activity {
            Activity::Quiz(_) => self.is_done() && columns != 0,
            Activity::Drill(drill) if drill.goal == Goal::OnlyTry => {
                is_answered && self.pause() != Some(Pause::Answered)
            }
            Activity::Drill(drill) => {
                let is_hinted = self.hints_taken > self.step.hints.len();
                is_hinted && self.is_open() && drill.state.person_to_move()
            }
            Activity::Figure(_) | Activity::Experiment(_) => false,
        };
        Spotlight {
            layer: if is_answered { self.step.reveal } else { self.step.show },
            columns,
            preview: self.feedback.as_ref().and_then(|feedback| feedback.preview),
            marks,
            heap: None,
        }
    }

    fn accepts(&self, input: &Response) -> bool {
        let is_picking = self.pause() == Some(Pause::PickExample);
        match (&self.activity, input) {
            (_, Response::Hint) => self.has_hint_left(),
            (_, Response::Watch) => self.step.film.is_some() && self.feedback.is_none(),
            (Activity::Drill(drill), Response::ShowExamples) => {
                !drill.examples().is_empty() && self.pause().is_none()
            }
            (Activity::Drill(drill), Response::Example { index, .. }) => {
                is_picking && *index < drill.examples().len()
            }
            (_, Response::Resume) => self.pause().and_then(Pause::label).is_some(),
            _ if !self.is_open() => false,
            (Activity::Drill(drill), Response::Play(mv)) => drill.state.check(*mv).is_ok(),
            (Activity::Drill(drill), Response::Reply(_)) => drill.state.computer_to_move(),
            (Activity::Figure(_), Response::Toggle(_) | Response::Type(_) | Response::Check) => {
                true
            }
            (Activity::Figure(_) | Activity::Experiment(_), Response::Set(..)) => true,
            (Activity::Quiz(quiz), Response::Answer(_)) => quiz.typed.is_none(),
            (Activity::Quiz(quiz), Response::Type(_) | Response::Check) => quiz.typed.is_some(),
            (Activity::Experiment(experiment), Response::Touch(part)) => {
                *part < experiment.apparatus().parts()
            }
            (Activity::Experiment(_), Response::Type(_)) => true,
            (Activity::Experiment(_), Response::Check) => self.main_offer().is_some(),
            _ => false,
        }
    }

    /// Applies an input. One that does not suit the task, or that comes too late, changes nothing.
    pub fn apply(&mut self, input: Response) {
        if !self.accepts(&input) {
            return;
        }
        let input = input.clipped();
        self.attempt.push(input.clone());
        let step = &*self.step;
        self.feedback = None;
        match (&mut self.activity, input.clone()) {
            (_, Response::Hint) => self.hints_taken += 1,
            (_, Response::ShowExamples) => self.feedback = Some(paused(Pause::PickExample)),
            (_, Response::Watch) => self.feedback = Some(paused(Pause::Watch)),
            (Activity::Drill(drill), Response::Example { index, mode }) => {
                drill.load_example(index, mode);
            }
            (Activity::Drill(drill), Response::Resume) => self.feedback = drill.resume(step),
            (Activity::Drill(drill), Response::Play(mv)) => self.feedback = drill.play(step, mv),
            (Activity::Drill(drill), Response::Reply(mv)) => self.feedback = drill.reply(mv),
            (Activity::Figure(figure), Response::Toggle(spot)) => {
                self.feedback = figure.toggle(spot)
            }
            (Activity::Figure(figure), Response::Set(bundle, is_one)) => figure.set(bundle, is_one),
            (Activity::Experiment(experiment), Response::Set(bundle, is_one)) => {
                experiment.apparatus_mut().set(bundle, is_one)
            }
            (Activity::Figure(figure), Response::Type(text)) => figure.typed = text,
            (Activity::Figure(figure), Response::Check) => self.feedback = figure.check(),
            (Activity::Quiz(quiz), Response::Answer(index)) => self.feedback = quiz.pick(index),
            (Activity::Quiz(quiz), Response::Type(text)) => quiz.typed = Some(text),
            (Activity::Quiz(quiz), Response::Check) => self.feedback = quiz.check(),
            (Activity::Experiment(experiment), Response::Touch(part)) => {
                self.feedback = experiment.apparatus_mut().press(part);
            }
            (Activity::Experiment(experiment), Response::Type(text)) => {
                experiment.apparatus_mut().type_in(text)
            }
            (Activity::Experiment(experiment), Response::Check) => {
                self.feedback = experiment.apparatus_mut().check()
            }
            _ => {}
        }
        self.mistakes += usize::from(self.verdict() == Some(Verdict::Wrong));
        self.last_answer = self.answer_given(&input);
        self.first_answer = self.first_answer.or(self.last_answer);
    }

    /// The answer that the input just applied has given, if it has given one.
    fn answer_given(&self, input: &Response) -> Option<Given> {
        match (input, &self.activity) {
            (Response::Hint, _) => Some(Given::Hinted),
            _ if self.verdict()? == Verdict::OnTheWay => None,
            (&Response::Play(mv), _) => Some(Given::Move(mv)),
            (&Response::Answer(index), _) => Some(Given::Number(index as u64)),
            (Response::Check, Activity::Figure(figure)) => Some(Given::Number(figure.answer)),
            (Response::Check, Activity::Quiz(quiz)) => quiz.typed_count().map(Given::Number),
            _ => None,
        }
    }
}

fn paused(pause: Pause) -> Feedback {
    Feedback::new(Verdict::OnTheWay, None).pausing(pause)
}
