import { Command } from 'commander';
import { ConfigurationError, readSettings, type Settings } from '../platform/settings.js';
import type { CliCommand } from './command.js';

export function startCommand(
  serve: (settings: Settings, token: string) => Promise<void>,
): CliCommand {
  return ({ t, environment }) =>
    new Command('start').description(t('startup.startCommand')).action(async () => {
      const settings = readSettings(environment);
      if (!settings.token) throw new ConfigurationError(t('startup.noToken'));
      await serve(settings, settings.token);
    });
}
