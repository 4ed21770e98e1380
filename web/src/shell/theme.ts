import { useLayoutEffect } from "preact/hooks";
import { useApp } from "../core/app";

/** Tells the CSS whether to be light or dark, which is the system's choice unless the visitor has made one. */
export function useTheme() {
  const theme = useApp().theme.value;
  useLayoutEffect(() => {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      const isDark = theme === "system" ? system.matches : theme === "dark";
      document.documentElement.dataset.theme = isDark ? "dark" : "light";
    };
    apply();
    system.addEventListener("change", apply);
    return () => system.removeEventListener("change", apply);
  }, [theme]);
}
