//! `solve`, and the level `perfect`.

use mankala_rules::{Position, Rules, Side};
use serde_json::{Value, json};

use crate::{Home, assert_has, run_line};

const HUGE: &str = "--pits 12 --stones 12";

fn numbers<const N: usize>(answer: &Value, fields: [&str; N]) -> [i64; N] {
    fields.map(|field| answer[field].as_i64().unwrap())
}

#[track_caller]
fn assert_estimate(answer: &Value) {
    let [least, value, most] = numbers(answer, ["least", "value", "most"]);
    assert!(
        answer["exact"] == false && least < most && (least..=most).contains(&value),
        "{answer}"
    );
}

#[test]
fn three_stones_a_pit_have_the_known_values_and_a_line_to_the_end() {
    let answer = &run_line("solve --stones 3 --all --no-book --threads 2 --json", "").json()[0];
    let moves = (1..).zip([-14, -16, -10, -2, 2, 0]).map(|(pit, value)| {
        let outcome = ["loss", "draw", "win"][(i32::signum(value) + 1) as usize];
        json!({ "pit": pit, "value": value, "exact": true, "least": value, "most": value, "outcome": outcome })
    });
    assert_eq!(answer["moves"], moves.collect::<Value>());
    assert_eq!((&answer["value"], &answer["exact"]), (&json!(2), &json!(true)));

    let line: Vec<u8> = serde_json::from_value(answer["line"].clone()).unwrap();
    let start = Position::start(Rules::MANKALA, 6, 3).unwrap();
    let end = line.iter().fold(start, |position, &pit| position.after(pit).unwrap());
    assert_eq!((end.to_move(), end.lead(Side::South)), (None, 2));
}

#[test]
fn a_list_gets_a_line_each_and_a_finished_game_is_valued_for_south() {
    let list = "0,3,0,1,0,0/0,2,0,1,0,0 20 21 N\nnonsense\n0,0/1,2 4 9 N\n";
    for (rules, value) in [("kgp", 6), ("kalah", 2)] {
        let run = run_line(&format!("solve --rules {rules} --input - --json"), list);
        let answers = run.json();
        assert_eq!((run.status, &answers[0]["value"]), (Some(2), &json!(value)));
        assert!(answers[1]["error"].is_string());
        let finished = ["value", "exact", "line"].map(|field| answers[2][field].clone());
        assert_eq!(finished, [json!(-8), json!(true), json!([])]);
    }
    assert_eq!(run_line("solve --all --input -", list).out.lines().count(), 2);
}

#[test]
fn when_time_runs_out_every_value_is_marked_as_an_estimate() {
    let answer = &run_line(&format!("solve {HUGE} --all --time 0.1 --json"), "").json()[0];
    let moves = answer["moves"].as_array().unwrap();
    assert_eq!(moves.len(), 12);
    moves.iter().chain([answer]).for_each(assert_estimate);
    assert_has(&run_line(&format!("solve {HUGE} --time 0"), "").out, "an estimate");
    assert_has(&run_line(&format!("solve {HUGE} --time 0 --lang=pl"), "").out, "oszacowanie");
}

#[cfg(unix)]
#[test]
fn a_long_proof_shows_progress_and_ctrl_c_or_sigterm_gives_what_is_known() {
    use std::io::{BufRead, BufReader};

    for signal in ["INT", "TERM"] {
        let home = Home::new();
        let mut solving = home.spawn(&format!("solve {HUGE} --json --time 600"));
        let progress = BufReader::new(solving.stderr.take().unwrap()).lines().next();
        assert_has(&progress.unwrap().unwrap(), "million positions");
        let interrupt = format!("kill -{signal} {}", solving.id());
        std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
        let output = solving.wait_with_output().unwrap();
        assert!(output.status.success(), "{signal}");
        let answer = serde_json::from_slice(&output.stdout).unwrap();
        assert_estimate(&answer);
        assert!(answer["seconds"].as_f64().unwrap() < 600.0, "the time ended it");
    }
}

