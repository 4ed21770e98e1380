import { useRef } from "preact/hooks";
import { Icon } from "./icon";

interface Props {
  label: string;
  hint: string;
  /** The name of its button. */
  action: string;
  maxLength: number;
  /** Not prose, so a phone must not correct it. */
  literal?: boolean;
  /** Returns whether the text was taken. If not, it stays to be mended. */
  onEnter: (text: string) => boolean | Promise<boolean>;
}

/** One line of text, and a button that sends it. */
export function LineEntry({ label, hint, action, maxLength, literal, onEnter }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    const input = field.current;
    const text = input?.value.trim();
    if (!input || !text) return;
    input.value = "";
    if (!(await onEnter(text))) input.value ||= text;
  };
  return (
    <form class="line-entry" onSubmit={(event) => void submit(event)}>
      <input
        ref={field}
        aria-label={label}
        placeholder={hint}
        maxLength={maxLength}
        autocomplete="off"
        autocapitalize={literal ? "none" : "sentences"}
        spellcheck={!literal}
        enterkeyhint="send"
      />
      <button class="icon-button" aria-label={action}>
        <Icon name="send" />
      </button>
    </form>
  );
}
