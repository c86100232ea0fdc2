// Describes the element in dist/custom-elements.json, from the core's class and each module's
// declaration. The reference and Storybook are made from this description.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { runnerImport } from 'vite';

/** @import { Attribute, ElementDeclaration, ElementEvent, Field, Manifest, Method, Module } from './manifest-types.js' */

/** @param {string} file */
const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

const ELEMENT_FILE = pathOf('src/element.ts');
const CORE_FILE = pathOf('src/core/tetris-board.ts');
const MODULES_FILE = pathOf('src/modules/index.ts');
const KINDS_FILE = pathOf('src/core/attribute-kinds.ts');
const STYLING_FILE = pathOf('src/core/styling.ts');
const EVENTS_FILE = pathOf('src/core/events.ts');
const CLASS_MODULE = 'dist/element.js';

const GROUPS = ['Game', 'Position', 'Look', 'Controls', 'Running'];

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
export async function run(file) {
  const { module } = await runnerImport(file, { configFile: false, logLevel: 'warn' });
  return /** @type {Exports} */ (module);
}

/** Answers questions about the source with the compiler's own knowledge of it. */
class Source {
  constructor() {
    const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, pathOf(''));
    this.program = ts.createProgram([ELEMENT_FILE], options);
    this.checker = this.program.getTypeChecker();
    /** The names under which the package exports its types. The compiler forgets some aliases. */
    this.publicNames = new Map(
      this.exportsOf(ELEMENT_FILE).map((symbol) => [
        this.checker.getDeclaredTypeOfSymbol(symbol),
        symbol.name,
      ]),
    );
  }

  /** @param {string} file */
  exportsOf(file) {
    const sourceFile = this.program.getSourceFile(file);
    const module = sourceFile && this.checker.getSymbolAtLocation(sourceFile);
    return module ? this.checker.getExportsOfModule(module) : [];
  }

  /** @param {string} file @param {string} name */
  exported(file, name) {
    const symbol = this.exportsOf(file).find((each) => each.name === name);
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
    const names = (type.isUnion() ? type.types : [type]).map((member) => this.nameOf(member));
    // The compiler's own order depends on what it happened to read first.
    return { text: [...new Set(names)].sort().join(' | ') };
  }

  /** @param {ts.Type} type One that is no union. */
  nameOf(type) {
    if (type.flags & ts.TypeFlags.BooleanLiteral) return 'boolean';
    const publicName = type.flags & ts.TypeFlags.Object && this.publicNames.get(type);
    const name = publicName || this.checker.typeToString(type, undefined, TYPE_FORMAT);
    // The core declares `game` for the plain game, but the element with its modules has a whole one.
    return name.replace(/^string &.*/, 'string').replace('<PlainGame>', '');
  }

  /** @param {ts.Symbol} symbol */
  entry(symbol, type = this.typeOf(symbol)) {
    return { ...this.named(symbol), type: this.print(type) };
  }

  /** @param {ts.Symbol} symbol */
  named(symbol) {
    const file = symbol.declarations?.[0].getSourceFile().fileName ?? '';
    const module = /src\/modules\/(\w+)\//.exec(file)?.[1];
    return { name: symbol.name, description: this.description(symbol), module };
  }
}

/**
 * The writable properties and their attributes. The table is also run, for its defaults and ranges.
 * @param {Source} source
 */
async function describeSettings(source) {
  /** @type {typeof import('../src/core/attribute-kinds.js')} */
  const { attributeName, givesFreshGame } = await run(KINDS_FILE);
  /** @type {typeof import('../src/element.js')} */
  const { TetrisBoard } = await run(ELEMENT_FILE);
  const properties = source.membersOf(source.exported(ELEMENT_FILE, 'TetrisBoardProperties'));
  const table = Object.entries(TetrisBoard.moduleSet.attributes).sort(
    ([, a], [, b]) => GROUPS.indexOf(a.group ?? '') - GROUPS.indexOf(b.group ?? ''),
  );
  /** @type {Field[]} */
  const fields = [];
  /** @type {Attribute[]} */
  const attributes = [];

  for (const [name, attribute] of table) {
    const { fallback, verbatim, parse, group } = attribute;
    const property = /** @type {ts.Symbol} */ (properties.find((symbol) => symbol.name === name));
    const entry = {
      ...source.entry(property, source.typeOf(property).getNonNullableType()),
      default: verbatim ? undefined : literalOf(fallback),
    };
    fields.push({ kind: 'field', ...entry, attribute: group && attributeName(name) });
    if (!group) continue;
    attributes.push({
      ...entry,
      name: attributeName(name),
      fieldName: name,
      group,
      freshGame: givesFreshGame(attribute),
      allowed: parse.allowed,
    });
  }
  return { fields, attributes };
}

/**
 * HTML's own attributes of a form's field, which members reflect. It marks those members too.
 * @param {(Field | Method)[]} members @returns {Promise<Attribute[]>}
 */