#[test]
fn perfect_proves_its_move_or_says_that_it_has_not() {
    let proved = &run_line("move --level perfect --stones 3 --time 600 --json", "").json()[0];
    assert_eq!((&proved["pit"], &proved["proven"]), (&json!(5), &json!(true)));

    let hurried = format!("move --level perfect {HUGE} --time 0.1");
    assert_eq!(run_line(&format!("{hurried} --json"), "").json()[0]["proven"], false);
    assert_has(&run_line(&hurried, "").err, "unproven");
}

#[test]
fn perfect_against_itself_ends_on_the_value() {
    let game = "--rules kalah-empty --stones 2 --time 600";
    let played = run_line(&format!("play --south perfect --north perfect {game}"), "");
    // Irving, Donkers and Uiterwijk (2000) give +10.
    assert_has(played.last_line(), "South 17, North 7");
    assert!(!played.out.contains("unproven"));

    let result = &run_line(&format!("match perfect perfect --games 4 --json {game}"), "").json()[0];
    assert_eq!(result["score"], 0.5);
}

#[test]
fn who_wins_is_proved_without_the_margin() {
    let home = Home::new();
    let answer = &home.run_line("solve --rules kgp --outcome --json").json()[0];
    assert_eq!((&answer["outcome"], &answer["exact"]), (&json!("win"), &json!(false)));
    // No other pit but 3 and 6 wins under `kalah`, which has the same winner.
    assert!([json!([3]), json!([6])].contains(&answer["line"]), "{answer}");
    assert_has(&home.run_line("solve --rules kgp --outcome").out, "a win by at least 2");
    let pits =
        &home.run_line("solve --stones 3 --no-book --outcome --all --json").json()[0]["moves"];
    let outcomes: Vec<_> = pits.as_array().unwrap().iter().map(|pit| &pit["outcome"]).collect();
    assert_eq!(outcomes, ["loss", "loss", "loss", "loss", "win", "draw"]);
    assert_eq!(
        run_line(&format!("solve {HUGE} --outcome --time 0 --json"), "").json()[0]["outcome"],
        Value::Null
    );
}

#[test]
fn the_pit_that_is_named_is_worth_the_value_beside_it() {
    for (options, position) in [
        ("--outcome", "1,0,1,0,0,0/4,0,0,1,0,2 19 20 N"),
        ("--time=0.001", "0,4,0,0,0,0,0,0,0/2,0,2,0,0,0,2,3,0 16 13 N"),
        ("--time=0", "0,4,0,0,0,0,0,0,0/2,0,2,0,0,0,2,3,0 16 13 N"),
    ] {
        let solve = |options: &str| {
            let line = format!("solve {options} --threads 1 --input - --json");
            run_line(&line, position).json().remove(0)
        };
        let (answer, truth) = (solve(options), solve("--all"));
        let mut pits = truth["moves"].as_array().unwrap().iter();
        let named = pits.find(|it| it["pit"] == answer["line"][0]).unwrap();
        assert!(numbers(named, ["value"]) >= numbers(&answer, ["least"]), "{answer}");
    }
}

#[test]
fn a_limit_on_memory_gets_a_smaller_table_and_the_same_value() {
    let table_stones = |memory: &str| {
        let home = Home::new();
        let line = format!("solve --stones 3 --no-book --threads 1 --json --memory {memory}");
        assert_eq!(home.run_line(&line).json()[0]["value"], 2);
        home.run_line("tables list --json").json().first().map(|table| table["stones"].as_u64())
    };
    assert!(table_stones("150M") < table_stones("1G"));
    for (options, advice) in
        [("4", "M or more"), ("lots", "such as 4G"), ("-1 --lang=pl", "na przykład 4G")]
    {
        let refused = run_line(&format!("solve --memory {options}"), "");
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.err, "--memory");
        assert_has(&refused.err, advice);
    }
}

#[test]
fn a_file_that_is_no_journal_is_left_as_it_is() {
    let home = Home::new();
    let path = home.0.path().join("notes.txt");
    for notes in ["mankala", "Pit 3 first.\n"] {
        std::fs::write(&path, notes).unwrap();
        let refused = home.run_line(&format!("solve --stones 1 --journal {}", path.display()));
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.err, "not a journal");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), notes);
    }
}

