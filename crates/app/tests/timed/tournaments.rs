use super::*;

const FOUR: &[&str] = &["Ala", "Ola", "Jan", "Ewa"];

fn started(names: &[&str], terms: Value) -> Host {
    let mut host = Host::with_room(json!({}), names);
    assert_eq!(host.in_room("teacher", "tournament", terms)["tournament"]["round"], 1);
    host
}

impl Host {
    fn tournament(&mut self) -> Value {
        self.room("")["tournament"].take()
    }

    /// Has whoever joined later resign, in each game in progress.
    fn play_round(&mut self) {
        for board in self.room("")["boards"].as_array().unwrap() {
            let players = board["players"].as_array().unwrap().iter();
            let loser = players.max_by_key(|player| player["id"].as_u64()).unwrap();
            self.act(loser["name"].as_str().unwrap(), &board["game"], "resign", json!({}));
        }
    }

    fn column(&mut self, field: &str) -> Value {
        each(&self.room("")["players"], field)
    }

    /// The game of the top board, and the names of its South and its North.
    fn top_board(&mut self) -> (Value, [String; 2]) {
        let board = self.room("")["boards"][0].take();
        (
            board["game"].clone(),
            [0, 1].map(|it| board["players"][it]["name"].as_str().unwrap().into()),
        )
    }
}

#[test]
fn four_meet_each_other_in_three_rounds() {
    let mut host = started(FOUR, json!({ "rounds": 3 }));
    assert_eq!(host.in_room("teacher", "tournament", json!({ "rounds": 3 })), "tournament-running");
    for round in 1..=3 {
        let tournament = host.tournament();
        assert_eq!((&tournament["round"], &tournament["done"]), (&json!(round), &json!(false)));
        host.play_round();
    }
    let tournament = host.tournament();
    assert_eq!((&tournament["system"], &tournament["done"]), (&json!("round-robin"), &json!(true)));
    assert_eq!(
        (host.column("name"), host.column("points")),
        (json!(FOUR), json!([3., 2., 1., 0.]))
    );
    assert_eq!(host.column("tiebreaks"), json!([[3., 3.], [4., 1.], [5., 0.], [6., 0.]]));

    let records = host.ask("teacher", "GET rooms/x/records", json!({}));
    let count = |tag| records.as_str().unwrap().matches(tag).count();
    assert_eq!([count("[Event \"4b\"]"), count("[Round \"3\"]")], [6, 2]);
}

#[test]
fn three_have_a_bye_each_and_no_more_rounds() {
    let mut host = started(&FOUR[..3], json!({ "rounds": 7 }));
    assert_eq!(host.tournament()["rounds"], 3);
    (0..3).for_each(|_| host.play_round());
    assert_eq!(
        (host.column("points"), host.tournament()["done"].take()),
        (json!([3., 2., 1.]), json!(true))
    );
}

#[test]
fn those_whom_nothing_separates_share_a_place() {
    let mut host = started(FOUR, json!({ "rounds": 1 }));
    host.play_round();
    assert_eq!(host.column("place"), json!([1, 1, 3, 3]));
}

#[test]
fn during_a_game_a_players_place_is_that_of_the_last_round() {
    let mut host = started(FOUR, json!({ "rounds": 3 }));
    host.play_round();
    let before = host.you("Ala");
    let boards = each(&host.room("")["boards"], "game");
    let other = boards.as_array().unwrap().iter().find(|&game| *game != before["game"]).unwrap();
    host.in_room("teacher", "decide", json!({ "game": other }));
    assert_eq!((&before["place"], &before), (&json!(1), &host.you("Ala")));
}

#[test]
fn a_latecomer_joins_the_next_round() {
    let mut host = started(FOUR, json!({ "rounds": 3 }));
    assert_eq!(host.in_room("Iga", "join", json!({ "name": "Iga" }))["you"]["game"], Value::Null);
    assert_eq!(host.in_room("Iga", "challenge", json!({ "anyone": true })), "tournament-running");
    host.play_round();
    assert!(host.you("Iga")["game"].is_string());
}

#[test]
fn one_who_never_moves_forfeits_and_sits_out_until_they_are_back() {
    let mut host = started(&["Ala", "Ola", "Jan", "Ewa", "Iga", "Leo"], json!({ "rounds": 4 }));
    let (game, [idler, _]) = host.top_board();
    host.world.offline = (0..6).collect();
    for board in &host.room("")["boards"].as_array().unwrap()[1..] {
        host.in_room("teacher", "decide", json!({ "game": board["game"] }));
        assert_eq!(host.game(&board["game"])["ending"], "adjudicated");
    }
    host.wait(44_999);
    assert_eq!(host.game(&game)["forfeits_in"], 1);
    host.wait(1);
    assert_eq!(
        (host.game(&game)["ending"].take(), host.tournament()["round"].take()),
        (json!("forfeit"), json!(2))
    );
    assert_eq!(
        [host.you(&idler)["state"].take(), host.you(&idler)["game"].take()],
        [json!("away"), Value::Null]
    );
    host.in_room(&idler, "join", json!({}));
    host.play_round();
    assert!(host.you(&idler)["game"].is_string());
}

