import type { Person } from '../driver/person.js';
import { Flag } from '../rules/message.js';
import type { Message } from '../state/message.js';
import type { State } from '../state/state.js';
import { wireMessage } from '../state/wire-message.js';
import type { Named, PageMessage, View } from './protocol.js';

const SHOWN_MESSAGES = 100;

const named = ({ id, name }: Named) => ({ id, name });

function pageMessage(state: State, message: Message, viewer: Person): PageMessage {
  const { id, data, ephemeral, loading } = message;
  const { origin } = data;
  const wire = wireMessage(message, state.world, '');
  return {
    id,
    revision: data.revision,
    time: wire.timestamp,
    content: wire.content,
    embeds: wire.embeds,
    components: wire.components,
    files: wire.attachments.map(({ filename, url, size, content_type, description }) => {
      return { name: filename, url, size, isImage: content_type.startsWith('image/'), description };
    }),
    usesComponentsV2: (data.flags & Flag.ComponentsV2) !== 0,
    ephemeral,
    loading,
    pingsViewer: data.pings.some((ping) => ping.startsWith('@') || ping === `<@${viewer.id}>`),
    usedBy: origin?.command
      ? { name: origin.user.displayName, command: origin.command }
      : undefined,
  };
}

export function viewFor(state: State, person: Person): View {
  const { world } = state;
  const { server, name } = person.channel;
  return {
    botName: world.bot.name,
    online: state.gateway.connectedShards.length > 0 && state.commands.registered,
    users: world.users.all().map((user) => ({
      id: user.id,
      name: user.displayName,
      username: user.name,
      note: user.permissions.join(', '),
    })),
    servers: world.servers.all().map((each) => ({
      name: each.name,
      hasBot: each.hasBot,
      channels: each.channels.map(named),
    })),
    roles: server?.roles.map(named) ?? [],
    channels: server?.channels.map(named) ?? [],
    channelId: person.channel.id,
    channelName: server ? `#${name}` : `@${world.bot.name}`,
    messages: person
      .messages()
      .slice(-SHOWN_MESSAGES)
      .map((message) => pageMessage(state, message, person)),
  };
}
