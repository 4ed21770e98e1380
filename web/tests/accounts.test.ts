import assert from "node:assert/strict";
import { LAN_HOST, PHONE } from "./support/browser";
import { inspect } from "./support/inspect";
import { scenario } from "./support/scene";

scenario("an account is rated, listed and has a history, in every tab", async (scene) => {
  const [bob, visitor] = await Promise.all([scene.member("bob"), scene.visitor()]);
  const tab = await scene.secondTab(visitor);
  await tab.open("/");
  await tab.page.getByLabel("Account: guest").waitFor();
  await visitor.register("alice");
  await tab.page.getByLabel("Account: alice").waitFor();

  const { game } = await bob.ask("create", { color: "white", rated: true });
  await visitor.open(`/g/${game}`);
  await bob.move(game, 0, "f3");
  await visitor.move("e7e5");
  await bob.move(game, 2, "g4");
  await visitor.move("d8h4");
  await visitor.sees(/alice 1\d{3} \+\d+/);

  await visitor.open("/#leaders/untimed");
  await visitor.press("bob");
  await visitor.sees("1 game");
  await visitor.press("History");
  assert.match(await visitor.download("All as PGN"), /1\. f3 .*Qh4#/);
  await visitor.press(/bob.*Won/);
  await visitor.seesMoves("f3 e5 g4 Qh4#");

  await visitor.press("Account: alice");
  await visitor.page.getByText("Change your password").click();
  await visitor.enter({ "Current password": "correct horse", "New password": "battery staple" });
  await visitor.sees("Your password is changed");
  await visitor.press("Log out");
  await tab.page.getByLabel(/Account: guest/).waitFor();
  await visitor.page.getByLabel(/Account: guest/).waitFor();
  await visitor.enter({ Name: "alice", Password: "correct horse" });
  await visitor.page
    .getByRole("alert")
    .getByText(/password/)
    .waitFor();
  await visitor.enter({ Password: "battery staple" });
  await tab.page.getByLabel("Account: alice").waitFor();
});

scenario("a guest takes another name and a theme, and keeps both", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.open("/#account");
  await visitor.choose("Dark");
  await visitor.page.getByText("Play under another name").click();
  await visitor.enter({ "Guest name": "Zoë" });
  await visitor.page.getByLabel("Account: Zoë").waitFor();
  await visitor.page.reload();
  await visitor.page.locator("html[data-theme=dark]").getByLabel("Account: Zoë").waitFor();
});

scenario("plain HTTP asks for no password, and leads to HTTPS on the same port", async (scene) => {
  const visitor = await scene.visitor({ ...PHONE, ignoreHTTPSErrors: true }, LAN_HOST);
  await visitor.open("/#account");
  await visitor.sees("Passwords need an encrypted connection");
  assert.equal(await visitor.page.locator("[type=password]").count(), 0);
  await visitor.press("Continue over HTTPS");
  await visitor.press("New here? Make an account");
  await visitor.enter({ Name: "alice", Password: "correct horse" });
  await visitor.sees("Log out");
  assert.equal(visitor.page.url(), `https://${LAN_HOST}:${scene.server.port}/#account`);
});

scenario(
  "at a closed club a link leads through registering to its game",
  async (scene) => {
    const [host, friend] = await Promise.all([scene.visitor(), scene.visitor()]);
    await host.open("/#new/friend");
    await host.press("New here? Make an account");
    await host.enter({ Name: "alice", Password: "correct horse", "Club code": "rooks" });
    await host.press("Create the game");
    await friend.open(`/g/${await host.code()}`);
    await friend.press("New here? Make an account");
    await friend.enter({ Name: "bob", Password: "correct horse", "Club code": "pawns" });
    await friend.page
      .getByRole("alert")
      .getByText(/club code/i)
      .waitFor();
    await friend.enter({ "Club code": "rooks" });
    await friend.status(/move/);
  },
  ["--refuse-guests", "--club-code", "rooks"],
);

scenario("a banned player is told so", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.register("alice");
  scene.server.command("ban", "alice");
  await visitor.page.reload();
  await visitor.sees("The server turned you away");
  await visitor.sees(/banned/);
  await inspect(visitor, "banned");
});

scenario("logging in elsewhere does not take the seat in one's own invitation", async (scene) => {
  const [alice, visitor] = await Promise.all([scene.member("alice"), scene.visitor()]);
  const tab = await scene.secondTab(visitor);
  await visitor.open("/#new/friend");
  await visitor.page.getByLabel("Account: guest").waitFor();
  await visitor.press("Create the game");
  const game = await visitor.code();
  await tab.open("/#account");
  await tab.enter({ Name: "alice", Password: "correct horse" });
  await visitor.status("Waiting for a second player");
  await alice.ask("watch", { game });
  assert.equal((await alice.state(game)).status, "waiting");
});
