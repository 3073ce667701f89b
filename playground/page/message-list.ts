import type { Deed, Result } from '../web/protocol.js';
import { byId, h, morph } from './dom.js';
import { messageElement } from './message.js';
import type { Scene } from './session.js';

const isChosen = (option: Element) => option.ariaSelected === 'true';

/** What a click on a control asks of the server, if anything. */
function deedFor(control: HTMLElement, messageId: string): Deed | undefined {
  const customId = control.closest<HTMLElement>('[data-custom-id]')?.dataset.customId ?? '';
  const pick = (options: Element[]): Deed => {
    control.closest('details')?.removeAttribute('open');
    const values = options.map((option) => option.getAttribute('value') ?? '');
    return { kind: 'pick', messageId, customId, values };
  };
  switch (control.dataset.do) {
    case 'press':
      return { kind: 'press', messageId, customId };
    case 'dismiss':
      return { kind: 'dismiss', messageId };
    case 'pick':
      return pick([control]);
    case 'pick-or-clear':
      return pick(isChosen(control) ? [] : [control]);
    case 'pick-chosen':
      return pick([...(control.parentElement?.children ?? [])].filter(isChosen));
    case 'toggle':
      control.ariaSelected = String(!isChosen(control));
      return undefined;
    default:
      control.classList.add('revealed');
      return undefined;
  }
}

/** The channel's messages, and clicks on their controls. */
export class MessageList {
  private readonly scroller = byId('scroller', HTMLElement);
  private readonly list = byId('messages', HTMLElement);
  private readonly elements = new Map<string, HTMLElement>();
  private seatKey = '';
  private followsEnd = true;

  constructor(private readonly act: (deed: Deed) => Promise<Result>) {
    const { scroller, list } = this;
    document.addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLElement)) return;
      const open = list.querySelector('details[open]');
      if (!open?.contains(target)) open?.removeAttribute('open');
      void this.use(target);
    });
    let lastTop = 0;
    scroller.addEventListener('scroll', () => {
      const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 40;
      // Growth can move the end away before this event; only scrolling up leaves it.
      if (atEnd || scroller.scrollTop < lastTop) this.followsEnd = atEnd;
      lastTop = scroller.scrollTop;
    });
    const follow = new ResizeObserver(() => this.followsEnd && this.showEnd());
    follow.observe(list);
    follow.observe(scroller);
  }

  showEnd(): void {
    this.followsEnd = true;
    this.scroller.scrollTop = this.scroller.scrollHeight;
  }

  show(scene: Scene): void {
    const seatKey = JSON.stringify(scene.seat);
    const moved = seatKey !== this.seatKey;
    const { messages } = scene.view;
    this.seatKey = seatKey;
    for (const [id, element] of this.elements) {
      if (!moved && messages.some((message) => message.id === id)) continue;
      element.remove();
      this.elements.delete(id);
    }

    let next: HTMLElement | null = null;
    for (const message of messages.toReversed()) {
      let element = this.elements.get(message.id);
      if (!element) {
        element = this.list.insertBefore<HTMLElement>(messageElement(message, scene), next);
        this.elements.set(message.id, element);
        this.followsEnd ||= message.ephemeral;
      } else if (element.dataset.revision !== String(message.revision)) {
        morph(element, messageElement(message, scene));
      }
      next = element;
    }
    if (moved) this.showEnd();
  }

  private async use(target: HTMLElement): Promise<void> {
    const control = target.closest<HTMLElement>('[data-do]');
    const article = control?.closest('article');
    const deed = control && article?.dataset.id && deedFor(control, article.dataset.id);
    if (!deed || !article) return;

    article.querySelector('.failure')?.remove();
    control.ariaBusy = 'true';
    const { mistake, failure } = await this.act(deed);
    control.ariaBusy = null;
    if (!mistake && !failure) return;
    const cause = h('small', {}, mistake ?? failure);
    article.append(h('div', { class: 'failure', role: 'alert' }, 'This interaction failed', cause));
  }
}
