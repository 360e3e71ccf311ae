//! The questions that a long proof needs next.
//!
//! A question that is forecast to be long is split before it is tried. After each answer the forecasts
//! are backed up afresh, so the proof leaves a move as soon as another has become more promising. Each
//! question has a chance of being needed, which is what makes it worth asking ahead of its turn.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use mankala_rules::{Pit, Position};

use super::tree::Tree;
use super::{LeadQuestion, OpenQuestion};
use crate::forecast::{Forecast, Forecaster, Question, UNIT, log_chance};
use crate::solver::goal::first_guess;
use crate::solver::planner::{Planner, Plans, Prospect};
use crate::{Stop, Vectors};

/// A question is split from this cost: some two million nodes, or half a second.
const SPLIT_COST: i32 = 29 * UNIT / 2;
/// The planner takes the network's word for a question that is cheaper: some 3,000 nodes.
const REHEARSED_COST: i32 = 8 * UNIT;
/// A question with less chance of being needed, as a logarithm, is not offered.
const LEAST_LOG_REACH: i32 = -3 * UNIT;
/// Where there are no forecasts, a move is taken to cost this, and to be worse than the one before by that.
const PLAIN_COST: i32 = 15 * UNIT;
const PLAIN_STEP: i32 = 3 * UNIT / 2;
const PLANS: usize = 1 << 18;

/// What is kept from one look at the tree to the next.
pub(super) struct Agenda {
    root: Position,
    /// Made when first needed.
    forecasts: Option<Option<(Forecaster, Plans)>>,
    guesses: HashMap<Position, i32>,
    /// How each position was last come to. Only an answer makes those on the way count as split.
    parents: HashMap<Position, Position>,
}

/// What a look at the tree has found.
#[derive(Default)]
pub(super) struct Listing {
    /// The likeliest to be needed first, and equal ones in the order of one engine's search.
    pub(super) open: Vec<OpenQuestion>,
    /// Positions whose moves have all that it takes to settle them, but which are not split yet.
    pub(super) to_split: Vec<Position>,
}

impl Agenda {
    pub(super) fn new(root: &Position) -> Self {
        Self { root: *root, forecasts: None, guesses: HashMap::new(), parents: HashMap::new() }
    }

    /// The positions on the way to that one that are not split yet, the nearest first.
    pub(super) fn unsplit_above(&self, position: &Position, tree: &Tree) -> Vec<Position> {
        let above = std::iter::successors(self.parents.get(position), |it| self.parents.get(it));
        above.filter(|it| !tree.is_split(it)).copied().collect()
    }

    /// For engines whose table has that many stones.
    pub(super) fn survey<'a>(
        &'a mut self,
        tree: &'a mut Tree,
        table: usize,
        stop: Stop<'a>,
    ) -> Survey<'a> {
        let forecasts = self.forecasts.get_or_insert_with(|| {
            Some((Forecaster::new(&self.root, Vectors::Avx2)?, Plans::new(PLANS)))
        });
        let planner = forecasts
            .as_ref()
            .map(|(forecaster, plans)| Planner::new(forecaster, plans, REHEARSED_COST, stop));
        let (guesses, parents) = (&mut self.guesses, &mut self.parents);
        Survey {
            tree,
            planner,
            table,
            stop,
            guesses,
            parents,
            backed_up: HashMap::new(),
            frontier: BTreeMap::new(),
            listing: Listing::default(),
        }
    }
}

/// One look at the tree.
pub(super) struct Survey<'a> {
    pub(super) tree: &'a mut Tree,
    planner: Option<Planner<'a>>,
    table: usize,
    stop: Stop<'a>,
    guesses: &'a mut HashMap<Position, i32>,
    parents: &'a mut HashMap<Position, Position>,
    backed_up: HashMap<LeadQuestion, Vec<Move>>,
    /// By the logarithm of the chance of being needed, and then by the ranks of the moves to it.
    frontier: BTreeMap<(Reverse<i32>, Vec<usize>), Visit>,
    listing: Listing,
}

/// A question that is still to be listed, or opened up into its moves.
struct Visit {
    question: LeadQuestion,
    cost: i32,
    path: Vec<Pit>,
}

/// One that is not known to fail.
#[derive(Clone, Copy)]
struct Move {
    pit: Pit,
    next: LeadQuestion,
    /// For its maker.
    forecast: Forecast,
}