#[test]
fn with_no_clock_one_who_walks_off_forfeits_and_too_few_end_it() {
    let mut host = started(&FOUR[..2], json!({ "rounds": 4 }));
    let (game, [south, north]) = host.top_board();
    host.world.offline = vec![0, 1];
    host.play(&south, &game, 1);
    host.play(&north, &game, 1);
    host.wait(180_000);
    assert_eq!(host.game(&game)["result"], Value::Null);
    host.wait(2000);
    assert_eq!(host.column("name"), json!([north, south]));
    assert_eq!(
        (host.tournament()["round"].take(), host.tournament()["done"].take()),
        (json!(1), json!(true))
    );
}

#[test]
fn with_a_page_open_it_takes_two_misses_in_a_row_and_the_end_forgives_them() {
    let mut host = started(FOUR, json!({ "rounds": 3 }));
    let states = [(); 3].map(|()| {
        for board in host.room("")["boards"].as_array().unwrap() {
            let names = each(&board["players"], "name");
            if !names.as_array().unwrap().contains(&json!("Ala")) {
                host.in_room("teacher", "decide", json!({ "game": board["game"] }));
            } else if names[0] != "Ala" {
                host.play(names[0].as_str().unwrap(), &board["game"], 1);
            }
        }
        host.wait(50_000);
        host.you("Ala")["state"].take()
    });
    assert_eq!(states, ["active", "away", "active"]);
}

#[test]
fn two_games_a_round_have_one_start_and_each_begins_one() {
    let mut host = started(&FOUR[..2], json!({ "rounds": 2, "two_games": true, "start": "fair" }));
    let (first, [south, north]) = host.top_board();
    host.play_round();
    let (second, players) = host.top_board();
    assert_eq!((players, host.tournament()["round"].take()), ([north, south], json!(1)));
    let [first, second] = [first, second].map(|game| host.game(&game));
    assert_eq!((&first["start"], &second["layout"]["start"]), (&second["start"], &json!("fair")));
    host.play_round();
    // Leaving gives up both of the round's games.
    host.in_room("Ala", "leave", json!({}));
    assert_eq!((host.column("points"), host.games.len()), (json!([2., 2.]), 3));
}

#[test]
fn a_result_goes_to_the_person_and_not_the_side_after_a_swap() {
    for is_decided in [false, true] {
        let mut host = started(&FOUR[..2], json!({ "rounds": 1, "pie": true }));
        let (game, [opener, swapper]) = host.top_board();
        host.play(&opener, &game, 1);
        host.act(&swapper, &game, "swap", json!({}));
        let winner = host.you(&swapper)["id"].take();
        match is_decided {
            true => host.in_room("teacher", "decide", json!({ "game": game, "winner": winner })),
            false => host.act(&opener, &game, "resign", json!({})),
        };
        assert_eq!(
            (host.column("name"), host.game(&game)["result"]["winner"].take()),
            (json!([swapper, opener]), json!("south"))
        );
    }
}

#[test]
fn it_ends_early_when_told_to_or_when_the_storage_is_full() {
    for way in ["after the round", "now", "full"] {
        let mut host = started(FOUR, json!({ "rounds": 3 }));
        let (game, _) = host.top_board();
        match way {
            "full" => host.is_storage_full = true,
            _ => drop(host.in_room("teacher", "stop", json!({ "now": way == "now" }))),
        }
        host.play_round();
        host.wait(3_600_000);
        assert_eq!((host.tournament()["done"].take(), host.games.len()), (json!(true), 2));
        assert_eq!(host.game(&game)["result"].is_null(), way == "now");
    }
}

#[test]
fn no_name_becomes_a_formula_or_a_tag() {
    let names = ["=1+1", "Żaneta \"Ż\"; @x,-2", "a\"] [Result \"9-0"];
    let mut host = Host::with_room(json!({}), &names);
    host.in_room("teacher", "tournament", json!({ "rounds": 3 }));
    let (game, _) = host.top_board();
    host.in_room("teacher", "decide", json!({ "game": game }));
    (0..2).for_each(|_| host.play_round());

    let file = host.ask("teacher", "GET rooms/x/standings", json!({}));
    let file = file.as_str().unwrap().strip_prefix("\u{feff}miejsce;imię;punkty;").unwrap();
    let mut table =
        csv::ReaderBuilder::new().delimiter(b';').flexible(true).from_reader(file.as_bytes());
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let mut written: Vec<_> = rows.iter().map(|row| &row[1]).collect();
    written.sort_unstable();
    assert_eq!(written, ["'=1+1", names[2], "Żaneta \"Ż\";' @x,'-2"]);
    assert_eq!(rows.iter().filter(|row| row[2].ends_with(",5")).count(), 2);

    let records = host.ask("teacher", "GET rooms/x/records", json!({}));
    for text in records.as_str().unwrap().split("[Format").skip(1) {
        let record = mankala_app::games::read_record(&format!("[Format{text}")).unwrap();
        assert!(["South", "North"].iter().all(|tag| names.contains(&record.tag(tag).unwrap())));
    }
}
