"""What a room's clients may send, besides moves and pings."""

from typing import Annotated, Literal

import msgspec

from game.realtime.protocol.messages import GiveUp, Message, Ping, PlayMove


class Join(Message, tag="join"):
    name: Annotated[str, msgspec.Meta(max_length=200)] = ""


class Leave(Message, tag="leave"):
    pass


class Configure(Message, tag="configure"):
    passes: Literal[1, 3] | None = None
    difficulty: Literal["easy", "medium", "hard", "any"] | None = None
    cap_seconds: Annotated[int, msgspec.Meta(ge=30, le=1800)] | None = None
    round_count: Annotated[int, msgspec.Meta(ge=1, le=10)] | None = msgspec.field(default=None, name="rounds")
    pacer: Literal["none", "fast", "steady", "slow"] | None = None


class Lock(Message, tag="lock"):
    locked: bool


class Remove(Message, tag="remove"):
    seat: int


class Begin(Message, tag="begin"):
    pass


class End(Message, tag="end"):
    pass


class Ready(Message, tag="ready"):
    pass


class Start(Message, tag="start"):
    pass


class Watch(Message, tag="watch"):
    seat: int | None


decoder = msgspec.json.Decoder(
    Join | Leave | Configure | Lock | Remove | Begin | End | Ready | Start | Watch | PlayMove | GiveUp | Ping
)
