//! Pictures, worksheets, and positions that are taken from records.

use std::fs;

use mankala_rules::{Position, Records, Rules};

use crate::{Home, Run, assert_has};

fn run_in(home: &Home, arguments: &[&str]) -> Run {
    let mut command = home.command(arguments);
    command.current_dir(home.0.path());
    Run::of(command, "")
}

/// What each `text` element says, in order.
fn words(svg: &str) -> Vec<&str> {
    svg.split("</text>")
        .filter_map(|it| Some(it.rsplit_once('>')?.1))
        .filter(|it| !it.trim().is_empty())
        .collect()
}

#[test]
fn a_picture_has_the_stones_the_pits_numbers_and_the_mover() {
    let home = Home::new();
    let show =
        |out| run_in(&home, &["show", "--position=7,8/9,0 11 12 N", "--lang=pl", "--out", out]);
    assert_eq!(show("board.svg").status, Some(0));
    let svg = fs::read_to_string(home.0.path().join("board.svg")).unwrap();
    assert_eq!(words(&svg)[..11], ["11", "7", "8", "1", "2", "Południe", "12", "9", "0", "1", "2"]);
    assert_has(svg.split("font-weight='bold'").nth(1).unwrap(), "Północ");
    assert_eq!([show("board.svg").status, show("board.png").status], [Some(2); 2]);
}

#[test]
fn a_worksheet_has_the_puzzles_of_its_seed_six_to_a_page_and_then_the_answers() {
    let (home, order) =
        (Home::new(), ["puzzles", "--count=7", "--grade=2", "--rules=kalah", "--pits=4"]);
    let puzzles = run_in(&home, &[&order[..], &["--json"]].concat()).json();
    assert_eq!(run_in(&home, &[&order[..], &["--sheet=sheet.html"]].concat()).status, Some(0));
    let sheet = fs::read_to_string(home.0.path().join("sheet.html")).unwrap();
    let pages: Vec<_> = sheet.split("<section").skip(1).collect();
    assert_eq!(
        pages.iter().map(|page| page.matches("<svg").count()).collect::<Vec<_>>(),
        [6, 1, 0]
    );
    let (boards, answers) = (sheet.split("<svg").skip(1), pages[2].split("<li>").skip(1));
    for ((puzzle, board), answer) in puzzles.iter().zip(boards).zip(answers) {
        let position = puzzle["position"].as_str().unwrap();
        let rows: Vec<_> = position.split([' ', '/']).collect();
        assert_eq!(words(board)[1..5].join(","), rows[usize::from(position.ends_with('N'))]);
        assert!(puzzle["grade"] == 2 && puzzle["rules"] == "kalah");
        assert!(answer.starts_with(&format!("<b>Pit {}.</b>", puzzle["solution"][0])), "{answer}");
        assert!(answer.matches("it ").count() > 1, "no reason in {answer}");
    }
}

#[test]
fn a_position_is_taken_from_a_record_at_any_ply() {
    let home = Home::new();
    run_in(
        &home,
        &[
            "match",
            "easy",
            "hard",
            "--games=2",
            "--rules=kalah",
            "--pits=4",
            "--opening=0",
            "--out=games",
        ],
    );
    let loaded = |command, more: &[&str]| {
        run_in(&home, &[&[command, "--load=games", "--json"], more].concat())
    };
    let start = loaded("show", &["--ply=0"]).json().remove(0);
    assert_eq!([&start["position"], &start["rules"]], ["4,4,4,4/4,4,4,4 0 0 S", "kalah"]);
    let later = loaded("show", &["--ply=3", "--game=2"]).json().remove(0);
    let records = fs::read(home.0.path().join("games")).unwrap();
    let standard = Position::standard(Rules::KALAH);
    let second = Records::new(&records, &standard).nth(1).unwrap().unwrap();
    assert_eq!(later["position"], second.game().positions()[3].to_string());
    for command in ["solve", "move"] {
        let typed = run_in(
            &home,
            &[
                command,
                "--position",
                later["position"].as_str().unwrap(),
                "--rules=kalah",
                "--json",
            ],
        );
        let [typed, loaded] =
            [typed, loaded(command, &["--ply=3", "--game=2"])].map(|it| it.json().remove(0));
        assert!(["position", "value", "pit"].iter().all(|field| typed[field] == loaded[field]));
    }
    for (beyond, why) in [("--ply=999", "number of moves"), ("--game=3", "last game is number 2")] {
        assert_has(&loaded("show", &[beyond]).err, why);
    }
}
