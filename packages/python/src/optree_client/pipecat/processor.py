"""Holds a conversation for a pipeline: its start, its turns, its tools and its end."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Unpack

from pipecat.adapters.llm.schemas.direct_function import tool_options
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.frames.frames import (
    CancelFrame,
    EndFrame,
    EndWorkerFrame,
    Frame,
    FunctionCallsStartedFrame,
    InterruptionFrame,
    LLMContextFrame,
    LLMSetToolsFrame,
    StartFrame,
    UserTurnResponseCancelFrame,
)
from pipecat.processors.aggregators.llm_context import LLMContext, LLMContextMessage
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.llm_service import FunctionCallParams

from ..client import Optree
from ..conversation import Conversation, ToolAnswer
from ..host import Host, spoken_start
from ..types import Start, Tool, Transfer, TransferOutcome
from .host import SILENT_RESULT, PipelineHost, holds, role_of, text_of
from .schema import inlined

# A wait for the lines ends if nothing plays for this long.
STALLED_SECONDS = 15

Dial = Callable[[Transfer], Awaitable[TransferOutcome]]


def _result(answer: ToolAnswer) -> object:
    """Pipecat writes a result as JSON, so JSON text goes back to a value first."""
    told = answer.llm_response or SILENT_RESULT
    if answer.llm_is_error:
        return {"error": told}
    return json.loads(told) if told.startswith("{") else told


class OptreeProcessor(FrameProcessor):
    """Gives the model a published Optree agent's tools. Put it between the user's aggregator and the LLM.

    `transfer` dials through your telephony provider. `instructions` holds the system instruction that each agent,
    by its name, gets after a handoff.
    """

    def __init__(
        self,
        optree: Optree,
        context: LLMContext,
        *,
        transfer: Dial | None = None,
        instructions: Mapping[str, str] | None = None,
        **start: Unpack[Start],
    ) -> None:
        super().__init__()
        self.context = context
        self.dial = transfer
        self.instructions = instructions or {}
        self.has_caller = True
        self.notes: list[LLMContextMessage] = []
        self.turn_notes: list[LLMContextMessage] = []
        self._open = lambda: Conversation.create(optree, **spoken_start(start))
        self._own_tools = context.tools if isinstance(context.tools, ToolsSchema) else ToolsSchema([])
        self._conversation: Conversation | None = None
        self._is_running = asyncio.Event()
        self._starting: asyncio.Task[None] | None = None
        self._turn: asyncio.Task[None] | None = None
        self._unanswered: LLMContextFrame | None = None
        self._reported: LLMContextMessage | None = None
        # For each call in flight, the calls made with it that may need a reply from the model.
        self._siblings: dict[str, set[str]] = {}

    @property
    def conversation(self) -> Conversation:
        if not self._conversation:
            raise RuntimeError("The conversation has not started.")
        return self._conversation

    async def start(self) -> None:
        """Opens the conversation and runs `on_enter`. Call it when the caller connects, or the first turn does."""
        self._starting = self._starting or asyncio.create_task(self._start())
        await asyncio.shield(self._starting)

    async def offer(self, task: str | None = None) -> None:
        """Gives the model the tools of one of the agent's tasks, or the agent's own again."""
        tools = self.conversation.tasks[task] if task else self.conversation.tools
        own = self._own_tools
        schemas = [self._schema(tool, task) for tool in tools]
        direct = [wrapper.function for wrapper in own.direct_functions]
        plain = [
            schema for schema in own.standard_tools if all(schema.name != each.name for each in own.direct_functions)
        ]
        offered = ToolsSchema([*plain, *direct, *schemas], own.custom_tools)
        self.context.set_tools(offered)
        # A realtime model learns of tools only from this frame.
        await self.send(LLMSetToolsFrame(offered), interruptible=False)

    async def send(self, frame: Frame, *, interruptible: bool = True) -> None:
        frame.interruptible = interruptible
        if self.has_caller:
            await self.push_frame(frame)

    async def quiet(self) -> None:
        """Returns once the lines so far have played or been interrupted."""
        if self.has_caller:
            await self.pipeline_worker.flush_pipeline(STALLED_SECONDS)

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, LLMContextFrame) and frame.speculation:
            # A reply begun before the turn is over would lack the hook's notes, so Pipecat is told to ask again then.
            return await self.broadcast_frame(UserTurnResponseCancelFrame)
        if isinstance(frame, LLMContextFrame) and direction is FrameDirection.DOWNSTREAM:
            self._unanswered = frame
            # This method must return, because a hook may wait for frames that pass through it.
            self._turn = self.create_task(self._take_turn(frame, self._turn))
            return
        if isinstance(frame, InterruptionFrame):
            self._unanswered = None
        if isinstance(frame, FunctionCallsStartedFrame):
            ids = {call.tool_call_id for call in frame.function_calls}
            self._siblings.update(dict.fromkeys(ids, ids))
        if isinstance(frame, EndFrame | CancelFrame):
            self.has_caller = False
        await self.push_frame(frame, direction)
        if isinstance(frame, StartFrame):
            self._is_running.set()

    async def cleanup(self) -> None:
        self.has_caller = False
        if self._turn:
            await self.cancel_task(self._turn)
        if self._conversation:
            await self._finish(self._conversation.end())
        await super().cleanup()

    async def _start(self) -> None:
        await self._is_running.wait()
        self._conversation = await self._open()
        await self.offer()
        await self._finish(self._conversation.enter(PipelineHost(self)))
        if not self.has_caller:
            await self._finish(self._conversation.end())

    async def _take_turn(self, frame: LLMContextFrame, before: asyncio.Task[None] | None) -> None:
        if before:
            await before
        try:
            await self.start()
        except Exception as error:
            # Pipecat sends an error's text to the caller's client, so the cause goes only to the log.
            Host().report(error)
            await self.push_error("Optree could not start the conversation.", error)
            # A model that answered without its tools would make its answers up.
            return await self.push_frame(EndWorkerFrame(), FrameDirection.UPSTREAM)
        agent = self.conversation.agent_name
        said = next((message for message in reversed(frame.context.messages) if role_of(message) == "user"), None)
        if said is not None and said is not self._reported and not self.conversation.ended:
            self._reported = said
            self.context.set_messages([each for each in self.context.messages if not holds(self.turn_notes, each)])
            self.turn_notes.clear()
            await self._finish(self.conversation.turn(text_of(said)))
        # If the user has spoken again meanwhile, the model answers that turn, which includes this one.
        if frame is self._unanswered and agent == self.conversation.agent_name and not self.conversation.ended:
            await self.push_frame(frame)

    async def _finish(self, hook: Awaitable[object]) -> None:
        try:
            await hook
        except Exception as error:
            Host().report(error)
        await self._close_if_ended()

    async def _close_if_ended(self) -> None:
        if self.conversation.ended and self.has_caller:
            await self.quiet()
            await self.push_frame(EndWorkerFrame(), FrameDirection.UPSTREAM)

    def _schema(self, tool: Tool, task: str | None) -> FunctionSchema:
        # An interrupted tool runs on at the server, so the model must still get its answer.
        @tool_options(cancel_on_interruption=False)
        async def handler(params: FunctionCallParams) -> None:
            host = PipelineHost(self, params, interruptible=not tool["disable_interruptions"])
            # The call gets an id of its own, since some providers use the model's again in a later turn.
            answer = await self.conversation.call(tool["name"], params.arguments, task=task, host=host)
            siblings = self._siblings.pop(params.tool_call_id, set())
            if answer.llm_response is None:
                siblings.discard(params.tool_call_id)
            # Pipecat asks the model after the last of several calls, so a silent one must not refuse for all.
            await host.answer(_result(answer), may_reply=answer.llm_response is not None or bool(siblings))
            await self._close_if_ended()

        schema = inlined(tool["json_schema"])
        properties, required = schema.get("properties", {}), schema.get("required", [])
        return FunctionSchema(tool["name"], tool["description"], properties, required, handler)
