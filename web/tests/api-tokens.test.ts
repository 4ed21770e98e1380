import assert from "node:assert/strict";
import { inspect } from "./support/inspect";
import { scenario } from "./support/scene";

scenario("an API token is made, shown once and revoked, and the account becomes a bot", async (scene) => {
  const fish = await scene.member("fish");
  const visitor = await scene.visitorAs(fish);
  const { page } = visitor;
  await page.context().grantPermissions(["clipboard-read"]);
  const scopesOf = async (token: string) =>
    (await fish.ask("check_api_tokens", { tokens: [token] })).grants.map(({ scopes }) => scopes);

  await visitor.open("/#account");
  await visitor.unfold("Make a token");
  await page.getByLabel(/challenge:write/).uncheck();
  await visitor.fill({ "What will use it": "<b>My board</b>" });
  await inspect(visitor, "api-token-form");
  await visitor.press("Make the token");
  await visitor.press("Copy");
  const token = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(await scopesOf(token), [["challenge:read", "board:play"]]);
  await visitor.press("Revoke");
  await inspect(visitor, "api-token-made");

  await page.reload();
  await visitor.sees("<b>My board</b>");
  assert.equal(await page.getByLabel("Your new token").count(), 0);
  await visitor.press("Revoke");
  await visitor.press("Yes, revoke it");
  await page.getByText("My board").waitFor({ state: "detached" });
  assert.deepEqual(await scopesOf(token), []);

  await visitor.unfold("Make this account a bot");
  await visitor.press("Become a bot");
  await visitor.press("Yes, for good");
  await page.getByRole("heading", { name: "fish bot" }).waitFor();
  await visitor.unfold("Make a token");
  await visitor.enter({ "What will use it": "Engine" });
  await visitor.sees("challenge:read, challenge:write, bot:play");

  await visitor.unfold("Change your password");
  await visitor.enter({ "Current password": "correct horse", "New password": "battery staple" });
  await page.getByText("Engine", { exact: true }).first().waitFor({ state: "detached" });
  await visitor.open("/#player/fish");
  await visitor.sees("No rated games yet.");
  await page.getByRole("heading", { name: "fish bot" }).waitFor();
});
