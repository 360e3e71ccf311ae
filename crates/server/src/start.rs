//! Starting and stopping: one server to a data folder, its port and its address.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mankala_engine::{Engine, Job};
use tokio::runtime::Runtime;
use tokio_util::sync::CancellationToken;

use crate::api;
use crate::failure::StartError;
use crate::games::{Games, Turns};
use crate::http::{self, Gate, HostKey, Settings, Site};
use crate::limits::Limiter;
use crate::search::Pools;
use crate::store::{DATABASE_FILE, Store};

/// The port that is tried first when none is named.
pub const DEFAULT_PORT: u16 = 4848;

const LOCK_FILE: &str = "server.lock";
const ADDRESS_FILE: &str = "server.address";
/// How long another server on the same folder may take to start or to stop.
const PATIENCE: Duration = Duration::from_secs(5);

/// What came of starting.
pub enum Start {
    /// This server listens, and is to be [run](Server::run).
    Listening(Box<Server>),
    /// Another one already serves the folder, at this address.
    AlreadyRunning(String),
}

/// A server that listens, and answers once it is run.
pub struct Server {
    runtime: Runtime,
    listener: tokio::net::TcpListener,
    stopping: CancellationToken,
    /// Where it stands.
    pub site: Site,
    store: Store,
    /// The system lets go of it however the process ends.
    lock: File,
}

impl Server {
    /// Opens the games in `folder` and listens.
    pub fn start(folder: &Path, settings: Settings) -> Result<Start, StartError> {
        let in_folder = |error| StartError::storage(folder, error);
        fs::create_dir_all(folder).map_err(in_folder)?;
        let lock = File::create(folder.join(LOCK_FILE)).map_err(in_folder)?;
        if let Some(address) = take_lock(&lock, folder)? {
            return Ok(Start::AlreadyRunning(address));
        }
        let address_file = folder.join(ADDRESS_FILE);
        fs::write(&address_file, "").map_err(in_folder)?;
        let store = Store::open(&folder.join(DATABASE_FILE), settings.limits)?;
        let host_key = HostKey::read_or_make(folder).map_err(in_folder)?;
        let (listener, bound) = listen(&settings.host, settings.port)?;
        let (runtime, listener, stopping) =
            engage(listener).map_err(|error| StartError::Listen(bound.to_string(), error))?;
        let site = Site { settings, bound, host_key };
        fs::write(&address_file, site.address() + "\n").map_err(in_folder)?;
        Ok(Start::Listening(Box::new(Self { runtime, listener, stopping, site, store, lock })))
    }

    /// Serves until the process is interrupted or told to end. The level `perfect` plays with
    /// `engine` and the settings of `job`, whose stop and progress functions are not used.
    pub fn run(self, engine: Engine, job: Job<'static>) -> io::Result<()> {
        let Self { runtime, listener, stopping, site, store, lock } = self;
        let (engine, site) = (Arc::new(engine), Arc::new(site));
        let served = runtime.block_on(async {
            let ((games, due), limiter) =
                (Games::new(store)?, Limiter::start(site.settings.limits));
            // Before any page sees a clock that ran on while the server was down. A full disk must not
            // keep the games from being read.
            let resumer = games.clone();
            let _ = games.with_store(move |store| resumer.check_clocks(store)).await;
            tokio::spawn(games.clone().keep_time());
            let pools = Arc::new(Pools::new(&engine, job));
            let turns = Turns::start(games.clone(), pools.clone(), due);
            let gate = Gate { site, games: games.clone(), limiter, pools, turns, stopping };
            http::serve(listener, api::router(), gate).await;
            games.with_store(Store::settle).await
        });
        // A search need not finish: the next start takes that turn again.
        runtime.shutdown_background();
        drop(lock);
        served.map_err(|failure| io::Error::other(format!("{failure:?}")))
    }
}

/// Done before the address is told, so that a signal sent right after it is a clean stop too.
fn engage(
    listener: TcpListener,
) -> io::Result<(Runtime, tokio::net::TcpListener, CancellationToken)> {
    // Each stream is an open file, and many systems allow only 1,024 unless asked.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let (runtime, stopping) = (Runtime::new()?, CancellationToken::new());
    let _context = runtime.enter();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()?];
    for mut signal in signals {
        let stopping = stopping.clone();
        runtime.spawn(async move {
            signal.recv().await;
            stopping.cancel();
        });
    }
    listener.set_nonblocking(true)?;
    Ok((runtime, tokio::net::TcpListener::from_std(listener)?, stopping))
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
        if let Some(Ok(address)) = line.trim().strip_prefix("http://").map(str::parse::<SocketAddr>)
        {
            return Ok(lock.try_lock().is_err().then(|| format!("http://{address}")));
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
