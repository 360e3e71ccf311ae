use serde_json::{Value, json};

use super::*;
use crate::games::Receipt;
use crate::secrets::fingerprint;
use crate::{Environment, Outcome, Reader, Refusal, Request, Rows, handle};

struct Device;

impl Environment for Device {
    fn now(&self) -> i64 {
        0
    }

    fn random(&self) -> u128 {
        7
    }

    fn is_device(&self) -> bool {
        true
    }
}

/// The game as a request leaves it, and the answer.
fn try_post(held: &[&SavedGame], path: &str, body: Value) -> Result<(Option<SavedGame>, Value)> {
    let (request, _) = Request::read("POST", path, "", body.to_string().as_bytes()).unwrap();
    let rows = Rows { games: held.iter().copied().cloned().collect(), ..Rows::default() };
    let (caller, text) = (&Caller::sole(), mankala_text::Language::English.catalogue());
    let Outcome { mut games, step, .. } = handle(request, rows, caller, &Device)?;
    let answer = step.answer.unwrap().render(&Reader { caller, text, environment: &Device });
    Ok((games.pop(), serde_json::from_str(&answer).unwrap()))
}

fn post(held: Option<&SavedGame>, path: &str, body: Value) -> (SavedGame, Value) {
    let (game, answer) = try_post(held.as_slice(), path, body).unwrap();
    (game.or(held.cloned()).unwrap(), answer)
}

fn refusal(game: &SavedGame, verb: &str) -> Option<Refusal> {
    try_post(&[game], &format!("games/{}/{verb}", game.id), json!({})).err()
}

fn begin(mut new: Value) -> SavedGame {
    (new["south"], new["north"]) = (json!("human"), json!("invite"));
    post(None, "games", new).0
}

fn act(game: SavedGame, verb: &str, body: Value) -> SavedGame {
    post(Some(&game), &format!("games/{}/{verb}", game.id), body).0
}

fn play(game: SavedGame, pit: u8) -> SavedGame {
    let ply = game.game().moves().len();
    act(game, "moves", json!({ "ply": ply, "pit": pit }))
}

fn letter(game: &SavedGame) -> Option<String> {
    game.by_message(&Caller::sole()).unwrap().letter
}

struct Received {
    game: SavedGame,
    receipt: Receipt,
    seen: usize,
}

/// A reader who has no copy, or who `trusts`, says that the letter is for them.
fn deliver(to: Option<&SavedGame>, from: &SavedGame, trusts: bool) -> Received {
    deliver_as(to, from, (trusts || to.is_none()).then_some("recipient"))
}

fn deliver_as(to: Option<&SavedGame>, from: &SavedGame, role: Option<&str>) -> Received {
    let (game, answer) = post(to, "letters", json!({ "letter": letter(from), "role": role }));
    use Receipt::*;
    let mut receipts = [Latest, Own, Old, Different, ForeignMoves, UnknownReader].into_iter();
    let receipt = receipts.find(|receipt| json!(receipt) == answer["receipt"]).unwrap();
    Received { game, receipt, seen: answer["seen"].as_u64().unwrap() as usize }
}

#[test]
fn both_friends_end_with_the_same_game_under_every_rule_set() {
    for rules in mankala_rules::Rules::NAMED {
        let new = json!({ "rules": rules.name(), "pits": 16, "stones": 2, "name": "Żaneta" });
        let (mut mover, mut waiter) = (begin(new), None);
        while mover.game().to_move().is_some() {
            let before = mover.game().moves().len();
            while letter(&mover).is_none() {
                let pit = mover.game().position().legal().last().unwrap();
                mover = play(mover, pit);
            }
            let Received { game, receipt, seen } = deliver(waiter.as_ref(), &mover, false);
            assert_eq!((receipt, seen, game.game()), (Receipt::Latest, before, mover.game()));
            assert_eq!(letter(&game), None);
            (mover, waiter) = (game, Some(mover));
        }
        assert_eq!(mover.identity, waiter.unwrap().identity);
        assert_eq!(mover.record.tag("South"), Some("Żaneta"));
    }
}

