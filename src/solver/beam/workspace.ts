/** All that one thread's beams may hold, however long they run. */
export const WORKSPACE_BYTES = 48 * 2 ** 20;

let buffer: ArrayBuffer | undefined;

/**
 * Hands out the thread's one block of beam memory from its start, so a new workspace ends the
 * last. Reuse keeps dead beams from piling up until the next garbage collection.
 */
export class Workspace {
  #used = 0;

  /** Not cleared. Throws if the block is used up. */
  take(words: number): Int32Array {
    buffer ??= new ArrayBuffer(WORKSPACE_BYTES);
    const view = new Int32Array(buffer, this.#used, words);
    this.#used += view.byteLength;
    return view;
  }
}
