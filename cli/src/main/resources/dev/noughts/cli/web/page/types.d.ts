// What the server sends: the records of these names in dev.noughts.cli.web and .drawing.

export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  text: string;
}

export interface Point {
  x: number;
  y: number;
}

export interface Square {
  centre: Point;
  empty: boolean;
  width: number;
  height: number;
  description: string;
  chooses: number;
}

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
  squares: Square[];
}

export interface Choice {
  move: string;
  label: string;
  squares: number[];
  value: string;
}

export interface BoardView {
  drawing?: Drawing;
  text: string;
  paths: Choice[];
  buttons: Choice[];
  forbidden: Choice[];
}

export interface TreeNode {
  move: string;
  ply: number;
  sign: string;
  comment: string;
  opens: boolean;
  closes: number;
  children: number[];
}

export interface TreeView {
  nodes: TreeNode[];
  shown: number;
  inVariation: boolean;
}

export interface Outlook {
  expected: number;
  proved: boolean;
}

export interface AnalysisView {
  outlook: Outlook;
  heading: string;
  lines: { proved: boolean; verdict: string; moves: string[] }[];
  legend: string;
  notes: string[];
}

export interface Note {
  before: number;
  number: number;
  move: string;
  sign: string;
  text: string;
  better?: string;
  reasons: string[];
}

export interface ReviewView {
  moves: number;
  course: { node: number; outlook: Outlook; sign: string }[];
  remarks: Note[];
}

export interface Link {
  title: string;
  address: string;
}

export interface LessonView {
  heading: string;
  idea: { text: string; preformatted: boolean }[];
  exercise: string;
  task: string;
  verdict?: { right: boolean; text: string };
  refutation: { byLearner: boolean; text: string }[];
  ending: string;
  solved: boolean;
  next?: string;
  lessons: Link[];
  number: number;
}

export interface Side {
  player: "first" | "second";
  name: string;
  seat: string;
  toMove: boolean;
  won: boolean;
  score?: number;
  piece?: Drawing;
}

export interface Summary {
  title: string;
  rules: string;
}

export interface GameView {
  address: string;
  game: string;
  summary: Summary;
  options: Record<string, string>;
  mode: "play" | "analyse" | "review";
  activity: "none" | "moving" | "hinting" | "valuing" | "reviewing" | "judging";
  status: { headline: string; news: string; wanted: string };
  over: boolean;
  canUndo: boolean;
  omitted: string[];
  nextLevel?: { seat: string; text: string };
  awaitsMove: boolean;
  prompt: string;
  position: string;
  sides: Side[];
  board: BoardView;
  tree: TreeView;
  advice: string[];
  formats: string[];
  analysis?: AnalysisView;
  review?: ReviewView;
  lesson?: LessonView;
}

export interface Card {
  name: string;
  summary: Summary;
  address: string;
  options: { name: string; description: string; flag: boolean; choices: string[] }[];
  presets: { name: string; values: Record<string, string> }[];
  lessons: Link[];
  picture?: Drawing;
}

export interface Gallery {
  games: Card[];
  seats: string[];
  aliases: Record<string, string>;
  firstOpponent: string;
}

export interface Tools {
  brushes: { name: string; piece?: Drawing }[];
  question: string;
  turns: string[];
  turn: number;
}

export interface Draft {
  position: string;
  board: BoardView;
  tools?: Tools;
  rules: string;
  status: string;
  address?: string;
}

/** What the page may ask of the game that it shows. */
export type Action =
  | { action: "play" | "visit"; moves: string[] }
  | { action: "go"; node: number }
  | { action: "mode"; mode: GameView["mode"] }
  | { action: "seat"; player: Side["player"]; seat: string }
  | {
      action: "undo" | "hint" | "hurry" | "promote" | "delete" | "rematch" | "next_level" | "show";
    };

/** The reply to each call. */
export interface Replies {
  games: Gallery;
  view: { view?: GameView };
  draft: Draft;
  summary: Summary;
  edits: { watched: boolean; count: number; fault: string };
  download: Download;
  open: { address: string; notes: string[] } | { titles: string[] };
}

export interface Download {
  name: string;
  content: string;
  notes: string[];
}
