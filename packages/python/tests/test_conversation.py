import asyncio
import subprocess
import sys
import time
from types import SimpleNamespace
from unittest import mock

import pytest
from aiohttp import web
from support import ROOT, op, say, serve, snippet, tool, until

from optree_client import ApiError, Conversation, Host, Optree
from optree_client.effects import EffectQueue


class Listener(Host):
    def __init__(self):
        self.heard = []
        self.errors = []

    async def say(self, effect):
        self.heard.append(effect["text"])

    def report(self, error):
        self.errors.append(error)


def spy_on(method):
    return mock.patch.object(EffectQueue, method, autospec=True, side_effect=getattr(EffectQueue, method))


@pytest.fixture
def opening(workspace, optree):
    async def opening(only, host=None, **start):
        host = host or Listener()
        return await Conversation.open(optree, host, agent_id=await workspace.publish(tools=[only]), **start), host

    return opening


async def test_text_and_numbers_arrive_whole(opening):
    echo = tool(
        say("{{args.text}} {{args.id}}"),
        json_schema={"properties": {"text": {"type": "string"}, "id": {"type": "integer"}}},
    )
    conversation, host = await opening(echo)
    await conversation.call(echo["name"], '{"text": "é\\u2028\\u0085😀", "id": 9007199254740993}')
    assert host.heard == ["é\u2028\u0085😀 9007199254740993"]


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("find_order", "{", "not valid JSON"),
        ("find_order", '{"order": NaN}', "not valid JSON"),
        ("find_order", "[]", "must be a JSON object"),
        ("find_order", "", "order"),
        ("unknown", None, "unknown"),
    ],
)
async def test_a_bad_call_is_told_to_the_model(optree, name, arguments, words):
    conversation = await Conversation.open(optree, Listener(), agent_id="front_desk")
    answer = await conversation.call(name, arguments)
    assert answer.llm_is_error
    assert words in answer.llm_response


async def test_a_refusal_names_its_cause(workspace, optree):
    with pytest.raises(ApiError, match="nobody") as refusal:
        await Conversation.open(optree, Host(), agent_id="nobody")
    assert refusal.value.status == 404
    async with Optree(workspace.url, "wrong") as stranger:
        with pytest.raises(ApiError) as refusal:
            await Conversation.open(stranger, Host(), agent_id="front_desk")
    assert refusal.value.status == 401


async def test_an_effect_with_no_handler_fails_its_operation_or_is_reported(opening):
    class Mute(Listener):
        generate_reply = Host.generate_reply

    dial = tool(op("generate_reply", instructions="Greet."), op("send_dtmf", digits="1"))
    conversation, host = await opening(dial, Mute(), channel="phone")
    answer = await conversation.call(dial["name"])
    assert "no handler for send_dtmf" in answer.result["error"]
    assert [str(error) for error in host.errors] == ["This host has no handler for generate_reply."]


async def test_a_cancelled_call_that_loses_its_connection_says_each_line_once(opening, api, proxy):
    book = tool(say("Booking."), op("http", method="POST", url=api.url), say("Booked."))
    conversation, host = await opening(book)
    calling = asyncio.create_task(conversation.call(book["name"]))
    await until(lambda: (len(api.held), host.heard), (1, ["Booking."]))
    calling.cancel()
    proxy.cut()
    assert api.answer() == 1
    await until(lambda: host.heard, ["Booking.", "Booked."])


@pytest.mark.parametrize("hook", ["on_user_turn_completed", "on_exit"])
async def test_a_hook_that_loses_its_connection_runs_once_and_says_each_line(workspace, optree, api, proxy, hook):
    lines = tool(say("Wait."), op("http", method="POST", url=api.url), say("Bye."))
    host = Listener()
    conversation = await Conversation.open(optree, host, agent_id=await workspace.publish(**{hook: lines}))
    asking = asyncio.create_task(conversation.end() if hook == "on_exit" else conversation.turn("Hello."))
    await until(lambda: (len(api.held), host.heard), (1, ["Wait."]))
    proxy.cut()
    assert api.answer() == 1
    await asking
    assert (host.heard, api.held) == (["Wait.", "Bye."], [])


