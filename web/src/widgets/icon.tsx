/** Strokes on a grid of 24. */
const PATHS = {
  first: "M6 6v12M18 6l-7 6 7 6",
  previous: "M15 6l-7 6 7 6",
  next: "M9 6l7 6-7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  earlier: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  later: "M12 6l6 6-6 6M5 6l6 6-6 6",
  graph: "M4 4v16h16M7 15l4-6 4 4 5-7",
  target: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M12 12v.1",
  flip: "M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  half: "M12 4a8 8 0 100 16 8 8 0 000-16M12 4v16M12 9h7M12 15h7M12 12h8",
  flag: "M6 21V4M6 5h13l-3 4 3 4H6",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 13l4 4L19 7",
  repeat: "M19 12a7 7 0 11-3-5.7L19 9M19 4v5h-5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  send: "M5 12h14M13 6l6 6-6 6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18M12 7v5l3 2",
  help: "M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1-1.5 2M12 16.7v.1",
  link: "M10 8H7a4 4 0 000 8h3M14 8h3a4 4 0 010 8h-3M9 12h6",
  computer: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8M5 20c1-6 13-6 14 0",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 3 1 5 3 5M17 6h3c0 3-1 5-3 5M12 15v5M8 20h8",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  print: "M7 8V4h10v4M7 17H4V8h16v9h-3M7 13h10v7H7z",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9c1.5 2 1.5 4 0 6M19 6c3 4 3 8 0 12",
  silence: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  /** Has nothing to do just now. Unlike a disabled button, it keeps the focus. */
  inert?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, inert, onClick }: ButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} aria-disabled={inert} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
