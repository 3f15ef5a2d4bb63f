/** The shapes of what the builder and the engine send to the page. Files are named as in the game's folder. */

export interface Language {
  code: string;
  name: string;
  direction: "ltr" | "rtl";
  table?: string | null;
}

export interface LanguageTable {
  shell?: Record<string, string>;
  title?: string;
  description?: string;
  credits?: string;
}

export interface Manifest {
  id: string;
  title: string;
  author: string | null;
  description: string | null;
  credits: string | null;
  language: string;
  languages: Language[];
  layout: "stage" | "page";
  cover: string | null;
  titleMusic: string | null;
  theme: "dark" | "light" | null;
  journal: boolean;
  scripts: string[];
  files: Record<string, string>;
  notices: string;
  /** What a writer's HTML may hold. */
  html: { tags: string[]; attributes: string[] };
}

/** A whole file, or a range of bytes in a pack of recordings. */
export interface Recording {
  file: string;
  start?: number;
  length?: number;
}

export interface Line {
  speaker: string | null;
  name: string | null;
  text: string;
  html: string;
  classes: string[];
  key: string;
  voice: Recording | null;
  images: string[];
  chosen?: boolean;
  cleared?: boolean;
}

export interface Command {
  name: string;
  args: string[];
  file?: string | null;
}

export interface Option {
  kind: "choice" | "action" | "exit" | "verb";
  text: string;
  html: string;
  disabled: boolean;
  classes: string[];
  target: string | null;
}

export interface Person {
  id: string;
  name: string;
  image: string | null;
}

export interface Actor extends Person {
  position?: "left" | "center" | "right";
  speaking?: boolean;
}

export interface Thing extends Person {
  held: boolean;
  character: boolean;
  area: [x: number, y: number, width: number, height: number] | null;
}

export interface Meter {
  label: string;
  value: number;
  min: number;
  max: number;
}

export interface View {
  mode: "line" | "choice" | "input" | "explore" | "end";
  line: Line | null;
  commands: Command[];
  /** The pictures that came with this view, whether or not with its line. */
  images: string[];
  options: Option[];
  input: { type: "text" | "int" | "float"; prompt: string; error: string | null } | null;
  stage: { background: string | null; place: string | null; actors: Actor[]; music: string | null };
  location: { id: string; name: string } | null;
  time: { text: string; day: number; weekday: string; timeOfDay: string } | null;
  present: Person[];
  things: Thing[];
  verbs: { id: string; text: string }[];
  meters: Meter[];
  prefetch: string[];
  canGoBack: boolean;
  notice: string | null;
}

export interface Feeling {
  stat: string;
  value: number;
  min: number;
  max: number;
  reasons: string[];
}

export interface MapPlace {
  id: string;
  name: string;
  here: boolean;
  visited: boolean;
  exits: string[];
}

export interface Journal {
  people: (Person & { feelings: Feeling[] })[] | null;
  heard: { text: string; source: string | null; when: string | null }[] | null;
  arcs: { text: string; steps: string[] }[] | null;
  places: MapPlace[] | null;
}

export interface Fault {
  kind: "play" | "save";
  message: string;
  file?: string | null;
  line?: number | null;
  column?: number | null;
}

export type Request = { op: string } & Record<string, unknown>;

export interface Reply {
  view?: View;
  passed?: View[];
  error?: Fault;
  save?: string;
  /** An autosave's text. A piece is null if it is the same as the last time. */
  pieces?: (string | null)[];
  lines?: Line[];
  journal?: Journal;
  report?: string;
}
