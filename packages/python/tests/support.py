import asyncio
import itertools
import json
import re
import sqlite3
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

ROOT = Path(__file__).parents[3]
TABLE = json.loads((ROOT / "apps/server/src/testing/scenarios.json").read_text())
ADMIN_KEY = "an-admin-key-for-tests-0123456789abcdef"
PATIENCE_SECONDS = 30

names = (f"name_{count}" for count in itertools.count())


def op(kind, **config):
    return {"kind": kind, "config": config}


def say(text, **config):
    return op("say", text=text, **config)


def tool(*operations, **fields):
    return {"name": next(names), "description": "For a test.", "operations": operations, **fields}


def turn_hook(*operations):
    return tool(*operations, json_schema={"properties": {"user_message": {"type": "string"}}})


async def until(read, expected=True):
    with suppress(TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while read() != expected:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
    assert read() == expected


def snippet(page):
    """Runs the Python code block of a page of the docs, and gives the names that it defines."""
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)
    defined = {"__name__": "snippet"}
    exec(compile(code, page, "exec"), defined)
    return defined


@asynccontextmanager
async def serve(*routes):
    app = web.Application()
    app.add_routes(routes)
    runner = web.AppRunner(app, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()


class Workspace:
    def __init__(self, url, admin, data_dir):
        self.url = url
        self.admin = admin
        self._file = Path(data_dir, "optree.db")

    def has_merged_call(self, conversation):
        """The API does not show a merge until the first call has ended."""
        merged = "select 1 from calls where conversation_id = ? and merged_into is not null"
        with closing(sqlite3.connect(f"{self._file.as_uri()}?mode=ro", uri=True)) as database:
            return bool(database.execute(merged, [conversation.id]).fetchall())

    async def publish(self, *, name=None, tools=(), tasks=None, vars=None, **hooks):
        agent = {
            "name": name or next(names),
            "vars": vars,
            "tools": [await self._live("tool", each) for each in tools],
            "tasks": [
                await self._live("task", {"name": task, "tools": [await self._live("tool", each)]})
                for task, each in (tasks or {}).items()
            ],
            **{hook: await self._live("tool", each) for hook, each in hooks.items()},
        }
        await self._live("agent", agent)
        return agent["name"]

    async def state(self, conversation):
        return await self.admin.request("GET", f"/v1/conversations/{conversation.id}")

    async def _live(self, noun, draft):
        made = await self.admin.request("POST", f"/v1/{noun}s", draft)
        await self.admin.request("POST", f"/v1/{noun}s/{made['id']}/publish", {})
        return {f"{noun}_id": made["id"]}


class HeldApi:
    """Answers only when the test says so."""

    def __init__(self):
        self.held = []

    async def handle(self, _):
        self.held.append(asyncio.Future())
        return await self.held[-1]

    def answer(self, body=None, status=200):
        held, self.held = self.held, []
        for response in held:
            response.set_result(web.json_response(body or {}, status=status))
        return len(held)


class Proxy:
    def __init__(self, url):
        self.calls = 0
        self.connections = 0
        self._port = urlsplit(url).port
        self._writers = []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()

    async def _connect(self, near_reader, near_writer):
        self.connections += 1
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers += [near_writer, far_writer]
        await asyncio.gather(self._pipe(near_reader, far_writer), self._pipe(far_reader, near_writer))

    async def _pipe(self, reader, writer):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(data)
                self.calls += data.count(b'"call_id"')
        writer.close()
