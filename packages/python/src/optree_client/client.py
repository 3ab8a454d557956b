"""Requests and event streams of the HTTP API."""

import asyncio
import json
import random
from collections.abc import AsyncGenerator, Awaitable, Callable
from typing import Self, TypeVar

import httpx
from httpx_sse import EventSource

from .types import JsonObject

Result = TypeVar("Result")
Events = AsyncGenerator[tuple[str, JsonObject], None]

# The server writes to a quiet stream every 15 seconds, so this allows two missed heartbeats.
SILENCE_SECONDS = 35
ATTEMPTS = 5
# Longer than the pauses of a conversation, and shorter than the time after which a NAT forgets a connection.
KEEP_ALIVE_SECONDS = 180


class ApiError(Exception):
    """The server's refusal. A server that cannot be reached gives one of httpx's errors."""

    def __init__(self, status: int, detail: JsonObject) -> None:
        super().__init__(detail["message"])
        self.status = status
        self.code: str = detail.get("code", "unknown")
        self.detail = detail


def _refusal(response: httpx.Response) -> ApiError:
    try:
        return ApiError(response.status_code, response.json()["detail"])
    except (ValueError, KeyError, TypeError):
        # A proxy in front of the server answers in its own way.
        return ApiError(response.status_code, {"message": f"{response.url} answered {response.status_code}"})


def encode(body: object) -> str:
    return json.dumps(body, allow_nan=False)


class Optree:
    """A connection to one server, which any number of conversations on one event loop may share."""

    def __init__(self, url: str, key: str, *, silence_seconds: float = SILENCE_SECONDS) -> None:
        # httpx would refuse it too, but with the key in its message.
        if not key.strip().isprintable():
            raise ValueError("The key holds a line break or a control character.")
        self._http = httpx.AsyncClient(
            base_url=url,
            headers={"authorization": f"Bearer {key.strip()}", "content-type": "application/json"},
            timeout=silence_seconds,
            # Each running call holds a connection, and its replies need another.
            limits=httpx.Limits(max_connections=None, keepalive_expiry=KEEP_ALIVE_SECONDS),
        )

    async def request(self, method: str, path: str, body: object = None) -> JsonObject:
        response = await self._http.request(method, path, content=None if body is None else encode(body))
        if not response.is_success:
            raise _refusal(response)
        return response.json()

    async def stream(self, path: str, body: object, idempotency_key: str | None = None) -> Events:
        """Yields each event's name and data. Closing it early does not stop the run."""
        headers = {"accept": "text/event-stream"}
        if idempotency_key:
            headers["idempotency-key"] = idempotency_key
        async with self._http.stream("POST", path, content=encode(body), headers=headers) as response:
            if not response.is_success:
                await response.aread()
                raise _refusal(response)
            async for event in EventSource(response).aiter_sse():
                if event.event == "error":
                    raise ApiError(**event.json())
                yield event.event, event.json()

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()


def _is_transient(error: Exception) -> bool:
    if isinstance(error, ApiError):
        return error.status == 429 or error.status >= 500
    # A silence has already kept the caller waiting for too long.
    return isinstance(error, httpx.TransportError) and not isinstance(error, httpx.TimeoutException)


async def retrying(request: Callable[[], Awaitable[Result]]) -> Result:
    """Only for a request that is safe to repeat. Gives up after a second or so: a caller is waiting."""
    for failures in range(ATTEMPTS - 1):
        try:
            return await request()
        except Exception as error:
            if not _is_transient(error):
                raise
        await asyncio.sleep(0.1 * 2**failures * random.uniform(0.5, 1))
    return await request()
