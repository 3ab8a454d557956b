"""Performs one request's effects in order, while its stream is read on."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import aclosing
from functools import partial
from typing import TYPE_CHECKING, cast

import httpx

from .client import ApiError, Events, encode, retrying
from .host import Host
from .types import Handoff, JsonObject

if TYPE_CHECKING:
    from .conversation import Conversation

BAD_ANSWER_STATUSES = (400, 413, 422)


class EffectQueue:
    def __init__(self, conversation: "Conversation", host: Host) -> None:
        self._conversation = conversation
        self._host = host
        self._last: asyncio.Task[None] | None = None
        # How many of the outcome's `effects` have arrived on the stream.
        self._heard = 0
        self._handoff: Handoff | None = None
        # How many attempts at the request have ended.
        self.attempts = 0
        # The effects whose replies the run is waiting for.
        self._awaited: set[asyncio.Future[object]] = set()

    async def follow(self, events: Events) -> JsonObject:
        """Call it for each attempt at the request."""
        try:
            return await self._read(events)
        finally:
            # A run waits for no reply once its stream has ended or broken.
            self.attempts += 1
            for work in self._awaited:
                work.cancel()

    async def _read(self, events: Events) -> JsonObject:
        run: JsonObject = {}
        outcome: JsonObject | None = None
        # The stream is read to its end, so that its connection can be used again.
        async with aclosing(events):
            async for event, data in events:
                if event == "run_finished":
                    outcome = data
                elif event == "turn_released":
                    await self._host.turn_released()
                elif event == "run_started":
                    run = data
                    if data.get("hook") == "on_enter":
                        self._enqueue(self._enter)
                # A merged call's effects are in its result too, and the call that it repeats may perform them.
                elif event == "effect" and not run.get("repeated"):
                    self._take(data, run["run_id"] if data.get("reply_id") else None)
        if outcome is None:
            raise httpx.RemoteProtocolError("The stream closed before its last event.")
        return outcome

    def catch_up(self, outcome: JsonObject) -> None:
        """Performs the effects that the stream did not deliver."""
        for effect in outcome["effects"][self._heard :]:
            self._enqueue(partial(self._perform_late, effect))

    async def finish(self) -> None:
        """Returns when every effect has been performed."""
        await self._enqueue(self._enter)

    def _enqueue(self, work: Callable[[], Awaitable[object]], *, blocks: bool = True) -> asyncio.Task[None]:
        before = self._last

        async def run() -> None:
            if before:
                await before
            try:
                await work()
            except Exception as error:
                self._host.report(error)

        task = self._conversation.spawn(run())
        if blocks:
            self._last = task
        return task

    def _take(self, effect: JsonObject, run_id: str | None) -> None:
        if run_id and effect["kind"] == "frontend_rpc":
            # Nothing waits for a page call: the run itself does, unless the call is in the background.
            self._enqueue(lambda: self._reply(run_id, effect, self._handle(effect)), blocks=False)
            return
        self._heard += 1
        attempt = self.attempts
        self._enqueue(lambda: self._answer(run_id, effect, attempt) if run_id else self._perform(effect))

    async def _perform(self, effect: JsonObject) -> None:
        if effect["kind"] == "end_call":
            self._conversation.ended = True
            self._handoff = None
        elif effect["kind"] == "handoff":
            self._handoff = cast(Handoff, effect)
            if (effect.get("message") or "").strip():
                await self._host.say({"text": effect["message"], "wait_for_playback": False})
        else:
            await self._handle(effect)

    async def _perform_late(self, effect: JsonObject) -> None:
        """Once the run has stopped waiting, a line is still spoken. The model was told that any other act failed."""
        if effect["kind"] not in ("transfer", "send_dtmf"):
            await self._perform(effect)

    async def _answer(self, run_id: str, effect: JsonObject, attempt: int) -> None:
        if attempt < self.attempts:
            return await self._perform_late(effect)
        work = asyncio.ensure_future(self._handle(effect))
        self._awaited.add(work)
        replied = self._conversation.spawn(self._reply(run_id, effect, work))
        if effect["kind"] == "transfer":
            self._conversation.transfer = replied
        await asyncio.wait([replied])
        if not replied.cancelled():
            replied.result()

    async def _reply(self, run_id: str, effect: JsonObject, work: Awaitable[object]) -> None:
        async def send(**answer: object) -> None:
            body = {"reply_id": effect["reply_id"], **answer}
            await retrying(lambda: self._conversation.optree.request("POST", f"/v1/runs/{run_id}/replies", body))

        try:
            result = await work
            encode(result)
        except Exception as error:
            return await send(error=str(error) or type(error).__name__)
        if effect["kind"] == "transfer" and result == "connected":
            self._conversation.ended = True
        try:
            await send(result=result)
        except ApiError as error:
            if error.status not in BAD_ANSWER_STATUSES:
                raise
            await send(error=str(error))

    async def _enter(self) -> None:
        handoff, self._handoff = self._handoff, None
        if handoff:
            await self._conversation.refresh()
            await self._host.handoff(handoff)

    async def _handle(self, effect: JsonObject) -> object:
        return await getattr(self._host, effect["kind"])(effect)
