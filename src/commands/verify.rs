//! `mankala verify`

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use mankala_engine::{Bounds, Claim, Goal, JournalError, Progress, Transcript, Verifier};
use mankala_text::{Catalogue, say, signed};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::index;
use serde_json::json;

use crate::cli::options::{Format, Memory, Seed, Threads};
use crate::cli::values::whole_number;
use crate::failure::{Failure, Result};
use crate::terminal::output::print_line;
use crate::terminal::progress::Reporter;

#[derive(Args)]
pub(crate) struct Verify {
    #[arg(value_name = "file")]
    journal: PathBuf,
    #[arg(long, value_name = "n", value_parser = whole_number::<usize>(1, u32::MAX as u64))]
    sample: Option<usize>,
    #[arg(long)]
    outcome: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    memory: Memory,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    format: Format,
}

impl Verify {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let (memory, began) = (self.memory.bytes()?, Instant::now());
        let (transcript, bounds) =
            self.implication().map_err(|failure| failure.at(&self.journal))?;
        let all = transcript.claims();
        let claims = self.chosen(&all);

        let reporter = Reporter::counting(Some(claims.len() as u64), text);
        let report = |progress: Progress| reporter.report(progress);
        let job = self.threads.job().reporting(&report);
        let share = all.len().checked_div(claims.len()).unwrap_or(1) as u64;
        let verifier = Verifier::new(&transcript, share, memory, job);
        let checked = verifier.check(&claims, job, &|| reporter.step());
        let nodes = checked.map_err(|claim| refutation(claim).at(&self.journal))?;
        drop(reporter);

        let (root, table, seconds) =
            (transcript.root, verifier.table(), began.elapsed().as_secs_f64());
        let (rules, position, checked, answers) =
            (root.rules().name(), root.to_string(), claims.len(), all.len());
        let Bounds { least, most } = bounds;
        if self.format.json {
            return print_line(json!({
                "rules": rules, "position": position, "least": least, "most": most,
                "answers": answers, "checked": checked, "table": table, "nodes": nodes, "seconds": seconds,
            }));
        }
        let key = if least == most { "verify-value" } else { "verify-bounds" };
        print_line(say!(text, key, position, rules, least = signed(least), most = signed(most)))?;
        print_line(say!(text, "verify-checked", checked, answers, table))?;
        print_line(say!(
            text,
            "solve-effort",
            nodes = nodes.to_string(),
            seconds = text.decimal(seconds, 2)
        ))
    }

    /// The journal and what its answers imply, if that is a finished proof.
    fn implication(&self) -> Result<(Transcript, Bounds)> {
        let transcript = Transcript::read(&self.journal).map_err(|error| match error {
            JournalError::Damaged(line) => {
                Failure::other(move |text| say!(text, "verify-damaged", line))
            }
            other => other.into(),
        })?;
        if let Some(line) = transcript.contradiction() {
            return Err(Failure::other(move |text| say!(text, "verify-contradiction", line)));
        }
        let bounds = transcript.bounds(&transcript.root);
        let goal = if self.outcome { Goal::Outcome } else { Goal::Value };
        if goal.is_met(bounds) {
            return Ok((transcript, bounds));
        }
        let key =
            if bounds.outcome().is_some() { "verify-only-outcome" } else { "verify-unfinished" };
        Err(Failure::other(move |text| {
            say!(text, key, least = signed(bounds.least), most = signed(bounds.most))
        }))
    }

    /// In the journal's order, in which each is of use to the next.
    fn chosen(&self, all: &[Claim]) -> Vec<Claim> {
        let count = self.sample.unwrap_or(usize::MAX).min(all.len());
        let mut places =
            index::sample(&mut StdRng::seed_from_u64(self.seed.or_random()), all.len(), count)
                .into_vec();
        places.sort_unstable();
        places.into_iter().map(|place| all[place]).collect()
    }
}

fn refutation(Claim { question, succeeds, line }: Claim) -> Failure {
    let key = if succeeds { "verify-too-high" } else { "verify-too-low" };
    Failure::other(move |text| {
        say!(
            text,
            key,
            line,
            position = question.position.to_string(),
            lead = signed(question.lead)
        )
    })
}
