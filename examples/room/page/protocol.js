// What the server sends, as `src/protocol.rs` and `src/scene.rs` define it. These are types only: no browser loads this file.

/** @typedef {{ en: string, zh: string }} Text */
/** @typedef {string | null} Face A card such as `Th`, or `null` for one that lies face down. */
/** @typedef {{ name: string, title: Text }} Named */
/** @typedef {Named & { presets: (Named & { about: Text })[], levels: Named[] }} MenuGame */

/**
 * @typedef {object} Pile Cards on the felt.
 * @property {Face[]} cards
 * @property {Text | null} caption
 * @property {number | null} stake
 * @property {"active" | "good" | "bad" | "loud" | "spent" | null} tone
 */

/**
 * @typedef {object} Place What lies at a seat.
 * @property {boolean} crown
 * @property {Text[]} badges
 * @property {number | null} held
 * @property {string[]} open
 * @property {Pile[]} piles
 * @property {Text | null} says
 */

/** @typedef {{ seat: number | null, label: Text, value: Text }} Line */
/** @typedef {{ action: unknown, label: Text, cards: string[], reason: Text | null, declines: boolean }} Choice */
/** @typedef {{ headline: Text, lines: Line[] }} Score */
/** @typedef {{ turn: number, held: Face[], against: Face[], made: Choice, better: Choice }} Slip */

/**
 * @typedef {object} Scene A view of a round, laid out for drawing.
 * @property {Place[]} places
 * @property {Pile | null} dealer
 * @property {Face[]} kitty
 * @property {string[]} wilds The first letters of the wild cards.
 * @property {Line[]} facts
 * @property {{ label: Text, count: number }[]} counter
 * @property {string[]} hand
 * @property {boolean} picks Whether cards of the hand can be picked and played.
 * @property {[number, number] | null} bets
 * @property {Choice[]} choices
 * @property {Text | null} prompt
 * @property {Score | null} score
 */

/**
 * @typedef {object} Seat
 * @property {string | null} name `null` for a bot.
 * @property {"here" | "offline" | "away" | "joining"} presence
 * @property {boolean} ready
 * @property {number} chips
 * @property {number | null} net
 * @property {boolean} to_act
 * @property {number | null} clock_ms
 */

/**
 * @typedef {object} State
 * @property {string} game
 * @property {Text} title
 * @property {Text} preset
 * @property {Text} about
 * @property {Text} level
 * @property {"waiting" | "playing" | "between" | "finished"} stage
 * @property {number} round
 * @property {number} event
 * @property {number | null} you
 * @property {Seat[]} seats
 * @property {number} watchers
 * @property {number} clock_ms
 * @property {number | null} open_factor
 * @property {Scene | null} scene
 */

/**
 * @typedef {object} Answer
 * @property {{ code: string, text: Text }} [refused]
 * @property {{ room: string, token: string }} [seated]
 * @property {Choice[]} [choices]
 * @property {Slip[]} [slips]
 */

export {};
