import { Refusal } from '../platform/refusal.js';
import type { CommandCall } from '../storage/saved-commands.js';
import { describeRefusal } from '../text/describe-refusal.js';
import { card, text } from '../views/components.js';
import { readCustomId } from '../views/custom-id.js';
import { offerRows, RUN_SAVED_COMMAND } from '../views/offers.js';
import type { ActionHandler, ActionRequest, Command, Request } from './command.js';
import { saveOffers } from './save-offers.js';

declare module '../platform/refusal.js' {
  interface RefusalReasons {
    outdated: object;
  }
}

/** Finds and runs the handler for a command or a press. */
export class Dispatcher {
  readonly #commands: Map<string, Command>;
  readonly #actions: Map<string, ActionHandler>;

  constructor(commands: readonly Command[]) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    this.#actions = new Map(commands.flatMap(({ actions = {} }) => Object.entries(actions)));
    this.#actions.set(RUN_SAVED_COMMAND, (request) => this.#runSaved(request));
  }

  async runCommand(request: Request, call: CommandCall): Promise<void> {
    const command = this.#commands.get(call.command);
    if (!command) throw new Refusal({ reason: 'outdated' });
    try {
      await command.run({ ...request, options: call.options });
    } catch (error) {
      if (!(error instanceof Refusal && error.cause.reason === 'ambiguousShape')) throw error;
      await askForShape(request, call, error.cause);
    }
  }

  async runAction(request: Request, customId: string, values: readonly string[]): Promise<void> {
    const target = readCustomId(customId);
    const handler = target && this.#actions.get(target.action);
    if (!handler) throw new Refusal({ reason: 'outdated' });
    await handler({ ...request, ...target, values });
  }

  async #runSaved(request: ActionRequest): Promise<void> {
    const { userId, content } = await request.services.savedCommands.get(request.actor, request.id);
    const options =
      userId === request.actor.userId ? content.options : { ...content.options, private: true };
    await this.runCommand(request, { command: content.command, options });
  }
}

/** Any command that takes a board asks about its shape in the same way, and then runs again. */
async function askForShape(
  request: Request,
  { command, options }: CommandCall,
  cause: Extract<Refusal['cause'], { reason: 'ambiguousShape' }>,
): Promise<void> {
  const { respond, t } = request;
  respond.as('private');
  const offers = await saveOffers(
    request,
    cause.widths.map((columns) => ({
      label: t('shape.choice', { columns, rows: cause.cells / columns }),
      call: { command, options: { ...options, columns } },
    })),
  );
  await respond.send({
    components: [card('caution', text(describeRefusal(cause, t)), ...offerRows(offers))],
  });
}
