//! A null-window search to the end of the game: can the mover bank `target` of the stones in play?
//!
//! It is fail-soft alpha-beta with enhanced transposition cutoffs: every child is looked up, in the
//! endgame table and the transposition table, before any is searched. Threads all start at the root,
//! and spread out by ABDADA: each defers a move that another is in.

use std::cell::Cell;
use std::sync::atomic::Ordering::Relaxed;

use mankala_rules::{Pit, Position};

use super::context::SearchContext;
use super::keys::Key;
use super::node::{Child, Node};
use super::planner::Planner;
use super::rank::Rank;
use super::transposition::KnownGains;
use crate::board::{Board, Sower};
use crate::forecast::{Forecast, Question, UNIT};
use crate::row::Row;
use crate::vectors::Instructions;

const NODES_BETWEEN_CHECKS: u64 = 1024;
/// For the hash move, which reached a lower target here before, in the units of `Network::promise`.
const REMEMBERED_BONUS: i32 = 1 << 17;
/// Threads keep out of each other's way only this many stones above the table or more. Below it,
/// telling each other costs more than doing the work twice.
const SHARING_HEIGHT: i32 = 6;
/// A forecast takes as long as a node, so it pays only for the moves of a question of some 50 nodes.
const FORECAST_COST: i32 = 4 * UNIT;
/// From some 400 nodes, a rehearsal pays too.
const REHEARSED_COST: i32 = 6 * UNIT;
/// With a lower margin every move must be searched, and their order is of no account.
const HOPELESS: i32 = -4 * UNIT;
/// A move that has no forecast of its own is taken to leave half of the cost.
const COST_A_MOVE: i32 = 7 * UNIT / 10;
/// Beside a forecast, the small network's promise is divided by this.
const SMALL_NETWORKS_SHARE: i32 = 4;
/// A unit of [`Forecast::promise`], in those of `Network::promise`.
const PROMISE_SCALE: i32 = 512;
/// What the recursion may take of a stack. Only a huge board has longer games.
const STACK_BYTES: usize = 700 << 10;

/// One thread's share of a proof, on a board of at most `PITS` pits a side.
pub(super) struct Prover<'a, R, I, const PITS: usize> {
    context: SearchContext<'a>,
    instructions: I,
    sower: Sower<R>,
    table_stones: i32,
    depth_left: usize,
    /// The pit that reached the target at the last node to be settled, as in [`Child::pit`].
    last_pit: u8,
    pub(super) nodes: u64,
    /// Nodes at which the mover reached the target, and the nodes that took.
    #[cfg(feature = "tuning")]
    pub(super) samples: Option<Vec<(Node<R>, i32, u64)>>,
}

impl<'a, R: Row, I: Instructions, const PITS: usize> Prover<'a, R, I, PITS> {
    pub(super) fn new(context: SearchContext<'a>, instructions: I, position: &Position) -> Self {
        Self {
            context,
            instructions,
            sower: Sower::for_position(position),
            table_stones: context.table.stones() as i32,
            depth_left: STACK_BYTES / (size_of::<[Child<R>; PITS]>() + 512),
            last_pit: 0,
            nodes: 0,
            #[cfg(feature = "tuning")]
            samples: None,
        }
    }

    /// What the mover banks: a lower bound and the pit that secures it, if that reaches `target`, and
    /// else an upper bound. `None` if it was halted. The target is from 1 to the stones in play.
    pub(super) fn prove(&mut self, position: &Position, target: i32) -> Option<(i32, Option<Pit>)> {
        let side = position.to_move()?;
        let (board, stones) = (Board::seen_by(side, position), position.in_play().into());
        let node = Node { board, stones, lead: position.lead(side), key: None };
        let bound = self.prove_node(node, target)?;
        Some((bound, (bound >= target).then(|| position.pits() + 1 - self.last_pit)))
    }

    pub(super) fn prove_node(&mut self, mut node: Node<R>, target: i32) -> Option<i32> {
        node.key = self.key(&node);
        let known = node.key.map(|key| self.context.hash.get(key)).unwrap_or_default();
        let (least, most) = (i32::from(known.mine), node.stones - i32::from(known.theirs));
        self.last_pit = known.pit;
        // An entry has no room for a far pit, which must then be found again.
        let is_reached = least >= target && known.pit > 0;
        let settled = [(is_reached, least), (most < target, most)].into_iter().find(|(is, _)| *is);
        let bound = settled.map(|(_, bound)| bound).or_else(|| {
            let forecast = self
                .context
                .forecaster
                .map_or_else(Forecast::default, |it| it.glance(&self.question(&node, target)));
            self.search(&node, target, known.pit, forecast)
        });
        (self.context.halt)(self.nodes % NODES_BETWEEN_CHECKS);
        bound
    }

    #[inline(always)]
    fn search(
        &mut self,
        node: &Node<R>,
        target: i32,
        remembered: u8,
        forecast: Forecast,
    ) -> Option<i32> {
        self.depth_left = self.depth_left.checked_sub(1)?;
        let bound = self.instructions.enable(
            #[inline(always)]
            || self.expand(node, target, remembered, forecast),
        );
        self.depth_left += 1;
        bound
    }

