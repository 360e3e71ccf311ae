//! `mankala review FILE`

use std::path::{Path, PathBuf};
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use clap::Args;
use mankala_app::games::{HUMAN, name_tag};
use mankala_app::study::{Findings, review};
use mankala_app::wire::GameResult;
use mankala_coach::{self as coach, Level, ReviewedMove, Verdict};
use mankala_rules::{Reason, Record, Records, Side};
use mankala_text::{Catalogue, Language, printable, say, signed};
use serde_json::json;

use crate::cli::options::{Board, Format, Output};
use crate::cli::values;
use crate::failure::{Failure, Result};
use crate::files::destination::is_same_file;
use crate::files::records;
use crate::terminal::output::{paint, print_line, print_prose};
use crate::thinking;

#[derive(Args)]
pub(crate) struct Review {
    #[arg(value_name = "file")]
    records: PathBuf,
    #[arg(long, value_name = "seconds", default_value = "30", value_parser = values::seconds)]
    time: Duration,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    board: Board,
    #[command(flatten)]
    format: Format,
}

impl Review {
    pub(super) fn run(mut self, text: &Catalogue) -> Result {
        let file = records::read(&self.records).map_err(|e| Failure::from(e).at(&self.records))?;
        let games = Records::new(&file, &self.board.start()?).in_notation(self.board.notation);
        // Annotating a file in place only adds to it, so long as each of its games is written back.
        if let Some(out) = self.output.out.as_ref().filter(|out| is_same_file(out, &self.records)) {
            if games.clone().any(|game| game.is_err()) {
                return Err(Failure::input(|text| say!(text, "review-would-lose")).at(out));
            }
            self.output.force = true;
        }
        let out = self.output.claim(&[])?;

        let (engine, mut annotated) = (thinking::engine(), Vec::new());
        let verdict =
            for_each_game(games, &self.records, &self.format, text, |number, mut record| {
                let review = thinking::think_aloud(&engine, text, |thinker| {
                    review(&record, thinker.within(self.time), |_| {})
                });
                if self.format.json {
                    let mut line = json!(Findings::new(&review, Language::English.catalogue()));
                    line["game"] = number.into();
                    line["result"] = json!(record.game().outcome().map(GameResult::from));
                    print_line(line)?;
                } else {
                    print_review(number, &record, &review, text)?;
                }
                if out.is_some() {
                    annotate(&mut record, &review, text);
                    annotated.push(record.to_string());
                }
                Ok(())
            })?;
        if let Some(out) = out.filter(|_| !annotated.is_empty()) {
            out.write(annotated.join("\n").as_bytes())?;
            records::warn_if_too_large(out.path(), text);
        }
        verdict
    }
}

/// Hands over each good game with its number. A bad one is named and passed over, and the inner result
/// then fails.
pub(super) fn for_each_game(
    games: Records,
    path: &Path,
    format: &Format,
    text: &Catalogue,
    mut take: impl FnMut(usize, Record) -> Result,
) -> Result<Result> {
    let mut verdict = Ok(());
    for (number, game) in (1usize..).zip(games) {
        let failure = match game {
            Ok(record) => {
                take(number, record)?;
                continue;
            }
            Err(error) => Failure::from(error),
        };
        verdict = Err(Failure::REPORTED);
        let failure = failure.within(move |text| say!(text, "review-game", number));
        if format.json {
            let error = failure.words(Language::English.catalogue());
            print_line(json!({ "game": number, "error": error }))?;
        } else {
            failure.at(path).report(text);
        }
    }
    Ok(verdict)
}

/// Reviews a game just played, in the usual time.
pub(super) fn print_game(
    number: usize,
    record: &Record,
    engine: &mankala_engine::Engine,
    text: &Catalogue,
) -> Result {
    let review = thinking::think_aloud(engine, text, |thinker| review(record, thinker, |_| {}));
    print_review(number, record, &review, text)
}

/// The key of a message, or of its twin for what is only estimated.
fn key_for(exact: bool, key: &str) -> String {
    if exact { key.to_owned() } else { format!("{key}-estimate") }
}

