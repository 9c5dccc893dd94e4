// What the page reads of the records in room/screen.py. Money is in hundredths of a chip.

interface Hand {
  cards: (string | null)[];
  total: number;
  bet: number | null;
  outcome: string | null;
  winnings: number;
  even_money: boolean;
  label: string;
  verdict: string;
}

interface Seat {
  name: string;
  hands: Hand[];
  bankroll: number | null;
  stake: number | null;
  net: number;
  is_computer: boolean;
  insurance_on_felt: number;
  side_bets: { key: string; stake: number; net: number | null }[];
  tally: string;
  streak: string;
  status: string;
}

interface Standing {
  place: number;
  name: string;
  bankroll: number;
  note: string;
}

interface TableScreen {
  phase: "ready" | "insurance" | "playing" | "over";
  actions: string[];
  moves: string[];
  seats: Seat[];
  dealer: Hand;
  turn: [seat: number, hand: number] | null;
  cards_left: number;
  betting: boolean;
  title: string;
  label: string;
  felt: [headline: string, smallPrint: string];
  side: string;
  pay_tables: { key: string; title: string; short: string; lines: [string, number][] }[];
  insure_label: string;
  gold: { label: string; is_live: boolean } | null;
  rack: { chips: number[]; spare: number; edits: string[]; most_label: string } | null;
  prompt: string;
  advisory: string;
  news: string[];
  result: { text: string; mood: string; headline: string; detail: string } | null;
  alert: string;
  match: { over: boolean; standings: Standing[]; line: string } | null;
  clock: { seconds_left: number; seconds: number } | null;
  status: string;
  gives_hints: boolean;
}

interface Frame {
  event: { kind: string; seat: number | null; hand: number };
  screen: TableScreen;
  sound: string | null;
  waits: boolean;
}

/** The reply to `watch`. */
interface Update {
  version: number;
  you: string;
  ticket: string;
  frames: Frame[];
  screen: TableScreen;
}

/** The reply to `hint`. */
interface Hint {
  words: string;
  advice: { best: string; sentence: string } | null;
  verdicts: { is_right: boolean; brief: string }[];
}
