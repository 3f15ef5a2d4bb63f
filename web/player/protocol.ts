// Generated from hubbub.play.protocol by tests/protocol.py.

export type Kind = "choice" | "action" | "exit" | "verb";

export type Mode = "line" | "choice" | "input" | "explore" | "end";

export type Gesture = "nod" | "shake" | "hop" | "bow" | "sway" | "tremble";

export type Side = "left" | "right" | "top" | "bottom";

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
  | "inspect"
  | "travel"
  | "map"
  | "profile"
  | "bookmark"
  | "reopen";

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

export interface Speaker {
  colour: string | null;
  sound: string | null;
}

/** Something to be found. A text is its context and its source, by which a table translates it. */
export interface Extra {
  id: string;
  name: string[] | null;
  description: string[] | null;
  isHidden: boolean;
}

/** By the command that unlocks each. The id of a picture or of music is its file. */
export interface Extras {
  cg: Extra[];
  music: Extra[];
  ending: Extra[];
  achieve: Extra[];
}

/** What the page shows before the engine has started. `commands` are those that the story has. */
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
  warning: string[] | null;
  speakers: Record<string, Speaker>;
  hasMap: boolean;
  seeds: number;
  hasCodes: boolean;
  commands: string[];
  extras: Extras;
}

/** Browsers keep saves under `id`. `files` gives the address of each file, once there is a site. A published site also names the module with each language's opening, and its service worker. */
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
  warning: string[] | null;
  speakers: Record<string, Speaker>;
  hasMap: boolean;
  seeds: number;
  hasCodes: boolean;
  commands: string[];
  extras: Extras;
  id: string;
  openings: Record<string, string>;
  offline: string | null;
  languages: Listing[];
  html: Html;
  files: Record<string, string>;
  notices: string;
}

/** `layers` lie over `image`, and `blink` over them from time to time. */
export interface Person {
  id: string;
  name: string;
  image: string | null;
  layers?: string[];
  blink?: string;
}

/** `portrait` stands beside the words. */
export interface ShownLine {
  portrait: Person | null;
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

/** It is done to what it is `about`, perhaps with an `other`. `area` is a door. `reason` says why it is locked. */
export interface Option {
  about: string | null;
  other: string | null;
  area: number[] | null;
  reason: string | null;
  isTimeout: boolean;
  kind: "choice" | "action" | "exit" | "verb";
  text: string;
  html: string;
  tags: string[];
  disabled: boolean;
  classes: string[];
  target: string | null;
  verb: string | null;
}

/** `at` is how far across they stand. Unless the writer `isPlaced` them, they may step aside. */
export interface Actor {
  id: string;
  name: string;
  image: string | null;
  layers?: string[];
  blink?: string;
  at?: number;
  isPlaced?: boolean;
  isFlipped?: boolean;
  size?: number;
  depth?: number;
  speaking?: boolean;
}

/** `area` is x, y, width and height, in percent of the background. */
export interface Thing {
  id: string;
  name: string;
  image: string | null;
  layers?: string[];
  blink?: string;
  held: boolean;
  character: boolean;
  area: number[] | null;
}

export interface Track {
  file: string | null;
  fade: number | null;
  loop: number | null;
  until: number | null;
}

export interface Tint {
  colour: string;
  strength: number;
}

/** With no `background`, it is `colour` if that is one, or else a drawing of `place`. `camera` is a scale, and the point that it looks at. */
export interface Stage {
  background: string | null;
  place: string | null;
  actors: Actor[];
  colour: string | null;
  cg: string | null;
  camera: number[];
  tint: Tint | null;
  weather: "rain" | "snow" | null;
  mode: "stage" | "phone" | "page";
  music: Track;
  ambience: Track;
}

/** A command. `values` has its typed arguments, and `stage` the stage that it leaves, if that is news. */
export interface Cue {
  name: string;
  args: string[];
  values: CueValues;
  file: string | null;
  mask: string | null;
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
  isPairing: boolean;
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

/** `cues` are performed in order, and `stage` is what is left. `images` came with this view. `note` is the key of the notebook's latest entry. `thread` has the lines so far of a phone or a page. */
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
  thread: ShownLine[];
  timer: number | null;
  ending: string | null;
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
  layers?: string[];
  blink?: string;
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
  canTravel: boolean;
  at: number[] | null;
}

export interface Map {
  image: string | null;
  places: MapPlace[];
}

/** A section is null if the writer hides it. */
export interface Journal {
  people: Acquaintance[] | null;
  matters: Matter[] | null;
  whereabouts: Whereabouts[] | null;
  hasMore: boolean;
  arcs: Microstory[] | null;
  map: Map | null;
}

export interface Fault {
  kind: "play" | "save";
  message: string;
  file?: string;
  line?: number;
  column?: number;
}

/** Each `op` has its own few fields. An input that `runs` is followed by a `run`, in the same reply. */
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
    | "inspect"
    | "travel"
    | "map"
    | "profile"
    | "bookmark"
    | "reopen";
  seed?: number;
  deal?: Record<string, string>;
  profile?: string | null;
  knot?: string;
  place?: string;
  pages?: number;
  index?: number;
  text?: string;
  thing?: string;
  verb?: string;
  other?: string | null;
  save?: string;
  whole?: boolean;
  runs?: boolean;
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
  map?: Map;
  profile?: string;
  report?: string;
}

export interface CueValues {
  actor?: string[];
  position?: string | number;
  facing?: string;
  size?: number;
  depth?: number;
  side?: "left" | "right" | "top" | "bottom";
  transition?:
    | "dissolve"
    | "fade"
    | "flash"
    | "wipe"
    | "wipe-left"
    | "wipe-right"
    | "wipe-up"
    | "wipe-down"
    | "slide"
    | "slide-left"
    | "slide-right"
    | "slide-up"
    | "slide-down";
  mask?: string;
  seconds?: number;
  actors?: string[][];
  gesture?: "nod" | "shake" | "hop" | "bow" | "sway" | "tremble";
  scenery?: string[];
  picture?: string;
  video?: string;
  scale?: number;
  x?: number;
  y?: number;
  colour?: string;
  strength?: number;
  weather?: "rain" | "snow";
  mode?: "stage" | "phone" | "page";
  words?: string;
  limit?: number;
  achievement?: string;
  sound?: string;
  fade?: number;
  loop?: number;
  until?: number;
  link?: string;
}
