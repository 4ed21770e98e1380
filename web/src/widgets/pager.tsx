interface Props {
  /** From 0. */
  page: number;
  hasNext: boolean;
  onChange: (page: number) => void;
}

export function NumberedPager({ page, hasNext, onChange }: Props) {
  if (page === 0 && !hasNext) return null;
  return (
    <nav class="pager" aria-label="Pages">
      <button class="button" disabled={page === 0} onClick={() => onChange(page - 1)}>
        Previous
      </button>
      <small>Page {page + 1}</small>
      <button class="button" disabled={!hasNext} onClick={() => onChange(page + 1)}>
        Next
      </button>
    </nav>
  );
}

interface TrailProps<T> {
  /** Where each page after the first begins, up to the one that shows. */
  trail: T[];
  /** Where the next one begins, if there is one. */
  next: T | undefined;
  onChange: (trail: T[]) => void;
}

/** For a list in which only a page says where the next begins. */
export function Pager<T>({ trail, next, onChange }: TrailProps<T>) {
  const known = next === undefined ? trail : [...trail, next];
  return (
    <NumberedPager
      page={trail.length}
      hasNext={next !== undefined}
      onChange={(page) => onChange(known.slice(0, page))}
    />
  );
}
