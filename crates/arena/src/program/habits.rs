//! The usual misreadings of the protocol, told apart by all the numbers that a bot has answered with.

use mankala_rules::{Notation, Position, Side};

use crate::Cause;

/// Each holds for as long as it would make every answer legal.
pub(super) struct Habits {
    counts_from_zero: bool,
    reads_souths_row: bool,
}

impl Habits {
    pub(super) fn new(notation: Notation) -> Self {
        let counts_from_zero =
            matches!(notation, Notation::Mankala | Notation::Board | Notation::OpenSpiel);
        Self { counts_from_zero, reads_souths_row: notation == Notation::Mankala }
    }

    /// Returns what would explain that answer, should it be illegal.
    pub(super) fn note(
        &mut self,
        number: u8,
        position: &Position,
        notation: Notation,
    ) -> Option<Cause> {
        let next = notation.pit(position, number.saturating_add(1));
        self.counts_from_zero &= next.is_ok_and(|pit| position.legal().any(|legal| legal == pit));
        let in_south = position.row(Side::South).get(usize::from(number).wrapping_sub(1));
        self.reads_souths_row &= in_south.is_some_and(|&stones| stones > 0);
        let zero = self.counts_from_zero || number == 0 && notation != Notation::Index;
        let causes = [(self.reads_souths_row, Cause::WrongRow), (zero, Cause::CountsFromZero)];
        causes.into_iter().find_map(|(fits, cause)| fits.then_some(cause))
    }
}
