// The parts of a Custom Elements Manifest that ours uses, and what it adds to that schema.
import type { Allowed } from '../src/values/parsers.js';

export interface Entry {
  name: string;
  description: string;
  /** Added: the module that brings it, where that is not the core. */
  module?: string | undefined;
}

export interface TypedEntry extends Entry {
  type: { text: string };
}

export interface Attribute extends TypedEntry {
  fieldName: string;
  /** As a TypeScript literal. */
  default?: string | undefined;
  /** Added: the group that the manual and the demos show it in. */
  group: string;
  /** Added: whether a change gives a fresh game. */
  freshGame: boolean;
  /** Added: whether it is one of HTML's own, which its property reflects. */
  reflected?: true;
  /** Added: its range and words. Absent where the value is text with a form of its own. */
  allowed?: Allowed | undefined;
}

export interface Field extends TypedEntry {
  kind: 'field';
  attribute?: string | undefined;
  default?: string | undefined;
  readonly?: boolean;
  inheritedFrom?: { name: string; package: string };
}

export interface Method extends Entry {
  kind: 'method';
  parameters: { name: string; type: { text: string }; optional: boolean }[];
  return: { type: { text: string } };
}

export interface ElementEvent extends TypedEntry {
  /** Added: the fields of its detail. */
  detail: TypedEntry[];
}

export interface ElementDeclaration extends Entry {
  kind: 'class';
  customElement: true;
  tagName: string;
  superclass: { name: string; package: string };
  attributes: Attribute[];
  members: (Field | Method)[];
  events: ElementEvent[];
  slots: Entry[];
  cssParts: Entry[];
  cssProperties: Entry[];
  cssStates: Entry[];
}

export interface Module {
  kind: 'javascript-module';
  path: string;
  declarations: ElementDeclaration[];
  exports: { kind: string; name: string; declaration: { name: string; module: string } }[];
}

export interface Manifest {
  schemaVersion: string;
  modules: Module[];
}
