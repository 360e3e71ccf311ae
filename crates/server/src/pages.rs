//! The HTML pages. They hold words and layout; the scripts in `web/` fetch all that changes.

use std::collections::BTreeMap;

use askama::Template;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use mankala_text::{Catalogue, Language, say};
use serde_json::json;

use crate::App;
use crate::language::Speech;

/// The pages in the menu, by name and path.
const MENU: &[(&str, &str)] = &[
    ("play", "/"),
    ("learn", "/learn"),
    ("puzzles", "/puzzles"),
    ("analysis", "/analysis"),
    ("games", "/games"),
    ("rules", "/rules"),
];

/// A handler for the page with that name and template.
macro_rules! page {
    ($name:literal, $template:literal) => {
        async |Speech(text): Speech| {
            #[derive(Template)]
            #[template(path = $template)]
            struct Source {
                page: Page,
            }
            respond(&Source { page: Page { name: $name, text } })
        }
    };
}

pub(crate) fn router() -> Router<App> {
    let play = get(page!("play", "play.html"));
    Router::new()
        .route("/", play.clone())
        .route("/games/{id}", play)
        .route("/games", get(page!("games", "games.html")))
        .route("/games/{id}/review", get(page!("review", "review.html")))
        .route("/learn", get(page!("learn", "learn.html")))
        .route("/puzzles", get(page!("puzzles", "puzzles.html")))
        .route("/analysis", get(page!("analysis", "analysis.html")))
        .route("/rules", get(page!("rules", "rules.html")))
}

pub(crate) async fn not_found(speech: Speech) -> (StatusCode, Response) {
    (StatusCode::NOT_FOUND, page!("missing", "missing.html")(speech).await)
}

fn respond(source: &impl Template) -> Response {
    let html = source.render().expect("a template only joins strings");
    ([(header::CACHE_CONTROL, "no-cache")], Html(html)).into_response()
}

/// What a template can ask for.
struct Page {
    /// Names the page's title in the catalogue, and its script.
    name: &'static str,
    text: &'static Catalogue,
}

impl Page {
    fn say(&self, key: &str) -> String {
        say!(self.text, key)
    }

    fn say_of(&self, family: &str, member: &str) -> String {
        self.say(&format!("{family}-{member}"))
    }

    fn title(&self) -> String {
        self.say_of("page-title", self.name)
    }

    fn language(&self) -> Language {
        self.text.language()
    }

    /// This page in the language that the switch leads to.
    fn other_language(&self) -> Self {
        let other = Language::ALL.iter().find(|&&language| language != self.language());
        Self { text: other.map_or(self.text, |language| language.catalogue()), ..*self }
    }

    /// The JSON that `web/words.js` reads.
    fn script_words(&self) -> String {
        let family = |prefix: &'static str, alias: &'static str| {
            let entry = move |key: &str| (key.replacen(prefix, alias, 1), self.text.unfilled(key));
            self.text.keys(prefix).map(entry)
        };
        let messages: BTreeMap<_, _> = family("ui-", "")
            .chain(family("level-", "level-"))
            .chain(family("rules-name-", "rules-"))
            .collect();
        // One example of each plural category; the script puts its own number in.
        let [one, few, many] = [1, 2, 5].map(|count| say!(self.text, "stones", count = count));
        let stones = json!({ "one": one, "few": few, "many": many, "other": many });
        json!({ "messages": messages, "stones": stones }).to_string()
    }
}
