"""Groups IP addresses into the networks that rate limits count."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address


def network_of(address: str) -> str:
    """Returns an IPv4 address as it is, or an IPv6 address's /64, since one subscriber has a whole /64."""
    with suppress(ValueError):
        parsed = ip_address(address)
        if isinstance(parsed, IPv6Address):
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
        return address
    return "unknown"
