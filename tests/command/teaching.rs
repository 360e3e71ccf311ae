//! `review`, `puzzles`, and the help that `play` gives.

use std::fs;

use serde_json::{Value, json};

use crate::{Home, assert_has, run, run_line};

const WAITING: &str = "1,0,0,0,0,5/0,0,0,0,0,1 19 22 S";

#[test]
fn review_goes_on_past_a_bad_game_and_writes_the_others_annotated() {
    let home = Home::new();
    let [file, out] = ["in", "out"].map(|name| home.0.path().join(name).display().to_string());
    let games = format!(
        "[Start \"{WAITING}\"]\n6 {{mine}}\n[Rules \"kalah\"]\n9\n[Start \"{WAITING}\"]\n1 6\n"
    );
    fs::write(&file, &games).unwrap();

    let run = home.run(&["review", &file, "--json", "--out", &out], "");
    let [first, bad, last] = &run.json()[..] else { panic!("{}", run.out) };
    assert_eq!(run.status, Some(2));
    let mistake = &first["moves"][0];
    assert_eq!(
        (&mistake["best"], &mistake["best_value"], &mistake["exact"]),
        (&json!([1]), &json!(2), &json!(true))
    );
    assert_eq!(mistake["verdict"], "changes");
    assert_eq!(
        (&mistake["why"]["kind"], &mistake["why"]["best_line"]),
        (&json!("broke-hoard"), &json!([1, 6]))
    );
    assert_has(bad["error"].as_str().unwrap(), "game 2");
    assert_eq!(last["summary"]["south"]["stones_lost"], 0);
    assert_has(&fs::read_to_string(&out).unwrap(), "6\n{mine ?? Pit 6 breaks up your pile of 5");
    assert_has(&home.run(&["review", &out, "--lang=pl"], "").out, "Ruch 1: ucieka wygrana");

    assert_eq!(home.run(&["review", &file, "--out", &file], "").status, Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), games);
}

#[test]
fn puzzles_repeat_by_seed_and_their_list_can_be_read_back() {
    let list = run_line("puzzles --count 3 --seed 7", "").out;
    let shown = run_line("show --json --input -", &list).json();
    let puzzles = run_line("puzzles --count 3 --seed 7 --json", "").json();
    assert_eq!(shown.len(), 3);
    assert!(shown.iter().zip(&puzzles).all(|(a, b)| a["position"] == b["position"]));
    assert_ne!(run_line("puzzles --count 3 --seed 8", "").out, list);
}

#[test]
fn play_gives_hints_and_the_coach_offers_a_move_back() {
    let run = run(&["play", "--coach", "--position", WAITING], "RADA\n6\nperhaps\nyes\n1\n");
    for wanted in
        ["Pit 1 is best. With best play you win by 2 stones.", "throws away the win", "yes or no"]
    {
        assert_has(&run.out, wanted);
    }
    assert_has(run.last_line(), "South 25, North 23");
}

#[test]
fn play_takes_several_pits_as_the_board_labels_them() {
    let [labelled, plain] = ["#3 #6 # a comment\n#1 of many\n", "3 6\n\n"]
        .map(|typed| run_line("play --north human", typed));
    assert_has(&plain.out, "so far: 3-6");
    assert_eq!(labelled.out.trim_end(), plain.out.trim_end());
}

#[test]
fn a_reviews_title_translates_seats_and_leaves_names_alone() {
    let home = Home::new();
    let file = home.0.path().join("games").display().to_string();
    let game = |south| format!("[South \"{south}\"]\n[North \"easy\"]\n[Start \"{WAITING}\"]\n6\n");
    fs::write(&file, game("human") + &game("Ala")).unwrap();
    let printed = home.run(&["review", &file, "--lang=pl"], "").out;
    assert_has(&printed, "Partia 1: człowiek kontra łatwy");
    assert_has(&printed, "Partia 2: Ala kontra łatwy");
}

/// What `review` prints of a file, its first line of JSON, and the file that it writes.
fn reviewed(home: &Home, file: &str, time: &str) -> (String, Value, String) {
    let out = home.0.path().join("out").display().to_string();
    let printed = home.run(&["review", file, "--time", time, "--out", &out, "--force"], "").out;
    let json = home.run(&["review", file, "--time", time, "--json"], "").json().remove(0);
    (printed, json, fs::read_to_string(out).unwrap())
}

