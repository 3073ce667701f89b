export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
}

export function rounded(value: number, digits = 1): number {
  return Number(value.toFixed(digits));
}

/** Columns of a table, for times in milliseconds. */
export function spread(times: readonly number[]) {
  return {
    'median ms': rounded(percentile(times, 0.5)),
    'p99 ms': rounded(percentile(times, 0.99)),
    'worst ms': rounded(percentile(times, 1)),
  };
}

export function megabytes(bytes: number): number {
  return Math.round(bytes / 1e6);
}
