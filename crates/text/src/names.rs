//! What sides, rule sets and levels are called.

use mankala_rules::{Rules, Side};

use crate::{Catalogue, printable, say};

impl Catalogue {
    /// A side's name, with a capital letter.
    pub fn side(&self, side: Side) -> String {
        say!(self, &format!("side-{}", side.name()))
    }

    /// A rule set's name as a title. Options and records use [`Rules::name`].
    pub fn rules_name(&self, rules: Rules) -> String {
        say!(self, &format!("rules-name-{rules}"))
    }

    /// How to play under a rule set, a paragraph a rule.
    pub fn rules_explained(&self, rules: Rules) -> Vec<String> {
        let steps = ["goal", "sowing", "lap", "extra-move", "landing", "end"];
        steps.map(|step| say!(self, &format!("rule-{step}"), rules = rules.name())).into()
    }

    /// What the level with that name in options is called. Any other name stays as it is.
    pub fn level(&self, name: &str) -> String {
        let key = format!("level-{name}");
        if self.has(&key) { say!(self, &key) } else { printable(name) }
    }
}

/// The rule sets' names in options and records, for a message that lists them.
pub(crate) fn known_rules() -> String {
    Rules::ALL.iter().map(|rules| rules.name()).collect::<Vec<_>>().join(", ")
}
