import { type AnyOption, fitsType, OptionType, type ValueOption } from '../rules/commands.js';
import type { Command } from '../state/commands.js';
import type { EntityKind, Resolver } from './resolver.js';

/** A user, role or channel is given by name, by id or as itself. */
export type OptionValues = Record<string, string | number | boolean | { id: string } | undefined>;

const ENTITY_KINDS = new Map<number, EntityKind>([
  [OptionType.User, 'user'],
  [OptionType.Channel, 'channel'],
  [OptionType.Role, 'role'],
  [OptionType.Mentionable, 'mentionable'],
]);

interface Invocation {
  command: Command;
  /** The group and subcommand, if any. */
  path: AnyOption[];
  options: ValueOption[];
  /** What was typed after the command's full name. */
  rest: string;
}

function firstWord(text: string): [string, string] {
  const [, word = '', rest = ''] = text.match(/^\s*(\S*)\s*(.*)$/s) ?? [];
  return [word, rest];
}

/** Reads the command, group and subcommand from the start of a line. */
export function findCommand(line: string, offered: Command[]): Invocation {
  const names = (all: { name: string }[]) => all.map(({ name }) => name).join(', ') || 'none';
  let [word, rest] = firstWord(line.trim().replace(/^\//, ''));
  const command = offered.find(({ name }) => name === word);
  if (!command) throw new Error(`There is no /${word} here. Commands: ${names(offered)}.`);

  const path: AnyOption[] = [];
  let options: AnyOption[] = command.options ?? [];
  while (options.some(({ type }) => type <= OptionType.Group)) {
    [word, rest] = firstWord(rest);
    const child = options.find(({ name }) => name === word);
    if (!child) throw new Error(`/${command.name} needs a subcommand: ${names(options)}.`);
    path.push(child);
    options = ('options' in child && child.options) || [];
  }
  const values = options.filter(
    (it) => it.type !== OptionType.Subcommand && it.type !== OptionType.Group,
  );
  return { command, path, options: values, rest };
}

/** Reads `name:value` pairs. Text before the first of them fills the first option left. */
export function typedValues({ command, options, rest }: Invocation): Record<string, string> {
  if (rest === '') return {};
  if (options.length === 0) throw new Error(`/${command.name} takes no options.`);
  const names = options.map(({ name }) => name).join('|');
  const [bare, ...pairs] = rest.split(new RegExp(`(?:^|\\s)(${names}):`));
  const values: Record<string, string> = {};
  for (let at = 0; at < pairs.length; at += 2) values[pairs[at]] = pairs[at + 1].trim();
  if (bare.trim() === '') return values;
  const free = options.find(({ name }) => !(name in values));
  if (!free) throw new Error(`No option is left for "${bare.trim()}".`);
  return { [free.name]: bare.trim(), ...values };
}

function fromText(option: ValueOption, text: string): unknown {
  const choice =
    option.choices?.find(({ value }) => String(value) === text) ??
    option.choices?.find(({ name, name_localizations: localized }) =>
      [name, ...Object.values(localized ?? {})].some(
        (each) => each?.toLowerCase() === text.toLowerCase(),
      ),
    );
  if (choice) return choice.value;
  if (option.type === OptionType.String) return text;
  if (option.type !== OptionType.Boolean) return Number(text);
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
}

/** Holds a value to what Discord's client lets a person send. */
function checkedValue(option: ValueOption, given: OptionValues[string], resolver: Resolver) {
  const kind = ENTITY_KINDS.get(option.type);
  if (kind) return resolver.idOf(kind, typeof given === 'object' ? given.id : String(given));

  const value = typeof given === 'string' ? fromText(option, given) : given;
  const refuse = (why: string) => new Error(`The option ${option.name} ${why}.`);
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    throw refuse(`must be one of: ${option.choices.map((choice) => choice.value).join(', ')}`);
  }
  if (!fitsType(option.type, value)) throw refuse(`cannot be ${JSON.stringify(given)}`);
  const { min_length = 1, max_length = 6000, min_value, max_value } = option;
  if (typeof value === 'string' && (value.length < min_length || value.length > max_length)) {
    throw refuse(`takes ${min_length} to ${max_length} characters`);
  }
  if (typeof value === 'number' && value < (min_value ?? value)) {
    throw refuse(`must be at least ${min_value}`);
  }
  if (typeof value === 'number' && value > (max_value ?? value)) {
    throw refuse(`must be at most ${max_value}`);
  }
  return value;
}

/** The `data` of a command's interaction or, with `focused`, of an autocomplete. */
export function commandData(
  { command, path, options }: Invocation,
  values: OptionValues,
  resolver: Resolver,
  focused?: string,
) {
  const missing = options.find(({ name, required }) => required && !values[name]?.toString());
  if (missing && !focused) throw new Error(`The option ${missing.name} is required.`);

  const given = Object.entries(values).flatMap(([name, value]): unknown[] => {
    const option = options.find((each) => each.name === name);
    if (!option) throw new Error(`/${command.name} has no option called ${name}.`);
    const { type } = option;
    if (name === focused) return [{ name, type, value: String(value), focused: true }];
    if (value === undefined || value === '') return [];
    return [{ name, type, value: checkedValue(option, value, resolver) }];
  });
  return {
    id: command.id,
    name: command.name,
    type: 1,
    guild_id: command.guild_id,
    options: path.reduceRight((inner, { name, type }) => [{ name, type, options: inner }], given),
    resolved: resolver.resolved,
  };
}
