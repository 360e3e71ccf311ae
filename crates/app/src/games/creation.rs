//! Making a game.

use mankala_coach::{Handicap, Start};
use mankala_rules::{Game, Position, Record};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::caller::Caller;
use super::clock::TimeControl;
use super::computer::lane_of;
use super::saved::SavedGame;
use super::seating::{INVITE, Player, name_tag, tidy_name};
use super::view::GameView;
use crate::position::Named;
use crate::practice::Opponent;
use crate::secrets::{derived_secret, fingerprint};
use crate::wire::Side;
use crate::{Context, Environment, Lane, Needs, Outcome, Reader, Refusal, Result, Step, Wanted};

const SHORTEST_KEY: usize = 16;
/// Tells a rematch that the extra stones are a person's, and not a side's.
pub(super) const HANDICAP_TAG: &str = "Handicap";

/// A game to start.
#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// `human` (the caller), `invite` (a friend), a level, or `match` (the computer at the caller's strength).
    #[schema(example = "human")]
    south: String,
    /// `human` (the caller), `invite` (a friend), a level, or `match` (the computer at the caller's strength).
    #[schema(example = "hard")]
    north: String,
    /// The rule set, and any changes to it, such as `kalah,end=stuck`; `mankala` by default.
    rules: Option<String>,
    /// Pits a side; 6 by default.
    #[schema(minimum = 1, maximum = 16)]
    pits: Option<usize>,
    /// Stones in each pit; 4 by default.
    #[schema(minimum = 1, maximum = 1024)]
    stones: Option<usize>,
    /// The start, in place of `pits` and `stones`.
    position: Option<String>,
    /// Who begins; by default the one that `position` names, or else South.
    first: Option<First>,
    /// `usual`, `random` (shuffled, both rows alike) or `fair` (proved drawn). Not with `position`.
    start: Option<String>,
    /// Extra stones in one store, such as `south:4`.
    #[schema(example = "south:4")]
    handicap: Option<String>,
    /// Whether the second player may swap sides in answer to the first turn.
    pie: Option<bool>,
    /// For two people, live or at one screen.
    clock: Option<TimeControl>,
    /// The caller's name, of up to 40 characters.
    name: Option<String>,
    /// North's name, where the caller plays both sides and `name` is South's.
    north_name: Option<String>,
    /// A random secret of 16 characters or more. Asking again with it gives the same game.
    #[schema(min_length = 16)]
    key: Option<String>,
}

/// Who makes the first move.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum First {
    South,
    North,
    Random,
}

impl First {
    fn side(self, seed: u64) -> mankala_rules::Side {
        match self {
            Self::South => mankala_rules::Side::South,
            Self::North => mankala_rules::Side::North,
            Self::Random => mankala_rules::Side::BOTH[(seed % 2) as usize],
        }
    }
}

pub(crate) fn read_start(name: Option<&str>) -> Result<Start> {
    let read = |name| Start::from_name(name).ok_or_else(|| Refusal::UnknownStart(name.into()));
    name.map_or(Ok(Start::Usual), read)
}

impl NewGame {
    pub(crate) fn needs(&self, maker: &Caller) -> Needs {
        let earlier = Key::earlier_id(self.key.as_deref(), maker);
        let has_match = self.opponents().any(|opponent| opponent == Opponent::Match);
        Needs::games(Wanted::Ids(earlier.into_iter().collect())).with_progress(has_match).writing()
    }

    pub(crate) fn lanes(&self) -> Vec<Lane> {
        let is_exhibition = self.opponents().count() == 2;
        self.opponents().map(|opponent| lane_of(opponent, false, is_exhibition)).collect()
    }

    fn opponents(&self) -> impl Iterator<Item = Opponent> {
        [&self.south, &self.north].into_iter().filter_map(|name| Opponent::from_name(name))
    }

    fn game(&self, key: &Key, &Context { caller, environment, .. }: &Context) -> Result<SavedGame> {
        let (players, invited) = self.seating()?;
        let invited = invited.map(mankala_rules::Side::from);
        let mut record = self.record(key.seed().into())?;
        let mut name = tidy_name(self.name.as_deref())?;
        for (side, player) in mankala_rules::Side::BOTH.into_iter().zip(players) {
            if let Player::Computer(opponent) = player {
                record.set_tag(name_tag(side), opponent.name());
            } else if let Some(name) = name.take_if(|_| invited != Some(side)) {
                record.set_tag(name_tag(side), &name);
            }
        }
        if let Some(name) = tidy_name(self.north_name.as_deref())? {
            if players != [Player::Human; 2] || invited.is_some() {
                return Err(Refusal::BadField("north_name".into()));
            }
            record.set_tag(name_tag(mankala_rules::Side::North), &name);
        }
        let mut game =
            SavedGame::new(record, players, caller, environment).keyed(key, caller, environment);
        game.members[0].token = Some(fingerprint(&key.secret("token", caller)));
        match invited {
            Some(side) if environment.is_device() => {
                game.seat_by_message(side.opponent(), caller, Default::default());
            }
            Some(side) => game.open_seat(side, caller, &key.secret("invite", caller)),
            None => {}
        }
        if self.clock.is_some() && (players != [Player::Human; 2] || game.is_by_message()) {
            return Err(Refusal::ClockNeedsPeople);
        }
        game.set_time_control(self.clock.map(TimeControl::checked).transpose()?);
        Ok(game)
    }

