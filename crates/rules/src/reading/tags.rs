//! What a game's tags say: its rules, its start, and how it was cut short.

use super::at;
use crate::error::excerpt;
use crate::pie::Pie;
use crate::record::{
    DERIVED_TAGS, ENDING_TAGS, FORMAT_VERSION, MOST_HELD_TAGS, PIE_TAG, is_derived,
};
use crate::{
    Game, MAX_PITS, MAX_STONES, MAX_TAGS, Notation, Position, Record, RecordError, RecordProblem,
    Side,
};

/// The names that people give to the tags that set a game up.
type Names = &'static [&'static str];
const RULES: Names = &["Rules", "Variant", "Ruleset", "Zasady", "Wariant"];
const START: Names = &["Start", "Position", "FEN", "Pozycja"];
const PITS: Names = &["Pits", "Holes", "Houses", "Pola"];
const STONES: Names = &["Stones", "Seeds", "Kamienie"];

struct Tag<'a> {
    line: usize,
    name: &'a str,
    value: String,
}

/// What a tag sets, with the tag's name and line.
struct Setting<T> {
    value: T,
    name: &'static str,
    line: usize,
}

#[derive(Default)]
pub(super) struct Tags<'a>(Vec<Tag<'a>>);

impl<'a> Tags<'a> {
    /// Keeps one more than any record may have, which is enough to refuse it.
    pub(super) fn push(&mut self, line: usize, name: &'a str, value: String) {
        if self.0.len() <= MOST_HELD_TAGS + DERIVED_TAGS.len() + 1 {
            self.0.push(Tag { line, name, value });
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn get(&self, name: &str) -> Option<&Tag<'a>> {
        self.0.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// Every record that we write has both of these tags.
    pub(super) fn are_ours(&self) -> bool {
        self.has("Format") && self.has("Rules")
    }

    /// In our own records only `Rules` and `Start` count. A `Pits` there is one that an earlier
    /// release passed over and copied, and the moves were played without it.
    fn sets_up(&self, name: &str) -> bool {
        let mut names = [RULES, START, PITS, STONES].into_iter().flatten();
        names.any(|known| known.eq_ignore_ascii_case(name))
            && (is_derived(name) || !self.are_ours())
    }

    /// The tags that are kept as text.
    fn extras(&self) -> impl Iterator<Item = &Tag<'a>> {
        let is_pie = |tag: &Tag| tag.name.eq_ignore_ascii_case(PIE_TAG) && self.pie() != Pie::Off;
        self.0
            .iter()
            .filter(move |tag| !(is_derived(tag.name) || self.sets_up(tag.name) || is_pie(tag)))
    }

    fn pie(&self) -> Pie {
        match self.get(PIE_TAG).map(|tag| tag.value.trim().to_lowercase()).as_deref() {
            Some("yes") => Pie::Unswapped,
            Some("swapped") => Pie::Swapped,
            _ => Pie::Off,
        }
    }

    /// The position that the game starts from, if the tags are sound.
    pub(super) fn start(
        &self,
        default: &Position,
        notation: Notation,
    ) -> Result<Position, RecordError> {
        self.check_format()?;
        let most = if self.are_ours() { MOST_HELD_TAGS } else { MAX_TAGS };
        if let Some(tag) = self.extras().nth(most) {
            return Err(at(tag.line, RecordProblem::TooManyTags));
        }
        let rules = self.setting(RULES, |_, value| value.parse().map_err(RecordProblem::Rules))?;
        let rules = rules.map_or(default.rules(), |rules| rules.value);
        let pits = self.setting(PITS, |name, value| count(name, value, MAX_PITS))?;
        let stones = self.setting(STONES, |name, value| count(name, value, MAX_STONES))?;
        let start = self.setting(START, |_, value| {
            notation.parse_position(rules, value).map_err(RecordProblem::Start)
        })?;
        if let Some(start) = start {
            let pits = pits.filter(|pits| pits.value != usize::from(start.value.pits()));
            let stones = stones.filter(|stones| stones.value != stones_a_pit(&start.value));
            return pits.or(stones).map_or(Ok(start.value), |other| Err(start.against(&other)));
        }

        // We leave `Start` out of our own records only for the standard start.
        let usual = if self.has("Format") { Position::standard(rules) } else { *default };
        let Some(line) = stones.as_ref().or(pits.as_ref()).map(|setting| setting.line) else {
            return Ok(usual.with(rules, usual.to_move().unwrap_or(Side::South)));
        };
        let pits = pits.map_or(usual.pits().into(), |pits| pits.value);
        let stones = stones.map_or_else(|| stones_a_pit(&usual), |stones| stones.value);
        Position::start(rules, pits, stones).map_err(|error| at(line, RecordProblem::Start(error)))
    }

    /// What the tags of these names say, which must be one thing.
    fn setting<T: PartialEq>(
        &self,
        names: Names,
        parse: impl Fn(&'static str, &str) -> Result<T, RecordProblem>,
    ) -> Result<Option<Setting<T>>, RecordError> {
        let mut found: Option<Setting<T>> = None;
        for &name in names {
            let Some(tag) = self.get(name).filter(|_| self.sets_up(name)) else { continue };
            let value = parse(name, &tag.value).map_err(|problem| at(tag.line, problem))?;
            let setting = Setting { value, name, line: tag.line };
            match found {
                Some(first) if first.value != setting.value => return Err(first.against(&setting)),
                _ => found = Some(setting),
            }
        }
        Ok(found)
    }

    fn check_format(&self) -> Result<(), RecordError> {
        let Some(tag) = self.get("Format") else {
            return Ok(());
        };
        match tag.value.trim().parse::<u32>() {
            Ok(..=FORMAT_VERSION) => Ok(()),
            Ok(newer) => Err(at(tag.line, RecordProblem::NewerFormat(newer.to_string()))),
            Err(_) => Err(tag.bad_value("Format")),
        }
    }

    /// Completes a record whose moves have been read.
    pub(super) fn finish(&self, mut game: Game) -> Result<Record, RecordError> {
        game.pie = self.pie();
        // This withdraws a swap that has no whole turn before it.
        game.rewind(usize::MAX);
        self.terminate(&mut game)?;
        let mut record = Record::new(game);
        self.extras().for_each(|tag| record.set_tag(tag.name, &tag.value));
        for name in ENDING_TAGS {
            self.get(name).inspect(|tag| record.state_ending(name, &tag.value));
        }
        Ok(record)
    }

    fn terminate(&self, game: &mut Game) -> Result<(), RecordError> {
        let (Some(tag), Some(to_move)) = (self.get("Termination"), game.to_move()) else {
            return Ok(());
        };
        let read = |tag: &Tag| Side::from_name(&tag.value).ok_or_else(|| tag.bad_value("Winner"));
        let winner = self.get("Winner").map(read).transpose()?;
        let loser = winner.map_or(to_move, Side::opponent);
        let ended = match tag.value.trim().to_lowercase().as_str() {
            "resigned" => game.resign(loser).is_ok(),
            "forfeit" => game.forfeit(loser).is_ok(),
            "double-forfeit" => game.forfeit_both().is_ok(),
            "time" => game.lose_on_time(loser).is_ok(),
            "adjudicated" => game.adjudicate(winner).is_ok(),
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

impl<T> Setting<T> {
    fn against<U>(&self, other: &Setting<U>) -> RecordError {
        at(self.line.max(other.line), RecordProblem::ConflictingTags(self.name, other.name))
    }
}

fn count(tag: &'static str, value: &str, most: usize) -> Result<usize, RecordProblem> {
    let count = value.trim().parse().ok().filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| RecordProblem::BadTagValue { tag, value: excerpt(value) })
}

/// What each pit held at the start of a game with that many stones.
fn stones_a_pit(position: &Position) -> usize {
    let total = position.in_play() + position.stores.iter().sum::<u16>();
    usize::from(total).div_ceil(2 * usize::from(position.pits()))
}
