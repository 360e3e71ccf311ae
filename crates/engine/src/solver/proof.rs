//! Turns null-window searches into values, by MTD(f), and into best pits and lines.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use mankala_rules::{Pit, Position, Side};

use super::book;
use super::context::{BusyNodes, NullWindowResult, SearchContext};
use super::goal::{Goal, first_guess};
use super::loaded::Tables;
use super::ordering::Network;
use crate::forecast::Forecaster;
use crate::tables::TableKind;
use crate::{
    Bounds, Effort, Engine, Finding, Job, Journal, LeadAnswer, LeadQuestion, Progress, system,
};

/// A question gets this many nodes before tables are fetched or threads are started for it.
const QUICK_NODES: u64 = 20_000;
/// One that takes more than this, a second or two, is split. So no more is lost with a process.
const NODES_A_QUESTION: u64 = 8_000_000;
/// A large cluster splits sooner: near a proof's end, this many nodes of its time may go by while all
/// wait for one question.
const NODES_OF_WAITING: u64 = 256_000_000;
/// A proof that has taken the first number stops to spend the second on bounds, which are some use
/// if it is never finished.
const NODES_BEFORE_BOUNDS: (u64, u64) = (60_000_000, 6_000_000);
/// From the guess, for bounds. Each step nearer costs several times as much.
const DISTANCES: [i32; 9] = [64, 32, 24, 16, 12, 8, 6, 4, 2];
/// No nearer to the table is a search worth the large network.
const LEAST_FORECAST_HEIGHT: usize = 3;
const NODES_BETWEEN_REPORTS: u64 = 1 << 20;

/// A run of questions to an [`Engine`], under one [`Job`]. Once the job is stopped, they are
/// answered only from what is known already.
pub struct Proof<'a> {
    engine: &'a Engine,
    job: Job<'a>,
    nodes: AtomicU64,
    /// For a proof that may use no others.
    fixed_tables: Option<Tables>,
    /// Work stops when `nodes` gets here.
    node_limit: u64,
    /// Holds the steps of long proofs that the job's own journal does not.
    notes: Option<Arc<Journal>>,
    /// The nodes when the present position's proof began, and its bounds.
    in_hand: (u64, Bounds),
    /// The position whose value was last asked for.
    subject: Option<Position>,
    /// The most that a search has shown its mover to reach, and by which pit. A transposition table
    /// may forget that, and a stopped job could not find it again.
    secured: Option<(i32, Pit)>,
}

impl<'a> Proof<'a> {
    pub(crate) fn new(engine: &'a Engine, job: Job<'a>) -> Self {
        let in_hand = (0, Bounds { least: 0, most: 0 });
        Self {
            engine,
            job,
            nodes: AtomicU64::new(0),
            fixed_tables: None,
            node_limit: u64::MAX,
            notes: None,
            in_hand,
            subject: None,
            secured: None,
        }
    }

    pub(super) fn confined_to(self, tables: Tables) -> Self {
        Self { fixed_tables: Some(tables), ..self }
    }

    /// The positions searched so far. On one thread it is the same in every run.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// What is proved of the final lead of `side` under best play, once the goal is met or the job is
    /// stopped.
    pub fn bounds(&mut self, position: &Position, side: Side, goal: Goal) -> Bounds {
        let (mut bounds, guess) = self.begin(position);
        if position.rules().ends_at_majority {
            // That is far cheaper than the margin.
            self.mtdf(position, Goal::Outcome, guess, &mut bounds);
        }
        let (before, spent) = NODES_BEFORE_BOUNDS;
        self.within(before, |proof| proof.mtdf(position, goal, guess, &mut bounds));
        if !goal.is_met(bounds) && !self.job.is_stopped() {
            self.within(spent, |proof| proof.close_in(position, guess, &mut bounds));
            self.mtdf(position, goal, guess, &mut bounds);
        }
        seen_by(side, position, bounds)
    }

