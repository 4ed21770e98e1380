import assert from "node:assert/strict";
import { DESKTOP, LAN_HOST, PHONE } from "./support/browser";
import { scenario } from "./support/scene";
import { until } from "./support/until";

scenario("two browsers meet by a link over plain HTTP, and a third watches", async (scene) => {
  const [host, friend, third] = await Promise.all([
    scene.visitor(DESKTOP, LAN_HOST),
    scene.visitor(PHONE, LAN_HOST),
    scene.visitor(PHONE, LAN_HOST),
  ]);
  await host.open("/");
  await host.press(/^Play a friend/);
  await host.choose("White");
  await host.choose("Custom");
  await host.fill({ Minutes: "7", "Seconds a move": "2" });
  await host.press("Create the game");
  await host.press("Copy");
  await host.sees("Copied");
  const link = await host.page.getByLabel("Link to this game").inputValue();
  assert.equal(link, `${host.origin}/g/${await host.code()}`);

  await friend.page.goto(link);
  await friend.sees("7+2 · Rapid");
  await host.move("e2e4");
  await friend.move("c7c5");
  await third.open("/");
  await third.enter({ "Game code": link.slice(-6).toUpperCase() });
  await third.seesMoves("e4 c5");
  await third.sees("Spectators’ chat");
  await host.sees("1 spectator");
  await host.move("g1f3");
  await third.seesMoves("e4 c5 Nf3");
});

scenario(
  "a page on loopback shares the server's public link",
  async (scene) => {
    const host = await scene.visitor();
    await host.open("/#new/friend");
    await host.page.getByLabel("Account: guest").waitFor();
    await host.press("Create the game");
    const code = await host.code();
    assert.equal(await host.page.getByLabel("Link to this game").inputValue(), `http://club.example:7000/g/${code}`);
    await host.press("Cancel the game");
    await host.sees("Play now");
    assert.equal(await host.page.getByText(/Your games|Play the computer/).count(), 0);
  },
  ["--public-address", "club.example:7000"],
);

scenario("a page that nobody is looking at takes no seat", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  const { game } = await bob.ask("create", {});
  let sockets = 0;
  visitor.page.on("websocket", () => sockets++);
  await visitor.page.addInitScript("Object.defineProperty(document, 'hidden', { value: true, configurable: true })");
  await visitor.page.goto(`${visitor.origin}/g/${game}`, { waitUntil: "networkidle" });
  assert.equal(sockets, 0);
  assert.equal((await bob.state(game)).status, "waiting");
  await visitor.page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))");
  await bob.state(game, ({ status }) => status === "active");
});

scenario("a finished game opens for replay, and a wrong code says so", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  const { game } = await bob.ask("create", { color: "both" });
  for (const move of ["f3", "e5", "g4", "Qh4"]) await bob.ask("move", { game, move });
  await visitor.open(`/g/${game}`);
  await visitor.status("Black wins by checkmate");
  await visitor.seesMoves("f3 e5 g4 Qh4#");
  await visitor.press("One move back");
  await visitor.seesSquare("d8, black queen");
  await visitor.press("f3");
  await visitor.seesSquare("e7, black pawn");
  await visitor.press("Turn the board round");
  assert.equal(await visitor.page.locator("[data-square]").first().getAttribute("data-square"), "h1");

  await visitor.open("/g/zzzzzz");
  await visitor.sees("No game here has the code zzzzzz");
});

scenario("Play now pairs, and leaving its screen ends the seek", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  const seeks = (count: number) =>
    until(`${count} seeks`, () => bob.heard.findLast((each) => each.type === "lobby_page")?.total === count);
  await bob.ask("lobby", {});
  await visitor.open("/");
  await visitor.press(/^3\+2/);
  await seeks(1);
  await visitor.page.goBack();
  await seeks(0);
  await visitor.press(/^5\+3/);
  await bob.ask("seek", { clock: { initial_ms: 300_000, increment_ms: 3000 } });
  await visitor.sees("s for the first move");
  await visitor.page.goBack();
  await visitor.sees("Your games");
});

scenario("the lobby takes up a seek, and pages through its players", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  await Promise.all(Array.from({ length: 10 }, (_, index) => scene.peer(`player${index}`)));
  await visitor.open("/#lobby/players");
  await visitor.press("Next");
  await until("a short page", async () => (await visitor.page.getByRole("listitem").count()) === 2);
  await visitor.press("Open games");
  await bob.ask("seek", {});
  await visitor.page.getByRole("button", { name: "Play" }).click();
  await visitor.status(/move/);
});

scenario("challenges are sent, declined and accepted", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.peer("bob"), scene.visitor()]);
  await visitor.open("/#lobby/players");
  await visitor.press("Challenge");
  await visitor.press("Send the challenge");
  await visitor.sees("Waiting for bob");
  await bob.ask("decline_challenge", { game: await visitor.code() });
  await visitor.status("The challenge was declined");

  const first = await bob.ask("challenge", { name: "guest" });
  await visitor.press("Decline");
  await bob.state(first.game, ({ declined }) => !!declined);
  const second = await bob.ask("challenge", {
    name: "guest",
    color: "black",
    clock: { initial_ms: 300_000, increment_ms: 0 },
  });
  await visitor.press("Accept");
  await visitor.status("Your move");
  assert.equal(await visitor.code(), second.game);

  await (await scene.peer("carol")).ask("challenge", { name: "guest" });
  await visitor.move("e2e4");
  await visitor.status("Black to move");
  assert.equal(await visitor.page.getByText("challenges you").count(), 0);
  await visitor.press("Abort");
  await visitor.sees("challenges you");
});
