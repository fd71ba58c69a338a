interface Listeners {
  /** Every file is stored, and this page is served from the store. */
  ready(isFirstTime: boolean): void;
  /** The files could not all be stored. */
  failed(): void;
  /** A new build is stored, and waits until `apply` is called or every tab is closed. */
  waiting(apply: () => void): void;
  /** A new build took over, at the word of this tab or another. This page's lazy chunks are gone. */
  replaced(): void;
}

/** Registers the service worker and reports on it. Gives a function that looks for a new build now. */
export async function watchServiceWorker(on: Listeners): Promise<() => Promise<boolean>> {
  const { serviceWorker } = navigator;
  // A hard reload leaves a page without a controller, though a worker is active.
  let hasBuild = !!(serviceWorker.controller ?? (await serviceWorker.getRegistration())?.active);
  if (hasBuild) on.ready(false);
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasBuild) on.replaced();
    else on.ready(true);
    hasBuild = true;
  });

  const follow = (worker: ServiceWorker | null) => {
    if (!worker) return;
    worker.onstatechange = () => report(worker);
    report(worker);
  };
  const report = (worker: ServiceWorker) => {
    if (worker.state === 'installed' && hasBuild) on.waiting(() => worker.postMessage({ type: 'SKIP_WAITING' }));
    if (worker.state === 'redundant' && !hasBuild) on.failed();
  };

  // Registering again also mends a first download that was cut short.
  const look = async () => {
    const registration = await serviceWorker.register('./sw.js');
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.waiting);
    follow(registration.installing);
    await registration.update();
    return !!(registration.installing ?? registration.waiting);
  };
  const lookQuietly = () => {
    if (!document.hidden) look().catch(() => hasBuild || on.failed());
  };
  // An installed app may stay open for weeks, and an open page finds a new build only if it asks.
  addEventListener('visibilitychange', lookQuietly);
  addEventListener('online', lookQuietly);
  lookQuietly();
  return look;
}
