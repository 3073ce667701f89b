import { InteractionResponseType, MessageFlags, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { ModalView, View } from '../views/view.js';
import { messageBody, type SentMessage, sentMessageSchema, uploads } from './payload.js';

export interface InteractionAddress {
  readonly id: string;
  readonly applicationId: string;
  readonly token: string;
}

const callbackResultSchema = z.object({ resource: z.object({ message: sentMessageSchema }) });

/**
 * The requests that one interaction's token allows. They go through discord.js's REST client but
 * not its interaction methods, whose `replied` flag lags behind the request.
 */
export class InteractionApi {
  constructor(
    private readonly rest: REST,
    private readonly address: InteractionAddress,
  ) {}

  async reply(view: View, ephemeral: boolean): Promise<SentMessage> {
    const type = InteractionResponseType.ChannelMessageWithSource;
    const query = new URLSearchParams({ with_response: 'true' });
    const result = await this.#callback(type, messageBody(view, ephemeral), view, query);
    return callbackResultSchema.parse(result).resource.message;
  }

  async update(view: View): Promise<void> {
    await this.#callback(InteractionResponseType.UpdateMessage, messageBody(view), view);
  }

  async deferReply(ephemeral: boolean): Promise<void> {
    const data = ephemeral ? { flags: MessageFlags.Ephemeral } : undefined;
    await this.#callback(InteractionResponseType.DeferredChannelMessageWithSource, data);
  }

  async deferUpdate(): Promise<void> {
    await this.#callback(InteractionResponseType.DeferredMessageUpdate);
  }

  async showModal(modal: ModalView): Promise<void> {
    await this.#callback(InteractionResponseType.Modal, modal);
  }

  async edit(view: View, messageId?: string): Promise<SentMessage> {
    const request = { body: messageBody(view), files: uploads(view), auth: false };
    return sentMessageSchema.parse(await this.rest.patch(this.#message(messageId), request));
  }

  async deleteOriginal(): Promise<void> {
    await this.rest.delete(this.#message(), { auth: false });
  }

  async followUp(view: View, ephemeral: boolean): Promise<SentMessage> {
    const route = Routes.webhook(this.address.applicationId, this.address.token);
    const request = { body: messageBody(view, ephemeral), files: uploads(view), auth: false };
    return sentMessageSchema.parse(await this.rest.post(route, request));
  }

  /** With no id, the original: the first reply, or the message that was pressed. */
  #message(messageId?: string) {
    return Routes.webhookMessage(this.address.applicationId, this.address.token, messageId);
  }

  #callback(type: InteractionResponseType, data?: object, view?: View, query?: URLSearchParams) {
    const route = Routes.interactionCallback(this.address.id, this.address.token);
    return this.rest.post(route, {
      body: { type, data },
      files: view && uploads(view),
      query,
      auth: false,
    });
  }
}
