"""Holds what the players did and were told against what the database has."""

import json
from collections import defaultdict
from dataclasses import dataclass, field

from players import INCREMENT_MS, INITIAL_MS, Message, Record
from rig import Database

# For the ways there and back, and for a retry. It is far less than any outage.
SLACK = 1.0

# The database itself notes who takes the lead and who writes each event, in one order.
WITNESS = """
CREATE SCHEMA trial;
CREATE TABLE trial.acts (number bigserial, act text, server text DEFAULT current_setting('trial.server'));
CREATE FUNCTION trial.note() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN INSERT INTO trial.acts (act) VALUES (TG_ARGV[0]); RETURN NULL; END';
CREATE TRIGGER witness AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION trial.note('writes');
CREATE TRIGGER witness AFTER UPDATE OF epoch ON leadership FOR EACH ROW EXECUTE FUNCTION trial.note('leads');
"""


@dataclass
class Audit:
    findings: list[str] = field(default_factory=list)
    moves: int = 0
    acknowledged: int = 0
    events: int = 0
    terms: int = 1
    largest_excess: float = 0.0  # Of a move's charge over its thinking.

    async def check_writers(self, database: Database, leader: str) -> None:
        for number, act, server in await database.rows("SELECT number, act, server FROM trial.acts ORDER BY number"):
            if act == "leads":
                leader = server
                self.terms += 1
                continue
            self.events += 1
            if server != leader:
                self.findings.append(f"two writers: act {number} is an event of {server}'s while {leader} leads")

    async def check_games(self, database: Database, records: dict[str, Record]) -> None:
        streams = defaultdict(list)
        for stream, body in await database.rows("SELECT game, body FROM events ORDER BY game, rev"):
            streams[stream].append(json.loads(body))
        if self.events != (stored := sum(map(len, streams.values()))):
            self.findings.append(f"lost: {self.events} events were written, and {stored} are there")
        for game, record in records.items():
            moves = [event for event in streams[game] if event["type"] == "moved"]
            self.check_moves(game, record, [move["uci"] for move in moves])
            self.check_clocks(game, record, moves)
            if any(event.get("reason") == "timeout" for event in streams[game]):
                self.findings.append(f"a flag fell: game {game}")

    def check_moves(self, game: str, record: Record, stored: list[str]) -> None:
        self.moves += len(stored)
        self.acknowledged += sum(turn.acknowledged for turn in record.turns.values())
        promised = {ply: turn.move for ply, turn in record.turns.items() if turn.acknowledged} | record.shown
        for ply, move in promised.items():
            if stored[ply:ply + 1] != [move]:
                self.findings.append(f"lost: {move} after ply {ply} of game {game}")
        for ply, move in enumerate(stored):
            turn = record.turns.get(ply)
            if not turn or turn.move != move or turn.acknowledged > 1:
                self.findings.append(f"doubled: {move} after ply {ply} of game {game}")

    def check_clocks(self, game: str, record: Record, moves: list[Message]) -> None:
        left = [INITIAL_MS, INITIAL_MS]
        for ply, move in enumerate(moves[2:], start=2):
            before, left[ply % 2] = left[ply % 2], move["clock"]["left_ms"]
            charged = (before + INCREMENT_MS - left[ply % 2]) / 1000
            if turn := record.turns.get(ply):
                self.largest_excess = max(self.largest_excess, charged - turn.thinking)
                if charged > turn.thinking + turn.stalled + SLACK:
                    self.findings.append(f"overcharged: {charged:.2f} s for {turn.thinking:.2f} s of thought, "
                                         f"after ply {ply} of game {game}")
