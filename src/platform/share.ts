export type Handover = 'shared' | 'cancelled' | 'downloaded' | 'copied' | 'failed';

/** Offers the system's share sheet. Gives nothing where there is none, or where it will not take this data. */
async function offer(data: ShareData): Promise<Handover | undefined> {
  if (!navigator.canShare?.(data)) return;
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : undefined;
  }
}

export function download(file: File): Handover {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address only once its own question is answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return 'downloaded';
}

export async function copy(text: string): Promise<Handover> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'failed';
  }
}

/** Downloads are unreliable in an installed iOS app, while a laptop's share sheet has no way to save a file. */
export const sendFile = async (file: File): Promise<Handover> =>
  (matchMedia('(pointer: coarse)').matches && (await offer({ files: [file] }))) || download(file);

export const sendLink = async (title: string, url: string): Promise<Handover> =>
  (await offer({ title, url })) ?? copy(url);

export const hasShareSheet = (): boolean => 'share' in navigator;
