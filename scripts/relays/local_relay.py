"""Runs rust-nostr's relay on loopback, in memory. It prints its address once it listens."""

import argparse
import asyncio

import nostr_sdk  # type: ignore[import-not-found]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, help="default: any that is free")
    parser.add_argument("--events-a-minute", type=int, default=100_000)
    parser.add_argument("--sign-in", action="store_true", help="turn away strangers")
    options = parser.parse_args()

    limit = nostr_sdk.RateLimit(max_reqs=500, notes_per_minute=options.events_a_minute)
    builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit)
    if options.port:
        builder = builder.port(options.port)
    if options.sign_in:
        mode = nostr_sdk.LocalRelayBuilderNip42Mode.BOTH
        builder = builder.nip42(nostr_sdk.LocalRelayBuilderNip42(mode=mode))
    relay = builder.build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(main())
