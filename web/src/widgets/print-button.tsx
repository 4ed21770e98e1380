import { Icon } from "./icon";

/** shell/print.css says what goes on paper. */
export function PrintButton() {
  return (
    <button class="button" onClick={() => print()}>
      <Icon name="print" />
      Print
    </button>
  );
}
