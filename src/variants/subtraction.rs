//! Subtraction: whole groups are set aside, and the remainders go in the columns.

use super::advice::concluded;
use super::explained::Explained;
use super::nim::bits_and_pairs;
use super::spotlight::{Layer, Spotlight, Step};
use super::tally::{Group, Tally};
use super::variant::{
    CaseLimits, Given, HEAPS, Icon, Parameter, Piece, Preset, Starter, Variant, random_heaps,
    within_limits, write_heaps,
};
use crate::games::{
    Cause, Error, ErrorKind, Game, HeapName, Layout, Limits, Mode, Move, Nim, NimReason, Position,
    Reader, Subtraction, SubtractionSet, excerpt, plain_text,
};
use crate::text::{Fields, Message, Problem, Refusal, list, msg};

const MAX_TAKE: Parameter = Parameter {
    rival: Some("takes"),
    ..Parameter::new("max-take", || msg!("subtraction.max-take"))
};
pub(super) const TAKES: Parameter =
    Parameter { rival: Some("max-take"), ..Parameter::new("takes", || msg!("subtraction.takes")) };

pub static VARIANT: Variant = Variant {
    name: "subtraction",
    title: || msg!("subtraction"),
    summary: || msg!("subtraction.summary"),
    piece: Piece::Stone,
    icon: Icon { dots: "M4 14h0m8 0h0m8 0h0m8 0h0m8 0h0m8 0h0", lines: "M24 21v4h23v-4" },
    parameters: &[HEAPS, MAX_TAKE, TAKES],
    starter: Starter::Person,
    no_misere: None,
    cases: CaseLimits::BY_FORMULA,
    presets: |mode| {
        let preset =
            |heaps: &[u64]| Preset::of_heaps(within_limits(Subtraction::new(heaps, 3, mode)));
        let listed = |heaps: &[u64], takes: &[u64]| Preset {
            label: msg!(
                "subtraction.preset",
                sizes = list::joined(heaps, " "),
                takes = list::or(takes.iter().copied())
            ),
            start: within_limits(SubtractionSet::new(heaps, takes, mode)),
        };
        let mut presets =
            vec![preset(&[21]), preset(&[9, 14]), preset(&[7, 10, 13]), listed(&[20], &[1, 3, 4])];
        presets.extend((mode == Mode::Normal).then(|| listed(&[5, 6, 7], &[1, 3, 4])));
        presets
    },
    random: |mode, rng| {
        let heaps = random_heaps(rng.usize(2..=3), 15, rng);
        within_limits(Subtraction::new(heaps, rng.u64(2..=4), mode))
    },
    read,
};

fn read_takes(text: &str) -> Result<Vec<u64>, Problem> {
    let takes = Reader::new(Limits::NONE).reading(Layout::List).heaps(text).map_err(|_| {
        Problem::new(ErrorKind::BadNumber, msg!("subtraction.bad-takes", text = excerpt(text)))
    })?;
    let plain = plain_text(text);
    let may_be_a_range = plain.split([' ', ',', ';']).find_map(|word| {
        let (from, to) = word.split_once('-')?;
        let (from, to): (u64, u64) = (from.parse().ok()?, to.parse().ok()?);
        (from.saturating_add(1) < to).then(|| msg!("takes-may-be-a-range", text = word, from, to))
    });
    may_be_a_range.map_or(Ok(takes), |message| Err(Problem::new(ErrorKind::Ambiguous, message)))
}

fn read(given: &Given) -> Result<Position, Refusal> {
    let Some(takes) = given.fields.parse(TAKES.name, read_takes)? else {
        let (heaps, max_take) = (given.heaps_or(&[21]), given.number_or(&MAX_TAKE, 3)?);
        return MAX_TAKE.check(Subtraction::new(heaps, max_take, given.mode));
    };
    if given.fields.typed(MAX_TAKE.name).is_some() {
        return Err(Refusal::new(
            TAKES.name,
            Problem::new(ErrorKind::Inapplicable, msg!("subtraction.both-rules")),
        ));
    }
    let heaps = given.heaps_or(&[20]);
    let game = match given.like {
        Some(Position::SubtractionSet(like)) => like.with_heaps(heaps),
        _ => SubtractionSet::new(heaps, &takes, given.mode),
    };
    match game.as_ref().map_err(Error::cause) {
        Err(Cause::MisereNeedsOneHeap { .. } | Cause::NoPeriod { .. }) => HEAPS.check(game),
        _ => TAKES.check(game),
    }
}

/// Any take can be made up to this many stones by the reply.
fn group_size(game: &Subtraction) -> u64 {
    game.max_take().saturating_add(1)
}

fn as_nim(game: &Subtraction) -> Nim {
    Nim::new(game.remainders(), game.mode())
}

fn is_misere_ending(game: &Subtraction) -> bool {
    matches!(as_nim(game).reason(), NimReason::LastBigHeap { .. } | NimReason::OnlySingles { .. })
}

fn change_one_remainder(game: &Subtraction) -> Option<Step> {
    let mv @ Move::Take { heap, count } = game.each_winning_move().next()? else { return None };
    let (from, to) = (game.remainders()[heap], (game.heaps()[heap] - count) % group_size(game));
    let text = msg!("subtraction-why-change", heap = HeapName(heap), from, to)
        .then((to > from).then(|| msg!("subtraction-why-grows")));
    Some(Step::new(Spotlight { heap: Some(heap), ..Spotlight::on_move(mv) }, text))
}

impl Explained for Subtraction {
    fn variant(&self) -> &'static Variant {
        &VARIANT
    }

    fn sizes(&self) -> &[u64] {
        self.heaps()
    }

    fn settings(&self) -> Fields {
        write_heaps(self.heaps()).with(MAX_TAKE.name, &self.max_take().to_string())
    }

    fn rule(&self) -> Message {
        msg!("subtraction.rule", most = self.max_take())
    }

    fn tally(&self) -> Option<Tally> {
        let mut tally =
            Tally { sum_label: msg!("subtraction.sum"), ..Tally::binary(&self.remainders()) };
        let stones = group_size(self);
        for (row, &size) in tally.rows.iter_mut().zip(self.heaps()) {
            tally.widest |= size.min(self.max_take());
            if size >= stones {
                row.groups.insert(0, Group { stones, repeat: size / stones, column: None });
            }
        }
        Some(tally)
    }

    fn reason(&self) -> Message {
        msg!("subtraction-groups", group = group_size(self)).then(match self.mover_wins() {
            _ if is_misere_ending(self) => msg!("subtraction-ending"),
            true => msg!("subtraction-won"),
            false => msg!("subtraction-lost"),
        })
    }

    fn why(&self) -> Vec<Step> {
        let (group, remainders) = (group_size(self), list::and(self.remainders()));
        let aim = if is_misere_ending(self) {
            msg!("subtraction-why-ending")
        } else {
            msg!("subtraction-why-nim", sum = as_nim(self).nim_sum())
        };
        let groups = msg!("subtraction-why-groups", group, remainders);
        let mut steps = vec![Step::new(Spotlight::up_to(Layer::Bundles), groups)];
        steps.extend(bits_and_pairs(&as_nim(self)));
        steps.push(Step::new(Spotlight::default(), aim));
        steps.extend(change_one_remainder(self));
        concluded(self, steps)
    }
}
