//! Endgame tables: what the mover banks from every position with few stones in play, by
//! retrograde analysis.

mod block;
mod build;
mod file;
mod kernel;
mod layout;
mod plans;
mod rows;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod shuffles;
mod store;
mod table;
mod transpose;

pub(crate) use build::Build;
pub(crate) use layout::Layout;
pub(crate) use store::Damaged;
pub use store::{StoredTable, TableError, TableStore};
pub(crate) use table::{Cell, EndgameTable, TableKind};
