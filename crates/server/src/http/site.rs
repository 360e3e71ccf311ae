//! Where the server stands: the names that it answers to, and whom a request comes from.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::time::Duration;

use axum::http::HeaderMap;
use axum::http::header::HOST;
use axum::http::uri::{Authority, Uri};

use super::cookies::cookie;
use super::host_key::{self, HostKey};
use crate::limits::{Client, Limits};

const FORWARDED_FOR: &str = "x-forwarded-for";

/// The address under which a proxy serves Mankala, such as `https://mankala.example.org`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As a browser writes it in `Origin`.
    origin: String,
    name: String,
    port: u16,
}

impl PublicUrl {
    /// `None` unless it is `http` or `https`, a host and perhaps a port, with no path.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().trim_end_matches('/').to_ascii_lowercase();
        let uri: Uri = text.parse().ok()?;
        let (scheme, name) = (uri.scheme_str()?, uri.host().filter(|name| !name.is_empty())?);
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        let port = uri.port_u16().unwrap_or(usual_port);
        let (short, long) = (format!("{scheme}://{name}"), format!("{scheme}://{name}:{port}"));
        let is_bare = text == short || text == long;
        let origin = if port == usual_port { short } else { long };
        is_bare.then(|| Self { origin, name: name.to_owned(), port })
    }
}

/// Where to listen, and whom to serve how much.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The address or name to listen on.
    pub host: String,
    /// Whether its owner has asked to share it, which `host` may yet prevent.
    pub shared: bool,
    /// With none, [`DEFAULT_PORT`](crate::DEFAULT_PORT) or else a free one.
    pub port: Option<u16>,
    /// Where a proxy serves this server.
    pub public_url: Option<PublicUrl>,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// What one client may ask for.
    pub limits: Limits,
    /// How long a request's headers may take to come, then each MiB of its body, and how long an
    /// answer may lie unread.
    pub request_timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            host: Ipv4Addr::LOCALHOST.to_string(),
            shared: false,
            port: None,
            public_url: None,
            trusted_proxies: Vec::new(),
            limits: Limits::default(),
            request_timeout: Duration::from_secs(15),
        }
    }
}

/// Where a server stands, and who can reach it.
pub struct Site {
    pub(crate) settings: Settings,
    pub(crate) bound: SocketAddr,
    pub(crate) host_key: HostKey,
}

