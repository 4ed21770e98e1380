import assert from "node:assert/strict";
import { inspect } from "./support/inspect";
import { scenario } from "./support/scene";

scenario("the invitation's ssh line leads a terminal into the game", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.open("/");
  await visitor.press(/^Play a friend/);
  await visitor.choose("White");
  await visitor.press("Create the game");
  const line = await visitor.page.getByText(/^ssh -t /).innerText();
  assert.match(line, new RegExp(`^ssh -t -p ${scene.server.port} 127.0.0.1 join \\w{6}$`));

  const friend = scene.ssh("e5\nQh4\n", ...line.split(" ").slice(-2));
  await visitor.status(/move/);
  await visitor.move("f2f3");
  await visitor.seesMoves("f3 e5");
  await visitor.move("g2g4");
  await visitor.seesMoves("f3 e5 g4 Qh4#");
  assert.match(await friend, /checkmate/i);
});

scenario("the account's page lists an ssh key, and removes it", async (scene) => {
  const visitor = await scene.visitor();
  await visitor.register("alice");
  await scene.ssh("login\nalice\ncorrect horse\n");
  assert.match(await scene.ssh("profile\n"), /Change password/);
  await visitor.page.reload();
  await visitor.sees("Your ssh keys");
  await inspect(visitor, "ssh-keys");
  await visitor.press(/^Remove SHA256:/);
  await visitor.page.getByText("Your ssh keys").waitFor({ state: "detached" });
  assert.match(await scene.ssh("profile\n"), /Log in/);
});
