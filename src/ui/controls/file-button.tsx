import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  onFile(file: File): void;
  children: ComponentChildren;
}

/** Opens the system's file picker. The same file can be chosen twice running. */
export function FileButton({ onFile, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    input.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
