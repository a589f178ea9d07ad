#!/usr/bin/env node
// Generated from lib/entries/command.ts by `npm run bundle`. Do not edit.
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __commonJS = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// node_modules/yaml/dist/nodes/identity.js
var require_identity = __commonJS({
  "node_modules/yaml/dist/nodes/identity.js"(exports2) {
    "use strict";
    var ALIAS = /* @__PURE__ */ Symbol.for("yaml.alias");
    var DOC = /* @__PURE__ */ Symbol.for("yaml.document");
    var MAP = /* @__PURE__ */ Symbol.for("yaml.map");
    var PAIR = /* @__PURE__ */ Symbol.for("yaml.pair");
    var SCALAR = /* @__PURE__ */ Symbol.for("yaml.scalar");
    var SEQ = /* @__PURE__ */ Symbol.for("yaml.seq");
    var NODE_TYPE = /* @__PURE__ */ Symbol.for("yaml.node.type");
    var isAlias = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === ALIAS;
    var isDocument = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === DOC;
    var isMap = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === MAP;
    var isPair = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === PAIR;
    var isScalar = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SCALAR;
    var isSeq = (node) => !!node && typeof node === "object" && node[NODE_TYPE] === SEQ;
    function isCollection(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case MAP:
          case SEQ:
            return true;
        }
      return false;
    }
    function isNode(node) {
      if (node && typeof node === "object")
        switch (node[NODE_TYPE]) {
          case ALIAS:
          case MAP:
          case SCALAR:
          case SEQ:
            return true;
        }
      return false;
    }
    var hasAnchor = (node) => (isScalar(node) || isCollection(node)) && !!node.anchor;
    exports2.ALIAS = ALIAS;
    exports2.DOC = DOC;
    exports2.MAP = MAP;
    exports2.NODE_TYPE = NODE_TYPE;
    exports2.PAIR = PAIR;
    exports2.SCALAR = SCALAR;
    exports2.SEQ = SEQ;
    exports2.hasAnchor = hasAnchor;
    exports2.isAlias = isAlias;
    exports2.isCollection = isCollection;
    exports2.isDocument = isDocument;
    exports2.isMap = isMap;
    exports2.isNode = isNode;
    exports2.isPair = isPair;
    exports2.isScalar = isScalar;
    exports2.isSeq = isSeq;
  }
});

// node_modules/yaml/dist/visit.js
var require_visit = __commonJS({
  "node_modules/yaml/dist/visit.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove node");
    function visit3(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = visit_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        visit_(null, node, visitor_, Object.freeze([]));
    }
    visit3.BREAK = BREAK;
    visit3.SKIP = SKIP;
    visit3.REMOVE = REMOVE;
    function visit_(key, node, visitor, path26) {
      const ctrl = callVisitor(key, node, visitor, path26);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path26, ctrl);
        return visit_(key, ctrl, visitor, path26);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path26 = Object.freeze(path26.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = visit_(i, node.items[i], visitor, path26);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path26 = Object.freeze(path26.concat(node));
          const ck = visit_("key", node.key, visitor, path26);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = visit_("value", node.value, visitor, path26);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    async function visitAsync(node, visitor) {
      const visitor_ = initVisitor(visitor);
      if (identity.isDocument(node)) {
        const cd = await visitAsync_(null, node.contents, visitor_, Object.freeze([node]));
        if (cd === REMOVE)
          node.contents = null;
      } else
        await visitAsync_(null, node, visitor_, Object.freeze([]));
    }
    visitAsync.BREAK = BREAK;
    visitAsync.SKIP = SKIP;
    visitAsync.REMOVE = REMOVE;
    async function visitAsync_(key, node, visitor, path26) {
      const ctrl = await callVisitor(key, node, visitor, path26);
      if (identity.isNode(ctrl) || identity.isPair(ctrl)) {
        replaceNode(key, path26, ctrl);
        return visitAsync_(key, ctrl, visitor, path26);
      }
      if (typeof ctrl !== "symbol") {
        if (identity.isCollection(node)) {
          path26 = Object.freeze(path26.concat(node));
          for (let i = 0; i < node.items.length; ++i) {
            const ci = await visitAsync_(i, node.items[i], visitor, path26);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              node.items.splice(i, 1);
              i -= 1;
            }
          }
        } else if (identity.isPair(node)) {
          path26 = Object.freeze(path26.concat(node));
          const ck = await visitAsync_("key", node.key, visitor, path26);
          if (ck === BREAK)
            return BREAK;
          else if (ck === REMOVE)
            node.key = null;
          const cv = await visitAsync_("value", node.value, visitor, path26);
          if (cv === BREAK)
            return BREAK;
          else if (cv === REMOVE)
            node.value = null;
        }
      }
      return ctrl;
    }
    function initVisitor(visitor) {
      if (typeof visitor === "object" && (visitor.Collection || visitor.Node || visitor.Value)) {
        return Object.assign({
          Alias: visitor.Node,
          Map: visitor.Node,
          Scalar: visitor.Node,
          Seq: visitor.Node
        }, visitor.Value && {
          Map: visitor.Value,
          Scalar: visitor.Value,
          Seq: visitor.Value
        }, visitor.Collection && {
          Map: visitor.Collection,
          Seq: visitor.Collection
        }, visitor);
      }
      return visitor;
    }
    function callVisitor(key, node, visitor, path26) {
      if (typeof visitor === "function")
        return visitor(key, node, path26);
      if (identity.isMap(node))
        return visitor.Map?.(key, node, path26);
      if (identity.isSeq(node))
        return visitor.Seq?.(key, node, path26);
      if (identity.isPair(node))
        return visitor.Pair?.(key, node, path26);
      if (identity.isScalar(node))
        return visitor.Scalar?.(key, node, path26);
      if (identity.isAlias(node))
        return visitor.Alias?.(key, node, path26);
      return void 0;
    }
    function replaceNode(key, path26, node) {
      const parent = path26[path26.length - 1];
      if (identity.isCollection(parent)) {
        parent.items[key] = node;
      } else if (identity.isPair(parent)) {
        if (key === "key")
          parent.key = node;
        else
          parent.value = node;
      } else if (identity.isDocument(parent)) {
        parent.contents = node;
      } else {
        const pt = identity.isAlias(parent) ? "alias" : "scalar";
        throw new Error(`Cannot replace node with ${pt} parent`);
      }
    }
    exports2.visit = visit3;
    exports2.visitAsync = visitAsync;
  }
});

// node_modules/yaml/dist/doc/directives.js
var require_directives = __commonJS({
  "node_modules/yaml/dist/doc/directives.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var visit3 = require_visit();
    var escapeChars = {
      "!": "%21",
      ",": "%2C",
      "[": "%5B",
      "]": "%5D",
      "{": "%7B",
      "}": "%7D"
    };
    var escapeTagName = (tn) => tn.replace(/[!,[\]{}]/g, (ch) => escapeChars[ch]);
    var Directives = class _Directives {
      constructor(yaml, tags) {
        this.docStart = null;
        this.docEnd = false;
        this.yaml = Object.assign({}, _Directives.defaultYaml, yaml);
        this.tags = Object.assign({}, _Directives.defaultTags, tags);
      }
      clone() {
        const copy = new _Directives(this.yaml, this.tags);
        copy.docStart = this.docStart;
        return copy;
      }
      /**
       * During parsing, get a Directives instance for the current document and
       * update the stream state according to the current version's spec.
       */
      atDocument() {
        const res = new _Directives(this.yaml, this.tags);
        switch (this.yaml.version) {
          case "1.1":
            this.atNextDocument = true;
            break;
          case "1.2":
            this.atNextDocument = false;
            this.yaml = {
              explicit: _Directives.defaultYaml.explicit,
              version: "1.2"
            };
            this.tags = Object.assign({}, _Directives.defaultTags);
            break;
        }
        return res;
      }
      /**
       * @param onError - May be called even if the action was successful
       * @returns `true` on success
       */
      add(line, onError) {
        if (this.atNextDocument) {
          this.yaml = { explicit: _Directives.defaultYaml.explicit, version: "1.1" };
          this.tags = Object.assign({}, _Directives.defaultTags);
          this.atNextDocument = false;
        }
        const parts = line.trim().split(/[ \t]+/);
        const name = parts.shift();
        switch (name) {
          case "%TAG": {
            if (parts.length !== 2) {
              onError(0, "%TAG directive should contain exactly two parts");
              if (parts.length < 2)
                return false;
            }
            const [handle, prefix] = parts;
            this.tags[handle] = prefix;
            return true;
          }
          case "%YAML": {
            this.yaml.explicit = true;
            if (parts.length !== 1) {
              onError(0, "%YAML directive should contain exactly one part");
              return false;
            }
            const [version3] = parts;
            if (version3 === "1.1" || version3 === "1.2") {
              this.yaml.version = version3;
              return true;
            } else {
              const isValid = /^\d+\.\d+$/.test(version3);
              onError(6, `Unsupported YAML version ${version3}`, isValid);
              return false;
            }
          }
          default:
            onError(0, `Unknown directive ${name}`, true);
            return false;
        }
      }
      /**
       * Resolves a tag, matching handles to those defined in %TAG directives.
       *
       * @returns Resolved tag, which may also be the non-specific tag `'!'` or a
       *   `'!local'` tag, or `null` if unresolvable.
       */
      tagName(source, onError) {
        if (source === "!")
          return "!";
        if (source[0] !== "!") {
          onError(`Not a valid tag: ${source}`);
          return null;
        }
        if (source[1] === "<") {
          const verbatim = source.slice(2, -1);
          if (verbatim === "!" || verbatim === "!!") {
            onError(`Verbatim tags aren't resolved, so ${source} is invalid.`);
            return null;
          }
          if (source[source.length - 1] !== ">")
            onError("Verbatim tags must end with a >");
          return verbatim;
        }
        const [, handle, suffix] = source.match(/^(.*!)([^!]*)$/s);
        if (!suffix)
          onError(`The ${source} tag has no suffix`);
        const prefix = this.tags[handle];
        if (prefix) {
          try {
            return prefix + decodeURIComponent(suffix);
          } catch (error) {
            onError(String(error));
            return null;
          }
        }
        if (handle === "!")
          return source;
        onError(`Could not resolve tag: ${source}`);
        return null;
      }
      /**
       * Given a fully resolved tag, returns its printable string form,
       * taking into account current tag prefixes and defaults.
       */
      tagString(tag) {
        for (const [handle, prefix] of Object.entries(this.tags)) {
          if (tag.startsWith(prefix))
            return handle + escapeTagName(tag.substring(prefix.length));
        }
        return tag[0] === "!" ? tag : `!<${tag}>`;
      }
      toString(doc) {
        const lines = this.yaml.explicit ? [`%YAML ${this.yaml.version || "1.2"}`] : [];
        const tagEntries = Object.entries(this.tags);
        let tagNames;
        if (doc && tagEntries.length > 0 && identity.isNode(doc.contents)) {
          const tags = {};
          visit3.visit(doc.contents, (_key, node) => {
            if (identity.isNode(node) && node.tag)
              tags[node.tag] = true;
          });
          tagNames = Object.keys(tags);
        } else
          tagNames = [];
        for (const [handle, prefix] of tagEntries) {
          if (handle === "!!" && prefix === "tag:yaml.org,2002:")
            continue;
          if (!doc || tagNames.some((tn) => tn.startsWith(prefix)))
            lines.push(`%TAG ${handle} ${prefix}`);
        }
        return lines.join("\n");
      }
    };
    Directives.defaultYaml = { explicit: false, version: "1.2" };
    Directives.defaultTags = { "!!": "tag:yaml.org,2002:" };
    exports2.Directives = Directives;
  }
});

// node_modules/yaml/dist/doc/anchors.js
var require_anchors = __commonJS({
  "node_modules/yaml/dist/doc/anchors.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var visit3 = require_visit();
    function anchorIsValid(anchor) {
      if (/[\x00-\x19\s,[\]{}]/.test(anchor)) {
        const sa = JSON.stringify(anchor);
        const msg = `Anchor must not contain whitespace or control characters: ${sa}`;
        throw new Error(msg);
      }
      return true;
    }
    function anchorNames(root) {
      const anchors = /* @__PURE__ */ new Set();
      visit3.visit(root, {
        Value(_key, node) {
          if (node.anchor)
            anchors.add(node.anchor);
        }
      });
      return anchors;
    }
    function findNewAnchor(prefix, exclude) {
      for (let i = 1; true; ++i) {
        const name = `${prefix}${i}`;
        if (!exclude.has(name))
          return name;
      }
    }
    function createNodeAnchors(doc, prefix) {
      const aliasObjects = [];
      const sourceObjects = /* @__PURE__ */ new Map();
      let prevAnchors = null;
      return {
        onAnchor: (source) => {
          aliasObjects.push(source);
          prevAnchors ?? (prevAnchors = anchorNames(doc));
          const anchor = findNewAnchor(prefix, prevAnchors);
          prevAnchors.add(anchor);
          return anchor;
        },
        /**
         * With circular references, the source node is only resolved after all
         * of its child nodes are. This is why anchors are set only after all of
         * the nodes have been created.
         */
        setAnchors: () => {
          for (const source of aliasObjects) {
            const ref = sourceObjects.get(source);
            if (typeof ref === "object" && ref.anchor && (identity.isScalar(ref.node) || identity.isCollection(ref.node))) {
              ref.node.anchor = ref.anchor;
            } else {
              const error = new Error("Failed to resolve repeated object (this should not happen)");
              error.source = source;
              throw error;
            }
          }
        },
        sourceObjects
      };
    }
    exports2.anchorIsValid = anchorIsValid;
    exports2.anchorNames = anchorNames;
    exports2.createNodeAnchors = createNodeAnchors;
    exports2.findNewAnchor = findNewAnchor;
  }
});

// node_modules/yaml/dist/doc/applyReviver.js
var require_applyReviver = __commonJS({
  "node_modules/yaml/dist/doc/applyReviver.js"(exports2) {
    "use strict";
    function applyReviver(reviver, obj, key, val) {
      if (val && typeof val === "object") {
        if (Array.isArray(val)) {
          for (let i = 0, len = val.length; i < len; ++i) {
            const v0 = val[i];
            const v1 = applyReviver(reviver, val, String(i), v0);
            if (v1 === void 0)
              delete val[i];
            else if (v1 !== v0)
              val[i] = v1;
          }
        } else if (val instanceof Map) {
          for (const k of Array.from(val.keys())) {
            const v0 = val.get(k);
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              val.delete(k);
            else if (v1 !== v0)
              val.set(k, v1);
          }
        } else if (val instanceof Set) {
          for (const v0 of Array.from(val)) {
            const v1 = applyReviver(reviver, val, v0, v0);
            if (v1 === void 0)
              val.delete(v0);
            else if (v1 !== v0) {
              val.delete(v0);
              val.add(v1);
            }
          }
        } else {
          for (const [k, v0] of Object.entries(val)) {
            const v1 = applyReviver(reviver, val, k, v0);
            if (v1 === void 0)
              delete val[k];
            else if (v1 !== v0)
              val[k] = v1;
          }
        }
      }
      return reviver.call(obj, key, val);
    }
    exports2.applyReviver = applyReviver;
  }
});

// node_modules/yaml/dist/nodes/toJS.js
var require_toJS = __commonJS({
  "node_modules/yaml/dist/nodes/toJS.js"(exports2) {
    "use strict";
    var identity = require_identity();
    function toJS(value, arg, ctx) {
      if (Array.isArray(value))
        return value.map((v, i) => toJS(v, String(i), ctx));
      if (value && typeof value.toJSON === "function") {
        if (!ctx || !identity.hasAnchor(value))
          return value.toJSON(arg, ctx);
        const data = { aliasCount: 0, count: 1, res: void 0 };
        ctx.anchors.set(value, data);
        ctx.onCreate = (res2) => {
          data.res = res2;
          delete ctx.onCreate;
        };
        const res = value.toJSON(arg, ctx);
        if (ctx.onCreate)
          ctx.onCreate(res);
        return res;
      }
      if (typeof value === "bigint" && !ctx?.keep)
        return Number(value);
      return value;
    }
    exports2.toJS = toJS;
  }
});

// node_modules/yaml/dist/nodes/Node.js
var require_Node = __commonJS({
  "node_modules/yaml/dist/nodes/Node.js"(exports2) {
    "use strict";
    var applyReviver = require_applyReviver();
    var identity = require_identity();
    var toJS = require_toJS();
    var NodeBase = class {
      constructor(type) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: type });
      }
      /** Create a copy of this node.  */
      clone() {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** A plain JavaScript representation of this node. */
      toJS(doc, { mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        if (!identity.isDocument(doc))
          throw new TypeError("A document argument is required");
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc,
          keep: true,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this, "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count3, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count3);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
    };
    exports2.NodeBase = NodeBase;
  }
});

// node_modules/yaml/dist/nodes/Alias.js
var require_Alias = __commonJS({
  "node_modules/yaml/dist/nodes/Alias.js"(exports2) {
    "use strict";
    var anchors = require_anchors();
    var visit3 = require_visit();
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var Alias = class extends Node.NodeBase {
      constructor(source) {
        super(identity.ALIAS);
        this.source = source;
        Object.defineProperty(this, "tag", {
          set() {
            throw new Error("Alias nodes cannot have tags");
          }
        });
      }
      /**
       * Resolve the value of this alias within `doc`, finding the last
       * instance of the `source` anchor before this node.
       */
      resolve(doc, ctx) {
        if (ctx?.maxAliasCount === 0)
          throw new ReferenceError("Alias resolution is disabled");
        let nodes;
        if (ctx?.aliasResolveCache) {
          nodes = ctx.aliasResolveCache;
        } else {
          nodes = [];
          visit3.visit(doc, {
            Node: (_key, node) => {
              if (identity.isAlias(node) || identity.hasAnchor(node))
                nodes.push(node);
            }
          });
          if (ctx)
            ctx.aliasResolveCache = nodes;
        }
        let found = void 0;
        for (const node of nodes) {
          if (node === this)
            break;
          if (node.anchor === this.source)
            found = node;
        }
        if (found && ctx) {
          const { anchors: anchors2, doc: doc2, maxAliasCount } = ctx;
          let data = anchors2.get(found);
          if (!data) {
            toJS.toJS(found, null, ctx);
            data = anchors2.get(found);
          }
          if (data?.res === void 0) {
            const msg = "This should not happen: Alias anchor was not resolved?";
            throw new ReferenceError(msg);
          }
          if (maxAliasCount >= 0) {
            data.count += 1;
            if (data.aliasCount === 0)
              data.aliasCount = getAliasCount(doc2, found, anchors2);
            if (data.count * data.aliasCount > maxAliasCount) {
              const msg = "Excessive alias count indicates a resource exhaustion attack";
              throw new ReferenceError(msg);
            }
          }
        }
        return found;
      }
      toJSON(_arg, ctx) {
        if (!ctx)
          return { source: this.source };
        const source = this.resolve(ctx.doc, ctx);
        if (!source) {
          const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
          throw new ReferenceError(msg);
        }
        return ctx.anchors.get(source).res;
      }
      toString(ctx, _onComment, _onChompKeep) {
        const src = `*${this.source}`;
        if (ctx) {
          anchors.anchorIsValid(this.source);
          if (ctx.options.verifyAliasOrder && !ctx.anchors.has(this.source)) {
            const msg = `Unresolved alias (the anchor must be set before the alias): ${this.source}`;
            throw new Error(msg);
          }
          if (ctx.implicitKey)
            return `${src} `;
        }
        return src;
      }
    };
    function getAliasCount(doc, node, anchors2) {
      if (identity.isAlias(node)) {
        const source = node.resolve(doc);
        const anchor = anchors2 && source && anchors2.get(source);
        return anchor ? anchor.count * anchor.aliasCount : 0;
      } else if (identity.isCollection(node)) {
        let count3 = 0;
        for (const item of node.items) {
          const c = getAliasCount(doc, item, anchors2);
          if (c > count3)
            count3 = c;
        }
        return count3;
      } else if (identity.isPair(node)) {
        const kc = getAliasCount(doc, node.key, anchors2);
        const vc = getAliasCount(doc, node.value, anchors2);
        return Math.max(kc, vc);
      }
      return 1;
    }
    exports2.Alias = Alias;
  }
});

// node_modules/yaml/dist/nodes/Scalar.js
var require_Scalar = __commonJS({
  "node_modules/yaml/dist/nodes/Scalar.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Node = require_Node();
    var toJS = require_toJS();
    var isScalarValue = (value) => !value || typeof value !== "function" && typeof value !== "object";
    var Scalar = class extends Node.NodeBase {
      constructor(value) {
        super(identity.SCALAR);
        this.value = value;
      }
      toJSON(arg, ctx) {
        return ctx?.keep ? this.value : toJS.toJS(this.value, arg, ctx);
      }
      toString() {
        return String(this.value);
      }
    };
    Scalar.BLOCK_FOLDED = "BLOCK_FOLDED";
    Scalar.BLOCK_LITERAL = "BLOCK_LITERAL";
    Scalar.PLAIN = "PLAIN";
    Scalar.QUOTE_DOUBLE = "QUOTE_DOUBLE";
    Scalar.QUOTE_SINGLE = "QUOTE_SINGLE";
    exports2.Scalar = Scalar;
    exports2.isScalarValue = isScalarValue;
  }
});

// node_modules/yaml/dist/doc/createNode.js
var require_createNode = __commonJS({
  "node_modules/yaml/dist/doc/createNode.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var defaultTagPrefix = "tag:yaml.org,2002:";
    function findTagObject(value, tagName, tags) {
      if (tagName) {
        const match = tags.filter((t) => t.tag === tagName);
        const tagObj = match.find((t) => !t.format) ?? match[0];
        if (!tagObj)
          throw new Error(`Tag ${tagName} not found`);
        return tagObj;
      }
      return tags.find((t) => t.identify?.(value) && !t.format);
    }
    function createNode(value, tagName, ctx) {
      if (identity.isDocument(value))
        value = value.contents;
      if (identity.isNode(value))
        return value;
      if (identity.isPair(value)) {
        const map = ctx.schema[identity.MAP].createNode?.(ctx.schema, null, ctx);
        map.items.push(value);
        return map;
      }
      if (value instanceof String || value instanceof Number || value instanceof Boolean || typeof BigInt !== "undefined" && value instanceof BigInt) {
        value = value.valueOf();
      }
      const { aliasDuplicateObjects, onAnchor, onTagObj, schema, sourceObjects } = ctx;
      let ref = void 0;
      if (aliasDuplicateObjects && value && typeof value === "object") {
        ref = sourceObjects.get(value);
        if (ref) {
          ref.anchor ?? (ref.anchor = onAnchor(value));
          return new Alias.Alias(ref.anchor);
        } else {
          ref = { anchor: null, node: null };
          sourceObjects.set(value, ref);
        }
      }
      if (tagName?.startsWith("!!"))
        tagName = defaultTagPrefix + tagName.slice(2);
      let tagObj = findTagObject(value, tagName, schema.tags);
      if (!tagObj) {
        if (value && typeof value.toJSON === "function") {
          value = value.toJSON();
        }
        if (!value || typeof value !== "object") {
          const node2 = new Scalar.Scalar(value);
          if (ref)
            ref.node = node2;
          return node2;
        }
        tagObj = value instanceof Map ? schema[identity.MAP] : Symbol.iterator in Object(value) ? schema[identity.SEQ] : schema[identity.MAP];
      }
      if (onTagObj) {
        onTagObj(tagObj);
        delete ctx.onTagObj;
      }
      const node = tagObj?.createNode ? tagObj.createNode(ctx.schema, value, ctx) : typeof tagObj?.nodeClass?.from === "function" ? tagObj.nodeClass.from(ctx.schema, value, ctx) : new Scalar.Scalar(value);
      if (tagName)
        node.tag = tagName;
      else if (!tagObj.default)
        node.tag = tagObj.tag;
      if (ref)
        ref.node = node;
      return node;
    }
    exports2.createNode = createNode;
  }
});

// node_modules/yaml/dist/nodes/Collection.js
var require_Collection = __commonJS({
  "node_modules/yaml/dist/nodes/Collection.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var identity = require_identity();
    var Node = require_Node();
    function collectionFromPath(schema, path26, value) {
      let v = value;
      for (let i = path26.length - 1; i >= 0; --i) {
        const k = path26[i];
        if (typeof k === "number" && Number.isInteger(k) && k >= 0) {
          const a = [];
          a[k] = v;
          v = a;
        } else {
          v = /* @__PURE__ */ new Map([[k, v]]);
        }
      }
      return createNode.createNode(v, void 0, {
        aliasDuplicateObjects: false,
        keepUndefined: false,
        onAnchor: () => {
          throw new Error("This should not happen, please report a bug.");
        },
        schema,
        sourceObjects: /* @__PURE__ */ new Map()
      });
    }
    var isEmptyPath = (path26) => path26 == null || typeof path26 === "object" && !!path26[Symbol.iterator]().next().done;
    var Collection = class extends Node.NodeBase {
      constructor(type, schema) {
        super(type);
        Object.defineProperty(this, "schema", {
          value: schema,
          configurable: true,
          enumerable: false,
          writable: true
        });
      }
      /**
       * Create a copy of this collection.
       *
       * @param schema - If defined, overwrites the original's schema
       */
      clone(schema) {
        const copy = Object.create(Object.getPrototypeOf(this), Object.getOwnPropertyDescriptors(this));
        if (schema)
          copy.schema = schema;
        copy.items = copy.items.map((it) => identity.isNode(it) || identity.isPair(it) ? it.clone(schema) : it);
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /**
       * Adds a value to the collection. For `!!map` and `!!omap` the value must
       * be a Pair instance or a `{ key, value }` object, which may not have a key
       * that already exists in the map.
       */
      addIn(path26, value) {
        if (isEmptyPath(path26))
          this.add(value);
        else {
          const [key, ...rest] = path26;
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.addIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
      /**
       * Removes a value from the collection.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path26) {
        const [key, ...rest] = path26;
        if (rest.length === 0)
          return this.delete(key);
        const node = this.get(key, true);
        if (identity.isCollection(node))
          return node.deleteIn(rest);
        else
          throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path26, keepScalar) {
        const [key, ...rest] = path26;
        const node = this.get(key, true);
        if (rest.length === 0)
          return !keepScalar && identity.isScalar(node) ? node.value : node;
        else
          return identity.isCollection(node) ? node.getIn(rest, keepScalar) : void 0;
      }
      hasAllNullValues(allowScalar) {
        return this.items.every((node) => {
          if (!identity.isPair(node))
            return false;
          const n = node.value;
          return n == null || allowScalar && identity.isScalar(n) && n.value == null && !n.commentBefore && !n.comment && !n.tag;
        });
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       */
      hasIn(path26) {
        const [key, ...rest] = path26;
        if (rest.length === 0)
          return this.has(key);
        const node = this.get(key, true);
        return identity.isCollection(node) ? node.hasIn(rest) : false;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path26, value) {
        const [key, ...rest] = path26;
        if (rest.length === 0) {
          this.set(key, value);
        } else {
          const node = this.get(key, true);
          if (identity.isCollection(node))
            node.setIn(rest, value);
          else if (node === void 0 && this.schema)
            this.set(key, collectionFromPath(this.schema, rest, value));
          else
            throw new Error(`Expected YAML collection at ${key}. Remaining path: ${rest}`);
        }
      }
    };
    exports2.Collection = Collection;
    exports2.collectionFromPath = collectionFromPath;
    exports2.isEmptyPath = isEmptyPath;
  }
});

// node_modules/yaml/dist/stringify/stringifyComment.js
var require_stringifyComment = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyComment.js"(exports2) {
    "use strict";
    var stringifyComment = (str) => str.replace(/^(?!$)(?: $)?/gm, "#");
    function indentComment(comment, indent2) {
      if (/^\n+$/.test(comment))
        return comment.substring(1);
      return indent2 ? comment.replace(/^(?! *$)/gm, indent2) : comment;
    }
    var lineComment = (str, indent2, comment) => str.endsWith("\n") ? indentComment(comment, indent2) : comment.includes("\n") ? "\n" + indentComment(comment, indent2) : (str.endsWith(" ") ? "" : " ") + comment;
    exports2.indentComment = indentComment;
    exports2.lineComment = lineComment;
    exports2.stringifyComment = stringifyComment;
  }
});

// node_modules/yaml/dist/stringify/foldFlowLines.js
var require_foldFlowLines = __commonJS({
  "node_modules/yaml/dist/stringify/foldFlowLines.js"(exports2) {
    "use strict";
    var FOLD_FLOW = "flow";
    var FOLD_BLOCK = "block";
    var FOLD_QUOTED = "quoted";
    function foldFlowLines(text3, indent2, mode = "flow", { indentAtStart, lineWidth = 80, minContentWidth = 20, onFold, onOverflow } = {}) {
      if (!lineWidth || lineWidth < 0)
        return text3;
      if (lineWidth < minContentWidth)
        minContentWidth = 0;
      const endStep = Math.max(1 + minContentWidth, 1 + lineWidth - indent2.length);
      if (text3.length <= endStep)
        return text3;
      const folds = [];
      const escapedFolds = {};
      let end = lineWidth - indent2.length;
      if (typeof indentAtStart === "number") {
        if (indentAtStart > lineWidth - Math.max(2, minContentWidth))
          folds.push(0);
        else
          end = lineWidth - indentAtStart;
      }
      let split2 = void 0;
      let prev = void 0;
      let overflow = false;
      let i = -1;
      let escStart = -1;
      let escEnd = -1;
      if (mode === FOLD_BLOCK) {
        i = consumeMoreIndentedLines(text3, i, indent2.length);
        if (i !== -1)
          end = i + endStep;
      }
      for (let ch; ch = text3[i += 1]; ) {
        if (mode === FOLD_QUOTED && ch === "\\") {
          escStart = i;
          switch (text3[i + 1]) {
            case "x":
              i += 3;
              break;
            case "u":
              i += 5;
              break;
            case "U":
              i += 9;
              break;
            default:
              i += 1;
          }
          escEnd = i;
        }
        if (ch === "\n") {
          if (mode === FOLD_BLOCK)
            i = consumeMoreIndentedLines(text3, i, indent2.length);
          end = i + indent2.length + endStep;
          split2 = void 0;
        } else {
          if (ch === " " && prev && prev !== " " && prev !== "\n" && prev !== "	") {
            const next = text3[i + 1];
            if (next && next !== " " && next !== "\n" && next !== "	")
              split2 = i;
          }
          if (i >= end) {
            if (split2) {
              folds.push(split2);
              end = split2 + endStep;
              split2 = void 0;
            } else if (mode === FOLD_QUOTED) {
              while (prev === " " || prev === "	") {
                prev = ch;
                ch = text3[i += 1];
                overflow = true;
              }
              const j = i > escEnd + 1 ? i - 2 : escStart - 1;
              if (escapedFolds[j])
                return text3;
              folds.push(j);
              escapedFolds[j] = true;
              end = j + endStep;
              split2 = void 0;
            } else {
              overflow = true;
            }
          }
        }
        prev = ch;
      }
      if (overflow && onOverflow)
        onOverflow();
      if (folds.length === 0)
        return text3;
      if (onFold)
        onFold();
      let res = text3.slice(0, folds[0]);
      for (let i2 = 0; i2 < folds.length; ++i2) {
        const fold = folds[i2];
        const end2 = folds[i2 + 1] || text3.length;
        if (fold === 0)
          res = `
${indent2}${text3.slice(0, end2)}`;
        else {
          if (mode === FOLD_QUOTED && escapedFolds[fold])
            res += `${text3[fold]}\\`;
          res += `
${indent2}${text3.slice(fold + 1, end2)}`;
        }
      }
      return res;
    }
    function consumeMoreIndentedLines(text3, i, indent2) {
      let end = i;
      let start = i + 1;
      let ch = text3[start];
      while (ch === " " || ch === "	") {
        if (i < start + indent2) {
          ch = text3[++i];
        } else {
          do {
            ch = text3[++i];
          } while (ch && ch !== "\n");
          end = i;
          start = i + 1;
          ch = text3[start];
        }
      }
      return end;
    }
    exports2.FOLD_BLOCK = FOLD_BLOCK;
    exports2.FOLD_FLOW = FOLD_FLOW;
    exports2.FOLD_QUOTED = FOLD_QUOTED;
    exports2.foldFlowLines = foldFlowLines;
  }
});

// node_modules/yaml/dist/stringify/stringifyString.js
var require_stringifyString = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyString.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var foldFlowLines = require_foldFlowLines();
    var getFoldOptions = (ctx, isBlock) => ({
      indentAtStart: isBlock ? ctx.indent.length : ctx.indentAtStart,
      lineWidth: ctx.options.lineWidth,
      minContentWidth: ctx.options.minContentWidth
    });
    var containsDocumentMarker = (str) => /^(%|---|\.\.\.)/m.test(str);
    function lineLengthOverLimit(str, lineWidth, indentLength) {
      if (!lineWidth || lineWidth < 0)
        return false;
      const limit = lineWidth - indentLength;
      const strLen = str.length;
      if (strLen <= limit)
        return false;
      for (let i = 0, start = 0; i < strLen; ++i) {
        if (str[i] === "\n") {
          if (i - start > limit)
            return true;
          start = i + 1;
          if (strLen - start <= limit)
            return false;
        }
      }
      return true;
    }
    function doubleQuotedString(value, ctx) {
      const json = JSON.stringify(value);
      if (ctx.options.doubleQuotedAsJSON)
        return json;
      const { implicitKey } = ctx;
      const minMultiLineLength = ctx.options.doubleQuotedMinMultiLineLength;
      const indent2 = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      let str = "";
      let start = 0;
      for (let i = 0, ch = json[i]; ch; ch = json[++i]) {
        if (ch === " " && json[i + 1] === "\\" && json[i + 2] === "n") {
          str += json.slice(start, i) + "\\ ";
          i += 1;
          start = i;
          ch = "\\";
        }
        if (ch === "\\")
          switch (json[i + 1]) {
            case "u":
              {
                str += json.slice(start, i);
                const code = json.substr(i + 2, 4);
                switch (code) {
                  case "0000":
                    str += "\\0";
                    break;
                  case "0007":
                    str += "\\a";
                    break;
                  case "000b":
                    str += "\\v";
                    break;
                  case "001b":
                    str += "\\e";
                    break;
                  case "0085":
                    str += "\\N";
                    break;
                  case "00a0":
                    str += "\\_";
                    break;
                  case "2028":
                    str += "\\L";
                    break;
                  case "2029":
                    str += "\\P";
                    break;
                  default:
                    if (code.substr(0, 2) === "00")
                      str += "\\x" + code.substr(2);
                    else
                      str += json.substr(i, 6);
                }
                i += 5;
                start = i + 1;
              }
              break;
            case "n":
              if (implicitKey || json[i + 2] === '"' || json.length < minMultiLineLength) {
                i += 1;
              } else {
                str += json.slice(start, i) + "\n\n";
                while (json[i + 2] === "\\" && json[i + 3] === "n" && json[i + 4] !== '"') {
                  str += "\n";
                  i += 2;
                }
                str += indent2;
                if (json[i + 2] === " ")
                  str += "\\";
                i += 1;
                start = i + 1;
              }
              break;
            default:
              i += 1;
          }
      }
      str = start ? str + json.slice(start) : json;
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent2, foldFlowLines.FOLD_QUOTED, getFoldOptions(ctx, false));
    }
    function singleQuotedString(value, ctx) {
      if (ctx.options.singleQuote === false || ctx.implicitKey && value.includes("\n") || /[ \t]\n|\n[ \t]/.test(value))
        return doubleQuotedString(value, ctx);
      const indent2 = ctx.indent || (containsDocumentMarker(value) ? "  " : "");
      const res = "'" + value.replace(/'/g, "''").replace(/\n+/g, `$&
${indent2}`) + "'";
      return ctx.implicitKey ? res : foldFlowLines.foldFlowLines(res, indent2, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function quotedString(value, ctx) {
      const { singleQuote } = ctx.options;
      let qs;
      if (singleQuote === false)
        qs = doubleQuotedString;
      else {
        const hasDouble = value.includes('"');
        const hasSingle = value.includes("'");
        if (hasDouble && !hasSingle)
          qs = singleQuotedString;
        else if (hasSingle && !hasDouble)
          qs = doubleQuotedString;
        else
          qs = singleQuote ? singleQuotedString : doubleQuotedString;
      }
      return qs(value, ctx);
    }
    var blockEndNewlines;
    try {
      blockEndNewlines = new RegExp("(^|(?<!\n))\n+(?!\n|$)", "g");
    } catch {
      blockEndNewlines = /\n+(?!\n|$)/g;
    }
    function blockString({ comment, type, value }, ctx, onComment, onChompKeep) {
      const { blockQuote, commentString, lineWidth } = ctx.options;
      if (!blockQuote || /\n[\t ]+$/.test(value)) {
        return quotedString(value, ctx);
      }
      const indent2 = ctx.indent || (ctx.forceBlockIndent || containsDocumentMarker(value) ? "  " : "");
      const literal2 = blockQuote === "literal" ? true : blockQuote === "folded" || type === Scalar.Scalar.BLOCK_FOLDED ? false : type === Scalar.Scalar.BLOCK_LITERAL ? true : !lineLengthOverLimit(value, lineWidth, indent2.length);
      if (!value)
        return literal2 ? "|\n" : ">\n";
      let chomp;
      let endStart;
      for (endStart = value.length; endStart > 0; --endStart) {
        const ch = value[endStart - 1];
        if (ch !== "\n" && ch !== "	" && ch !== " ")
          break;
      }
      let end = value.substring(endStart);
      const endNlPos = end.indexOf("\n");
      if (endNlPos === -1) {
        chomp = "-";
      } else if (value === end || endNlPos !== end.length - 1) {
        chomp = "+";
        if (onChompKeep)
          onChompKeep();
      } else {
        chomp = "";
      }
      if (end) {
        value = value.slice(0, -end.length);
        if (end[end.length - 1] === "\n")
          end = end.slice(0, -1);
        end = end.replace(blockEndNewlines, `$&${indent2}`);
      }
      let startWithSpace = false;
      let startEnd;
      let startNlPos = -1;
      for (startEnd = 0; startEnd < value.length; ++startEnd) {
        const ch = value[startEnd];
        if (ch === " ")
          startWithSpace = true;
        else if (ch === "\n")
          startNlPos = startEnd;
        else
          break;
      }
      let start = value.substring(0, startNlPos < startEnd ? startNlPos + 1 : startEnd);
      if (start) {
        value = value.substring(start.length);
        start = start.replace(/\n+/g, `$&${indent2}`);
      }
      const indentSize = indent2 ? "2" : "1";
      let header = (startWithSpace ? indentSize : "") + chomp;
      if (comment) {
        header += " " + commentString(comment.replace(/ ?[\r\n]+/g, " "));
        if (onComment)
          onComment();
      }
      if (!literal2) {
        const foldedValue = value.replace(/\n+/g, "\n$&").replace(/(?:^|\n)([\t ].*)(?:([\n\t ]*)\n(?![\n\t ]))?/g, "$1$2").replace(/\n+/g, `$&${indent2}`);
        let literalFallback = false;
        const foldOptions = getFoldOptions(ctx, true);
        if (blockQuote !== "folded" && type !== Scalar.Scalar.BLOCK_FOLDED) {
          foldOptions.onOverflow = () => {
            literalFallback = true;
          };
        }
        const body = foldFlowLines.foldFlowLines(`${start}${foldedValue}${end}`, indent2, foldFlowLines.FOLD_BLOCK, foldOptions);
        if (!literalFallback)
          return `>${header}
${indent2}${body}`;
      }
      value = value.replace(/\n+/g, `$&${indent2}`);
      return `|${header}
${indent2}${start}${value}${end}`;
    }
    function plainString(item, ctx, onComment, onChompKeep) {
      const { type, value } = item;
      const { actualString, implicitKey, indent: indent2, indentStep, inFlow } = ctx;
      if (implicitKey && value.includes("\n") || inFlow && /[[\]{},]/.test(value)) {
        return quotedString(value, ctx);
      }
      if (/^[\n\t ,[\]{}#&*!|>'"%@`]|^[?-]$|^[?-][ \t]|[\n:][ \t]|[ \t]\n|[\n\t ]#|[\n\t :]$/.test(value)) {
        return implicitKey || inFlow || !value.includes("\n") ? quotedString(value, ctx) : blockString(item, ctx, onComment, onChompKeep);
      }
      if (!implicitKey && !inFlow && type !== Scalar.Scalar.PLAIN && value.includes("\n")) {
        return blockString(item, ctx, onComment, onChompKeep);
      }
      if (containsDocumentMarker(value)) {
        if (indent2 === "") {
          ctx.forceBlockIndent = true;
          return blockString(item, ctx, onComment, onChompKeep);
        } else if (implicitKey && indent2 === indentStep) {
          return quotedString(value, ctx);
        }
      }
      const str = value.replace(/\n+/g, `$&
${indent2}`);
      if (actualString) {
        const test = (tag) => tag.default && tag.tag !== "tag:yaml.org,2002:str" && tag.test?.test(str);
        const { compat, tags } = ctx.doc.schema;
        if (tags.some(test) || compat?.some(test))
          return quotedString(value, ctx);
      }
      return implicitKey ? str : foldFlowLines.foldFlowLines(str, indent2, foldFlowLines.FOLD_FLOW, getFoldOptions(ctx, false));
    }
    function stringifyString(item, ctx, onComment, onChompKeep) {
      const { implicitKey, inFlow } = ctx;
      const ss = typeof item.value === "string" ? item : Object.assign({}, item, { value: String(item.value) });
      let { type } = item;
      if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
        if (/[\x00-\x08\x0b-\x1f\x7f-\x9f\u{D800}-\u{DFFF}]/u.test(ss.value))
          type = Scalar.Scalar.QUOTE_DOUBLE;
      }
      const _stringify2 = (_type) => {
        switch (_type) {
          case Scalar.Scalar.BLOCK_FOLDED:
          case Scalar.Scalar.BLOCK_LITERAL:
            return implicitKey || inFlow ? quotedString(ss.value, ctx) : blockString(ss, ctx, onComment, onChompKeep);
          case Scalar.Scalar.QUOTE_DOUBLE:
            return doubleQuotedString(ss.value, ctx);
          case Scalar.Scalar.QUOTE_SINGLE:
            return singleQuotedString(ss.value, ctx);
          case Scalar.Scalar.PLAIN:
            return plainString(ss, ctx, onComment, onChompKeep);
          default:
            return null;
        }
      };
      let res = _stringify2(type);
      if (res === null) {
        const { defaultKeyType, defaultStringType } = ctx.options;
        const t = implicitKey && defaultKeyType || defaultStringType;
        res = _stringify2(t);
        if (res === null)
          throw new Error(`Unsupported default string type ${t}`);
      }
      return res;
    }
    exports2.stringifyString = stringifyString;
  }
});

// node_modules/yaml/dist/stringify/stringify.js
var require_stringify = __commonJS({
  "node_modules/yaml/dist/stringify/stringify.js"(exports2) {
    "use strict";
    var anchors = require_anchors();
    var identity = require_identity();
    var stringifyComment = require_stringifyComment();
    var stringifyString = require_stringifyString();
    function createStringifyContext(doc, options) {
      const opt = Object.assign({
        blockQuote: true,
        commentString: stringifyComment.stringifyComment,
        defaultKeyType: null,
        defaultStringType: "PLAIN",
        directives: null,
        doubleQuotedAsJSON: false,
        doubleQuotedMinMultiLineLength: 40,
        falseStr: "false",
        flowCollectionPadding: true,
        indentSeq: true,
        lineWidth: 80,
        minContentWidth: 20,
        nullStr: "null",
        simpleKeys: false,
        singleQuote: null,
        trailingComma: false,
        trueStr: "true",
        verifyAliasOrder: true
      }, doc.schema.toStringOptions, options);
      let inFlow;
      switch (opt.collectionStyle) {
        case "block":
          inFlow = false;
          break;
        case "flow":
          inFlow = true;
          break;
        default:
          inFlow = null;
      }
      return {
        anchors: /* @__PURE__ */ new Set(),
        doc,
        flowCollectionPadding: opt.flowCollectionPadding ? " " : "",
        indent: "",
        indentStep: typeof opt.indent === "number" ? " ".repeat(opt.indent) : "  ",
        inFlow,
        options: opt
      };
    }
    function getTagObject(tags, item) {
      if (item.tag) {
        const match = tags.filter((t) => t.tag === item.tag);
        if (match.length > 0)
          return match.find((t) => t.format === item.format) ?? match[0];
      }
      let tagObj = void 0;
      let obj;
      if (identity.isScalar(item)) {
        obj = item.value;
        let match = tags.filter((t) => t.identify?.(obj));
        if (match.length > 1) {
          const testMatch = match.filter((t) => t.test);
          if (testMatch.length > 0)
            match = testMatch;
        }
        tagObj = match.find((t) => t.format === item.format) ?? match.find((t) => !t.format);
      } else {
        obj = item;
        tagObj = tags.find((t) => t.nodeClass && obj instanceof t.nodeClass);
      }
      if (!tagObj) {
        const name = obj?.constructor?.name ?? (obj === null ? "null" : typeof obj);
        throw new Error(`Tag not resolved for ${name} value`);
      }
      return tagObj;
    }
    function stringifyProps(node, tagObj, { anchors: anchors$1, doc }) {
      if (!doc.directives)
        return "";
      const props = [];
      const anchor = (identity.isScalar(node) || identity.isCollection(node)) && node.anchor;
      if (anchor && anchors.anchorIsValid(anchor)) {
        anchors$1.add(anchor);
        props.push(`&${anchor}`);
      }
      const tag = node.tag ?? (tagObj.default ? null : tagObj.tag);
      if (tag)
        props.push(doc.directives.tagString(tag));
      return props.join(" ");
    }
    function stringify(item, ctx, onComment, onChompKeep) {
      if (identity.isPair(item))
        return item.toString(ctx, onComment, onChompKeep);
      if (identity.isAlias(item)) {
        if (ctx.doc.directives)
          return item.toString(ctx);
        if (ctx.resolvedAliases?.has(item)) {
          throw new TypeError(`Cannot stringify circular structure without alias nodes`);
        } else {
          if (ctx.resolvedAliases)
            ctx.resolvedAliases.add(item);
          else
            ctx.resolvedAliases = /* @__PURE__ */ new Set([item]);
          item = item.resolve(ctx.doc);
        }
      }
      let tagObj = void 0;
      const node = identity.isNode(item) ? item : ctx.doc.createNode(item, { onTagObj: (o) => tagObj = o });
      tagObj ?? (tagObj = getTagObject(ctx.doc.schema.tags, node));
      const props = stringifyProps(node, tagObj, ctx);
      if (props.length > 0)
        ctx.indentAtStart = (ctx.indentAtStart ?? 0) + props.length + 1;
      const str = typeof tagObj.stringify === "function" ? tagObj.stringify(node, ctx, onComment, onChompKeep) : identity.isScalar(node) ? stringifyString.stringifyString(node, ctx, onComment, onChompKeep) : node.toString(ctx, onComment, onChompKeep);
      if (!props)
        return str;
      return identity.isScalar(node) || str[0] === "{" || str[0] === "[" ? `${props} ${str}` : `${props}
${ctx.indent}${str}`;
    }
    exports2.createStringifyContext = createStringifyContext;
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/stringify/stringifyPair.js
var require_stringifyPair = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyPair.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyPair({ key, value }, ctx, onComment, onChompKeep) {
      const { allNullValues, doc, indent: indent2, indentStep, options: { commentString, indentSeq, simpleKeys } } = ctx;
      let keyComment = identity.isNode(key) && key.comment || null;
      if (simpleKeys) {
        if (keyComment) {
          throw new Error("With simple keys, key nodes cannot have comments");
        }
        if (identity.isCollection(key) || !identity.isNode(key) && typeof key === "object") {
          const msg = "With simple keys, collection cannot be used as a key value";
          throw new Error(msg);
        }
      }
      let explicitKey = !simpleKeys && (!key || keyComment && value == null && !ctx.inFlow || identity.isCollection(key) || (identity.isScalar(key) ? key.type === Scalar.Scalar.BLOCK_FOLDED || key.type === Scalar.Scalar.BLOCK_LITERAL : typeof key === "object"));
      ctx = Object.assign({}, ctx, {
        allNullValues: false,
        implicitKey: !explicitKey && (simpleKeys || !allNullValues),
        indent: indent2 + indentStep
      });
      let keyCommentDone = false;
      let chompKeep = false;
      let str = stringify.stringify(key, ctx, () => keyCommentDone = true, () => chompKeep = true);
      if (!explicitKey && !ctx.inFlow && str.length > 1024) {
        if (simpleKeys)
          throw new Error("With simple keys, single line scalar must not span more than 1024 characters");
        explicitKey = true;
      }
      if (ctx.inFlow) {
        if (allNullValues || value == null) {
          if (keyCommentDone && onComment)
            onComment();
          return str === "" ? "?" : explicitKey ? `? ${str}` : str;
        }
      } else if (allNullValues && !simpleKeys || value == null && explicitKey) {
        str = `? ${str}`;
        if (keyComment && !keyCommentDone) {
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        } else if (chompKeep && onChompKeep)
          onChompKeep();
        return str;
      }
      if (keyCommentDone)
        keyComment = null;
      if (explicitKey) {
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
        str = `? ${str}
${indent2}:`;
      } else {
        str = `${str}:`;
        if (keyComment)
          str += stringifyComment.lineComment(str, ctx.indent, commentString(keyComment));
      }
      let vsb, vcb, valueComment;
      if (identity.isNode(value)) {
        vsb = !!value.spaceBefore;
        vcb = value.commentBefore;
        valueComment = value.comment;
      } else {
        vsb = false;
        vcb = null;
        valueComment = null;
        if (value && typeof value === "object")
          value = doc.createNode(value);
      }
      ctx.implicitKey = false;
      if (!explicitKey && !keyComment && identity.isScalar(value))
        ctx.indentAtStart = str.length + 1;
      chompKeep = false;
      if (!indentSeq && indentStep.length >= 2 && !ctx.inFlow && !explicitKey && identity.isSeq(value) && !value.flow && !value.tag && !value.anchor) {
        ctx.indent = ctx.indent.substring(2);
      }
      let valueCommentDone = false;
      const valueStr = stringify.stringify(value, ctx, () => valueCommentDone = true, () => chompKeep = true);
      let ws = " ";
      if (keyComment || vsb || vcb) {
        ws = vsb ? "\n" : "";
        if (vcb) {
          const cs = commentString(vcb);
          ws += `
${stringifyComment.indentComment(cs, ctx.indent)}`;
        }
        if (valueStr === "" && !ctx.inFlow) {
          if (ws === "\n" && valueComment)
            ws = "\n\n";
        } else {
          ws += `
${ctx.indent}`;
        }
      } else if (!explicitKey && identity.isCollection(value)) {
        const vs0 = valueStr[0];
        const nl0 = valueStr.indexOf("\n");
        const hasNewline = nl0 !== -1;
        const flow = ctx.inFlow ?? value.flow ?? value.items.length === 0;
        if (hasNewline || !flow) {
          let hasPropsLine = false;
          if (hasNewline && (vs0 === "&" || vs0 === "!")) {
            let sp0 = valueStr.indexOf(" ");
            if (vs0 === "&" && sp0 !== -1 && sp0 < nl0 && valueStr[sp0 + 1] === "!") {
              sp0 = valueStr.indexOf(" ", sp0 + 1);
            }
            if (sp0 === -1 || nl0 < sp0)
              hasPropsLine = true;
          }
          if (!hasPropsLine)
            ws = `
${ctx.indent}`;
        }
      } else if (valueStr === "" || valueStr[0] === "\n") {
        ws = "";
      }
      str += ws + valueStr;
      if (ctx.inFlow) {
        if (valueCommentDone && onComment)
          onComment();
      } else if (valueComment && !valueCommentDone) {
        str += stringifyComment.lineComment(str, ctx.indent, commentString(valueComment));
      } else if (chompKeep && onChompKeep) {
        onChompKeep();
      }
      return str;
    }
    exports2.stringifyPair = stringifyPair;
  }
});

// node_modules/yaml/dist/log.js
var require_log = __commonJS({
  "node_modules/yaml/dist/log.js"(exports2) {
    "use strict";
    var node_process = require("process");
    function debug(logLevel, ...messages) {
      if (logLevel === "debug")
        console.log(...messages);
    }
    function warn2(logLevel, warning) {
      if (logLevel === "debug" || logLevel === "warn") {
        if (typeof node_process.emitWarning === "function")
          node_process.emitWarning(warning);
        else
          console.warn(warning);
      }
    }
    exports2.debug = debug;
    exports2.warn = warn2;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/merge.js
var require_merge = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/merge.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var MERGE_KEY = "<<";
    var merge = {
      identify: (value) => value === MERGE_KEY || typeof value === "symbol" && value.description === MERGE_KEY,
      default: "key",
      tag: "tag:yaml.org,2002:merge",
      test: /^<<$/,
      resolve: () => Object.assign(new Scalar.Scalar(Symbol(MERGE_KEY)), {
        addToJSMap: addMergeToJSMap
      }),
      stringify: () => MERGE_KEY
    };
    var isMergeKey = (ctx, key) => (merge.identify(key) || identity.isScalar(key) && (!key.type || key.type === Scalar.Scalar.PLAIN) && merge.identify(key.value)) && ctx?.doc.schema.tags.some((tag) => tag.tag === merge.tag && tag.default);
    function addMergeToJSMap(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (identity.isSeq(source))
        for (const it of source.items)
          mergeValue(ctx, map, it);
      else if (Array.isArray(source))
        for (const it of source)
          mergeValue(ctx, map, it);
      else
        mergeValue(ctx, map, source);
    }
    function mergeValue(ctx, map, value) {
      const source = resolveAliasValue(ctx, value);
      if (!identity.isMap(source))
        throw new Error("Merge sources must be maps or map aliases");
      const srcMap = source.toJSON(null, ctx, Map);
      for (const [key, value2] of srcMap) {
        if (map instanceof Map) {
          if (!map.has(key))
            map.set(key, value2);
        } else if (map instanceof Set) {
          map.add(key);
        } else if (!Object.prototype.hasOwnProperty.call(map, key)) {
          Object.defineProperty(map, key, {
            value: value2,
            writable: true,
            enumerable: true,
            configurable: true
          });
        }
      }
      return map;
    }
    function resolveAliasValue(ctx, value) {
      return ctx && identity.isAlias(value) ? value.resolve(ctx.doc, ctx) : value;
    }
    exports2.addMergeToJSMap = addMergeToJSMap;
    exports2.isMergeKey = isMergeKey;
    exports2.merge = merge;
  }
});

// node_modules/yaml/dist/nodes/addPairToJSMap.js
var require_addPairToJSMap = __commonJS({
  "node_modules/yaml/dist/nodes/addPairToJSMap.js"(exports2) {
    "use strict";
    var log = require_log();
    var merge = require_merge();
    var stringify = require_stringify();
    var identity = require_identity();
    var toJS = require_toJS();
    function addPairToJSMap(ctx, map, { key, value }) {
      if (identity.isNode(key) && key.addToJSMap)
        key.addToJSMap(ctx, map, value);
      else if (merge.isMergeKey(ctx, key))
        merge.addMergeToJSMap(ctx, map, value);
      else {
        const jsKey = toJS.toJS(key, "", ctx);
        if (map instanceof Map) {
          map.set(jsKey, toJS.toJS(value, jsKey, ctx));
        } else if (map instanceof Set) {
          map.add(jsKey);
        } else {
          const stringKey = stringifyKey(key, jsKey, ctx);
          const jsValue = toJS.toJS(value, stringKey, ctx);
          if (stringKey in map)
            Object.defineProperty(map, stringKey, {
              value: jsValue,
              writable: true,
              enumerable: true,
              configurable: true
            });
          else
            map[stringKey] = jsValue;
        }
      }
      return map;
    }
    function stringifyKey(key, jsKey, ctx) {
      if (jsKey === null)
        return "";
      if (typeof jsKey !== "object")
        return String(jsKey);
      if (identity.isNode(key) && ctx?.doc) {
        const strCtx = stringify.createStringifyContext(ctx.doc, {});
        strCtx.anchors = /* @__PURE__ */ new Set();
        for (const node of ctx.anchors.keys())
          strCtx.anchors.add(node.anchor);
        strCtx.inFlow = true;
        strCtx.inStringifyKey = true;
        const strKey = key.toString(strCtx);
        if (!ctx.mapKeyWarned) {
          let jsonStr = JSON.stringify(strKey);
          if (jsonStr.length > 40)
            jsonStr = jsonStr.substring(0, 36) + '..."';
          log.warn(ctx.doc.options.logLevel, `Keys with collection values will be stringified due to JS Object restrictions: ${jsonStr}. Set mapAsMap: true to use object keys.`);
          ctx.mapKeyWarned = true;
        }
        return strKey;
      }
      return JSON.stringify(jsKey);
    }
    exports2.addPairToJSMap = addPairToJSMap;
  }
});

// node_modules/yaml/dist/nodes/Pair.js
var require_Pair = __commonJS({
  "node_modules/yaml/dist/nodes/Pair.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var stringifyPair = require_stringifyPair();
    var addPairToJSMap = require_addPairToJSMap();
    var identity = require_identity();
    function createPair(key, value, ctx) {
      const k = createNode.createNode(key, void 0, ctx);
      const v = createNode.createNode(value, void 0, ctx);
      return new Pair(k, v);
    }
    var Pair = class _Pair {
      constructor(key, value = null) {
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.PAIR });
        this.key = key;
        this.value = value;
      }
      clone(schema) {
        let { key, value } = this;
        if (identity.isNode(key))
          key = key.clone(schema);
        if (identity.isNode(value))
          value = value.clone(schema);
        return new _Pair(key, value);
      }
      toJSON(_, ctx) {
        const pair = ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        return addPairToJSMap.addPairToJSMap(ctx, pair, this);
      }
      toString(ctx, onComment, onChompKeep) {
        return ctx?.doc ? stringifyPair.stringifyPair(this, ctx, onComment, onChompKeep) : JSON.stringify(this);
      }
    };
    exports2.Pair = Pair;
    exports2.createPair = createPair;
  }
});

// node_modules/yaml/dist/stringify/stringifyCollection.js
var require_stringifyCollection = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyCollection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyCollection(collection, ctx, options) {
      const flow = ctx.inFlow ?? collection.flow;
      const stringify2 = flow ? stringifyFlowCollection : stringifyBlockCollection;
      return stringify2(collection, ctx, options);
    }
    function stringifyBlockCollection({ comment, items }, ctx, { blockItemPrefix, flowChars, itemIndent, onChompKeep, onComment }) {
      const { indent: indent2, options: { commentString } } = ctx;
      const itemCtx = Object.assign({}, ctx, { indent: itemIndent, type: null });
      let chompKeep = false;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment2 = null;
        if (identity.isNode(item)) {
          if (!chompKeep && item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, chompKeep);
          if (item.comment)
            comment2 = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (!chompKeep && ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, chompKeep);
          }
        }
        chompKeep = false;
        let str2 = stringify.stringify(item, itemCtx, () => comment2 = null, () => chompKeep = true);
        if (comment2)
          str2 += stringifyComment.lineComment(str2, itemIndent, commentString(comment2));
        if (chompKeep && comment2)
          chompKeep = false;
        lines.push(blockItemPrefix + str2);
      }
      let str;
      if (lines.length === 0) {
        str = flowChars.start + flowChars.end;
      } else {
        str = lines[0];
        for (let i = 1; i < lines.length; ++i) {
          const line = lines[i];
          str += line ? `
${indent2}${line}` : "\n";
        }
      }
      if (comment) {
        str += "\n" + stringifyComment.indentComment(commentString(comment), indent2);
        if (onComment)
          onComment();
      } else if (chompKeep && onChompKeep)
        onChompKeep();
      return str;
    }
    function stringifyFlowCollection({ items }, ctx, { flowChars, itemIndent }) {
      const { indent: indent2, indentStep, flowCollectionPadding: fcPadding, options: { commentString } } = ctx;
      itemIndent += indentStep;
      const itemCtx = Object.assign({}, ctx, {
        indent: itemIndent,
        inFlow: true,
        type: null
      });
      let reqNewline = false;
      let linesAtValue = 0;
      const lines = [];
      for (let i = 0; i < items.length; ++i) {
        const item = items[i];
        let comment = null;
        if (identity.isNode(item)) {
          if (item.spaceBefore)
            lines.push("");
          addCommentBefore(ctx, lines, item.commentBefore, false);
          if (item.comment)
            comment = item.comment;
        } else if (identity.isPair(item)) {
          const ik = identity.isNode(item.key) ? item.key : null;
          if (ik) {
            if (ik.spaceBefore)
              lines.push("");
            addCommentBefore(ctx, lines, ik.commentBefore, false);
            if (ik.comment)
              reqNewline = true;
          }
          const iv = identity.isNode(item.value) ? item.value : null;
          if (iv) {
            if (iv.comment)
              comment = iv.comment;
            if (iv.commentBefore)
              reqNewline = true;
          } else if (item.value == null && ik?.comment) {
            comment = ik.comment;
          }
        }
        if (comment)
          reqNewline = true;
        let str = stringify.stringify(item, itemCtx, () => comment = null);
        reqNewline || (reqNewline = lines.length > linesAtValue || str.includes("\n"));
        if (i < items.length - 1) {
          str += ",";
        } else if (ctx.options.trailingComma) {
          if (ctx.options.lineWidth > 0) {
            reqNewline || (reqNewline = lines.reduce((sum2, line) => sum2 + line.length + 2, 2) + (str.length + 2) > ctx.options.lineWidth);
          }
          if (reqNewline) {
            str += ",";
          }
        }
        if (comment)
          str += stringifyComment.lineComment(str, itemIndent, commentString(comment));
        lines.push(str);
        linesAtValue = lines.length;
      }
      const { start, end } = flowChars;
      if (lines.length === 0) {
        return start + end;
      } else {
        if (!reqNewline) {
          const len = lines.reduce((sum2, line) => sum2 + line.length + 2, 2);
          reqNewline = ctx.options.lineWidth > 0 && len > ctx.options.lineWidth;
        }
        if (reqNewline) {
          let str = start;
          for (const line of lines)
            str += line ? `
${indentStep}${indent2}${line}` : "\n";
          return `${str}
${indent2}${end}`;
        } else {
          return `${start}${fcPadding}${lines.join(" ")}${fcPadding}${end}`;
        }
      }
    }
    function addCommentBefore({ indent: indent2, options: { commentString } }, lines, comment, chompKeep) {
      if (comment && chompKeep)
        comment = comment.replace(/^\n+/, "");
      if (comment) {
        const ic = stringifyComment.indentComment(commentString(comment), indent2);
        lines.push(ic.trimStart());
      }
    }
    exports2.stringifyCollection = stringifyCollection;
  }
});

// node_modules/yaml/dist/nodes/YAMLMap.js
var require_YAMLMap = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLMap.js"(exports2) {
    "use strict";
    var stringifyCollection = require_stringifyCollection();
    var addPairToJSMap = require_addPairToJSMap();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    function findPair(items, key) {
      const k = identity.isScalar(key) ? key.value : key;
      for (const it of items) {
        if (identity.isPair(it)) {
          if (it.key === key || it.key === k)
            return it;
          if (identity.isScalar(it.key) && it.key.value === k)
            return it;
        }
      }
      return void 0;
    }
    var YAMLMap = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:map";
      }
      constructor(schema) {
        super(identity.MAP, schema);
        this.items = [];
      }
      /**
       * A generic collection parsing method that can be extended
       * to other node classes that inherit from YAMLMap
       */
      static from(schema, obj, ctx) {
        const { keepUndefined, replacer } = ctx;
        const map = new this(schema);
        const add2 = (key, value) => {
          if (typeof replacer === "function")
            value = replacer.call(obj, key, value);
          else if (Array.isArray(replacer) && !replacer.includes(key))
            return;
          if (value !== void 0 || keepUndefined)
            map.items.push(Pair.createPair(key, value, ctx));
        };
        if (obj instanceof Map) {
          for (const [key, value] of obj)
            add2(key, value);
        } else if (obj && typeof obj === "object") {
          for (const key of Object.keys(obj))
            add2(key, obj[key]);
        }
        if (typeof schema.sortMapEntries === "function") {
          map.items.sort(schema.sortMapEntries);
        }
        return map;
      }
      /**
       * Adds a value to the collection.
       *
       * @param overwrite - If not set `true`, using a key that is already in the
       *   collection will throw. Otherwise, overwrites the previous value.
       */
      add(pair, overwrite) {
        let _pair;
        if (identity.isPair(pair))
          _pair = pair;
        else if (!pair || typeof pair !== "object" || !("key" in pair)) {
          _pair = new Pair.Pair(pair, pair?.value);
        } else
          _pair = new Pair.Pair(pair.key, pair.value);
        const prev = findPair(this.items, _pair.key);
        const sortEntries = this.schema?.sortMapEntries;
        if (prev) {
          if (!overwrite)
            throw new Error(`Key ${_pair.key} already set`);
          if (identity.isScalar(prev.value) && Scalar.isScalarValue(_pair.value))
            prev.value.value = _pair.value;
          else
            prev.value = _pair.value;
        } else if (sortEntries) {
          const i = this.items.findIndex((item) => sortEntries(_pair, item) < 0);
          if (i === -1)
            this.items.push(_pair);
          else
            this.items.splice(i, 0, _pair);
        } else {
          this.items.push(_pair);
        }
      }
      delete(key) {
        const it = findPair(this.items, key);
        if (!it)
          return false;
        const del = this.items.splice(this.items.indexOf(it), 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const it = findPair(this.items, key);
        const node = it?.value;
        return (!keepScalar && identity.isScalar(node) ? node.value : node) ?? void 0;
      }
      has(key) {
        return !!findPair(this.items, key);
      }
      set(key, value) {
        this.add(new Pair.Pair(key, value), true);
      }
      /**
       * @param ctx - Conversion context, originally set in Document#toJS()
       * @param {Class} Type - If set, forces the returned collection type
       * @returns Instance of Type, Map, or Object
       */
      toJSON(_, ctx, Type) {
        const map = Type ? new Type() : ctx?.mapAsMap ? /* @__PURE__ */ new Map() : {};
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const item of this.items)
          addPairToJSMap.addPairToJSMap(ctx, map, item);
        return map;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        for (const item of this.items) {
          if (!identity.isPair(item))
            throw new Error(`Map items must all be pairs; found ${JSON.stringify(item)} instead`);
        }
        if (!ctx.allNullValues && this.hasAllNullValues(false))
          ctx = Object.assign({}, ctx, { allNullValues: true });
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "",
          flowChars: { start: "{", end: "}" },
          itemIndent: ctx.indent || "",
          onChompKeep,
          onComment
        });
      }
    };
    exports2.YAMLMap = YAMLMap;
    exports2.findPair = findPair;
  }
});

// node_modules/yaml/dist/schema/common/map.js
var require_map = __commonJS({
  "node_modules/yaml/dist/schema/common/map.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var YAMLMap = require_YAMLMap();
    var map = {
      collection: "map",
      default: true,
      nodeClass: YAMLMap.YAMLMap,
      tag: "tag:yaml.org,2002:map",
      resolve(map2, onError) {
        if (!identity.isMap(map2))
          onError("Expected a mapping for this tag");
        return map2;
      },
      createNode: (schema, obj, ctx) => YAMLMap.YAMLMap.from(schema, obj, ctx)
    };
    exports2.map = map;
  }
});

// node_modules/yaml/dist/nodes/YAMLSeq.js
var require_YAMLSeq = __commonJS({
  "node_modules/yaml/dist/nodes/YAMLSeq.js"(exports2) {
    "use strict";
    var createNode = require_createNode();
    var stringifyCollection = require_stringifyCollection();
    var Collection = require_Collection();
    var identity = require_identity();
    var Scalar = require_Scalar();
    var toJS = require_toJS();
    var YAMLSeq = class extends Collection.Collection {
      static get tagName() {
        return "tag:yaml.org,2002:seq";
      }
      constructor(schema) {
        super(identity.SEQ, schema);
        this.items = [];
      }
      add(value) {
        this.items.push(value);
      }
      /**
       * Removes a value from the collection.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       *
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return false;
        const del = this.items.splice(idx, 1);
        return del.length > 0;
      }
      get(key, keepScalar) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          return void 0;
        const it = this.items[idx];
        return !keepScalar && identity.isScalar(it) ? it.value : it;
      }
      /**
       * Checks if the collection includes a value with the key `key`.
       *
       * `key` must contain a representation of an integer for this to succeed.
       * It may be wrapped in a `Scalar`.
       */
      has(key) {
        const idx = asItemIndex(key);
        return typeof idx === "number" && idx < this.items.length;
      }
      /**
       * Sets a value in this collection. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       *
       * If `key` does not contain a representation of an integer, this will throw.
       * It may be wrapped in a `Scalar`.
       */
      set(key, value) {
        const idx = asItemIndex(key);
        if (typeof idx !== "number")
          throw new Error(`Expected a valid index, not ${key}.`);
        const prev = this.items[idx];
        if (identity.isScalar(prev) && Scalar.isScalarValue(value))
          prev.value = value;
        else
          this.items[idx] = value;
      }
      toJSON(_, ctx) {
        const seq = [];
        if (ctx?.onCreate)
          ctx.onCreate(seq);
        let i = 0;
        for (const item of this.items)
          seq.push(toJS.toJS(item, String(i++), ctx));
        return seq;
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        return stringifyCollection.stringifyCollection(this, ctx, {
          blockItemPrefix: "- ",
          flowChars: { start: "[", end: "]" },
          itemIndent: (ctx.indent || "") + "  ",
          onChompKeep,
          onComment
        });
      }
      static from(schema, obj, ctx) {
        const { replacer } = ctx;
        const seq = new this(schema);
        if (obj && Symbol.iterator in Object(obj)) {
          let i = 0;
          for (let it of obj) {
            if (typeof replacer === "function") {
              const key = obj instanceof Set ? it : String(i++);
              it = replacer.call(obj, key, it);
            }
            seq.items.push(createNode.createNode(it, void 0, ctx));
          }
        }
        return seq;
      }
    };
    function asItemIndex(key) {
      let idx = identity.isScalar(key) ? key.value : key;
      if (idx && typeof idx === "string")
        idx = Number(idx);
      return typeof idx === "number" && Number.isInteger(idx) && idx >= 0 ? idx : null;
    }
    exports2.YAMLSeq = YAMLSeq;
  }
});

// node_modules/yaml/dist/schema/common/seq.js
var require_seq = __commonJS({
  "node_modules/yaml/dist/schema/common/seq.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var YAMLSeq = require_YAMLSeq();
    var seq = {
      collection: "seq",
      default: true,
      nodeClass: YAMLSeq.YAMLSeq,
      tag: "tag:yaml.org,2002:seq",
      resolve(seq2, onError) {
        if (!identity.isSeq(seq2))
          onError("Expected a sequence for this tag");
        return seq2;
      },
      createNode: (schema, obj, ctx) => YAMLSeq.YAMLSeq.from(schema, obj, ctx)
    };
    exports2.seq = seq;
  }
});

// node_modules/yaml/dist/schema/common/string.js
var require_string = __commonJS({
  "node_modules/yaml/dist/schema/common/string.js"(exports2) {
    "use strict";
    var stringifyString = require_stringifyString();
    var string2 = {
      identify: (value) => typeof value === "string",
      default: true,
      tag: "tag:yaml.org,2002:str",
      resolve: (str) => str,
      stringify(item, ctx, onComment, onChompKeep) {
        ctx = Object.assign({ actualString: true }, ctx);
        return stringifyString.stringifyString(item, ctx, onComment, onChompKeep);
      }
    };
    exports2.string = string2;
  }
});

// node_modules/yaml/dist/schema/common/null.js
var require_null = __commonJS({
  "node_modules/yaml/dist/schema/common/null.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var nullTag = {
      identify: (value) => value == null,
      createNode: () => new Scalar.Scalar(null),
      default: true,
      tag: "tag:yaml.org,2002:null",
      test: /^(?:~|[Nn]ull|NULL)?$/,
      resolve: () => new Scalar.Scalar(null),
      stringify: ({ source }, ctx) => typeof source === "string" && nullTag.test.test(source) ? source : ctx.options.nullStr
    };
    exports2.nullTag = nullTag;
  }
});

// node_modules/yaml/dist/schema/core/bool.js
var require_bool = __commonJS({
  "node_modules/yaml/dist/schema/core/bool.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var boolTag = {
      identify: (value) => typeof value === "boolean",
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:[Tt]rue|TRUE|[Ff]alse|FALSE)$/,
      resolve: (str) => new Scalar.Scalar(str[0] === "t" || str[0] === "T"),
      stringify({ source, value }, ctx) {
        if (source && boolTag.test.test(source)) {
          const sv = source[0] === "t" || source[0] === "T";
          if (value === sv)
            return source;
        }
        return value ? ctx.options.trueStr : ctx.options.falseStr;
      }
    };
    exports2.boolTag = boolTag;
  }
});

// node_modules/yaml/dist/stringify/stringifyNumber.js
var require_stringifyNumber = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyNumber.js"(exports2) {
    "use strict";
    function stringifyNumber({ format: format2, minFractionDigits, tag, value }) {
      if (typeof value === "bigint")
        return String(value);
      const num = typeof value === "number" ? value : Number(value);
      if (!isFinite(num))
        return isNaN(num) ? ".nan" : num < 0 ? "-.inf" : ".inf";
      let n = Object.is(value, -0) ? "-0" : JSON.stringify(value);
      if (!format2 && minFractionDigits && (!tag || tag === "tag:yaml.org,2002:float") && /^-?\d/.test(n) && !n.includes("e")) {
        let i = n.indexOf(".");
        if (i < 0) {
          i = n.length;
          n += ".";
        }
        let d = minFractionDigits - (n.length - i - 1);
        while (d-- > 0)
          n += "0";
      }
      return n;
    }
    exports2.stringifyNumber = stringifyNumber;
  }
});

// node_modules/yaml/dist/schema/core/float.js
var require_float = __commonJS({
  "node_modules/yaml/dist/schema/core/float.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:\.[0-9]+|[0-9]+\.[0-9]*)$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str));
        const dot = str.indexOf(".");
        if (dot !== -1 && str[str.length - 1] === "0")
          node.minFractionDigits = str.length - dot - 1;
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports2.float = float;
    exports2.floatExp = floatExp;
    exports2.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/core/int.js
var require_int = __commonJS({
  "node_modules/yaml/dist/schema/core/int.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    var intResolve = (str, offset, radix, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str.substring(offset), radix);
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value) && value >= 0)
        return prefix + value.toString(radix);
      return stringifyNumber.stringifyNumber(node);
    }
    var intOct = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^0o[0-7]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 8, opt),
      stringify: (node) => intStringify(node, 8, "0o")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: (value) => intIdentify(value) && value >= 0,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^0x[0-9a-fA-F]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports2.int = int;
    exports2.intHex = intHex;
    exports2.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/core/schema.js
var require_schema = __commonJS({
  "node_modules/yaml/dist/schema/core/schema.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.boolTag,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float
    ];
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/json/schema.js
var require_schema2 = __commonJS({
  "node_modules/yaml/dist/schema/json/schema.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var map = require_map();
    var seq = require_seq();
    function intIdentify(value) {
      return typeof value === "bigint" || Number.isInteger(value);
    }
    var stringifyJSON = ({ value }) => JSON.stringify(value);
    var jsonScalars = [
      {
        identify: (value) => typeof value === "string",
        default: true,
        tag: "tag:yaml.org,2002:str",
        resolve: (str) => str,
        stringify: stringifyJSON
      },
      {
        identify: (value) => value == null,
        createNode: () => new Scalar.Scalar(null),
        default: true,
        tag: "tag:yaml.org,2002:null",
        test: /^null$/,
        resolve: () => null,
        stringify: stringifyJSON
      },
      {
        identify: (value) => typeof value === "boolean",
        default: true,
        tag: "tag:yaml.org,2002:bool",
        test: /^true$|^false$/,
        resolve: (str) => str === "true",
        stringify: stringifyJSON
      },
      {
        identify: intIdentify,
        default: true,
        tag: "tag:yaml.org,2002:int",
        test: /^-?(?:0|[1-9][0-9]*)$/,
        resolve: (str, _onError, { intAsBigInt }) => intAsBigInt ? BigInt(str) : parseInt(str, 10),
        stringify: ({ value }) => intIdentify(value) ? value.toString() : JSON.stringify(value)
      },
      {
        identify: (value) => typeof value === "number",
        default: true,
        tag: "tag:yaml.org,2002:float",
        test: /^-?(?:0|[1-9][0-9]*)(?:\.[0-9]*)?(?:[eE][-+]?[0-9]+)?$/,
        resolve: (str) => parseFloat(str),
        stringify: stringifyJSON
      }
    ];
    var jsonError = {
      default: true,
      tag: "",
      test: /^/,
      resolve(str, onError) {
        onError(`Unresolved plain scalar ${JSON.stringify(str)}`);
        return str;
      }
    };
    var schema = [map.map, seq.seq].concat(jsonScalars, jsonError);
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/binary.js
var require_binary = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/binary.js"(exports2) {
    "use strict";
    var node_buffer = require("buffer");
    var Scalar = require_Scalar();
    var stringifyString = require_stringifyString();
    var binary = {
      identify: (value) => value instanceof Uint8Array,
      // Buffer inherits from Uint8Array
      default: false,
      tag: "tag:yaml.org,2002:binary",
      /**
       * Returns a Buffer in node and an Uint8Array in browsers
       *
       * To use the resulting buffer as an image, you'll want to do something like:
       *
       *   const blob = new Blob([buffer], { type: 'image/jpeg' })
       *   document.querySelector('#photo').src = URL.createObjectURL(blob)
       */
      resolve(src, onError) {
        if (typeof node_buffer.Buffer === "function") {
          return node_buffer.Buffer.from(src, "base64");
        } else if (typeof atob === "function") {
          const str = atob(src.replace(/[\n\r]/g, ""));
          const buffer = new Uint8Array(str.length);
          for (let i = 0; i < str.length; ++i)
            buffer[i] = str.charCodeAt(i);
          return buffer;
        } else {
          onError("This environment does not support reading binary tags; either Buffer or atob is required");
          return src;
        }
      },
      stringify({ comment, type, value }, ctx, onComment, onChompKeep) {
        if (!value)
          return "";
        const buf = value;
        let str;
        if (typeof node_buffer.Buffer === "function") {
          str = buf instanceof node_buffer.Buffer ? buf.toString("base64") : node_buffer.Buffer.from(buf.buffer).toString("base64");
        } else if (typeof btoa === "function") {
          let s = "";
          for (let i = 0; i < buf.length; ++i)
            s += String.fromCharCode(buf[i]);
          str = btoa(s);
        } else {
          throw new Error("This environment does not support writing binary tags; either Buffer or btoa is required");
        }
        type ?? (type = Scalar.Scalar.BLOCK_LITERAL);
        if (type !== Scalar.Scalar.QUOTE_DOUBLE) {
          const lineWidth = Math.max(ctx.options.lineWidth - ctx.indent.length, ctx.options.minContentWidth);
          const n = Math.ceil(str.length / lineWidth);
          const lines = new Array(n);
          for (let i = 0, o = 0; i < n; ++i, o += lineWidth) {
            lines[i] = str.substr(o, lineWidth);
          }
          str = lines.join(type === Scalar.Scalar.BLOCK_LITERAL ? "\n" : " ");
        }
        return stringifyString.stringifyString({ comment, type, value: str }, ctx, onComment, onChompKeep);
      }
    };
    exports2.binary = binary;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/pairs.js
var require_pairs = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/pairs.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLSeq = require_YAMLSeq();
    function resolvePairs(seq, onError) {
      if (identity.isSeq(seq)) {
        for (let i = 0; i < seq.items.length; ++i) {
          let item = seq.items[i];
          if (identity.isPair(item))
            continue;
          else if (identity.isMap(item)) {
            if (item.items.length > 1)
              onError("Each pair must have its own sequence indicator");
            const pair = item.items[0] || new Pair.Pair(new Scalar.Scalar(null));
            if (item.commentBefore)
              pair.key.commentBefore = pair.key.commentBefore ? `${item.commentBefore}
${pair.key.commentBefore}` : item.commentBefore;
            if (item.comment) {
              const cn = pair.value ?? pair.key;
              cn.comment = cn.comment ? `${item.comment}
${cn.comment}` : item.comment;
            }
            item = pair;
          }
          seq.items[i] = identity.isPair(item) ? item : new Pair.Pair(item);
        }
      } else
        onError("Expected a sequence for this tag");
      return seq;
    }
    function createPairs(schema, iterable, ctx) {
      const { replacer } = ctx;
      const pairs2 = new YAMLSeq.YAMLSeq(schema);
      pairs2.tag = "tag:yaml.org,2002:pairs";
      let i = 0;
      if (iterable && Symbol.iterator in Object(iterable))
        for (let it of iterable) {
          if (typeof replacer === "function")
            it = replacer.call(iterable, String(i++), it);
          let key, value;
          if (Array.isArray(it)) {
            if (it.length === 2) {
              key = it[0];
              value = it[1];
            } else
              throw new TypeError(`Expected [key, value] tuple: ${it}`);
          } else if (it && it instanceof Object) {
            const keys = Object.keys(it);
            if (keys.length === 1) {
              key = keys[0];
              value = it[key];
            } else {
              throw new TypeError(`Expected tuple with one key, not ${keys.length} keys`);
            }
          } else {
            key = it;
          }
          pairs2.items.push(Pair.createPair(key, value, ctx));
        }
      return pairs2;
    }
    var pairs = {
      collection: "seq",
      default: false,
      tag: "tag:yaml.org,2002:pairs",
      resolve: resolvePairs,
      createNode: createPairs
    };
    exports2.createPairs = createPairs;
    exports2.pairs = pairs;
    exports2.resolvePairs = resolvePairs;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/omap.js
var require_omap = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/omap.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var toJS = require_toJS();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var pairs = require_pairs();
    var YAMLOMap = class _YAMLOMap extends YAMLSeq.YAMLSeq {
      constructor() {
        super();
        this.add = YAMLMap.YAMLMap.prototype.add.bind(this);
        this.delete = YAMLMap.YAMLMap.prototype.delete.bind(this);
        this.get = YAMLMap.YAMLMap.prototype.get.bind(this);
        this.has = YAMLMap.YAMLMap.prototype.has.bind(this);
        this.set = YAMLMap.YAMLMap.prototype.set.bind(this);
        this.tag = _YAMLOMap.tag;
      }
      /**
       * If `ctx` is given, the return type is actually `Map<unknown, unknown>`,
       * but TypeScript won't allow widening the signature of a child method.
       */
      toJSON(_, ctx) {
        if (!ctx)
          return super.toJSON(_);
        const map = /* @__PURE__ */ new Map();
        if (ctx?.onCreate)
          ctx.onCreate(map);
        for (const pair of this.items) {
          let key, value;
          if (identity.isPair(pair)) {
            key = toJS.toJS(pair.key, "", ctx);
            value = toJS.toJS(pair.value, key, ctx);
          } else {
            key = toJS.toJS(pair, "", ctx);
          }
          if (map.has(key))
            throw new Error("Ordered maps must not include duplicate keys");
          map.set(key, value);
        }
        return map;
      }
      static from(schema, iterable, ctx) {
        const pairs$1 = pairs.createPairs(schema, iterable, ctx);
        const omap2 = new this();
        omap2.items = pairs$1.items;
        return omap2;
      }
    };
    YAMLOMap.tag = "tag:yaml.org,2002:omap";
    var omap = {
      collection: "seq",
      identify: (value) => value instanceof Map,
      nodeClass: YAMLOMap,
      default: false,
      tag: "tag:yaml.org,2002:omap",
      resolve(seq, onError) {
        const pairs$1 = pairs.resolvePairs(seq, onError);
        const seenKeys = [];
        for (const { key } of pairs$1.items) {
          if (identity.isScalar(key)) {
            if (seenKeys.includes(key.value)) {
              onError(`Ordered maps must not include duplicate keys: ${key.value}`);
            } else {
              seenKeys.push(key.value);
            }
          }
        }
        return Object.assign(new YAMLOMap(), pairs$1);
      },
      createNode: (schema, iterable, ctx) => YAMLOMap.from(schema, iterable, ctx)
    };
    exports2.YAMLOMap = YAMLOMap;
    exports2.omap = omap;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/bool.js
var require_bool2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/bool.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    function boolStringify({ value, source }, ctx) {
      const boolObj = value ? trueTag : falseTag;
      if (source && boolObj.test.test(source))
        return source;
      return value ? ctx.options.trueStr : ctx.options.falseStr;
    }
    var trueTag = {
      identify: (value) => value === true,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:Y|y|[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/,
      resolve: () => new Scalar.Scalar(true),
      stringify: boolStringify
    };
    var falseTag = {
      identify: (value) => value === false,
      default: true,
      tag: "tag:yaml.org,2002:bool",
      test: /^(?:N|n|[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/,
      resolve: () => new Scalar.Scalar(false),
      stringify: boolStringify
    };
    exports2.falseTag = falseTag;
    exports2.trueTag = trueTag;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/float.js
var require_float2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/float.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var stringifyNumber = require_stringifyNumber();
    var floatNaN = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^(?:[-+]?\.(?:inf|Inf|INF)|\.nan|\.NaN|\.NAN)$/,
      resolve: (str) => str.slice(-3).toLowerCase() === "nan" ? NaN : str[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY,
      stringify: stringifyNumber.stringifyNumber
    };
    var floatExp = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "EXP",
      test: /^[-+]?(?:[0-9][0-9_]*)?(?:\.[0-9_]*)?[eE][-+]?[0-9]+$/,
      resolve: (str) => parseFloat(str.replace(/_/g, "")),
      stringify(node) {
        const num = Number(node.value);
        return isFinite(num) ? num.toExponential() : stringifyNumber.stringifyNumber(node);
      }
    };
    var float = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      test: /^[-+]?(?:[0-9][0-9_]*)?\.[0-9_]*$/,
      resolve(str) {
        const node = new Scalar.Scalar(parseFloat(str.replace(/_/g, "")));
        const dot = str.indexOf(".");
        if (dot !== -1) {
          const f = str.substring(dot + 1).replace(/_/g, "");
          if (f[f.length - 1] === "0")
            node.minFractionDigits = f.length;
        }
        return node;
      },
      stringify: stringifyNumber.stringifyNumber
    };
    exports2.float = float;
    exports2.floatExp = floatExp;
    exports2.floatNaN = floatNaN;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/int.js
var require_int2 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/int.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    var intIdentify = (value) => typeof value === "bigint" || Number.isInteger(value);
    function intResolve(str, offset, radix, { intAsBigInt }) {
      const sign = str[0];
      if (sign === "-" || sign === "+")
        offset += 1;
      str = str.substring(offset).replace(/_/g, "");
      if (intAsBigInt) {
        switch (radix) {
          case 2:
            str = `0b${str}`;
            break;
          case 8:
            str = `0o${str}`;
            break;
          case 16:
            str = `0x${str}`;
            break;
        }
        const n2 = BigInt(str);
        return sign === "-" ? BigInt(-1) * n2 : n2;
      }
      const n = parseInt(str, radix);
      return sign === "-" ? -1 * n : n;
    }
    function intStringify(node, radix, prefix) {
      const { value } = node;
      if (intIdentify(value)) {
        const str = value.toString(radix);
        return value < 0 ? "-" + prefix + str.substr(1) : prefix + str;
      }
      return stringifyNumber.stringifyNumber(node);
    }
    var intBin = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "BIN",
      test: /^[-+]?0b[0-1_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 2, opt),
      stringify: (node) => intStringify(node, 2, "0b")
    };
    var intOct = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "OCT",
      test: /^[-+]?0[0-7_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 1, 8, opt),
      stringify: (node) => intStringify(node, 8, "0")
    };
    var int = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      test: /^[-+]?[0-9][0-9_]*$/,
      resolve: (str, _onError, opt) => intResolve(str, 0, 10, opt),
      stringify: stringifyNumber.stringifyNumber
    };
    var intHex = {
      identify: intIdentify,
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "HEX",
      test: /^[-+]?0x[0-9a-fA-F_]+$/,
      resolve: (str, _onError, opt) => intResolve(str, 2, 16, opt),
      stringify: (node) => intStringify(node, 16, "0x")
    };
    exports2.int = int;
    exports2.intBin = intBin;
    exports2.intHex = intHex;
    exports2.intOct = intOct;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/set.js
var require_set = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/set.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSet = class _YAMLSet extends YAMLMap.YAMLMap {
      constructor(schema) {
        super(schema);
        this.tag = _YAMLSet.tag;
      }
      add(key) {
        let pair;
        if (identity.isPair(key))
          pair = key;
        else if (key && typeof key === "object" && "key" in key && "value" in key && key.value === null)
          pair = new Pair.Pair(key.key, null);
        else
          pair = new Pair.Pair(key, null);
        const prev = YAMLMap.findPair(this.items, pair.key);
        if (!prev)
          this.items.push(pair);
      }
      /**
       * If `keepPair` is `true`, returns the Pair matching `key`.
       * Otherwise, returns the value of that Pair's key.
       */
      get(key, keepPair) {
        const pair = YAMLMap.findPair(this.items, key);
        return !keepPair && identity.isPair(pair) ? identity.isScalar(pair.key) ? pair.key.value : pair.key : pair;
      }
      set(key, value) {
        if (typeof value !== "boolean")
          throw new Error(`Expected boolean value for set(key, value) in a YAML set, not ${typeof value}`);
        const prev = YAMLMap.findPair(this.items, key);
        if (prev && !value) {
          this.items.splice(this.items.indexOf(prev), 1);
        } else if (!prev && value) {
          this.items.push(new Pair.Pair(key));
        }
      }
      toJSON(_, ctx) {
        return super.toJSON(_, ctx, Set);
      }
      toString(ctx, onComment, onChompKeep) {
        if (!ctx)
          return JSON.stringify(this);
        if (this.hasAllNullValues(true))
          return super.toString(Object.assign({}, ctx, { allNullValues: true }), onComment, onChompKeep);
        else
          throw new Error("Set items must all have null values");
      }
      static from(schema, iterable, ctx) {
        const { replacer } = ctx;
        const set2 = new this(schema);
        if (iterable && Symbol.iterator in Object(iterable))
          for (let value of iterable) {
            if (typeof replacer === "function")
              value = replacer.call(iterable, value, value);
            set2.items.push(Pair.createPair(value, null, ctx));
          }
        return set2;
      }
    };
    YAMLSet.tag = "tag:yaml.org,2002:set";
    var set = {
      collection: "map",
      identify: (value) => value instanceof Set,
      nodeClass: YAMLSet,
      default: false,
      tag: "tag:yaml.org,2002:set",
      createNode: (schema, iterable, ctx) => YAMLSet.from(schema, iterable, ctx),
      resolve(map, onError) {
        if (identity.isMap(map)) {
          if (map.hasAllNullValues(true))
            return Object.assign(new YAMLSet(), map);
          else
            onError("Set items must all have null values");
        } else
          onError("Expected a mapping for this tag");
        return map;
      }
    };
    exports2.YAMLSet = YAMLSet;
    exports2.set = set;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/timestamp.js
var require_timestamp = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/timestamp.js"(exports2) {
    "use strict";
    var stringifyNumber = require_stringifyNumber();
    function parseSexagesimal(str, asBigInt) {
      const sign = str[0];
      const parts = sign === "-" || sign === "+" ? str.substring(1) : str;
      const num = (n) => asBigInt ? BigInt(n) : Number(n);
      const res = parts.replace(/_/g, "").split(":").reduce((res2, p) => res2 * num(60) + num(p), num(0));
      return sign === "-" ? num(-1) * res : res;
    }
    function stringifySexagesimal(node) {
      let { value } = node;
      let num = (n) => n;
      if (typeof value === "bigint")
        num = (n) => BigInt(n);
      else if (isNaN(value) || !isFinite(value))
        return stringifyNumber.stringifyNumber(node);
      let sign = "";
      if (value < 0) {
        sign = "-";
        value *= num(-1);
      }
      const _60 = num(60);
      const parts = [value % _60];
      if (value < 60) {
        parts.unshift(0);
      } else {
        value = (value - parts[0]) / _60;
        parts.unshift(value % _60);
        if (value >= 60) {
          value = (value - parts[0]) / _60;
          parts.unshift(value);
        }
      }
      return sign + parts.map((n) => String(n).padStart(2, "0")).join(":").replace(/000000\d*$/, "");
    }
    var intTime = {
      identify: (value) => typeof value === "bigint" || Number.isInteger(value),
      default: true,
      tag: "tag:yaml.org,2002:int",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+$/,
      resolve: (str, _onError, { intAsBigInt }) => parseSexagesimal(str, intAsBigInt),
      stringify: stringifySexagesimal
    };
    var floatTime = {
      identify: (value) => typeof value === "number",
      default: true,
      tag: "tag:yaml.org,2002:float",
      format: "TIME",
      test: /^[-+]?[0-9][0-9_]*(?::[0-5]?[0-9])+\.[0-9_]*$/,
      resolve: (str) => parseSexagesimal(str, false),
      stringify: stringifySexagesimal
    };
    var timestamp = {
      identify: (value) => value instanceof Date,
      default: true,
      tag: "tag:yaml.org,2002:timestamp",
      // If the time zone is omitted, the timestamp is assumed to be specified in UTC. The time part
      // may be omitted altogether, resulting in a date format. In such a case, the time part is
      // assumed to be 00:00:00Z (start of day, UTC).
      test: RegExp("^([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})(?:(?:t|T|[ \\t]+)([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(\\.[0-9]+)?)(?:[ \\t]*(Z|[-+][012]?[0-9](?::[0-9]{2})?))?)?$"),
      resolve(str) {
        const match = str.match(timestamp.test);
        if (!match)
          throw new Error("!!timestamp expects a date, starting with yyyy-mm-dd");
        const [, year, month, day, hour, minute, second] = match.map(Number);
        const millisec = match[7] ? Number((match[7] + "00").substr(1, 3)) : 0;
        let date = Date.UTC(year, month - 1, day, hour || 0, minute || 0, second || 0, millisec);
        const tz = match[8];
        if (tz && tz !== "Z") {
          let d = parseSexagesimal(tz, false);
          if (Math.abs(d) < 30)
            d *= 60;
          date -= 6e4 * d;
        }
        return new Date(date);
      },
      stringify: ({ value }) => value?.toISOString().replace(/(T00:00:00)?\.000Z$/, "") ?? ""
    };
    exports2.floatTime = floatTime;
    exports2.intTime = intTime;
    exports2.timestamp = timestamp;
  }
});

// node_modules/yaml/dist/schema/yaml-1.1/schema.js
var require_schema3 = __commonJS({
  "node_modules/yaml/dist/schema/yaml-1.1/schema.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var binary = require_binary();
    var bool = require_bool2();
    var float = require_float2();
    var int = require_int2();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var set = require_set();
    var timestamp = require_timestamp();
    var schema = [
      map.map,
      seq.seq,
      string2.string,
      _null.nullTag,
      bool.trueTag,
      bool.falseTag,
      int.intBin,
      int.intOct,
      int.int,
      int.intHex,
      float.floatNaN,
      float.floatExp,
      float.float,
      binary.binary,
      merge.merge,
      omap.omap,
      pairs.pairs,
      set.set,
      timestamp.intTime,
      timestamp.floatTime,
      timestamp.timestamp
    ];
    exports2.schema = schema;
  }
});

// node_modules/yaml/dist/schema/tags.js
var require_tags = __commonJS({
  "node_modules/yaml/dist/schema/tags.js"(exports2) {
    "use strict";
    var map = require_map();
    var _null = require_null();
    var seq = require_seq();
    var string2 = require_string();
    var bool = require_bool();
    var float = require_float();
    var int = require_int();
    var schema = require_schema();
    var schema$1 = require_schema2();
    var binary = require_binary();
    var merge = require_merge();
    var omap = require_omap();
    var pairs = require_pairs();
    var schema$2 = require_schema3();
    var set = require_set();
    var timestamp = require_timestamp();
    var schemas = /* @__PURE__ */ new Map([
      ["core", schema.schema],
      ["failsafe", [map.map, seq.seq, string2.string]],
      ["json", schema$1.schema],
      ["yaml11", schema$2.schema],
      ["yaml-1.1", schema$2.schema]
    ]);
    var tagsByName = {
      binary: binary.binary,
      bool: bool.boolTag,
      float: float.float,
      floatExp: float.floatExp,
      floatNaN: float.floatNaN,
      floatTime: timestamp.floatTime,
      int: int.int,
      intHex: int.intHex,
      intOct: int.intOct,
      intTime: timestamp.intTime,
      map: map.map,
      merge: merge.merge,
      null: _null.nullTag,
      omap: omap.omap,
      pairs: pairs.pairs,
      seq: seq.seq,
      set: set.set,
      timestamp: timestamp.timestamp
    };
    var coreKnownTags = {
      "tag:yaml.org,2002:binary": binary.binary,
      "tag:yaml.org,2002:merge": merge.merge,
      "tag:yaml.org,2002:omap": omap.omap,
      "tag:yaml.org,2002:pairs": pairs.pairs,
      "tag:yaml.org,2002:set": set.set,
      "tag:yaml.org,2002:timestamp": timestamp.timestamp
    };
    function getTags(customTags, schemaName, addMergeTag) {
      const schemaTags = schemas.get(schemaName);
      if (schemaTags && !customTags) {
        return addMergeTag && !schemaTags.includes(merge.merge) ? schemaTags.concat(merge.merge) : schemaTags.slice();
      }
      let tags = schemaTags;
      if (!tags) {
        if (Array.isArray(customTags))
          tags = [];
        else {
          const keys = Array.from(schemas.keys()).filter((key) => key !== "yaml11").map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown schema "${schemaName}"; use one of ${keys} or define customTags array`);
        }
      }
      if (Array.isArray(customTags)) {
        for (const tag of customTags)
          tags = tags.concat(tag);
      } else if (typeof customTags === "function") {
        tags = customTags(tags.slice());
      }
      if (addMergeTag)
        tags = tags.concat(merge.merge);
      return tags.reduce((tags2, tag) => {
        const tagObj = typeof tag === "string" ? tagsByName[tag] : tag;
        if (!tagObj) {
          const tagName = JSON.stringify(tag);
          const keys = Object.keys(tagsByName).map((key) => JSON.stringify(key)).join(", ");
          throw new Error(`Unknown custom tag ${tagName}; use one of ${keys}`);
        }
        if (!tags2.includes(tagObj))
          tags2.push(tagObj);
        return tags2;
      }, []);
    }
    exports2.coreKnownTags = coreKnownTags;
    exports2.getTags = getTags;
  }
});

// node_modules/yaml/dist/schema/Schema.js
var require_Schema = __commonJS({
  "node_modules/yaml/dist/schema/Schema.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var map = require_map();
    var seq = require_seq();
    var string2 = require_string();
    var tags = require_tags();
    var sortMapEntriesByKey = (a, b) => a.key < b.key ? -1 : a.key > b.key ? 1 : 0;
    var Schema = class _Schema {
      constructor({ compat, customTags, merge, resolveKnownTags, schema, sortMapEntries, toStringDefaults }) {
        this.compat = Array.isArray(compat) ? tags.getTags(compat, "compat") : compat ? tags.getTags(null, compat) : null;
        this.name = typeof schema === "string" && schema || "core";
        this.knownTags = resolveKnownTags ? tags.coreKnownTags : {};
        this.tags = tags.getTags(customTags, this.name, merge);
        this.toStringOptions = toStringDefaults ?? null;
        Object.defineProperty(this, identity.MAP, { value: map.map });
        Object.defineProperty(this, identity.SCALAR, { value: string2.string });
        Object.defineProperty(this, identity.SEQ, { value: seq.seq });
        this.sortMapEntries = typeof sortMapEntries === "function" ? sortMapEntries : sortMapEntries === true ? sortMapEntriesByKey : null;
      }
      clone() {
        const copy = Object.create(_Schema.prototype, Object.getOwnPropertyDescriptors(this));
        copy.tags = this.tags.slice();
        return copy;
      }
    };
    exports2.Schema = Schema;
  }
});

// node_modules/yaml/dist/stringify/stringifyDocument.js
var require_stringifyDocument = __commonJS({
  "node_modules/yaml/dist/stringify/stringifyDocument.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var stringify = require_stringify();
    var stringifyComment = require_stringifyComment();
    function stringifyDocument(doc, options) {
      const lines = [];
      let hasDirectives = options.directives === true;
      if (options.directives !== false && doc.directives) {
        const dir = doc.directives.toString(doc);
        if (dir) {
          lines.push(dir);
          hasDirectives = true;
        } else if (doc.directives.docStart)
          hasDirectives = true;
      }
      if (hasDirectives)
        lines.push("---");
      const ctx = stringify.createStringifyContext(doc, options);
      const { commentString } = ctx.options;
      if (doc.commentBefore) {
        if (lines.length !== 1)
          lines.unshift("");
        const cs = commentString(doc.commentBefore);
        lines.unshift(stringifyComment.indentComment(cs, ""));
      }
      let chompKeep = false;
      let contentComment = null;
      if (doc.contents) {
        if (identity.isNode(doc.contents)) {
          if (doc.contents.spaceBefore && hasDirectives)
            lines.push("");
          if (doc.contents.commentBefore) {
            const cs = commentString(doc.contents.commentBefore);
            lines.push(stringifyComment.indentComment(cs, ""));
          }
          ctx.forceBlockIndent = !!doc.comment;
          contentComment = doc.contents.comment;
        }
        const onChompKeep = contentComment ? void 0 : () => chompKeep = true;
        let body = stringify.stringify(doc.contents, ctx, () => contentComment = null, onChompKeep);
        if (contentComment)
          body += stringifyComment.lineComment(body, "", commentString(contentComment));
        if ((body[0] === "|" || body[0] === ">") && lines[lines.length - 1] === "---") {
          lines[lines.length - 1] = `--- ${body}`;
        } else
          lines.push(body);
      } else {
        lines.push(stringify.stringify(doc.contents, ctx));
      }
      if (doc.directives?.docEnd) {
        if (doc.comment) {
          const cs = commentString(doc.comment);
          if (cs.includes("\n")) {
            lines.push("...");
            lines.push(stringifyComment.indentComment(cs, ""));
          } else {
            lines.push(`... ${cs}`);
          }
        } else {
          lines.push("...");
        }
      } else {
        let dc = doc.comment;
        if (dc && chompKeep)
          dc = dc.replace(/^\n+/, "");
        if (dc) {
          if ((!chompKeep || contentComment) && lines[lines.length - 1] !== "")
            lines.push("");
          lines.push(stringifyComment.indentComment(commentString(dc), ""));
        }
      }
      return lines.join("\n") + "\n";
    }
    exports2.stringifyDocument = stringifyDocument;
  }
});

// node_modules/yaml/dist/doc/Document.js
var require_Document = __commonJS({
  "node_modules/yaml/dist/doc/Document.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var Collection = require_Collection();
    var identity = require_identity();
    var Pair = require_Pair();
    var toJS = require_toJS();
    var Schema = require_Schema();
    var stringifyDocument = require_stringifyDocument();
    var anchors = require_anchors();
    var applyReviver = require_applyReviver();
    var createNode = require_createNode();
    var directives = require_directives();
    var Document = class _Document {
      constructor(value, replacer, options) {
        this.commentBefore = null;
        this.comment = null;
        this.errors = [];
        this.warnings = [];
        Object.defineProperty(this, identity.NODE_TYPE, { value: identity.DOC });
        let _replacer = null;
        if (typeof replacer === "function" || Array.isArray(replacer)) {
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const opt = Object.assign({
          intAsBigInt: false,
          keepSourceTokens: false,
          logLevel: "warn",
          prettyErrors: true,
          strict: true,
          stringKeys: false,
          uniqueKeys: true,
          version: "1.2"
        }, options);
        this.options = opt;
        let { version: version3 } = opt;
        if (options?._directives) {
          this.directives = options._directives.atDocument();
          if (this.directives.yaml.explicit)
            version3 = this.directives.yaml.version;
        } else
          this.directives = new directives.Directives({ version: version3 });
        this.setSchema(version3, options);
        this.contents = value === void 0 ? null : this.createNode(value, _replacer, options);
      }
      /**
       * Create a deep copy of this Document and its contents.
       *
       * Custom Node values that inherit from `Object` still refer to their original instances.
       */
      clone() {
        const copy = Object.create(_Document.prototype, {
          [identity.NODE_TYPE]: { value: identity.DOC }
        });
        copy.commentBefore = this.commentBefore;
        copy.comment = this.comment;
        copy.errors = this.errors.slice();
        copy.warnings = this.warnings.slice();
        copy.options = Object.assign({}, this.options);
        if (this.directives)
          copy.directives = this.directives.clone();
        copy.schema = this.schema.clone();
        copy.contents = identity.isNode(this.contents) ? this.contents.clone(copy.schema) : this.contents;
        if (this.range)
          copy.range = this.range.slice();
        return copy;
      }
      /** Adds a value to the document. */
      add(value) {
        if (assertCollection(this.contents))
          this.contents.add(value);
      }
      /** Adds a value to the document. */
      addIn(path26, value) {
        if (assertCollection(this.contents))
          this.contents.addIn(path26, value);
      }
      /**
       * Create a new `Alias` node, ensuring that the target `node` has the required anchor.
       *
       * If `node` already has an anchor, `name` is ignored.
       * Otherwise, the `node.anchor` value will be set to `name`,
       * or if an anchor with that name is already present in the document,
       * `name` will be used as a prefix for a new unique anchor.
       * If `name` is undefined, the generated anchor will use 'a' as a prefix.
       */
      createAlias(node, name) {
        if (!node.anchor) {
          const prev = anchors.anchorNames(this);
          node.anchor = // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          !name || prev.has(name) ? anchors.findNewAnchor(name || "a", prev) : name;
        }
        return new Alias.Alias(node.anchor);
      }
      createNode(value, replacer, options) {
        let _replacer = void 0;
        if (typeof replacer === "function") {
          value = replacer.call({ "": value }, "", value);
          _replacer = replacer;
        } else if (Array.isArray(replacer)) {
          const keyToStr = (v) => typeof v === "number" || v instanceof String || v instanceof Number;
          const asStr = replacer.filter(keyToStr).map(String);
          if (asStr.length > 0)
            replacer = replacer.concat(asStr);
          _replacer = replacer;
        } else if (options === void 0 && replacer) {
          options = replacer;
          replacer = void 0;
        }
        const { aliasDuplicateObjects, anchorPrefix, flow, keepUndefined, onTagObj, tag } = options ?? {};
        const { onAnchor, setAnchors, sourceObjects } = anchors.createNodeAnchors(
          this,
          // eslint-disable-next-line @typescript-eslint/prefer-nullish-coalescing
          anchorPrefix || "a"
        );
        const ctx = {
          aliasDuplicateObjects: aliasDuplicateObjects ?? true,
          keepUndefined: keepUndefined ?? false,
          onAnchor,
          onTagObj,
          replacer: _replacer,
          schema: this.schema,
          sourceObjects
        };
        const node = createNode.createNode(value, tag, ctx);
        if (flow && identity.isCollection(node))
          node.flow = true;
        setAnchors();
        return node;
      }
      /**
       * Convert a key and a value into a `Pair` using the current schema,
       * recursively wrapping all values as `Scalar` or `Collection` nodes.
       */
      createPair(key, value, options = {}) {
        const k = this.createNode(key, null, options);
        const v = this.createNode(value, null, options);
        return new Pair.Pair(k, v);
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      delete(key) {
        return assertCollection(this.contents) ? this.contents.delete(key) : false;
      }
      /**
       * Removes a value from the document.
       * @returns `true` if the item was found and removed.
       */
      deleteIn(path26) {
        if (Collection.isEmptyPath(path26)) {
          if (this.contents == null)
            return false;
          this.contents = null;
          return true;
        }
        return assertCollection(this.contents) ? this.contents.deleteIn(path26) : false;
      }
      /**
       * Returns item at `key`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      get(key, keepScalar) {
        return identity.isCollection(this.contents) ? this.contents.get(key, keepScalar) : void 0;
      }
      /**
       * Returns item at `path`, or `undefined` if not found. By default unwraps
       * scalar values from their surrounding node; to disable set `keepScalar` to
       * `true` (collections are always returned intact).
       */
      getIn(path26, keepScalar) {
        if (Collection.isEmptyPath(path26))
          return !keepScalar && identity.isScalar(this.contents) ? this.contents.value : this.contents;
        return identity.isCollection(this.contents) ? this.contents.getIn(path26, keepScalar) : void 0;
      }
      /**
       * Checks if the document includes a value with the key `key`.
       */
      has(key) {
        return identity.isCollection(this.contents) ? this.contents.has(key) : false;
      }
      /**
       * Checks if the document includes a value at `path`.
       */
      hasIn(path26) {
        if (Collection.isEmptyPath(path26))
          return this.contents !== void 0;
        return identity.isCollection(this.contents) ? this.contents.hasIn(path26) : false;
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      set(key, value) {
        if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, [key], value);
        } else if (assertCollection(this.contents)) {
          this.contents.set(key, value);
        }
      }
      /**
       * Sets a value in this document. For `!!set`, `value` needs to be a
       * boolean to add/remove the item from the set.
       */
      setIn(path26, value) {
        if (Collection.isEmptyPath(path26)) {
          this.contents = value;
        } else if (this.contents == null) {
          this.contents = Collection.collectionFromPath(this.schema, Array.from(path26), value);
        } else if (assertCollection(this.contents)) {
          this.contents.setIn(path26, value);
        }
      }
      /**
       * Change the YAML version and schema used by the document.
       * A `null` version disables support for directives, explicit tags, anchors, and aliases.
       * It also requires the `schema` option to be given as a `Schema` instance value.
       *
       * Overrides all previously set schema options.
       */
      setSchema(version3, options = {}) {
        if (typeof version3 === "number")
          version3 = String(version3);
        let opt;
        switch (version3) {
          case "1.1":
            if (this.directives)
              this.directives.yaml.version = "1.1";
            else
              this.directives = new directives.Directives({ version: "1.1" });
            opt = { resolveKnownTags: false, schema: "yaml-1.1" };
            break;
          case "1.2":
          case "next":
            if (this.directives)
              this.directives.yaml.version = version3;
            else
              this.directives = new directives.Directives({ version: version3 });
            opt = { resolveKnownTags: true, schema: "core" };
            break;
          case null:
            if (this.directives)
              delete this.directives;
            opt = null;
            break;
          default: {
            const sv = JSON.stringify(version3);
            throw new Error(`Expected '1.1', '1.2' or null as first argument, but found: ${sv}`);
          }
        }
        if (options.schema instanceof Object)
          this.schema = options.schema;
        else if (opt)
          this.schema = new Schema.Schema(Object.assign(opt, options));
        else
          throw new Error(`With a null YAML version, the { schema: Schema } option is required`);
      }
      // json & jsonArg are only used from toJSON()
      toJS({ json, jsonArg, mapAsMap, maxAliasCount, onAnchor, reviver } = {}) {
        const ctx = {
          anchors: /* @__PURE__ */ new Map(),
          doc: this,
          keep: !json,
          mapAsMap: mapAsMap === true,
          mapKeyWarned: false,
          maxAliasCount: typeof maxAliasCount === "number" ? maxAliasCount : 100
        };
        const res = toJS.toJS(this.contents, jsonArg ?? "", ctx);
        if (typeof onAnchor === "function")
          for (const { count: count3, res: res2 } of ctx.anchors.values())
            onAnchor(res2, count3);
        return typeof reviver === "function" ? applyReviver.applyReviver(reviver, { "": res }, "", res) : res;
      }
      /**
       * A JSON representation of the document `contents`.
       *
       * @param jsonArg Used by `JSON.stringify` to indicate the array index or
       *   property name.
       */
      toJSON(jsonArg, onAnchor) {
        return this.toJS({ json: true, jsonArg, mapAsMap: false, onAnchor });
      }
      /** A YAML representation of the document. */
      toString(options = {}) {
        if (this.errors.length > 0)
          throw new Error("Document with errors cannot be stringified");
        if ("indent" in options && (!Number.isInteger(options.indent) || Number(options.indent) <= 0)) {
          const s = JSON.stringify(options.indent);
          throw new Error(`"indent" option must be a positive integer, not ${s}`);
        }
        return stringifyDocument.stringifyDocument(this, options);
      }
    };
    function assertCollection(contents) {
      if (identity.isCollection(contents))
        return true;
      throw new Error("Expected a YAML collection as document contents");
    }
    exports2.Document = Document;
  }
});

// node_modules/yaml/dist/errors.js
var require_errors = __commonJS({
  "node_modules/yaml/dist/errors.js"(exports2) {
    "use strict";
    var YAMLError = class extends Error {
      constructor(name, pos, code, message) {
        super();
        this.name = name;
        this.code = code;
        this.message = message;
        this.pos = pos;
      }
    };
    var YAMLParseError = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLParseError", pos, code, message);
      }
    };
    var YAMLWarning = class extends YAMLError {
      constructor(pos, code, message) {
        super("YAMLWarning", pos, code, message);
      }
    };
    var prettifyError = (src, lc) => (error) => {
      if (error.pos[0] === -1)
        return;
      error.linePos = error.pos.map((pos) => lc.linePos(pos));
      const { line, col } = error.linePos[0];
      error.message += ` at line ${line}, column ${col}`;
      let ci = col - 1;
      let lineStr = src.substring(lc.lineStarts[line - 1], lc.lineStarts[line]).replace(/[\n\r]+$/, "");
      if (ci >= 60 && lineStr.length > 80) {
        const trimStart = Math.min(ci - 39, lineStr.length - 79);
        lineStr = "\u2026" + lineStr.substring(trimStart);
        ci -= trimStart - 1;
      }
      if (lineStr.length > 80)
        lineStr = lineStr.substring(0, 79) + "\u2026";
      if (line > 1 && /^ *$/.test(lineStr.substring(0, ci))) {
        let prev = src.substring(lc.lineStarts[line - 2], lc.lineStarts[line - 1]);
        if (prev.length > 80)
          prev = prev.substring(0, 79) + "\u2026\n";
        lineStr = prev + lineStr;
      }
      if (/[^ ]/.test(lineStr)) {
        let count3 = 1;
        const end = error.linePos[1];
        if (end?.line === line && end.col > col) {
          count3 = Math.max(1, Math.min(end.col - col, 80 - ci));
        }
        const pointer = " ".repeat(ci) + "^".repeat(count3);
        error.message += `:

${lineStr}
${pointer}
`;
      }
    };
    exports2.YAMLError = YAMLError;
    exports2.YAMLParseError = YAMLParseError;
    exports2.YAMLWarning = YAMLWarning;
    exports2.prettifyError = prettifyError;
  }
});

// node_modules/yaml/dist/compose/resolve-props.js
var require_resolve_props = __commonJS({
  "node_modules/yaml/dist/compose/resolve-props.js"(exports2) {
    "use strict";
    function resolveProps(tokens, { flow, indicator, next, offset, onError, parentIndent, startOnNewline }) {
      let spaceBefore = false;
      let atNewline = startOnNewline;
      let hasSpace = startOnNewline;
      let comment = "";
      let commentSep = "";
      let hasNewline = false;
      let reqSpace = false;
      let tab = null;
      let anchor = null;
      let tag = null;
      let newlineAfterProp = null;
      let comma = null;
      let found = null;
      let start = null;
      for (const token of tokens) {
        if (reqSpace) {
          if (token.type !== "space" && token.type !== "newline" && token.type !== "comma")
            onError(token.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
          reqSpace = false;
        }
        if (tab) {
          if (atNewline && token.type !== "comment" && token.type !== "newline") {
            onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
          }
          tab = null;
        }
        switch (token.type) {
          case "space":
            if (!flow && (indicator !== "doc-start" || next?.type !== "flow-collection") && token.source.includes("	")) {
              tab = token;
            }
            hasSpace = true;
            break;
          case "comment": {
            if (!hasSpace)
              onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
            const cb = token.source.substring(1) || " ";
            if (!comment)
              comment = cb;
            else
              comment += commentSep + cb;
            commentSep = "";
            atNewline = false;
            break;
          }
          case "newline":
            if (atNewline) {
              if (comment)
                comment += token.source;
              else if (!found || indicator !== "seq-item-ind")
                spaceBefore = true;
            } else
              commentSep += token.source;
            atNewline = true;
            hasNewline = true;
            if (anchor || tag)
              newlineAfterProp = token;
            hasSpace = true;
            break;
          case "anchor":
            if (anchor)
              onError(token, "MULTIPLE_ANCHORS", "A node can have at most one anchor");
            if (token.source.endsWith(":"))
              onError(token.offset + token.source.length - 1, "BAD_ALIAS", "Anchor ending in : is ambiguous", true);
            anchor = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          case "tag": {
            if (tag)
              onError(token, "MULTIPLE_TAGS", "A node can have at most one tag");
            tag = token;
            start ?? (start = token.offset);
            atNewline = false;
            hasSpace = false;
            reqSpace = true;
            break;
          }
          case indicator:
            if (anchor || tag)
              onError(token, "BAD_PROP_ORDER", `Anchors and tags must be after the ${token.source} indicator`);
            if (found)
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.source} in ${flow ?? "collection"}`);
            found = token;
            atNewline = indicator === "seq-item-ind" || indicator === "explicit-key-ind";
            hasSpace = false;
            break;
          case "comma":
            if (flow) {
              if (comma)
                onError(token, "UNEXPECTED_TOKEN", `Unexpected , in ${flow}`);
              comma = token;
              atNewline = false;
              hasSpace = false;
              break;
            }
          // else fallthrough
          default:
            onError(token, "UNEXPECTED_TOKEN", `Unexpected ${token.type} token`);
            atNewline = false;
            hasSpace = false;
        }
      }
      const last = tokens[tokens.length - 1];
      const end = last ? last.offset + last.source.length : offset;
      if (reqSpace && next && next.type !== "space" && next.type !== "newline" && next.type !== "comma" && (next.type !== "scalar" || next.source !== "")) {
        onError(next.offset, "MISSING_CHAR", "Tags and anchors must be separated from the next token by white space");
      }
      if (tab && (atNewline && tab.indent <= parentIndent || next?.type === "block-map" || next?.type === "block-seq"))
        onError(tab, "TAB_AS_INDENT", "Tabs are not allowed as indentation");
      return {
        comma,
        found,
        spaceBefore,
        comment,
        hasNewline,
        anchor,
        tag,
        newlineAfterProp,
        end,
        start: start ?? end
      };
    }
    exports2.resolveProps = resolveProps;
  }
});

// node_modules/yaml/dist/compose/util-contains-newline.js
var require_util_contains_newline = __commonJS({
  "node_modules/yaml/dist/compose/util-contains-newline.js"(exports2) {
    "use strict";
    function containsNewline(key) {
      if (!key)
        return null;
      switch (key.type) {
        case "alias":
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          if (key.source.includes("\n"))
            return true;
          if (key.end) {
            for (const st of key.end)
              if (st.type === "newline")
                return true;
          }
          return false;
        case "flow-collection":
          for (const it of key.items) {
            for (const st of it.start)
              if (st.type === "newline")
                return true;
            if (it.sep) {
              for (const st of it.sep)
                if (st.type === "newline")
                  return true;
            }
            if (containsNewline(it.key) || containsNewline(it.value))
              return true;
          }
          return false;
        default:
          return true;
      }
    }
    exports2.containsNewline = containsNewline;
  }
});

// node_modules/yaml/dist/compose/util-flow-indent-check.js
var require_util_flow_indent_check = __commonJS({
  "node_modules/yaml/dist/compose/util-flow-indent-check.js"(exports2) {
    "use strict";
    var utilContainsNewline = require_util_contains_newline();
    function flowIndentCheck(indent2, fc, onError) {
      if (fc?.type === "flow-collection") {
        const end = fc.end[0];
        if (end.indent === indent2 && (end.source === "]" || end.source === "}") && utilContainsNewline.containsNewline(fc)) {
          const msg = "Flow end indicator should be more indented than parent";
          onError(end, "BAD_INDENT", msg, true);
        }
      }
    }
    exports2.flowIndentCheck = flowIndentCheck;
  }
});

// node_modules/yaml/dist/compose/util-map-includes.js
var require_util_map_includes = __commonJS({
  "node_modules/yaml/dist/compose/util-map-includes.js"(exports2) {
    "use strict";
    var identity = require_identity();
    function mapIncludes(ctx, items, search) {
      const { uniqueKeys } = ctx.options;
      if (uniqueKeys === false)
        return false;
      const isEqual = typeof uniqueKeys === "function" ? uniqueKeys : (a, b) => a === b || identity.isScalar(a) && identity.isScalar(b) && a.value === b.value;
      return items.some((pair) => isEqual(pair.key, search));
    }
    exports2.mapIncludes = mapIncludes;
  }
});

// node_modules/yaml/dist/compose/resolve-block-map.js
var require_resolve_block_map = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-map.js"(exports2) {
    "use strict";
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    var utilMapIncludes = require_util_map_includes();
    var startColMsg = "All mapping items must start at the same column";
    function resolveBlockMap({ composeNode, composeEmptyNode }, ctx, bm, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLMap.YAMLMap;
      const map = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      let offset = bm.offset;
      let commentEnd = null;
      for (const collItem of bm.items) {
        const { start, key, sep, value } = collItem;
        const keyProps = resolveProps.resolveProps(start, {
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: bm.indent,
          startOnNewline: true
        });
        const implicitKey = !keyProps.found;
        if (implicitKey) {
          if (key) {
            if (key.type === "block-seq")
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "A block sequence may not be used as an implicit map key");
            else if ("indent" in key && key.indent !== bm.indent)
              onError(offset, "BAD_INDENT", startColMsg);
          }
          if (!keyProps.anchor && !keyProps.tag && !sep) {
            commentEnd = keyProps.end;
            if (keyProps.comment) {
              if (map.comment)
                map.comment += "\n" + keyProps.comment;
              else
                map.comment = keyProps.comment;
            }
            continue;
          }
          if (keyProps.newlineAfterProp || utilContainsNewline.containsNewline(key)) {
            onError(key ?? start[start.length - 1], "MULTILINE_IMPLICIT_KEY", "Implicit keys need to be on a single line");
          }
        } else if (keyProps.found?.indent !== bm.indent) {
          onError(offset, "BAD_INDENT", startColMsg);
        }
        ctx.atKey = true;
        const keyStart = keyProps.end;
        const keyNode = key ? composeNode(ctx, key, keyProps, onError) : composeEmptyNode(ctx, keyStart, start, null, keyProps, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bm.indent, key, onError);
        ctx.atKey = false;
        if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
          onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
        const valueProps = resolveProps.resolveProps(sep ?? [], {
          indicator: "map-value-ind",
          next: value,
          offset: keyNode.range[2],
          onError,
          parentIndent: bm.indent,
          startOnNewline: !key || key.type === "block-scalar"
        });
        offset = valueProps.end;
        if (valueProps.found) {
          if (implicitKey) {
            if (value?.type === "block-map" && !valueProps.hasNewline)
              onError(offset, "BLOCK_AS_IMPLICIT_KEY", "Nested mappings are not allowed in compact mappings");
            if (ctx.options.strict && keyProps.start < valueProps.found.offset - 1024)
              onError(keyNode.range, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit block mapping key");
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : composeEmptyNode(ctx, offset, sep, null, valueProps, onError);
          if (ctx.schema.compat)
            utilFlowIndentCheck.flowIndentCheck(bm.indent, value, onError);
          offset = valueNode.range[2];
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        } else {
          if (implicitKey)
            onError(keyNode.range, "MISSING_CHAR", "Implicit map keys need to be followed by map values");
          if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          map.items.push(pair);
        }
      }
      if (commentEnd && commentEnd < offset)
        onError(commentEnd, "IMPOSSIBLE", "Map comment with trailing content");
      map.range = [bm.offset, offset, commentEnd ?? offset];
      return map;
    }
    exports2.resolveBlockMap = resolveBlockMap;
  }
});

// node_modules/yaml/dist/compose/resolve-block-seq.js
var require_resolve_block_seq = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-seq.js"(exports2) {
    "use strict";
    var YAMLSeq = require_YAMLSeq();
    var resolveProps = require_resolve_props();
    var utilFlowIndentCheck = require_util_flow_indent_check();
    function resolveBlockSeq({ composeNode, composeEmptyNode }, ctx, bs, onError, tag) {
      const NodeClass = tag?.nodeClass ?? YAMLSeq.YAMLSeq;
      const seq = new NodeClass(ctx.schema);
      if (ctx.atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = bs.offset;
      let commentEnd = null;
      for (const { start, value } of bs.items) {
        const props = resolveProps.resolveProps(start, {
          indicator: "seq-item-ind",
          next: value,
          offset,
          onError,
          parentIndent: bs.indent,
          startOnNewline: true
        });
        if (!props.found) {
          if (props.anchor || props.tag || value) {
            if (value?.type === "block-seq")
              onError(props.end, "BAD_INDENT", "All sequence items must start at the same column");
            else
              onError(offset, "MISSING_CHAR", "Sequence item without - indicator");
          } else {
            commentEnd = props.end;
            if (props.comment)
              seq.comment = props.comment;
            continue;
          }
        }
        const node = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, start, null, props, onError);
        if (ctx.schema.compat)
          utilFlowIndentCheck.flowIndentCheck(bs.indent, value, onError);
        offset = node.range[2];
        seq.items.push(node);
      }
      seq.range = [bs.offset, offset, commentEnd ?? offset];
      return seq;
    }
    exports2.resolveBlockSeq = resolveBlockSeq;
  }
});

// node_modules/yaml/dist/compose/resolve-end.js
var require_resolve_end = __commonJS({
  "node_modules/yaml/dist/compose/resolve-end.js"(exports2) {
    "use strict";
    function resolveEnd(end, offset, reqSpace, onError) {
      let comment = "";
      if (end) {
        let hasSpace = false;
        let sep = "";
        for (const token of end) {
          const { source, type } = token;
          switch (type) {
            case "space":
              hasSpace = true;
              break;
            case "comment": {
              if (reqSpace && !hasSpace)
                onError(token, "MISSING_CHAR", "Comments must be separated from other tokens by white space characters");
              const cb = source.substring(1) || " ";
              if (!comment)
                comment = cb;
              else
                comment += sep + cb;
              sep = "";
              break;
            }
            case "newline":
              if (comment)
                sep += source;
              hasSpace = true;
              break;
            default:
              onError(token, "UNEXPECTED_TOKEN", `Unexpected ${type} at node end`);
          }
          offset += source.length;
        }
      }
      return { comment, offset };
    }
    exports2.resolveEnd = resolveEnd;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-collection.js
var require_resolve_flow_collection = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-collection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Pair = require_Pair();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    var utilContainsNewline = require_util_contains_newline();
    var utilMapIncludes = require_util_map_includes();
    var blockMsg = "Block collections are not allowed within flow collections";
    var isBlock = (token) => token && (token.type === "block-map" || token.type === "block-seq");
    function resolveFlowCollection({ composeNode, composeEmptyNode }, ctx, fc, onError, tag) {
      const isMap = fc.start.source === "{";
      const fcName = isMap ? "flow map" : "flow sequence";
      const NodeClass = tag?.nodeClass ?? (isMap ? YAMLMap.YAMLMap : YAMLSeq.YAMLSeq);
      const coll = new NodeClass(ctx.schema);
      coll.flow = true;
      const atRoot = ctx.atRoot;
      if (atRoot)
        ctx.atRoot = false;
      if (ctx.atKey)
        ctx.atKey = false;
      let offset = fc.offset + fc.start.source.length;
      for (let i = 0; i < fc.items.length; ++i) {
        const collItem = fc.items[i];
        const { start, key, sep, value } = collItem;
        const props = resolveProps.resolveProps(start, {
          flow: fcName,
          indicator: "explicit-key-ind",
          next: key ?? sep?.[0],
          offset,
          onError,
          parentIndent: fc.indent,
          startOnNewline: false
        });
        if (!props.found) {
          if (!props.anchor && !props.tag && !sep && !value) {
            if (i === 0 && props.comma)
              onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
            else if (i < fc.items.length - 1)
              onError(props.start, "UNEXPECTED_TOKEN", `Unexpected empty item in ${fcName}`);
            if (props.comment) {
              if (coll.comment)
                coll.comment += "\n" + props.comment;
              else
                coll.comment = props.comment;
            }
            offset = props.end;
            continue;
          }
          if (!isMap && ctx.options.strict && utilContainsNewline.containsNewline(key))
            onError(
              key,
              // checked by containsNewline()
              "MULTILINE_IMPLICIT_KEY",
              "Implicit keys of flow sequence pairs need to be on a single line"
            );
        }
        if (i === 0) {
          if (props.comma)
            onError(props.comma, "UNEXPECTED_TOKEN", `Unexpected , in ${fcName}`);
        } else {
          if (!props.comma)
            onError(props.start, "MISSING_CHAR", `Missing , between ${fcName} items`);
          if (props.comment) {
            let prevItemComment = "";
            loop: for (const st of start) {
              switch (st.type) {
                case "comma":
                case "space":
                  break;
                case "comment":
                  prevItemComment = st.source.substring(1);
                  break loop;
                default:
                  break loop;
              }
            }
            if (prevItemComment) {
              let prev = coll.items[coll.items.length - 1];
              if (identity.isPair(prev))
                prev = prev.value ?? prev.key;
              if (prev.comment)
                prev.comment += "\n" + prevItemComment;
              else
                prev.comment = prevItemComment;
              props.comment = props.comment.substring(prevItemComment.length + 1);
            }
          }
        }
        if (!isMap && !sep && !props.found) {
          const valueNode = value ? composeNode(ctx, value, props, onError) : composeEmptyNode(ctx, props.end, sep, null, props, onError);
          coll.items.push(valueNode);
          offset = valueNode.range[2];
          if (isBlock(value))
            onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
        } else {
          ctx.atKey = true;
          const keyStart = props.end;
          const keyNode = key ? composeNode(ctx, key, props, onError) : composeEmptyNode(ctx, keyStart, start, null, props, onError);
          if (isBlock(key))
            onError(keyNode.range, "BLOCK_IN_FLOW", blockMsg);
          ctx.atKey = false;
          const valueProps = resolveProps.resolveProps(sep ?? [], {
            flow: fcName,
            indicator: "map-value-ind",
            next: value,
            offset: keyNode.range[2],
            onError,
            parentIndent: fc.indent,
            startOnNewline: false
          });
          if (valueProps.found) {
            if (!isMap && !props.found && ctx.options.strict) {
              if (sep)
                for (const st of sep) {
                  if (st === valueProps.found)
                    break;
                  if (st.type === "newline") {
                    onError(st, "MULTILINE_IMPLICIT_KEY", "Implicit keys of flow sequence pairs need to be on a single line");
                    break;
                  }
                }
              if (props.start < valueProps.found.offset - 1024)
                onError(valueProps.found, "KEY_OVER_1024_CHARS", "The : indicator must be at most 1024 chars after the start of an implicit flow sequence key");
            }
          } else if (value) {
            if ("source" in value && value.source?.[0] === ":")
              onError(value, "MISSING_CHAR", `Missing space after : in ${fcName}`);
            else
              onError(valueProps.start, "MISSING_CHAR", `Missing , or : between ${fcName} items`);
          }
          const valueNode = value ? composeNode(ctx, value, valueProps, onError) : valueProps.found ? composeEmptyNode(ctx, valueProps.end, sep, null, valueProps, onError) : null;
          if (valueNode) {
            if (isBlock(value))
              onError(valueNode.range, "BLOCK_IN_FLOW", blockMsg);
          } else if (valueProps.comment) {
            if (keyNode.comment)
              keyNode.comment += "\n" + valueProps.comment;
            else
              keyNode.comment = valueProps.comment;
          }
          const pair = new Pair.Pair(keyNode, valueNode);
          if (ctx.options.keepSourceTokens)
            pair.srcToken = collItem;
          if (isMap) {
            const map = coll;
            if (utilMapIncludes.mapIncludes(ctx, map.items, keyNode))
              onError(keyStart, "DUPLICATE_KEY", "Map keys must be unique");
            map.items.push(pair);
          } else {
            const map = new YAMLMap.YAMLMap(ctx.schema);
            map.flow = true;
            map.items.push(pair);
            const endRange = (valueNode ?? keyNode).range;
            map.range = [keyNode.range[0], endRange[1], endRange[2]];
            coll.items.push(map);
          }
          offset = valueNode ? valueNode.range[2] : valueProps.end;
        }
      }
      const expectedEnd = isMap ? "}" : "]";
      const [ce, ...ee] = fc.end;
      let cePos = offset;
      if (ce?.source === expectedEnd)
        cePos = ce.offset + ce.source.length;
      else {
        const name = fcName[0].toUpperCase() + fcName.substring(1);
        const msg = atRoot ? `${name} must end with a ${expectedEnd}` : `${name} in block collection must be sufficiently indented and end with a ${expectedEnd}`;
        onError(offset, atRoot ? "MISSING_CHAR" : "BAD_INDENT", msg);
        if (ce && ce.source.length !== 1)
          ee.unshift(ce);
      }
      if (ee.length > 0) {
        const end = resolveEnd.resolveEnd(ee, cePos, ctx.options.strict, onError);
        if (end.comment) {
          if (coll.comment)
            coll.comment += "\n" + end.comment;
          else
            coll.comment = end.comment;
        }
        coll.range = [fc.offset, cePos, end.offset];
      } else {
        coll.range = [fc.offset, cePos, cePos];
      }
      return coll;
    }
    exports2.resolveFlowCollection = resolveFlowCollection;
  }
});

// node_modules/yaml/dist/compose/compose-collection.js
var require_compose_collection = __commonJS({
  "node_modules/yaml/dist/compose/compose-collection.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var resolveBlockMap = require_resolve_block_map();
    var resolveBlockSeq = require_resolve_block_seq();
    var resolveFlowCollection = require_resolve_flow_collection();
    function resolveCollection(CN, ctx, token, onError, tagName, tag) {
      const coll = token.type === "block-map" ? resolveBlockMap.resolveBlockMap(CN, ctx, token, onError, tag) : token.type === "block-seq" ? resolveBlockSeq.resolveBlockSeq(CN, ctx, token, onError, tag) : resolveFlowCollection.resolveFlowCollection(CN, ctx, token, onError, tag);
      const Coll = coll.constructor;
      if (tagName === "!" || tagName === Coll.tagName) {
        coll.tag = Coll.tagName;
        return coll;
      }
      if (tagName)
        coll.tag = tagName;
      return coll;
    }
    function composeCollection(CN, ctx, token, props, onError) {
      const tagToken = props.tag;
      const tagName = !tagToken ? null : ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg));
      if (token.type === "block-seq") {
        const { anchor, newlineAfterProp: nl } = props;
        const lastProp = anchor && tagToken ? anchor.offset > tagToken.offset ? anchor : tagToken : anchor ?? tagToken;
        if (lastProp && (!nl || nl.offset < lastProp.offset)) {
          const message = "Missing newline after block sequence props";
          onError(lastProp, "MISSING_CHAR", message);
        }
      }
      const expType = token.type === "block-map" ? "map" : token.type === "block-seq" ? "seq" : token.start.source === "{" ? "map" : "seq";
      if (!tagToken || !tagName || tagName === "!" || tagName === YAMLMap.YAMLMap.tagName && expType === "map" || tagName === YAMLSeq.YAMLSeq.tagName && expType === "seq") {
        return resolveCollection(CN, ctx, token, onError, tagName);
      }
      let tag = ctx.schema.tags.find((t) => t.tag === tagName && t.collection === expType);
      if (!tag) {
        const kt = ctx.schema.knownTags[tagName];
        if (kt?.collection === expType) {
          ctx.schema.tags.push(Object.assign({}, kt, { default: false }));
          tag = kt;
        } else {
          if (kt) {
            onError(tagToken, "BAD_COLLECTION_TYPE", `${kt.tag} used for ${expType} collection, but expects ${kt.collection ?? "scalar"}`, true);
          } else {
            onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, true);
          }
          return resolveCollection(CN, ctx, token, onError, tagName);
        }
      }
      const coll = resolveCollection(CN, ctx, token, onError, tagName, tag);
      const res = tag.resolve?.(coll, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg), ctx.options) ?? coll;
      const node = identity.isNode(res) ? res : new Scalar.Scalar(res);
      node.range = coll.range;
      node.tag = tagName;
      if (tag?.format)
        node.format = tag.format;
      return node;
    }
    exports2.composeCollection = composeCollection;
  }
});

// node_modules/yaml/dist/compose/resolve-block-scalar.js
var require_resolve_block_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-block-scalar.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    function resolveBlockScalar(ctx, scalar, onError) {
      const start = scalar.offset;
      const header = parseBlockScalarHeader(scalar, ctx.options.strict, onError);
      if (!header)
        return { value: "", type: null, comment: "", range: [start, start, start] };
      const type = header.mode === ">" ? Scalar.Scalar.BLOCK_FOLDED : Scalar.Scalar.BLOCK_LITERAL;
      const lines = scalar.source ? splitLines2(scalar.source) : [];
      let chompStart = lines.length;
      for (let i = lines.length - 1; i >= 0; --i) {
        const content = lines[i][1];
        if (content === "" || content === "\r")
          chompStart = i;
        else
          break;
      }
      if (chompStart === 0) {
        const value2 = header.chomp === "+" && lines.length > 0 ? "\n".repeat(Math.max(1, lines.length - 1)) : "";
        let end2 = start + header.length;
        if (scalar.source)
          end2 += scalar.source.length;
        return { value: value2, type, comment: header.comment, range: [start, end2, end2] };
      }
      let trimIndent = scalar.indent + header.indent;
      let offset = scalar.offset + header.length;
      let contentStart = 0;
      for (let i = 0; i < chompStart; ++i) {
        const [indent2, content] = lines[i];
        if (content === "" || content === "\r") {
          if (header.indent === 0 && indent2.length > trimIndent)
            trimIndent = indent2.length;
        } else {
          if (indent2.length < trimIndent) {
            const message = "Block scalars with more-indented leading empty lines must use an explicit indentation indicator";
            onError(offset + indent2.length, "MISSING_CHAR", message);
          }
          if (header.indent === 0)
            trimIndent = indent2.length;
          contentStart = i;
          if (trimIndent === 0 && !ctx.atRoot) {
            const message = "Block scalar values in collections must be indented";
            onError(offset, "BAD_INDENT", message);
          }
          break;
        }
        offset += indent2.length + content.length + 1;
      }
      for (let i = lines.length - 1; i >= chompStart; --i) {
        if (lines[i][0].length > trimIndent)
          chompStart = i + 1;
      }
      let value = "";
      let sep = "";
      let prevMoreIndented = false;
      for (let i = 0; i < contentStart; ++i)
        value += lines[i][0].slice(trimIndent) + "\n";
      for (let i = contentStart; i < chompStart; ++i) {
        let [indent2, content] = lines[i];
        offset += indent2.length + content.length + 1;
        const crlf = content[content.length - 1] === "\r";
        if (crlf)
          content = content.slice(0, -1);
        if (content && indent2.length < trimIndent) {
          const src = header.indent ? "explicit indentation indicator" : "first line";
          const message = `Block scalar lines must not be less indented than their ${src}`;
          onError(offset - content.length - (crlf ? 2 : 1), "BAD_INDENT", message);
          indent2 = "";
        }
        if (type === Scalar.Scalar.BLOCK_LITERAL) {
          value += sep + indent2.slice(trimIndent) + content;
          sep = "\n";
        } else if (indent2.length > trimIndent || content[0] === "	") {
          if (sep === " ")
            sep = "\n";
          else if (!prevMoreIndented && sep === "\n")
            sep = "\n\n";
          value += sep + indent2.slice(trimIndent) + content;
          sep = "\n";
          prevMoreIndented = true;
        } else if (content === "") {
          if (sep === "\n")
            value += "\n";
          else
            sep = "\n";
        } else {
          value += sep + content;
          sep = " ";
          prevMoreIndented = false;
        }
      }
      switch (header.chomp) {
        case "-":
          break;
        case "+":
          for (let i = chompStart; i < lines.length; ++i)
            value += "\n" + lines[i][0].slice(trimIndent);
          if (value[value.length - 1] !== "\n")
            value += "\n";
          break;
        default:
          value += "\n";
      }
      const end = start + header.length + scalar.source.length;
      return { value, type, comment: header.comment, range: [start, end, end] };
    }
    function parseBlockScalarHeader({ offset, props }, strict, onError) {
      if (props[0].type !== "block-scalar-header") {
        onError(props[0], "IMPOSSIBLE", "Block scalar header not found");
        return null;
      }
      const { source } = props[0];
      const mode = source[0];
      let indent2 = 0;
      let chomp = "";
      let error = -1;
      for (let i = 1; i < source.length; ++i) {
        const ch = source[i];
        if (!chomp && (ch === "-" || ch === "+"))
          chomp = ch;
        else {
          const n = Number(ch);
          if (!indent2 && n)
            indent2 = n;
          else if (error === -1)
            error = offset + i;
        }
      }
      if (error !== -1)
        onError(error, "UNEXPECTED_TOKEN", `Block scalar header includes extra characters: ${source}`);
      let hasSpace = false;
      let comment = "";
      let length = source.length;
      for (let i = 1; i < props.length; ++i) {
        const token = props[i];
        switch (token.type) {
          case "space":
            hasSpace = true;
          // fallthrough
          case "newline":
            length += token.source.length;
            break;
          case "comment":
            if (strict && !hasSpace) {
              const message = "Comments must be separated from other tokens by white space characters";
              onError(token, "MISSING_CHAR", message);
            }
            length += token.source.length;
            comment = token.source.substring(1);
            break;
          case "error":
            onError(token, "UNEXPECTED_TOKEN", token.message);
            length += token.source.length;
            break;
          /* istanbul ignore next should not happen */
          default: {
            const message = `Unexpected token in block scalar header: ${token.type}`;
            onError(token, "UNEXPECTED_TOKEN", message);
            const ts = token.source;
            if (ts && typeof ts === "string")
              length += ts.length;
          }
        }
      }
      return { mode, indent: indent2, chomp, comment, length };
    }
    function splitLines2(source) {
      const split2 = source.split(/\n( *)/);
      const first = split2[0];
      const m = first.match(/^( *)/);
      const line0 = m?.[1] ? [m[1], first.slice(m[1].length)] : ["", first];
      const lines = [line0];
      for (let i = 1; i < split2.length; i += 2)
        lines.push([split2[i], split2[i + 1]]);
      return lines;
    }
    exports2.resolveBlockScalar = resolveBlockScalar;
  }
});

// node_modules/yaml/dist/compose/resolve-flow-scalar.js
var require_resolve_flow_scalar = __commonJS({
  "node_modules/yaml/dist/compose/resolve-flow-scalar.js"(exports2) {
    "use strict";
    var Scalar = require_Scalar();
    var resolveEnd = require_resolve_end();
    function resolveFlowScalar(scalar, strict, onError) {
      const { offset, type, source, end } = scalar;
      let _type;
      let value;
      const _onError = (rel, code, msg) => onError(offset + rel, code, msg);
      switch (type) {
        case "scalar":
          _type = Scalar.Scalar.PLAIN;
          value = plainValue(source, _onError);
          break;
        case "single-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_SINGLE;
          value = singleQuotedValue(source, _onError);
          break;
        case "double-quoted-scalar":
          _type = Scalar.Scalar.QUOTE_DOUBLE;
          value = doubleQuotedValue(source, _onError);
          break;
        /* istanbul ignore next should not happen */
        default:
          onError(scalar, "UNEXPECTED_TOKEN", `Expected a flow scalar value, but found: ${type}`);
          return {
            value: "",
            type: null,
            comment: "",
            range: [offset, offset + source.length, offset + source.length]
          };
      }
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, strict, onError);
      return {
        value,
        type: _type,
        comment: re.comment,
        range: [offset, valueEnd, re.offset]
      };
    }
    function plainValue(source, onError) {
      let badChar = "";
      switch (source[0]) {
        /* istanbul ignore next should not happen */
        case "	":
          badChar = "a tab character";
          break;
        case ",":
          badChar = "flow indicator character ,";
          break;
        case "%":
          badChar = "directive indicator character %";
          break;
        case "|":
        case ">": {
          badChar = `block scalar indicator ${source[0]}`;
          break;
        }
        case "@":
        case "`": {
          badChar = `reserved character ${source[0]}`;
          break;
        }
      }
      if (badChar)
        onError(0, "BAD_SCALAR_START", `Plain value cannot start with ${badChar}`);
      return unfoldLines(source);
    }
    function singleQuotedValue(source, onError) {
      if (source[source.length - 1] !== "'" || source.length === 1)
        onError(source.length, "MISSING_CHAR", "Missing closing 'quote");
      return unfoldLines(source.slice(1, -1)).replace(/''/g, "'");
    }
    function unfoldLines(source) {
      const line = /(.*?)\r?\n/sy;
      let match = line.exec(source);
      if (!match)
        return source;
      let trimEnd, trimBoth;
      try {
        trimEnd = new RegExp("(?<![ 	])[ 	]+$");
        trimBoth = new RegExp("^[ 	]+|(?<![ 	])[ 	]+$", "g");
      } catch {
        trimEnd = /[ \t]+$/;
        trimBoth = /^[ \t]+|[ \t]+$/g;
      }
      let res = match[1].replace(trimEnd, "");
      let sep = " ";
      let pos = line.lastIndex;
      while (match = line.exec(source)) {
        const lm = match[1].replace(trimBoth, "");
        if (lm === "") {
          if (sep === "\n")
            res += sep;
          else
            sep = "\n";
        } else {
          res += sep + lm;
          sep = " ";
        }
        pos = line.lastIndex;
      }
      const last = /[ \t]*(.*)/sy;
      last.lastIndex = pos;
      match = last.exec(source);
      return res + sep + (match?.[1] ?? "");
    }
    function doubleQuotedValue(source, onError) {
      let res = "";
      for (let i = 1; i < source.length - 1; ++i) {
        const ch = source[i];
        if (ch === "\r" && source[i + 1] === "\n")
          continue;
        if (ch === "\n") {
          const { fold, offset } = foldNewline(source, i);
          res += fold;
          i = offset;
        } else if (ch === "\\") {
          let next = source[++i];
          const cc = escapeCodes[next];
          if (cc)
            res += cc;
          else if (next === "\n") {
            next = source[i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "\r" && source[i + 1] === "\n") {
            next = source[++i + 1];
            while (next === " " || next === "	")
              next = source[++i + 1];
          } else if (next === "x" || next === "u" || next === "U") {
            const length = next === "x" ? 2 : next === "u" ? 4 : 8;
            res += parseCharCode(source, i + 1, length, onError);
            i += length;
          } else {
            const raw = source.substr(i - 1, 2);
            onError(i - 1, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
            res += raw;
          }
        } else if (ch === " " || ch === "	") {
          const wsStart = i;
          let next = source[i + 1];
          while (next === " " || next === "	")
            next = source[++i + 1];
          if (next !== "\n" && !(next === "\r" && source[i + 2] === "\n"))
            res += i > wsStart ? source.slice(wsStart, i + 1) : ch;
        } else {
          res += ch;
        }
      }
      if (source[source.length - 1] !== '"' || source.length === 1)
        onError(source.length, "MISSING_CHAR", 'Missing closing "quote');
      return res;
    }
    function foldNewline(source, offset) {
      let fold = "";
      let ch = source[offset + 1];
      while (ch === " " || ch === "	" || ch === "\n" || ch === "\r") {
        if (ch === "\r" && source[offset + 2] !== "\n")
          break;
        if (ch === "\n")
          fold += "\n";
        offset += 1;
        ch = source[offset + 1];
      }
      if (!fold)
        fold = " ";
      return { fold, offset };
    }
    var escapeCodes = {
      "0": "\0",
      // null character
      a: "\x07",
      // bell character
      b: "\b",
      // backspace
      e: "\x1B",
      // escape character
      f: "\f",
      // form feed
      n: "\n",
      // line feed
      r: "\r",
      // carriage return
      t: "	",
      // horizontal tab
      v: "\v",
      // vertical tab
      N: "\x85",
      // Unicode next line
      _: "\xA0",
      // Unicode non-breaking space
      L: "\u2028",
      // Unicode line separator
      P: "\u2029",
      // Unicode paragraph separator
      " ": " ",
      '"': '"',
      "/": "/",
      "\\": "\\",
      "	": "	"
    };
    function parseCharCode(source, offset, length, onError) {
      const cc = source.substr(offset, length);
      const ok = cc.length === length && /^[0-9a-fA-F]+$/.test(cc);
      const code = ok ? parseInt(cc, 16) : NaN;
      try {
        return String.fromCodePoint(code);
      } catch {
        const raw = source.substr(offset - 2, length + 2);
        onError(offset - 2, "BAD_DQ_ESCAPE", `Invalid escape sequence ${raw}`);
        return raw;
      }
    }
    exports2.resolveFlowScalar = resolveFlowScalar;
  }
});

// node_modules/yaml/dist/compose/compose-scalar.js
var require_compose_scalar = __commonJS({
  "node_modules/yaml/dist/compose/compose-scalar.js"(exports2) {
    "use strict";
    var identity = require_identity();
    var Scalar = require_Scalar();
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    function composeScalar(ctx, token, tagToken, onError) {
      const { value, type, comment, range: range2 } = token.type === "block-scalar" ? resolveBlockScalar.resolveBlockScalar(ctx, token, onError) : resolveFlowScalar.resolveFlowScalar(token, ctx.options.strict, onError);
      const tagName = tagToken ? ctx.directives.tagName(tagToken.source, (msg) => onError(tagToken, "TAG_RESOLVE_FAILED", msg)) : null;
      let tag;
      if (ctx.options.stringKeys && ctx.atKey) {
        tag = ctx.schema[identity.SCALAR];
      } else if (tagName)
        tag = findScalarTagByName(ctx.schema, value, tagName, tagToken, onError);
      else if (token.type === "scalar")
        tag = findScalarTagByTest(ctx, value, token, onError);
      else
        tag = ctx.schema[identity.SCALAR];
      let scalar;
      try {
        const res = tag.resolve(value, (msg) => onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg), ctx.options);
        scalar = identity.isScalar(res) ? res : new Scalar.Scalar(res);
      } catch (error) {
        const msg = error instanceof Error ? error.message : String(error);
        onError(tagToken ?? token, "TAG_RESOLVE_FAILED", msg);
        scalar = new Scalar.Scalar(value);
      }
      scalar.range = range2;
      scalar.source = value;
      if (type)
        scalar.type = type;
      if (tagName)
        scalar.tag = tagName;
      if (tag.format)
        scalar.format = tag.format;
      if (comment)
        scalar.comment = comment;
      return scalar;
    }
    function findScalarTagByName(schema, value, tagName, tagToken, onError) {
      if (tagName === "!")
        return schema[identity.SCALAR];
      const matchWithTest = [];
      for (const tag of schema.tags) {
        if (!tag.collection && tag.tag === tagName) {
          if (tag.default && tag.test)
            matchWithTest.push(tag);
          else
            return tag;
        }
      }
      for (const tag of matchWithTest)
        if (tag.test?.test(value))
          return tag;
      const kt = schema.knownTags[tagName];
      if (kt && !kt.collection) {
        schema.tags.push(Object.assign({}, kt, { default: false, test: void 0 }));
        return kt;
      }
      onError(tagToken, "TAG_RESOLVE_FAILED", `Unresolved tag: ${tagName}`, tagName !== "tag:yaml.org,2002:str");
      return schema[identity.SCALAR];
    }
    function findScalarTagByTest({ atKey, directives, schema }, value, token, onError) {
      const tag = schema.tags.find((tag2) => (tag2.default === true || atKey && tag2.default === "key") && tag2.test?.test(value)) || schema[identity.SCALAR];
      if (schema.compat) {
        const compat = schema.compat.find((tag2) => tag2.default && tag2.test?.test(value)) ?? schema[identity.SCALAR];
        if (tag.tag !== compat.tag) {
          const ts = directives.tagString(tag.tag);
          const cs = directives.tagString(compat.tag);
          const msg = `Value may be parsed as either ${ts} or ${cs}`;
          onError(token, "TAG_RESOLVE_FAILED", msg, true);
        }
      }
      return tag;
    }
    exports2.composeScalar = composeScalar;
  }
});

// node_modules/yaml/dist/compose/util-empty-scalar-position.js
var require_util_empty_scalar_position = __commonJS({
  "node_modules/yaml/dist/compose/util-empty-scalar-position.js"(exports2) {
    "use strict";
    function emptyScalarPosition(offset, before, pos) {
      if (before) {
        pos ?? (pos = before.length);
        for (let i = pos - 1; i >= 0; --i) {
          let st = before[i];
          switch (st.type) {
            case "space":
            case "comment":
            case "newline":
              offset -= st.source.length;
              continue;
          }
          st = before[++i];
          while (st?.type === "space") {
            offset += st.source.length;
            st = before[++i];
          }
          break;
        }
      }
      return offset;
    }
    exports2.emptyScalarPosition = emptyScalarPosition;
  }
});

// node_modules/yaml/dist/compose/compose-node.js
var require_compose_node = __commonJS({
  "node_modules/yaml/dist/compose/compose-node.js"(exports2) {
    "use strict";
    var Alias = require_Alias();
    var identity = require_identity();
    var composeCollection = require_compose_collection();
    var composeScalar = require_compose_scalar();
    var resolveEnd = require_resolve_end();
    var utilEmptyScalarPosition = require_util_empty_scalar_position();
    var CN = { composeNode, composeEmptyNode };
    function composeNode(ctx, token, props, onError) {
      const atKey = ctx.atKey;
      const { spaceBefore, comment, anchor, tag } = props;
      let node;
      let isSrcToken = true;
      switch (token.type) {
        case "alias":
          node = composeAlias(ctx, token, onError);
          if (anchor || tag)
            onError(token, "ALIAS_PROPS", "An alias node must not specify any properties");
          break;
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "block-scalar":
          node = composeScalar.composeScalar(ctx, token, tag, onError);
          if (anchor)
            node.anchor = anchor.source.substring(1);
          break;
        case "block-map":
        case "block-seq":
        case "flow-collection":
          try {
            node = composeCollection.composeCollection(CN, ctx, token, props, onError);
            if (anchor)
              node.anchor = anchor.source.substring(1);
          } catch (error) {
            const message = error instanceof Error ? error.message : String(error);
            onError(token, "RESOURCE_EXHAUSTION", message);
          }
          break;
        default: {
          const message = token.type === "error" ? token.message : `Unsupported token (type: ${token.type})`;
          onError(token, "UNEXPECTED_TOKEN", message);
          isSrcToken = false;
        }
      }
      node ?? (node = composeEmptyNode(ctx, token.offset, void 0, null, props, onError));
      if (anchor && node.anchor === "")
        onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      if (atKey && ctx.options.stringKeys && (!identity.isScalar(node) || typeof node.value !== "string" || node.tag && node.tag !== "tag:yaml.org,2002:str")) {
        const msg = "With stringKeys, all keys must be strings";
        onError(tag ?? token, "NON_STRING_KEY", msg);
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        if (token.type === "scalar" && token.source === "")
          node.comment = comment;
        else
          node.commentBefore = comment;
      }
      if (ctx.options.keepSourceTokens && isSrcToken)
        node.srcToken = token;
      return node;
    }
    function composeEmptyNode(ctx, offset, before, pos, { spaceBefore, comment, anchor, tag, end }, onError) {
      const token = {
        type: "scalar",
        offset: utilEmptyScalarPosition.emptyScalarPosition(offset, before, pos),
        indent: -1,
        source: ""
      };
      const node = composeScalar.composeScalar(ctx, token, tag, onError);
      if (anchor) {
        node.anchor = anchor.source.substring(1);
        if (node.anchor === "")
          onError(anchor, "BAD_ALIAS", "Anchor cannot be an empty string");
      }
      if (spaceBefore)
        node.spaceBefore = true;
      if (comment) {
        node.comment = comment;
        node.range[2] = end;
      }
      return node;
    }
    function composeAlias({ options }, { offset, source, end }, onError) {
      const alias = new Alias.Alias(source.substring(1));
      if (alias.source === "")
        onError(offset, "BAD_ALIAS", "Alias cannot be an empty string");
      if (alias.source.endsWith(":"))
        onError(offset + source.length - 1, "BAD_ALIAS", "Alias ending in : is ambiguous", true);
      const valueEnd = offset + source.length;
      const re = resolveEnd.resolveEnd(end, valueEnd, options.strict, onError);
      alias.range = [offset, valueEnd, re.offset];
      if (re.comment)
        alias.comment = re.comment;
      return alias;
    }
    exports2.composeEmptyNode = composeEmptyNode;
    exports2.composeNode = composeNode;
  }
});

// node_modules/yaml/dist/compose/compose-doc.js
var require_compose_doc = __commonJS({
  "node_modules/yaml/dist/compose/compose-doc.js"(exports2) {
    "use strict";
    var Document = require_Document();
    var composeNode = require_compose_node();
    var resolveEnd = require_resolve_end();
    var resolveProps = require_resolve_props();
    function composeDoc(options, directives, { offset, start, value, end }, onError) {
      const opts = Object.assign({ _directives: directives }, options);
      const doc = new Document.Document(void 0, opts);
      const ctx = {
        atKey: false,
        atRoot: true,
        directives: doc.directives,
        options: doc.options,
        schema: doc.schema
      };
      const props = resolveProps.resolveProps(start, {
        indicator: "doc-start",
        next: value ?? end?.[0],
        offset,
        onError,
        parentIndent: 0,
        startOnNewline: true
      });
      if (props.found) {
        doc.directives.docStart = true;
        if (value && (value.type === "block-map" || value.type === "block-seq") && !props.hasNewline)
          onError(props.end, "MISSING_CHAR", "Block collection cannot start on same line with directives-end marker");
      }
      doc.contents = value ? composeNode.composeNode(ctx, value, props, onError) : composeNode.composeEmptyNode(ctx, props.end, start, null, props, onError);
      const contentEnd = doc.contents.range[2];
      const re = resolveEnd.resolveEnd(end, contentEnd, false, onError);
      if (re.comment)
        doc.comment = re.comment;
      doc.range = [offset, contentEnd, re.offset];
      return doc;
    }
    exports2.composeDoc = composeDoc;
  }
});

// node_modules/yaml/dist/compose/composer.js
var require_composer = __commonJS({
  "node_modules/yaml/dist/compose/composer.js"(exports2) {
    "use strict";
    var node_process = require("process");
    var directives = require_directives();
    var Document = require_Document();
    var errors = require_errors();
    var identity = require_identity();
    var composeDoc = require_compose_doc();
    var resolveEnd = require_resolve_end();
    function getErrorPos(src) {
      if (typeof src === "number")
        return [src, src + 1];
      if (Array.isArray(src))
        return src.length === 2 ? src : [src[0], src[1]];
      const { offset, source } = src;
      return [offset, offset + (typeof source === "string" ? source.length : 1)];
    }
    function parsePrelude(prelude) {
      let comment = "";
      let atComment = false;
      let afterEmptyLine = false;
      for (let i = 0; i < prelude.length; ++i) {
        const source = prelude[i];
        switch (source[0]) {
          case "#":
            comment += (comment === "" ? "" : afterEmptyLine ? "\n\n" : "\n") + (source.substring(1) || " ");
            atComment = true;
            afterEmptyLine = false;
            break;
          case "%":
            if (prelude[i + 1]?.[0] !== "#")
              i += 1;
            atComment = false;
            break;
          default:
            if (!atComment)
              afterEmptyLine = true;
            atComment = false;
        }
      }
      return { comment, afterEmptyLine };
    }
    var Composer = class {
      constructor(options = {}) {
        this.doc = null;
        this.atDirectives = false;
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
        this.onError = (source, code, message, warning) => {
          const pos = getErrorPos(source);
          if (warning)
            this.warnings.push(new errors.YAMLWarning(pos, code, message));
          else
            this.errors.push(new errors.YAMLParseError(pos, code, message));
        };
        this.directives = new directives.Directives({ version: options.version || "1.2" });
        this.options = options;
      }
      decorate(doc, afterDoc) {
        const { comment, afterEmptyLine } = parsePrelude(this.prelude);
        if (comment) {
          const dc = doc.contents;
          if (afterDoc) {
            doc.comment = doc.comment ? `${doc.comment}
${comment}` : comment;
          } else if (afterEmptyLine || doc.directives.docStart || !dc) {
            doc.commentBefore = comment;
          } else if (identity.isCollection(dc) && !dc.flow && dc.items.length > 0) {
            let it = dc.items[0];
            if (identity.isPair(it))
              it = it.key;
            const cb = it.commentBefore;
            it.commentBefore = cb ? `${comment}
${cb}` : comment;
          } else {
            const cb = dc.commentBefore;
            dc.commentBefore = cb ? `${comment}
${cb}` : comment;
          }
        }
        if (afterDoc) {
          for (let i = 0; i < this.errors.length; ++i)
            doc.errors.push(this.errors[i]);
          for (let i = 0; i < this.warnings.length; ++i)
            doc.warnings.push(this.warnings[i]);
        } else {
          doc.errors = this.errors;
          doc.warnings = this.warnings;
        }
        this.prelude = [];
        this.errors = [];
        this.warnings = [];
      }
      /**
       * Current stream status information.
       *
       * Mostly useful at the end of input for an empty stream.
       */
      streamInfo() {
        return {
          comment: parsePrelude(this.prelude).comment,
          directives: this.directives,
          errors: this.errors,
          warnings: this.warnings
        };
      }
      /**
       * Compose tokens into documents.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *compose(tokens, forceDoc = false, endOffset = -1) {
        for (const token of tokens)
          yield* this.next(token);
        yield* this.end(forceDoc, endOffset);
      }
      /** Advance the composer by one CST token. */
      *next(token) {
        if (node_process.env.LOG_STREAM)
          console.dir(token, { depth: null });
        switch (token.type) {
          case "directive":
            this.directives.add(token.source, (offset, message, warning) => {
              const pos = getErrorPos(token);
              pos[0] += offset;
              this.onError(pos, "BAD_DIRECTIVE", message, warning);
            });
            this.prelude.push(token.source);
            this.atDirectives = true;
            break;
          case "document": {
            const doc = composeDoc.composeDoc(this.options, this.directives, token, this.onError);
            if (this.atDirectives && !doc.directives.docStart)
              this.onError(token, "MISSING_CHAR", "Missing directives-end/doc-start indicator line");
            this.decorate(doc, false);
            if (this.doc)
              yield this.doc;
            this.doc = doc;
            this.atDirectives = false;
            break;
          }
          case "byte-order-mark":
          case "space":
            break;
          case "comment":
          case "newline":
            this.prelude.push(token.source);
            break;
          case "error": {
            const msg = token.source ? `${token.message}: ${JSON.stringify(token.source)}` : token.message;
            const error = new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg);
            if (this.atDirectives || !this.doc)
              this.errors.push(error);
            else
              this.doc.errors.push(error);
            break;
          }
          case "doc-end": {
            if (!this.doc) {
              const msg = "Unexpected doc-end without preceding document";
              this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", msg));
              break;
            }
            this.doc.directives.docEnd = true;
            const end = resolveEnd.resolveEnd(token.end, token.offset + token.source.length, this.doc.options.strict, this.onError);
            this.decorate(this.doc, true);
            if (end.comment) {
              const dc = this.doc.comment;
              this.doc.comment = dc ? `${dc}
${end.comment}` : end.comment;
            }
            this.doc.range[2] = end.offset;
            break;
          }
          default:
            this.errors.push(new errors.YAMLParseError(getErrorPos(token), "UNEXPECTED_TOKEN", `Unsupported token ${token.type}`));
        }
      }
      /**
       * Call at end of input to yield any remaining document.
       *
       * @param forceDoc - If the stream contains no document, still emit a final document including any comments and directives that would be applied to a subsequent document.
       * @param endOffset - Should be set if `forceDoc` is also set, to set the document range end and to indicate errors correctly.
       */
      *end(forceDoc = false, endOffset = -1) {
        if (this.doc) {
          this.decorate(this.doc, true);
          yield this.doc;
          this.doc = null;
        } else if (forceDoc) {
          const opts = Object.assign({ _directives: this.directives }, this.options);
          const doc = new Document.Document(void 0, opts);
          if (this.atDirectives)
            this.onError(endOffset, "MISSING_CHAR", "Missing directives-end indicator line");
          doc.range = [0, endOffset, endOffset];
          this.decorate(doc, false);
          yield doc;
        }
      }
    };
    exports2.Composer = Composer;
  }
});

// node_modules/yaml/dist/parse/cst-scalar.js
var require_cst_scalar = __commonJS({
  "node_modules/yaml/dist/parse/cst-scalar.js"(exports2) {
    "use strict";
    var resolveBlockScalar = require_resolve_block_scalar();
    var resolveFlowScalar = require_resolve_flow_scalar();
    var errors = require_errors();
    var stringifyString = require_stringifyString();
    function resolveAsScalar(token, strict = true, onError) {
      if (token) {
        const _onError = (pos, code, message) => {
          const offset = typeof pos === "number" ? pos : Array.isArray(pos) ? pos[0] : pos.offset;
          if (onError)
            onError(offset, code, message);
          else
            throw new errors.YAMLParseError([offset, offset + 1], code, message);
        };
        switch (token.type) {
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return resolveFlowScalar.resolveFlowScalar(token, strict, _onError);
          case "block-scalar":
            return resolveBlockScalar.resolveBlockScalar({ options: { strict } }, token, _onError);
        }
      }
      return null;
    }
    function createScalarToken(value, context) {
      const { implicitKey = false, indent: indent2, inFlow = false, offset = -1, type = "PLAIN" } = context;
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey,
        indent: indent2 > 0 ? " ".repeat(indent2) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      const end = context.end ?? [
        { type: "newline", offset: -1, indent: indent2, source: "\n" }
      ];
      switch (source[0]) {
        case "|":
        case ">": {
          const he = source.indexOf("\n");
          const head2 = source.substring(0, he);
          const body = source.substring(he + 1) + "\n";
          const props = [
            { type: "block-scalar-header", offset, indent: indent2, source: head2 }
          ];
          if (!addEndtoBlockProps(props, end))
            props.push({ type: "newline", offset: -1, indent: indent2, source: "\n" });
          return { type: "block-scalar", offset, indent: indent2, props, source: body };
        }
        case '"':
          return { type: "double-quoted-scalar", offset, indent: indent2, source, end };
        case "'":
          return { type: "single-quoted-scalar", offset, indent: indent2, source, end };
        default:
          return { type: "scalar", offset, indent: indent2, source, end };
      }
    }
    function setScalarValue(token, value, context = {}) {
      let { afterKey = false, implicitKey = false, inFlow = false, type } = context;
      let indent2 = "indent" in token ? token.indent : null;
      if (afterKey && typeof indent2 === "number")
        indent2 += 2;
      if (!type)
        switch (token.type) {
          case "single-quoted-scalar":
            type = "QUOTE_SINGLE";
            break;
          case "double-quoted-scalar":
            type = "QUOTE_DOUBLE";
            break;
          case "block-scalar": {
            const header = token.props[0];
            if (header.type !== "block-scalar-header")
              throw new Error("Invalid block scalar header");
            type = header.source[0] === ">" ? "BLOCK_FOLDED" : "BLOCK_LITERAL";
            break;
          }
          default:
            type = "PLAIN";
        }
      const source = stringifyString.stringifyString({ type, value }, {
        implicitKey: implicitKey || indent2 === null,
        indent: indent2 !== null && indent2 > 0 ? " ".repeat(indent2) : "",
        inFlow,
        options: { blockQuote: true, lineWidth: -1 }
      });
      switch (source[0]) {
        case "|":
        case ">":
          setBlockScalarValue(token, source);
          break;
        case '"':
          setFlowScalarValue(token, source, "double-quoted-scalar");
          break;
        case "'":
          setFlowScalarValue(token, source, "single-quoted-scalar");
          break;
        default:
          setFlowScalarValue(token, source, "scalar");
      }
    }
    function setBlockScalarValue(token, source) {
      const he = source.indexOf("\n");
      const head2 = source.substring(0, he);
      const body = source.substring(he + 1) + "\n";
      if (token.type === "block-scalar") {
        const header = token.props[0];
        if (header.type !== "block-scalar-header")
          throw new Error("Invalid block scalar header");
        header.source = head2;
        token.source = body;
      } else {
        const { offset } = token;
        const indent2 = "indent" in token ? token.indent : -1;
        const props = [
          { type: "block-scalar-header", offset, indent: indent2, source: head2 }
        ];
        if (!addEndtoBlockProps(props, "end" in token ? token.end : void 0))
          props.push({ type: "newline", offset: -1, indent: indent2, source: "\n" });
        for (const key of Object.keys(token))
          if (key !== "type" && key !== "offset")
            delete token[key];
        Object.assign(token, { type: "block-scalar", indent: indent2, props, source: body });
      }
    }
    function addEndtoBlockProps(props, end) {
      if (end)
        for (const st of end)
          switch (st.type) {
            case "space":
            case "comment":
              props.push(st);
              break;
            case "newline":
              props.push(st);
              return true;
          }
      return false;
    }
    function setFlowScalarValue(token, source, type) {
      switch (token.type) {
        case "scalar":
        case "double-quoted-scalar":
        case "single-quoted-scalar":
          token.type = type;
          token.source = source;
          break;
        case "block-scalar": {
          const end = token.props.slice(1);
          let oa = source.length;
          if (token.props[0].type === "block-scalar-header")
            oa -= token.props[0].source.length;
          for (const tok of end)
            tok.offset += oa;
          delete token.props;
          Object.assign(token, { type, source, end });
          break;
        }
        case "block-map":
        case "block-seq": {
          const offset = token.offset + source.length;
          const nl = { type: "newline", offset, indent: token.indent, source: "\n" };
          delete token.items;
          Object.assign(token, { type, source, end: [nl] });
          break;
        }
        default: {
          const indent2 = "indent" in token ? token.indent : -1;
          const end = "end" in token && Array.isArray(token.end) ? token.end.filter((st) => st.type === "space" || st.type === "comment" || st.type === "newline") : [];
          for (const key of Object.keys(token))
            if (key !== "type" && key !== "offset")
              delete token[key];
          Object.assign(token, { type, indent: indent2, source, end });
        }
      }
    }
    exports2.createScalarToken = createScalarToken;
    exports2.resolveAsScalar = resolveAsScalar;
    exports2.setScalarValue = setScalarValue;
  }
});

// node_modules/yaml/dist/parse/cst-stringify.js
var require_cst_stringify = __commonJS({
  "node_modules/yaml/dist/parse/cst-stringify.js"(exports2) {
    "use strict";
    var stringify = (cst) => "type" in cst ? stringifyToken(cst) : stringifyItem(cst);
    function stringifyToken(token) {
      switch (token.type) {
        case "block-scalar": {
          let res = "";
          for (const tok of token.props)
            res += stringifyToken(tok);
          return res + token.source;
        }
        case "block-map":
        case "block-seq": {
          let res = "";
          for (const item of token.items)
            res += stringifyItem(item);
          return res;
        }
        case "flow-collection": {
          let res = token.start.source;
          for (const item of token.items)
            res += stringifyItem(item);
          for (const st of token.end)
            res += st.source;
          return res;
        }
        case "document": {
          let res = stringifyItem(token);
          if (token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
        default: {
          let res = token.source;
          if ("end" in token && token.end)
            for (const st of token.end)
              res += st.source;
          return res;
        }
      }
    }
    function stringifyItem({ start, key, sep, value }) {
      let res = "";
      for (const st of start)
        res += st.source;
      if (key)
        res += stringifyToken(key);
      if (sep)
        for (const st of sep)
          res += st.source;
      if (value)
        res += stringifyToken(value);
      return res;
    }
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/parse/cst-visit.js
var require_cst_visit = __commonJS({
  "node_modules/yaml/dist/parse/cst-visit.js"(exports2) {
    "use strict";
    var BREAK = /* @__PURE__ */ Symbol("break visit");
    var SKIP = /* @__PURE__ */ Symbol("skip children");
    var REMOVE = /* @__PURE__ */ Symbol("remove item");
    function visit3(cst, visitor) {
      if ("type" in cst && cst.type === "document")
        cst = { start: cst.start, value: cst.value };
      _visit(Object.freeze([]), cst, visitor);
    }
    visit3.BREAK = BREAK;
    visit3.SKIP = SKIP;
    visit3.REMOVE = REMOVE;
    visit3.itemAtPath = (cst, path26) => {
      let item = cst;
      for (const [field, index] of path26) {
        const tok = item?.[field];
        if (tok && "items" in tok) {
          item = tok.items[index];
        } else
          return void 0;
      }
      return item;
    };
    visit3.parentCollection = (cst, path26) => {
      const parent = visit3.itemAtPath(cst, path26.slice(0, -1));
      const field = path26[path26.length - 1][0];
      const coll = parent?.[field];
      if (coll && "items" in coll)
        return coll;
      throw new Error("Parent collection not found");
    };
    function _visit(path26, item, visitor) {
      let ctrl = visitor(item, path26);
      if (typeof ctrl === "symbol")
        return ctrl;
      for (const field of ["key", "value"]) {
        const token = item[field];
        if (token && "items" in token) {
          for (let i = 0; i < token.items.length; ++i) {
            const ci = _visit(Object.freeze(path26.concat([[field, i]])), token.items[i], visitor);
            if (typeof ci === "number")
              i = ci - 1;
            else if (ci === BREAK)
              return BREAK;
            else if (ci === REMOVE) {
              token.items.splice(i, 1);
              i -= 1;
            }
          }
          if (typeof ctrl === "function" && field === "key")
            ctrl = ctrl(item, path26);
        }
      }
      return typeof ctrl === "function" ? ctrl(item, path26) : ctrl;
    }
    exports2.visit = visit3;
  }
});

// node_modules/yaml/dist/parse/cst.js
var require_cst = __commonJS({
  "node_modules/yaml/dist/parse/cst.js"(exports2) {
    "use strict";
    var cstScalar = require_cst_scalar();
    var cstStringify = require_cst_stringify();
    var cstVisit = require_cst_visit();
    var BOM = "\uFEFF";
    var DOCUMENT = "";
    var FLOW_END = "";
    var SCALAR = "";
    var isCollection = (token) => !!token && "items" in token;
    var isScalar = (token) => !!token && (token.type === "scalar" || token.type === "single-quoted-scalar" || token.type === "double-quoted-scalar" || token.type === "block-scalar");
    function prettyToken(token) {
      switch (token) {
        case BOM:
          return "<BOM>";
        case DOCUMENT:
          return "<DOC>";
        case FLOW_END:
          return "<FLOW_END>";
        case SCALAR:
          return "<SCALAR>";
        default:
          return JSON.stringify(token);
      }
    }
    function tokenType(source) {
      switch (source) {
        case BOM:
          return "byte-order-mark";
        case DOCUMENT:
          return "doc-mode";
        case FLOW_END:
          return "flow-error-end";
        case SCALAR:
          return "scalar";
        case "---":
          return "doc-start";
        case "...":
          return "doc-end";
        case "":
        case "\n":
        case "\r\n":
          return "newline";
        case "-":
          return "seq-item-ind";
        case "?":
          return "explicit-key-ind";
        case ":":
          return "map-value-ind";
        case "{":
          return "flow-map-start";
        case "}":
          return "flow-map-end";
        case "[":
          return "flow-seq-start";
        case "]":
          return "flow-seq-end";
        case ",":
          return "comma";
      }
      switch (source[0]) {
        case " ":
        case "	":
          return "space";
        case "#":
          return "comment";
        case "%":
          return "directive-line";
        case "*":
          return "alias";
        case "&":
          return "anchor";
        case "!":
          return "tag";
        case "'":
          return "single-quoted-scalar";
        case '"':
          return "double-quoted-scalar";
        case "|":
        case ">":
          return "block-scalar-header";
      }
      return null;
    }
    exports2.createScalarToken = cstScalar.createScalarToken;
    exports2.resolveAsScalar = cstScalar.resolveAsScalar;
    exports2.setScalarValue = cstScalar.setScalarValue;
    exports2.stringify = cstStringify.stringify;
    exports2.visit = cstVisit.visit;
    exports2.BOM = BOM;
    exports2.DOCUMENT = DOCUMENT;
    exports2.FLOW_END = FLOW_END;
    exports2.SCALAR = SCALAR;
    exports2.isCollection = isCollection;
    exports2.isScalar = isScalar;
    exports2.prettyToken = prettyToken;
    exports2.tokenType = tokenType;
  }
});

// node_modules/yaml/dist/parse/lexer.js
var require_lexer = __commonJS({
  "node_modules/yaml/dist/parse/lexer.js"(exports2) {
    "use strict";
    var cst = require_cst();
    function isEmpty(ch) {
      switch (ch) {
        case void 0:
        case " ":
        case "\n":
        case "\r":
        case "	":
          return true;
        default:
          return false;
      }
    }
    var hexDigits = new Set("0123456789ABCDEFabcdef");
    var tagChars = new Set("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-#;/?:@&=+$_.!~*'()");
    var flowIndicatorChars = new Set(",[]{}");
    var invalidAnchorChars = new Set(" ,[]{}\n\r	");
    var isNotAnchorChar = (ch) => !ch || invalidAnchorChars.has(ch);
    var Lexer = class {
      constructor() {
        this.atEnd = false;
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        this.buffer = "";
        this.flowKey = false;
        this.flowLevel = 0;
        this.indentNext = 0;
        this.indentValue = 0;
        this.lineEndPos = null;
        this.next = null;
        this.pos = 0;
      }
      /**
       * Generate YAML tokens from the `source` string. If `incomplete`,
       * a part of the last line may be left as a buffer for the next call.
       *
       * @returns A generator of lexical tokens
       */
      *lex(source, incomplete = false) {
        if (source) {
          if (typeof source !== "string")
            throw TypeError("source is not a string");
          this.buffer = this.buffer ? this.buffer + source : source;
          this.lineEndPos = null;
        }
        this.atEnd = !incomplete;
        let next = this.next ?? "stream";
        while (next && (incomplete || this.hasChars(1)))
          next = yield* this.parseNext(next);
      }
      atLineEnd() {
        let i = this.pos;
        let ch = this.buffer[i];
        while (ch === " " || ch === "	")
          ch = this.buffer[++i];
        if (!ch || ch === "#" || ch === "\n")
          return true;
        if (ch === "\r")
          return this.buffer[i + 1] === "\n";
        return false;
      }
      charAt(n) {
        return this.buffer[this.pos + n];
      }
      continueScalar(offset) {
        let ch = this.buffer[offset];
        if (this.indentNext > 0) {
          let indent2 = 0;
          while (ch === " ")
            ch = this.buffer[++indent2 + offset];
          if (ch === "\r") {
            const next = this.buffer[indent2 + offset + 1];
            if (next === "\n" || !next && !this.atEnd)
              return offset + indent2 + 1;
          }
          return ch === "\n" || indent2 >= this.indentNext || !ch && !this.atEnd ? offset + indent2 : -1;
        }
        if (ch === "-" || ch === ".") {
          const dt = this.buffer.substr(offset, 3);
          if ((dt === "---" || dt === "...") && isEmpty(this.buffer[offset + 3]))
            return -1;
        }
        return offset;
      }
      getLine() {
        let end = this.lineEndPos;
        if (typeof end !== "number" || end !== -1 && end < this.pos) {
          end = this.buffer.indexOf("\n", this.pos);
          this.lineEndPos = end;
        }
        if (end === -1)
          return this.atEnd ? this.buffer.substring(this.pos) : null;
        if (this.buffer[end - 1] === "\r")
          end -= 1;
        return this.buffer.substring(this.pos, end);
      }
      hasChars(n) {
        return this.pos + n <= this.buffer.length;
      }
      setNext(state) {
        this.buffer = this.buffer.substring(this.pos);
        this.pos = 0;
        this.lineEndPos = null;
        this.next = state;
        return null;
      }
      peek(n) {
        return this.buffer.substr(this.pos, n);
      }
      *parseNext(next) {
        switch (next) {
          case "stream":
            return yield* this.parseStream();
          case "line-start":
            return yield* this.parseLineStart();
          case "block-start":
            return yield* this.parseBlockStart();
          case "doc":
            return yield* this.parseDocument();
          case "flow":
            return yield* this.parseFlowCollection();
          case "quoted-scalar":
            return yield* this.parseQuotedScalar();
          case "block-scalar":
            return yield* this.parseBlockScalar();
          case "plain-scalar":
            return yield* this.parsePlainScalar();
        }
      }
      *parseStream() {
        let line = this.getLine();
        if (line === null)
          return this.setNext("stream");
        if (line[0] === cst.BOM) {
          yield* this.pushCount(1);
          line = line.substring(1);
        }
        if (line[0] === "%") {
          let dirEnd = line.length;
          let cs = line.indexOf("#");
          while (cs !== -1) {
            const ch = line[cs - 1];
            if (ch === " " || ch === "	") {
              dirEnd = cs - 1;
              break;
            } else {
              cs = line.indexOf("#", cs + 1);
            }
          }
          while (true) {
            const ch = line[dirEnd - 1];
            if (ch === " " || ch === "	")
              dirEnd -= 1;
            else
              break;
          }
          const n = (yield* this.pushCount(dirEnd)) + (yield* this.pushSpaces(true));
          yield* this.pushCount(line.length - n);
          this.pushNewline();
          return "stream";
        }
        if (this.atLineEnd()) {
          const sp = yield* this.pushSpaces(true);
          yield* this.pushCount(line.length - sp);
          yield* this.pushNewline();
          return "stream";
        }
        yield cst.DOCUMENT;
        return yield* this.parseLineStart();
      }
      *parseLineStart() {
        const ch = this.charAt(0);
        if (!ch && !this.atEnd)
          return this.setNext("line-start");
        if (ch === "-" || ch === ".") {
          if (!this.atEnd && !this.hasChars(4))
            return this.setNext("line-start");
          const s = this.peek(3);
          if ((s === "---" || s === "...") && isEmpty(this.charAt(3))) {
            yield* this.pushCount(3);
            this.indentValue = 0;
            this.indentNext = 0;
            return s === "---" ? "doc" : "stream";
          }
        }
        this.indentValue = yield* this.pushSpaces(false);
        if (this.indentNext > this.indentValue && !isEmpty(this.charAt(1)))
          this.indentNext = this.indentValue;
        return yield* this.parseBlockStart();
      }
      *parseBlockStart() {
        const [ch0, ch1] = this.peek(2);
        if (!ch1 && !this.atEnd)
          return this.setNext("block-start");
        if ((ch0 === "-" || ch0 === "?" || ch0 === ":") && isEmpty(ch1)) {
          const n = (yield* this.pushCount(1)) + (yield* this.pushSpaces(true));
          this.indentNext = this.indentValue + 1;
          this.indentValue += n;
          return "block-start";
        }
        return "doc";
      }
      *parseDocument() {
        yield* this.pushSpaces(true);
        const line = this.getLine();
        if (line === null)
          return this.setNext("doc");
        let n = yield* this.pushIndicators();
        switch (line[n]) {
          case "#":
            yield* this.pushCount(line.length - n);
          // fallthrough
          case void 0:
            yield* this.pushNewline();
            return yield* this.parseLineStart();
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel = 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            return "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "doc";
          case '"':
          case "'":
            return yield* this.parseQuotedScalar();
          case "|":
          case ">":
            n += yield* this.parseBlockScalarHeader();
            n += yield* this.pushSpaces(true);
            yield* this.pushCount(line.length - n);
            yield* this.pushNewline();
            return yield* this.parseBlockScalar();
          default:
            return yield* this.parsePlainScalar();
        }
      }
      *parseFlowCollection() {
        let nl, sp;
        let indent2 = -1;
        do {
          nl = yield* this.pushNewline();
          if (nl > 0) {
            sp = yield* this.pushSpaces(false);
            this.indentValue = indent2 = sp;
          } else {
            sp = 0;
          }
          sp += yield* this.pushSpaces(true);
        } while (nl + sp > 0);
        const line = this.getLine();
        if (line === null)
          return this.setNext("flow");
        if (indent2 !== -1 && indent2 < this.indentNext && line[0] !== "#" || indent2 === 0 && (line.startsWith("---") || line.startsWith("...")) && isEmpty(line[3])) {
          const atFlowEndMarker = indent2 === this.indentNext - 1 && this.flowLevel === 1 && (line[0] === "]" || line[0] === "}");
          if (!atFlowEndMarker) {
            this.flowLevel = 0;
            yield cst.FLOW_END;
            return yield* this.parseLineStart();
          }
        }
        let n = 0;
        while (line[n] === ",") {
          n += yield* this.pushCount(1);
          n += yield* this.pushSpaces(true);
          this.flowKey = false;
        }
        n += yield* this.pushIndicators();
        switch (line[n]) {
          case void 0:
            return "flow";
          case "#":
            yield* this.pushCount(line.length - n);
            return "flow";
          case "{":
          case "[":
            yield* this.pushCount(1);
            this.flowKey = false;
            this.flowLevel += 1;
            return "flow";
          case "}":
          case "]":
            yield* this.pushCount(1);
            this.flowKey = true;
            this.flowLevel -= 1;
            return this.flowLevel ? "flow" : "doc";
          case "*":
            yield* this.pushUntil(isNotAnchorChar);
            return "flow";
          case '"':
          case "'":
            this.flowKey = true;
            return yield* this.parseQuotedScalar();
          case ":": {
            const next = this.charAt(1);
            if (this.flowKey || isEmpty(next) || next === ",") {
              this.flowKey = false;
              yield* this.pushCount(1);
              yield* this.pushSpaces(true);
              return "flow";
            }
          }
          // fallthrough
          default:
            this.flowKey = false;
            return yield* this.parsePlainScalar();
        }
      }
      *parseQuotedScalar() {
        const quote2 = this.charAt(0);
        let end = this.buffer.indexOf(quote2, this.pos + 1);
        if (quote2 === "'") {
          while (end !== -1 && this.buffer[end + 1] === "'")
            end = this.buffer.indexOf("'", end + 2);
        } else {
          while (end !== -1) {
            let n = 0;
            while (this.buffer[end - 1 - n] === "\\")
              n += 1;
            if (n % 2 === 0)
              break;
            end = this.buffer.indexOf('"', end + 1);
          }
        }
        const qb = this.buffer.substring(0, end);
        let nl = qb.indexOf("\n", this.pos);
        if (nl !== -1) {
          while (nl !== -1) {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = qb.indexOf("\n", cs);
          }
          if (nl !== -1) {
            end = nl - (qb[nl - 1] === "\r" ? 2 : 1);
          }
        }
        if (end === -1) {
          if (!this.atEnd)
            return this.setNext("quoted-scalar");
          end = this.buffer.length;
        }
        yield* this.pushToIndex(end + 1, false);
        return this.flowLevel ? "flow" : "doc";
      }
      *parseBlockScalarHeader() {
        this.blockScalarIndent = -1;
        this.blockScalarKeep = false;
        let i = this.pos;
        while (true) {
          const ch = this.buffer[++i];
          if (ch === "+")
            this.blockScalarKeep = true;
          else if (ch > "0" && ch <= "9")
            this.blockScalarIndent = Number(ch) - 1;
          else if (ch !== "-")
            break;
        }
        return yield* this.pushUntil((ch) => isEmpty(ch) || ch === "#");
      }
      *parseBlockScalar() {
        let nl = this.pos - 1;
        let indent2 = 0;
        let ch;
        loop: for (let i2 = this.pos; ch = this.buffer[i2]; ++i2) {
          switch (ch) {
            case " ":
              indent2 += 1;
              break;
            case "\n":
              nl = i2;
              indent2 = 0;
              break;
            case "\r": {
              const next = this.buffer[i2 + 1];
              if (!next && !this.atEnd)
                return this.setNext("block-scalar");
              if (next === "\n")
                break;
            }
            // fallthrough
            default:
              break loop;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("block-scalar");
        if (indent2 >= this.indentNext) {
          if (this.blockScalarIndent === -1)
            this.indentNext = indent2;
          else {
            this.indentNext = this.blockScalarIndent + (this.indentNext === 0 ? 1 : this.indentNext);
          }
          do {
            const cs = this.continueScalar(nl + 1);
            if (cs === -1)
              break;
            nl = this.buffer.indexOf("\n", cs);
          } while (nl !== -1);
          if (nl === -1) {
            if (!this.atEnd)
              return this.setNext("block-scalar");
            nl = this.buffer.length;
          }
        }
        let i = nl + 1;
        ch = this.buffer[i];
        while (ch === " ")
          ch = this.buffer[++i];
        if (ch === "	") {
          while (ch === "	" || ch === " " || ch === "\r" || ch === "\n")
            ch = this.buffer[++i];
          nl = i - 1;
        } else if (!this.blockScalarKeep) {
          do {
            let i2 = nl - 1;
            let ch2 = this.buffer[i2];
            if (ch2 === "\r")
              ch2 = this.buffer[--i2];
            const lastChar = i2;
            while (ch2 === " ")
              ch2 = this.buffer[--i2];
            if (ch2 === "\n" && i2 >= this.pos && i2 + 1 + indent2 > lastChar)
              nl = i2;
            else
              break;
          } while (true);
        }
        yield cst.SCALAR;
        yield* this.pushToIndex(nl + 1, true);
        return yield* this.parseLineStart();
      }
      *parsePlainScalar() {
        const inFlow = this.flowLevel > 0;
        let end = this.pos - 1;
        let i = this.pos - 1;
        let ch;
        while (ch = this.buffer[++i]) {
          if (ch === ":") {
            const next = this.buffer[i + 1];
            if (isEmpty(next) || inFlow && flowIndicatorChars.has(next))
              break;
            end = i;
          } else if (isEmpty(ch)) {
            let next = this.buffer[i + 1];
            if (ch === "\r") {
              if (next === "\n") {
                i += 1;
                ch = "\n";
                next = this.buffer[i + 1];
              } else
                end = i;
            }
            if (next === "#" || inFlow && flowIndicatorChars.has(next))
              break;
            if (ch === "\n") {
              const cs = this.continueScalar(i + 1);
              if (cs === -1)
                break;
              i = Math.max(i, cs - 2);
            }
          } else {
            if (inFlow && flowIndicatorChars.has(ch))
              break;
            end = i;
          }
        }
        if (!ch && !this.atEnd)
          return this.setNext("plain-scalar");
        yield cst.SCALAR;
        yield* this.pushToIndex(end + 1, true);
        return inFlow ? "flow" : "doc";
      }
      *pushCount(n) {
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos += n;
          return n;
        }
        return 0;
      }
      *pushToIndex(i, allowEmpty) {
        const s = this.buffer.slice(this.pos, i);
        if (s) {
          yield s;
          this.pos += s.length;
          return s.length;
        } else if (allowEmpty)
          yield "";
        return 0;
      }
      *pushIndicators() {
        let n = 0;
        loop: while (true) {
          switch (this.charAt(0)) {
            case "!":
              n += yield* this.pushTag();
              n += yield* this.pushSpaces(true);
              continue loop;
            case "&":
              n += yield* this.pushUntil(isNotAnchorChar);
              n += yield* this.pushSpaces(true);
              continue loop;
            case "-":
            // this is an error
            case "?":
            // this is an error outside flow collections
            case ":": {
              const inFlow = this.flowLevel > 0;
              const ch1 = this.charAt(1);
              if (isEmpty(ch1) || inFlow && flowIndicatorChars.has(ch1)) {
                if (!inFlow)
                  this.indentNext = this.indentValue + 1;
                else if (this.flowKey)
                  this.flowKey = false;
                n += yield* this.pushCount(1);
                n += yield* this.pushSpaces(true);
                continue loop;
              }
            }
          }
          break loop;
        }
        return n;
      }
      *pushTag() {
        if (this.charAt(1) === "<") {
          let i = this.pos + 2;
          let ch = this.buffer[i];
          while (!isEmpty(ch) && ch !== ">")
            ch = this.buffer[++i];
          return yield* this.pushToIndex(ch === ">" ? i + 1 : i, false);
        } else {
          let i = this.pos + 1;
          let ch = this.buffer[i];
          while (ch) {
            if (tagChars.has(ch))
              ch = this.buffer[++i];
            else if (ch === "%" && hexDigits.has(this.buffer[i + 1]) && hexDigits.has(this.buffer[i + 2])) {
              ch = this.buffer[i += 3];
            } else
              break;
          }
          return yield* this.pushToIndex(i, false);
        }
      }
      *pushNewline() {
        const ch = this.buffer[this.pos];
        if (ch === "\n")
          return yield* this.pushCount(1);
        else if (ch === "\r" && this.charAt(1) === "\n")
          return yield* this.pushCount(2);
        else
          return 0;
      }
      *pushSpaces(allowTabs) {
        let i = this.pos - 1;
        let ch;
        do {
          ch = this.buffer[++i];
        } while (ch === " " || allowTabs && ch === "	");
        const n = i - this.pos;
        if (n > 0) {
          yield this.buffer.substr(this.pos, n);
          this.pos = i;
        }
        return n;
      }
      *pushUntil(test) {
        let i = this.pos;
        let ch = this.buffer[i];
        while (!test(ch))
          ch = this.buffer[++i];
        return yield* this.pushToIndex(i, false);
      }
    };
    exports2.Lexer = Lexer;
  }
});

// node_modules/yaml/dist/parse/line-counter.js
var require_line_counter = __commonJS({
  "node_modules/yaml/dist/parse/line-counter.js"(exports2) {
    "use strict";
    var LineCounter = class {
      constructor() {
        this.lineStarts = [];
        this.addNewLine = (offset) => this.lineStarts.push(offset);
        this.linePos = (offset) => {
          let low = 0;
          let high = this.lineStarts.length;
          while (low < high) {
            const mid = low + high >> 1;
            if (this.lineStarts[mid] < offset)
              low = mid + 1;
            else
              high = mid;
          }
          if (this.lineStarts[low] === offset)
            return { line: low + 1, col: 1 };
          if (low === 0)
            return { line: 0, col: offset };
          const start = this.lineStarts[low - 1];
          return { line: low, col: offset - start + 1 };
        };
      }
    };
    exports2.LineCounter = LineCounter;
  }
});

// node_modules/yaml/dist/parse/parser.js
var require_parser = __commonJS({
  "node_modules/yaml/dist/parse/parser.js"(exports2) {
    "use strict";
    var node_process = require("process");
    var cst = require_cst();
    var lexer = require_lexer();
    function includesToken(list4, type) {
      for (let i = 0; i < list4.length; ++i)
        if (list4[i].type === type)
          return true;
      return false;
    }
    function findNonEmptyIndex(list4) {
      for (let i = 0; i < list4.length; ++i) {
        switch (list4[i].type) {
          case "space":
          case "comment":
          case "newline":
            break;
          default:
            return i;
        }
      }
      return -1;
    }
    function isFlowToken(token) {
      switch (token?.type) {
        case "alias":
        case "scalar":
        case "single-quoted-scalar":
        case "double-quoted-scalar":
        case "flow-collection":
          return true;
        default:
          return false;
      }
    }
    function getPrevProps(parent) {
      switch (parent.type) {
        case "document":
          return parent.start;
        case "block-map": {
          const it = parent.items[parent.items.length - 1];
          return it.sep ?? it.start;
        }
        case "block-seq":
          return parent.items[parent.items.length - 1].start;
        /* istanbul ignore next should not happen */
        default:
          return [];
      }
    }
    function getFirstKeyStartProps(prev) {
      if (prev.length === 0)
        return [];
      let i = prev.length;
      loop: while (--i >= 0) {
        switch (prev[i].type) {
          case "doc-start":
          case "explicit-key-ind":
          case "map-value-ind":
          case "seq-item-ind":
          case "newline":
            break loop;
        }
      }
      while (prev[++i]?.type === "space") {
      }
      return prev.splice(i, prev.length);
    }
    function arrayPushArray(target, source) {
      if (source.length < 1e5)
        Array.prototype.push.apply(target, source);
      else
        for (let i = 0; i < source.length; ++i)
          target.push(source[i]);
    }
    function fixFlowSeqItems(fc) {
      if (fc.start.type === "flow-seq-start") {
        for (const it of fc.items) {
          if (it.sep && !it.value && !includesToken(it.start, "explicit-key-ind") && !includesToken(it.sep, "map-value-ind")) {
            if (it.key)
              it.value = it.key;
            delete it.key;
            if (isFlowToken(it.value)) {
              if (it.value.end)
                arrayPushArray(it.value.end, it.sep);
              else
                it.value.end = it.sep;
            } else
              arrayPushArray(it.start, it.sep);
            delete it.sep;
          }
        }
      }
    }
    var Parser = class {
      /**
       * @param onNewLine - If defined, called separately with the start position of
       *   each new line (in `parse()`, including the start of input).
       */
      constructor(onNewLine) {
        this.atNewLine = true;
        this.atScalar = false;
        this.indent = 0;
        this.offset = 0;
        this.onKeyLine = false;
        this.stack = [];
        this.source = "";
        this.type = "";
        this.lexer = new lexer.Lexer();
        this.onNewLine = onNewLine;
      }
      /**
       * Parse `source` as a YAML stream.
       * If `incomplete`, a part of the last line may be left as a buffer for the next call.
       *
       * Errors are not thrown, but yielded as `{ type: 'error', message }` tokens.
       *
       * @returns A generator of tokens representing each directive, document, and other structure.
       */
      *parse(source, incomplete = false) {
        if (this.onNewLine && this.offset === 0)
          this.onNewLine(0);
        for (const lexeme of this.lexer.lex(source, incomplete))
          yield* this.next(lexeme);
        if (!incomplete)
          yield* this.end();
      }
      /**
       * Advance the parser by the `source` of one lexical token.
       */
      *next(source) {
        this.source = source;
        if (node_process.env.LOG_TOKENS)
          console.log("|", cst.prettyToken(source));
        if (this.atScalar) {
          this.atScalar = false;
          yield* this.step();
          this.offset += source.length;
          return;
        }
        const type = cst.tokenType(source);
        if (!type) {
          const message = `Not a YAML token: ${source}`;
          yield* this.pop({ type: "error", offset: this.offset, message, source });
          this.offset += source.length;
        } else if (type === "scalar") {
          this.atNewLine = false;
          this.atScalar = true;
          this.type = "scalar";
        } else {
          this.type = type;
          yield* this.step();
          switch (type) {
            case "newline":
              this.atNewLine = true;
              this.indent = 0;
              if (this.onNewLine)
                this.onNewLine(this.offset + source.length);
              break;
            case "space":
              if (this.atNewLine && source[0] === " ")
                this.indent += source.length;
              break;
            case "explicit-key-ind":
            case "map-value-ind":
            case "seq-item-ind":
              if (this.atNewLine)
                this.indent += source.length;
              break;
            case "doc-mode":
            case "flow-error-end":
              return;
            default:
              this.atNewLine = false;
          }
          this.offset += source.length;
        }
      }
      /** Call at end of input to push out any remaining constructions */
      *end() {
        while (this.stack.length > 0)
          yield* this.pop();
      }
      get sourceToken() {
        const st = {
          type: this.type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
        return st;
      }
      *step() {
        const top = this.peek(1);
        if (this.type === "doc-end" && top?.type !== "doc-end") {
          while (this.stack.length > 0)
            yield* this.pop();
          this.stack.push({
            type: "doc-end",
            offset: this.offset,
            source: this.source
          });
          return;
        }
        if (!top)
          return yield* this.stream();
        switch (top.type) {
          case "document":
            return yield* this.document(top);
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return yield* this.scalar(top);
          case "block-scalar":
            return yield* this.blockScalar(top);
          case "block-map":
            return yield* this.blockMap(top);
          case "block-seq":
            return yield* this.blockSequence(top);
          case "flow-collection":
            return yield* this.flowCollection(top);
          case "doc-end":
            return yield* this.documentEnd(top);
        }
        yield* this.pop();
      }
      peek(n) {
        return this.stack[this.stack.length - n];
      }
      *pop(error) {
        const token = error ?? this.stack.pop();
        if (!token) {
          const message = "Tried to pop an empty stack";
          yield { type: "error", offset: this.offset, source: "", message };
        } else if (this.stack.length === 0) {
          yield token;
        } else {
          const top = this.peek(1);
          if (token.type === "block-scalar") {
            token.indent = "indent" in top ? top.indent : 0;
          } else if (token.type === "flow-collection" && top.type === "document") {
            token.indent = 0;
          }
          if (token.type === "flow-collection")
            fixFlowSeqItems(token);
          switch (top.type) {
            case "document":
              top.value = token;
              break;
            case "block-scalar":
              top.props.push(token);
              break;
            case "block-map": {
              const it = top.items[top.items.length - 1];
              if (it.value) {
                top.items.push({ start: [], key: token, sep: [] });
                this.onKeyLine = true;
                return;
              } else if (it.sep) {
                it.value = token;
              } else {
                Object.assign(it, { key: token, sep: [] });
                this.onKeyLine = !it.explicitKey;
                return;
              }
              break;
            }
            case "block-seq": {
              const it = top.items[top.items.length - 1];
              if (it.value)
                top.items.push({ start: [], value: token });
              else
                it.value = token;
              break;
            }
            case "flow-collection": {
              const it = top.items[top.items.length - 1];
              if (!it || it.value)
                top.items.push({ start: [], key: token, sep: [] });
              else if (it.sep)
                it.value = token;
              else
                Object.assign(it, { key: token, sep: [] });
              return;
            }
            /* istanbul ignore next should not happen */
            default:
              yield* this.pop();
              yield* this.pop(token);
          }
          if ((top.type === "document" || top.type === "block-map" || top.type === "block-seq") && (token.type === "block-map" || token.type === "block-seq")) {
            const last = token.items[token.items.length - 1];
            if (last && !last.sep && !last.value && last.start.length > 0 && findNonEmptyIndex(last.start) === -1 && (token.indent === 0 || last.start.every((st) => st.type !== "comment" || st.indent < token.indent))) {
              if (top.type === "document")
                top.end = last.start;
              else
                top.items.push({ start: last.start });
              token.items.splice(-1, 1);
            }
          }
        }
      }
      *stream() {
        switch (this.type) {
          case "directive-line":
            yield { type: "directive", offset: this.offset, source: this.source };
            return;
          case "byte-order-mark":
          case "space":
          case "comment":
          case "newline":
            yield this.sourceToken;
            return;
          case "doc-mode":
          case "doc-start": {
            const doc = {
              type: "document",
              offset: this.offset,
              start: []
            };
            if (this.type === "doc-start")
              doc.start.push(this.sourceToken);
            this.stack.push(doc);
            return;
          }
        }
        yield {
          type: "error",
          offset: this.offset,
          message: `Unexpected ${this.type} token in YAML stream`,
          source: this.source
        };
      }
      *document(doc) {
        if (doc.value)
          return yield* this.lineEnd(doc);
        switch (this.type) {
          case "doc-start": {
            if (findNonEmptyIndex(doc.start) !== -1) {
              yield* this.pop();
              yield* this.step();
            } else
              doc.start.push(this.sourceToken);
            return;
          }
          case "anchor":
          case "tag":
          case "space":
          case "comment":
          case "newline":
            doc.start.push(this.sourceToken);
            return;
        }
        const bv = this.startBlockValue(doc);
        if (bv)
          this.stack.push(bv);
        else {
          yield {
            type: "error",
            offset: this.offset,
            message: `Unexpected ${this.type} token in YAML document`,
            source: this.source
          };
        }
      }
      *scalar(scalar) {
        if (this.type === "map-value-ind") {
          const prev = getPrevProps(this.peek(2));
          const start = getFirstKeyStartProps(prev);
          let sep;
          if (scalar.end) {
            sep = scalar.end;
            sep.push(this.sourceToken);
            delete scalar.end;
          } else
            sep = [this.sourceToken];
          const map = {
            type: "block-map",
            offset: scalar.offset,
            indent: scalar.indent,
            items: [{ start, key: scalar, sep }]
          };
          this.onKeyLine = true;
          this.stack[this.stack.length - 1] = map;
        } else
          yield* this.lineEnd(scalar);
      }
      *blockScalar(scalar) {
        switch (this.type) {
          case "space":
          case "comment":
          case "newline":
            scalar.props.push(this.sourceToken);
            return;
          case "scalar":
            scalar.source = this.source;
            this.atNewLine = true;
            this.indent = 0;
            if (this.onNewLine) {
              let nl = this.source.indexOf("\n") + 1;
              while (nl !== 0) {
                this.onNewLine(this.offset + nl);
                nl = this.source.indexOf("\n", nl) + 1;
              }
            }
            yield* this.pop();
            break;
          /* istanbul ignore next should not happen */
          default:
            yield* this.pop();
            yield* this.step();
        }
      }
      *blockMap(map) {
        const it = map.items[map.items.length - 1];
        switch (this.type) {
          case "newline":
            this.onKeyLine = false;
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              it.start.push(this.sourceToken);
            }
            return;
          case "space":
          case "comment":
            if (it.value) {
              map.items.push({ start: [this.sourceToken] });
            } else if (it.sep) {
              it.sep.push(this.sourceToken);
            } else {
              if (this.atIndentedComment(it.start, map.indent)) {
                const prev = map.items[map.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  map.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
        }
        if (this.indent >= map.indent) {
          const atMapIndent = !this.onKeyLine && this.indent === map.indent;
          const atNextItem = atMapIndent && (it.sep || it.explicitKey) && this.type !== "seq-item-ind";
          let start = [];
          if (atNextItem && it.sep && !it.value) {
            const nl = [];
            for (let i = 0; i < it.sep.length; ++i) {
              const st = it.sep[i];
              switch (st.type) {
                case "newline":
                  nl.push(i);
                  break;
                case "space":
                  break;
                case "comment":
                  if (st.indent > map.indent)
                    nl.length = 0;
                  break;
                default:
                  nl.length = 0;
              }
            }
            if (nl.length >= 2)
              start = it.sep.splice(nl[1]);
          }
          switch (this.type) {
            case "anchor":
            case "tag":
              if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start });
                this.onKeyLine = true;
              } else if (it.sep) {
                it.sep.push(this.sourceToken);
              } else {
                it.start.push(this.sourceToken);
              }
              return;
            case "explicit-key-ind":
              if (!it.sep && !it.explicitKey) {
                it.start.push(this.sourceToken);
                it.explicitKey = true;
              } else if (atNextItem || it.value) {
                start.push(this.sourceToken);
                map.items.push({ start, explicitKey: true });
              } else {
                this.stack.push({
                  type: "block-map",
                  offset: this.offset,
                  indent: this.indent,
                  items: [{ start: [this.sourceToken], explicitKey: true }]
                });
              }
              this.onKeyLine = true;
              return;
            case "map-value-ind":
              if (it.explicitKey) {
                if (!it.sep) {
                  if (includesToken(it.start, "newline")) {
                    Object.assign(it, { key: null, sep: [this.sourceToken] });
                  } else {
                    const start2 = getFirstKeyStartProps(it.start);
                    this.stack.push({
                      type: "block-map",
                      offset: this.offset,
                      indent: this.indent,
                      items: [{ start: start2, key: null, sep: [this.sourceToken] }]
                    });
                  }
                } else if (it.value) {
                  map.items.push({ start: [], key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start, key: null, sep: [this.sourceToken] }]
                  });
                } else if (isFlowToken(it.key) && !includesToken(it.sep, "newline")) {
                  const start2 = getFirstKeyStartProps(it.start);
                  const key = it.key;
                  const sep = it.sep;
                  sep.push(this.sourceToken);
                  delete it.key;
                  delete it.sep;
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: start2, key, sep }]
                  });
                } else if (start.length > 0) {
                  it.sep = it.sep.concat(start, this.sourceToken);
                } else {
                  it.sep.push(this.sourceToken);
                }
              } else {
                if (!it.sep) {
                  Object.assign(it, { key: null, sep: [this.sourceToken] });
                } else if (it.value || atNextItem) {
                  map.items.push({ start, key: null, sep: [this.sourceToken] });
                } else if (includesToken(it.sep, "map-value-ind")) {
                  this.stack.push({
                    type: "block-map",
                    offset: this.offset,
                    indent: this.indent,
                    items: [{ start: [], key: null, sep: [this.sourceToken] }]
                  });
                } else {
                  it.sep.push(this.sourceToken);
                }
              }
              this.onKeyLine = true;
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs27 = this.flowScalar(this.type);
              if (atNextItem || it.value) {
                map.items.push({ start, key: fs27, sep: [] });
                this.onKeyLine = true;
              } else if (it.sep) {
                this.stack.push(fs27);
              } else {
                Object.assign(it, { key: fs27, sep: [] });
                this.onKeyLine = true;
              }
              return;
            }
            default: {
              const bv = this.startBlockValue(map);
              if (bv) {
                if (bv.type === "block-seq") {
                  if (!it.explicitKey && it.sep && !includesToken(it.sep, "newline")) {
                    yield* this.pop({
                      type: "error",
                      offset: this.offset,
                      message: "Unexpected block-seq-ind on same line with key",
                      source: this.source
                    });
                    return;
                  }
                } else if (atMapIndent) {
                  map.items.push({ start });
                }
                this.stack.push(bv);
                return;
              }
            }
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *blockSequence(seq) {
        const it = seq.items[seq.items.length - 1];
        switch (this.type) {
          case "newline":
            if (it.value) {
              const end = "end" in it.value ? it.value.end : void 0;
              const last = Array.isArray(end) ? end[end.length - 1] : void 0;
              if (last?.type === "comment")
                end?.push(this.sourceToken);
              else
                seq.items.push({ start: [this.sourceToken] });
            } else
              it.start.push(this.sourceToken);
            return;
          case "space":
          case "comment":
            if (it.value)
              seq.items.push({ start: [this.sourceToken] });
            else {
              if (this.atIndentedComment(it.start, seq.indent)) {
                const prev = seq.items[seq.items.length - 2];
                const end = prev?.value?.end;
                if (Array.isArray(end)) {
                  arrayPushArray(end, it.start);
                  end.push(this.sourceToken);
                  seq.items.pop();
                  return;
                }
              }
              it.start.push(this.sourceToken);
            }
            return;
          case "anchor":
          case "tag":
            if (it.value || this.indent <= seq.indent)
              break;
            it.start.push(this.sourceToken);
            return;
          case "seq-item-ind":
            if (this.indent !== seq.indent)
              break;
            if (it.value || includesToken(it.start, "seq-item-ind"))
              seq.items.push({ start: [this.sourceToken] });
            else
              it.start.push(this.sourceToken);
            return;
        }
        if (this.indent > seq.indent) {
          const bv = this.startBlockValue(seq);
          if (bv) {
            this.stack.push(bv);
            return;
          }
        }
        yield* this.pop();
        yield* this.step();
      }
      *flowCollection(fc) {
        const it = fc.items[fc.items.length - 1];
        if (this.type === "flow-error-end") {
          let top;
          do {
            yield* this.pop();
            top = this.peek(1);
          } while (top?.type === "flow-collection");
        } else if (fc.end.length === 0) {
          switch (this.type) {
            case "comma":
            case "explicit-key-ind":
              if (!it || it.sep)
                fc.items.push({ start: [this.sourceToken] });
              else
                it.start.push(this.sourceToken);
              return;
            case "map-value-ind":
              if (!it || it.value)
                fc.items.push({ start: [], key: null, sep: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                Object.assign(it, { key: null, sep: [this.sourceToken] });
              return;
            case "space":
            case "comment":
            case "newline":
            case "anchor":
            case "tag":
              if (!it || it.value)
                fc.items.push({ start: [this.sourceToken] });
              else if (it.sep)
                it.sep.push(this.sourceToken);
              else
                it.start.push(this.sourceToken);
              return;
            case "alias":
            case "scalar":
            case "single-quoted-scalar":
            case "double-quoted-scalar": {
              const fs27 = this.flowScalar(this.type);
              if (!it || it.value)
                fc.items.push({ start: [], key: fs27, sep: [] });
              else if (it.sep)
                this.stack.push(fs27);
              else
                Object.assign(it, { key: fs27, sep: [] });
              return;
            }
            case "flow-map-end":
            case "flow-seq-end":
              fc.end.push(this.sourceToken);
              return;
          }
          const bv = this.startBlockValue(fc);
          if (bv)
            this.stack.push(bv);
          else {
            yield* this.pop();
            yield* this.step();
          }
        } else {
          const parent = this.peek(2);
          if (parent.type === "block-map" && (this.type === "map-value-ind" && parent.indent === fc.indent || this.type === "newline" && !parent.items[parent.items.length - 1].sep)) {
            yield* this.pop();
            yield* this.step();
          } else if (this.type === "map-value-ind" && parent.type !== "flow-collection") {
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            fixFlowSeqItems(fc);
            const sep = fc.end.splice(1, fc.end.length);
            sep.push(this.sourceToken);
            const map = {
              type: "block-map",
              offset: fc.offset,
              indent: fc.indent,
              items: [{ start, key: fc, sep }]
            };
            this.onKeyLine = true;
            this.stack[this.stack.length - 1] = map;
          } else {
            yield* this.lineEnd(fc);
          }
        }
      }
      flowScalar(type) {
        if (this.onNewLine) {
          let nl = this.source.indexOf("\n") + 1;
          while (nl !== 0) {
            this.onNewLine(this.offset + nl);
            nl = this.source.indexOf("\n", nl) + 1;
          }
        }
        return {
          type,
          offset: this.offset,
          indent: this.indent,
          source: this.source
        };
      }
      startBlockValue(parent) {
        switch (this.type) {
          case "alias":
          case "scalar":
          case "single-quoted-scalar":
          case "double-quoted-scalar":
            return this.flowScalar(this.type);
          case "block-scalar-header":
            return {
              type: "block-scalar",
              offset: this.offset,
              indent: this.indent,
              props: [this.sourceToken],
              source: ""
            };
          case "flow-map-start":
          case "flow-seq-start":
            return {
              type: "flow-collection",
              offset: this.offset,
              indent: this.indent,
              start: this.sourceToken,
              items: [],
              end: []
            };
          case "seq-item-ind":
            return {
              type: "block-seq",
              offset: this.offset,
              indent: this.indent,
              items: [{ start: [this.sourceToken] }]
            };
          case "explicit-key-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            start.push(this.sourceToken);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, explicitKey: true }]
            };
          }
          case "map-value-ind": {
            this.onKeyLine = true;
            const prev = getPrevProps(parent);
            const start = getFirstKeyStartProps(prev);
            return {
              type: "block-map",
              offset: this.offset,
              indent: this.indent,
              items: [{ start, key: null, sep: [this.sourceToken] }]
            };
          }
        }
        return null;
      }
      atIndentedComment(start, indent2) {
        if (this.type !== "comment")
          return false;
        if (this.indent <= indent2)
          return false;
        return start.every((st) => st.type === "newline" || st.type === "space");
      }
      *documentEnd(docEnd) {
        if (this.type !== "doc-mode") {
          if (docEnd.end)
            docEnd.end.push(this.sourceToken);
          else
            docEnd.end = [this.sourceToken];
          if (this.type === "newline")
            yield* this.pop();
        }
      }
      *lineEnd(token) {
        switch (this.type) {
          case "comma":
          case "doc-start":
          case "doc-end":
          case "flow-seq-end":
          case "flow-map-end":
          case "map-value-ind":
            yield* this.pop();
            yield* this.step();
            break;
          case "newline":
            this.onKeyLine = false;
          // fallthrough
          case "space":
          case "comment":
          default:
            if (token.end)
              token.end.push(this.sourceToken);
            else
              token.end = [this.sourceToken];
            if (this.type === "newline")
              yield* this.pop();
        }
      }
    };
    exports2.Parser = Parser;
  }
});

// node_modules/yaml/dist/public-api.js
var require_public_api = __commonJS({
  "node_modules/yaml/dist/public-api.js"(exports2) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var errors = require_errors();
    var log = require_log();
    var identity = require_identity();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    function parseOptions(options) {
      const prettyErrors = options.prettyErrors !== false;
      const lineCounter$1 = options.lineCounter || prettyErrors && new lineCounter.LineCounter() || null;
      return { lineCounter: lineCounter$1, prettyErrors };
    }
    function parseAllDocuments(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      const docs = Array.from(composer$1.compose(parser$1.parse(source)));
      if (prettyErrors && lineCounter2)
        for (const doc of docs) {
          doc.errors.forEach(errors.prettifyError(source, lineCounter2));
          doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
        }
      if (docs.length > 0)
        return docs;
      return Object.assign([], { empty: true }, composer$1.streamInfo());
    }
    function parseDocument2(source, options = {}) {
      const { lineCounter: lineCounter2, prettyErrors } = parseOptions(options);
      const parser$1 = new parser.Parser(lineCounter2?.addNewLine);
      const composer$1 = new composer.Composer(options);
      let doc = null;
      for (const _doc of composer$1.compose(parser$1.parse(source), true, source.length)) {
        if (!doc)
          doc = _doc;
        else if (doc.options.logLevel !== "silent") {
          doc.errors.push(new errors.YAMLParseError(_doc.range.slice(0, 2), "MULTIPLE_DOCS", "Source contains multiple documents; please use YAML.parseAllDocuments()"));
          break;
        }
      }
      if (prettyErrors && lineCounter2) {
        doc.errors.forEach(errors.prettifyError(source, lineCounter2));
        doc.warnings.forEach(errors.prettifyError(source, lineCounter2));
      }
      return doc;
    }
    function parse3(src, reviver, options) {
      let _reviver = void 0;
      if (typeof reviver === "function") {
        _reviver = reviver;
      } else if (options === void 0 && reviver && typeof reviver === "object") {
        options = reviver;
      }
      const doc = parseDocument2(src, options);
      if (!doc)
        return null;
      doc.warnings.forEach((warning) => log.warn(doc.options.logLevel, warning));
      if (doc.errors.length > 0) {
        if (doc.options.logLevel !== "silent")
          throw doc.errors[0];
        else
          doc.errors = [];
      }
      return doc.toJS(Object.assign({ reviver: _reviver }, options));
    }
    function stringify(value, replacer, options) {
      let _replacer = null;
      if (typeof replacer === "function" || Array.isArray(replacer)) {
        _replacer = replacer;
      } else if (options === void 0 && replacer) {
        options = replacer;
      }
      if (typeof options === "string")
        options = options.length;
      if (typeof options === "number") {
        const indent2 = Math.round(options);
        options = indent2 < 1 ? void 0 : indent2 > 8 ? { indent: 8 } : { indent: indent2 };
      }
      if (value === void 0) {
        const { keepUndefined } = options ?? replacer ?? {};
        if (!keepUndefined)
          return void 0;
      }
      if (identity.isDocument(value) && !_replacer)
        return value.toString(options);
      return new Document.Document(value, _replacer, options).toString(options);
    }
    exports2.parse = parse3;
    exports2.parseAllDocuments = parseAllDocuments;
    exports2.parseDocument = parseDocument2;
    exports2.stringify = stringify;
  }
});

// node_modules/yaml/dist/index.js
var require_dist = __commonJS({
  "node_modules/yaml/dist/index.js"(exports2) {
    "use strict";
    var composer = require_composer();
    var Document = require_Document();
    var Schema = require_Schema();
    var errors = require_errors();
    var Alias = require_Alias();
    var identity = require_identity();
    var Pair = require_Pair();
    var Scalar = require_Scalar();
    var YAMLMap = require_YAMLMap();
    var YAMLSeq = require_YAMLSeq();
    var cst = require_cst();
    var lexer = require_lexer();
    var lineCounter = require_line_counter();
    var parser = require_parser();
    var publicApi = require_public_api();
    var visit3 = require_visit();
    exports2.Composer = composer.Composer;
    exports2.Document = Document.Document;
    exports2.Schema = Schema.Schema;
    exports2.YAMLError = errors.YAMLError;
    exports2.YAMLParseError = errors.YAMLParseError;
    exports2.YAMLWarning = errors.YAMLWarning;
    exports2.Alias = Alias.Alias;
    exports2.isAlias = identity.isAlias;
    exports2.isCollection = identity.isCollection;
    exports2.isDocument = identity.isDocument;
    exports2.isMap = identity.isMap;
    exports2.isNode = identity.isNode;
    exports2.isPair = identity.isPair;
    exports2.isScalar = identity.isScalar;
    exports2.isSeq = identity.isSeq;
    exports2.Pair = Pair.Pair;
    exports2.Scalar = Scalar.Scalar;
    exports2.YAMLMap = YAMLMap.YAMLMap;
    exports2.YAMLSeq = YAMLSeq.YAMLSeq;
    exports2.CST = cst;
    exports2.Lexer = lexer.Lexer;
    exports2.LineCounter = lineCounter.LineCounter;
    exports2.Parser = parser.Parser;
    exports2.parse = publicApi.parse;
    exports2.parseAllDocuments = publicApi.parseAllDocuments;
    exports2.parseDocument = publicApi.parseDocument;
    exports2.stringify = publicApi.stringify;
    exports2.visit = visit3.visit;
    exports2.visitAsync = visit3.visitAsync;
  }
});

// package.json
var version = "2.2.0";

// lib/core/messages/message.ts
var SLOT = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;
function fill(template, language2, values) {
  return template[language2].replace(SLOT, (slot, name, one, many) => {
    const value = values[name] ?? slot;
    return (value === 1 ? one : many) ?? (typeof value === "object" ? value[language2] : String(value));
  });
}
function catalog(texts2) {
  const say14 = (code, values = {}) => {
    const template = texts2[code];
    return { code, en: fill(template, "en", values), zh: fill(template, "zh", values) };
  };
  return Object.assign(say14, { texts: texts2 });
}
function sentences(...parts) {
  const given = parts.filter((part) => part !== void 0);
  return { en: given.map((part) => part.en).join(" "), zh: given.map((part) => part.zh).join("") };
}
var worded = ({ en, zh }) => ({ message: en, messageZh: zh });
var textOf = ({ message, messageZh }) => ({ en: message, zh: messageZh });
var Explained = class extends Error {
  text;
  constructor(text3) {
    super(text3.en);
    this.text = text3;
  }
};
function explain(error) {
  if (error instanceof Error && "text" in error) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  return { en: message, zh: message };
}
function languageOf(setting, env, hostsChoice) {
  if (setting !== "auto") return setting;
  return /^zh/i.test(hostsChoice || env.LC_ALL || env.LC_MESSAGES || env.LANG || "") ? "zh" : "en";
}

// lib/core/messages/command/common.ts
var say = catalog({
  "command.unknown": { en: "{name} is not a command.", zh: "\u6CA1\u6709 {name} \u8FD9\u4E2A\u547D\u4EE4\u3002" },
  "option.unknown": { en: "{option} is not an option.", zh: "\u6CA1\u6709 {option} \u8FD9\u4E2A\u9009\u9879\u3002" },
  "option.value": {
    en: "{option} needs a value. Write one that starts with a dash as --{name}=VALUE.",
    zh: "{option} \u9700\u8981\u4E00\u4E2A\u503C\u3002\u4EE5\u77ED\u6A2A\u7EBF\u5F00\u5934\u7684\u503C\u8BF7\u5199\u6210 --{name}=\u503C\u3002"
  },
  "option.no-value": { en: "{option} takes no value.", zh: "{option} \u4E0D\u63A5\u53D7\u503C\u3002" },
  "option.since": {
    en: "--since: {given} is not a day. Write a date such as 2026-03-09, or a span such as 24h, 7d or 4w.",
    zh: "--since\uFF1A{given} \u4E0D\u662F\u6709\u6548\u7684\u65E5\u671F\u3002\u8BF7\u5199\u6210 2026-03-09 \u8FD9\u6837\u7684\u65E5\u671F\uFF0C\u6216 24h\u30017d\u30014w \u8FD9\u6837\u7684\u65F6\u957F\u3002"
  },
  "operand.unwanted": {
    en: "{word} is not expected here. --help lists the options.",
    zh: "\u8FD9\u91CC\u4E0D\u9700\u8981 {word}\u3002\u53EF\u7528 --help \u67E5\u770B\u9009\u9879\u3002"
  },
  "choice.unknown": {
    en: "{what}: {given} is not one of: {choices}.",
    zh: "{what}\uFF1A{given} \u65E0\u6548\uFF0C\u53EF\u9009\u503C\u4E3A {choices}\u3002"
  },
  "output.failed": { en: "cannot write the output ({cause})", zh: "\u65E0\u6CD5\u5199\u51FA\u7ED3\u679C\uFF08{cause}\uFF09" },
  "folder.unknown": {
    en: "this runs in the folder of a dsh profile, {folder}, and cannot tell which is yours. Give a full path.",
    zh: "\u5F53\u524D\u4F4D\u4E8E dsh profile \u7684\u6587\u4EF6\u5939 {folder}\uFF0C\u65E0\u6CD5\u5F97\u77E5\u4F60\u6240\u5728\u7684\u6587\u4EF6\u5939\u3002\u8BF7\u7ED9\u51FA\u5B8C\u6574\u8DEF\u5F84\u3002"
  },
  "source.saved": { en: "saved", zh: "\u5DF2\u4FDD\u5B58" },
  "source.default": { en: "default", zh: "\u9ED8\u8BA4" },
  "config.usage": { en: "expected: {usage}", zh: "\u6B63\u786E\u7528\u6CD5\uFF1A{usage}" },
  "config.file": { en: "Saved in {file}", zh: "\u4FDD\u5B58\u5728 {file}" },
  "config.no-file": { en: "Saved in {file} (not there yet)", zh: "\u4FDD\u5B58\u5728 {file}\uFF08\u5C1A\u4E0D\u5B58\u5728\uFF09" },
  "config.row": {
    en: "A profile's row config is not visible here; status shows it. It overrides a default, but not a saved value.",
    zh: "\u8FD9\u91CC\u770B\u4E0D\u5230 profile \u4E2D\u7684\u63D2\u4EF6\u884C\u914D\u7F6E\uFF0C\u53EF\u7528 status \u67E5\u770B\u3002\u5B83\u4F18\u5148\u4E8E\u9ED8\u8BA4\u503C\uFF0C\u4F46\u4E0D\u53CA\u5DF2\u4FDD\u5B58\u7684\u503C\u3002"
  },
  "config.copy": { en: "The old file is kept as {copy}", zh: "\u539F\u6587\u4EF6\u5DF2\u4FDD\u7559\u4E3A {copy}" },
  "config.unrecorded": {
    en: "the change is saved, but could not be recorded ({cause}).",
    zh: "\u6539\u52A8\u5DF2\u4FDD\u5B58\uFF0C\u4F46\u672A\u80FD\u5199\u5165\u8BB0\u5F55\uFF08{cause}\uFF09\u3002"
  },
  "config.overwrite": {
    en: "To replace the file and keep a copy, add --overwrite.",
    zh: "\u5982\u9700\u66FF\u6362\u8BE5\u6587\u4EF6\u5E76\u4FDD\u7559\u526F\u672C\uFF0C\u8BF7\u52A0\u4E0A --overwrite\u3002"
  }
});

// lib/core/messages/command/help.ts
function page(en, zh, ...examples) {
  const lines = examples.map((example) => `
  {program} ${example}`).join("");
  return { en: `${en}

Examples:${lines}`, zh: `${zh}

\u793A\u4F8B\uFF1A${lines}` };
}
var say2 = catalog({
  overview: page(
    `Usage: {program} <command> [options]

  setup     add the plugin to dsh, and choose Balanced
  status    show what is in force, and anything that is broken
  scan      find and repair leaked tokens, spam and other debris in files or Git
  sessions  show the faults in dsh's saved sessions, with or without the plugin
  stats     count faults by model, provider, rule and day
  tail      read what the plugin has found
  config    show or change the saved settings
  proxy     protect another agent, between it and its model

  -h, --help    this page; after a command, its options
  --version`,
    `\u7528\u6CD5\uFF1A{program} <\u547D\u4EE4> [\u9009\u9879]

  setup     \u628A\u63D2\u4EF6\u6DFB\u52A0\u5230 dsh\uFF0C\u5E76\u9009\u7528\u201C\u5747\u8861\u201D\u9884\u8BBE
  status    \u67E5\u770B\u5F53\u524D\u751F\u6548\u7684\u8BBE\u7F6E\uFF0C\u4EE5\u53CA\u5B58\u5728\u7684\u95EE\u9898
  scan      \u5728\u6587\u4EF6\u6216 Git \u4E2D\u67E5\u627E\u5E76\u4FEE\u590D\u6DF7\u5165\u7684\u6807\u8BB0\u3001\u5783\u573E\u5E7F\u544A\u7B49\u6B8B\u7559
  sessions  \u67E5\u770B dsh \u5DF2\u4FDD\u5B58\u4F1A\u8BDD\u4E2D\u7684\u6545\u969C\uFF0C\u65E0\u9700\u4E8B\u5148\u5B89\u88C5\u63D2\u4EF6
  stats     \u6309\u6A21\u578B\u3001\u63D0\u4F9B\u65B9\u3001\u89C4\u5219\u548C\u65E5\u671F\u7EDF\u8BA1
  tail      \u67E5\u770B\u63D2\u4EF6\u7684\u8BB0\u5F55
  config    \u67E5\u770B\u6216\u4FEE\u6539\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E
  proxy     \u5728\u5176\u4ED6\u667A\u80FD\u4F53\u4E0E\u6A21\u578B\u4E4B\u95F4\u505A\u4EE3\u7406\uFF0C\u4E3A\u5176\u63D0\u4F9B\u9632\u62A4

  -h, --help    \u663E\u793A\u672C\u9875\uFF1B\u8DDF\u5728\u547D\u4EE4\u540E\u9762\u5219\u663E\u793A\u8BE5\u547D\u4EE4\u7684\u9009\u9879
  --version     \u663E\u793A\u7248\u672C`,
    "setup",
    "sessions --since 7d",
    "scan --fix --dry-run",
    "scan --diff origin/main",
    "stats --since 7d",
    "tail -f --action blocked"
  ),
  proxy: page(
    `Usage: {program} proxy --upstream URL [options]

Filters the responses of a model for any agent that speaks OpenAI's Chat Completions.
It prints its address: make that the agent's base URL. It uses the saved settings,
or Balanced if none are saved.

  --upstream URL       the base URL that the agent used before
  --port N             the port on 127.0.0.1; by default 8399, or a free one
  --timeout SECONDS    how long the upstream may send nothing; by default 300`,
    `\u7528\u6CD5\uFF1A{program} proxy --upstream URL [\u9009\u9879]

\u4E3A\u4EFB\u4F55\u4F7F\u7528 OpenAI Chat Completions \u534F\u8BAE\u7684\u667A\u80FD\u4F53\u8FC7\u6EE4\u6A21\u578B\u7684\u56DE\u590D\u3002
\u542F\u52A8\u540E\u4F1A\u8F93\u51FA\u4E00\u4E2A\u5730\u5740\uFF0C\u628A\u5B83\u8BBE\u4E3A\u667A\u80FD\u4F53\u7684 base URL \u5373\u53EF\u3002\u4F7F\u7528\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E\uFF1B
\u5C1A\u672A\u4FDD\u5B58\u4EFB\u4F55\u8BBE\u7F6E\u65F6\u4F7F\u7528\u201C\u5747\u8861\u201D\u9884\u8BBE\u3002

  --upstream URL    \u667A\u80FD\u4F53\u539F\u6765\u4F7F\u7528\u7684 base URL
  --port \u7AEF\u53E3       127.0.0.1 \u4E0A\u7684\u7AEF\u53E3\uFF1B\u9ED8\u8BA4 8399\uFF0C\u88AB\u5360\u7528\u65F6\u4EFB\u9009\u4E00\u4E2A
  --timeout \u79D2\u6570    \u4E0A\u6E38\u6700\u957F\u53EF\u4EE5\u591A\u4E45\u6CA1\u6709\u54CD\u5E94\uFF1B\u9ED8\u8BA4 300`,
    "proxy --upstream https://api.deepseek.com/v1"
  ),
  setup: page(
    `Usage: {program} setup [options]

Adds this copy of the plugin to each dsh profile, and chooses Balanced.
If dsh has no profile yet, web and headless get it. Run it again to upgrade.

  --profile NAME     only this profile; may be repeated
  --keep-settings    do not choose Balanced
  --remove           take the plugin out; settings and records stay
  --dsh PATH         where dsh is, if it is not on the PATH`,
    `\u7528\u6CD5\uFF1A{program} setup [\u9009\u9879]

\u628A\u5F53\u524D\u8FD9\u4EFD\u63D2\u4EF6\u6DFB\u52A0\u5230 dsh \u7684\u6BCF\u4E2A profile\uFF0C\u5E76\u9009\u7528\u201C\u5747\u8861\u201D\u9884\u8BBE\u3002
\u5982\u679C dsh \u8FD8\u6CA1\u6709 profile\uFF0C\u5219\u6DFB\u52A0\u5230 web \u548C headless\u3002\u518D\u6B21\u8FD0\u884C\u5373\u53EF\u5347\u7EA7\u3002

  --profile \u540D\u79F0     \u53EA\u5904\u7406\u8FD9\u4E2A profile\uFF1B\u53EF\u91CD\u590D
  --keep-settings    \u4E0D\u6539\u52A8\u8BBE\u7F6E
  --remove           \u79FB\u9664\u63D2\u4EF6\uFF1B\u4FDD\u7559\u8BBE\u7F6E\u548C\u8BB0\u5F55
  --dsh \u8DEF\u5F84         dsh \u4E0D\u5728 PATH \u4E2D\u65F6\uFF0C\u6307\u5B9A\u5B83\u7684\u4F4D\u7F6E`,
    "setup",
    "setup --keep-settings",
    "setup --remove --profile headless"
  ),
  status: page(
    `Usage: {program} status [--json]

Says what is in force, where each value comes from, which profiles have the
plugin, and anything that is broken.

Exit status: 0, or 1 if something is broken.`,
    `\u7528\u6CD5\uFF1A{program} status [--json]

\u663E\u793A\u5F53\u524D\u751F\u6548\u7684\u8BBE\u7F6E\u3001\u6BCF\u4E2A\u503C\u7684\u6765\u6E90\u3001\u54EA\u4E9B profile \u88C5\u6709\u63D2\u4EF6\uFF0C\u4EE5\u53CA\u5B58\u5728\u7684\u95EE\u9898\u3002

\u9000\u51FA\u7801\uFF1A0\uFF1B\u5B58\u5728\u95EE\u9898\u65F6\u4E3A 1\u3002`,
    "status"
  ),
  scan: page(
    `Usage: {program} scan [options] [paths...]
       {program} scan --staged [paths...]
       {program} scan --diff BASE [paths...]
       {program} scan --history [range] [--] [paths...]

Reads files, folders (the current one by default) or - for standard input.
Leaves out what Git ignores, what .injectionfilterignore or ignorePaths match,
and a line with a comment that says "injection-filter: allow".
Binary files and files above {megabytes} MB are skipped and counted.

  --staged                 what Git's index adds
  --diff BASE              the net change of HEAD since it parted from BASE, and its messages
  --history                what each commit of the range added, and its message
  --message                read the file, or standard input, as a commit's message
  --stdin-filename NAME    judge standard input as this file
  --fix                    remove debris where exactly one repair is right
  --dry-run                with --fix: print the diff, and write nothing
  --baseline FILE          leave out the findings that FILE accepts
  --update-baseline        with --baseline: accept what is found now
  --config FILE            use FILE as .injectionfilter.json
  --ignore GLOB            skip what matches; may be repeated
  --rules SET              contextual (default) or classic
  --format FORMAT          text (default), json or sarif
  --explain                also show each hit that was excused, and why
  --no-fold                a line for each finding, however many a rule has

Exit status: 0 clean, 1 findings, 2 an error.`,
    `\u7528\u6CD5\uFF1A{program} scan [\u9009\u9879] [\u8DEF\u5F84...]
      {program} scan --staged [\u8DEF\u5F84...]
      {program} scan --diff \u57FA\u51C6 [\u8DEF\u5F84...]
      {program} scan --history [\u8303\u56F4] [--] [\u8DEF\u5F84...]

\u8BFB\u53D6\u6587\u4EF6\u3001\u6587\u4EF6\u5939\uFF08\u9ED8\u8BA4\u4E3A\u5F53\u524D\u6587\u4EF6\u5939\uFF09\uFF0C\u6216\u7528 - \u8BFB\u53D6\u6807\u51C6\u8F93\u5165\u3002
\u4E0D\u68C0\u67E5 Git \u5FFD\u7565\u7684\u6587\u4EF6\u3001\u5339\u914D .injectionfilterignore \u6216 ignorePaths \u7684\u6587\u4EF6\uFF0C
\u4EE5\u53CA\u5E26\u6709 "injection-filter: allow" \u6CE8\u91CA\u7684\u884C\u3002
\u4E8C\u8FDB\u5236\u6587\u4EF6\u548C\u5927\u4E8E {megabytes} MB \u7684\u6587\u4EF6\u4F1A\u88AB\u8DF3\u8FC7\u5E76\u8BA1\u6570\u3002

  --staged                 Git \u6682\u5B58\u533A\u65B0\u589E\u7684\u5185\u5BB9
  --diff \u57FA\u51C6              HEAD \u81EA\u4E0E\u57FA\u51C6\u5206\u53C9\u4EE5\u6765\u7684\u51C0\u6539\u52A8\u53CA\u5404\u63D0\u4EA4\u8BF4\u660E
  --history                \u8303\u56F4\u5185\u6BCF\u4E2A\u63D0\u4EA4\u65B0\u589E\u7684\u5185\u5BB9\u53CA\u5176\u63D0\u4EA4\u8BF4\u660E
  --message                \u628A\u6587\u4EF6\u6216\u6807\u51C6\u8F93\u5165\u5F53\u4F5C\u63D0\u4EA4\u8BF4\u660E\u6765\u68C0\u67E5
  --stdin-filename \u540D\u79F0    \u628A\u6807\u51C6\u8F93\u5165\u5F53\u4F5C\u8FD9\u4E2A\u6587\u4EF6\u6765\u5224\u65AD
  --fix                    \u5728\u4FEE\u590D\u65B9\u5F0F\u552F\u4E00\u65F6\u6E05\u9664\u6B8B\u7559
  --dry-run                \u4E0E --fix \u540C\u7528\uFF1A\u53EA\u663E\u793A\u5DEE\u5F02\uFF0C\u4E0D\u5199\u5165
  --baseline \u6587\u4EF6          \u4E0D\u62A5\u544A\u8BE5\u6587\u4EF6\u4E2D\u5DF2\u63A5\u53D7\u7684\u95EE\u9898
  --update-baseline        \u4E0E --baseline \u540C\u7528\uFF1A\u63A5\u53D7\u73B0\u6709\u7684\u95EE\u9898
  --config \u6587\u4EF6            \u7528\u8BE5\u6587\u4EF6\u4EE3\u66FF .injectionfilter.json
  --ignore \u6A21\u5F0F            \u8DF3\u8FC7\u5339\u914D\u7684\u6587\u4EF6\uFF1B\u53EF\u91CD\u590D
  --rules \u89C4\u5219\u96C6           contextual\uFF08\u9ED8\u8BA4\uFF09\u6216 classic
  --format \u683C\u5F0F            text\uFF08\u9ED8\u8BA4\uFF09\u3001json \u6216 sarif
  --explain                \u540C\u65F6\u663E\u793A\u88AB\u8C41\u514D\u7684\u547D\u4E2D\u53CA\u5176\u539F\u56E0
  --no-fold                \u6BCF\u5904\u95EE\u9898\u5404\u5360\u4E00\u884C\uFF0C\u4E0D\u6298\u53E0

\u9000\u51FA\u7801\uFF1A0 \u65E0\u95EE\u9898\uFF0C1 \u6709\u95EE\u9898\uFF0C2 \u51FA\u9519\u3002`,
    'scan . --ignore "*.snap"',
    "scan --fix --dry-run",
    "scan --baseline .injectionfilter-baseline.json --update-baseline",
    "scan --history v1.0..HEAD src",
    "scan --diff origin/main --format sarif > findings.sarif"
  ),
  sessions: page(
    `Usage: {program} sessions [options] [paths...]
       {program} sessions ID

Reads dsh's saved sessions, by default all under DSH_HOME, and changes nothing.
Lists what the filter did, or would have done with Balanced, how each turn ended,
and which debris is still in your files. With an ID, or part of one, it tells that
session step by step.

  --since WHEN    only turns from then on: a date, a time, or a span such as 24h, 7d or 4w
  --json          one JSON object

Exit status: 0 clean, 1 findings or an unfinished log, 2 a log that cannot be read.`,
    `\u7528\u6CD5\uFF1A{program} sessions [\u9009\u9879] [\u8DEF\u5F84...]
      {program} sessions ID

\u8BFB\u53D6 dsh \u5DF2\u4FDD\u5B58\u7684\u4F1A\u8BDD\uFF08\u9ED8\u8BA4\u4E3A DSH_HOME \u4E0B\u7684\u5168\u90E8\uFF09\uFF0C\u4E0D\u505A\u4EFB\u4F55\u6539\u52A8\u3002
\u5217\u51FA\u8FC7\u6EE4\u5668\u505A\u8FC7\u7684\u5904\u7406\uFF0C\u6216\u5728\u201C\u5747\u8861\u201D\u9884\u8BBE\u4E0B\u672C\u4F1A\u505A\u7684\u5904\u7406\u3001\u6BCF\u4E00\u8F6E\u5982\u4F55\u7ED3\u675F\uFF0C
\u4EE5\u53CA\u54EA\u4E9B\u6B8B\u7559\u4ECD\u5728\u6587\u4EF6\u4E2D\u3002\u7ED9\u51FA ID\uFF08\u6216\u5176\u4E00\u90E8\u5206\uFF09\u5219\u9010\u6B65\u663E\u793A\u8BE5\u4F1A\u8BDD\u3002

  --since \u65F6\u95F4    \u53EA\u770B\u6B64\u540E\u7684\u8F6E\u6B21\uFF1A\u65E5\u671F\u3001\u65F6\u523B\uFF0C\u6216 24h\u30017d\u30014w \u8FD9\u6837\u7684\u65F6\u957F
  --json          \u8F93\u51FA\u4E00\u4E2A JSON \u5BF9\u8C61

\u9000\u51FA\u7801\uFF1A0 \u65E0\u95EE\u9898\uFF0C1 \u6709\u95EE\u9898\u6216\u65E5\u5FD7\u4E0D\u5B8C\u6574\uFF0C2 \u6709\u65E5\u5FD7\u65E0\u6CD5\u8BFB\u53D6\u3002`,
    "sessions --since 7d",
    "sessions 487b7b1b"
  ),
  stats: page(
    `Usage: {program} stats [options] [paths...]

Counts faults by model, provider, rule and day, and gives them for each 1,000
responses. Counts are kept only while auditFile is on. Given several dsh homes or
counts.jsonl files, it adds them up.

  --since WHEN    from this day on: a date, or a span such as 24h, 7d or 4w
  --json          one JSON object`,
    `\u7528\u6CD5\uFF1A{program} stats [\u9009\u9879] [\u8DEF\u5F84...]

\u6309\u6A21\u578B\u3001\u63D0\u4F9B\u65B9\u3001\u89C4\u5219\u548C\u65E5\u671F\u7EDF\u8BA1\u6545\u969C\uFF0C\u5E76\u7ED9\u51FA\u6BCF\u5343\u6B21\u56DE\u590D\u7684\u6BD4\u7387\u3002
\u53EA\u6709\u5F00\u542F auditFile \u624D\u4F1A\u7EDF\u8BA1\u3002\u7ED9\u51FA\u591A\u4E2A dsh \u4E3B\u76EE\u5F55\u6216 counts.jsonl \u6587\u4EF6\u5219\u5408\u5E76\u7EDF\u8BA1\u3002

  --since \u65F6\u95F4    \u4ECE\u8FD9\u4E00\u5929\u7B97\u8D77\uFF1A\u65E5\u671F\uFF0C\u6216 24h\u30017d\u30014w \u8FD9\u6837\u7684\u65F6\u957F
  --json          \u8F93\u51FA\u4E00\u4E2A JSON \u5BF9\u8C61`,
    "stats --since 7d",
    "stats --since 2026-03-01 --json"
  ),
  tail: page(
    `Usage: {program} tail [options] [file|-]

Prints records, oldest first: from the audit file by default, or from a file or
standard input that holds the plugin's log lines among others.

  -f, --follow       wait for more, across rotation
  -n, --lines N      start with the last N records only
  --since WHEN       a date, a time, or a span such as 24h, 7d or 4w
  --action ACTION    {actions}
  --rule RULE        a rule's id, a family, or HARD_BLOCK
  --model TEXT       part of provider/model
  --session TEXT     part of a session's id
  --json             one JSON object a line

A filter may be repeated, to accept any of its values.`,
    `\u7528\u6CD5\uFF1A{program} tail [\u9009\u9879] [\u6587\u4EF6|-]

\u4ECE\u65E7\u5230\u65B0\u663E\u793A\u8BB0\u5F55\uFF1A\u9ED8\u8BA4\u8BFB\u53D6\u5BA1\u8BA1\u6587\u4EF6\uFF0C\u4E5F\u53EF\u4EE5\u8BFB\u53D6\u5939\u6742\u7740\u63D2\u4EF6\u65E5\u5FD7\u7684\u6587\u4EF6\u6216\u6807\u51C6\u8F93\u5165\u3002

  -f, --follow       \u6301\u7EED\u7B49\u5F85\u65B0\u8BB0\u5F55\uFF0C\u6587\u4EF6\u8F6E\u8F6C\u540E\u4E5F\u7EE7\u7EED
  -n, --lines N      \u53EA\u4ECE\u6700\u540E N \u6761\u8BB0\u5F55\u5F00\u59CB
  --since \u65F6\u95F4       \u65E5\u671F\u3001\u65F6\u523B\uFF0C\u6216 24h\u30017d\u30014w \u8FD9\u6837\u7684\u65F6\u957F
  --action \u52A8\u4F5C      {actions}
  --rule \u89C4\u5219        \u89C4\u5219 id\u3001\u89C4\u5219\u65CF\u6216 HARD_BLOCK
  --model \u6587\u672C       \u201C\u63D0\u4F9B\u65B9/\u6A21\u578B\u201D\u7684\u4E00\u90E8\u5206
  --session \u6587\u672C     \u4F1A\u8BDD id \u7684\u4E00\u90E8\u5206
  --json             \u6BCF\u884C\u4E00\u4E2A JSON \u5BF9\u8C61

\u540C\u4E00\u7B5B\u9009\u6761\u4EF6\u53EF\u91CD\u590D\uFF0C\u6EE1\u8DB3\u4EFB\u4E00\u503C\u5373\u53EF\u3002`,
    "tail -f -n 10",
    "tail --action blocked --model deepseek --json",
    "tail host.log"
  ),
  config: page(
    `Usage: {program} config
       {program} config set KEY VALUE
       {program} config unset KEY
       {program} config preset strict|balanced

Shows or changes the saved settings. A running host follows at once.
A list is items with commas between them, or JSON. defenses is JSON.

  --overwrite    replace a settings file that cannot be understood, keeping a copy`,
    `\u7528\u6CD5\uFF1A{program} config
      {program} config set \u952E \u503C
      {program} config unset \u952E
      {program} config preset strict|balanced

\u67E5\u770B\u6216\u4FEE\u6539\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E\u3002\u6B63\u5728\u8FD0\u884C\u7684 dsh \u4F1A\u7ACB\u5373\u91C7\u7528\u3002
\u5217\u8868\u5199\u6210\u4EE5\u9017\u53F7\u5206\u9694\u7684\u591A\u9879\uFF0C\u6216\u5199\u6210 JSON\u3002defenses \u987B\u5199\u6210 JSON\u3002

  --overwrite    \u66FF\u6362\u65E0\u6CD5\u89E3\u6790\u7684\u8BBE\u7F6E\u6587\u4EF6\uFF0C\u5E76\u4FDD\u7559\u526F\u672C`,
    "config set mode reject",
    "config set allowedScripts Latin,Han,Common,Inherited,Cyrillic",
    "config unset mode"
  )
});

// node_modules/fastest-levenshtein/esm/mod.js
var peq = new Uint32Array(65536);
var myers_32 = (a, b) => {
  const n = a.length;
  const m = b.length;
  const lst = 1 << n - 1;
  let pv = -1;
  let mv = 0;
  let sc = n;
  let i = n;
  while (i--) {
    peq[a.charCodeAt(i)] |= 1 << i;
  }
  for (i = 0; i < m; i++) {
    let eq = peq[b.charCodeAt(i)];
    const xv = eq | mv;
    eq |= (eq & pv) + pv ^ pv;
    mv |= ~(eq | pv);
    pv &= eq;
    if (mv & lst) {
      sc++;
    }
    if (pv & lst) {
      sc--;
    }
    mv = mv << 1 | 1;
    pv = pv << 1 | ~(xv | mv);
    mv &= xv;
  }
  i = n;
  while (i--) {
    peq[a.charCodeAt(i)] = 0;
  }
  return sc;
};
var myers_x = (b, a) => {
  const n = a.length;
  const m = b.length;
  const mhc = [];
  const phc = [];
  const hsize = Math.ceil(n / 32);
  const vsize = Math.ceil(m / 32);
  for (let i = 0; i < hsize; i++) {
    phc[i] = -1;
    mhc[i] = 0;
  }
  let j = 0;
  for (; j < vsize - 1; j++) {
    let mv2 = 0;
    let pv2 = -1;
    const start2 = j * 32;
    const vlen2 = Math.min(32, m) + start2;
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] |= 1 << k;
    }
    for (let i = 0; i < n; i++) {
      const eq = peq[a.charCodeAt(i)];
      const pb = phc[i / 32 | 0] >>> i & 1;
      const mb = mhc[i / 32 | 0] >>> i & 1;
      const xv = eq | mv2;
      const xh = ((eq | mb) & pv2) + pv2 ^ pv2 | eq | mb;
      let ph = mv2 | ~(xh | pv2);
      let mh = pv2 & xh;
      if (ph >>> 31 ^ pb) {
        phc[i / 32 | 0] ^= 1 << i;
      }
      if (mh >>> 31 ^ mb) {
        mhc[i / 32 | 0] ^= 1 << i;
      }
      ph = ph << 1 | pb;
      mh = mh << 1 | mb;
      pv2 = mh | ~(xv | ph);
      mv2 = ph & xv;
    }
    for (let k = start2; k < vlen2; k++) {
      peq[b.charCodeAt(k)] = 0;
    }
  }
  let mv = 0;
  let pv = -1;
  const start = j * 32;
  const vlen = Math.min(32, m - start) + start;
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] |= 1 << k;
  }
  let score = m;
  for (let i = 0; i < n; i++) {
    const eq = peq[a.charCodeAt(i)];
    const pb = phc[i / 32 | 0] >>> i & 1;
    const mb = mhc[i / 32 | 0] >>> i & 1;
    const xv = eq | mv;
    const xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
    let ph = mv | ~(xh | pv);
    let mh = pv & xh;
    score += ph >>> m - 1 & 1;
    score -= mh >>> m - 1 & 1;
    if (ph >>> 31 ^ pb) {
      phc[i / 32 | 0] ^= 1 << i;
    }
    if (mh >>> 31 ^ mb) {
      mhc[i / 32 | 0] ^= 1 << i;
    }
    ph = ph << 1 | pb;
    mh = mh << 1 | mb;
    pv = mh | ~(xv | ph);
    mv = ph & xv;
  }
  for (let k = start; k < vlen; k++) {
    peq[b.charCodeAt(k)] = 0;
  }
  return score;
};
var distance = (a, b) => {
  if (a.length < b.length) {
    const tmp = b;
    b = a;
    a = tmp;
  }
  if (b.length === 0) {
    return a.length;
  }
  if (a.length <= 32) {
    return myers_32(a, b);
  }
  return myers_x(a, b);
};

// lib/core/messages/names.ts
var say3 = catalog({
  "name.nearest": { en: 'Did you mean "{name}"?', zh: '\u662F\u4E0D\u662F\u60F3\u5199 "{name}"\uFF1F' },
  "name.choices": { en: "Use one of: {names}.", zh: "\u53EF\u7528\u7684\u6709\uFF1A{names}\u3002" }
});
function suggest(given, names2, otherwise) {
  const name = typeof given === "string" ? nearest(given, names2) : void 0;
  if (name !== void 0) return say3("name.nearest", { name });
  return otherwise ?? say3("name.choices", { names: names2.join(", ") });
}
var MAX_COMPARED = 80;
function nearest(given, names2) {
  const typed = given.slice(0, MAX_COMPARED).toLowerCase();
  let best;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name of names2) {
    const edits = distance(typed, name.toLowerCase());
    if (edits < least && edits < typed.length) [best, least] = [name, edits];
  }
  return best;
}

// lib/core/records/record.ts
var RECORD_ACTIONS = {
  blocked: { kind: "finding", en: "Blocked", zh: "\u5DF2\u62E6\u622A" },
  rejected: { kind: "finding", en: "Rejected", zh: "\u5DF2\u62D2\u7EDD" },
  stripped: { kind: "finding", en: "Stripped", zh: "\u5DF2\u5254\u9664" },
  logged: { kind: "finding", en: "Logged", zh: "\u4EC5\u8BB0\u5F55" },
  flagged: { kind: "input", en: "Flagged", zh: "\u5DF2\u6807\u8BB0" },
  recovered: { kind: "recovery", en: "Recovered", zh: "\u5DF2\u6062\u590D" },
  retried: { kind: "recovery", en: "Asked again", zh: "\u5DF2\u91CD\u8BD5" },
  denied: { kind: "guard", en: "Denied", zh: "\u5DF2\u963B\u6B62" },
  allowed: { kind: "guard", en: "Allowed", zh: "\u5DF2\u653E\u884C" },
  weakened: { kind: "guard", en: "Weakened", zh: "\u9632\u62A4\u51CF\u5F31" }
};
var ACTION_NAMES = Object.keys(RECORD_ACTIONS);

// lib/core/text/secrets.ts
var PREFIXED = /(?<=^|[^A-Za-z\d]|\\[nrt])(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|(?:hf|npm|gsk|whsec)_(?![a-z]+_)|xai-|pypi-A|AKI[AD]|ASIA|LTAI|AIza|eyJ|ya29\.|SG\.)(?:(?:[\w.+/-]+[^ -~\s]{1,4}(?=[\w-]{0,9}\d))?[\w.+/-]{12,}|[\w-]{4,}$)/g;
var NAMED = /((?:[a-z][_-]?key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth|密[码钥]|令牌)(?:_\w{1,20})?[\\"'\]]{0,3}[ \t]{0,9}[:=：>][=>]?[ \t]{0,9}[\\"']{0,2}|(?:bearer|basic|: token|password|-token|-key) |(?:-u|--user) [\w.@-]{1,64}:|:\/\/[^\s:/@]{0,64}:(?=[^\s/@]{1,99}@))((?<=["'])[\w!#%+@][!#-&(-;=?-Z^_a-z~]{3,}|[\w!#%+./@^~-][\w!#-&*+./:=?@^~-]{3,}\(?)/gi;
var PRIVATE_KEY = /(?<=PRIVATE KEY-----)[\s\\A-Za-z\d+/=]+/g;
var LONG_RUN = /(?<!\\)[\w+/-]{32,}/g;
var looksRandom = (run2) => /[a-z]/.test(run2) && /[A-Z]/.test(run2) && run2.split(/\d[A-Za-z]|[a-z][A-Z](?![a-z])/, 4).length > 3;
var isMostlyWords = (run2) => run2.replace(/(?<![^_/-])[A-Z]?[a-z]+(?![^_/-])|[_/-]/g, "").length < 16;
var stars = (secret) => secret.replace(/(?<!\\)[!-[\]-~]/g, "*");
function maskNamed(all, name, value) {
  const end = name.startsWith(":") ? value.lastIndexOf("@") >>> 0 : value.length;
  const isLiteral = /\d/.test(value) || /\S=$|["']$|^:|^-.*:$/.test(name) || /^[\w-]{16,}$/.test(value);
  return isLiteral && !/^[\w.]+\($/.test(value) ? name + stars(value.slice(0, end)) + value.slice(end) : all;
}
function maskMarkedSecrets(text3) {
  return text3.replace(PRIVATE_KEY, stars).replace(PREFIXED, (key) => /[\dA-Z]|[a-z]{16}/.test(key) ? stars(key) : key).replace(NAMED, maskNamed);
}
function maskSecrets(text3) {
  return maskMarkedSecrets(text3).replace(LONG_RUN, (run2) => looksRandom(run2) && !isMostlyWords(run2) ? stars(run2) : run2);
}

// lib/core/text/span.ts
var unitAt = (text3, at) => String.prototype.charCodeAt.call(text3, at);
var isHighSurrogate = (unit) => (unit & 64512) === 55296;
var isLowSurrogate = (unit) => (unit & 64512) === 56320;
function trailingHalf(text3) {
  return text3 !== "" && isHighSurrogate(unitAt(text3, text3.length - 1)) ? text3.slice(-1) : "";
}
var characterAt = (text3, offset) => String.fromCodePoint(text3.codePointAt(offset) ?? 0);
function replaceSpans(text3, spans, textFor) {
  let result = "";
  let copied = 0;
  spans.forEach((span, index) => {
    result += text3.slice(copied, span.start) + textFor(span, index);
    copied = span.end;
  });
  return result + text3.slice(copied);
}
var applyEdits = (text3, edits) => replaceSpans(text3, edits, (edit) => edit.text);
function pieceAt(starts, offset) {
  let low = 0;
  for (let high = starts.length - 1; low < high; ) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

// lib/core/text/sample.ts
function head(text3, limit) {
  if (text3.length <= limit) return text3;
  return text3.slice(0, limit - trailingHalf(text3.slice(0, limit)).length);
}
var SECRET_REACH = 4096;
function sampleAround(text3, hit, limit, horizon = text3.length) {
  const margin = Math.max(0, limit - (hit.end - hit.start)) >> 1;
  let start = Math.max(0, hit.start - margin);
  const from = Math.max(0, start - SECRET_REACH);
  let window = maskSecrets(text3.slice(from, Math.min(start + limit + SECRET_REACH, horizon))).slice(start - from);
  if (start < hit.start && isLowSurrogate(window.charCodeAt(0))) {
    window = window.slice(1);
    start++;
  }
  const sample = head(window, limit);
  const clamp = (offset) => Math.min(offset - start, sample.length);
  return { sample, hit: { start: clamp(hit.start), end: clamp(hit.end) } };
}

// lib/core/text/escape.ts
var UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function escapeUnsafe(text3) {
  return text3.replace(
    UNSAFE,
    (character2) => character2.replace(
      /[^]/g,
      (unit) => unit === "\n" ? "\\n" : `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`
    )
  );
}
var inertJson = (value) => escapeUnsafe(JSON.stringify(value));
function codePointLabel(codePoint) {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
}
var MAX_QUOTED = 100;
function written(value) {
  try {
    return typeof value === "number" ? String(value) : JSON.stringify(value) ?? typeof value;
  } catch {
    return `this ${typeof value}`;
  }
}
function quote(value) {
  const text3 = written(value);
  return escapeUnsafe(text3.length > MAX_QUOTED ? `${head(text3, MAX_QUOTED)}...` : text3);
}

// lib/cli/arguments.ts
var import_node_util = require("node:util");

// lib/core/records/stats.ts
function dayOf(time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}
function responseCount({ provider = "", model = "" }, time) {
  return { day: dayOf(time), provider, model, responses: 1, actions: {}, rules: {} };
}
function recordCount(record2, time) {
  const { kind } = RECORD_ACTIONS[record2.action];
  const once4 = Object.fromEntries((record2.rules ?? (record2.script ? ["HARD_BLOCK"] : [])).map((rule) => [rule, 1]));
  const count3 = { ...responseCount(record2, time), responses: 0, actions: { [record2.action]: 1 } };
  if (kind === "finding") return { ...count3, rules: once4 };
  return kind === "recovery" ? { ...count3, recoveryRules: once4 } : count3;
}
function endedCount(route, time) {
  return { ...responseCount(route, time), responses: 0, actions: { ended: 1 } };
}
var add = (a, b) => a + b;
function combined(tables, combine = add) {
  const totals = /* @__PURE__ */ new Map();
  for (const [name, count3] of tables.flatMap(Object.entries)) totals.set(name, combine(totals.get(name) ?? 0, count3));
  return Object.fromEntries(totals);
}
function groups(counts, keys) {
  const byKey = /* @__PURE__ */ new Map();
  for (const count3 of counts) {
    const key = keys.map((name) => count3[name]).join("\n");
    if (!byKey.get(key)?.push(count3)) byKey.set(key, [count3]);
  }
  return [...byKey.values()];
}
function totalOf(counts, combine = add) {
  const tables = (key) => counts.map((count3) => count3[key] ?? {});
  return {
    responses: counts.reduce((total, count3) => combine(total, count3.responses), 0),
    actions: combined(tables("actions"), combine),
    rules: combined(tables("rules"), combine),
    recoveryRules: combined(tables("recoveryRules"), combine)
  };
}
function merged(counts, combine = add) {
  return groups(counts, ["day", "provider", "model"]).map((group) => ({ ...group[0], ...totalOf(group, combine) }));
}
function ofKind(actions, wanted) {
  const names2 = Object.entries(RECORD_ACTIONS).filter(([, { kind }]) => kind === wanted);
  return names2.reduce((total, [name]) => total + (actions[name] ?? 0), 0);
}
var rate = (count3, responses) => responses === 0 ? null : Math.round(count3 / responses * 1e4) / 10;
var measured = (counts) => counts.filter((count3) => count3.responses > 0);
function rated(all, ratable, pick) {
  const [findings, recoveries] = pick(all);
  const [found, recovered] = pick(ratable);
  return {
    findings,
    recoveries,
    per1000: rate(found, ratable.responses),
    faults: findings + recoveries,
    faultsPer1000: rate(found + recovered, ratable.responses)
  };
}
function figuresOf(counts) {
  const all = totalOf(counts);
  const { ended: endedTurns = 0, ...actions } = all.actions;
  const figures = rated(all, totalOf(measured(counts)), (totals) => [
    ofKind(totals.actions, "finding"),
    ofKind(totals.actions, "recovery")
  ]);
  return { responses: all.responses, ...figures, endedTurns, actions };
}
function ruleFigures(counts) {
  const [all, ratable] = [totalOf(counts), totalOf(measured(counts))];
  return Object.keys({ ...all.rules, ...all.recoveryRules }).map((rule) => ({
    rule,
    ...rated(all, ratable, ({ rules, recoveryRules }) => [rules[rule] ?? 0, recoveryRules[rule] ?? 0])
  }));
}
var mostFirst = (rows) => rows.sort((a, b) => b.faults - a.faults);
function statsOf(counts) {
  const ofModels = counts.filter((count3) => count3.provider || count3.model || figuresOf([count3]).faults > 0);
  return {
    total: figuresOf(counts),
    byDay: groups(counts, ["day"]).map((group) => ({ day: group[0].day, ...figuresOf(group) })).sort((a, b) => a.day.localeCompare(b.day)),
    byModel: mostFirst(
      groups(ofModels, ["provider", "model"]).map((group) => {
        const { provider, model } = group[0];
        return { provider, model, ...figuresOf(group) };
      })
    ),
    byProvider: mostFirst(
      groups(ofModels, ["provider"]).map((group) => ({ provider: group[0].provider, ...figuresOf(group) }))
    ),
    byRule: mostFirst(ruleFigures(counts))
  };
}

// lib/cli/arguments.ts
function parseArguments(args, options, operands = true) {
  for (const token of (0, import_node_util.parseArgs)({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional" && !operands)
      throw new Explained(say("operand.unwanted", { word: quote(token.value) }));
    if (token.kind !== "option") continue;
    const { name, rawName: option, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) {
      const flags = Object.keys(options).map((known2) => `--${known2}`);
      throw new Explained(sentences(say("option.unknown", { option: quote(option) }), suggest(option, flags)));
    }
    const isFlag = options[name]?.type === "boolean";
    const lacksValue = value === void 0 || !inlineValue && /^-./.test(value);
    if (isFlag && value !== void 0) throw new Explained(say("option.no-value", { option }));
    if (!isFlag && lacksValue) throw new Explained(say("option.value", { option, name }));
  }
  return (0, import_node_util.parseArgs)({ args, options, allowPositionals: true });
}
var optionsIn = (args) => args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
function oneOf(what, given, choices) {
  const choice3 = choices.find((known2) => known2.toLowerCase() === given.toLowerCase());
  if (choice3 === void 0)
    throw new Explained(say("choice.unknown", { what, given: quote(given), choices: choices.join(", ") }));
  return choice3;
}
var HOURS = { h: 1, d: 24, w: 7 * 24 };
function sinceOf(given) {
  const [, amount, unit] = /^(\d{1,4})([hdw])$/.exec(given) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * HOURS[unit] * 36e5);
  const [, day, time] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(given) ?? [];
  const date = new Date(time ? given : `${day}T00:00`);
  if (!day || Number.isNaN(date.getTime()) || dayOf(/* @__PURE__ */ new Date(`${day}T12:00`)) !== day) {
    throw new Explained(say("option.since", { given: quote(given) }));
  }
  return date;
}

// lib/cli/callers-folder.ts
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text3, ignoreTrivia = false) {
  const len = text3.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count3, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count3 || !exact) {
      let ch = text3.charCodeAt(pos);
      if (ch >= 48 && ch <= 57) {
        value2 = value2 * 16 + ch - 48;
      } else if (ch >= 65 && ch <= 70) {
        value2 = value2 * 16 + ch - 65 + 10;
      } else if (ch >= 97 && ch <= 102) {
        value2 = value2 * 16 + ch - 97 + 10;
      } else {
        break;
      }
      pos++;
      digits++;
    }
    if (digits < count3) {
      value2 = -1;
    }
    return value2;
  }
  function setPosition(newPosition) {
    pos = newPosition;
    value = "";
    tokenOffset = 0;
    token = 16;
    scanError = 0;
  }
  function scanNumber() {
    let start = pos;
    if (text3.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text3.length && text3.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text3.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text3.length && (text3.charCodeAt(pos) === 69 || text3.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text3.length && text3.charCodeAt(pos) === 43 || text3.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
        pos++;
        while (pos < text3.length && isDigit(text3.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text3.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text3.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text3.charCodeAt(pos);
      if (ch === 34) {
        result += text3.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text3.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text3.charCodeAt(pos++);
        switch (ch2) {
          case 34:
            result += '"';
            break;
          case 92:
            result += "\\";
            break;
          case 47:
            result += "/";
            break;
          case 98:
            result += "\b";
            break;
          case 102:
            result += "\f";
            break;
          case 110:
            result += "\n";
            break;
          case 114:
            result += "\r";
            break;
          case 116:
            result += "	";
            break;
          case 117:
            const ch3 = scanHexDigits(4, true);
            if (ch3 >= 0) {
              result += String.fromCharCode(ch3);
            } else {
              scanError = 4;
            }
            break;
          default:
            scanError = 5;
        }
        start = pos;
        continue;
      }
      if (ch >= 0 && ch <= 31) {
        if (isLineBreak(ch)) {
          result += text3.substring(start, pos);
          scanError = 2;
          break;
        } else {
          scanError = 6;
        }
      }
      pos++;
    }
    return result;
  }
  function scanNext() {
    value = "";
    scanError = 0;
    tokenOffset = pos;
    lineStartOffset = lineNumber;
    prevTokenLineStartOffset = tokenLineStartOffset;
    if (pos >= len) {
      tokenOffset = len;
      return token = 17;
    }
    let code = text3.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text3.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text3.charCodeAt(pos) === 10) {
        pos++;
        value += "\n";
      }
      lineNumber++;
      tokenLineStartOffset = pos;
      return token = 14;
    }
    switch (code) {
      // tokens: []{}:,
      case 123:
        pos++;
        return token = 1;
      case 125:
        pos++;
        return token = 2;
      case 91:
        pos++;
        return token = 3;
      case 93:
        pos++;
        return token = 4;
      case 58:
        pos++;
        return token = 6;
      case 44:
        pos++;
        return token = 5;
      // strings
      case 34:
        pos++;
        value = scanString();
        return token = 10;
      // comments
      case 47:
        const start = pos - 1;
        if (text3.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text3.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text3.substring(start, pos);
          return token = 12;
        }
        if (text3.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text3.charCodeAt(pos);
            if (ch === 42 && text3.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text3.charCodeAt(pos) === 10) {
                pos++;
              }
              lineNumber++;
              tokenLineStartOffset = pos;
            }
          }
          if (!commentClosed) {
            pos++;
            scanError = 1;
          }
          value = text3.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text3.charCodeAt(pos))) {
          return token = 16;
        }
      // found a minus, followed by a number so
      // we fall through to proceed with scanning
      // numbers
      case 48:
      case 49:
      case 50:
      case 51:
      case 52:
      case 53:
      case 54:
      case 55:
      case 56:
      case 57:
        value += scanNumber();
        return token = 11;
      // literals and unknown symbols
      default:
        while (pos < len && isUnknownContentCharacter(code)) {
          pos++;
          code = text3.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text3.substring(tokenOffset, pos);
          switch (value) {
            case "true":
              return token = 8;
            case "false":
              return token = 9;
            case "null":
              return token = 7;
          }
          return token = 16;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
    }
  }
  function isUnknownContentCharacter(code) {
    if (isWhiteSpace(code) || isLineBreak(code)) {
      return false;
    }
    switch (code) {
      case 125:
      case 93:
      case 123:
      case 91:
      case 34:
      case 58:
      case 44:
      case 47:
        return false;
    }
    return true;
  }
  function scanNextNonTrivia() {
    let result;
    do {
      result = scanNext();
    } while (result >= 12 && result <= 15);
    return result;
  }
  return {
    setPosition,
    getPosition: () => pos,
    scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
    getToken: () => token,
    getTokenValue: () => value,
    getTokenOffset: () => tokenOffset,
    getTokenLength: () => pos - tokenOffset,
    getTokenStartLine: () => lineStartOffset,
    getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
    getTokenError: () => scanError
  };
}
function isWhiteSpace(ch) {
  return ch === 32 || ch === 9;
}
function isLineBreak(ch) {
  return ch === 10 || ch === 13;
}
function isDigit(ch) {
  return ch >= 48 && ch <= 57;
}
var CharacterCodes;
(function(CharacterCodes2) {
  CharacterCodes2[CharacterCodes2["lineFeed"] = 10] = "lineFeed";
  CharacterCodes2[CharacterCodes2["carriageReturn"] = 13] = "carriageReturn";
  CharacterCodes2[CharacterCodes2["space"] = 32] = "space";
  CharacterCodes2[CharacterCodes2["_0"] = 48] = "_0";
  CharacterCodes2[CharacterCodes2["_1"] = 49] = "_1";
  CharacterCodes2[CharacterCodes2["_2"] = 50] = "_2";
  CharacterCodes2[CharacterCodes2["_3"] = 51] = "_3";
  CharacterCodes2[CharacterCodes2["_4"] = 52] = "_4";
  CharacterCodes2[CharacterCodes2["_5"] = 53] = "_5";
  CharacterCodes2[CharacterCodes2["_6"] = 54] = "_6";
  CharacterCodes2[CharacterCodes2["_7"] = 55] = "_7";
  CharacterCodes2[CharacterCodes2["_8"] = 56] = "_8";
  CharacterCodes2[CharacterCodes2["_9"] = 57] = "_9";
  CharacterCodes2[CharacterCodes2["a"] = 97] = "a";
  CharacterCodes2[CharacterCodes2["b"] = 98] = "b";
  CharacterCodes2[CharacterCodes2["c"] = 99] = "c";
  CharacterCodes2[CharacterCodes2["d"] = 100] = "d";
  CharacterCodes2[CharacterCodes2["e"] = 101] = "e";
  CharacterCodes2[CharacterCodes2["f"] = 102] = "f";
  CharacterCodes2[CharacterCodes2["g"] = 103] = "g";
  CharacterCodes2[CharacterCodes2["h"] = 104] = "h";
  CharacterCodes2[CharacterCodes2["i"] = 105] = "i";
  CharacterCodes2[CharacterCodes2["j"] = 106] = "j";
  CharacterCodes2[CharacterCodes2["k"] = 107] = "k";
  CharacterCodes2[CharacterCodes2["l"] = 108] = "l";
  CharacterCodes2[CharacterCodes2["m"] = 109] = "m";
  CharacterCodes2[CharacterCodes2["n"] = 110] = "n";
  CharacterCodes2[CharacterCodes2["o"] = 111] = "o";
  CharacterCodes2[CharacterCodes2["p"] = 112] = "p";
  CharacterCodes2[CharacterCodes2["q"] = 113] = "q";
  CharacterCodes2[CharacterCodes2["r"] = 114] = "r";
  CharacterCodes2[CharacterCodes2["s"] = 115] = "s";
  CharacterCodes2[CharacterCodes2["t"] = 116] = "t";
  CharacterCodes2[CharacterCodes2["u"] = 117] = "u";
  CharacterCodes2[CharacterCodes2["v"] = 118] = "v";
  CharacterCodes2[CharacterCodes2["w"] = 119] = "w";
  CharacterCodes2[CharacterCodes2["x"] = 120] = "x";
  CharacterCodes2[CharacterCodes2["y"] = 121] = "y";
  CharacterCodes2[CharacterCodes2["z"] = 122] = "z";
  CharacterCodes2[CharacterCodes2["A"] = 65] = "A";
  CharacterCodes2[CharacterCodes2["B"] = 66] = "B";
  CharacterCodes2[CharacterCodes2["C"] = 67] = "C";
  CharacterCodes2[CharacterCodes2["D"] = 68] = "D";
  CharacterCodes2[CharacterCodes2["E"] = 69] = "E";
  CharacterCodes2[CharacterCodes2["F"] = 70] = "F";
  CharacterCodes2[CharacterCodes2["G"] = 71] = "G";
  CharacterCodes2[CharacterCodes2["H"] = 72] = "H";
  CharacterCodes2[CharacterCodes2["I"] = 73] = "I";
  CharacterCodes2[CharacterCodes2["J"] = 74] = "J";
  CharacterCodes2[CharacterCodes2["K"] = 75] = "K";
  CharacterCodes2[CharacterCodes2["L"] = 76] = "L";
  CharacterCodes2[CharacterCodes2["M"] = 77] = "M";
  CharacterCodes2[CharacterCodes2["N"] = 78] = "N";
  CharacterCodes2[CharacterCodes2["O"] = 79] = "O";
  CharacterCodes2[CharacterCodes2["P"] = 80] = "P";
  CharacterCodes2[CharacterCodes2["Q"] = 81] = "Q";
  CharacterCodes2[CharacterCodes2["R"] = 82] = "R";
  CharacterCodes2[CharacterCodes2["S"] = 83] = "S";
  CharacterCodes2[CharacterCodes2["T"] = 84] = "T";
  CharacterCodes2[CharacterCodes2["U"] = 85] = "U";
  CharacterCodes2[CharacterCodes2["V"] = 86] = "V";
  CharacterCodes2[CharacterCodes2["W"] = 87] = "W";
  CharacterCodes2[CharacterCodes2["X"] = 88] = "X";
  CharacterCodes2[CharacterCodes2["Y"] = 89] = "Y";
  CharacterCodes2[CharacterCodes2["Z"] = 90] = "Z";
  CharacterCodes2[CharacterCodes2["asterisk"] = 42] = "asterisk";
  CharacterCodes2[CharacterCodes2["backslash"] = 92] = "backslash";
  CharacterCodes2[CharacterCodes2["closeBrace"] = 125] = "closeBrace";
  CharacterCodes2[CharacterCodes2["closeBracket"] = 93] = "closeBracket";
  CharacterCodes2[CharacterCodes2["colon"] = 58] = "colon";
  CharacterCodes2[CharacterCodes2["comma"] = 44] = "comma";
  CharacterCodes2[CharacterCodes2["dot"] = 46] = "dot";
  CharacterCodes2[CharacterCodes2["doubleQuote"] = 34] = "doubleQuote";
  CharacterCodes2[CharacterCodes2["minus"] = 45] = "minus";
  CharacterCodes2[CharacterCodes2["openBrace"] = 123] = "openBrace";
  CharacterCodes2[CharacterCodes2["openBracket"] = 91] = "openBracket";
  CharacterCodes2[CharacterCodes2["plus"] = 43] = "plus";
  CharacterCodes2[CharacterCodes2["slash"] = 47] = "slash";
  CharacterCodes2[CharacterCodes2["formFeed"] = 12] = "formFeed";
  CharacterCodes2[CharacterCodes2["tab"] = 9] = "tab";
})(CharacterCodes || (CharacterCodes = {}));

// node_modules/jsonc-parser/lib/esm/impl/string-intern.js
var cachedSpaces = new Array(20).fill(0).map((_, index) => {
  return " ".repeat(index);
});
var maxCachedValues = 200;
var cachedBreakLinesWithSpaces = {
  " ": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + " ".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + " ".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + " ".repeat(index);
    })
  },
  "	": {
    "\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\n" + "	".repeat(index);
    }),
    "\r": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r" + "	".repeat(index);
    }),
    "\r\n": new Array(maxCachedValues).fill(0).map((_, index) => {
      return "\r\n" + "	".repeat(index);
    })
  }
};

// node_modules/jsonc-parser/lib/esm/impl/parser.js
var ParseOptions;
(function(ParseOptions2) {
  ParseOptions2.DEFAULT = {
    allowTrailingComma: false
  };
})(ParseOptions || (ParseOptions = {}));
function parseTree(text3, errors = [], options = ParseOptions.DEFAULT) {
  let currentParent = { type: "array", offset: -1, length: -1, children: [], parent: void 0 };
  function ensurePropertyComplete(endOffset) {
    if (currentParent.type === "property") {
      currentParent.length = endOffset - currentParent.offset;
      currentParent = currentParent.parent;
    }
  }
  function onValue(valueNode) {
    currentParent.children.push(valueNode);
    return valueNode;
  }
  const visitor = {
    onObjectBegin: (offset) => {
      currentParent = onValue({ type: "object", offset, length: -1, parent: currentParent, children: [] });
    },
    onObjectProperty: (name, offset, length) => {
      currentParent = onValue({ type: "property", offset, length: -1, parent: currentParent, children: [] });
      currentParent.children.push({ type: "string", value: name, offset, length, parent: currentParent });
    },
    onObjectEnd: (offset, length) => {
      ensurePropertyComplete(offset + length);
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onArrayBegin: (offset, length) => {
      currentParent = onValue({ type: "array", offset, length: -1, parent: currentParent, children: [] });
    },
    onArrayEnd: (offset, length) => {
      currentParent.length = offset + length - currentParent.offset;
      currentParent = currentParent.parent;
      ensurePropertyComplete(offset + length);
    },
    onLiteralValue: (value, offset, length) => {
      onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
      ensurePropertyComplete(offset + length);
    },
    onSeparator: (sep, offset, length) => {
      if (currentParent.type === "property") {
        if (sep === ":") {
          currentParent.colonOffset = offset;
        } else if (sep === ",") {
          ensurePropertyComplete(offset);
        }
      }
    },
    onError: (error, offset, length) => {
      errors.push({ error, offset, length });
    }
  };
  visit(text3, visitor, options);
  const result = currentParent.children[0];
  if (result) {
    delete result.parent;
  }
  return result;
}
function findNodeAtLocation(root, path26) {
  if (!root) {
    return void 0;
  }
  let node = root;
  for (let segment of path26) {
    if (typeof segment === "string") {
      if (node.type !== "object" || !Array.isArray(node.children)) {
        return void 0;
      }
      let found = false;
      for (const propertyNode of node.children) {
        if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
          node = propertyNode.children[1];
          found = true;
          break;
        }
      }
      if (!found) {
        return void 0;
      }
    } else {
      const index = segment;
      if (node.type !== "array" || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
        return void 0;
      }
      node = node.children[index];
    }
  }
  return node;
}
function visit(text3, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text3, false);
  const _jsonPath = [];
  let suppressedCallbacks = 0;
  function toNoArgVisit(visitFunction) {
    return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisit(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
  }
  function toOneArgVisitWithPath(visitFunction) {
    return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
  }
  function toBeginVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks++;
      } else {
        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
        if (cbReturn === false) {
          suppressedCallbacks = 1;
        }
      }
    } : () => true;
  }
  function toEndVisit(visitFunction) {
    return visitFunction ? () => {
      if (suppressedCallbacks > 0) {
        suppressedCallbacks--;
      }
      if (suppressedCallbacks === 0) {
        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
      }
    } : () => true;
  }
  const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
  const disallowComments = options && options.disallowComments;
  const allowTrailingComma = options && options.allowTrailingComma;
  function scanNext() {
    while (true) {
      const token = _scanner.scan();
      switch (_scanner.getTokenError()) {
        case 4:
          handleError(
            14
            /* ParseErrorCode.InvalidUnicode */
          );
          break;
        case 5:
          handleError(
            15
            /* ParseErrorCode.InvalidEscapeCharacter */
          );
          break;
        case 3:
          handleError(
            13
            /* ParseErrorCode.UnexpectedEndOfNumber */
          );
          break;
        case 1:
          if (!disallowComments) {
            handleError(
              11
              /* ParseErrorCode.UnexpectedEndOfComment */
            );
          }
          break;
        case 2:
          handleError(
            12
            /* ParseErrorCode.UnexpectedEndOfString */
          );
          break;
        case 6:
          handleError(
            16
            /* ParseErrorCode.InvalidCharacter */
          );
          break;
      }
      switch (token) {
        case 12:
        case 13:
          if (disallowComments) {
            handleError(
              10
              /* ParseErrorCode.InvalidCommentToken */
            );
          } else {
            onComment();
          }
          break;
        case 16:
          handleError(
            1
            /* ParseErrorCode.InvalidSymbol */
          );
          break;
        case 15:
        case 14:
          break;
        default:
          return token;
      }
    }
  }
  function handleError(error, skipUntilAfter = [], skipUntil = []) {
    onError(error);
    if (skipUntilAfter.length + skipUntil.length > 0) {
      let token = _scanner.getToken();
      while (token !== 17) {
        if (skipUntilAfter.indexOf(token) !== -1) {
          scanNext();
          break;
        } else if (skipUntil.indexOf(token) !== -1) {
          break;
        }
        token = scanNext();
      }
    }
  }
  function parseString(isValue) {
    const value = _scanner.getTokenValue();
    if (isValue) {
      onLiteralValue(value);
    } else {
      onObjectProperty(value);
      _jsonPath.push(value);
    }
    scanNext();
    return true;
  }
  function parseLiteral() {
    switch (_scanner.getToken()) {
      case 11:
        const tokenValue = _scanner.getTokenValue();
        let value = Number(tokenValue);
        if (isNaN(value)) {
          handleError(
            2
            /* ParseErrorCode.InvalidNumberFormat */
          );
          value = 0;
        }
        onLiteralValue(value);
        break;
      case 7:
        onLiteralValue(null);
        break;
      case 8:
        onLiteralValue(true);
        break;
      case 9:
        onLiteralValue(false);
        break;
      default:
        return false;
    }
    scanNext();
    return true;
  }
  function parseProperty() {
    if (_scanner.getToken() !== 10) {
      handleError(3, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
      return false;
    }
    parseString(false);
    if (_scanner.getToken() === 6) {
      onSeparator(":");
      scanNext();
      if (!parseValue()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
    } else {
      handleError(5, [], [
        2,
        5
        /* SyntaxKind.CommaToken */
      ]);
    }
    _jsonPath.pop();
    return true;
  }
  function parseObject() {
    onObjectBegin();
    scanNext();
    let needsComma = false;
    while (_scanner.getToken() !== 2 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 2 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (!parseProperty()) {
        handleError(4, [], [
          2,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onObjectEnd();
    if (_scanner.getToken() !== 2) {
      handleError(7, [
        2
        /* SyntaxKind.CloseBraceToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseArray() {
    onArrayBegin();
    scanNext();
    let isFirstElement = true;
    let needsComma = false;
    while (_scanner.getToken() !== 4 && _scanner.getToken() !== 17) {
      if (_scanner.getToken() === 5) {
        if (!needsComma) {
          handleError(4, [], []);
        }
        onSeparator(",");
        scanNext();
        if (_scanner.getToken() === 4 && allowTrailingComma) {
          break;
        }
      } else if (needsComma) {
        handleError(6, [], []);
      }
      if (isFirstElement) {
        _jsonPath.push(0);
        isFirstElement = false;
      } else {
        _jsonPath[_jsonPath.length - 1]++;
      }
      if (!parseValue()) {
        handleError(4, [], [
          4,
          5
          /* SyntaxKind.CommaToken */
        ]);
      }
      needsComma = true;
    }
    onArrayEnd();
    if (!isFirstElement) {
      _jsonPath.pop();
    }
    if (_scanner.getToken() !== 4) {
      handleError(8, [
        4
        /* SyntaxKind.CloseBracketToken */
      ], []);
    } else {
      scanNext();
    }
    return true;
  }
  function parseValue() {
    switch (_scanner.getToken()) {
      case 3:
        return parseArray();
      case 1:
        return parseObject();
      case 10:
        return parseString(true);
      default:
        return parseLiteral();
    }
  }
  scanNext();
  if (_scanner.getToken() === 17) {
    if (options.allowEmptyContent) {
      return true;
    }
    handleError(4, [], []);
    return false;
  }
  if (!parseValue()) {
    handleError(4, [], []);
    return false;
  }
  if (_scanner.getToken() !== 17) {
    handleError(9, [], []);
  }
  return true;
}
function getNodeType(value) {
  switch (typeof value) {
    case "boolean":
      return "boolean";
    case "number":
      return "number";
    case "string":
      return "string";
    case "object": {
      if (!value) {
        return "null";
      } else if (Array.isArray(value)) {
        return "array";
      }
      return "object";
    }
    default:
      return "null";
  }
}

// node_modules/jsonc-parser/lib/esm/main.js
var ScanError;
(function(ScanError2) {
  ScanError2[ScanError2["None"] = 0] = "None";
  ScanError2[ScanError2["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
  ScanError2[ScanError2["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
  ScanError2[ScanError2["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
  ScanError2[ScanError2["InvalidUnicode"] = 4] = "InvalidUnicode";
  ScanError2[ScanError2["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
  ScanError2[ScanError2["InvalidCharacter"] = 6] = "InvalidCharacter";
})(ScanError || (ScanError = {}));
var SyntaxKind;
(function(SyntaxKind2) {
  SyntaxKind2[SyntaxKind2["OpenBraceToken"] = 1] = "OpenBraceToken";
  SyntaxKind2[SyntaxKind2["CloseBraceToken"] = 2] = "CloseBraceToken";
  SyntaxKind2[SyntaxKind2["OpenBracketToken"] = 3] = "OpenBracketToken";
  SyntaxKind2[SyntaxKind2["CloseBracketToken"] = 4] = "CloseBracketToken";
  SyntaxKind2[SyntaxKind2["CommaToken"] = 5] = "CommaToken";
  SyntaxKind2[SyntaxKind2["ColonToken"] = 6] = "ColonToken";
  SyntaxKind2[SyntaxKind2["NullKeyword"] = 7] = "NullKeyword";
  SyntaxKind2[SyntaxKind2["TrueKeyword"] = 8] = "TrueKeyword";
  SyntaxKind2[SyntaxKind2["FalseKeyword"] = 9] = "FalseKeyword";
  SyntaxKind2[SyntaxKind2["StringLiteral"] = 10] = "StringLiteral";
  SyntaxKind2[SyntaxKind2["NumericLiteral"] = 11] = "NumericLiteral";
  SyntaxKind2[SyntaxKind2["LineCommentTrivia"] = 12] = "LineCommentTrivia";
  SyntaxKind2[SyntaxKind2["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
  SyntaxKind2[SyntaxKind2["LineBreakTrivia"] = 14] = "LineBreakTrivia";
  SyntaxKind2[SyntaxKind2["Trivia"] = 15] = "Trivia";
  SyntaxKind2[SyntaxKind2["Unknown"] = 16] = "Unknown";
  SyntaxKind2[SyntaxKind2["EOF"] = 17] = "EOF";
})(SyntaxKind || (SyntaxKind = {}));
var parseTree2 = parseTree;
var findNodeAtLocation2 = findNodeAtLocation;
var visit2 = visit;
var ParseErrorCode;
(function(ParseErrorCode2) {
  ParseErrorCode2[ParseErrorCode2["InvalidSymbol"] = 1] = "InvalidSymbol";
  ParseErrorCode2[ParseErrorCode2["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
  ParseErrorCode2[ParseErrorCode2["PropertyNameExpected"] = 3] = "PropertyNameExpected";
  ParseErrorCode2[ParseErrorCode2["ValueExpected"] = 4] = "ValueExpected";
  ParseErrorCode2[ParseErrorCode2["ColonExpected"] = 5] = "ColonExpected";
  ParseErrorCode2[ParseErrorCode2["CommaExpected"] = 6] = "CommaExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBraceExpected"] = 7] = "CloseBraceExpected";
  ParseErrorCode2[ParseErrorCode2["CloseBracketExpected"] = 8] = "CloseBracketExpected";
  ParseErrorCode2[ParseErrorCode2["EndOfFileExpected"] = 9] = "EndOfFileExpected";
  ParseErrorCode2[ParseErrorCode2["InvalidCommentToken"] = 10] = "InvalidCommentToken";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
  ParseErrorCode2[ParseErrorCode2["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
  ParseErrorCode2[ParseErrorCode2["InvalidUnicode"] = 14] = "InvalidUnicode";
  ParseErrorCode2[ParseErrorCode2["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
  ParseErrorCode2[ParseErrorCode2["InvalidCharacter"] = 16] = "InvalidCharacter";
})(ParseErrorCode || (ParseErrorCode = {}));
function printParseErrorCode(code) {
  switch (code) {
    case 1:
      return "InvalidSymbol";
    case 2:
      return "InvalidNumberFormat";
    case 3:
      return "PropertyNameExpected";
    case 4:
      return "ValueExpected";
    case 5:
      return "ColonExpected";
    case 6:
      return "CommaExpected";
    case 7:
      return "CloseBraceExpected";
    case 8:
      return "CloseBracketExpected";
    case 9:
      return "EndOfFileExpected";
    case 10:
      return "InvalidCommentToken";
    case 11:
      return "UnexpectedEndOfComment";
    case 12:
      return "UnexpectedEndOfString";
    case 13:
      return "UnexpectedEndOfNumber";
    case 14:
      return "InvalidUnicode";
    case 15:
      return "InvalidEscapeCharacter";
    case 16:
      return "InvalidCharacter";
  }
  return "<unknown ParseErrorCode>";
}

// lib/core/text/json-value.ts
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function tryParseJson(text3) {
  try {
    return JSON.parse(text3);
  } catch {
    return void 0;
  }
}
var STRING_SO_FAR = /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;
function jsonFaultOffset(text3) {
  let first;
  const onError = (code, offset) => {
    STRING_SO_FAR.lastIndex = offset;
    const isInString = /Character|Unicode|String/.test(printParseErrorCode(code)) && STRING_SO_FAR.test(text3);
    first ??= isInString ? STRING_SO_FAR.lastIndex : offset;
  };
  try {
    visit2(text3, { onError }, { disallowComments: true });
  } catch {
  }
  return first ?? text3.length;
}

// lib/storage/errors.ts
var codeOf = (error) => error?.code;
function unlessMissing(read2) {
  try {
    return read2();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
}

// lib/cli/setup/profiles.ts
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected3 = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue2 = {
    kind: context.kind,
    type: context.type,
    input,
    expected: expected3,
    received,
    message: `Invalid ${label}: ${expected3 ? `Expected ${expected3} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue2.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue2.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue2.lang);
  if (message$1 !== void 0) issue2.message = typeof message$1 === "function" ? message$1(issue2) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue2);
  else dataset.issues = [issue2];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _isValidObjectKey(object$1, key) {
  return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list4 = [...new Set(values$1)];
  if (list4.length > 1) return `(${list4.join(` ${separator} `)})`;
  return list4[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
var ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
// @__NO_SIDE_EFFECTS__
function check(requirement, message$1) {
  return {
    kind: "validation",
    type: "check",
    reference: check,
    async: false,
    expects: null,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function gtValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "gt_value",
    reference: gtValue,
    async: false,
    expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function isoDate(message$1) {
  return {
    kind: "validation",
    type: "iso_date",
    reference: isoDate,
    async: false,
    expects: null,
    requirement: ISO_DATE_REGEX,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxLength(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_length",
    reference: maxLength,
    async: false,
    expects: `<=${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function safeInteger(message$1) {
  return {
    kind: "validation",
    type: "safe_integer",
    reference: safeInteger,
    async: false,
    expects: null,
    requirement: Number.isSafeInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function toLowerCase() {
  return {
    kind: "transformation",
    type: "to_lower_case",
    reference: toLowerCase,
    async: false,
    "~run"(dataset) {
      dataset.value = dataset.value.toLowerCase();
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function fallback(schema, fallback$1) {
  return _standardSchema({
    ...schema,
    fallback: fallback$1,
    "~run"(dataset, config$1) {
      const outputDataset = schema["~run"](dataset, config$1);
      return outputDataset.issues ? {
        typed: true,
        value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
      } : outputDataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function is(schema, input) {
  return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue2 of itemDataset.issues) {
              if (issue2.path) issue2.path.unshift(pathItem);
              else issue2.path = [pathItem];
              dataset.issues?.push(issue2);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue2 of valueDataset.issues) {
                if (issue2.path) issue2.path.unshift(pathItem);
                else issue2.path = [pathItem];
                dataset.issues?.push(issue2);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function record(key, value$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "record",
    reference: record,
    expects: "Object",
    async: false,
    key,
    value: value$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
          const entryValue = input[entryKey];
          const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
          if (keyDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "key",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue2 of keyDataset.issues) {
              issue2.path = [pathItem];
              dataset.issues?.push(issue2);
            }
            if (!dataset.issues) dataset.issues = keyDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
          if (valueDataset.issues) {
            const pathItem = {
              type: "object",
              origin: "value",
              input,
              key: entryKey,
              value: entryValue
            };
            for (const issue2 of valueDataset.issues) {
              if (issue2.path) issue2.path.unshift(pathItem);
              else issue2.path = [pathItem];
              dataset.issues?.push(issue2);
            }
            if (!dataset.issues) dataset.issues = valueDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
          if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function strictObject(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "strict_object",
    reference: strictObject,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue2 of valueDataset.issues) {
                if (issue2.path) issue2.path.unshift(pathItem);
                else issue2.path = [pathItem];
                dataset.issues?.push(issue2);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
        if (!dataset.issues || !config$1.abortEarly) {
          for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
            _addIssue(this, "key", dataset, config$1, {
              input: key,
              expected: "never",
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue2 of dataset.issues) issues.push(issue2);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// lib/cli/setup/profiles.ts
var import_yaml = __toESM(require_dist());

// lib/core/messages/command/setup.ts
var say4 = catalog({
  "dsh.absent": {
    en: "dsh is not on the PATH, so nothing was changed. Install it, or name it with --dsh PATH.",
    zh: "PATH \u4E2D\u6CA1\u6709 dsh\uFF0C\u672A\u505A\u4EFB\u4F55\u6539\u52A8\u3002\u8BF7\u5B89\u88C5 dsh\uFF0C\u6216\u7528 --dsh \u8DEF\u5F84 \u6307\u5B9A\u5B83\u3002"
  },
  "dsh.not-there": { en: "--dsh: there is no file {file}.", zh: "--dsh\uFF1A\u6CA1\u6709 {file} \u8FD9\u4E2A\u6587\u4EF6\u3002" },
  "profile.unknown": {
    en: "--profile: dsh has no profile {name}. Use one of: {names}.",
    zh: "--profile\uFF1Adsh \u6CA1\u6709 {name} \u8FD9\u4E2A profile\u3002\u53EF\u7528\u7684\u6709\uFF1A{names}\u3002"
  },
  "profile.failed": {
    en: "dsh could not change the profile {name}. Fix what it reports above, and run setup again.",
    zh: "dsh \u672A\u80FD\u4FEE\u6539 profile {name}\u3002\u8BF7\u89E3\u51B3\u4E0A\u9762\u7684\u95EE\u9898\u540E\u91CD\u65B0\u8FD0\u884C setup\u3002"
  },
  "profile.locked": {
    en: 'dsh locks the profile while "dsh plugin exec" runs, so nothing was changed. Run this instead, with the same options: {command} setup',
    zh: "\u201Cdsh plugin exec\u201D\u8FD0\u884C\u671F\u95F4 dsh \u4F1A\u9501\u5B9A profile\uFF0C\u56E0\u6B64\u672A\u505A\u4EFB\u4F55\u6539\u52A8\u3002\u8BF7\u6539\u7528\u4EE5\u4E0B\u547D\u4EE4\uFF0C\u5E76\u5E26\u4E0A\u76F8\u540C\u7684\u9009\u9879\uFF1A{command} setup"
  },
  "desktop.add": {
    en: "The profile desktop is not protected yet: only the Desktop app may change it. In the app, open Plugins > Add plugin, and enter link:{folder}",
    zh: "profile desktop \u5C1A\u672A\u53D7\u5230\u4FDD\u62A4\uFF1A\u5B83\u53EA\u80FD\u7531\u684C\u9762\u5E94\u7528\u4FEE\u6539\u3002\u8BF7\u5728\u5E94\u7528\u4E2D\u6253\u5F00\u201C\u63D2\u4EF6 > \u6DFB\u52A0\u63D2\u4EF6\u201D\uFF0C\u8F93\u5165 link:{folder}"
  },
  "desktop.remove": {
    en: "The profile desktop still has the plugin: only the Desktop app may change it. Uninstall it under Plugins in the app, and run setup --remove again.",
    zh: "profile desktop \u4ECD\u88C5\u6709\u63D2\u4EF6\uFF1A\u5B83\u53EA\u80FD\u7531\u684C\u9762\u5E94\u7528\u4FEE\u6539\u3002\u8BF7\u5728\u5E94\u7528\u7684\u201C\u63D2\u4EF6\u201D\u9875\u5378\u8F7D\uFF0C\u7136\u540E\u91CD\u65B0\u8FD0\u884C setup --remove\u3002"
  },
  "profile.has": {
    en: "The profile {name} has the plugin, from {folder}",
    zh: "profile {name} \u5DF2\u88C5\u6709\u63D2\u4EF6\uFF0C\u4F4D\u4E8E {folder}"
  },
  "profile.removed": { en: "Removed the plugin from the profile {name}.", zh: "\u5DF2\u4ECE profile {name} \u79FB\u9664\u63D2\u4EF6\u3002" },
  "setup.replaced": { en: "Replaced your saved {key}, which was {value}", zh: "\u5DF2\u66FF\u6362\u4F60\u4FDD\u5B58\u7684 {key}\uFF0C\u539F\u503C\u4E3A {value}" },
  "setup.balanced": { en: "Balanced is on.", zh: "\u5DF2\u542F\u7528\u201C\u5747\u8861\u201D\u9884\u8BBE\u3002" },
  "setup.restart": {
    en: "Restart dsh if it is running. To check: {command} status",
    zh: "\u5982\u679C dsh \u6B63\u5728\u8FD0\u884C\uFF0C\u8BF7\u91CD\u542F\u5B83\u3002\u68C0\u67E5\u65B9\u6CD5\uFF1A{command} status"
  },
  "setup.removed": {
    en: "No profile has the plugin. Restart dsh if it is running. Your settings and records are kept; to forget them, delete {folder}",
    zh: "\u5DF2\u6CA1\u6709 profile \u88C5\u6709\u63D2\u4EF6\u3002\u5982\u679C dsh \u6B63\u5728\u8FD0\u884C\uFF0C\u8BF7\u91CD\u542F\u5B83\u3002\u8BBE\u7F6E\u548C\u8BB0\u5F55\u4ECD\u7136\u4FDD\u7559\uFF1B\u5982\u4E0D\u518D\u9700\u8981\uFF0C\u8BF7\u5220\u9664 {folder}"
  },
  "preset.strict": { en: "Strict", zh: "\u4E25\u683C" },
  "preset.balanced": { en: "Balanced", zh: "\u5747\u8861" },
  "preset.custom": { en: "Custom", zh: "\u81EA\u5B9A\u4E49" },
  "status.on": { en: "on, {preset}", zh: "\u5DF2\u5F00\u542F\uFF0C{preset}" },
  "status.off": { en: "OFF ({preset} when it is on)", zh: "\u5DF2\u5173\u95ED\uFF08\u5F00\u542F\u540E\u4E3A{preset}\uFF09" },
  "status.title": { en: "{program} {version}: {state}", zh: "{program} {version}\uFF1A{state}" },
  "status.uninstalled": {
    en: "{program} {version}: no profile has the plugin, so nothing is checked. Run setup to add it. Its settings: {state}",
    zh: "{program} {version}\uFF1A\u6CA1\u6709 profile \u88C5\u6709\u63D2\u4EF6\uFF0C\u56E0\u6B64\u4E0D\u4F1A\u68C0\u67E5\u4EFB\u4F55\u5185\u5BB9\u3002\u8FD0\u884C setup \u5373\u53EF\u6DFB\u52A0\u3002\u5F53\u524D\u8BBE\u7F6E\uFF1A{state}"
  },
  "status.strict": {
    en: "Strict only blocks unexpected scripts, honest Japanese or Russian too. Other leaks still reach your files, and call recovery, loop cutting, screening and the guard on risky calls stay off. Balanced is the preset that protects. To switch: {command} config preset balanced",
    zh: "\u201C\u4E25\u683C\u201D\u53EA\u62E6\u622A\u5141\u8BB8\u8303\u56F4\u4E4B\u5916\u7684\u4E66\u5199\u7CFB\u7EDF\uFF0C\u6B63\u5E38\u7684\u65E5\u6587\u3001\u4FC4\u6587\u4E5F\u4F1A\u88AB\u62E6\u3002\u5176\u4ED6\u534F\u8BAE\u6807\u8BB0\u6B8B\u7559\u4ECD\u4F1A\u5199\u5165\u6587\u4EF6\uFF0C\u8C03\u7528\u6062\u590D\u3001\u5FAA\u73AF\u622A\u65AD\u3001\u8F93\u5165\u7B5B\u67E5\u548C\u9AD8\u98CE\u9669\u8C03\u7528\u9632\u62A4\u5747\u672A\u5F00\u542F\u3002\u771F\u6B63\u63D0\u4F9B\u9632\u62A4\u7684\u662F\u201C\u5747\u8861\u201D\u3002\u5207\u6362\u65B9\u6CD5\uFF1A{command} config preset balanced"
  },
  "status.left-off": {
    en: "These parts of Balanced stay off: {keys}. To turn them on: {command} config preset balanced",
    zh: "\u201C\u5747\u8861\u201D\u4E2D\u7684\u8FD9\u4E9B\u9632\u62A4\u4ECD\u672A\u5F00\u542F\uFF1A{keys}\u3002\u5F00\u542F\u65B9\u6CD5\uFF1A{command} config preset balanced"
  },
  "status.earlier": {
    en: "Balanced now holds more than when you chose it: recoverCalls, stopLoops, resumeTurns and guardActions. To take them: {command} config preset balanced",
    zh: "\u201C\u5747\u8861\u201D\u73B0\u5728\u6BD4\u4F60\u9009\u62E9\u5B83\u65F6\u591A\u4E86\u51E0\u9879\uFF1ArecoverCalls\u3001stopLoops\u3001resumeTurns \u548C guardActions\u3002\u4E00\u6B65\u542F\u7528\uFF1A{command} config preset balanced"
  },
  "status.turn-on": {
    en: "To turn it on: {command} config set enabled true",
    zh: "\u5F00\u542F\u65B9\u6CD5\uFF1A{command} config set enabled true"
  },
  "status.profiles": { en: "Profiles, in {folder}", zh: "profile\uFF0C\u4F4D\u4E8E {folder}" },
  "status.no-profiles": { en: "dsh has no profile yet in {folder}", zh: "{folder} \u4E2D\u8FD8\u6CA1\u6709 dsh profile" },
  "status.has": {
    en: "has the plugin: {state} ({version}, {source})",
    zh: "\u5DF2\u88C5\u6709\u63D2\u4EF6\uFF1A{state}\uFF08{version}\uFF0C{source}\uFF09"
  },
  "status.lacks": { en: "does not have the plugin; setup adds it", zh: "\u672A\u88C5\u63D2\u4EF6\uFF1B\u53EF\u7528 setup \u6DFB\u52A0" },
  "status.settings": { en: "Settings, saved in {file}", zh: "\u8BBE\u7F6E\uFF0C\u4FDD\u5B58\u5728 {file}" },
  "status.row": { en: "row of {name}", zh: "{name} \u7684\u63D2\u4EF6\u884C" },
  "status.row-file": { en: "The row of {name} is set in {file}", zh: "{name} \u7684\u63D2\u4EF6\u884C\u914D\u7F6E\u4F4D\u4E8E {file}" },
  "status.project": {
    en: "This project's policy, added to the settings: {file}",
    zh: "\u672C\u9879\u76EE\u7684\u7B56\u7565\uFF08\u53E0\u52A0\u5728\u8BBE\u7F6E\u4E4B\u4E0A\uFF09\uFF1A{file}"
  },
  "status.no-project": { en: "This project has no .injectionfilter.json.", zh: "\u672C\u9879\u76EE\u6CA1\u6709 .injectionfilter.json\u3002" },
  "status.list": { en: "Files that it leaves out: {file}", zh: "\u672C\u9879\u76EE\u6392\u9664\u7684\u6587\u4EF6\u89C1 {file}" },
  "status.fine": { en: "No problems found.", zh: "\u672A\u53D1\u73B0\u95EE\u9898\u3002" },
  "status.see-advice": {
    en: "Nothing is broken, but see the note at the top.",
    zh: "\u672A\u53D1\u73B0\u6545\u969C\uFF0C\u4F46\u8BF7\u7559\u610F\u5F00\u5934\u7684\u63D0\u793A\u3002"
  },
  "status.problems": { en: "{count} {count|problem|problems}:", zh: "{count} \u4E2A\u95EE\u9898\uFF1A" },
  "status.fault": {
    en: "The guard at {where} faulted {count} {count|time|times}, last at {time}, and let its input through unchecked: {message}. Upgrade the plugin, or report this.",
    zh: "{where} \u5904\u7684\u9632\u62A4\u51FA\u9519 {count} \u6B21\uFF08\u6700\u8FD1\u4E00\u6B21\u5728 {time}\uFF09\uFF0C\u76F8\u5E94\u5185\u5BB9\u672A\u7ECF\u68C0\u67E5\u5C31\u88AB\u653E\u884C\uFF1A{message}\u3002\u8BF7\u5347\u7EA7\u63D2\u4EF6\uFF0C\u6216\u62A5\u544A\u6B64\u95EE\u9898\u3002"
  },
  "status.audit": {
    en: "No record can be added to {file} ({cause}). Repair or remove it.",
    zh: "\u65E0\u6CD5\u5411 {file} \u5199\u5165\u8BB0\u5F55\uFF08{cause}\uFF09\u3002\u8BF7\u4FEE\u590D\u6216\u5220\u9664\u5B83\u3002"
  },
  "profile.unreadable": { en: "{file} cannot be understood. Correct it.", zh: "\u65E0\u6CD5\u89E3\u6790 {file}\u3002\u8BF7\u6539\u6B63\u3002" },
  "profile.dangling": {
    en: "The profile {name} lists the plugin, but its files are gone ({source}), so dsh either runs without it or does not start. Run setup again.",
    zh: "profile {name} \u5217\u6709\u6B64\u63D2\u4EF6\uFF0C\u4F46\u63D2\u4EF6\u6587\u4EF6\u5DF2\u4E0D\u5B58\u5728\uFF08{source}\uFF09\uFF0Cdsh \u4F1A\u5728\u6CA1\u6709\u6B64\u63D2\u4EF6\u7684\u60C5\u51B5\u4E0B\u8FD0\u884C\uFF0C\u6216\u8005\u65E0\u6CD5\u542F\u52A8\u3002\u8BF7\u91CD\u65B0\u8FD0\u884C setup\u3002"
  },
  "profile.unlisted": {
    en: "The profile {name} has the package, but does not load it. Run setup again.",
    zh: "profile {name} \u88C5\u6709\u6B64\u8F6F\u4EF6\u5305\uFF0C\u4F46\u4E0D\u4F1A\u52A0\u8F7D\u5B83\u3002\u8BF7\u91CD\u65B0\u8FD0\u884C setup\u3002"
  },
  "profile.original": {
    en: "The profile {name} has version 1 of the plugin, which reads none of these settings. Run setup to upgrade it.",
    zh: "profile {name} \u88C5\u7684\u662F 1.x \u7248\u63D2\u4EF6\uFF0C\u5B83\u4E0D\u4F1A\u8BFB\u53D6\u8FD9\u4E9B\u8BBE\u7F6E\u3002\u8BF7\u8FD0\u884C setup \u5347\u7EA7\u3002"
  },
  "row.invalid": {
    en: "The plugin's row in {file} is invalid, so dsh either runs without the plugin or does not start: {cause}",
    zh: "{file} \u4E2D\u7684\u63D2\u4EF6\u884C\u65E0\u6548\uFF0Cdsh \u4F1A\u5728\u6CA1\u6709\u6B64\u63D2\u4EF6\u7684\u60C5\u51B5\u4E0B\u8FD0\u884C\uFF0C\u6216\u8005\u65E0\u6CD5\u542F\u52A8\uFF1A{cause}"
  }
});

// lib/core/messages/endings.ts
var FILTERED = "RESPONSE_FILTERED";
var PLUGIN = "llm-injection-filter";

// lib/core/messages/settings.ts
var say5 = catalog({
  at: { en: "{place}: {why}", zh: "{place}\uFF1A{why}" },
  refused: { en: "{value} is not allowed. Expected {wanted}.", zh: "\u4E0D\u80FD\u4F7F\u7528 {value}\uFF0C\u5E94\u4E3A{wanted}\u3002" },
  "wanted.flag": { en: "true or false", zh: " true \u6216 false" },
  "wanted.choice": { en: "one of: {choices}", zh: "\u4EE5\u4E0B\u4E4B\u4E00\uFF1A{choices}" },
  "wanted.count": { en: "a whole number from {min} to {max}", zh: " {min} \u5230 {max} \u4E4B\u95F4\u7684\u6574\u6570" },
  "wanted.list": { en: "a list", zh: "\u5217\u8868" },
  "wanted.text": { en: "text of 1 to {length} characters, not all blank", zh: " 1 \u5230 {length} \u4E2A\u5B57\u7B26\u7684\u975E\u7A7A\u767D\u6587\u672C" },
  "wanted.glob": { en: "braces that make at most {most} globs", zh: "\u82B1\u62EC\u53F7\u5C55\u5F00\u540E\u4E0D\u8D85\u8FC7 {most} \u9879\u7684\u6A21\u5F0F" },
  "wanted.host": {
    en: "a host, such as example.com or *.example.com",
    zh: "\u4E3B\u673A\u540D\uFF0C\u5982 example.com \u6216 *.example.com"
  },
  "wanted.hooks": { en: "an object with any of: {hooks}", zh: "\u5BF9\u8C61\uFF0C\u53EF\u5305\u542B\uFF1A{hooks}" },
  "wanted.settings": { en: "an object of settings", zh: "\u7531\u8BBE\u7F6E\u9879\u7EC4\u6210\u7684\u5BF9\u8C61" },
  "list.long": {
    en: "a list of {count} items is not allowed. Expected at most {most}.",
    zh: "\u5217\u8868\u6709 {count} \u9879\uFF0C\u6700\u591A\u53EA\u80FD\u6709 {most} \u9879\u3002"
  },
  "unknown.script": { en: "{value} is not a Unicode script.", zh: "{value} \u4E0D\u662F\u5DF2\u77E5\u7684\u8BED\u8A00\u6216 Unicode \u6587\u5B57\u7CFB\u7EDF\u3002" },
  "script.examples": {
    en: "Use a name such as Cyrillic or Hangul, a language such as Japanese, or a code such as Cyrl.",
    zh: "\u8BF7\u586B\u5199\u8BED\u8A00\uFF08\u5982\u201C\u65E5\u8BED\u201D\uFF09\u3001\u6587\u5B57\u7CFB\u7EDF\u540D\u79F0\uFF08\u5982 Cyrillic\uFF09\u6216\u4EE3\u7801\uFF08\u5982 Cyrl\uFF09\u3002"
  },
  "unknown.rule": { en: "{value} is not a rule.", zh: "\u6CA1\u6709 {value} \u8FD9\u6761\u89C4\u5219\u3002" },
  "unknown.hook": { en: "{value} is not a hook.", zh: "\u6CA1\u6709 {value} \u8FD9\u4E2A\u4F5C\u7528\u4F4D\u7F6E\u3002" },
  "unknown.setting": { en: "{key} is not a setting.", zh: "\u6CA1\u6709 {key} \u8FD9\u9879\u8BBE\u7F6E\u3002" },
  "unknown.setting.given": {
    en: "{key} (given {value}) is not a setting.",
    zh: "\u6CA1\u6709 {key} \u8FD9\u9879\u8BBE\u7F6E\uFF08\u7ED9\u51FA\u7684\u503C\u662F {value}\uFF09\u3002"
  },
  "file.shape": { en: "expected {shape} and nothing else.", zh: "\u5185\u5BB9\u5E94\u4E3A {shape}\uFF0C\u4E0D\u80FD\u6709\u5176\u4ED6\u5B57\u6BB5\u3002" },
  "file.newer": {
    en: "{path} has version {version}, and this plugin reads version {known}. Upgrade the plugin.",
    zh: "{path} \u7684\u7248\u672C\u662F {version}\uFF0C\u800C\u672C\u63D2\u4EF6\u53EA\u80FD\u8BFB\u53D6\u7248\u672C {known}\u3002\u8BF7\u5347\u7EA7\u63D2\u4EF6\u3002"
  },
  "file.changed": { en: "{path} has changed meanwhile. Try again.", zh: "{path} \u521A\u521A\u88AB\u5176\u4ED6\u5730\u65B9\u4FEE\u6539\uFF0C\u8BF7\u91CD\u8BD5\u3002" },
  notSaved: { en: "Nothing was saved: {why}", zh: "\u672A\u4FDD\u5B58\u4EFB\u4F55\u5185\u5BB9\uFF1A{why}" },
  notCleared: { en: "Nothing was cleared: {why}", zh: "\u672A\u6E05\u7A7A\u4EFB\u4F55\u8BB0\u5F55\uFF1A{why}" },
  inMemory: { en: "New records are kept in memory.", zh: "\u65B0\u7684\u8BB0\u5F55\u6682\u5B58\u5728\u5185\u5B58\u4E2D\u3002" }
});

// lib/core/settings/schema.ts
var import_catalog = require("./engine.js");

// lib/core/messages/defenses.ts
var say6 = catalog({
  "defense.shape": {
    en: "a defense is a key or {form}, not {given}; valid keys: {keys}",
    zh: "\u9632\u5FA1\u9879\u5E94\u4E3A\u4E00\u4E2A\u952E\u540D\u6216 {form}\uFF0C\u800C\u4E0D\u662F {given}\uFF1B\u53EF\u7528\u7684\u952E\u540D\uFF1A{keys}"
  },
  "defense.unknown": {
    en: "unknown defense {given}; valid keys: {keys}",
    zh: "\u672A\u77E5\u7684\u9632\u5FA1 {given}\uFF1B\u53EF\u7528\u7684\u952E\u540D\uFF1A{keys}"
  },
  "defense.hook": {
    en: "the {hook} hook does not take {key}; valid keys: {keys}",
    zh: "{hook} \u5904\u4E0D\u80FD\u4F7F\u7528 {key}\uFF1B\u53EF\u7528\u7684\u952E\u540D\uFF1A{keys}"
  },
  "option.unknown": {
    en: "{key} has no option {name}; valid options: {names}",
    zh: "{key} \u6CA1\u6709\u9009\u9879 {name}\uFF1B\u53EF\u7528\u7684\u9009\u9879\uFF1A{names}"
  },
  "option.none": { en: "{key} has no option {name}; it takes none", zh: "{key} \u6CA1\u6709\u9009\u9879 {name}\uFF1B\u5B83\u4E0D\u63A5\u53D7\u4EFB\u4F55\u9009\u9879" },
  "option.value": {
    en: "option {name} of {key} must be {wanted}; got {given}",
    zh: "{key} \u7684\u9009\u9879 {name} \u5E94\u4E3A{wanted}\uFF0C\u6536\u5230\u7684\u662F {given}"
  },
  "wanted.choice": { en: "one of {choices}", zh: "\u4EE5\u4E0B\u4E4B\u4E00\uFF1A{choices}" },
  "wanted.integer": { en: "a whole number from {min} to {max}", zh: "\u4ECB\u4E8E {min} \u548C {max} \u4E4B\u95F4\u7684\u6574\u6570" },
  "wanted.list": {
    en: "a list of {min} to {max} strings, each of 1 to {length} characters",
    zh: "\u5305\u542B {min} \u5230 {max} \u6BB5\u6587\u672C\u7684\u5217\u8868\uFF0C\u6BCF\u6BB5 1 \u5230 {length} \u4E2A\u5B57\u7B26"
  },
  "wanted.string": { en: "{min} to {max} characters, {shape}", zh: "\u957F\u5EA6\u4E3A {min} \u5230 {max} \u7684\u6587\u672C\uFF0C{shape}" },
  "shape.any": { en: "not all blank", zh: "\u4E0D\u80FD\u5168\u662F\u7A7A\u767D" },
  "shape.tag": {
    en: 'a letter, then letters, digits, "_", ".", ":" or "-"',
    zh: '\u4EE5\u5B57\u6BCD\u5F00\u5934\uFF0C\u540E\u63A5\u5B57\u6BCD\u3001\u6570\u5B57\u3001"_"\u3001"."\u3001":" \u6216 "-"'
  },
  "shape.marker": { en: "without white space", zh: "\u4E0D\u542B\u7A7A\u767D" },
  "shape.label": { en: "on one line and with a letter among them", zh: "\u53EA\u5360\u4E00\u884C\u4E14\u81F3\u5C11\u542B\u4E00\u4E2A\u5B57\u6BCD\u6216\u6C49\u5B57" }
});

// lib/core/input/catalog.ts
var ON_DATA = ["toolResult", "user"];
var ANYWHERE = ["system", "toolResult", "user"];
var DEFENSE_CATALOG = [
  {
    key: "delimiters",
    hooks: ON_DATA,
    options: [
      { name: "style", type: "choice", default: "xml", choices: ["xml", "quotes"] },
      { name: "tag", type: "string", default: "untrusted", min: 1, max: 64 }
    ]
  },
  { key: "sandwich", hooks: ON_DATA, options: [] },
  { key: "instructional", hooks: ANYWHERE, options: [] },
  {
    key: "spotlighting",
    hooks: ON_DATA,
    options: [
      { name: "mode", type: "choice", default: "datamarking", choices: ["datamarking", "encoding", "marking"] },
      { name: "marker", type: "string", default: "\u02C6", min: 1, max: 8 }
    ]
  },
  {
    key: "random_sequence_enclosure",
    hooks: ON_DATA,
    options: [{ name: "length", type: "integer", default: 16, min: 8, max: 128 }]
  },
  {
    key: "retokenization",
    hooks: ON_DATA,
    options: [{ name: "minLength", type: "integer", default: 4, min: 2, max: 64 }]
  },
  {
    key: "instruction_hierarchy",
    hooks: ANYWHERE,
    options: [
      { name: "hierarchy", type: "list", min: 1, max: 16 },
      { name: "dataLabel", type: "string", default: "[External Data]", min: 1, max: 64 }
    ]
  },
  { key: "few_shot_warning", hooks: ANYWHERE, options: [{ name: "examples", type: "list", min: 1, max: 16 }] },
  { key: "self_reminder", hooks: ON_DATA, options: [{ name: "reminder", type: "string", min: 1, max: 2e3 }] }
];
var MAX_ITEM_LENGTH = 2e3;
var SHAPES = {
  tag: [new RegExp("^\\p{L}[\\p{L}\\p{N}_.:-]*$", "u"), "tag"],
  marker: [/^[^\s\p{Cc}\p{Cs}]+$/u, "marker"],
  dataLabel: [new RegExp("^(?=.*\\p{L})[^\\p{C}\\p{Zl}\\p{Zp}]+$", "u"), "label"]
};
var isText = (value, max) => typeof value === "string" && value.trim() !== "" && value.length <= max;
function expected(option, value) {
  const { choices = [], min = 0, max = 0 } = option;
  const inRange = (size) => Number.isInteger(size) && size >= min && size <= max;
  switch (option.type) {
    case "choice":
      return choices.some((choice3) => choice3 === value) ? void 0 : say6("wanted.choice", { choices: choices.join(", ") });
    case "integer":
      return typeof value === "number" && inRange(value) ? void 0 : say6("wanted.integer", { min, max });
    case "list": {
      const items = [value].flat();
      if (inRange(items.length) && items.every((item) => isText(item, MAX_ITEM_LENGTH))) return void 0;
      return say6("wanted.list", { min, max, length: MAX_ITEM_LENGTH });
    }
    case "string": {
      const [pattern2, shape] = SHAPES[option.name] ?? [/^/, "any"];
      if (isText(value, max) && pattern2.test(value)) return void 0;
      return say6("wanted.string", { min, max, shape: say6(`shape.${shape}`) });
    }
  }
}
function checkOption({ key, options }, name, value) {
  const option = options.find((candidate) => candidate.name === name);
  if (!option) {
    const names2 = options.map((candidate) => candidate.name).join(", ");
    const about = { key, name: quote(name) };
    return names2 ? say6("option.unknown", { ...about, names: names2 }) : say6("option.none", about);
  }
  const wanted = value === void 0 ? void 0 : expected(option, value);
  return wanted && say6("option.value", { name, key, wanted, given: quote(value) });
}
function checkDefenseEntry(hook, entry2) {
  const valid = DEFENSE_CATALOG.filter((spec2) => spec2.hooks.includes(hook));
  const keys = valid.map((spec2) => spec2.key).join(", ");
  const { key, ...options } = typeof entry2 === "object" ? { ...entry2 } : { key: entry2 };
  if (typeof key !== "string") return say6("defense.shape", { form: "{key, ...options}", given: quote(entry2), keys });
  const spec = DEFENSE_CATALOG.find((candidate) => candidate.key === key);
  if (!spec) return say6("defense.unknown", { given: quote(key), keys });
  if (!valid.includes(spec)) return say6("defense.hook", { hook, key, keys });
  return Object.entries(options).map(([name, value]) => checkOption(spec, name, value)).find((problem) => problem !== void 0);
}

// lib/core/text/script-names.ts
var SCRIPT_NAMES = `
Adlam Ahom Anatolian_Hieroglyphs Arabic Armenian Avestan Balinese Bamum Bassa_Vah Batak Bengali Beria_Erfe Bhaiksuki
Bopomofo Brahmi Braille Buginese Buhid Canadian_Aboriginal Carian Caucasian_Albanian Chakma Cham Cherokee Chorasmian
Common Coptic Cuneiform Cypriot Cypro_Minoan Cyrillic Deseret Devanagari Dives_Akuru Dogra Duployan
Egyptian_Hieroglyphs Elbasan Elymaic Ethiopic Garay Georgian Glagolitic Gothic Grantha Greek Gujarati Gunjala_Gondi
Gurmukhi Gurung_Khema Han Hangul Hanifi_Rohingya Hanunoo Hatran Hebrew Hiragana Imperial_Aramaic Inherited
Inscriptional_Pahlavi Inscriptional_Parthian Javanese Kaithi Kannada Katakana Kawi Kayah_Li Kharoshthi
Khitan_Small_Script Khmer Khojki Khudawadi Kirat_Rai Lao Latin Lepcha Limbu Linear_A Linear_B Lisu Lycian Lydian
Mahajani Makasar Malayalam Mandaic Manichaean Marchen Masaram_Gondi Medefaidrin Meetei_Mayek Mende_Kikakui
Meroitic_Cursive Meroitic_Hieroglyphs Miao Modi Mongolian Mro Multani Myanmar Nabataean Nag_Mundari Nandinagari
New_Tai_Lue Newa Nko Nushu Nyiakeng_Puachue_Hmong Ogham Ol_Chiki Ol_Onal Old_Hungarian Old_Italic Old_North_Arabian
Old_Permic Old_Persian Old_Sogdian Old_South_Arabian Old_Turkic Old_Uyghur Oriya Osage Osmanya Pahawh_Hmong
Palmyrene Pau_Cin_Hau Phags_Pa Phoenician Psalter_Pahlavi Rejang Runic Samaritan Saurashtra Sharada Shavian Siddham
Sidetic SignWriting Sinhala Sogdian Sora_Sompeng Soyombo Sundanese Sunuwar Syloti_Nagri Syriac Tagalog Tagbanwa
Tai_Le Tai_Tham Tai_Viet Tai_Yo Takri Tamil Tangsa Tangut Telugu Thaana Thai Tibetan Tifinagh Tirhuta Todhri
Tolong_Siki Toto Tulu_Tigalari Ugaritic Unknown Vai Vithkuqi Wancho Warang_Citi Yezidi Yi Zanabazar_Square`.trim().split(/\s/);

// lib/core/text/languages.ts
var ALIASES = `
Adlm=Adlam Aghb=Caucasian_Albanian Arab=Arabic Armi=Imperial_Aramaic Armn=Armenian Avst=Avestan Bali=Balinese
Bamu=Bamum Bass=Bassa_Vah Batk=Batak Beng=Bengali Berf=Beria_Erfe Bhks=Bhaiksuki Bopo=Bopomofo Brah=Brahmi
Brai=Braille Bugi=Buginese Buhd=Buhid Cakm=Chakma Cans=Canadian_Aboriginal Cari=Carian Cher=Cherokee Chrs=Chorasmian
Copt=Coptic Qaac=Coptic Cpmn=Cypro_Minoan Cprt=Cypriot Cyrl=Cyrillic Deva=Devanagari Diak=Dives_Akuru Dogr=Dogra
Dsrt=Deseret Dupl=Duployan Egyp=Egyptian_Hieroglyphs Elba=Elbasan Elym=Elymaic Ethi=Ethiopic Gara=Garay
Geor=Georgian Glag=Glagolitic Gong=Gunjala_Gondi Gonm=Masaram_Gondi Goth=Gothic Gran=Grantha Grek=Greek
Gujr=Gujarati Gukh=Gurung_Khema Guru=Gurmukhi Hang=Hangul Hani=Han Hano=Hanunoo Hatr=Hatran Hebr=Hebrew
Hira=Hiragana Hluw=Anatolian_Hieroglyphs Hmng=Pahawh_Hmong Hmnp=Nyiakeng_Puachue_Hmong Hung=Old_Hungarian
Ital=Old_Italic Java=Javanese Kali=Kayah_Li Kana=Katakana Khar=Kharoshthi Khmr=Khmer Khoj=Khojki
Kits=Khitan_Small_Script Knda=Kannada Krai=Kirat_Rai Kthi=Kaithi Lana=Tai_Tham Laoo=Lao Latn=Latin Lepc=Lepcha
Limb=Limbu Lina=Linear_A Linb=Linear_B Lyci=Lycian Lydi=Lydian Mahj=Mahajani Maka=Makasar Mand=Mandaic
Mani=Manichaean Marc=Marchen Medf=Medefaidrin Mend=Mende_Kikakui Merc=Meroitic_Cursive Mero=Meroitic_Hieroglyphs
Mlym=Malayalam Mong=Mongolian Mroo=Mro Mtei=Meetei_Mayek Mult=Multani Mymr=Myanmar Nagm=Nag_Mundari Nand=Nandinagari
Narb=Old_North_Arabian Nbat=Nabataean Nkoo=Nko Nshu=Nushu Ogam=Ogham Olck=Ol_Chiki Onao=Ol_Onal Orkh=Old_Turkic
Orya=Oriya Osge=Osage Osma=Osmanya Ougr=Old_Uyghur Palm=Palmyrene Pauc=Pau_Cin_Hau Perm=Old_Permic Phag=Phags_Pa
Phli=Inscriptional_Pahlavi Phlp=Psalter_Pahlavi Phnx=Phoenician Plrd=Miao Prti=Inscriptional_Parthian Rjng=Rejang
Rohg=Hanifi_Rohingya Runr=Runic Samr=Samaritan Sarb=Old_South_Arabian Saur=Saurashtra Sgnw=SignWriting Shaw=Shavian
Shrd=Sharada Sidd=Siddham Sidt=Sidetic Sind=Khudawadi Sinh=Sinhala Sogd=Sogdian Sogo=Old_Sogdian Sora=Sora_Sompeng
Soyo=Soyombo Sund=Sundanese Sunu=Sunuwar Sylo=Syloti_Nagri Syrc=Syriac Tagb=Tagbanwa Takr=Takri Tale=Tai_Le
Talu=New_Tai_Lue Taml=Tamil Tang=Tangut Tavt=Tai_Viet Tayo=Tai_Yo Telu=Telugu Tfng=Tifinagh Tglg=Tagalog Thaa=Thaana
Tibt=Tibetan Tirh=Tirhuta Tnsa=Tangsa Todr=Todhri Tols=Tolong_Siki Tutg=Tulu_Tigalari Ugar=Ugaritic Vaii=Vai
Vith=Vithkuqi Wara=Warang_Citi Wcho=Wancho Xpeo=Old_Persian Xsux=Cuneiform Yezi=Yezidi Yiii=Yi Zanb=Zanabazar_Square
Zinh=Inherited Qaai=Inherited Zyyy=Common Zzzz=Unknown`;
var folded = (name) => name.toLowerCase().replace(/[\s_-]/g, "");
function canonicalScript(name) {
  if (SCRIPT_NAMES.includes(name)) return name;
  const wanted = folded(name);
  const alias = wanted.length === 4 && ALIASES.split(/\s/).find((pair) => pair.slice(0, 4).toLowerCase() === wanted);
  return alias ? alias.slice(5) : SCRIPT_NAMES.find((script) => folded(script) === wanted);
}
var COMPOSITE = {
  Jpan: ["Han", "Hiragana", "Katakana"],
  Kore: ["Hangul", "Han"],
  Hans: ["Han"],
  Hant: ["Han"],
  Aran: ["Arabic"]
};
var ALSO_CALLED = {
  Farsi: "fa",
  Mandarin: "zh",
  Cantonese: "yue",
  Bengali: "bn",
  \u6C49\u8BED: "zh",
  \u671D\u9C9C\u8BED: "ko",
  \u97E9\u56FD\u8BED: "ko",
  \u4FC4\u7F57\u65AF\u8BED: "ru",
  Kanji: "zh",
  Hanzi: "zh",
  Hanja: "zh",
  Kana: "ja",
  \u5047\u540D: "ja",
  \u65E5\u672C\u8BED: "ja"
};
var VARIANTS = ["zh-Hans", "zh-Hant", "pt-BR", "en-US", "en-GB"];
var loose = (name) => folded(name).replace(/(?<=.)(?:[语語文字]|字母|文字)$/, "");
function scriptsOfCode(code) {
  return COMPOSITE[code] ?? [canonicalScript(code) ?? []].flat();
}
function* names() {
  const naming = (type, locales) => locales.map((locale) => new Intl.DisplayNames(locale, { type, fallback: "none" }));
  const scriptsOf = (language2) => scriptsOfCode(new Intl.Locale(language2).maximize().script ?? "");
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const [languages, scripts] = [naming("language", ["en", "zh", "zh-Hant"]), naming("script", ["zh", "zh-Hant"])];
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter((code) => languages[0]?.of(code));
  for (const [name, code] of Object.entries(ALSO_CALLED)) yield [name, scriptsOf(code)];
  for (const code of [...codes, ...VARIANTS]) {
    for (const locale of languages) yield [locale.of(code), scriptsOf(code)];
  }
  for (const code of new Set(codes.flatMap((language2) => new Intl.Locale(language2).maximize().script ?? []))) {
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)];
  }
  for (const code of ["Hira", "Kana", "Bopo"])
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)];
}
var table;
function known() {
  if (table) return table;
  table = /* @__PURE__ */ new Map();
  for (const [name, scripts] of names()) {
    if (name && scripts.length > 0 && !table.has(loose(name))) table.set(loose(name), { name, scripts });
  }
  return table;
}
function scriptsNamed(name) {
  const script = canonicalScript(name);
  return script ? [script] : known().get(loose(name))?.scripts;
}
var languageNames = () => Array.from(known().values(), ({ name }) => name);

// lib/core/text/patterns.ts
var MAX_ALTERNATIVES = 64;
var BRACES = /(?<!\\)\{([^{},]*,[^{}]*)\}/;
function alternatives(glob) {
  const done = [];
  const waiting = [glob];
  for (let next; (next = waiting.shift()) !== void 0; ) {
    const choices = BRACES.exec(next)?.[1]?.split(",");
    if (!choices) done.push(next);
    for (const choice3 of choices ?? []) waiting.push(next.replace(BRACES, () => choice3));
    if (done.length + waiting.length > MAX_ALTERNATIVES) return void 0;
  }
  return done;
}

// lib/core/settings/declare.ts
var flag = (value) => ({ kind: "flag", default: value });
var choice = (...choices) => ({
  kind: "choice",
  choices,
  default: choices[0]
});
var count = (value, min, max) => ({
  kind: "count",
  default: value,
  min,
  max
});
function list(of, { items = 256, length = 256, value = [] } = {}) {
  return { kind: "list", of, items, length, default: value };
}
function preset(declared, balanced) {
  return { ...declared, balanced };
}

// lib/core/settings/settings.ts
var noDefenses = {
  kind: "defenses",
  default: { system: [], toolResult: [], user: [] }
};
var DECLARED = {
  enabled: flag(true),
  hardBlockRareScripts: preset(flag(true), false),
  allowedScripts: list("script", { length: 64, value: ["Latin", "Han", "Common", "Inherited", "Greek"] }),
  checkReasoning: flag(false),
  mode: preset(choice("audit", "strip", "reject"), "reject"),
  minScore: count(100, 0, 1e6),
  applyToProviders: list("provider"),
  applyToModels: list("model"),
  skipProviders: list("provider"),
  skipModels: list("model"),
  extraKeywords: list("text", { items: 500, length: 64 }),
  disabledRules: list("rule", { length: 64 }),
  maxScanLen: count(0, 0, 1e9),
  maxSampleLen: count(120, 0, 4096),
  recordMaxLen: count(8192, 0, 1048576),
  maxResamples: count(0, 0, 5),
  maxRecords: count(100, 1, 1e4),
  ruleSet: preset(choice("classic", "contextual"), "contextual"),
  ignorePaths: list("glob", { length: 512 }),
  screenToolResults: preset(flag(false), true),
  defenses: preset(noDefenses, {
    system: ["instruction_hierarchy"],
    toolResult: ["random_sequence_enclosure"],
    user: []
  }),
  untrustedTools: list("tool", { value: ["web_search", "web_fetch", "mcp__*"] }),
  auditFile: preset(flag(false), true),
  recoverCalls: preset(flag(false), true),
  stopLoops: preset(flag(false), true),
  resumeTurns: preset(flag(false), true),
  maxRetries: count(2, 0, 5),
  guardActions: preset(choice("off", "ask", "deny"), "ask"),
  allowedHosts: list("host"),
  allowedWords: list("text", { items: 500, length: 64 }),
  language: choice("auto", "en", "zh")
};
function bySetting(pick) {
  const entries = Object.entries(DECLARED).map(([key, declared]) => [key, pick(declared)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== void 0));
}
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}
var CFG = frozen(bySetting((declared) => declared.default));
var PRESETS = frozen({
  strict: bySetting((declared) => "balanced" in declared ? declared.default : void 0),
  balanced: bySetting((declared) => declared.balanced)
});
var ADDED_TO_BALANCED = ["recoverCalls", "stopLoops", "resumeTurns", "guardActions"];
var canonical = (value) => JSON.stringify(value, (_, part) => {
  if (typeof part !== "object" || part === null || Array.isArray(part)) return part;
  const entries = Object.entries(part).sort(([a], [b]) => a < b ? -1 : 1);
  return entries.length === 1 && "key" in part ? part.key : Object.fromEntries(entries);
});
var isSame = (one, other) => canonical(one) === canonical(other);
function presetOf(settings) {
  const keys = Object.keys(PRESETS.strict).filter((key) => key !== "auditFile");
  const holds = (name) => keys.every((key) => isSame(settings[key], PRESETS[name(key)][key]));
  if (holds(() => "strict")) return "strict";
  if (holds(() => "balanced")) return "balanced";
  return holds((key) => ADDED_TO_BALANCED.includes(key) ? "strict" : "balanced") ? "earlier-balanced" : "custom";
}
var LIMITS = {
  numbers: bySetting((one) => one.kind === "count" ? { min: one.min, max: one.max } : void 0),
  lists: bySetting((one) => one.kind === "list" ? { items: one.items, length: one.length } : void 0),
  defenses: 12,
  body: 256 * 1024
};

// lib/core/settings/schema.ts
function complaint(about) {
  return ({ input, lang }) => about(input)[lang === "zh" ? "zh" : "en"];
}
var expected2 = (wanted) => complaint((input) => say5("refused", { value: quote(input), wanted }));
function unknown2(kind, names2, help) {
  return complaint((input) => sentences(say5(`unknown.${kind}`, { value: quote(input) }), suggest(input, names2(), help)));
}
function choice2(choices) {
  const message = expected2(say5("wanted.choice", { choices: choices.join(", ") }));
  return pipe(
    string(message),
    check((text3) => choices.includes(text3.toLowerCase()), message),
    toLowerCase()
  );
}
function count2(min, max) {
  const message = expected2(say5("wanted.count", { min, max }));
  return pipe(number(message), integer(message), minValue(min, message), maxValue(max, message));
}
function list2(most, item) {
  const tooLong = complaint(({ length }) => say5("list.long", { count: length, most }));
  return pipe(array(unknown(), expected2(say5("wanted.list"))), maxLength(most, tooLong), array(item));
}
var HOST = /^(?:(?:\*\.)?[\w.\u00a1-\uffff-]+|\[[\da-f:.]+\])$/i;
function itemCheck(kind, isTolerated) {
  switch (kind) {
    case "host":
      return [(text3) => HOST.test(text3) && !/\s/.test(text3), expected2(say5("wanted.host"))];
    case "glob":
      return [(text3) => alternatives(text3) !== void 0, expected2(say5("wanted.glob", { most: MAX_ALTERNATIVES }))];
    case "script": {
      const names2 = () => [...SCRIPT_NAMES, ...languageNames()];
      return [(name) => scriptsNamed(name) !== void 0, unknown2("script", names2, say5("script.examples"))];
    }
    case "rule": {
      const ids = () => import_catalog.RULES.map((rule) => rule.id);
      return [(id) => isTolerated(id) || ids().includes(id), unknown2("rule", ids)];
    }
    default:
      return [() => true];
  }
}
function texts({ of, items, length }, isTolerated) {
  const message = expected2(say5("wanted.text", { length }));
  const [isItem, notAnItem] = itemCheck(of, isTolerated);
  const item = pipe(
    string(message),
    maxLength(length, message),
    regex(/\S/, message),
    check(isItem, notAnItem)
  );
  const scripts = (names2) => [...new Set(names2.flatMap((name) => scriptsNamed(name) ?? []))];
  return of === "script" ? pipe(list2(items, item), transform(scripts)) : list2(items, item);
}
function defensesAt(hook) {
  const defenseFault = (input) => checkDefenseEntry(hook, input);
  const entry2 = custom((input) => checkDefenseEntry(hook, input) === void 0, complaint(defenseFault));
  return optional(list2(LIMITS.defenses, entry2), () => []);
}
function defenses() {
  const hooks = Object.keys(CFG.defenses);
  return pipe(
    custom(isJsonObject, expected2(say5("wanted.hooks", { hooks: hooks.join(", ") }))),
    strictObject(
      { system: defensesAt("system"), toolResult: defensesAt("toolResult"), user: defensesAt("user") },
      unknown2("hook", () => hooks)
    )
  );
}
function schemaOf(declared, isTolerated) {
  if (declared.kind === "flag") return boolean(expected2(say5("wanted.flag")));
  if (declared.kind === "choice") return choice2(declared.choices);
  if (declared.kind === "count") return count2(declared.min, declared.max);
  return declared.kind === "list" ? texts(declared, isTolerated) : defenses();
}
var settingSchema = (key, isTolerated = () => false) => schemaOf(DECLARED[key], isTolerated);

// lib/core/settings/check.ts
function issue(key, why, place) {
  return { key, ...worded(place ? say5("at", { place, why }) : why), why: { en: why.en, zh: why.zh } };
}
var SETTING_KEYS = Object.keys(CFG);
var MAX_ISSUES = 20;
var InvalidInput = class extends Explained {
  issues;
  constructor(issues) {
    super(sentences(...issues.map(textOf)));
    this.issues = issues;
  }
};
var isSettingKey = (key) => Object.hasOwn(CFG, key);
function placeOf(key, { path: path26 = [] }) {
  const steps = path26.filter((step) => step.origin === "value");
  return key + steps.map((step) => typeof step.key === "number" ? `[${step.key}]` : `.${String(step.key)}`).join("");
}
function notASetting(key, value) {
  const given = { key: quote(key), value: quote(value) };
  const why = say5(value === null ? "unknown.setting" : "unknown.setting.given", given);
  return issue(key, sentences(why, suggest(key, SETTING_KEYS)));
}
var usualSchemas = {};
function parse2(input, { forgets = false, isTolerated }) {
  if (!isJsonObject(input)) {
    throw new InvalidInput([issue("", say5("refused", { value: quote(input), wanted: say5("wanted.settings") }))]);
  }
  const parsed2 = {};
  const issues = [];
  for (const [key, value] of Object.entries(input)) {
    if (issues.length >= MAX_ISSUES) break;
    if (!isSettingKey(key)) {
      issues.push(notASetting(key, value));
    } else if (value === null && forgets) {
      parsed2[key] = null;
    } else if (value !== void 0) {
      const schema = isTolerated ? settingSchema(key, isTolerated) : usualSchemas[key] ??= settingSchema(key);
      const result = safeParse(schema, value, { abortPipeEarly: true });
      const inChinese = result.issues && safeParse(schema, value, { abortPipeEarly: true, lang: "zh" }).issues;
      parsed2[key] = result.output;
      for (const [index, found] of result.issues?.entries() ?? []) {
        issues.push(issue(key, { en: found.message, zh: inChinese?.[index]?.message ?? "" }, placeOf(key, found)));
      }
    }
  }
  if (issues.length > 0) throw new InvalidInput(issues.slice(0, MAX_ISSUES));
  return parsed2;
}
function parseRow(config2) {
  return { ...CFG, ...parse2(config2 ?? {}, {}) };
}
function parseSaved(settings) {
  return parse2(settings, { isTolerated: () => true });
}
function parseChange(change, saved) {
  return parse2(change, { forgets: true, isTolerated: (id) => saved.disabledRules?.includes(id) ?? false });
}
function changedKeys(before, after) {
  return SETTING_KEYS.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}
function isListEdit(value) {
  if (!isJsonObject(value)) return false;
  const parts = Object.entries(value);
  return parts.length > 0 && parts.every(([name, items]) => ["add", "remove"].includes(name) && Array.isArray(items));
}
function withWholeLists(change, inForce2) {
  if (!isJsonObject(change)) return change;
  const entries = Object.entries(change).map(([key, value]) => {
    const list4 = inForce2[key];
    if (!Array.isArray(list4) || !isListEdit(value)) return [key, value];
    return [key, [.../* @__PURE__ */ new Set([...list4.filter((item) => !value.remove?.includes(item)), ...value.add ?? []])]];
  });
  return Object.fromEntries(entries);
}

// lib/storage/encoding.ts
var SNIFFED = 4096;
var isAscii = (unit) => unit >= 32 && unit < 127 || unit === 9 || unit === 10 || unit === 13;
var isCommon = (unit) => unit >= 160 && unit < 1792 || unit >= 8208 && unit < 8240 || unit >= 12288 && unit < 12544 || unit >= 19968 && unit < 40960 || unit >= 44032 && unit < 55204 || unit >= 65280 && unit < 65520;
function isUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
function fitness(start, high) {
  const units = start.length >> 1;
  let ascii = 0;
  let common = 0;
  let punctuation = 0;
  for (let at = 0; at < units * 2; at += 2) {
    const unit = start[at + high] << 8 | start[at + 1 - high];
    if (isAscii(unit)) ascii++;
    else if (isCommon(unit)) common++;
    if (unit === 12290 || unit === 65292) punctuation++;
  }
  if (ascii >= Math.max(2, units / 2)) return 2 * ascii + common;
  const isProse = ascii + punctuation > 0 && ascii + common >= units * 0.95 && !isUtf8(start);
  return isProse ? 2 * ascii + common : 0;
}
function encodingOf(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
  if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED);
  if (!start.includes(0) && !start.includes(2) && !start.includes(255)) return "utf-8";
  const little = fitness(start, 1);
  const big = fitness(start, 0);
  if (little === 0 && big === 0) return "utf-8";
  return little >= big ? "utf-16le" : "utf-16be";
}
function decodeUnicode(bytes) {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return void 0;
  }
}

// lib/storage/paths.ts
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));
function stepsBetween(folder, target) {
  return import_node_path.default.relative(folder, target).split(import_node_path.default.sep).filter(Boolean);
}
function isInside(folder, target) {
  const relative = import_node_path.default.relative(folder, target);
  return relative.split(import_node_path.default.sep)[0] !== ".." && !import_node_path.default.isAbsolute(relative);
}
var withSlashes = (file2) => file2.replaceAll(import_node_path.default.sep, "/");
function dataFolder(dshHomePath) {
  if (typeof dshHomePath === "function") return dshHomePath(PLUGIN);
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : "~/.dsh";
  return import_node_path.default.resolve(
    home.replace(/^~(?=$|[\\/])/, () => import_node_os.default.homedir()),
    PLUGIN
  );
}
var dshHome = () => import_node_path.default.dirname(dataFolder());

// lib/storage/read.ts
var import_node_fs = __toESM(require("node:fs"));

// lib/core/messages/disk.ts
var say7 = catalog({
  "disk.busy": { en: "another process keeps it busy", zh: "\u53E6\u4E00\u4E2A\u8FDB\u7A0B\u4E00\u76F4\u5360\u7528\u7740\u5B83" },
  "disk.not-a-file": { en: "it is not a file", zh: "\u5B83\u4E0D\u662F\u6587\u4EF6" },
  "disk.dangling": { en: "it is a link to a file that is not there", zh: "\u5B83\u662F\u7B26\u53F7\u94FE\u63A5\uFF0C\u4F46\u76EE\u6807\u4E0D\u5B58\u5728" },
  "disk.too-large": { en: "it is too large", zh: "\u6587\u4EF6\u592A\u5927" },
  "disk.unreadable": { en: "{file} cannot be read ({cause}).", zh: "\u65E0\u6CD5\u8BFB\u53D6 {file}\uFF08{cause}\uFF09\u3002" },
  "disk.unwritable": { en: "{file} cannot be written ({cause}).", zh: "\u65E0\u6CD5\u5199\u5165 {file}\uFF08{cause}\uFF09\u3002" },
  "disk.broken": {
    en: "{file} is broken at line {line}, column {column}: {why}",
    zh: "{file} \u7B2C {line} \u884C\u7B2C {column} \u5217\u6709\u8BEF\uFF1A{why}"
  },
  "disk.not-unicode": { en: "this is not UTF-8. Save it as UTF-8.", zh: "\u8FD9\u4E0D\u662F UTF-8\u3002\u8BF7\u7528 UTF-8 \u4FDD\u5B58\u3002" },
  "json.ends": { en: "the JSON ends too soon.", zh: "JSON \u4E0D\u5B8C\u6574\u3002" },
  "json.character": { en: "JSON cannot have {character} there.", zh: "JSON \u5728\u6B64\u5904\u4E0D\u80FD\u6709 {character}\u3002" },
  "json.comment": { en: "JSON cannot have a comment. Remove it.", zh: "JSON \u4E2D\u4E0D\u80FD\u6709\u6CE8\u91CA\u3002\u8BF7\u5220\u9664\u3002" },
  "json.comma": { en: "JSON cannot have a trailing comma. Remove it.", zh: "JSON \u7684\u6700\u540E\u4E00\u9879\u4E4B\u540E\u4E0D\u80FD\u6709\u9017\u53F7\u3002\u8BF7\u5220\u9664\u3002" },
  "json.backslash": { en: "In a path, write / instead.", zh: "\u8DEF\u5F84\u4E2D\u8BF7\u6539\u7528 /\u3002" },
  "json.newer": { en: "a later version wrote it. Upgrade this program.", zh: "\u5B83\u7531\u66F4\u65B0\u7684\u7248\u672C\u5199\u6210\u3002\u8BF7\u5347\u7EA7\u672C\u7A0B\u5E8F\u3002" },
  "json.twice": { en: "{key} is given twice. Keep one.", zh: "{key} \u51FA\u73B0\u4E86\u4E24\u6B21\u3002\u8BF7\u53EA\u4FDD\u7559\u4E00\u4E2A\u3002" },
  "json.unknown-key": { en: "{key} is not a key of this file.", zh: "{key} \u4E0D\u662F\u6B64\u6587\u4EF6\u7684\u952E\u3002" },
  "json.missing-key": { en: "{key} is missing.", zh: "\u7F3A\u5C11 {key}\u3002" },
  "json.expected": { en: "{value} is not allowed. Expected {expected}.", zh: "\u4E0D\u80FD\u662F {value}\uFF0C\u5E94\u4E3A{expected}\u3002" },
  "project.object": { en: "an object with any of: {keys}", zh: "\u4E00\u4E2A\u5BF9\u8C61\uFF0C\u53EF\u542B {keys}" },
  "project.address": { en: "a schema's address", zh: "JSON Schema \u7684\u5730\u5740" },
  "project.version": { en: "the number {version}", zh: "\u6570\u5B57 {version}" },
  "project.list": { en: "a list of at most {items} items", zh: "\u6700\u591A {items} \u9879\u7684\u5217\u8868" },
  "project.text": { en: "text of 1 to {length} characters, not all blank", zh: "\u957F\u5EA6\u4E3A 1 \u5230 {length} \u7684\u975E\u7A7A\u767D\u6587\u672C" },
  "project.pattern": {
    en: "at most {globstars} of **, and braces that make at most {most} patterns",
    zh: "\u6700\u591A\u542B {globstars} \u4E2A **\u3001\u4E14\u82B1\u62EC\u53F7\u6700\u591A\u5C55\u5F00\u6210 {most} \u4E2A\u7684\u6A21\u5F0F"
  },
  "project.rule": { en: "{rule} is not a rule.", zh: "\u6CA1\u6709 {rule} \u8FD9\u6761\u89C4\u5219\u3002" },
  "project.rules": { en: "docs/rules.md lists the rules.", zh: "\u5168\u90E8\u89C4\u5219\u89C1 docs/rules.md\u3002" },
  "project.unused": {
    en: "Until that is fixed, the file allows nothing.",
    zh: "\u4FEE\u597D\u4E4B\u524D\uFF0C\u6B64\u6587\u4EF6\u4E0D\u4F1A\u653E\u884C\u4EFB\u4F55\u5185\u5BB9\u3002"
  },
  "ignore.pattern": {
    en: "{pattern} is not a whole pattern, or is too intricate. Correct or remove it.",
    zh: "{pattern} \u4E0D\u662F\u5B8C\u6574\u7684\u6A21\u5F0F\uFF0C\u6216\u8FC7\u4E8E\u590D\u6742\u3002\u8BF7\u6539\u6B63\u6216\u5220\u9664\u3002"
  }
});

// lib/storage/read.ts
var textIfThere = (file2) => unlessMissing(() => import_node_fs.default.readFileSync(file2, "utf8")) ?? "";
function readBounded(file2, maxBytes) {
  try {
    const stats2 = unlessMissing(() => import_node_fs.default.statSync(file2, { throwIfNoEntry: false }));
    if (stats2 && !stats2.isFile()) throw new Explained(say7("disk.not-a-file"));
    if (stats2 && stats2.size > maxBytes) throw new Explained(say7("disk.too-large"));
    return stats2 && unlessMissing(() => import_node_fs.default.readFileSync(file2));
  } catch (error) {
    throw new Explained(say7("disk.unreadable", { file: file2, cause: explain(error) }));
  }
}
var MAX_PROJECT_BYTES = 1024 * 1024;
function readProjectFile(file2) {
  const bytes = readBounded(file2, MAX_PROJECT_BYTES);
  if (bytes || !unlessMissing(() => import_node_fs.default.lstatSync(file2))?.isSymbolicLink()) return bytes;
  throw new Explained(say7("disk.unreadable", { file: file2, cause: say7("disk.dangling") }));
}
var WatchedFile = class {
  path;
  parse;
  onProblem;
  readBytes;
  reading = {};
  /** Content is compared, as time stamps can miss a quick second write. */
  bytes;
  /** `onProblem` is told of each new problem once. */
  constructor(path26, parse3, onProblem, readBytes = readProjectFile) {
    this.path = path26;
    this.parse = parse3;
    this.onProblem = onProblem;
    this.readBytes = readBytes;
  }
  /** What is on the disk now: the same object until that changes. Never throws. */
  read() {
    const earlier = this.bytes;
    try {
      this.bytes = void 0;
      const bytes = this.bytes = this.readBytes(this.path);
      if (bytes && !earlier?.equals(bytes)) this.reading = { value: this.parse(this.path, bytes) };
      else if (!bytes && (earlier || this.reading.problem)) this.reading = {};
    } catch (error) {
      const problem = explain(error);
      if (problem.en === this.reading.problem?.en) return this.reading;
      this.onProblem?.(problem);
      this.reading = { problem };
    }
    return this.reading;
  }
};
function brokenAt(file2, text3, offset, why) {
  const lines = text3.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/);
  return new Explained(say7("disk.broken", { file: file2, line: lines.length, column: lines.at(-1).length + 1, why }));
}
function repeatedKey(root) {
  const keys = root?.type === "object" ? (root.children ?? []).flatMap((property) => property.children?.[0] ?? []) : [];
  const seen = /* @__PURE__ */ new Set();
  return keys.find((key) => seen.size === seen.add(key.value).size);
}
function treeOf(text3) {
  try {
    return parseTree2(text3);
  } catch {
    return void 0;
  }
}
function syntaxFault(text3) {
  const offset = jsonFaultOffset(text3);
  const [before, rest] = [text3.slice(0, offset).trimEnd(), text3.slice(offset)];
  if (rest === "") return [offset, say7("json.ends")];
  if (/^(?:\/[/*]|#)/.test(rest)) return [offset, say7("json.comment")];
  if (before.endsWith(",") && /^[\]}]/.test(rest)) return [before.length - 1, say7("json.comma")];
  const why = say7("json.character", { character: quote(characterAt(text3, offset)) });
  return [offset, rest.startsWith("\\") ? sentences(why, say7("json.backslash")) : why];
}
function jsonIn(file2, bytes) {
  const text3 = decodeUnicode(bytes);
  if (text3 === void 0) {
    const lossy = bytes.toString();
    throw brokenAt(file2, lossy, lossy.indexOf("\uFFFD"), say7("disk.not-unicode"));
  }
  const json = tryParseJson(text3);
  if (json === void 0) throw brokenAt(file2, text3, ...syntaxFault(text3));
  return { text: text3, json };
}
function parseJsonFile(file2, bytes, schema, describe2) {
  const { text: text3, json } = jsonIn(file2, bytes);
  const root = treeOf(text3);
  const twice = repeatedKey(root);
  if (twice) throw brokenAt(file2, text3, twice.offset, say7("json.twice", { key: quote(twice.value) }));
  const notList = custom((value) => !Array.isArray(value));
  const result = safeParse(pipe(notList, schema), json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue2] = result.issues;
  const steps = (issue2.path ?? []).map((step) => step.key);
  const node = root && (findNodeAtLocation2(root, steps) ?? findNodeAtLocation2(root, steps.slice(0, -1)));
  const isKey = issue2.path?.at(-1)?.origin === "key" && node?.parent?.type === "property";
  throw brokenAt(file2, text3, (isKey ? node.parent : node)?.offset ?? 0, describe2(issue2, steps));
}

// lib/cli/terminal.ts
var import_node_events = require("node:events");

// node_modules/ansi-regex/index.js
var ST = String.raw`(?:\u001B\u005C|\u009C)`;
var stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
var osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;
var controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;
var linuxPalette = String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`;
var csi = String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`;
var escape = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;
var pattern = `${linuxPalette}|${osc}|${controlString}|${csi}|${escape}`;
function ansiRegex({ onlyFirst = false } = {}) {
  return new RegExp(pattern, onlyFirst ? void 0 : "g");
}

// node_modules/strip-ansi/index.js
var regex2 = ansiRegex();
function stripAnsi(string2) {
  if (typeof string2 !== "string") {
    throw new TypeError(`Expected a \`string\`, got \`${typeof string2}\``);
  }
  if (!string2.includes("\x1B") && !string2.includes("\x9B")) {
    return string2;
  }
  return string2.replace(regex2, "");
}

// node_modules/get-east-asian-width/lookup-data.js
var ambiguousMinimalCodePoint = 161;
var ambiguousMaximumCodePoint = 1114109;
var ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];
var fullwidthMinimalCodePoint = 12288;
var fullwidthMaximumCodePoint = 65510;
var fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];
var wideMinimalCodePoint = 4352;
var wideMaximumCodePoint = 262141;
var wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

// node_modules/get-east-asian-width/utilities.js
var isInRange = (ranges, codePoint) => {
  let low = 0;
  let high = Math.floor(ranges.length / 2) - 1;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const i = mid * 2;
    if (codePoint < ranges[i]) {
      high = mid - 1;
    } else if (codePoint > ranges[i + 1]) {
      low = mid + 1;
    } else {
      return true;
    }
  }
  return false;
};

// node_modules/get-east-asian-width/lookup.js
var commonCjkCodePoint = 19968;
var [wideFastPathStart, wideFastPathEnd] = /* @__PURE__ */ findWideFastPathRange(wideRanges);
function findWideFastPathRange(ranges) {
  let fastPathStart = ranges[0];
  let fastPathEnd = ranges[1];
  for (let index = 0; index < ranges.length; index += 2) {
    const start = ranges[index];
    const end = ranges[index + 1];
    if (commonCjkCodePoint >= start && commonCjkCodePoint <= end) {
      return [start, end];
    }
    if (end - start > fastPathEnd - fastPathStart) {
      fastPathStart = start;
      fastPathEnd = end;
    }
  }
  return [fastPathStart, fastPathEnd];
}
var isAmbiguous = (codePoint) => {
  if (codePoint < ambiguousMinimalCodePoint || codePoint > ambiguousMaximumCodePoint) {
    return false;
  }
  return isInRange(ambiguousRanges, codePoint);
};
var isFullwidth = (codePoint) => {
  if (codePoint < fullwidthMinimalCodePoint || codePoint > fullwidthMaximumCodePoint) {
    return false;
  }
  return isInRange(fullwidthRanges, codePoint);
};
var isWide = (codePoint) => {
  if (codePoint >= wideFastPathStart && codePoint <= wideFastPathEnd) {
    return true;
  }
  if (codePoint < wideMinimalCodePoint || codePoint > wideMaximumCodePoint) {
    return false;
  }
  return isInRange(wideRanges, codePoint);
};

// node_modules/get-east-asian-width/index.js
function validate(codePoint) {
  if (!Number.isSafeInteger(codePoint)) {
    throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
  }
}
function eastAsianWidth(codePoint, { ambiguousAsWide = false } = {}) {
  validate(codePoint);
  if (isFullwidth(codePoint) || isWide(codePoint) || ambiguousAsWide && isAmbiguous(codePoint)) {
    return 2;
  }
  return 1;
}

// node_modules/emoji-regex/index.mjs
var emoji_regex_default = () => {
  return /[#*0-9]\uFE0F?\u20E3|[\xA9\xAE\u203C\u2049\u2122\u2139\u2194-\u2199\u21A9\u21AA\u231A\u231B\u2328\u23CF\u23ED-\u23EF\u23F1\u23F2\u23F8-\u23FA\u24C2\u25AA\u25AB\u25B6\u25C0\u25FB\u25FC\u25FE\u2600-\u2604\u260E\u2611\u2614\u2615\u2618\u2620\u2622\u2623\u2626\u262A\u262E\u262F\u2638-\u263A\u2640\u2642\u2648-\u2653\u265F\u2660\u2663\u2665\u2666\u2668\u267B\u267E\u267F\u2692\u2694-\u2697\u2699\u269B\u269C\u26A0\u26A7\u26AA\u26B0\u26B1\u26BD\u26BE\u26C4\u26C8\u26CF\u26D1\u26E9\u26F0-\u26F5\u26F7\u26F8\u26FA\u2702\u2708\u2709\u270F\u2712\u2714\u2716\u271D\u2721\u2733\u2734\u2744\u2747\u2757\u2763\u27A1\u2934\u2935\u2B05-\u2B07\u2B1B\u2B1C\u2B55\u3030\u303D\u3297\u3299]\uFE0F?|[\u261D\u270C\u270D](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\u270A\u270B](?:\uD83C[\uDFFB-\uDFFF])?|[\u23E9-\u23EC\u23F0\u23F3\u25FD\u2693\u26A1\u26AB\u26C5\u26CE\u26D4\u26EA\u26FD\u2705\u2728\u274C\u274E\u2753-\u2755\u2795-\u2797\u27B0\u27BF\u2B50]|\u26D3\uFE0F?(?:\u200D\uD83D\uDCA5)?|\u26F9(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\u2764\uFE0F?(?:\u200D(?:\uD83D\uDD25|\uD83E\uDE79))?|\uD83C(?:[\uDC04\uDD70\uDD71\uDD7E\uDD7F\uDE02\uDE37\uDF21\uDF24-\uDF2C\uDF36\uDF7D\uDF96\uDF97\uDF99-\uDF9B\uDF9E\uDF9F\uDFCD\uDFCE\uDFD4-\uDFDF\uDFF5\uDFF7]\uFE0F?|[\uDF85\uDFC2\uDFC7](?:\uD83C[\uDFFB-\uDFFF])?|[\uDFC4\uDFCA](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDFCB\uDFCC](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDCCF\uDD8E\uDD91-\uDD9A\uDE01\uDE1A\uDE2F\uDE32-\uDE36\uDE38-\uDE3A\uDE50\uDE51\uDF00-\uDF20\uDF2D-\uDF35\uDF37-\uDF43\uDF45-\uDF4A\uDF4C-\uDF7C\uDF7E-\uDF84\uDF86-\uDF93\uDFA0-\uDFC1\uDFC5\uDFC6\uDFC8\uDFC9\uDFCF-\uDFD3\uDFE0-\uDFF0\uDFF8-\uDFFF]|\uDDE6\uD83C[\uDDE8-\uDDEC\uDDEE\uDDF1\uDDF2\uDDF4\uDDF6-\uDDFA\uDDFC\uDDFD\uDDFF]|\uDDE7\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEF\uDDF1-\uDDF4\uDDF6-\uDDF9\uDDFB\uDDFC\uDDFE\uDDFF]|\uDDE8\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDEE\uDDF0-\uDDF7\uDDFA-\uDDFF]|\uDDE9\uD83C[\uDDEA\uDDEC\uDDEF\uDDF0\uDDF2\uDDF4\uDDFF]|\uDDEA\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDED\uDDF7-\uDDFA]|\uDDEB\uD83C[\uDDEE-\uDDF0\uDDF2\uDDF4\uDDF7]|\uDDEC\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEE\uDDF1-\uDDF3\uDDF5-\uDDFA\uDDFC\uDDFE]|\uDDED\uD83C[\uDDF0\uDDF2\uDDF3\uDDF7\uDDF9\uDDFA]|\uDDEE\uD83C[\uDDE8-\uDDEA\uDDF1-\uDDF4\uDDF6-\uDDF9]|\uDDEF\uD83C[\uDDEA\uDDF2\uDDF4\uDDF5]|\uDDF0\uD83C[\uDDEA\uDDEC-\uDDEE\uDDF2\uDDF3\uDDF5\uDDF7\uDDFC\uDDFE\uDDFF]|\uDDF1\uD83C[\uDDE6-\uDDE8\uDDEE\uDDF0\uDDF7-\uDDFB\uDDFE]|\uDDF2\uD83C[\uDDE6\uDDE8-\uDDED\uDDF0-\uDDFF]|\uDDF3\uD83C[\uDDE6\uDDE8\uDDEA-\uDDEC\uDDEE\uDDF1\uDDF4\uDDF5\uDDF7\uDDFA\uDDFF]|\uDDF4\uD83C\uDDF2|\uDDF5\uD83C[\uDDE6\uDDEA-\uDDED\uDDF0-\uDDF3\uDDF7-\uDDF9\uDDFC\uDDFE]|\uDDF6\uD83C\uDDE6|\uDDF7\uD83C[\uDDEA\uDDF4\uDDF8\uDDFA\uDDFC]|\uDDF8\uD83C[\uDDE6-\uDDEA\uDDEC-\uDDF4\uDDF7-\uDDF9\uDDFB\uDDFD-\uDDFF]|\uDDF9\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDED\uDDEF-\uDDF4\uDDF7\uDDF9\uDDFB\uDDFC\uDDFF]|\uDDFA\uD83C[\uDDE6\uDDEC\uDDF2\uDDF3\uDDF8\uDDFE\uDDFF]|\uDDFB\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDEE\uDDF3\uDDFA]|\uDDFC\uD83C[\uDDEB\uDDF8]|\uDDFD\uD83C\uDDF0|\uDDFE\uD83C[\uDDEA\uDDF9]|\uDDFF\uD83C[\uDDE6\uDDF2\uDDFC]|\uDF44(?:\u200D\uD83D\uDFEB)?|\uDF4B(?:\u200D\uD83D\uDFE9)?|\uDFC3(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDFF3\uFE0F?(?:\u200D(?:\u26A7\uFE0F?|\uD83C\uDF08))?|\uDFF4(?:\u200D\u2620\uFE0F?|\uDB40\uDC67\uDB40\uDC62\uDB40(?:\uDC65\uDB40\uDC6E\uDB40\uDC67|\uDC73\uDB40\uDC63\uDB40\uDC74|\uDC77\uDB40\uDC6C\uDB40\uDC73)\uDB40\uDC7F)?)|\uD83D(?:[\uDC3F\uDCFD\uDD49\uDD4A\uDD6F\uDD70\uDD73\uDD76-\uDD79\uDD87\uDD8A-\uDD8D\uDDA5\uDDA8\uDDB1\uDDB2\uDDBC\uDDC2-\uDDC4\uDDD1-\uDDD3\uDDDC-\uDDDE\uDDE1\uDDE3\uDDE8\uDDEF\uDDF3\uDDFA\uDECB\uDECD-\uDECF\uDEE0-\uDEE5\uDEE9\uDEF0\uDEF3]\uFE0F?|[\uDC42\uDC43\uDC46-\uDC50\uDC66\uDC67\uDC6B-\uDC6D\uDC72\uDC74-\uDC76\uDC78\uDC7C\uDC83\uDC85\uDC8F\uDC91\uDCAA\uDD7A\uDD95\uDD96\uDE4C\uDE4F\uDEC0\uDECC](?:\uD83C[\uDFFB-\uDFFF])?|[\uDC6E-\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4\uDEB5](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD74\uDD90](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\uDC00-\uDC07\uDC09-\uDC14\uDC16-\uDC25\uDC27-\uDC3A\uDC3C-\uDC3E\uDC40\uDC44\uDC45\uDC51-\uDC65\uDC6A\uDC79-\uDC7B\uDC7D-\uDC80\uDC84\uDC88-\uDC8E\uDC90\uDC92-\uDCA9\uDCAB-\uDCFC\uDCFF-\uDD3D\uDD4B-\uDD4E\uDD50-\uDD67\uDDA4\uDDFB-\uDE2D\uDE2F-\uDE34\uDE37-\uDE41\uDE43\uDE44\uDE48-\uDE4A\uDE80-\uDEA2\uDEA4-\uDEB3\uDEB7-\uDEBF\uDEC1-\uDEC5\uDED0-\uDED2\uDED5-\uDED8\uDEDC-\uDEDF\uDEEB\uDEEC\uDEF4-\uDEFC\uDFE0-\uDFEB\uDFF0]|\uDC08(?:\u200D\u2B1B)?|\uDC15(?:\u200D\uD83E\uDDBA)?|\uDC26(?:\u200D(?:\u2B1B|\uD83D\uDD25))?|\uDC3B(?:\u200D\u2744\uFE0F?)?|\uDC41\uFE0F?(?:\u200D\uD83D\uDDE8\uFE0F?)?|\uDC68(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDC68\uDC69]\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?))?|\uDC69(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?[\uDC68\uDC69]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?|\uDC69\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?))|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFC-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFD-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFD\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFE]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])))?))?|\uDD75(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\uDE2E(?:\u200D\uD83D\uDCA8)?|\uDE35(?:\u200D\uD83D\uDCAB)?|\uDE36(?:\u200D\uD83C\uDF2B\uFE0F?)?|\uDE42(?:\u200D[\u2194\u2195]\uFE0F?)?|\uDEB6(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?)|\uD83E(?:[\uDD0C\uDD0F\uDD18-\uDD1F\uDD30-\uDD34\uDD36\uDD77\uDDB5\uDDB6\uDDBB\uDDD2\uDDD3\uDDD5\uDEC3-\uDEC5\uDEF0\uDEF2-\uDEF8](?:\uD83C[\uDFFB-\uDFFF])?|[\uDD26\uDD35\uDD37-\uDD39\uDD3C-\uDD3E\uDDB8\uDDB9\uDDCD\uDDCF\uDDD4\uDDD6-\uDDDD](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDDDE\uDDDF](?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD0D\uDD0E\uDD10-\uDD17\uDD20-\uDD25\uDD27-\uDD2F\uDD3A\uDD3F-\uDD45\uDD47-\uDD76\uDD78-\uDDB4\uDDB7\uDDBA\uDDBC-\uDDCC\uDDD0\uDDE0-\uDDFF\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC2\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF]|\uDDCE(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDDD1(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1|\uDDD1\u200D\uD83E\uDDD2(?:\u200D\uD83E\uDDD2)?|\uDDD2(?:\u200D\uD83E\uDDD2)?))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])))?))?|\uDEF1(?:\uD83C(?:\uDFFB(?:\u200D\uD83E\uDEF2\uD83C[\uDFFC-\uDFFF])?|\uDFFC(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFD-\uDFFF])?|\uDFFD(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])?|\uDFFE(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFD\uDFFF])?|\uDFFF(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFE])?))?)/g;
};

// node_modules/string-width/index.js
var segmenter = new Intl.Segmenter();
var defaultIgnorableCodePointRegex = new RegExp("^\\p{Default_Ignorable_Code_Point}$", "u");
function stringWidth(string2, options = {}) {
  if (typeof string2 !== "string" || string2.length === 0) {
    return 0;
  }
  const {
    ambiguousIsNarrow = true,
    countAnsiEscapeCodes = false
  } = options;
  if (!countAnsiEscapeCodes) {
    string2 = stripAnsi(string2);
  }
  if (string2.length === 0) {
    return 0;
  }
  let width = 0;
  const eastAsianWidthOptions = { ambiguousAsWide: !ambiguousIsNarrow };
  for (const { segment: character2 } of segmenter.segment(string2)) {
    const codePoint = character2.codePointAt(0);
    if (codePoint <= 31 || codePoint >= 127 && codePoint <= 159) {
      continue;
    }
    if (codePoint >= 8203 && codePoint <= 8207 || codePoint === 65279) {
      continue;
    }
    if (codePoint >= 768 && codePoint <= 879 || codePoint >= 6832 && codePoint <= 6911 || codePoint >= 7616 && codePoint <= 7679 || codePoint >= 8400 && codePoint <= 8447 || codePoint >= 65056 && codePoint <= 65071) {
      continue;
    }
    if (codePoint >= 55296 && codePoint <= 57343) {
      continue;
    }
    if (codePoint >= 65024 && codePoint <= 65039) {
      continue;
    }
    if (defaultIgnorableCodePointRegex.test(character2)) {
      continue;
    }
    if (emoji_regex_default().test(character2)) {
      width += 2;
      continue;
    }
    width += eastAsianWidth(codePoint, eastAsianWidthOptions);
  }
  return width;
}

// lib/cli/terminal.ts
var PROGRAM = "dsh-llm-injection-filter";
var EXIT = { clean: 0, findings: 1, error: 2 };
var isLive = (stream) => stream.isTTY && process.env.TERM !== "dumb";
var STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var language = "en";
function useLanguage(chosen) {
  language = chosen;
}
var words = (text3) => text3[language];
function paint(style, inert2) {
  return isLive(process.stdout) && !process.env.NO_COLOR ? `\x1B[${STYLES[style]}m${inert2}\x1B[0m` : inert2;
}
var styled = (style, text3) => paint(style, escapeUnsafe(text3));
function marked({ sample, hit }) {
  const around = (text3) => escapeUnsafe(text3.replaceAll("	", " "));
  const middle = hit.end > hit.start ? styled("red", `\xBB${sample.slice(hit.start, hit.end)}\xAB`) : "";
  return around(sample.slice(0, hit.start)) + middle + around(sample.slice(hit.end));
}
var PROGRESS = { after: 500, every: 100 };
var progressDue = performance.now() + PROGRESS.after;
var progressShown = false;
function showProgress(describe2) {
  if (!isLive(process.stderr) || performance.now() < progressDue) return;
  process.stderr.write(`\r${words(describe2())}\x1B[K`);
  progressDue = performance.now() + PROGRESS.every;
  progressShown = true;
}
function totalOf2(items) {
  let total = 0;
  while (!items.next().done) total++;
  return total;
}
function clearProgress() {
  if (progressShown) process.stderr.write("\r\x1B[K");
  progressShown = false;
}
async function print(text3) {
  clearProgress();
  if (!process.stdout.write(text3)) await (0, import_node_events.once)(process.stdout, "drain");
}
var printLine = (text3, indent2 = "") => print(`${indent2}${escapeUnsafe(words(text3))}
`);
function note(text3, prefix = "") {
  clearProgress();
  process.stderr.write(`${prefix}${escapeUnsafe(maskSecrets(words(text3)))}
`);
}
function warn(text3) {
  note(text3, `${PROGRAM}: `);
}
function exitOnOutputError() {
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") process.exit();
    warn(say("output.failed", { cause: error.message }));
    process.exit(EXIT.error);
  });
}
function table2(rows, { indent: indent2 = "", firstFigure = Infinity } = {}) {
  const cells = rows.map((row) => row.map(escapeUnsafe));
  const widths = (cells[0] ?? []).map((_, at) => cells.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? "")), 0));
  const padded = (cell, at) => {
    const room = " ".repeat(widths[at] - stringWidth(cell));
    return at < firstFigure ? cell + room : room + cell;
  };
  return cells.map((row) => `${indent2}${row.map(padded).join("  ").trimEnd()}
`).join("");
}

// lib/cli/setup/profiles.ts
var profilesFolder = () => import_node_path2.default.join(dshHome(), "profiles");
function manifestIn(folder, schema) {
  const bytes = unlessMissing(() => import_node_fs2.default.readFileSync(import_node_path2.default.join(folder, "package.json")));
  const parsed2 = safeParse(schema, tryParseJson((bytes && decodeUnicode(bytes)) ?? ""));
  return parsed2.success ? parsed2.output : void 0;
}
function profileNamed(name) {
  const folder = import_node_path2.default.join(profilesFolder(), name);
  const bundles = optional(array(string()));
  const manifest = manifestIn(
    folder,
    object({
      dependencies: optional(record(string(), string())),
      dsh: optional(object({ profile: optional(object({ bundles })) }))
    })
  );
  const plugin = import_node_path2.default.join(folder, "node_modules", PROGRAM);
  const version3 = manifestIn(plugin, object({ version: string() }))?.version;
  return {
    name,
    folder,
    isReadable: manifest !== void 0,
    source: manifest?.dependencies?.[PROGRAM],
    isListed: manifest?.dsh?.profile?.bundles?.includes(PROGRAM) ?? false,
    installed: version3 === void 0 ? void 0 : { folder: import_node_fs2.default.realpathSync(plugin), version: version3 }
  };
}
var isLockedByCaller = ({ name, folder }) => process.env.PNPM_PACKAGE_NAME === `dsh-profile-${name}` && import_node_fs2.default.existsSync(import_node_path2.default.join(folder, "package.json.lock"));
function existingProfiles() {
  const names2 = unlessMissing(() => import_node_fs2.default.readdirSync(profilesFolder())) ?? [];
  const isProfile = (name) => import_node_fs2.default.existsSync(import_node_path2.default.join(profilesFolder(), name, "package.json"));
  return names2.filter(isProfile).sort().map(profileNamed);
}
var PATCH_FILE = "cordis.patch.yml";
var MAX_BYTES = 4 * 1024 * 1024;
var COMPUTED = /* @__PURE__ */ Symbol("computed");
function patchesIn(file2) {
  const text3 = readBounded(file2, MAX_BYTES)?.toString() ?? "";
  const customTags = [{ tag: "tag:yaml.org,2002:js", resolve: () => COMPUTED }];
  const document = (0, import_yaml.parseDocument)(text3, { customTags, prettyErrors: false });
  const [error] = document.errors;
  if (error) throw brokenAt(file2, text3, error.pos[0], explain(error));
  const ours = object({ id: literal(PLUGIN), config: optional(unknown()), disabled: optional(unknown()) });
  const patches = document.toJS();
  return Array.isArray(patches) ? patches.filter((patch) => is(ours, patch)) : [];
}
var isComputed = (value) => value === COMPUTED || typeof value === "object" && value !== null && Object.values(value).some(isComputed);
function checked(config2, file2) {
  const known2 = isJsonObject(config2) ? Object.entries(config2).filter(([, value]) => !isComputed(value)) : [];
  try {
    const settings = parseRow(isJsonObject(config2) || config2 === COMPUTED ? Object.fromEntries(known2) : config2);
    return Object.fromEntries(known2.map(([key]) => [key, settings[key]]));
  } catch (error) {
    throw new Explained(say4("row.invalid", { file: file2, cause: explain(error) }));
  }
}
function rowOf(profile) {
  const files = [profile.folder, dshHome()].map((folder) => import_node_path2.default.join(folder, PATCH_FILE));
  const patches = files.flatMap((file2) => patchesIn(file2).map((patch) => ({ ...patch, file: file2 })));
  const last = patches.filter((patch) => "config" in patch).at(-1);
  const isDisabled = patches.filter((patch) => "disabled" in patch).at(-1)?.disabled === true;
  return { config: last ? checked(last.config, last.file) : {}, file: last?.file, isDisabled };
}

// lib/cli/callers-folder.ts
var realPath = (folder) => unlessMissing(() => import_node_fs3.default.realpathSync.native(folder));
function isInProfile() {
  if (!import_node_fs3.default.statSync("package.json", { throwIfNoEntry: false })?.isFile()) return false;
  const manifest = tryParseJson(import_node_fs3.default.readFileSync("package.json", "utf8"));
  if (!isJsonObject(manifest) || !isJsonObject(manifest.dsh) || !("profile" in manifest.dsh)) return false;
  const { PWD, DSH_HOME = "" } = process.env;
  if (PWD && realPath(PWD) === realPath(".")) return false;
  if (/^[^~]/.test(DSH_HOME.trim()) && !import_node_path3.default.isAbsolute(DSH_HOME))
    return import_node_path3.default.basename(import_node_path3.default.resolve("..")) === "profiles";
  const profiles = profilesFolder();
  const names2 = unlessMissing(() => import_node_fs3.default.readdirSync(profiles)) ?? [];
  return names2.some((name) => realPath(import_node_path3.default.join(profiles, name)) === realPath("."));
}
function enterCallersFolder() {
  const { PWD } = process.env;
  if (PWD && import_node_fs3.default.existsSync(PWD) && isInProfile()) process.chdir(PWD);
}
function requireCallersFolder(paths, needsFolder = false) {
  if (!isInProfile()) return;
  const last = paths.at(-1);
  if (paths.some((given) => !import_node_path3.default.isAbsolute(given)) || needsFolder && last === void 0) {
    throw new Explained(say("folder.unknown", { folder: process.cwd() }));
  }
  if (needsFolder && last && import_node_fs3.default.existsSync(last))
    process.chdir(import_node_fs3.default.statSync(last).isDirectory() ? last : import_node_path3.default.dirname(last));
}

// lib/cli/saved.ts
var import_node_crypto3 = require("node:crypto");
var import_weakening = require("./engine.js");

// lib/core/records/audit-line.ts
var VERSION = 1;
var version2 = optional(literal(VERSION));
var optionalText = optional(string());
var entry = union([
  object({ version: version2, event: literal("cleared"), time: string() }),
  object({
    version: version2,
    id: string(),
    time: string(),
    sessionId: optionalText,
    rootSessionId: optionalText,
    turn: optional(number()),
    purpose: optionalText,
    provider: optionalText,
    model: optionalText,
    toolName: optionalText,
    file: optionalText,
    action: picklist(ACTION_NAMES),
    script: optionalText,
    codePoint: optionalText,
    rules: optional(array(string())),
    score: optional(number()),
    sample: string(),
    hit: object({ start: number(), end: number() }),
    code: optionalText,
    reason: string(),
    reasonZh: optionalText
  })
]);
function auditLine(fields) {
  return `${inertJson({ version: VERSION, ...fields })}
`;
}
function withoutVersion(schema, json) {
  const { success, output } = safeParse(schema, json);
  if (success) delete output.version;
  return success ? output : void 0;
}
var auditEntry = (json) => withoutVersion(entry, json);
var endedTurn = object({
  version: version2,
  event: literal("ended"),
  time: string(),
  sessionId: optionalText,
  turn: optional(number()),
  provider: optionalText,
  model: optionalText,
  code: string(),
  reason: string(),
  reasonZh: optionalText
});
var endedTurnIn = (json) => withoutVersion(endedTurn, json);

// lib/core/records/log.ts
var MAX_LINES = 20;
var VITAL_LINES = 2;
var MAX_NAME = 300;
var bounded = (text3) => text3 ? head(text3, MAX_NAME) : void 0;
var safeName = (text3) => bounded(text3 && maskSecrets(text3));
function logLine(fields, tag = "") {
  return `[${PLUGIN}]${tag} ${inertJson(fields)}`;
}
var Log = class {
  origin;
  output;
  settings;
  printed = 0;
  suppressed = 0;
  /** The last two lines under the limit are printed only at the end, in case a hard block needs their place. */
  waiting = [];
  constructor(output, origin2, settings) {
    this.output = output;
    this.origin = origin2;
    this.settings = settings;
  }
  scored(finding) {
    const { action, score, rules } = finding;
    for (const family of new Set(rules.map((rule) => rule.family))) {
      const ids = rules.filter((rule) => rule.family === family).map((rule) => rule.id);
      this.print(this.findingLine(finding, family, { action, rules: ids, file: safeName(finding.file) }, score));
    }
  }
  script(finding) {
    const { action, char, script, sample } = finding;
    const { kind, index, deltaText, accumulatedArguments } = finding.block;
    const { provider, model, sessionId, purpose = "agent-loop" } = this.origin;
    const limit = this.settings.recordMaxLen;
    const charCode = char.codePointAt(0) ?? 0;
    const codePoint = codePointLabel(charCode);
    const masked = accumulatedArguments && maskSecrets(accumulatedArguments);
    const isTail = deltaText !== "" && accumulatedArguments?.endsWith(deltaText);
    const block = {
      kind,
      index,
      callId: bounded(finding.callId),
      toolName: safeName(finding.toolName),
      deltaText: head(isTail && masked ? masked.slice(-deltaText.length) : maskSecrets(deltaText), limit),
      deltaLength: deltaText.length,
      accumulatedArguments: masked && head(masked, limit),
      accumulatedLength: accumulatedArguments?.length
    };
    const request = { provider, model, sessionId, purpose };
    const event = { event: "llm-stream-filtered", code: "RESPONSE_FILTERED", time: (/* @__PURE__ */ new Date()).toISOString() };
    const detail = { action, kind, char, charCode, codePoint, script, file: safeName(finding.file) };
    this.print(this.findingLine(finding, "HARD_BLOCK", detail), true);
    this.print(logLine({ ...event, request, block, char, charCode, script, sample }, "[RECORD]"), true);
  }
  /** Logs a fault of our own; `where` names the hook that let its input through. */
  fault(where, error) {
    this.print(this.eventLine("fault", { where, message: safeName(String(error)) }));
  }
  /** Prints the lines that waited, and counts those that were left out. */
  close() {
    for (const line of this.waiting.splice(0)) {
      if (this.printed++ < MAX_LINES) this.write(line);
      else this.suppressed++;
    }
    if (this.suppressed > 0) this.write(this.eventLine("lines-suppressed", { count: this.suppressed }));
    this.suppressed = 0;
  }
  eventLine(event, fields) {
    const { provider, model, sessionId } = this.origin;
    return logLine({ event, provider, model, sessionId, ...fields });
  }
  findingLine(finding, rule, detail, score) {
    const { provider, model, sessionId } = this.origin;
    const call = { callId: bounded(finding.callId), toolName: safeName(finding.toolName) };
    const { mode } = this.settings;
    return logLine({ provider, model, sessionId, ...call, rule, mode, score, detail, sample: finding.sample });
  }
  /** The two lines of a hard block are `vital`: they say why the turn ended. */
  print(line, vital = false) {
    if (vital || this.printed < MAX_LINES - VITAL_LINES) {
      this.printed++;
      this.write(line);
    } else if (this.waiting.length < VITAL_LINES) this.waiting.push(line);
    else this.suppressed++;
  }
  write(line) {
    try {
      this.output(line);
    } catch {
    }
  }
};

// lib/core/records/reporter.ts
var Reporter = class extends Log {
  sink;
  constructor(sink, origin2, settings) {
    super((line) => sink.print(line), origin2, settings);
    this.sink = sink;
  }
  scored(finding) {
    super.scored(finding);
    this.keep(finding, { rules: finding.rules.map((rule) => rule.id), score: finding.score });
  }
  script(finding) {
    super.script(finding);
    this.keep(finding, { script: finding.script, codePoint: codePointLabel(finding.char.codePointAt(0) ?? 0) });
  }
  fault(where, error) {
    super.fault(where, error);
    this.sink.faulted?.(where, safeName(String(error)) ?? "");
  }
  keep(finding, cause) {
    const { provider, model, sessionId, rootSessionId, turn, purpose } = this.origin;
    const { action, sample, hit, reason } = finding;
    const origin2 = { sessionId, rootSessionId, turn, purpose, provider, model };
    const place = { toolName: safeName(finding.toolName), file: safeName(finding.file) };
    const words2 = { code: reason.code, reason: maskSecrets(reason.en), reasonZh: maskSecrets(reason.zh) };
    const record2 = { ...origin2, ...place, action, ...cause, sample, hit, ...words2 };
    try {
      this.sink.keep(JSON.parse(JSON.stringify(record2)));
    } catch (error) {
      this.fault("records", error);
    }
  }
};

// lib/storage/audit-file.ts
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path6 = __toESM(require("node:path"));

// lib/storage/replace.ts
var import_node_crypto = require("node:crypto");
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");

// lib/storage/write.ts
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));
var isRoot = () => process.getuid?.() === 0;
function handOver(file2, model = import_node_path4.default.dirname(file2)) {
  if (!isRoot()) return;
  const { uid, gid } = import_node_fs4.default.statSync(model);
  const now = import_node_fs4.default.lstatSync(file2);
  if (now.uid !== uid || now.gid !== gid) import_node_fs4.default.lchownSync(file2, uid, gid);
}
function makeFolder(folder) {
  if (import_node_fs4.default.existsSync(folder) || folder === import_node_path4.default.dirname(folder)) return;
  makeFolder(import_node_path4.default.dirname(folder));
  if (import_node_fs4.default.mkdirSync(folder, { recursive: true, mode: 448 })) handOver(folder);
}
var LINE_FEED = 10;
function appendLines(file2, lines) {
  makeFolder(import_node_path4.default.dirname(file2));
  const fd = import_node_fs4.default.openSync(file2, "a+", 384);
  try {
    const { size } = import_node_fs4.default.fstatSync(fd);
    if (size === 0) handOver(file2);
    const last = Buffer.alloc(1);
    const endsMidLine = size > 0 && import_node_fs4.default.readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== LINE_FEED;
    import_node_fs4.default.writeFileSync(fd, endsMidLine ? `
${lines}` : lines);
  } finally {
    import_node_fs4.default.closeSync(fd);
  }
}
var Batch = class {
  limit;
  write;
  items = [];
  size = 0;
  scheduled;
  constructor(limit, write) {
    this.limit = limit;
    this.write = write;
  }
  add(item, size = 1) {
    if (this.items.push(item) === 1) {
      this.scheduled = setImmediate(this.flush);
      process.on("exit", this.flush);
    }
    this.size += size;
    if (this.size >= this.limit) this.flush();
  }
  /** Writes what is waiting, and leaves no timer or listener. */
  flush = () => {
    clearImmediate(this.scheduled);
    process.off("exit", this.flush);
    this.size = 0;
    if (this.items.length > 0) this.write(this.items.splice(0));
  };
};

// lib/storage/replace.ts
var STALE_MS = 5e3;
var MAX_NAME2 = 60;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
function isHeld(file2, pid) {
  const stats2 = import_node_fs5.default.statSync(file2, { throwIfNoEntry: false });
  if (stats2 && isRunning(pid) && Math.abs(Date.now() - stats2.mtimeMs) < STALE_MS) return true;
  import_node_fs5.default.rmSync(file2, { force: true });
  return false;
}
var claimsIn = (folder) => import_node_fs5.default.readdirSync(folder).filter((name) => name.includes(".claim-"));
function withClaim(target, use, listClaims2 = claimsIn) {
  const folder = import_node_path5.default.dirname(target);
  const prefix = `.${head(import_node_path5.default.basename(target), MAX_NAME2)}.claim-`;
  const own = `${prefix}${process.pid}-${(0, import_node_crypto.randomUUID)()}`;
  const file2 = import_node_path5.default.join(folder, own);
  const fd = import_node_fs5.default.openSync(file2, "wx", 384);
  try {
    const rivals = listClaims2(folder).filter((name) => name.startsWith(prefix) && name !== own);
    const held = rivals.some((name) => isHeld(import_node_path5.default.join(folder, name), parseInt(name.slice(prefix.length), 10)));
    return held ? void 0 : use({ fd, file: file2 });
  } finally {
    import_node_fs5.default.closeSync(fd);
    import_node_fs5.default.rmSync(file2, { force: true });
  }
}
var IN_USE = ["EPERM", "EBUSY", "EACCES"];
function linkTarget(file2) {
  const real = unlessMissing(() => import_node_fs5.default.realpathSync(file2));
  if (real !== void 0) return real;
  if (!unlessMissing(() => import_node_fs5.default.lstatSync(file2))?.isSymbolicLink()) return file2;
  return linkTarget(import_node_path5.default.resolve(import_node_fs5.default.realpathSync(import_node_path5.default.dirname(file2)), import_node_fs5.default.readlinkSync(file2)));
}
function fill2({ fd, file: file2 }, target, content, newMode) {
  const existing = import_node_fs5.default.statSync(target, { throwIfNoEntry: false });
  if (existing) import_node_fs5.default.accessSync(target, import_node_fs5.default.constants.W_OK);
  import_node_fs5.default.writeFileSync(fd, content);
  handOver(file2, existing && target);
  if (existing && import_node_fs5.default.fstatSync(fd).gid !== existing.gid && process.getgroups?.().includes(existing.gid)) {
    import_node_fs5.default.fchownSync(fd, -1, existing.gid);
  }
  const mode = existing?.mode ?? newMode;
  if (mode !== void 0 && import_node_fs5.default.fstatSync(fd).mode !== mode) import_node_fs5.default.fchmodSync(fd, mode);
  import_node_fs5.default.fsyncSync(fd);
}
function rename(file2, target) {
  try {
    import_node_fs5.default.renameSync(file2, target);
    return true;
  } catch (error) {
    const code = codeOf(error) ?? "";
    if (code === "ENOENT" || process.platform === "win32" && IN_USE.includes(code)) return false;
    throw error;
  }
}
async function replaceFile(file2, write, { mode, confirm, listClaims: listClaims2 } = {}) {
  const target = linkTarget(file2);
  makeFolder(import_node_path5.default.dirname(target));
  const deadline = performance.now() + 2 * STALE_MS;
  const attempt = (claim) => {
    const content = write();
    if (content === void 0) return true;
    fill2(claim, target, content, mode);
    confirm?.(import_node_fs5.default.fstatSync(claim.fd));
    return rename(claim.file, target);
  };
  while (!withClaim(target, attempt, listClaims2)) {
    if (performance.now() > deadline) throw new Explained(say7("disk.busy"));
    await (0, import_promises.setTimeout)(Math.random() * 30);
  }
}

// lib/storage/audit-file.ts
var ROTATE_AT = 5e6;
var FIRST_STEP = 64 * 1024;
var entryIn = (line) => auditEntry(tryParseJson(line.trim()));
function* linesBackwards(file2) {
  const fd = unlessMissing(() => import_node_fs6.default.openSync(file2, "r"));
  if (fd === void 0) return;
  try {
    let partial = Buffer.alloc(0);
    for (let unread = import_node_fs6.default.fstatSync(fd).size, step = FIRST_STEP; unread > 0; step *= 2) {
      const block = Buffer.alloc(Math.min(step, unread));
      unread -= block.length;
      import_node_fs6.default.readSync(fd, block, 0, block.length, unread);
      partial = Buffer.concat([block, partial]);
      for (let lineBreak; (lineBreak = partial.lastIndexOf(LINE_FEED)) >= 0; ) {
        yield partial.toString("utf8", lineBreak + 1);
        partial = partial.subarray(0, lineBreak);
      }
    }
    yield partial.toString();
  } finally {
    import_node_fs6.default.closeSync(fd);
  }
}
var AuditFile = class {
  path;
  olderPath;
  constructor(folder) {
    this.path = import_node_path6.default.join(folder, "audit.jsonl");
    this.olderPath = `${this.path}.1`;
  }
  append(lines) {
    try {
      this.makeRoom(Buffer.byteLength(lines));
    } catch (error) {
      if (this.size() > 2 * ROTATE_AT) throw error;
    }
    appendLines(this.path, lines);
  }
  /** Keeps all records so far from being loaded again. Creates no file where there was none. */
  markCleared() {
    if (!import_node_fs6.default.existsSync(this.path) && !import_node_fs6.default.existsSync(this.olderPath)) return;
    this.append(auditLine({ event: "cleared", time: (/* @__PURE__ */ new Date()).toISOString() }));
  }
  /** The last `count` records that were not cleared, oldest first. */
  latest(count3) {
    const records = [];
    for (const file2 of [this.path, this.olderPath]) {
      for (const line of linesBackwards(file2)) {
        const entry2 = entryIn(line);
        if (!entry2) continue;
        if ("event" in entry2 || records.push(entry2) === count3) return records.reverse();
      }
    }
    return records.reverse();
  }
  /** Every record, cleared or not, oldest first. */
  *all() {
    for (const file2 of [this.olderPath, this.path]) {
      for (const line of textIfThere(file2).split("\n")) {
        const entry2 = entryIn(line);
        if (entry2 && !("event" in entry2)) yield entry2;
      }
    }
  }
  size() {
    return import_node_fs6.default.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }
  makeRoom(bytes) {
    const isFull = () => this.size() + bytes > ROTATE_AT;
    if (isFull()) withClaim(this.path, () => isFull() && import_node_fs6.default.renameSync(this.path, this.olderPath));
  }
};

// lib/storage/settings-file.ts
var import_node_crypto2 = require("node:crypto");
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path7 = __toESM(require("node:path"));
var VERSION2 = 1;
var MAX_BYTES2 = 8 * 1024 * 1024;
var revisionOf = (saved) => (0, import_node_crypto2.createHash)("sha256").update(JSON.stringify(saved)).digest("hex").slice(0, 16);
var NO_FILE = { exists: false, saved: {} };
var NotSaved = class extends Explained {
  kind;
  constructor(kind, why) {
    super(say5("notSaved", { why }));
    this.kind = kind;
  }
};
var brokenAtKey = (file2, text3, key, why) => brokenAt(file2, text3, text3.indexOf(JSON.stringify(key)), why);
function savedIn(file2, text3, settings) {
  try {
    return parseSaved(settings);
  } catch (error) {
    throw error instanceof InvalidInput ? brokenAtKey(file2, text3, error.issues[0].key, error.text) : error;
  }
}
function parseSettings(file2, bytes) {
  try {
    const { text: text3, json } = jsonIn(file2, bytes);
    const { version: version3, settings, ...others } = isJsonObject(json) ? json : {};
    if (typeof version3 === "number" && version3 > VERSION2) {
      return { problem: { kind: "newer", ...worded(say5("file.newer", { path: file2, version: version3, known: VERSION2 })) } };
    }
    const [stray] = Object.keys(others);
    if (version3 === VERSION2 && isJsonObject(settings) && stray === void 0)
      return { saved: savedIn(file2, text3, settings) };
    const key = stray ?? (version3 === VERSION2 ? "settings" : "version");
    throw brokenAtKey(file2, text3, key, say5("file.shape", { shape: `{"version": ${VERSION2}, "settings": {...}}` }));
  } catch (error) {
    if (error instanceof Explained) return { problem: { kind: "broken", ...worded(error.text) } };
    throw error;
  }
}
var SettingsFile = class {
  path;
  watched;
  /** What `snapshot` was made from. */
  reading;
  snapshot = NO_FILE;
  constructor(folder) {
    this.path = import_node_path7.default.join(folder, "settings.json");
    this.watched = new WatchedFile(this.path, parseSettings, void 0, (file2) => readBounded(file2, MAX_BYTES2));
  }
  /** What is on the disk now: the same object until that changes. Never throws. */
  read() {
    const reading = this.watched.read();
    if (reading === this.reading) return this.snapshot;
    const { value, problem } = this.reading = reading;
    const content = problem ? { problem: { kind: "disk", ...worded(problem) } } : value;
    this.snapshot = content ? { exists: true, saved: this.snapshot.saved, ...content } : NO_FILE;
    return this.snapshot;
  }
  /** Lays `input` over what is saved. Throws `InvalidInput` or `NotSaved`. Returns the path of a copy, if it made one. */
  async save(input, options = {}) {
    const { reset, overwrite, restore, revision, row = CFG } = options;
    const changeTo = (saved) => parseChange(withWholeLists(input, { ...row, ...!reset && saved }), saved);
    changeTo(this.read().saved);
    let copy;
    try {
      await replaceFile(this.path, () => {
        const { exists, saved, problem } = this.read();
        if (restore && exists) return void 0;
        if (problem && (!overwrite || problem.kind === "disk")) throw new NotSaved(problem.kind, textOf(problem));
        if (revision && revision !== revisionOf(saved)) {
          throw new NotSaved("changed", say5("file.changed", { path: this.path }));
        }
        if (problem) copy = this.keepCopy();
        const entries = Object.entries({ ...reset ? {} : saved, ...changeTo(saved) });
        const settings = Object.fromEntries(entries.filter(([, value]) => value !== null));
        return `${JSON.stringify({ version: VERSION2, settings }, void 0, 2)}
`;
      });
    } catch (error) {
      if (error instanceof NotSaved || error instanceof InvalidInput) throw error;
      throw new NotSaved("disk", say7("disk.unwritable", { file: this.path, cause: explain(error) }));
    }
    return copy;
  }
  keepCopy() {
    const copy = `${this.path}.${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "")}.bak`;
    import_node_fs7.default.copyFileSync(this.path, copy, import_node_fs7.default.constants.COPYFILE_EXCL);
    handOver(copy, this.path);
    return copy;
  }
};

// lib/cli/saved.ts
var file;
var settingsFile = () => file ??= new SettingsFile(dataFolder());
function readSaved() {
  const { saved, problem } = settingsFile().read();
  if (problem) throw new Explained(textOf(problem));
  return saved;
}
var inForce = () => ({ ...CFG, ...settingsFile().read().saved });
function settingRow(key, saved) {
  return [key, words(say(key in saved ? "source.saved" : "source.default")), inertJson(saved[key] ?? CFG[key])];
}
function audit(record2) {
  try {
    new AuditFile(dataFolder()).append(auditLine({ id: (0, import_node_crypto3.randomUUID)(), time: (/* @__PURE__ */ new Date()).toISOString(), ...record2 }));
  } catch (error) {
    warn(say("config.unrecorded", { cause: explain(error) }));
  }
}
function reportWeakening(before, after) {
  const finding = (0, import_weakening.weakeningOf)(before, after);
  if (!finding) return;
  warn(finding.reason);
  if (before.auditFile || after.auditFile) new Reporter({ print() {
  }, keep: audit }, {}, after).scored(finding);
}
async function save(change, overwrite = false) {
  const before = inForce();
  try {
    const copy = await settingsFile().save(change, { overwrite });
    if (copy) note(say("config.copy", { copy }));
  } catch (error) {
    if (!(error instanceof NotSaved) || error.kind === "disk") throw error;
    throw new Explained(sentences(error.text, say("config.overwrite")));
  }
  reportWeakening(before, inForce());
}

// lib/cli/config.ts
var OVERWRITE = "--overwrite";
var OPERANDS = { set: ["KEY", "VALUE"], unset: ["KEY"], preset: ["strict|balanced"] };
function valueOf(key, text3) {
  const isList = isSettingKey(key) && Array.isArray(CFG[key]);
  const json = tryParseJson(isSettingKey(key) && typeof CFG[key] === "boolean" ? text3.toLowerCase() : text3);
  if (!isList || Array.isArray(json)) return json ?? text3;
  if (/^\s*\[/.test(text3) && /[\],]\s*$/.test(text3)) return text3;
  const items = text3.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}
function changeOf([verb = "", ...operands]) {
  const action = oneOf("config", verb, ["set", "unset", "preset"]);
  if (operands.length !== OPERANDS[action].length) {
    throw new Explained(say("config.usage", { usage: [PROGRAM, "config", action, ...OPERANDS[action]].join(" ") }));
  }
  const [key = "", text3 = ""] = operands;
  if (action === "preset") return PRESETS[oneOf("config preset", key, ["strict", "balanced"])];
  return { [key]: action === "set" ? valueOf(key, text3) : null };
}
function list3(keys) {
  const saved = readSaved();
  return print(table2(keys.map((key) => settingRow(key, saved))));
}
async function config(args) {
  const operands = args.filter((word) => word !== OVERWRITE);
  if (operands.length > 0) {
    const change = changeOf(operands);
    await save(change, args.includes(OVERWRITE));
    await list3(Object.keys(change).filter(isSettingKey));
  } else {
    const file2 = settingsFile();
    await list3(SETTING_KEYS);
    await printLine(say(file2.read().exists ? "config.file" : "config.no-file", { file: file2.path }), "\n");
    await printLine(say("config.row"));
  }
  return EXIT.clean;
}

// lib/cli/proxy.ts
var import_node_events3 = require("node:events");

// lib/core/messages/proxy.ts
var say8 = catalog({
  started: {
    en: "Forwarding to {upstream} with {settings}. Set your agent's base URL to the address above. Ctrl+C stops it.",
    zh: "\u6B63\u5728\u8F6C\u53D1\u5230 {upstream}\uFF0C\u4F7F\u7528{settings}\u3002\u8BF7\u628A\u667A\u80FD\u4F53\u7684 base URL \u8BBE\u4E3A\u4E0A\u9762\u7684\u5730\u5740\u3002\u6309 Ctrl+C \u505C\u6B62\u3002"
  },
  "settings.none": { en: "Balanced, as no settings are saved", zh: "\u201C\u5747\u8861\u201D\u9884\u8BBE\uFF08\u5C1A\u672A\u4FDD\u5B58\u4EFB\u4F55\u8BBE\u7F6E\uFF09" },
  "settings.saved": { en: "the saved settings", zh: "\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E" },
  "settings.strict": {
    en: "the saved settings, which only block scripts (`config preset balanced` turns on the rest)",
    zh: "\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E\uFF0C\u4F46\u5B83\u53EA\u62E6\u622A\u7279\u5B9A\u6587\u5B57\u7CFB\u7EDF\uFF08\u8FD0\u884C `config preset balanced` \u53EF\u542F\u7528\u5176\u4F59\u9632\u62A4\uFF09"
  },
  "upstream.missing": {
    en: "Give the model's base URL with --upstream, such as --upstream https://api.deepseek.com/v1",
    zh: "\u8BF7\u7528 --upstream \u6307\u5B9A\u6A21\u578B\u7684 base URL\uFF0C\u4F8B\u5982 --upstream https://api.deepseek.com/v1"
  },
  "upstream.bad": {
    en: "--upstream must start with http:// or https://, and hold no user name or password. The key comes from the agent.",
    zh: "--upstream \u5FC5\u987B\u4EE5 http:// \u6216 https:// \u5F00\u5934\uFF0C\u4E14\u4E0D\u80FD\u5305\u542B\u7528\u6237\u540D\u6216\u5BC6\u7801\u3002\u5BC6\u94A5\u7531\u667A\u80FD\u4F53\u63D0\u4F9B\u3002"
  },
  "number.bad": {
    en: "{option} must be a whole number from {min} to {max}, not {given}.",
    zh: "{option} \u5FC5\u987B\u662F {min} \u5230 {max} \u4E4B\u95F4\u7684\u6574\u6570\uFF0C\u4E0D\u80FD\u662F {given}\u3002"
  },
  "port.unusable": {
    en: "Cannot listen on port {port} ({cause}). Choose another with --port.",
    zh: "\u65E0\u6CD5\u76D1\u542C\u7AEF\u53E3 {port}\uFF08{cause}\uFF09\u3002\u8BF7\u7528 --port \u6362\u4E00\u4E2A\u3002"
  },
  foreign_caller: {
    en: "Refused: the proxy serves only programs on this machine, with a loopback Host header and no Origin header.",
    zh: "\u5DF2\u62D2\u7EDD\uFF1A\u4EE3\u7406\u53EA\u4E3A\u672C\u673A\u7A0B\u5E8F\u670D\u52A1\uFF0CHost \u8BF7\u6C42\u5934\u5FC5\u987B\u662F\u672C\u673A\u5730\u5740\uFF0C\u4E14\u4E0D\u80FD\u5E26 Origin \u8BF7\u6C42\u5934\u3002"
  },
  bad_path: { en: "Refused: the path must lie below the upstream's URL.", zh: "\u5DF2\u62D2\u7EDD\uFF1A\u8DEF\u5F84\u5FC5\u987B\u4F4D\u4E8E\u4E0A\u6E38 URL \u4E4B\u4E0B\u3002" },
  request_too_large: { en: "The request is larger than {size} MiB.", zh: "\u8BF7\u6C42\u8D85\u8FC7 {size} MiB\u3002" },
  bad_request: {
    en: "The request is not a JSON object with a list of messages.",
    zh: "\u8BF7\u6C42\u4E0D\u662F\u5E26\u6709 messages \u5217\u8868\u7684 JSON \u5BF9\u8C61\u3002"
  },
  unsupported: {
    en: "The proxy cannot check a request with {feature}. Leave that out, or add the model to skipModels.",
    zh: "\u4EE3\u7406\u65E0\u6CD5\u68C0\u67E5\u5E26\u6709 {feature} \u7684\u8BF7\u6C42\u3002\u8BF7\u53BB\u6389\u5B83\uFF0C\u6216\u628A\u8BE5\u6A21\u578B\u52A0\u5165 skipModels\u3002"
  },
  upstream_unreachable: { en: "Cannot reach {upstream} ({cause}).", zh: "\u65E0\u6CD5\u8FDE\u63A5 {upstream}\uFF08{cause}\uFF09\u3002" },
  upstream_timeout: {
    en: "{upstream} sent nothing for {seconds} seconds. To wait longer, start the proxy with --timeout.",
    zh: "{upstream} \u5DF2\u6709 {seconds} \u79D2\u6CA1\u6709\u54CD\u5E94\u3002\u5982\u9700\u7B49\u5F85\u66F4\u4E45\uFF0C\u8BF7\u5728\u542F\u52A8\u4EE3\u7406\u65F6\u6307\u5B9A --timeout\u3002"
  },
  upstream_redirect: {
    en: "{upstream} answered with a redirect, which is never followed. Give --upstream the final address.",
    zh: "{upstream} \u8FD4\u56DE\u4E86\u91CD\u5B9A\u5411\uFF0C\u4EE3\u7406\u4E0D\u4F1A\u8DDF\u968F\u3002\u8BF7\u628A\u6700\u7EC8\u5730\u5740\u4F20\u7ED9 --upstream\u3002"
  },
  upstream_invalid: {
    en: "The upstream's answer ({type}) is not a chat completion. Check --upstream, which often ends in /v1.",
    zh: "\u4E0A\u6E38\u8FD4\u56DE\u7684\u5185\u5BB9\uFF08{type}\uFF09\u4E0D\u662F Chat Completions \u56DE\u590D\u3002\u8BF7\u68C0\u67E5 --upstream\uFF0C\u5B83\u901A\u5E38\u4EE5 /v1 \u7ED3\u5C3E\u3002"
  },
  upstream_error: { en: "The upstream reported an error: {detail}", zh: "\u4E0A\u6E38\u62A5\u544A\u4E86\u9519\u8BEF\uFF1A{detail}" },
  upstream_broken: {
    en: "The upstream's response broke off before it was complete. Send the request again.",
    zh: "\u4E0A\u6E38\u7684\u56DE\u590D\u5728\u5B8C\u6210\u4E4B\u524D\u4E2D\u65AD\u3002\u8BF7\u91CD\u65B0\u53D1\u9001\u8BF7\u6C42\u3002"
  },
  response_too_large: { en: "The upstream's response is larger than {size} MiB.", zh: "\u4E0A\u6E38\u7684\u56DE\u590D\u8D85\u8FC7 {size} MiB\u3002" },
  proxy_fault: { en: "The proxy failed: {detail}", zh: "\u4EE3\u7406\u5185\u90E8\u51FA\u9519\uFF1A{detail}" }
});

// lib/hosts/proxy/server.ts
var import_node_http2 = __toESM(require("node:http"));
var import_promises3 = require("node:stream/promises");

// lib/core/settings/applies.ts
function matchesEntry(entry2, id) {
  const [wanted, name] = [entry2.toLowerCase(), id.toLowerCase()];
  return wanted.startsWith("=") ? name === wanted.slice(1) : name.includes(wanted);
}
function isChosen(name, applyTo, skip) {
  const isIn = (list4) => list4.some((entry2) => matchesEntry(entry2, name));
  return !isIn(skip) && (applyTo.length === 0 || isIn(applyTo));
}
function applies(settings, route) {
  return settings.enabled && isChosen(route.provider ?? "", settings.applyToProviders, settings.skipProviders) && isChosen(route.model ?? "", settings.applyToModels, settings.skipModels);
}

// lib/core/text/collections.ts
var Recent = class {
  /** The value that was forgotten last, if any was. */
  forgotten;
  size;
  entries = /* @__PURE__ */ new Map();
  constructor(size) {
    this.size = size;
  }
  /** The key's value, which `make` gives if there is none. */
  get(key, make) {
    const value = this.entries.has(key) ? this.entries.get(key) : make();
    this.set(key, value);
    return value;
  }
  /** The key's value. This does not count as a use. */
  peek(key) {
    return this.entries.get(key);
  }
  set(key, value) {
    this.entries.delete(key);
    this.entries.set(typeof key === "string" ? JSON.parse(JSON.stringify(key)) : key, value);
    if (this.entries.size <= this.size) return;
    const [oldestKey, oldestValue] = this.entries.entries().next().value;
    this.entries.delete(oldestKey);
    this.forgotten = oldestValue;
  }
  values() {
    return [...this.entries.values()];
  }
};

// lib/hosts/proxy/chat.ts
var import_promises2 = require("node:timers/promises");
var import_decisions = require("./engine.js");
var import_pipeline = require("./engine.js");
var import_response = require("./engine.js");

// lib/core/session/retry-budget.ts
var MAX_DENIED_IN_A_ROW = 3;
var MAX_DENIED_IN_A_TURN = 8;
var MAX_RETRIES_IN_A_TURN = 10;
var RetryBudget = class {
  /** How many steps have followed the turn's first. */
  steps = 0;
  retriesInARow = 0;
  /** Why the turn must end, once the same call has failed too often. */
  stuckOn;
  retries = [];
  resamples = 0;
  denials = [];
  deniedInARow = 0;
  /** The longest run of denials that reached the limit. A parallel call that ran after it does not undo it. */
  fatalRun = 0;
  /** A new step begins, so the response before it was accepted. One that only continues a reply keeps the run going. */
  step() {
    this.steps++;
    this.resamples = 0;
    if (!this.follows("token-limit")) this.retriesInARow = 0;
  }
  canRetry(maxRetries) {
    return this.retriesInARow < maxRetries && this.retries.length < MAX_RETRIES_IN_A_TURN;
  }
  /** Spends one retry, if one is left. */
  retry(maxRetries, kind) {
    if (!this.canRetry(maxRetries)) return false;
    this.retriesInARow++;
    this.retries.push({ kind, step: this.steps });
    return true;
  }
  hasRetried(kind) {
    return this.retries.some((retry) => retry.kind === kind);
  }
  /** Whether this step exists because the one before it ended in a retry of this kind. */
  follows(kind) {
    return this.retries.some((retry) => retry.kind === kind && retry.step === this.steps - 1);
  }
  /** Spends one of this step's tries after a Track A block, if one is left. */
  resample(maxResamples) {
    return this.resamples++ < maxResamples;
  }
  denied(denial) {
    if (++this.deniedInARow >= MAX_DENIED_IN_A_ROW) this.fatalRun = Math.max(this.fatalRun, this.deniedInARow);
    if (this.denials.length < 1e3) this.denials.push(denial);
  }
  /** A call ran. */
  ran() {
    this.deniedInARow = 0;
  }
  /** Set once too many calls were denied, and the model is not to be asked again. The facts are those of them all. */
  get exhausted() {
    const { denials, fatalRun } = this;
    const last = denials.at(-1);
    if (!last || fatalRun === 0 && denials.length < MAX_DENIED_IN_A_TURN) return void 0;
    const rules = new Set(denials.flatMap(({ facts: facts2 }) => facts2?.rules?.split(",") ?? []));
    const isOneFile = denials.every(({ facts: facts2 }) => facts2?.file === last.facts?.file);
    const facts = { ...last.facts, rules: [...rules].join(), file: isOneFile ? last.facts?.file : void 0 };
    return { reason: last.reason, facts, count: fatalRun || denials.length, inARow: fatalRun > 0 };
  }
};

// lib/core/session/session.ts
var MAX_REQUESTS = 16;
var MAX_LOOPS = 16;
var MAX_REQUEST = 64e3;
var Session = class {
  id;
  workspace;
  /** The folder that relative paths start from now. Some hosts let a session leave its workspace. */
  directory;
  /** Whether a model, and not the user, wrote its requests. */
  isSubagent;
  /** The session that started this subagent, if that is still in memory. */
  parent;
  /** What the user asked, as typed, the latest first. */
  requests = [];
  /** A sample of each of the latest loops that were cut in its subagents' replies. */
  subagentLoops = [];
  /** The host's number for the turn. */
  turn = 0;
  budget = new RetryBudget();
  memories = /* @__PURE__ */ new Map();
  turnMemories = /* @__PURE__ */ new Map();
  constructor(id, facts = {}) {
    this.id = id;
    this.workspace = this.directory = facts.workspace;
    this.isSubagent = facts.isSubagent ?? false;
    this.parent = facts.parent;
  }
  /** The session that the user has open. */
  get root() {
    return this.parent?.root ?? this;
  }
  /** A step of `turn` begins. A new turn has a new budget. */
  beginStep(turn) {
    if (turn === this.turn) return this.budget.step();
    this.turn = turn;
    this.budget = new RetryBudget();
    this.turnMemories.clear();
  }
  hear(request) {
    const half = MAX_REQUEST / 2;
    this.requests.unshift(request.length > MAX_REQUEST ? `${request.slice(0, half)}
${request.slice(-half)}` : request);
    this.requests.splice(MAX_REQUESTS);
  }
  /** A loop was cut in this session's reply. */
  looped(sample) {
    this.parent?.subagentLoops.unshift(sample);
    this.parent?.subagentLoops.splice(MAX_LOOPS);
  }
  /** This session's one instance of `Memory`, for a guard that has its own things to remember. */
  recall(Memory) {
    if (!this.memories.has(Memory)) this.memories.set(Memory, new Memory(this));
    return this.memories.get(Memory);
  }
  /** As `recall`, for what is forgotten when the turn ends. */
  recallInTurn(Memory) {
    if (!this.turnMemories.has(Memory)) this.turnMemories.set(Memory, new Memory());
    return this.turnMemories.get(Memory);
  }
};

// lib/hosts/proxy/chat.ts
var import_policy = require("./engine.js");
var import_repeated_failures = require("./engine.js");

// lib/hosts/proxy/upstream.ts
var import_node_http = __toESM(require("node:http"));
var import_node_https = __toESM(require("node:https"));
var import_node_stream = require("node:stream");

// node_modules/eventsource-parser/dist/index.js
var ParseError = class extends Error {
  constructor(message, options) {
    super(message), this.name = "ParseError", this.type = options.type, this.field = options.field, this.value = options.value, this.line = options.line;
  }
};
var LF = 10;
var CR = 13;
var SPACE = 32;
function noop(_arg) {
}
function createParser(config2) {
  if (typeof config2 == "function")
    throw new TypeError(
      "`config` must be an object, got a function instead. Did you mean `createParser({onEvent: fn})`?"
    );
  const { onEvent = noop, onError = noop, onRetry = noop, onComment, maxBufferSize } = config2, pendingFragments = [];
  let pendingFragmentsLength = 0, isFirstChunk = true, id, data = "", dataLines = 0, eventType, terminated = false;
  function feed(chunk) {
    if (terminated)
      throw new Error(
        "Cannot feed parser: it was terminated after exceeding the configured max buffer size. Call `reset()` to resume parsing."
      );
    if (isFirstChunk && (isFirstChunk = false, chunk.charCodeAt(0) === 239 && chunk.charCodeAt(1) === 187 && chunk.charCodeAt(2) === 191 && (chunk = chunk.slice(3))), pendingFragments.length === 0) {
      const trailing2 = processLines(chunk);
      trailing2 !== "" && (pendingFragments.push(trailing2), pendingFragmentsLength = trailing2.length), checkBufferSize();
      return;
    }
    if (chunk.indexOf(`
`) === -1 && chunk.indexOf("\r") === -1) {
      pendingFragments.push(chunk), pendingFragmentsLength += chunk.length, checkBufferSize();
      return;
    }
    pendingFragments.push(chunk);
    const input = pendingFragments.join("");
    pendingFragments.length = 0, pendingFragmentsLength = 0;
    const trailing = processLines(input);
    trailing !== "" && (pendingFragments.push(trailing), pendingFragmentsLength = trailing.length), checkBufferSize();
  }
  function checkBufferSize() {
    maxBufferSize !== void 0 && (pendingFragmentsLength + data.length <= maxBufferSize || (terminated = true, pendingFragments.length = 0, pendingFragmentsLength = 0, id = void 0, data = "", dataLines = 0, eventType = void 0, onError(
      new ParseError(`Buffered data exceeded max buffer size of ${maxBufferSize} characters`, {
        type: "max-buffer-size-exceeded"
      })
    )));
  }
  function processLines(chunk) {
    let searchIndex = 0;
    if (chunk.indexOf("\r") === -1) {
      let lfIndex = chunk.indexOf(`
`, searchIndex);
      for (; lfIndex !== -1; ) {
        if (searchIndex === lfIndex) {
          dataLines > 0 && onEvent({ id, event: eventType, data }), id = void 0, data = "", dataLines = 0, eventType = void 0, searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
          continue;
        }
        const firstCharCode = chunk.charCodeAt(searchIndex);
        if (isDataPrefix(chunk, searchIndex, firstCharCode)) {
          const valueStart = chunk.charCodeAt(searchIndex + 5) === SPACE ? searchIndex + 6 : searchIndex + 5, value = chunk.slice(valueStart, lfIndex);
          if (dataLines === 0 && chunk.charCodeAt(lfIndex + 1) === LF) {
            onEvent({ id, event: eventType, data: value }), id = void 0, data = "", eventType = void 0, searchIndex = lfIndex + 2, lfIndex = chunk.indexOf(`
`, searchIndex);
            continue;
          }
          data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        } else isEventPrefix(chunk, searchIndex, firstCharCode) ? eventType = chunk.slice(
          chunk.charCodeAt(searchIndex + 6) === SPACE ? searchIndex + 7 : searchIndex + 6,
          lfIndex
        ) || void 0 : parseLine(chunk, searchIndex, lfIndex);
        searchIndex = lfIndex + 1, lfIndex = chunk.indexOf(`
`, searchIndex);
      }
      return chunk.slice(searchIndex);
    }
    for (; searchIndex < chunk.length; ) {
      const crIndex = chunk.indexOf("\r", searchIndex), lfIndex = chunk.indexOf(`
`, searchIndex);
      let lineEnd = -1;
      if (crIndex !== -1 && lfIndex !== -1 ? lineEnd = crIndex < lfIndex ? crIndex : lfIndex : crIndex !== -1 ? crIndex === chunk.length - 1 ? lineEnd = -1 : lineEnd = crIndex : lfIndex !== -1 && (lineEnd = lfIndex), lineEnd === -1)
        break;
      parseLine(chunk, searchIndex, lineEnd), searchIndex = lineEnd + 1, chunk.charCodeAt(searchIndex - 1) === CR && chunk.charCodeAt(searchIndex) === LF && searchIndex++;
    }
    return chunk.slice(searchIndex);
  }
  function parseLine(chunk, start, end) {
    if (start === end) {
      dispatchEvent();
      return;
    }
    const firstCharCode = chunk.charCodeAt(start);
    if (isDataPrefix(chunk, start, firstCharCode)) {
      const valueStart = chunk.charCodeAt(start + 5) === SPACE ? start + 6 : start + 5, value2 = chunk.slice(valueStart, end);
      data = dataLines === 0 ? value2 : `${data}
${value2}`, dataLines++;
      return;
    }
    if (isEventPrefix(chunk, start, firstCharCode)) {
      eventType = chunk.slice(chunk.charCodeAt(start + 6) === SPACE ? start + 7 : start + 6, end) || void 0;
      return;
    }
    if (firstCharCode === 105 && chunk.charCodeAt(start + 1) === 100 && chunk.charCodeAt(start + 2) === 58) {
      const value2 = chunk.slice(chunk.charCodeAt(start + 3) === SPACE ? start + 4 : start + 3, end);
      value2.includes("\0") || (id = value2);
      return;
    }
    if (firstCharCode === 58) {
      if (onComment) {
        const line2 = chunk.slice(start, end);
        onComment(line2.slice(chunk.charCodeAt(start + 1) === SPACE ? 2 : 1));
      }
      return;
    }
    const line = chunk.slice(start, end), fieldSeparatorIndex = line.indexOf(":");
    if (fieldSeparatorIndex === -1) {
      processField(line, "", line);
      return;
    }
    const field = line.slice(0, fieldSeparatorIndex), offset = line.charCodeAt(fieldSeparatorIndex + 1) === SPACE ? 2 : 1, value = line.slice(fieldSeparatorIndex + offset);
    processField(field, value, line);
  }
  function processField(field, value, line) {
    switch (field) {
      case "event":
        eventType = value || void 0;
        break;
      case "data":
        data = dataLines === 0 ? value : `${data}
${value}`, dataLines++;
        break;
      case "id":
        value.includes("\0") || (id = value);
        break;
      case "retry":
        /^\d+$/.test(value) ? onRetry(parseInt(value, 10)) : onError(
          new ParseError(`Invalid \`retry\` value: "${value}"`, {
            type: "invalid-retry",
            value,
            line
          })
        );
        break;
      default:
        onError(
          new ParseError(
            `Unknown field "${field.length > 20 ? `${field.slice(0, 20)}\u2026` : field}"`,
            { type: "unknown-field", field, value, line }
          )
        );
        break;
    }
  }
  function dispatchEvent() {
    dataLines > 0 && onEvent({
      id,
      event: eventType,
      data
    }), id = void 0, data = "", dataLines = 0, eventType = void 0;
  }
  function reset(options = {}) {
    if (options.consume && pendingFragments.length > 0) {
      const incompleteLine = pendingFragments.join("");
      parseLine(incompleteLine, 0, incompleteLine.length);
    }
    isFirstChunk = true, id = void 0, data = "", dataLines = 0, eventType = void 0, pendingFragments.length = 0, pendingFragmentsLength = 0, terminated = false;
  }
  return { feed, reset };
}
function isDataPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 100 && chunk.charCodeAt(i + 1) === 97 && chunk.charCodeAt(i + 2) === 116 && chunk.charCodeAt(i + 3) === 97 && chunk.charCodeAt(i + 4) === 58;
}
function isEventPrefix(chunk, i, firstCharCode) {
  return firstCharCode === 101 && chunk.charCodeAt(i + 1) === 118 && chunk.charCodeAt(i + 2) === 101 && chunk.charCodeAt(i + 3) === 110 && chunk.charCodeAt(i + 4) === 116 && chunk.charCodeAt(i + 5) === 58;
}

// lib/hosts/proxy/wire.ts
function textOfContent(content) {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => part?.text ?? "").join("");
}
function argumentsText({ function: { arguments: given } = {} }) {
  return typeof given === "string" ? given : given ? JSON.stringify(given) : "";
}
var ProxyError = class extends Error {
  status;
  reason;
  constructor(status2, reason) {
    super(reason.en);
    this.status = status2;
    this.reason = reason;
  }
};

// lib/hosts/proxy/upstream.ts
var MEBIBYTE = 1024 * 1024;
var MAX_RESPONSE_MIB = 64;
var HOP_BY_HOP = /^(?:connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect)$/;
var endToEnd = (headers) => Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.test(name)));
function send({ url, timeoutSeconds: seconds }, client, signal, body) {
  const target = client.url ?? "/";
  const query = url.search && (target.includes("?") ? `&${url.search.slice(1)}` : url.search);
  const own = body && { "content-length": String(body.length), "accept-encoding": "identity" };
  const request = (url.protocol === "https:" ? import_node_https.default : import_node_http.default).request(url, {
    method: client.method,
    path: url.pathname.replace(/\/$/, "") + target + query,
    headers: { ...endToEnd(client.headers), ...own },
    timeout: seconds * 1e3,
    signal
  });
  const upstream = url.origin;
  return new Promise((resolve, reject) => {
    let answer;
    request.on(
      "timeout",
      () => (answer ?? request).destroy(new ProxyError(504, say8("upstream_timeout", { upstream, seconds })))
    );
    request.on("error", (error) => {
      const cause = codeOf(error) ?? error.message;
      reject(
        error instanceof ProxyError ? error : new ProxyError(502, say8("upstream_unreachable", { upstream, cause }))
      );
    });
    request.on("response", (response) => {
      answer = response;
      if (!/^30[12378]$/.test(String(response.statusCode))) return resolve(response);
      response.destroy();
      reject(new ProxyError(502, say8("upstream_redirect", { upstream })));
    });
    if (body) request.end(body);
    else (0, import_node_stream.pipeline)(client, request, () => {
    });
  });
}
async function* bounded2(stream, mebibytes, tooLarge2) {
  let size = 0;
  for await (const piece of stream.iterator({ destroyOnReturn: false })) {
    if ((size += piece.length) > mebibytes * MEBIBYTE) throw tooLarge2();
    yield piece;
  }
}
async function* textOf2(answer) {
  const tooLarge2 = () => new ProxyError(502, say8("response_too_large", { size: MAX_RESPONSE_MIB }));
  const decoder = new TextDecoder();
  try {
    for await (const piece of bounded2(answer, MAX_RESPONSE_MIB, tooLarge2)) yield decoder.decode(piece, { stream: true });
  } catch (error) {
    answer.destroy();
    if (error instanceof ProxyError) throw error;
  }
}
function checked2(value) {
  if (!value.error) return value;
  const { message = JSON.stringify(value.error) } = Object(value.error);
  throw new ProxyError(502, say8("upstream_error", { detail: head(String(message), 1e3) }));
}
var DONE = {};
async function* completionsIn(answer) {
  const type = answer.headers["content-type"] ?? "";
  const invalid = () => new ProxyError(502, say8("upstream_invalid", { type: quote(type) }));
  if (!type.includes("text/event-stream")) {
    let text3 = "";
    for await (const piece of textOf2(answer)) text3 += piece;
    const whole = tryParseJson(text3);
    if (!answer.complete) return;
    if (!isJsonObject(whole) || !checked2(whole).choices?.[0]?.message) throw invalid();
    return yield* [whole, DONE];
  }
  const events = [];
  const parser = createParser({ onEvent: ({ data }) => void events.push(data.trim()) });
  let isDone = false;
  try {
    for await (const piece of textOf2(answer)) {
      parser.feed(piece);
      for (const data of events.splice(0).filter(Boolean)) {
        isDone = data === "[DONE]";
        if (isDone) return yield DONE;
        const chunk = tryParseJson(data);
        if (!isJsonObject(chunk)) return;
        yield checked2(chunk);
      }
    }
  } finally {
    if (isDone) answer.resume();
    else answer.destroy();
  }
}

// lib/hosts/proxy/attempt.ts
var [REASONING, TEXT, FIRST_CALL] = [0, 1, 2];
var BROKEN = /^(?:network_error|error|insufficient_system_resource)$/;
function withDelta({ choices, ...chunk }, delta) {
  const { message: _, ...choice3 } = choices?.[0] ?? {};
  return { ...chunk, choices: [{ index: 0, ...choice3, delta, finish_reason: null }] };
}
var Attempt = class {
  text = "";
  reasoning = "";
  calls = [];
  /** The chunk with the finish reason, and any after it. */
  tail = [];
  /** The latest chunk, whose fields the chunks that we make up are given. */
  latest = {};
  usage;
  finish;
  decision;
  continued;
  begun = /* @__PURE__ */ new Set();
  /** `extra` are the fields that only the provider understands, such as a signature. */
  arriving = /* @__PURE__ */ new Map();
  indexById = /* @__PURE__ */ new Map();
  finishReason = "";
  hasEnded = false;
  /** Whether the response was lost on its way. Some servers leave out `[DONE]`, and some the finish reason. */
  get isBroken() {
    return BROKEN.test(this.finishReason) || !(this.hasEnded || this.finishReason);
  }
  /** `chunks`, and an end for them however they stop, so that a broken stream never passes for a finished one. */
  async *ended(chunks) {
    for await (const chunk of chunks) {
      this.hasEnded ||= chunk === DONE;
      yield chunk;
    }
    if (!this.hasEnded) yield DONE;
  }
  read(chunk) {
    if (chunk === DONE) return this.readEnd();
    const [choice3] = chunk.choices ?? [];
    this.usage = chunk.usage ?? this.usage;
    if (choice3) this.latest = chunk;
    const { content, tool_calls, ...rest } = choice3?.delta ?? choice3?.message ?? {};
    const thought = [rest.reasoning_content, rest.reasoning].find((text4) => typeof text4 === "string" && text4 !== "");
    const text3 = textOfContent(content);
    const isLast = Boolean(choice3?.finish_reason) || this.finishReason !== "";
    this.finishReason = choice3?.finish_reason || this.finishReason;
    if (!thought && !text3 && !tool_calls?.length) {
      if (isLast || !choice3 && chunk.usage) this.tail.push(chunk);
      return this.tail.at(-1) === chunk ? [] : [{ type: "other", source: chunk }];
    }
    if (isLast)
      this.tail.push({
        ...chunk,
        choices: [{ ...withDelta(chunk, {}).choices?.[0], logprobs: void 0, finish_reason: choice3?.finish_reason }]
      });
    const base = isLast ? { ...chunk, usage: void 0 } : chunk;
    const events = [];
    if (thought)
      events.push(...this.begin(REASONING, "reasoning"), {
        type: "reasoning",
        index: REASONING,
        text: thought,
        source: withDelta(base, rest)
      });
    if (text3)
      events.push(...this.begin(TEXT, "text"), {
        type: "text",
        index: TEXT,
        text: text3,
        source: withDelta(base, { ...thought ? {} : rest, content })
      });
    if (!thought && !text3 && Object.keys(rest).length > 0) events.push({ type: "other", source: withDelta(base, rest) });
    return [
      ...events,
      ...(tool_calls ?? []).flatMap((call, at) => this.readCall(choice3?.message ? { ...call, index: at } : call))
    ];
  }
  write(event) {
    switch (event.type) {
      case "text":
      case "reasoning":
        this[event.type] += event.text;
        return [chunkOf(event)];
      case "other":
        return [event.source];
      case "end":
        if (event.call) this.calls.push(this.wireCall(event.index, event.call));
        break;
      case "finish":
        this.finish ??= event.reason;
        break;
      case "continue":
        this.continued = event;
        break;
      case "decision":
        this.decision = event;
    }
    return [];
  }
  begin(index, kind) {
    if (this.begun.has(index)) return [];
    this.begun.add(index);
    return [{ type: "start", index, kind }];
  }
  readCall(wire) {
    const { index: given, id, function: { name } = {}, ...extra } = wire;
    if (id && !this.indexById.has(id)) this.indexById.set(id, this.indexById.size);
    const index = FIRST_CALL + (given ?? (id ? this.indexById.get(id) : void 0) ?? Math.max(0, this.indexById.size - 1));
    const call = this.arriving.get(index) ?? { id: "", name: "", arguments: "", extra: {} };
    const text3 = argumentsText(wire);
    this.arriving.set(index, call);
    call.id ||= id ?? "";
    call.name = name || call.name;
    call.arguments += text3;
    Object.assign(call.extra, extra);
    return [...this.begin(index, "call"), { type: "call", index, id: id ?? "", name: name ?? void 0, text: text3 }];
  }
  readEnd() {
    if (this.isBroken || this.finishReason === "content_filter") return [{ type: "finish", reason: "failed" }];
    const ends = Array.from(this.begun, (index) => ({
      type: "end",
      index,
      call: this.arriving.get(index)
    }));
    const reason = this.finishReason === "length" ? "token-limit" : "done";
    return [...ends, { type: "finish", reason, claimsCalls: this.finishReason === "tool_calls" }];
  }
  wireCall(index, { id, name, arguments: text3 }) {
    return { ...this.arriving.get(index)?.extra, id, type: "function", function: { name, arguments: text3 } };
  }
};
function chunkOf({ type, index, text: text3, source }) {
  const chunk = source;
  const { content, ...rest } = chunk.choices?.[0]?.delta ?? {};
  if (index === REASONING || type === "text" && text3 === textOfContent(content)) return chunk;
  const changed = withDelta(chunk, type === "text" ? { ...rest, content: text3 } : { ...rest, reasoning_content: text3 });
  delete changed.choices?.[0]?.logprobs;
  return changed;
}

// lib/hosts/proxy/history.ts
var import_actions = require("./engine.js");

// lib/core/session/tools.ts
var plain = (name) => name.slice(0, 80).toLowerCase().replace(/[_-]/g, "");
var NAMES = {
  path: "filepath path file filename targetfile targetpath absolutepath relativepath notebookpath",
  content: "content contents filetext filecontent filecontents codecontent",
  insertion: "newstring newstr newtext newcontent newcode replacement replacementcontent inserttext newsource cellsource codeedit replacewith",
  quotation: "oldstring oldstr oldtext oldcontent oldcode oldsource targetcontent searchstring searchtext",
  patch: "patch patchtext diff",
  command: "command commands cmd commandline",
  code: "code script",
  folder: "workdir cwd workingdirectory",
  "cell-type": "celltype",
  mode: "mode",
  url: "url urls uri href",
  prose: "description prompt message objective plan todos question questions"
};
var roles;
function roleByName(name) {
  roles ??= new Map(
    Object.entries(NAMES).flatMap(([role, names2]) => names2.split(" ").map((one) => [one, role]))
  );
  return roles.get(name) ?? "other";
}
var ownName = (tool) => plain(tool.replace(/^mcp__.*__/, ""));
var SEARCHES = /^(?:grep|rg|ripgrep|grepsearch|grepfiles|searchfiles|searchfilecontent)$/;
var WRITES = /write|create|save|append|put|upload|push/;
var EDITS = /edit|replace|patch|diff/;
var isShell = (tool) => tool === "bash" || tool === "pwsh";
var isProgram = (tool) => tool === "run_code";
var isFileless = (tool) => isShell(tool) || isProgram(tool) || tool === "workflow";
function roleOf(tool, key) {
  const [own, name] = [ownName(tool), plain(key)];
  const role = roleByName(name);
  if (role === "quotation") return isFileless(tool) || own === "write" ? "other" : role;
  if (role === "path") return isFileless(tool) ? "other" : role;
  if (role === "command") return own.includes("editor") || own === "strreplacebasededittool" ? "other" : role;
  if (role === "content" && own.includes("todo")) return "prose";
  if (role !== "other") return role;
  if (SEARCHES.test(own) && /^(?:pattern|regex|query)$/.test(name)) return "quotation";
  if (EDITS.test(own) && /^(?:search|find|old)$/.test(name)) return "quotation";
  if (EDITS.test(own) && /^(?:replace|new)$/.test(name)) return "insertion";
  if (tool === "terminal_send" && name === "text" || own === "writestdin" && name === "chars") return "command";
  if (own === "runshellcommand" && /^(?:directory|dirpath)$/.test(name)) return "folder";
  if (own.includes("patch") && name === "input") return "patch";
  return WRITES.test(own) && /^(?:text|data)$/.test(name) ? "content" : "other";
}
var ownPathName = (tool) => tool === "str_replace_editor" ? "path" : "file_path";
function fileOf(tool, input) {
  const paths = Object.entries(Object(input)).filter(
    (entry2) => typeof entry2[1] === "string" && roleOf(tool, entry2[0]) === "path"
  );
  return (paths.find(([key]) => key === ownPathName(tool)) ?? paths.at(-1))?.[1];
}

// lib/hosts/proxy/history.ts
var REMINDER = /<system-reminder>[^]*?(?:<\/system-reminder>|$)/g;
var callsIn = ({ tool_calls }) => (tool_calls ?? []).map((call) => ({
  id: call.id ?? "",
  name: call.function?.name ?? "",
  arguments: argumentsText(call)
}));
function messagesOf(wire) {
  const messages = [];
  for (const message of wire) {
    const text3 = textOfContent(message.content);
    if (message.role === "assistant")
      messages.push({ from: "model", text: text3, callIds: callsIn(message).map((call) => call.id) });
    else if (message.role !== "user") messages.push({ from: message.role === "tool" ? "tool" : "host", text: text3 });
    else {
      const earlier = messages.at(-1)?.from === "user" ? `${messages.pop()?.text}
` : "";
      const typed = (earlier + text3.replace(REMINDER, "")).trim();
      messages.push(...(text3.match(REMINDER) ?? []).map((context) => ({ from: "host", text: context })));
      if (typed) messages.push({ from: "user", text: typed });
    }
  }
  return messages;
}
function modelRequestOf({ model, messages, tools, tool_choice }, provider) {
  const offered = tool_choice === "none" ? [] : (tools ?? []).flatMap((tool) => tool.function ?? []);
  return { provider, model, messages: messagesOf(messages), tools: offered };
}
var FAILURE = /^\W{0,3}(?:error|failed|enoent|could not|file not found)\b|^<tool_use_error>|\bexit(?:ed with)? (?:code|status):? [1-9]/i;
function stepsOf(messages) {
  const steps = [];
  let waiting = [];
  for (const message of messages) {
    if (message.role === "assistant") {
      waiting = callsIn(message);
      steps.push([]);
    }
    const call = message.role === "tool" && waiting.find(({ id }) => id === message.tool_call_id);
    const result = call ? textOfContent(message.content) : "";
    if (call)
      steps.at(-1)?.push({ ...call, result, hasFailed: FAILURE.test(result.slice(0, 40) + result.slice(40).slice(-200)) });
  }
  return steps;
}
var LINE_NUMBER = /^ *\d+(?:[:|] ?|[\t→])/;
function withoutLineNumbers(shown) {
  const lines = shown.split("\n");
  const numbered = lines.filter((line) => LINE_NUMBER.test(line));
  return lines.length - numbered.length > 8 || numbered.length === 0 ? shown : numbered.map((line) => `${line.replace(LINE_NUMBER, "")}
`).join("");
}
function fileInHistory(steps, path26) {
  const name = /[\w.-]*$/.exec(path26.slice(-200))?.[0] ?? "";
  let content;
  for (const call of steps.flat().filter((made) => !made.hasFailed && made.arguments.includes(name))) {
    const isRead = /read|view/i.test(call.name) && fileOf(call.name, tryParseJson(call.arguments)) === path26;
    if (isRead) content = withoutLineNumbers(call.result);
    for (const write of (0, import_actions.actionsOf)(call)) {
      if (write.kind !== "write" || write.path !== path26) continue;
      const { fragment, replaced, after } = write;
      content = !fragment ? after : replaced ? content?.replace(replaced, () => after) : content && content + after;
    }
  }
  return content;
}

// lib/hosts/proxy/chat.ts
function stopped({ reason }, { store, provider, request }) {
  store.ended({ provider, model: request.model }, reason);
  return new ProxyError(422, { ...reason, code: FILTERED });
}
function withNote(messages, note2) {
  const last = messages.at(-1);
  if (!note2) return messages;
  return last?.role === "user" && typeof last.content === "string" ? [...messages.slice(0, -1), { ...last, content: `${last.content}

${note2}` }] : [...messages, { role: "user", content: note2 }];
}
function policyFor({ request, store }) {
  const policy = (0, import_policy.policyOf)(store.settings());
  const isLimited = !request.tools?.length && Number(request.max_tokens ?? request.max_completion_tokens) < 1e3;
  return isLimited ? { ...policy, settings: { ...policy.settings, resumeTurns: false } } : policy;
}
var RECENT_STEPS = 40;
function noteOnRepeats(steps, { settings }, exchange) {
  const { request, provider, store } = exchange;
  const turn = steps.slice(steps.findLastIndex((calls) => calls.length === 0) + 1).slice(-RECENT_STEPS);
  const isNew = (calls) => calls === turn.at(-1) && request.messages.at(-1)?.role === "tool";
  const session = new Session("");
  let note2;
  for (const calls of turn) {
    session.beginStep(1);
    session.budget.stuckOn = void 0;
    const sink = isNew(calls) ? store : { print: () => {
    }, keep: () => {
    } };
    const reporter = new Reporter(sink, { provider, model: request.model }, settings);
    note2 = calls.map((call) => (0, import_repeated_failures.checkRepeats)(call, session, settings, reporter)?.note).find(Boolean);
    const stop = isNew(calls) && (0, import_decisions.stopBeforeRequest)(session);
    if (stop) throw stopped(stop, exchange);
  }
  return note2;
}
async function answerChat(exchange) {
  const { request, provider, store, reply, signal, notes } = exchange;
  const policy = policyFor(exchange);
  const steps = stepsOf(request.messages);
  const waiting = notes.peek(steps.at(-1)?.[0]?.id ?? "");
  const repeated = policy.settings.stopLoops ? noteOnRepeats(steps, policy, exchange) : void 0;
  let messages = withNote(withNote(request.messages, waiting), repeated);
  const session = new Session("");
  const [all, kept] = [[], []];
  const modelRequest = modelRequestOf(request, provider);
  for (; ; ) {
    const answer = await exchange.send(messages === request.messages ? void 0 : messages);
    if (answer.statusCode !== 200) return answer;
    const response = new import_response.ResponseContext(policy, modelRequest, {
      sink: store,
      session,
      readFile: async (path26) => fileInHistory(steps, path26),
      onAnswer: () => store.answered(modelRequest),
      pause: import_promises2.setImmediate,
      cannotDeny: true
    });
    reply.begin(answer.headers, all.at(-1)?.finish === "token-limit");
    const attempt = new Attempt();
    all.push(attempt);
    for await (const chunk of (0, import_pipeline.filterStream)(attempt.ended(completionsIn(answer)), attempt, response))
      await reply.add(chunk);
    signal.throwIfAborted();
    const { decision, continued, calls } = attempt;
    if (decision?.do === "stop") throw stopped(decision, exchange);
    if (decision) messages = withNote(messages, decision.note);
    else if (attempt.isBroken) {
      const pause = (0, import_decisions.pauseAfterBreak)(response, "");
      if (pause === void 0) throw new ProxyError(502, say8("upstream_broken"));
      await (0, import_promises2.setTimeout)(pause, void 0, { signal });
    } else if (continued && calls.length === 0) {
      kept.push(attempt);
      messages = withNote([...messages, { role: "assistant", content: attempt.text }], continued.note);
      session.budget.step();
    } else {
      if (continued) notes.set(calls[0]?.id ?? "", continued.note);
      return void reply.end([...kept, attempt], all);
    }
  }
}

// lib/hosts/proxy/reply.ts
var import_node_events2 = require("node:events");
function sum(a, b) {
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (!isJsonObject(a) || !isJsonObject(b)) return b ?? a;
  return Object.fromEntries(Object.keys({ ...a, ...b }).map((key) => [key, sum(a[key], b[key])]));
}
var usageOf = (attempts) => attempts.reduce((total, { usage }) => sum(total, usage), void 0);
function finishReasonOf({ calls, finish, tail: tail2 }) {
  const given = tail2.map((chunk) => chunk.choices?.[0]?.finish_reason).find(Boolean);
  return finish === "done" && calls.length > 0 && given !== "function_call" ? "tool_calls" : given ?? "stop";
}
var callsOf = ({ calls, finish }) => finish === "done" ? calls : [];
function headersFor(upstream, type) {
  const { "content-length": _, "content-encoding": __, ...kept } = endToEnd(upstream);
  return { ...kept, "content-type": type };
}
var KEEP_ALIVE_MS = 1e4;
function streamedReply(client, signal) {
  let headers = {};
  let id;
  let [hasRole, hasText, separator] = [false, false, ""];
  const keepAlive = setInterval(
    () => client.headersSent && !client.writableEnded && client.write(":\n\n"),
    KEEP_ALIVE_MS
  );
  client.on("close", () => clearInterval(keepAlive));
  function add2(chunk) {
    if (!client.headersSent) client.writeHead(200, headersFor(headers, "text/event-stream"));
    const delta = chunk.choices?.[0]?.delta;
    const text3 = textOfContent(delta?.content);
    if (delta && !hasRole) delta.role ??= "assistant";
    if (delta && text3 && separator) [delta.content, separator] = [separator + text3, ""];
    hasRole ||= delta !== void 0;
    hasText ||= text3 !== "";
    id ||= chunk.id;
    const object2 = chunk.object === "chat.completion" ? "chat.completion.chunk" : chunk.object;
    const hasRoom = client.write(`data: ${JSON.stringify({ ...chunk, id: id ?? chunk.id, object: object2 })}

`);
    return hasRoom ? void 0 : (0, import_node_events2.once)(client, "drain", { signal });
  }
  return {
    add: add2,
    begin(upstream, continues) {
      headers = upstream;
      if (hasText && !continues) separator = "\n\n";
    },
    end(_, all) {
      const last = all.at(-1);
      const base = { ...last.latest, usage: void 0, choices: [] };
      const calls = callsOf(last).map((call, index) => withDelta(base, { tool_calls: [{ index, ...call }] }));
      const tail2 = last.tail.some((chunk) => chunk.choices?.[0]?.finish_reason) ? [...last.tail] : [withDelta(base, {}), ...last.tail];
      const finishing = tail2.map((chunk) => chunk.choices?.[0]).find((choice3) => choice3?.finish_reason) ?? tail2[0]?.choices?.[0];
      if (finishing) finishing.finish_reason = finishReasonOf(last);
      const usage = usageOf(all);
      const carrier = tail2.findLast((chunk) => chunk.usage);
      if (carrier) carrier.usage = usage;
      else if (usage) tail2.push({ ...base, usage });
      for (const chunk of [...calls, ...tail2]) add2(chunk)?.catch(() => {
      });
      client.end("data: [DONE]\n\n");
    }
  };
}
function plainReply(client) {
  let headers = {};
  return {
    begin: (upstream) => void (headers = upstream),
    add: () => void 0,
    end(kept, all) {
      const last = all.at(-1);
      const { delta: _, message = { role: "assistant" }, ...choice3 } = last.latest.choices?.[0] ?? {};
      const joined = (part) => kept.map((attempt) => attempt[part]).join("");
      const [text3, reasoning, calls] = [joined("text"), joined("reasoning"), callsOf(last)];
      const isSameText = text3 === textOfContent(message.content);
      const field = message.reasoning && !message.reasoning_content ? "reasoning" : "reasoning_content";
      const changed = {
        ...message,
        ...!isSameText && { content: text3 },
        ...reasoning && { [field]: reasoning },
        ...(calls.length > 0 || message.tool_calls?.length) && { tool_calls: calls }
      };
      const only = {
        ...choice3,
        ...!isSameText && { logprobs: null },
        message: changed,
        finish_reason: finishReasonOf(last)
      };
      client.writeHead(200, headersFor(headers, "application/json"));
      client.end(JSON.stringify({ ...last.latest, choices: [only], usage: usageOf(all) ?? last.latest.usage }));
    }
  };
}

// lib/hosts/proxy/server.ts
var MAX_REQUEST_MIB = 32;
var tooLarge = () => new ProxyError(413, say8("request_too_large", { size: MAX_REQUEST_MIB }));
function checkCaller({ headers, url = "" }) {
  const isLoopback = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/i.test(headers.host ?? "");
  if (!isLoopback || headers.origin !== void 0) throw new ProxyError(403, say8("foreign_caller"));
  if (!url.startsWith("/") || /^[^?]*(?:[/\\]|%2f|%5c)(?:\.|%2e){2}(?:[/\\?]|%2f|%5c|$)/i.test(url))
    throw new ProxyError(400, say8("bad_path"));
  if (Number(headers["content-length"]) > MAX_REQUEST_MIB * MEBIBYTE) throw tooLarge();
}
var isListOfObjects = (value) => Array.isArray(value) && value.every(isJsonObject);
function requestIn(body) {
  const request = Object(tryParseJson(body.toString()));
  const { messages, tools, model = "" } = request;
  const hasShape = isListOfObjects(messages) && messages.every(({ tool_calls }) => isListOfObjects(tool_calls ?? []));
  if (hasShape && isListOfObjects(tools ?? []) && typeof model === "string") return request;
  throw new ProxyError(400, say8("bad_request"));
}
function checkFeatures({ n, functions, tools }) {
  const hasCustomTool = tools?.some((tool) => tool.type === "custom");
  const feature = Number(n) > 1 ? "n > 1" : functions ? '"functions"' : hasCustomTool ? '"type": "custom"' : void 0;
  if (feature) throw new ProxyError(400, say8("unsupported", { feature }));
}
async function passOn(answer, client) {
  const { statusCode = 502 } = answer;
  if (!client.headersSent) return (0, import_promises3.pipeline)(answer, client.writeHead(statusCode, endToEnd(answer.headers)));
  answer.destroy();
  throw new ProxyError(502, say8("upstream_error", { detail: `HTTP ${statusCode}` }));
}
function createProxy(upstream, store) {
  const notes = new Recent(256);
  async function handle(incoming, client, signal) {
    checkCaller(incoming);
    const isChat = incoming.method === "POST" && /^[^?]*\/chat\/completions\/?(?:\?|$)/.test(incoming.url ?? "");
    if (!isChat) return passOn(await send(upstream, incoming, signal), client);
    const pieces = [];
    for await (const piece of bounded2(incoming, MAX_REQUEST_MIB, tooLarge)) pieces.push(piece);
    const body = Buffer.concat(pieces.splice(0));
    const request = requestIn(body);
    const provider = upstream.url.host;
    const sendWith = (messages) => send(upstream, incoming, signal, messages ? Buffer.from(JSON.stringify({ ...request, messages })) : body);
    if (!applies(store.settings(), { provider, model: request.model })) return passOn(await sendWith(), client);
    checkFeatures(request);
    const reply = request.stream ? streamedReply(client, signal) : plainReply(client);
    const refused = await answerChat({ request, provider, store, reply, signal, notes, send: sendWith });
    if (refused) await passOn(refused, client);
  }
  function fail(client, error) {
    const settings = store.live.latest();
    if (!(error instanceof ProxyError)) new Reporter(store, {}, settings).fault("proxy", error);
    const { status: status2, reason } = error instanceof ProxyError ? error : new ProxyError(500, say8("proxy_fault", { detail: explain(error).en }));
    const message = `${PLUGIN}: ${maskSecrets(reason[languageOf(settings.language, process.env)])}`;
    const body = JSON.stringify({ error: { message, type: PLUGIN, code: reason.code } });
    if (client.headersSent) client.end(`data: ${body}

`);
    else
      client.writeHead(status2, { "content-type": "application/json", ...status2 === 413 && { connection: "close" } }).end(body);
  }
  return import_node_http2.default.createServer({ noDelay: true }, (incoming, client) => {
    const hangUp = new AbortController();
    client.on("close", () => client.writableFinished || hangUp.abort());
    handle(incoming, client, hangUp.signal).catch((error) => client.destroyed || fail(client, error));
  });
}

// lib/storage/counts-file.ts
var import_node_fs8 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
var VERSION3 = 1;
var MAX_BYTES3 = 1e6;
var fileIn = (folder) => import_node_path8.default.join(folder, "counts.jsonl");
var lineOf = (count3) => `${inertJson({ version: VERSION3, ...count3 })}
`;
function readCounts(file2) {
  const whole = pipe(number(), safeInteger(), minValue(0));
  const table3 = record(string(), whole);
  const later = object({ version: pipe(number(), gtValue(VERSION3)) });
  const schema = object({
    day: pipe(string(), isoDate()),
    provider: string(),
    model: string(),
    responses: whole,
    actions: table3,
    rules: table3,
    recoveryRules: optional(table3)
  });
  const counts = [];
  let newerLines = 0;
  for (const line of textIfThere(file2).split("\n")) {
    const json = tryParseJson(line.trim());
    const result = safeParse(schema, json);
    if (is(later, json)) newerLines++;
    else if (result.success) counts.push(result.output);
  }
  return { counts: merged(counts), newerLines };
}
function compact(file2) {
  withClaim(file2, (claim) => {
    const { size } = import_node_fs8.default.statSync(file2);
    const { counts, newerLines } = readCounts(file2);
    if (newerLines > 0) return;
    const newestFirst = counts.sort((a, b) => b.day.localeCompare(a.day));
    let room = MAX_BYTES3 / 2;
    const kept = newestFirst.map(lineOf).filter((line) => (room -= Buffer.byteLength(line)) >= 0);
    fill2(claim, file2, kept.reverse().join(""));
    if (import_node_fs8.default.statSync(file2).size === size) import_node_fs8.default.renameSync(claim.file, file2);
  });
}
function appendCounts(folder, counts) {
  const file2 = fileIn(folder);
  appendLines(file2, merged(counts).map(lineOf).join(""));
  if (import_node_fs8.default.statSync(file2).size > MAX_BYTES3) compact(file2);
}
function* auditedCounts(folder, lastDay) {
  for (const record2 of new AuditFile(folder).all()) {
    if (Number.isNaN(Date.parse(record2.time))) continue;
    const count3 = recordCount(record2, new Date(record2.time));
    if (count3.day > lastDay) return;
    yield count3;
  }
}
function countsIn(folder, since) {
  const { counts, newerLines } = readCounts(fileIn(folder));
  const firstDay = counts.reduce((first, { day }) => day < first ? day : first, "9999");
  const audited = since && since > firstDay ? [] : merged([...auditedCounts(folder, firstDay)]);
  return { counts: merged([...counts, ...audited], Math.max), newerLines };
}
function statsSince(counts, since) {
  return { since, ...statsOf(merged(counts.filter(({ day }) => !since || day >= since))) };
}

// lib/storage/faults.ts
var import_node_fs9 = __toESM(require("node:fs"));
var import_node_path9 = __toESM(require("node:path"));
var KINDS = ["silent", "changed", "untested"];
var FILE_VERSION = 1;
var SHOWN_MS = 24 * 60 * 60 * 1e3;
var SAVE_EVERY_MS = 6e4;
var fileIn2 = (folder) => import_node_path9.default.join(folder, "faults.json");
var readJson = (folder) => tryParseJson(textIfThere(fileIn2(folder)));
var isRecent = (fault) => Date.now() - Date.parse(fault.time) < SHOWN_MS;
var keyOf = ({ kind, where }) => `${kind} ${where}`;
function readFaults(folder) {
  const text3 = string();
  const fault = object({
    kind: optional(picklist(KINDS)),
    where: text3,
    message: text3,
    time: text3,
    count: number()
  });
  const parsed2 = safeParse(object({ version: literal(FILE_VERSION), faults: array(fault) }), readJson(folder));
  return parsed2.success ? parsed2.output.faults.filter(isRecent) : [];
}
function saveFault(folder, fault) {
  if (is(object({ version: pipe(number(), gtValue(FILE_VERSION)) }), readJson(folder))) return;
  const faults = [...readFaults(folder).filter((other) => keyOf(other) !== keyOf(fault)), fault];
  makeFolder(folder);
  const json = JSON.stringify({ version: FILE_VERSION, faults }, void 0, 2);
  import_node_fs9.default.writeFileSync(fileIn2(folder), `${json}
`, { mode: 384 });
  handOver(fileIn2(folder));
}
var Faults = class {
  folder;
  faults = /* @__PURE__ */ new Map();
  constructor(folder) {
    this.folder = folder;
  }
  add(where, message, kind) {
    const key = keyOf({ kind, where });
    const earlier = this.faults.get(key);
    const now = Date.now();
    const fault = { kind, where, message, time: new Date(now).toISOString(), count: (earlier?.fault.count ?? 0) + 1 };
    const isDue = !earlier || now - earlier.savedAt >= SAVE_EVERY_MS;
    this.faults.set(key, { fault, savedAt: isDue ? now : earlier.savedAt });
    try {
      if (isDue) saveFault(this.folder, fault);
    } catch {
    }
    return fault;
  }
  list() {
    return Array.from(this.faults.values(), ({ fault }) => fault).filter(isRecent);
  }
};

// lib/storage/live-settings.ts
var POLL_MS = 500;
var LiveSettings = class {
  row;
  file;
  /** Each is told of every change. */
  listeners = [];
  /** Where the last save kept the file that it replaced, if it did. */
  copy;
  print;
  unsaved;
  snapshot;
  settings;
  /** `unsaved` are in force while nothing at all is saved. */
  constructor(folder, row, print2, unsaved = row) {
    this.unsaved = unsaved;
    this.row = row;
    this.print = print2;
    this.file = new SettingsFile(folder);
    this.snapshot = this.file.read();
    this.settings = this.layered();
    this.reportProblem();
  }
  /** Looks at the file each time, so a stream that begins after a save in any process has what was saved. */
  current() {
    this.refresh("file");
    return this.settings;
  }
  /** The settings as of the last look, for what is too frequent to touch the disk. */
  latest() {
    return this.settings;
  }
  /** The file as of the last look. */
  onDisk() {
    return this.snapshot;
  }
  async save(change, options) {
    this.refresh("file");
    try {
      this.copy = await this.file.save(change, { ...options, row: this.row });
      if (this.copy) this.print(logLine({ event: "settings-file-replaced", copy: this.copy }));
    } catch (error) {
      if (error instanceof NotSaved && error.kind !== "changed")
        this.print(logLine({ event: "settings-not-saved", message: error.message }));
      throw error;
    }
    this.refresh("route");
  }
  /**
   * Reports an edit when it is made, not at the next stream; returns what stops that. Polling follows a link, a
   * network drive and a folder that is not there yet, which `fs.watch` does not. It keeps no process alive.
   */
  watch() {
    const timer = setInterval(() => this.refresh("file"), POLL_MS).unref();
    return () => clearInterval(timer);
  }
  refresh(source) {
    const before = this.snapshot;
    this.snapshot = this.file.read();
    if (this.snapshot === before) return;
    this.reportProblem();
    const keys = changedKeys(before.saved, this.snapshot.saved);
    if (keys.length === 0) return;
    const earlier = this.settings;
    this.settings = this.layered();
    const changes = keys.map((key) => `${key}=${quote(this.settings[key])}`);
    this.print(logLine({ event: "settings-changed", source, changes }));
    for (const listener of this.listeners) listener(earlier, this.settings, source);
  }
  layered() {
    const { saved } = this.snapshot;
    return Object.keys(saved).length > 0 ? { ...this.row, ...saved } : this.unsaved;
  }
  reportProblem() {
    const { problem } = this.snapshot;
    if (!problem) return;
    this.print(logLine({ event: "settings-problem", message: `${problem.message} The last good settings stay.` }));
  }
};

// lib/storage/record-store.ts
var import_node_crypto4 = require("node:crypto");

// lib/core/records/ring.ts
var MIN_SHARE = 25;
var Ring = class {
  /** Each item with its group. Oldest first, as is each group. */
  items = /* @__PURE__ */ new Map();
  groups = /* @__PURE__ */ new Map();
  size;
  constructor(size) {
    this.size = size;
  }
  add(item, group) {
    const own = this.groups.get(group) ?? /* @__PURE__ */ new Set();
    this.groups.set(group, own.add(item));
    this.items.set(item, group);
    this.trim(own.size > Math.max(MIN_SHARE, this.size / 2) ? own : this.items.keys());
  }
  newestFirst() {
    return [...this.items.keys()].reverse();
  }
  resize(size) {
    this.size = size;
    this.trim(this.items.keys());
  }
  clear() {
    this.items.clear();
    this.groups.clear();
  }
  /** Drops the oldest of `candidates` until all fit. */
  trim(candidates) {
    for (const item of candidates) {
      if (this.items.size <= this.size) return;
      const group = this.items.get(item);
      const own = this.groups.get(group);
      this.items.delete(item);
      if (own?.delete(item) && own.size === 0) this.groups.delete(group);
    }
  }
};

// lib/storage/record-store.ts
var BATCH = 64 * 1024;
var RecordStore = class {
  /** ISO 8601. Nothing from before this time is held, unless the audit file had it. */
  since = (/* @__PURE__ */ new Date()).toISOString();
  ring;
  file;
  settings;
  print;
  unwritten = new Batch(
    BATCH,
    (lines) => this.onDisk("unwritable", () => this.file.append(lines.join("")))
  );
  /** The records that were made while the audit file was off. */
  inMemoryOnly = /* @__PURE__ */ new WeakSet();
  /** Whether the audit file was on before the last change of settings, and after it. */
  audits;
  failure;
  constructor(folder, settings, print2) {
    const { maxRecords, auditFile } = settings();
    this.settings = settings;
    this.print = print2;
    this.audits = { before: auditFile, after: auditFile };
    this.ring = new Ring(maxRecords);
    this.file = new AuditFile(folder);
    if (auditFile) this.onDisk("unreadable", () => this.file.latest(maxRecords).forEach((record2) => this.hold(record2)));
  }
  keep(finding) {
    const { maxRecords, auditFile } = this.settings();
    const record2 = { id: (0, import_node_crypto4.randomUUID)(), time: (/* @__PURE__ */ new Date()).toISOString(), ...finding };
    this.ring.resize(maxRecords);
    this.hold(record2);
    if (!auditFile && !(finding.action === "weakened" && this.audits.before)) return void this.inMemoryOnly.add(record2);
    this.append(auditLine(record2));
  }
  keepEnding(ending) {
    if (this.settings().auditFile) this.append(auditLine(ending));
  }
  /** Call it at each change of settings. Once the audit file is on, it is given the records that were made before. */
  catchUp() {
    this.audits = { before: this.audits.after, after: this.settings().auditFile };
    if (!this.audits.after) return;
    const missing = this.ring.newestFirst().filter((record2) => this.inMemoryOnly.delete(record2));
    if (missing.length === 0) return;
    this.append(missing.reverse().map(auditLine).join(""));
    this.flush();
  }
  newestFirst() {
    this.ring.resize(this.settings().maxRecords);
    return this.ring.newestFirst();
  }
  /** Throws, and clears nothing, if the records would come back at the next start. */
  clear() {
    this.flush();
    try {
      this.file.markCleared();
    } catch (error) {
      const why = say7("disk.unwritable", { file: this.file.path, cause: explain(error) });
      throw new Explained(say5("notCleared", { why }));
    }
    this.ring.clear();
    this.since = (/* @__PURE__ */ new Date()).toISOString();
  }
  /** Why the audit file is missing records, until a write succeeds. */
  problem() {
    return this.settings().auditFile ? this.failure : void 0;
  }
  /** Writes what is waiting, and leaves no timer or listener. */
  flush = this.unwritten.flush;
  hold(record2) {
    this.ring.add(record2, record2.rootSessionId ?? record2.sessionId);
  }
  append(lines) {
    this.unwritten.add(lines, lines.length);
  }
  /** The disk never stops the filtering, and a run of failures is reported once. */
  onDisk(trouble, work) {
    try {
      work();
      this.failure = void 0;
    } catch (error) {
      const why = sentences(say7(`disk.${trouble}`, { file: this.file.path, cause: explain(error) }), say5("inMemory"));
      if (!this.failure) this.print(logLine({ event: "audit-problem", message: why.en }));
      this.failure = { kind: "disk", ...worded(why) };
    }
  }
};

// lib/storage/store.ts
var MAX_UNWRITTEN = 1e3;
var Store = class {
  folder;
  live;
  records;
  faults;
  counts = new Batch(MAX_UNWRITTEN, (counts) => this.writeCounts(counts));
  isCountingBroken = false;
  /** `base` are the settings that the saved ones lie over, and `unsaved` those in force while none are saved. */
  constructor(folder, base, unsaved = base) {
    this.folder = folder;
    this.faults = new Faults(folder);
    this.live = new LiveSettings(folder, base, this.print, unsaved);
    this.records = new RecordStore(folder, () => this.live.latest(), this.print);
    this.onSettingsChange(() => this.records.catchUp());
  }
  /** Begins to follow the settings file. The function that it returns stops that, and writes all that is waiting. */
  open() {
    const stopWatching = this.live.watch();
    return () => {
      stopWatching();
      this.records.flush();
      this.counts.flush();
    };
  }
  /** The settings in force: the same object until they change, so it can key a cache. */
  settings() {
    return this.live.current();
  }
  onSettingsChange(listener) {
    this.live.listeners.push(listener);
  }
  /** Counts a response that was checked. */
  answered(route) {
    this.count(responseCount(route, /* @__PURE__ */ new Date()));
  }
  /** Counts a turn that the filter ended, and notes why in the audit file. */
  ended({ provider, model, sessionId, turn }, { code, en, zh }) {
    const now = /* @__PURE__ */ new Date();
    const why = { code, reason: maskSecrets(en), reasonZh: maskSecrets(zh) };
    this.records.keepEnding({ event: "ended", time: now.toISOString(), sessionId, turn, provider, model, ...why });
    this.count(endedCount({ provider, model }, now));
  }
  print = (line) => console.error(line);
  keep(record2) {
    this.records.keep(record2);
    this.count(recordCount(record2, /* @__PURE__ */ new Date()));
  }
  faulted(where, message) {
    this.faults.add(where, message);
  }
  /** Counts are kept for `stats` while `auditFile` is on. They are written later, so that no stream waits for the disk. */
  count(count3) {
    if (this.live.latest().auditFile) this.counts.add(count3);
  }
  writeCounts(counts) {
    try {
      appendCounts(this.folder, counts);
      this.isCountingBroken = false;
    } catch (error) {
      if (!this.isCountingBroken) this.print(logLine({ event: "counts-problem", message: explain(error).en }));
      this.isCountingBroken = true;
    }
  }
};

// lib/cli/proxy.ts
var OPTIONS = { upstream: { type: "string" }, port: { type: "string" }, timeout: { type: "string" } };
var USUAL_PORT = 8399;
var DEFAULT_TIMEOUT = "300";
function upstreamUrl(given) {
  if (given === void 0) throw new Explained(say8("upstream.missing"));
  try {
    const url = new URL(given.trim());
    url.pathname = url.pathname.replace(/\/chat\/completions\/?$/, "");
    if (/^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  } catch {
  }
  throw new Explained(say8("upstream.bad"));
}
function wholeNumber(option, given, min, max) {
  if (/^\d+$/.test(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  throw new Explained(say8("number.bad", { option, min, max, given: quote(given) }));
}
async function listen(server, port) {
  try {
    await (0, import_node_events3.once)(server.listen(port ?? USUAL_PORT, "127.0.0.1"), "listening");
    return server.address().port;
  } catch (error) {
    if (port === void 0) return listen(server, 0);
    throw new Explained(say8("port.unusable", { port, cause: codeOf(error) ?? explain(error).en }));
  }
}
async function proxy(args) {
  const { values } = parseArguments(args, OPTIONS, false);
  const url = upstreamUrl(values.upstream);
  const timeoutSeconds = wholeNumber("--timeout", values.timeout ?? DEFAULT_TIMEOUT, 1, 86400);
  const port = values.port === void 0 ? void 0 : wholeNumber("--port", values.port, 0, 65535);
  const isSaved = Object.keys(readSaved()).length > 0;
  const store = new Store(dataFolder(), CFG, { ...CFG, ...PRESETS.balanced });
  const server = createProxy({ url, timeoutSeconds }, store);
  await print(`http://127.0.0.1:${await listen(server, port)}
`);
  const close = store.open();
  const which = !isSaved ? "none" : presetOf(store.settings()) === "strict" ? "strict" : "saved";
  note(say8("started", { upstream: url.origin + url.pathname, settings: say8(`settings.${which}`) }));
  await Promise.race([(0, import_node_events3.once)(process, "SIGINT"), (0, import_node_events3.once)(process, "SIGTERM")]);
  server.close().closeAllConnections();
  close();
  return EXIT.clean;
}

// lib/cli/scan/command.ts
var import_node_fs17 = __toESM(require("node:fs"));
var import_node_path19 = __toESM(require("node:path"));

// lib/core/messages/command/scan.ts
var say9 = catalog({
  "option.together": { en: "{one} and {other} cannot be used together.", zh: "{one} \u548C {other} \u4E0D\u80FD\u540C\u65F6\u4F7F\u7528\u3002" },
  "option.needs": { en: "{one} needs {other} as well.", zh: "{one} \u9700\u8981\u4E0E {other} \u4E00\u8D77\u4F7F\u7528\u3002" },
  "scan.unreadable": { en: "cannot read {file}: {cause}", zh: "\u65E0\u6CD5\u8BFB\u53D6 {file}\uFF1A{cause}" },
  "scan.absent": { en: "no such file or folder", zh: "\u6CA1\u6709\u8FD9\u4E2A\u6587\u4EF6\u6216\u6587\u4EF6\u5939" },
  "scan.stdin": { en: "standard input", zh: "\u6807\u51C6\u8F93\u5165" },
  "scan.pipe-too-large": { en: "{name} holds more than {megabytes} MB", zh: "{name}\u8D85\u8FC7\u4E86 {megabytes} MB" },
  "scan.session-log": {
    en: "{file} is a log of a dsh session. To see what happened in it, run: {program} sessions {file}",
    zh: "{file} \u662F dsh \u7684\u4F1A\u8BDD\u65E5\u5FD7\u3002\u8981\u67E5\u770B\u5176\u4E2D\u53D1\u751F\u4E86\u4EC0\u4E48\uFF0C\u8BF7\u8FD0\u884C\uFF1A{program} sessions {file}"
  },
  "scan.progress": { en: "Scanning: {summary}", zh: "\u6B63\u5728\u626B\u63CF\uFF1A{summary}" },
  "scan.progress-files": { en: "File {done} of {total}: {summary}", zh: "\u7B2C {done}/{total} \u4E2A\u6587\u4EF6\uFF1A{summary}" },
  "scan.progress-commits": { en: "Commit {done} of {total}: {summary}", zh: "\u7B2C {done}/{total} \u4E2A\u63D0\u4EA4\uFF1A{summary}" },
  "skipped.large": { en: "skipped {file}: larger than {megabytes} MB", zh: "\u5DF2\u8DF3\u8FC7 {file}\uFF1A\u5927\u4E8E {megabytes} MB" },
  "skipped.missing": {
    en: "skipped a version of {file}: its blob is missing from the repository",
    zh: "\u5DF2\u8DF3\u8FC7 {file} \u7684\u4E00\u4E2A\u7248\u672C\uFF1A\u4ED3\u5E93\u4E2D\u7F3A\u5C11\u5B83\u7684\u5185\u5BB9"
  },
  "skipped.submodule": {
    en: "skipped the submodule {file}: check it out, and scan it in its own folder",
    zh: "\u5DF2\u8DF3\u8FC7\u5B50\u6A21\u5757 {file}\uFF1A\u8BF7\u68C0\u51FA\u5B83\uFF0C\u5E76\u5728\u5B83\u81EA\u5DF1\u7684\u6587\u4EF6\u5939\u4E2D\u626B\u63CF"
  },
  "settings.project": {
    en: "Settings: {file}. Personal settings are not used.",
    zh: "\u6240\u7528\u8BBE\u7F6E\uFF1A{file}\u3002\u672A\u4F7F\u7528\u4E2A\u4EBA\u8BBE\u7F6E\u3002"
  },
  "settings.personal": { en: "Settings: your personal ones, in {file}", zh: "\u6240\u7528\u8BBE\u7F6E\uFF1A\u4E2A\u4EBA\u8BBE\u7F6E {file}" },
  "settings.defaults": {
    en: "Settings: the defaults, as there is no project file and nothing is saved.",
    zh: "\u6240\u7528\u8BBE\u7F6E\uFF1A\u9ED8\u8BA4\u503C\uFF08\u6CA1\u6709\u9879\u76EE\u6587\u4EF6\uFF0C\u4E5F\u6CA1\u6709\u5DF2\u4FDD\u5B58\u7684\u8BBE\u7F6E\uFF09\u3002"
  },
  "summary.found": {
    en: "{findings} {findings|finding|findings} in {files} {files|file|files}",
    zh: "{files} \u4E2A\u6587\u4EF6\u4E2D\u6709 {findings} \u5904\u95EE\u9898"
  },
  "summary.found-with-messages": {
    en: "{findings} {findings|finding|findings} in {files} {files|file|files} and {messages} commit {messages|message|messages}",
    zh: "{files} \u4E2A\u6587\u4EF6\u548C {messages} \u6761\u63D0\u4EA4\u8BF4\u660E\u4E2D\u6709 {findings} \u5904\u95EE\u9898"
  },
  "summary.scanned": { en: "{files} {files|file|files} scanned", zh: "\u5171\u626B\u63CF {files} \u4E2A\u6587\u4EF6" },
  "summary.binary": { en: "skipped {count} binary {count|file|files}", zh: "\u8DF3\u8FC7 {count} \u4E2A\u4E8C\u8FDB\u5236\u6587\u4EF6" },
  "summary.large": { en: "skipped {count} large {count|file|files}", zh: "\u8DF3\u8FC7 {count} \u4E2A\u8FC7\u5927\u7684\u6587\u4EF6" },
  "summary.missing": { en: "skipped {count} missing {count|blob|blobs}", zh: "\u8DF3\u8FC7 {count} \u4E2A\u7F3A\u5931\u7684\u6587\u4EF6\u7248\u672C" },
  "summary.submodules": { en: "skipped {count} {count|submodule|submodules}", zh: "\u8DF3\u8FC7 {count} \u4E2A\u5B50\u6A21\u5757" },
  "summary.accepted": { en: "{count} accepted in the baseline", zh: "\u57FA\u7EBF\u4E2D\u5DF2\u63A5\u53D7 {count} \u5904" },
  "summary.errors": { en: "{count} {count|error|errors}", zh: "{count} \u4E2A\u9519\u8BEF" },
  "found.remark": { en: "({remark})", zh: "\uFF08{remark}\uFF09" },
  "found.commit": { en: "commit {id} by {author}", zh: "\u63D0\u4EA4 {id}\uFF0C\u4F5C\u8005 {author}" },
  "found.co-authors": { en: "with {names}", zh: "\u5171\u540C\u4F5C\u8005 {names}" },
  "found.gone": { en: "(file since deleted or renamed)", zh: "\uFF08\u6587\u4EF6\u6B64\u540E\u5DF2\u5220\u9664\u6216\u6539\u540D\uFF09" },
  "found.more": {
    en: "and {count} more, {total} in all: lines {lines}",
    zh: "\u53E6\u6709 {count} \u5904\uFF0C\u5171 {total} \u5904\uFF1A\u7B2C {lines} \u884C"
  },
  "found.needs-person": { en: "needs a person", zh: "\u9700\u8981\u4EBA\u5DE5\u5904\u7406" },
  "found.last-commit": { en: "the last commit that had it: {id}", zh: "\u6700\u540E\u542B\u6709\u539F\u5185\u5BB9\u7684\u63D0\u4EA4\uFF1A{id}" },
  "found.excused": { en: "(excused: {why})", zh: "\uFF08\u5DF2\u8C41\u514D\uFF1A{why}\uFF09" },
  "sarif.cut": {
    en: "The SARIF log has the first {most} findings, as GitHub takes no more, and leaves out {count}. --format json has them all.",
    zh: "GitHub \u6700\u591A\u63A5\u53D7 {most} \u6761\u7ED3\u679C\uFF0CSARIF \u4E2D\u7565\u53BB\u4E86\u5176\u4F59 {count} \u5904\u95EE\u9898\u3002--format json \u4F1A\u7ED9\u51FA\u5168\u90E8\u3002"
  },
  "fix.hint": {
    en: "--fix can repair {count} of them. --fix --dry-run shows how.",
    zh: "\u5176\u4E2D {count} \u5904\u53EF\u7528 --fix \u4FEE\u590D\u3002--fix --dry-run \u53EF\u5148\u67E5\u770B\u6539\u52A8\u3002"
  },
  "fix.file": { en: "Fixed {file}: {count} {count|finding|findings}", zh: "\u5DF2\u4FEE\u590D {file}\uFF1A{count} \u5904" },
  "fix.did": {
    en: "Fixed {fixed} in {files} {files|file|files}; {left} left for a person.",
    zh: "\u5DF2\u4FEE\u590D {files} \u4E2A\u6587\u4EF6\u4E2D\u7684 {fixed} \u5904\uFF1B{left} \u5904\u9700\u8981\u4EBA\u5DE5\u5904\u7406\u3002"
  },
  "fix.would": {
    en: "Would fix {fixed} in {files} {files|file|files}, and leave {left} for a person. Nothing was written.",
    zh: "\u5C06\u4FEE\u590D {files} \u4E2A\u6587\u4EF6\u4E2D\u7684 {fixed} \u5904\uFF0C\u53E6\u6709 {left} \u5904\u9700\u8981\u4EBA\u5DE5\u5904\u7406\u3002\u672A\u5199\u5165\u4EFB\u4F55\u5185\u5BB9\u3002"
  },
  "fix.stdin": {
    en: "--fix cannot write to standard input. Name a file, or add --dry-run.",
    zh: "--fix \u65E0\u6CD5\u5199\u56DE\u6807\u51C6\u8F93\u5165\u3002\u8BF7\u6307\u5B9A\u6587\u4EF6\uFF0C\u6216\u52A0\u4E0A --dry-run\u3002"
  },
  "fix.unwritten": { en: "{file} was left as it is: {cause}", zh: "{file} \u4FDD\u6301\u539F\u6837\uFF1A{cause}" },
  "fix.changed": {
    en: "it changed while it was being repaired. Run --fix again.",
    zh: "\u4FEE\u590D\u671F\u95F4\u5B83\u88AB\u6539\u52A8\u4E86\u3002\u8BF7\u91CD\u65B0\u8FD0\u884C --fix\u3002"
  },
  "fix.linked": {
    en: "it has other hard links, which a repair would part it from. Edit it by hand.",
    zh: "\u5B83\u8FD8\u6709\u5176\u4ED6\u786C\u94FE\u63A5\uFF0C\u4FEE\u590D\u4F1A\u65AD\u5F00\u8FD9\u4E9B\u94FE\u63A5\u3002\u8BF7\u624B\u52A8\u7F16\u8F91\u3002"
  },
  "fix.owner": {
    en: "a repair would change its owner or group. Run --fix as its owner.",
    zh: "\u4FEE\u590D\u4F1A\u6539\u53D8\u5B83\u7684\u5C5E\u4E3B\u6216\u5C5E\u7EC4\u3002\u8BF7\u4EE5\u5176\u5C5E\u4E3B\u8EAB\u4EFD\u8FD0\u884C --fix\u3002"
  },
  "baseline.absent": {
    en: "the baseline {file} is not there. To write it, add --update-baseline.",
    zh: "\u57FA\u7EBF\u6587\u4EF6 {file} \u4E0D\u5B58\u5728\u3002\u5982\u9700\u751F\u6210\uFF0C\u8BF7\u52A0\u4E0A --update-baseline\u3002"
  },
  "baseline.value": { en: "{value} does not belong there.", zh: "\u6B64\u5904\u4E0D\u80FD\u662F {value}\u3002" },
  "baseline.invalid": {
    en: "{fault} Correct it, or delete the file and write it anew with --update-baseline.",
    zh: "{fault}\u8BF7\u6539\u6B63\uFF0C\u6216\u5220\u9664\u6B64\u6587\u4EF6\u540E\u7528 --update-baseline \u91CD\u65B0\u751F\u6210\u3002"
  },
  "baseline.saved": { en: "Wrote the baseline {file}", zh: "\u5DF2\u5199\u5165\u57FA\u7EBF\u6587\u4EF6 {file}" },
  "baseline.kept": {
    en: "The baseline {file} was not written, because of the errors above.",
    zh: "\u7531\u4E8E\u4E0A\u8FF0\u9519\u8BEF\uFF0C\u672A\u5199\u5165\u57FA\u7EBF\u6587\u4EF6 {file}\u3002"
  }
});

// lib/cli/git/changes.ts
var import_node_fs12 = __toESM(require("node:fs"));
var import_node_path12 = __toESM(require("node:path"));

// lib/core/messages/command/git.ts
var say10 = catalog({
  "git.absent": {
    en: "git failed: it is not on the PATH. Install Git.",
    zh: "\u65E0\u6CD5\u8FD0\u884C git\uFF1A\u5B83\u4E0D\u5728 PATH \u4E2D\u3002\u8BF7\u5B89\u88C5 Git\u3002"
  },
  "git.failed": { en: "git failed: {cause}", zh: "git \u8FD0\u884C\u5931\u8D25\uFF1A{cause}" },
  "git.silent": { en: "it gave no reason", zh: "\u5B83\u6CA1\u6709\u8BF4\u660E\u539F\u56E0" },
  "git.no-path": {
    en: "{path} is no file or folder of this repository. Check its spelling.",
    zh: "\u6B64\u4ED3\u5E93\u4E2D\u6CA1\u6709 {path} \u8FD9\u4E2A\u6587\u4EF6\u6216\u6587\u4EF6\u5939\u3002\u8BF7\u68C0\u67E5\u62FC\u5199\u3002"
  },
  "git.no-range": {
    en: "{word} is neither a range of commits nor a path that Git knows. Check its spelling, or fetch it.",
    zh: "{word} \u65E2\u4E0D\u662F\u63D0\u4EA4\u8303\u56F4\uFF0C\u4E5F\u4E0D\u662F Git \u8BA4\u8BC6\u7684\u8DEF\u5F84\u3002\u8BF7\u68C0\u67E5\u62FC\u5199\uFF0C\u6216\u5148\u62C9\u53D6\u5B83\u3002"
  },
  "git.no-commit": {
    en: "--diff: Git knows no commit {base}. Check its spelling, or fetch it.",
    zh: "--diff\uFF1AGit \u627E\u4E0D\u5230\u63D0\u4EA4 {base}\u3002\u8BF7\u68C0\u67E5\u62FC\u5199\uFF0C\u6216\u5148\u62C9\u53D6\u5B83\u3002"
  },
  "git.no-fork": {
    en: "--diff: {base} and HEAD have no commit in common.",
    zh: "--diff\uFF1A{base} \u4E0E HEAD \u6CA1\u6709\u5171\u540C\u7684\u63D0\u4EA4\u3002"
  },
  "git.deepen": {
    en: "This clone is shallow: run `git fetch --unshallow`, or in CI set fetch-depth or GIT_DEPTH to 0.",
    zh: "\u8FD9\u662F\u6D45\u514B\u9686\uFF1A\u8BF7\u8FD0\u884C `git fetch --unshallow`\uFF0C\u6216\u5728 CI \u4E2D\u628A fetch-depth \u6216 GIT_DEPTH \u8BBE\u4E3A 0\u3002"
  },
  "git.shallow": {
    en: "this clone is shallow, so its oldest commit seems to add every line. `git fetch --unshallow` gets the rest.",
    zh: "\u8FD9\u662F\u6D45\u514B\u9686\uFF0C\u6700\u65E9\u7684\u63D0\u4EA4\u770B\u8D77\u6765\u50CF\u662F\u6DFB\u52A0\u4E86\u6240\u6709\u884C\u3002`git fetch --unshallow` \u53EF\u53D6\u56DE\u5176\u4F59\u5386\u53F2\u3002"
  },
  "git.partial": {
    en: "this is a partial clone, so {count} {count|blob|blobs} that it lacks will first be fetched from {remote}. A shorter range fetches less.",
    zh: "\u8FD9\u662F\u90E8\u5206\u514B\u9686\uFF0C\u5C06\u5148\u4ECE {remote} \u6279\u91CF\u62C9\u53D6\u7F3A\u5C11\u7684 {count} \u4E2A\u6587\u4EF6\u7248\u672C\u3002\u8303\u56F4\u8D8A\u5C0F\uFF0C\u62C9\u53D6\u8D8A\u5C11\u3002"
  },
  "git.unfetched": {
    en: "they could not be fetched, and are skipped ({cause}).",
    zh: "\u65E0\u6CD5\u62C9\u53D6\u8FD9\u4E9B\u5185\u5BB9\uFF0C\u5C06\u8DF3\u8FC7\u5B83\u4EEC\uFF08{cause}\uFF09\u3002"
  }
});

// lib/cli/scan/legacy.ts
var UNKNOWN = "?";
var HIGH_BYTE = /[\x80-\xff]/g;
var UTF8_RUN = /(?:[\xe0-\xef][\x80-\xbf]{2}){2}/;
var UTF8_LONG = /[\xe0-\xf4][\x80-\xbf]{2}/;
var GBK_PAIR = /[\xa1-\xa3\xb0-\xf7][\xa1-\xfe]/g;
var GBK_WORD = /(?:[\xb0-\xd7][\xa1-\xfe]){2}/;
var INVISIBLE = /\xe2\x80[\x8b-\x8f\xaa-\xae]|\xe2\x81[\xa0-\xa9]|\xf3\xa0[\x80-\x87][\x80-\xbf]/;
var bytesOf = (text3) => Buffer.from(text3, "latin1");
var AS_UTF8 = { characters: /[\xc0-\xff][\x80-\xbf]+/g, decode: (bytes) => bytesOf(bytes).toString() };
var AS_LATIN = {
  characters: new RegExp(`${INVISIBLE.source}|[\\x80-\\xbf]`, "g"),
  decode: (bytes) => bytes.length > 1 ? AS_UTF8.decode(bytes) : UNKNOWN
};
function asGbk() {
  const decoder = new TextDecoder("gbk");
  return {
    characters: /[\x81-\xfe][\x40-\x7e\x80-\xfe]|[\x80-\xff]/g,
    decode: (bytes) => decoder.decode(bytesOf(bytes)).replace(/[\ufffd\p{Co}]/gu, UNKNOWN)
  };
}
var highBytes = (text3) => text3.length - text3.replace(HIGH_BYTE, "").length;
var unpaired = (text3) => highBytes(text3.replace(GBK_PAIR, ""));
function isUtf82(line) {
  const isTelling = UTF8_RUN.test(line) || UTF8_LONG.test(line) && unpaired(line) > 0;
  return isTelling && Buffer.from(AS_UTF8.decode(line)).equals(bytesOf(line));
}
function linesOf(bytes) {
  const lines = bytes.toString("latin1").split(/(?<=[\r\n])/);
  const inUtf8 = lines.map(isUtf82);
  const rest = lines.filter((_, index) => !inUtf8[index]).join("");
  const usual = GBK_WORD.test(rest) && unpaired(rest) <= highBytes(rest) / 10 ? asGbk() : AS_LATIN;
  return lines.map((line, index) => [line, inUtf8[index] ? AS_UTF8 : usual]);
}
function decodeLegacy(bytes) {
  return linesOf(bytes).map(([line, { characters, decode: decode2 }]) => line.replace(characters, decode2)).join("");
}
function legacyOffsets(bytes) {
  const offsets = new Uint32Array(bytes.length + 1);
  let units = 0;
  let start = 0;
  for (const [line, { characters, decode: decode2 }] of linesOf(bytes)) {
    let at = 0;
    for (const match of line.matchAll(characters)) {
      while (at < match.index) offsets[units++] = start + at++;
      offsets.fill(start + at, units, units += decode2(match[0]).length);
      at += match[0].length;
    }
    while (at < line.length) offsets[units++] = start + at++;
    start += line.length;
  }
  offsets[units] = start;
  return offsets;
}

// lib/cli/scan/content.ts
var MAX_MEGABYTES = 10;
var MAX_BYTES4 = MAX_MEGABYTES * 1024 * 1024;
var MESSAGE = { path: "COMMIT_EDITMSG", file: "<commit message>", isMessage: true };
var nameOf = (version3) => version3.path ?? version3.file;
var HEADER = 16;
function countControls(bytes) {
  let count3 = 0;
  for (const byte of bytes) if (byte < 9 || byte > 13 && byte < 32 && byte !== 27) count3++;
  return count3;
}
function isBinary(bytes, isUtf83) {
  const firstNul = bytes.indexOf(0);
  if (firstNul < 0 && isUtf83) return false;
  if (firstNul >= 0 && (!isUtf83 || firstNul < HEADER)) return true;
  return countControls(bytes) > Math.max(1, bytes.length / 100);
}
function decode(bytes) {
  const unicode = decodeUnicode(bytes);
  const binary = encodingOf(bytes) === "utf-8" ? isBinary(bytes, unicode !== void 0) : unicode?.includes("\0");
  return binary ? void 0 : unicode ?? decodeLegacy(bytes);
}
var otherLineEnds = (text3) => text3.includes("\n") ? /(?<!\r)\r\n/g : /\r/g;
function contentOf(bytes) {
  const text3 = decode(bytes);
  if (text3 === void 0) return { skipped: "binary" };
  return { text: text3.includes("\r") ? text3.replace(otherLineEnds(text3), "\n") : text3, bytes };
}

// lib/cli/git/git.ts
var import_node_child_process = require("node:child_process");

// lib/cli/programs.ts
var import_node_fs10 = __toESM(require("node:fs"));
var import_node_path10 = __toESM(require("node:path"));
function isProgram2(file2) {
  try {
    import_node_fs10.default.accessSync(file2, import_node_fs10.default.constants.X_OK);
    return import_node_fs10.default.statSync(file2).isFile();
  } catch {
    return false;
  }
}
function findProgram(name, windowsEndings) {
  const endings = process.platform === "win32" ? windowsEndings : [""];
  return (process.env.PATH ?? "").split(import_node_path10.default.delimiter).map((folder) => folder.replaceAll('"', "")).filter((folder) => import_node_path10.default.isAbsolute(folder)).flatMap((folder) => endings.map((ending) => import_node_path10.default.join(folder, name + ending))).find(isProgram2);
}

// lib/cli/git/git.ts
var MAX_COMPLAINT = 2e3;
var MAX_ANSWER = 256 * 1024 * 1024;
var ALWAYS = ["--literal-pathspecs", "--no-replace-objects", "-c", "core.fsmonitor=false"];
var program;
function gitProgram() {
  program ??= findProgram("git", [".exe"]);
  if (program === void 0) throw new Explained(say10("git.absent"));
  return program;
}
function spawnOptions(folder, env = process.env) {
  const kept = Object.entries(env).filter(([name]) => !/^GIT_\w+_PATHSPECS$/i.test(name));
  return { cwd: folder, env: Object.fromEntries(kept), windowsHide: true };
}
function failure(complaint2) {
  const cause = complaint2.slice(0, MAX_COMPLAINT).trim().replaceAll("\n", " ");
  return new Explained(say10("git.failed", { cause: cause || say10("git.silent") }));
}
var ByteReader = class {
  chunks;
  unread = Buffer.alloc(0);
  constructor(stream) {
    this.chunks = stream[Symbol.asyncIterator]();
  }
  /** The text up to the next `delimiter`, which is dropped; `undefined` at the end of the stream. */
  async until(delimiter) {
    const parts = [];
    while (await this.hasMore()) {
      const end = this.unread.indexOf(delimiter);
      parts.push(this.advance(end < 0 ? this.unread.length : end + 1));
      if (end >= 0) return Buffer.concat(parts).toString().slice(0, -1);
    }
    return void 0;
  }
  /** The next `count` bytes, or none of them unless `keep`; `undefined` if the stream ends first. */
  async take(count3, keep) {
    const parts = [];
    for (let left = count3; left > 0; ) {
      if (!await this.hasMore()) return void 0;
      const part = this.advance(left);
      left -= part.length;
      if (keep) parts.push(part);
    }
    return Buffer.concat(parts);
  }
  advance(count3) {
    const part = this.unread.subarray(0, count3);
    this.unread = this.unread.subarray(count3);
    return part;
  }
  async hasMore() {
    while (this.unread.length === 0) {
      const next = await this.chunks.next();
      if (next.done) return false;
      this.unread = next.value;
    }
    return true;
  }
};
var Git = class {
  process;
  reader;
  /** Why it failed, if it did. */
  failure;
  constructor(folder, args, env) {
    const child = (0, import_node_child_process.spawn)(gitProgram(), [...ALWAYS, ...args], spawnOptions(folder, env));
    let complaint2 = "";
    child.stderr.setEncoding("utf8").on("data", (text3) => {
      complaint2 = (complaint2 + text3).slice(0, MAX_COMPLAINT);
    });
    child.stdin.on("error", () => {
    });
    this.process = child;
    this.failure = new Promise((resolve) => {
      child.on("error", (error) => resolve(failure(error.message)));
      child.on("close", (status2) => resolve(status2 === 0 ? void 0 : failure(complaint2)));
    });
  }
  /** Made when first wanted, so that the output may be piped elsewhere instead. */
  get output() {
    return this.reader ??= new ByteReader(this.process.stdout);
  }
  /** Waits for the end, and throws what git said if it failed. */
  async succeeded() {
    const error = await this.failure;
    if (error) throw error;
  }
  stop() {
    this.process.stdin.destroy();
    this.process.stdout.destroy();
  }
};
function askGit(folder, args, input, env) {
  const options = { ...spawnOptions(folder, env), input, encoding: "utf8", maxBuffer: MAX_ANSWER };
  const { status: status2, stdout, stderr, error } = (0, import_node_child_process.spawnSync)(gitProgram(), [...ALWAYS, ...args], options);
  if (status2 !== 0) throw failure(stderr || (error?.message ?? ""));
  return stdout.replace(/\n$/, "");
}
function tryGit(folder, args, input, env) {
  try {
    return askGit(folder, args, input, env);
  } catch {
    return void 0;
  }
}

// lib/cli/git/raw.ts
var RAW = ["--raw", "-z", "--no-abbrev", "--no-color", "--ignore-submodules=none"];
var COMMIT_HEADER = ["--format=%H%x00%an <%ae>%x00%B", "--encoding=UTF-8"];
var blobsOf = (change) => change.isSubmodule ? [] : [change, ...change.earlier];
var SUBMODULE = "160000";
var isFile = (mode = "") => mode.startsWith("100");
async function commitFrom(id, next) {
  const author = await next();
  const message = await next();
  const coAuthors = Array.from(message.matchAll(/^co-authored-by:(.+)/gim), ([, name = ""]) => name.trim());
  return { id, author, coAuthors, message };
}
async function* parseRaw(output) {
  const next = async () => await output.until("\0") ?? "";
  let commit;
  for (let field; (field = (await output.until("\0"))?.trimStart()) !== void 0; ) {
    const parents = field.lastIndexOf(":") + 1;
    if (parents === 0) {
      if (field) yield commit = await commitFrom(field, next);
      continue;
    }
    const words2 = field.slice(parents).split(" ");
    const oldPaths = [];
    if (parents > 1 || /^[RC]/.test(words2.at(-1))) while (oldPaths.length < parents) oldPaths.push(await next());
    const path26 = await next();
    const blobs = words2.slice(parents + 1, -1).map((id, side) => ({ id, path: oldPaths[side] ?? path26 }));
    const earlier = blobs.slice(0, parents).filter((_, side) => isFile(words2[side]));
    const isSubmodule = words2[parents] === SUBMODULE;
    if (isSubmodule || isFile(words2[parents])) yield { ...blobs[parents], commit, isSubmodule, earlier };
  }
}
async function* changesIn(entries) {
  for await (const entry2 of entries) if ("path" in entry2) yield entry2;
}

// lib/cli/git/blobs.ts
var asInput = (ids) => `${[...ids].join("\n")}
`;
var Blobs = class {
  top;
  env;
  catFile;
  expected = [];
  constructor(top, env = process.env) {
    this.top = top;
    this.env = env;
  }
  /** Asks for blobs ahead, which spares a round trip for each. They must then be read in this order. */
  expect(ids) {
    this.expected.push(...ids);
    if (ids.length > 0) this.catFile?.process.stdin.write(asInput(ids));
  }
  async read(id) {
    if (this.expected.length === 0) this.expect([id]);
    const { output } = this.running();
    this.expected.shift();
    const header = await output.until("\n");
    if (header?.endsWith(" missing")) return { skipped: "missing" };
    const size = Number(header?.split(" ")[2]);
    const bytes = header === void 0 ? void 0 : await output.take(size + 1, size <= MAX_BYTES4);
    if (bytes) return size > MAX_BYTES4 ? { skipped: "large" } : contentOf(bytes.subarray(0, size));
    this.close();
    return { skipped: "missing" };
  }
  /** The blob's text, or `undefined` if it has none that can be read. */
  async text(id) {
    const content = await this.read(id);
    return "text" in content ? content.text : void 0;
  }
  close() {
    this.catFile?.stop();
    this.catFile = void 0;
  }
  running() {
    if (!this.catFile) {
      this.catFile = new Git(this.top, ["cat-file", "--batch"], this.env);
      this.expect(this.expected.splice(0));
    }
    return this.catFile;
  }
};
var BATCH2 = 2e4;
function promisorOf(top) {
  const keys = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`;
  const settings = tryGit(top, ["config", "--get-regexp", keys]) ?? "";
  const [, remote, extension] = /^remote\.(.+)\.promisor true$|^extensions\.partialclone (.+)$/m.exec(settings) ?? [];
  return remote ?? extension;
}
async function* missingBlobs(top, changes) {
  const lessPresent = (ids) => {
    const question = ["rev-list", "--objects", "--missing=allow-any", "--ignore-missing", "--stdin"];
    for (const line of tryGit(top, question, asInput(ids))?.split("\n") ?? []) ids.delete(line.trim());
    return ids;
  };
  let wanted = /* @__PURE__ */ new Set();
  for await (const change of changes) {
    for (const blob of blobsOf(change)) wanted.add(blob.id);
    if (wanted.size < BATCH2) continue;
    yield lessPresent(wanted);
    wanted = /* @__PURE__ */ new Set();
  }
  yield lessPresent(wanted);
}
async function fetchMissing(top, changes) {
  const remote = promisorOf(top);
  if (remote === void 0) return process.env;
  const fetch = ["-c", "fetch.negotiationAlgorithm=noop", "fetch", "--quiet", "--no-tags", "--no-write-fetch-head"];
  const options = ["--recurse-submodules=no", "--filter=blob:none", "--stdin", "--end-of-options", remote];
  try {
    for await (const ids of missingBlobs(top, changes)) {
      if (ids.size === 0) continue;
      warn(say10("git.partial", { remote, count: ids.size }));
      askGit(top, [...fetch, ...options], asInput(ids));
    }
    return process.env;
  } catch (error) {
    warn(say10("git.unfetched", { cause: explain(error) }));
    return { ...process.env, GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "none" };
  }
}

// lib/cli/git/repository.ts
var import_node_fs11 = __toESM(require("node:fs"));
var import_node_path11 = __toESM(require("node:path"));
var BATCH3 = 64;
var Repository = class {
  top = import_node_path11.default.resolve(askGit(".", ["rev-parse", "--show-cdup"]));
  scope;
  isPresent;
  constructor(scopes) {
    this.scope = scopes.at(process.cwd(), this.top);
  }
  /** The commit that `name` stands for, if any. */
  commitOf(name) {
    return tryGit(this.top, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`]);
  }
  isShallow() {
    return askGit(this.top, ["rev-parse", "--is-shallow-repository"]) === "true";
  }
  /** Whether a path is on the disk, in the index, or in any commit. */
  knows(given) {
    if (!isInside(this.top, given)) return false;
    const lists = (...args) => !!tryGit(this.top, [...args, "--", this.fromTop(given)]);
    return import_node_fs11.default.existsSync(given) || lists("ls-files") || lists("rev-list", "--max-count=1", "--all");
  }
  /** Git would answer a mistyped path with no changes, which looks clean. */
  pathspec(paths) {
    const unknown3 = paths.find((given) => !this.knows(given));
    if (unknown3 !== void 0) throw new Explained(say10("git.no-path", { path: quote(unknown3) }));
    return ["--", ...paths.map((given) => this.fromTop(given))];
  }
  /** Each commit's message and each changed file, with the texts that it replaces. */
  async *versions(entries, env) {
    const { scope } = this;
    const blobs = new Blobs(this.top, env);
    try {
      for await (const batch of this.batches(entries)) {
        blobs.expect(batch.flatMap((entry2) => "path" in entry2 ? blobsOf(entry2).map((blob) => blob.id) : []));
        for (const entry2 of batch) {
          if ("path" in entry2) yield await this.version(entry2, blobs);
          else yield { ...MESSAGE, scope, commit: entry2, content: { text: entry2.message } };
        }
      }
    } finally {
      blobs.close();
    }
  }
  /** The entries that are to be scanned, some at a time. */
  async *batches(entries) {
    const batch = [];
    for await (const entry2 of entries) {
      const kept = "path" in entry2 ? this.toJudge(entry2) : entry2;
      if (kept && batch.push(kept) >= BATCH3) yield batch.splice(0);
    }
    yield batch;
  }
  toJudge(change) {
    if (this.scope.excludes(change.path)) return void 0;
    const earlier = change.earlier.filter((blob) => blob.path === change.path || !this.scope.excludes(blob.path));
    return earlier.some((blob) => blob.id === change.id) ? void 0 : { ...change, earlier };
  }
  async version(change, blobs) {
    const [own, ...replaced] = blobsOf(change);
    const content = own ? await blobs.read(own.id) : { skipped: "submodule" };
    const earlier = replaced.length > 0 ? [] : [""];
    for (const blob of replaced) earlier.push(await blobs.text(blob.id) ?? "");
    const file2 = withSlashes(import_node_path11.default.relative(".", import_node_path11.default.join(this.top, change.path)));
    const isGone = change.commit && (() => !(this.isPresent ??= this.presence())(change.path));
    return { file: file2, path: change.path, scope: this.scope, commit: change.commit, content, earlier, isGone };
  }
  /** Tells whether a file still exists: on the disk, or in `HEAD` if the repository is bare. */
  presence() {
    if (askGit(this.top, ["rev-parse", "--is-inside-work-tree"]) === "true")
      return (file2) => import_node_fs11.default.existsSync(import_node_path11.default.join(this.top, file2));
    const files = new Set(tryGit(this.top, ["ls-tree", "-r", "-z", "--name-only", "HEAD"])?.split("\0"));
    return (file2) => files.has(file2);
  }
  fromTop(given) {
    return withSlashes(import_node_path11.default.relative(this.top, given)) || ".";
  }
};

// lib/cli/git/changes.ts
var EXACT_RENAMES = "--find-renames=100%";
async function* entriesOf(top, args) {
  const git = new Git(top, args);
  try {
    yield* parseRaw(git.output);
    await git.succeeded();
  } finally {
    git.stop();
  }
}
var diff = (top, args) => changesIn(entriesOf(top, ["diff", ...RAW, "--find-renames", ...args]));
function mergeHeads(top) {
  const file2 = import_node_path12.default.resolve(top, askGit(top, ["rev-parse", "--git-path", "MERGE_HEAD"]));
  const saved = unlessMissing(() => import_node_fs12.default.readFileSync(file2, "utf8"));
  const named2 = Object.keys(process.env).filter((name) => name.startsWith("GITHEAD_"));
  return (saved ?? named2.join(" ").toLowerCase()).match(/[\da-f]{40,64}/g) ?? [];
}
async function* stagedChanges(top, pathspec) {
  const sides = [];
  for (const head2 of mergeHeads(top)) {
    const side = /* @__PURE__ */ new Map();
    for await (const change of diff(top, ["--cached", head2, ...pathspec])) side.set(change.path, change);
    sides.push(side);
  }
  for await (const change of diff(top, ["--cached", ...pathspec])) {
    const others = sides.flatMap((side) => side.get(change.path) ?? []);
    if (others.length === sides.length) yield { ...change, earlier: [change, ...others].flatMap((one) => one.earlier) };
  }
}
function stagedFiles(paths, scopes) {
  const repository = new Repository(scopes);
  return repository.versions(stagedChanges(repository.top, repository.pathspec(paths)));
}
async function* filesSince(base, paths, scopes) {
  const repository = new Repository(scopes);
  const commit = repository.commitOf(base);
  const fork = commit && tryGit(repository.top, ["merge-base", commit, "HEAD"]);
  if (!fork) {
    const cause = say10(commit ? "git.no-fork" : "git.no-commit", { base: quote(base) });
    throw new Explained(sentences(cause, repository.isShallow() ? say10("git.deepen") : void 0));
  }
  const pathspec = repository.pathspec(paths);
  const args = [fork, "HEAD", ...pathspec];
  const env = await fetchMissing(repository.top, diff(repository.top, [EXACT_RENAMES, ...args]));
  yield* repository.versions(diff(repository.top, args), env);
  const log = ["log", "-z", "--reverse", "--no-show-signature", "--no-notes", "--no-follow", ...COMMIT_HEADER];
  yield* repository.versions(entriesOf(repository.top, [...log, `${commit}..HEAD`, ...pathspec]), env);
}
async function* walk(top, revisions, diffOptions, env) {
  const options = ["--stdin", "-r", "-c", "--combined-all-paths", "--root", ...COMMIT_HEADER, ...RAW];
  const commits = new Git(top, ["rev-list", "--reverse", "--topo-order", ...revisions, "--"]);
  const diffs = new Git(top, ["diff-tree", ...options, ...diffOptions], env);
  try {
    commits.process.stdout.pipe(diffs.process.stdin);
    yield* parseRaw(diffs.output);
    await diffs.succeeded();
    await commits.succeeded();
  } finally {
    commits.stop();
    diffs.stop();
  }
}
async function* withRenames(walkWith) {
  let done = 0;
  try {
    for await (const entry2 of walkWith("--find-renames")) {
      if (!("path" in entry2)) done++;
      yield entry2;
    }
  } catch {
    let seen = 0;
    for await (const entry2 of walkWith(EXACT_RENAMES)) {
      if (!("path" in entry2)) seen++;
      if (seen > done) yield entry2;
    }
  }
}
function split(repository, words2, afterDashes) {
  const [first, ...rest] = words2;
  if (first === void 0) return [void 0, []];
  const isRange = () => tryGit(repository.top, ["rev-list", "--max-count=0", "--end-of-options", first, "--"]) !== void 0;
  if (afterDashes < words2.length && isRange()) return [first, rest];
  if (repository.knows(first)) return [void 0, words2];
  if (isRange()) return [first, rest];
  throw new Explained(say10("git.no-range", { word: quote(first) }));
}
function history(words2, afterDashes, scopes) {
  const repository = new Repository(scopes);
  const { top } = repository;
  const [given, paths] = split(repository, words2, afterDashes);
  const revisions = given === void 0 ? ["--ignore-missing", "HEAD"] : ["--end-of-options", given];
  const pathspec = repository.pathspec(paths);
  const selection = paths.length > 0 ? pathspec : ["--always", ...pathspec];
  if (repository.isShallow()) warn(say10("git.shallow"));
  async function* versions() {
    const env = await fetchMissing(top, changesIn(walk(top, revisions, [EXACT_RENAMES, ...selection])));
    const entries = withRenames((renames) => walk(top, revisions, [renames, ...selection], env));
    yield* repository.versions(entries, env);
  }
  const count3 = () => Number(tryGit(top, ["rev-list", "--count", "--full-history", ...revisions, ...pathspec]) ?? 0);
  return { versions: versions(), count: count3 };
}

// lib/cli/scan/findings.ts
var import_node_crypto5 = require("node:crypto");
var SAMPLE_LENGTH = 120;
var FINGERPRINT_REACH = 200;
var Lines = class {
  masked;
  /** Where each line starts, and where one more would. */
  starts = [0];
  constructor(text3) {
    this.masked = maskSecrets(text3);
    for (let at = text3.indexOf("\n"); at >= 0; at = text3.indexOf("\n", at + 1)) this.starts.push(at + 1);
    this.starts.push(text3.length + 1);
  }
  lineAt(offset) {
    return pieceAt(this.starts, offset) + 1;
  }
  regionOf({ start, end }) {
    const line = this.lineAt(start);
    const endLine = this.lineAt(Math.max(start, end - 1));
    return { line, column: start - this.starts[line - 1] + 1, endLine, endColumn: end - this.starts[endLine - 1] + 1 };
  }
  sampleOf(span) {
    const { start, end } = this.widened(span, SAMPLE_LENGTH);
    return sampleAround(
      this.masked.slice(start, end),
      { start: span.start - start, end: span.end - start },
      SAMPLE_LENGTH
    );
  }
  /** The same for the same words, wherever the line moves and however it is indented. */
  fingerprintOf(span) {
    const { start, end } = this.widened(span, FINGERPRINT_REACH);
    const words2 = this.masked.slice(start, end).replace(/[ \t]+/g, "");
    return (0, import_node_crypto5.createHash)("sha256").update(words2).digest("hex").slice(0, 20);
  }
  /** `span` with up to `margin` more on each side, within its lines. */
  widened(span, margin) {
    const { line, endLine } = this.regionOf(span);
    const lineEnd = Math.max(span.end, this.starts[endLine] - 1);
    return { start: Math.max(this.starts[line - 1], span.start - margin), end: Math.min(lineEnd, span.end + margin) };
  }
};
function runsOf(hits, lines) {
  const runs = [];
  for (const hit of hits.sort((a, b) => a.start - b.start)) {
    const run2 = runs.at(-1);
    if (run2 && hit.start - run2.end <= SAMPLE_LENGTH && lines.lineAt(hit.start) <= lines.lineAt(run2.end - 1)) {
      run2.hits.push(hit);
      run2.end = Math.max(run2.end, hit.end);
    } else runs.push({ start: hit.start, end: hit.end, hits: [hit] });
  }
  return runs;
}
var editStarts = /* @__PURE__ */ new WeakMap();
function covers(repair, hit) {
  const starts = editStarts.get(repair) ?? repair.map((edit2) => edit2.start);
  editStarts.set(repair, starts);
  const edit = repair[pieceAt(starts, hit.start)];
  return edit !== void 0 && edit.start <= hit.start && hit.end <= edit.end;
}
function repairOf(hits, leaks) {
  const repairs = leaks.map((leak) => leak.repair ?? []).filter((repair) => repair.length > 0);
  const isRepaired = (hit) => !!hit.leak.repair || repairs.some((repair) => covers(repair, hit));
  return repairs.length > 0 && hits.every(isRepaired) ? repairs : void 0;
}
function findingOf({ hits, ...span }, lines) {
  const leaks = [...new Set(hits.map((hit) => hit.leak))];
  const detail = leaks.find((leak) => leak.detail)?.detail;
  return {
    ...lines.regionOf(span),
    ...lines.sampleOf(span),
    span,
    rule: hits.reduce((heaviest, hit) => hit.rule.weight > heaviest.rule.weight ? hit : heaviest).rule,
    rules: [...new Set(hits.map((hit) => hit.rule.id))],
    score: leaks.reduce((most, leak) => Math.max(most, leak.score), 0),
    fingerprint: lines.fingerprintOf(span),
    repair: repairOf(hits, leaks),
    detail: detail && { en: maskSecrets(detail.en), zh: maskSecrets(detail.zh) },
    lastCommit: leaks.find((leak) => leak.lastCommit)?.lastCommit
  };
}
function findingsIn(text3, leaks) {
  if (leaks.length === 0) return [];
  const lines = new Lines(text3);
  const hits = leaks.flatMap((leak) => leak.hits.map(({ start, end, rule }) => ({ start, end, rule, leak })));
  return runsOf(hits, lines).map((run2) => findingOf(run2, lines));
}
function excusedIn(text3, exemptions) {
  if (exemptions.length === 0) return [];
  const lines = new Lines(text3);
  return exemptions.map((exemption) => ({
    ...lines.regionOf(exemption),
    rule: exemption.rule.id,
    why: exemption.why,
    ...lines.sampleOf(exemption)
  })).sort((a, b) => a.line - b.line || a.column - b.column);
}
function groupedBy(findings, key) {
  const groups2 = /* @__PURE__ */ new Map();
  for (const finding of findings) {
    if (!groups2.get(key(finding))?.push(finding)) groups2.set(key(finding), [finding]);
  }
  return groups2;
}
var byFingerprint = (findings) => groupedBy(findings, (finding) => finding.fingerprint);

// lib/cli/scan/baseline.ts
var VERSION4 = 1;
var MAX_BYTES5 = 64 * 1024 * 1024;
var entrySchema = object({
  file: string(),
  rule: string(),
  fingerprint: pipe(string(), regex(/^[\da-f]{20}$/)),
  count: pipe(number(), safeInteger(), minValue(1))
});
var keyOf2 = (file2, fingerprint) => `${file2.normalize()}\0${fingerprint}`;
function describe({ input }, steps) {
  if (steps[0] === "version" && typeof input === "number" && input > VERSION4) return say7("json.newer");
  if (input === void 0)
    return say9("baseline.invalid", { fault: say7("json.missing-key", { key: quote(steps.at(-1)) }) });
  return say9("baseline.invalid", { fault: say9("baseline.value", { value: quote(input) }) });
}
function read(file2, mayBeNew) {
  const bytes = readBounded(file2, MAX_BYTES5);
  if (mayBeNew && (!bytes || decodeUnicode(bytes)?.trim() === "")) return [];
  if (!bytes) throw new Explained(say9("baseline.absent", { file: file2 }));
  const schema = object({ version: literal(VERSION4), findings: array(entrySchema) });
  return parseJsonFile(file2, bytes, schema, describe).findings;
}
var Baseline = class {
  file;
  entries;
  constructor(file2, mayBeNew) {
    this.file = file2;
    this.entries = new Map(read(file2, mayBeNew).map((entry2) => [keyOf2(entry2.file, entry2.fingerprint), entry2]));
  }
  /** Whether any of `findings` has the fingerprint of an accepted one. */
  knows(file2, findings) {
    return findings.some(({ fingerprint }) => this.entries.has(keyOf2(file2, fingerprint)));
  }
  /** Those of `findings` that are accepted. Of identical findings, the earliest use up the accepted count. */
  acceptedAmong(file2, findings) {
    const accepted = [...byFingerprint(findings)].flatMap(
      ([fingerprint, same]) => same.slice(0, this.countOf(file2, fingerprint))
    );
    return new Set(accepted);
  }
  /** Forgets the files that are about to be scanned again, so that the entries of repaired findings are dropped. */
  forget(isScanned) {
    for (const [key, { file: file2 }] of this.entries) if (isScanned(file2)) this.entries.delete(key);
  }
  accept(file2, findings) {
    for (const [fingerprint, same] of byFingerprint(findings)) {
      const count3 = Math.max(same.length, this.countOf(file2, fingerprint));
      this.entries.set(keyOf2(file2, fingerprint), { file: file2, rule: same.at(-1).rule.id, fingerprint, count: count3 });
    }
  }
  /** Sorted, with a line for each entry, so that the file merges well. */
  async save() {
    const lines = [...this.entries.keys()].sort().map((key) => `
    ${inertJson(this.entries.get(key))}`);
    const text3 = `{
  "version": ${VERSION4},
  "findings": [${lines.join(",")}
  ]
}
`;
    try {
      await replaceFile(this.file, () => text3, { mode: 420 });
    } catch (error) {
      throw new Explained(say7("disk.unwritable", { file: this.file, cause: explain(error) }));
    }
  }
  countOf(file2, fingerprint) {
    return this.entries.get(keyOf2(file2, fingerprint))?.count ?? 0;
  }
};

// lib/cli/scan/files.ts
var import_node_fs14 = __toESM(require("node:fs"));
var import_node_path14 = __toESM(require("node:path"));

// lib/cli/git/ignored.ts
var import_node_fs13 = __toESM(require("node:fs"));
var import_node_path13 = __toESM(require("node:path"));
var import_ignore_lists = require("./engine.js");
var LISTS = [".git/info/exclude", ".gitignore"];
var OF_A_HOOK = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR)$/;
function listed(ignored, prefix) {
  return {
    excludes: (entry2) => ignored.has((prefix + entry2).normalize()),
    enter: (name) => listed(ignored, `${prefix}${name}/`)
  };
}
function textIn(file2) {
  try {
    return import_node_fs13.default.statSync(file2, { throwIfNoEntry: false })?.isFile() ? (0, import_ignore_lists.linesOfList)(import_node_fs13.default.readFileSync(file2)) : [];
  } catch {
    return [];
  }
}
function readLists(folder) {
  const lines = LISTS.flatMap((list4) => textIn(import_node_path13.default.join(folder, list4)));
  return lines.length > 0 ? (0, import_ignore_lists.patternsOf)(lines) : void 0;
}
function askForIgnored(top, prefix) {
  if (!import_node_fs13.default.existsSync(import_node_path13.default.join(top, ".git"))) return void 0;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_A_HOOK.test(name)));
  const question = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const answer = tryGit(top, ["--git-dir=.git", "--work-tree=.", ...question, "--", prefix || "."], void 0, env);
  return answer === void 0 ? void 0 : new Set(answer.normalize().split("\0"));
}
function ignoredByGit(top, steps) {
  const prefixes = steps.map((_, index) => `${steps.slice(0, index + 1).join("/")}/`);
  const prefix = prefixes.at(-1) ?? "";
  const ignored = askForIgnored(top, prefix);
  if (ignored && !prefixes.some((folder) => ignored.has(folder.normalize()))) return listed(ignored, prefix);
  return steps.reduce((lists, step) => lists.enter(step), new import_ignore_lists.IgnoreLists(readLists, top));
}
function submodulesOf(top) {
  return textIn(import_node_path13.default.join(top, ".gitmodules")).flatMap((line) => /^\s*path\s*=\s*"?(.*?)"?\s*$/.exec(line)?.[1] ?? []);
}

// lib/cli/scan/files.ts
var STANDARD_INPUT = "-";
function readFile(location) {
  try {
    return unlessMissing(
      () => import_node_fs14.default.statSync(location).size > MAX_BYTES4 ? { skipped: "large" } : contentOf(import_node_fs14.default.readFileSync(location))
    );
  } catch (error) {
    return { error: explain(error) };
  }
}
async function readPipe(name, pipe2) {
  const chunks = [];
  let size = 0;
  for await (const chunk of pipe2) {
    size += chunk.length;
    if (size > MAX_BYTES4) throw new Explained(say9("scan.pipe-too-large", { name, megabytes: MAX_MEGABYTES }));
    chunks.push(chunk);
  }
  return contentOf(Buffer.concat(chunks));
}
function* walk2(folder, scope, read2) {
  const { shown, own } = folder;
  let entries;
  try {
    entries = import_node_fs14.default.readdirSync(folder.location, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    return yield { file: shown, scope, content: { error: explain(error) } };
  }
  if (entries.length === 0 && submodulesOf(scope.top).includes(folder.prefix.slice(0, -1))) {
    return yield { file: shown, scope, content: { skipped: "submodule" } };
  }
  const isRepository2 = folder.prefix !== "" && entries.some((entry2) => entry2.name.toString() === ".git");
  const git = isRepository2 ? ignoredByGit(folder.location.toString(), []) : folder.git;
  for (const entry2 of entries.sort((a, b) => a.name.compare(b.name))) {
    const name = entry2.name.toString();
    const step = entry2.isDirectory() ? `${name}/` : name;
    const prefix = folder.prefix + step;
    if (name === ".git" || git.excludes(step) || scope.matches(prefix) || own.excludes(step)) continue;
    const location = Buffer.concat([folder.location, Buffer.from(import_node_path14.default.sep), entry2.name]);
    const file2 = import_node_path14.default.posix.join(shown, name);
    const content = entry2.isFile() ? read2(location) : void 0;
    if (content) yield { file: file2, path: prefix, scope, location: location.toString(), content };
    else if (entry2.isDirectory()) {
      yield* walk2({ location, shown: file2, prefix, own: own.enter(name), git: git.enter(name) }, scope, read2);
    }
  }
}
var shownAs = (given) => withSlashes(isInside(".", given) ? import_node_path14.default.relative(".", given) || "." : import_node_path14.default.normalize(given));
function* folderAt(given, scopes, read2 = readFile) {
  const target = import_node_path14.default.resolve(given);
  const scope = scopes.at(target);
  const steps = stepsBetween(scope.top, target);
  const prefix = steps.map((step) => `${step}/`).join("");
  if (prefix && scope.excludes(prefix)) return;
  const own = steps.reduce((lists, step) => lists.enter(step), scope.lists());
  const git = ignoredByGit(scope.top, steps);
  yield* walk2({ location: Buffer.from(target), shown: shownAs(given), prefix, own, git }, scope, read2);
}
function named(given, scopes) {
  const scope = scopes.ofFile(import_node_path14.default.resolve(given));
  const fromTop = withSlashes(import_node_path14.default.relative(scope.top, given));
  return scope.excludes(fromTop) ? void 0 : { file: shownAs(given), path: fromTop, scope };
}
async function* versionsAt(given, scopes) {
  const stats2 = unlessMissing(() => import_node_fs14.default.statSync(given));
  if (!stats2) return yield { file: given, scope: scopes.at(process.cwd()), content: { error: say9("scan.absent") } };
  if (stats2.isDirectory()) return yield* folderAt(given, scopes);
  const version3 = named(given, scopes);
  if (!version3) return;
  if (!stats2.isFile()) return yield { ...version3, content: await readPipe(version3.file, import_node_fs14.default.createReadStream(given)) };
  yield { ...version3, location: import_node_path14.default.resolve(given), content: readFile(given) ?? { error: say9("scan.absent") } };
}
async function* standardInput(name, scopes) {
  const version3 = name === void 0 ? { file: "<stdin>", scope: scopes.at(process.cwd()) } : named(name, scopes);
  const content = await readPipe(say9("scan.stdin"), process.stdin);
  if (version3) yield { ...version3, content };
}
function nearestOf(targets, file2) {
  return targets.has(file2) || file2 === import_node_path14.default.dirname(file2) ? file2 : nearestOf(targets, import_node_path14.default.dirname(file2));
}
async function* filesAt(paths, inputName, scopes) {
  const byTarget = new Map(paths.map((given) => [given === STANDARD_INPUT ? given : import_node_path14.default.resolve(given), given]));
  for (const [target, given] of byTarget) {
    if (given === STANDARD_INPUT) yield* standardInput(inputName, scopes);
    else {
      for await (const version3 of versionsAt(given, scopes)) {
        if (byTarget.size === 1 || nearestOf(byTarget, import_node_path14.default.resolve(version3.file)) === target) yield version3;
      }
    }
  }
}
function countFiles(paths, scopes) {
  let count3 = 0;
  for (const given of paths) {
    if (!unlessMissing(() => import_node_fs14.default.statSync(given))?.isDirectory()) count3++;
    else count3 += totalOf2(folderAt(given, scopes, () => ({ text: "" })));
  }
  return count3;
}
var SCISSORS = /^\S+ -{24} >8 -{24}$[^]*/m;
async function* messagesAt(paths, scopes) {
  for (const given of paths) {
    const read2 = given === STANDARD_INPUT ? await readPipe(say9("scan.stdin"), process.stdin) : readFile(given);
    const content = read2 && "text" in read2 ? { text: read2.text.replace(SCISSORS, "") } : read2;
    yield {
      ...MESSAGE,
      file: content ? MESSAGE.file : given,
      scope: scopes.at(process.cwd()),
      content: content ?? { error: say9("scan.absent") }
    };
  }
}

// lib/cli/scan/formats/json.ts
var JsonList = class {
  opening;
  isOpen = false;
  constructor(opening) {
    this.opening = `${opening}[`;
  }
  add(items) {
    if (items.length === 0) return "";
    const text3 = `${this.isOpen ? "," : this.opening}
${items.join(",\n")}`;
    this.isOpen = true;
    return text3;
  }
  close() {
    return `${this.isOpen ? "" : this.opening}
]`;
  }
};
function findingJson(version3, finding) {
  const { file: file2, commit } = version3;
  const { line, column, endLine, endColumn, rule, rules, score, sample, hit, fingerprint, lastCommit } = finding;
  const place = { file: file2, line, column, endLine, endColumn };
  const origin2 = commit && { commit: commit.id, author: commit.author, coAuthors: commit.coAuthors };
  const repair = { fixable: finding.repair !== void 0, detail: finding.detail?.en, lastCommit };
  const cause = { rule: rule.id, family: rule.family, rules, score };
  const gone = version3.isGone?.() || void 0;
  return inertJson({ ...place, ...cause, ...origin2, gone, sample, hit, fingerprint, ...repair });
}
function excusedJson({ file: file2, commit }, { why, ...excused }) {
  return inertJson({ file: file2, ...excused, commit: commit?.id, code: why.code, why: why.en });
}
function jsonFormat(explain2 = false) {
  const list4 = new JsonList('{"findings":');
  const exemptions = [];
  return {
    add(version3, findings, excused) {
      for (const one of excused) exemptions.push(`
${excusedJson(version3, one)}`);
      return list4.add(findings.map((finding) => findingJson(version3, finding)));
    },
    close: (summary) => `${list4.close()}${explain2 ? `,"excused":[${exemptions.join(",")}
]` : ""},"summary":${inertJson(summary)}}
`
  };
}

// lib/cli/scan/formats/sarif.ts
var import_node_path15 = __toESM(require("node:path"));
var import_catalog3 = require("./engine.js");
var import_project_file = require("./engine.js");
var REMEDY = `Run \`${PROGRAM} scan --fix\`, or remove it by hand. If it is meant to be there, put a comment with \`injection-filter: allow\` on its line, or accept it in a baseline.`;
var MAX_RESULTS = 25e3;
function describeRule({ id, family, description }) {
  const full = `${description.en}. A language model can leave this in a file that it writes.`;
  return {
    id,
    name: id,
    shortDescription: { text: description.en },
    fullDescription: { text: full },
    help: { text: `${full} ${REMEDY}`, markdown: REMEDY },
    defaultConfiguration: { level: "error" },
    properties: { tags: [family] }
  };
}
function uriOf({ scope, path: fromTop, file: file2, commit }, checkout) {
  const target = import_node_path15.default.join(scope.top, fromTop ?? "");
  const inCheckout = !commit && fromTop !== void 0 && checkout !== void 0 && isInside(checkout, target);
  const relative = inCheckout ? withSlashes(import_node_path15.default.relative(checkout, target)) : fromTop ?? file2;
  return relative.split("/").map(encodeURIComponent).join("/");
}
function messageOf({ commit }, { rule, score, lastCommit }) {
  const facts = [`score ${score}`, commit && `added in ${commit.id}`, lastCommit && `last whole in ${lastCommit}`];
  return `${rule.description.en} (${facts.filter(Boolean).join(", ")})`;
}
function resultsOf(version3, findings, uri) {
  const seen = /* @__PURE__ */ new Map();
  return findings.map((finding) => {
    const { line, column, endLine, endColumn, rule, rules, score, fingerprint } = finding;
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    seen.set(fingerprint, (seen.get(fingerprint) ?? 0) + 1);
    return inertJson({
      ruleId: rule.id,
      level: "error",
      message: { text: messageOf(version3, finding) },
      locations: [{ physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region } }],
      // GitHub's action works out `primaryLocationLineHash` itself, and warns of any other value under that name.
      partialFingerprints: { "injectionFilter/v1": `${fingerprint}:${seen.get(fingerprint)}` },
      properties: { rules, score, commit: version3.commit?.id, author: version3.commit?.author }
    });
  });
}
function notificationOf(version3, finding) {
  const where = version3.isMessage ? "a commit's message" : "a file that no longer exists";
  const text3 = `In ${where}: ${messageOf(version3, finding)}`;
  return { level: "warning", message: { text: text3 }, associatedRule: { id: finding.rule.id } };
}
function sarifFormat() {
  const tool = inertJson({ driver: { name: PROGRAM, version, rules: import_catalog3.RULES.map(describeRule) } });
  const log = '"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0"';
  const results = new JsonList(`{${log},"runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":`);
  const toolExecutionNotifications = [];
  const checkout = (0, import_project_file.repositoryOf)(process.cwd());
  let room = MAX_RESULTS;
  return {
    add(version3, all) {
      const findings = all.slice(0, Math.max(0, room));
      room -= all.length;
      if (!version3.isMessage && !version3.isGone?.())
        return results.add(resultsOf(version3, findings, uriOf(version3, checkout)));
      for (const finding of findings) toolExecutionNotifications.push(notificationOf(version3, finding));
      return "";
    },
    close(summary) {
      if (room < 0) {
        const leftOut = say9("sarif.cut", { most: MAX_RESULTS, count: -room });
        toolExecutionNotifications.push({ level: "warning", message: { text: leftOut.en } });
        warn(leftOut);
      }
      const invocation = { executionSuccessful: summary.errors === 0, toolExecutionNotifications, properties: summary };
      return `${results.close()},"invocations":${inertJson([invocation])}}]}
`;
    }
  };
}

// lib/cli/scan/formats/text.ts
var MANY = 4;
var LINES_NAMED = 5;
var SHORT_ID = 12;
var aside = (text3) => styled("dim", words(text3));
var placeOf2 = ({ file: file2 }, { line, column }) => styled("bold", `${file2}:${line}:${column}`);
function originOf(version3) {
  const { commit } = version3;
  if (!commit) return [];
  const by = say9("found.commit", { id: commit.id.slice(0, SHORT_ID), author: commit.author });
  const others = commit.coAuthors.length > 0 ? [say9("found.co-authors", { names: commit.coAuthors.join(", ") })] : [];
  return [by, ...others, ...version3.isGone?.() ? [say9("found.gone")] : []].map(aside);
}
function moreOf(others) {
  const lines = [...new Set(others.map((other) => other.line))];
  const named2 = lines.slice(0, LINES_NAMED).join(", ") + (lines.length > LINES_NAMED ? ", \u2026" : "");
  return others.length > 0 ? say9("found.more", { count: others.length, total: others.length + 1, lines: named2 }) : void 0;
}
function folded2(findings) {
  const byRule = groupedBy(findings, (finding) => finding.rule.id);
  return findings.flatMap((finding) => {
    const all = byRule.get(finding.rule.id);
    if (all.length < MANY) return [[finding]];
    return all[0] === finding ? [all] : [];
  });
}
function findingLine(version3, group, { explain: explain2, fix }) {
  const [finding, ...others] = group;
  const { rule, score, detail, lastCommit } = finding;
  const remarks = [
    moreOf(others),
    // After `--fix`, what is listed is what it had to leave.
    fix ? say9("found.needs-person") : void 0,
    explain2 ? rule.description : void 0,
    detail,
    lastCommit === void 0 ? void 0 : say9("found.last-commit", { id: lastCommit.slice(0, SHORT_ID) })
  ].flatMap((remark) => remark ? aside(say9("found.remark", { remark })) : []);
  const head2 = [placeOf2(version3, finding), styled("yellow", rule.id), score, ...originOf(version3)];
  return `${[...head2, marked(finding).trim(), ...remarks].join("  ")}
`;
}
function excusedLine(version3, excused) {
  const head2 = [placeOf2(version3, excused), styled("dim", excused.rule), ...originOf(version3)];
  return `${[...head2, marked(excused).trim(), aside(say9("found.excused", { why: excused.why }))].join("  ")}
`;
}
function textFormat(options) {
  return {
    add(version3, findings, excused) {
      const groups2 = options["no-fold"] ? findings.map((finding) => [finding]) : folded2(findings);
      const lines = groups2.map((group) => findingLine(version3, group, options));
      return lines.join("") + excused.map((one) => excusedLine(version3, one)).join("");
    },
    close: () => ""
  };
}
function findingCounts({ findings, files, filesWithFindings, messagesWithFindings: messages }) {
  if (findings === 0) return [say9("summary.found", { findings, files })];
  const where = { findings, files: filesWithFindings };
  return [
    messages ? say9("summary.found-with-messages", { ...where, messages }) : say9("summary.found", where),
    say9("summary.scanned", { files })
  ];
}
function summaryLine(summary) {
  const { skipped, missing, submodules, accepted, errors } = summary;
  const counts = Object.entries({ ...skipped, missing, submodules, accepted, errors });
  const others = counts.flatMap(([name, count3]) => count3 ? say9(`summary.${name}`, { count: count3 }) : []);
  const parts = [...findingCounts(summary), ...others];
  return { en: parts.map((part) => part.en).join("; "), zh: parts.map((part) => part.zh).join("\uFF1B") };
}
function settingsLine({ kind, file: file2 = "" }) {
  return kind === "defaults" ? say9("settings.defaults") : say9(`settings.${kind}`, { file: file2 });
}

// lib/cli/scan/scanner.ts
var import_node_path17 = __toESM(require("node:path"));

// lib/hosts/dsh/saved/files.ts
var import_node_fs15 = __toESM(require("node:fs"));
var import_node_path16 = __toESM(require("node:path"));
var import_node_zlib = __toESM(require("node:zlib"));

// node_modules/fzstd/esm/index.mjs
var ab = ArrayBuffer;
var u8 = Uint8Array;
var u16 = Uint16Array;
var i16 = Int16Array;
var i32 = Int32Array;
var slc = function(v, s, e) {
  if (u8.prototype.slice)
    return u8.prototype.slice.call(v, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  var n = new u8(e - s);
  n.set(v.subarray(s, e));
  return n;
};
var fill3 = function(v, n, s, e) {
  if (u8.prototype.fill)
    return u8.prototype.fill.call(v, n, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  for (; s < e; ++s)
    v[s] = n;
  return v;
};
var cpw = function(v, t, s, e) {
  if (u8.prototype.copyWithin)
    return u8.prototype.copyWithin.call(v, t, s, e);
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  while (s < e) {
    v[t++] = v[s++];
  }
};
var ec = [
  "invalid zstd data",
  "window size too large (>2046MB)",
  "invalid block type",
  "FSE accuracy too high",
  "match distance too far back",
  "unexpected EOF"
];
var err = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err);
  if (!nt)
    throw e;
  return e;
};
var rb = function(d, b, n) {
  var i = 0, o = 0;
  for (; i < n; ++i)
    o |= d[b++] << (i << 3);
  return o;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var rzfh = function(dat, w) {
  var n3 = dat[0] | dat[1] << 8 | dat[2] << 16;
  if (n3 == 3126568 && dat[3] == 253) {
    var flg = dat[4];
    var ss = flg >> 5 & 1, cc = flg >> 2 & 1, df = flg & 3, fcf = flg >> 6;
    if (flg & 8)
      err(0);
    var bt = 6 - ss;
    var db = df == 3 ? 4 : df;
    var di = rb(dat, bt, db);
    bt += db;
    var fsb = fcf ? 1 << fcf : ss;
    var fss = rb(dat, bt, fsb) + (fcf == 1 && 256);
    var ws = fss;
    if (!ss) {
      var wb = 1 << 10 + (dat[5] >> 3);
      ws = wb + (wb >> 3) * (dat[5] & 7);
    }
    if (ws > 2145386496)
      err(1);
    var buf = new u8((w == 1 ? fss || ws : w ? 0 : ws) + 12);
    buf[0] = 1, buf[4] = 4, buf[8] = 8;
    return {
      b: bt + fsb,
      y: 0,
      l: 0,
      d: di,
      w: w && w != 1 ? w : buf.subarray(12),
      e: ws,
      o: new i32(buf.buffer, 0, 3),
      u: fss,
      c: cc,
      m: Math.min(131072, ws)
    };
  } else if ((n3 >> 4 | dat[3] << 20) == 25481893) {
    return b4(dat, 4) + 8;
  }
  err(0);
};
var msb = function(val) {
  var bits = 0;
  for (; 1 << bits <= val; ++bits)
    ;
  return bits - 1;
};
var rfse = function(dat, bt, mal) {
  var tpos = (bt << 3) + 4;
  var al = (dat[bt] & 15) + 5;
  if (al > mal)
    err(3);
  var sz = 1 << al;
  var probs = sz, sym = -1, re = -1, i = -1, ht = sz;
  var buf = new ab(512 + (sz << 2));
  var freq = new i16(buf, 0, 256);
  var dstate = new u16(buf, 0, 256);
  var nstate = new u16(buf, 512, sz);
  var bb1 = 512 + (sz << 1);
  var syms = new u8(buf, bb1, sz);
  var nbits = new u8(buf, bb1 + sz);
  while (sym < 255 && probs > 0) {
    var bits = msb(probs + 1);
    var cbt = tpos >> 3;
    var msk = (1 << bits + 1) - 1;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (tpos & 7) & msk;
    var msk1fb = (1 << bits) - 1;
    var msv = msk - probs - 1;
    var sval = val & msk1fb;
    if (sval < msv)
      tpos += bits, val = sval;
    else {
      tpos += bits + 1;
      if (val > msk1fb)
        val -= msv;
    }
    freq[++sym] = --val;
    if (val == -1) {
      probs += val;
      syms[--ht] = sym;
    } else
      probs -= val;
    if (!val) {
      do {
        var rbt = tpos >> 3;
        re = (dat[rbt] | dat[rbt + 1] << 8) >> (tpos & 7) & 3;
        tpos += 2;
        sym += re;
      } while (re == 3);
    }
  }
  if (sym > 255 || probs)
    err(0);
  var sympos = 0;
  var sstep = (sz >> 1) + (sz >> 3) + 3;
  var smask = sz - 1;
  for (var s = 0; s <= sym; ++s) {
    var sf = freq[s];
    if (sf < 1) {
      dstate[s] = -sf;
      continue;
    }
    for (i = 0; i < sf; ++i) {
      syms[sympos] = s;
      do {
        sympos = sympos + sstep & smask;
      } while (sympos >= ht);
    }
  }
  if (sympos)
    err(0);
  for (i = 0; i < sz; ++i) {
    var ns = dstate[syms[i]]++;
    var nb = nbits[i] = al - msb(ns);
    nstate[i] = (ns << nb) - sz;
  }
  return [tpos + 7 >> 3, {
    b: al,
    s: syms,
    n: nbits,
    t: nstate
  }];
};
var rhu = function(dat, bt) {
  var i = 0, wc = -1;
  var buf = new u8(292), hb = dat[bt];
  var hw = buf.subarray(0, 256);
  var rc = buf.subarray(256, 268);
  var ri = new u16(buf.buffer, 268);
  if (hb < 128) {
    var _a = rfse(dat, bt + 1, 6), ebt = _a[0], fdt = _a[1];
    bt += hb;
    var epos = ebt << 3;
    var lb = dat[bt];
    if (!lb)
      err(0);
    var st1 = 0, st2 = 0, btr1 = fdt.b, btr2 = btr1;
    var fpos = (++bt << 3) - 8 + msb(lb);
    for (; ; ) {
      fpos -= btr1;
      if (fpos < epos)
        break;
      var cbt = fpos >> 3;
      st1 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr1) - 1;
      hw[++wc] = fdt.s[st1];
      fpos -= btr2;
      if (fpos < epos)
        break;
      cbt = fpos >> 3;
      st2 += (dat[cbt] | dat[cbt + 1] << 8) >> (fpos & 7) & (1 << btr2) - 1;
      hw[++wc] = fdt.s[st2];
      btr1 = fdt.n[st1];
      st1 = fdt.t[st1];
      btr2 = fdt.n[st2];
      st2 = fdt.t[st2];
    }
    if (++wc > 255)
      err(0);
  } else {
    wc = hb - 127;
    for (; i < wc; i += 2) {
      var byte = dat[++bt];
      hw[i] = byte >> 4;
      hw[i + 1] = byte & 15;
    }
    ++bt;
  }
  var wes = 0;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    if (wt > 11)
      err(0);
    wes += wt && 1 << wt - 1;
  }
  var mb = msb(wes) + 1;
  var ts = 1 << mb;
  var rem = ts - wes;
  if (rem & rem - 1)
    err(0);
  hw[wc++] = msb(rem) + 1;
  for (i = 0; i < wc; ++i) {
    var wt = hw[i];
    ++rc[hw[i] = wt && mb + 1 - wt];
  }
  var hbuf = new u8(ts << 1);
  var syms = hbuf.subarray(0, ts), nb = hbuf.subarray(ts);
  ri[mb] = 0;
  for (i = mb; i > 0; --i) {
    var pv = ri[i];
    fill3(nb, i, pv, ri[i - 1] = pv + rc[i] * (1 << mb - i));
  }
  if (ri[0] != ts)
    err(0);
  for (i = 0; i < wc; ++i) {
    var bits = hw[i];
    if (bits) {
      var code = ri[bits];
      fill3(syms, i, code, ri[bits] = code + (1 << mb - bits));
    }
  }
  return [bt, {
    n: nb,
    b: mb,
    s: syms
  }];
};
var dllt = rfse(/* @__PURE__ */ new u8([
  81,
  16,
  99,
  140,
  49,
  198,
  24,
  99,
  12,
  33,
  196,
  24,
  99,
  102,
  102,
  134,
  70,
  146,
  4
]), 0, 6)[1];
var dmlt = rfse(/* @__PURE__ */ new u8([
  33,
  20,
  196,
  24,
  99,
  140,
  33,
  132,
  16,
  66,
  8,
  33,
  132,
  16,
  66,
  8,
  33,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  68,
  36,
  9
]), 0, 6)[1];
var doct = rfse(/* @__PURE__ */ new u8([
  32,
  132,
  16,
  66,
  102,
  70,
  68,
  68,
  68,
  68,
  36,
  73,
  2
]), 0, 5)[1];
var b2bl = function(b, s) {
  var len = b.length, bl = new i32(len);
  for (var i = 0; i < len; ++i) {
    bl[i] = s;
    s += 1 << b[i];
  }
  return bl;
};
var llb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  134678020,
  202050057,
  269422093
])).buffer, 0, 36);
var llbl = /* @__PURE__ */ b2bl(llb, 0);
var mlb = /* @__PURE__ */ new u8((/* @__PURE__ */ new i32([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  16843009,
  50528770,
  117769220,
  185207048,
  252579084,
  16
])).buffer, 0, 53);
var mlbl = /* @__PURE__ */ b2bl(mlb, 3);
var dhu = function(dat, out, hu) {
  var len = dat.length, ss = out.length, lb = dat[len - 1], msk = (1 << hu.b) - 1, eb = -hu.b;
  if (!lb)
    err(0);
  var st = 0, btr = hu.b, pos = (len << 3) - 8 + msb(lb) - btr, i = -1;
  for (; pos > eb && i < ss; ) {
    var cbt = pos >> 3;
    var val = (dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (pos & 7);
    st = (st << btr | val) & msk;
    out[++i] = hu.s[st];
    pos -= btr = hu.n[st];
  }
  if (pos != eb || i + 1 != ss)
    err(0);
};
var dhu4 = function(dat, out, hu) {
  var bt = 6;
  var ss = out.length, sz1 = ss + 3 >> 2, sz2 = sz1 << 1, sz3 = sz1 + sz2;
  dhu(dat.subarray(bt, bt += dat[0] | dat[1] << 8), out.subarray(0, sz1), hu);
  dhu(dat.subarray(bt, bt += dat[2] | dat[3] << 8), out.subarray(sz1, sz2), hu);
  dhu(dat.subarray(bt, bt += dat[4] | dat[5] << 8), out.subarray(sz2, sz3), hu);
  dhu(dat.subarray(bt), out.subarray(sz3), hu);
};
var rzb = function(dat, st, out) {
  var _a;
  var bt = st.b;
  var b0 = dat[bt], btype = b0 >> 1 & 3;
  st.l = b0 & 1;
  var sz = b0 >> 3 | dat[bt + 1] << 5 | dat[bt + 2] << 13;
  var ebt = (bt += 3) + sz;
  if (btype == 1) {
    if (bt >= dat.length)
      return;
    st.b = bt + 1;
    if (out) {
      fill3(out, dat[bt], st.y, st.y += sz);
      return out;
    }
    return fill3(new u8(sz), dat[bt]);
  }
  if (ebt > dat.length)
    return;
  if (btype == 0) {
    st.b = ebt;
    if (out) {
      out.set(dat.subarray(bt, ebt), st.y);
      st.y += sz;
      return out;
    }
    return slc(dat, bt, ebt);
  }
  if (btype == 2) {
    var b3 = dat[bt], lbt = b3 & 3, sf = b3 >> 2 & 3;
    var lss = b3 >> 4, lcs = 0, s4 = 0;
    if (lbt < 2) {
      if (sf & 1)
        lss |= dat[++bt] << 4 | (sf & 2 && dat[++bt] << 12);
      else
        lss = b3 >> 3;
    } else {
      s4 = sf;
      if (sf < 2)
        lss |= (dat[++bt] & 63) << 4, lcs = dat[bt] >> 6 | dat[++bt] << 2;
      else if (sf == 2)
        lss |= dat[++bt] << 4 | (dat[++bt] & 3) << 12, lcs = dat[bt] >> 2 | dat[++bt] << 6;
      else
        lss |= dat[++bt] << 4 | (dat[++bt] & 63) << 12, lcs = dat[bt] >> 6 | dat[++bt] << 2 | dat[++bt] << 10;
    }
    ++bt;
    var buf = out ? out.subarray(st.y, st.y + st.m) : new u8(st.m);
    var spl = buf.length - lss;
    if (lbt == 0)
      buf.set(dat.subarray(bt, bt += lss), spl);
    else if (lbt == 1)
      fill3(buf, dat[bt++], spl);
    else {
      var hu = st.h;
      if (lbt == 2) {
        var hud = rhu(dat, bt);
        lcs += bt - (bt = hud[0]);
        st.h = hu = hud[1];
      } else if (!hu)
        err(0);
      (s4 ? dhu4 : dhu)(dat.subarray(bt, bt += lcs), buf.subarray(spl), hu);
    }
    var ns = dat[bt++];
    if (ns) {
      if (ns == 255)
        ns = (dat[bt++] | dat[bt++] << 8) + 32512;
      else if (ns > 127)
        ns = ns - 128 << 8 | dat[bt++];
      var scm = dat[bt++];
      if (scm & 3)
        err(0);
      var dts = [dmlt, doct, dllt];
      for (var i = 2; i > -1; --i) {
        var md = scm >> (i << 1) + 2 & 3;
        if (md == 1) {
          var rbuf = new u8([0, 0, dat[bt++]]);
          dts[i] = {
            s: rbuf.subarray(2, 3),
            n: rbuf.subarray(0, 1),
            t: new u16(rbuf.buffer, 0, 1),
            b: 0
          };
        } else if (md == 2) {
          _a = rfse(dat, bt, 9 - (i & 1)), bt = _a[0], dts[i] = _a[1];
        } else if (md == 3) {
          if (!st.t)
            err(0);
          dts[i] = st.t[i];
        }
      }
      var _b = st.t = dts, mlt = _b[0], oct = _b[1], llt = _b[2];
      var lb = dat[ebt - 1];
      if (!lb)
        err(0);
      var spos = (ebt << 3) - 8 + msb(lb) - llt.b, cbt = spos >> 3, oubt = 0;
      var lst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << llt.b) - 1;
      cbt = (spos -= oct.b) >> 3;
      var ost = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << oct.b) - 1;
      cbt = (spos -= mlt.b) >> 3;
      var mst = (dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mlt.b) - 1;
      for (++ns; --ns; ) {
        var llc = llt.s[lst];
        var lbtr = llt.n[lst];
        var mlc = mlt.s[mst];
        var mbtr = mlt.n[mst];
        var ofc = oct.s[ost];
        var obtr = oct.n[ost];
        cbt = (spos -= ofc) >> 3;
        var ofp = 1 << ofc;
        var off = ofp + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16 | dat[cbt + 3] << 24) >>> (spos & 7) & ofp - 1);
        cbt = (spos -= mlb[mlc]) >> 3;
        var ml = mlbl[mlc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << mlb[mlc]) - 1);
        cbt = (spos -= llb[llc]) >> 3;
        var ll = llbl[llc] + ((dat[cbt] | dat[cbt + 1] << 8 | dat[cbt + 2] << 16) >> (spos & 7) & (1 << llb[llc]) - 1);
        cbt = (spos -= lbtr) >> 3;
        lst = llt.t[lst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << lbtr) - 1);
        cbt = (spos -= mbtr) >> 3;
        mst = mlt.t[mst] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << mbtr) - 1);
        cbt = (spos -= obtr) >> 3;
        ost = oct.t[ost] + ((dat[cbt] | dat[cbt + 1] << 8) >> (spos & 7) & (1 << obtr) - 1);
        if (off > 3) {
          st.o[2] = st.o[1];
          st.o[1] = st.o[0];
          st.o[0] = off -= 3;
        } else {
          var idx = off - (ll != 0);
          if (idx) {
            off = idx == 3 ? st.o[0] - 1 : st.o[idx];
            if (idx > 1)
              st.o[2] = st.o[1];
            st.o[1] = st.o[0];
            st.o[0] = off;
          } else
            off = st.o[0];
        }
        for (var i = 0; i < ll; ++i) {
          buf[oubt + i] = buf[spl + i];
        }
        oubt += ll, spl += ll;
        var stin = oubt - off;
        if (stin < 0) {
          var len = -stin;
          var bs = st.e + stin;
          if (len > ml)
            len = ml;
          for (var i = 0; i < len; ++i) {
            buf[oubt + i] = st.w[bs + i];
          }
          oubt += len, ml -= len, stin = 0;
        }
        for (var i = 0; i < ml; ++i) {
          buf[oubt + i] = buf[stin + i];
        }
        oubt += ml;
      }
      if (oubt != spl) {
        while (spl < buf.length) {
          buf[oubt++] = buf[spl++];
        }
      } else
        oubt = buf.length;
      if (out)
        st.y += oubt;
      else
        buf = slc(buf, 0, oubt);
    } else if (out) {
      st.y += lss;
      if (spl) {
        for (var i = 0; i < lss; ++i) {
          buf[i] = buf[spl + i];
        }
      }
    } else if (spl)
      buf = slc(buf, spl);
    st.b = ebt;
    return buf;
  }
  err(2);
};
var cct = function(bufs, ol) {
  if (bufs.length == 1)
    return bufs[0];
  var buf = new u8(ol);
  for (var i = 0, b = 0; i < bufs.length; ++i) {
    var chk = bufs[i];
    buf.set(chk, b);
    b += chk.length;
  }
  return buf;
};
function decompress(dat, buf) {
  var bufs = [], nb = +!buf;
  var bt = 0, ol = 0;
  for (; dat.length; ) {
    var st = rzfh(dat, nb || buf);
    if (typeof st == "object") {
      if (nb) {
        buf = null;
        if (st.w.length == st.u) {
          bufs.push(buf = st.w);
          ol += st.u;
        }
      } else {
        bufs.push(buf);
        st.e = 0;
      }
      for (; !st.l; ) {
        var blk = rzb(dat, st, buf);
        if (!blk)
          err(5);
        if (buf)
          st.e = st.y;
        else {
          bufs.push(blk);
          ol += blk.length;
          cpw(st.w, 0, blk.length);
          st.w.set(blk, st.w.length - blk.length);
        }
      }
      bt = st.b + st.c * 4;
    } else
      bt = st;
    dat = dat.subarray(bt);
  }
  return cct(bufs, ol);
}

// lib/hosts/dsh/saved/files.ts
var LOG_NAME = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;
var isLogName = (file2) => LOG_NAME.test(import_node_path16.default.basename(file2));
function logAt(file2) {
  try {
    return { file: file2, changed: import_node_fs15.default.statSync(file2).mtimeMs };
  } catch (error) {
    return { file: file2, changed: Infinity, error };
  }
}
var generationOf = ({ file: file2 }) => Number(LOG_NAME.exec(import_node_path16.default.basename(file2))?.[1] ?? 0);
function* logsIn(folder) {
  let entries;
  try {
    entries = import_node_fs15.default.readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return yield { file: folder, changed: Infinity, error };
  }
  const logs = entries.filter(({ name }) => LOG_NAME.test(name)).map(({ name }) => logAt(import_node_path16.default.join(folder, name)));
  yield* logs.sort((a, b) => generationOf(b) - generationOf(a) || b.changed - a.changed).slice(0, 1);
  const folders = entries.filter((entry2) => entry2.isDirectory() && !/^(?:\.git|node_modules)$/.test(entry2.name));
  const oldestFirst = folders.map(({ name }) => logAt(import_node_path16.default.join(folder, name))).sort((a, b) => a.changed - b.changed);
  for (const { file: file2 } of oldestFirst) yield* logsIn(file2);
}
function logsAt(target) {
  if (!import_node_fs15.default.statSync(target).isDirectory()) return [logAt(target)];
  const sessions2 = import_node_path16.default.join(target, "sessions");
  return logsIn(import_node_fs15.default.existsSync(sessions2) ? sessions2 : target);
}
var ZSTD_MAGIC = Buffer.from([40, 181, 47, 253]);
var LINE_FEED2 = 10;
function frameEnd(bytes, start) {
  const flags = bytes[start + 4] ?? 0;
  const isOneSegment = (flags & 32) !== 0;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : Number(isOneSegment);
  let at = start + 5 + Number(!isOneSegment) + (1 << (flags & 3) >> 1) + sizeBytes;
  while (at + 3 <= bytes.length) {
    const block = bytes.readUIntLE(at, 3);
    const isRun = (block >> 1 & 3) === 1;
    at += 3 + (isRun ? 1 : block >> 3);
    if (block & 1) return at + (flags & 4 ? 4 : 0);
  }
  return Infinity;
}
function inflated(frame) {
  try {
    return import_node_zlib.default.zstdDecompressSync?.(frame) ?? Buffer.from(decompress(frame));
  } catch {
    return void 0;
  }
}
function* framesOf(bytes) {
  for (let at = 0; at >= 0 && at < bytes.length; ) {
    const magic = bytes.subarray(at, at + 4);
    const end = magic.equals(ZSTD_MAGIC.subarray(0, magic.length)) ? frameEnd(bytes, at) : at;
    const text3 = end > at && end <= bytes.length ? inflated(bytes.subarray(at, end)) : void 0;
    const next = text3 ? end : bytes.indexOf(ZSTD_MAGIC, at + 1);
    yield text3 ?? { gap: next < 0 && end > bytes.length ? "unfinished" : "damaged" };
    at = next;
  }
}
function parsed(line, gap) {
  const text3 = line.toString().trim();
  try {
    return text3 === "" ? [] : [Object(JSON.parse(text3))];
  } catch {
    return [{ gap }];
  }
}
function* rowsOf(file2) {
  const bytes = import_node_fs15.default.readFileSync(file2);
  let rest = Buffer.alloc(0);
  for (const part of bytes.subarray(0, 4).equals(ZSTD_MAGIC) ? framesOf(bytes) : [bytes]) {
    if ("gap" in part) yield part;
    else rest = rest.length > 0 ? Buffer.concat([rest, part]) : part;
    for (let end; (end = rest.indexOf(LINE_FEED2)) >= 0; rest = rest.subarray(end + 1))
      yield* parsed(rest.subarray(0, end), "damaged");
  }
  yield* parsed(rest, "unfinished");
}

// node_modules/diff/libesm/util/yield.js
var enqueueTaskCalls = 0;
var lastSetTimeoutTime = 0;
function enqueueTask(callback) {
  if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
    lastSetTimeoutTime = Date.now();
    setTimeout(callback, 0);
    return;
  }
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    callback();
  };
  port2.postMessage(void 0);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class _Diff {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a;
    const done = (lastComponent) => {
      let components = [];
      for (let component = lastComponent; component; ) {
        const previous = component.previousComponent;
        delete component.previousComponent;
        components.push(component);
        component = previous;
      }
      components.reverse();
      if (plan) {
        components = this.expandDiscarded(components, plan, options);
      }
      let value = this.buildValues(components, newTokens, oldTokens);
      value = this.postProcess(value, options);
      if (callback) {
        enqueueTask(function() {
          callback(value);
        });
        return void 0;
      } else {
        return value;
      }
    };
    let editLength = 1;
    let maxEditLength = oldTokens.length + newTokens.length;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
    const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
    const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
    const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
    const newLen = newNormalized.length, oldLen = oldNormalized.length;
    if (plan) {
      maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
    }
    if (maxEditLength < 0) {
      if (callback) {
        enqueueTask(function() {
          callback(void 0);
        });
      }
      return void 0;
    }
    const initialPath = { oldPos: -1, lastComponent: void 0 };
    let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
    if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(initialPath.lastComponent);
    }
    const offset = newLen + 1;
    const bestPath = new Array(oldLen + newLen + 3);
    bestPath[offset] = initialPath;
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    if (initialPath.oldPos + 1 >= oldLen) {
      maxDiagonalToConsider = -1;
    }
    if (newPos + 1 >= newLen) {
      minDiagonalToConsider = 1;
    }
    const execEditLength = () => {
      for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
        let basePath;
        const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
        if (removePath) {
          bestPath[offset + k - 1] = void 0;
        }
        const canAdd = addPath && addPath.oldPos - k < newLen;
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[offset + k] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(basePath.lastComponent) || true;
        } else {
          bestPath[offset + k] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        enqueueTask(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        });
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path26, added, removed, oldPosInc, options) {
    const last = path26.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path26.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path26.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, k, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  // Receives tokens that have already been through normalizeToken().
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right;
    }
  }
  // Maps a token to the form it should be compared in (e.g. lowercased). Called once per token up
  // front, rather than on every call to equals(), which the diff loop makes many times per token.
  // Subclasses that override this should build on super.normalizeToken() so that ignoreCase keeps
  // working.
  normalizeToken(token, options) {
    if (options.ignoreCase && typeof token === "string") {
      return token.toLowerCase();
    }
    return token;
  }
  /**
   * Builds a DiscardPlan by first cutting the maximal common prefix, then collecting the distinct
   * (normalized) token values on both sides of the rump and dropping every token whose value
   * does not occur on the other side, unless a custom comparator was passed or equals was
   * overridden. NaN is a special case that is dropped.
   *
   * (Note that our default equals() method just uses `===`, which is ALMOST an equivalence
   * relation except when one operand is NaN, in which case it always returns false, and is also
   * identical to the notion of equality used by `Set`s for all values except NaN. Thus under our
   * default notion of token equality, NaN tokens are never equal to anything, including other NaN
   * tokens, so ALWAYS represent insertions or deletions. Really this is a fairly silly special
   * case that is unlikely to come up, but we handle it just in case somebody calls diffArrays with
   * an array with NaN in it.)
   *
   * Returns undefined - and leaves the caller running the plain, unoptimised algorithm - if a
   * custom `comparator` was passed or `equals` is overridden by a subclass, since then we can't
   * collect each side's items in a Set to determine which items are unique to one side (as the
   * set's notion of equality may differ from the comparator's).
   */
  buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
    if (options.comparator) {
      return void 0;
    }
    if (this.equals !== _Diff.prototype.equals) {
      return void 0;
    }
    const minLen = Math.min(oldNormalized.length, newNormalized.length);
    let prefixLen = 0;
    while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) {
      prefixLen++;
    }
    const oldValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < oldNormalized.length; i++) {
      oldValues.add(oldNormalized[i]);
    }
    const newValues = /* @__PURE__ */ new Set();
    for (let i = prefixLen; i < newNormalized.length; i++) {
      newValues.add(newNormalized[i]);
    }
    function buildSkeleton(norm, otherValues) {
      const skNorm = [];
      const skToOrig = [];
      for (let i = prefixLen; i < norm.length; i++) {
        if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
          skNorm.push(norm[i]);
          skToOrig.push(i);
        }
      }
      return { skNorm, skToOrig };
    }
    const oldS = buildSkeleton(oldNormalized, newValues);
    const newS = buildSkeleton(newNormalized, oldValues);
    return {
      prefixLen,
      discard: {
        oldSkNorm: oldS.skNorm,
        newSkNorm: newS.skNorm,
        oldSkToOrig: oldS.skToOrig,
        newSkToOrig: newS.skToOrig,
        discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
        discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
      }
    };
  }
  /**
   * Reinstates both the common prefix and unique-to-one-side tokens dropped by buildDiscardPlan
   * into the main loop's output. Both `components` and the return value are in output order.
   */
  expandDiscarded(components, plan, options) {
    const { prefixLen, discard } = plan;
    const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
    const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
    const out = [];
    function emit(count3, added, removed) {
      if (options.oneChangePerToken) {
        for (let i = 0; i < count3; i++) {
          out.push({ added, removed, count: 1 });
        }
      } else if (count3) {
        out.push({ added, removed, count: count3 });
      }
    }
    emit(prefixLen, false, false);
    let skOld = 0, skNew = 0;
    let oldGapStart = prefixLen, newGapStart = prefixLen;
    for (const component of components) {
      if (component.added) {
        skNew += component.count;
      } else if (component.removed) {
        skOld += component.count;
      } else {
        let equalCount = 0;
        for (let i = 0; i < component.count; i++) {
          const oldGapEnd = discard.oldSkToOrig[skOld++];
          const newGapEnd = discard.newSkToOrig[skNew++];
          if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
            emit(equalCount, false, false);
            equalCount = 0;
            emit(oldGapEnd - oldGapStart, false, true);
            emit(newGapEnd - newGapStart, true, false);
          }
          equalCount++;
          oldGapStart = oldGapEnd + 1;
          newGapStart = newGapEnd + 1;
        }
        emit(equalCount, false, false);
      }
    }
    emit(endOld - oldGapStart, false, true);
    emit(endNew - newGapStart, true, false);
    return out;
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i = 0; i < array2.length; i++) {
      if (array2[i]) {
        ret.push(array2[i]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(components, newTokens, oldTokens) {
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i) {
            const oldValue = oldTokens[oldPos + i];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
  constructor() {
    super(...arguments);
    this.tokenize = tokenize;
  }
  normalizeToken(token, options) {
    token = super.normalizeToken(token, options);
    if (options.ignoreWhitespace) {
      if (!options.newlineIsToken || !token.includes("\n")) {
        token = token.trim();
      }
    } else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
      if (token.endsWith("\n")) {
        token = token.slice(0, -1);
      }
    }
    return token;
  }
};
var lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
  return lineDiff.diff(oldStr, newStr, options);
}
function tokenize(value, options) {
  if (options.stripTrailingCr) {
    value = value.replace(/\r\n/g, "\n");
  }
  if (options.newlineIsToken) {
    const tokens = value.split(/(\n|\r\n)/);
    if (!tokens[tokens.length - 1]) {
      tokens.pop();
    }
    return tokens;
  }
  return value.match(/.*?\n|.+$/gs) || [];
}

// node_modules/diff/libesm/patch/create.js
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
  let optionsObj;
  if (!options) {
    optionsObj = {};
  } else if (typeof options === "function") {
    optionsObj = { callback: options };
  } else {
    optionsObj = options;
  }
  const { context = 4 } = optionsObj;
  if (optionsObj.newlineIsToken) {
    throw new Error("newlineIsToken may not be used with patch-generation functions, only with diffing functions");
  }
  if (!optionsObj.callback) {
    return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
  } else {
    const { callback } = optionsObj;
    diffLines(oldStr, newStr, {
      ...optionsObj,
      callback: (diff2) => {
        const patch = diffLinesResultToPatch(diff2);
        callback(patch);
      }
    });
  }
  function diffLinesResultToPatch(diff2) {
    if (!diff2) {
      return;
    }
    diff2.push({ value: "", lines: [] });
    function contextLines(lines) {
      return lines.map(function(entry2) {
        return " " + entry2;
      });
    }
    const hunks = [];
    let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
    for (let i = 0; i < diff2.length; i++) {
      const current = diff2[i], lines = current.lines || splitLines(current.value);
      current.lines = lines;
      if (current.added || current.removed) {
        if (!oldRangeStart) {
          const prev = diff2[i - 1];
          oldRangeStart = oldLine;
          newRangeStart = newLine;
          if (prev) {
            curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
            oldRangeStart -= curRange.length;
            newRangeStart -= curRange.length;
          }
        }
        for (const line of lines) {
          curRange.push((current.added ? "+" : "-") + line);
        }
        if (current.added) {
          newLine += lines.length;
        } else {
          oldLine += lines.length;
        }
      } else {
        if (oldRangeStart) {
          if (lines.length <= context * 2 && i < diff2.length - 2) {
            for (const line of contextLines(lines)) {
              curRange.push(line);
            }
          } else {
            const contextSize = Math.min(lines.length, context);
            for (const line of contextLines(lines.slice(0, contextSize))) {
              curRange.push(line);
            }
            const hunk = {
              oldStart: oldRangeStart,
              oldLines: oldLine - oldRangeStart + contextSize,
              newStart: newRangeStart,
              newLines: newLine - newRangeStart + contextSize,
              lines: curRange
            };
            hunks.push(hunk);
            oldRangeStart = 0;
            newRangeStart = 0;
            curRange = [];
          }
        }
        oldLine += lines.length;
        newLine += lines.length;
      }
    }
    for (const hunk of hunks) {
      for (let i = 0; i < hunk.lines.length; i++) {
        if (hunk.lines[i].endsWith("\n")) {
          hunk.lines[i] = hunk.lines[i].slice(0, -1);
        } else {
          hunk.lines.splice(i + 1, 0, "\\ No newline at end of file");
          i++;
        }
      }
    }
    return {
      oldFileName,
      newFileName,
      oldHeader,
      newHeader,
      hunks
    };
  }
}
function splitLines(text3) {
  const hasTrailingNl = text3.endsWith("\n");
  const result = text3.split("\n").map((line) => line + "\n");
  if (hasTrailingNl) {
    result.pop();
  } else {
    result.push(result.pop().slice(0, -1));
  }
  return result;
}

// lib/cli/fix/diff.ts
var CONTEXT = 3;
var MAX_CHANGED_LINES = 2e3;
var NO_LINE_END = "\\ No newline at end of file";
function textOf3(bytes) {
  const text3 = decode(bytes) ?? "";
  return text3.includes("\n") ? text3 : text3.replaceAll("\r", "\n");
}
function wholeFile(before, after) {
  const side = (sign, text3) => text3.replace(/\n$/, "").split("\n").map((line) => sign + line);
  const ending = (text3) => text3.endsWith("\n") ? [] : [NO_LINE_END];
  const [old, now] = [side("-", before), side("+", after)];
  const lines = [...old, ...ending(before), ...now, ...ending(after)];
  return [{ oldStart: 1, oldLines: old.length, newStart: 1, newLines: now.length, lines }];
}
var inert = (line) => line.replace(/(?:[^\t\r]|\r(?!$))+/g, escapeUnsafe);
var range = (start, lines) => `${lines === 0 ? start - 1 : start},${lines}`;
function diffOf(file2, oldBytes, newBytes) {
  const [before, after] = [textOf3(oldBytes), textOf3(newBytes)];
  const options = { context: CONTEXT, maxEditLength: MAX_CHANGED_LINES };
  const hunks = structuredPatch("", "", before, after, "", "", options)?.hunks ?? wholeFile(before, after);
  const [oldLines, newLines] = [before, after].map((text3) => maskSecrets(text3).split("\n"));
  const lines = [styled("bold", `--- a/${file2}`), styled("bold", `+++ b/${file2}`)];
  for (const hunk of hunks) {
    let [old, now] = [hunk.oldStart - 1, hunk.newStart - 1];
    lines.push(styled("dim", `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`));
    for (const [sign] of hunk.lines) {
      if (sign === "-") lines.push(paint("red", inert(`-${oldLines[old++]}`)));
      else if (sign === "+") lines.push(paint("green", inert(`+${newLines[now++]}`)));
      else if (sign === "\\") lines.push(NO_LINE_END);
      else {
        lines.push(inert(` ${newLines[now++]}`));
        old++;
      }
    }
  }
  return `${lines.join("\n")}
`;
}

// lib/cli/fix/repair.ts
var import_node_fs16 = __toESM(require("node:fs"));

// lib/cli/fix/splice.ts
function utf8Layout(bytes, decoded) {
  let offset = 0;
  let byte = bytes.length - Buffer.byteLength(decoded);
  return {
    byteAt(next) {
      byte += Buffer.byteLength(decoded.slice(offset, next));
      offset = next;
      return byte;
    },
    encode: (text3) => Buffer.from(text3)
  };
}
function utf16Layout(bytes, isLittleEndian) {
  const bom = (isLittleEndian ? bytes.readUInt16LE() : bytes.readUInt16BE()) === 65279 ? 2 : 0;
  return {
    byteAt: (offset) => Math.min(bytes.length, bom + 2 * offset),
    encode(text3) {
      if (text3.includes("\uFFFD")) return void 0;
      return isLittleEndian ? Buffer.from(text3, "utf16le") : Buffer.from(text3, "utf16le").swap16();
    }
  };
}
function legacyLayout(bytes) {
  const offsets = legacyOffsets(bytes);
  return {
    byteAt: (offset) => offsets[offset],
    encode: (text3) => /[^\0-\x7f]/.test(text3) || text3.includes(UNKNOWN) ? void 0 : Buffer.from(text3)
  };
}
function layoutOf(bytes, decoded) {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") return utf16Layout(bytes, encoding === "utf-16le");
  return decodeUnicode(bytes) === void 0 ? legacyLayout(bytes) : utf8Layout(bytes, decoded);
}
function narrowed(text3, edit) {
  const old = text3.slice(edit.start, edit.end);
  const most = Math.min(old.length, edit.text.length);
  let head2 = 0;
  while (head2 < most && old[head2] === edit.text[head2]) head2++;
  if (head2 > 0 && isLowSurrogate(old.charCodeAt(head2))) head2--;
  let tail2 = 0;
  while (tail2 < most - head2 && old.at(-1 - tail2) === edit.text.at(-1 - tail2)) tail2++;
  if (tail2 > 0 && isLowSurrogate(old.charCodeAt(old.length - tail2))) tail2--;
  return { start: edit.start + head2, end: edit.end - tail2, text: edit.text.slice(head2, edit.text.length - tail2) };
}
function withLineEnds(decoded) {
  const isCr = !decoded.includes("\n") && decoded.includes("\r");
  const pairs = isCr ? [] : Array.from(decoded.matchAll(otherLineEnds(decoded)), ({ index }, count3) => index - count3 + 1);
  const starts = [0, ...pairs];
  const shifted = (offset) => offset + pieceAt(starts, offset);
  return ({ start, end, text: text3 }) => {
    const next = decoded.indexOf("\n", shifted(start));
    const isCrlf = decoded[(next < 0 ? decoded.lastIndexOf("\n") : next) - 1] === "\r";
    const lineEnd = isCr ? "\r" : isCrlf ? "\r\n" : "\n";
    return { start: shifted(start), end: shifted(end), text: text3.replaceAll("\n", lineEnd) };
  };
}
function spliced(bytes, text3, edits) {
  const decoded = decode(bytes) ?? "";
  const layout = layoutOf(bytes, decoded);
  const inFile = withLineEnds(decoded);
  const parts = [];
  let copied = 0;
  for (const edit of edits.map((one) => inFile(narrowed(text3, one)))) {
    const written2 = layout.encode(edit.text);
    if (!written2) return void 0;
    parts.push(bytes.subarray(copied, layout.byteAt(edit.start)), written2);
    copied = layout.byteAt(edit.end);
  }
  const result = Buffer.concat([...parts, bytes.subarray(copied)]);
  const content = contentOf(result);
  return "text" in content && content.text === applyEdits(text3, edits) ? result : void 0;
}

// lib/cli/fix/repair.ts
var MAX_ROUNDS = 12;
var byStart = (a, b) => a.start - b.start;
function editsOf({ findings, accepted }, length) {
  const chosen = /* @__PURE__ */ new Map();
  const isChosen2 = /* @__PURE__ */ new Map();
  const taken = new Uint8Array(length + 1);
  const marksOf = ({ start, end }) => taken.subarray(start, Math.max(end, start + 1));
  const keyOf3 = ({ start, end, text: text3 }) => `${start} ${end} ${text3}`;
  for (const { span } of accepted) marksOf(span).fill(1);
  for (const { repair = [] } of findings) {
    if (repair.some((part) => isChosen2.get(part) === false)) continue;
    const parts = repair.filter((part) => !isChosen2.has(part));
    const fresh = new Map(parts.flat().map((edit) => [keyOf3(edit), edit]));
    const edits = [...fresh.values()].filter((edit) => !chosen.has(keyOf3(edit))).sort(byStart);
    const fits = edits.every((edit, at) => edit.start >= (edits[at - 1]?.end ?? 0) && !marksOf(edit).includes(1));
    for (const part of parts) isChosen2.set(part, fits);
    for (const edit of fits ? edits : []) {
      chosen.set(keyOf3(edit), edit);
      marksOf(edit).fill(1);
    }
  }
  return [...chosen.values()].sort(byStart);
}
function repaired(original, first, inspect) {
  const textOf5 = (bytes2) => contentOf(bytes2).text;
  const unrepaired = ({ findings }) => findings.map((finding) => ({ ...finding, repair: void 0 }));
  let bytes = original;
  let inspection = first;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const text3 = textOf5(bytes);
    const edits = editsOf(inspection, text3.length);
    const next = edits.length > 0 ? spliced(bytes, text3, edits) : void 0;
    if (!next || next.equals(bytes)) return { bytes, left: unrepaired(inspection) };
    bytes = next;
    inspection = inspect(textOf5(bytes));
  }
  return { bytes: original, left: unrepaired(first) };
}
var listings = new Recent(64);
var listClaims = (folder) => listings.get(folder, () => claimsIn(folder));
function writeRepair(location, before, after) {
  const confirm = (replacement) => {
    const { uid, gid, nlink } = import_node_fs16.default.statSync(location);
    if (nlink > 1) throw new Explained(say9("fix.linked"));
    if (uid !== replacement.uid || gid !== replacement.gid) throw new Explained(say9("fix.owner"));
    if (!import_node_fs16.default.readFileSync(location).equals(before)) throw new Explained(say9("fix.changed"));
  };
  return replaceFile(location, () => after, { confirm, listClaims });
}

// lib/cli/scan/inspection.ts
var import_placeholders = require("./engine.js");
var import_judge = require("./engine.js");
var overlap = (a, b) => a.start < b.end && b.start < a.end;
function judged({ path: path26, scope }, after, before, explain2 = false) {
  const write = { kind: "write", path: path26, after, before };
  const { findings, excused } = (0, import_judge.judge)([write], {}, scope.policy, { mode: "audit", stored: true, explain: explain2 });
  return { leaks: findings.filter((finding) => !finding.weak), excused };
}
var MAX_VERSIONS = 200;
function lineAt(text3, { start }) {
  const end = text3.indexOf("\n", start);
  return text3.slice(text3.lastIndexOf("\n", start) + 1, end < 0 ? void 0 : end).trim();
}
async function* versionsOf(top, path26) {
  const options = ["--follow", `--max-count=${MAX_VERSIONS}`, "--no-show-signature", "--root", ...COMMIT_HEADER, ...RAW];
  const log = new Git(top, ["log", ...options, "--", path26]);
  const blobs = new Blobs(top);
  try {
    for await (const { id, commit } of changesIn(parseRaw(log.output))) {
      const text3 = await blobs.text(id);
      if (text3 === void 0 || !commit) return;
      yield { commit: commit.id, text: text3 };
    }
  } finally {
    log.stop();
    blobs.close();
  }
}
var hasCommits = /* @__PURE__ */ new Map();
function isRepository(top) {
  if (!hasCommits.has(top)) hasCommits.set(top, tryGit(top, ["rev-parse", "--verify", "--quiet", "HEAD"]) !== void 0);
  return hasCommits.get(top);
}
async function previousVersionsOf(version3, text3) {
  const { location, path: path26, scope } = version3;
  if (location === void 0 || path26 === void 0) return [];
  const waiting = new Set((0, import_placeholders.standInsIn)(text3, path26).map((span) => lineAt(text3, span)));
  if (waiting.size === 0 || !isRepository(scope.top)) return [];
  const previous = [];
  let newer = text3;
  for await (const older of versionsOf(scope.top, path26)) {
    const lines = new Set(older.text.split("\n").map((line) => line.trim()));
    const added = [...waiting].filter((line) => !lines.has(line));
    const after = newer;
    const lost = added.length > 0 ? judged(version3, after, older.text).leaks.flatMap((leak) => leak.hits) : [];
    const standIns = new Set(lost.map((hit) => lineAt(after, hit)).filter((line) => added.includes(line)));
    if (standIns.size > 0) previous.push({ ...older, standIns });
    for (const line of added) waiting.delete(line);
    if (waiting.size === 0) break;
    newer = older.text;
  }
  return previous;
}
function lossesIn(version3, text3, previous, known2) {
  return previous.flatMap(
    (older) => judged(version3, text3, older.text).leaks.filter((leak) => leak.hits.some((hit) => older.standIns.has(lineAt(text3, hit)))).filter((leak) => leak.detail !== void 0 || !known2.some((other) => overlap(other, leak))).map((leak) => ({ ...leak, lastCommit: older.commit }))
  );
}
function withOldCopies(version3, text3, findings) {
  if (!version3.earlier || findings.length === 0) return findings;
  const fingerprints = new Set(findings.map((finding) => finding.fingerprint));
  const starts = new Set(findings.map((finding) => finding.span.start));
  const isOldCopy = ({ fingerprint, span }) => fingerprints.has(fingerprint) && !starts.has(span.start);
  return [...findingsIn(text3, judged(version3, text3).leaks).filter(isOldCopy), ...findings];
}
async function inspector(version3, original, baseline, explain2 = false) {
  const previous = await previousVersionsOf(version3, original);
  const [firstParent, ...otherParents] = version3.earlier ?? [];
  const file2 = nameOf(version3);
  return (text3) => {
    const { leaks: found, excused } = judged(version3, text3, firstParent, explain2);
    const againstOthers = found.length > 0 ? otherParents.map((before) => judged(version3, text3, before).leaks) : [];
    const leaks = found.filter((leak) => againstOthers.every((others) => others.some((other) => overlap(other, leak))));
    const all = findingsIn(text3, [...leaks, ...lossesIn(version3, text3, previous, leaks)]);
    const accepted = baseline?.knows(file2, all) ? baseline.acceptedAmong(file2, withOldCopies(version3, text3, all)) : void 0;
    return {
      findings: all.filter((finding) => !accepted?.has(finding)),
      accepted: all.filter((finding) => accepted?.has(finding)),
      excused: excusedIn(text3, excused)
    };
  };
}

// lib/cli/scan/scanner.ts
var isSessionLog = ({ file: file2, content }) => "text" in content ? content.text.startsWith('{"type":"session","version":') : isLogName(file2);
var ScanRun = class {
  summary = {
    findings: 0,
    files: 0,
    skipped: { binary: 0, large: 0 },
    errors: 0,
    filesWithFindings: 0,
    settings: []
  };
  options;
  format;
  baseline;
  hasSuggestedSessions = false;
  constructor(options, format2, baseline) {
    this.options = options;
    this.format = format2;
    this.baseline = baseline;
  }
  /** Reports an error that does not keep the other files from being scanned. */
  fail = (problem) => {
    this.count("errors");
    warn(problem);
  };
  async scan(version3) {
    const { file: file2, content } = version3;
    if ("error" in content) return this.fail(say9("scan.unreadable", { file: file2, cause: content.error }));
    if (isSessionLog(version3)) this.suggestSessions(version3);
    if ("text" in content) return this.examine(version3, content.text, content.bytes);
    const { skipped } = content;
    if (skipped === "binary" || skipped === "large") this.summary.skipped[skipped]++;
    else this.count(skipped === "missing" ? "missing" : "submodules");
    if (skipped !== "binary") warn(say9(`skipped.${skipped}`, { file: file2, megabytes: MAX_MEGABYTES }));
  }
  count(key, more = 1) {
    if (more > 0) this.summary[key] = (this.summary[key] ?? 0) + more;
  }
  /** A compressed log cannot be scanned, so one that was named outright must not pass for clean. */
  suggestSessions({ file: file2, content, location }) {
    const hint = say9("scan.session-log", { file: file2, program: PROGRAM });
    if (!("text" in content) && this.options.paths.some((given) => import_node_path17.default.resolve(given) === location)) this.fail(hint);
    else if (!this.hasSuggestedSessions) warn(hint);
    this.hasSuggestedSessions = true;
  }
  async examine(version3, text3, bytes) {
    const { baseline, options } = this;
    if (!version3.isMessage) this.count("files");
    const inspect = await inspector(version3, text3, baseline, options.explain);
    const first = inspect(text3);
    if (options["update-baseline"]) {
      const all = [...first.findings, ...first.accepted];
      baseline?.accept(nameOf(version3), withOldCopies(version3, text3, all));
      return this.count("accepted", all.length);
    }
    this.count("accepted", first.accepted.length);
    const mayFix = options.fix && bytes && first.findings.length > 0;
    const left = mayFix ? await this.fix(version3, bytes, first, inspect) : first.findings;
    await this.report(version3, left, first.excused);
  }
  /** Repairs what can be, and returns what is left. */
  async fix(version3, before, first, inspect) {
    const { file: file2, location } = version3;
    const { bytes, left } = repaired(before, first, inspect);
    if (bytes === before) return left;
    const isDry = this.options["dry-run"];
    try {
      if (isDry) await print(diffOf(file2, before, bytes));
      else await writeRepair(location ?? file2, before, bytes);
    } catch (error) {
      this.fail(say9("fix.unwritten", { file: file2, cause: explain(error) }));
      return first.findings;
    }
    const fixed = Math.max(1, first.findings.length - left.length);
    this.count("fixed", fixed);
    this.count("filesFixed");
    if (!isDry) note(say9("fix.file", { file: file2, count: fixed }));
    return isDry ? atOriginalPositions(left, first.findings) : left;
  }
  async report(version3, findings, excused) {
    if (findings.length > 0) {
      process.exitCode = EXIT.findings;
      this.count("findings", findings.length);
      this.count(version3.isMessage ? "messagesWithFindings" : "filesWithFindings");
      if (version3.location) this.count("fixable", findings.filter((finding) => finding.repair).length);
    }
    if (findings.length + excused.length > 0) await print(this.format.add(version3, findings, excused));
  }
};
function atOriginalPositions(left, before) {
  const originals = byFingerprint(before.slice().reverse());
  return left.map((finding) => ({ ...originals.get(finding.fingerprint)?.pop() ?? finding, repair: void 0 }));
}

// lib/cli/scan/scope.ts
var import_node_path18 = __toESM(require("node:path"));
var import_globs = require("./engine.js");
var import_policy2 = require("./engine.js");
var import_ignore_lists2 = require("./engine.js");
var import_project_file2 = require("./engine.js");
var KEPT_LISTS = 1e3;
function readProject(file2) {
  const bytes = readProjectFile(file2);
  if (!bytes) throw new Explained(say9("scan.unreadable", { file: file2, cause: say9("scan.absent") }));
  return (0, import_project_file2.parseProject)(file2, bytes);
}
var Scopes = class {
  /** The settings that have been used, by their file. */
  used = /* @__PURE__ */ new Map();
  options;
  onProblem;
  scopes = new Recent(64);
  lists = new Recent(KEPT_LISTS);
  constructor(options, onProblem) {
    this.options = options;
    this.onProblem = onProblem;
  }
  /**
   * The scope of a folder. Its top is that of its repository; outside one, the current folder if that holds it.
   * The project file is the nearest on the way up to the top.
   */
  at(folder, top = (0, import_project_file2.repositoryOf)(folder) ?? (isInside(".", folder) ? process.cwd() : folder)) {
    const { config: config2 } = this.options;
    const file2 = config2 === void 0 ? (0, import_project_file2.nearestFile)(import_project_file2.PROJECT_FILE, folder, top) : import_node_path18.default.resolve(config2);
    return this.scopes.get(`${top}\0${file2}`, () => file2 ? this.ofTeam(top, file2) : this.ofUser(top));
  }
  /** A file named on the command line, as by a hook, gets the settings that a scan of the current folder would give it. */
  ofFile(file2) {
    const folder = import_node_path18.default.dirname(file2);
    const isHere = isInside(".", folder) && (0, import_project_file2.repositoryOf)(folder) === (0, import_project_file2.repositoryOf)(process.cwd());
    return this.at(isHere ? process.cwd() : folder);
  }
  ofTeam(top, file2) {
    const team = readProject(file2);
    this.used.set(file2, { kind: "project", file: file2 });
    const settings = this.settings({});
    const matches = (0, import_globs.pathMatcher)(team.ignorePaths ?? []);
    const home = this.options.config === void 0 ? withSlashes(import_node_path18.default.relative(top, import_node_path18.default.dirname(file2))) : "";
    const prefix = home && `${home}/`;
    const own = withSlashes(import_node_path18.default.relative(top, file2));
    const policy = { ...(0, import_policy2.policyOf)(settings), rules: (0, import_policy2.teamRules)(settings, team) };
    return this.scope(top, policy, (at) => at === own || at.startsWith(prefix) && matches(at.slice(prefix.length)));
  }
  ofUser(top) {
    const { minScore, extraKeywords, disabledRules, allowedWords, ignorePaths } = { ...CFG, ...readSaved() };
    const file2 = settingsFile().read().exists ? settingsFile().path : void 0;
    this.used.set(file2, { kind: file2 ? "personal" : "defaults", file: file2 });
    const policy = (0, import_policy2.policyOf)(this.settings({ minScore, extraKeywords, disabledRules, allowedWords }));
    return this.scope(top, policy, (0, import_globs.pathMatcher)(ignorePaths));
  }
  settings(taken) {
    return { ...CFG, ...taken, ruleSet: this.options.ruleSet, hardBlockRareScripts: false };
  }
  scope(top, policy, inSettings) {
    const inFlags = (0, import_globs.pathMatcher)(this.options.ignore ?? []);
    const lists = () => new import_ignore_lists2.IgnoreLists(this.listIn, top);
    const matches = (at) => inSettings(at, top) || inFlags(at, top);
    return { top, policy, lists, matches, excludes: (at) => matches(at) || (0, import_ignore_lists2.excludesPath)(lists(), at.split(/\/(?!$)/)) };
  }
  /** A broken list is an error, and leaves nothing out. */
  listIn = (folder) => this.lists.get(folder, () => {
    const file2 = (0, import_project_file2.nearestFile)(import_ignore_lists2.IGNORE_FILE, folder, folder);
    return file2 === void 0 ? void 0 : new WatchedFile(file2, import_ignore_lists2.parseList, this.onProblem).read().value;
  });
};

// lib/cli/scan/command.ts
var FLAG = { type: "boolean" };
var TEXT2 = { type: "string" };
var OPTIONS2 = {
  staged: FLAG,
  history: FLAG,
  diff: TEXT2,
  message: FLAG,
  "stdin-filename": TEXT2,
  fix: FLAG,
  "dry-run": FLAG,
  baseline: TEXT2,
  "update-baseline": FLAG,
  config: TEXT2,
  ignore: { type: "string", multiple: true },
  rules: TEXT2,
  format: TEXT2,
  explain: FLAG,
  "no-fold": FLAG
};
var EXCLUSIVE = [
  ["staged", "history", "diff", "message", "stdin-filename", "fix"],
  ["fix", "update-baseline"]
];
var NEEDS = [
  ["dry-run", "fix"],
  ["update-baseline", "baseline"]
];
function withRange(args) {
  const range2 = optionsIn(args).find((word) => word.startsWith("--history="));
  return range2 ? [...range2.split(/=(.+)/, 2), ...args.filter((word) => word !== range2)] : args;
}
function checkTogether(isGiven) {
  for (const names2 of EXCLUSIVE) {
    const [one, other] = names2.filter(isGiven);
    if (one && other) throw new Explained(say9("option.together", { one: `--${one}`, other: `--${other}` }));
  }
  for (const [one, other] of NEEDS) {
    if (isGiven(one) && !isGiven(other))
      throw new Explained(say9("option.needs", { one: `--${one}`, other: `--${other}` }));
  }
}
function scanArguments(args) {
  const { values, positionals } = parseArguments(withRange(args), OPTIONS2);
  checkTogether((name) => values[name] !== void 0);
  const format2 = oneOf("--format", values.format ?? "text", ["text", "json", "sarif"]);
  const ruleSet = oneOf("--rules", values.rules ?? "contextual", ["contextual", "classic"]);
  const isChange = values.staged === true || values.history === true || values.diff !== void 0;
  const isNamedInput = values["stdin-filename"] !== void 0;
  const paths = positionals.length > 0 || isChange ? positionals : [isNamedInput || values.message ? STANDARD_INPUT : "."];
  if (isNamedInput && !paths.includes(STANDARD_INPUT)) {
    throw new Explained(say9("option.needs", { one: "--stdin-filename", other: STANDARD_INPUT }));
  }
  if (values.fix && paths.includes(STANDARD_INPUT) && !values["dry-run"]) throw new Explained(say9("fix.stdin"));
  if (values["dry-run"] && format2 !== "text") {
    throw new Explained(say9("option.together", { one: "--dry-run", other: `--format ${format2}` }));
  }
  const afterDashes = Math.max(0, args.length - optionsIn(args).length - 1);
  return { ...values, format: format2, ruleSet, paths, afterDashes, isChange };
}
function formatFor(options) {
  if (options.format === "text") return textFormat(options);
  return options.format === "json" ? jsonFormat(options.explain) : sarifFormat();
}
function versionsFor(options, scopes) {
  const { paths } = options;
  if (options.history) return history(paths, options.afterDashes, scopes);
  if (options.staged) return { versions: stagedFiles(paths, scopes) };
  if (options.diff !== void 0) return { versions: filesSince(options.diff, paths, scopes) };
  if (options.message) return { versions: messagesAt(paths, scopes) };
  return { versions: filesAt(paths, options["stdin-filename"], scopes), count: () => countFiles(paths, scopes) };
}
async function scanAll(scanner, { versions, count: count3 }, unit) {
  let done = 0;
  let total;
  for await (const version3 of versions) {
    await scanner.scan(version3);
    if (unit === "files" || version3.isMessage) done++;
    showProgress(() => {
      const summary = summaryLine(scanner.summary);
      total ??= count3?.();
      return total ? say9(`scan.progress-${unit}`, { done, total, summary }) : say9("scan.progress", { summary });
    });
  }
}
function forgetScanned(baseline, { paths, isChange }, scopes) {
  for (const given of isChange ? [] : paths.filter((one) => one !== STANDARD_INPUT)) {
    const target = import_node_path19.default.resolve(given);
    const { top } = import_node_fs17.default.statSync(target, { throwIfNoEntry: false })?.isDirectory() ? scopes.at(target) : scopes.ofFile(target);
    baseline.forget((file2) => isInside(target, import_node_path19.default.join(top, file2)));
  }
}
function outcome({ fixable, fixed = 0, filesFixed = 0, findings, errors }, options) {
  if (options["update-baseline"])
    return say9(errors > 0 ? "baseline.kept" : "baseline.saved", { file: options.baseline });
  if (options.fix)
    return say9(options["dry-run"] ? "fix.would" : "fix.did", { fixed, files: filesFixed, left: findings });
  return fixable ? say9("fix.hint", { count: fixable }) : void 0;
}
async function scan(args) {
  const options = scanArguments(args);
  const { paths, isChange, config: config2, "update-baseline": isUpdate = false } = options;
  const files = [options.baseline ?? [], config2 ?? [], paths].flat().filter((given) => given !== STANDARD_INPUT);
  requireCallersFolder(files, isChange);
  const baseline = options.baseline === void 0 ? void 0 : new Baseline(options.baseline, isUpdate);
  const format2 = formatFor(options);
  const scanner = new ScanRun(options, format2, baseline);
  const { summary } = scanner;
  const scopes = new Scopes(options, scanner.fail);
  if (baseline && isUpdate) forgetScanned(baseline, options, scopes);
  await scanAll(scanner, versionsFor(options, scopes), options.history ? "commits" : "files");
  if (isUpdate && summary.errors === 0) await baseline?.save();
  summary.settings = [...scopes.used.values()];
  await print(format2.close(summary));
  for (const line of [...summary.settings.map(settingsLine), summaryLine(summary), outcome(summary, options)]) {
    if (line) note(line);
  }
  if (summary.errors > 0) return EXIT.error;
  return summary.findings > 0 || options["dry-run"] && summary.fixed ? EXIT.findings : EXIT.clean;
}

// lib/cli/sessions/command.ts
var import_node_fs20 = __toESM(require("node:fs"));
var import_node_path22 = __toESM(require("node:path"));

// lib/core/messages/command/sessions.ts
var say11 = catalog({
  absent: { en: "cannot read {path}: no such file or folder", zh: "\u65E0\u6CD5\u8BFB\u53D6 {path}\uFF1A\u6CA1\u6709\u8FD9\u4E2A\u6587\u4EF6\u6216\u6587\u4EF6\u5939" },
  none: {
    en: "There is no saved session in {where}. Give the path of a dsh home, or of a session log.",
    zh: "{where} \u4E2D\u6CA1\u6709\u5DF2\u4FDD\u5B58\u7684\u4F1A\u8BDD\u3002\u8BF7\u6307\u5B9A dsh \u4E3B\u76EE\u5F55\u6216\u4F1A\u8BDD\u65E5\u5FD7\u7684\u8DEF\u5F84\u3002"
  },
  "none-since": { en: "No session in {where} has a turn in that time.", zh: "{where} \u4E2D\u6CA1\u6709\u8FD9\u6BB5\u65F6\u95F4\u5185\u7684\u4F1A\u8BDD\u3002" },
  "no-such-id": {
    en: "{id} is no file, and no session in {where} has that id. Run sessions without it to list them.",
    zh: "{id} \u4E0D\u662F\u6587\u4EF6\uFF0C{where} \u4E2D\u4E5F\u6CA1\u6709\u8FD9\u4E2A id \u7684\u4F1A\u8BDD\u3002\u53BB\u6389\u5B83\u518D\u8FD0\u884C\uFF0C\u53EF\u5217\u51FA\u5168\u90E8\u4F1A\u8BDD\u3002"
  },
  progress: { en: "Reading session {done} of {total}", zh: "\u6B63\u5728\u8BFB\u53D6\u7B2C {done}/{total} \u4E2A\u4F1A\u8BDD" },
  problem: { en: "{log}: {why}", zh: "{log}\uFF1A{why}" },
  "log.damaged": {
    en: "The log is damaged at line {line}. Only what could be read is reported.",
    zh: "\u65E5\u5FD7\u7B2C {line} \u884C\u5DF2\u635F\u574F\uFF0C\u53EA\u62A5\u544A\u4E86\u80FD\u8BFB\u53D6\u7684\u90E8\u5206\u3002"
  },
  "log.unfinished": {
    en: "The log is unfinished: it breaks off in line {line}. dsh may still be writing it.",
    zh: "\u65E5\u5FD7\u4E0D\u5B8C\u6574\uFF1A\u5728\u7B2C {line} \u884C\u4E2D\u65AD\u3002dsh \u53EF\u80FD\u4ECD\u5728\u5199\u5165\u3002"
  },
  "log.open": {
    en: "The log is unfinished: a turn has no end. It is still running, or dsh was killed.",
    zh: "\u65E5\u5FD7\u4E0D\u5B8C\u6574\uFF1A\u6709\u4E00\u8F6E\u6CA1\u6709\u7ED3\u675F\u3002\u4F1A\u8BDD\u4ECD\u5728\u8FD0\u884C\uFF0C\u6216 dsh \u88AB\u5F3A\u5236\u7EC8\u6B62\u3002"
  },
  "log.no-header": {
    en: "The format is unknown, or the log is damaged: it does not begin with the header of a dsh session.",
    zh: "\u683C\u5F0F\u672A\u77E5\u6216\u65E5\u5FD7\u5DF2\u635F\u574F\uFF1A\u5F00\u5934\u4E0D\u662F dsh \u7684\u4F1A\u8BDD\u5934\u3002"
  },
  "log.newer": {
    en: "The format is unknown: a later dsh wrote it, in format {version}. Upgrade this program.",
    zh: "\u683C\u5F0F\u672A\u77E5\uFF1A\u7531\u66F4\u65B0\u7684 dsh \u4EE5\u683C\u5F0F {version} \u5199\u5165\u3002\u8BF7\u5347\u7EA7\u672C\u7A0B\u5E8F\u3002"
  },
  "log.unreadable": { en: "The log cannot be read ({cause}).", zh: "\u65E0\u6CD5\u8BFB\u53D6\u65E5\u5FD7\uFF08{cause}\uFF09\u3002" },
  "log.unchecked": { en: "Part of the log could not be checked ({cause}).", zh: "\u65E5\u5FD7\u6709\u4E00\u90E8\u5206\u672A\u80FD\u68C0\u67E5\uFF08{cause}\uFF09\u3002" },
  turn: {
    en: "Turn {turn}, {responses} {responses|response|responses}: {ending}",
    zh: "\u7B2C {turn} \u8F6E\uFF0C{responses} \u6B21\u56DE\u590D\uFF1A{ending}"
  },
  "turns.uneventful": {
    en: "{count} {count|turn|turns} completed with no finding",
    zh: "{count} \u8F6E\u6B63\u5E38\u5B8C\u6210\uFF0C\u6CA1\u6709\u95EE\u9898"
  },
  "ending.completed": { en: "completed", zh: "\u5DF2\u5B8C\u6210" },
  "ending.error": { en: "failed", zh: "\u5931\u8D25" },
  "ending.filtered": { en: "ended by the filter", zh: "\u88AB\u8FC7\u6EE4\u5668\u7EC8\u6B62" },
  "ending.max-tokens": { en: "cut off by the token limit", zh: "\u56E0 token \u4E0A\u9650\u88AB\u622A\u65AD" },
  "ending.aborted": { en: "cancelled", zh: "\u5DF2\u53D6\u6D88" },
  "ending.interrupted": { en: "interrupted", zh: "\u88AB\u4E2D\u65AD" },
  "ending.blocked": { en: "blocked by a plugin", zh: "\u88AB\u63D2\u4EF6\u963B\u6B62" },
  "ending.unfinished": { en: "unfinished", zh: "\u672A\u7ED3\u675F" },
  "from.user": { en: "user", zh: "\u7528\u6237" },
  "from.parent": { en: "parent agent", zh: "\u7236\u667A\u80FD\u4F53" },
  "from.answer": { en: "answer", zh: "\u7528\u6237\u7684\u56DE\u7B54" },
  "from.agent": { en: "subagent", zh: "\u5B50\u667A\u80FD\u4F53" },
  "from.instructions": { en: "instructions", zh: "\u5DE5\u4F5C\u533A\u6307\u4EE4" },
  "from.skill-catalog": { en: "skill catalog", zh: "\u6280\u80FD\u76EE\u5F55" },
  "from.skill": { en: "skill", zh: "\u6280\u80FD" },
  "from.filter": { en: "filter", zh: "\u8FC7\u6EE4\u5668" },
  "from.host": { en: "dsh", zh: "dsh" },
  "from.model": { en: "model", zh: "\u6A21\u578B" },
  "from.result": { en: "result", zh: "\u7ED3\u679C" },
  "from.error": { en: "error", zh: "\u9519\u8BEF" },
  "would.blocked": { en: "Would have ended the turn", zh: "\u672C\u4F1A\u7EC8\u6B62\u672C\u8F6E" },
  "would.rejected": { en: "Would have rejected", zh: "\u672C\u4F1A\u62D2\u7EDD" },
  "would.stripped": { en: "Would have stripped", zh: "\u672C\u4F1A\u5254\u9664" },
  "would.logged": { en: "Would have logged", zh: "\u672C\u4F1A\u8BB0\u5F55" },
  "would.flagged": { en: "Would have flagged", zh: "\u672C\u4F1A\u6807\u8BB0" },
  "would.recovered": { en: "Would have recovered", zh: "\u672C\u4F1A\u6062\u590D" },
  "would.retried": { en: "Would have asked again", zh: "\u672C\u4F1A\u91CD\u8BD5" },
  "would.denied": { en: "Would have asked you first", zh: "\u672C\u4F1A\u5148\u5F81\u6C42\u4F60\u7684\u540C\u610F" },
  "would-say": { en: "It would have said: {said}", zh: "\u672C\u4F1A\u63D0\u793A\uFF1A{said}" },
  "debris.there": { en: "(still there)", zh: "\uFF08\u6B8B\u7559\u4ECD\u5728\uFF09" },
  "debris.gone": { en: "(no longer there)", zh: "\uFF08\u6B8B\u7559\u5DF2\u4E0D\u5728\uFF09" },
  "debris.unknown": { en: "(the file cannot be checked here)", zh: "\uFF08\u65E0\u6CD5\u5728\u672C\u673A\u68C0\u67E5\u8BE5\u6587\u4EF6\uFF09" },
  summary: {
    en: "{sessions} {sessions|session|sessions}, {turns} {turns|turn|turns}, {responses} {responses|response|responses}, {faults} {faults|fault|faults}.",
    zh: "{sessions} \u4E2A\u4F1A\u8BDD\uFF0C{turns} \u8F6E\uFF0C{responses} \u6B21\u56DE\u590D\uFF0C{faults} \u6B21\u6545\u969C\u3002"
  },
  "summary.unread": {
    en: "{count} {count|log is|logs are} damaged, unfinished or of an unknown format, and may hold more.",
    zh: "{count} \u4E2A\u65E5\u5FD7\u5DF2\u635F\u574F\u3001\u4E0D\u5B8C\u6574\u6216\u683C\u5F0F\u672A\u77E5\uFF0C\u5176\u4E2D\u53EF\u80FD\u8FD8\u6709\u95EE\u9898\u3002"
  },
  "summary.debris": {
    en: "The debris of {count} {count|write|writes} is still there. To repair it, run in that workspace: {program} scan --fix",
    zh: "{count} \u6B21\u5199\u5165\u7559\u4E0B\u7684\u6B8B\u7559\u4ECD\u5728\u6587\u4EF6\u4E2D\u3002\u5982\u9700\u4FEE\u590D\uFF0C\u8BF7\u5728\u5BF9\u5E94\u7684\u5DE5\u4F5C\u533A\u8FD0\u884C\uFF1A{program} scan --fix"
  }
});

// lib/cli/sessions/command.ts
var import_projects = require("./engine.js");

// lib/cli/stats.ts
var import_node_fs18 = __toESM(require("node:fs"));
var import_node_path20 = __toESM(require("node:path"));

// lib/core/messages/command/records.ts
var say12 = catalog({
  "audit.off": {
    en: "The audit file is off. To turn it on: {program} config set auditFile true",
    zh: "\u5BA1\u8BA1\u6587\u4EF6\u672A\u5F00\u542F\u3002\u5F00\u542F\u65B9\u6CD5\uFF1A{program} config set auditFile true"
  },
  "audit.unset": {
    en: "The audit file is off, unless a profile's row config turns it on. To turn it on: {program} config set auditFile true",
    zh: "\u5BA1\u8BA1\u6587\u4EF6\u672A\u5F00\u542F\uFF08\u9664\u975E profile \u7684\u63D2\u4EF6\u884C\u5F00\u542F\u4E86\u5B83\uFF09\u3002\u5F00\u542F\u65B9\u6CD5\uFF1A{program} config set auditFile true"
  },
  "tail.waiting": { en: "Waiting for {file}", zh: "\u6B63\u5728\u7B49\u5F85 {file}" },
  "tail.folder": { en: "cannot read {file}: it is a folder", zh: "\u65E0\u6CD5\u8BFB\u53D6 {file}\uFF1A\u5B83\u662F\u6587\u4EF6\u5939" },
  "tail.absent": { en: "cannot read {file}: no such file", zh: "\u65E0\u6CD5\u8BFB\u53D6 {file}\uFF1A\u6CA1\u6709\u8FD9\u4E2A\u6587\u4EF6" },
  "tail.second": { en: "tail reads one file, and {file} is a second.", zh: "tail \u53EA\u8BFB\u53D6\u4E00\u4E2A\u6587\u4EF6\uFF0C{file} \u662F\u7B2C\u4E8C\u4E2A\u3002" },
  "tail.count": { en: "--lines: {given} is not a whole number.", zh: "--lines\uFF1A{given} \u4E0D\u662F\u6574\u6570\u3002" },
  "tail.damaged": { en: "skipped a line that cannot be read: {line}", zh: "\u5DF2\u8DF3\u8FC7\u65E0\u6CD5\u89E3\u6790\u7684\u4E00\u884C\uFF1A{line}" },
  "tail.failed": { en: "failed", zh: "\u672C\u8F6E\u5931\u8D25" },
  "tail.timeless": {
    en: "--since: log lines have no time, so all of them are shown. The audit file has times.",
    zh: "--since\uFF1A\u65E5\u5FD7\u884C\u6CA1\u6709\u65F6\u95F4\uFF0C\u56E0\u6B64\u5168\u90E8\u663E\u793A\u3002\u5BA1\u8BA1\u6587\u4EF6\u4E2D\u6709\u65F6\u95F4\u3002"
  },
  "tail.none": { en: "No records.", zh: "\u6CA1\u6709\u8BB0\u5F55\u3002" },
  "stats.total": {
    en: "Since {day}: {responses} {responses|response|responses}, {findings} {findings|finding|findings}, {recoveries} {recoveries|recovery|recoveries}, {endedTurns} {endedTurns|turn|turns} ended by the filter.",
    zh: "\u81EA {day} \u8D77\uFF1A{responses} \u6B21\u56DE\u590D\uFF0C{findings} \u5904\u95EE\u9898\uFF0C{recoveries} \u6B21\u6062\u590D\uFF0C{endedTurns} \u8F6E\u88AB\u8FC7\u6EE4\u5668\u7EC8\u6B62\u3002"
  },
  "stats.none": { en: "Nothing has been counted for this time.", zh: "\u8FD9\u6BB5\u65F6\u95F4\u6CA1\u6709\u7EDF\u8BA1\u6570\u636E\u3002" },
  "stats.no-counts": {
    en: "{source} holds no counts. Give a dsh home, or the counts.jsonl in its llm-injection-filter folder.",
    zh: "{source} \u4E2D\u6CA1\u6709\u7EDF\u8BA1\u6570\u636E\u3002\u8BF7\u6307\u5B9A dsh \u4E3B\u76EE\u5F55\uFF0C\u6216\u5176 llm-injection-filter \u6587\u4EF6\u5939\u4E2D\u7684 counts.jsonl\u3002"
  },
  "stats.newer": {
    en: "left out {count} {count|line|lines} of counts that a later release wrote. Upgrade to include them.",
    zh: "\u6709 {count} \u884C\u7EDF\u8BA1\u6570\u636E\u7531\u66F4\u65B0\u7684\u7248\u672C\u5199\u5165\uFF0C\u672A\u8BA1\u5165\u3002\u5347\u7EA7\u540E\u5373\u53EF\u8BA1\u5165\u3002"
  },
  "stats.off": {
    en: "Counts are kept only while auditFile is on. To turn it on: {program} config set auditFile true",
    zh: "\u53EA\u6709\u5F00\u542F auditFile \u624D\u4F1A\u7EDF\u8BA1\u3002\u5F00\u542F\u65B9\u6CD5\uFF1A{program} config set auditFile true"
  },
  "stats.uncounted": {
    en: "Faults from days on which no response was counted are left out of the rates.",
    zh: "\u6CA1\u6709\u7EDF\u8BA1\u56DE\u590D\u6570\u7684\u65E5\u5B50\uFF0C\u5176\u6545\u969C\u4E0D\u8BA1\u5165\u6BD4\u7387\u3002"
  },
  "stats.model": { en: "Model", zh: "\u6A21\u578B" },
  "stats.provider": { en: "Provider", zh: "\u63D0\u4F9B\u65B9" },
  "stats.rule": { en: "Rule", zh: "\u89C4\u5219" },
  "stats.day": { en: "Day", zh: "\u65E5\u671F" },
  "stats.responses": { en: "Responses", zh: "\u56DE\u590D" },
  "stats.findings": { en: "Findings", zh: "\u95EE\u9898" },
  "stats.faults": { en: "Faults", zh: "\u6545\u969C" },
  "stats.faultsPer1000": { en: "Per 1,000", zh: "\u6BCF\u5343\u6B21\u56DE\u590D" },
  "stats.endedTurns": { en: "Turns ended", zh: "\u7EC8\u6B62\u8F6E\u6B21" },
  "stats.recoveries": { en: "Recoveries", zh: "\u6062\u590D" },
  "stats.unknown": { en: "(unknown)", zh: "\uFF08\u672A\u77E5\uFF09" }
});

// lib/cli/stats.ts
var OPTIONS3 = { since: { type: "string" }, json: { type: "boolean" } };
var COLUMNS = ["responses", "faults", "faultsPer1000", "findings", "recoveries", "endedTurns"];
function section(heading, rows, nameOf2) {
  const cellOf = (row, key) => key === "faultsPer1000" ? row[key]?.toFixed(1) ?? "-" : String(row[key] ?? "");
  const [first] = rows;
  if (!first) return [];
  return [
    [""],
    [words(heading), ...COLUMNS.map((key) => key in first ? words(say12(`stats.${key}`)) : "")],
    ...rows.map((row) => [nameOf2(row) || words(say12("stats.unknown")), ...COLUMNS.map((key) => cellOf(row, key))])
  ];
}
function statsTables({
  byModel,
  byProvider,
  byRule,
  byDay = []
}) {
  const rows = [
    ...section(say12("stats.model"), byModel, ({ provider, model }) => [provider, model].filter(Boolean).join("/")),
    ...section(say12("stats.provider"), byProvider, (row) => row.provider),
    ...section(say12("stats.rule"), byRule, (row) => row.rule),
    ...section(say12("stats.day"), byDay, (row) => row.day)
  ];
  return `
${table2(rows.slice(1), { firstFigure: 1 })}`;
}
function sourceAt(given) {
  if (!import_node_fs18.default.existsSync(given)) throw new Explained(say12("tail.absent", { file: given }));
  const inHome = import_node_path20.default.join(given, PLUGIN);
  return import_node_fs18.default.realpathSync(import_node_fs18.default.existsSync(inHome) ? inHome : given);
}
function countsFrom(paths, since) {
  const sources = new Set(paths.map(sourceAt));
  const read2 = (source) => {
    const isFolder = import_node_fs18.default.statSync(source).isDirectory();
    const stored2 = isFolder ? countsIn(source, since) : readCounts(source);
    if (stored2.counts.length + stored2.newerLines > 0) return stored2;
    if (!isFolder) throw new Explained(say12("stats.no-counts", { source }));
    warn(say12("stats.no-counts", { source }));
    return stored2;
  };
  const isInAnother = (source) => import_node_path20.default.basename(source) === "counts.jsonl" && sources.has(import_node_path20.default.dirname(source));
  const stored = paths.length > 0 ? [...sources].filter((source) => !isInAnother(source)).map(read2) : [countsIn(dataFolder(), since)];
  const count3 = stored.reduce((total, { newerLines }) => total + newerLines, 0);
  if (count3 > 0) warn(say12("stats.newer", { count: count3 }));
  return stored.flatMap(({ counts }) => counts);
}
async function stats(args) {
  const { values, positionals } = parseArguments(args, OPTIONS3);
  requireCallersFolder(positionals);
  const since = values.since === void 0 ? void 0 : dayOf(sinceOf(values.since));
  const figures = statsSince(countsFrom(positionals, since), since);
  const { total, byDay } = figures;
  if (values.json) await print(`${inertJson(figures)}
`);
  else if (byDay[0] === void 0) await printLine(say12("stats.none"));
  else {
    const { responses, findings, recoveries, endedTurns } = total;
    await printLine(say12("stats.total", { day: since ?? byDay[0].day, responses, findings, recoveries, endedTurns }));
    await print(statsTables(figures));
    if (byDay.some((day) => day.faults > 0 && day.responses === 0)) note(say12("stats.uncounted"));
  }
  if (positionals.length === 0 && !inForce().auditFile) note(say12("stats.off", { program: PROGRAM }));
  return EXIT.clean;
}

// lib/cli/sessions/print.ts
var import_traces = require("./engine.js");
var EXCERPT = 160;
var plain2 = (text3) => escapeUnsafe(maskSecrets(text3));
function excerpt(text3, length = EXCERPT) {
  const { sample } = sampleAround(text3, { start: 0, end: 0 }, length);
  return sample.replace(/\s+/g, " ").trim() + (text3.length > length ? "\u2026" : "");
}
var rulesOf = ({ rules, script }) => rules ?? (script ? ["HARD_BLOCK"] : []);
function stepOf(entry2) {
  if (entry2.type === "message")
    return { from: entry2.from, text: excerpt(entry2.summary ?? entry2.original ?? entry2.text) };
  if (entry2.type === "result")
    return { from: entry2.isError ? "error" : "result", text: `${entry2.call.name}: ${excerpt(entry2.text)}` };
  if (entry2.type !== "response") return { from: "host", text: "" };
  const { text: text3, reasoning, calls, failure: failure2 } = entry2;
  const made = calls.map((call) => `${call.name} ${excerpt(call.arguments)}`);
  const parts = [excerpt(text3 || (made.length > 0 ? "" : reasoning)), ...made, failure2 && `[${failure2.code}]`];
  return { from: "model", text: parts.filter(Boolean).join("  ") };
}
function findingJson2(finding) {
  const { action, file: file2, stillThere, replayed, turn, step, provider, model, toolName, sample, hit, reason } = finding;
  const rules = rulesOf(finding);
  const origin2 = { turn, step, provider, model, toolName };
  return { rule: rules[0] ?? null, action, file: file2, stillThere, replayed, rules, ...origin2, sample, hit, reason };
}
function turnJson({ turn, ending, failure: failure2, responses, steps }) {
  const failed = failure2 && { code: failure2.code, message: (0, import_traces.wordsOfFailure)(failure2) };
  return { turn, ending, failure: failed, responses: responses.length, steps: steps[0] && steps.map(stepOf) };
}
function sessionJson({ id, log, header, turns, problem }) {
  const session = {
    id,
    log,
    workspace: header?.cwd,
    createdAt: header?.createdAt && new Date(header.createdAt).toJSON(),
    parent: header?.parentSession,
    problem: problem && { kind: problem.kind, message: problem.why.en },
    findings: turns.flatMap((turn) => turn.findings).map(findingJson2),
    turns: turns.map(turnJson)
  };
  const masked = (_, value) => typeof value === "string" ? maskSecrets(value) : value;
  return JSON.parse(JSON.stringify(session, masked));
}
var isWorded = (prefix, code) => code.startsWith(prefix) && Object.hasOwn(say11.texts, code);
function termFor(prefix, term) {
  const code = `${prefix}.${term}`;
  return isWorded(prefix, code) ? words(say11.texts[code]) : term;
}
function actionOf({ action, replayed }) {
  return replayed ? termFor("would", action) : words(RECORD_ACTIONS[action]);
}
function placeOf3({ toolName, file: file2, stillThere }) {
  const place = plain2([toolName, file2].join(" ").trim());
  if (stillThere === void 0) return place;
  const state = say11(stillThere ? "debris.there" : stillThere === null ? "debris.unknown" : "debris.gone");
  return `${place} ${styled(stillThere ? "red" : "dim", words(state))}`;
}
function findingLines(finding, indent2) {
  const { sample, reason, reasonZh = reason } = finding;
  const said = { en: reason, zh: reasonZh };
  const why = words(finding.replayed ? say11("would-say", { said }) : said);
  const heading = [styled("bold", actionOf(finding)), styled("yellow", rulesOf(finding)[0] ?? ""), placeOf3(finding)];
  const details = [marked({ ...finding, sample: maskSecrets(sample) }).trim(), why && styled("dim", maskSecrets(why))];
  return [indent2 + heading.filter(Boolean).join("  "), ...details.filter(Boolean).map((detail) => `${indent2}  ${detail}`)];
}
function turnLines({ turn, ending, failure: failure2, responses, findings, steps }) {
  const how = failure2?.code === FILTERED ? words(say11("ending.filtered")) : termFor("ending", ending);
  const heading = words(say11("turn", { turn, responses: responses.length, ending: how }));
  const cause = failure2 ? `  ${failure2.code}: ${excerpt((0, import_traces.wordsOfFailure)(failure2), 4 * EXCERPT)}` : "";
  const told = steps.flatMap((entry2, step) => {
    const { from, text: text3 } = stepOf(entry2);
    const own = findings.filter((finding) => finding.step === step);
    return [
      `    ${styled("bold", termFor("from", from))}  ${plain2(text3)}`,
      ...own.flatMap((one) => findingLines(one, "      "))
    ];
  });
  return [
    `  ${plain2(heading + cause)}`,
    ...steps.length > 0 ? told : findings.flatMap((one) => findingLines(one, "    "))
  ];
}
function sessionText({ id, header, turns, problem }) {
  const day = header?.createdAt ? dayOf(new Date(header.createdAt)) : "";
  const heading = [styled("bold", maskSecrets(id)), day, plain2(header?.cwd ?? "")].filter(Boolean).join("  ");
  const isUneventful = ({ ending, findings, steps }) => ending === "completed" && findings.length + steps.length === 0;
  const count3 = turns.filter(isUneventful).length;
  const lines = [
    heading,
    ...turns.filter((turn) => !isUneventful(turn)).flatMap(turnLines),
    ...count3 > 0 ? [`  ${words(say11("turns.uneventful", { count: count3 }))}`] : [],
    ...problem ? [`  ${styled("red", maskSecrets(words(problem.why)))}`] : []
  ];
  return `${lines.join("\n")}

`;
}

// lib/cli/sessions/report.ts
var import_node_crypto6 = require("node:crypto");
var import_node_fs19 = __toESM(require("node:fs"));
var import_node_os2 = __toESM(require("node:os"));
var import_node_path21 = __toESM(require("node:path"));
var import_playback = require("./engine.js");

// lib/hosts/dsh/compat/adapters.ts
var BROKEN2 = ["STREAM_CLOSED", "MALFORMED_RESPONSE", "NETWORK_ERROR", "INSUFFICIENT_SYSTEM_RESOURCE", "ERROR"];
function isBroken(failure2) {
  const isPiAi = /finish_reason: (?:network_error|insufficient_system_resource|error)\b|is not valid JSON|in JSON at/;
  return failure2?.code === "PI_AI_ERROR" ? isPiAi.test(failure2.message) : BROKEN2.includes(failure2?.code ?? "");
}
var isOnlyBadArguments = (failure2) => failure2?.code === "MALFORMED_RESPONSE" && /tool input is invalid JSON|expected a JSON object/.test(failure2.message);

// lib/hosts/dsh/content.ts
var textOf4 = (content) => content.map((block) => block.type === "text" ? block.text : "").join("");

// lib/hosts/dsh/compat/log.ts
var SENDERS = {
  "user-question-reply": "answer",
  "subagent-report": "agent",
  "subagent-settled": "agent",
  "agent-message": "agent",
  "team-message": "agent",
  "agent-instructions": "instructions",
  "skill-catalog": "skill-catalog",
  "skill-invocation": "skill",
  [`plugin:${PLUGIN}`]: "filter"
};
function senderOf({ source }, isSubagent) {
  if (source.kind === "user") return isSubagent && !("rpcId" in source) ? "parent" : "user";
  if (source.kind === "plugin" && source.plugin === PLUGIN) return "filter";
  return (Object.hasOwn(SENDERS, source.kind) ? SENDERS[source.kind] : void 0) ?? "host";
}
var LogReader = class {
  isSubagent;
  waiting = /* @__PURE__ */ new Map();
  /** The inbox has each message as it was sent. `user/message` has what plugins made of it. */
  inbox = /* @__PURE__ */ new Map();
  constructor(isSubagent) {
    this.isSubagent = isSubagent;
  }
  /** Most events give no entry: deltas, steps, settings, and kinds that a later host adds. */
  read(event) {
    return this.entriesOf(event).map((entry2) => ({ ...entry2, time: event.time }));
  }
  entriesOf({ type, data }) {
    switch (type) {
      case "turn/start":
        return [{ type: "turn-start", turn: data.turn }];
      case "turn/end":
        return [{ type: "turn-end", turn: data.turn, reason: data.reason.kind, failure: data.reason.error }];
      case "agent/inbox/spliced":
        for (const message of data.inserted ?? []) this.inbox.set(message.id, message);
        return [];
      case "user/message":
        return [this.message(data)];
      case "assistant/message":
        return [responseOf(data.message)];
      case "tool/call":
        this.waiting.set(data.callId, { id: data.callId, name: data.name, arguments: data.arguments });
        return [];
      case "tool/result": {
        const outputs = "toolCallId" in data.message ? [data.message] : data.message.content;
        return outputs.flatMap((output) => this.result(output));
      }
      case "tool/code-dispatch":
      case "tool/ptc-dispatch": {
        const call = { id: data.subCallId, name: data.name, arguments: JSON.stringify(data.arguments ?? {}) };
        return [{ type: "result", call, text: textOf4(data.content), isError: !!data.isError, program: data.rootCallId }];
      }
      case "working-directory/change":
        return [{ type: "directory", path: data.cwd }];
      default:
        return [];
    }
  }
  message(message) {
    const text3 = textOf4(message.content);
    const sent = textOf4((this.inbox.get(message.id) ?? message).content);
    const summary = message.source.summary;
    this.inbox.delete(message.id);
    const from = senderOf(message, this.isSubagent);
    return { type: "message", from, text: text3, original: sent === text3 ? void 0 : sent, summary };
  }
  /** When the host prunes a long result, it logs a second copy. That copy has no waiting call, and is skipped. */
  result({ toolCallId = "", content, isError = false }) {
    const call = this.waiting.get(toolCallId);
    this.waiting.delete(toolCallId);
    return call ? [{ type: "result", call, text: textOf4(content), isError }] : [];
  }
};
function responseOf({ content, source }) {
  const reasoning = content.map((block) => block.type === "reasoning" ? block.text : "").join("");
  const calls = content.filter((block) => block.type === "tool-call").map(({ id, name, arguments: input }) => ({ id, name, arguments: input }));
  return { type: "response", provider: source?.provider, model: source?.model, text: textOf4(content), reasoning, calls };
}

// lib/hosts/dsh/saved/entries.ts
var NEWEST_FORMAT = 4;
var text = optional(string());
var logHeader = object({
  type: literal("session"),
  version: number(),
  id: string(),
  createdAt: optional(number()),
  cwd: text,
  origin: text,
  parentSession: text,
  seedLength: optional(number()),
  isSeeded: optional(boolean())
});
var FINISHES = {
  "max-tokens": "token-limit",
  aborted: "cancelled"
};
var LoggedStream = class {
  words = { text: "", reasoning: "" };
  calls = /* @__PURE__ */ new Map();
  reason;
  add(given) {
    const row = given.chunk ?? given;
    const kind = /^(text|reasoning|tool-call)-(?:delta|chunks)$/.exec(row.type)?.[1];
    const piece = (row.texts ?? row.args)?.join("") ?? row.text ?? row.argumentsDelta ?? "";
    if (row.type === "finish") this.reason = row.reason;
    else if (kind === "text" || kind === "reasoning") this.words[kind] += piece;
    else if (kind) {
      const { id = "", name = "", arguments: earlier = "" } = this.calls.get(row.index) ?? {};
      this.calls.set(row.index, { id: row.id || id, name: row.name || name, arguments: earlier + piece });
    }
  }
  /** A request that left no message. Without a finish, the user or a crash stopped it. */
  asAttempt() {
    const { kind = "aborted", failure: failure2 } = this.reason ?? {};
    const failed = isOnlyBadArguments(failure2) ? "done" : isBroken(failure2) ? "broken" : "failed";
    const finish = FINISHES[kind] ?? (failure2 ? failed : "done");
    return { type: "response", ...this.words, calls: [...this.calls.values()], finish, failure: failure2 };
  }
  /** `kept` as the model sent it. The host silently completes arguments that were cut, and drops a call at the token limit. */
  asSent(kept) {
    const { calls: sent, finish } = this.asAttempt();
    const spelled = kept.calls.map((call, at) => ({ ...call, arguments: sent[at]?.arguments || call.arguments }));
    const isDropped = finish === "token-limit" && sent.length > kept.calls.length;
    const calls = isDropped ? sent : sent.length === kept.calls.length ? spelled : kept.calls;
    return { ...kept, calls, finish: this.reason && finish };
  }
};
var CHUNK_EVENT = /^assistant\/chunk$|-chunks$/;
var ENDS_STREAM = /^(?:step\/end|turn\/end|user\/message)$/;
var EXIT_CODE = /\[exit code: (\d+)\]\s*$/;
var SavedLogReader = class {
  reader;
  stream;
  route = {};
  time;
  constructor(isSubagent) {
    this.reader = new LogReader(isSubagent);
  }
  /** Throws if the row is no event, or its data has an unknown shape. */
  read(row) {
    const event = row;
    const { type, data } = event;
    if (typeof type !== "string") throw new TypeError("an event has no type");
    const isChunk = CHUNK_EVENT.test(type);
    const entries = (isChunk ? this.stream?.reason : ENDS_STREAM.test(type)) ? this.end() : [];
    this.time = event.time ?? this.time;
    if (isChunk) this.open().add({ ...data, type });
    if (type.startsWith("assistant/")) for (const part of data.stream ?? []) this.open().add(part);
    if (type === "assistant/attempt") return this.end();
    if (type === "request/header") {
      const { config: config2, tools = [] } = data.header ?? {};
      this.route = { provider: config2?.provider, model: config2?.model };
      return [{ type: "tools", tools, time: this.time }];
    }
    return [...entries, ...this.reader.read(event).flatMap((entry2) => this.completed(entry2, data))];
  }
  /** The response that is still open, if there is one. Call it at the end of the log too. */
  end() {
    const attempt = this.stream?.asAttempt();
    this.stream = void 0;
    return attempt ? [{ ...attempt, ...this.route, time: this.time }] : [];
  }
  open() {
    return this.stream ??= new LoggedStream();
  }
  completed(entry2, { meta, interrupted }) {
    const { time } = entry2;
    if (entry2.type === "response") {
      const sent = this.open().asSent(entry2);
      this.stream = void 0;
      return [{ ...sent, finish: interrupted ? "cancelled" : sent.finish, time }];
    }
    if (entry2.type !== "result") return [entry2];
    const result = { ...entry2, exitCode: Number(EXIT_CODE.exec(entry2.text.slice(-40))?.[1]) || void 0 };
    const { path: path26, lines, totalLines } = meta ?? {};
    if (typeof path26 !== "string" || !Array.isArray(lines)) return [result];
    const text3 = lines.map((line) => `${line.text}
`).join("");
    return [result, { type: "file", path: path26, text: text3, isWhole: lines.length === totalLines, time }];
  }
};

// lib/cli/sessions/report.ts
var import_traces2 = require("./engine.js");
var isAnswer = ({ text: text3, reasoning, calls, finish = "done" }) => finish === "done" || text3 !== "" || reasoning !== "" || calls.length > 0;
var isStep = ({ type }) => type === "message" || type === "response" || type === "result";
function combined2(done, replayed) {
  const unmatched = new Set(done);
  const all = new Set(done);
  for (const finding of replayed) {
    const isSame2 = (other) => !["rejected", "stripped"].includes(other.action) && !!other.rules?.some((rule) => finding.rules?.includes(rule));
    const same = [...unmatched].find(isSame2);
    if (same) unmatched.delete(same);
    if (same && (same.action !== "logged" || finding.action === "logged")) continue;
    if (same) all.delete(same);
    all.add(finding);
  }
  return [...all].sort((a, b) => a.step - b.step);
}
var SessionReading = class {
  turns = [];
  playback;
  header;
  options;
  audited;
  open;
  route = {};
  constructor(log, header, options) {
    const { id, cwd: workspace, origin: origin2 } = header;
    const session = new Session(id, { workspace, isSubagent: origin2 === "subagent" });
    const folders = { workspace: workspace ?? "/", home: import_node_os2.default.homedir(), dshHome: dshHome() };
    this.header = header;
    this.options = options;
    this.audited = options.audited(log, id);
    this.playback = new import_playback.Playback(options.policyAt(workspace), { session, folders, random: import_node_crypto6.randomBytes });
  }
  /** Reads the rows after the header. It goes on past whatever is damaged, and gives the first such problem. */
  async read(rows) {
    const reader = new SavedLogReader(this.header.origin === "subagent");
    let problem;
    let line = 1;
    for (const row of rows) {
      const { gap } = row;
      line++;
      if (gap) problem ??= { kind: gap, why: say11(`log.${gap}`, { line }) };
      try {
        for (const entry2 of gap ? [] : reader.read(row)) await this.add(entry2);
      } catch {
        problem ??= { kind: "damaged", why: say11("log.damaged", { line }) };
      }
      this.options.onProgress();
    }
    for (const entry2 of reader.end()) await this.add(entry2);
    this.close(Infinity);
    const { fault: cause } = this.playback;
    if (cause) problem ??= { kind: "damaged", why: say11("log.unchecked", { cause }) };
    const isOpen = this.turns.some((turn) => turn.ending === "unfinished");
    return problem ?? (isOpen ? { kind: "unfinished", why: say11("log.open") } : void 0);
  }
  async add(entry2) {
    const { time = Infinity } = entry2;
    if (entry2.type === "turn-start") this.close(time);
    const turn = entry2.type === "turn-start" || entry2.type === "response" ? this.open ??= this.begin(entry2) : this.open;
    const { records, rest } = (0, import_traces2.tracesIn)(entry2);
    const played = rest ? await this.playback.play(rest) : [];
    if (!turn) return;
    if (entry2.type === "response") {
      turn.route = this.route = { provider: entry2.provider, model: entry2.model };
      if (isAnswer(entry2)) turn.responses.push(this.route);
    }
    if (isStep(entry2)) turn.times.push(time);
    if (isStep(entry2) && this.options.keepsSteps) turn.steps.push(entry2);
    const place = { ...this.route, turn: turn.turn, step: Math.max(0, turn.times.length - 1) };
    for (const record2 of records) turn.traces.push({ ...record2, ...place, replayed: false });
    for (const { isStillIn, ...record2 } of turn.isReported ? played : []) {
      const stillThere = isStillIn && this.checkFile(record2.file ?? "", isStillIn);
      turn.findings.push({ ...record2, ...place, replayed: true, stillThere });
    }
    if (entry2.type !== "turn-end") return;
    Object.assign(turn, { ending: entry2.reason, failure: entry2.failure });
    this.close(time);
  }
  /** Ends the open turn. The audit file's records of it are exact, so the traces in the log count only without them. */
  close(time) {
    if (!this.open) return;
    const { isReported, traces, times, ...turn } = this.open;
    const later = this.audited.findIndex((record2) => Date.parse(record2.time) > time);
    const audited = this.audited.splice(0, later < 0 ? Infinity : later).map((record2) => {
      const step = times.findIndex((stepTime) => stepTime >= Date.parse(record2.time));
      return { ...record2, turn: turn.turn, replayed: false, step: step < 0 ? times.length - 1 : step };
    });
    if (isReported)
      this.turns.push({ ...turn, findings: combined2(audited.length > 0 ? audited : traces, turn.findings) });
    this.open = void 0;
  }
  begin(entry2) {
    const { createdAt = 0, seedLength, isSeeded } = this.header;
    const isReported = (entry2.time ?? Infinity) >= Math.max(this.options.since, seedLength || isSeeded ? createdAt : 0);
    const turn = entry2.type === "turn-start" ? entry2.turn : 0;
    return {
      turn,
      ending: "unfinished",
      route: this.route,
      responses: [],
      findings: [],
      steps: [],
      traces: [],
      times: [],
      isReported
    };
  }
  /** Whether debris is still in `file`, or `null` if that cannot be told here. */
  checkFile(file2, isStillIn) {
    const { cwd } = this.header;
    if (cwd === void 0 || !import_node_fs19.default.existsSync(cwd)) return null;
    const expanded = file2.replace(/^~(?=\/)/, () => import_node_os2.default.homedir());
    const target = import_node_path21.default.resolve(cwd, expanded);
    if (!import_node_fs19.default.existsSync(target)) return /[$`]/.test(file2) ? null : false;
    const content = import_node_fs19.default.statSync(target).isFile() ? readFile(target) : void 0;
    return content && "text" in content ? isStillIn(content.text) : null;
  }
};
async function reportOn({ file: log, error }, options) {
  const report = { id: import_node_path21.default.basename(import_node_path21.default.dirname(log)), log, turns: [] };
  try {
    if (error) throw error;
    const rows = rowsOf(log);
    const { success, output: header } = safeParse(logHeader, rows.next().value);
    if (!success) return { ...report, problem: { kind: "unknown", why: say11("log.no-header") } };
    const { id, version: version3 } = header;
    if (version3 > NEWEST_FORMAT)
      return { ...report, id, problem: { kind: "unknown", why: say11("log.newer", { version: version3 }) } };
    const reading = new SessionReading(log, header, options);
    const problem = await reading.read(rows);
    return { id, log, header, turns: reading.turns, problem };
  } catch (cause) {
    return { ...report, problem: { kind: "damaged", why: say11("log.unreadable", { cause: explain(cause) }) } };
  }
}

// lib/cli/sessions/command.ts
var OPTIONS4 = { since: { type: "string" }, json: { type: "boolean" } };
var BALANCED = { ...CFG, ...PRESETS.balanced };
var isId = (word) => !import_node_fs20.default.existsSync(word) && /^[\w-]+$/.test(word);
function targetsOf(paths) {
  const absent = paths.find((given) => !import_node_fs20.default.existsSync(given));
  if (absent !== void 0) throw new Explained(say11("absent", { path: absent }));
  const inHome = [import_node_path22.default.join(dshHome(), "sessions")];
  const targets = [...new Set((paths.length > 0 ? paths : inHome).map((given) => import_node_path22.default.resolve(given)))];
  return targets.filter((target) => !targets.some((other) => other !== target && isInside(other, target)));
}
function* logsFor(targets, ids, since) {
  for (const target of targets.filter(import_node_fs20.default.existsSync)) {
    for (const log of logsAt(target)) {
      const name = import_node_path22.default.basename(isLogName(log.file) ? import_node_path22.default.dirname(log.file) : log.file);
      if (log.changed >= since && (ids.length === 0 || ids.some((id) => name.includes(id)))) yield log;
    }
  }
}
function recordsBySession(folder) {
  const bySession = /* @__PURE__ */ new Map();
  try {
    for (const record2 of new AuditFile(folder).latest(Infinity)) {
      if (!record2.purpose && !bySession.get(record2.sessionId)?.push(record2)) bySession.set(record2.sessionId, [record2]);
    }
  } catch {
  }
  return bySession;
}
function auditReader() {
  const homes = new Recent(1);
  return (log, id) => {
    const folder = import_node_path22.default.resolve(log, "../../../..", PLUGIN);
    return [...homes.get(folder, () => recordsBySession(folder)).get(id) ?? []];
  };
}
var Totals = class {
  figures = { sessions: 0, turns: 0, findings: 0, stillThere: 0, damaged: 0, unfinished: 0, unknown: 0 };
  counts = [];
  add({ turns, problem }) {
    const findings = turns.flatMap((turn) => turn.findings);
    this.figures.sessions++;
    this.figures.turns += turns.length;
    this.figures.findings += findings.length;
    this.figures.stillThere += findings.filter((finding) => finding.stillThere).length;
    if (problem) this.figures[problem.kind]++;
    const day = /* @__PURE__ */ new Date(0);
    this.counts = merged([
      ...this.counts,
      ...turns.flatMap((turn) => turn.responses).map((route) => responseCount(route, day)),
      ...findings.map((finding) => recordCount(finding, day)),
      ...turns.filter((turn) => turn.failure?.code === FILTERED).map((turn) => endedCount(turn.route, day))
    ]);
  }
  summary() {
    const { total, byModel, byProvider, byRule } = statsOf(this.counts);
    return { ...this.figures, total, byModel, byProvider, byRule };
  }
};
async function printSummary(summary) {
  const { sessions: sessions2, turns, stillThere, damaged, unfinished, unknown: unknown3, total } = summary;
  await printLine(say11("summary", { sessions: sessions2, turns, responses: total.responses, faults: total.faults }));
  if (total.responses > 0) await print(statsTables(summary));
  const count3 = damaged + unfinished + unknown3;
  if (count3 + stillThere > 0) await print("\n");
  if (count3 > 0) await printLine(say11("summary.unread", { count: count3 }));
  if (stillThere > 0) await printLine(say11("summary.debris", { count: stillThere, program: PROGRAM }));
}
async function sessions(args) {
  const { values, positionals } = parseArguments(args, OPTIONS4);
  const ids = positionals.filter(isId);
  const paths = positionals.filter((word) => !ids.includes(word));
  requireCallersFolder(paths);
  const targets = targetsOf(paths);
  const since = values.since === void 0 ? 0 : sinceOf(values.since).getTime();
  const where = targets.join(", ");
  const unknownId = ids.find((id) => logsFor(targets, [id], 0).next().done);
  if (unknownId !== void 0) throw new Explained(say11("no-such-id", { id: quote(unknownId), where }));
  if (paths.length > 0 && logsFor(targets, [], 0).next().done) throw new Explained(say11("none", { where }));
  const totals = new Totals();
  const projects = new import_projects.Projects(() => {
  });
  const list4 = new JsonList('{"sessions":');
  let done = 0;
  let total;
  const options = {
    since,
    keepsSteps: ids.length > 0,
    policyAt: (workspace) => projects.policy(BALANCED, workspace),
    audited: auditReader(),
    onProgress: () => showProgress(() => say11("progress", { done, total: total ??= totalOf2(logsFor(targets, ids, since)) }))
  };
  for (const log of logsFor(targets, ids, since)) {
    done++;
    const report = await reportOn(log, options);
    if (since > 0 && report.turns.length === 0 && !report.problem) continue;
    totals.add(report);
    await print(values.json ? list4.add([inertJson(sessionJson(report))]) : sessionText(report));
    if (report.problem) warn(say11("problem", { log: report.log, why: report.problem.why }));
  }
  const summary = totals.summary();
  for (const problem of projects.problems()) warn(textOf(problem));
  if (values.json) await print(`${list4.close()},"summary":${inertJson(summary)}}
`);
  else if (summary.sessions > 0) await printSummary(summary);
  else await printLine(say11(since > 0 ? "none-since" : "none", { where }));
  if (summary.damaged + summary.unknown > 0) return EXIT.error;
  return summary.findings + summary.unfinished > 0 ? EXIT.findings : EXIT.clean;
}

// lib/cli/setup/command.ts
var import_node_fs24 = __toESM(require("node:fs"));

// lib/cli/status/survey.ts
var import_node_fs23 = __toESM(require("node:fs"));
var import_node_path25 = __toESM(require("node:path"));

// lib/core/messages/host.ts
var TESTED_HOSTS = ["0.1.0-rc.8", "0.2.1-rc.2"];
var say13 = catalog({
  offer: {
    en: "Using the Strict defaults, which miss most leaks and stop honest Russian or Japanese. To switch to Balanced (recommended), run: {command}",
    zh: "\u5F53\u524D\u4F7F\u7528\u9ED8\u8BA4\u7684\u201C\u4E25\u683C\u201D\u9884\u8BBE\uFF1A\u591A\u6570\u6B8B\u7559\u62E6\u4E0D\u4F4F\uFF0C\u6B63\u5E38\u7684\u4FC4\u6587\u3001\u65E5\u6587\u5374\u4F1A\u88AB\u62E6\u622A\u3002\u5982\u9700\u6539\u7528\u201C\u5747\u8861\u201D\uFF08\u63A8\u8350\uFF09\uFF0C\u8BF7\u8FD0\u884C\uFF1A{command}"
  },
  untested: {
    en: "The plugin has not been tested on this dsh ({version}), only on {tested}. Some protection may not work here; look for a newer release of the plugin.",
    zh: "\u672C\u63D2\u4EF6\u672A\u5728\u5F53\u524D dsh\uFF08{version}\uFF09\u4E0A\u6D4B\u8BD5\u8FC7\uFF0C\u4EC5\u6D4B\u8BD5\u8FC7 {tested}\u3002\u90E8\u5206\u9632\u62A4\u53EF\u80FD\u4E0D\u751F\u6548\uFF0C\u8BF7\u7559\u610F\u63D2\u4EF6\u7684\u65B0\u7248\u672C\u3002"
  },
  unknownVersion: { en: "version unknown", zh: "\u7248\u672C\u672A\u77E5" },
  silent: {
    en: "dsh ran a turn without calling the hook {where}, so the checks that depend on it did not run. Upgrade the plugin, or report this with your version of dsh.",
    zh: "dsh \u5B8C\u6210\u4E86\u4E00\u8F6E\u5BF9\u8BDD\uFF0C\u5374\u6CA1\u6709\u8C03\u7528\u94A9\u5B50 {where}\uFF0C\u4F9D\u8D56\u5B83\u7684\u68C0\u67E5\u5747\u672A\u6267\u884C\u3002\u8BF7\u5347\u7EA7\u63D2\u4EF6\uFF0C\u6216\u9644\u4E0A dsh \u7248\u672C\u53CD\u9988\u6B64\u95EE\u9898\u3002"
  },
  changed: {
    en: "dsh gave the hook {where} data in a form that the plugin does not know, so it may have gone unchecked. Upgrade the plugin, or report this with your version of dsh.",
    zh: "dsh \u4F20\u7ED9\u94A9\u5B50 {where} \u7684\u6570\u636E\u683C\u5F0F\u63D2\u4EF6\u65E0\u6CD5\u8BC6\u522B\uFF0C\u8FD9\u4E9B\u5185\u5BB9\u53EF\u80FD\u672A\u7ECF\u68C0\u67E5\u3002\u8BF7\u5347\u7EA7\u63D2\u4EF6\uFF0C\u6216\u9644\u4E0A dsh \u7248\u672C\u53CD\u9988\u6B64\u95EE\u9898\u3002"
  },
  login: { en: "Log in to dsh first.", zh: "\u8BF7\u5148\u767B\u5F55 dsh\u3002" },
  refused: { en: "dsh refused this request.", zh: "dsh \u62D2\u7EDD\u4E86\u6B64\u8BF7\u6C42\u3002" },
  host: {
    en: "The Host header is neither loopback nor given to dsh with --trusted-host.",
    zh: "Host \u8BF7\u6C42\u5934\u65E2\u4E0D\u662F\u672C\u673A\u5730\u5740\uFF0C\u4E5F\u6CA1\u6709\u901A\u8FC7 --trusted-host \u544A\u77E5 dsh\u3002"
  },
  site: { en: "The request comes from another site.", zh: "\u8BF7\u6C42\u6765\u81EA\u5176\u4ED6\u7AD9\u70B9\u3002" },
  route: { en: "No such route. Use one of: {routes}.", zh: "\u6CA1\u6709\u6B64\u8DEF\u7531\u3002\u53EF\u7528\u7684\u6709\uFF1A{routes}\u3002" },
  method: { en: "Use {methods}.", zh: "\u8BF7\u4F7F\u7528 {methods}\u3002" },
  type: { en: "Send Content-Type: application/json.", zh: "\u8BF7\u53D1\u9001 Content-Type: application/json\u3002" },
  large: { en: "The body is larger than {size} KiB.", zh: "\u8BF7\u6C42\u4F53\u8D85\u8FC7 {size} KiB\u3002" },
  json: { en: "The body is not JSON in UTF-8.", zh: "\u8BF7\u6C42\u4F53\u4E0D\u662F UTF-8 \u7F16\u7801\u7684 JSON\u3002" },
  body: { en: "The body", zh: "\u8BF7\u6C42\u4F53" },
  missing: { en: "{field} is missing.", zh: "\u7F3A\u5C11 {field}\u3002" },
  mistyped: { en: "{field} is {value}, not {wanted}.", zh: "{field} \u662F {value}\uFF0C\u5E94\u4E3A {wanted}\u3002" }
});
var untestedHost = (version3) => say13("untested", {
  version: version3 || say13("unknownVersion"),
  tested: { en: TESTED_HOSTS.join(" and "), zh: TESTED_HOSTS.join(" \u548C ") }
});

// lib/cli/status/survey.ts
var import_ignore_lists3 = require("./engine.js");
var import_project_file3 = require("./engine.js");

// lib/cli/setup/dsh.ts
var import_node_child_process2 = require("node:child_process");
var import_node_fs21 = __toESM(require("node:fs"));
var import_node_os3 = __toESM(require("node:os"));
var import_node_path23 = __toESM(require("node:path"));
var SCRIPT = "node_modules/@deepseek-ai/dsh/lib/bin.js";
var VERSION_TIMEOUT_MS = 1e4;
function dshOnPath() {
  const program2 = findProgram("dsh", [".exe", ".cmd"]);
  if (!program2?.endsWith(".cmd")) return program2;
  const script = import_node_path23.default.join(import_node_path23.default.dirname(program2), SCRIPT);
  return import_node_fs21.default.existsSync(script) ? script : program2;
}
function npxCopies() {
  const { npm_config_cache: configured, LOCALAPPDATA: local = "" } = process.env;
  const usual = process.platform === "win32" ? import_node_path23.default.join(local, "npm-cache") : import_node_path23.default.join(import_node_os3.default.homedir(), ".npm");
  const folder = import_node_path23.default.resolve(import_node_os3.default.homedir(), configured ?? usual, "_npx");
  return (unlessMissing(() => import_node_fs21.default.readdirSync(folder)) ?? []).map((name) => import_node_path23.default.join(folder, name, SCRIPT)).filter((script) => import_node_fs21.default.existsSync(script)).sort((a, b) => import_node_fs21.default.statSync(b).ctimeMs - import_node_fs21.default.statSync(a).ctimeMs);
}
function findDsh() {
  const linked = import_node_path23.default.join(profilesFolder(), SCRIPT);
  return dshOnPath() ?? (import_node_fs21.default.existsSync(linked) ? linked : npxCopies()[0]);
}
function requireDsh(given) {
  const dsh = given === void 0 ? findDsh() : import_node_path23.default.resolve(given);
  if (dsh && import_node_fs21.default.existsSync(dsh)) return dsh;
  throw new Explained(given === void 0 ? say4("dsh.absent") : say4("dsh.not-there", { file: given }));
}
function runDsh(dsh, args, timeout) {
  const options = { encoding: "utf8", windowsHide: true, input: "", timeout };
  if (/\.[cm]?js$/.test(dsh)) return (0, import_node_child_process2.spawnSync)(process.execPath, [dsh, ...args], options);
  if (!dsh.endsWith(".cmd")) return (0, import_node_child_process2.spawnSync)(dsh, args, options);
  const line = [dsh, ...args].map((word) => `"${word.replaceAll('"', '""')}"`).join(" ");
  return (0, import_node_child_process2.spawnSync)(line, { ...options, shell: true });
}
function runPlugin(dsh, profile, verb, operand) {
  const args = ["plugin", "--profile", profile, verb, process.platform === "win32" ? `"${operand}"` : operand];
  const { status: status2, stdout, stderr, error } = runDsh(dsh, args);
  return status2 === 0 ? void 0 : error?.message ?? stdout + stderr;
}
function dshVersion(dsh) {
  const { stdout } = runDsh(dsh, ["--version"], VERSION_TIMEOUT_MS);
  return /^\d+\.\d+\.\d+\S*$/m.exec(stdout ?? "")?.[0];
}

// lib/cli/setup/package.ts
var import_node_fs22 = __toESM(require("node:fs"));
var import_node_path24 = __toESM(require("node:path"));
var runningPackage = () => import_node_fs22.default.realpathSync(import_node_path24.default.dirname(__dirname));
var packageCopy = () => import_node_path24.default.join(dataFolder(), "package");
var FOLDERS = ["lib", "."];
var filesIn = (root) => FOLDERS.flatMap(
  (folder) => import_node_fs22.default.readdirSync(import_node_path24.default.join(root, folder), { withFileTypes: true }).filter((entry2) => !entry2.isDirectory() && !entry2.name.startsWith(".")).map((entry2) => import_node_path24.default.join(folder, entry2.name))
);
function updateCopy(from, to) {
  const staging = `${to}.new`;
  const files = filesIn(from);
  import_node_fs22.default.rmSync(staging, { recursive: true, force: true });
  makeFolder(import_node_path24.default.join(staging, "lib"));
  for (const file2 of files) {
    import_node_fs22.default.copyFileSync(import_node_path24.default.join(from, file2), import_node_path24.default.join(staging, file2));
    handOver(import_node_path24.default.join(staging, file2));
  }
  makeFolder(import_node_path24.default.join(to, "lib"));
  for (const file2 of files) import_node_fs22.default.renameSync(import_node_path24.default.join(staging, file2), import_node_path24.default.join(to, file2));
  for (const file2 of filesIn(to)) if (!files.includes(file2)) import_node_fs22.default.rmSync(import_node_path24.default.join(to, file2));
  import_node_fs22.default.rmSync(staging, { recursive: true });
}
function permanentPackage() {
  const running = runningPackage();
  const copy = packageCopy();
  if (import_node_fs22.default.existsSync(import_node_path24.default.join(running, ".git"))) return running;
  if (!import_node_fs22.default.existsSync(copy) || import_node_fs22.default.realpathSync(copy) !== running) updateCopy(running, copy);
  return copy;
}
function shellWord(file2) {
  if (process.platform === "win32") return `"${file2}"`;
  return /^[\w./@+-]+$/.test(file2) ? file2 : `'${file2.replaceAll("'", String.raw`'\''`)}'`;
}
function commandOf(folder) {
  const onPath = findProgram(PROGRAM, [".exe", ".cmd"]);
  if (onPath && import_node_path24.default.basename(import_node_path24.default.dirname(onPath)) !== ".bin") return PROGRAM;
  return `node ${shellWord(import_node_path24.default.join(folder, "lib", "cli.js"))}`;
}

// lib/cli/status/survey.ts
function installProblem({ name, folder, isReadable, source, isListed, installed }) {
  if (!isReadable) return say4("profile.unreadable", { file: import_node_path25.default.join(folder, "package.json") });
  if (isListed && !installed) return say4("profile.dangling", { name, source: source ?? "" });
  if (source !== void 0 && !isListed) return say4("profile.unlisted", { name });
  const isOriginal = isListed && installed?.version.startsWith("1.");
  return isOriginal ? say4("profile.original", { name }) : void 0;
}
function profileState(profile, saved, problems) {
  const { name, source, isListed, installed } = profile;
  const problem = installProblem(profile);
  if (problem) problems.push(problem);
  let row = { config: {}, isDisabled: false };
  try {
    if (isListed) row = rowOf(profile);
  } catch (error) {
    problems.push(explain(error));
  }
  const hasPlugin = isListed && installed !== void 0;
  const settings = { ...CFG, ...row.config, ...saved };
  const inForce2 = Object.fromEntries(Object.entries(row.config).filter(([key]) => !(key in saved)));
  const state = { enabled: hasPlugin && settings.enabled && !row.isDisabled, preset: presetOf(settings) };
  return { name, hasPlugin, version: installed?.version, source, ...state, row: inForce2, rowFile: row.file };
}
function projectState(report) {
  const folder = process.cwd();
  const top = (0, import_project_file3.repositoryOf)(folder) ?? folder;
  const [file2, ignoreFile] = [import_project_file3.PROJECT_FILE, import_ignore_lists3.IGNORE_FILE].map((name) => (0, import_project_file3.nearestFile)(name, folder, top));
  if (ignoreFile) new WatchedFile(ignoreFile, import_ignore_lists3.parseList, report).read();
  const team = file2 ? new WatchedFile(file2, import_project_file3.parseProject, report).read() : void 0;
  return { file: file2, settings: team?.value, ignoreFile };
}
function auditProblem() {
  const file2 = new AuditFile(dataFolder()).path;
  try {
    unlessMissing(() => import_node_fs23.default.closeSync(import_node_fs23.default.openSync(file2, "r+")));
    return void 0;
  } catch (error) {
    return say4("status.audit", { file: file2, cause: explain(error) });
  }
}
function leftOff(settings) {
  const keys = Object.keys(PRESETS.balanced).filter((key) => PRESETS.balanced[key] !== false);
  return keys.filter((key) => isSame(settings[key], CFG[key]) && !isSame(settings[key], PRESETS.balanced[key]));
}
function presetAdvice(settings, command) {
  const preset2 = presetOf(settings);
  const keys = leftOff(settings).join(", ");
  if (preset2 === "strict") return [say4("status.strict", { command })];
  if (preset2 === "earlier-balanced") return [say4("status.earlier", { command })];
  return preset2 === "custom" && keys ? [say4("status.left-off", { keys, command })] : [];
}
function untestedVersions(faults, dsh) {
  const reported = faults.filter(({ kind }) => kind === "untested").map(({ message }) => message);
  const installed = dsh && dshVersion(dsh);
  return [.../* @__PURE__ */ new Set([...reported, ...installed && !TESTED_HOSTS.includes(installed) ? [installed] : []])];
}
function faultProblem(fault) {
  if (fault.kind === "untested") return void 0;
  return fault.kind ? say13(fault.kind, fault) : say4("status.fault", fault);
}
function survey(known2 = {}) {
  const { saved, problem } = settingsFile().read();
  const problems = problem ? [textOf(problem)] : [];
  const profiles = existingProfiles().map((profile) => profileState(profile, saved, problems));
  const project = projectState((found2) => problems.push(found2));
  const faults = readFaults(dataFolder());
  problems.push(...[auditProblem(), ...faults.map(faultProblem)].filter((found2) => found2 !== void 0));
  const distinct = [...new Map(problems.map((found2) => [found2.en, found2])).values()];
  const first = profiles.find((profile) => profile.hasPlugin);
  const settings = { ...CFG, ...first?.row, ...saved };
  const { enabled, preset: preset2 } = first ?? { enabled: settings.enabled, preset: presetOf(settings) };
  const command = known2.command ?? commandOf(runningPackage());
  const advice = [
    ...presetAdvice(settings, command),
    ...saved.enabled === false ? [say4("status.turn-on", { command })] : [],
    ...untestedVersions(faults, known2.dsh ?? findDsh()).map(untestedHost)
  ];
  const found = { settingsFile: settingsFile().path, saved, profiles, project, problems: distinct };
  return { version, enabled, preset: preset2, ...found, advice };
}

// lib/cli/setup/command.ts
var OPTIONS5 = {
  profile: { type: "string", multiple: true },
  dsh: { type: "string" },
  "keep-settings": { type: "boolean" },
  remove: { type: "boolean" }
};
var STOCK_PROFILES = ["web", "headless"];
var DESKTOP = "desktop";
function chosenProfiles(names2) {
  const existing = existingProfiles();
  if (!names2) return existing.length > 0 ? existing : STOCK_PROFILES.map(profileNamed);
  const known2 = [.../* @__PURE__ */ new Set([...existing.map((profile) => profile.name), ...STOCK_PROFILES])];
  const unknown3 = names2.find((name) => !known2.includes(name));
  if (unknown3 !== void 0)
    throw new Explained(say4("profile.unknown", { name: quote(unknown3), names: known2.join(", ") }));
  return [...new Set(names2)].map(profileNamed);
}
function reportFailure(name, output = "") {
  for (const line of output.split(/\r?\n/).filter(Boolean)) note({ en: line, zh: line }, "  ");
  warn(say4("profile.failed", { name }));
  return "failed";
}
var loads = ({ isListed, installed }, folder) => isListed && installed?.folder === import_node_fs24.default.realpathSync(folder);
function dshFor(profiles, given) {
  if (profiles.some(isLockedByCaller))
    throw new Explained(say4("profile.locked", { command: commandOf(runningPackage()) }));
  return given === void 0 && profiles.every(({ name }) => name === DESKTOP) ? findDsh() : requireDsh(given);
}
async function addTo(profile, folder, dsh) {
  const { name } = profile;
  if (!loads(profile, folder) && !loads(profile, runningPackage())) {
    const output = dsh && runPlugin(dsh, name, "add", `link:${folder}`);
    if (output !== void 0 || !loads(profileNamed(name), folder)) {
      if (name !== DESKTOP) return reportFailure(name, output);
      warn(say4("desktop.add", { folder }));
      return "manual";
    }
  }
  await printLine(say4("profile.has", { name, folder: profileNamed(name).installed?.folder ?? folder }));
  return "done";
}
async function removeFrom({ name }, dsh) {
  const output = dsh ? runPlugin(dsh, name, "remove", PROGRAM) : "";
  if (output === void 0) {
    await printLine(say4("profile.removed", { name }));
    return "done";
  }
  if (name !== DESKTOP) return reportFailure(name, output);
  warn(say4("desktop.remove"));
  return "manual";
}
async function chooseBalanced() {
  const before = readSaved();
  await save(PRESETS.balanced);
  for (const key of changedKeys(before, readSaved()).filter((changed) => changed in before)) {
    await printLine(say4("setup.replaced", { key, value: inertJson(before[key]) }));
  }
  await printLine(say4("setup.balanced"));
}
async function install(profiles, given, keepSettings) {
  if (!keepSettings) readSaved();
  const pending = profiles.filter((profile) => !loads(profile, runningPackage()));
  const dsh = pending.length > 0 ? dshFor(pending, given) : void 0;
  const folder = pending.length > 0 ? permanentPackage() : runningPackage();
  const changes = [];
  for (const profile of profiles) changes.push(await addTo(profile, folder, dsh));
  if (changes.every((change) => change === "failed")) return EXIT.error;
  if (!keepSettings) await chooseBalanced();
  const command = commandOf(folder);
  for (const advice of survey({ dsh, command }).advice) await printLine(advice);
  await printLine(say4("setup.restart", { command }));
  return changes.includes("done") && !changes.includes("failed") ? EXIT.clean : EXIT.error;
}
async function remove(profiles, given) {
  const hasPlugin = ({ source }) => source !== void 0;
  const pending = profiles.filter(hasPlugin);
  const dsh = dshFor(pending, given);
  const changes = [];
  for (const profile of pending) changes.push(await removeFrom(profile, dsh));
  if (!existingProfiles().some(hasPlugin)) {
    import_node_fs24.default.rmSync(packageCopy(), { recursive: true, force: true });
    await printLine(say4("setup.removed", { folder: dataFolder() }));
  }
  return changes.every((change) => change === "done") ? EXIT.clean : EXIT.error;
}
function setup(args) {
  const { values } = parseArguments(args, OPTIONS5, false);
  const profiles = chosenProfiles(values.profile);
  return values.remove ? remove(profiles, values.dsh) : install(profiles, values.dsh, values["keep-settings"] === true);
}

// lib/core/settings/project.ts
var import_catalog4 = require("./engine.js");
var import_globs2 = require("./engine.js");
var PROJECT_KEYS = ["ignorePaths", "disabledRules", "allowedWords", "extraKeywords"];

// lib/cli/status/command.ts
var indent = "  ";
function stateOf({ enabled, preset: preset2 }) {
  const name = say4(`preset.${preset2 === "earlier-balanced" ? "balanced" : preset2}`);
  return say4(enabled ? "status.on" : "status.off", { preset: name });
}
function profileRow(profile) {
  const { name, hasPlugin, version: version3 = "", source = "" } = profile;
  return [
    name,
    words(hasPlugin ? say4("status.has", { version: version3, source, state: stateOf(profile) }) : say4("status.lacks"))
  ];
}
function settingRows({ saved, profiles }) {
  return SETTING_KEYS.flatMap((key) => [
    settingRow(key, saved),
    ...profiles.filter(({ row }) => key in row).map(({ name, row }) => [key, words(say4("status.row", { name })), inertJson(row[key])])
  ]);
}
async function printProject({ file: file2, settings = {}, ignoreFile }) {
  await printLine(file2 ? say4("status.project", { file: file2 }) : say4("status.no-project"), "\n");
  const rows = PROJECT_KEYS.filter((key) => key in settings).map((key) => [key, inertJson(settings[key])]);
  await print(table2(rows, { indent }));
  if (ignoreFile) await printLine(say4("status.list", { file: ignoreFile }));
}
async function printSurvey(found) {
  const { version: version3, profiles, advice, problems } = found;
  const isInstalled = profiles.some((profile) => profile.hasPlugin);
  await printLine(
    say4(isInstalled ? "status.title" : "status.uninstalled", { program: PROGRAM, version: version3, state: stateOf(found) })
  );
  for (const line of advice) await printLine(line);
  await printLine(
    say4(profiles.length > 0 ? "status.profiles" : "status.no-profiles", { folder: profilesFolder() }),
    "\n"
  );
  await print(table2(profiles.map(profileRow), { indent }));
  await printLine(say4("status.settings", { file: found.settingsFile }), "\n");
  await print(table2(settingRows(found), { indent }));
  for (const { name, rowFile: file2 } of profiles) if (file2) await printLine(say4("status.row-file", { name, file: file2 }));
  await printProject(found.project);
  const allClear = say4(advice.length > 0 ? "status.see-advice" : "status.fine");
  await printLine(problems.length > 0 ? say4("status.problems", { count: problems.length }) : allClear, "\n");
  for (const problem of problems) await printLine(problem, indent);
}
function asJson({ saved, advice, problems, ...found }) {
  const settings = SETTING_KEYS.map((key) => [
    key,
    { value: saved[key] ?? CFG[key], source: key in saved ? "saved" : "default" }
  ]);
  const english = { advice: advice.map(({ en }) => en), problems: problems.map(({ en }) => en) };
  return `${inertJson({ ...found, settings: Object.fromEntries(settings), ...english })}
`;
}
async function status(args) {
  const { values } = parseArguments(args, { json: { type: "boolean" } }, false);
  const found = survey();
  await (values.json ? print(asJson(found)) : printSurvey(found));
  return found.problems.length > 0 ? EXIT.findings : EXIT.clean;
}

// lib/cli/tail/command.ts
var import_node_fs26 = __toESM(require("node:fs"));
var import_catalog5 = require("./engine.js");

// lib/cli/tail/entries.ts
var import_traces3 = require("./engine.js");
var FAILED = "failed";
var HARD_BLOCK = "HARD_BLOCK";
var maybe = (schema) => optional(fallback(optional(schema), void 0));
var text2 = maybe(string());
var origin = { provider: text2, model: text2, sessionId: text2 };
var character = { script: text2, charCode: maybe(number()) };
var findingLine2 = object({
  ...origin,
  toolName: text2,
  rule: string(),
  mode: text2,
  score: maybe(number()),
  detail: optional(
    object({ ...character, action: maybe(picklist(ACTION_NAMES)), rules: maybe(array(string())), file: text2 }),
    {}
  ),
  sample: text2
});
var recordLine = object({
  event: literal("llm-stream-filtered"),
  time: text2,
  request: object(origin),
  block: object({ toolName: text2 }),
  ...character,
  sample: text2
});
var labelOf = (charCode) => charCode === void 0 ? void 0 : codePointLabel(charCode);
function impliedAction(rule, mode, toolName) {
  if (rule === HARD_BLOCK) return "blocked";
  if (mode === "reject" && toolName) return "rejected";
  return mode === "reject" || mode === "strip" ? "stripped" : "logged";
}
function fromFindingLine({ rule, mode, detail, sample = "", ...fields }) {
  const { action = impliedAction(rule, mode, fields.toolName), rules = [rule], script, charCode, file: file2 } = detail;
  const cause = rule === HARD_BLOCK ? { script, codePoint: labelOf(charCode) } : { rules };
  return { ...fields, file: file2, action, ...cause, sample };
}
function fromRecordLine(line) {
  const { time, request, block, script, charCode, sample = "" } = line;
  return { time, ...request, ...block, action: "blocked", script, codePoint: labelOf(charCode), sample };
}
var FAILURE_LINE = /^dsh: ([A-Z][A-Z\d_]+): (.*)/;
function failureIn(line) {
  const [, code, message = ""] = FAILURE_LINE.exec(line) ?? [];
  if (code) return { action: FAILED, code, reason: maskSecrets((0, import_traces3.wordsOfFailure)({ code, message })), sample: "" };
  const ended = line.includes('"ended"') ? endedTurnIn(tryParseJson(line)) : void 0;
  return ended && { ...ended, action: FAILED, sample: "" };
}
var AUDIT_LINE = /^\{\s*"version":[^,]*,\s*"id"/;
function entryReader(onDamaged) {
  let awaitsRecordLine = false;
  return (line) => {
    const audited = line.startsWith("{") ? auditEntry(tryParseJson(line)) : void 0;
    if (audited) return "event" in audited ? void 0 : audited;
    const failure2 = failureIn(line);
    if (failure2) return failure2;
    if (AUDIT_LINE.test(line)) return void onDamaged(line);
    const prefix = line.indexOf(`[${PLUGIN}]`);
    const start = line.indexOf("{", prefix);
    if (prefix < 0 || start < 0) return void 0;
    const json = tryParseJson(line.slice(start, line.lastIndexOf("}") + 1));
    if (json === void 0) return void onDamaged(line);
    const finding = safeParse(findingLine2, json);
    const isRepeat = awaitsRecordLine;
    awaitsRecordLine = finding.success && finding.output.rule === HARD_BLOCK;
    if (finding.success) return fromFindingLine(finding.output);
    const record2 = safeParse(recordLine, json);
    return record2.success && !isRepeat ? fromRecordLine(record2.output) : void 0;
  };
}

// lib/cli/tail/lines.ts
var import_node_fs25 = __toESM(require("node:fs"));
var import_promises4 = require("node:timers/promises");
var POLL_MS2 = 200;
var CHUNK = 64 * 1024;
var MAX_LINE = 16 * 1024 * 1024;
var CAUGHT_UP = /* @__PURE__ */ Symbol("caught up");
var LineSplitter = class {
  decoder;
  partial = "";
  feed(bytes) {
    this.decoder ??= new TextDecoder(encodingOf(bytes));
    const lines = this.decoder.decode(bytes, { stream: true }).split(/[\r\n]/);
    lines[0] = this.partial.length > MAX_LINE ? this.partial : this.partial + lines[0];
    this.partial = lines.pop();
    return lines;
  }
  end() {
    return this.partial ? [this.partial] : [];
  }
};
async function* linesOf2(stream) {
  const splitter = new LineSplitter();
  for await (const bytes of stream) yield* splitter.feed(bytes);
  yield* splitter.end();
}
async function* followOpen(file2, fd) {
  const splitter = new LineSplitter();
  const buffer = Buffer.alloc(CHUNK);
  const { ino } = import_node_fs25.default.fstatSync(fd, { bigint: true });
  let position = 0;
  for (; ; ) {
    const named2 = import_node_fs25.default.statSync(file2, { bigint: true, throwIfNoEntry: false });
    const isOver = named2 && (named2.ino !== ino || named2.size < position);
    for (let count3; (count3 = import_node_fs25.default.readSync(fd, buffer, 0, CHUNK, position)) > 0; position += count3) {
      yield* splitter.feed(buffer.subarray(0, count3));
    }
    if (isOver) return yield* splitter.end();
    yield CAUGHT_UP;
    await (0, import_promises4.setTimeout)(POLL_MS2);
  }
}
async function* follow(file2) {
  for (; ; ) {
    const fd = unlessMissing(() => import_node_fs25.default.openSync(file2, "r"));
    if (fd === void 0) {
      yield CAUGHT_UP;
      await (0, import_promises4.setTimeout)(POLL_MS2);
      continue;
    }
    try {
      yield* followOpen(file2, fd);
    } finally {
      import_node_fs25.default.closeSync(fd);
    }
  }
}

// lib/cli/tail/command.ts
var FILTER = { type: "string", multiple: true };
var OPTIONS6 = {
  follow: { type: "boolean", short: "f" },
  lines: { type: "string", short: "n" },
  since: { type: "string" },
  action: FILTER,
  rule: FILTER,
  model: FILTER,
  session: FILTER,
  json: { type: "boolean" }
};
var modelOf = ({ provider, model }) => [provider, model].filter(Boolean).join("/");
function rulesAndFamilies({ action, rules, code = "" }) {
  if (action === FAILED) return [code];
  return rules ? rules.flatMap((id) => [id, import_catalog5.RULES.find((rule) => rule.id === id)?.family ?? id]) : [HARD_BLOCK];
}
function filterOf(wanted) {
  const actions = wanted.action?.map((action) => oneOf("--action", action, [...ACTION_NAMES, FAILED]));
  const rules = wanted.rule?.map((rule) => rule.toLowerCase());
  const holdsAny = (parts, text3 = "") => !parts || parts.some((part) => text3.toLowerCase().includes(part.toLowerCase()));
  return (entry2) => (!actions || actions.includes(entry2.action)) && (!rules || rulesAndFamilies(entry2).some((name) => rules.includes(name.toLowerCase()))) && holdsAny(wanted.model, modelOf(entry2)) && holdsAny(wanted.session, entry2.sessionId);
}
function timeFilter(given) {
  if (given === void 0) return () => true;
  const since = sinceOf(given).getTime();
  let hasTold = false;
  return ({ time }) => {
    if (time !== void 0) return Date.parse(time) >= since;
    if (!hasTold) warn(say12("tail.timeless"));
    hasTold = true;
    return true;
  };
}
function readable(entry2) {
  const { time, action, rules, score, script, codePoint, toolName, file: file2, sessionId, sample, reason = "" } = entry2;
  const cause = action === FAILED ? [entry2.code] : rules ? [rules.join("+"), score] : [script, codePoint];
  const facts = [cause.join(" ").trim(), modelOf(entry2), [toolName, file2].join(" ").trim()].map(escapeUnsafe);
  const name = words({ ...action === FAILED ? say12("tail.failed") : RECORD_ACTIONS[action], en: action });
  const heading = [time && styled("dim", time), styled("bold", name), ...facts, sessionId && styled("dim", sessionId)];
  const why = entry2.code && styled("dim", words({ en: reason, zh: entry2.reasonZh ?? reason }));
  const shown = sample && marked({ sample, hit: entry2.hit ?? { start: 0, end: 0 } });
  return `${[heading.filter(Boolean).join("  "), shown, why].filter(Boolean).join("\n    ")}
`;
}
async function* auditLines(following) {
  const audit2 = new AuditFile(dataFolder());
  const { saved, problem } = settingsFile().read();
  if (problem) warn(textOf(problem));
  else if (!saved.auditFile) note(say12(saved.auditFile === false ? "audit.off" : "audit.unset", { program: PROGRAM }));
  else if (following && !import_node_fs26.default.existsSync(audit2.path)) note(say12("tail.waiting", { file: audit2.path }));
  if (import_node_fs26.default.existsSync(audit2.olderPath)) yield* linesOf2(import_node_fs26.default.createReadStream(audit2.olderPath));
  if (following) yield* follow(audit2.path);
  else if (import_node_fs26.default.existsSync(audit2.path)) yield* linesOf2(import_node_fs26.default.createReadStream(audit2.path));
}
function linesFrom(file2, following) {
  if (file2 === void 0) return auditLines(following);
  if (file2 === "-") return linesOf2(process.stdin);
  requireCallersFolder([file2]);
  const stats2 = import_node_fs26.default.statSync(file2, { throwIfNoEntry: false });
  if (stats2?.isDirectory()) throw new Explained(say12("tail.folder", { file: file2 }));
  if (!stats2 && !following) throw new Explained(say12("tail.absent", { file: file2 }));
  if (!stats2) note(say12("tail.waiting", { file: file2 }));
  return following && (!stats2 || stats2.isFile()) ? follow(file2) : linesOf2(import_node_fs26.default.createReadStream(file2));
}
async function tail(args) {
  const { values, positionals } = parseArguments(args, OPTIONS6);
  const [file2, extra] = positionals;
  if (extra !== void 0) throw new Explained(say12("tail.second", { file: quote(extra) }));
  if (!/^\d+$/.test(values.lines ?? "0")) throw new Explained(say12("tail.count", { given: quote(values.lines) }));
  const isWanted = filterOf(values);
  const isRecent2 = timeFilter(values.since);
  const entryOf = entryReader((line) => warn(say12("tail.damaged", { line: quote(maskSecrets(line)) })));
  const show2 = (stored) => {
    const entry2 = { ...stored, sample: maskSecrets(stored.sample) };
    return print(values.json ? `${inertJson(entry2)}
` : readable(entry2));
  };
  const isEndless = values.follow && file2 === "-";
  let backlog = values.lines === void 0 || isEndless ? void 0 : new Ring(Number(values.lines));
  const showBacklog = async () => {
    for (const entry2 of backlog?.newestFirst().reverse() ?? []) await show2(entry2);
    backlog = void 0;
  };
  let found = 0;
  for await (const line of linesFrom(file2, values.follow ?? false)) {
    const entry2 = line === CAUGHT_UP ? await showBacklog() : entryOf(line);
    if (!entry2 || !isWanted(entry2) || !isRecent2(entry2)) continue;
    found++;
    if (backlog) backlog.add(entry2);
    else await show2(entry2);
  }
  await showBacklog();
  if (found === 0) note(say12("tail.none"));
  return EXIT.clean;
}

// lib/cli/main.ts
var COMMANDS = { setup, status, scan, sessions, stats, tail, config, proxy };
var isCommand = (name) => Object.hasOwn(COMMANDS, name);
var isHelp = (argument) => argument === "--help" || argument === "-h";
async function show(text3) {
  await print(`${text3}
`);
  return EXIT.clean;
}
function showHelp(name = "") {
  const slots = { program: PROGRAM, megabytes: MAX_MEGABYTES, actions: [...ACTION_NAMES, FAILED].join(", ") };
  return show(words(say2(isCommand(name) ? name : "overview", slots)));
}
function run([name, ...args]) {
  if (name === void 0) return showHelp().then(() => EXIT.error);
  if (name === "--version") return show(version);
  if (name === "help" || isHelp(name)) return showHelp(args[0]);
  if (!isCommand(name)) {
    throw new Explained(sentences(say("command.unknown", { name: quote(name) }), suggest(name, Object.keys(COMMANDS))));
  }
  if (optionsIn(args).some(isHelp)) return showHelp(name);
  enterCallersFolder();
  return COMMANDS[name](args);
}
async function main(args) {
  exitOnOutputError();
  try {
    useLanguage(languageOf(inForce().language, process.env));
    return await run(args);
  } catch (error) {
    warn(explain(error));
    return EXIT.error;
  }
}

// lib/entries/command.ts
void main(process.argv.slice(2)).then((status2) => {
  process.exitCode = status2;
});

/*! Bundled: ansi-regex

MIT License

Copyright (c) Sindre Sorhus <sindresorhus@gmail.com> (https://sindresorhus.com)

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: diff

BSD 3-Clause License

Copyright (c) 2009-2015, Kevin Decker <kpdecker@gmail.com>
All rights reserved.

Redistribution and use in source and binary forms, with or without
modification, are permitted provided that the following conditions are met:

1. Redistributions of source code must retain the above copyright notice, this
   list of conditions and the following disclaimer.

2. Redistributions in binary form must reproduce the above copyright notice,
   this list of conditions and the following disclaimer in the documentation
   and/or other materials provided with the distribution.

3. Neither the name of the copyright holder nor the names of its
   contributors may be used to endorse or promote products derived from
   this software without specific prior written permission.

THIS SOFTWARE IS PROVIDED BY THE COPYRIGHT HOLDERS AND CONTRIBUTORS "AS IS"
AND ANY EXPRESS OR IMPLIED WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE ARE
DISCLAIMED. IN NO EVENT SHALL THE COPYRIGHT HOLDER OR CONTRIBUTORS BE LIABLE
FOR ANY DIRECT, INDIRECT, INCIDENTAL, SPECIAL, EXEMPLARY, OR CONSEQUENTIAL
DAMAGES (INCLUDING, BUT NOT LIMITED TO, PROCUREMENT OF SUBSTITUTE GOODS OR
SERVICES; LOSS OF USE, DATA, OR PROFITS; OR BUSINESS INTERRUPTION) HOWEVER
CAUSED AND ON ANY THEORY OF LIABILITY, WHETHER IN CONTRACT, STRICT LIABILITY,
OR TORT (INCLUDING NEGLIGENCE OR OTHERWISE) ARISING IN ANY WAY OUT OF THE USE
OF THIS SOFTWARE, EVEN IF ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.
*/

/*! Bundled: emoji-regex

Copyright Mathias Bynens <https://mathiasbynens.be/>

Permission is hereby granted, free of charge, to any person obtaining
a copy of this software and associated documentation files (the
"Software"), to deal in the Software without restriction, including
without limitation the rights to use, copy, modify, merge, publish,
distribute, sublicense, and/or sell copies of the Software, and to
permit persons to whom the Software is furnished to do so, subject to
the following conditions:

The above copyright notice and this permission notice shall be
included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND,
EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF
MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND
NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE
LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION
OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION
WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: eventsource-parser

MIT License

Copyright (c) 2026 Espen Hovlandsdal <espen@hovlandsdal.com>

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/*! Bundled: fastest-levenshtein

MIT License

Copyright (c) 2020 Kasper Unn Weihe

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/*! Bundled: fzstd

MIT License

Copyright (c) 2020 Arjun Barrett

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/*! Bundled: get-east-asian-width

MIT License

Copyright (c) Sindre Sorhus <sindresorhus@gmail.com> (https://sindresorhus.com)

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: jsonc-parser

The MIT License (MIT)

Copyright (c) Microsoft

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/*! Bundled: string-width

MIT License

Copyright (c) Sindre Sorhus <sindresorhus@gmail.com> (https://sindresorhus.com)

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: strip-ansi

MIT License

Copyright (c) Sindre Sorhus <sindresorhus@gmail.com> (https://sindresorhus.com)

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: valibot

MIT License

Copyright (c) Fabian Hiller

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/

/*! Bundled: yaml

Copyright Eemeli Aro <eemeli@gmail.com>

Permission to use, copy, modify, and/or distribute this software for any purpose
with or without fee is hereby granted, provided that the above copyright notice
and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH
REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF MERCHANTABILITY AND
FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS
OF USE, DATA OR PROFITS, WHETHER IN AN ACTION OF CONTRACT, NEGLIGENCE OR OTHER
TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.
*/
