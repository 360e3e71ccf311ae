//! A player that is ready to move: its program found, or its port open.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use mankala_coach::{Choice, Decision, Level, Thinker, choose_at_random, choose_until};
use mankala_engine::Stop;
use mankala_rules::Game;
use parking_lot::Mutex;

use crate::baseline::Baseline;
use crate::kgp::{Carrier, Host};
use crate::program::Program;
use crate::{Evidence, Fault, Launcher, Notice, Player, StartError, Times};

/// What the Kalah Game Protocol's own server allows.
const USUAL_BOT_TIME: Duration = Duration::from_secs(5);

/// What a move is made under.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub(crate) thinker: Thinker<'a>,
    pub(crate) time: Option<Duration>,
    pub(crate) stop: Stop<'a>,
}

impl<'a> Conditions<'a> {
    /// With a `time`, a bot must answer within it, `expert` searches for that long, and `perfect`
    /// has that long for its proof. Without, a bot has 5 seconds. The thinker should heed `stop` too.
    pub fn new(thinker: Thinker<'a>, time: Option<Duration>, stop: Stop<'a>) -> Self {
        Self { thinker: time.map_or(thinker, |time| thinker.within(time)), time, stop }
    }
}

enum ExternalBot {
    Program(Mutex<Program>),
    Client(Arc<Mutex<Host>>),
    /// With the fault by which it forfeits.
    Absent(Fault),
}

/// A [`Player`] that is ready to move. Dropping it ends its program or its connection.
pub struct Contestant {
    player: Player,
    external: Option<ExternalBot>,
    launcher: Launcher,
}

impl Contestant {
    /// Finds a player's program, which is to run in `folder`, or waits for its client to connect.
    pub fn start(
        player: Player,
        folder: &Path,
        launcher: &Launcher,
        listener: impl Fn(Notice) + Send + Sync + 'static,
        stop: Stop,
    ) -> Result<Self, StartError> {
        let client = |port, carrier| {
            Ok(ExternalBot::Client(Arc::new(Host::start(port, carrier, &listener, stop)?.into())))
        };
        let external = match &player {
            Player::Command(command) => Some(ExternalBot::Program(
                Program::new(command, folder, launcher, Arc::new(listener))?.into(),
            )),
            Player::Kgp(port) => Some(client(*port, Carrier::Tcp)?),
            Player::KgpWebSocket(port) => Some(client(*port, Carrier::WebSocket)?),
            _ => None,
        };
        Ok(Self { player, external, launcher: launcher.clone() })
    }

    /// Stands in for a player that cannot take part, and forfeits every game.
    pub fn absent(player: Player, fault: Fault, launcher: &Launcher) -> Self {
        Self { player, external: Some(ExternalBot::Absent(fault)), launcher: launcher.clone() }
    }

    /// The same player, for a game that runs beside this one's. A `cmd:` bot gets a process of its
    /// own. A KGP client has one connection, so the games take turns to ask it.
    #[must_use]
    pub fn another(&self) -> Self {
        let external = self.external.as_ref().map(|external| match external {
            ExternalBot::Program(program) => ExternalBot::Program(program.lock().another().into()),
            ExternalBot::Client(host) => ExternalBot::Client(host.clone()),
            ExternalBot::Absent(fault) => ExternalBot::Absent(fault.clone()),
        });
        Self { player: self.player.clone(), external, launcher: self.launcher.clone() }
    }

    /// Ends its program, if that runs, until it is next asked to move.
    pub fn rest(&self) {
        if let Some(ExternalBot::Program(program)) = &self.external {
            program.lock().rest();
        }
    }

    /// False for a program that is yet to show, in its next launch, that it can start.
    pub(crate) fn is_ready(&self) -> bool {
        match &self.external {
            Some(ExternalBot::Program(program)) => program.lock().is_running(),
            Some(ExternalBot::Absent(_)) => false,
            _ => true,
        }
    }

    /// Who it is.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// A legal move, in a game that is not over, or under the pie rule a swap. A baseline swaps if it
    /// sees itself behind, a `cmd:` bot by answering `swap`, and a KGP client never. A client that
    /// yields without naming a pit gets a random one.
    ///
    /// The seed settles whatever is left to chance, and one serves a whole game.
    pub fn decide(
        &self,
        game: &Game,
        seed: u64,
        conditions: &Conditions,
        times: &mut Times,
    ) -> Result<Decision, Evidence> {
        let (Conditions { time, stop, .. }, position) = (*conditions, game.position());
        let time = time.unwrap_or(USUAL_BOT_TIME);
        let mut timed = |decide: &dyn Fn() -> Result<Decision, Fault>| {
            let (_on_the_clock, began) = (self.launcher.on_the_clock(), Instant::now());
            let decision = decide();
            times.add_move(began.elapsed());
            decision.map_err(|fault| Evidence { has_started: true, ..fault.into() })
        };
        match &self.external {
            None => timed(&|| {
                self.decide_itself(game, seed, conditions).filter(|_| !stop()).ok_or(Fault::Stopped)
            }),
            Some(ExternalBot::Program(program)) => {
                let pit = program.lock().choose(position, game.may_swap(), time, stop, times)?;
                Ok(pit.map(Choice::unproven).map_or(Decision::Swap, Decision::Sow))
            }
            Some(ExternalBot::Client(host)) => timed(&|| {
                let named = host.lock().choose(position, time, stop)?.map(Choice::unproven);
                let choice = named.or_else(|| choose_at_random(position, seed));
                choice.map(Decision::Sow).ok_or(Fault::Stopped)
            }),
            Some(ExternalBot::Absent(fault)) => Err(fault.clone().into()),
        }
    }

    fn decide_itself(&self, game: &Game, seed: u64, conditions: &Conditions) -> Option<Decision> {
        let (Conditions { thinker, time, stop }, position) = (*conditions, game.position());
        let (began, may_swap) = (Instant::now(), game.may_swap());
        let baseline = |prunes, depth| {
            let (lead, pit) = Baseline { prunes, stop }.best(position, depth)?;
            Some(if may_swap && lead < 0 {
                Decision::Swap
            } else {
                Decision::Sow(Choice::unproven(pit))
            })
        };
        match (&self.player, time) {
            (&Player::Minimax(depth), _) => baseline(false, depth),
            (&Player::AlphaBeta(depth), _) => baseline(true, depth),
            (Player::Level(Level::Expert), Some(time)) if !may_swap && !game.is_opening_pie() => {
                choose_until(position, &|| stop() || began.elapsed() >= time).map(Decision::Sow)
            }
            (Player::Level(level), _) => level.decide(game, seed, &thinker),
            _ if may_swap && seed % 2 == 1 => Some(Decision::Swap),
            _ => choose_at_random(position, seed).map(Decision::Sow),
        }
    }
}
