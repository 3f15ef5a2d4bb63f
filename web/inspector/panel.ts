/** What one of the inspector's panels is. Types only. */

import type { Value } from "./replies.js";

export type Asking = Record<string, string | number | boolean | null | Record<string, Value>>;

/** What a panel can do: look again, change the playthrough, or open another panel. */
export interface Desk {
  refresh(): void;
  act(change: Asking): Promise<boolean>;
  open(panel: string, subject: string): void;
}

/** `controls` stay as they are while `draw` replaces what is beneath them. */
export interface Panel<Reply> {
  controls: HTMLElement[];
  body: HTMLElement;
  asking(): Asking;
  draw(reply: Reply): void;
  turnTo?(subject: string): void;
}
