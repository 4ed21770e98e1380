import assert from "node:assert/strict";
import { test } from "node:test";
import { materialOf, piecesOf, spoken, withMove } from "../src/board/position";
import { isLoopback } from "../src/core/loopback";
import { href, routeOf } from "../src/core/routes";
import { retryDelay } from "../src/core/session";
import { clockOf, clockText, describeKind, paceOf } from "../src/core/words";
import { verdictOf } from "../src/game/game-words";
import { positionsAfter } from "../src/game/positions";
import type { State } from "../src/protocol/messages";

test("any name survives an address, and a broken address is still a route", () => {
  const name = "a/b #?%+é";
  assert.deepEqual(routeOf(new URL(href("player", name), "http://x")), { screen: "player", args: [name] });
  assert.deepEqual(routeOf(new URL("http://x/g/K7M2QX")), { screen: "game", args: ["k7m2qx"] });
  assert.deepEqual(routeOf(new URL("http://x/#player/%E0")), { screen: "player", args: ["%E0"] });
});

test("time controls and clocks read as in the terminal", () => {
  for (const pace of ["5+3", "0.25+0", "180+180", "untimed"]) assert.equal(paceOf(clockOf(pace)), pace);
  assert.equal(
    describeKind({ clock: clockOf("2+1"), variant: "chess960", rated: true }),
    "2+1 · Bullet · Chess960 · Rated",
  );
  assert.deepEqual([0, 9499, 10_000, 299_999, 3_600_000].map(clockText), [
    "0:00.0",
    "0:09.4",
    "0:10",
    "4:59",
    "1:00:00",
  ]);
});

test("a screen reader gets moves and results in words", () => {
  assert.deepEqual(["Nbxd7+", "exd8=Q#", "O-O-O", "O-O+"].map(spoken), [
    "knight b takes d7, check",
    "e takes d8 promotes to queen, checkmate",
    "castles queenside",
    "castles kingside, check",
  ]);
  assert.equal(verdictOf({ result: "0-1", reason: "timeout" }), "Black wins on time");
  assert.equal(verdictOf({ result: "1/2-1/2", reason: "timeout" }), "Draw: timeout against a side that cannot mate");
});

test("an unconfirmed move carries one piece, and never takes one's own", () => {
  const pieces = piecesOf("7k/P7/8/8/8/8/8/RK6 w Q - 0 1");
  assert.deepEqual(withMove(pieces, "a7a8n"), piecesOf("N6k/8/8/8/8/8/8/RK6"));
  assert.deepEqual(withMove(pieces, "b1a1"), pieces);
});

test("material counts the board, not the castling rights", () => {
  assert.deepEqual(materialOf("r3k3/8/8/8/8/8/PP6/4K2R b Kq - 0 1", "white"), { extra: ["p", "p"], lead: 2 });
});

test("positions follow moves, and forget those taken back while we were away", () => {
  const position = (uci: string) => ({ fen: uci, check: false, move: { uci, san: uci } });
  const known = [{ fen: "start", check: false }, position("e2e4"), position("e7e5")];
  const after = (ply: number, uci: string, moves?: string[]) =>
    positionsAfter(known, { ply, moves, fen: uci, last_move: position(uci).move } as State).map(({ fen }) => fen);
  assert.deepEqual(after(3, "g1f3"), ["start", "e2e4", "e7e5", "g1f3"]);
  assert.deepEqual(after(2, "e7e5"), ["start", "e2e4", "e7e5"]);
  assert.deepEqual(after(1, "e2e4", ["e2e4"]), ["start", "e2e4"]);
  assert.deepEqual(after(3, "g1f3", ["e2e4", "c7c5", "g1f3"]), ["start", "e2e4"]);
});

test("reconnecting slows down to a bound, and is spread out", () => {
  assert.deepEqual(
    [0, 1, 2000].map((failures) => retryDelay(failures, 0)),
    [250, 500, 5000],
  );
  assert.equal(retryDelay(2000, 1), 2500);
});

test("only this machine's own names are loopback", () => {
  assert.deepEqual(["localhost", "127.0.0.2", "[::1]", "192.168.1.5", "localhost.example"].filter(isLoopback), [
    "localhost",
    "127.0.0.2",
    "[::1]",
  ]);
});
