"""What counts as one address for a limit."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address


def network_of(address: str) -> str:
    """An IPv4 address, or an IPv6 /64, since one subscriber has all of that to pick from."""
    with suppress(ValueError):
        parsed = ip_address(address)
        if isinstance(parsed, IPv6Address):
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
        return address
    return "unknown"
