//! Reads `.mankala` files.

use std::iter::Peekable;

use crate::error::excerpt;
use crate::move_list::{MoveReader, words};
use crate::notation::QUOTES;
use crate::record::{FORMAT_VERSION, is_name_char};
use crate::{
    Game, MAX_RECORD_BYTES, MoveListError, Position, Record, RecordError, RecordProblem, Rules,
    Side,
};

/// A real record has a dozen. The limit keeps the search for a repeated tag short.
const MOST_TAGS: usize = 256;

/// Reads each game of a record file. A bad game is an error in its place, and those after it are
/// still read. The list is never empty: a file with no game in it gives one error.
///
/// `default_start` gives the rule set and the start of a game whose tags name none.
pub fn read_records(file: &[u8], default_start: &Position) -> Vec<Result<Record, RecordError>> {
    if file.len() > MAX_RECORD_BYTES {
        return vec![Err(at(1, RecordProblem::TooLarge))];
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(file);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if malformed || text.contains('\0') {
        let clean = text.split(['\0', char::REPLACEMENT_CHARACTER]).next().unwrap_or_default();
        return vec![Err(at(clean.matches('\n').count() + 1, RecordProblem::NotText))];
    }

    let mut tokens = Tokens { rest: &text, line: 1 }.peekable();
    let mut records = Vec::new();
    while tokens.peek().is_some() {
        records.push(take_game(&mut tokens).into_record(default_start));
    }
    if records.is_empty() {
        records.push(Err(at(1, RecordProblem::NoGame)));
    }
    records
}

fn at(line: usize, problem: RecordProblem) -> RecordError {
    RecordError { line, problem }
}

enum Token<'a> {
    Tag(&'a str, String),
    BadTag,
    Comment(&'a str),
    UnclosedComment,
    Moves(&'a str),
}

/// Each token with the number of the line that it starts on.
struct Tokens<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Tokens<'a> {
    fn advance(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn advance_to(&mut self, ends: &[char]) -> &'a str {
        self.advance(self.rest.find(ends).unwrap_or(self.rest.len()))
    }

    fn skip(&mut self, unwanted: impl Fn(char) -> bool) -> &'a str {
        self.advance(self.rest.len() - self.rest.trim_start_matches(unwanted).len())
    }

    fn tag(&mut self) -> Option<Token<'a>> {
        let blank = |c: char| c.is_whitespace() && c != '\n';
        self.advance(1);
        self.skip(blank);
        let name = self.skip(is_name_char);
        self.skip(blank);
        let quoted = self.rest.chars().next().filter(|c| QUOTES.contains(c));
        self.advance(quoted.map_or(0, char::len_utf8));

        // The value ends at the first `]` after a closing quote, so it may hold brackets itself.
        let mut value = String::new();
        let mut closed_at = None;
        let mut chars = self.rest.char_indices().take_while(|&(_, c)| c != '\n').peekable();
        while let Some((index, c)) = chars.next() {
            if c == ']' && (quoted.is_none() || closed_at.is_some()) {
                value.truncate(closed_at.unwrap_or(value.len()));
                self.advance(index + 1);
                return (!name.is_empty()).then_some(Token::Tag(name, value));
            }
            let escaped = chars.next_if(|&(_, next)| c == '\\' && matches!(next, '"' | '\\'));
            let closes = match quoted {
                Some('"') => c == '"',
                Some(_) => QUOTES.contains(&c),
                None => false,
            };
            if closes {
                closed_at = Some(value.len());
            } else if !blank(c) {
                closed_at = None;
            }
            value.push(escaped.map_or(c, |(_, escaped)| escaped));
        }
        self.advance_to(&['\n']);
        None
    }

    fn comment(&mut self) -> Token<'a> {
        self.advance(1);
        // Stopping at the next tag line keeps one lost brace from swallowing the games after it.
        let mut length = 0;
        while let Some(offset) = self.rest[length..].find(['}', '\n']) {
            length += offset + 1;
            if self.rest[..length].ends_with('}') {
                return Token::Comment(&self.advance(length)[..length - 1]);
            }
            if starts_tag(&self.rest[length..]) {
                self.advance(length);
                return Token::UnclosedComment;
            }
        }
        self.advance(self.rest.len());
        Token::UnclosedComment
    }
}

fn starts_tag(line: &str) -> bool {
    let after_name = line.strip_prefix('[').map(|rest| rest.trim_start_matches(is_name_char));
    after_name.is_some_and(|rest| rest.starts_with(" \""))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        // Files joined with `cat` have a byte-order mark before each game.
        self.skip(|c| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}'));
        let line = self.line;
        let token = match self.rest.chars().next()? {
            '[' => self.tag().unwrap_or(Token::BadTag),
            '{' => self.comment(),
            _ => Token::Moves(self.advance_to(&['\n', '[', '{'])),
        };
        Some((line, token))
    }
}

