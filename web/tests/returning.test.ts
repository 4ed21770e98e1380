import assert from "node:assert/strict";
import type { WebSocketRoute } from "playwright-core";
import type { Notice } from "../src/protocol/messages";
import { type Scene, scenario } from "./support/scene";
import { until } from "./support/until";

const BLITZ = { initial_ms: 300_000, increment_ms: 3000 };

/** A game through a wire on which a test may lose or replace messages. Each filter returns whether to pass one on. */
async function gameOnAWire(scene: Scene) {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  const passAll: (text: string) => boolean = () => true;
  const wire = { up: passAll, down: passAll, moves: [] as string[], sockets: [] as WebSocketRoute[] };
  await visitor.page.routeWebSocket("**/ws", (socket) => {
    const server = socket.connectToServer();
    wire.sockets.push(socket);
    socket.onMessage((text) => {
      if (text.includes('"type":"move"')) wire.moves.push(String(text));
      if (wire.up(String(text))) server.send(text);
    });
    server.onMessage((text) => {
      if (wire.down(String(text))) socket.send(text);
    });
  });
  const { game } = await bob.ask("create", { color: "black", clock: BLITZ });
  await visitor.open(`/g/${game}`);
  await visitor.status("Your move");
  const tell = (notice: Notice) => wire.sockets.at(-1)?.send(JSON.stringify(notice));
  return { bob, visitor, game, wire, tell };
}

scenario("a move made while the server is dead is sent once when it is back", async (scene) => {
  const { bob, visitor, game } = await scene.game({ clock: BLITZ });
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  await visitor.status("Your move");
  await scene.server.kill();
  await visitor.sees("Reconnecting");

  const sent: string[] = [];
  visitor.page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  await visitor.move("g1f3");
  await visitor.status("Your move will be sent on reconnecting");
  await visitor.seesSquare("f3, white knight");
  await scene.server.start();
  await (await scene.peer("bob", bob.token)).move(game, 3, "Nc6");
  await visitor.seesMoves("e4 e5 Nf3 Nc6");
  assert.equal(sent.filter((text) => text.includes('"type":"move"')).length, 1);
  assert.equal(await visitor.page.locator(".toast").count(), 0);
});

scenario("a phone that wakes on a dead connection returns, and does not repeat a move that arrived", async (scene) => {
  const { bob, visitor, game, wire } = await gameOnAWire(scene);
  wire.down = () => wire.sockets.length > 1;
  await visitor.move("e2e4");
  await bob.move(game, 1, "c5");
  await visitor.status("Sending your move");
  await visitor.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await visitor.seesMoves("e4 c5");
  await visitor.move("g1f3");
  await visitor.seesMoves("e4 c5 Nf3");
  assert.equal(wire.moves.length, 2);
});

scenario("a move that was lost on its way survives a reload", async (scene) => {
  const { visitor, wire } = await gameOnAWire(scene);
  wire.up = () => wire.sockets.length > 1;
  await visitor.move("d2d4");
  await until("the move", () => wire.moves.length);
  await visitor.page.reload();
  await visitor.seesMoves("d4");
});

scenario("a move that the server could not store is sent again, and stopped clocks stand", async (scene) => {
  const { bob, visitor, game, wire, tell } = await gameOnAWire(scene);
  wire.up = () => wire.moves.length !== 1;
  await visitor.move("d2d4");
  const { id } = JSON.parse(await until("the move", () => wire.moves[0])) as { id: number };
  tell({ type: "error", id, code: "unavailable", message: "The storage is failing." });
  await bob.move(game, 1, "d5");
  await visitor.seesMoves("d4 d5");

  tell({ type: "paused", game, clock: { white_ms: 9400, black_ms: 300_000, running: null } });
  await visitor.status("The server has stopped the clocks.");
  await visitor.sees("0:09.4");
});

scenario("an absent opponent is counted down, and can then be claimed against", async (scene) => {
  const { bob, visitor, game, tell } = await gameOnAWire(scene);
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  bob.leave();
  await visitor.sees(/You can claim the game in [34]\d s/);
  // The real wait is 40 s, so the server is asked too soon, and its refusal shows that it was asked.
  tell({ type: "presence", game, away: [{ color: "black", claim_ms: 0 }] });
  await visitor.press("Claim the win");
  await visitor.page.locator(".toast.error").getByText(/\d+ s/).waitFor();
  await scene.peer("bob", bob.token);
  await visitor.page.getByText("Claim the win").waitFor({ state: "detached" });
});

scenario("a game that ended while the network was away shows its result", async (scene) => {
  const { bob, visitor, game, wire } = await gameOnAWire(scene);
  await visitor.move("e2e4");
  await visitor.status("Black to move");
  wire.down = () => wire.sockets.length > 1;
  await bob.move(game, 1, "e5");
  await bob.ask("resign", { game });
  await wire.sockets[0]?.close();
  await visitor.status(/You won/);
  await visitor.seesMoves("e4 e5");
});

scenario("a reload, Back, Forward and a second tab all lead to the same seat", async (scene) => {
  const { bob, visitor, game } = await scene.game();
  await visitor.move("e2e4");
  await bob.move(game, 1, "e5");
  await visitor.page.reload();
  await visitor.seesMoves("e4 e5");

  await visitor.press("Lobby");
  await visitor.press("Players");
  await visitor.sees("Challenge");
  await visitor.page.goBack();
  await visitor.sees("Nobody is looking");
  await visitor.page.goBack();
  await visitor.status("Your move");
  await visitor.page.goForward();
  await visitor.sees("Nobody is looking");

  const tab = await scene.secondTab(visitor);
  await tab.open("/");
  await tab.press(/bob.*Your turn/);
  await tab.move("g1f3");
  await bob.move(game, 3, "Nc6");
  await visitor.sees("bob played Nc6.");
  await visitor.press("Open");
  await visitor.seesMoves("e4 e5 Nf3 Nc6");
});

scenario("a token that the server has forgotten gives way to a new guest", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.page.addInitScript(() => localStorage.setItem("chess.token", '"forgotten"'));
  await visitor.open("/#account");
  await visitor.sees("no longer knows this browser");
  await visitor.page.getByRole("heading", { name: "guest" }).waitFor();
});
