import { useApp } from "../core/app";
import { href } from "../core/routes";
import { SCREENS } from "../screens";
import { Icon, IconButton } from "../widgets/icon";

export function Header() {
  const { router, session, sounds } = useApp();
  const { screen } = router.route.value;
  const name = session.player.value?.name;
  const isLoud = sounds.enabled.value;
  const current = (wanted: string) => (wanted === screen ? "page" : undefined);
  return (
    <header class={screen === "game" || screen === "puzzles" ? "header" : "header roomy"}>
      <a class="brand" href={href("home")} aria-label="Terminal Chess">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M4 3h2v1h1V3h2v1h1V3h2v3h-2v4h1v1h1v2H4v-2h1v-1h1V6H4z" />
        </svg>
        <span>Terminal Chess</span>
      </a>
      <nav aria-label="Main">
        {SCREENS.filter(({ tab, needs }) => tab && (!needs || session.offers(needs))).map((each) => (
          <a key={each.name} href={href(each.name)} aria-current={current(each.name)}>
            {each.tab}
          </a>
        ))}
      </nav>
      <IconButton
        icon={isLoud ? "sound" : "silence"}
        label={isLoud ? "Turn sound off" : "Turn sound on"}
        onClick={() => (sounds.enabled.value = !isLoud)}
      />
      <a
        class="icon-button account"
        href={href("account")}
        aria-label={`Account: ${name ?? "none"}`}
        aria-current={current("account")}
      >
        <Icon name="person" />
        <bdi>{name}</bdi>
      </a>
    </header>
  );
}
