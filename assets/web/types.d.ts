// What hud/api answers, and the front end's own types.

declare const Chart: typeof import("chart.js").Chart;

type Content = Node | string | number | false | null | undefined | Content[];
/** A listener takes whichever event its name says. */
type Attributes = Record<string, string | boolean | null | undefined | ((event: any) => unknown)>;

/** Of an address or a request. Those that are empty are left out. */
type Values = Record<string, string | number | false | null | undefined>;

interface View {
  title: string;
  /** Its place among the sections, or else the section that it is under. */
  order?: number;
  under?: string;
  needsServer?: boolean;
  unfiltered?: boolean;
  /** It is not drawn again when hands arrive. */
  holdsStill?: boolean;
  /** Its `scope` is dropped when the filter changes. */
  scopeIsAChoice?: boolean;
  onKey?(event: KeyboardEvent): void;
  draw(values: Record<string, string>): Promise<Content>;
}

interface Column<Row> {
  heading: string;
  show(row: Row): Content;
  numeric?: boolean;
  /** Its name in the address, and for a list that is sorted here, what it is sorted by. */
  sort?: string;
  value?(row: Row): number | string | null;
  rising?: boolean;
}

interface GridCell {
  /** From -1 to 1. */
  share: number;
  tip?: Content;
  href?: string | null;
  click?(): void;
  pressed?: boolean;
  outlined?: boolean;
}

interface LineChart {
  label: string;
  lines: { name: string; colour: string }[];
  points: { x: number; name: string; time: number | null; values: number[] }[];
  write(value: number): string;
  open(index: number): void;
}

/** A section's heading is one with no key. */
interface IniEntry {
  section: string;
  key: string;
  value: string;
  comment: string;
  first: number;
  last: number;
}

interface LayoutRow {
  entry: IniEntry;
  label: string;
  cells: string[];
}

interface ReportFile {
  written_at: number;
  filters: Record<string, string | string[]>;
  last_sitting: boolean;
  opening_list: string | null;
  /** Each compressed, in base64. */
  answers: Record<string, string>;
}

/** The server sends decimal text. Null is unknown, or has no sum. */
type Money = string | number | null;

interface Page<Row> {
  matched: number;
  list: Row[];
}

interface StatRow {
  name: string;
  cells: (string | null)[];
  totals_of: string | null;
}

interface StatTable {
  name: string;
  columns: string[];
  rows: StatRow[];
}

interface Catalogue {
  stats: Record<
    string,
    {
      name: string;
      label: string;
      opportunity: string;
      action: string;
      ratio: boolean;
      decimals: number;
    }
  >;
  tables: StatTable[];
  fields: Record<string, { about: string; words: string[] }>;
  starting_hands: string[];
  hero_rooms: string[];
  has_hands: boolean;
  converged_hands: number;
}

interface Figures {
  text: string;
  actions: number;
  opportunities: number;
  value: number | null;
  low: number | null;
  high: number | null;
  estimate: number | null;
  dimmed: boolean;
  impact?: number;
  /** These come with `in_full`, and the profits only for a hero. */
  field?: number | null;
  field_sample?: number;
  regulars?: number | null;
  differs?: "more" | "less" | null;
  profit?: number | null;
  profit_low?: number | null;
  profit_high?: number | null;
  profit_adjusted?: number | null;
}

interface Seat {
  name: string;
  room: string;
  hero: boolean;
  note: string | null;
  label: string | null;
  hands: number;
  cells: Record<string, Figures>;
}

interface ListedPlayer extends Seat {
  format: string;
  table: string;
}

interface Tables extends Seat {
  doubtful: number;
  warning: boolean;
  scope: string;
  scopes: (Record<"scope" | "format" | "table" | "game" | "money", string> & { hands: number })[];
  heroes: { name: string; room: string }[];
  tables: string[];
}

type Sum = "net" | "ev" | "luck" | "showdown" | "non_showdown" | "rake";
type Rate = "bb_per_100" | "bb_per_100_low" | "bb_per_100_high" | "ev_bb_per_100";

interface Winnings
  extends
    Record<Sum | "net_per_hour", Money>,
    Record<`${Sum}_bb` | Rate | "from" | "to", number | null> {
  format: string;
  money: string;
  currency: string;
  hands: number;
  doubtful: number;
  minutes: number;
  all_ins: number;
}

interface MoneyKind extends Winnings {
  scope: string;
}

interface Group extends Winnings {
  key: string;
  link: Values | null;
}

interface CurvePoint {
  hands: number;
  from: number | null;
  to: number | null;
  money: Money[];
  bb: number[];
}

interface HandPlayer {
  name: string;
  position: string;
  stack: Money;
  stack_bb: number | null;
  cards: string | null;
  net: Money;
  net_bb: number | null;
}

