/** The bots look no further ahead than `game.next` shows. */
export const PREVIEWS = 6;
