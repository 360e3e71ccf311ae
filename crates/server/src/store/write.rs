//! Handling many requests in one transaction.

use std::collections::VecDeque;

use mankala_app::games::{Caller, Member, SavedGame};
use mankala_app::rooms::Room;
use mankala_app::{Cost, Environment, Outcome, Request, Step, handle};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use super::progress::Rewritten;
use super::{Store, read_stored};
use crate::failure::{Failure, Result};
use crate::limits::ClientId;

/// What a transaction has stored, in order.
#[derive(Default)]
pub(crate) struct Written {
    /// Each with the client that it counts against.
    pub(crate) games: Vec<(SavedGame, ClientId)>,
    pub(crate) rooms: Vec<Room>,
}

/// An outcome that may be written.
struct Decided {
    outcome: Outcome,
    /// Whom it counts against.
    client: ClientId,
    progress: Option<Rewritten>,
}

impl Store {
    /// Handles the requests in order, and returns how each goes on once they are on disk. One that
    /// is refused leaves the others alone. If the database fails, they all fail: even a refusal
    /// may have rested on a change that is now undone.
    pub(crate) fn commit(
        &self,
        requests: Vec<(Request, Caller, ClientId)>,
        environment: &dyn Environment,
    ) -> (Written, Vec<Result<Step>>) {
        let count = requests.len();
        let failed = |failure| std::iter::repeat_n(failure, count).map(Err).collect();
        self.transact(requests, environment).unwrap_or_else(|it| (Written::default(), failed(it)))
    }

    /// Writes nothing.
    pub(crate) fn handle(
        &self,
        request: Request,
        caller: &Caller,
        environment: &dyn Environment,
    ) -> Result<Outcome> {
        let rows = self.load(&request.needs(caller), caller)?;
        Ok(handle(request, rows, caller, environment)?)
    }

    fn transact(
        &self,
        requests: Vec<(Request, Caller, ClientId)>,
        environment: &dyn Environment,
    ) -> Result<(Written, Vec<Result<Step>>)> {
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        let (mut written, mut steps) = (Written::default(), Vec::new());
        for request in self.resumptions(environment.now())? {
            if let Ok(decided) =
                self.decide(request, &Caller::default(), ClientId::SERVER, environment)
            {
                self.write_with_sequels(decided, &mut written, environment)?;
            }
        }
        for (request, caller, client) in requests {
            steps.push(match self.decide(request, &caller, client, environment) {
                Ok(decided) => Ok(self.write_with_sequels(decided, &mut written, environment)?),
                Err(failure) => Err(failure),
            });
        }
        let now = environment.now();
        self.beat(now)?;
        transaction.commit()?;
        self.last_commit.set(Some(now));
        Ok((written, steps))
    }

    fn write_with_sequels(
        &self,
        mut first: Decided,
        written: &mut Written,
        environment: &dyn Environment,
    ) -> Result<Step> {
        let step = std::mem::take(&mut first.outcome.step);
        let mut sequels = VecDeque::from(std::mem::take(&mut first.outcome.sequels));
        self.write(first, written)?;
        while let Some(sequel) = sequels.pop_front() {
            match self.decide(
                Request::Sequel(sequel),
                &Caller::default(),
                ClientId::SERVER,
                environment,
            ) {
                Ok(mut decided) => {
                    sequels.extend(decided.outcome.sequels.drain(..));
                    self.write(decided, written)?;
                }
                Err(Failure::Refused(_)) => {}
                Err(failure) => return Err(failure),
            }
        }
        Ok(step)
    }

    /// What to write, if there is room for it. A game or a tournament that is begun needs none, so that
    /// it can end.
    fn decide(
        &self,
        request: Request,
        caller: &Caller,
        asker: ClientId,
        environment: &dyn Environment,
    ) -> Result<Decided> {
        let cost = request.cost(caller);
        let mut outcome = self.handle(request, caller, environment)?;
        let progress =
            outcome.change.take().map(|(owner, it)| self.rewrite(owner, it)).transpose()?;
        let (maker, growth) = match &outcome.room {
            Some(room) => self.bill_for_room(room, &outcome.games, &cost)?,
            None => self.bill_for_games(&outcome.games, progress.as_ref(), &cost)?,
        };
        let client = maker.unwrap_or(asker);
        self.expect_room(&client, growth)?;
        if cost == Cost::Transfer {
            self.place_in_list(caller, &mut outcome.games)?;
        }
        // What could not be read back would spoil its owner's whole list.
        outcome
            .games
            .iter()
            .try_for_each(|game| read_stored(&game.record.to_string()).map(drop))?;
        Ok(Decided { outcome, client, progress })
    }

