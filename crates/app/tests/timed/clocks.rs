use super::*;

/// Ala is South and Ola North, with a minute each and two seconds a turn.
fn friends(more: Value) -> (Host, Value) {
    let (mut host, mut new) = (Host::default(), more);
    (new["south"], new["north"]) = ("human".into(), "invite".into());
    new["clock"] = json!({ "seconds": 60, "increment": 2 });
    let game = host.ask("Ala", "POST games", new);
    host.act("Ola", &game, "join", json!({ "invite": game["invite"] }));
    (host, game)
}

fn begun() -> (Host, Value) {
    let (mut host, game) = friends(json!({}));
    host.play("Ala", &game, 1);
    host.play("Ola", &game, 1);
    (host, game)
}

impl Host {
    fn times(&mut self, game: &Value) -> [i64; 2] {
        let clock = self.game(game)["clock"].take();
        ["south", "north"].map(|side| clock[side].as_i64().unwrap())
    }

    /// Lets the last move be shown, and then that long pass.
    fn think(&mut self, game: &Value, milliseconds: i64) {
        let shown = self.game(game)["clock"]["starts_in"].as_i64().unwrap();
        self.wait(shown + milliseconds);
    }
}

#[test]
fn the_clocks_start_once_each_has_moved() {
    let (mut host, game) = friends(json!({}));
    for who in ["Ala", "Ola"] {
        host.wait(600_000);
        assert_eq!(host.game(&game)["clock"]["running"], Value::Null);
        host.play(who, &game, 1);
    }
    assert_eq!(host.times(&game), [60_000; 2]);
    host.think(&game, 1500);
    assert_eq!(host.times(&game), [58_500, 60_000]);
}

#[test]
fn a_whole_turn_earns_one_increment_and_its_animation_is_free() {
    let (mut host, game) = begun();
    host.think(&game, 1000);
    // Five stones from pit 2 end in the store.
    assert_eq!(host.play("Ala", &game, 2)["clock"]["starts_in"], 200 + 6 * 230);
    assert_eq!(host.times(&game), [59_000, 60_000]);
    // Ala cuts that short, but Ola is still shown both moves.
    assert_eq!(host.play("Ala", &game, 3)["clock"]["starts_in"], 200 + 6 * 230 + 7 * 230);
    host.think(&game, 0);
    assert_eq!(host.times(&game), [61_000, 60_000]);
}

#[test]
fn who_runs_out_loses_and_the_record_says_so() {
    let (mut host, game) = begun();
    host.think(&game, 59_999);
    assert_eq!(host.game(&game)["result"], Value::Null);
    // Even before the host has checked.
    host.world.milliseconds += 1;
    assert_eq!(host.play("Ala", &game, 2), "game-over");
    host.wait(5000);
    let result = host.game(&game)["result"].take();
    assert_eq!([&result["winner"], &result["reason"]], ["north", "time"]);
    assert_eq!(host.times(&game), [0, 60_000]);

    let text = host.ask("Ala", &format!("GET games/{}/record", id_of(&game)), json!({}));
    let (text, stored) = (text.as_str().unwrap(), &host.games[id_of(&game)]);
    assert!(text.contains("[Termination \"time\"]") && text.contains("[TimeControl \"60+2\"]"));
    assert_eq!(mankala_app::games::read_record(text).unwrap().game(), stored.game());
}

#[test]
fn a_take_back_restores_the_clocks() {
    let (mut host, game) = begun();
    for (who, pit) in [("Ala", 3), ("Ola", 3), ("Ala", 4)] {
        host.think(&game, 10_000);
        host.play(who, &game, pit);
    }
    host.think(&game, 7000);
    host.act("Ala", &game, "offer", json!({ "kind": "take-back" }));
    assert_eq!(host.times(&game), [44_000, 45_000]);
    host.act("Ola", &game, "answer", json!({ "accept": true }));
    assert_eq!(host.times(&game), [52_000, 52_000]);
}

#[test]
fn a_resignation_stops_the_clock_and_a_rematch_has_a_new_one() {
    let (mut host, game) = begun();
    host.think(&game, 4000);
    host.act("Ola", &game, "resign", json!({}));
    host.wait(600_000);
    host.act("Ala", &game, "offer", json!({ "kind": "rematch" }));
    let next = host.act("Ola", &game, "offer", json!({ "kind": "rematch" }))["rematch"].take();
    assert_eq!([host.times(&game), host.times(&next)], [[56_000, 60_000], [60_000; 2]]);
}

#[test]
fn after_a_swap_each_keeps_their_own_time() {
    let (mut host, game) = friends(json!({ "pie": true }));
    host.play("Ala", &game, 1);
    host.act("Ola", &game, "swap", json!({}));
    host.think(&game, 5000);
    assert_eq!(host.play("Ala", &game, 1)["yours"], json!(["north"]));
    assert_eq!(host.times(&game), [60_000, 57_000]);
}

#[test]
fn an_outage_is_not_charged_and_each_has_thirty_seconds_to_come_back() {
    let (mut host, game) = begun();
    let id = id_of(&game).to_owned();
    host.think(&game, 8000);
    let stopped = host.world.now();
    host.world.milliseconds += 3_600_000;
    host.run(FollowUp::ResumeClock(id.clone(), stopped).into(), "").unwrap();
    host.wait(10_000);
    assert_eq!(host.times(&game), [52_000, 60_000]);

    host.run(FollowUp::Return(id).into(), "Ala").unwrap();
    host.wait(1000);
    host.play("Ala", &game, 3);
    // Ola stays away.
    host.wait(19_000);
    assert_eq!(host.times(&game), [53_000, 60_000]);
    host.wait(500);
    assert_eq!(host.times(&game), [53_000, 59_500]);
}

#[test]
fn on_a_device_a_clock_runs_out_unwatched_and_an_undo_puts_it_back() {
    let mut host = Host::default();
    host.world.is_device = true;
    let new = json!({ "south": "human", "north": "human", "clock": { "seconds": 30 } });
    let game = host.ask("", "POST games", new);
    host.play("", &game, 1);
    let revision = host.play("", &game, 1)["revision"].as_u64().unwrap();
    host.world.milliseconds += 86_400_000;
    let lost = host.game(&game);
    assert_eq!((&lost["ending"], &lost["revision"]), (&json!("time"), &json!(revision + 1)));
    host.act("", &game, "undo", json!({ "revision": revision + 1, "keep_moves": true }));
    assert_eq!((host.times(&game), host.game(&game)["turn"].take()), ([30_000; 2], json!("south")));
}

#[test]
fn a_phrase_counts_once_and_stays_with_its_speaker() {
    let (mut host, game) = friends(json!({ "pie": true }));
    for _ in 0..2 {
        host.act("Ala", &game, "say", json!({ "phrase": "good-luck" }));
    }
    assert_eq!(host.act("Ala", &game, "say", json!({ "phrase": "free text" })), "bad-field");
    host.play("Ala", &game, 1);
    let said = host.act("Ola", &game, "swap", json!({}))["said"].take();
    assert_eq!(said, json!([{ "by": "north", "phrase": "good-luck" }]));
}
