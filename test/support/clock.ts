/** Ticks like a real clock, from wherever a test puts it. */
export function testClock(start = undefined) {
  let offset = start === undefined ? 0 : new Date(start).getTime() - Date.now();
  return {
    now: () => Date.now() + offset,
    advance(ms) {
      offset += ms;
    },
    set(time) {
      offset = new Date(time).getTime() - Date.now();
    },
  };
}
