import type { BrowserContext } from '@playwright/test';

/** Notes in `faults` each uncaught error, breach of the security policy and request to another origin. */
export function watchForFaults(context: BrowserContext, home: string, faults: string[]) {
  context.on('weberror', (thrown) => faults.push(`Page error: ${thrown.error().stack || thrown.error().message}`));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(`Security policy: ${message.text()}`);
  });
  context.on('request', (request) => {
    const { protocol, origin } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && origin !== new URL(home).origin) faults.push(`Another origin: ${request.url()}`);
  });
}
