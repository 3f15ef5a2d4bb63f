// Generated from hubbub.play.protocol by tests/protocol.py.

export type Kind = "choice" | "action" | "exit" | "verb";

export type Mode = "line" | "choice" | "input" | "explore" | "end";

export type Op =
  | "start"
  | "advance"
  | "choose"
  | "answer"
  | "interact"
  | "run"
  | "back"
  | "view"
  | "save"
  | "restore"
  | "autosave"
  | "preview"
  | "report"
  | "language"
  | "backlog"
  | "journal"
  | "inspect";

/** A language on offer. `table` is the file to fetch, or None if there is nothing to translate. */
export interface Listing {
  code: string;
  name: string;
  direction: string;
  table: string | null;
}

/** One language. `units` maps context, then source, to a translation. `shell` has the engine's and the page's own words, by their English. `ids` are the contexts that are the id of a line with one text. The last three are for the title screen, which is shown before the engine has started. */
export interface Table {
  code: string;
  plurals: Record<string, [string, number, boolean, [number, number][]][][]>;
  units: Record<string, Record<string, string>>;
  shell: Record<string, string>;
  ids?: string[];
  title?: string;
  description?: string;
  credits?: string;
}

/** A file, or a range of bytes in a pack. */
export interface Recording {
  file: string;
  start?: number;
  length?: number;
}

/** What a writer's HTML may hold. */
export interface Html {
  tags: string[];
  attributes: string[];
}

/** What the page shows before the engine has started. */
export interface FrontMatter {
  title: string;
  author: string;
  description: string;
  credits: string;
  language: string;
  layout: "stage" | "page";
  journal: boolean;
  theme: "dark" | "light" | null;
  cover: string | null;
  titleMusic: string | null;
  themeCss: string | null;
  scripts: string[];
}

/** Browsers keep saves under `id`. `files` gives the address of each file, once there is a site. */
export interface Manifest {
  title: string;
  author: string;
  description: string;
  credits: string;
  language: string;
  layout: "stage" | "page";
  journal: boolean;
  theme: "dark" | "light" | null;
  cover: string | null;
  titleMusic: string | null;
  themeCss: string | null;
  scripts: string[];
  id: string;
  languages: Listing[];
  html: Html;
  files: Record<string, string>;
  notices: string;
}

export interface ShownLine {
  speaker: string | null;
  name: string | null;
  text: string;
  html: string;
  tags: string[];
  classes: string[];
  key: string;
  voice: Recording | null;
  images: string[];
  chosen: boolean;
  cleared: boolean;
}

export interface Option {
  kind: "choice" | "action" | "exit" | "verb";
  text: string;
  html: string;
  tags: string[];
  disabled: boolean;
  classes: string[];
  target: string | null;
  verb: string | null;
}

export interface Person {
  id: string;
  name: string;
  image: string | null;
}

export interface Actor {
  id: string;
  name: string;
  image: string | null;
  position?: "left" | "center" | "right";
  speaking?: boolean;
}

/** `area` is x, y, width and height, in percent of the background. */
export interface Thing {
  id: string;
  name: string;
  image: string | null;
  held: boolean;
  character: boolean;
  area: number[] | null;
}

export interface Stage {
  background: string | null;
  place: string | null;
  actors: Actor[];
  music: string | null;
}

/** A command. `values` has its typed arguments, and `stage` the stage that it leaves, if that is news. */
export interface Cue {
  name: string;
  args: string[];
  values: CueValues;
  file: string | null;
  stage: Stage | null;
}

export interface Prompt {
  type: string;
  prompt: string;
  error: string | null;
}

export interface Named {
  id: string;
  name: string;
}

export interface Verb {
  id: string;
  text: string;
}

export interface Time {
  text: string;
  day: number;
  weekday: string;
  timeOfDay: string;
}

export interface Meter {
  label: string;
  value: number;
  min: number;
  max: number;
}

/** Something seen or overheard. If it `isSpeech`, these are the words of `who`. */
export interface Aside {
  text: string;
  html: string;
  who: Person;
  hearer: Person | null;
  isSpeech: boolean;
}

