//! The pages, and what their templates can ask for.

use std::collections::BTreeMap;

use askama::Template;
use mankala_rules::Rules;
use mankala_text::{Catalogue, Language, familiar_rules, say};
use serde_json::json;

/// The pages in the menu.
const MENU: &[&str] = &["play", "learn", "puzzles", "analysis", "games", "rules"];

/// Where a page comes from, which decides what it links to.
#[derive(Clone, Copy)]
pub enum Host<'a> {
    /// `mankala serve`.
    Server {
        /// Whether to say how the host gets their games, as the reader may be the host and not known.
        mentions_host_link: bool,
    },
    /// Static files, with a language's pages side by side.
    Site {
        /// The way from the page to the scripts and styles.
        assets: &'a str,
        /// The scripts that the pages share, to be fetched all at once.
        modules: &'a [String],
    },
}

/// Declares each page with its name, its template and its routes.
macro_rules! pages {
    ($($variant:ident: $name:literal, $template:literal, $routes:expr;)*) => {
        /// One of the screens.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Page {
            $(#[doc = $template] $variant,)*
        }

        impl Page {
            /// The pages that people move between, each with its routes on a server.
            pub fn routed() -> impl Iterator<Item = (Self, &'static [&'static str])> {
                let all: [(_, &[_]); _] = [$((Self::$variant, &$routes),)*];
                all.into_iter().filter(|(_, routes)| !routes.is_empty())
            }

            /// Names its script, and its file on the site.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Its HTML.
            pub fn render(self, text: &'static Catalogue, host: Host) -> String {
                let html = match self {
                    $(Self::$variant => {
                        #[derive(Template)]
                        #[template(path = $template)]
                        struct Source<'a> {
                            page: Context<'a>,
                        }
                        Source { page: Context { name: $name, text, host } }.render()
                    })*
                };
                html.expect("a template only joins strings")
            }
        }
    };
}

pages! {
    Play: "play", "play.html", ["/", "/games/{id}"];
    Games: "games", "games.html", ["/games"];
    Review: "review", "review.html", ["/games/{id}/review"];
    Learn: "learn", "learn.html", ["/learn"];
    Puzzles: "puzzles", "puzzles.html", ["/puzzles"];
    Worksheet: "worksheet", "worksheet.html", ["/worksheet"];
    Mistakes: "mistakes", "mistakes.html", ["/mistakes"];
    Progress: "progress", "progress.html", ["/progress"];
    Analysis: "analysis", "analysis.html", ["/analysis"];
    Rules: "rules", "rules.html", ["/rules"];
    Rooms: "rooms", "rooms.html", ["/rooms", "/join"];
    Room: "room", "room.html", ["/rooms/{id}"];
    Projector: "projector", "projector.html", ["/rooms/{id}/projector"];
    Missing: "missing", "missing.html", [];
    Entrance: "index", "entrance.html", [];
}

impl Page {
    /// Whether it is about rooms, which the site does not have.
    pub fn needs_server(self) -> bool {
        matches!(self, Self::Rooms | Self::Room | Self::Projector)
    }
}

/// What a template can ask for.
struct Context<'a> {
    /// Names the page's title in the catalogue, and its script.
    name: &'static str,
    text: &'static Catalogue,
    host: Host<'a>,
}

impl Context<'_> {
    fn is_site(&self) -> bool {
        matches!(self.host, Host::Site { .. })
    }

    fn mentions_host_link(&self) -> bool {
        matches!(self.host, Host::Server { mentions_host_link: true })
    }

    fn asset(&self, path: &str) -> String {
        match self.host {
            Host::Server { .. } => format!("/assets/{path}"),
            Host::Site { assets, .. } => format!("{assets}/{path}"),
        }
    }

    fn modules(&self) -> &[String] {
        if let Host::Site { modules, .. } = self.host { modules } else { &[] }
    }

    /// As `addresses.js` has it in each backend.
    fn link(&self, page: &str) -> String {
        match (self.host, page) {
            (Host::Server { .. }, "play") => "/".into(),
            (Host::Server { .. }, _) => format!("/{page}"),
            (Host::Site { .. }, _) => format!("{page}.html"),
        }
    }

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
        self.in_language(other.unwrap_or(&self.language()))
    }

    fn in_language(&self, language: &Language) -> Self {
        Self { text: language.catalogue(), ..*self }
    }
}

/// Gives a page of the site its words and its drawings, as a copy in each page would add up.
pub fn common_script(text: &Catalogue) -> String {
    let (words, definitions) = (json!(script_words(text, false)), json!(definitions()));
    format!(
        "document.body.dataset.words = {words};\n\
         document.querySelector(\".definitions\").innerHTML = {definitions};\n"
    )
}

/// The icons, and the paints of the boards.
fn definitions() -> String {
    #[derive(Template)]
    #[template(
        source = r#"<defs>{% include "icons.html" %}{% include "paints.html" %}</defs>"#,
        ext = "html"
    )]
    struct Definitions;
    Definitions.render().expect("a template only joins strings")
}

/// The JSON that `web/shell/words.js` reads from `data-words`.
fn script_words(text: &Catalogue, has_rooms: bool) -> String {
    let family = |prefix: &'static str, alias: &'static str| {
        let entry = move |key: &str| (key.replacen(prefix, alias, 1), text.unfilled(key));
        text.keys(prefix).map(entry)
    };
    let messages = family("ui-", "").filter(|(key, _)| has_rooms || !key.starts_with("room-"));
    let messages: BTreeMap<_, _> = messages.chain(family("level-", "level-")).collect();
    // One example of each plural category; the script puts its own number in.
    let [stones, pits] = ["stones", "pits"].map(|noun| {
        let [one, few, many] = [1, 2, 5].map(|count| say!(text, noun, count));
        json!({ "one": one, "few": few, "many": many, "other": many })
    });
    let points: Vec<_> = Rules::POINTS.iter().map(|(point, _)| point).collect();
    let described = |(_, rules): (_, Rules)| {
        (rules.name(), json!({ "title": text.rules_name(rules), "choices": rules.choices() }))
    };
    let sets: BTreeMap<_, _> = familiar_rules().map(described).collect();
    let rules = json!({ "points": points, "sets": sets });
    json!({ "messages": messages, "stones": stones, "pits": pits, "rules": rules }).to_string()
}