async def test_a_line_that_waited_its_turn_when_the_connection_broke_is_still_spoken(opening, api, proxy):
    class Slow(Listener):
        async def say(self, effect):
            if effect["text"] == "One.":
                await until(lambda: taken.call_count, 2)
                proxy.cut()
                await until(lambda: len(api.held), 1)
                api.answer()
                await until(lambda: caught_up.call_count, 1)
            await super().say(effect)

    played = {**say("Two.", wait_for_playback=True), "on_error": "continue"}
    lines = tool(say("One."), played, op("http", method="POST", url=api.url), say("Three."))
    conversation, host = await opening(lines, Slow())
    with spy_on("_take") as taken, spy_on("catch_up") as caught_up:
        await conversation.call(lines["name"])
    assert (host.heard, host.errors) == (["One.", "Two.", "Three."], [])


async def test_a_pause_in_the_conversation_keeps_its_connection(opening, proxy, monkeypatch):
    greet = tool(say("Hello."))
    conversation, host = await opening(greet)
    with monkeypatch.context() as patch:
        patch.setattr("httpcore._async.http11.time", SimpleNamespace(monotonic=lambda: time.monotonic() + 60))
        await conversation.call(greet["name"])
    assert (host.heard, proxy.connections) == (["Hello."], 1)


async def test_a_key_is_read_without_the_space_around_it_and_no_error_shows_it(workspace):
    async with Optree(workspace.url, f" {workspace.key}\r\n") as optree:
        assert not (await Conversation.open(optree, Listener(), agent_id="front_desk")).ended
    with pytest.raises(ValueError, match=r"^The key holds a line break or a control character\.$"):
        Optree(workspace.url, "k3y\nk3y")


async def test_a_page_answer_that_is_not_json_fails_its_operation(opening):
    class Page(Listener):
        async def frontend_rpc(self, effect):
            return {1, 2}

    ask = tool(op("frontend_rpc", method="cart", timeout=30))
    conversation, _ = await opening(ask, Page(), channel="web")
    assert "not JSON serializable" in (await conversation.call(ask["name"])).result["error"]


async def test_a_server_that_says_nothing_is_not_asked_again():
    asked = []

    async def ignore(request):
        asked.append(request.path)
        await asyncio.Future()

    created = {
        "id": "c",
        "page_token": "",
        "userdata": {},
        "agent_name": "a",
        "tools": [],
        "tasks": [],
        "status": "active",
    }
    async with (
        serve(web.post("/v1/conversations/c/calls", ignore)) as url,
        Optree(url, "key", silence_seconds=0.2) as optree,
    ):
        answer = await Conversation(optree, created, None).call("book", host=Listener())
    assert "not known whether" in answer.llm_response
    assert len(asked) <= 1


async def test_the_snippet_of_the_docs(workspace, api, monkeypatch, capsys):
    monkeypatch.setenv("OPTREE_URL", workspace.url)
    monkeypatch.setenv("OPTREE_KEY", workspace.key)
    running = asyncio.create_task(snippet("python.md")["main"]())
    await until(lambda: len(api.held), 1)
    api.answer({"status": "shipped"})
    await running
    filler, answer = capsys.readouterr().out.splitlines()
    assert (filler, "shipped" in answer) == ("Let me look up A1.", True)


@pytest.mark.parametrize(
    "source",
    [ROOT / "packages/python", f"optree-client @ git+{ROOT.as_uri()}#subdirectory=packages/python"],
    ids=["folder", "git"],
)
def test_pip_installs_it_with_its_types_and_it_needs_no_framework(source, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", tmp_path, source], check=True)
    check = "import optree_client, sys; assert not {'livekit', 'pipecat'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], cwd=tmp_path, check=True)
    assert (tmp_path / "optree_client/py.typed").exists()
