//! Proofs in steps, and the file that keeps them.

use std::fs;

use mankala_engine::{
    Bounds, Effort, Engine, Finding, Goal, Job, Journal, JournalError, LeadAnswer, LeadQuestion,
    Scope, Transcript, Verifier,
};
use mankala_rules::{Position, Rules, Side};

fn start(rules: &str) -> Position {
    Position::start(rules.parse().unwrap(), 4, 3).unwrap()
}

/// Splits every question with more than `most_stones` in play, as if it had taken too long.
fn answer(engine: &Engine, question: &LeadQuestion, most_stones: u16) -> LeadAnswer {
    let position = question.position;
    if position.in_play() > most_stones {
        return LeadAnswer {
            position,
            finding: Finding::TooLong(vec![4, 2]),
            nodes: 1,
            table: None,
        };
    }
    engine.proof(Job::new(&|| false)).answer(question, &position, Effort::default()).unwrap()
}

fn open_questions(journal: &Journal, goal: Goal, scope: Scope) -> Vec<LeadQuestion> {
    journal
        .questions(goal, scope, usize::MAX)
        .unwrap()
        .into_iter()
        .map(|open| open.question)
        .collect()
}

#[test]
fn questions_answered_in_any_order_give_the_value() {
    let engine = Engine::default();
    for rules in ["mankala", "kgp", "avalanche", "end=pass", "kalah,end=stuck,leftovers=other"] {
        let (position, mut widest) = (start(rules), 0);
        let truth = engine.solve(&position, Job::new(&|| false)).value;
        let journal = Journal::new(&position);
        for goal in [Goal::Outcome, Goal::Value] {
            while let questions @ [_, ..] = &open_questions(&journal, goal, Scope::BestPit)[..] {
                widest = widest.max(questions.len());
                for question in questions.iter().rev().step_by(2) {
                    journal.record(&answer(&engine, question, 19)).unwrap();
                    assert_eq!(journal.bounds().within(truth), truth, "{rules}");
                }
            }
            assert!(goal.is_met(journal.bounds()), "{rules}");
        }
        assert_eq!(journal.bounds(), truth, "{rules}");
        assert!(widest > 1, "{rules}: nothing could be done side by side");
    }
}

/// A journal with the first answers of a proof.
fn begun(path: &std::path::Path, engine: &Engine) -> Vec<LeadQuestion> {
    let journal = Journal::open(path, &start("kalah")).unwrap();
    for _ in 0..12 {
        journal
            .record(&answer(engine, &open_questions(&journal, Goal::Value, Scope::BestPit)[0], 20))
            .unwrap();
    }
    assert!(matches!(Journal::open(path, &start("kalah")), Err(JournalError::InUse)));
    open_questions(&journal, Goal::Value, Scope::BestPit)
}

#[test]
fn a_journal_cut_anywhere_resumes_from_its_whole_lines() {
    let (folder, engine, position) =
        (tempfile::tempdir().unwrap(), Engine::default(), start("kalah"));
    let path = folder.path().join("proof");
    let open = begun(&path, &engine);
    assert_eq!(
        open_questions(&Journal::open(&path, &position).unwrap(), Goal::Value, Scope::BestPit),
        open
    );

    let (whole, truth) =
        (fs::read(&path).unwrap(), engine.solve(&position, Job::new(&|| false)).value);
    for length in [0].into_iter().chain(("mankala-journal ".len()..whole.len()).step_by(13)) {
        fs::write(&path, &whole[..length]).unwrap();
        let journal = Journal::open(&path, &position).unwrap();
        let job = Job::new(&|| false).keeping(&journal);
        assert_eq!(engine.proof(job).bounds(&position, Side::South, Goal::Value), truth);
        drop(journal);
        assert_eq!(Journal::open(&path, &position).unwrap().bounds(), truth, "{length}");
        let kept = whole[..length].iter().rposition(|&byte| byte == b'\n').unwrap_or(0);
        assert!(fs::read(&path).unwrap().starts_with(&whole[..kept]));
    }
}

#[test]
fn a_damaged_or_foreign_journal_is_refused_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof");
    begun(&path, &Engine::default());
    let whole = fs::read_to_string(&path).unwrap();
    let refusal = |text: &str, position: Position| {
        fs::write(&path, text).unwrap();
        let error = Journal::open(&path, &position).err().unwrap().to_string();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
        error
    };
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    for (text, wanted) in [
        (whole.replacen("split 4", "split 3", 1), "line 2 is damaged"),
        ([&lines[..4], &lines[5..]].concat().concat(), "line 5 is damaged"),
        (whole.replacen("journal 2", "journal 3", 1), "version 3 is from a newer release"),
        ("my notes".into(), "not a journal"),
        ("mankala".into(), "not a journal"),
    ] {
        assert_eq!(refusal(&text, start("kalah")), wanted);
    }
    for other in [start("kgp"), Position::standard(Rules::KALAH)] {
        assert!(refusal(&whole, other).contains("3,3,3,3/3,3,3,3 0 0 S under kalah"));
    }
}

