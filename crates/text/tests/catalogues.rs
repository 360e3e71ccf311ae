//! The two catalogues say the same things, and say them rightly.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use mankala_coach::{Thinker, choose_at_random};
use mankala_engine::{Engine, Job};
use mankala_rules::{Game, Position, Rules, Side};
use mankala_text::{Explain, Language, Mover, printable, say};

/// Each key in a language's files, with the variables that its message uses.
fn variables_by_key(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let folder = format!("{}/locales/{}", env!("CARGO_MANIFEST_DIR"), language.code());
    let mut messages = BTreeMap::<String, BTreeSet<String>>::new();
    for file in fs::read_dir(folder).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        let mut key = "";
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if !line.starts_with(' ') {
                key = line.split(' ').next().unwrap();
            }
            let names = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            messages.entry(key.to_owned()).or_default().extend(names.map(str::to_owned));
        }
    }
    messages.retain(|key, _| !key.starts_with('-'));
    messages
}

#[test]
fn both_languages_have_the_same_keys_and_variables() {
    let [english, polish] = [Language::English, Language::Polish].map(variables_by_key);
    for key in english.keys().chain(polish.keys()) {
        assert_eq!(english.get(key), polish.get(key), "{key}");
    }
}

#[test]
fn every_file_is_loaded() {
    for &language in Language::ALL {
        let loaded: BTreeSet<_> = language.catalogue().keys("").map(str::to_owned).collect();
        assert_eq!(loaded, variables_by_key(language).into_keys().collect());
    }
}

#[test]
fn plurals_agree_with_their_numbers() {
    let stones = |language: Language| {
        [1, 2, 5, 12, 22].map(|count| say!(language.catalogue(), "stones", count))
    };
    let polish = ["1 kamień", "2 kamienie", "5 kamieni", "12 kamieni", "22 kamienie"];
    assert_eq!(stones(Language::Polish), polish);
    assert_eq!(stones(Language::English)[..2], ["1 stone", "2 stones"]);
}

#[test]
fn a_language_is_read_from_a_locale() {
    assert_eq!(Language::from_tag("pl_PL.UTF-8"), Some(Language::Polish));
    assert_eq!(Language::from_tag("EN-gb"), Some(Language::English));
    assert_eq!(Language::from_tag("plt"), None);
}

#[test]
fn every_rule_set_is_named_and_explained_in_its_own_way() {
    for text in Language::ALL.iter().map(|language| language.catalogue()) {
        // Where players pass, no stones are left over: 32 pairs of combinations play alike.
        let explained = Rules::combinations().map(|rules| text.rules_explained(rules));
        assert_eq!(explained.collect::<BTreeSet<_>>().len(), 192 - 32);
        let names = Rules::combinations().map(|rules| text.rules_name(rules));
        assert_eq!(names.collect::<BTreeSet<_>>().len(), 8 + 1);
    }
}

#[test]
fn surprises_are_explained() {
    let house = |changes: &str| changes.parse().unwrap();
    let cases = [
        (house("capture=opposite"), "1,0,1/1,1,1", 1, "you take 1 stone from pit 2", "zostaje na"),
        (
            house("end=pass"),
            "1,1,0/0,0,0",
            1,
            "opponent has no stones",
            "nie ma kamieni, więc pasuje",
        ),
        (house("end=pass"), "0,1/1,1", 2, "so you pass", "pasujesz"),
        (house("leftovers=other"), "0,1/2,1", 2, "you take the 3 stones", "3 kamienie z drugiego"),
        (house("sowing=relay"), "1,6/1,1", 2, "were lifted from", "z którego je wzięto"),
        (Rules::MANKALA, "1,2/1,1", 2, "from pit 2.", "Rozsiewasz 2 kamienie z pola 2."),
        (Rules::MANKALA, "2,1/1,1", 1, "you move again", "masz dodatkowy ruch"),
        (Rules::MANKALA, "1,0,1/1,4,1", 1, "you take 5 stones", "Zabierasz z obu pól 5 kamieni"),
        (Rules::MANKALA, "1,0,1/1,0,1", 1, "nothing is captured", "bicia nie ma"),
        (Rules::KALAH_EMPTY, "1,0,1/1,0,1", 1, "to the store alone", "idzie do domu sam"),
        (Rules::MANKALA, "9,1/1,1", 1, "came from, twice.", "2 razy omijają pole startowe 1"),
        (Rules::AVALANCHE, "1,1/1,1", 1, "1 stone reaches", "do domu wpada 1 kamień"),
        (
            Rules::MANKALA,
            "0,1/2,1",
            2,
            "opponent takes the 3 stones",
            "zabiera do domu 3 kamienie ze swojego",
        ),
    ];
    for (rules, position, pit, english, polish) in cases {
        let played = Position::parse(rules, position).unwrap().play(pit).unwrap();
        for (language, wanted) in [(Language::English, english), (Language::Polish, polish)] {
            let told = language.catalogue().narrate(&played, Mover::You).join(" ");
            assert!(told.contains(wanted), "{told}");
        }
    }
}

