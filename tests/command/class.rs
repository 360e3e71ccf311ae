//! A class of bots: fair results, true evidence, the roster, `check` and the report.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Home, Run, assert_has};

/// Runs `START` once, and then `ANSWER` with `pit`, which is the first that has stones.
const BOT: &str = "import os, subprocess, sys, time
START
for line in sys.stdin:
    rows, _, _, side = line.split()
    row = lambda side: rows.split('/')[side == 'N'].split(',')
    first = lambda side: next((n for n, it in enumerate(row(side), 1) if it != '0'), 1)
    pit = first(side)
    ANSWER
";
const SOUND: &str = "print(pit, flush=True)";

/// A teacher's folder, with a folder in it for each student.
struct Class(Home);

impl Class {
    /// Each is a name, and what its bot does first and for each position.
    fn of(bots: &[(&str, &str, &str)]) -> Self {
        let class = Self(Home::new());
        let mut roster = "name,command,folder\n".to_owned();
        for (name, start, answer) in bots {
            class.hand_in(name, start, answer);
            roster += &format!("{name},python3 -S bot.py,{name}\n");
        }
        class.write("class.csv", &roster);
        class
    }

    fn hand_in(&self, name: &str, start: &str, answer: &str) {
        fs::create_dir_all(self.path(name)).unwrap();
        self.write(
            &format!("{name}/bot.py"),
            &BOT.replace("START", start).replace("ANSWER", answer),
        );
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.0.path().join(name)
    }

    fn write(&self, name: &str, contents: &str) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    fn command(&self, line: &str) -> std::process::Command {
        let mut command = self.0.command(&line.split(' ').collect::<Vec<_>>());
        command.current_dir(self.path("")).env_remove("PYTHONUNBUFFERED");
        command
    }

    fn run(&self, line: &str) -> Run {
        Run::of(self.command(line), "")
    }

    /// The roster's tournament as JSON.
    fn play(&self, options: &str) -> Value {
        let ended = self.run(&format!("tournament --roster class.csv --json {options}"));
        assert_eq!(ended.status, Some(0), "{}", ended.err);
        ended.json().remove(0)
    }
}

fn of<'a>(result: &'a Value, name: &str) -> &'a Value {
    result["players"].as_array().unwrap().iter().find(|it| it["name"] == name).unwrap()
}

#[test]
fn a_slow_start_is_judged_alike_wherever_it_is_listed_and_however_many_jobs_there_are() {
    let (slow, quick) = (("slow", "time.sleep(3)", SOUND), ("quick", "", SOUND));
    for (bots, jobs) in [([slow, quick], 1), ([quick, slow], 2)] {
        let result =
            Class::of(&bots).play(&format!("--games 4 --time 2 --start-time 600 --jobs {jobs}"));
        assert_eq!(
            (&of(&result, "slow")["forfeits"], &of(&result, "slow")["score"]),
            (&json!(0), &json!(0.5))
        );
    }
    let result = Class::of(&[slow]).play("easy --games 2 --time 0.2 --start-time 0.2");
    assert_eq!(of(&result, "slow")["forfeits"], 2);
}

#[test]
fn two_broken_bots_get_nothing_and_a_win_by_forfeit_does_not_keep_one_in() {
    let class = Class::of(&[("a", "exit(1)", SOUND), ("b", "exit(1)", SOUND)]);
    let result = class.play("--games 4 --out games.mankala");
    assert_eq!([&of(&result, "a")["score"], &of(&result, "b")["score"]], [0.0, 0.0]);
    assert_eq!(class.read("games.mankala").matches("[Termination \"double-forfeit\"]").count(), 4);

    let class = Class::of(&[
        ("dies", "", "print(pit, flush=True); exit(1)"),
        ("wrong", "", "print(9, flush=True)"),
    ]);
    let ended = class.run("tournament --roster class.csv easy --games 12 --time 600 --opening 0");
    assert_has(&ended.err, "dies has crashed or run out of time in 10 games in a row");
}

#[test]
fn a_bot_that_cannot_start_loses_to_one_that_can_whoever_moves_first() {
    let class = Class::of(&[("wrong", "", "print(9, flush=True)"), ("dead", "exit(1)", SOUND)]);
    let result = class.play("--games 14 --time 600");
    assert_eq!([&of(&result, "wrong")["wins"], &of(&result, "dead")["forfeits"]], [14, 14]);
}

