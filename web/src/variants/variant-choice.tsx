import { useApp } from "../core/app";
import { Select } from "../widgets/form";
import { Rules } from "./rules";

/** The server's variants, with the rules of the chosen one. */
export function VariantChoice({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { variants } = useApp();
  const names = new Set([...variants.all.value.map(({ name }) => name), value]);
  const chosen = variants.find(value);
  return (
    <>
      <Select
        label="Variant"
        options={[...names].map((name) => [name, variants.titleOf(name)] as const)}
        value={value}
        onChange={onChange}
      />
      {chosen && <Rules variant={chosen} />}
    </>
  );
}
