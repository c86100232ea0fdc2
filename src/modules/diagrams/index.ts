import { css, html } from 'lit';
import { inGroup, offByDefault, optional } from '../../core/attribute-kinds.js';
import type { PropertiesOf, ValuesOf } from '../../core/attribute-kinds.js';
import type { SettingName } from '../../core/attributes.js';
import type { Board } from '../../core/board.js';
import type { Feature, Lazy } from '../../core/feature.js';
import type { AddedBy, Module } from '../../core/module.js';
import { boardForCommand, boardOf } from '../../core/tetris-board.js';
import { parseMasks } from '../../grid/stack-values.js';
import { positions } from '../positions/index.js';
import { pictureIn, planDiagram, showPage, type Diagram } from './diagram.js';
import type { PAGE_WORDS } from './words.js';

const attributes = inGroup('Position', {
  /** Only draws the position, as a diagram. */
  readOnly: offByDefault,
  /** With `readonly`, the upper table as masks. */
  pieceMasks: optional<readonly number[]>(parseMasks),
});

const viewer: Lazy = {
  load: () => import('./viewer.js'),
  neededBy: ({ plan }) => plan.kind === 'picture' && (plan.paintedBy ?? 'readOnly'),
  delays: ['next-page', 'previous-page'],
};

const members = {
  /** The diagram's page on show, from 1. */
  get page(): number {
    return (boardOf(this).plan.diagram?.page ?? 0) + 1;
  },

  /** How many pages the diagram has. */
  get pageCount(): number {
    return boardOf(this).plan.diagram?.pages || 1;
  },

  /** Turns a diagram to a page, from 1. It does nothing where there is no such page. */
  showPage(page: number): void {
    const board = boardForCommand(this);
    if (board.plan.isLoading) void board.host.updateComplete.then(() => showPage(board, page));
    else showPage(board, page);
  },
};

/** The tag is laid out as it was before the script came, so that the page around it stays put. */
const inline = css`
  :host {
    display: inline-block;
    max-height: none;
    vertical-align: baseline;
  }
`;

/** Keeps the picture inside the tag on show while the diagram's code loads. */
function placeholder(): Feature {
  return { styles: [inline], draw: { frame: () => html`<slot></slot>` } };
}

function hasMasksInGame({ settings, round, isPlayback }: Board): boolean {
  return !!settings.pieceMasks?.length && round.isOwn && !isPlayback;
}

function warnOfMasks(board: Board): Feature {
  board.warn('piece-masks needs readonly. For pieces of your own in a game, use shapes.');
  return {};
}

declare module '../../core/additions.js' {
  interface AddedSettings extends ValuesOf<typeof attributes> {}
  interface AddedWords extends Record<keyof typeof PAGE_WORDS.en, string> {}
  interface AddedEvents {
    /** A diagram turned to another page. */
    'page-change': {
      /** The page on show, from 1. */
      page: number;
      /** How many pages there are. */
      pageCount: number;
      /** The page's comment, or empty. */
      comment: string;
    };
  }
  interface AddedToPlan {
    diagram?: Diagram;
    /** An earlier step asks for a diagram that the visitor can paint, by naming its own setting. */
    paintedBy?: SettingName;
    /** Its stack until it is painted, as text, where that is not the given one. */
    defaultValue?: string;
  }
}

/**
 * Positions that are only drawn, on one page or several.
 *
 * @csspart comment - A diagram's comment.
 */
export const diagrams: Module<
  PropertiesOf<typeof attributes> & typeof members & AddedBy<typeof positions>
> = {
  order: 80,
  needs: [positions],
  attributes,
  members,
  plan: (plan, board) => planDiagram(plan, board, viewer),
  features: [
    viewer,
    { attach: placeholder, when: ({ settings, host }) => settings.readOnly && pictureIn(host) },
    { attach: warnOfMasks, when: hasMasksInGame },
  ],
};
