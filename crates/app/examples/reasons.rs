//! Measures how many mistakes get a reason that accounts for half of their loss, and fails below 90%.
//! The mistakes are all those of 4 stones or more in games between `easy` and `medium`.
//!
//! `reasons [GAMES [LANGUAGE]]`: given a language, it also prints each reason beside its board.

use std::collections::BTreeMap;
use std::process::ExitCode;

use mankala_coach::{Level, Thinker};
use mankala_engine::{Engine, Job};
use mankala_rules::{Game, Position, Rules, format_line};
use mankala_text::Language;

const USUAL_GAMES: u64 = 100;
const LEAST_LOSS: i32 = 4;

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let games = arguments.next().map_or(USUAL_GAMES, |it| it.parse().expect("a number of games"));
    let text = arguments.next().map(|it| Language::from_tag(&it).expect("en or pl").catalogue());
    let engine = Engine::new(None, 4 << 30);
    let thinker = Thinker::new(&engine, Job::new(&|| false), &Default::default);
    let (mut kinds, mut mistakes, mut explained) = (BTreeMap::new(), 0, 0);
    for seed in 0..games {
        let mut game = Game::new(Position::standard(Rules::MANKALA));
        while let Some(side) = game.to_move() {
            let level = [Level::Easy, Level::Medium][(side as usize + seed as usize) % 2];
            let choice = level.choose(game.position(), seed, &thinker).expect("the game goes on");
            game.play(choice.pit).expect("a level's pit is legal");
        }
        for reviewed in thinker.review(&game, |_| {}).moves {
            let Some(why) = reviewed.why.as_ref().filter(|why| why.loss() >= LEAST_LOSS) else {
                continue;
            };
            mistakes += 1;
            explained += u32::from(2 * why.stones >= reviewed.loss());
            *kinds.entry(why.kind.name()).or_insert(0) += 1;
            if let Some(text) = text {
                let position = &game.positions()[reviewed.ply];
                println!("{position}: {} for {} of {}", why.kind.name(), why.stones, why.loss());
                println!("  {}", text.reason(why));
                let [played, better] =
                    [&why.played, &why.better].map(|it| format_line(position, &it.pits));
                println!("  {played} | {better}");
            }
        }
    }
    for (kind, count) in kinds {
        println!("{kind}: {count}");
    }
    let percent = 100.0 * f64::from(explained) / f64::from(mistakes);
    println!(
        "{explained} of {mistakes} reasons, or {percent:.1}%, account for half of the loss or more"
    );
    if percent >= 90.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
