use super::*;

fn three() -> Host {
    Host::with_room(json!({}), &["Ala", "Ola", "Jan"])
}

fn start_game(host: &mut Host) -> Value {
    host.in_room("Ala", "challenge", json!({ "player": 1 }));
    host.in_room("Ola", "challenge", json!({ "player": 0 }))["you"]["game"].take()
}

#[test]
fn two_of_one_name_are_told_apart_and_joining_again_changes_nothing() {
    let mut host = three();
    let long = "Ż".repeat(40);
    for (cookie, name) in
        [("a", " ALA\n"), ("b", "Ala"), ("Ala", "Other"), ("c", &long), ("d", &long)]
    {
        host.in_room(cookie, "join", json!({ "name": name }));
    }
    let names = json!(["Ala", "Ola", "Jan", "ALA 2", "Ala 3", long, "Ż".repeat(36) + " 2"]);
    assert_eq!(each(&host.room("")["players"], "name"), names);
    assert_eq!(host.in_room("e", "join", json!({ "name": " \u{202e} " })), "no-name");
}

#[test]
fn the_door_and_the_limit_keep_out_only_the_new() {
    let mut host = three();
    host.in_room("teacher", "door", json!({ "open": false }));
    assert_eq!(host.in_room("Ewa", "join", json!({ "name": "Ewa" })), "door-closed");
    host.in_room("Ala", "leave", json!({}));
    assert_eq!(host.in_room("Ala", "join", json!({}))["you"]["state"], "active");
    host.in_room("teacher", "door", json!({ "open": true }));
    for number in 4..=201 {
        let answer =
            host.in_room(&number.to_string(), "join", json!({ "name": number.to_string() }));
        assert_eq!(answer == "room-full", number == 201);
    }
}

#[test]
fn a_challenge_is_accepted_declined_or_lapses() {
    let mut host = three();
    host.in_room("Jan", "challenge", json!({ "player": 1 }));
    assert_eq!(each(&host.you("Ola")["challengers"], "name"), json!(["Jan"]));
    host.in_room("Ola", "challenge", json!({ "decline": 2 }));
    assert_eq!(host.you("Jan")["challenged"], Value::Null);

    host.in_room("Jan", "challenge", json!({ "player": 1 }));
    let game = start_game(&mut host);
    assert_eq!(
        [host.you("Ala")["game"].take(), host.you("Jan")["challenged"].take()],
        [game, Value::Null]
    );
    for busy in [1, 2] {
        assert_eq!(host.in_room("Jan", "challenge", json!({ "player": busy })), "player-busy");
    }
    assert_eq!(host.in_room("Ewa", "challenge", json!({ "anyone": true })), "not-in-room");
}

#[test]
fn two_who_play_again_begin_in_turn() {
    let mut host = three();
    let south = [(); 4].map(|()| {
        let game = start_game(&mut host);
        assert_eq!(
            host.act("Ala", &game, "offer", json!({ "kind": "rematch" })),
            "not-in-room-games"
        );
        host.act("Ala", &game, "resign", json!({}))["seats"]["south"]["name"].take()
    });
    assert_eq!(south, ["Ola", "Ala", "Ola", "Ala"]);
}

#[test]
fn anyone_is_somebody_who_is_there() {
    let mut host = three();
    host.world.offline = vec![0];
    for who in ["Ala", "Ola", "Jan", "Jan"] {
        host.in_room(who, "challenge", json!({ "anyone": true }));
    }
    assert_eq!((host.games.len(), host.you("Jan")["opponent"]["name"].take()), (1, json!("Ola")));
}

#[test]
fn a_place_is_handed_back_once_with_its_game() {
    let mut host = three();
    let game = start_game(&mut host);
    host.in_room("new phone", "join", json!({ "name": "Ola" }));
    host.in_room("teacher", "door", json!({ "open": false }));
    let invitation = host.in_room("teacher", "seat", json!({ "player": 1 }));
    let room = host.in_room("new phone", "join", invitation.clone());
    assert_eq!(each(&room["players"], "name"), json!(["Ala", "Ola", "Jan"]));
    assert_eq!(host.in_room("Jan", "join", invitation), "bad-invitation");
    assert_eq!(
        [host.you("Ola"), host.play("Ola", &game, 1)],
        [Value::Null, "not-your-game".into()]
    );
    assert_eq!(host.play("new phone", &game, 1)["moves"], json!([1]));
}

#[test]
fn a_place_is_handed_to_one_who_has_joined_again() {
    let mut host = three();
    host.in_room("Ola", "leave", json!({}));
    host.in_room("new phone", "join", json!({ "name": "Ola" }));
    let room = host.in_room("teacher", "player", json!({ "player": 1, "hand_to": 3 }));
    assert_eq!(
        (each(&room["players"], "state"), &room["removed"]),
        (json!(["active", "active", "active"]), &json!([]))
    );
    assert_eq!(host.you("new phone")["name"], "Ola");
}

#[test]
fn a_person_is_renamed_in_their_game_and_removed_from_it() {
    let mut host = three();
    let game = start_game(&mut host);
    host.in_room("teacher", "player", json!({ "player": 1, "name": "jan" }));
    assert_eq!(host.game(&game)["seats"]["south"]["name"], "jan 2");
    let room = host.in_room("teacher", "player", json!({ "player": 1, "removed": true }));
    assert_eq!((each(&room["removed"], "id"), &room["people"]), (json!([1]), &json!(2)));
    assert_eq!(host.game(&game)["result"]["winner"], "north");
    assert_eq!(host.in_room("Ola", "join", json!({ "name": "Ola" })), "removed");
    host.in_room("teacher", "player", json!({ "player": 1, "removed": false }));
    assert_eq!(host.you("Ola")["state"], "active");
}

#[test]
fn a_stream_lists_a_bounded_part_with_those_who_can_be_challenged() {
    let names: Vec<_> = (0..200).map(|number| number.to_string()).collect();
    let mut host =
        Host::with_room(json!({}), &names.iter().map(String::as_str).collect::<Vec<_>>());
    host.world.offline = (0..199).collect();
    let streamed = |host: &Host, who| {
        let (caller, text) = (&Caller::new(false, Some(who), None), Language::Polish.catalogue());
        let answer = std::sync::Arc::new(host.room.clone().unwrap()).bounded_view();
        let json = answer.render(&Reader { caller, text, environment: &host.world });
        serde_json::from_str::<Value>(&json).unwrap()
    };
    let sizes =
        |room: Value| [&room["players"], &room["boards"]].map(|it| it.as_array().unwrap().len());
    assert_eq!(streamed(&host, "0")["players"][39]["name"], "199");
    host.in_room("teacher", "tournament", json!({ "rounds": 5 }));
    assert_eq!(
        [streamed(&host, "0"), streamed(&host, "teacher")].map(sizes),
        [[40, 20], [200, 100]]
    );
}
