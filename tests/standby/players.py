"""Players who come back as the terminal client does, and who keep a record of what they did and were told."""

import asyncio
import contextlib
import json
import random
import time
from dataclasses import dataclass, field
from typing import Any

from rig import HOST

INITIAL_MS, INCREMENT_MS = 12_000, 4000
THINKING = (2.0, 4.0)  # Never more than the increment, so that no flag has a right to fall.
PLIES = (10, 120)  # Random moves would go on far longer than people do.
RETRY = 0.25

Message = dict[str, Any]


@dataclass
class Turn:
    """One move that a player chose. It is sent until it is seen on the board."""
    move: str
    rev: int
    thinking: float
    due: float
    stall_before: float
    stalled: float = 0.0  # How long this script itself was held up meanwhile.
    acknowledged: int = 0


@dataclass
class Record:
    plies: int  # After these, the side to move resigns.
    turns: dict[int, Turn] = field(default_factory=dict)  # By the plies that came before.
    shown: dict[int, str] = field(default_factory=dict)  # The moves in states, likewise.


class Crowd:
    def __init__(self, port: int, games: int, seed: int) -> None:
        self.port, self.luck = port, random.Random(seed)
        self.records: dict[str, Record] = {}
        self.findings: list[str] = []
        self.stall = 0.0
        self.last_acknowledged = self.last_greeted = 0.0
        self.players: list[Player] = []
        for table in range(games):
            # One in twenty is slow to come back, as someone is who has to run ssh again.
            black = Player(self, None, delay=8.0 if table % 10 == 9 else 0.0)
            self.players += [Player(self, black, delay=0.0), black]
        self.prompt = [player for player in self.players if player.delay == 0]

    async def run(self) -> None:
        await asyncio.gather(self.note_stalls(), *(player.run() for player in self.players))

    async def note_stalls(self) -> None:
        while True:
            before = time.monotonic()
            await asyncio.sleep(0.02)
            self.stall += max(time.monotonic() - before - 0.05, 0)

    def are_on_the_clock(self) -> bool:
        return all(player.state.get("ply", 0) >= 2 for player in self.players)

    def are_back_since(self, moment: float) -> bool:
        return all(player.welcomed > moment for player in self.prompt)


class Player:
    """White has an opponent, for whom it opens a game whenever it has none."""

    def __init__(self, crowd: Crowd, opponent: "Player | None", delay: float) -> None:
        self.crowd, self.opponent, self.delay = crowd, opponent, delay
        self.token: str | None = None
        self.state: Message = {}
        self.invitation: str | None = None
        self.writer: asyncio.StreamWriter | None = None
        self.timer: asyncio.TimerHandle | None = None
        self.asked: tuple[str, Turn | None] | None = None  # One request is in flight at most.
        self.is_ready = False
        self.sees_a_clock_run = False
        self.welcomed = 0.0
        self.stall_at_last_move = 0.0

    async def run(self) -> None:
        await asyncio.sleep(self.crowd.luck.uniform(0, 2))
        limit = 0.48
        while True:
            began = time.monotonic()
            with contextlib.suppress(OSError):
                await self.visit()
            if self.welcomed > began:
                limit = 0.48
                await asyncio.sleep(self.delay)
            await asyncio.sleep(self.crowd.luck.uniform(limit / 4, limit))
            limit = min(2 * limit, 2.0)

    async def visit(self) -> None:
        reader, self.writer = await asyncio.open_connection(HOST, self.crowd.port)
        try:
            self.ask("hello", protocol=1, **({"token": self.token} if self.token else {}))
            while (line := await reader.readline()).endswith(b"\n") and self.hear(json.loads(line)):
                pass
        finally:
            self.is_ready = False
            self.writer.close()

    def ask(self, kind: str, turn: Turn | None = None, **fields: Any) -> None:
        assert self.writer
        self.asked = kind, turn
        self.writer.write(json.dumps({"type": kind, "id": 1, **fields}).encode() + b"\n")

    def hear(self, message: Message) -> bool:
        """Returns false if the connection is of no use."""
        if message["type"] == "state":
            self.see(message)
        elif message["type"] == "paused":
            self.sees_a_clock_run = False
        elif message["type"] in ("ok", "error"):
            return "id" in message and self.take_reply(message)
        return True

    def take_reply(self, reply: Message) -> bool:
        assert self.asked
        (kind, turn), self.asked = self.asked, None
        if reply["type"] == "error":
            if reply["code"] not in ("unavailable", "stale", "game_over"):
                self.crowd.findings.append(f"refused: {kind}: {reply['message']}")
            self.act_in(RETRY)
            return self.is_ready
        if kind == "hello":
            self.token, self.crowd.last_greeted = reply["token"], time.monotonic()
            self.ask("ping")  # Its reply follows the states of the player's games.
        elif kind == "ping":
            self.is_ready, self.welcomed = True, time.monotonic()
            if self.state.get("status") == "active":
                self.ask("join", game=self.state["game"])  # It may have ended meanwhile.
        elif turn:
            turn.acknowledged += 1
            self.crowd.last_acknowledged = time.monotonic()
        self.act_in(RETRY if turn else 0)  # A state may follow its reply.
        return True

    def see(self, state: Message) -> None:
        is_same_game = state["game"] == self.state.get("game")
        if not is_same_game and self.state.get("status") in ("waiting", "active"):
            return  # Its opening was stored, though the answer was lost.
        if is_same_game and state["rev"] < self.state["rev"]:
            self.crowd.findings.append(f"lost: game {state['game']} went back to revision {state['rev']}")
        self.state = state
        self.sees_a_clock_run = state["clock"]["running"] is not None
        if state["last_move"]:
            self.record().shown.setdefault(state["ply"] - 1, state["last_move"]["uci"])
        if state["status"] == "waiting" and self.opponent:
            self.opponent.invitation = state["game"]
            self.opponent.act_in(0)
        self.act()

    def record(self) -> Record:
        game, records = self.state["game"], self.crowd.records
        if game not in records:
            records[game] = Record(self.crowd.luck.randint(*PLIES))
        return records[game]

    def act_in(self, delay: float) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = asyncio.get_running_loop().call_later(delay, self.act)

    def act(self) -> None:
        if not self.is_ready or self.asked:
            return
        status = self.state.get("status", "finished")
        if status == "active" and self.state["turn"] == ("white" if self.opponent else "black"):
            self.move()
        elif status == "finished" and self.opponent:
            self.ask("create", color="white", clock={"initial_ms": INITIAL_MS, "increment_ms": INCREMENT_MS})
        elif status == "finished" and self.invitation not in (None, self.state.get("game")):
            self.ask("join", game=self.invitation)

    def move(self) -> None:
        now, luck, turns, ply = time.monotonic(), self.crowd.luck, self.record().turns, self.state["ply"]
        if ply >= self.record().plies:
            return self.ask("resign", game=self.state["game"])
        if ply not in turns:
            thinking = luck.uniform(*THINKING) if ply >= 2 else luck.uniform(0, 1)
            turns[ply] = Turn(luck.choice(self.state["legal"]), self.state["rev"], thinking, now + thinking,
                              self.stall_at_last_move)
        turn = turns[ply]
        if now < turn.due:
            return self.act_in(turn.due - now)
        self.stall_at_last_move = self.crowd.stall
        turn.stalled = self.crowd.stall - turn.stall_before
        self.ask("move", turn, game=self.state["game"], move=turn.move, rev=turn.rev)