#[test]
fn swap_with_a_pit_swaps_where_it_may_and_else_plays() {
    let class = Class::of(&[("swaps", "", "print('swap', pit, flush=True)")]);
    let result = class.play("easy --pie --games 4 --time 600 --out games.mankala");
    assert_eq!(of(&result, "swaps")["forfeits"], 0);
    assert_eq!(class.read("games.mankala").matches("[Pie \"swapped\"]").count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_in_a_session_of_its_own_ends_with_the_tournament() {
    let start = "open('child', 'w').write(str(subprocess.Popen(['sleep', '600'], start_new_session=True).pid))";
    let class = Class::of(&[("parent", start, SOUND)]);
    class.play("easy --games 2 --time 600 --jobs 1");
    let child: u32 = class.read("parent/child").parse().unwrap();
    assert!(!PathBuf::from(format!("/proc/{child}")).exists());
}

#[test]
fn check_names_each_usual_fault_and_its_cause() {
    let chatter = "sys.stderr.write('.' * 200_000); 1 / 0";
    let class = Class::of(&[
        ("sound", "", SOUND),
        ("zero", "", "print(pit - 1, flush=True)"),
        ("south", "", "print(first('S'), flush=True)"),
        ("debug", "", "print('thinking'); print(pit, flush=True)"),
        ("noisy", "", chatter),
        ("gone", "", SOUND),
    ]);
    fs::remove_file(class.path("gone/bot.py")).unwrap();
    let ended = class.run("check --roster class.csv --time 600 --json");
    let found = |ended: &Run| -> Vec<_> {
        ended.json().iter().map(|it| json!([it["name"], it["reason"], it["cause"]])).collect()
    };
    let expected = json!([
        ["sound", null, null],
        ["zero", "illegal", "counts-from-zero"],
        ["south", "illegal", "wrong-row"],
        ["debug", "illegal", "debugging"],
        ["noisy", "crashed", null],
        ["gone", "missing", null],
    ]);
    assert_eq!((ended.status, json!(found(&ended))), (Some(1), expected));
    let told = class.run("check --roster class.csv --time 600").out;
    for wanted in ["✓ sound", "ZeroDivisionError", "[…]", "There is no “bot.py”"] {
        assert_has(&told, wanted);
    }

    let class = Class::of(&[("mute", "", "print(pit)"), ("asleep", "time.sleep(600)", SOUND)]);
    let ended = class.run("check --roster class.csv --time 1 --start-time 1 --json");
    let expected =
        json!([["mute", "timed-out", "no-flush"], ["asleep", "timed-out", "slow-start"]]);
    assert_eq!(json!(found(&ended)), expected);
    assert_eq!(class.run("check easy").status, Some(0));
}

#[test]
fn a_roster_is_read_as_spreadsheets_save_it_and_a_bad_row_stops_all() {
    let class = Class::of(&[("ola", "open('ran', 'w')", SOUND)]);
    for (rows, why) in [
        ("Ola,python3 bot.py,ola\nOla,python3 bot.py,ola", "row 3"),
        ("Ola,python3 bot.py,ola\nJan,,ola", "Jan has no command"),
        ("Ola,python3 bot.py,ola\nJan,python3 bot.py,jan", "no folder “jan”"),
    ] {
        class.write("class.csv", &format!("name,command,folder\n{rows}\n"));
        let refused = class.run("tournament --roster class.csv easy");
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.err, why);
    }
    assert!(!class.path("ola/ran").exists());
    for roster in [
        "\u{feff}Klasa 3b;;;\r\n;;;\r\nNr;FOLDER; Name ;Command\r\n1;ola;Żak, Ola;python3 bot.py\r\n;;;\r\n",
        "name,Command,folder,mark\n\n\"Żak, Ola\",python3 bot.py,ola,\"4,5\"",
    ] {
        class.write("class.csv", roster);
        assert_eq!(of(&class.play("easy --games 2 --time 600"), "Żak, Ola")["forfeits"], 0);
    }
}

const REPORTED: &str = "tournament --roster class.csv easy --time 600 --report out --review-time 0";

#[test]
fn a_killed_tournament_resumes_to_what_an_unbroken_one_gives() {
    let waits = "\n    while os.path.exists('../hold') and len(open('../out/journal.jsonl').readlines()) > 9: time.sleep(0.01)\n    print(pit, flush=True)";
    let class =
        Class::of(&[("ala", "", waits), ("jan", "", "print(pit + (pit == 5), flush=True)")]);
    let line = format!("{REPORTED} --games 12");
    class.write("hold", "");
    let mut running =
        class.command(&line).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while class.read("out/journal.jsonl").lines().count() <= 9 {
        assert!(running.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(10));
    }
    running.kill().and(running.wait()).unwrap();
    fs::remove_file(class.path("hold")).unwrap();
    class.write("out/journal.jsonl", &(class.read("out/journal.jsonl") + "{\"players\":[0,"));

    let (resumed, unbroken) = (class.run(&line), class.run(&line.replace("out", "whole")));
    assert!(
        !resumed.err.contains("before: 0") && resumed.err.contains("kept from before"),
        "{}",
        resumed.err
    );
    assert_eq!(resumed.out, unbroken.out);
    for file in ["standings.csv", "games.mankala", "index.html"] {
        assert_eq!(class.read(&format!("out/{file}")), class.read(&format!("whole/{file}")));
    }
    assert_eq!(class.read("out/games.mankala").matches("[Result ").count(), 36);
}

#[test]
fn a_report_replays_only_a_new_hand_in_and_refuses_another_tournament() {
    let class = Class::of(&[("ala", "", SOUND), ("jan", "exit(1)", SOUND)]);
    let line = format!("{REPORTED} --games 2");
    class.run(&line);
    assert_has(&class.run(&line).err, "kept from before: 6.");
    class.hand_in("jan", "", SOUND);
    let again = class.run(&line);
    assert_has(&again.err, "jan is new or has changed");
    assert_has(&again.err, "kept from before: 2.");
    assert!(!again.out.contains("forfeited"), "{}", again.out);
    let places = ["ala", "jan"].map(|name| class.read(&format!("out/{name}.html")));
    assert!(places.iter().all(|page| page.contains("Place 2 of 3")), "{}", places[1]);
    assert_has(&class.run(&format!("{line} --replay ala")).err, "kept from before: 2.");

    let journal = class.read("out/journal.jsonl");
    for (other, why) in [
        (format!("{line} --rules kalah"), "differs in --rules"),
        (line.replace("easy", "hard"), "“easy” plays"),
        (line.replace("--report out", "--report ala"), "holds files"),
    ] {
        let refused = class.run(&other);
        assert_eq!(refused.status, Some(2));
        assert_has(&refused.err, why);
    }
    assert_eq!(class.read("out/journal.jsonl"), journal);
}

#[test]
fn a_students_page_has_their_own_evidence_and_names_stay_text() {
    let class = Class::of(&[("ala", "", SOUND), ("jan", "", "raise ValueError('<b>secret')")]);
    let names = class
        .read("class.csv")
        .replace("ala,p", "=Łucja<i>,p")
        .replace("-S bot.py,jan", "-B bot.py,jan");
    class.write("class.csv", &names);
    let ended = class
        .run(&format!("{} --games 4 --pits 4 --stones 3", REPORTED.replace("time 0", "time 600")));
    assert_eq!(ended.status, Some(0), "{}", ended.err);

    let standings = class.read("out/standings.csv");
    assert!(standings.starts_with("\u{feff}name,games,points,wins,draws,losses,forfeits"));
    assert_has(&standings, "\n'=Łucja<i>,8,");
    assert_has(&standings, "\njan,8,0,0,0,8,8,");
    let header: Value =
        serde_json::from_str(class.read("out/journal.jsonl").lines().next().unwrap()).unwrap();
    let [lucja, jan] = [0, 1]
        .map(|it| class.read(&format!("out/{}", header["players"][it]["page"].as_str().unwrap())));
    for wanted in ["secret", "mankala check", "-B bot.py", "forfeits against"] {
        assert_has(&jan, wanted);
    }
    for wanted in ["Perfect moves:", "<svg", "easy", "Wins by forfeit: 4."] {
        assert_has(&lucja, wanted);
    }
    for page in [&lucja, &class.read("out/index.html")] {
        assert!(!page.contains("secret") && !page.contains("-B bot"), "{page}");
    }
    assert!(
        [&lucja, &jan]
            .iter()
            .all(|page| ["<i>", "<b>secret", "src=", "href="].iter().all(|it| !page.contains(it)))
    );
    assert_has(&class.run("review out/games.mankala").out, "forfeit");
}

#[cfg(unix)]
#[test]
fn a_journal_of_the_first_format_resumes() {
    let class = Class::of(&[]);
    fs::create_dir(class.path("out")).unwrap();
    class.write("out/journal.jsonl", include_str!("cases/journal-1.jsonl"));
    let mut command =
        class.command("tournament easy random --games 2 --pits 3 --stones 2 --report out");
    command.args(["wrong=cmd:echo 9", "--review-time=0"]);
    assert_has(&Run::of(command, "").err, "kept from before: 6.");
    assert_has(&class.read("out/standings.csv"), "\neasy,4,3.5,3,1,0,0,");
}
