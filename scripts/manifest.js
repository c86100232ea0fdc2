// Describes the element in dist/custom-elements.json, from its attribute table, its events and its
// class. The reference and Storybook are made from this description.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { runnerImport } from 'vite';

/** @import { Attribute, ElementDeclaration, ElementEvent, Field, Manifest, Method, Module } from './manifest-types.js' */

/** @param {string} file */
const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

const CLASS_FILE = pathOf('src/element/tetris-board.ts');
const PROPERTIES_FILE = pathOf('src/element/properties.ts');
const ATTRIBUTES_FILE = pathOf('src/settings/attributes/index.ts');
const STYLING_FILE = pathOf('src/element/styling.ts');
const EVENTS_FILE = pathOf('src/board/events.ts');
const CLASS_MODULE = 'dist/element/tetris-board.js';

const TYPE_FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** @type {Field} The one inherited member that users are meant to know. */
const UPDATE_COMPLETE = {
  kind: 'field',
  name: 'updateComplete',
  description: 'Resolves once the tables show the present state, lazily loaded parts included.',
  type: { text: 'Promise<boolean>' },
  readonly: true,
  inheritedFrom: { name: 'LitElement', package: 'lit' },
};

/** @param {string} text */
const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

/** @template Exports @param {string} file @returns {Promise<Exports>} */
async function run(file) {
  const { module } = await runnerImport(file, { configFile: false, logLevel: 'warn' });
  return /** @type {Exports} */ (module);
}

/** Answers questions about the source with the compiler's own knowledge of it. */
class Source {
  constructor() {
    const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, pathOf(''));
    this.program = ts.createProgram([CLASS_FILE, ATTRIBUTES_FILE, EVENTS_FILE], options);
    this.checker = this.program.getTypeChecker();
  }

  /** @param {string} file @param {string} name */
  exported(file, name) {
    const sourceFile = this.program.getSourceFile(file);
    const module = sourceFile && this.checker.getSymbolAtLocation(sourceFile);
    const symbol = module && this.checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`${file} does not export ${name}.`);
    return symbol;
  }

  /** @param {ts.Symbol} symbol */
  membersOf(symbol) {
    return this.checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  }

  /** @param {ts.Symbol} symbol */
  description(symbol) {
    return oneLine(ts.displayPartsToString(symbol.getDocumentationComment(this.checker)));
  }

  /** @param {ts.Symbol} symbol */
  typeOf(symbol) {
    return this.checker.getTypeOfSymbol(symbol);
  }

  /**
   * A union is spelt out, since its name would not tell a reader what to write.
   * @param {ts.Type} type
   */
  print(type) {
    const names = (type.isUnion() ? type.types : [type]).map((member) =>
      member.flags & ts.TypeFlags.BooleanLiteral
        ? 'boolean'
        : this.checker
            .typeToString(member, undefined, TYPE_FORMAT)
            .replace(/^string &.*/, 'string'),
    );
    // The compiler's own order depends on what it happened to read first.
    return { text: [...new Set(names)].sort().join(' | ') };
  }

  /** @param {ts.Symbol} symbol */
  entry(symbol, type = this.typeOf(symbol)) {
    return { name: symbol.name, description: this.description(symbol), type: this.print(type) };
  }
}

/**
 * The writable properties and their attributes. The table is also run, for its defaults and ranges.
 * @param {Source} source
 */
async function describeSettings(source) {
  /** @type {typeof import('../src/settings/attributes/index.js')} */
  const { attributeName, GAME_ATTRIBUTES, GROUPS, SETTINGS } = await run(ATTRIBUTES_FILE);
  const properties = source.membersOf(source.exported(PROPERTIES_FILE, 'TetrisBoardProperties'));
  /** @type {Field[]} */
  const fields = [];
  /** @type {Attribute[]} */
  const attributes = [];

  for (const [name, { fallback, verbatim, parse }] of Object.entries(SETTINGS)) {
    const property = /** @type {ts.Symbol} */ (properties.find((symbol) => symbol.name === name));
    const entry = {
      ...source.entry(property, source.typeOf(property).getNonNullableType()),
      default: verbatim ? undefined : literalOf(fallback),
    };
    const group = Object.entries(GROUPS).find(([, table]) => name in table)?.[0];
    fields.push({ kind: 'field', ...entry, attribute: group && attributeName(name) });
    if (!group) continue;
    attributes.push({
      ...entry,
      name: attributeName(name),
      fieldName: name,
      group,
      freshGame: name in GAME_ATTRIBUTES,
      allowed: parse.allowed,
    });
  }
  return { fields, attributes };
}