impl Survey<'_> {
    /// A guess at the mover's final lead.
    pub(super) fn guess(&mut self, position: &Position) -> i32 {
        let guess =
            self.guesses.get(position).copied().unwrap_or_else(|| first_guess(position, self.stop));
        if !(self.stop)() {
            self.guesses.insert(*position, guess);
        }
        guess
    }

    /// Takes up an open question at the end of `path`, given the logarithm of its chance of being
    /// needed. Returns its forecast.
    pub(super) fn add(&mut self, question: LeadQuestion, path: &[Pit], log_reach: i32) -> Forecast {
        let asked = self
            .planner
            .is_some()
            .then(|| Question::new(&question.position, question.lead, self.table));
        let forecast = match self.planner.as_mut().zip(asked) {
            _ if self.tree.is_split(&question.position) => self.back_up(question),
            // A rehearsal of all of a short proof would only be done again by its prover.
            Some((planner, asked)) => Some(planner.forecaster.glance(&asked))
                .filter(|it| it.cost < SPLIT_COST)
                .unwrap_or_else(|| planner.forecast(&asked)),
            None => Forecast { margin: 0, cost: PLAIN_COST },
        };
        let visit = Visit { question, cost: forecast.cost, path: path.to_vec() };
        self.frontier.insert((Reverse(log_reach), vec![self.frontier.len()]), visit);
        forecast
    }

    /// Up to `most` of the questions that those taken up need. It goes best first, as a whole
    /// proof's questions would take seconds to list.
    pub(super) fn list(mut self, most: usize) -> Listing {
        let mut seen = HashSet::new();
        while self.listing.open.len() < most
            && let Some(((Reverse(log_reach), ranks), visit)) = self.frontier.pop_first()
            && log_reach >= LEAST_LOG_REACH
        {
            let Visit { question, cost, path } = visit;
            if !seen.insert(question) {
                continue;
            }
            let is_long = self.planner.is_some() && cost >= SPLIT_COST && !(self.stop)();
            if is_long || self.tree.is_split(&question.position) {
                self.open_up(question, log_reach, &ranks, &path);
            } else {
                let chance = (log_reach as f32 / UNIT as f32).exp();
                self.listing.open.push(OpenQuestion { question, path, chance });
            }
        }
        self.listing
    }

    fn open_up(
        &mut self,
        question: LeadQuestion,
        mut log_reach: i32,
        ranks: &[usize],
        path: &[Pit],
    ) {
        for (rank, Move { pit, next, forecast }) in self.moves(question).into_iter().enumerate() {
            self.parents.insert(next.position, question.position);
            let visit =
                Visit { question: next, cost: forecast.cost, path: [path, &[pit]].concat() };
            self.frontier.insert((Reverse(log_reach), [ranks, &[rank]].concat()), visit);
            log_reach += log_chance(-forecast.margin);
        }
    }

    fn back_up(&mut self, question: LeadQuestion) -> Forecast {
        Forecast::of_moves(self.moves(question).iter().map(|it| it.forecast))
    }

    /// In the order to try them.
    fn moves(&mut self, question: LeadQuestion) -> Vec<Move> {
        if let Some(known) = self.backed_up.get(&question) {
            return known.clone();
        }
        let LeadQuestion { position, lead } = question;
        let (mut open, mut succeeds) = (Vec::new(), false);
        for (pit, next) in position.successors() {
            let again = next.to_move() == position.to_move();
            match self.tree.after(&position, &next).reach(lead) {
                Some(reaches) => succeeds |= reaches,
                None => open.push((
                    pit,
                    LeadQuestion { position: next, lead: if again { lead } else { 2 - lead } },
                    again,
                )),
            }
        }
        let moves = if succeeds || open.is_empty() {
            self.listing.to_split.push(position);
            Vec::new()
        } else if self.planner.is_some() {
            self.by_forecast(&open)
        } else {
            self.by_search_order(question, &open)
        };
        self.backed_up.insert(question, moves.clone());
        moves
    }

    fn by_forecast(&mut self, open: &[(Pit, LeadQuestion, bool)]) -> Vec<Move> {
        let mut prospects = Vec::new();
        for (index, &(_, next, again)) in open.iter().enumerate() {
            let begun =
                self.tree.is_split(&next.position).then(|| self.back_up(next).for_maker(again));
            let fresh = || {
                Some(self.planner.as_ref()?.prospect(
                    index,
                    Question::new(&next.position, next.lead, self.table),
                    again,
                ))
            };
            prospects
                .extend(begun.map(|forecast| Prospect::settled(index, forecast)).or_else(fresh));
        }
        self.planner.iter_mut().for_each(|planner| planner.rehearse_likely(&mut prospects));
        let as_move = |&Prospect { pit: index, forecast, .. }| Move {
            pit: open[index].0,
            next: open[index].1,
            forecast,
        };
        prospects.iter().map(as_move).collect()
    }

    /// With no forecasts, the order is that of the search that ran over, and the chances a guess.
    fn by_search_order(
        &mut self,
        LeadQuestion { position, lead }: LeadQuestion,
        open: &[(Pit, LeadQuestion, bool)],
    ) -> Vec<Move> {
        let margin = (self.guess(&position) - lead + 1) * UNIT;
        let mut ranked: Vec<_> = open
            .iter()
            .map(|&(pit, next, _)| (self.tree.rank(&position, pit), pit, next))
            .collect();
        ranked.sort_by_key(|&(rank, ..)| rank);
        let as_move = |(rank, pit, next)| Move {
            pit,
            next,
            forecast: Forecast { margin: margin - rank as i32 * PLAIN_STEP, cost: PLAIN_COST },
        };
        ranked.into_iter().map(as_move).collect()
    }
}
