// Describes the element in dist/custom-elements.json, from its attribute table, its events and its
// class. The reference and Storybook are made from this description.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { runnerImport } from 'vite';

const pathOf = (file) => fileURLToPath(new URL(`../${file}`, import.meta.url));

const CLASS_FILE = pathOf('src/element/tetris-board.ts');
const ATTRIBUTES_FILE = pathOf('src/settings/attributes/index.ts');
const EVENTS_FILE = pathOf('src/board/events.ts');
const CLASS_MODULE = 'dist/element/tetris-board.js';

const TYPE_FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** The one inherited member that users are meant to know. */
const UPDATE_COMPLETE = {
  kind: 'field',
  name: 'updateComplete',
  description: 'Resolves once the tables show the present state, lazily loaded parts included.',
  type: { text: 'Promise<boolean>' },
  readonly: true,
  inheritedFrom: { name: 'LitElement', package: 'lit' },
};

const oneLine = (text) => text.replace(/\s*\n\s*/g, ' ');

/** Answers questions about the source with the compiler's own knowledge of it. */
class Source {
  constructor() {
    const { config } = ts.readConfigFile(pathOf('tsconfig.json'), ts.sys.readFile);
    const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, pathOf(''));
    this.program = ts.createProgram([CLASS_FILE, ATTRIBUTES_FILE, EVENTS_FILE], options);
    this.checker = this.program.getTypeChecker();
  }

  exported(file, name) {
    const module = this.checker.getSymbolAtLocation(this.program.getSourceFile(file));
    const symbol = this.checker.tryGetMemberInModuleExports(name, module);
    if (!symbol) throw new Error(`${file} does not export ${name}.`);
    return symbol;
  }

  membersOf(symbol) {
    return this.checker.getDeclaredTypeOfSymbol(symbol).getProperties();
  }

  description(symbol) {
    return oneLine(ts.displayPartsToString(symbol.getDocumentationComment(this.checker)));
  }

  typeOf(symbol) {
    return this.checker.getTypeOfSymbol(symbol);
  }

  /** A union is spelt out, since its name would not tell a reader what to write. */
  print(type) {
    const names = (type.isUnion() ? type.types : [type]).map((member) =>
      member.flags & ts.TypeFlags.BooleanLiteral
        ? 'boolean'
        : this.checker.typeToString(member, undefined, TYPE_FORMAT),
    );
    // The compiler's own order depends on what it happened to read first.
    return { text: [...new Set(names)].sort().join(' | ') };
  }

  entry(symbol, type = this.typeOf(symbol)) {
    return { name: symbol.name, description: this.description(symbol), type: this.print(type) };
  }
}

/** The writable properties. The table is also run, for its true names and defaults. */
async function describeSettings(source) {
  const { module } = await runnerImport(ATTRIBUTES_FILE, { configFile: false, logLevel: 'warn' });
  const { ATTRIBUTES, GAME_ATTRIBUTES, SETTINGS } = module;
  const attributes = new Map([...ATTRIBUTES].map(([attribute, name]) => [name, attribute]));
  const properties = source.membersOf(source.exported(ATTRIBUTES_FILE, 'TetrisBoardProperties'));

  return Object.entries(SETTINGS).map(([name, { fallback, verbatim }]) => {
    const property = properties.find((symbol) => symbol.name === name);
    const literal = typeof fallback === 'string' ? `'${fallback}'` : fallback?.toString();
    return {
      kind: 'field',
      ...source.entry(property, source.typeOf(property).getNonNullableType()),
      default: verbatim ? undefined : literal,
      attribute: attributes.get(name),
      freshGame: name in GAME_ATTRIBUTES,
    };
  });
}

function describeAttribute({ attribute, name, description, type, default: usual, freshGame }) {
  return { name: attribute, fieldName: name, description, type, default: usual, freshGame };
}

function isPublic(member) {
  const { Static, NonPublicAccessibilityModifier } = ts.ModifierFlags;
  return (
    !!member.name &&
    !ts.isPrivateIdentifier(member.name) &&
    !(ts.getCombinedModifierFlags(member) & (Static | NonPublicAccessibilityModifier)) &&
    !ts.getJSDocTags(member).some((tag) => tag.tagName.text === 'internal')
  );
}

function describeMember(source, member) {
  const symbol = source.checker.getSymbolAtLocation(member.name);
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
      type: { text: type.getText() },
      optional: !!questionToken,
    })),
    return: { type: { text: member.type.getText() } },
  };
}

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

/** The class's tags of one kind, each written as `@kind name - description`. */
function tagged(declaration, kind) {
  return ts
    .getJSDocTags(declaration)
    .filter((tag) => tag.tagName.text === kind)
    .map((tag) => {
      const [name, ...rest] = oneLine(ts.getTextOfJSDocComment(tag.comment)).split(' - ');
      return { name, description: rest.join(' - ') };
    });
}

async function describeClass(source) {
  const symbol = source.exported(CLASS_FILE, 'TetrisBoard');
  const declaration = symbol.declarations.find(ts.isClassDeclaration);
  const settings = await describeSettings(source);
  const members = declaration.members
    .filter(isPublic)
    .map((member) => describeMember(source, member));
  return {
    kind: 'class',
    name: symbol.name,
    description: source.description(symbol),
    customElement: true,
    tagName: tagged(declaration, 'tagname')[0].name,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: settings.filter(({ attribute }) => attribute).map(describeAttribute),
    members: [...settings, ...members, UPDATE_COMPLETE],
    events: describeEvents(source),
    slots: tagged(declaration, 'slot'),
    cssParts: tagged(declaration, 'csspart'),
    cssProperties: tagged(declaration, 'cssprop'),
    cssStates: tagged(declaration, 'cssstate'),
  };
}

/**
 * A Custom Elements Manifest, with two additions to its schema: `freshGame` says whether a change
 * to an attribute gives a fresh game, and `detail` lists the fields of an event's detail.
 */
export async function makeManifest() {
  const element = await describeClass(new Source());
  const declaration = { name: element.name, module: CLASS_MODULE };
  const asClass = { kind: 'js', name: element.name, declaration };
  const asTag = { kind: 'custom-element-definition', name: element.tagName, declaration };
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