/** @param {unknown} value */
function literalOf(value) {
  return typeof value === 'string' ? `'${value}'` : JSON.stringify(value);
}

/** @param {ts.ClassElement} member */
function isPublic(member) {
  const { Static, NonPublicAccessibilityModifier } = ts.ModifierFlags;
  return (
    !!member.name &&
    !ts.isPrivateIdentifier(member.name) &&
    !(ts.getCombinedModifierFlags(member) & (Static | NonPublicAccessibilityModifier)) &&
    !ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal')
  );
}

/** @param {Source} source @param {ts.ClassElement} member @returns {Field | Method} */
function describeMember(source, member) {
  const symbol = member.name && source.checker.getSymbolAtLocation(member.name);
  if (!symbol) throw new Error(`The compiler does not know ${member.getText()}.`);
  if (!ts.isMethodDeclaration(member)) {
    const readonly = !(symbol.flags & (ts.SymbolFlags.SetAccessor | ts.SymbolFlags.Property));
    return { kind: 'field', ...source.entry(symbol), readonly };
  }
  return {
    kind: 'method',
    name: symbol.name,
    description: source.description(symbol),
    parameters: member.parameters.map(({ name, type, questionToken }) => ({
      name: name.getText(),
      type: { text: type?.getText() ?? 'unknown' },
      optional: !!questionToken,
    })),
    return: { type: { text: member.type?.getText() ?? 'void' } },
  };
}

/** @param {Source} source @returns {ElementEvent[]} */
function describeEvents(source) {
  return source.membersOf(source.exported(EVENTS_FILE, 'BoardEvents')).map((event) => {
    const detail = source.typeOf(event);
    return {
      ...source.entry(event),
      type: { text: `CustomEvent<${source.print(detail).text}>` },
      detail: detail.getProperties().map((field) => source.entry(field)),
    };
  });
}

/** @param {Record<string, string>} meanings */
function entriesOf(meanings) {
  return Object.entries(meanings).map(([name, description]) => ({ name, description }));
}

/** @param {Source} source @returns {Promise<ElementDeclaration>} */
async function describeClass(source) {
  const symbol = source.exported(CLASS_FILE, 'TetrisBoard');
  const declaration = /** @type {ts.ClassDeclaration} */ (symbol.valueDeclaration);
  const { fields, attributes } = await describeSettings(source);
  /** @type {typeof import('../src/element/styling.js')} */
  const { SLOTS, PARTS, CUSTOM_PROPERTIES, STATES } = await run(STYLING_FILE);
  const members = declaration.members
    .filter((member) => isPublic(member) && !ts.isSetAccessor(member))
    .map((member) => describeMember(source, member));
  return {
    kind: 'class',
    name: symbol.name,
    description: source.description(symbol),
    customElement: true,
    tagName: 'tetris-board',
    superclass: { name: 'LitElement', package: 'lit' },
    attributes,
    members: [...fields, ...members, UPDATE_COMPLETE],
    events: describeEvents(source),
    slots: entriesOf(SLOTS),
    cssParts: entriesOf(PARTS),
    cssProperties: entriesOf(CUSTOM_PROPERTIES),
    cssStates: entriesOf(STATES),
  };
}

/** @returns {Promise<Manifest>} */
export async function makeManifest() {
  const element = await describeClass(new Source());
  const declaration = { name: element.name, module: CLASS_MODULE };
  const asClass = { kind: 'js', name: element.name, declaration };
  const asTag = { kind: 'custom-element-definition', name: element.tagName, declaration };
  /** @type {(path: string, declarations: ElementDeclaration[], exports: Module['exports']) => Module} */
  const module = (path, declarations, exports) => {
    return { kind: 'javascript-module', path, declarations, exports };
  };
  return {
    schemaVersion: '2.1.0',
    modules: [
      module(CLASS_MODULE, [element], [asClass]),
      module('dist/element/index.js', [], [asClass]),
      module('dist/index.js', [], [asClass, asTag]),
    ],
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = JSON.stringify(await makeManifest(), null, 2);
  mkdirSync(pathOf('dist'), { recursive: true });
  writeFileSync(pathOf('dist/custom-elements.json'), `${manifest}\n`);
}
