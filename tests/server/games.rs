//! Making games and playing them.

use serde_json::json;

use crate::{fresh, two_people};

#[test]
fn anyone_with_the_id_sees_a_game_but_not_its_token() {
    let (_home, server) = fresh();
    let seat = server.create(json!({ "south": "human", "north": "HARD", "rules": "kalah" }));
    let game = server.get(&seat.path).ok();
    assert_eq!(game["position"], "4,4,4,4,4,4/4,4,4,4,4,4 0 0 S");
    assert_eq!(game["legal"], json!([1, 2, 3, 4, 5, 6]));
    assert_eq!(game["rules"], "kalah");
    assert_eq!(game["seats"]["north"]["player"], "hard");
    assert_eq!([&game["moves"], &game["yours"]], [&json!([]); 2]);
    assert!(game["result"].is_null() && game.get("token").is_none());
}

#[test]
fn a_move_needs_the_seat_the_present_ply_and_a_full_pit() {
    let (_home, server) = fresh();
    let (seat, other) = (server.create(two_people()), server.create(two_people()));
    let (route, first) = (format!("POST {}/moves", seat.path), br#"{"ply": 0, "pit": 3}"#);
    server.send(&route, &[], first).refused(401, "no-credentials");
    server.send(&route, &[("authorization", &other.bearer)], first).refused(403, "not-your-game");

    let game = server.play(&seat, 0, 3);
    assert_eq!(game["position"], "4,4,0,5,5,5/4,4,4,4,4,4 1 0 S");
    assert_eq!(game["revision"], 1);
    for (asked, status, code) in [
        (json!({ "ply": 0, "pit": 1 }), 409, "stale-ply"),
        (json!({ "ply": 1, "pit": 1, "revision": 0 }), 409, "stale-revision"),
        (json!({ "ply": 1, "pit": 3 }), 422, "illegal-move"),
        (json!({ "ply": 1, "pit": 0 }), 422, "illegal-move"),
        (json!({ "ply": 1, "pit": 7 }), 422, "illegal-move"),
    ] {
        server.act(&seat, "moves", asked).refused(status, code);
    }
    assert_eq!(server.get(&seat.path).ok()["moves"], json!([3]));
}

#[test]
fn of_moves_sent_at_once_only_one_is_made() {
    let (_home, server) = fresh();
    let seat = server.create(two_people());
    let send = |pit| server.act(&seat, "moves", json!({ "ply": 0, "pit": pit })).status;
    let mut statuses = std::thread::scope(|scope| {
        [1, 2, 3, 4].map(|pit| scope.spawn(move || send(pit))).map(|sent| sent.join().unwrap())
    });
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409]);
}

#[test]
fn two_levels_finish_a_game_unprompted() {
    let (_home, server) = fresh();
    let seat = server.create(json!({ "south": "easy", "north": "beginner" }));
    let game = server.wait_for(&seat, |game| !game["result"].is_null());
    let stores = ["south", "north"].map(|side| game["result"][side].as_u64().unwrap());
    assert_eq!(stores[0] + stores[1], 48);
    server.act(&seat, "resign", json!({})).refused(403, "not-your-seat");
}

#[test]
fn undo_takes_back_the_computers_answer_too_and_redo_restores_it() {
    let (_home, server) = fresh();
    let seat = server.create(json!({ "south": "human", "north": "easy" }));
    server.act(&seat, "undo", json!({})).refused(409, "nothing-to-undo");
    server.play(&seat, 0, 1);
    let answered = server.wait_for(&seat, |game| game["turn"] == "south");

    server.act(&seat, "undo", json!({ "revision": 1 })).refused(409, "stale-revision");
    let undone = server.act(&seat, "undo", json!({})).ok();
    assert_eq!(undone["moves"], json!([]));
    assert!(undone["revision"].as_u64() > answered["revision"].as_u64());
    assert_eq!(server.act(&seat, "redo", json!({})).ok()["moves"], answered["moves"]);

    server.act(&seat, "undo", json!({})).ok();
    server.play(&seat, 0, 3);
    server.act(&seat, "redo", json!({})).refused(409, "nothing-to-redo");
}

#[test]
fn resigning_ends_the_game_until_it_is_undone() {
    let (_home, server) = fresh();
    let seat = server.create(json!({ "south": "human", "north": "easy" }));
    server.act(&seat, "resign", json!({ "side": "north" })).refused(403, "not-your-seat");
    let result = &server.act(&seat, "resign", json!({})).ok()["result"];
    assert_eq!([&result["winner"], &result["reason"]], ["north", "resigned"]);
    server.act(&seat, "moves", json!({ "ply": 0, "pit": 1 })).refused(409, "game-over");
    assert!(server.act(&seat, "undo", json!({})).ok()["result"].is_null());
}

#[test]
fn a_watcher_hears_of_moves_and_of_deletion() {
    let (_home, server) = fresh();
    let seat = server.create(two_people());
    let events = server.watch(&seat);
    assert_eq!(events.next_json("game")["moves"], json!([]));
    server.play(&seat, 0, 3);
    assert_eq!(events.next_json("game")["moves"], json!([3]));

    let delete = format!("DELETE {}", seat.path);
    server.send(&delete, &[], b"").refused(401, "no-credentials");
    server.send(&delete, &[("authorization", &seat.bearer)], b"").ok();
    assert_eq!(events.next("gone"), seat.id);
    server.get(&seat.path).refused(404, "no-such-game");
}

#[test]
fn the_list_comes_in_pages_with_the_latest_change_first() {
    let (_home, server) = fresh();
    let seats = [(); 3].map(|()| server.create(two_people()));
    server.play(&seats[0], 0, 1);
    let first = server.get("/api/games?limit=2").ok();
    let rest = server.get(&format!("/api/games?before={}", first["next"].as_str().unwrap())).ok();
    let pages = [&first, &rest].map(|page| page["games"].as_array().unwrap());
    let ids: Vec<_> = pages.into_iter().flatten().map(|game| &game["id"]).collect();
    assert_eq!(ids, [&seats[0].id, &seats[2].id, &seats[1].id]);
    assert!(rest["next"].is_null());
}
