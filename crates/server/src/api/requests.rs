//! Any of the app's requests over HTTP: it is read, paid for, run, and answered in its medium.

use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::RawPathParams;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LINK};
use axum::http::{HeaderName, Method, Uri};
use axum::response::sse::Event;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use mankala_app::{Answer, Cost, FollowUp, Medium, Next, Request, Step};
use mankala_rules::MAX_RECORD_BYTES;
use tokio::sync::{mpsc, watch};

use crate::failure::{Failure, Result};
use crate::games::Run;
use crate::http::{Gate, Visit};
use crate::limits::Holding;

/// Findings that come faster than this are sent together.
const LEAST_GAP: Duration = Duration::from_millis(80);

pub(super) async fn answer(
    visit: Visit,
    method: Method,
    uri: Uri,
    path: RawPathParams,
    body: Bytes,
) -> Result<Response> {
    let Visit { server: Gate { games, pools, limiter, .. }, client, caller, text } = visit.clone();
    let (asker, is_of_room) = (caller.clone(), uri.path().starts_with("/api/rooms/"));
    let read = move || {
        let method = if method == Method::HEAD { Method::GET } else { method };
        let (path, query) = (&uri.path()["/api/".len()..], uri.query().unwrap_or_default());
        Request::read(method.as_str(), path, query, &body)
            .map(|(it, medium)| (it.cost(&asker), it, medium))
    };
    let (cost, request, medium) = limiter.queue.run(client.id(), read).await??;
    let slot = (medium == Medium::Events).then(|| limiter.stream(client)).transpose()?;
    let held = (slot, pay(&visit, &cost)?);
    let (queue, client) = (limiter.queue, client.id());
    let run = Run { games, pools, queue, client, caller, text, tell: Arc::new(drop) };
    match medium {
        Medium::Json => json(&visit, run, request, cost).await,
        Medium::Events => Ok(events(&visit, run.handle(request).await?, run, held)),
        Medium::File => {
            let kind = if is_of_room { "room" } else { "game" };
            let name =
                path.iter().next().map_or("games".into(), |(_, id)| format!("{kind}-{id:.8}"));
            let headers = attachment(&format!("{name}.mankala"), "text/plain");
            Ok((headers, file(visit, run, request, held).await?).into_response())
        }
        Medium::Spreadsheet => {
            let headers = attachment("standings.csv", "text/csv");
            Ok((headers, file(visit, run, request, held).await?).into_response())
        }
    }
}

fn attachment(name: &str, kind: &str) -> [(HeaderName, String); 2] {
    let disposition = format!("attachment; filename=\"{name}\"");
    [(CONTENT_TYPE, format!("{kind}; charset=utf-8")), (CONTENT_DISPOSITION, disposition)]
}

/// Returns any place that the request holds until it is answered.
fn pay(Visit { server, client, .. }: &Visit, cost: &Cost) -> Result<Option<Holding>> {
    match cost {
        Cost::Play | Cost::Light => Ok(None),
        Cost::Search => server.limiter.search(*client).map(Some),
        Cost::Transfer => server.limiter.transfer(*client).map(Some),
        Cost::NewRoom if !server.site.lets_make_rooms(*client) => Err(Failure::HostOnly),
        Cost::NewRoom => server.limiter.games.spend(*client, 1).map(|()| None),
        Cost::NewGame(lanes) => {
            server.limiter.games.spend(*client, 1)?;
            lanes.iter().try_for_each(|&lane| server.pools.expect_room(&client.id(), lane))?;
            lanes.first().map(|_| server.limiter.searches.spend(*client, 1)).transpose()?;
            Ok(None)
        }
    }
}

async fn json(visit: &Visit, run: Run, request: Request, cost: Cost) -> Result<Response> {
    let (mut step, mut is_unpaid) = (run.handle(request).await?, cost == Cost::Transfer);
    let answer = loop {
        if let Some(answer) = step.answer.take() {
            break answer;
        }
        let next = step.next.ok_or_else(|| Failure::internal("no answer"))?;
        // What an import costs is known only once its file is read.
        if let Next::FollowUp(first_batch) = &next
            && std::mem::take(&mut is_unpaid)
            && let added @ 1.. = run.rehearse(first_batch.clone()).await?
        {
            visit.server.limiter.games.spend(visit.client, added)?;
        }
        step = run.take(next).await?;
    };
    if step.next.is_some() {
        tokio::spawn(run.clone().finish(step));
    }
    let json = match cost {
        Cost::Play | Cost::NewGame(_) => visit.render(answer).await?,
        _ => visit.compute(move || run.games.render(&answer, &run.caller, run.text)).await?,
    };
    Ok(([(CONTENT_TYPE, "application/json")], json).into_response())
}

/// Hanging up ends the work. A reader who is slow skips to the latest.
fn events(visit: &Visit, first: Step, run: Run, held: impl Send + 'static) -> Response {
    let (sender, receiver) = watch::channel(None::<Answer>);
    let latest = sender.clone();
    let run = Run { tell: Arc::new(move |answer| drop(latest.send_replace(Some(answer)))), ..run };
    tokio::spawn(async move {
        tokio::select! {
            _ = run.finish(first) => {}
            () = sender.closed() => {}
        }
    });
    let next = async |(mut receiver, visit, gap): (watch::Receiver<Option<Answer>>, Visit, _)| {
        tokio::time::sleep(gap).await;
        receiver.changed().await.ok()?;
        let answer = receiver.borrow_and_update().clone();
        let event = Event::default().data(visit.render(answer?).await.ok()?);
        Some((event, (receiver, visit, LEAST_GAP)))
    };
    visit.stream(stream::unfold((receiver, visit.clone(), Duration::ZERO), next), held)
}

async fn file(
    visit: Visit,
    run: Run,
    request: Request,
    held: impl Send + 'static,
) -> Result<Response> {
    let is_part =
        matches!(&request, Request::FollowUp(FollowUp::Export(it)) if it.rest().is_some());
    let mut step = run.handle(request).await?;
    let mut text = piece(&visit, &mut step).await?;
    while let Some(next) = step.next.take_if(|_| is_part) {
        let rest = if let Next::FollowUp(FollowUp::Export(it)) = &next { it.rest() } else { None };
        step = run.take(next).await?;
        let more = piece(&visit, &mut step).await?;
        if text.len() + more.len() > MAX_RECORD_BYTES && !text.is_empty() {
            let link = rest.map(|query| [(LINK, format!("</api/records?{query}>; rel=\"next\""))]);
            return Ok((link, text).into_response());
        }
        text += &more;
    }
    if step.next.is_none() {
        return Ok(text.into_response());
    }
    let (sender, mut receiver) = mpsc::channel(1);
    // A task of its own: the body is not polled while its reader stalls, and so must never be the
    // one that waits for the database's lock.
    tokio::spawn(async move {
        let whole = async {
            while sender.send(Ok(std::mem::take(&mut text))).await.is_ok()
                && let Some(next) = step.next.take()
            {
                step = run.take(next).await?;
                text = piece(&visit, &mut step).await?;
            }
            Ok::<_, Failure>(())
        };
        if let Err(failure) = whole.await {
            // It breaks the answer off, so that it is not taken for the whole.
            let _ = sender.send(Err(format!("{failure:?}"))).await;
        }
    });
    let pieces = stream::poll_fn(move |context| {
        let _held = &held;
        receiver.poll_recv(context)
    });
    Ok(Body::from_stream(pieces).into_response())
}

async fn piece(visit: &Visit, step: &mut Step) -> Result<String> {
    visit.render(step.answer.take().ok_or_else(|| Failure::internal("no answer"))?).await
}
