interface Props {
  /** Where each page after the first begins, up to the one that shows. */
  trail: number[];
  /** Where the next one begins, if there is one. */
  next: number | undefined;
  onChange: (trail: number[]) => void;
}

export function Pager({ trail, next, onChange }: Props) {
  if (trail.length === 0 && next === undefined) return null;
  return (
    <nav class="pager" aria-label="Pages">
      <button class="button" disabled={trail.length === 0} onClick={() => onChange(trail.slice(0, -1))}>
        Previous
      </button>
      <small>Page {trail.length + 1}</small>
      <button class="button" disabled={next === undefined} onClick={() => onChange([...trail, next ?? 0])}>
        Next
      </button>
    </nav>
  );
}
