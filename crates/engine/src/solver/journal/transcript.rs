//! A journal as evidence. What its answers imply is worked out here afresh, with the plain rules
//! alone, so that a fault in the tree or in the engine's moves cannot vouch for itself.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::path::Path;

use mankala_rules::{Position, Side};

use super::file::Contents;
use super::{Finding, JournalError, LeadQuestion};
use crate::Bounds;

/// All that a journal's file says.
pub struct Transcript {
    /// The position that it is the proof of.
    pub root: Position,
    /// The nodes that its answers took.
    pub nodes: u64,
    /// The stones of each endgame table that they were found with, as far as it says.
    pub tables: HashSet<usize>,
    /// For each answered position: the greatest least and the smallest most, each with its line.
    answers: HashMap<Position, [(i32, usize); 2]>,
    /// For each split position, what its moves come to.
    splits: HashMap<Position, Option<Bounds>>,
}

/// One bound that a journal rests on, and that only a search can bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The question that it answers.
    pub question: LeadQuestion,
    /// Whether the mover reaches that lead.
    pub succeeds: bool,
    /// Where the journal says so.
    pub line: usize,
}

impl Transcript {
    /// It neither locks the file nor changes it.
    pub fn read(path: &Path) -> Result<Self, JournalError> {
        let (mut answers, mut splits) = (HashMap::new(), HashMap::new());
        let (mut nodes, mut tables) = (0u64, HashSet::new());
        let contents = Contents::read(&File::open(path)?, None, |line, answer| {
            nodes = nodes.saturating_add(answer.nodes);
            tables.extend(answer.table);
            let plain = by_counting(&answer.position);
            let Finding::Proved(Bounds { least, most }) = answer.finding else {
                splits.insert(answer.position, None);
                return answer.position.to_move().is_some();
            };
            let [low, high] =
                answers.entry(answer.position).or_insert([(plain.least, 0), (plain.most, 0)]);
            *low = if least > low.0 { (least, line) } else { *low };
            *high = if most < high.0 { (most, line) } else { *high };
            low.0 <= high.0 && [least, most].iter().all(|lead| (lead ^ plain.least) & 1 == 0)
        })?;
        let root = contents.root.ok_or(JournalError::NotAJournal)?;
        let mut transcript = Self { root, nodes, tables, answers, splits };
        for position in transcript.splits.keys().copied().collect::<Vec<_>>() {
            transcript.work_out(&position);
        }
        Ok(transcript)
    }

    /// What the answers imply of the mover's final lead, or South's if the game is over. If they
    /// contradict one another, the least is above the most.
    pub fn bounds(&self, position: &Position) -> Bounds {
        let answered =
            self.answers.get(position).map(|&[(least, _), (most, _)]| Bounds { least, most });
        let implied = self.splits.get(position).copied().flatten();
        answered.into_iter().chain(implied).fold(by_counting(position), Bounds::within)
    }

    /// The same for the maker of a move.
    pub fn bounds_after(&self, position: &Position, next: &Position) -> Bounds {
        let Bounds { least, most } = self.bounds(next);
        match Some(next.to_move().unwrap_or(Side::South)) == position.to_move() {
            true => Bounds { least, most },
            false => Bounds { least: -most, most: -least },
        }
    }

    /// The first line whose answer contradicts what others imply.
    pub fn contradiction(&self) -> Option<usize> {
        let contradicted = self.answers.iter().filter_map(|(position, &[low, high])| {
            let implied = self.splits.get(position).copied().flatten()?;
            [(low.0 > implied.most, low.1), (high.0 < implied.least, high.1)]
                .into_iter()
                .find(|it| it.0)
        });
        contradicted.map(|(_, line)| line).min()
    }

    /// Every bound in it that does not follow from others, in the order of its lines.
    pub fn claims(&self) -> Vec<Claim> {
        let mut claims = Vec::new();
        for (&position, &[(least, low_line), (most, high_line)]) in &self.answers {
            let implied =
                self.splits.get(&position).copied().flatten().unwrap_or(by_counting(&position));
            let claim = |lead, succeeds, line| Claim {
                question: LeadQuestion { position, lead },
                succeeds,
                line,
            };
            claims.extend((least > implied.least).then(|| claim(least, true, low_line)));
            claims.extend((most < implied.most).then(|| claim(most + 2, false, high_line)));
        }
        claims.sort_by_key(|claim| (claim.line, claim.succeeds));
        claims
    }

    /// A position is worth what its best move is.
    fn work_out(&mut self, position: &Position) {
        if self.splits.get(position) != Some(&None) {
            return;
        }
        let mut best = Bounds { least: i32::MIN, most: i32::MIN };
        for (_, next) in position.successors() {
            self.work_out(&next);
            let Bounds { least, most } = self.bounds_after(position, &next);
            best = Bounds { least: best.least.max(least), most: best.most.max(most) };
        }
        self.splits.insert(*position, Some(best));
    }
}

/// All the stones in play may yet go to either player.
fn by_counting(position: &Position) -> Bounds {
    let lead = position.lead(position.to_move().unwrap_or(Side::South));
    let in_play = i32::from(position.in_play());
    Bounds { least: lead - in_play, most: lead + in_play }
}