/** `cues` are performed in order, and `stage` is what is left. `images` came with this view. `note` is the key of the notebook's latest entry. */
export interface View {
  mode: "line" | "choice" | "input" | "explore" | "end";
  line: ShownLine | null;
  cues: Cue[];
  images: string[];
  options: Option[];
  input: Prompt | null;
  stage: Stage;
  location: Named | null;
  time: Time | null;
  present: Person[];
  things: Thing[];
  verbs: Verb[];
  meters: Meter[];
  prefetch: string[];
  canGoBack: boolean;
  notice: string | null;
  asides: Aside[];
  note: string | null;
}

export interface Feeling {
  stat: string;
  value: number;
  min: number;
  max: number;
  reasons: string[];
}

/** `knows` are the matters that the player knows them to know of. */
export interface Acquaintance {
  id: string;
  name: string;
  image: string | null;
  feelings: Feeling[];
  knows: string[];
}

/** `how` says in words how the player came by it. One that `isWithdrawn` has been replaced by its teller. */
export interface Account {
  key: string;
  kind: "seen" | "told" | "overheard" | "proved" | "known" | "said" | "reached";
  who: Person | null;
  how: string;
  when: string;
  isFirstHand: boolean;
  isWithdrawn: boolean;
  isEcho: boolean;
}

/** One way that a matter is told. `rivals` are other versions of it, and `doubts` say what else it clashes with. */
export interface Version {
  text: string;
  accounts: Account[];
  rivals: number[];
  doubts: string[];
}

/** One person on a rumour's path, with the version that they had and those who had it from them. */
export interface Link {
  who: Person;
  version: number | null;
  origin: "saw" | "unknown" | "own" | "";
  onward: Link[];
}

/** One that `isRoutine` was only seen, perhaps several `times`. */
export interface Matter {
  title: string;
  when: string;
  versions: Version[];
  path: Link[];
  isRoutine: boolean;
  times: number;
}

/** Someone is said to have been in a place, by its position. */
export interface Placing {
  key: string;
  place: number;
  by: string;
  isOwnWord: boolean;
  isWithdrawn: boolean;
  isDisputed: boolean;
}

export interface Placed {
  who: Person;
  placings: Placing[];
}

export interface Whereabouts {
  when: string;
  title: string;
  places: string[];
  people: Placed[];
}

export interface Microstory {
  text: string;
  steps: string[];
}

export interface MapPlace {
  id: string;
  name: string;
  here: boolean;
  visited: boolean;
  exits: string[];
}

/** A section is null if the writer hides it. */
export interface Journal {
  people: Acquaintance[] | null;
  matters: Matter[] | null;
  whereabouts: Whereabouts[] | null;
  hasMore: boolean;
  arcs: Microstory[] | null;
  places: MapPlace[] | null;
}

export interface Fault {
  kind: "play" | "save";
  message: string;
  file?: string;
  line?: number;
  column?: number;
}

/** Each `op` has its own few fields. */
export interface Request {
  op:
    | "start"
    | "advance"
    | "choose"
    | "answer"
    | "interact"
    | "run"
    | "back"
    | "view"
    | "save"
    | "restore"
    | "autosave"
    | "preview"
    | "report"
    | "language"
    | "backlog"
    | "journal"
    | "inspect";
  seed?: number;
  deal?: Record<string, string>;
  pages?: number;
  index?: number;
  text?: string;
  thing?: string;
  verb?: string;
  other?: string | null;
  save?: string;
  whole?: boolean;
  code?: string;
  table?: Table | null;
}

/** `pieces` are an autosave's text. One is null if it is the same as the last time. */
export interface Reply {
  view?: View;
  passed?: View[];
  error?: Fault;
  save?: string;
  pieces?: (string | null)[];
  lines?: ShownLine[];
  journal?: Journal;
  report?: string;
}

export interface CueValues {
  actor?: string[];
  position?: "left" | "center" | "right";
  actors?: string[][];
  seconds?: number;
  colour?: string;
  scale?: number;
  sound?: string;
  picture?: string;
  scenery?: string[];
  words?: string;
  link?: string;
}
