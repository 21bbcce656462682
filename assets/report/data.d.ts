// The data that hud/report writes into the page. Money is a decimal string, times are Unix seconds,
// and a "place" is an index into one of the lists.

interface PageData {
  written_at: number;
  filters: Record<string, string | string[]>;
  last_sitting: boolean;
  opening_list: "chosen" | "marked" | null;
  caps: string[];
  hands: Hand[];
  seats: { hands: number; note: string | null; cells: (Figures | 0)[] }[];
  seat_cells: string[];
  chosen: number[];
  marked: number[];
  latest: number[];
  catalogue: Catalogue;
  winnings: { list: Winnings[]; totals: Winnings[]; sittings: Winnings[]; curves: Point[][] };
  study: Study;
  players: Player[];
}

interface Catalogue {
  stats: Record<string, Statistic>;
  tables: StatTable[];
  cells: string[];
  converged_hands: number;
  settled_opportunities: number;
}

interface Statistic {
  name: string;
  label: string;
  opportunity: string;
  action: string;
  ratio: boolean;
  decimals: number;
}

interface StatTable {
  name: string;
  formats: string[];
  columns: string[];
  rows: { name: string; cells: (number | null)[] }[];
}

type Figures = [
  actions: number,
  opportunities: number,
  value: number | null,
  low?: number | null,
  high?: number | null,
  estimate?: number | null,
  impact?: number,
];

interface Scope {
  room: string;
  format: string;
  table: string;
  game: string;
  money: string;
  shown: [startingHand: number, line: string][];
  examples?: [taken: number[], passed: number[]][];
}

/** Of one or more of a player's scopes. */
interface Sum {
  scopes: number[];
  hands: number;
  doubtful: number;
  cells: (Figures | 0)[];
}

interface Player {
  name: string;
  room: string;
  hero: boolean;
  note: string | null;
  scopes: Scope[];
  sums: Sum[];
}

interface HandRow {
  room: string;
  hand: string;
  played_at: number;
  format: string;
  table: string;
  currency: string;
  big_blind: string;
  board: string | null;
  marked: boolean;
  doubt?: string;
}

type Seat = [
  name: string,
  position: string,
  stack: string,
  cards: string | null,
  net: string | null,
  statistics: number | null,
];

type Move = [
  street: number,
  player: number,
  verb: string,
  amount: string | null,
  pot: string,
  stack: string,
  bet: string | null,
];

interface Hand extends HandRow {
  scope: string;
  hero: number;
  rake: string | null;
  other_boards: string[];
  players: Seat[];
  steps: (Move | [street: number])[];
}

/** A count of hands or tournaments, a time, and then each line's value. */
type Point = number[];

interface Winnings {
  player?: string;
  room?: string;
  table?: string;
  game?: string;
  sitting?: number;
  format: string;
  money: string;
  currency: string;
  hands: number;
  doubtful: number;
  from: number;
  minutes: number;
  net: string | null;
  ev: string | null;
  all_ins: number;
  showdown: string | null;
  non_showdown: string | null;
  rake: string | null;
  net_bb: number | null;
  ev_bb: number | null;
  showdown_bb: number | null;
  non_showdown_bb: number | null;
  net_per_100: string | null;
  net_per_hour: string | null;
  hands_per_hour: number | null;
  bb_per_100: number | null;
  bb_per_100_low: number | null;
  bb_per_100_high: number | null;
  ev_bb_per_100: number | null;
}

interface Returns {
  currency: string | null;
  format: string;
  buy_in?: string;
  tournaments: number;
  entries: number;
  cost: string;
  won: string;
  net: string;
  tickets: number;
  roi: number | null;
  itm: number | null;
  warning: boolean;
}

interface Tournament {
  id: string;
  room: string;
  name: string | null;
  started_at: number | null;
  currency: string | null;
  cost: string | null;
  won: string | null;
  place: number | null;
  entrants: number | null;
  ticket: string | null;
  source: string | null;
  note: string | null;
}

interface LeakHand extends HandRow {
  position: string;
  cards: string | null;
  net_bb: number | null;
  place?: number;
  choice?: string;
  verdict?: string;
  depth?: number;
  loss_bb?: number;
}

interface Leak {
  id: string;
  format: string;
  title: string;
  state: "found" | "clear" | "needs_hands";
  why: string;
  sample: number;
  hand_count: number;
  hands: LeakHand[];
  ungraded?: { decisions: number; why: string }[];
}

interface Study {
  list: Tournament[];
  totals: Returns[];
  levels: Returns[];
  curves: Point[][];
  missing: number;
  score: { total: number; parts: { id: string; points: number; most: number; basis: string }[] };
  bankroll: { buy_ins: number; for: string }[];
  leaks: Leak[];
}

interface Chart {
  kind: string;
  position: string;
  stack: number;
  antes: number;
  percent: number;
  source: string;
  assumptions: string;
  hands: Record<string, number>;
}

type Content = Node | string | null | false | Content[];

interface Column<Row> {
  heading: string;
  show: (row: Row) => Content;
  sortBy?: (row: Row) => number | string | null;
  numeric?: boolean;
}

interface Section {
  node: HTMLElement;
  /** Follows the part of the address after the section's name. */
  visit?: (path: string) => void;
}