struct Tag<'a> {
    line: usize,
    name: &'a str,
    value: String,
}

/// One game's share of the file.
#[derive(Default)]
struct GameText<'a> {
    tags: Vec<Tag<'a>>,
    body: Vec<(usize, Token<'a>)>,
}

fn take_game<'a>(tokens: &mut Peekable<Tokens<'a>>) -> GameText<'a> {
    let mut game = GameText::default();
    let mut has_moves = false;
    while let Some((line, token)) = tokens.next_if(|(_, token)| match token {
        // A repeated tag starts the next game too, or one without moves could not be stored.
        Token::Tag(name, _) => !has_moves && game.tag(name).is_none(),
        Token::BadTag => !has_moves,
        _ => true,
    }) {
        has_moves |= matches!(token, Token::Moves(_) | Token::UnclosedComment);
        match token {
            Token::Tag(name, value) if game.tags.len() < MOST_TAGS => {
                game.tags.push(Tag { line, name, value });
            }
            token => game.body.push((line, token)),
        }
    }
    game
}

impl GameText<'_> {
    fn tag(&self, name: &str) -> Option<&Tag<'_>> {
        self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    fn into_record(self, default_start: &Position) -> Result<Record, RecordError> {
        self.check_format()?;
        let mut game = Game::new(self.start(default_start)?);
        let mut comments = Vec::new();
        let mut reader = MoveReader::default();
        let bad_move = |line, game: &Game, error| {
            let number = game.moves().len() + 1;
            at(line, RecordProblem::Move(MoveListError { number, error }))
        };
        let mut last_line = 1;
        for &(line, ref token) in &self.body {
            match *token {
                Token::Tag(..) | Token::BadTag => return Err(at(line, RecordProblem::BadTag)),
                Token::UnclosedComment => return Err(at(line, RecordProblem::UnclosedComment)),
                Token::Comment(text) => comments.push((game.moves().len(), text)),
                Token::Moves(text) => {
                    last_line = line;
                    let played = words(text).try_for_each(|word| match reader.read(word)? {
                        Some(pit) => game.play_all(&[pit]).map_err(|fault| fault.error),
                        None => Ok(()),
                    });
                    played.map_err(|error| bad_move(line, &game, error))?;
                }
            }
        }
        reader.finish().map_err(|error| bad_move(last_line, &game, error))?;
        self.terminate(&mut game)?;

        let mut record = Record::new(game);
        for tag in &self.tags {
            record.set_tag(tag.name, &tag.value);
        }
        for (plies, text) in comments {
            record.add_comment(plies, text);
        }
        Ok(record)
    }

    fn check_format(&self) -> Result<(), RecordError> {
        let Some(tag) = self.tag("Format") else {
            return Ok(());
        };
        match tag.value.trim().parse::<u32>() {
            Ok(..=FORMAT_VERSION) => Ok(()),
            Ok(newer) => Err(at(tag.line, RecordProblem::NewerFormat(newer.to_string()))),
            Err(_) => Err(tag.bad_value("Format")),
        }
    }

    fn start(&self, default: &Position) -> Result<Position, RecordError> {
        let rules = match self.tag("Rules") {
            Some(tag) => Rules::from_name(&tag.value)
                .ok_or_else(|| at(tag.line, RecordProblem::UnknownRules(excerpt(&tag.value))))?,
            None => default.rules(),
        };
        let (line, start) = match self.tag("Start") {
            Some(tag) => (tag.line, Position::parse(rules, &tag.value)),
            // We leave the tag out of our own records only for the standard start.
            None if self.tag("Format").is_some() => return Ok(Position::standard(rules)),
            None => (1, Position::parse(rules, &default.to_string())),
        };
        start.map_err(|error| at(line, RecordProblem::Start(error)))
    }

    fn terminate(&self, game: &mut Game) -> Result<(), RecordError> {
        let (Some(tag), Some(to_move)) = (self.tag("Termination"), game.to_move()) else {
            return Ok(());
        };
        let loser = match self.tag("Winner") {
            Some(tag) => {
                Side::from_name(&tag.value).ok_or_else(|| tag.bad_value("Winner"))?.opponent()
            }
            None => to_move,
        };
        let ended = match tag.value.trim().to_lowercase().as_str() {
            "resigned" => game.resign(loser).is_ok(),
            "forfeit" => game.forfeit(loser).is_ok(),
            "agreed" => game.agree_draw().is_ok(),
            _ => false,
        };
        ended.then_some(()).ok_or_else(|| tag.bad_value("Termination"))
    }
}

impl Tag<'_> {
    fn bad_value(&self, tag: &'static str) -> RecordError {
        let value = excerpt(&self.value);
        at(self.line, RecordProblem::BadTagValue { tag, value })
    }
}
