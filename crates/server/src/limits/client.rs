//! Whom a limit is for.

use std::net::{IpAddr, Ipv6Addr};

const HOST_MARK: &str = "host ";

/// The other end of a request.
#[derive(Clone, Copy)]
pub(crate) struct Client {
    pub(crate) address: IpAddr,
    /// Whether they have the host's key.
    pub(crate) is_host: bool,
    /// Whether their browser speaks HTTPS to the proxy.
    pub(crate) is_secure: bool,
}

impl Client {
    pub(crate) fn id(self) -> ClientId {
        let mark = if self.is_host { HOST_MARK } else { "" };
        ClientId(format!("{mark}{}", network(self.address)))
    }
}

/// Whose share of the searches and of the disk is used: a [`network`], with the host's kept apart.
/// Games are stored with it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct ClientId(pub(crate) String);

impl ClientId {
    /// For what the server does unasked, which only changes what others have made.
    pub(crate) const SERVER: Self = Self(String::new());

    pub(crate) fn is_host(&self) -> bool {
        self.0.starts_with(HOST_MARK)
    }
}

/// What counts as one client: an IPv4 address, or the /64 that an IPv6 subscriber is given.
pub(super) fn network(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
        v4 => v4,
    }
}
