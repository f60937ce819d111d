//! Who else can open an address.

use std::net::IpAddr;

use super::message::{Message, msg};

const LOCAL_ENDINGS: [&str; 4] = [".local", ".lan", ".internal", ".home.arpa"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Computer,
    Network,
    Everyone,
}

impl Reach {
    /// For a host's name as the browser gives it. A file's is empty.
    pub fn of(host: &str) -> Self {
        let (is_own, is_nearby) = match host.trim_matches(['[', ']']).parse() {
            Ok(IpAddr::V4(ip)) => {
                (ip.is_loopback() || ip.is_unspecified(), ip.is_private() || ip.is_link_local())
            }
            Ok(IpAddr::V6(ip)) => {
                (ip.is_loopback(), ip.is_unique_local() || ip.is_unicast_link_local())
            }
            Err(_) => (
                ["", "localhost"].contains(&host) || host.ends_with(".localhost"),
                !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending)),
            ),
        };
        match (is_own, is_nearby) {
            (true, _) => Self::Computer,
            (_, true) => Self::Network,
            _ => Self::Everyone,
        }
    }

    /// There is one if the address works on this computer alone, or on its network alone.
    pub fn warning(self) -> Option<Message> {
        match self {
            Self::Computer => Some(msg!("reach-this-computer")),
            Self::Network => Some(msg!("reach-this-network")),
            Self::Everyone => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Reach;

    #[test]
    fn a_host_that_others_cannot_open_is_told_from_one_that_they_can() {
        for (reach, hosts) in [
            (Reach::Computer, ",localhost,127.0.0.1,[::1]"),
            (Reach::Network, "192.168.1.9,172.20.0.1,lab,pc.local,[fd00::2]"),
            (Reach::Everyone, "example.org,localhost.example.org,172.32.0.1,[2001:db8::1]"),
        ] {
            hosts.split(',').for_each(|host| assert_eq!(Reach::of(host), reach, "{host}"));
        }
    }
}
