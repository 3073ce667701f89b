/** Every board that can reach `goal`, as `cells.join()`, with its distance. Shares no product code. */
export function naiveDistances({ width, cells }, maxDistance = Number.POSITIVE_INFINITY) {
  const distances = new Map([[cells.join(), 0]]);
  for (const [key, distance] of distances) {
    if (distance >= maxDistance) break;
    const state = key.split(',');
    const blank = state.indexOf('0');
    const column = blank % width;
    const targets = [blank - width, blank + width];
    if (column > 0) targets.push(blank - 1);
    if (column < width - 1) targets.push(blank + 1);
    for (const target of targets.filter((cell) => cell >= 0 && cell < state.length)) {
      const next = state.with(blank, state[target]).with(target, '0').join();
      if (!distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}
