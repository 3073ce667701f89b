const ALIGNMENT = 64;

/** The room of one table. It is never given away while it has users. */
export interface Slot {
  readonly offset: number;
  readonly length: number;
  users: number;
}

/**
 * One block of shared memory that holds every loaded table. A buffer for each table would be freed
 * only once every thread had collected its garbage, which an idle worker need not do. Reusing one
 * block makes the budget a hard limit, and its pages cost nothing until they are first written.
 */
export class Arena {
  readonly memory: SharedArrayBuffer;
  /** Least recently used first. */
  private readonly slots = new Map<string, Slot>();

  constructor(budgetBytes: number) {
    this.memory = new SharedArrayBuffer(budgetBytes);
  }

  get usedBytes(): number {
    return [...this.slots.values()].reduce((sum, slot) => sum + slot.length, 0);
  }

  /** Adds a user to the slot with this key, if there is one. */
  use(key: string): Slot | undefined {
    const slot = this.slots.get(key);
    if (!slot) return undefined;
    slot.users++;
    this.slots.delete(key);
    this.slots.set(key, slot);
    return slot;
  }

  /** A new slot with one user, in the room of idle ones if need be. Undefined if none fits. */
  allocate(key: string, length: number): Slot | undefined {
    const kept = new Set(this.slots.values());
    let offset = this.firstGap(kept, length);
    for (const slot of this.slots.values()) {
      if (offset !== undefined) break;
      if (slot.users > 0) continue;
      kept.delete(slot);
      offset = this.firstGap(kept, length);
    }
    if (offset === undefined) return undefined;
    for (const [otherKey, other] of this.slots) {
      const overlaps = other.offset < offset + length && offset < other.offset + other.length;
      if (overlaps) this.slots.delete(otherKey);
    }
    const slot = { offset, length, users: 1 };
    this.slots.set(key, slot);
    return slot;
  }

  free(key: string): void {
    this.slots.delete(key);
  }

  private firstGap(slots: ReadonlySet<Slot>, length: number): number | undefined {
    let offset = 0;
    for (const slot of [...slots].sort((a, b) => a.offset - b.offset)) {
      if (offset + length <= slot.offset) break;
      offset = Math.ceil((slot.offset + slot.length) / ALIGNMENT) * ALIGNMENT;
    }
    return offset + length <= this.memory.byteLength ? offset : undefined;
  }
}
