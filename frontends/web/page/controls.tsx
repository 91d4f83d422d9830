import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icons.tsx";
import type { Group, Named } from "./protocol.ts";
import { capitalised } from "./words.ts";

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }) {
  return (
    <button
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** One of a few, side by side. */
export function Segments<T extends string>(
  props: ChoiceProps<T> & { options: Record<T, ComponentChildren>; class?: string },
) {
  const group = useId();
  return (
    <div class={`segments ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {(Object.keys(props.options) as T[]).map((option) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          <span>{props.options[option]}</span>
        </label>
      ))}
    </div>
  );
}

const optionFor = (item: Named | Group) =>
  "variants" in item ? (
    <optgroup key={item.title} label={item.title}>
      {item.variants.map(optionFor)}
    </optgroup>
  ) : (
    <option key={item.name} value={item.name}>
      {capitalised(item.title)}
    </option>
  );

/** One of many. */
export function Select(props: ChoiceProps<string> & { options: (Named | Group)[] }) {
  return (
    <span class="select">
      <select
        aria-label={props.label}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map(optionFor)}
      </select>
      <Icon name="down" />
    </span>
  );
}

export function Switch(props: ChoiceProps<boolean>) {
  return (
    <label class="switch">
      {props.label}
      <input
        type="checkbox"
        role="switch"
        checked={props.value}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** A caption for a control that has the same words as its accessible name. */
export function Field(props: { label: string; note?: string; children: ComponentChildren }) {
  return (
    <div class="field">
      <span aria-hidden="true">{props.label}</span>
      {props.children}
      {props.note && <small>{props.note}</small>}
    </div>
  );
}
