//! `mankala match A B`

mod audit;
mod sequential;

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use mankala_arena::Sprt;
use mankala_text::{Catalogue, say};

use self::audit::Audit;
use self::sequential::Sequential;
use super::contest::report::{Report, shown};
use super::contest::{self, Contest, is_interrupted};
use crate::cli::values::{self, Entrant};
use crate::failure::Result;
use crate::terminal::output::print_line;
use crate::terminal::progress::Reporter;
use crate::thinking::{self, contestants};

#[derive(Args)]
pub(crate) struct Match {
    #[arg(value_parser = values::entrant)]
    a: Entrant,
    #[arg(value_parser = values::entrant)]
    b: Entrant,
    #[arg(long, value_name = "elos", value_parser = values::sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[arg(long)]
    review: bool,
    #[arg(long, value_name = "seconds", default_value = "10", value_parser = values::seconds)]
    review_time: Duration,
    #[command(flatten)]
    options: contest::Options,
}

impl Match {
    pub(super) fn run(mut self, text: &'static Catalogue) -> Result {
        let (entrants, mut test) = ([self.a, self.b], self.sprt.map(Sequential::new));
        let is_open_ended = test.is_some() && self.options.games.is_none();
        self.options.games = self.options.games.or(is_open_ended.then_some(contest::MOST_GAMES));
        let mut contest = Contest::new(self.options, &entrants, None, text)?;
        let planned = (!is_open_ended).then_some(contest.games.into());
        let reporter = Arc::new(Reporter::counting(planned, text));
        let seat = |entrant: &Entrant| {
            let seated = contest.seat(entrant, String::new(), true, &reporter);
            seated.map_err(|error| contestants::start_failure(error).at(entrant.player.to_string()))
        };
        let team: Vec<_> = entrants.iter().map(seat).collect::<Result<_>>()?;

        let mut report = Report::new(entrants.map(|entrant| entrant.name), &contest);
        let mut to_review = Vec::new();
        let games = (0..contest.games).map(|index| ([0, 1], index..index + 1));
        contest.play(&team, games, &(), &reporter, |_, played| {
            report.add(&played);
            played
                .forfeits
                .iter()
                .for_each(|it| reporter.note(&report.tell(&played, it, true, text)));
            let record = report.record(&played, text);
            to_review.extend(self.review.then_some(played));
            match test.as_mut().is_some_and(|test| test.ends(&report.tally, &reporter, text)) {
                true => ControlFlow::Break(record),
                false => ControlFlow::Continue(record),
            }
        })?;
        drop((team, reporter));

        let audit = (self.review && !is_interrupted()).then(|| {
            let reporter = Reporter::counting(Some(to_review.len() as u64), text);
            let job = thinking::job().until(&is_interrupted);
            thinking::think(&contest.engine, job, &reporter, |thinker| {
                let mut audit = Audit::default();
                for played in to_review.iter().take_while(|_| !is_interrupted()) {
                    audit.add(played, &thinker.within(self.review_time));
                    reporter.step();
                }
                audit
            })
        });

        if contest.options.format.json {
            let mut json = report.to_json();
            Sequential::add_to_json(test.as_ref(), &mut json);
            audit.inspect(|audit| json["review"] = audit.to_json());
            print_line(json)?;
        } else {
            let names = report.names.each_ref().map(|name| shown(name, text));
            let cut_short = (report.games() < contest.games)
                .then(|| say!(text, "match-unfinished", planned = contest.games));
            let remark = test.map(|test| test.in_words(&names[0], text)).or(cut_short);
            print_line(report.in_words(remark, text))?;
            audit.map_or(Ok(()), |audit| print_line(audit.in_words(&names, text)))?;
        }
        contest.end()
    }
}
