interface Props {
  label: string;
  linkTo: (arg: string) => string;
  tabs: readonly (readonly [arg: string, text: string])[];
  current: string;
}

/** Links between the parts of one screen, so that each part has an address. */
export function Tabs({ label, linkTo, tabs, current }: Props) {
  return (
    <nav class="tabs" aria-label={label} data-count={tabs.length}>
      {tabs.map(([arg, text]) => (
        <a key={arg} href={linkTo(arg)} aria-current={arg === current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
