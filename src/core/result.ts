/** What a reader of outside input returns: the whole value, or a message for the user that names the cause. */
export type Result<T> = { ok: true; value: T } | { ok: false; error: string };

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });
export const refuse = (error: string): Result<never> => ({ ok: false, error });
