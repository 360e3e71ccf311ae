//! What each client has used of its limits.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crate::site::network;

const MINUTE: Duration = Duration::from_secs(60);
const MOST_ACCOUNTS: usize = 50_000;
/// The one account of all who come while the ledger is full.
const OVERFLOW: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);
const SWEEP_EVERY: Duration = Duration::from_secs(10);

/// What is limited by the minute.
#[derive(Clone, Copy)]
pub(crate) enum Spent {
    Requests,
    Games,
    Searches,
}

/// What is limited by how many are open at once.
#[derive(Clone, Copy)]
pub(crate) enum Held {
    Connections,
    Streams,
    Searches,
}

#[derive(Default)]
struct Account {
    /// By the ledger's clock, when each allowance will be whole again.
    whole_at: [Duration; 3],
    held: [u32; 3],
}

#[derive(Default)]
struct Accounts {
    by_client: HashMap<IpAddr, Account>,
    swept_at: Duration,
}

#[derive(Clone)]
pub(super) struct Ledger {
    opened: Instant,
    accounts: Arc<Mutex<Accounts>>,
}

impl Ledger {
    pub(super) fn new() -> Self {
        Self { opened: Instant::now(), accounts: Arc::default() }
    }

    /// Spends `count`, or all that is left. With none left, returns how long the next one takes.
    pub(super) fn spend(
        &self,
        client: IpAddr,
        what: Spent,
        count: u32,
        per_minute: u32,
    ) -> Result<(), Duration> {
        let price = MINUTE / per_minute.max(1);
        self.with_account(network(client), |_, account, now| {
            let whole_at = &mut account.whole_at[what as usize];
            let owed = whole_at.saturating_sub(now);
            if owed + price > MINUTE {
                return Err(owed + price - MINUTE);
            }
            *whole_at = now + (owed + price * count).min(MINUTE);
            Ok(())
        })
    }

    pub(super) fn hold(&self, client: IpAddr, what: Held, most: u32) -> Option<Slot> {
        self.with_account(network(client), |key, account, _| {
            let held = &mut account.held[what as usize];
            (*held < most).then(|| {
                *held += 1;
                Slot { ledger: self.clone(), key, what }
            })
        })
    }

    fn with_account<T>(
        &self,
        key: IpAddr,
        work: impl FnOnce(IpAddr, &mut Account, Duration) -> T,
    ) -> T {
        let mut accounts = self.accounts.lock().unwrap_or_else(PoisonError::into_inner);
        let (Accounts { by_client, swept_at }, now) = (&mut *accounts, self.opened.elapsed());
        if now > *swept_at + SWEEP_EVERY {
            *swept_at = now;
            by_client.retain(|_, a| a.held != [0; 3] || a.whole_at.iter().any(|&at| at > now));
        }
        let has_room = by_client.len() < MOST_ACCOUNTS || by_client.contains_key(&key);
        let key = if has_room { key } else { OVERFLOW };
        work(key, by_client.entry(key).or_default(), now)
    }
}

/// One thing held, until this is dropped.
pub(crate) struct Slot {
    ledger: Ledger,
    key: IpAddr,
    what: Held,
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.ledger.with_account(self.key, |_, account, _| account.held[self.what as usize] -= 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_of_addresses_fills_the_ledger_no_further_and_wipes_no_account() {
        let ledger = Ledger::new();
        let spend =
            |n: usize| ledger.spend(Ipv4Addr::from_bits(n as u32).into(), Spent::Games, 1, 1);
        let admitted = (1..2 * MOST_ACCOUNTS).filter(|&n| spend(n).is_ok()).count();
        assert_eq!(admitted, MOST_ACCOUNTS + 1);
        assert_eq!(ledger.accounts.lock().unwrap().by_client.len(), MOST_ACCOUNTS + 1);
        assert!(spend(1).is_err());
    }
}