interface HandRow extends Partial<HandPlayer> {
  room: string;
  hand: string;
  played_at: number | null;
  format: string;
  table: string;
  currency: string;
  big_blind: Money;
  board: string | null;
  pot_bb: number | null;
  marked: boolean;
  tags?: string[];
  doubt?: string;
}

interface Step {
  street: string;
  board_cards: number;
  player: number | null;
  verb: string;
  amount: Money;
  all_in: boolean;
  pot: Money;
  pots: Money[];
  seats: { stack: Money; bet: Money; state: string; face_up: boolean; equity: number | null }[];
  price?: { player: number; call: Money; odds: number };
}

interface Replay extends HandRow {
  scope: string;
  game: string;
  tournament: string | null;
  hero: number | null;
  rake: Money;
  note: string | null;
  boards: string[];
  players: (HandPlayer & { alias: boolean })[];
  steps: Step[];
  dealt: number;
}

interface Mistake extends HandRow {
  choice: string;
  verdict: string;
  depth: number;
  loss_bb: number;
}

interface Leak {
  id: string;
  format: string;
  bracket: string | null;
  title: string;
  state: "found" | "clear" | "needs_hands";
  why: string;
  sample: number;
  hand_count: number;
  hands: Mistake[];
  ungraded?: { decisions: number; why: string }[];
}

interface CostlyHand extends HandRow {
  profit: number;
}

interface Finding extends Record<"cell" | "title" | "why" | "player" | "where", string> {
  direction: "too often" | "too rarely";
  cost_bb: number | null;
  scope: Record<"room" | "format" | "table" | "game" | "money", string>;
  hands: CostlyHand[];
}

interface Findings {
  ranked: Finding[];
  suspects: Finding[];
  searched: { hands: number; spots: number; refusal: string | null };
}

interface KnownRange extends Record<"actions" | "known" | "opportunities", number> {
  biased: boolean;
  note: string;
  cards: Record<string, number>;
  offered: Record<string, number> | null;
  /** A count for each made hand, with `known` and `draws`. */
  made: (Record<string, number> & { size: string })[];
}

interface Tournament
  extends
    Record<"id" | "name" | "currency" | "ticket" | "note" | "source", string | null>,
    Record<"started_at" | "place" | "entrants" | "entries" | "places_paid", number | null>,
    Record<"cost" | "won" | "bounties", Money> {
  room: string;
  hands: number;
}

interface Returns extends Record<"cost" | "won" | "net", Money> {
  format: string;
  currency: string | null;
  buy_in?: Money;
  tournaments: number;
  entries: number;
  tickets: number;
  roi: number | null;
  itm: number | null;
  warning: boolean;
}

interface TournamentTotal extends Returns {
  missing: number;
  curve: { tournaments: number; started_at: number | null; net: Money; room: string; id: string }[];
}

interface Tournaments {
  list: Tournament[];
  totals: TournamentTotal[];
  levels: Returns[];
  missing: number;
  score: { total: number; parts: { id: string; points: number; most: number; basis: string }[] };
  bankroll: { buy_ins: number; for: string }[];
}

interface PushChart {
  kind: string;
  position: string;
  stack: number;
  antes: number;
  percent: number;
  source: string;
  assumptions: string;
  hands: Record<string, number>;
  drill?: { weight: number; weights: number[]; may_play: boolean[]; may_fold: boolean[] };
}

interface Folder {
  path: string;
  found: boolean;
  ignored: boolean;
  exists: boolean;
}

interface Setup {
  database: string;
  folders: Folder[];
  backups: { path: string; size: number; written_at: number }[];
  switches: Record<string, boolean>;
}

interface ImportState
  extends
    Record<"started" | "running" | "stopped", boolean>,
    Record<"imported" | "duplicates" | "skipped" | "refused" | "summaries" | "notes", number> {
  share_done: number;
  trouble_count: number;
  troubles: { file: string; line: number; why: string }[];
  failure: string;
}

interface TextFile {
  path: string;
  own: boolean;
  text: string;
  names: string[];
}

/** By resource. */
interface Answers {
  catalogue: Catalogue;
  results: { totals: MoneyKind[]; chosen: number; curve: CurvePoint[] };
  sittings: Page<Winnings>;
  breakdown: Page<Group>;
  tables: Tables;
  shown: { lines: Record<string, Record<string, number>> };
  seat: Seat;
  players: Page<ListedPlayer>;
  hands: Page<HandRow>;
  hand: Replay;
  tournaments: Tournaments;
  tournament: { result: Tournament; hands: HandRow[] };
  leaks: { leaks: Leak[] };
  findings: Findings;
  range: KnownRange;
  drill: { charts: PushChart[]; mistake_weight: number };
  trial: { hands: number; ratio: boolean; figures: Figures; taken: HandRow[]; passed: HandRow[] };
  setup: Setup;
  folders: { path: string; parent: string; list: { name: string; path: string }[] };
  import: ImportState;
  filters: Record<string, string>;
  file: TextFile;
  preview: { png: string };
}
