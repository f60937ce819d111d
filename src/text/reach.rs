//! Who else can open an address.

use std::net::Ipv4Addr;

use super::message::{Message, msg};

const LOCAL_ENDINGS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Computer,
    Network,
    Everyone,
}

impl Reach {
    pub fn of(address: &str) -> Self {
        let address = address.to_ascii_lowercase();
        let Some(rest) =
            ["https://", "http://", "//"].iter().find_map(|start| address.strip_prefix(start))
        else {
            return Self::Computer;
        };
        let authority = rest.split(['/', '?', '#']).next().unwrap_or_default();
        let own_and_nearby = match authority.strip_prefix('[') {
            Some(ipv6) => (
                ipv6.starts_with("::1]"),
                ["fc", "fd", "fe80"].iter().any(|start| ipv6.starts_with(start)),
            ),
            None => of_host(authority.split(':').next().unwrap_or_default()),
        };
        match own_and_nearby {
            (true, _) => Self::Computer,
            (_, true) => Self::Network,
            _ => Self::Everyone,
        }
    }
}

/// A warning, if the address works on this computer alone or on its network alone.
pub fn warning_about(address: &str) -> Option<Message> {
    match Reach::of(address) {
        Reach::Computer => Some(msg!("reach-this-computer")),
        Reach::Network => Some(msg!("reach-this-network")),
        Reach::Everyone => None,
    }
}

/// Whether it is this computer, and whether it is on a private network.
fn of_host(host: &str) -> (bool, bool) {
    match host.parse::<Ipv4Addr>() {
        Ok(ip) => (ip.is_loopback() || ip.is_unspecified(), ip.is_private() || ip.is_link_local()),
        Err(_) => (
            host == "localhost" || host.ends_with(".localhost"),
            !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending)),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::warning_about;

    #[test]
    fn an_address_that_others_cannot_open_is_told_from_one_that_they_can() {
        for (warning, addresses) in [
            (
                Some("reach-this-computer"),
                "file:///nimsum.html http://LOCALHOST:8080/ http://127.0.0.1/ http://[::1]:80/",
            ),
            (
                Some("reach-this-network"),
                "http://192.168.1.9:8080/ http://172.20.0.1/ http://lab/ http://pc.local/ http://[fd00::2]/",
            ),
            (
                None,
                "https://example.org/?localhost https://localhost.example.org/ http://172.32.0.1/ http://[2001:db8::1]/",
            ),
        ] {
            for address in addresses.split(' ') {
                assert_eq!(
                    warning_about(address).as_ref().map(|message| message.id()),
                    warning,
                    "{address}"
                );
            }
        }
    }
}
