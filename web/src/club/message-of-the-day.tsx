import { useApp } from "../core/app";

export function MessageOfTheDay() {
  const text = useApp().announcements.ofTheDay.value;
  if (!text) return null;
  return (
    <p class="note warning screen-only" role="note" aria-label="Message of the day">
      <bdi>{text}</bdi>
    </p>
  );
}
