import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE } from "./browser";
import type { Visitor } from "./visitor";

async function seriousFindings({ page }: Visitor) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const found = await page.evaluate<axe.Result[]>("axe.run({ resultTypes: ['violations'] }).then((r) => r.violations)");
  return found
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary ?? ""}`));
}

/** With CHESS_PICTURES set to a folder, leaves a picture of the whole page there. */
export async function picture({ page }: Visitor, name: string) {
  const folder = process.env.CHESS_PICTURES;
  if (folder) await page.screenshot({ path: `${folder}/${name}.png`, fullPage: true });
}

/** Holds what the visitor sees to axe and to the width of the screen, on a phone and a wide screen, light and dark. */
export async function inspect(visitor: Visitor, name: string) {
  const { page } = visitor;
  for (const { viewport } of [DESKTOP, PHONE]) {
    await page.setViewportSize(viewport);
    for (const colorScheme of ["dark", "light"] as const) {
      // The sizes differ in layout and the themes in colour, so axe sees each of the four once.
      const isForAxe = (colorScheme === "dark") === (viewport === DESKTOP.viewport);
      if (!isForAxe && !process.env.CHESS_PICTURES) continue;
      const label = `${name}-${viewport.width}-${colorScheme}`;
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      await picture(visitor, label);
      if (isForAxe) assert.deepEqual(await seriousFindings(visitor), [], label);
    }
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width, `${name} overflows`);
  }
}