#[test]
fn a_capture_has_one_count_and_a_sweep_names_its_owner() {
    let told = |position, pit, mover| {
        let played = Position::parse(Rules::MANKALA, position).unwrap().play(pit).unwrap();
        Language::English.catalogue().narrate(&played, mover).pop().unwrap()
    };
    assert!(told("1,0,1/1,4,1", 1, Mover::You).ends_with("pit 2: you take 5 stones from the two."));
    let sweep = |mover| told("2,1/0,1 N", 2, mover);
    assert!(sweep(Mover::Opponent("Ala")).ends_with("you take the 3 stones left in your row."));
    assert!(sweep(Mover::Named("Ala")).ends_with("South takes the 3 stones left in their row."));
}

#[test]
fn every_reason_has_its_words_and_names_both_pits() {
    let engine = Engine::default();
    let thinker = Thinker::new(&engine, Job::new(&|| false), &Default::default);
    let mut told = BTreeSet::new();
    for (seed, rules) in (0..30).zip([Rules::MANKALA, Rules::KGP].into_iter().cycle()) {
        let next = |it: &Position| it.after(choose_at_random(it, seed)?.pit).ok();
        let game = std::iter::successors(Some(Position::standard(rules)), next);
        for position in game.filter(|it| it.in_play() <= 20) {
            let whys =
                position.legal().filter_map(|pit| thinker.why(&position, Some(pit), &[]).unwrap());
            for (why, language) in
                whys.flat_map(|why| Language::ALL.iter().map(move |it| (why.clone(), it)))
            {
                let text = language.catalogue();
                for (half, pit) in [
                    (text.against(&why), why.played_line[0]),
                    (text.in_favour(&why), why.best_line[0]),
                ] {
                    let names = |noun| half.to_lowercase().contains(&format!("{noun} {pit}"));
                    assert!((names("pit") || names("z pola")) && !half.contains("  "), "{half}");
                    told.insert(half.replace(|it: char| it.is_ascii_digit(), ""));
                }
            }
        }
    }
    assert!(told.len() > 100, "{}", told.len());
}

#[test]
fn a_reason_tells_of_the_worse_move_and_then_of_the_better() {
    let engine = Engine::default();
    let position = Position::parse(Rules::MANKALA, "4,0,0,3,1,0/4,3,3,0,0,3 13 14 S").unwrap();
    let thinker = Thinker::new(&engine, Job::new(&|| false), &Default::default);
    let why = thinker.why(&position, Some(1), &[]).unwrap().unwrap();
    assert_eq!(
        Language::Polish.catalogue().reason(&why),
        "Przez ruch z pola 1 tracisz serię 4 dodatkowych ruchów, a z nią 8 kamieni. \
         Ruch z pola 4 da ci 4 dodatkowe ruchy i razem 8 kamieni."
    );
}

#[test]
fn an_outcome_gives_its_reason_the_stores_and_the_winner() {
    let mut game = Game::new(Position::standard(Rules::MANKALA));
    game.play(3).unwrap();
    game.resign(Side::South).unwrap();
    let told = Language::Polish.catalogue().outcome(&game.outcome().unwrap());
    assert_eq!(told, "Południe poddaje partię. Południe 1, Północ 0: wygrywa Północ.");
}

#[test]
fn users_text_cannot_steer_a_terminal() {
    assert_eq!(printable("żółw\x1b[2J\u{202e}\n"), "żółw�[2J��");
    let error = Position::parse(Rules::MANKALA, "\x1b[2J/1").unwrap_err();
    let told = error.explain(Language::English.catalogue());
    assert_eq!(told, "“�[2J” is not a number of stones.");
}