    #[inline(always)]
    fn expand(
        &mut self,
        node: &Node<R>,
        target: i32,
        remembered: u8,
        forecast: Forecast,
    ) -> Option<i32> {
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS)
            && (self.context.halt)(NODES_BETWEEN_CHECKS)
        {
            return None;
        }
        let SearchContext { table, hash, network, .. } = self.context;
        let mut best = 0;

        // Make every move, and send for all that the tables know before waiting for any of it.
        let mut children = [Child::default(); PITS];
        let mut count = 0;
        for pit in node.board.mine.occupied() {
            let child = &mut children[count];
            let last_take;
            (*child, last_take) = self.child(node, pit);
            if last_take.is_some() || child.banked >= target {
                best = best.max(child.banked + last_take.unwrap_or(0));
                if best >= target {
                    self.last_pit = child.pit;
                    return Some(best);
                }
                continue;
            }
            count += 1;
            let Board { mine, theirs } = child.node.board;
            let sums = [mine.sum(), theirs.sum()];
            // The mover has stones, but under some endings the other player need not.
            if child.node.stones <= self.table_stones && sums[1] > 0 {
                child.cell = Some(table.locate::<PITS>([mine.packed(), theirs.packed()], sums));
                if !self.sower.rules.ends_at_majority {
                    continue;
                }
            }
            child.node.key = self.key(&child.node);
            child.node.key.inspect(|&key| hash.prefetch(key));
        }

        // Ranking them fills the wait.
        let mut order = [Rank::CLOSED; PITS];
        for (index, child) in children[..count].iter().enumerate() {
            if child.cell.is_none() || child.node.key.is_some() {
                let bonus = if child.pit == remembered { REMEMBERED_BONUS } else { 0 };
                let promise =
                    network.promise::<R, PITS>(self.instructions, child, target, self.sower.pits);
                order[index] = Rank::new(promise + bonus, index);
            }
        }

        for (index, child) in children[..count].iter_mut().enumerate() {
            let (least, most) = self.look_up(child);
            let (least, most) = std::hint::select_unpredictable(
                child.again,
                (child.banked + least, child.banked + most),
                (node.stones - most, node.stones - least),
            );
            if least >= target {
                return Some(self.remember(node, least, target, child.pit, nodes_before));
            }
            best = if most < target { best.max(most) } else { best };
            order[index] =
                if most < target { Rank::CLOSED } else { order[index].max(Rank::last(index)) };
        }

