/** iOS has no vibration for the web. */
export function vibrate(): void {
  navigator.vibrate?.(12);
}

/** Keeps the screen on until the returned function is called. A phone that is saving power may refuse. */
export function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser lets go whenever the page is hidden.
  const ask = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  ask();
  addEventListener('visibilitychange', ask);
  return async () => {
    removeEventListener('visibilitychange', ask);
    (await lock)?.release();
  };
}
