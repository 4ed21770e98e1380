// The board's CSS, as constructed sheets: the content security policy allows those, and no <style> element.
import { GChessBoardElement } from "gchessboard";
import type { PieceSet } from "./piece-set";

function sheetOf(css: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

// build.mjs has the library leave its CSS in a <template>.
const library = sheetOf(new GChessBoardElement().shadowRoot?.querySelector("template")?.textContent ?? "");

// What the library has no custom property for. Targets are drawn above our marks, and stay dots on marked squares.
const additions = sheetOf(`
  .board { border: 0; border-spacing: 0; }
  .coords { font-weight: 600; line-height: 1.3; }
  .wrapper.inside > .coords > .coord.light { color: var(--coords-on-light); }
  .wrapper.inside > .coords > .coord.dark { color: var(--coords-on-dark); }
  [data-square][data-square].marked-target[data-square-color] { background: var(--p-square-color); }
  [data-square]:is(.marked-target, :focus-visible)::after { content: ""; position: absolute; inset: 0; }
  .marked-target::after { background: radial-gradient(var(--target) 19%, transparent calc(19% + 1px)); }
  .marked-target.has-piece::after { background: radial-gradient(transparent 78%, var(--target) calc(78% + 1px)); }
  [data-square][data-square]:is(:focus, .move-start) { box-shadow: none; }
  [data-square]:focus-visible::after { box-shadow: inset 0 0 0 3px #14306b, inset 0 0 0 5px #fff; }
  [data-square].moveable:hover { --p-square-color: var(--square-color-light); }
  [data-square-color="dark"].moveable:hover { --p-square-color: var(--square-color-dark); }
`);

export function boardSheets(set: PieceSet) {
  const house = set.houseLetters.flatMap((letter) =>
    (["white", "black"] as const).map(
      (color) => `.${color.charAt(0)}${letter} { background-image: ${set.pictureOf(letter, color) ?? "none"}; }`,
    ),
  );
  return [library, additions, sheetOf(house.join("\n"))];
}

// The pictures serve outside the board too, under classes such as "wq".
const pictures = Array.from(library.cssRules, (rule) => rule.cssText).filter((css) => /^\.[wb][kqrbnp] /.test(css));
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheetOf(pictures.join("\n"))];
