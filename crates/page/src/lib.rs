//! The page, as strings and bytes for a host to serve.
//!
//! The templates hold words and layout. The scripts in `web/` ask their backend for all that changes.
//!
//! ```
//! use mankala_page::{Assets, Host, Page};
//! use mankala_text::Language;
//!
//! let host = Host::Server { mentions_host_link: false };
//! let html = Page::Rules.render(Language::Polish.catalogue(), host);
//! assert!(html.contains("Zasady</h1>") && Assets::get("pages/rules.js").is_some());
//! ```

mod template;

pub use template::{Host, Page, common_script};

/// The scripts, styles and icon in `web/`, which a release build carries inside it.
#[derive(rust_embed::Embed)]
#[folder = "web"]
pub struct Assets;
