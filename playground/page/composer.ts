import type { Deed, Result, Suggestion, Suggestions } from '../web/protocol.js';
import { byId, h } from './dom.js';

const TYPING_PAUSE_MS = 60;

/** The message box and its command picker. */
export class Composer {
  private readonly box = byId('box', HTMLTextAreaElement);
  private readonly picker = byId('picker', HTMLElement);
  private readonly notice = byId('notice', HTMLElement);
  /** Only ever those for the text now in the box. */
  private suggestions?: Suggestions;
  private highlighted = -1;
  private pause?: number;

  constructor(private readonly act: (deed: Deed) => Promise<Result>) {
    this.box.addEventListener('input', () => this.changed());
    this.box.addEventListener('keydown', (event) => {
      if (!event.isComposing && this.handleKey(event)) event.preventDefault();
    });
    byId('send', HTMLButtonElement).onclick = () => this.send();
    byId('commands', HTMLButtonElement).onclick = () => this.fill(this.box.value ? '' : '/');
  }

  fill(line: string): void {
    this.box.value = line;
    this.box.focus();
    this.changed();
  }

  setPlace(channelName: string): void {
    this.box.placeholder = `Type / for commands in ${channelName}`;
  }

  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const items = this.suggestions?.items ?? [];
    const chosen = this.highlighted < 0 ? undefined : items[this.highlighted];
    if (key === 'Enter' && !shiftKey) {
      if (chosen) this.fill(chosen.line);
      else void this.send();
    } else if (key === 'Escape') {
      this.offer(undefined);
    } else if (items.length === 0 || shiftKey) {
      return false;
    } else if (key === 'Tab') {
      this.fill((chosen ?? items[0]).line);
    } else if (key === 'ArrowDown') {
      this.highlight((this.highlighted + 1) % items.length);
    } else if (key === 'ArrowUp') {
      this.highlight(this.highlighted <= 0 ? items.length - 1 : this.highlighted - 1);
    } else {
      return false;
    }
    return true;
  }

  private changed(): void {
    const line = this.box.value;
    this.notice.replaceChildren();
    this.suggestions = undefined;
    this.highlighted = -1;
    clearTimeout(this.pause);
    if (!line.startsWith('/')) {
      this.offer(undefined);
      return;
    }
    this.pause = setTimeout(async () => {
      const { suggestions } = await this.act({ kind: 'suggest', line });
      if (this.box.value === line && !this.notice.hasChildNodes()) this.offer(suggestions);
    }, TYPING_PAUSE_MS);
  }

  private offer(suggestions: Suggestions | undefined): void {
    this.suggestions = suggestions;
    this.picker.hidden = !suggestions;
    this.picker.replaceChildren(
      h('header', {}, h('b', {}, suggestions?.title), h('small', {}, suggestions?.hint)),
      h('div', { role: 'listbox' }, ...(suggestions?.items ?? []).map((it) => this.item(it))),
    );
    this.highlight(suggestions?.incomplete ? 0 : -1);
  }

  private item({ label, description, line }: Suggestion): HTMLElement {
    const face = h('span', {}, label, description && h('small', {}, description));
    const item = h('button', { role: 'option', tabindex: -1 }, face);
    item.onclick = () => this.fill(line);
    return item;
  }

  private highlight(index: number): void {
    this.highlighted = index;
    for (const [at, item] of this.picker.querySelectorAll('[role=option]').entries()) {
      item.ariaSelected = String(at === index);
      if (at === index) item.scrollIntoView({ block: 'nearest' });
    }
  }

  private async send(): Promise<void> {
    const line = this.box.value.trim();
    if (line === '') return;
    if (!line.startsWith('/')) {
      this.notice.replaceChildren('The bot reads only slash commands. Type / to see them.');
      return;
    }
    this.fill('');
    const { mistake, failure } = await this.act({ kind: 'run', line });
    if (mistake && this.box.value === '') this.box.value = line;
    if (mistake) this.notice.replaceChildren(mistake);
    if (failure)
      this.notice.replaceChildren('The application did not respond', h('small', {}, failure));
  }
}
