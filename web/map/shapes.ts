// Generated from hubbub.tools.map.shapes by tests/protocol.py.

export interface Spot {
  file: string;
  line: number;
}

/** `reached` is the share of its lines that playtests reached, if there have been any. */
export interface MapNode {
  file: string;
  line: number;
  id: string;
  name: string;
  kind: "knot" | "storylet" | "event" | "plot" | "goal";
  ends: boolean;
  notes: string[];
  reached: number | null;
}

/** One `leads` by a divert or a call, `feeds` what the target waits for, or `shuts` it out. */
export interface MapEdge {
  file: string;
  line: number;
  source: string;
  target: string;
  kind: "leads" | "feeds" | "shuts";
  words: string;
}

export interface Drawing {
  name: string;
  nodes: MapNode[];
  edges: MapEdge[];
}

/** One that is not `isSure` depends on chance, or on the `condition`. */
export interface Stay {
  place: string;
  name: string;
  isSure: boolean;
  condition: string;
}

export interface Routine {
  file: string;
  line: number;
  name: string;
  stays: Stay[][];
}

export interface Timetable {
  times: string[];
  people: Routine[];
}

export interface StoryMap {
  title: string;
  story: Drawing;
  plots: Drawing[];
  timetable: Timetable;
  sources: Record<string, string>;
}
