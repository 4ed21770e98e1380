import type { ComponentChildren, InputHTMLAttributes, TextareaHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { messageOf } from "../core/connection";

/** Gives the text of a form's field by its name, and nothing for a field that is not there. */
export type FieldReader = (name: string) => string;

interface FormProps {
  action: string;
  /** What it throws is shown above the button. */
  onSubmit: (field: FieldReader) => Promise<void> | void;
  children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps) {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const submit = async (form: HTMLFormElement) => {
    const data = new FormData(form);
    setBusy(true);
    setError(undefined);
    try {
      await onSubmit((name) => (data.get(name) as string | null) ?? "");
    } catch (why) {
      setError(messageOf(why));
    }
    setBusy(false);
  };
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) void submit(event.currentTarget);
      }}
    >
      {children}
      {error && (
        <p class="note error" role="alert">
          {error}
        </p>
      )}
      <button class="button primary large" aria-disabled={isBusy}>
        {action}
      </button>
    </form>
  );
}

interface Labels {
  label: string;
  hint?: string;
}

/** Puts a label and a hint around a control, which must take the attributes that it is handed. */
function Labelled({ label, hint, control }: Labels & { control: (ties: object) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Field({ label, hint, ...input }: Labels & InputHTMLAttributes) {
  const control = (ties: object) => <input {...ties} autocapitalize="none" spellcheck={false} {...input} />;
  return <Labelled label={label} hint={hint} control={control} />;
}

export function LongField({ label, hint, ...area }: Labels & TextareaHTMLAttributes) {
  return <Labelled label={label} hint={hint} control={(ties) => <textarea {...ties} rows={3} {...area} />} />;
}

/** Text that may have been typed on several lines, as the one line that the server takes. */
export const oneLine = (text: string) => text.replace(/\s+/g, " ").trim();

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: string])[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons that look like a row of chips. */
export function Choice<T extends string | number>({ label, options, value, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div data-count={options.length}>
        {options.map(([option, text]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** For more options than a `Choice` has room for. */
export function Select<T extends string | number>({ label, options, value, onChange }: ChoiceProps<T>) {
  const choose = (index: number) => {
    const option = options[index];
    if (option) onChange(option[0]);
  };
  const control = (ties: object) => (
    <select {...ties} value={value} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return <Labelled label={label} control={control} />;
}

export function Check({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}) {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
      {label}
    </label>
  );
}
