import type { Command } from '../src/discord/command.js';
import { readerFor } from '../src/discord/reader.js';
import { preferencesSchema } from '../src/storage/preferences.js';
import { SETTINGS_ACTION, settingsView } from '../src/views/settings.js';

export const settings: Command = {
  name: 'settings',
  description: 'settings.command',
  async run(request) {
    await request.respond.as('private').send(settingsView(await readerFor(request)));
  },
  actions: {
    [SETTINGS_ACTION]: (request) =>
      request.respond.updateInTurn(async () => {
        const preferences = preferencesSchema.parse({ notation: request.values[0] });
        await request.services.preferences.set(request.actor.userId, preferences);
        return settingsView(await readerFor(request));
      }),
  },
};
