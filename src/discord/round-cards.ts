import { type REST, Routes } from 'discord.js';
import type { RoundCard } from '../games/round.js';
import type { Logger } from '../platform/log.js';
import type { View } from '../views/view.js';
import { messageBody } from './payload.js';

/** Edits a round's public message from outside any press on it. */
export class RoundCards {
  constructor(
    private readonly rest: REST,
    private readonly logger: Logger,
  ) {}

  /** The card may be deleted or out of the bot's reach, which spoils nobody's game. */
  async redraw({ channelId, messageId }: RoundCard, view: View): Promise<void> {
    await this.rest
      .patch(Routes.channelMessage(channelId, messageId), { body: messageBody(view) })
      .catch((err: unknown) => this.logger.debug({ err }, 'Could not redraw a card'));
  }
}
