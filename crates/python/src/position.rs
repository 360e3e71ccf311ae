//! `mankala.Position`

use mankala_rules::{self as rules, MAX_PITS, MAX_STONES, MoveError, Notation, Pit, Side};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{refusal, unknown, whole};

/// The stones, the side to move and the rules. It never changes, so it can be a key.
///
/// Each row starts at its owner's pit 1, the farthest from their store. A position that is over is
/// swept, and a player who must pass has passed.
#[pyclass(module = "mankala", frozen, eq, hash, from_py_object)]
#[derive(Clone, Copy, PartialEq, Hash)]
pub(crate) struct Position(pub(crate) rules::Position);

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (south, north, stores = [0, 0], to_move = "south", rules = "mankala"))]
    fn new(
        south: Vec<i128>,
        north: Vec<i128>,
        stores: [i128; 2],
        to_move: &str,
        rules: &str,
    ) -> PyResult<Self> {
        let counts = |name, row: &[i128]| -> PyResult<Vec<_>> {
            row.iter().map(|&count| whole(name, count, 0..=MAX_STONES as u16)).collect()
        };
        let (south, north) = (counts("south", &south)?, counts("north", &north)?);
        let (stores, side) = (counts("stores", &stores)?, read_side("to_move", to_move)?);
        let rules = rules.parse().map_err(refusal)?;
        let position = rules::Position::new(rules, [&south, &north], [stores[0], stores[1]], side);
        position.map(Self).map_err(refusal)
    }

    /// The start of a game with that many pits a side, and that many stones in each.
    #[staticmethod]
    #[pyo3(signature = (rules = "mankala", pits = 6, stones = 4))]
    fn start(rules: &str, pits: i128, stones: i128) -> PyResult<Self> {
        let pits = whole("pits", pits, 1..=MAX_PITS)?;
        let stones = whole("stones", stones, 1..=MAX_STONES / 2)?;
        let start = rules::Position::start(rules.parse().map_err(refusal)?, pits, stones);
        start.map(Self).map_err(refusal)
    }

    /// Reads what `str` writes, or a list in another program's notation.
    #[staticmethod]
    #[pyo3(signature = (text, rules = "mankala", notation = "mankala"))]
    fn parse(text: &str, rules: &str, notation: &str) -> PyResult<Self> {
        let notation =
            Notation::from_name(notation).ok_or_else(|| unknown("notation", Notation::NAMES))?;
        notation.parse_position(rules.parse().map_err(refusal)?, text).map(Self).map_err(refusal)
    }

    /// The name of the rule set.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().name()
    }

    /// The number of pits a side.
    #[getter]
    fn pits(&self) -> u8 {
        self.0.pits()
    }

    /// The stones in South's pits.
    #[getter]
    fn south<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.row(Side::South))
    }

    /// The stones in North's pits.
    #[getter]
    fn north<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.row(Side::North))
    }

    /// The stones in South's store, and in North's.
    #[getter]
    fn stores(&self) -> (u16, u16) {
        Side::BOTH.map(|side| self.0.store(side)).into()
    }

    /// "south" or "north", or None when the game is over.
    #[getter(to_move)]
    fn mover(&self) -> Option<&'static str> {
        self.0.to_move().map(Side::name)
    }

    /// The pits that may be played, from 1.
    #[getter]
    fn legal(&self) -> Vec<u16> {
        as_list(self.0.legal())
    }

    /// Whether the game is over.
    #[getter]
    fn is_over(&self) -> bool {
        self.0.to_move().is_none()
    }

    /// "south" or "north", or None for a draw and before the end.
    #[getter]
    fn winner(&self) -> Option<&'static str> {
        self.0.outcome()?.winner.map(Side::name)
    }

    /// That side's store minus the other.
    fn lead(&self, side: &str) -> PyResult<i32> {
        Ok(self.0.lead(read_side("side", side)?))
    }

    /// The position after a move. An extra move leaves the same side to move.
    fn play(&self, pit: i64) -> PyResult<Self> {
        read_pit(pit).and_then(|pit| self.0.after(pit)).map(Self).map_err(refusal)
    }

    /// A side's pits and store, and then the other's. By default the side is the one to move, or
    /// South when the game is over.
    #[pyo3(signature = (side = None))]
    fn board<'py>(
        &self,
        py: Python<'py>,
        side: Option<&str>,
    ) -> PyResult<Bound<'py, PyArray1<i16>>> {
        let side = side.map(|name| read_side("side", name)).transpose()?.or(self.0.to_move());
        let first = side.unwrap_or(Side::South);
        let half = |side| self.0.row(side).iter().copied().chain([self.0.store(side)]);
        Ok(PyArray1::from_iter(py, half(first).chain(half(first.opponent())).map(u16::cast_signed)))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position.parse('{}', rules='{}')", self.0, self.0.rules())
    }

    fn __getnewargs__(&self) -> (Vec<u16>, Vec<u16>, (u16, u16), &'static str, String) {
        let [south, north] = Side::BOTH.map(|side| self.0.row(side).to_vec());
        (south, north, self.stores(), self.mover().unwrap_or("south"), self.rules())
    }

    /// A line drawing in black and white, with South below and the mover marked.
    fn svg(&self) -> String {
        crate::errors::text().picture(&self.0, Side::South)
    }

    fn _repr_svg_(&self) -> String {
        self.svg()
    }
}

pub(crate) fn read_pit(number: i64) -> Result<Pit, MoveError> {
    number.try_into().map_err(|_| MoveError::NotAPit(number.to_string()))
}

/// PyO3 would make `bytes` of the pits themselves.
pub(crate) fn as_list(pits: impl IntoIterator<Item = Pit>) -> Vec<u16> {
    pits.into_iter().map(u16::from).collect()
}

fn read_side(argument: &str, name: &str) -> PyResult<Side> {
    Side::from_name(name).ok_or_else(|| unknown(argument, Side::NAMES))
}
