import type { Strategy } from './methods.js';
import type { NodeId, SearchTree } from './search-tree.js';

/** The open list. */
export interface Frontier {
  readonly size: number;
  /** Adds the children of one state, given in the move order. */
  add(nodes: readonly NodeId[]): void;
  take(): NodeId;
  /** Every open state, in the order in which they would be taken. */
  list(): NodeId[];
  /** Withdraws a state, if it is open, because a shorter way to its board has turned up. */
  withdraw?(node: NodeId): boolean;
}

export function createFrontier(takes: Strategy['takes'], { g, h }: SearchTree): Frontier {
  switch (takes) {
    case 'oldest':
      return new Queue();
    case 'newest':
      return new Stack();
    case 'lowestH':
      return new Buckets((node) => [h[node], 0]);
    case 'lowestF':
      return new Buckets((node) => [g[node] + h[node], h[node]]);
  }
}

class Queue implements Frontier {
  readonly #nodes: NodeId[] = [];
  #head = 0;

  get size(): number {
    return this.#nodes.length - this.#head;
  }

  add(nodes: readonly NodeId[]): void {
    for (const node of nodes) this.#nodes.push(node);
  }

  take(): NodeId {
    return this.#nodes[this.#head++];
  }

  list(): NodeId[] {
    return this.#nodes.slice(this.#head);
  }

  withdraw(node: NodeId): boolean {
    const place = this.#nodes.indexOf(node, this.#head);
    if (place >= 0) this.#nodes.splice(place, 1);
    return place >= 0;
  }
}

class Stack implements Frontier {
  readonly #nodes: NodeId[] = [];
  size = 0;

  add(nodes: readonly NodeId[]): void {
    // Backwards, so that the first move of the order is the first one followed.
    for (let index = nodes.length - 1; index >= 0; index--) this.#nodes[this.size++] = nodes[index];
  }

  take(): NodeId {
    return this.#nodes[--this.size];
  }

  list(): NodeId[] {
    return this.#nodes.slice(0, this.size).reverse();
  }
}

/** Priorities are small whole numbers, so a queue for each one takes the place of a heap. */
class Buckets implements Frontier {
  readonly #queues = new Map<number, Queue>();
  /** The keys of the queues that may hold a state, highest first. */
  readonly #keys: number[] = [];
  size = 0;

  constructor(private readonly priorityOf: (node: NodeId) => [number, number]) {}

  add(nodes: readonly NodeId[]): void {
    for (const node of nodes) this.#queueAt(this.#keyOf(node)).add([node]);
    this.size += nodes.length;
  }

  take(): NodeId {
    for (;;) {
      const key = this.#keys[this.#keys.length - 1];
      const queue = this.#queueAt(key);
      if (queue.size > 0) {
        this.size--;
        return queue.take();
      }
      this.#queues.delete(key);
      this.#keys.pop();
    }
  }

  list(): NodeId[] {
    return this.#keys.toReversed().flatMap((key) => this.#queueAt(key).list());
  }

  withdraw(node: NodeId): boolean {
    const wasOpen = this.#queues.get(this.#keyOf(node))?.withdraw(node) ?? false;
    if (wasOpen) this.size--;
    return wasOpen;
  }

  #keyOf(node: NodeId): number {
    const [priority, tieBreak] = this.priorityOf(node);
    // No estimate on a 10×10 comes near 4096.
    return priority * 4096 + tieBreak;
  }

  #queueAt(key: number): Queue {
    const known = this.#queues.get(key);
    if (known) return known;
    const queue = new Queue();
    this.#queues.set(key, queue);
    this.#keys.splice(this.#keys.findLastIndex((other) => other > key) + 1, 0, key);
    return queue;
  }
}
