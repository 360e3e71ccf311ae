//! A game in the terminal, from the greeting to the result.
//!
//! Input is read in whole lines and the terminal's modes are never touched, so however the game
//! ends there is nothing to restore.

mod coaching;
mod ending;
mod pie;

use std::io::{self, BufRead, IsTerminal};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use anstyle::Style;
use mankala_app::games::{Action, Caller, ComputerMove, MoveRequest, SavedGame, UndoRequest};
use mankala_app::{self as app, FollowUp, Rows};
use mankala_arena::{Conditions, Contestant};
use mankala_coach::{Decision, Thinker};
use mankala_engine::Engine;
use mankala_rules::{Game, Mark, Notation, Pit, Position, Record, Rules, Side, format_line};
use mankala_server::System;
use mankala_text::{Catalogue, Explain, Mover, say};
use parking_lot::Mutex;

use super::request::Request;
use super::saving::Saver;
use super::seat::{self, Seat};
use crate::failure::{Failure, Result};
use crate::files::lines::Lines;
use crate::terminal::output::{note, paint, print, print_line, print_prose};
use crate::terminal::{board, interrupt};
use crate::thinking;
use crate::thinking::contestants;

const PLAIN: Style = Style::new();

pub(super) struct Session {
    saved: SavedGame,
    /// As the players began. [`Self::seat`] allows for a swap.
    seats: [Seat; 2],
    seed: u64,
    /// The games begun, this one included.
    games: usize,
    saver: Saver,
    engine: Arc<Engine>,
    coached: bool,
    text: &'static Catalogue,
    /// What to print on leaving now. The handler of Ctrl-C reads it from another thread.
    farewell: Arc<Mutex<String>>,
}

impl Session {
    pub(super) fn new(
        record: Record,
        mut seats: [Seat; 2],
        seed: u64,
        saver: Saver,
        coached: bool,
        text: &'static Catalogue,
    ) -> Self {
        let saved = seat::saved_game(record, &seats);
        seats.rotate_left(saved.game().is_swapped().into());
        let engine = thinking::engine().into();
        let farewell = Arc::default();
        Self { saved, seats, seed, games: 1, saver, engine, coached, text, farewell }
    }

    pub(super) fn run(mut self, time: Option<Duration>, notation: Notation) -> Result {
        let start = |seat: &Seat| {
            seat.computer()
                .map(|player| contestants::start(player, notation, &|| false, self.text, note))
                .transpose()
        };
        let computers = [start(&self.seats[0])?, start(&self.seats[1])?];
        self.note_progress();
        self.leave_on_interrupt();
        self.greet()?;
        let mut input = Lines::new(io::stdin().lock());
        loop {
            let side = self.game().to_move();
            if let Some(side) = side
                && let Some(computer) = &computers[self.saved.first_side(side) as usize]
            {
                self.let_move(side, computer, time)?;
                continue;
            }
            self.draw()?;
            if side.is_none() {
                self.tell_result()?;
                if !self.stays_after_the_end() {
                    return Ok(());
                }
            }
            if self.converse(&mut input)?.is_break() {
                return self.leaving_words().map_or(Ok(()), print_line);
            }
        }
    }

    fn let_move(&mut self, side: Side, computer: &Contestant, time: Option<Duration>) -> Result {
        let before = self.game().clone();
        let decision = self.think(|thinker| {
            computer.decide(
                &before,
                self.seed,
                &Conditions::new(thinker, time, &|| false),
                &mut Default::default(),
            )
        });
        let chosen = ComputerMove::new(&self.saved, decision.as_ref().ok().copied());
        self.ask(|id| FollowUp::ComputerMove(id, chosen).into())?;
        match decision {
            Ok(Decision::Swap) => self.tell_swap(),
            Ok(Decision::Sow(_)) => {
                self.tell_last_move()?;
                let (record, plies) = (&self.saved.record, self.game().moves().len());
                let doubt = self.text.lack_of_proof(
                    !record.has_mark(plies, Mark::Unproven),
                    record.has_mark(plies, Mark::ResultKept),
                );
                doubt.map_or(Ok(()), |doubt| print_prose(PLAIN.dimmed(), &doubt))
            }
            Err(evidence) => {
                let (name, position) = (self.text.side(side), before.position().to_string());
                let reason = contestants::explain(&evidence, self.text);
                print_prose(PLAIN, &say!(self.text, "play-forfeit", name, position, reason))
            }
        }
    }

