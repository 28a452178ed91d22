"""Sends each relay of a list an event like a move, as a stranger, and reads it back."""

import asyncio
import json
import secrets
import sys
import time
from datetime import timedelta
from pathlib import Path

import nostr_sdk  # type: ignore[import-not-found]

KIND = 30078
PATIENCE = timedelta(seconds=8)
# As long as a move's, since some relays refuse an expiry that is far off.
LIFETIME_SECONDS = 6 * 7 * 24 * 60 * 60


class Unfit(Exception):
    """Why games cannot use a relay."""


def read_list(path: Path) -> list[str]:
    try:
        addresses = json.loads(path.read_bytes())
    except OSError as error:
        sys.exit(f"error: cannot read {path}: {error.strerror}")
    except ValueError as error:
        sys.exit(f"error: {path} is not JSON: {error}")
    if not isinstance(addresses, list) or not all(isinstance(one, str) for one in addresses):
        sys.exit(f'error: {path} should be a list of addresses, like ["wss://relay.example"]')
    if not addresses:
        sys.exit(f"error: {path} lists no relay, so every move must be sent by link")
    return addresses


async def connected(address: str) -> nostr_sdk.Client:
    client = nostr_sdk.Client()
    await client.add_relay(nostr_sdk.RelayUrl.parse(address))
    for reason in (await client.try_connect(PATIENCE)).failed.values():
        raise Unfit(f"cannot connect: {reason}")
    return client


async def round_trip_ms(address: str) -> int:
    if not address.startswith(("wss://", "ws://127.0.0.1:", "ws://localhost:")):
        raise Unfit("the page allows only wss:// addresses, and ws:// on loopback")
    topic, expiry = secrets.token_hex(16), int(time.time()) + LIFETIME_SECONDS
    tags = [nostr_sdk.Tag.parse(tag) for tag in (["d", topic], ["expiration", str(expiry)])]
    draft = nostr_sdk.EventBuilder(nostr_sdk.Kind(KIND), secrets.token_urlsafe(1500)).tags(tags)
    event = draft.finalize(nostr_sdk.Keys.generate())
    wanted = nostr_sdk.Filter().kind(nostr_sdk.Kind(KIND)).identifier(topic)

    writer, reader = await connected(address), await connected(address)
    began = time.monotonic()
    for reason in (await writer.send_event(event, ok_timeout=PATIENCE)).failed.values():
        raise Unfit(f"refused the event: {reason}")
    if not await reader.fetch_events(nostr_sdk.ReqTarget.auto([wanted]), PATIENCE):
        raise Unfit("took the event, but did not give it back")
    return round((time.monotonic() - began) * 1000)


async def works(address: str) -> bool:
    try:
        print(f"works  {address}  {await round_trip_ms(address)} ms")
    except (Unfit, nostr_sdk.NostrSdkError) as reason:
        print(f"FAILS  {address}  {reason}")
        return False
    return True


async def main(path: Path) -> int:
    verdicts = await asyncio.gather(*map(works, read_list(path)))
    print(f"{sum(verdicts)} of {len(verdicts)} work.")
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(Path(sys.argv[1]))))