    /// As [`Self::bounds`] for the value, but the cheapest bounds come first. It takes longer to
    /// finish, and has more to show if it is stopped.
    pub fn narrow(&mut self, position: &Position, side: Side) -> Bounds {
        let (mut bounds, guess) = self.begin(position);
        self.close_in(position, guess, &mut bounds);
        self.mtdf(position, Goal::Value, guess, &mut bounds);
        seen_by(side, position, bounds)
    }

    /// Whether `side` can force a final lead of at least `lead`. Far cheaper than the value when
    /// it is not close. `None` if the job is stopped.
    pub fn reaches(&mut self, position: &Position, side: Side, lead: i32) -> Option<bool> {
        let moves = side == position.to_move().unwrap_or(Side::South);
        let mut bounds = self.known(position);
        self.in_hand.0 = self.nodes();
        let target = bounds.round_up(if moves { lead } else { 1 - lead });
        Some(self.test(position, target, &mut bounds)? == moves)
    }

    /// Answers one of a [`Journal`]'s questions, within a second or two. `root` is the position of
    /// that journal, whose `effort` decides the tables. `None` if the job is stopped.
    pub fn answer(
        &mut self,
        question: &LeadQuestion,
        root: &Position,
        effort: Effort,
    ) -> Option<LeadAnswer> {
        let (&LeadQuestion { position, lead }, before) = (question, self.nodes());
        let known = Bounds::of(&position);
        if known.reach(lead).is_some() {
            return Some(LeadAnswer {
                position,
                finding: Finding::Proved(known),
                nodes: 0,
                table: None,
            });
        }
        let tables = self.tables_for(root, effort);
        let patience = NODES_OF_WAITING / effort.engines.max(1);
        let end = self.nodes() + patience.clamp(NODES_A_QUESTION / 4, NODES_A_QUESTION);
        let order = OnceLock::new();
        let finding = match self.search(&tables, question, Some(&order), end) {
            Some(bounds) => Finding::Proved(bounds),
            None if self.job.is_stopped() || self.nodes() >= self.node_limit => return None,
            None => Finding::TooLong(order.into_inner().unwrap_or_default()),
        };
        let table = Some(tables.endgame.stones());
        Some(LeadAnswer { position, finding, nodes: self.nodes() - before, table })
    }

    /// A pit that gives the mover a final lead of at least `lead`. `None` if there is none, or if
    /// the job is stopped. But a bound that this proof has just searched for always has its pit.
    pub fn pit_reaching(&mut self, position: &Position, lead: i32) -> Option<Pit> {
        let side = position.to_move()?;
        if let Some(pit) = self.book_entry(position).and_then(|entry| entry.pit_reaching(lead)) {
            return Some(pit);
        }
        let find = |proof: &mut Self| {
            let mut next = from_the_right(position);
            let found = next.find(|(_, next)| proof.reaches(next, side, lead) == Some(true));
            found.map(|(pit, _)| pit)
        };
        // If the value was just proved, one pit needs no search, and the others might need much.
        let whole = self.job;
        self.job = whole.until(&|| true);
        let at_once = find(self);
        self.job = whole;
        let secured = self.secured.filter(|it| self.subject == Some(*position) && it.0 >= lead);
        at_once.or(secured.map(|(_, pit)| pit)).or_else(|| find(self))
    }

    /// A pit that keeps `value`, which must be the mover's exact one. Unlike [`Self::pit_reaching`]
    /// it is the same one whatever has been proved before. `None` if the job is stopped.
    pub fn steady_best_pit(&mut self, position: &Position, value: i32) -> Option<Pit> {
        if let Some(pit) = self.book_entry(position).and_then(|entry| entry.pit_reaching(value)) {
            return Some(pit);
        }
        let side = position.to_move()?;
        for (pit, next) in from_the_right(position) {
            if self.reaches(&next, side, value)? {
                return Some(pit);
            }
        }
        None
    }

    /// Every pit that keeps `value`, which must be the mover's exact one. `None` if the job is
    /// stopped.
    pub fn best_pits(&mut self, position: &Position, value: i32) -> Option<Vec<Pit>> {
        if let Some(best) = self.book_entry(position).and_then(|entry| entry.best_pits()) {
            return Some(best);
        }
        let side = position.to_move()?;
        let mut best = Vec::new();
        for (pit, next) in position.successors() {
            if self.reaches(&next, side, value)? {
                best.push(pit);
            }
        }
        Some(best)
    }

