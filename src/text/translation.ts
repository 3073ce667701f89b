/**
 * The shape that a translation of an English group must have: every key and no other, except that
 * a singular is left out, since Chinese has only the `_other` plural form.
 */
export type Translation<English> = {
  readonly [Key in keyof English as Exclude<Key, `${string}_one`>]: English[Key] extends string
    ? string
    : Translation<English[Key]>;
};
