//! The strategy course. Its words are in `course.ftl`, under `course-CHAPTER`.

use mankala_coach::Why;
use mankala_engine::Value;
use mankala_rules::{Notation, Pit, Position, Rules};
use mankala_text::{Catalogue, say};

use super::lessons::{LessonStep, LessonTry, LessonView};
use super::rules_of_thumb::RuleOfThumb;
use crate::study::WhyView;

/// A line for each task: its chapter, its position, and the best play that shows its answer. Then,
/// for each other pit, the two lines of its [`Why`], as the early ones are slow to prove. A test
/// proves them all.
const TASKS: &str = include_str!("course.tsv");

/// South is to find the one best pit.
struct Task {
    chapter: &'static str,
    position: Position,
    /// It starts with that pit.
    answer: Vec<Pit>,
    mistakes: Vec<Why>,
}

fn tasks() -> Vec<Task> {
    let pits = |line| Notation::Mankala.parse_moves(line).ok();
    let task = |line: &'static str| {
        let mut cells = line.split('\t');
        let (chapter, position) =
            (cells.next()?, Position::parse(Rules::MANKALA, cells.next()?).ok()?);
        let answer = pits(cells.next()?)?;
        let mistake = |cell: &'static str| {
            let (played, best) = cell.split_once(" / ")?;
            Why::of_lines(&position, &pits(played)?, &pits(best)?)
        };
        Some(Task {
            chapter,
            position,
            answer,
            mistakes: cells.map(mistake).collect::<Option<_>>()?,
        })
    };
    TASKS.lines().map(|line| task(line).expect("a test reads every task")).collect()
}

impl LessonView {
    /// The course's chapters, in order.
    pub(crate) fn course(text: &Catalogue) -> Vec<Self> {
        let chapter = |tasks: &[Task]| {
            let id = tasks[0].chapter;
            let steps = (1..).zip(tasks).map(|(number, task)| task.view(number, text)).collect();
            let rule = RuleOfThumb::ALL.iter().find(|rule| rule.chapter == id);
            let rule = rule.map(|rule| {
                say!(
                    text,
                    &format!("course-{id}-rule"),
                    percent = rule.percent,
                    chance = rule.chance
                )
            });
            Self { id, title: say!(text, &format!("course-{id}")), steps, rule }
        };
        tasks().chunk_by(|a, b| a.chapter == b.chapter).map(chapter).collect()
    }
}

impl Task {
    fn view(&self, number: u8, text: &Catalogue) -> LessonStep {
        let words = |ending| say!(text, &format!("course-{}-{number}{ending}", self.chapter));
        let with_prospect =
            |remark, value| format!("{remark} {}", text.prospect(Value::Exact(value)));
        let wrong = |why: &Why| LessonTry {
            pit: why.played_line[0],
            right: false,
            sequel: Vec::new(),
            remark: with_prospect(text.against(why), why.value),
            why: Some(WhyView::new(why, text)),
        };
        let value = self.mistakes[0].best_value;
        let mut tries: Vec<_> = self.mistakes.iter().map(wrong).collect();
        tries.push(LessonTry {
            pit: self.answer[0],
            right: true,
            sequel: self.answer[1..].to_vec(),
            remark: match self.answer.iter().try_fold(self.position, |at, &pit| at.after(pit)) {
                Ok(end) if end.to_move().is_none() => {
                    format!("{} {}", words("-right"), say!(text, "course-won", count = value))
                }
                _ => with_prospect(words("-right"), value),
            },
            why: None,
        });
        tries.sort_by_key(|attempt| attempt.pit);
        LessonStep { position: self.position.to_string(), task: words(""), tries }
    }
}

#[cfg(test)]
mod tests {
    use mankala_coach::Thinker;
    use mankala_engine::{Engine, Goal, Job};
    use mankala_rules::{Side, format_line};
    use mankala_text::Language;

    use super::*;
    use crate::practice::faults::kinds;

    #[test]
    fn every_line_is_proved_and_just_one_pit_wins() {
        let (engine, job) = (Engine::default(), Job::new(&|| false).threads(2));
        let thinker = Thinker::new(&engine, job, &Default::default);
        let mut proof = engine.proof(job);
        let mut wanted = String::new();
        for Task { chapter, position, answer, .. } in tasks() {
            let others = position.legal().filter(|&pit| pit != answer[0]);
            let whys: Vec<_> = others
                .map(|pit| thinker.why(&position, Some(pit), &[]).unwrap().unwrap())
                .collect();
            let shown = answer.iter().fold(position, |at, &pit| at.after(pit).unwrap());
            let value = proof.bounds(&shown, Side::South, Goal::Value).least;
            for why in &whys {
                assert_eq!((why.best_line[0], why.best_value), (answer[0], value), "{position}");
                // In the opening the task asks for the best pit, and elsewhere for the win.
                assert!(value > 0 && (chapter == "opening" || why.value <= 0), "{position}");
            }
            let line = |pits: &[Pit]| format_line(&position, pits);
            let cells = whys
                .iter()
                .map(|why| format!("\t{} / {}", line(&why.played_line), line(&why.best_line)));
            wanted +=
                &format!("{chapter}\t{position}\t{}{}\n", line(&answer), cells.collect::<String>());
        }
        assert!(TASKS.lines().eq(wanted.lines()), "course.tsv should be:\n{wanted}");
    }

    #[test]
    fn each_chapter_has_its_words_and_each_kind_of_mistake_its_chapter() {
        for language in Language::ALL {
            let course = LessonView::course(language.catalogue());
            assert!(course.iter().all(|chapter| (3..=5).contains(&chapter.steps.len())));
            let is_chapter = |id| course.iter().any(|chapter| chapter.id == id);
            for (kind, (chapter, _)) in kinds() {
                assert!(
                    is_chapter(chapter) && language.catalogue().has(&format!("mistake-{kind}"))
                );
            }
            assert!(RuleOfThumb::ALL.iter().all(|rule| is_chapter(rule.chapter)));
        }
    }
}
