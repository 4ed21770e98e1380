import "./variants.css";
import { PieceSet } from "../board/piece-set";
import { capitalized } from "../core/words";
import type { PieceInfo, VariantInfo } from "../protocol/messages";
import { Figure } from "../widgets/figure";

/** The signs of a diagram that stand for a move, with their classes and meanings. */
const MOVES = new Map([
  ["*", ["reaches takes", "moves or captures"]],
  ["o", ["reaches", "only moves"]],
  ["x", ["takes", "only captures"]],
]);

/** How a variant differs from standard chess, and how each of its own pieces moves. */
export function Rules({ variant }: { variant: VariantInfo }) {
  const { rules, pieces } = variant;
  const set = new PieceSet(pieces);
  if (!rules && pieces.length === 0) return null;
  return (
    <div class="rules">
      <p>{rules}</p>
      {pieces.map((piece) => (
        <div key={piece.letter} class="rules-piece">
          <Diagram piece={piece} set={set} />
          <p>
            <span class="medal">
              <Figure color="black" letter={piece.letter.toLowerCase()} set={set} />
            </span>
            <strong>
              <bdi>{capitalized(piece.name)}</bdi> ({piece.letter})
            </strong>
            <small>{piece.description}</small>
          </p>
        </div>
      ))}
      {pieces.length > 0 && <Legend signs={pieces.flatMap(({ diagram }) => diagram).join("")} />}
    </div>
  );
}

/** The description beside it says the same in words. */
function Diagram({ piece, set }: { piece: PieceInfo; set: PieceSet }) {
  return (
    <div class="diagram" aria-hidden="true">
      {Array.from(piece.diagram.join(""), (sign, index) => (
        <span key={index} class={MOVES.get(sign)?.[0]}>
          {sign === "@" && <Figure color="white" letter={piece.letter.toLowerCase()} set={set} />}
          {sign === "#" && <Figure color="black" letter="p" />}
        </span>
      ))}
    </div>
  );
}

function Legend({ signs }: { signs: string }) {
  const used = [...MOVES].filter(([sign]) => signs.includes(sign));
  return (
    <div class="diagram-key" aria-hidden="true">
      {used.map(([sign, [look, meaning]]) => (
        <small key={sign}>
          <span class={look} /> {meaning}
        </small>
      ))}
    </div>
  );
}
