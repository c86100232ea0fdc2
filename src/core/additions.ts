// The types that modules add to. Each module fills them in from its own `index.ts`, by
// `declare module`, so the core is typed for whichever modules there are without naming one.

/** The values of their attributes, as `board.settings` holds them. */
export interface AddedSettings {}

/** The `detail` of each event that they fire at the page. */
export interface AddedEvents {}

/** The same for events that only features hear. */
export interface AddedSignals {}

/** Their words, by the keys of `messages`. */
export interface AddedWords {}

/** What they note in a plan. */
export interface AddedToPlan {}
