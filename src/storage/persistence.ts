/** Whether the browser has promised not to clear this site's data. Undefined where it has no such promise to give. */
export const isPersistent = async (): Promise<boolean | undefined> =>
  navigator.storage?.persisted?.().catch(() => false);

export const askToPersist = async (): Promise<boolean | undefined> => navigator.storage?.persist?.().catch(() => false);
