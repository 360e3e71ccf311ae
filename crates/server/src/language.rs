//! The language of a request.

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::ACCEPT_LANGUAGE;
use axum::http::request::Parts;
use axum::http::{HeaderMap, Uri};
use mankala_text::{Catalogue, Language};

use crate::caller::cookie;

/// The words to answer in: by `?lang=`, else the cookie `lang`, else `Accept-Language`.
#[derive(Clone, Copy)]
pub(crate) struct Speech(pub &'static Catalogue);

impl Speech {
    pub(crate) fn of(uri: &Uri, headers: &HeaderMap) -> Self {
        let mut parameters = uri.query().unwrap_or_default().split('&');
        let language = parameters
            .find_map(|parameter| Language::from_tag(parameter.strip_prefix("lang=")?))
            .or_else(|| Language::from_tag(&cookie(headers, "lang")?))
            .or_else(|| most_wanted(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?));
        Self(language.unwrap_or_default().catalogue())
    }
}

impl<S: Sync> FromRequestParts<S> for Speech {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self::of(&parts.uri, &parts.headers))
    }
}

/// Of our languages in a list such as `de, pl;q=0.8, en;q=0.5`, the first of the highest weight.
fn most_wanted(list: &str) -> Option<Language> {
    let weighed = list.rsplit(',').filter_map(|entry| {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        Some((Language::from_tag(tag)?, weight)).filter(|_| weight > 0.0)
    });
    weighed.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(language, _)| language)
}