    /// The players, and the side that is left for a friend.
    fn seating(&self) -> Result<([Player; 2], Option<Side>)> {
        let seat = |word: &str| {
            let is_invite = word.trim().eq_ignore_ascii_case(INVITE);
            (!is_invite).then(|| Player::from_name(word)).transpose()
        };
        match [seat(&self.south)?, seat(&self.north)?] {
            [Some(south), Some(north)] => Ok(([south, north], None)),
            [None, Some(Player::Human)] => Ok(([Player::Human; 2], Some(Side::South))),
            [Some(Player::Human), None] => Ok(([Player::Human; 2], Some(Side::North))),
            _ => Err(Refusal::BadSeats),
        }
    }

    fn record(&self, seed: u64) -> Result<Record> {
        let mut start = self.start(seed)?;
        let read = |text: &str| Handicap::from_name(text).ok_or(Refusal::BadHandicap);
        let handicap = self.handicap.as_deref().map(read).transpose()?;
        if let Some(handicap) = handicap {
            start = handicap.apply(&start)?;
        }
        start.to_move().ok_or(Refusal::GameOver)?;
        let game = Game::new(start);
        let mut record =
            Record::new(if self.pie == Some(true) { game.under_pie_rule() } else { game });
        handicap.inspect(|handicap| record.set_tag(HANDICAP_TAG, &handicap.to_string()));
        Ok(record)
    }

    fn start(&self, seed: u64) -> Result<Position> {
        let (rules, position) = (self.rules.as_deref(), self.position.as_deref());
        let given =
            Named { rules, position, pits: self.pits, stones: self.stones, ..Named::default() }
                .read()?;
        let to_move = given.to_move().ok_or(Refusal::GameOver)?;
        let usual = given.with(given.rules(), self.first.map_or(to_move, |first| first.side(seed)));
        match read_start(self.start.as_deref())? {
            Start::Usual => Ok(usual),
            _ if position.is_some() => Err(Refusal::BadField("start".into())),
            kind => kind.arrange(&usual, seed).ok_or(Refusal::NoFairStart),
        }
    }
}

/// A game just made or joined, with the one sight of its secrets.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CreatedGame {
    #[serde(flatten)]
    game: GameView,
    /// Plays the caller's seats, as `Authorization: Bearer TOKEN`.
    token: String,
    /// The secret that takes the `invite` seat, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    invite: Option<String>,
}

impl SavedGame {
    /// As a game that is begun today.
    pub(super) fn keyed(
        mut self,
        key: &Key,
        maker: &Caller,
        environment: &dyn Environment,
    ) -> Self {
        (self.id, self.seed) = (key.secret("id", maker), key.seed());
        // A letter names its game by the identity.
        if environment.is_device() {
            self.identity.clone_from(&self.id);
        }
        self.date_today(environment);
        self
    }

    /// Secrets are stored only as fingerprints.
    pub(super) fn shown_with(self, token: String, invite: Option<String>) -> Step {
        Step::json(move |reader| {
            let holder = Reader { caller: &reader.caller.clone().holding(&token), ..*reader };
            CreatedGame {
                game: GameView::new(&self, &holder),
                token: token.clone(),
                invite: invite.clone(),
            }
        })
    }
}

/// A game's id, secrets and luck follow from its request's key, so that one which is sent again gets
/// the same answer.
pub(crate) struct Key(String);

impl Key {
    pub(crate) fn new(given: Option<&str>, environment: &dyn Environment) -> Result<Self> {
        let key = given.map_or_else(|| environment.secret(), str::to_owned);
        let is_long = key.chars().count() >= SHORTEST_KEY;
        is_long.then_some(Self(key)).ok_or(Refusal::BadField("key".into()))
    }

    /// The id of the game that it has made before, if it has.
    pub(super) fn earlier_id(given: Option<&str>, maker: &Caller) -> Option<String> {
        given.map(|key| Self(key.to_owned()).secret("id", maker))
    }

    pub(crate) fn secret(&self, purpose: &str, maker: &Caller) -> String {
        derived_secret(&format!("{purpose} {} {}", maker.browser().unwrap_or_default(), self.0))
    }

    pub(super) fn seed(&self) -> u32 {
        let digits = derived_secret(&format!("seed {}", self.0));
        u32::from_str_radix(&digits[..8], 16).expect("a secret is hexadecimal")
    }
}

pub(crate) fn create(context: Context, new: &NewGame) -> Result<Outcome> {
    let key = Key::new(new.key.as_deref(), context.environment)?;
    let [token, invite] = ["token", "invite"].map(|purpose| key.secret(purpose, context.caller));
    let game = new.game(&key, &context)?;
    let invite = game.waiting_seat().map(|_| invite);
    Ok(begin(context, game, |game| game.shown_with(token, invite)))
}

/// Stores a new game, unless its key has made it before.
pub(super) fn begin(
    mut context: Context,
    mut game: SavedGame,
    show: impl FnOnce(SavedGame) -> Step,
) -> Outcome {
    if let Ok(earlier) = context.game(&game.id) {
        return show(earlier).into();
    }
    game.fit_to(&context.rows.progress.training);
    Outcome { games: vec![game.clone()], ..show(game).into() }
}

/// So that a mere visit leaves no game behind.
pub(crate) fn draft(context: Context, new: &NewGame) -> Result<Outcome> {
    let game = new.game(&Key::new(new.key.as_deref(), context.environment)?, &context)?;
    Ok(SavedGame { id: String::new(), ..game }.shown().into())
}
