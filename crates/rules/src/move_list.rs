//! Move lists as text: `3-6 2-1 5`.

use crate::error::excerpt;
use crate::{MoveError, MoveListError, Pit, Position};

/// Reads pit numbers between any mix of spaces, commas, semicolons and dashes, passing over move
/// numbers such as `1.`. Whether the moves are legal is for [`crate::Game::play_all`] to say.
pub fn parse_moves(text: &str) -> Result<Vec<Pit>, MoveListError> {
    let mut reader = MoveReader::default();
    let mut pits = Vec::new();
    let outcome = words(text)
        .try_for_each(|word| reader.read(word).map(|pit| pits.extend(pit)))
        .and_then(|()| reader.finish());
    match outcome {
        Ok(()) => Ok(pits),
        Err(error) => Err(MoveListError { number: pits.len() + 1, error }),
    }
}

/// Writes moves played from `start`: a turn's extra moves joined by hyphens, turns apart.
pub fn format_line(start: &Position, pits: &[Pit]) -> String {
    let mut text = String::new();
    let mut position = *start;
    let mut previous_mover = None;
    for &pit in pits {
        let mover = position.to_move();
        if !text.is_empty() {
            text.push(if mover == previous_mover { '-' } else { ' ' });
        }
        text += &pit.to_string();
        previous_mover = mover;
        position = position.after(pit).unwrap_or(position);
    }
    text
}

/// Word processors turn hyphens into any of these.
pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The moves and move numbers in a text; a move number keeps its dot.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || is_dash(c) || matches!(c, ',' | ';'))
        .flat_map(|word| word.split_inclusive(['.', '…']))
}

/// Tells moves from move numbers.
#[derive(Default)]
pub(crate) struct MoveReader<'a> {
    unanswered_number: Option<&'a str>,
}

impl<'a> MoveReader<'a> {
    /// The pit that a word names, or `None` for a move number.
    pub(crate) fn read(&mut self, word: &'a str) -> Result<Option<Pit>, MoveError> {
        let digits = word.trim_end_matches(['.', '…']);
        let not_a_pit = || MoveError::NotAPit(excerpt(word));
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(not_a_pit());
        }
        if digits.is_empty() {
            Ok(None)
        } else if digits.len() < word.len() {
            self.finish()?;
            self.unanswered_number = Some(digits);
            Ok(None)
        } else {
            self.unanswered_number = None;
            digits.parse().map(Some).map_err(|_| not_a_pit())
        }
    }

    /// The `5.` in `3-6 2 5.` may be a move before a full stop, so it must not vanish in silence.
    pub(crate) fn finish(&self) -> Result<(), MoveError> {
        match self.unanswered_number {
            Some(number) => Err(MoveError::DanglingMoveNumber(excerpt(number))),
            None => Ok(()),
        }
    }
}
