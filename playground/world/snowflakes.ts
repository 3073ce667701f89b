const EPOCH = 1_420_070_400_000;

export function snowflakeAt(time: number, sequence: number): string {
  return String((BigInt(Math.floor(time) - EPOCH) << 22n) | BigInt(sequence % 2 ** 22));
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + EPOCH;
}

export function shardOf(serverId: string | undefined, shardCount: number): number {
  return serverId ? Number(BigInt(serverId) >> 22n) % shardCount : 0;
}