impl Site {
    /// Where a browser on this machine finds it, such as `http://127.0.0.1:4848`.
    pub fn address(&self) -> String {
        let mut own = self.bound;
        // "Every address" is no address that a browser can open.
        match own.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => own.set_ip(Ipv4Addr::LOCALHOST.into()),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => own.set_ip(Ipv6Addr::LOCALHOST.into()),
            _ => {}
        }
        format!("http://{own}")
    }

    /// Whether it is meant to be reached from other machines.
    pub fn has_visitors(&self) -> bool {
        self.settings.public_url.is_some()
            || !self.settings.trusted_proxies.is_empty()
            || !is_loopback(self.bound.ip())
    }

    /// On a school's network the rooms are the teacher's.
    pub(crate) fn lets_make_rooms(&self, client: Client) -> bool {
        client.is_host || self.settings.public_url.is_some()
    }

    /// The secret links that make a browser the host's: at its address, and then at any public one.
    pub fn host_links(&self) -> Vec<String> {
        let public = self.settings.public_url.as_ref().map(|url| url.origin.clone());
        let origins = [self.address()].into_iter().chain(public);
        origins.map(|origin| self.host_key.link(&origin)).collect()
    }

    /// Where a friend finds this server. Looked up each time, as a laptop changes networks.
    pub fn shared_address(&self) -> Option<String> {
        if let Some(public) = &self.settings.public_url {
            return Some(public.origin.clone());
        }
        let address = match self.bound.ip() {
            every if every.is_unspecified() => local_network_address()?,
            one => Some(one).filter(|&one| !is_loopback(one))?,
        };
        Some(format!("http://{}", SocketAddr::new(address, self.bound.port())))
    }

    /// Any other name may be a website's own, pointed at us. The port is not compared, so that a
    /// forwarded one works.
    pub(crate) fn answers_to(&self, host: &Authority) -> bool {
        let name = host.host();
        let is_own = match name.trim_matches(['[', ']']).parse::<IpAddr>() {
            Ok(address) => is_loopback(address) || !is_loopback(self.bound.ip()),
            Err(_) => {
                ["localhost", &self.settings.host].iter().any(|own| own.eq_ignore_ascii_case(name))
            }
        };
        is_own || self.is_public(host)
    }

    pub(crate) fn is_own_origin(&self, origin: &[u8], host: &Authority) -> bool {
        let is = |own: &str| origin.eq_ignore_ascii_case(own.as_bytes());
        let public_url = self.settings.public_url.as_ref();
        is(&format!("http://{host}")) || public_url.is_some_and(|url| is(&url.origin))
    }

    pub(crate) fn trusts(&self, peer: IpAddr) -> bool {
        let peer = peer.to_canonical();
        self.settings.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == peer)
    }

    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> Client {
        let public_url = self.settings.public_url.as_ref();
        let is_public = host(headers).is_some_and(|host| self.is_public(&host));
        let has_tls = public_url.is_some_and(|url| url.origin.starts_with("https:"));
        Client {
            address: self.sender(peer, headers).to_canonical(),
            is_host: cookie(headers, host_key::COOKIE).is_some_and(|key| self.host_key.is(&key)),
            is_secure: is_public && has_tls,
        }
    }

    /// A proxy may drop the port, and may share its name with us, as `localhost`.
    fn is_public(&self, host: &Authority) -> bool {
        let port = host.port_u16();
        self.settings.public_url.as_ref().is_some_and(|url| {
            url.name.eq_ignore_ascii_case(host.host())
                && (port == Some(url.port) || port != Some(self.bound.port()))
        })
    }

    /// Each proxy appends whom it heard from, so the list is true from its end for as long as the
    /// proxies are ours.
    fn sender(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lists = headers.get_all(FORWARDED_FOR).iter();
        let mut hops = lists.flat_map(|list| list.as_bytes().split(|&byte| byte == b','));
        let mut sender = peer;
        while self.trusts(sender)
            && let Some(earlier) = hops.next_back().and_then(hop_address)
        {
            sender = earlier;
        }
        sender
    }
}

/// Whether a browser has asked for this machine by a name that only works on it.
pub(super) fn is_local(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    name.parse().map_or(name.eq_ignore_ascii_case("localhost"), is_loopback)
}

pub(crate) fn host(headers: &HeaderMap) -> Option<Authority> {
    headers.get(HOST)?.as_bytes().try_into().ok()
}

fn hop_address(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}

fn is_loopback(address: IpAddr) -> bool {
    address.to_canonical().is_loopback()
}

/// Home routers mostly hand out 192.168.x.x, while containers and tunnels mostly take the others.
fn local_network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable = interfaces.filter(|i| i.is_oper_up() && !i.is_loopback() && !i.is_link_local());
    let addresses = usable.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some(address),
        IpAddr::V6(_) => None,
    });
    let rank = |first_byte| [192, 10, 172].iter().position(|&usual| usual == first_byte);
    addresses
        .min_by_key(|address| (!address.is_private(), rank(address.octets()[0])))
        .map(Into::into)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_an_origin_and_no_more() {
        let origin = |text| PublicUrl::parse(text).map(|url| url.origin);
        assert_eq!(origin(" HTTPS://Example.org:443/ ").unwrap(), "https://example.org");
        assert_eq!(origin("http://[::1]:81").unwrap(), "http://[::1]:81");
        let paths = ["https://a/b", "https://a?b", "https://a#b"];
        for bad in
            ["a.org", "ftp://a", "https://", "https://u@a", "https://a:99999"].iter().chain(&paths)
        {
            assert_eq!(origin(bad), None, "{bad}");
        }
    }
}
