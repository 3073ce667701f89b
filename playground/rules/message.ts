import { z } from 'zod';
import { ApiError, apiError, invalid, parseBody } from '../api-error.js';
import {
  type Component,
  ComponentType,
  flatten,
  isDistinct,
  mediaOf,
  snowflake,
  text,
  topLevelComponent,
} from './components.js';
import { type Embed, embed, embedTexts } from './embeds.js';
import { allowedMentions } from './mentions.js';

export const Flag = {
  SuppressEmbeds: 4,
  Ephemeral: 64,
  Loading: 128,
  Silent: 4096,
  ComponentsV2: 32768,
} as const;

const SENDABLE_FLAGS = Flag.SuppressEmbeds | Flag.Ephemeral | Flag.Silent | Flag.ComponentsV2;
const MAX_EMOJI = 90;
const CODE = /```.*?```|`[^`]+`/gs;
const EMOJI =
  /<a?:\w+:\d+>|[#*\d]\uFE0F?\u20E3|\p{RI}{2}|(?:\p{EPres}|\p{ExtPict}\uFE0F)(?:\p{EMod}|\uFE0F|\u200D\p{ExtPict})*/gu;

export const messageBody = z.strictObject({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topLevelComponent).nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SENDABLE_FLAGS) === 0, 'A bot cannot set this flag')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(
      z.looseObject({
        id: z.union([snowflake, z.int().transform(String)]),
        filename: text(1024).optional(),
        description: z.string().max(1024).nullish(),
      }),
    )
    .max(10)
    .nullish(),
  tts: z.boolean().optional(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().optional(),
  message_reference: z
    .looseObject({ message_id: snowflake, fail_if_not_exists: z.boolean().optional() })
    .optional(),
});

export type MessageBody = z.infer<typeof messageBody>;

/** What a message holds once a request has been applied to it. */
export interface Contents {
  content: string;
  embeds: Embed[];
  components: Component[];
  flags: number;
  files: { name: string }[];
}

/** The markdown that can mention people: everything but embeds. */
export function textsOf({ content, components }: Contents): string[] {
  const displays = flatten(components).filter((it) => it.type === ComponentType.Text);
  return [content, ...displays.map((it) => it.content)].filter(Boolean);
}

/** The names that `attachment://` addresses refer to. */
export function referencedFiles({ components, embeds }: Contents): string[] {
  const pictures = embeds.flatMap(({ image, thumbnail }) => [image, thumbnail]);
  return [...flatten(components).flatMap(mediaOf), ...pictures].flatMap(
    (media) => media?.url.match(/^attachment:\/\/(.*)/)?.[1] ?? [],
  );
}

function limit(field: string, what: string, count: number, max: number): void {
  if (count > max) throw invalid(field, `${count} ${what}, over the limit of ${max}`);
}

/** The rules that span a whole message. `hasEmoji` tells which custom emoji exist. */
export function checkContents(contents: Contents, hasEmoji: (id: string) => boolean): void {
  const { content, embeds, components, flags, files } = contents;
  const all = flatten(components);
  const texts = textsOf(contents);
  const inEmbeds = embeds.flatMap(embedTexts);

  if (flags & Flag.ComponentsV2) {
    if (content || embeds.length > 0) {
      throw invalid('flags', 'Content and embeds cannot be used with IS_COMPONENTS_V2');
    }
    if (all.length === 0) throw apiError(50006);
    limit('components', 'components', all.length, 40);
    limit('components', 'characters of text', texts.join('').length, 4000);
  } else {
    if (components.some(({ type }) => type !== ComponentType.Row)) {
      throw invalid('components', 'Only action rows can be used without IS_COMPONENTS_V2');
    }
    if (!content.trim() && embeds.length + all.length + files.length === 0) throw apiError(50006);
    limit('components', 'rows', components.length, 5);
    limit('embeds', 'characters of text', inEmbeds.join('').length, 6000);
  }

  const drawn = [...texts, ...inEmbeds].map((each) => each.replace(CODE, '')).join('\n');
  limit('components', 'emoji', drawn.match(EMOJI)?.length ?? 0, MAX_EMOJI);
  limit('attachments', 'files', files.length, 10);
  checkIdentities(all, hasEmoji);

  const missing = referencedFiles(contents).find((name) => !files.some((it) => it.name === name));
  if (missing) throw invalid('attachments', `The referenced attachment ${missing} was not found`);
}

function checkIdentities(all: Component[], hasEmoji: (id: string) => boolean): void {
  const seen = new Set<string>();
  for (const component of all) {
    if (!('custom_id' in component) || !component.custom_id) continue;
    if (seen.has(component.custom_id)) {
      throw invalid('components', `The custom_id ${component.custom_id} is used twice`);
    }
    seen.add(component.custom_id);
    for (const holder of 'options' in component ? component.options : [component]) {
      const emojiId = 'emoji' in holder && holder.emoji?.id;
      if (emojiId && !hasEmoji(emojiId)) throw invalid('components', 'Invalid emoji');
    }
  }
  if (!isDistinct(all.map(({ id }) => id).filter(Boolean))) {
    throw invalid('components', 'A component id is used twice');
  }
}

/**
 * Why Discord would refuse this body as a new message, or undefined if it would not.
 * It needs no server, so it takes every custom emoji on trust.
 */
export function whyRefused(payload: unknown, fileNames: string[] = []): string | undefined {
  try {
    const body = parseBody(messageBody, JSON.parse(JSON.stringify(payload)));
    const contents = {
      content: body.content ?? '',
      embeds: body.embeds ?? [],
      components: body.components ?? [],
      flags: body.flags ?? 0,
      files: fileNames.map((name) => ({ name })),
    };
    checkContents(contents, () => true);
    return undefined;
  } catch (error) {
    if (error instanceof ApiError) return error.message;
    throw error;
  }
}
