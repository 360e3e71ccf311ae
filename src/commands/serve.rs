//! `mankala serve`, and `mankala` alone.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use clap::Args;
use mankala_server::{Server, Start};
use mankala_text::{Catalogue, Explain, say};

use crate::cli::values::whole_number;
use crate::failure::{Failure, Result};
use crate::output::{note, print_line};
use crate::{home, solving};

/// How long to stay for the news that there is no browser.
const BROWSER_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Args, Default, PartialEq)]
pub(crate) struct Serve {
    #[arg(long, value_name = "host")]
    host: Option<String>,
    #[arg(long, value_name = "port", value_parser = whole_number::<u16>(0, u16::MAX.into()))]
    port: Option<u16>,
    #[arg(long)]
    no_open: bool,
}

impl Serve {
    pub(super) fn run(self, text: &'static Catalogue) -> Result {
        let host = self.host.as_deref().unwrap_or("127.0.0.1");
        let started = Server::start(&home::data_folder()?, host, self.port);
        match started.map_err(|error| Failure::other(move |text| error.explain(text)))? {
            Start::Listening(server) => {
                self.announce(server.address(), "serve-running", text)?;
                server.run(solving::solver(), solving::job()).map_err(|error| {
                    Failure::other(move |text| {
                        say!(text, "serve-failed", detail = error.to_string())
                    })
                })
            }
            Start::AlreadyRunning(address) => {
                let opening = self.announce(&address, "serve-already-running", text)?;
                let _ = opening.recv_timeout(BROWSER_PATIENCE);
                Ok(())
            }
        }
    }

    /// Prints the address and opens it. The channel closes when the opening is over, which on some
    /// systems is only when the browser is closed.
    fn announce(
        &self,
        address: &str,
        key: &str,
        text: &'static Catalogue,
    ) -> Result<mpsc::Receiver<()>> {
        print_line(address)?;
        note(&say!(text, key));
        let (busy, opening) = mpsc::channel();
        if !self.no_open {
            let address = address.to_owned();
            thread::spawn(move || {
                if open::that(&address).is_err() {
                    note(&say!(text, "serve-no-browser", address = address));
                }
                drop(busy);
            });
        }
        Ok(opening)
    }
}
