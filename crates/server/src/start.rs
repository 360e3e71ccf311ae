//! Starting and stopping: one server to a data folder, its port and its address.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::serve::ListenerExt;
use mankala_engine::{Job, Solver};
use mankala_text::{Catalogue, Explain, printable, say};
use tokio::runtime::Runtime;

use crate::App;
use crate::computer::Computer;
use crate::games::Games;
use crate::guard::HostNames;
use crate::store::Store;
use crate::tutor::Tutor;

/// The port that is tried first when none is named.
pub const DEFAULT_PORT: u16 = 4848;

const DATABASE_FILE: &str = "games.sqlite";
const LOCK_FILE: &str = "server.lock";
const ADDRESS_FILE: &str = "server.address";
/// How long another server on the same folder may take to start or to stop.
const PATIENCE: Duration = Duration::from_secs(5);

/// Why the server cannot start.
#[derive(Debug)]
#[non_exhaustive]
pub enum StartError {
    /// The database in that file is damaged, or is not ours. It has not been changed.
    Damaged(PathBuf),
    /// The database in that file is from a newer release. It has not been changed.
    Newer(PathBuf),
    /// That file or folder cannot be used, for the reason that the system gave.
    Storage(PathBuf, String),
    /// Another server holds that folder, and has not said where it listens.
    Busy(PathBuf),
    /// Another program listens on the port that was named.
    PortInUse(u16),
    /// There is no listening on that host and port.
    Listen(String, io::Error),
}

impl StartError {
    pub(crate) fn storage(path: &Path, cause: impl ToString) -> Self {
        Self::Storage(path.to_owned(), cause.to_string())
    }
}

impl Explain for StartError {
    fn explain(&self, text: &Catalogue) -> String {
        let shown = |path: &Path| printable(&path.to_string_lossy());
        match self {
            Self::Damaged(path) => say!(text, "serve-damaged", path = shown(path)),
            Self::Newer(path) => say!(text, "serve-newer", path = shown(path)),
            Self::Storage(path, cause) => {
                say!(text, "serve-storage", path = shown(path), detail = printable(cause))
            }
            Self::Busy(path) => say!(text, "serve-busy", path = shown(path)),
            Self::PortInUse(port) => say!(text, "serve-port-in-use", port = *port),
            Self::Listen(place, error) => {
                say!(text, "serve-listen", place = printable(place), detail = error.to_string())
            }
        }
    }
}

/// What came of starting.
pub enum Start {
    /// This server listens, and is to be [run](Server::run).
    Listening(Box<Server>),
    /// Another one already serves the folder, at this address.
    AlreadyRunning(String),
}

/// A server that listens, and answers once it is run.
pub struct Server {
    listener: TcpListener,
    address: String,
    names: HostNames,
    store: Store,
    /// The system lets go of it however the process ends.
    lock: File,
}

impl Server {
    /// Opens the games in `folder` and listens. With no port named, it takes [`DEFAULT_PORT`] or
    /// else a free one.
    pub fn start(folder: &Path, host: &str, port: Option<u16>) -> Result<Start, StartError> {
        let in_folder = |error| StartError::storage(folder, error);
        fs::create_dir_all(folder).map_err(in_folder)?;
        let lock = File::create(folder.join(LOCK_FILE)).map_err(in_folder)?;
        if let Some(address) = take_lock(&lock, folder)? {
            return Ok(Start::AlreadyRunning(address));
        }
        let address_file = folder.join(ADDRESS_FILE);
        fs::write(&address_file, "").map_err(in_folder)?;
        let store = Store::open(&folder.join(DATABASE_FILE))?;
        let (listener, bound) = listen(host, port)?;
        let address = url(bound);
        fs::write(&address_file, format!("{address}\n")).map_err(in_folder)?;
        let names = HostNames { given: host.to_owned(), loopback_only: bound.ip().is_loopback() };
        Ok(Start::Listening(Box::new(Self { listener, address, names, store, lock })))
    }

    /// Where a browser on this machine finds it, such as `http://127.0.0.1:4848`.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// Serves until the process is interrupted or told to end. The level `perfect` plays with
    /// `solver` and the settings of `job`, whose stop and progress functions are not used.
    pub fn run(self, solver: Solver, job: Job<'static>) -> io::Result<()> {
        let Self { listener, names, store, lock, .. } = self;
        let runtime = Runtime::new()?;
        let solver = Arc::new(solver);
        let (computer, tutor) = (Computer::new(solver.clone(), job), Tutor::new(solver, job));
        let app = App { games: Games::new(store, computer.clone()), computer, tutor };
        let served = runtime.block_on(serve(listener, names, app));
        // A search need not finish: the next start takes that turn again.
        runtime.shutdown_background();
        drop(lock);
        served
    }
}

async fn serve(listener: TcpListener, names: HostNames, app: App) -> io::Result<()> {
    let games = app.games.clone();
    let failed = |refusal| io::Error::other(format!("{refusal:?}"));
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?.tap_io(|stream| {
        // Otherwise an event may wait for the previous one's acknowledgement.
        let _ = stream.set_nodelay(true);
    });
    games.resume().await.map_err(failed)?;
    let router = crate::router(app, names);
    let service = router.into_make_service_with_connect_info::<SocketAddr>();
    tokio::select! {
        biased;
        signal = tokio::signal::ctrl_c() => signal?,
        signal = terminated() => signal?,
        served = axum::serve(listener, service) => served?,
    }
    games.read(Store::settle).await.map_err(failed)
}

async fn terminated() -> io::Result<()> {
    #[cfg(unix)]
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?.recv().await;
    #[cfg(not(unix))]
    std::future::pending::<()>().await;
    Ok(())
}

/// Takes the folder's lock, or else returns the address of the server that holds it.
fn take_lock(lock: &File, folder: &Path) -> Result<Option<String>, StartError> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        match lock.try_lock() {
            Ok(()) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(StartError::storage(folder, error)),
            // Gives a holder that has only just started the time to wipe the last one's address.
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(50)),
        }
        let line = fs::read_to_string(folder.join(ADDRESS_FILE)).unwrap_or_default();
        if let Some(Ok(address)) = line.trim().strip_prefix("http://").map(str::parse) {
            return Ok(lock.try_lock().is_err().then(|| url(address)));
        }
    }
    Err(StartError::Busy(folder.to_owned()))
}

fn listen(host: &str, named: Option<u16>) -> Result<(TcpListener, SocketAddr), StartError> {
    let port = named.unwrap_or(DEFAULT_PORT);
    let bind = |port| TcpListener::bind((host.trim().trim_matches(['[', ']']), port));
    let listener = match bind(port) {
        Err(_) if named.is_none() => bind(0),
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            return Err(StartError::PortInUse(port));
        }
        listener => listener,
    };
    let bound = listener.and_then(|listener| listener.local_addr().map(|bound| (listener, bound)));
    bound.map_err(|error| StartError::Listen(format!("{host}:{port}"), error))
}

/// "Every address" is no address that a browser can open.
fn url(mut bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        let v4 = bound.is_ipv4();
        bound.set_ip(if v4 { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
    }
    format!("http://{bound}")
}
