import { signal } from '@preact/signals';

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

export const notice = signal<Notice | undefined>(undefined);

/** Shows a passing message in place of the last, perhaps with one button such as Undo. */
export function notify(text: string, action?: Notice['action']): void {
  notice.value = { text, action };
}

export function dismissNotice(): void {
  notice.value = undefined;
}