fn print_review(
    number: usize,
    record: &Record,
    review: &coach::Review,
    text: &Catalogue,
) -> Result {
    const PLAIN: Style = Style::new();
    let [south, north] = Side::BOTH.map(|side| match record.tag(name_tag(side)) {
        None => text.side(side),
        Some(HUMAN) => say!(text, "review-human"),
        Some(name) => text.level(name),
    });
    let title = say!(text, "review-title", number, south, north);
    print_line(paint(PLAIN.bold(), title))?;
    // Without it, a game that was forfeited or given up would only seem to stop.
    let game = record.game();
    if let Some(outcome) = game.outcome().filter(|_| game.position().to_move().is_some()) {
        let why =
            record.comment_words(game.moves().len()).filter(|_| outcome.reason != Reason::Resigned);
        print_prose(
            PLAIN,
            &printable(
                format!("{} {}", text.outcome(&outcome), why.unwrap_or_default()).trim_end(),
            ),
        )?;
    }
    if review.moves.is_empty() {
        return print_line(say!(text, "review-no-moves") + "\n");
    }
    print_line(paint(PLAIN.dimmed(), say!(text, "review-columns")))?;
    let south_lead = |m: &ReviewedMove| if m.side == Side::South { m.value } else { -m.value };
    let range = review.moves.iter().map(|m| m.value.abs()).max().unwrap_or(0);
    for reviewed in &review.moves {
        let (style, remark) = match reviewed.verdict() {
            _ if reviewed.random => (PLAIN.dimmed(), say!(text, "review-random")),
            _ if reviewed.pie => (PLAIN.dimmed(), say!(text, "review-pie")),
            Verdict::Best => (PLAIN, String::new()),
            Verdict::Trims => (AnsiColor::Yellow.on_default(), remark(reviewed, text)),
            Verdict::Changes => (AnsiColor::Red.on_default().bold(), remark(reviewed, text)),
        };
        let lead =
            format!("{}{}", if reviewed.exact { "" } else { "≈" }, signed(south_lead(reviewed)));
        let (number, side, bar) =
            (reviewed.ply + 1, text.side(reviewed.side), bar(south_lead(reviewed), range));
        let row = format!("{number:>4}  {side:<8} {:>4} {lead:>6} {bar} {remark}", reviewed.pit);
        print_line(paint(style, row.trim_end()))?;
    }

    print_line("")?;
    for side in Side::BOTH {
        let coach::Summary {
            moves,
            best_moves: best,
            stones_lost: lost,
            outcome_changes: changes,
            exact,
        } = review.summary(side);
        let (side, key) = (text.side(side), key_for(exact, "review-summary"));
        print_prose(PLAIN, &say!(text, &key, side, best, moves, lost, changes))?;
    }
    for side in readers(record).into_iter().filter(|&side| review.summary(side).moves > 0) {
        let story = review.story(side);
        print_line("")?;
        print_line(paint(PLAIN.bold(), say!(text, "review-story", side = text.side(side))))?;
        let opening = Some(text.story_opening(&story)).filter(|opening| !opening.is_empty());
        let moments = story
            .moments
            .iter()
            .map(|it| format!("{}. {}", text.moment_title(it), text.moment(it)));
        opening.into_iter().chain(moments).try_for_each(|told| print_prose(PLAIN, &told))?;
    }
    let estimates = review.moves.iter().filter(|reviewed| !reviewed.exact).count();
    if estimates > 0 {
        print_prose(PLAIN, &say!(text, "review-estimates", count = estimates))?;
    }
    print_line("")
}

/// Whose story a game is: the one person's who played the computer, or else each side's in turn.
fn readers(record: &Record) -> Vec<Side> {
    let is_level = |side| record.tag(name_tag(side)).and_then(Level::from_name).is_some();
    Side::BOTH.into_iter().filter(|&side| !is_level(side) || is_level(side.opponent())).collect()
}

/// South's lead as a bar to the right of an axis, and North's to the left.
fn bar(lead: i32, range: i32) -> String {
    const HALF: usize = 8;
    let filled = "█".repeat((lead.unsigned_abs() as usize * HALF).div_ceil(range.max(1) as usize));
    let (left, right) = if lead < 0 { (&*filled, "") } else { ("", &*filled) };
    format!("{left:>HALF$}│{right:<HALF$}")
}

fn remark(reviewed: &ReviewedMove, text: &Catalogue) -> String {
    let best: Vec<_> = reviewed.best.iter().map(u8::to_string).collect();
    let key = key_for(reviewed.exact, &format!("review-{}", reviewed.verdict().name()));
    say!(text, &key, count = reviewed.loss(), best = best.join(", "))
}

fn annotate(record: &mut Record, review: &coach::Review, text: &Catalogue) {
    for reviewed in review.moves.iter().filter(|reviewed| !reviewed.random) {
        let Some(better) = text.better_move(reviewed) else { continue };
        let mark = if reviewed.verdict() == Verdict::Changes { "??" } else { "?" };
        let comment = format!("{}{mark} {better}", if reviewed.exact { "" } else { "≈" });
        if !record.comment(reviewed.ply + 1).is_some_and(|old| old.contains(&comment)) {
            record.add_comment(reviewed.ply + 1, &comment);
        }
    }
}
