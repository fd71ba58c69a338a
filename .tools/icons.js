// Draws the PNG icons from public/icon.svg. Run it after changing that file: npm run icons
import { readFileSync } from 'node:fs';
import { launchChromium } from '../e2e/support/chromium.js';

/** Android cuts a maskable icon to any shape outside its middle 80%. iOS rounds the corners itself. */
const square = (scale) => `#ground { rx: 0 } #device { scale: ${scale}; transform-origin: center }`;
const icons = [
  ['192', 192, ''],
  ['512', 512, ''],
  ['maskable', 512, square(0.76)],
  ['apple', 180, square(0.94)],
];

const browser = await launchChromium();
for (const [name, size, styles] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block } ${styles}</style>${readFileSync('public/icon.svg')}`,
  );
  await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
}
await browser.close();
