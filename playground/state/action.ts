import type { Choice } from '../rules/commands.js';
import type { ModalBody } from '../rules/modal.js';
import { Changes } from './changes.js';
import type { Message } from './message.js';

export const CallbackType = {
  reply: 4,
  deferReply: 5,
  deferUpdate: 6,
  update: 7,
  autocomplete: 8,
  modal: 9,
} as const;

export interface Acknowledgement {
  type: keyof typeof CallbackType;
  latencyMs: number;
}

/** A modal on someone's screen, and the message whose component opened it. */
export type Modal = ModalBody & { messageId?: string };

interface Outcome {
  ack?: Acknowledgement;
  failure?: string;
  modal?: Modal;
  choices?: Choice[];
}

/** Something that a person did, and what the bot has made of it so far. */
export class Action {
  readonly outcome: Outcome = {};
  /** Each state of each message that this interaction's token produced, "thinking…" aside. */
  readonly shown: Message[] = [];
  readonly followUps: Message[] = [];
  /** Why requests on this interaction's token were refused. */
  readonly refusals: string[] = [];
  readonly changes: Changes;

  constructor(
    readonly id: string,
    patienceMs: number,
    /** Sends the very same gateway event again. */
    readonly redeliver: () => void,
  ) {
    this.changes = new Changes(patienceMs);
  }

  /** Like all the waits here, it rejects if the bot misses the deadline. */
  ack(): Promise<Acknowledgement> {
    return this.until('an acknowledgement', () => this.outcome.ack);
  }

  /** The first reply, update, edit or follow-up; or the first that matches. */
  message(match?: string | RegExp | ((message: Message) => unknown)): Promise<Message> {
    const matches = (message: Message) => {
      if (typeof match === 'function') return match(message);
      return typeof match === 'string' ? message.text.includes(match) : match?.test(message.text);
    };
    const wanted = match ? `a message matching ${match}` : 'a message';
    return this.until(wanted, () => (match ? this.shown.find(matches) : this.shown.at(0)));
  }

  followUp(index = 0): Promise<Message> {
    return this.until('a follow-up', () => this.followUps.at(index));
  }

  modal(): Promise<Modal> {
    return this.answer('a modal', () => this.outcome.modal);
  }

  choices(): Promise<Choice[]> {
    return this.answer('choices', () => this.outcome.choices);
  }

  /** For what comes with the acknowledgement or never. */
  private async answer<T>(wanted: string, probe: () => T | undefined): Promise<T> {
    await this.ack();
    const answer = probe();
    if (!answer) throw new Error(this.explain(wanted));
    return answer;
  }

  private until<T>(wanted: string, probe: () => T | undefined): Promise<T> {
    return this.changes.until(
      () => {
        if (this.outcome.failure) throw new Error(this.explain(wanted));
        return probe();
      },
      () => this.explain(wanted),
    );
  }

  private explain(wanted: string): string {
    return [
      `Expected ${wanted}.`,
      this.outcome.failure ?? `Acknowledged with: ${this.outcome.ack?.type ?? 'nothing'}.`,
      ...this.refusals.map((refusal) => `Refused: ${refusal}`),
      ...this.shown.map((message) => `Shown: ${message.text}`),
    ].join('\n');
  }
}