#[test]
fn review_blames_nobody_for_the_random_opening_of_a_match() {
    let home = Home::new();
    let file = home.0.path().join("match").display().to_string();
    let options = ["--games=1", "--stones=2", "--time=600", "--lang=pl", "--out", &file];
    home.run(&[&["match", "perfect", "perfect"][..], &options].concat(), "");
    let record = fs::read_to_string(&file).unwrap();
    assert_has(&record, "{[%random] koniec losowego otwarcia}");
    assert_eq!(record.matches("[%random]").count(), 4);
    let (printed, json, annotated) = reviewed(&home, &file, "100");
    let moves = json["moves"].as_array().unwrap();
    assert!(moves[..4].iter().any(|random| random["loss"] != 0), "the opening has no mistake");
    assert_eq!((&moves[3]["random"], &moves[4]["random"]), (&json!(true), &json!(false)));
    for summary in [&json["summary"]["south"], &json["summary"]["north"]] {
        assert_eq!((&summary["stones_lost"], &summary["exact"]), (&json!(0), &json!(true)));
    }
    assert_eq!(json["turning_points"], json!([]));
    assert!(!printed.contains('?') && !annotated.contains('?'), "{printed}{annotated}");
}

#[test]
fn review_marks_all_that_rests_on_estimates_and_keeps_the_unproven_mark() {
    let home = Home::new();
    let file = home.0.path().join("game").display().to_string();
    let row = "9,9,9,9,9,9,9,9,9";
    fs::write(&file, format!("[Start \"1,0,{row}/{row},90,9\"] 11 {{[%unproven]}}")).unwrap();
    let (printed, json, annotated) = reviewed(&home, &file, "0");
    for wanted in ["seems to lose", "South (estimated): best moves ≈0 of 1", "probably a mistake"]
    {
        assert_has(&printed, wanted);
    }
    assert_eq!(json["summary"]["south"]["exact"], false);
    assert_has(&annotated, "{[%unproven] ≈?");
    assert_has(&annotated, "looks better: ≈");
}

#[test]
fn a_review_of_no_moves_says_so() {
    let home = Home::new();
    let file = home.0.path().join("game").display().to_string();
    fs::write(&file, "[South \"Ala\"]").unwrap();
    let (printed, json, _) = reviewed(&home, &file, "1000");
    assert_has(&printed, "no moves to review");
    assert_eq!(json["moves"], json!([]));
}

#[test]
fn puzzles_can_be_of_one_theme() {
    for theme in ["lap", "prepared-capture"] {
        let puzzles =
            run_line(&format!("puzzles --theme {theme} --count 3 --seed 1 --json"), "").json();
        assert_eq!(puzzles.iter().map(|puzzle| &puzzle["theme"]).collect::<Vec<_>>(), [theme; 3]);
        assert_ne!(puzzles[0], puzzles[1]);
    }
    assert_has(&run_line("puzzles --theme mate", "").err, "quiet-move");
}

#[test]
fn a_records_lost_results_become_puzzles_and_a_bad_game_is_named() {
    let home = Home::new();
    let file = home.0.path().join("games").display().to_string();
    let start = "1,0,1,0,10,2/0,0,0,0,0,1 15 18 S";
    let games = [9, 6, 3].map(|pit| format!("[Start \"{start}\"]\r\n{pit}\r\n")).concat();
    std::fs::write(&file, games).unwrap();
    let found = home.run(&["puzzles", "--from", &file, "--json"], "");
    let [bad, puzzle] = &found.json()[..] else { panic!("{}", found.out) };
    assert_eq!((found.status, &bad["game"], &puzzle["game"]), (Some(2), &1.into(), &2.into()));
    assert_eq!((&puzzle["position"], &puzzle["best"]), (&start.into(), &vec![1, 3].into()));
    let list = home.run(&["puzzles", "--from", &file], "").out;
    assert_eq!(home.run(&["solve", "--input=-", "--json"], list).json()[0]["outcome"], "win");

    std::fs::write(&file, "[Start \"1,0,1,0,0,0/0,0,0,0,9,0 32 5 S\"]\n3").unwrap();
    let costly = home.run(&["puzzles", "--from", &file], "").out;
    assert_has(&costly, "pit 3 cost 8 stones. Pits that lose none: 1");
}

#[test]
fn solve_says_why_a_pit_is_worse_or_that_it_is_not() {
    let solve = |more: &[&str]| run(&[&["solve", "--position", WAITING], more].concat(), "");
    let why = &solve(&["--why", "6", "--json"]).json()[0]["why"];
    let items = why["account"].as_object().unwrap().values();
    assert_eq!(items.map(|item| item.as_i64().unwrap()).sum::<i64>(), 10);
    assert_has(&solve(&["--why=f", "--notation=letters"]).out, "Pit 6 breaks up your pile of 5");
    assert_has(&solve(&["--why", "1"]).out, "No pit is better than pit 1.");
    for (pit, error) in [("2", "--why: Pit 2 is empty"), ("1-6", "Name one pit"), ("9", "no pit 9")]
    {
        let refused = solve(&["--why", pit]);
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.err, error);
    }
}
