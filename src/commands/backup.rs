//! `mankala backup`.

use std::path::PathBuf;

use clap::Args;
use mankala_server::{BackupError, back_up};
use mankala_text::{Catalogue, Explain, printable, say};

use crate::failure::{Failure, Result};
use crate::home;
use crate::output::print_line;

#[derive(Args)]
pub(crate) struct Backup {
    #[arg(value_name = "file")]
    file: PathBuf,
}

impl Backup {
    pub(super) fn run(self, text: &Catalogue) -> Result {
        let original = back_up(&home::data_folder()?, &self.file).map_err(|error| match error {
            BackupError::Exists(_) => error.into(),
            _ => Failure::other(move |text| error.explain(text)),
        })?;
        let [path, original] = [self.file, original].map(|path| printable(&path.to_string_lossy()));
        print_line(say!(text, "backup-done", path = path, original = original))
    }
}