        let is_forecast = forecast.cost >= FORECAST_COST
            && self.forecast_moves(
                node,
                target,
                forecast,
                remembered,
                &mut children[..count],
                &mut order,
            )?;
        if nodes_before == 0 {
            self.note_order(&children[..count], &order);
        }
        let busy = self.context.busy.filter(|_| node.stones >= self.table_stones + SHARING_HEIGHT);
        let mut is_first = true;
        loop {
            let first = order.into_iter().fold(Rank::CLOSED, Rank::max);
            if first == Rank::CLOSED {
                return Some(self.remember(node, best, target, 0, nodes_before));
            }
            let index = first.index();
            let child = &children[index];
            let slot = busy.zip(child.node.key).map(|(busy, key)| (busy.of(key), key.bits()));
            if let Some((slot, bits)) = slot {
                // The first move mostly settles the matter, so all threads go into it. A later one
                // that another thread is in is deferred, once.
                if !is_first && first != Rank::deferred(index) && slot.load(Relaxed) == bits {
                    order[index] = Rank::deferred(index);
                    continue;
                }
                slot.store(bits, Relaxed);
            }
            (order[index], is_first) = (Rank::CLOSED, false);
            let inherited = Forecast {
                margin: if child.again { forecast.margin } else { -forecast.margin },
                cost: forecast.cost - COST_A_MOVE,
            };
            let forecast = if is_forecast { child.forecast } else { inherited };
            let answer =
                self.search(&child.node, child.asked(node, target), child.best_pit, forecast)?;
            let bound = if child.again { child.banked + answer } else { node.stones - answer };
            slot.inspect(|(slot, _)| slot.store(0, Relaxed));
            if bound >= target {
                return Some(self.remember(node, bound, target, child.pit, nodes_before));
            }
            best = best.max(bound);
        }
    }

    fn question(&self, node: &Node<R>, target: i32) -> Question {
        let board = Board { mine: node.board.mine.packed(), theirs: node.board.theirs.packed() };
        Question { board, stones: node.stones, target, height: node.stones - self.table_stones }
    }

    /// Ranks the open moves of a node that is dear enough by their forecasts, and gives each child
    /// its own. Returns whether it has, or `None` if it was halted.
    #[inline(never)]
    fn forecast_moves(
        &mut self,
        node: &Node<R>,
        target: i32,
        own: Forecast,
        remembered: u8,
        children: &mut [Child<R>],
        order: &mut [Rank],
    ) -> Option<bool> {
        let SearchContext { forecaster: Some(forecaster), plans, keys, hash, halt, .. } =
            self.context
        else {
            return Some(false);
        };
        let has_choice =
            own.margin > HOPELESS && order.iter().filter(|&&rank| rank != Rank::CLOSED).count() > 1;
        let mut rehearsed = None;
        if own.cost >= REHEARSED_COST {
            // A rehearsal counts as a node, or no limit on nodes would bound it.
            let nodes = Cell::new(self.nodes);
            let stop = || {
                nodes.update(|nodes| nodes + 1);
                nodes.get().is_multiple_of(NODES_BETWEEN_CHECKS) && halt(NODES_BETWEEN_CHECKS)
            };
            let mut planner = Planner::new(forecaster, plans, REHEARSED_COST, &stop);
            planner.proofs = Some((keys, hash));
            rehearsed = Some(planner.moves(&self.question(node, target)));
            self.nodes = nodes.get();
            if planner.is_stopped() {
                return None;
            }
        } else if !has_choice {
            return Some(false);
        }
        let open = children
            .iter_mut()
            .zip(order)
            .enumerate()
            .filter(|(_, (_, rank))| **rank != Rank::CLOSED);
        for (index, (child, rank)) in open {
            let bonus = if child.pit == remembered { REMEMBERED_BONUS } else { 0 };
            let (forecast, promise) = match &rehearsed {
                Some(moves) => {
                    let own = moves
                        .as_slice()
                        .iter()
                        .find(|it| it.pit + usize::from(child.pit) == self.sower.pits);
                    (own.map(|it| it.forecast).unwrap_or_default(), 0)
                }
                None => {
                    let forecast =
                        forecaster.glance(&self.question(&child.node, child.asked(node, target)));
                    (
                        forecast.for_maker(child.again),
                        rank.promise().map_or(0, |it| (it - bonus) / SMALL_NETWORKS_SHARE),
                    )
                }
            };
            child.forecast = forecast.for_maker(child.again);
            *rank = Rank::new(forecast.promise() * PROMISE_SCALE + promise + bonus, index);
        }
        Some(true)
    }

    #[cold]
    fn note_order(&self, children: &[Child<R>], order: &[Rank]) {
        let mut ranked: Vec<_> = children.iter().zip(order).collect();
        ranked.sort_by_key(|&(_, rank)| std::cmp::Reverse(*rank));
        let pits = ranked.into_iter().map(|(child, _)| self.sower.pits as Pit + 1 - child.pit);
        self.context.first_order.inspect(|kept| drop(kept.set(pits.collect())));
    }

    /// A move, and if it ends the game, what the sweep gives its maker.
    #[inline(always)]
    pub(super) fn child(&self, node: &Node<R>, pit: usize) -> (Child<R>, Option<i32>) {
        let step = self.sower.play(&node.board, pit);
        let (banked, again) = (step.banked as i32, step.again);
        let (stones, lead) = (node.stones - banked, node.lead + banked);
        let last_take = self.sower.sweep(&step, lead).map(|swept| (stones + swept) / 2);
        let (board, lead) = std::hint::select_unpredictable(
            again,
            (step.board, lead),
            (step.board.flipped(), -lead),
        );
        let (node, pit) = (Node { board, stones, lead, key: None }, (self.sower.pits - pit) as u8);
        (Child { node, banked, again, pit, ..Child::default() }, last_take)
    }

    #[inline(always)]
    fn key(&self, node: &Node<R>) -> Option<Key> {
        let lead = self.sower.rules.ends_at_majority.then_some(node.lead);
        self.context.keys.of::<R, PITS>(&node.board, node.stones, lead)
    }

    /// The least and the most that the child's mover is known to bank.
    #[inline(always)]
    fn look_up(&self, child: &mut Child<R>) -> (i32, i32) {
        let Node { stones, key, .. } = child.node;
        let mut tabled = (0, stones);
        if let Some(cell) = child.cell {
            tabled = self.context.table.read(cell, stones);
            if !self.sower.rules.ends_at_majority {
                return tabled;
            }
            tabled = child.node.result_only(tabled);
        }
        let known = key.map(|key| self.context.hash.get(key)).unwrap_or_default();
        child.best_pit = known.pit;
        (tabled.0.max(known.mine.into()), tabled.1.min(stones - i32::from(known.theirs)))
    }

    #[inline(always)]
    fn remember(
        &mut self,
        node: &Node<R>,
        bound: i32,
        target: i32,
        pit: u8,
        nodes_before: u64,
    ) -> i32 {
        let nodes = self.nodes - nodes_before;
        self.last_pit = pit;
        #[cfg(feature = "tuning")]
        if let Some(samples) =
            self.samples.as_mut().filter(|_| pit > 0 && nodes > 2 && self.nodes.is_multiple_of(2))
        {
            samples.push((*node, target, nodes));
        }
        if let Some(key) = node.key {
            let (mine, theirs) =
                if bound >= target { (bound, 0) } else { (0, node.stones - bound) };
            let pit = if pit < 8 { pit } else { 0 };
            self.context.hash.put(
                key,
                KnownGains { mine: mine as u8, theirs: theirs as u8, pit },
                nodes,
            );
        }
        bound
    }
}