    fn game(&self) -> &Game {
        self.saved.game()
    }

    /// Has the app change the game. `request` is given its id.
    fn ask(&mut self, request: impl FnOnce(String) -> app::Request) -> app::Result<()> {
        let rows = Rows { games: vec![self.saved.clone()], ..Rows::default() };
        let mut outcome =
            app::handle(request(self.saved.id.clone()), rows, &Caller::sole(), &System)?;
        self.saved = outcome.games.remove(0);
        self.note_progress();
        Ok(())
    }

    fn act(&mut self, action: Action) -> app::Result<()> {
        self.ask(|id| app::Request::Act(id, action))
    }

    fn think<T>(&self, work: impl FnOnce(Thinker) -> T) -> T {
        thinking::think_aloud(&self.engine, self.text, work)
    }

    fn leave_on_interrupt(&self) {
        let farewell = Arc::clone(&self.farewell);
        interrupt::on_request(move || {
            let farewell = farewell.lock();
            let _last_word = io::stdout().lock();
            let _ = print_line(format_args!("\n{farewell}"));
            std::process::exit(0);
        });
    }

    fn greet(&self) -> Result {
        let rules = self.game().start().rules();
        let changes =
            if Rules::NAMED.contains(&rules) { String::new() } else { format!(" ({rules})") };
        print_line(paint(PLAIN.bold(), self.text.rules_name(rules) + &changes))?;
        if self.seats.contains(&Seat::Human) && self.game().to_move().is_some() {
            print_prose(PLAIN, &say!(self.text, "play-welcome"))?;
        }
        Ok(())
    }

