"""Finds the IP address at which other devices on the local network can reach this one."""

import socket
from collections.abc import Iterable
from ipaddress import ip_address

from ifaddr import Adapter

# These are the networks of containers, virtual machines and VPNs, which a pupil's phone is not on.
_TUNNELS = ("tailscale", "tap", "tun", "utun", "wg")
_VIRTUAL = ("br-", "bridge", "docker", "vbox", "veth", "virbr", "vmnet", *_TUNNELS)


def addresses_of(adapters: Iterable[Adapter]) -> list[str]:
    """Returns this machine's IPv4 addresses, the likeliest to be reachable first."""
    found = [
        (adapter.name.startswith(_VIRTUAL), not address.is_private, str(address))
        for adapter in adapters
        for each in adapter.ips
        if each.is_IPv4 and not ((address := ip_address(str(each.ip))).is_loopback or address.is_link_local)
    ]
    return [address for *_, address in sorted(found)]


def own_names(adapters: Iterable[Adapter]) -> list[str]:
    """Returns every IP address and host name that is known to mean this machine."""
    addresses = [str(each.ip) if each.is_IPv4 else f"[{each.ip[0]}]" for one in adapters for each in one.ips]
    name = socket.gethostname().lower()
    return [*addresses, name, f"{name.partition('.')[0]}.local"]
