import type { Color, PieceInfo } from "../protocol/messages";

const USUAL_NAMES: Partial<Record<string, string>> = {
  p: "pawn",
  n: "knight",
  b: "bishop",
  r: "rook",
  q: "queen",
  k: "king",
};

/** The usual six pieces and those of a house variant, by their small letters. */
export class PieceSet {
  static readonly usual = new PieceSet();

  private readonly house;

  constructor(house: PieceInfo[] = []) {
    this.house = new Map(house.map((piece) => [piece.letter.toLowerCase(), piece]));
  }

  get houseLetters() {
    return [...this.house.keys()];
  }

  has(letter: string) {
    return this.house.has(letter) || letter in USUAL_NAMES;
  }

  nameOf(letter: string) {
    return this.house.get(letter)?.name ?? USUAL_NAMES[letter] ?? letter;
  }

  /** What the board calls it. The letter keeps any name, such as "constructor", apart from the library's own keys. */
  typeOf(letter: string) {
    return this.house.has(letter) ? `${this.nameOf(letter)} (${letter.toUpperCase()})` : this.nameOf(letter);
  }

  /** A CSS image of a house piece: its glyph or letter on a disc, over the plinth of the usual pieces' rook. */
  pictureOf(letter: string, color: Color) {
    const piece = this.house.get(letter);
    if (!piece) return undefined;
    const [body, ink] = color === "white" ? ["#fff", "#000"] : ["#000", "#fff"];
    // By its number the sign cannot be markup, and U+FE0E keeps it from becoming an emoji.
    const sign = `&#${(piece.glyph ?? letter.toUpperCase()).codePointAt(0) ?? 63};&#xFE0E;`;
    const svg =
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 45 45">` +
      `<g fill="${body}" stroke="#000" stroke-width="1.5" stroke-linejoin="round">` +
      `<path d="M9 39.3h27v-3H9zM12 36.3v-3.5h21v3.5zM15 32.8l3-6h9l3 6z"/><circle cx="22.5" cy="17.5" r="12"/></g>` +
      `<path d="M12.5 36h20M15 32.7h15" stroke="${ink}"/>` +
      `<text x="22.5" y="23.7" text-anchor="middle" font-family="sans-serif" font-size="17" font-weight="700" ` +
      `fill="${ink}">${sign}</text></svg>`;
    return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
  }
}
