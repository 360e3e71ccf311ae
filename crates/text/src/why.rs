//! Reasons as sentences. Each is told to the mover, and tells what follows a move, so it holds
//! whether the board is shown before that move or after it.

use mankala_coach::{Account, Fact, Scene, Sweep, When, Why};

use crate::{Catalogue, say, signed};

impl Catalogue {
    /// What is wrong with the worse move, and then what the better one does.
    pub fn reason(&self, why: &Why) -> String {
        format!("{} {}", self.against(why), self.in_favour(why))
    }

    /// What is wrong with the worse move. It does not give the better one away.
    pub fn against(&self, why: &Why) -> String {
        self.scene(&why.played, "worse")
    }

    /// What the better move does.
    pub fn in_favour(&self, why: &Why) -> String {
        self.scene(&why.better, "better")
    }

    /// What becomes of the game's result, given the final leads after two moves.
    pub fn stake(&self, value: i32, best_value: i32) -> String {
        let [played, best] = [value, best_value].map(result_of);
        say!(self, "stake", played, best, lead = value.abs(), bestLead = best_value.abs())
    }

    /// `line` lets a sentence say "only" of the lesser number.
    fn scene(&self, Scene { pits, fact, .. }: &Scene, line: &str) -> String {
        macro_rules! tell {
            ($key:expr $(, $($arguments:tt)*)?) => {
                say!(self, &format!("why-{}", $key), first = pits[0], line, $($($arguments)*)?)
            };
        }
        let whose = |is_own, key| format!("{}-{key}", if is_own { "own" } else { "their" });
        match *fact {
            Fact::OwnTurn { extra_moves: extra, stones } => {
                tell!("own-turn", extra, count = stones)
            }
            Fact::TheirTurn { extra_moves: extra, stones } => {
                tell!("their-turn", extra, count = stones)
            }
            Fact::MissesRun { extra_moves: extra, stones } => {
                tell!("misses-run", extra, count = stones)
            }
            Fact::Captures { pit, stones, when } => {
                tell!("captures", pit, count = stones, when = when.name())
            }
            Fact::MissesCapture { stones, when } => {
                tell!("misses-capture", count = stones, when = when.name())
            }
            Fact::Concedes { pit, stones, when } => {
                tell!("concedes", pit, count = stones, when = when.name())
            }
            Fact::Guards { pit, stones } => tell!("guards", pit, count = stones),
            Fact::Escapes => tell!("escapes"),
            Fact::CapturesInAll { is_own, stones } => {
                tell!(whose(is_own, "captures"), count = stones)
            }
            Fact::ExtraMovesInAll { own, theirs } => tell!("extra-moves", extra = own, theirs),
            Fact::Feeds { stones, sweep } => {
                tell!("feeds", count = stones, sweep = self.sweep(sweep, line))
            }
            Fact::BreaksPile { stones, given } => {
                tell!("breaks-pile", pile = stones, count = given)
            }
            Fact::KeepsPile { is_own, pit, stones } => {
                tell!(whose(is_own, "pile-stays"), pit, count = stones)
            }
            Fact::SowsPile { is_own, pit, given, pressure } => {
                tell!(whose(is_own, "pile-goes"), pit, count = given, pressure = pressure.name())
            }
            Fact::Ends { sweep, when } => {
                let (key, count) = match sweep {
                    Sweep::Own(count) => ("their-row-empties", count),
                    Sweep::Theirs(count) => ("own-row-empties", count),
                    Sweep::Other { .. } => return tell!("ends", sweep = self.sweep(sweep, line)),
                };
                // That a cost is far off is the first thing to know about it.
                tell!(
                    key,
                    count,
                    when =
                        if (when, line) == (When::Late, "worse") { "hidden" } else { when.name() }
                )
            }
            Fact::Several(account) => tell!("several", items = self.account(account)),
            Fact::Gains { stones } => tell!("gains", count = stones),
        }
    }

    fn sweep(&self, sweep: Sweep, line: &str) -> String {
        match sweep {
            Sweep::Own(count) => say!(self, "why-sweep-own", count, line),
            // So few would read as the whole cost, which is rather the sweep that the mover misses.
            Sweep::Theirs(..4) => say!(self, "why-sweep-run-out"),
            Sweep::Theirs(count) => say!(self, "why-sweep-theirs", count, line),
            Sweep::Other { own: 0, theirs: 0 } => say!(self, "why-sweep-none"),
            Sweep::Other { own, theirs } => say!(self, "why-sweep-shared", count = own, theirs),
        }
    }

    /// What the worse move gains or loses by each way into a store.
    pub fn account(&self, Account { sown, captured, conceded, swept }: Account) -> String {
        let items =
            [("sown", sown), ("captured", captured), ("conceded", conceded), ("swept", swept)];
        let told = items.into_iter().filter(|&(_, loss)| loss != 0);
        let told = told.map(|(item, loss)| {
            say!(self, &format!("why-item-{item}"), lead = signed(-loss).replace('-', "−"))
        });
        told.collect::<Vec<_>>().join(", ")
    }
}

/// A final lead, as a word for the catalogue.
pub(crate) fn result_of(lead: i32) -> &'static str {
    ["loss", "level", "win"][(lead.signum() + 1) as usize]
}
