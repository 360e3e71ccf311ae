use mankala_app::games::Caller;
use mankala_app::{Refusal, Request};
use rusqlite::params;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::lists::{LATEST_FIRST, OF_IDENTITY, OLDEST_FIRST, list_query};
use super::*;
use crate::system::System;

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("games.sqlite"), Limits::default()).unwrap();
    (folder, store)
}

fn post(path: &str, body: Value) -> (Request, Caller, ClientId) {
    let (request, _) = Request::read("POST", path, "", body.to_string().as_bytes()).unwrap();
    (request, Caller::sole(), ClientId("192.0.2.1".into()))
}

fn adding() -> (Request, Caller, ClientId) {
    post("games", json!({ "south": "human", "north": "human" }))
}

fn playing(id: &str, ply: usize, pit: u8) -> (Request, Caller, ClientId) {
    post(&format!("games/{id}/moves"), json!({ "ply": ply, "pit": pit }))
}

fn new_game(store: &Store) -> String {
    store.commit(vec![adding()], &System).0.games.remove(0).0.id
}

#[test]
fn a_change_sees_the_earlier_ones_and_is_refused_alone() {
    let (_folder, store) = store();
    let id = new_game(&store);
    let outcomes =
        store.commit(vec![playing(&id, 0, 3), playing(&id, 1, 3), playing(&id, 1, 1)], &System).1;
    assert!(matches!(outcomes[..], [Ok(_), Err(Failure::Refused(Refusal::IllegalMove(_))), Ok(_)]));
    assert_eq!(store.game(&id).unwrap().unwrap().game().moves(), [3, 1]);
}

#[test]
fn a_full_disk_refuses_the_whole_group_and_not_the_next() {
    let (_folder, store) = store();
    let allow = |pages: u32| store.connection.pragma_update(None, "max_page_count", pages).unwrap();
    let id = new_game(&store);
    let group = || {
        let many = std::iter::repeat_with(adding).take(200);
        [playing(&id, 0, 1)].into_iter().chain(many).chain([playing(&id, 1, 1)]).collect()
    };
    // SQLite takes this to mean no more pages than it has.
    allow(1);
    assert!(
        store
            .commit(group(), &System)
            .1
            .iter()
            .all(|outcome| matches!(outcome, Err(Failure::DiskFull)))
    );
    assert!(store.game(&id).unwrap().unwrap().game().moves().is_empty());
    allow(1000);
    assert!(store.commit(group(), &System).1.iter().all(Result::is_ok));
}

#[test]
fn an_owners_games_are_neither_scanned_for_nor_sorted() {
    let (_folder, store) = store();
    for (query, search) in [
        (list_query(LATEST_FIRST), "members_by_owner (owner=? AND changed<?)"),
        (list_query(OLDEST_FIRST), "members_by_owner (owner=? AND changed>?)"),
        (list_query(OF_IDENTITY), "members_by_identity (owner=? AND identity=?)"),
    ] {
        let mut plan = store.connection.prepare(&format!("EXPLAIN QUERY PLAN {query}")).unwrap();
        let steps = plan.query_map(params!["host", "", 1], |row| row.get::<_, String>("detail"));
        let steps = steps.unwrap().map(|step| step.unwrap() + "\n").collect::<String>();
        assert!(steps.contains(search), "{steps}");
        assert!(!steps.contains("SCAN") && !steps.contains("B-TREE"), "{steps}");
    }
}

#[test]
fn a_commit_is_synced_through_the_drives_cache() {
    let (_folder, store) = store();
    let setting = |name| store.connection.pragma_query_value(None, name, |row| row.get(0));
    assert_eq!([setting("synchronous"), setting("fullfsync")], [Ok(2), Ok(1)]);
}
