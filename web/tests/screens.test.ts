import assert from "node:assert/strict";
import { LAN_HOST, STILL } from "./support/browser";
import { inspect } from "./support/inspect";
import type { Peer } from "./support/peer";
import { scenario } from "./support/scene";

const BLITZ = { initial_ms: 300_000, increment_ms: 3000 };

async function playOut(game: string, white: Peer, black: Peer, moves: string) {
  for (const [ply, move] of moves.split(" ").entries()) await (ply % 2 ? black : white).move(game, ply, move);
}

scenario("the screens that lead to a game pass axe, and fit", async (scene) => {
  const visitor = await scene.visitor(STILL);
  const stop = async (name: string, path: string, text: string) => {
    await visitor.open(path);
    await visitor.sees(text);
    await inspect(visitor, name);
  };
  await stop("home", "/", "Play now");
  await stop("lobby-empty", "/#lobby", "Nobody is looking");
  await stop("challenge", "/#new/challenge/carol", "Send the challenge");
  await stop("seek", "/#seek/5+3/standard", "Looking for an opponent");
  await stop("account-guest", "/#account", "Log in");
  await stop("wrong-code", "/g/zzzzzz", "No such game");
  await stop("friend", "/#new/friend", "Create the game");
  await visitor.press("Create the game");
  await visitor.sees("Invite a friend");
  await inspect(visitor, "invitation");

  const [carol, dmitri] = await Promise.all([scene.peer("carol"), scene.peer("Dmitri with a very long name ok")]);
  await carol.ask("seek", { clock: BLITZ });
  await dmitri.ask("create", { variant: "chess960", private: false });
  await stop("lobby", "/#lobby", "Chess960");
  await carol.ask("challenge", { name: "guest", clock: BLITZ });
  await visitor.sees("challenges you");
  await stop("home-busy", "/", "challenges you");

  const onLan = await scene.visitor(STILL, LAN_HOST);
  await onLan.open("/#account");
  await onLan.sees("Passwords need an encrypted connection");
  await inspect(onLan, "https-advice");
});

scenario("a game passes axe at each stage, and fits", async (scene) => {
  const { bob, visitor, game } = await scene.game({ clock: BLITZ }, STILL);
  const moves = "e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 f3g5 d7d5 e4d5 f8c5 d5c6 c5f2 e1f1 h7h6 c6b7 h6g5".split(" ");
  for (const [ply, move] of moves.entries()) {
    await (ply % 2 ? bob.move(game, ply, move) : visitor.move(move));
    if (move !== "c5f2") continue;
    await visitor.status("Check! Your move");
    await bob.ask("chat", { game, text: "Did you see that one coming?" });
    await visitor.enter({ "Chat message": "Not at all!" });
    await visitor.tap("e1");
    await inspect(visitor, "game");
    await visitor.tap("e1");
  }
  await bob.ask("offer", { game, kind: "draw" });
  await visitor.sees("offers a draw");
  await visitor.move("b7a8");
  await visitor.page.getByRole("dialog").waitFor();
  await inspect(visitor, "promotion");

  const spectator = await scene.visitor(STILL);
  await spectator.open(`/g/${game}`);
  await spectator.sees("hxg5");
  await inspect(spectator, "watching");

  await bob.ask("resign", { game });
  await visitor.status(/You won/);
  await inspect(visitor, "game-over");
  await scene.server.kill();
  await visitor.sees("Reconnecting");
  await inspect(visitor, "reconnecting");
});

scenario("the screens of accounts pass axe, and fit", async (scene) => {
  const [alice, bob] = await Promise.all([scene.member("alice"), scene.member("bob")]);
  for (const moves of ["e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7", "f3 e5 g4 Qh4", "e4 g5 d4 f6 Qh5"]) {
    const { game } = await alice.ask("create", { color: "white", clock: BLITZ, rated: true });
    await bob.ask("join", { game });
    await playOut(game, alice, bob, moves);
  }
  const visitor = await scene.visitor(STILL);
  await visitor.open("/#account");
  await visitor.press("New here? Make an account");
  await visitor.enter({ Name: "alice", Password: "correct horse" });
  await visitor.page.getByRole("alert").waitFor();
  await inspect(visitor, "register");
  await visitor.press("I have an account already");
  await visitor.enter({ Name: "alice", Password: "correct horse" });
  await visitor.sees("3 games");
  await inspect(visitor, "account");
  for (const [name, path, text] of [
    ["player", "/#player/bob", "Challenge"],
    ["leaders", "/#leaders", "provisional"],
    ["history", "/#history", "by checkmate"],
  ] as const) {
    await visitor.open(path);
    await visitor.sees(text);
    await inspect(visitor, name);
  }
});

scenario(
  "a closed club's door passes axe, and fits",
  async (scene) => {
    const visitor = await scene.visitor(STILL);
    await visitor.open("/");
    await visitor.sees("Members only");
    await inspect(visitor, "members-only");
  },
  ["--refuse-guests"],
);

scenario("the page credits its pieces and libraries, and can go on a home screen", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.open("/");
  await visitor.sees("Pieces by Cburnett, CC BY-SA 3.0");
  const licences = await visitor.page.request.get(`${visitor.origin}/licences.txt`);
  assert.match(await licences.text(), /Cburnett[^]*gchessboard[^]*preact[^]*uqr/);

  const devtools = await visitor.page.context().newCDPSession(visitor.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { icons } = JSON.parse(data ?? "") as { icons: { src: string }[] };
  for (const { src } of icons) {
    assert.equal((await visitor.page.request.get(visitor.origin + src)).headers()["content-type"], "image/png");
  }
});
