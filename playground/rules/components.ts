import { z } from 'zod';

// Objects are strict. Discord drops a misspelt key in silence, which hides the mistake.

export const ComponentType = {
  Row: 1,
  Button: 2,
  StringSelect: 3,
  TextInput: 4,
  UserSelect: 5,
  RoleSelect: 6,
  MentionableSelect: 7,
  ChannelSelect: 8,
  Section: 9,
  Text: 10,
  Thumbnail: 11,
  Gallery: 12,
  File: 13,
  Separator: 14,
  Container: 17,
  Label: 18,
} as const;

const LINK_STYLE = 5;
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no literal `v` flag
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');

export const snowflake = z.string().regex(/^\d{1,20}$/);
export const text = (max: number) => z.string().min(1).max(max);
export const id = z.int().min(0).optional();
export const customId = text(100);
export const isDistinct = (values: unknown[]) => new Set(values).size === values.length;

const emoji = z
  .strictObject({
    id: snowflake.nullish(),
    name: z.string().nullish(),
    animated: z.boolean().optional(),
  })
  .refine((it) => it.id || ONE_EMOJI.test(it.name ?? ''), 'Invalid emoji');

const button = z
  .strictObject({
    type: z.literal(ComponentType.Button),
    id,
    style: z.int().min(1).max(LINK_STYLE),
    label: text(80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'A button needs a label or an emoji')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button needs a url and no custom_id; any other, a custom_id and no url',
  );

const selectFields = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
  required: z.boolean().optional(),
};

const option = z.strictObject({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = z
  .strictObject({
    type: z.literal(ComponentType.StringSelect),
    ...selectFields,
    options: z.array(option).min(1).max(25),
  })
  .refine((it) => isDistinct(it.options.map(({ value }) => value)), 'Option values must differ')
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'Fewer options than max_values')
  .refine(
    (it) => it.options.filter((each) => each.default).length <= (it.max_values ?? 1),
    'More default options than max_values',
  );

const entitySelect = z.strictObject({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  ...selectFields,
  channel_types: z.array(z.int()).optional(),
  default_values: z
    .array(z.strictObject({ id: snowflake, type: z.enum(['user', 'role', 'channel']) }))
    .max(25)
    .optional(),
});

export const select = z
  .discriminatedUnion('type', [stringSelect, entitySelect])
  .refine((it) => (it.min_values ?? 1) <= (it.max_values ?? 1), 'min_values is over max_values');

const row = z
  .strictObject({
    type: z.literal(ComponentType.Row),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, select]))
      .min(1)
      .max(5),
  })
  .refine(
    ({ components }) =>
      components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'A row holds up to five buttons, or one select',
  );

export const textDisplay = z.strictObject({
  type: z.literal(ComponentType.Text),
  id,
  content: text(4000).refine((it) => it.trim(), 'Text cannot be blank'),
});

const media = z.strictObject({ url: text(2048).regex(/^(https?|attachment):\/\/./) });
const picture = { media, description: text(1024).nullish(), spoiler: z.boolean().optional() };
const thumbnail = z.strictObject({ type: z.literal(ComponentType.Thumbnail), id, ...picture });

const containerChild = z.discriminatedUnion('type', [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(ComponentType.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.strictObject({
    type: z.literal(ComponentType.Gallery),
    id,
    items: z.array(z.strictObject(picture)).min(1).max(10),
  }),
  z.strictObject({
    type: z.literal(ComponentType.File),
    id,
    file: z.strictObject({ url: text(2048).startsWith('attachment://') }),
    spoiler: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal(ComponentType.Separator),
    id,
    divider: z.boolean().optional(),
    spacing: z.literal([1, 2]).optional(),
  }),
]);

export const topLevelComponent = z.discriminatedUnion('type', [
  containerChild,
  z.strictObject({
    type: z.literal(ComponentType.Container),
    id,
    components: z.array(containerChild).min(1),
    accent_color: z.int().min(0).max(0xffffff).nullish(),
    spoiler: z.boolean().optional(),
  }),
]);

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof select>;
export type Component =
  z.infer<typeof topLevelComponent> | z.infer<typeof thumbnail> | Button | Select;

/** Every component, nested ones included, in reading order. */
export function flatten(components: readonly Component[], into: Component[] = []): Component[] {
  for (const component of components) {
    into.push(component);
    if ('components' in component) flatten(component.components, into);
    if ('accessory' in component) into.push(component.accessory);
  }
  return into;
}

export function mediaOf(component: Component): { url: string }[] {
  if ('items' in component) return component.items.map((item) => item.media);
  if ('media' in component) return [component.media];
  return 'file' in component ? [component.file] : [];
}