    /// Answers a person until the game changes, or breaks if they leave.
    fn converse(&mut self, input: &mut Lines<impl BufRead>) -> Result<ControlFlow<()>> {
        let before = self.game().clone();
        self.explain_pie()?;
        while *self.game() == before {
            self.prompt()?;
            let Some(line) = input.read().map_err(Failure::from)? else {
                return print(if is_dialogue() { "\n" } else { "" }).map(ControlFlow::Break);
            };
            let request = line.text.map_err(Failure::from).and_then(|line| Request::parse(&line));
            if !matches!(request, Ok(Request::Save(_))) {
                self.saver.forget_warning();
            }
            let is_over = self.game().to_move().is_none();
            match request {
                Ok(Request::Review | Request::Again) if !is_over => {
                    print_line(say!(self.text, "play-not-over"))?;
                }
                Ok(Request::Review) => self.review()?,
                Ok(Request::Again) => self.start_again()?,
                Ok(Request::Sow(pits)) => self.sow(&pits, input)?,
                Ok(Request::Swap) => self.swap()?,
                Ok(Request::Hint) => self.hint()?,
                Ok(Request::Undo) => self.undo()?,
                Ok(Request::Help) => {
                    let pits = self.game().position().pits();
                    print_prose(PLAIN, &say!(self.text, "play-help", pits))?;
                }
                Ok(Request::Rules) => {
                    let rules = self.text.rules_explained(self.game().start().rules());
                    print_prose(PLAIN, &format!("\n{}\n", rules.join("\n\n")))?;
                }
                Ok(Request::Save(path)) => {
                    print_prose(PLAIN, &self.saver.save(&self.saved.record, &path, self.text))?;
                }
                Ok(Request::Quit) => return Ok(ControlFlow::Break(())),
                Err(slip) => print_line(slip.words(self.text))?,
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Asks for a move, or what to do after the last one.
    fn prompt(&self) -> Result {
        let prompt = match self.game().to_move() {
            Some(side) => {
                let key = if self.is_reader(side) { "play-prompt-you" } else { "play-prompt" };
                let pits = spaced(self.game().position().legal());
                let prompt = say!(self.text, key, side = self.text.side(side), pits);
                paint(board::colour(side).bold(), prompt)
            }
            None => paint(PLAIN.bold(), say!(self.text, "play-prompt-end")),
        };
        print(prompt + if is_dialogue() { " " } else { "\n" })
    }

    /// Plays the pits for as long as they are legal and a person is to move.
    fn sow(&mut self, pits: &[Pit], input: &mut Lines<impl BufRead>) -> Result {
        for (index, &pit) in pits.iter().enumerate() {
            if self.game().to_move().is_some_and(|side| !self.is_human(side)) {
                let pits = spaced(pits[index..].iter().copied());
                return print_line(say!(self.text, "play-turn-passed", pits));
            }
            let (before, is_judged) = (*self.game().position(), !self.game().is_opening_pie());
            let ply = self.game().moves().len();
            match self.act(Action::Move(MoveRequest { ply, pit, revision: None })) {
                Ok(()) => self.tell_last_move()?,
                Err(slip) => return print_line(slip.explain(self.text)),
            }
            if self.coached && is_judged && self.wants_move_back(&before, pit, input)? {
                return self.undo();
            }
        }
        Ok(())
    }

    /// Goes back to the last position in which a person chose a pit.
    fn undo(&mut self) -> Result {
        let whole = self.game().clone();
        if self.act(Action::Undo(UndoRequest::default())).is_err() {
            return print_line(say!(self.text, "play-nothing-to-undo"));
        }
        if whole.is_swapped() != self.game().is_swapped() {
            print_line(say!(self.text, "play-swap-undone"))?;
        }
        match format_line(self.game().position(), &whole.moves()[self.game().moves().len()..]) {
            moves if moves.is_empty() => Ok(()),
            moves => print_line(say!(self.text, "play-undone", moves)),
        }
    }

    fn tell_last_move(&self) -> Result {
        let played = &self.game().played(self.game().moves().len() - 1).expect("one was just made");
        let mover = if self.is_reader(played.side) { Mover::You } else { Mover::Side };
        print_prose(board::colour(played.side), &self.text.narrate(played, mover).join(" "))
    }

    fn draw(&self) -> Result {
        print_line(format_args!("\n{}\n", board::draw(self.game(), &self.names(), self.text)))
    }

    fn names(&self) -> [String; 2] {
        Side::BOTH.map(|side| {
            let name = self.text.side(side);
            match self.seat(side) {
                Seat::Computer(player) => {
                    let player = shortened(self.text.level(&player.to_string()));
                    say!(self.text, "play-seat", side = name, player)
                }
                Seat::Human if self.is_reader(side) => {
                    say!(self.text, "play-seat-you", side = name)
                }
                Seat::Human => name,
            }
        })
    }

    fn is_human(&self, side: Side) -> bool {
        *self.seat(side) == Seat::Human
    }

    /// Whether that side is "you". Of two people at one keyboard, neither is.
    fn is_reader(&self, side: Side) -> bool {
        self.is_human(side) && !self.is_human(side.opponent())
    }

    /// A sentence with the moves so far. An uneven start goes before it, as they need that too.
    fn with_moves(&self, key: &str) -> String {
        let start = self.game().start();
        let told = say!(self.text, key, moves = format_line(start, self.game().moves()));
        let stones = start.row(Side::South)[0].into();
        if Position::start(start.rules(), start.pits().into(), stones) == Ok(*start) {
            return told;
        }
        format!("{}\n{told}", say!(self.text, "play-began-from", position = start.to_string()))
    }

    /// None once the result has been told.
    fn leaving_words(&self) -> Option<String> {
        let key = if self.game().moves().is_empty() { "play-left-at-start" } else { "play-left" };
        self.game().to_move().map(|_| self.with_moves(key))
    }

    fn note_progress(&self) {
        *self.farewell.lock() = self.leaving_words().unwrap_or_default();
    }
}

/// Whether a terminal both takes the answers and echoes them.
fn is_dialogue() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// A bot's whole command would not fit beside the board.
fn shortened(name: String) -> String {
    const LONGEST: usize = 20;
    name.char_indices().nth(LONGEST).map_or(name.clone(), |(end, _)| format!("{}…", &name[..end]))
}

fn spaced(pits: impl Iterator<Item = Pit>) -> String {
    pits.map(|pit| pit.to_string()).collect::<Vec<_>>().join(" ")
}
