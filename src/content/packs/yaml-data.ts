import type { Alias, Document, Node, Scalar, YAMLMap } from "yaml";
import { isAlias, isMap, isNode, isScalar, isSeq, visit } from "yaml";
import { UNPRINTABLE } from "../../base/printable.ts";
import type { Lifted } from "./plain-rows.ts";
import { type Allowance, PACK_LIMITS, Refusal, TOO_DEEP } from "./source.ts";
import { CURLY_QUOTES } from "./yaml-slips.ts";

/** Curly quotes round a whole value, or round the part of one before a comma. */
const CURLY_QUOTED = /^(?:[“„][^“”]*[“”]?|‘[^‘’]*|‘.*’)$/;
const TOO_MUCH = `the pack holds more than ${PACK_LIMITS.values} values or 20 MB of text, counting each use of an alias`;

const offsetOf = (node: unknown): number => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

function anchorsOf(document: Document): Map<Alias, Node | undefined> {
  const latest = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, latest.get(node.source));
      else if (node.anchor) latest.set(node.anchor, node);
    },
  });
  return targets;
}

/**
 * Writes a document out as plain data, with each text on one line. The parser's own way takes time by the square of
 * the keys and aliases, and cannot say on which line it gave up.
 */
export class DataWriter {
  /** Faults that leave the rest of the file readable, by where they are. */
  readonly slips = new Map<number, string>();
  /** Found at the first alias, as it takes a pass over the whole document. */
  private anchors?: Map<Alias, Node | undefined>;

  constructor(
    private readonly document: Document,
    private readonly lifted: Lifted,
    private readonly left: Allowance,
  ) {}

  /** `outermost` is the alias being written out, which is the place to blame for too much. */
  write(node: unknown, depth = 0, outermost?: Alias): unknown {
    const blamed = offsetOf(outermost ?? node);
    if (--this.left.values < 0 || this.left.characters < 0) throw new Refusal(TOO_MUCH, blamed);
    if (depth > PACK_LIMITS.nesting) throw new Refusal(`${TOO_DEEP}, or an alias contains itself`, blamed);
    if (isAlias(node)) {
      this.anchors ??= anchorsOf(this.document);
      const target = this.anchors.get(node);
      if (target) return this.write(target, depth, outermost ?? node);
      return this.unquoted(node, `no &${node.source} comes before this alias. Text that begins with * needs quotes`);
    }
    if (isSeq(node)) return node.items.map((item) => this.write(item, depth + 1, outermost));
    if (isMap(node)) {
      const odd = node.items.find(({ key }) => !isScalar(key));
      if (odd) return this.unquoted(odd.key, "text that begins with {{ needs quotes round it");
      return this.mapping(node as YAMLMap<Scalar>, depth + 1, outermost);
    }
    if (!isScalar(node)) return null;
    if (typeof node.value !== "string") return typeof node.value === "object" && node.value ? node.source : node.value;
    if (node.type === "PLAIN" && CURLY_QUOTED.test(node.value)) this.slips.set(offsetOf(node), CURLY_QUOTES);
    const value = this.lifted.redeem(node.value);
    return typeof value === "string" ? this.line(value, node) : { ...value, label: this.line(value.label, node) };
  }

  /** Text that YAML took for something else. Other text stands in for it, so that the rest is still checked. */
  private unquoted(node: unknown, message: string): string {
    this.slips.set(offsetOf(node), message);
    return "?";
  }

  private line(text: string, node: Node): string {
    this.left.characters -= text.length;
    const line = /[\n\t]/.test(text) ? text.replace(/\s+/g, " ").trim() : text;
    if (!UNPRINTABLE.test(line)) return line;
    this.slips.set(offsetOf(node), "this text holds a control character");
    return line.split(UNPRINTABLE).join("?");
  }

  private mapping({ items }: YAMLMap<Scalar>, depth: number, outermost?: Alias): object {
    const fields = new Map<string, unknown>();
    const own = new Set<string>();
    for (const pair of items) {
      const slip = (message: string): unknown => this.slips.set(offsetOf(pair.key), message);
      const key = this.line(String(pair.key.value), pair.key);
      const value = this.write(pair.value, depth, outermost);
      if (key === "<<") {
        for (const merged of [value].flat()) {
          if (typeof merged !== "object" || merged === null) slip('"<<" takes an alias of a set of keys');
          else for (const [name, field] of Object.entries(merged)) if (!fields.has(name)) fields.set(name, field);
        }
      } else if (key === "__proto__") slip('"__proto__" cannot be a key');
      else if (own.has(key)) slip(`"${key}" is given twice here`);
      else fields.set(key, value);
      own.add(key);
    }
    return Object.fromEntries(fields);
  }
}
