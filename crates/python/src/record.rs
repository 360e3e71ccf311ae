//! `mankala.Record`

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use mankala_rules::{self as rules, Game, MAX_RECORD_BYTES, Notation, Rules, Side};
use mankala_text::say;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::{refusal, text};
use crate::position::{Position, as_list, read_pit};

/// A game: a start, the pits played from it, and tags such as "South" and "Date". `str` writes it
/// as a `.mankala` file.
#[pyclass(module = "mankala", frozen, eq)]
#[derive(PartialEq)]
pub(crate) struct Record(pub(crate) rules::Record);

#[derive(FromPyObject)]
enum Moves {
    Text(String),
    Pits(Vec<i64>),
}

#[pymethods]
impl Record {
    #[new]
    #[pyo3(signature = (start, moves = None, tags = None))]
    fn new(
        start: Position,
        moves: Option<Moves>,
        tags: Option<BTreeMap<String, String>>,
    ) -> PyResult<Self> {
        let mut game = Game::new(start.0);
        let pits = match moves {
            None => Vec::new(),
            Some(Moves::Text(moves)) => Notation::Mankala.parse_moves(&moves).map_err(refusal)?,
            Some(Moves::Pits(numbers)) => {
                numbers.into_iter().map(read_pit).collect::<Result<_, _>>().map_err(refusal)?
            }
        };
        game.play_all(Notation::Mankala, &pits).map_err(refusal)?;
        let mut record = rules::Record::new(game);
        tags.iter().flatten().for_each(|(name, value)| record.set_tag(name, value));
        Ok(Self(record))
    }

    /// Reads one game. Moves with no tags are played from `start`, by default the standard game's.
    #[staticmethod]
    #[pyo3(signature = (text, start = None))]
    fn parse(text: &str, start: Option<Position>) -> PyResult<Self> {
        let several = |_| PyValueError::new_err(say!(self::text(), "python-several-games"));
        <[Self; 1]>::try_from(parse_all(text.as_bytes(), start)?).map(|[one]| one).map_err(several)
    }

    /// The first position.
    #[getter]
    fn start(&self) -> Position {
        Position(*self.0.game().start())
    }

    /// The last position.
    #[getter]
    fn position(&self) -> Position {
        Position(*self.0.game().position())
    }

    /// The position before each move, and then the last.
    #[getter]
    fn positions(&self) -> Vec<Position> {
        self.0.game().positions().iter().copied().map(Position).collect()
    }

    /// The pits played.
    #[getter]
    fn moves(&self) -> Vec<u16> {
        as_list(self.0.game().moves().iter().copied())
    }

    /// Whether the game is over: on the board, or by a resignation, a forfeit or an agreed draw.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.game().to_move().is_none()
    }

    /// "south" or "north", or None for a draw and before the end.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.game().outcome()?.winner.map(Side::name)
    }

    /// A tag that the game itself does not determine, such as "South", "Date" or "Round".
    fn tag(&self, name: &str) -> Option<&str> {
        self.0.tag(name)
    }

    /// The comment that follows the first `count` moves.
    fn comment(&self, count: usize) -> Option<String> {
        self.0.comment_words(count)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        let (moves, end) = (self.0.game().moves().len(), self.0.game().position());
        format!("<Record of {moves} moves to {end} under {}>", end.rules())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((py.get_type::<Self>().getattr("parse")?, (self.__str__(),)))
    }

    fn _repr_svg_(&self) -> String {
        crate::errors::text().picture(self.0.game().position(), mankala_rules::Side::South)
    }
}

/// Every game in a `.mankala` file. Moves with no tags are played from `start`.
#[pyfunction]
#[pyo3(signature = (path, start = None))]
pub(crate) fn read_records(
    py: Python,
    path: PathBuf,
    start: Option<Position>,
) -> PyResult<Vec<Record>> {
    py.detach(|| {
        let mut bytes = Vec::new();
        // One byte past the limit is enough for the reader to refuse it.
        File::open(path)?.take(MAX_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        parse_all(&bytes, start)
    })
}

fn parse_all(bytes: &[u8], start: Option<Position>) -> PyResult<Vec<Record>> {
    let start = start.map_or(rules::Position::standard(Rules::default()), |start| start.0);
    rules::Records::new(bytes, &start).map(|record| record.map(Record).map_err(refusal)).collect()
}
