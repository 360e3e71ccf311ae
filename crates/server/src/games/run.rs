//! A request on its way: to the database, to a pool, and back, until it is done.

use std::sync::Arc;

use mankala_app::games::Caller;
use mankala_app::{
    Answer, FollowUp, Lane, Needs, Next, Request, Rows, Step, Thought, Tools, handle,
};
use mankala_text::Catalogue;

use super::changes::Games;
use crate::failure::Result;
use crate::limits::{ClientId, FairQueue};
use crate::search::Pools;
use crate::store::Store;
use crate::system::System;

/// Dropping one of its futures stops its thinking, but never a change half way.
#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) games: Games,
    pub(crate) pools: Arc<Pools>,
    /// Where it waits behind its client's other requests.
    pub(crate) queue: FairQueue,
    pub(crate) client: ClientId,
    pub(crate) caller: Caller,
    pub(crate) text: &'static Catalogue,
    /// Takes news on the way.
    pub(crate) tell: Arc<dyn Fn(Answer) + Send + Sync>,
}

impl Run {
    pub(crate) async fn handle(&self, request: Request) -> Result<Step> {
        let Self { games, client, caller, .. } = self.clone();
        if request.needs(&caller) == Needs::default() {
            let work = move || handle(request, Rows::default(), &caller, &System);
            return Ok(self.queue.run(client, work).await??.step);
        }
        let turn = self.queue.enter(client.clone()).await;
        // The database's work goes on when a client hangs up, and so the turn must too.
        tokio::spawn(async move { (games.handle(request, caller, client).await, turn).0 }).await?
    }

    pub(crate) async fn take(&self, next: Next) -> Result<Step> {
        match next {
            Next::FollowUp(follow_up) => self.handle(follow_up.into()).await,
            Next::Thought(thought) => self.think(thought).await,
        }
    }

    /// Takes steps to the end, and tells each answer as news.
    pub(crate) async fn finish(self, mut step: Step) -> Result<()> {
        loop {
            step.answer.into_iter().for_each(&*self.tell);
            let Some(next) = step.next else { return Ok(()) };
            step = self.take(next).await?;
        }
    }

    /// Goes through an import without writing, so that it can be refused whole. Returns how many
    /// games it would add.
    pub(crate) async fn rehearse(&self, first: FollowUp) -> Result<u32> {
        let (mut next, mut count, mut bytes) = (Some(Next::FollowUp(first)), 0, 0);
        while let Some(Next::FollowUp(batch)) = next {
            let caller = self.caller.clone();
            let outcome = self
                .games
                .with_store(move |store| store.handle(batch.into(), &caller, &System))
                .await?;
            for added in outcome.games.iter().filter(|game| game.revision == 0) {
                (count, bytes) = (count + 1, bytes + Store::bytes_of(added));
            }
            next = outcome.step.next;
        }
        let client = self.client.clone();
        self.games.with_store(move |store| store.expect_room(&client, bytes)).await.map(|()| count)
    }

    async fn think(&self, thought: Thought) -> Result<Step> {
        let (pool, Self { client, text, tell, .. }) = (self.pools.of(thought.lane), self.clone());
        // A table that is being built is most likely the one wanted.
        if thought.lane == Lane::Table && pool.queue.load(&client).1 > 0 {
            return Ok(Step::default());
        }
        let work = pool.run(client, move |thinker| {
            thought.run(&Tools { thinker, environment: &System, text, tell: &*tell })
        });
        Ok(work.await??)
    }
}
