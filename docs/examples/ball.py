"""Streams a bouncing ball to Carom. Run it beside `carom listen`."""

import json
import os
import socket
from collections.abc import Iterator

RATE = 60
RADIUS = 0.5


def lines() -> Iterator[dict[str, object]]:
    yield {"hello": {"protocol": 1, "engine": "ball.py", "tickRate": RATE}}
    height, speed = 3.0, 0.0
    yield {"tick": 0, "entities": [
        {"name": "floor", "PhysicsBox": {"halfExtents": [5, 0.5, 5]}, "LocalTransform": {"position": [0, -0.5, 0]}},
        {"name": "ball", "PhysicsRadius": {"value": RADIUS}, "LocalTransform": {"position": [0, height, 0]}},
    ]}
    for tick in range(1, 2 * RATE + 1):
        speed -= 9.81 / RATE
        height += speed / RATE
        contacts = []
        if height < RADIUS:
            contacts.append({"a": "ball", "b": "floor", "point": [0, 0, 0], "normal": [0, 1, 0], "impulse": -1.8 * speed})
            height, speed = RADIUS, -0.8 * speed
        yield {"tick": tick, "poses": {"ball": [0, height, 0, 0, 0, 0, 1]}, "contacts": contacts, "values": {"speed": speed}}


with socket.create_connection(("127.0.0.1", int(os.environ.get("CAROM_PORT", "7461")))) as carom:
    for line in lines():
        carom.sendall(json.dumps(line).encode() + b"\n")
