import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

/** Chromium's offer to install. It comes soon after the page loads, and can be used once. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined);

export const isInstalled = signal(matchMedia('(display-mode: standalone)').matches);

/** Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but a Mac has no touch. */
export const isIos = 'standalone' in navigator && navigator.maxTouchPoints > 0;

export function watchForInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the buttons at the foot of the screen.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    isInstalled.value = true;
  });
}
