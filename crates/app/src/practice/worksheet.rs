//! Puzzles on paper: six boards to a page, and then the answers. `page/web/style/worksheet.css` lays them out.

use mankala_coach::{Puzzle, PuzzleOrder, Theme, Thinker, Why};
use mankala_engine::Value;
use mankala_rules::{Rules, format_line};
use mankala_text::{Catalogue, as_markup, say};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::position::Named;
use crate::{Answer, Lane, Outcome, Refusal, Result, Step};

const BOARDS_A_PAGE: usize = 6;
const MOST_ASKED_FOR: usize = 4 * BOARDS_A_PAGE;

/// Puzzles, each with why its first move beats the most tempting other.
#[derive(Clone, Default)]
pub struct Worksheet(Vec<(Puzzle, Option<Why>)>);

impl Worksheet {
    /// The boards on one page.
    pub const USUAL_COUNT: usize = BOARDS_A_PAGE;

    /// Works out its answer's reason, and puts it after those that are no harder.
    pub fn add(&mut self, puzzle: Puzzle, thinker: &Thinker) {
        let why = thinker.why(&puzzle.position, None, &puzzle.solution[..1]).ok().flatten();
        let place = self.0.partition_point(|(other, _)| other.grade() <= puzzle.grade());
        self.0.insert(place, (puzzle, why));
    }

    /// A `section` for each page.
    pub fn html(&self, text: &Catalogue) -> String {
        let said = |key: &str| as_markup(&say!(text, key));
        let rules = self.0.first().map(|(puzzle, _)| puzzle.position.rules()).unwrap_or_default();
        let named = if rules == Rules::default() {
            String::new()
        } else {
            format!(" · {}", text.rules_name(rules))
        };
        let title = |key| format!("<h2>{}{}</h2>", said(key), as_markup(&named));
        let numbered: Vec<_> = (1_usize..).zip(&self.0).collect();
        let mut html = String::new();
        for page in numbered.chunks(BOARDS_A_PAGE) {
            let (title, name, task) =
                (title("sheet-title"), said("sheet-name"), said("sheet-task"));
            html += &format!(
                "<section class='page'><header>{title}<p class='blank'>{name}</p></header><p>{task}</p><ol class='boards'>"
            );
            for (number, (puzzle, _)) in page {
                let (grade, picture) = (
                    as_markup(&text.puzzle_grade(puzzle)),
                    text.picture_for_mover(&puzzle.position),
                );
                let blank = said("sheet-blank");
                html += &format!(
                    "<li><h3>{number}. <small>{grade}</small></h3>{picture}<p class='blank'>{blank}</p></li>"
                );
            }
            html += "</ol></section>";
        }
        let (title, key) = (title("sheet-answers"), said("sheet-key"));
        html += &format!("<section class='page'>{title}<p>{key}</p><ol class='solutions'>");
        for (puzzle, why) in &self.0 {
            let line = format_line(&puzzle.position, &puzzle.solution);
            let sentences = [
                why.as_ref().map(|why| text.contrast(why)),
                Some(text.prospect(Value::Exact(puzzle.margin))),
                (puzzle.solution.len() > 1).then(|| say!(text, "sheet-line", line)),
            ];
            let reason = as_markup(&sentences.into_iter().flatten().collect::<Vec<_>>().join(" "));
            let pit = as_markup(&say!(text, "sheet-pit", pit = puzzle.solution[0]));
            html += &format!("<li><b>{pit}</b> {reason}</li>");
        }
        html + "</ol></section>"
    }
}

/// A worksheet to make.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WorksheetQuery {
    /// The same one gives the same puzzles.
    seed: u32,
    /// 6 by default.
    #[schema(minimum = 1, maximum = 24)]
    count: Option<usize>,
    /// Any by default.
    #[schema(minimum = 1, maximum = 5)]
    grade: Option<u8>,
    /// Such as `defence`; any by default.
    theme: Option<String>,
    /// The rule set; `mankala` by default.
    rules: Option<String>,
    /// Pits a side; 6 by default.
    #[schema(minimum = 3, maximum = 16)]
    pits: Option<usize>,
}

/// A worksheet, as far as it is made.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct WorksheetView {
    /// How many puzzles it has. At the end, fewer than were asked for means that no more were found.
    count: usize,
    /// Its pages; empty until it is done.
    html: String,
    done: bool,
}

impl WorksheetQuery {
    pub(crate) fn make(self) -> Result<Outcome> {
        let Self { seed, count, grade, theme, rules, pits } = self;
        let count = count.unwrap_or(BOARDS_A_PAGE);
        let start = Named { rules: rules.as_deref(), pits, ..Named::default() }.read()?;
        let faults = [
            ("count", !(1..=MOST_ASKED_FOR).contains(&count)),
            ("grade", grade.is_some_and(|grade| !(1..=Puzzle::HARDEST).contains(&grade))),
            ("pits", start.pits() < Puzzle::LEAST_PITS),
        ];
        if let Some((field, _)) = faults.into_iter().find(|&(_, is_bad)| is_bad) {
            return Err(Refusal::BadField(field.into()));
        }
        let theme = theme
            .map(|name| Theme::from_name(&name).ok_or(Refusal::UnknownTheme(name)))
            .transpose()?;
        let making = Step::think(Lane::Long, move |tools| {
            let mut sheet = Worksheet::default();
            for puzzle in tools
                .thinker
                .puzzles(PuzzleOrder { start, seed: seed.into(), theme, grade })
                .take(count)
            {
                sheet.add(puzzle, &tools.thinker);
                let count = sheet.0.len();
                (tools.tell)(Answer::json(move |_| WorksheetView {
                    count,
                    html: String::new(),
                    done: false,
                }));
            }
            Ok(Step::json(move |reader| WorksheetView {
                count: sheet.0.len(),
                html: sheet.html(reader.text),
                done: true,
            }))
        });
        Ok(making.into())
    }
}