    /// Best play by both sides from a position whose exact value for its mover is `value`: to the
    /// end of the game, or as far as it got when the job was stopped.
    pub fn line(&mut self, position: &Position, value: i32) -> Vec<Pit> {
        let (first, mut position) = (position.to_move(), *position);
        std::iter::from_fn(|| {
            let lead = if position.to_move() == first { value } else { -value };
            let pit = self.pit_reaching(&position, lead)?;
            position = position.after(pit).ok()?;
            Some(pit)
        })
        .collect()
    }

    fn tables_for(&self, position: &Position, effort: Effort) -> Tables {
        let earned = || self.engine.tables_for(position, effort, self.job);
        self.fixed_tables.clone().unwrap_or_else(earned)
    }

    fn book_entry(&self, position: &Position) -> Option<book::Entry> {
        book::find(position).filter(|_| self.job.book)
    }

    /// What is known without search, for the mover; for South if the game is over.
    fn known(&self, position: &Position) -> Bounds {
        let from_book = self.book_entry(position).map_or(Bounds::of(position), |it| it.bounds);
        let journals = self.job.journal.into_iter().chain(self.notes.as_deref());
        journals.fold(from_book, |known, journal| known.within(journal.bounds_of(position)))
    }

    /// What is known of a position, and a guess at its value.
    fn begin(&mut self, position: &Position) -> (Bounds, i32) {
        let bounds = self.known(position);
        self.in_hand = (self.nodes(), bounds);
        if self.subject.replace(*position) != Some(*position) {
            self.secured = None;
        }
        (bounds, bounds.exact().unwrap_or_else(|| first_guess(position, self.job.stop)))
    }

    fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        self.node_limit = self.nodes() + nodes;
        let result = work(self);
        self.node_limit = u64::MAX;
        result
    }

    /// MTD(f): tests the leads nearest to the guess until the goal is met.
    fn mtdf(
        &mut self,
        position: &Position,
        goal: Goal,
        guess: i32,
        bounds: &mut Bounds,
    ) -> Option<()> {
        while let Some(target) = goal.next_target(*bounds, || guess) {
            self.test(position, target, bounds)?;
        }
        Some(())
    }

    /// Tests leads ever nearer to the guess, each time first on the side that tells who wins.
    fn close_in(&mut self, position: &Position, guess: i32, bounds: &mut Bounds) -> Option<()> {
        for distance in DISTANCES {
            let mut targets = [guess - distance, guess + distance + 1];
            targets.rotate_left(usize::from(guess < 0));
            for target in targets {
                self.test(position, bounds.round_up(target), bounds)?;
            }
        }
        Some(())
    }

    /// A null-window test: whether the mover can end `lead` ahead. What that shows is added to `bounds`.
    fn test(&mut self, position: &Position, lead: i32, bounds: &mut Bounds) -> Option<bool> {
        if let Some(known) = bounds.reach(lead) {
            return Some(known);
        }
        self.in_hand.1 = *bounds;
        let before = self.nodes();
        let found = self.prove(LeadQuestion { position: *position, lead })?;
        *bounds = bounds.within(found);
        if let Some(journal) =
            self.job.journal.filter(|it| it.is_root(position) && it.bounds() != *bounds)
        {
            journal.record_or_fail(&LeadAnswer {
                position: *position,
                finding: Finding::Proved(*bounds),
                nodes: self.nodes() - before,
                table: Some(self.engine.loaded.stones(TableKind::of(position))),
            });
        }
        bounds.reach(lead)
    }

    /// Bounds that answer an open question: at once if it is easy, and else step by step.
    pub(super) fn prove(&mut self, question: LeadQuestion) -> Option<Bounds> {
        let LeadQuestion { position, lead } = question;
        let at_hand = self.engine.loaded.of(TableKind::of(&position)).clone();
        let quick = self.search(&at_hand, &question, None, self.nodes() + QUICK_NODES);
        if quick.is_some() || self.job.is_stopped() {
            return quick;
        }
        drop(at_hand);

        let kept = self.job.journal.filter(|journal| journal.covers(&position));
        self.notes.take_if(|notes| kept.is_none() && !notes.covers(&position));
        let notes = self.notes.get_or_insert_with(|| Journal::new(&position).into()).clone();
        let journal = kept.unwrap_or(&notes);
        // A resumed proof goes straight to the tables that it had earned.
        let earlier = kept.filter(|it| it.is_root(&position)).map_or(0, Journal::nodes);
        let (foreseen, before) = (Effort::foreseen(&question, 1), self.nodes());
        loop {
            let effort = Effort { spent: earlier.max(self.nodes() - self.in_hand.0), ..foreseen };
            let table = self.tables_for(&position, effort).endgame.stones();
            let Some((step, nodes_left)) = journal.next_for(question, table, self.job.stop) else {
                break;
            };
            if self.job.is_stopped() {
                return None;
            } else if step != question {
                let done = (self.nodes() - before) as f32;
                (self.job.progress)(Progress::Testing {
                    lead,
                    share: done / (done + nodes_left as f32),
                });
            }
            journal.record_or_fail(&self.answer(&step, &position, effort)?);
            if journal.has_failed() {
                return None;
            }
        }
        Some(journal.bounds_of(&position)).filter(|bounds| bounds.reach(lead).is_some())
    }

    /// `None` if the job is stopped, the nodes reach `end`, or a game outlasts the stack. Without
    /// `first_order` it is a quick try, on one thread and with no forecasts.
    pub(super) fn search(
        &mut self,
        tables: &Tables,
        question: &LeadQuestion,
        first_order: Option<&OnceLock<Vec<Pit>>>,
        end: u64,
    ) -> Option<Bounds> {
        let (Self { job, nodes, in_hand: (_, bounds), .. }, end) =
            (&*self, end.min(self.node_limit));
        let wanted = if first_order.is_some() { job.threads } else { 1 };
        let (threads, _their_memory) = self.engine.loaded.budget.threads(wanted);
        let (busy, answered) = ((threads > 1).then(BusyNodes::new), AtomicBool::new(false));
        let halt = |more: u64| {
            let nodes = nodes.fetch_add(more, Relaxed) + more;
            if nodes % NODES_BETWEEN_REPORTS < more {
                (job.progress)(Progress::Proving { nodes, bounds: *bounds });
            }
            job.is_stopped() || nodes >= end || answered.load(Relaxed)
        };
        let position = &question.position;
        let is_high =
            usize::from(position.in_play()) > tables.endgame.stones() + LEAST_FORECAST_HEIGHT;
        let forecaster = (is_high && first_order.is_some())
            .then(|| Forecaster::new(position, job.vectors))
            .flatten();
        let context = SearchContext {
            table: &tables.endgame,
            keys: &tables.keys,
            hash: tables.hash.buckets(),
            network: Network::suiting(tables.endgame.layout.kind),
            forecaster: forecaster.as_ref(),
            plans: &tables.plans,
            busy: busy.as_ref(),
            first_order,
            halt: &halt,
        };
        let work = || {
            let found = context.test(&question.position, question.lead, job.vectors.at_most());
            answered.store(true, Relaxed);
            found
        };
        let NullWindowResult { bounds, pit } =
            system::on_threads(threads, work).into_iter().flatten().next()?;
        if self.subject == Some(question.position) {
            self.secured = self.secured.max(pit.map(|pit| (bounds.least, pit)));
        }
        Some(bounds)
    }
}

/// The mover's bounds, as those of `side`.
fn seen_by(side: Side, position: &Position, bounds: Bounds) -> Bounds {
    if side == position.to_move().unwrap_or(Side::South) { bounds } else { bounds.negated() }
}

/// The moves, the pit nearest to the store first.
fn from_the_right(position: &Position) -> impl Iterator<Item = (Pit, Position)> + use<> {
    position.successors().collect::<Vec<_>>().into_iter().rev()
}
