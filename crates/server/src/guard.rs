//! What keeps other websites and oversized or slow requests out.

use std::time::Duration;

use axum::body::{Body, BodyDataStream, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{self, ORIGIN};
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;

use crate::refusal::{Refusal, Result};
use crate::{App, site};

pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

pub(crate) async fn admit(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    let host = site::host(headers).filter(|host| app.site.answers_to(host));
    let host = host.ok_or(Refusal::ForeignHost)?;
    let is_own = |origin: &HeaderValue| app.site.is_own_origin(origin.as_bytes(), &host);
    if !headers.get_all(ORIGIN).iter().all(is_own) {
        return Err(Refusal::ForeignOrigin);
    }
    Ok(next.run(request).await)
}

/// Lets a request on only once its whole body has come, within the limits of size and time.
pub(crate) async fn await_body(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let (head, body) = request.into_parts();
    let bytes =
        tokio::time::timeout(app.patience, read(body)).await.or(Err(Refusal::TooSlow))??;
    Ok(next.run(Request::from_parts(head, bytes.into())).await)
}

async fn read(body: Body) -> Result<Vec<u8>> {
    let announced = body.size_hint().lower();
    let (mut chunks, mut bytes) = (body.into_data_stream(), Vec::new());
    while announced.max(bytes.len() as u64) <= MAX_BODY_BYTES as u64 {
        match chunks.next().await {
            Some(chunk) => bytes.extend(chunk.or(Err(Refusal::BadRequest))?),
            None => return Ok(bytes),
        }
    }
    tokio::spawn(discard(chunks));
    Err(Refusal::TooLarge)
}

/// Closing on a client that is still sending would reset the connection before it reads why.
async fn discard(mut chunks: BodyDataStream) {
    let to_the_end = async { while let Some(Ok(_)) = chunks.next().await {} };
    let _ = tokio::time::timeout(Duration::from_secs(2), to_the_end).await;
}

pub(crate) async fn protect(mut response: Response) -> Response {
    let defaults = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        // Under `no-referrer`, browsers send `Origin: null` with our own page's requests.
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