#[test]
fn a_killed_proof_goes_on_from_its_journal() {
    let home = Home::new();
    let path = home.0.path().join("proof.journal");
    let position = "--rules avalanche --position 4,1,6,5,5,3/4,1,6,5,5,3 --threads 1";
    let line = format!("solve {position} --json --journal {}", path.display());
    let mut solving = home.spawn(&line);
    let kept = || std::fs::read_to_string(&path).unwrap_or_default();
    while kept().matches('\n').count() < 2 {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    solving.kill().unwrap();
    solving.wait().unwrap();

    // How much further it got is up to the machine, so it is as if the kill had come at once.
    let before: String = kept().split_inclusive('\n').take(2).collect();
    std::fs::write(&path, &before).unwrap();
    let resumed = home.run_line(&line);
    assert_has(&resumed.err, "Resuming: the value is from");
    assert_eq!((&resumed.json()[0]["value"], kept().starts_with(&before)), (&json!(-10), true));
    let refused = home.run_line(&format!("solve --journal {}", path.display()));
    assert_eq!(refused.status, Some(2));
    assert_has(&refused.err, "another proof");
}

#[test]
fn a_finished_journal_is_verified_and_a_spoilt_one_is_not() {
    let home = Home::new();
    let path = home.0.path().join("proof.journal");
    let verify =
        |options: &str| home.run_line(format!("verify {} {options}", path.display()).trim_end());
    let solve = format!("solve --rules kalah --stones 3 --journal {}", path.display());
    assert_eq!(verify("").status, Some(2));

    home.run_line(&format!("{solve} --outcome"));
    assert_eq!([verify("").status, verify("--outcome").status], [Some(1), Some(0)]);
    assert_has(&verify("").err, "add --outcome");

    home.run_line(&solve);
    assert_has(&verify("").out, "under kalah is worth +2.");
    let sampled = &verify("--sample 1 --json").json()[0];
    assert_eq!([&sampled["least"], &sampled["most"], &sampled["checked"]], [2, 2, 1]);

    let whole = std::fs::read_to_string(&path).unwrap();
    let lines: Vec<_> = whole.split_inclusive('\n').collect();
    for spoilt in
        [whole.replacen("proved 2", "proved 4", 1), [&lines[..1], &lines[2..]].concat().concat()]
    {
        std::fs::write(&path, spoilt).unwrap();
        let refused = verify("");
        assert_eq!(refused.status, Some(1));
        assert_has(&refused.err, "The proof does not hold: line");
    }
}

/// To prove their answers again takes minutes: see docs/values.md.
#[test]
fn the_kept_journals_imply_the_published_values() {
    let values = include_str!("../../docs/values.md");
    for rules in ["mankala", "kalah", "kalah-empty"] {
        let path = format!("{}/proofs/{rules}-6x6.journal", env!("CARGO_MANIFEST_DIR"));
        let transcript = mankala_engine::Transcript::read(path.as_ref()).unwrap();
        let start = mankala_rules::Position::start(rules.parse().unwrap(), 6, 6).unwrap();
        assert_eq!((transcript.root, transcript.contradiction()), (start, None));
        let value = transcript.bounds(&start).exact().unwrap();
        assert_has(values, &format!("| `{rules}` | {value:+} | 1-"));

        let path = path.replace("6x6", "6x6-moves");
        let transcript = mankala_engine::Transcript::read(path.as_ref()).unwrap();
        assert_eq!(transcript.contradiction(), None);
        let cell = |(_, next)| {
            let bounds = transcript.bounds_after(&start, &next);
            let [least, most] =
                [bounds.least, bounds.most].map(|it| format!("{it:+}").replace("+0", "0"));
            if least == most { least } else { format!("{least} to {most}") }
        };
        let cells: Vec<_> = start.successors().map(cell).collect();
        assert_has(values, &format!("| `{rules}` | {} |", cells.join(" | ")));
    }
}
