/** Something that the program needs is down for now, so a later start may work. Exit code 69. */
export class UnavailableError extends Error {
  override readonly name = 'UnavailableError';
}
