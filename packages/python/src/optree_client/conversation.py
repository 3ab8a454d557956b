"""A conversation with an Optree agent, as the program that runs the model sees it."""

import asyncio
import json
import uuid
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar, Unpack

from .client import ApiError, Events, Optree, encode, retrying
from .effects import EffectQueue
from .host import Host
from .types import JsonObject, Start, Tool

Result = TypeVar("Result")

# Refusals that the model can act on: no such tool, the conversation is over, or arguments past a limit.
MODELS_STATUSES = (404, 409, 413, 422)
NO_ANSWER = "The tool gave no answer, so it is not known whether it did its work."


@dataclass(frozen=True)
class ToolAnswer:
    llm_response: str | None
    """What the model is told. On `None`, it should not speak again until the user has."""
    llm_is_error: bool
    result: JsonObject | None = None
    """`None` if the call got no result."""


class Conversation:
    def __init__(self, optree: Optree, created: JsonObject, opening: Events) -> None:
        self.optree = optree
        self.id: str = created["id"]
        self.page_token: str = created["page_token"]
        self.userdata: JsonObject = created["userdata"]
        self.ended = False
        # The latest transfer. It is done once its outcome has been sent to the server.
        self.transfer: asyncio.Task[None] | None = None
        self._path = f"/v1/conversations/{self.id}"
        self._opening = opening
        self._host = Host()
        self._tasks: set[asyncio.Task[Any]] = set()
        # The calls in flight, by their tool and arguments. An entry lasts until all of its calls are over.
        self._calls: dict[str, list[asyncio.Task[ToolAnswer]]] = {}
        self._ending: asyncio.Task[JsonObject] | None = None
        self._read(created)

    @classmethod
    async def open(cls, optree: Optree, host: Host, **start: Unpack[Start]) -> Self:
        """Returns once `on_enter` has run and `host` has performed its effects."""
        conversation = await cls.create(optree, **start)
        await conversation.enter(host)
        return conversation

    @classmethod
    async def create(cls, optree: Optree, **start: Unpack[Start]) -> Self:
        """The first half of `open`, for a host that needs the tools before it can speak. Call `enter` next."""
        events = optree.stream("/v1/conversations", start)
        _, created = await anext(events)
        return cls(optree, created, events)

    async def enter(self, host: Host) -> None:
        self._host = host
        await self._perform(host, lambda queue: queue.follow(self._opening))

    async def call(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None = None,
        *,
        call_id: str | None = None,
        task: str | None = None,
        host: Host | None = None,
    ) -> ToolAnswer:
        """Never raises: whatever goes wrong, there is something to tell the model.

        `arguments` may be the JSON text that the model wrote. If the model sends the call again while it runs, only
        the repeat gets the answer, since two answers would look like two bookings.
        """
        try:
            read = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else dict(arguments or {})
            encode(read)
        except (ValueError, TypeError, RecursionError) as error:
            return ToolAnswer(f"Tool arguments are not valid JSON: {error}", True)
        if not isinstance(read, dict):
            return ToolAnswer("Tool arguments must be a JSON object.", True)
        body = {"tool": name, "task": task, "arguments": read, "call_id": call_id or str(uuid.uuid4())}
        key = json.dumps([name, read], sort_keys=True)
        equal = self._calls.setdefault(key, [])
        calling = self.spawn(self._call(body, host or self._host, equal.copy()))
        equal.append(calling)
        calling.add_done_callback(lambda _: all(call.done() for call in equal) and self._calls.pop(key, None))
        # The effects are performed even if this coroutine is cancelled, since the tool runs on.
        answer = await asyncio.shield(calling)
        if equal[-1] is not calling and ((await asyncio.shield(equal[-1])).result or {}).get("repeated"):
            return replace(answer, llm_response=None, llm_is_error=False)
        return answer

    async def turn(self, user_message: str, *, host: Host | None = None) -> JsonObject:
        """Reports what the user said, before the model answers it. This runs `on_user_turn_completed`."""
        turn = self._run_hook(host or self._host, "turns", {"user_message": user_message})
        return await asyncio.shield(self.spawn(turn))

    async def end(self) -> JsonObject:
        """Runs `on_exit`, unless the conversation is over already."""
        self.ended = True
        self._ending = self._ending or self.spawn(self._end())
        return await asyncio.shield(self._ending)

    async def refresh(self) -> None:
        """Reads the conversation's agent and tools again."""
        self._read(await retrying(lambda: self.optree.request("GET", self._path)))

    def spawn(self, work: Coroutine[Any, Any, Result]) -> asyncio.Task[Result]:
        """Starts a task, and keeps it from being collected while it runs."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def _read(self, state: JsonObject) -> None:
        self.agent_name: str = state["agent_name"]
        self.tools: list[Tool] = state["tools"]
        self.tasks: dict[str, list[Tool]] = {task["name"]: task["tools"] for task in state["tasks"]}
        self.ended = self.ended or state["status"] == "ended"

    async def _end(self) -> JsonObject:
        # A caller who is put through leaves the line, often before the transfer has been reported as connected.
        if self.transfer:
            await asyncio.wait([self.transfer])
        return await self._run_hook(self._host, "end", {})

    async def _run_hook(self, host: Host, route: str, body: JsonObject) -> JsonObject:
        key = str(uuid.uuid4())

        async def request(queue: EffectQueue) -> JsonObject:
            outcome = await retrying(lambda: queue.follow(self.optree.stream(f"{self._path}/{route}", body, key)))
            if queue.attempts > 1:
                queue.catch_up(outcome)
            return outcome

        return await self._perform(host, request)

    async def _call(self, body: JsonObject, host: Host, earlier: list[asyncio.Task[ToolAnswer]]) -> ToolAnswer:
        async def request(queue: EffectQueue) -> JsonObject:
            result = await retrying(lambda: queue.follow(self.optree.stream(f"{self._path}/calls", body)))
            if queue.attempts > 1 or result.get("repeated"):
                # If an earlier call got the same result, it performs the effects, and this call must wait for it.
                others = [(await call).result for call in earlier]
                if not any(other and other["run_id"] == result["run_id"] for other in others):
                    queue.catch_up(result)
            return result

        try:
            result = await self._perform(host, request)
        except Exception as error:
            if isinstance(error, ApiError) and error.status in MODELS_STATUSES:
                return ToolAnswer(str(error), True)
            host.report(error)
            return ToolAnswer(NO_ANSWER, True)
        return ToolAnswer(result["llm_response"], result["llm_is_error"], result)

    async def _perform(self, host: Host, request: Callable[[EffectQueue], Awaitable[JsonObject]]) -> JsonObject:
        queue = EffectQueue(self, host)
        try:
            outcome = await request(queue)
            self.userdata = outcome["userdata"]
            return outcome
        except ApiError as error:
            # It may have been ended from elsewhere, or for being idle.
            if error.status == 409:
                await self.refresh()
            raise
        finally:
            await queue.finish()
