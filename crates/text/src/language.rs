//! The languages that we speak.

use std::sync::LazyLock;

use crate::Catalogue;

/// The catalogue's files in one language. A new topic is one more name here.
macro_rules! sources {
    ($code:literal) => {
        sources!($code:
            "course",
            "errors",
            "fair",
            "friends",
            "game",
            "lessons",
            "paper",
            "progress",
            "rules",
            "server",
            "site",
            "solver",
            "teaching",
            "why";
            // Only commands and templates use these, so the site's module does without.
            "class",
            "command",
            "help",
            "hosting",
            "invitation",
            "lab",
            "page",
            "play",
            "python",
            "rooms",
            "setup",
            "study",
        )
    };
    ($code:literal: $($topic:literal),*; $($native:literal,)*) => {
        &[
            $(include_str!(concat!("../locales/", $code, "/", $topic, ".ftl")),)*
            $(#[cfg(not(target_family = "wasm"))] include_str!(concat!("../locales/", $code, "/", $native, ".ftl")),)*
        ]
    };
}

/// A language with a full catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// English, also for those whose own language we lack.
    #[default]
    English,
    /// Polish.
    Polish,
}

impl Language {
    /// Every language, the default first.
    pub const ALL: &[Self] = &[Self::English, Self::Polish];

    /// The ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Polish => "pl",
        }
    }

    /// The language of a tag or locale name such as `pl`, `en-GB` or `pl_PL.UTF-8`, in any case.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// Its messages, parsed on first use.
    pub fn catalogue(self) -> &'static Catalogue {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::new(Language::English, sources!("en")));
        static POLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::new(Language::Polish, sources!("pl")));
        match self {
            Self::English => &ENGLISH,
            Self::Polish => &POLISH,
        }
    }
}
