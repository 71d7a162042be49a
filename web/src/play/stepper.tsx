import type { JSX } from "preact";

import { Icon } from "../parts/icon.tsx";
import { say } from "../tutor.ts";

interface StepperProps {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least, most, onChange }: StepperProps): JSX.Element {
  const set = (wanted: number) => {
    const next = Number.isFinite(wanted) ? Math.max(least, Math.min(most, Math.round(wanted))) : value;
    if (next !== value) onChange(next);
    return next;
  };
  const button = (name: "less" | "more", step: number, end: number) => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={say(`page-${name}`, { label })}
      aria-disabled={value === end}
      onClick={() => set(value + step)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="stepper">
      <span aria-hidden="true">{label}</span>
      {button("less", -1, least)}
      <input
        type="number"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        onChange={({ currentTarget: input }) => (input.valueAsNumber = set(input.valueAsNumber))}
      />
      {button("more", 1, most)}
    </div>
  );
}
