//! Who plays whom in a round.
//!
//! A Swiss round is the perfect matching of least cost. In order of weight, it avoids a second meeting,
//! an uneven share of first moves, and a difference in points. Everyone against everyone follows Berger's
//! tables, and goes on as a Swiss if somebody comes or goes.

use std::cmp::Reverse;
use std::collections::HashMap;

use mwmatching::Matching;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::room::PlayerId;
use crate::secrets::derived_secret;

const REPEAT_COST: i32 = 4_000_000;
/// One who has just come in should get a game.
const NEWCOMERS_BYE_COST: i32 = 1_000_000;
const FIRST_MOVE_COST: i32 = 15_000;
/// Squared, this stays below the cost of a first move.
const MOST_POINTS_APART: u32 = 120;
/// A long tournament's last rounds are tried out beforehand, in this many ways. Earlier ones have so many
/// pairings to choose from that they need no foresight.
const ROUNDS_FORESEEN: usize = 8;
const PLANS: u32 = 6;

/// How a tournament is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum System {
    Swiss,
    RoundRobin,
}

/// The rounds that it takes for everyone to meet everyone.
pub(super) fn cycle_length(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

impl System {
    pub(super) fn for_field(players: usize, rounds: usize) -> Self {
        if rounds >= cycle_length(players) { Self::RoundRobin } else { Self::Swiss }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pairing {
    /// The first of each begins.
    pub(super) pairs: Vec<[PlayerId; 2]>,
    pub(super) bye: Option<PlayerId>,
}

/// How a round is to be drawn.
pub(super) struct Draw {
    pub(super) system: System,
    pub(super) seed: u32,
    /// False if each pair plays a game each way.
    pub(super) shares_first_move: bool,
    /// After this one.
    pub(super) rounds_left: usize,
}

impl Draw {
    /// `points` are by id. `None` if fewer than two are left, or one would get a second bye.
    pub(super) fn pair(
        &self,
        mut field: Vec<PlayerId>,
        history: Vec<Pairing>,
        points: &[u32],
    ) -> Option<Pairing> {
        field.get(1)?;
        field.sort_by_cached_key(|id| lot(&format!("{} {id}", self.seed)));
        let past = Past::of(&field, &history);
        let follows_tables =
            history.iter().enumerate().all(|(round, it)| *it == berger(&field, round));
        if self.system == System::RoundRobin && follows_tables {
            let next = berger(&field, history.len());
            return Some(next).filter(|next| past.allows_bye(next.bye));
        }
        let swiss = self.cheapest(&past, |id| points[id])?;
        // While everyone has met fewer than half of the others, a round with no repeat exists (Dirac).
        let last = (history.len() + 1 + self.rounds_left).min(cycle_length(field.len()));
        let may_get_stuck = 2 * last > field.len() && last <= history.len() + ROUNDS_FORESEEN;
        let leaves_a_way =
            |next: &Pairing| (0..PLANS).any(|plan| self.can_finish(&past, next, plan));
        if !may_get_stuck || leaves_a_way(&swiss) {
            return Some(swiss);
        }
        // The plan that let the last round through is among these, as plans know nothing of results.
        let mut planned = (0..PLANS).filter_map(|plan| Some((self.planned(&past, plan)?, plan)));
        let found = planned.find(|(next, plan)| self.can_finish(&past, next, *plan));
        Some(found.map_or(swiss, |(next, _)| next))
    }

    /// The next round of a plan, in which lots stand in for points.
    fn planned(&self, past: &Past, plan: u32) -> Option<Pairing> {
        self.cheapest(past, |id| lot(&format!("{} {plan} {} {id}", self.seed, past.rounds)) % 32)
    }

    /// Whether that round, and the plan after it, have no second meeting that the field could avoid.
    fn can_finish(&self, past: &Past, next: &Pairing, plan: u32) -> bool {
        let last = (past.rounds + 1 + self.rounds_left).min(cycle_length(past.field.len()));
        let (mut past, mut next) = (past.clone(), Some(next.clone()));
        while past.rounds < last {
            let Some(round) = next.filter(|it| it.pairs.iter().all(|&it| past.meetings(it) == 0))
            else {
                return false;
            };
            past.add(&round);
            next = if past.rounds < last { self.planned(&past, plan) } else { None };
        }
        true
    }

    fn cheapest(&self, past: &Past, points: impl Fn(PlayerId) -> u32) -> Option<Pairing> {
        let (field, bye) = (past.field, past.field.len());
        let points: Vec<_> = field.iter().map(|&id| points(id)).collect();
        let apart = |a: u32, b: u32| a.abs_diff(b).min(MOST_POINTS_APART).pow(2) as i32;
        let mut costs = Vec::new();
        for (a, one) in past.entrants.iter().enumerate() {
            for (b, other) in past.entrants.iter().enumerate().take(a) {
                let unevenness = i32::from(self.shares_first_move) * one.unevenness_against(other);
                let cost = REPEAT_COST * one.meetings[b] + FIRST_MOVE_COST * unevenness;
                costs.push((a, b, cost + apart(points[a], points[b])));
            }
            if field.len() % 2 == 1 && !one.had_bye {
                let is_new = past.rounds > 0 && one.began_last.is_none();
                costs.push((a, bye, NEWCOMERS_BYE_COST * i32::from(is_new) + apart(points[a], 0)));
            }
        }
        let dearest = costs.iter().map(|edge| edge.2).max()?;
        let weights = costs.into_iter().map(|(a, b, cost)| (a, b, dearest + 1 - cost)).collect();
        let mates = Matching::new(weights).max_cardinality().solve();
        let bye = if field.len() % 2 == 1 { Some(*field.get(*mates.get(bye)?)?) } else { None };

        let mut pairs: Vec<_> =
            (0..field.len()).filter(|&a| mates[a] < a).map(|a| [a, mates[a]]).collect();
        pairs.sort_by_key(|pair| Reverse(pair.map(|it| points[it]).iter().sum::<u32>()));
        let in_order = |mut pair: [usize; 2]| {
            pair.sort_by_key(|&it| {
                (past.entrants[it].lead, past.entrants[it].began_last, points[it])
            });
            pair.map(|it| field[it])
        };
        Some(Pairing { pairs: pairs.into_iter().map(in_order).collect(), bye })
    }
}

fn lot(source: &str) -> u32 {
    u32::from_str_radix(&derived_secret(source)[..8], 16).expect("a secret is hexadecimal")
}

/// A round of the circle method. Each cycle has the first moves of the last one reversed.
fn berger(field: &[PlayerId], round: usize) -> Pairing {
    let circle = cycle_length(field.len());
    let (turn, cycle) = (round % circle, round / circle);
    let in_order =
        |[a, b]: [PlayerId; 2], parity| if (parity + cycle) % 2 == 1 { [a, b] } else { [b, a] };
    let across = |step| [field[(turn + step) % circle], field[(turn + circle - step) % circle]];
    let mut pairs: Vec<_> = (1..=circle / 2).map(|step| in_order(across(step), step)).collect();
    let centre = field.get(circle);
    pairs.extend(centre.map(|&centre| in_order([centre, field[turn]], turn)));
    Pairing { pairs, bye: centre.is_none().then_some(field[turn]) }
}

/// What the earlier rounds mean for those who are in this one.
#[derive(Clone)]
struct Past<'a> {
    field: &'a [PlayerId],
    /// Each one's index in the field, and so in `entrants`.
    index: HashMap<PlayerId, usize>,
    entrants: Vec<Entrant>,
    rounds: usize,
}

#[derive(Clone)]
struct Entrant {
    /// With each of the field.
    meetings: Vec<i32>,
    /// The games that they began, less those that their opponents did.
    lead: i32,
    /// `None` before their first game.
    began_last: Option<bool>,
    had_bye: bool,
}

impl Entrant {
    /// How far from a fair share a game between the two would leave them, squared.
    fn unevenness_against(&self, other: &Self) -> i32 {
        let leads = [self.lead.min(other.lead) + 1, self.lead.max(other.lead) - 1];
        leads.map(|lead| (lead.abs() - 1).max(0).pow(2)).iter().sum()
    }
}

impl<'a> Past<'a> {
    fn of(field: &'a [PlayerId], history: &[Pairing]) -> Self {
        let new =
            Entrant { meetings: vec![0; field.len()], lead: 0, began_last: None, had_bye: false };
        let index = field.iter().copied().zip(0..).collect();
        let mut past = Self { field, index, entrants: vec![new; field.len()], rounds: 0 };
        history.iter().for_each(|round| past.add(round));
        past
    }

    fn add(&mut self, round: &Pairing) {
        for &[first, second] in &round.pairs {
            for (id, opponent, began) in [(first, second, true), (second, first, false)] {
                let Some(&own) = self.index.get(&id) else { continue };
                let entrant = &mut self.entrants[own];
                entrant.lead += if began { 1 } else { -1 };
                entrant.began_last = Some(began);
                self.index.get(&opponent).inspect(|&&other| entrant.meetings[other] += 1);
            }
        }
        if let Some(&own) = round.bye.and_then(|id| self.index.get(&id)) {
            self.entrants[own].had_bye = true;
        }
        self.rounds += 1;
    }

    fn meetings(&self, [a, b]: [PlayerId; 2]) -> i32 {
        self.entrants[self.index[&a]].meetings[self.index[&b]]
    }

    fn allows_bye(&self, bye: Option<PlayerId>) -> bool {
        bye.is_none_or(|id| !self.entrants[self.index[&id]].had_bye)
    }
}

#[cfg(test)]
mod tests;
