//! Reads `.mankala` files.

mod tags;
mod tokens;

use std::collections::BTreeMap;

use self::tags::Tags;
use self::tokens::{Token, Tokens};
use crate::move_list::MoveReader;
use crate::pasted::is_dash;
use crate::{
    Game, MAX_RECORD_BYTES, MoveListError, Notation, Position, Record, RecordError, RecordProblem,
};

/// The line breaks around an empty line.
const PARAGRAPH_BREAK: usize = 2;

/// The games of a record file, each parsed only when it is asked for, as a game takes a hundred times
/// its text in memory. A bad game is an error in its place, and those after it are still read. There
/// is at least one item: a file with no game in it gives an error.
///
/// ```
/// use mankala_rules::{Position, Records, Rules};
///
/// let file = b"[Round 1] 3-6 2 [Round 2] 4";
/// let mut games = Records::new(file, &Position::standard(Rules::MANKALA));
/// assert_eq!(games.next().unwrap()?.game().moves(), [3, 6, 2]);
/// # Ok::<(), mankala_rules::RecordError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Records {
    text: String,
    /// Where in the text the next game starts, as a byte and as a line.
    offset: usize,
    line: usize,
    default_start: Position,
    notation: Notation,
    /// What is wrong with the file as a whole, until it is told.
    fault: Option<RecordError>,
    /// Whether an empty line has already parted two games of bare moves.
    in_paragraphs: bool,
}

impl Records {
    /// Decodes the file. `default_start` gives the rules and the start of a game whose tags name none.
    pub fn new(file: &[u8], default_start: &Position) -> Self {
        let (text, fault) = match decode(file) {
            Ok(text) => (text, None),
            Err(fault) => (String::new(), Some(fault)),
        };
        Self {
            text,
            offset: 0,
            line: 1,
            default_start: *default_start,
            notation: Notation::Mankala,
            fault,
            in_paragraphs: false,
        }
    }

    /// Reads moves and starts in that notation, except in the records that Mankala wrote.
    #[must_use]
    pub fn in_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }
}

impl Iterator for Records {
    type Item = Result<Record, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let tokens = Tokens { rest: &self.text[self.offset..], line: self.line };
        if tokens.clone().next().is_none() {
            return self.fault.take().map(Err);
        }
        let mut reader = GameReader {
            tokens,
            notation: self.notation,
            tags: Tags::default(),
            comments: BTreeMap::new(),
            in_paragraphs: self.in_paragraphs,
        };
        let record = reader.read(&self.default_start);
        self.offset = self.text.len() - reader.tokens.rest.len();
        (self.line, self.in_paragraphs) = (reader.tokens.line, reader.in_paragraphs);
        Some(record)
    }
}

fn decode(file: &[u8]) -> Result<String, RecordError> {
    if file.len() > MAX_RECORD_BYTES {
        return Err(at(1, RecordProblem::TooLarge));
    }
    // A byte-order mark may say that it is UTF-16.
    #[cfg(not(target_family = "wasm"))]
    let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
    // The browser has seen to that, which spares a phone 130 KB of the library's tables.
    #[cfg(target_family = "wasm")]
    let (text, malformed) = (String::from_utf8_lossy(file), str::from_utf8(file).is_err());
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if malformed || text.contains('\0') {
        let clean = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
        return Err(at(clean.matches('\n').count() + 1, RecordProblem::NotText));
    }
    let has_game = Tokens { rest: &text, line: 1 }.next().is_some();
    has_game.then_some(text).ok_or(at(1, RecordProblem::NoGame))
}

fn at(line: usize, problem: RecordProblem) -> RecordError {
    RecordError { line, problem }
}

/// Takes one game's share of the tokens, all of it even if the game is bad.
struct GameReader<'a> {
    tokens: Tokens<'a>,
    notation: Notation,
    tags: Tags<'a>,
    /// By the number of moves played before them.
    comments: BTreeMap<usize, String>,
    in_paragraphs: bool,
}

impl<'a> GameReader<'a> {
    fn read(&mut self, default_start: &Position) -> Result<Record, RecordError> {
        let tags = self.read_tags();
        let (body, has_tags) = (self.tokens, tags.is_err() || !self.tags.is_empty());
        if self.tags.are_ours() {
            self.notation = Notation::Mankala;
        }
        let start = tags.and_then(|()| self.tags.start(default_start, self.notation));
        let game = start.and_then(|start| self.read_moves(start, start == *default_start));
        if game.is_err() {
            self.pass_over(body, has_tags);
        }
        let mut record = self.tags.finish(game?)?;
        self.comments.iter().for_each(|(&plies, text)| record.add_comment(plies, text));
        Ok(record)
    }

