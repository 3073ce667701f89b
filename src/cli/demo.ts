import { Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import {
  ConfigurationError,
  readSettings,
  type Settings,
  withoutLiveSettings,
} from '../platform/settings.js';
import type { CliCommand } from './command.js';

export interface DemoOptions {
  readonly settings: Settings;
  readonly port: number | undefined;
  onReady(url: string): void;
}

const portSchema = z.coerce.number().int().min(0).max(65_535);
const unusablePortSchema = z.object({ syscall: z.literal('listen'), port: z.number() });

export function demoCommand(serveDemo: (options: DemoOptions) => Promise<void>): CliCommand {
  return ({ t, environment, print }) => {
    const readPort = (text: string) => {
      const port = portSchema.safeParse(text);
      if (!port.success) throw new InvalidArgumentError(t('startup.badPort'));
      return port.data;
    };
    return new Command('demo')
      .description(t('startup.demoCommand'))
      .option('--port <number>', t('startup.demoPort'), readPort)
      .action(async ({ port }: { port?: number }) => {
        // The start-up log would offer an invite link to an application that does not exist.
        const settings = readSettings({ LOG_LEVEL: 'warn', ...withoutLiveSettings(environment) });
        try {
          await serveDemo({
            settings,
            port,
            onReady: (url) => void print(t('startup.demoReady', { url })),
          });
        } catch (error) {
          const unusable = unusablePortSchema.safeParse(error);
          throw unusable.success
            ? new ConfigurationError(t('startup.portTaken', unusable.data))
            : error;
        }
      });
  };
}