#[test]
fn an_answer_that_cannot_be_true_is_not_taken() {
    let journal = Journal::new(&start("kalah"));
    let proved = |position, least, most| LeadAnswer {
        position,
        finding: Finding::Proved(Bounds { least, most }),
        nodes: 0,
        table: None,
    };
    journal.record(&proved(start("kalah"), 2, 24)).unwrap();
    for wrong in
        [proved(start("kalah"), -24, 0), proved(start("kalah"), 3, 24), proved(start("kgp"), 2, 24)]
    {
        assert!(matches!(journal.record(&wrong), Err(JournalError::WrongAnswer)));
    }
    assert_eq!(journal.bounds(), Bounds { least: 2, most: 24 });
}

#[test]
fn version_1_is_read_and_resumed_as_version_1() {
    let folder = tempfile::tempdir().unwrap();
    let (path, position) = (folder.path().join("proof"), Position::standard(Rules::KGP));
    let whole = include_str!("cases/version-1.journal");
    fs::write(&path, whole).unwrap();
    assert_eq!(Journal::open(&path, &position).unwrap().bounds().exact(), Some(10));
    assert_eq!(Transcript::read(&path).unwrap().bounds(&position).exact(), Some(10));

    let begun = &whole[..=whole.trim_end().rfind('\n').unwrap()];
    fs::write(&path, begun).unwrap();
    let journal = Journal::open(&path, &position).unwrap();
    assert_eq!(journal.bounds().exact(), None);
    let solution =
        Engine::default().solve(&position, Job::new(&|| false).keeping(&journal).threads(2));
    assert_eq!(solution.value.exact(), Some(10));
    let resumed = Transcript::read(&path).unwrap();
    assert_eq!((resumed.bounds(&position), resumed.tables.len()), (solution.value, 0));
    assert!(fs::read_to_string(&path).unwrap().starts_with(begun));
}

#[test]
fn a_long_proof_is_split_before_it_is_tried() {
    let journal = Journal::new(&Position::start(Rules::KALAH, 6, 5).unwrap());
    let open = journal.questions(Goal::Value, Scope::BestPit, usize::MAX).unwrap();
    assert!(open.len() > 16 && open.iter().all(|it| !it.path.is_empty()));
    assert!(open[0].chance > 0.9 && open.iter().any(|it| it.chance < 0.5));
    assert!(open.is_sorted_by(|a, b| a.chance >= b.chance));
    assert_eq!(journal.questions(Goal::Value, Scope::BestPit, 16).unwrap().len(), 16);
}

/// The answers of a whole proof.
fn whole_proof(position: &Position) -> Vec<LeadAnswer> {
    let (engine, journal, mut answers) = (Engine::default(), Journal::new(position), Vec::new());
    while let Some(question) = open_questions(&journal, Goal::Value, Scope::BestPit).first() {
        answers.push(answer(&engine, question, 22));
        journal.record(&answers[answers.len() - 1]).unwrap();
    }
    answers
}

/// The value that a journal of those answers is verified to prove. Its checksums are all sound.
fn verified(position: &Position, answers: &[LeadAnswer]) -> Option<i32> {
    let (folder, job) = (tempfile::tempdir().unwrap(), Job::new(&|| false).threads(2));
    let path = folder.path().join("proof");
    let journal = Journal::open(&path, position).unwrap();
    answers.iter().try_for_each(|answer| journal.record(answer)).ok()?;
    let transcript = Transcript::read(&path).unwrap();
    let verifier = Verifier::new(&transcript, 1, 100_000_000, job);
    assert!(!transcript.tables.contains(&verifier.table()));
    verifier.check(&transcript.claims(), job, &|| ()).ok()?;
    transcript.bounds(position).exact().filter(|_| transcript.contradiction().is_none())
}

#[test]
fn a_proof_is_verified_and_no_forgery_of_it() {
    for rules in ["kalah", "kgp"] {
        let position = start(rules);
        let (answers, truth) =
            (whole_proof(&position), Engine::default().solve(&position, Job::new(&|| false)).value);
        assert_eq!(verified(&position, &answers), truth.exact());
        assert_eq!(verified(&position, &answers[..answers.len() - 1]), None);

        for (index, answer) in answers.iter().enumerate().step_by(3) {
            let Finding::Proved(Bounds { least, most }) = answer.finding else { continue };
            let value = Engine::default().solve(&answer.position, Job::new(&|| false)).value.least;
            let lie = if most > value {
                Bounds { least: value + 2, most }
            } else {
                Bounds { least, most: value - 2 }
            };
            let mut forged = answers.clone();
            forged[index].finding = Finding::Proved(lie);
            assert_eq!(verified(&position, &forged), None, "{rules} {index}");
        }
    }
}