    /// Takes the rest of a bad game, whose `body` follows its tags. If stray text has cut those in two,
    /// the second part is this game's too: alone, it would be played under other rules.
    fn pass_over(&mut self, mut body: Tokens<'a>, has_tags: bool) {
        loop {
            while self.next_in_game(usize::MAX).is_some() {}
            if !(has_tags && self.is_stray(body) && self.tags_go_on()) {
                return;
            }
            // The game's first fault is the one that is told.
            let _ = self.read_tags();
            body = self.tokens;
        }
    }

    /// Whether what follows some tags is no try at moves: it starts with no number, or it has
    /// words, and stands right above the next tag.
    fn is_stray(&self, mut body: Tokens) -> bool {
        match body.next() {
            Some((line, Token::Moves(text))) => {
                let first = text.chars().find(|c| c.is_alphanumeric());
                let next_tag = self.tokens.clone().next();
                let is_wedged = next_tag.is_some_and(|(below, _)| below <= line + 1);
                !first.is_some_and(char::is_numeric)
                    || (is_wedged && text.contains(char::is_alphabetic))
            }
            _ => true,
        }
    }

    /// Whether tags come next, and none of them repeats one of this game's.
    fn tags_go_on(&self) -> bool {
        let mut found = false;
        for (_, token) in self.tokens {
            match token {
                Token::Tag(name, _) if self.tags.has(name) => return false,
                Token::Tag(..) | Token::BadTag => found = true,
                Token::Comment(_) => {}
                Token::Moves(_) | Token::UnclosedComment => break,
            }
        }
        found
    }

    fn read_tags(&mut self) -> Result<(), RecordError> {
        let mut verdict = Ok(());
        while let Some((line, token)) = self.tokens.next_if(|_, token| match token {
            // A repeated tag starts the next game too, or one without moves could not be stored.
            Token::Tag(name, _) => !self.tags.has(name),
            Token::BadTag | Token::Comment(_) => true,
            // A line of dashes holds no move, and so parts no games.
            Token::Moves(text) => text.chars().all(|c| is_dash(c) || c.is_whitespace()),
            Token::UnclosedComment => false,
        }) {
            match token {
                Token::Tag(name, value) => self.tags.push(line, name, value),
                Token::Comment(text) => self.note(0, text),
                Token::Moves(_) => {}
                _ => verdict = verdict.and(Err(at(line, RecordProblem::BadTag))),
            }
        }
        verdict
    }

    /// Bare moves after the end are another game, unless they might be from this game's own start.
    fn read_moves(&mut self, start: Position, is_usual: bool) -> Result<Game, RecordError> {
        let notation = self.notation;
        notation.admit(start).map_err(|error| at(self.tokens.line, RecordProblem::Start(error)))?;
        let (mut game, mut reader) = (Game::new(start), MoveReader::new(notation));
        let bad_move = |line, game: &Game, error| {
            let number = game.moves().len() + 1;
            at(line, RecordProblem::Move(MoveListError { number, error }))
        };
        let (mut first_line, mut last_line) = (None, 1);
        let mut next = self.tokens.next_if(|_, token| !matches!(token, Token::Tag(..)));
        while let Some((line, token)) = next {
            match token {
                Token::Comment(text) => self.note(game.moves().len(), text),
                Token::Moves(text) => {
                    (first_line, last_line) = (first_line.or(Some(line)), line);
                    let play =
                        |number| game.play_all(notation, &[number]).map_err(|fault| fault.error);
                    reader.read(text, play).map_err(|error| bad_move(line, &game, error))?;
                }
                _ => return Err(at(line, RecordProblem::UnclosedComment)),
            }
            // Games stand a paragraph each or a line each. A stray move on its own line is neither.
            next = self.next_in_game(match is_usual && game.outcome().is_some() {
                true if first_line == Some(last_line) => 1,
                true => PARAGRAPH_BREAK,
                false => usize::MAX,
            });
        }
        reader.finish().map_err(|error| bad_move(last_line, &game, error))?;
        Ok(game)
    }

    /// The next token, unless it is a tag, or moves that stand `line_breaks` or more below.
    fn next_in_game(&mut self, mut line_breaks: usize) -> Option<(usize, Token<'a>)> {
        if self.in_paragraphs && self.tags.is_empty() {
            line_breaks = line_breaks.min(PARAGRAPH_BREAK);
        }
        let above = self.tokens.line;
        self.tokens.next_if(|line, token| match token {
            Token::Moves(_) if line - above >= line_breaks => {
                self.in_paragraphs |= line - above >= PARAGRAPH_BREAK;
                false
            }
            token => !matches!(token, Token::Tag(..) | Token::BadTag),
        })
    }

    fn note(&mut self, plies: usize, text: &str) {
        self.comments.entry(plies).or_default().extend([text, " "]);
    }
}
