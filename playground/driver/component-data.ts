import { ComponentType, type Select } from '../rules/components.js';
import type { ModalBody } from '../rules/modal.js';
import type { Resolver } from './resolver.js';

/** By custom_id or label. */
export type ModalValues = Record<string, string | string[]>;

const ENTITY_KINDS = {
  [ComponentType.UserSelect]: 'user',
  [ComponentType.RoleSelect]: 'role',
  [ComponentType.MentionableSelect]: 'mentionable',
  [ComponentType.ChannelSelect]: 'channel',
} as const;

export function findOption(menu: Select, key: string) {
  const options = 'options' in menu ? menu.options : [];
  return options.find(({ value }) => value === key) ?? options.find(({ label }) => label === key);
}

/** The values that a menu sends for options given by value or label, or for names of things. */
export function menuValues(menu: Select, keys: string[], resolver: Resolver): string[] {
  const { min_values = 1, max_values = 1 } = menu;
  if (menu.disabled) throw new Error('That menu is disabled.');
  if (keys.length < min_values || keys.length > max_values) {
    throw new Error(`That menu takes ${min_values} to ${max_values} values.`);
  }
  return keys.map((key) => {
    if (menu.type !== ComponentType.StringSelect)
      return resolver.idOf(ENTITY_KINDS[menu.type], key);
    const option = findOption(menu, key);
    if (option) return option.value;
    throw new Error(`No option ${key} among: ${menu.options.map((it) => it.value).join(', ')}.`);
  });
}

function defaultsOf(menu: Select): string[] {
  if (!('options' in menu)) return menu.default_values?.map(({ id }) => id) ?? [];
  return menu.options.filter((option) => option.default).map(({ value }) => value);
}

/** The `data` of a modal's submission. A lone string fills the first field. */
export function modalData(modal: ModalBody, given: ModalValues | string, resolver: Resolver) {
  const fields = modal.components.filter((it) => it.type === ComponentType.Label);
  const values = typeof given === 'string' ? { [fields[0].label]: given } : given;
  for (const key of Object.keys(values)) {
    if (fields.some(({ label, component }) => key === label || key === component.custom_id))
      continue;
    throw new Error(`No field ${key} among: ${fields.map(({ label }) => label).join(', ')}.`);
  }

  let nextId = 1;
  const components = modal.components.map((field) => {
    const outer = { type: field.type, id: field.id ?? nextId++ };
    if (field.type !== ComponentType.Label) return outer;
    const { label, component: input } = field;
    const { type, custom_id, required = true } = input;
    const inner = { type, custom_id, id: input.id ?? nextId++ };
    const entered = values[custom_id] ?? values[label];

    if (input.type !== ComponentType.TextInput) {
      const keys = [entered ?? defaultsOf(input)].flat();
      const picked = keys.length === 0 && !required ? [] : menuValues(input, keys, resolver);
      return { ...outer, component: { ...inner, values: picked } };
    }
    const value = String(entered ?? input.value ?? '');
    const { min_length = 0, max_length = 4000 } = input;
    if (value === '' && required) throw new Error(`${label} is required.`);
    if (value !== '' && (value.length < min_length || value.length > max_length)) {
      throw new Error(`${label} takes ${min_length} to ${max_length} characters.`);
    }
    return { ...outer, component: { ...inner, value } };
  });
  return { custom_id: modal.custom_id, components, resolved: resolver.resolved };
}