    /// Who has made what is changed, unless it is new, and the bytes that need room.
    fn bill_for_games(
        &self,
        games: &[SavedGame],
        progress: Option<&Rewritten>,
        cost: &Cost,
    ) -> Result<(Option<ClientId>, usize)> {
        // A rematch comes second, and counts against whoever made the game before it.
        let begun = games.first().filter(|_| *cost != Cost::Transfer);
        let maker = begun.map(|game| self.client_of(&game.id)).transpose()?.flatten();
        let growth = progress.filter(|_| maker.is_none()).map_or(0, |it| it.growth.max(0));
        let new: usize = games.iter().skip(maker.iter().count()).map(Self::bytes_of).sum();
        Ok((maker, new + growth as usize))
    }

    fn bill_for_room(
        &self,
        room: &Room,
        games: &[SavedGame],
        cost: &Cost,
    ) -> Result<(Option<ClientId>, usize)> {
        let (maker, before) = self.account_of_room(&room.id)?.unzip();
        if maker.is_none() {
            self.expect_free_code(room)?;
        }
        let asked_for = games.iter().filter(|_| matches!(cost, Cost::NewGame(_)));
        let growth = Self::bytes_of_room(room) - before.unwrap_or(0);
        Ok((maker, growth + asked_for.map(Self::bytes_of).sum::<usize>()))
    }

    fn write(
        &self,
        Decided { outcome, client, progress }: Decided,
        written: &mut Written,
    ) -> Result<()> {
        outcome.room.iter().try_for_each(|room| self.write_room(room, &client))?;
        outcome.games.iter().try_for_each(|game| self.write_game(game, &client))?;
        progress.iter().try_for_each(|progress| self.write_progress(progress, &client))?;
        written.rooms.extend(outcome.room);
        written.games.extend(outcome.games.into_iter().map(|game| (game, client.clone())));
        Ok(())
    }

    fn write_game(&self, game: &SavedGame, client: &ClientId) -> Result<()> {
        // Deleting a game deletes its members.
        let delete = "DELETE FROM games WHERE id = ? RETURNING client, bytes";
        let mut delete = self.connection.prepare_cached(delete)?;
        let old: Option<(String, i64)> =
            delete.query_row([&game.id], |row| row.try_into()).optional()?;
        if let Some((former, bytes)) = old {
            self.count_stored(&ClientId(former), -bytes)?;
        }
        if game.is_kept() {
            self.count_stored(client, insert_game(&self.connection, game, client)?)?;
        }
        Ok(())
    }
}

/// Returns the bytes that it counts for.
fn insert_game(connection: &Connection, game: &SavedGame, client: &ClientId) -> Result<i64> {
    let bytes = Store::bytes_of(game) as i64;
    let statement =
        "INSERT INTO games (id, identity, client, bytes, revision, seed, changed, south,
        north, computer_to_move, record, undone_record, undone_stops, friends, clock, deadline, room)
        VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)";
    connection.prepare_cached(statement)?.execute(params![
        game.id,
        game.identity,
        client.0,
        bytes,
        game.revision.cast_signed(),
        game.seed,
        game.changed,
        game.players[0].name(),
        game.players[1].name(),
        game.awaits_computer(),
        game.record.to_string(),
        game.undone.as_ref().map(|undone| undone.record.to_string()),
        game.undone.as_ref().map(|undone| serde_json::json!(undone.stops).to_string()),
        game.friends.as_ref().map(|friends| serde_json::json!(friends).to_string()),
        game.clock.as_ref().map(|clock| serde_json::json!(clock).to_string()),
        game.deadline(),
        game.room,
    ])?;
    let mut insert = connection.prepare_cached(
        "INSERT INTO members (game, number, owner, browser, token, plays_south, plays_north,
         listed, changed, identity) VALUES (?,?,?,?,?,?,?,?,?,?)",
    )?;
    let SavedGame { id, changed, identity, .. } = game;
    for (number, member) in (0..).zip(&game.members) {
        let Member { owner, browser, token, seats: [south, north], listed } = member;
        insert.execute(params![
            id, number, owner, browser, token, south, north, listed, changed, identity
        ])?;
    }
    Ok(bytes)
}
