//! `mankala puzzles`

use std::path::{Path, PathBuf};

use askama::Template;
use clap::Args;
use mankala_app::practice::{Drill, Worksheet};
use mankala_app::study::review;
use mankala_coach::{Puzzle, PuzzleOrder, ReviewedMove, Theme, Thinker};
use mankala_page::Assets;
use mankala_rules::{MAX_PITS, Position, Record, Records, Rules, format_line};
use mankala_text::{Catalogue, say};
use serde_json::json;

use super::review::for_each_game;
use crate::cli::options::{Format, Seed};
use crate::cli::values::{self, Expected, whole_number};
use crate::failure::{Failure, Result};
use crate::files::destination::Destination;
use crate::files::records;
use crate::terminal::output::print_line;
use crate::terminal::progress::Reporter;
use crate::thinking;

const USUAL_COUNT: usize = 10;
const MOST_ON_SHEETS: usize = 120;
/// In each pit, in the games that puzzles are found in.
const STONES: usize = 4;

#[derive(Template)]
#[template(path = "worksheet.html")]
struct SheetFile<'a> {
    language: &'a str,
    title: String,
    style: &'a str,
    pages: String,
}

#[derive(Args)]
pub(crate) struct Puzzles {
    #[arg(long, value_name = "n", value_parser = whole_number::<usize>(0, u32::MAX.into()))]
    count: Option<usize>,
    #[arg(long, value_name = "name", value_parser = values::theme)]
    theme: Option<Theme>,
    #[arg(long, value_name = "n", value_parser = whole_number::<u8>(1, Puzzle::HARDEST.into()))]
    grade: Option<u8>,
    #[arg(long, value_name = "name", value_parser = values::rules)]
    rules: Option<Rules>,
    #[arg(long, value_name = "n", default_value = "6")]
    #[arg(value_parser = whole_number::<usize>(Puzzle::LEAST_PITS.into(), MAX_PITS as u64))]
    pits: usize,
    #[arg(long, value_name = "file", conflicts_with = "json")]
    sheet: Option<PathBuf>,
    #[arg(long)]
    force: bool,
    #[arg(long, value_name = "file")]
    #[arg(conflicts_with_all = ["theme", "count", "grade", "rules", "pits", "sheet"])]
    from: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    format: Format,
}

impl Puzzles {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        match (&self.from, &self.sheet) {
            (Some(path), _) => self.print_mistakes(path, text),
            (_, Some(path)) => self.write_sheet(path, text),
            _ => self.print_new(text),
        }
    }

    /// Hands over that many new puzzles, or fails once no more are to be found.
    fn make(&self, count: usize, mut take: impl FnMut(Puzzle, &Thinker) -> Result) -> Result {
        let (engine, &Self { theme, grade, .. }) = (thinking::engine(), self);
        let start = Position::start(self.rules.unwrap_or_default(), self.pits, STONES)?;
        // A puzzle takes as long as it takes, so the clock stands still.
        let thinker = Thinker::new(&engine, thinking::job(), &Default::default);
        let mut puzzles =
            thinker.puzzles(PuzzleOrder { start, seed: self.seed.or_random(), theme, grade });
        (0..count).try_for_each(|found| {
            let too_few =
                || Failure::input(move |text| say!(text, "puzzles-too-few", count = found));
            take(puzzles.next().ok_or_else(too_few)?, &thinker)
        })
    }

    fn write_sheet(&self, path: &Path, text: &Catalogue) -> Result {
        let count = self.count.unwrap_or(Worksheet::USUAL_COUNT);
        if !(1..=MOST_ON_SHEETS).contains(&count) {
            return Err(Failure::from(Expected::WholeNumber {
                least: 1,
                most: MOST_ON_SHEETS as u64,
            })
            .at("--count"));
        }
        if path
            .extension()
            .is_some_and(|it| !["html", "htm"].iter().any(|html| it.eq_ignore_ascii_case(html)))
        {
            return Err(Failure::input(|text| say!(text, "sheet-only-html")).at(path));
        }
        let (out, mut sheet) = (Destination::claim(path, self.force, &[])?, Worksheet::default());
        let reporter = Reporter::counting(Some(count as u64), text);
        self.make(count, |puzzle, thinker| {
            sheet.add(puzzle, thinker);
            reporter.step();
            Ok(())
        })?;
        let style = Assets::get("style/worksheet.css").expect("it is embedded").data;
        let (language, title, pages) =
            (text.language().code(), say!(text, "sheet-title"), sheet.html(text));
        let file = SheetFile { language, title, style: &String::from_utf8_lossy(&style), pages };
        out.write(file.render().expect("a template only joins strings").as_bytes())
    }

    fn print_new(&self, text: &Catalogue) -> Result {
        self.make(self.count.unwrap_or(USUAL_COUNT), |puzzle, _| {
            if self.format.json {
                return print_line(json!({
                    "rules": puzzle.position.rules().name(),
                    "position": puzzle.position.to_string(),
                    "solution": puzzle.solution,
                    "theme": puzzle.theme.name(),
                    "grade": puzzle.grade(),
                    "depth": puzzle.depth,
                }));
            }
            let (grade, theme) = (text.puzzle_grade(&puzzle), text.puzzle_theme(&puzzle));
            let solution = format_line(&puzzle.position, &puzzle.solution);
            let comment = say!(text, "puzzles-line", grade, theme, solution);
            print_commented(&puzzle.position, &comment)
        })
    }

    fn print_mistakes(&self, path: &Path, text: &Catalogue) -> Result {
        let file = records::read(path).map_err(|error| Failure::from(error).at(path))?;
        let (engine, start) = (thinking::engine(), Position::standard(Rules::default()));
        let games = Records::new(&file, &start);
        for_each_game(games, path, &self.format, text, |game, record: Record| {
            let positions = record.game().positions();
            let drills = thinking::think_aloud(&engine, text, |thinker| {
                let prove = |it: &ReviewedMove| {
                    Some((it.ply, Drill::prove(&positions[it.ply], it.pit, thinker)?))
                };
                Drill::candidates(&review(&record, thinker, |_| {}))
                    .filter_map(prove)
                    .collect::<Vec<_>>()
            });
            drills.iter().try_for_each(|(ply, Drill { played, best, loss, .. })| {
                let position = &positions[*ply];
                if self.format.json {
                    return print_line(json!({
                        "game": game,
                        "ply": ply,
                        "rules": position.rules().name(),
                        "position": position.to_string(),
                        "played": played,
                        "best": best,
                        "loss": loss,
                    }));
                }
                let best = best.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
                let comment = say!(
                    text,
                    if loss.is_some() { "puzzles-costly" } else { "puzzles-mistake" },
                    count = loss.unwrap_or_default(),
                    game,
                    number = ply + 1,
                    pit = *played,
                    best
                );
                print_commented(position, &comment)
            })
        })?
    }
}

/// The position comes first and the rest is a comment, so the list suits `--input`.
fn print_commented(position: &Position, comment: &str) -> Result {
    print_line(format_args!("{:<34} # {comment}", position.to_string()))
}
