//! Who is asking: a browser's cookie, a seat's token, and whether they are the host.

use crate::secrets::fingerprint;
use crate::{Refusal, Result};

/// The owner of every game that the host makes. No fingerprint can equal it.
const HOST: &str = "host";

/// The sender of a request. Secrets are held as fingerprints.
#[derive(Clone, Default)]
pub struct Caller {
    is_host: bool,
    visitor: Option<String>,
    token: Option<String>,
}

impl Caller {
    /// With the secrets that they sent.
    pub fn new(is_host: bool, cookie: Option<&str>, token: Option<&str>) -> Self {
        Self { is_host, visitor: cookie.map(fingerprint), token: token.map(fingerprint) }
    }

    /// The one user of a host that has no visitors.
    pub fn sole() -> Self {
        Self::new(true, Some(""), None)
    }

    /// Their [owner](Self::owner), if they prove to be that: only then may its progress change.
    pub(crate) fn proven_owner(&self) -> Result<&str> {
        self.owner().filter(|owner| self.proves(Some(owner), None)).ok_or(Refusal::NoCredentials)
    }

    /// Whose list of games is theirs. A script with no cookie has none.
    pub fn owner(&self) -> Option<&str> {
        if self.is_host { Some(HOST) } else { self.visitor.as_deref() }
    }

    /// The fingerprint of their cookie.
    pub fn browser(&self) -> Option<&str> {
        self.visitor.as_deref()
    }

    pub(crate) fn is_host(&self) -> bool {
        self.is_host
    }

    pub(super) fn is_browser(&self, browser: Option<&str>) -> bool {
        browser.is_some() && self.browser() == browser
    }

    /// One who is known by the fingerprint of their cookie.
    pub(crate) fn known_as(is_host: bool, browser: &str) -> Self {
        Self { is_host, visitor: Some(browser.to_owned()), token: None }
    }

    pub(super) fn has_token(&self) -> bool {
        self.token.is_some()
    }

    pub(super) fn has_credentials(&self) -> bool {
        self.token.is_some() || self.visitor.is_some()
    }

    /// Whether they prove to be that owner, or to hold that token. A token sent outranks a cookie.
    pub(super) fn proves(&self, owner: Option<&str>, token: Option<&str>) -> bool {
        match &self.token {
            Some(own) => token == Some(own),
            None => self.visitor.is_some() && self.owner() == owner,
        }
    }

    pub(super) fn holding(self, token: &str) -> Self {
        Self { token: Some(fingerprint(token)), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_visitor_from_another_machine_owns_only_their_own() {
        let [host, guest] = [true, false].map(|is_host| Caller::new(is_host, Some("a"), None));
        assert!(guest.proves(guest.owner(), None) && host.proves(host.owner(), None));
        assert!(!guest.proves(host.owner(), None) && !host.proves(guest.owner(), None));
        assert!(!guest.proves(Some(&fingerprint("b")), None));
        assert!(!Caller::default().proves(None, None));
    }
}
