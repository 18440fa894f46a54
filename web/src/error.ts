export type ErrorCode = 'invalid' | 'not_found' | 'no_fit' | 'limit' | 'io' | 'mismatch';

/** What every call throws. A call that throws has changed nothing. */
export class DenizenError extends Error {
  override readonly name = 'DenizenError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The value at fault as a JSON Pointer, such as `/floors/0/id`, or empty. */
    readonly pointer = '',
  ) {
    super(message);
  }
}
