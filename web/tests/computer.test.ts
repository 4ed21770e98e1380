import { DESKTOP } from "./support/browser";
import { inspect } from "./support/inspect";
import { scenario } from "./support/scene";

scenario(
  "a lone visitor plays the computer",
  async (scene) => {
    const visitor = await scene.visitor(DESKTOP);
    await visitor.open("/");
    await visitor.press(/^Play the computer/);
    await inspect(visitor, "computer");
    await visitor.choose("1");
    await visitor.choose("White");
    await visitor.press("Start the game");
    await visitor.move("e2e4");
    await visitor.status(/^Black: .*Your move/);
    await visitor.press("Takeback");
    await visitor.seesSquare("e2, white pawn");
    await visitor.page.goBack();
    await visitor.sees("Your games");
  },
  ["--engines", "1"],
);