#[test]
fn no_letter_takes_a_move_away_or_makes_one_for_the_reader_unasked() {
    let first = play(begin(json!({})), 1);
    let invited = deliver(None, &first, false).game;
    let (answer, second_thought) = (play(invited.clone(), 1), play(invited, 6));
    let third = play(deliver(Some(&first), &answer, false).game, 6);
    let fourth = play(deliver(Some(&answer), &third, false).game, 6);

    for (copy, sent, wanted) in [
        (&third, &answer, Receipt::Old),
        (&third, &second_thought, Receipt::Different),
        (&third, &first, Receipt::Old),
        (&third, &third, Receipt::Own),
        (&first, &third, Receipt::UnknownReader),
        (&first, &fourth, Receipt::ForeignMoves),
    ] {
        let Received { game, receipt, .. } = deliver(Some(copy), sent, false);
        assert_eq!((receipt, game.game(), game.revision), (wanted, copy.game(), copy.revision));
    }
    assert_eq!(deliver(Some(&first), &fourth, true).game.game(), fourth.game());

    let tried_by_its_sender = deliver(None, &first, false).game;
    assert_eq!(deliver(Some(&tried_by_its_sender), &answer, false).receipt, Receipt::UnknownReader);
    let reseated = deliver(Some(&tried_by_its_sender), &answer, true).game;
    assert_eq!(reseated.sides_of(&Caller::sole()), [Side::South]);
}

#[test]
fn a_resignation_that_crosses_a_turn_keeps_the_turn() {
    let first = play(begin(json!({})), 1);
    let answer = play(deliver(None, &first, false).game, 1);
    let resigned = act(first, "resign", json!({}));
    let ended = deliver(Some(&answer), &resigned, false).game;
    assert_eq!((ended.game().moves(), resigner(ended.game())), (&[1, 1][..], Some(Side::South)));
    assert_eq!(deliver(Some(&resigned), &answer, false).receipt, Receipt::Old);
}

#[test]
fn every_cut_or_changed_letter_is_recognised() {
    let whole = letter(&play(begin(json!({ "name": "Ala" })), 1)).unwrap();
    let code = |sent: &str| Letter::read(sent).err().map(|refusal| refusal.code());
    for at in 0..whole.len() {
        let other = if &whole[at..=at] == "b" { "c" } else { "b" };
        let changed = [&whole[..at], other, &whole[at + 1..]].concat();
        assert_eq!([code(&whole[..at]), code(&changed)], [Some("damaged-link"); 2], "{at}");
    }
    assert_eq!(code("1żżżżża"), Some("damaged-link"));
    assert_eq!(code(&format!("{}\r\n {}).", &whole[..20], &whole[20..])), None);
    for after in [" gg", ".Twój ruch!", "\n\n-- Ala", "_"] {
        assert_eq!(code(&format!("{whole}{after}")), None, "{after}");
    }
    assert_eq!(code(&format!("4abc{}", &fingerprint("4abc")[..8])), Some("newer-link"));
}

#[test]
fn version_1_stays_readable() {
    let sent = "1AAECAwQFBgcICQoLDA0OD25vcnRoCmthbGFoCgpjZmEKbm9ydGgKQWxhCgb656b1e2";
    let Letter { identity, sender, game, names, .. } = Letter::read(sent).unwrap();
    assert_eq!((identity.as_str(), sender), ("000102030405060708090a0b0c0d0e0f", Side::North));
    assert_eq!((game.moves(), resigner(&game)), (&[3, 6, 1][..], Some(Side::North)));
    assert_eq!((game.start().rules().name(), names), ("kalah".into(), [Some("Ala".into()), None]));
}

#[test]
fn a_swap_travels_as_a_turn_of_its_own() {
    let new = json!({ "pie": true, "name": "Ala", "rules": "end=pass" });
    let opener = play(play(begin(new), 3), 6);
    let swapper = act(deliver(None, &opener, false).game, "swap", json!({}));
    assert_eq!(deliver(Some(&swapper), &swapper, false).receipt, Receipt::Own);
    assert_eq!(deliver(Some(&swapper), &opener, false).receipt, Receipt::Old);

    let Received { game, receipt, seen } = deliver(Some(&opener), &swapper, false);
    assert_eq!((receipt, seen, game.game()), (Receipt::Latest, 2, swapper.game()));
    assert_eq!(
        (game.sides_of(&Caller::sole()), game.record.tag("North")),
        (vec![Side::North], Some("Ala"))
    );
    let reply = deliver(Some(&swapper), &play(game, 1), false);
    assert_eq!(
        (reply.receipt, reply.game.sides_of(&Caller::sole())),
        (Receipt::Latest, vec![Side::South])
    );

    let declined = play(deliver(None, &opener, false).game, 1);
    assert_eq!(deliver(Some(&reply.game), &declined, false).receipt, Receipt::Different);
}

