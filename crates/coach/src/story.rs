//! A review as one player's story: the few moments of theirs that mattered.

use std::cmp::Reverse;

use mankala_rules::Side;

use crate::{Review, ReviewedMove, Verdict};

const MOST_MOMENTS: usize = 3;
/// A smaller loss is a moment only if it changes the result. An estimate needs twice as much.
const NOTABLE_LOSS: i32 = 4;

/// What a game was for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Story<'a> {
    /// The stones by which they were proved to be lost before anybody had chosen a move.
    pub lost_from_start: Option<i32>,
    /// Whether it is proved that they never had a turn with a draw or a win in it.
    pub had_no_chance: bool,
    /// In order.
    pub moments: Vec<Moment<'a>>,
    /// The ply of their worst moment, or with no mistake, of their best.
    pub opens_on: Option<usize>,
}

/// A move of the player's: a mistake, or else [a find](ReviewedMove::find).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment<'a> {
    /// The move.
    pub reviewed: &'a ReviewedMove,
    /// Whether the opponent's last turn had made the result better for the player.
    pub was_a_chance: bool,
}

impl Review {
    /// The game from that player's side.
    pub fn story(&self, side: Side) -> Story<'_> {
        let own = || self.chosen().filter(|it| it.side == side);
        let matters = |it: &&ReviewedMove| match it.exact {
            true => it.verdict() == Verdict::Changes || it.loss() >= NOTABLE_LOSS,
            false => it.loss() >= 2 * NOTABLE_LOSS,
        };
        let mut told: Vec<_> = own().filter(matters).collect();
        told.sort_by_key(|it| Reverse((it.exact, it.verdict(), it.loss(), it.ply)));
        let find =
            own().filter_map(|it| Some((it.find.as_ref()?.loss(), it))).max_by_key(|it| it.0);
        told.truncate(MOST_MOMENTS - usize::from(find.is_some()));
        told.extend(find.map(|(_, reviewed)| reviewed));
        let opens_on = told.first().map(|worst| worst.ply);
        told.sort_by_key(|it| it.ply);

        let first = self.chosen().next().filter(|first| first.exact);
        let lead = first.map(|it| if it.side == side { it.best_value } else { -it.best_value });
        let moment = |reviewed| Moment { reviewed, was_a_chance: self.follows_a_slip(reviewed) };
        Story {
            lost_from_start: lead.filter(|&lead| lead < 0).map(i32::abs),
            had_no_chance: own().next().is_some() && own().all(|it| it.exact && it.best_value < 0),
            moments: told.into_iter().map(moment).collect(),
            opens_on,
        }
    }

    /// Whether the opponent's last turn changed the result, and the mover has kept that gain so far.
    fn follows_a_slip(&self, reviewed: &ReviewedMove) -> bool {
        let earlier = &self.moves[..reviewed.ply];
        let mut turns = earlier.chunk_by(|a, b| a.side == b.side).rev().peekable();
        let so_far = turns.next_if(|turn| turn[0].side == reviewed.side).unwrap_or_default();
        let changes = |turn: &[ReviewedMove]| {
            turn.iter().any(|it| it.exact && !it.pie && it.verdict() == Verdict::Changes)
        };
        !changes(so_far) && turns.next().is_some_and(changes)
    }
}
