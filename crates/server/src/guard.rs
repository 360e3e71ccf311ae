//! What keeps other websites and oversized requests out.

use std::net::IpAddr;
use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{self, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use futures_util::StreamExt;

use crate::refusal::{Refusal, Result};

pub(crate) const MAX_BODY_BYTES: usize = 1 << 20;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; worker-src 'self'; manifest-src 'self'; \
    frame-ancestors 'none'; base-uri 'none'; form-action 'self'";

/// The names that this server answers to. Any other may be a website's own, pointed at us.
#[derive(Clone)]
pub(crate) struct HostNames {
    /// What `--host` said.
    pub(crate) given: String,
    pub(crate) loopback_only: bool,
}

impl HostNames {
    /// The port is not compared, so that a forwarded one works.
    fn include(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else {
            return false;
        };
        let name = authority.host();
        match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => address.to_canonical().is_loopback() || !self.loopback_only,
            Err(_) => ["localhost", &self.given].iter().any(|own| own.eq_ignore_ascii_case(name)),
        }
    }
}

pub(crate) async fn admit(
    State(names): State<HostNames>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let headers = request.headers();
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let host = host.filter(|host| names.include(host)).ok_or(Refusal::ForeignHost)?;
    let own_origin = format!("http://{host}");
    let is_own = |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(own_origin.as_ref());
    if !headers.get_all(ORIGIN).iter().all(is_own) {
        return Err(Refusal::ForeignOrigin);
    }
    if request.body().size_hint().lower() > MAX_BODY_BYTES as u64 {
        tokio::spawn(discard(request.into_body()));
        return Err(Refusal::TooLarge);
    }
    Ok(next.run(request).await)
}

/// Closing on a client that is still sending would reset the connection before it reads why.
async fn discard(body: Body) {
    let mut chunks = body.into_data_stream();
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
