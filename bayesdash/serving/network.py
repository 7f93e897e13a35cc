"""The addresses at which other devices in the room can reach this machine."""

import re
from ipaddress import ip_address

import ifaddr

# Containers, virtual machines and tunnels have adapters that a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|podman|cni|u?tun|tap|wg|zt|bridge)|virtual|vmnet|vbox|vpn|tailscale",
    re.IGNORECASE,
)


def room_addresses() -> list[str]:
    """The likeliest comes first: real adapters before virtual ones, and link-local ones late."""
    ranks = {
        each.ip: (bool(_VIRTUAL.search(adapter.nice_name)), ip_address(each.ip).is_link_local)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        # An IPv6 address is a tuple, and too long to read out.
        if isinstance(each.ip, str) and not ip_address(each.ip).is_loopback
    }
    return sorted(ranks, key=ranks.__getitem__)
