/** Appends to a log that keeps at least its last `keep` entries, and at most twice that. */
export function append<T>(log: T[], entry: T, keep: number): void {
  if (log.push(entry) > 2 * keep) log.splice(0, log.length - keep);
}

/** Sets a key in a map that forgets its oldest keys past `max`, a tenth at a time. */
export function remember<K, V>(map: Map<K, V>, key: K, value: V, max: number): void {
  if (map.set(key, value).size <= max) return;
  for (const oldest of map.keys()) {
    if (map.size <= max * 0.9) break;
    map.delete(oldest);
  }
}