#[test]
fn whoever_asks_for_a_rematch_changes_sides_and_the_head_start_stays_with_its_person() {
    let maker = play(begin(json!({ "handicap": "south:4", "name": "Ala" })), 1);
    let maker = act(act(maker, "resign", json!({})), "sent", json!({}));
    let friend = deliver(None, &maker, false).game;
    for (asker, side) in [(maker, Side::North), (friend, Side::South)] {
        let next = act(asker, "again", json!({ "key": "0123456789abcdef" }));
        assert_eq!(
            (next.sides_of(&Caller::sole()), next.record.tag("North")),
            (vec![side], Some("Ala"))
        );
        assert_eq!((next.game().position().store(Side::North), &next.id), (4, &next.identity));
    }
}

fn is_sent(game: &SavedGame) -> Option<bool> {
    game.by_message(&Caller::sole()).unwrap().sent
}

#[test]
fn a_turn_can_be_undone_until_it_is_sent() {
    let turn = play(play(begin(json!({})), 3), 1);
    assert_eq!(is_sent(&turn), Some(false));
    let undone = act(act(turn.clone(), "undo", json!({})), "undo", json!({}));
    assert!(undone.game().moves().is_empty());

    let sent = act(turn, "sent", json!({}));
    assert_eq!((is_sent(&sent), sent.can_undo(&[Side::South])), (Some(true), false));
    assert!(matches!(refusal(&sent, "undo"), Some(Refusal::NothingToUndo)));
    let resigned = act(sent.clone(), "resign", json!({}));
    assert_eq!(is_sent(&resigned), Some(false));
    let withdrawn = act(resigned, "undo", json!({}));
    assert_eq!((withdrawn.game(), is_sent(&withdrawn)), (sent.game(), Some(true)));

    let answered = deliver(Some(&sent), &play(deliver(None, &sent, false).game, 1), false).game;
    assert!(matches!(refusal(&answered, "undo"), Some(Refusal::NothingToUndo)));

    let mut imported = play(begin(json!({})), 1);
    imported.go_by_message(&Caller::sole(), None);
    assert_eq!((is_sent(&imported), imported.can_undo(&[Side::South])), (None, false));
}

#[test]
fn a_browser_with_no_copy_asks_who_reads_and_may_be_the_senders() {
    let turn = play(begin(json!({ "name": "Ala" })), 1);
    let (stored, answer) = try_post(&[], "letters", json!({ "letter": letter(&turn) })).unwrap();
    assert!(stored.is_none());
    assert_eq!(answer["receipt"], "unknown-reader");
    let envelope =
        json!({ "sender": "Ala", "recipient": null, "is_invitation": true, "is_rematch": false });
    assert_eq!(answer["envelope"], envelope);

    let own = deliver_as(None, &turn, Some("sender")).game;
    assert_eq!((own.sides_of(&Caller::sole()), is_sent(&own)), (vec![Side::South], Some(true)));
    assert_eq!(letter(&own), letter(&turn));
}

#[test]
fn two_rematches_that_cross_are_one_game_with_the_names_and_the_score() {
    for pie in [false, true] {
        let first = play(begin(json!({ "name": "Ala", "pie": pie })), 1);
        let greeted = json!({ "letter": letter(&first), "role": "recipient", "name": "Olek" });
        let resigned = act(post(None, "letters", greeted).0, "resign", json!({}));
        assert!(matches!(refusal(&resigned, "again"), Some(Refusal::GameInProgress)));
        let won = deliver(Some(&first), &resigned, false).game;
        let alas = act(won, "again", json!({ "key": "a".repeat(16) }));
        let oleks =
            act(act(resigned, "sent", json!({})), "again", json!({ "key": "o".repeat(16) }));
        assert_eq!((&alas.id, is_sent(&alas)), (&oleks.id, Some(false)));

        let opened = play(deliver(Some(&oleks), &alas, false).game, 1);
        assert!(letter(&opened).unwrap().starts_with('3'));
        for copy in [Some(&alas), None] {
            let Received { game, receipt, .. } = deliver(copy, &opened, false);
            assert_eq!((receipt, game.game()), (Receipt::Latest, opened.game()));
            let names = ["South", "North"].map(|tag| game.record.tag(tag));
            assert_eq!(names, [Some("Olek"), Some("Ala")]);
            assert_eq!(game.series(), Some(Series { south: 0, north: 1, draws: 0 }));
        }
    }
}
