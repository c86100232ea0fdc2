import { css, html } from 'lit';
import { boardOf, inGroup, offByDefault, optional } from '../../core/api.js';
import type {
  AddedBy,
  Board,
  Feature,
  LazyFeature,
  Module,
  PropertiesOf,
  SettingName,
  ValuesOf,
} from '../../core/api.js';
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

const viewer: LazyFeature = {
  load: () => import('./viewer.js'),
  neededBy: ({ plan }) => plan.kind === 'picture' && (plan.paintedBy ?? 'readOnly'),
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
    const board = boardOf(this);
    const handler = { isOffered: () => !!board.plan.diagram, run: () => showPage(board, page) };
    board.send({ name: 'show-page', by: 'script', handler });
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

function hasMasksInGame({ settings, round, plan }: Board): boolean {
  return !!settings.pieceMasks?.length && round.isOwn && plan.kind === 'game';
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
  name: 'diagrams',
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
