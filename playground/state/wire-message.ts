import { flatten, mediaOf } from '../rules/components.js';
import { timeOf } from '../world/snowflakes.js';
import { wireBot, wireUser } from '../world/wire.js';
import type { World } from '../world/world.js';
import type { Attachment, Message } from './message.js';

/** A message as Discord sends it, with its files at addresses under `baseUrl`. */
export function wireMessage({ data }: Message, world: World, baseUrl: string) {
  const { id, origin, files, pings } = data;
  const addressOf = (file: Attachment) => `${baseUrl}/attachments/${id}/${file.id}/${file.name}`;

  const components = files.length > 0 ? structuredClone(data.components) : data.components;
  for (const media of files.length > 0 ? flatten(components).flatMap(mediaOf) : []) {
    const file = files.findLast(({ name }) => media.url === `attachment://${name}`);
    if (file) media.url = addressOf(file);
  }

  return {
    id,
    type: origin?.command ? 20 : 0,
    channel_id: data.channel.id,
    author: wireBot(world),
    content: data.content,
    embeds: data.embeds,
    components,
    flags: data.flags,
    attachments: files.map((file) => ({
      id: file.id,
      filename: file.name,
      description: file.description,
      content_type: file.contentType,
      size: file.bytes.length,
      url: addressOf(file),
      proxy_url: addressOf(file),
    })),
    timestamp: new Date(timeOf(id)).toISOString(),
    edited_timestamp: data.editedAt ? new Date(data.editedAt).toISOString() : null,
    tts: false,
    pinned: false,
    mentions: [],
    mention_roles: pings.flatMap((ping) => ping.match(/^<@&(\d+)/)?.[1] ?? []),
    mention_everyone: pings.some((ping) => ping.startsWith('@')),
    application_id: origin && world.bot.id,
    webhook_id: origin && world.bot.id,
    interaction_metadata: origin && {
      id: origin.id,
      type: origin.type,
      user: wireUser(origin.user),
      authorizing_integration_owners: {},
    },
  };
}