async function describeReflected(members) {
  /** @type {typeof import('../src/element.js')} */
  const { TetrisBoard } = await run(ELEMENT_FILE);
  const reflected = TetrisBoard.moduleSet.modules.flatMap(({ reflects = {} }) =>
    Object.entries(reflects),
  );
  return reflected.map(([fieldName, name = '']) => {
    const field = /** @type {Field} */ (members.find((member) => member.name === fieldName));
    const { description, module, type } = field;
    const isSwitch = type.text === 'boolean';
    field.attribute = name;
    return {
      ...{ name, fieldName, description, module, type, group: 'Position', freshGame: false },
      reflected: true,
      default: isSwitch ? 'false' : "''",
      allowed: isSwitch ? { switch: true } : undefined,
    };
  });
}

/** @param {unknown} value */
function literalOf(value) {
  return typeof value === 'string' ? `'${value}'` : JSON.stringify(value);
}

/** @param {ts.NamedDeclaration} member */
function isPublic(member) {
  const { Static, NonPublicAccessibilityModifier } = ts.ModifierFlags;
  return (
    (ts.isMethodDeclaration(member) || ts.isGetAccessor(member)) &&
    !ts.isPrivateIdentifier(member.name) &&
    !(ts.getCombinedModifierFlags(member) & (Static | NonPublicAccessibilityModifier)) &&
    !ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal')
  );
}

/** @param {Source} source @param {ts.NamedDeclaration} member @returns {Field | Method} */
function describeMember(source, member) {
  const symbol = member.name && source.checker.getSymbolAtLocation(member.name);
  if (!symbol) throw new Error(`The compiler does not know ${member.getText()}.`);
  if (!ts.isMethodDeclaration(member)) {
    const readonly = !(symbol.flags & (ts.SymbolFlags.SetAccessor | ts.SymbolFlags.Property));
    return { kind: 'field', ...source.entry(symbol), readonly };
  }
  return {
    kind: 'method',
    ...source.named(symbol),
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

/** Where each module is declared. @param {Source} source */
function declarationsOfModules(source) {
  return source
    .exportsOf(MODULES_FILE)
    .flatMap((symbol) => source.checker.getAliasedSymbol(symbol).declarations ?? []);
}

/** The methods and accessors in a module's `members`. @param {Source} source @param {ts.Node} module */
function membersIn({ checker }, module) {
  const members = checker.resolveName('members', module, ts.SymbolFlags.Variable, true);
  const properties = members ? checker.getTypeOfSymbol(members).getProperties() : [];
  return properties.flatMap(({ declarations = [] }) => declarations);
}

/** A module's tags of the form `@csspart name - Meaning.` @param {ts.Node} module @param {string} kind */
function tagsOf(module, kind) {
  return ts
    .getJSDocTags(module)
    .filter(({ tagName }) => tagName.text === kind)
    .map(({ comment }) => oneLine(ts.getTextOfJSDocComment(comment) ?? '').split(/ - (.*)/))
    .map(([name, description]) => ({ name, description }));
}

/** Those that have no `detail`, from its `@fires` tags. @param {ts.Node} module @returns {ElementEvent[]} */
function plainEventsOf(module) {
  const name = /** @type {ts.NamedDeclaration} */ (module).name?.getText();
  return tagsOf(module, 'fires').map((event) => {
    return { ...event, module: name, type: { text: 'Event' }, detail: [] };
  });
}

/** @param {Source} source @returns {Promise<ElementDeclaration>} */
async function describeClass(source) {
  const symbol = source.exported(ELEMENT_FILE, 'TetrisBoard');
  const { valueDeclaration } = source.exported(CORE_FILE, 'TetrisBoard');
  const core = /** @type {ts.ClassDeclaration} */ (valueDeclaration);
  const modules = declarationsOfModules(source);
  const tagged = (/** @type {string} */ kind) => modules.flatMap((each) => tagsOf(each, kind));
  const { fields, attributes } = await describeSettings(source);
  /** @type {typeof import('../src/core/styling.js')} */
  const { SLOTS, PARTS, CUSTOM_PROPERTIES, STATES } = await run(STYLING_FILE);
  const members = [...core.members, ...modules.flatMap((module) => membersIn(source, module))]
    .filter(isPublic)
    .map((member) => describeMember(source, member));
  return {
    kind: 'class',
    name: symbol.name,
    description: source.description(symbol),
    customElement: true,
    tagName: 'tetris-board',
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...attributes, ...(await describeReflected(members))],
    members: [...fields, ...members, UPDATE_COMPLETE],
    events: [...describeEvents(source), ...modules.flatMap(plainEventsOf)],
    slots: entriesOf(SLOTS),
    cssParts: [...entriesOf(PARTS), ...tagged('csspart')],
    cssProperties: [...entriesOf(CUSTOM_PROPERTIES), ...tagged('cssprop')],
    cssStates: [...entriesOf(STATES), ...tagged('cssstate')],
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
      module('dist/index.js', [], [asClass, asTag]),
    ],
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const manifest = JSON.stringify(await makeManifest(), null, 2);
  mkdirSync(pathOf('dist'), { recursive: true });
  writeFileSync(pathOf('dist/custom-elements.json'), `${manifest}\n`);
}
