/** Each string of a catalogue under its dotted key, plural suffix and all. */
export function flatten(group: object, prefix = ''): Map<string, string> {
  return new Map(
    Object.entries(group).flatMap(([name, value]) =>
      typeof value === 'string'
        ? [[prefix + name, value]]
        : [...flatten(value, `${prefix}${name}.`)],
    ),
  );
}

/** The key as code names it. */
export function withoutPlural(key: string): string {
  return key.replace(/_(zero|one|other)$/, '');
}
