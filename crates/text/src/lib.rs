//! Mankala's words in Polish and English: moves, results and errors as sentences.
//!
//! ```
//! use mankala_text::{Language, say};
//!
//! let text = Language::Polish.catalogue();
//! assert_eq!(say!(text, "stones", count = 22), "22 kamienie");
//! ```

mod catalogue;
mod errors;
mod language;
mod names;
mod narration;
mod picture;
mod printable;
mod story;
mod teaching;
mod why;

pub use catalogue::{Argument, Catalogue};
pub use errors::Explain;
pub use language::Language;
pub use names::{familiar_rules, known_points, known_rules};
pub use narration::Mover;
pub use printable::{as_cell, as_markup, printable};
pub use teaching::signed;
