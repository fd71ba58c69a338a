import type { ComponentType } from 'preact';
import { lazy } from '../controls/lazy';

type Screen = ComponentType<{ path: string[] }>;

/** A folder with a `screen.tsx` is a screen. The battle comes with the page; the others load on use. */
const [battle] = Object.values(import.meta.glob<Screen>('../battle/screen.tsx', { eager: true, import: 'Screen' }));
const loaders = import.meta.glob<Screen>(['../*/screen.tsx', '!../battle/*'], { import: 'Screen' });
const others = new Map(Object.entries(loaders).map(([file, load]) => [file.split('/')[1], lazy(load)]));

export const screenNamed = (name: string): Screen | undefined => others.get(name) ?? battle;
