// Generated from hubbub.tools.inspector.replies by tests/protocol.py.

export type Value = string | number;

export type Verdict = "true" | "vague" | "false" | "invented";

export interface Named {
  id: string;
  name: string;
}

export interface Absent {
  absent: true;
}

export interface Step {
  statement: string;
  rows: number | null;
}

export interface Cast {
  label: string;
  cast: Record<string, string | number>;
  chance: number;
}

export interface Odds {
  tag: string | null;
  chance: number;
}

export interface Storylet {
  id: string;
  line: string;
  tags: string[];
  played: number;
  playing: boolean;
  wanted: boolean;
  ready: boolean;
  why: string | null;
  needs: string[];
  query: Step[];
  count: number;
  casts: Cast[];
  odds: Odds[];
}

export interface Storylets {
  total: number;
  storylets: Storylet[];
}

export interface Variable {
  name: string;
  value: string | number | boolean;
  editable: boolean;
}

export interface Answer {
  columns: string[];
  total: number;
  rows: Record<string, string | number>[];
  query: Step[];
}

export interface Console {
  variables: Variable[];
  answer: Answer | null;
  fault: string | null;
}

export interface Stat {
  name: string;
  value: number;
  reasons: string[];
}

export interface Trait {
  name: string;
  held: boolean;
  because: string;
}

export interface Sheet {
  owner: string;
  target: string | null;
  place: string | null;
  stats: Stat[];
  traits: Trait[];
  addable: string[];
}

export interface Link {
  owner: string;
  target: string;
  value: number | null;
  lean: number;
  traits: string[];
}

export interface People {
  cast: Named[];
  stats: string[];
  stat: string | null;
  total: number;
  links: Link[];
  sheet: Sheet | null;
}

export interface Role {
  role: string;
  dealt: string;
  options: Named[];
}

export interface Deal {
  roles: Role[];
}

/** `notes` say what else they have been told, what they deny, and what they would tell the player. */
export interface Belief {
  notes: string[];
  id: string;
  text: string;
  truth: string | null;
  verdict: "true" | "vague" | "false" | "invented";
  source: string | null;
  learnt: number;
  weight: number;
}

export interface Story {
  id: string;
  text: string;
  steps: string[];
  weight: number;
}

export interface Beliefs {
  cast: Named[];
  who: string;
  total: number;
  beliefs: Belief[];
  stories: Story[];
}

export interface Rumour {
  id: string;
  text: string;
  real: boolean;
  tick: number;
  holders: number;
  tellings: number;
}

export interface Hearer {
  id: string;
  parent: string | null;
  name: string;
  text: string;
  verdict: "true" | "vague" | "false" | "invented";
  tick: number | null;
  heard: string | null;
  holds: boolean;
}

export interface Tree {
  id: string;
  text: string;
  real: boolean;
  tick: number;
  holders: number;
  tellings: number;
  nodes: Hearer[];
  cut: boolean;
}

export interface Rumours {
  total: number;
  events: Rumour[];
  tree: Tree | null;
}

export interface ArcStep {
  name: string;
  done: boolean;
  text: string;
}

export interface Arc {
  id: string;
  pattern: string;
  text: string;
  cast: Record<string, string | number>;
  complete: boolean;
  tick: number;
  expires: number | null;
  steps: ArcStep[];
}

export interface Arcs {
  total: number;
  arcs: Arc[];
}

export interface Choice {
  tick: number;
  inputs: Record<string, number>;
  activations: Record<string, number>;
  ending: string;
  steps: number;
  winner: string;
}

export interface Fork {
  goal: string;
  map: string;
  weights: Record<string, Record<string, number>>;
  chosen: Choice | null;
  now: Choice | null;
}

export interface PlotName {
  id: string;
  running: boolean;
}

export interface Goal {
  id: string;
  status: string | null;
  line: string;
  needs: string[];
}

export interface Way {
  source: string;
  to: string;
  by: string;
}

export interface Plot {
  plots: PlotName[];
  plot: string;
  goals: Goal[];
  ways: Way[];
  maps: Fork[];
}
