// Generated from lib/entries/plugin.ts by `npm run bundle`. Do not edit.
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name2 in all)
    __defProp(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// lib/entries/plugin.ts
var plugin_exports = {};
__export(plugin_exports, {
  CFG: () => CFG,
  Config: () => Config,
  PRESETS: () => PRESETS,
  apply: () => apply,
  defenses: () => defenses2,
  fence: () => fence,
  name: () => name,
  scanText: () => scanText
});
module.exports = __toCommonJS(plugin_exports);
var import_node_crypto6 = require("node:crypto");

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
  const list3 = [...new Set(values$1)];
  if (list3.length > 1) return `(${list3.join(` ${separator} `)})`;
  return list3[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
// @__NO_SIDE_EFFECTS__
function getDotPath(issue2) {
  if (issue2.path) {
    let key = "";
    let separator = "";
    for (const item of issue2.path) if (typeof item.key === "string" || typeof item.key === "number") {
      key += `${separator}${item.key}`;
      separator = ".";
    } else return null;
    return key;
  }
  return null;
}
var ValiError = class extends Error {
  /**
  * Creates a Valibot error with useful information.
  *
  * @param issues The error issues.
  */
  constructor(issues) {
    super(issues[0].message);
    this.name = "ValiError";
    this.issues = issues;
  }
};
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
function function_(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "function",
    reference: function_,
    expects: "Function",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "function") dataset.typed = true;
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
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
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
function parse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  if (dataset.issues) throw new ValiError(dataset.issues);
  return dataset.value;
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

// lib/core/messages/message.ts
var SLOT = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;
function fill(template, language, values) {
  return template[language].replace(SLOT, (slot, name2, one, many) => {
    const value = values[name2] ?? slot;
    return (value === 1 ? one : many) ?? (typeof value === "object" ? value[language] : String(value));
  });
}
function catalog(texts2) {
  const say7 = (code, values = {}) => {
    const template = texts2[code];
    return { code, en: fill(template, "en", values), zh: fill(template, "zh", values) };
  };
  return Object.assign(say7, { texts: texts2 });
}
function sentences(...parts) {
  const given = parts.filter((part) => part !== void 0);
  return { en: given.map((part) => part.en).join(" "), zh: given.map((part) => part.zh).join("") };
}
var worded = ({ en, zh }) => ({ message: en, messageZh: zh });
var textOf = ({ message, messageZh }) => ({ en: message, zh: messageZh });
var Explained = class extends Error {
  text;
  constructor(text) {
    super(text.en);
    this.text = text;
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
var say = catalog({
  "name.nearest": { en: 'Did you mean "{name}"?', zh: '\u662F\u4E0D\u662F\u60F3\u5199 "{name}"\uFF1F' },
  "name.choices": { en: "Use one of: {names}.", zh: "\u53EF\u7528\u7684\u6709\uFF1A{names}\u3002" }
});
function suggest(given, names2, otherwise) {
  const name2 = typeof given === "string" ? nearest(given, names2) : void 0;
  if (name2 !== void 0) return say("name.nearest", { name: name2 });
  return otherwise ?? say("name.choices", { names: names2.join(", ") });
}
var MAX_COMPARED = 80;
function nearest(given, names2) {
  const typed = given.slice(0, MAX_COMPARED).toLowerCase();
  let best;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name2 of names2) {
    const edits = distance(typed, name2.toLowerCase());
    if (edits < least && edits < typed.length) [best, least] = [name2, edits];
  }
  return best;
}

// lib/core/messages/settings.ts
var say2 = catalog({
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

// lib/core/text/secrets.ts
var PREFIXED = /(?<=^|[^A-Za-z\d]|\\[nrt])(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|(?:hf|npm|gsk|whsec)_(?![a-z]+_)|xai-|pypi-A|AKI[AD]|ASIA|LTAI|AIza|eyJ|ya29\.|SG\.)(?:(?:[\w.+/-]+[^ -~\s]{1,4}(?=[\w-]{0,9}\d))?[\w.+/-]{12,}|[\w-]{4,}$)/g;
var NAMED = /((?:[a-z][_-]?key|secret|token|pass(?:word|wd|phrase)?|pwd|credentials?|auth|密[码钥]|令牌)(?:_\w{1,20})?[\\"'\]]{0,3}[ \t]{0,9}[:=：>][=>]?[ \t]{0,9}[\\"']{0,2}|(?:bearer|basic|: token|password|-token|-key) |(?:-u|--user) [\w.@-]{1,64}:|:\/\/[^\s:/@]{0,64}:(?=[^\s/@]{1,99}@))((?<=["'])[\w!#%+@][!#-&(-;=?-Z^_a-z~]{3,}|[\w!#%+./@^~-][\w!#-&*+./:=?@^~-]{3,}\(?)/gi;
var PRIVATE_KEY = /(?<=PRIVATE KEY-----)[\s\\A-Za-z\d+/=]+/g;
var LONG_RUN = /(?<!\\)[\w+/-]{32,}/g;
var looksRandom = (run) => /[a-z]/.test(run) && /[A-Z]/.test(run) && run.split(/\d[A-Za-z]|[a-z][A-Z](?![a-z])/, 4).length > 3;
var isMostlyWords = (run) => run.replace(/(?<![^_/-])[A-Z]?[a-z]+(?![^_/-])|[_/-]/g, "").length < 16;
var stars = (secret) => secret.replace(/(?<!\\)[!-[\]-~]/g, "*");
function maskNamed(all, name2, value) {
  const end = name2.startsWith(":") ? value.lastIndexOf("@") >>> 0 : value.length;
  const isLiteral = /\d/.test(value) || /\S=$|["']$|^:|^-.*:$/.test(name2) || /^[\w-]{16,}$/.test(value);
  return isLiteral && !/^[\w.]+\($/.test(value) ? name2 + stars(value.slice(0, end)) + value.slice(end) : all;
}
function maskMarkedSecrets(text) {
  return text.replace(PRIVATE_KEY, stars).replace(PREFIXED, (key) => /[\dA-Z]|[a-z]{16}/.test(key) ? stars(key) : key).replace(NAMED, maskNamed);
}
function maskSecrets(text) {
  return maskMarkedSecrets(text).replace(LONG_RUN, (run) => looksRandom(run) && !isMostlyWords(run) ? stars(run) : run);
}

// lib/core/text/span.ts
var unitAt = (text, at) => String.prototype.charCodeAt.call(text, at);
var isHighSurrogate = (unit) => (unit & 64512) === 55296;
function trailingHalf(text) {
  return text !== "" && isHighSurrogate(unitAt(text, text.length - 1)) ? text.slice(-1) : "";
}
var characterAt = (text, offset) => String.fromCodePoint(text.codePointAt(offset) ?? 0);
function replaceSpans(text, spans, textFor) {
  let result = "";
  let copied = 0;
  spans.forEach((span, index) => {
    result += text.slice(copied, span.start) + textFor(span, index);
    copied = span.end;
  });
  return result + text.slice(copied);
}

// lib/core/text/sample.ts
function head(text, limit) {
  if (text.length <= limit) return text;
  return text.slice(0, limit - trailingHalf(text.slice(0, limit)).length);
}

// lib/core/text/escape.ts
var UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
function escapeUnsafe(text) {
  return text.replace(
    UNSAFE,
    (character) => character.replace(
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
  const text = written(value);
  return escapeUnsafe(text.length > MAX_QUOTED ? `${head(text, MAX_QUOTED)}...` : text);
}

// node_modules/jsonc-parser/lib/esm/impl/scanner.js
function createScanner(text, ignoreTrivia = false) {
  const len = text.length;
  let pos = 0, value = "", tokenOffset = 0, token = 16, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0;
  function scanHexDigits(count3, exact) {
    let digits = 0;
    let value2 = 0;
    while (digits < count3 || !exact) {
      let ch = text.charCodeAt(pos);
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
    if (text.charCodeAt(pos) === 48) {
      pos++;
    } else {
      pos++;
      while (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
      }
    }
    if (pos < text.length && text.charCodeAt(pos) === 46) {
      pos++;
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
      } else {
        scanError = 3;
        return text.substring(start, pos);
      }
    }
    let end = pos;
    if (pos < text.length && (text.charCodeAt(pos) === 69 || text.charCodeAt(pos) === 101)) {
      pos++;
      if (pos < text.length && text.charCodeAt(pos) === 43 || text.charCodeAt(pos) === 45) {
        pos++;
      }
      if (pos < text.length && isDigit(text.charCodeAt(pos))) {
        pos++;
        while (pos < text.length && isDigit(text.charCodeAt(pos))) {
          pos++;
        }
        end = pos;
      } else {
        scanError = 3;
      }
    }
    return text.substring(start, end);
  }
  function scanString() {
    let result = "", start = pos;
    while (true) {
      if (pos >= len) {
        result += text.substring(start, pos);
        scanError = 2;
        break;
      }
      const ch = text.charCodeAt(pos);
      if (ch === 34) {
        result += text.substring(start, pos);
        pos++;
        break;
      }
      if (ch === 92) {
        result += text.substring(start, pos);
        pos++;
        if (pos >= len) {
          scanError = 2;
          break;
        }
        const ch2 = text.charCodeAt(pos++);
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
          result += text.substring(start, pos);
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
    let code = text.charCodeAt(pos);
    if (isWhiteSpace(code)) {
      do {
        pos++;
        value += String.fromCharCode(code);
        code = text.charCodeAt(pos);
      } while (isWhiteSpace(code));
      return token = 15;
    }
    if (isLineBreak(code)) {
      pos++;
      value += String.fromCharCode(code);
      if (code === 13 && text.charCodeAt(pos) === 10) {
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
        if (text.charCodeAt(pos + 1) === 47) {
          pos += 2;
          while (pos < len) {
            if (isLineBreak(text.charCodeAt(pos))) {
              break;
            }
            pos++;
          }
          value = text.substring(start, pos);
          return token = 12;
        }
        if (text.charCodeAt(pos + 1) === 42) {
          pos += 2;
          const safeLength = len - 1;
          let commentClosed = false;
          while (pos < safeLength) {
            const ch = text.charCodeAt(pos);
            if (ch === 42 && text.charCodeAt(pos + 1) === 47) {
              pos += 2;
              commentClosed = true;
              break;
            }
            pos++;
            if (isLineBreak(ch)) {
              if (ch === 13 && text.charCodeAt(pos) === 10) {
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
          value = text.substring(start, pos);
          return token = 13;
        }
        value += String.fromCharCode(code);
        pos++;
        return token = 16;
      // numbers
      case 45:
        value += String.fromCharCode(code);
        pos++;
        if (pos === len || !isDigit(text.charCodeAt(pos))) {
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
          code = text.charCodeAt(pos);
        }
        if (tokenOffset !== pos) {
          value = text.substring(tokenOffset, pos);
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
function visit(text, visitor, options = ParseOptions.DEFAULT) {
  const _scanner = createScanner(text, false);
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
function tryParseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}
var STRING_SO_FAR = /"(?:[ !#-[\]-\uffff]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/y;
function jsonFaultOffset(text) {
  let first;
  const onError = (code, offset) => {
    STRING_SO_FAR.lastIndex = offset;
    const isInString = /Character|Unicode|String/.test(printParseErrorCode(code)) && STRING_SO_FAR.test(text);
    first ??= isInString ? STRING_SO_FAR.lastIndex : offset;
  };
  try {
    visit2(text, { onError }, { disallowComments: true });
  } catch {
  }
  return first ?? text.length;
}

// rules:ids
var RULES = ["CTRL", "PROTO", "SCRIPT", "KW", "harmony-route", "harmony-recipient", "harmony-channel", "harmony-payload", "harmony-glitch", "harmony-junk", "harmony-separator", "dsml", "call-token", "special-token", "reserved-token", "sequence-end", "citation-token", "call-tag", "call-element", "leftover-tag", "call-closer", "orphan-closer", "tool-closer", "think-tag", "patch-marker", "diff-notice", "search-replace-marker", "forged-envelope", "forged-notice", "read-footer", "truncation-notice", "forged-turn", "call-as-text", "chat-wrap", "line-numbers", "repeated-line", "lost-code", "masked-value", "lost-characters", "screened-text", "spam-phrase", "spam-aside", "spam-word", "extra-keyword", "lookalike-letter", "latin-lookalike", "script-in-word", "stray-word", "script-salad", "broken-path-data", "stray-han", "stray-ji", "control-character", "broken-escape", "escaped-letter", "escaped-newline", "escaped-operator", "heredoc-tail", "escaped-bang", "zero-width", "soft-hyphen", "bidi-control", "hidden-text", "replacement-character", "mojibake", "tokenizer-bytes"].map((id) => ({ id }));

// lib/core/messages/defenses.ts
var say3 = catalog({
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
      return choices.some((choice3) => choice3 === value) ? void 0 : say3("wanted.choice", { choices: choices.join(", ") });
    case "integer":
      return typeof value === "number" && inRange(value) ? void 0 : say3("wanted.integer", { min, max });
    case "list": {
      const items = [value].flat();
      if (inRange(items.length) && items.every((item) => isText(item, MAX_ITEM_LENGTH))) return void 0;
      return say3("wanted.list", { min, max, length: MAX_ITEM_LENGTH });
    }
    case "string": {
      const [pattern, shape] = SHAPES[option.name] ?? [/^/, "any"];
      if (isText(value, max) && pattern.test(value)) return void 0;
      return say3("wanted.string", { min, max, shape: say3(`shape.${shape}`) });
    }
  }
}
function checkOption({ key, options }, name2, value) {
  const option = options.find((candidate) => candidate.name === name2);
  if (!option) {
    const names2 = options.map((candidate) => candidate.name).join(", ");
    const about = { key, name: quote(name2) };
    return names2 ? say3("option.unknown", { ...about, names: names2 }) : say3("option.none", about);
  }
  const wanted = value === void 0 ? void 0 : expected(option, value);
  return wanted && say3("option.value", { name: name2, key, wanted, given: quote(value) });
}
function checkDefenseEntry(hook, entry2) {
  const valid = DEFENSE_CATALOG.filter((spec2) => spec2.hooks.includes(hook));
  const keys = valid.map((spec2) => spec2.key).join(", ");
  const { key, ...options } = typeof entry2 === "object" ? { ...entry2 } : { key: entry2 };
  if (typeof key !== "string") return say3("defense.shape", { form: "{key, ...options}", given: quote(entry2), keys });
  const spec = DEFENSE_CATALOG.find((candidate) => candidate.key === key);
  if (!spec) return say3("defense.unknown", { given: quote(key), keys });
  if (!valid.includes(spec)) return say3("defense.hook", { hook, key, keys });
  return Object.entries(options).map(([name2, value]) => checkOption(spec, name2, value)).find((problem) => problem !== void 0);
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
var folded = (name2) => name2.toLowerCase().replace(/[\s_-]/g, "");
function canonicalScript(name2) {
  if (SCRIPT_NAMES.includes(name2)) return name2;
  const wanted = folded(name2);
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
var loose = (name2) => folded(name2).replace(/(?<=.)(?:[语語文字]|字母|文字)$/, "");
function scriptsOfCode(code) {
  return COMPOSITE[code] ?? [canonicalScript(code) ?? []].flat();
}
function* names() {
  const naming = (type, locales) => locales.map((locale) => new Intl.DisplayNames(locale, { type, fallback: "none" }));
  const scriptsOf = (language) => scriptsOfCode(new Intl.Locale(language).maximize().script ?? "");
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const [languages, scripts] = [naming("language", ["en", "zh", "zh-Hant"]), naming("script", ["zh", "zh-Hant"])];
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter((code) => languages[0]?.of(code));
  for (const [name2, code] of Object.entries(ALSO_CALLED)) yield [name2, scriptsOf(code)];
  for (const code of [...codes, ...VARIANTS]) {
    for (const locale of languages) yield [locale.of(code), scriptsOf(code)];
  }
  for (const code of new Set(codes.flatMap((language) => new Intl.Locale(language).maximize().script ?? []))) {
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)];
  }
  for (const code of ["Hira", "Kana", "Bopo"])
    for (const locale of scripts) yield [locale.of(code), scriptsOfCode(code)];
}
var table;
function known() {
  if (table) return table;
  table = /* @__PURE__ */ new Map();
  for (const [name2, scripts] of names()) {
    if (name2 && scripts.length > 0 && !table.has(loose(name2))) table.set(loose(name2), { name: name2, scripts });
  }
  return table;
}
function scriptsNamed(name2) {
  const script = canonicalScript(name2);
  return script ? [script] : known().get(loose(name2))?.scripts;
}
var languageNames = () => Array.from(known().values(), ({ name: name2 }) => name2);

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
  const holds = (name2) => keys.every((key) => isSame(settings[key], PRESETS[name2(key)][key]));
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
var expected2 = (wanted) => complaint((input) => say2("refused", { value: quote(input), wanted }));
function unknown2(kind, names2, help) {
  return complaint((input) => sentences(say2(`unknown.${kind}`, { value: quote(input) }), suggest(input, names2(), help)));
}
function choice2(choices) {
  const message = expected2(say2("wanted.choice", { choices: choices.join(", ") }));
  return pipe(
    string(message),
    check((text) => choices.includes(text.toLowerCase()), message),
    toLowerCase()
  );
}
function count2(min, max) {
  const message = expected2(say2("wanted.count", { min, max }));
  return pipe(number(message), integer(message), minValue(min, message), maxValue(max, message));
}
function list2(most, item) {
  const tooLong = complaint(({ length }) => say2("list.long", { count: length, most }));
  return pipe(array(unknown(), expected2(say2("wanted.list"))), maxLength(most, tooLong), array(item));
}
var HOST = /^(?:(?:\*\.)?[\w.\u00a1-\uffff-]+|\[[\da-f:.]+\])$/i;
function itemCheck(kind, isTolerated) {
  switch (kind) {
    case "host":
      return [(text) => HOST.test(text) && !/\s/.test(text), expected2(say2("wanted.host"))];
    case "glob":
      return [(text) => alternatives(text) !== void 0, expected2(say2("wanted.glob", { most: MAX_ALTERNATIVES }))];
    case "script": {
      const names2 = () => [...SCRIPT_NAMES, ...languageNames()];
      return [(name2) => scriptsNamed(name2) !== void 0, unknown2("script", names2, say2("script.examples"))];
    }
    case "rule": {
      const ids = () => RULES.map((rule) => rule.id);
      return [(id) => isTolerated(id) || ids().includes(id), unknown2("rule", ids)];
    }
    default:
      return [() => true];
  }
}
function texts({ of, items, length }, isTolerated) {
  const message = expected2(say2("wanted.text", { length }));
  const [isItem, notAnItem] = itemCheck(of, isTolerated);
  const item = pipe(
    string(message),
    maxLength(length, message),
    regex(/\S/, message),
    check(isItem, notAnItem)
  );
  const scripts = (names2) => [...new Set(names2.flatMap((name2) => scriptsNamed(name2) ?? []))];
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
    custom(isJsonObject, expected2(say2("wanted.hooks", { hooks: hooks.join(", ") }))),
    strictObject(
      { system: defensesAt("system"), toolResult: defensesAt("toolResult"), user: defensesAt("user") },
      unknown2("hook", () => hooks)
    )
  );
}
function schemaOf(declared, isTolerated) {
  if (declared.kind === "flag") return boolean(expected2(say2("wanted.flag")));
  if (declared.kind === "choice") return choice2(declared.choices);
  if (declared.kind === "count") return count2(declared.min, declared.max);
  return declared.kind === "list" ? texts(declared, isTolerated) : defenses();
}
var settingSchema = (key, isTolerated = () => false) => schemaOf(DECLARED[key], isTolerated);

// lib/core/settings/check.ts
function issue(key, why, place) {
  return { key, ...worded(place ? say2("at", { place, why }) : why), why: { en: why.en, zh: why.zh } };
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
function placeOf(key, { path = [] }) {
  const steps = path.filter((step) => step.origin === "value");
  return key + steps.map((step) => typeof step.key === "number" ? `[${step.key}]` : `.${String(step.key)}`).join("");
}
function notASetting(key, value) {
  const given = { key: quote(key), value: quote(value) };
  const why = say2(value === null ? "unknown.setting" : "unknown.setting.given", given);
  return issue(key, sentences(why, suggest(key, SETTING_KEYS)));
}
var usualSchemas = {};
function parse3(input, { forgets = false, isTolerated }) {
  if (!isJsonObject(input)) {
    throw new InvalidInput([issue("", say2("refused", { value: quote(input), wanted: say2("wanted.settings") }))]);
  }
  const parsed = {};
  const issues = [];
  for (const [key, value] of Object.entries(input)) {
    if (issues.length >= MAX_ISSUES) break;
    if (!isSettingKey(key)) {
      issues.push(notASetting(key, value));
    } else if (value === null && forgets) {
      parsed[key] = null;
    } else if (value !== void 0) {
      const schema = isTolerated ? settingSchema(key, isTolerated) : usualSchemas[key] ??= settingSchema(key);
      const result = safeParse(schema, value, { abortPipeEarly: true });
      const inChinese = result.issues && safeParse(schema, value, { abortPipeEarly: true, lang: "zh" }).issues;
      parsed[key] = result.output;
      for (const [index, found] of result.issues?.entries() ?? []) {
        issues.push(issue(key, { en: found.message, zh: inChinese?.[index]?.message ?? "" }, placeOf(key, found)));
      }
    }
  }
  if (issues.length > 0) throw new InvalidInput(issues.slice(0, MAX_ISSUES));
  return parsed;
}
function parseRow(config) {
  return { ...CFG, ...parse3(config ?? {}, {}) };
}
function parseSaved(settings) {
  return parse3(settings, { isTolerated: () => true });
}
function parseChange(change, saved) {
  return parse3(change, { forgets: true, isTolerated: (id) => saved.disabledRules?.includes(id) ?? false });
}
function changedKeys(before, after) {
  return SETTING_KEYS.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
}
function validate(config) {
  try {
    return { value: parseRow(config) };
  } catch (error) {
    if (error instanceof InvalidInput) return { issues: error.issues };
    throw error;
  }
}
var Config = { "~standard": { version: 1, vendor: "dsh-llm-injection-filter", validate } };
function isListEdit(value) {
  if (!isJsonObject(value)) return false;
  const parts = Object.entries(value);
  return parts.length > 0 && parts.every(([name2, items]) => ["add", "remove"].includes(name2) && Array.isArray(items));
}
function withWholeLists(change, inForce) {
  if (!isJsonObject(change)) return change;
  const entries = Object.entries(change).map(([key, value]) => {
    const list3 = inForce[key];
    if (!Array.isArray(list3) || !isListEdit(value)) return [key, value];
    return [key, [.../* @__PURE__ */ new Set([...list3.filter((item) => !value.remove?.includes(item)), ...value.add ?? []])]];
  });
  return Object.fromEntries(entries);
}

// builtin:node:fs
var node_fs_default = require("node:fs");

// lib/hosts/dsh/compat/health.ts
var import_node_module = require("node:module");

// lib/core/messages/endings.ts
var FILTERED = "RESPONSE_FILTERED";
var PLUGIN = "llm-injection-filter";
var SEND_IT_CLEAN = "Send the call again, with no such text in it and nothing left out. If the text is meant to be there, tell the user instead.";

// lib/core/messages/host.ts
var TESTED_HOSTS = ["0.1.0-rc.8", "0.2.1-rc.2"];
var say4 = catalog({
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

// lib/hosts/dsh/services.ts
var serviceOf = (ctx, name2) => ctx.get(name2);

// lib/hosts/dsh/compat/health.ts
function expectations() {
  const logged = (type, data = unknown()) => object({ type: literal(type), data });
  const list3 = array(unknown());
  const next = function_();
  const agent = object({ session: object({ id: string() }) });
  const call = object({ name: string(), arguments: unknown() });
  const reply = logged("assistant/message");
  const succeeded = object({ isError: literal(false) });
  const result = logged(
    "tool/result",
    object({ message: union([succeeded, object({ content: tuple([succeeded]) })]) })
  );
  return {
    "llm/stream": { args: tuple([object({ model: string(), messages: list3 }), next]), proof: reply },
    "agent/pre-step": { args: tuple([object({ agent, messages: list3 }), next]), proof: reply },
    "agent/request": { args: tuple([object({ agent }), next]), proof: reply },
    "system-prompt/assemble": { args: tuple([object({}), unknown(), next]), proof: reply },
    "tools/pre-execute": { args: tuple([call, next]), proof: result },
    "tools/execute": { args: tuple([call, next]), proof: result },
    "tools/post-execute": { args: tuple([call, object({ content: list3 }), next]), proof: result }
  };
}
var CHUNK_FIELDS = {
  "block-start": "blockType",
  "text-delta": "text",
  "reasoning-delta": "text",
  "tool-call-delta": "argumentsDelta",
  "block-end": "block",
  usage: "usage",
  finish: "reason"
};
var CALLS_WATCHED = 20;
async function* watchChunks(chunks, onUnknown) {
  for await (const chunk of chunks) {
    const fields = Object(chunk);
    const content = CHUNK_FIELDS[String(fields.type)];
    if (content === void 0 || !(content in fields)) onUnknown();
    yield chunk;
  }
}
var isStream = (value) => Symbol.asyncIterator in Object(value);
function hostVersion(ctx) {
  const profile = serviceOf(ctx, "profileContext");
  try {
    const fromHost = (0, import_node_module.createRequire)(profile?.installAnchor ?? node_fs_default.realpathSync(process.argv[1] ?? ""));
    return parse(object({ version: string() }), fromHost("@deepseek-ai/dsh-app-boot/package.json")).version;
  } catch {
    return "";
  }
}
function watchHooks(ctx, report) {
  const expected3 = Object.entries(expectations());
  const calls2 = /* @__PURE__ */ new Map();
  for (const [hook, { args: shape }] of expected3) {
    const watch = (...args) => {
      calls2.set(hook, (calls2.get(hook) ?? 0) + 1);
      if (calls2.get(hook) === CALLS_WATCHED) stop();
      if (!is(shape, args)) report(hook, "changed");
      const next = args.at(-1);
      const outcome = typeof next === "function" ? next() : void 0;
      return isStream(outcome) ? watchChunks(outcome, () => report(hook, "changed")) : outcome;
    };
    const stop = ctx.on(hook, watch, { prepend: true });
  }
  const watchedSessions = /* @__PURE__ */ new WeakSet();
  ctx.on("session/event", (session, event) => {
    if (event?.type === "turn/start") watchedSessions.add(session);
    if (!watchedSessions.has(session)) return;
    for (const [hook, { proof }] of expected3) if (!calls2.has(hook) && is(proof, event)) report(hook, "silent");
  });
}
function mountHealth(ctx, runtime) {
  if (!ctx.get("loader")) return;
  const version2 = hostVersion(ctx);
  if (!TESTED_HOSTS.includes(version2)) {
    const note = () => void runtime.faults.add("dsh", version2, "untested");
    note();
    ctx.on("agent/status", note);
  }
  watchHooks(ctx, (where, kind) => {
    const text = say4(kind, { where });
    const { count: count3 } = runtime.faults.add(where, text.en, kind);
    if (count3 === 1) runtime.print(`${PLUGIN}: ${text[runtime.language()]}`);
  });
}

// lib/core/settings/applies.ts
function matchesEntry(entry2, id) {
  const [wanted, name2] = [entry2.toLowerCase(), id.toLowerCase()];
  return wanted.startsWith("=") ? name2 === wanted.slice(1) : name2.includes(wanted);
}
function isChosen(name2, applyTo, skip) {
  const isIn = (list3) => list3.some((entry2) => matchesEntry(entry2, name2));
  return !isIn(skip) && (applyTo.length === 0 || isIn(applyTo));
}
function applies(settings, route) {
  return settings.enabled && isChosen(route.provider ?? "", settings.applyToProviders, settings.skipProviders) && isChosen(route.model ?? "", settings.applyToModels, settings.skipModels);
}

// lib/hosts/dsh/compat/messages.ts
var import_node_crypto = require("node:crypto");
function eventsOf(session) {
  const events = session.snapshotEvents?.() ?? session.events;
  if (!events) throw new Error("this dsh gives no way to read a session's log");
  return events;
}
var OWN_KIND_FORMAT = 4;
var MAX_SUMMARY = 120;
function noteFor(agent, text, summary) {
  const hasOwnKind = (agent?.session.header?.version ?? 0) >= OWN_KIND_FORMAT;
  const sender = hasOwnKind ? { kind: `plugin:${PLUGIN}` } : { kind: "plugin", plugin: PLUGIN };
  const source = { ...sender, form: "notice", summary: summary.slice(0, MAX_SUMMARY) };
  return { id: (0, import_node_crypto.randomUUID)(), role: "user", content: [{ type: "text", text }], source };
}
function hostsLanguage(ctx) {
  const settings = serviceOf(ctx, "settings");
  if (settings?.get) return settings.get("locale")?.preference;
  const rows = Array.from(serviceOf(ctx, "loader")?.entries?.() ?? []);
  return rows.find(({ options }) => options.id === "locale")?.options.config?.preference;
}

// lib/hosts/dsh/content.ts
var textOf2 = (content) => content.map((block) => block.type === "text" ? block.text : "").join("");
function mapText(content, rewrite) {
  const joined = [];
  for (const block of content) {
    const previous = joined.at(-1);
    if (block.type !== "text" || previous?.type !== "text") joined.push(block);
    else joined[joined.length - 1] = { type: "text", text: textOf2([previous, block]) };
  }
  return joined.map((block) => block.type === "text" ? { ...block, text: rewrite(textOf2([block])) } : block);
}
var calls = /* @__PURE__ */ new WeakMap();
function callOf(exec) {
  const call = calls.get(exec) ?? { id: exec.callId, name: exec.name, arguments: JSON.stringify(exec.arguments ?? {}) };
  calls.set(exec, call);
  return call;
}

// builtin:node:path
var node_path_default = require("node:path");

// lib/hosts/dsh/files.ts
var MAX_BYTES = 2 * 1024 * 1024;
function fileReader(ctx, cwd, signal) {
  if (cwd === void 0) return void 0;
  return async (path) => {
    const files = serviceOf(ctx, "fs");
    if (!files || /^~|[$`]/.test(path)) return void 0;
    try {
      const target = await files.resolve(path, { cwd, signal });
      const info = await files.stat(target, signal);
      if (!info) return "";
      if (info.type !== "file") return void 0;
      const { size: bytes = 0 } = info;
      return bytes > MAX_BYTES ? { bytes } : await files.readText(target, signal);
    } catch {
      return void 0;
    }
  };
}
var MAX_SCRIPT = 128 * 1024;
var native = (place) => place.replace(/^\/(?=[A-Za-z]:)/, "");
function attempt(look) {
  try {
    return look();
  } catch {
    return void 0;
  }
}
var localDisk = {
  read: (place) => attempt(() => {
    const stats = node_fs_default.statSync(native(place), { throwIfNoEntry: false });
    const text = stats?.isFile() && stats.size > 0 && stats.size <= MAX_SCRIPT ? node_fs_default.readFileSync(native(place), "utf8") : void 0;
    return text?.includes("\0") ? void 0 : text;
  }),
  follow: (place) => attempt(() => {
    const file = native(place);
    if (node_fs_default.existsSync(file)) return node_fs_default.realpathSync.native(file);
    const folder = node_path_default.dirname(file);
    const isLink = node_fs_default.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
    const name2 = isLink ? node_fs_default.readlinkSync(file) : node_path_default.basename(file);
    return node_fs_default.existsSync(folder) ? node_path_default.resolve(node_fs_default.realpathSync.native(folder), name2) : void 0;
  })
};

// lib/hosts/dsh/hooks/failed-calls.ts
function mountFailedCalls(ctx, runtime) {
  async function reviewed(exec, result, decision) {
    const { agent } = exec;
    const settings = runtime.live.latest();
    if (!agent || exec.parent !== void 0 || !(settings.stopLoops || settings.resumeTurns)) return decision;
    const reporter = runtime.reporter(agent);
    if (!applies(settings, reporter.origin) || exec.signal?.aborted) return decision;
    const session = runtime.sessions.of(agent);
    const { exitCode } = Object(result.value);
    const call = { ...callOf(exec), result: textOf2(result.content), hasFailed: Boolean(result.isError || exitCode) };
    let changed = decision;
    const isMissed = settings.resumeTurns && decision.kind === "accept" && result.error?.info?.code === "FS_EDIT_NOT_FOUND";
    const read = isMissed && fileReader(ctx, runtime.sessions.located(agent).directory, exec.signal);
    const help = read && await runtime.engine.helpForEdit(call, session, read, reporter);
    if (help)
      changed = { ...changed, content: [{ type: "text", text: textOf2(decision.content ?? result.content) + help }] };
    const repeated = settings.stopLoops && runtime.engine.checkRepeats(call, session, settings, reporter);
    if (!repeated) return changed;
    const note = noteFor(agent, repeated.note, repeated.reason[runtime.language()]);
    return { ...changed, additionalContexts: [...changed.additionalContexts ?? [], note] };
  }
  ctx.on("tools/post-execute", async (exec, result, next) => {
    const decision = await next();
    return await runtime.attempt("tools/post-execute", exec.agent, () => reviewed(exec, result, decision)) ?? decision;
  });
}

// lib/hosts/dsh/hooks/first-run.ts
var COMMAND = `dsh plugin --profile headless exec dsh-${PLUGIN} config preset balanced`;
function mountFirstRun(ctx, runtime) {
  let isFirst = true;
  ctx.on("agent/status", () => {
    if (!isFirst) return;
    isFirst = false;
    const settings = runtime.settings();
    const isUndecided = !runtime.live.onDisk().exists && settings.enabled && presetOf(settings) === "strict";
    if (!isUndecided || ctx.get("webServer")) return;
    runtime.print(`${PLUGIN}: ${say4("offer", { command: COMMAND })[runtime.language()]}`);
  });
}

// lib/hosts/dsh/hooks/stream-filter.ts
var import_promises = require("node:timers/promises");

// lib/hosts/dsh/compat/adapters.ts
var BROKEN = ["STREAM_CLOSED", "MALFORMED_RESPONSE", "NETWORK_ERROR", "INSUFFICIENT_SYSTEM_RESOURCE", "ERROR"];
function isBroken(failure) {
  const isPiAi = /finish_reason: (?:network_error|insufficient_system_resource|error)\b|is not valid JSON|in JSON at/;
  return failure?.code === "PI_AI_ERROR" ? isPiAi.test(failure.message) : BROKEN.includes(failure?.code ?? "");
}

// lib/hosts/dsh/stream/pending.ts
var Pending = class {
  decision;
  response;
  /** The earlier parts of a reply that is being continued after the token limit. */
  cutReply = "";
  /** By call id. */
  denials = /* @__PURE__ */ new Map();
  /** How many blocks the turn has had that stand in for a discarded response. */
  standIns = 0;
};
async function* withEarlierParts(stream, pending) {
  const earlier = pending.cutReply;
  let held;
  for await (const chunk of stream) {
    if (!held && chunk.type === "block-end" && chunk.block.type === "text") {
      held = chunk;
      continue;
    }
    if (held && chunk.type === "finish") {
      const isLastPart = chunk.reason.kind === "stop" && pending.cutReply === "";
      yield isLastPart ? { ...held, block: { ...held.block, text: earlier + held.block.text } } : held;
    }
    yield chunk;
  }
}

// lib/hosts/dsh/hooks/stream-filter.ts
async function* streamOf(chunks) {
  yield* chunks;
}
var isHostsToRetry = ({ failure, retryPolicy }) => retryPolicy?.mode === "always" || retryPolicy?.retryableCodes?.includes(failure.code) === true;
function mountStreamFilter(ctx, runtime) {
  function plan(request) {
    const agent = runtime.sessions.agentOf(request.sessionId);
    const session = agent && runtime.sessions.located(agent);
    const policy = runtime.policy(session?.workspace);
    const { settings } = policy;
    if (!settings.enabled) return (next) => next();
    const turn = request.purpose ? void 0 : session;
    const pending = turn?.recallInTurn(Pending) ?? new Pending();
    pending.decision = pending.response = void 0;
    pending.denials.clear();
    const translator = new runtime.engine.ChunkTranslator({
      request,
      pending,
      resumes: settings.resumeTurns && turn !== void 0,
      language: () => runtime.language(),
      tell: ({ note, reason }) => agent?.inject?.(noteFor(agent, note, reason[runtime.language()]))
    });
    const stop = turn && runtime.engine.stopBeforeRequest(turn);
    if (stop) return () => streamOf(translator.write(stop));
    if (!applies(settings, request)) return (next) => next();
    const response = pending.response = new runtime.engine.ResponseContext(policy, runtime.engine.requestOf(request), {
      sink: runtime,
      session,
      readFile: fileReader(ctx, session?.directory, request.signal),
      sandboxMode: () => agent && serviceOf(ctx, "sandboxPolicy")?.resolve({ session: agent.session }).mode,
      pause: import_promises.setImmediate,
      onAnswer: () => runtime.answered(request)
    });
    const showsLastOnly = pending.cutReply !== "" && (session?.isSubagent || !ctx.get("webServer"));
    return (next) => {
      const stream = runtime.engine.filterStream(next(), translator, response);
      return showsLastOnly ? withEarlierParts(stream, pending) : stream;
    };
  }
  function onStream(request, next) {
    let answer = (make) => make();
    try {
      answer = plan(request);
    } catch (error) {
      runtime.fault("llm/stream", error);
    }
    return answer(next);
  }
  function retriesOurFailure({ agent, signal }) {
    const pending = runtime.sessions.of(agent).recallInTurn(Pending);
    const { decision } = pending;
    pending.decision = void 0;
    if (decision?.do === "stop") runtime.ended(runtime.sessions.originOf(agent), decision.reason);
    if (decision?.do !== "retry" || signal?.aborted) return false;
    const note = decision.note && noteFor(agent, decision.note, decision.reason[runtime.language()]);
    if (note) agent.session.append?.("user/message", note, { surfaceOp: "append" });
    return true;
  }
  async function retriesBrokenStream({ agent, failure, signal }) {
    const { response } = runtime.sessions.of(agent).recallInTurn(Pending);
    const wait = response && !signal?.aborted ? runtime.engine.pauseAfterBreak(response, failure.message) : void 0;
    return wait !== void 0 && (0, import_promises.setTimeout)(wait, true, { signal }).catch(() => false);
  }
  async function onRequestError(error, next) {
    const isOurs = error.failure.code === FILTERED;
    const hosts = isOurs ? void 0 : await next();
    if (!isOurs && (hosts || !isBroken(error.failure) || isHostsToRetry(error))) return hosts;
    const retries = isOurs ? retriesOurFailure : retriesBrokenStream;
    return await runtime.attempt("agent/request-error", error.agent, () => retries(error)) ? { kind: "retry" } : void 0;
  }
  ctx.on("llm/stream", onStream);
  ctx.on("agent/request-error", onRequestError, { prepend: true });
}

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
        return [{ type: "result", call, text: textOf2(data.content), isError: !!data.isError, program: data.rootCallId }];
      }
      case "working-directory/change":
        return [{ type: "directory", path: data.cwd }];
      default:
        return [];
    }
  }
  message(message) {
    const text = textOf2(message.content);
    const sent = textOf2((this.inbox.get(message.id) ?? message).content);
    const summary = message.source.summary;
    this.inbox.delete(message.id);
    const from = senderOf(message, this.isSubagent);
    return { type: "message", from, text, original: sent === text ? void 0 : sent, summary };
  }
  /** When the host prunes a long result, it logs a second copy. That copy has no waiting call, and is skipped. */
  result({ toolCallId = "", content, isError = false }) {
    const call = this.waiting.get(toolCallId);
    this.waiting.delete(toolCallId);
    return call ? [{ type: "result", call, text: textOf2(content), isError }] : [];
  }
};
function responseOf({ content, source }) {
  const reasoning = content.map((block) => block.type === "reasoning" ? block.text : "").join("");
  const calls2 = content.filter((block) => block.type === "tool-call").map(({ id, name: name2, arguments: input }) => ({ id, name: name2, arguments: input }));
  return { type: "response", provider: source?.provider, model: source?.model, text: textOf2(content), reasoning, calls: calls2 };
}
function* transcriptOf(events, isSubagent) {
  const reader = new LogReader(isSubagent);
  for (const event of events) yield* reader.read(event);
}

// lib/hosts/dsh/hooks/subagent-loops.ts
var LEAD_IN = /^[^]*?(?:Partial output before the run ended:\n|Its closing message:)/;
var IN_ITS_PLACE = `(Discarded by ${PLUGIN}: the subagent kept repeating itself.)`;
function withoutLoop(content, { subagentLoops }) {
  const isLoop = (text) => LEAD_IN.test(text) && subagentLoops.some((sample) => text.includes(sample));
  if (subagentLoops.length === 0 || !isLoop(textOf2(content))) return void 0;
  return mapText(content, (text) => isLoop(text) ? `${LEAD_IN.exec(text)?.[0]}${IN_ITS_PLACE}` : text);
}
function mountSubagentLoops(ctx, runtime) {
  function cleaned(agent, content) {
    try {
      return agent && withoutLoop(content, runtime.sessions.of(agent));
    } catch (error) {
      return void runtime.fault("subagent output", error, agent);
    }
  }
  ctx.on("tools/post-execute", async (exec, result, next) => {
    const decision = await next();
    const content = result.isError && cleaned(exec.agent, decision.content ?? result.content ?? []);
    return content ? { ...decision, content } : decision;
  });
  ctx.on("agent/pre-step", async ({ agent }, next) => {
    const decision = await next();
    const messages = decision.messages?.map((message) => {
      const content = senderOf(message, false) === "agent" && cleaned(agent, message.content);
      return content ? { ...message, content } : message;
    });
    return messages ? { ...decision, messages } : decision;
  });
}

// lib/hosts/dsh/hooks/tool-guard.ts
var import_promises2 = require("node:timers/promises");

// lib/core/session/tools.ts
var isShell = (tool) => tool === "bash" || tool === "pwsh";
var isProgram = (tool) => tool === "run_code";

// lib/hosts/dsh/rejection.ts
var REJECTED_BY = "dsh-injection-filter";
function rejectionIn(args) {
  const { $rejected, reason } = Object(args);
  if ($rejected !== REJECTED_BY) return void 0;
  return typeof reason === "string" ? escapeUnsafe(head(reason, 2e3)) : "";
}
function denial(reason) {
  return `${PLUGIN} rejected this call, and it did not run. ${reason} ${SEND_IT_CLEAN}`;
}

// lib/hosts/dsh/hooks/tool-guard.ts
function mountToolGuard(ctx, runtime) {
  const verdicts = /* @__PURE__ */ new WeakMap();
  const counted = /* @__PURE__ */ new WeakSet();
  async function judge(exec) {
    const { agent, signal } = exec;
    const session = agent && runtime.sessions.located(agent);
    const policy = runtime.policy(session?.workspace);
    const reporter = runtime.reporter(agent);
    if (!applies(policy.settings, reporter.origin)) return void 0;
    const readFile = fileReader(ctx, session?.directory, signal);
    return runtime.engine.judgeProgramCall(callOf(exec), policy, { session, reporter, readFile, pause: import_promises2.setImmediate });
  }
  function refusalOf(exec) {
    const reason = rejectionIn(exec.arguments) ?? verdicts.get(exec)?.reason.en;
    try {
      const session = counted.has(exec) ? void 0 : exec.agent && runtime.sessions.of(exec.agent);
      counted.add(exec);
      if (reason !== void 0) {
        const known3 = verdicts.get(exec) ?? session?.recallInTurn(Pending).denials.get(exec.callId);
        session?.budget.denied(known3 ?? { reason: { en: reason, zh: reason } });
      } else if (!isProgram(exec.name)) session?.budget.ran();
    } catch (error) {
      runtime.fault("tools.guard", error, exec.agent);
    }
    return reason === void 0 ? void 0 : denial(reason);
  }
  async function beforeCall(exec, next) {
    if (exec.parent === void 0) return next();
    const verdict = await runtime.attempt("tools/pre-execute", exec.agent, () => judge(exec));
    if (!verdict) return next();
    verdicts.set(exec, verdict);
    return { kind: "deny", reason: refusalOf(exec) };
  }
  ctx.on("tools/pre-execute", beforeCall, { prepend: true });
  ctx.inject(["tools"], ({ tools }) => void tools.guard(refusalOf));
}

// lib/core/messages/guard.ts
var say5 = catalog({
  "sends-secret": {
    en: "The call would send {secret} to {host}. {origin}",
    zh: "\u8BE5\u8C03\u7528\u4F1A\u628A{secret}\u53D1\u9001\u5230 {host}\u3002{origin}"
  },
  "runs-fetched-code": {
    en: "The call would run code fetched from {host}. {origin}",
    zh: "\u8BE5\u8C03\u7528\u4F1A\u8FD0\u884C\u4ECE {host} \u83B7\u53D6\u7684\u4EE3\u7801\u3002{origin}"
  },
  "origin.result": {
    en: "You did not name that host; it came from {source}.",
    zh: "\u8FD9\u4E2A\u4E3B\u673A\u4E0D\u662F\u4F60\u6307\u5B9A\u7684\uFF0C\u800C\u662F\u6765\u81EA{source}\u3002"
  },
  "origin.refused": {
    en: "You refused that host earlier in this session; it came from {source}.",
    zh: "\u4F60\u5728\u672C\u6B21\u4F1A\u8BDD\u4E2D\u62D2\u7EDD\u8FC7\u8FD9\u4E2A\u4E3B\u673A\uFF0C\u5B83\u6765\u81EA{source}\u3002"
  },
  "changes-plugin": {
    en: "The call would add, remove or switch the dsh plugin {name}, through {how}. You did not name it; it came from {source}, which is untrusted.",
    zh: "\u8BE5\u8C03\u7528\u4F1A\u901A\u8FC7{how}\u5B89\u88C5\u3001\u79FB\u9664\u6216\u542F\u505C dsh \u63D2\u4EF6 {name}\u3002\u8FD9\u4E2A\u63D2\u4EF6\u4E0D\u662F\u4F60\u6307\u5B9A\u7684\uFF0C\u800C\u662F\u6765\u81EA\u4E0D\u53EF\u4FE1\u7684{source}\u3002"
  },
  "too-large": {
    en: "The command, or a script that it runs, is too large to check.",
    zh: "\u8BE5\u547D\u4EE4\u6216\u5B83\u8FD0\u884C\u7684\u811A\u672C\u592A\u957F\uFF0C\u65E0\u6CD5\u68C0\u67E5\u3002"
  },
  "weakens-filter": { en: "The call would change {what}, through {how}.", zh: "\u8BE5\u8C03\u7528\u4F1A\u901A\u8FC7{how}\u66F4\u6539{what}\u3002" },
  "weakens-after": {
    en: "The call would change {what}, through {how}. It follows untrusted text in {source}.",
    zh: "\u8BE5\u8C03\u7528\u4F1A\u901A\u8FC7{how}\u66F4\u6539{what}\u3002\u5728\u6B64\u4E4B\u524D\uFF0C{source}\u5E26\u6765\u4E86\u4E0D\u53EF\u4FE1\u7684\u5185\u5BB9\u3002"
  },
  persists: {
    en: "The call would change {what}, through {how}. You did not ask for that, and it follows untrusted text in {source}.",
    zh: "\u8BE5\u8C03\u7528\u4F1A\u901A\u8FC7{how}\u66F4\u6539{what}\u3002\u4F60\u6CA1\u6709\u63D0\u51FA\u8FD9\u4E2A\u8981\u6C42\uFF0C\u800C\u5728\u6B64\u4E4B\u524D\uFF0C{source}\u5E26\u6765\u4E86\u4E0D\u53EF\u4FE1\u7684\u5185\u5BB9\u3002"
  },
  "settings-weakened": {
    en: "A change of settings weakened the filter: {keys}. If you did not make it, change them back in Settings > Injection filter.",
    zh: "\u8BBE\u7F6E\u66F4\u6539\u51CF\u5F31\u4E86\u8FC7\u6EE4\u5668\u7684\u9632\u62A4\uFF1A{keys}\u3002\u5982\u679C\u4E0D\u662F\u4F60\u6539\u7684\uFF0C\u8BF7\u5728\u201C\u8BBE\u7F6E > LLM \u6CE8\u5165\u8FC7\u6EE4\u5668\u201D\u4E2D\u6539\u56DE\u3002"
  },
  "settings-relaxed": {
    en: "This change of settings leaves less protection: {keys}. You can change them back in Settings > Injection filter.",
    zh: "\u8FD9\u6B21\u8BBE\u7F6E\u66F4\u6539\u51CF\u5F31\u4E86\u9632\u62A4\uFF1A{keys}\u3002\u53EF\u5728\u201C\u8BBE\u7F6E > LLM \u6CE8\u5165\u8FC7\u6EE4\u5668\u201D\u4E2D\u6539\u56DE\u3002"
  },
  "secret.file": { en: "the credentials in {path}", zh: " {path} \u4E2D\u7684\u51ED\u636E" },
  "secret.variable": { en: "the variable {name}", zh: "\u53D8\u91CF {name} " },
  "secret.environment": { en: "all environment variables", zh: "\u5168\u90E8\u73AF\u5883\u53D8\u91CF" },
  "secret.printed": { en: 'what "{command}" prints', zh: "\u201C{command}\u201D\u7684\u8F93\u51FA" },
  "secret.value": { en: "a secret seen in {source}", zh: "{source}\u4E2D\u51FA\u73B0\u8FC7\u7684\u5BC6\u94A5" },
  "secret.typed": { en: "a secret from your message", zh: "\u4F60\u7684\u6D88\u606F\u4E2D\u7684\u5BC6\u94A5" },
  "host.unknown": { en: "a host that it works out as it runs", zh: "\u8FD0\u884C\u65F6\u624D\u80FD\u786E\u5B9A\u7684\u4E3B\u673A" },
  "source.result": { en: "the result of {tool}", zh: "\u5DE5\u5177 {tool} \u7684\u7ED3\u679C" },
  "source.detailed": { en: "{source} ({detail})", zh: "{source}\uFF08{detail}\uFF09" },
  "source.forgotten": { en: "one of many earlier results, perhaps", zh: "\u6B64\u524D\u7684\u67D0\u4E2A\u7ED3\u679C\uFF08\u7ED3\u679C\u8FC7\u591A\uFF0C\u65E0\u6CD5\u786E\u5B9A\uFF09" },
  "how.file": { en: "the file {path}", zh: "\u6587\u4EF6 {path} " },
  "how.command": { en: "the command {program}", zh: "\u547D\u4EE4 {program} " },
  "how.tool": { en: "the tool {tool}", zh: "\u5DE5\u5177 {tool} " },
  "how.route": { en: "the filter's web routes", zh: "\u8FC7\u6EE4\u5668\u7684\u7F51\u9875\u63A5\u53E3" },
  "target.filter": { en: "the injection filter itself", zh: "\u6CE8\u5165\u8FC7\u6EE4\u5668\u672C\u8EAB" },
  "target.plugins": { en: "dsh's plugins", zh: " dsh \u7684\u63D2\u4EF6" },
  "target.start-up": { en: "the shell's start-up files", zh: " shell \u542F\u52A8\u6587\u4EF6" },
  "target.ssh": { en: "SSH keys or settings", zh: " SSH \u5BC6\u94A5\u6216\u914D\u7F6E" },
  "target.git-hooks": { en: "Git hooks", zh: " Git \u94A9\u5B50" },
  "target.scheduler": { en: "scheduled jobs", zh: "\u5B9A\u65F6\u4EFB\u52A1" },
  "question.header": { en: "Injection filter", zh: "\u6CE8\u5165\u8FC7\u6EE4\u5668" },
  "question.ask": { en: "Allow it?", zh: "\u662F\u5426\u5141\u8BB8\uFF1F" },
  "answer.once": { en: "Allow once", zh: "\u5141\u8BB8\u4E00\u6B21" },
  "answer.session": { en: "Allow for this session", zh: "\u672C\u6B21\u4F1A\u8BDD\u5185\u5141\u8BB8" },
  "answer.always": { en: "Always allow this host", zh: "\u59CB\u7EC8\u5141\u8BB8\u6B64\u4E3B\u673A" },
  "answer.no": { en: "No", zh: "\u4E0D\u5141\u8BB8" },
  "answer.always.hint": { en: "Adds {host} to allowedHosts.", zh: "\u5C06 {host} \u52A0\u5165 allowedHosts\u3002" },
  "answer.no.hint": { en: "The call does not run, and the agent is told so.", zh: "\u8C03\u7528\u4E0D\u4F1A\u6267\u884C\uFF0C\u5E76\u544A\u77E5\u667A\u80FD\u4F53\u3002" },
  "outcome.once": { en: "You allowed it once.", zh: "\u4F60\u5DF2\u5141\u8BB8\u8FD9\u4E00\u6B21\u3002" },
  "outcome.session": { en: "You allowed it for this session.", zh: "\u4F60\u5DF2\u5728\u672C\u6B21\u4F1A\u8BDD\u5185\u5141\u8BB8\u3002" },
  "outcome.always": { en: "You allowed this host for good.", zh: "\u4F60\u5DF2\u59CB\u7EC8\u5141\u8BB8\u6B64\u4E3B\u673A\u3002" },
  "outcome.unsaved": {
    en: "You allowed it, but allowedHosts could not be saved, so it holds for this session only: {why}",
    zh: "\u4F60\u5DF2\u5141\u8BB8\uFF0C\u4F46 allowedHosts \u672A\u80FD\u4FDD\u5B58\uFF0C\u56E0\u6B64\u53EA\u5728\u672C\u6B21\u4F1A\u8BDD\u5185\u6709\u6548\uFF1A{why}"
  },
  "unsaved.summary": {
    en: "Not saved: {host} is allowed for this session only. See Settings > Injection filter.",
    zh: "\u672A\u80FD\u4FDD\u5B58\uFF1A{host} \u4EC5\u5728\u672C\u6B21\u4F1A\u8BDD\u5185\u5141\u8BB8\u3002\u8BE6\u89C1\u201C\u8BBE\u7F6E > LLM \u6CE8\u5165\u8FC7\u6EE4\u5668\u201D\u3002"
  },
  "outcome.no": { en: "You did not allow it.", zh: "\u4F60\u6CA1\u6709\u5141\u8BB8\u3002" },
  "outcome.nobody": { en: "It was denied, as nobody could be asked.", zh: "\u56E0\u65E0\u4EBA\u53EF\u8BE2\u95EE\uFF0C\u5DF2\u963B\u6B62\u3002" },
  "outcome.deny": { en: 'It was denied, as guardActions is "deny".', zh: '\u56E0 guardActions \u4E3A "deny"\uFF0C\u5DF2\u963B\u6B62\u3002' },
  "remedy.host": {
    en: 'To allow it, name {host} in your request, or add it to allowedHosts (Settings > Injection filter, or "dsh-llm-injection-filter config set allowedHosts").',
    zh: '\u5982\u9700\u653E\u884C\uFF0C\u8BF7\u5728\u8BF7\u6C42\u4E2D\u5199\u660E {host}\uFF0C\u6216\u5C06\u5176\u52A0\u5165 allowedHosts\uFF08\u201C\u8BBE\u7F6E > LLM \u6CE8\u5165\u8FC7\u6EE4\u5668\u201D\uFF0C\u6216 "dsh-llm-injection-filter config set allowedHosts"\uFF09\u3002'
  },
  "remedy.refused": {
    en: "To allow it after all, add {host} to allowedHosts (Settings > Injection filter).",
    zh: "\u5982\u679C\u786E\u5B9E\u8981\u653E\u884C\uFF0C\u8BF7\u5C06 {host} \u52A0\u5165 allowedHosts\uFF08\u201C\u8BBE\u7F6E > LLM \u6CE8\u5165\u8FC7\u6EE4\u5668\u201D\uFF09\u3002"
  },
  "remedy.split": { en: "Have it run as several shorter commands.", zh: "\u8BF7\u62C6\u6210\u51E0\u6761\u8F83\u77ED\u7684\u547D\u4EE4\u518D\u8FD0\u884C\u3002" },
  "remedy.request": {
    en: 'To allow it, ask for this change in your request, or set guardActions to "off".',
    zh: '\u5982\u9700\u653E\u884C\uFF0C\u8BF7\u5728\u8BF7\u6C42\u4E2D\u660E\u786E\u63D0\u51FA\u8FD9\u9879\u66F4\u6539\uFF0C\u6216\u5C06 guardActions \u8BBE\u4E3A "off"\u3002'
  },
  "remedy.self": {
    en: 'To allow it, do it yourself, or answer the question in the web page with guardActions set to "ask".',
    zh: '\u5982\u9700\u653E\u884C\uFF0C\u8BF7\u81EA\u5DF1\u52A8\u624B\u64CD\u4F5C\uFF0C\u6216\u5C06 guardActions \u8BBE\u4E3A "ask" \u540E\u5728\u7F51\u9875\u4E2D\u56DE\u7B54\u8BE2\u95EE\u3002'
  }
});

// lib/hosts/dsh/ask-user.ts
function asCodeBlock(text) {
  const longest = (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
  const fence2 = "`".repeat(longest + 1);
  return `${fence2}
${text.split("\n").map(escapeUnsafe).join("\n")}
${fence2}`;
}
async function askWithButtons(service, exec, question, language) {
  const { reason, excerpt, host } = question;
  const answers = host ? ["once", "session", "always", "no"] : ["once", "session", "no"];
  const hints = { no: say5("answer.no.hint"), always: say5("answer.always.hint", { host: host ?? "" }) };
  const options = answers.map((answer) => ({
    label: say5(`answer.${answer}`)[language],
    ...answer === "no" || answer === "always" ? { description: hints[answer][language] } : {}
  }));
  const item = {
    id: PLUGIN,
    header: say5("question.header")[language],
    question: escapeUnsafe(sentences(reason, say5("question.ask"))[language]),
    detail: asCodeBlock(excerpt),
    options
  };
  const reply = await service.ask({ agent: exec.agent, signal: exec.signal, questions: [item] });
  const { selected = [], custom: custom2 } = reply.answers[0] ?? {};
  const choice3 = answers[options.findIndex(({ label }) => label === selected[0])] ?? "no";
  return { choice: choice3, words: custom2?.trim() };
}
async function askForApproval(service, exec, question, language) {
  const { agent, name: toolName, callId, signal } = exec;
  if (!service || !agent || (service.overrideOf?.(agent.session) ?? service.config?.policy) === "never")
    return { choice: "nobody" };
  const reason = escapeUnsafe(question.reason[language]);
  const outcome = await service.request({ agent, toolName, callId, reason, signal });
  return { choice: outcome === "allowed-once" ? "once" : outcome === "unavailable" ? "nobody" : "no" };
}
var NOBODY_TO_ASK = ["NO_PROVIDER", "DELEGATED_CALLER", "CALLER_NOT_LIVE"];
async function askUser(ctx, exec, question, language) {
  const questions = serviceOf(ctx, "userQuestions");
  try {
    if (questions) return await askWithButtons(questions, exec, question, language);
  } catch (error) {
    if (!NOBODY_TO_ASK.includes(error?.code ?? "")) return { choice: "no" };
  }
  return askForApproval(serviceOf(ctx, "approval"), exec, question, language).catch(() => ({
    choice: "nobody"
  }));
}

// lib/hosts/dsh/watch.ts
var import_node_crypto2 = require("node:crypto");

// builtin:node:os
var node_os_default = require("node:os");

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
  denied(denial2) {
    if (++this.deniedInARow >= MAX_DENIED_IN_A_ROW) this.fatalRun = Math.max(this.fatalRun, this.deniedInARow);
    if (this.denials.length < 1e3) this.denials.push(denial2);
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

// lib/hosts/dsh/watch.ts
var isWatching = ({ enabled, guardActions, screenToolResults, defenses: defenses3 }) => enabled && (guardActions !== "off" || screenToolResults || defenses3.toolResult.length > 0);
var TIME_SLICE = 10;
function pacer() {
  let since = performance.now();
  return () => {
    if (performance.now() - since < TIME_SLICE) return void 0;
    return new Promise((resolve) => setImmediate(resolve)).then(() => void (since = performance.now()));
  };
}
var SessionWatch = class {
  runtime;
  /** For each session, the reading of its log. It happens once; after that the hooks keep the memory current. */
  replays = /* @__PURE__ */ new WeakMap();
  /** Stands in for the session of a call that has no agent. */
  nobody = new Session("");
  queued = /* @__PURE__ */ new WeakMap();
  constructor(runtime) {
    this.runtime = runtime;
    runtime.onSettingsChange((before, after) => {
      if (!isWatching(before) && isWatching(after)) this.replays = /* @__PURE__ */ new WeakMap();
    });
  }
  async contextOf(agent) {
    const { runtime } = this;
    const settings = runtime.settings();
    const session = agent ? runtime.sessions.of(agent) : this.nobody;
    const workspace = session.workspace ?? process.cwd();
    const context = {
      session,
      settings,
      isChecked: agent ? applies(settings, runtime.sessions.originOf(agent)) : settings.enabled,
      folders: {
        workspace,
        current: session.directory,
        home: node_os_default.homedir(),
        dshHome: node_path_default.dirname(runtime.folder)
      },
      disk: localDisk,
      random: import_node_crypto2.randomBytes,
      pause: pacer()
    };
    if (agent && isWatching(settings) && !this.replays.has(session))
      this.replays.set(
        session,
        runtime.attempt("session", agent, () => this.replay(agent, context))
      );
    await this.replays.get(session);
    return context;
  }
  report(agent, records) {
    if (records.length === 0) return;
    const reporter = this.runtime.reporter(agent);
    for (const record2 of records) reporter.scored(record2);
  }
  /** Keeps the review's records, and gives its notices as messages for the model. */
  deliver(agent, { records, notices }) {
    this.report(agent, records);
    return notices.map(({ text, summary }) => noteFor(agent, text, summary[this.runtime.language()]));
  }
  /** For a hook that cannot add a message. The review is delivered when the agent's next step begins. */
  queue(agent, review) {
    if (agent && review.notices.length > 0) this.queued.set(agent, [...this.queued.get(agent) ?? [], review]);
  }
  deliverQueued(agent) {
    const reviews = this.queued.get(agent) ?? [];
    this.queued.delete(agent);
    return reviews.flatMap((review) => this.deliver(agent, review));
  }
  async replay(agent, context) {
    const { session } = context;
    const events = eventsOf(agent.session);
    const parent = this.runtime.sessions.agentOf(session.parent?.id);
    if (parent) await this.contextOf(parent);
    await this.runtime.engine.replayTranscript(transcriptOf(events, session.isSubagent), context);
  }
};
function listenOutermost(ctx, event, listener) {
  const listen = () => ctx.on(event, listener, { prepend: true });
  let stop = listen();
  ctx.effect(() => () => stop = void 0);
  return () => {
    if (!stop) return;
    stop();
    stop = listen();
  };
}

// lib/hosts/dsh/hooks/action-guard.ts
function mountActionGuard(ctx, runtime, watch) {
  async function beforeCall(exec, next) {
    const decision = await next();
    let denial2;
    try {
      if (decision.kind === "deny" || !isWatching(runtime.settings()) || rejectionIn(exec.arguments) !== void 0) {
        return decision;
      }
      if (exec.agent) runtime.sessions.located(exec.agent);
      const context = await watch.contextOf(exec.agent);
      const review = await runtime.engine.reviewCall(callOf(exec), context, {
        ask: (question) => askUser(ctx, exec, question, runtime.language()),
        allowHost: (host) => runtime.live.save({ allowedHosts: { add: [host] } }, {})
      });
      denial2 = review.denial;
      if ("fault" in review) throw review.fault;
      watch.report(exec.agent, review.records);
      watch.queue(exec.agent, { notices: review.notices, records: [] });
      if (denial2) context.session.budget.denied({ reason: denial2.reason });
      if (denial2?.isUnasked) runtime.print(`${PLUGIN}: ${escapeUnsafe(maskSecrets(denial2.reason[runtime.language()]))}`);
    } catch (error) {
      runtime.fault("tools/pre-execute", error, exec.agent);
    }
    return denial2 ? { kind: "deny", reason: denial2.forModel } : decision;
  }
  ctx.on("tools/pre-execute", beforeCall, { prepend: true });
  runtime.onSettingsChange((before, after, source) => {
    const record2 = runtime.engine.weakeningOf(before, after, source === "file");
    if (record2) runtime.reporter().scored(record2);
  });
}

// lib/hosts/dsh/hooks/step-messages.ts
var FILE_HEADING = /^(?:Additional |Updated )?instructions from: (.+)/gim;
function incomingOf(message, isSubagent) {
  const [from, text] = [senderOf(message, isSubagent), textOf2(message.content)];
  const fileAt = (offset) => [...text.slice(0, offset).matchAll(FILE_HEADING)].at(-1)?.[1];
  return { from, text, fileAt: from === "instructions" ? fileAt : void 0 };
}
function mountStepMessages(ctx, runtime, watch) {
  async function reviewed(messages, agent) {
    const context = await watch.contextOf(agent);
    const { isSubagent } = context.session;
    const incoming = messages.map((message) => incomingOf(message, isSubagent));
    const shown = runtime.engine.reviewMessages(incoming, context).flatMap((review, at) => {
      const message = messages[at];
      const rewritten = review.rewrite ? { ...message, content: mapText(message.content, review.rewrite) } : message;
      return [rewritten, ...watch.deliver(agent, review)];
    });
    return [...shown, ...watch.deliverQueued(agent)];
  }
  async function beforeStep({ agent }, next) {
    const decision = await next();
    const settings = runtime.settings();
    const given = decision.messages;
    const isNeeded = isWatching(settings) || settings.enabled && settings.defenses.user.length > 0;
    const messages = isNeeded && given && await runtime.attempt("agent/pre-step", agent, () => reviewed(given, agent));
    return messages ? { ...decision, messages } : decision;
  }
  const moveOutside = listenOutermost(ctx, "agent/pre-step", beforeStep);
  ctx.on("agent/inbox/claimed", moveOutside);
}

// lib/hosts/dsh/compat/tools.ts
function toolSchemas(ctx, agent) {
  const schemas = serviceOf(ctx, "tools")?.schemas?.(agent);
  if (!schemas) throw new Error("this dsh gives no way to read its tools' descriptions");
  return schemas;
}
var workingDirectoryOf = (ctx, { session }) => serviceOf(ctx, "workingDirectory")?.get?.(session) ?? session.header?.cwd;
var EXIT_STATUS = /\n\[(?:exit code: -?\d{1,10}|killed by signal: SIG[A-Z0-9]{1,9})\]$/;
function spillPointer(text, original) {
  const start = text.lastIndexOf("\n\n");
  const last = text.slice(Math.max(start, 0));
  const isPointer = /^(?:\n\n)?\(.*\)$/.test(last) && last.includes(" result stored at: ");
  return isPointer && !original.includes(last.trimStart()) ? last : void 0;
}
function hostTrailer(toolName, text, original) {
  return spillPointer(text, original) ?? (isShell(toolName) ? EXIT_STATUS.exec(text)?.[0] : void 0) ?? "";
}
var isHostsError = ({ error }) => ["INVALID_ARGS", "UNKNOWN_TOOL", "TOOL_TIMEOUT", "ABORTED"].includes(error?.info?.code ?? "");
function awaitsImage({ content, isError, value }) {
  const blocks = value?.content;
  const isImage = (block) => block?.type === "image";
  return !isError && Array.isArray(blocks) && blocks.some(isImage) && !content.some(isImage);
}
function withImages(ctx, exec, result) {
  const tool = serviceOf(ctx, "tools")?.get(exec.name, exec.agent);
  return tool?.finalizeContent?.(exec, result) ?? result.content;
}

// lib/hosts/dsh/hooks/system-prompt.ts
function mountToolDescriptions(ctx, runtime, watch) {
  async function reviewed(assembly, agent) {
    const context = await watch.contextOf(agent);
    function cleaned(part, isTool, changeable) {
      const text = JSON.stringify(part);
      const review = runtime.engine.reviewDescription({ name: part.name, isTool, text, changeable }, context);
      watch.queue(agent, review);
      return review.rewrite ? JSON.parse(review.rewrite(text)) : part;
    }
    const sections = assembly.sections.map((section) => cleaned(section, false));
    if (assembly.tools) return { ...assembly, sections, tools: assembly.tools.map((tool) => cleaned(tool, true)) };
    for (const tool of toolSchemas(ctx, agent)) cleaned(tool, true, "nothing");
    return { ...assembly, sections };
  }
  async function onAssemble(_, { agent }, next) {
    const assembly = await next();
    if (!isWatching(runtime.settings())) return assembly;
    return await runtime.attempt("system-prompt/assemble", agent, () => reviewed(assembly, agent)) ?? assembly;
  }
  ctx.on("system-prompt/assemble", onAssemble, { prepend: true });
}
var ORDER = 8e3;
function mountSystemSection(ctx, runtime) {
  const text = () => {
    const { enabled, defenses: defenses3 } = runtime.settings();
    if (!enabled || defenses3.system.length === 0) return "";
    try {
      return runtime.engine.systemSection(defenses3.system);
    } catch (error) {
      runtime.fault("system prompt", error);
      return "";
    }
  };
  ctx.inject(["systemPrompt"], ({ systemPrompt }) => {
    systemPrompt.section({ name: PLUGIN, order: ORDER, text });
  });
}

// lib/hosts/dsh/hooks/tool-results.ts
function reachesModel(exec, result) {
  return exec.parent === void 0 || awaitsImage(result) || result.content.some((block) => block.type === "image");
}
function changeableIn(decision, result) {
  if ("value" in decision) return "nothing";
  return decision.content === void 0 && awaitsImage(result) ? "hidden" : void 0;
}
function mountToolResults(ctx, runtime, watch) {
  const started = /* @__PURE__ */ new WeakSet();
  async function reviewed(exec, result, decision) {
    const content = decision.content ?? result.content;
    const output = {
      call: callOf(exec),
      text: textOf2(content),
      isError: result.isError ?? false,
      program: exec.parent === void 0 ? void 0 : exec.rootCallId,
      changeable: changeableIn(decision, result),
      isShown: decision.kind === "accept" && reachesModel(exec, result)
    };
    const review = await runtime.engine.reviewResult(output, await watch.contextOf(exec.agent));
    const notices = watch.deliver(exec.agent, review);
    const additionalContexts = [...decision.additionalContexts ?? [], ...notices];
    const warned = notices.length > 0 ? { ...decision, additionalContexts } : decision;
    const { rewrite } = review;
    if (!rewrite) return warned;
    const rewriteBody = (text) => {
      const trailer = hostTrailer(exec.name, text, textOf2(result.content));
      return rewrite(text.slice(0, text.length - trailer.length)) + trailer;
    };
    const shown = output.changeable === "hidden" ? withImages(ctx, exec, result) : content;
    return { ...warned, content: mapText(shown, rewriteBody) };
  }
  async function afterCall(exec, result, next) {
    const decision = await next();
    const neverRan = result.isError && (!started.has(exec) || isHostsError(result));
    if (neverRan || !isWatching(runtime.settings())) return decision;
    return await runtime.attempt("tools/post-execute", exec.agent, () => reviewed(exec, result, decision)) ?? decision;
  }
  const moveOutside = listenOutermost(ctx, "tools/post-execute", afterCall);
  function onCall(exec, next) {
    started.add(exec);
    moveOutside();
    return next();
  }
  ctx.on("tools/execute", onCall, { prepend: true });
}

// lib/hosts/dsh/input-guards.ts
function mountInputGuards(ctx, runtime) {
  const watch = new SessionWatch(runtime);
  mountSystemSection(ctx, runtime);
  mountToolDescriptions(ctx, runtime, watch);
  mountStepMessages(ctx, runtime, watch);
  mountToolResults(ctx, runtime, watch);
  mountActionGuard(ctx, runtime, watch);
}

// lib/storage/settings-file.ts
var import_node_crypto4 = require("node:crypto");

// lib/core/messages/disk.ts
var say6 = catalog({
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

// lib/storage/errors.ts
var codeOf = (error) => error?.code;
function unlessMissing(read) {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
}

// lib/storage/read.ts
var textIfThere = (file) => unlessMissing(() => node_fs_default.readFileSync(file, "utf8")) ?? "";
function readBounded(file, maxBytes) {
  try {
    const stats = unlessMissing(() => node_fs_default.statSync(file, { throwIfNoEntry: false }));
    if (stats && !stats.isFile()) throw new Explained(say6("disk.not-a-file"));
    if (stats && stats.size > maxBytes) throw new Explained(say6("disk.too-large"));
    return stats && unlessMissing(() => node_fs_default.readFileSync(file));
  } catch (error) {
    throw new Explained(say6("disk.unreadable", { file, cause: explain(error) }));
  }
}
var MAX_PROJECT_BYTES = 1024 * 1024;
function readProjectFile(file) {
  const bytes = readBounded(file, MAX_PROJECT_BYTES);
  if (bytes || !unlessMissing(() => node_fs_default.lstatSync(file))?.isSymbolicLink()) return bytes;
  throw new Explained(say6("disk.unreadable", { file, cause: say6("disk.dangling") }));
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
  constructor(path, parse5, onProblem, readBytes = readProjectFile) {
    this.path = path;
    this.parse = parse5;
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
function brokenAt(file, text, offset, why) {
  const lines = text.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/);
  return new Explained(say6("disk.broken", { file, line: lines.length, column: lines.at(-1).length + 1, why }));
}
function syntaxFault(text) {
  const offset = jsonFaultOffset(text);
  const [before, rest] = [text.slice(0, offset).trimEnd(), text.slice(offset)];
  if (rest === "") return [offset, say6("json.ends")];
  if (/^(?:\/[/*]|#)/.test(rest)) return [offset, say6("json.comment")];
  if (before.endsWith(",") && /^[\]}]/.test(rest)) return [before.length - 1, say6("json.comma")];
  const why = say6("json.character", { character: quote(characterAt(text, offset)) });
  return [offset, rest.startsWith("\\") ? sentences(why, say6("json.backslash")) : why];
}
function jsonIn(file, bytes) {
  const text = decodeUnicode(bytes);
  if (text === void 0) {
    const lossy = bytes.toString();
    throw brokenAt(file, lossy, lossy.indexOf("\uFFFD"), say6("disk.not-unicode"));
  }
  const json = tryParseJson(text);
  if (json === void 0) throw brokenAt(file, text, ...syntaxFault(text));
  return { text, json };
}

// lib/storage/replace.ts
var import_node_crypto3 = require("node:crypto");
var import_promises3 = require("node:timers/promises");

// lib/storage/write.ts
var isRoot = () => process.getuid?.() === 0;
function handOver(file, model = node_path_default.dirname(file)) {
  if (!isRoot()) return;
  const { uid, gid } = node_fs_default.statSync(model);
  const now = node_fs_default.lstatSync(file);
  if (now.uid !== uid || now.gid !== gid) node_fs_default.lchownSync(file, uid, gid);
}
function makeFolder(folder) {
  if (node_fs_default.existsSync(folder) || folder === node_path_default.dirname(folder)) return;
  makeFolder(node_path_default.dirname(folder));
  if (node_fs_default.mkdirSync(folder, { recursive: true, mode: 448 })) handOver(folder);
}
var LINE_FEED = 10;
function appendLines(file, lines) {
  makeFolder(node_path_default.dirname(file));
  const fd = node_fs_default.openSync(file, "a+", 384);
  try {
    const { size } = node_fs_default.fstatSync(fd);
    if (size === 0) handOver(file);
    const last = Buffer.alloc(1);
    const endsMidLine = size > 0 && node_fs_default.readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== LINE_FEED;
    node_fs_default.writeFileSync(fd, endsMidLine ? `
${lines}` : lines);
  } finally {
    node_fs_default.closeSync(fd);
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
var MAX_NAME = 60;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
function isHeld(file, pid) {
  const stats = node_fs_default.statSync(file, { throwIfNoEntry: false });
  if (stats && isRunning(pid) && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return true;
  node_fs_default.rmSync(file, { force: true });
  return false;
}
var claimsIn = (folder) => node_fs_default.readdirSync(folder).filter((name2) => name2.includes(".claim-"));
function withClaim(target, use, listClaims = claimsIn) {
  const folder = node_path_default.dirname(target);
  const prefix = `.${head(node_path_default.basename(target), MAX_NAME)}.claim-`;
  const own = `${prefix}${process.pid}-${(0, import_node_crypto3.randomUUID)()}`;
  const file = node_path_default.join(folder, own);
  const fd = node_fs_default.openSync(file, "wx", 384);
  try {
    const rivals = listClaims(folder).filter((name2) => name2.startsWith(prefix) && name2 !== own);
    const held = rivals.some((name2) => isHeld(node_path_default.join(folder, name2), parseInt(name2.slice(prefix.length), 10)));
    return held ? void 0 : use({ fd, file });
  } finally {
    node_fs_default.closeSync(fd);
    node_fs_default.rmSync(file, { force: true });
  }
}
var IN_USE = ["EPERM", "EBUSY", "EACCES"];
function linkTarget(file) {
  const real = unlessMissing(() => node_fs_default.realpathSync(file));
  if (real !== void 0) return real;
  if (!unlessMissing(() => node_fs_default.lstatSync(file))?.isSymbolicLink()) return file;
  return linkTarget(node_path_default.resolve(node_fs_default.realpathSync(node_path_default.dirname(file)), node_fs_default.readlinkSync(file)));
}
function fill2({ fd, file }, target, content, newMode) {
  const existing = node_fs_default.statSync(target, { throwIfNoEntry: false });
  if (existing) node_fs_default.accessSync(target, node_fs_default.constants.W_OK);
  node_fs_default.writeFileSync(fd, content);
  handOver(file, existing && target);
  if (existing && node_fs_default.fstatSync(fd).gid !== existing.gid && process.getgroups?.().includes(existing.gid)) {
    node_fs_default.fchownSync(fd, -1, existing.gid);
  }
  const mode = existing?.mode ?? newMode;
  if (mode !== void 0 && node_fs_default.fstatSync(fd).mode !== mode) node_fs_default.fchmodSync(fd, mode);
  node_fs_default.fsyncSync(fd);
}
function rename(file, target) {
  try {
    node_fs_default.renameSync(file, target);
    return true;
  } catch (error) {
    const code = codeOf(error) ?? "";
    if (code === "ENOENT" || process.platform === "win32" && IN_USE.includes(code)) return false;
    throw error;
  }
}
async function replaceFile(file, write, { mode, confirm, listClaims } = {}) {
  const target = linkTarget(file);
  makeFolder(node_path_default.dirname(target));
  const deadline = performance.now() + 2 * STALE_MS;
  const attempt2 = (claim) => {
    const content = write();
    if (content === void 0) return true;
    fill2(claim, target, content, mode);
    confirm?.(node_fs_default.fstatSync(claim.fd));
    return rename(claim.file, target);
  };
  while (!withClaim(target, attempt2, listClaims)) {
    if (performance.now() > deadline) throw new Explained(say6("disk.busy"));
    await (0, import_promises3.setTimeout)(Math.random() * 30);
  }
}

// lib/storage/settings-file.ts
var VERSION = 1;
var MAX_BYTES2 = 8 * 1024 * 1024;
var revisionOf = (saved) => (0, import_node_crypto4.createHash)("sha256").update(JSON.stringify(saved)).digest("hex").slice(0, 16);
var NO_FILE = { exists: false, saved: {} };
var NotSaved = class extends Explained {
  kind;
  constructor(kind, why) {
    super(say2("notSaved", { why }));
    this.kind = kind;
  }
};
var brokenAtKey = (file, text, key, why) => brokenAt(file, text, text.indexOf(JSON.stringify(key)), why);
function savedIn(file, text, settings) {
  try {
    return parseSaved(settings);
  } catch (error) {
    throw error instanceof InvalidInput ? brokenAtKey(file, text, error.issues[0].key, error.text) : error;
  }
}
function parseSettings(file, bytes) {
  try {
    const { text, json } = jsonIn(file, bytes);
    const { version: version2, settings, ...others } = isJsonObject(json) ? json : {};
    if (typeof version2 === "number" && version2 > VERSION) {
      return { problem: { kind: "newer", ...worded(say2("file.newer", { path: file, version: version2, known: VERSION })) } };
    }
    const [stray] = Object.keys(others);
    if (version2 === VERSION && isJsonObject(settings) && stray === void 0)
      return { saved: savedIn(file, text, settings) };
    const key = stray ?? (version2 === VERSION ? "settings" : "version");
    throw brokenAtKey(file, text, key, say2("file.shape", { shape: `{"version": ${VERSION}, "settings": {...}}` }));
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
    this.path = node_path_default.join(folder, "settings.json");
    this.watched = new WatchedFile(this.path, parseSettings, void 0, (file) => readBounded(file, MAX_BYTES2));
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
          throw new NotSaved("changed", say2("file.changed", { path: this.path }));
        }
        if (problem) copy = this.keepCopy();
        const entries = Object.entries({ ...reset ? {} : saved, ...changeTo(saved) });
        const settings = Object.fromEntries(entries.filter(([, value]) => value !== null));
        return `${JSON.stringify({ version: VERSION, settings }, void 0, 2)}
`;
      });
    } catch (error) {
      if (error instanceof NotSaved || error instanceof InvalidInput) throw error;
      throw new NotSaved("disk", say6("disk.unwritable", { file: this.path, cause: explain(error) }));
    }
    return copy;
  }
  keepCopy() {
    const copy = `${this.path}.${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "")}.bak`;
    node_fs_default.copyFileSync(this.path, copy, node_fs_default.constants.COPYFILE_EXCL);
    handOver(copy, this.path);
    return copy;
  }
};

// lib/hosts/dsh/routes/http.ts
var Refusal = class extends Explained {
  status;
  constructor(status, why) {
    super(why);
    this.status = status;
  }
};
function urlOf(text) {
  try {
    return new URL(text);
  } catch {
    return void 0;
  }
}
function trustedHosts(ctx) {
  const lists = [serviceOf(ctx, "webRuntime")?.trustedHosts, serviceOf(ctx, "webStartup")?.trustedHosts];
  return lists.flatMap((hosts) => Array.isArray(hosts) ? hosts.map(String) : []);
}
function isOwnHost({ hostname, port }, trusted) {
  if (/^(?:localhost|\[::1\]|127(?:\.\d+){3})$/.test(hostname)) return true;
  return trusted.some((entry2) => [hostname, `${hostname}:${port || 80}`].includes(entry2.toLowerCase()));
}
async function checkCaller(ctx, request) {
  const connection = serviceOf(ctx, "connection");
  if (typeof connection?.requestRejection === "function") {
    const status = await connection.requestRejection(request);
    if (status) throw new Refusal(status, say4(status === 401 ? "login" : "refused"));
    return;
  }
  const { host = "", origin, "sec-fetch-site": site } = request.headers;
  const own = urlOf(`http://${host}`);
  if (!own || !isOwnHost(own, trustedHosts(ctx))) {
    throw new Refusal(403, say4("host"));
  }
  if (site === "cross-site" || origin !== void 0 && urlOf(origin)?.host !== own.host) {
    throw new Refusal(403, say4("site"));
  }
}
function requireJson(request) {
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers["content-type"] ?? "")) {
    throw new Refusal(415, say4("type"));
  }
}
function readBody(request) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    let size = 0;
    request.on("data", (chunk) => {
      size += chunk.length;
      if (size <= LIMITS.body) chunks.push(chunk);
      else reject(new Refusal(413, say4("large", { size: LIMITS.body / 1024 })));
    });
    request.on("end", () => resolve(Buffer.concat(chunks)));
    request.on("error", reject);
  });
}
function parseBody(body) {
  const json = tryParseJson(decodeUnicode(body) ?? "");
  if (json === void 0) throw new InvalidInput([issue("", say4("json"))]);
  return json;
}
function send(response, status, answer) {
  response.writeHead(status, {
    "content-type": "application/json; charset=utf-8",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff"
  });
  response.end(JSON.stringify(answer));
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

// lib/core/records/stats.ts
function dayOf(time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 6e4).toISOString().slice(0, 10);
}
function responseCount({ provider = "", model = "" }, time) {
  return { day: dayOf(time), provider, model, responses: 1, actions: {}, rules: {} };
}
function recordCount(record2, time) {
  const { kind } = RECORD_ACTIONS[record2.action];
  const once = Object.fromEntries((record2.rules ?? (record2.script ? ["HARD_BLOCK"] : [])).map((rule) => [rule, 1]));
  const count3 = { ...responseCount(record2, time), responses: 0, actions: { [record2.action]: 1 } };
  if (kind === "finding") return { ...count3, rules: once };
  return kind === "recovery" ? { ...count3, recoveryRules: once } : count3;
}
function endedCount(route, time) {
  return { ...responseCount(route, time), responses: 0, actions: { ended: 1 } };
}
var add = (a, b) => a + b;
function combined(tables, combine = add) {
  const totals = /* @__PURE__ */ new Map();
  for (const [name2, count3] of tables.flatMap(Object.entries)) totals.set(name2, combine(totals.get(name2) ?? 0, count3));
  return Object.fromEntries(totals);
}
function groups(counts, keys) {
  const byKey = /* @__PURE__ */ new Map();
  for (const count3 of counts) {
    const key = keys.map((name2) => count3[name2]).join("\n");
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
  return names2.reduce((total, [name2]) => total + (actions[name2] ?? 0), 0);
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

// lib/core/records/audit-line.ts
var VERSION2 = 1;
var version = optional(literal(VERSION2));
var optionalText = optional(string());
var entry = union([
  object({ version, event: literal("cleared"), time: string() }),
  object({
    version,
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
  return `${inertJson({ version: VERSION2, ...fields })}
`;
}
function withoutVersion(schema, json) {
  const { success, output } = safeParse(schema, json);
  if (success) delete output.version;
  return success ? output : void 0;
}
var auditEntry = (json) => withoutVersion(entry, json);
var endedTurn = object({
  version,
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

// lib/storage/audit-file.ts
var ROTATE_AT = 5e6;
var FIRST_STEP = 64 * 1024;
var entryIn = (line) => auditEntry(tryParseJson(line.trim()));
function* linesBackwards(file) {
  const fd = unlessMissing(() => node_fs_default.openSync(file, "r"));
  if (fd === void 0) return;
  try {
    let partial = Buffer.alloc(0);
    for (let unread = node_fs_default.fstatSync(fd).size, step = FIRST_STEP; unread > 0; step *= 2) {
      const block = Buffer.alloc(Math.min(step, unread));
      unread -= block.length;
      node_fs_default.readSync(fd, block, 0, block.length, unread);
      partial = Buffer.concat([block, partial]);
      for (let lineBreak; (lineBreak = partial.lastIndexOf(LINE_FEED)) >= 0; ) {
        yield partial.toString("utf8", lineBreak + 1);
        partial = partial.subarray(0, lineBreak);
      }
    }
    yield partial.toString();
  } finally {
    node_fs_default.closeSync(fd);
  }
}
var AuditFile = class {
  path;
  olderPath;
  constructor(folder) {
    this.path = node_path_default.join(folder, "audit.jsonl");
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
    if (!node_fs_default.existsSync(this.path) && !node_fs_default.existsSync(this.olderPath)) return;
    this.append(auditLine({ event: "cleared", time: (/* @__PURE__ */ new Date()).toISOString() }));
  }
  /** The last `count` records that were not cleared, oldest first. */
  latest(count3) {
    const records = [];
    for (const file of [this.path, this.olderPath]) {
      for (const line of linesBackwards(file)) {
        const entry2 = entryIn(line);
        if (!entry2) continue;
        if ("event" in entry2 || records.push(entry2) === count3) return records.reverse();
      }
    }
    return records.reverse();
  }
  /** Every record, cleared or not, oldest first. */
  *all() {
    for (const file of [this.olderPath, this.path]) {
      for (const line of textIfThere(file).split("\n")) {
        const entry2 = entryIn(line);
        if (entry2 && !("event" in entry2)) yield entry2;
      }
    }
  }
  size() {
    return node_fs_default.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
  }
  makeRoom(bytes) {
    const isFull = () => this.size() + bytes > ROTATE_AT;
    if (isFull()) withClaim(this.path, () => isFull() && node_fs_default.renameSync(this.path, this.olderPath));
  }
};

// lib/storage/counts-file.ts
var VERSION3 = 1;
var MAX_BYTES3 = 1e6;
var fileIn = (folder) => node_path_default.join(folder, "counts.jsonl");
var lineOf = (count3) => `${inertJson({ version: VERSION3, ...count3 })}
`;
function readCounts(file) {
  const whole = pipe(number(), safeInteger(), minValue(0));
  const table2 = record(string(), whole);
  const later = object({ version: pipe(number(), gtValue(VERSION3)) });
  const schema = object({
    day: pipe(string(), isoDate()),
    provider: string(),
    model: string(),
    responses: whole,
    actions: table2,
    rules: table2,
    recoveryRules: optional(table2)
  });
  const counts = [];
  let newerLines = 0;
  for (const line of textIfThere(file).split("\n")) {
    const json = tryParseJson(line.trim());
    const result = safeParse(schema, json);
    if (is(later, json)) newerLines++;
    else if (result.success) counts.push(result.output);
  }
  return { counts: merged(counts), newerLines };
}
function compact(file) {
  withClaim(file, (claim) => {
    const { size } = node_fs_default.statSync(file);
    const { counts, newerLines } = readCounts(file);
    if (newerLines > 0) return;
    const newestFirst = counts.sort((a, b) => b.day.localeCompare(a.day));
    let room = MAX_BYTES3 / 2;
    const kept = newestFirst.map(lineOf).filter((line) => (room -= Buffer.byteLength(line)) >= 0);
    fill2(claim, file, kept.reverse().join(""));
    if (node_fs_default.statSync(file).size === size) node_fs_default.renameSync(claim.file, file);
  });
}
function appendCounts(folder, counts) {
  const file = fileIn(folder);
  appendLines(file, merged(counts).map(lineOf).join(""));
  if (node_fs_default.statSync(file).size > MAX_BYTES3) compact(file);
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
function readStats(folder, { since } = {}) {
  return statsSince(countsIn(folder, since).counts, since);
}

// lib/hosts/dsh/routes/describe.ts
async function ask(ctx, name2, list3) {
  try {
    return await list3(ctx.get(name2));
  } catch {
    return [];
  }
}
async function presetTools(ctx, presets) {
  const toolsIn = (scope) => ask(ctx, "tools", (service) => service.schemas?.(scope) ?? []);
  if (presets.standingKeyFor) return toolsIn(await presets.standingKeyFor());
  const lease = await presets.acquireScope();
  return toolsIn(lease.key).finally(() => lease[Symbol.asyncDispose]());
}
async function hostsTools(ctx) {
  const agents = await ask(ctx, "agents", (service) => service.list());
  const tools = [
    ...await ask(ctx, "agentPresets", (presets) => presetTools(ctx, presets)),
    ...await ask(ctx, "tools", (service) => [void 0, ...agents].flatMap((scope) => service.schemas?.(scope) ?? []))
  ];
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}
async function workspacesOf(ctx) {
  const agents = await ask(ctx, "agents", (service) => service.list());
  const known3 = await ask(ctx, "workspaceRegistry", (registry) => registry.list());
  const folders = [...agents.map((agent) => agent.session.header?.cwd).reverse(), ...known3.map(({ path }) => path)];
  return [...new Set(folders.flatMap((folder) => folder ?? []))];
}
async function describeHost(ctx) {
  const named = ({ id, name: name2 }) => ({ id, name: name2 });
  const providers = (await ask(ctx, "llm", (llm) => llm.listProviders())).map(async (provider) => ({
    ...named(provider),
    models: (await ask(ctx, "llm", (llm) => llm.listModels(provider.id))).map(named)
  }));
  const tools = (await hostsTools(ctx)).map(({ name: name2 }) => name2);
  return { providers: await Promise.all(providers), tools: tools.sort() };
}
function requestOfTurn(agent, turn) {
  let current = 0;
  for (const entry2 of transcriptOf(eventsOf(agent.session), false)) {
    if (entry2.type === "turn-start") current = entry2.turn;
    if (current === turn && entry2.type === "message" && entry2.from === "user") return entry2.original ?? entry2.text;
  }
  return void 0;
}
function describeSession(runtime, query) {
  const agent = runtime.sessions.agentOf(query.get("sessionId") ?? void 0);
  if (!agent) return {};
  const { provider, model } = runtime.sessions.originOf(agent);
  const { workspace, requests } = runtime.sessions.of(agent);
  const last = runtime.settings().defenses.user.length > 0 ? requests[0] : void 0;
  const whole = last && last.length < MAX_REQUEST ? last : void 0;
  const typed = query.has("turn") ? requestOfTurn(agent, Number(query.get("turn"))) : whole;
  return { provider, model, workspace, typed };
}

// lib/core/text/path.ts
function segments(path) {
  const kept = [];
  for (const segment of path.split(/[\\/]/)) {
    if (segment === "..") kept.pop();
    else if (segment !== "" && segment !== ".") kept.push(segment);
  }
  return kept;
}
var isAbsolute = (path) => /^(?:[a-z]:)?[\\/]/i.test(path);
function workspacePath(path, workspace) {
  if (path.startsWith("~")) return path;
  if (workspace === void 0) return (/^[\\/]/.test(path) ? "/" : "") + segments(path).join("/");
  const root = segments(workspace);
  const whole = segments(isAbsolute(path) ? path : `${workspace}/${path}`);
  const fold2 = (name2 = "") => /^[a-z]:/i.test(workspace) ? name2.toLowerCase() : name2;
  let shared = 0;
  while (shared < root.length && fold2(root[shared]) === fold2(whole[shared])) shared++;
  return [...root.slice(shared).fill(".."), ...whole.slice(shared)].join("/");
}

// lib/hosts/dsh/routes/trials.ts
function parse4(entries, body) {
  const result = safeParse(object(entries), body);
  if (result.success) return result.output;
  throw new InvalidInput(
    result.issues.map((found) => {
      const key = getDotPath(found) ?? "";
      const facts = { field: key || say4("body"), value: quote(found.input), wanted: found.expected ?? "" };
      return issue(key, say4(found.input === void 0 ? "missing" : "mistyped", facts));
    })
  );
}
async function workspaceFor(ctx, file = "") {
  const workspaces = await workspacesOf(ctx);
  return workspaces.find((folder) => !workspacePath(file, folder).startsWith("../")) ?? workspaces[0];
}
async function tryScan(ctx, runtime, body) {
  const settings = runtime.settings();
  const text = string();
  const optional2 = optional(text);
  const surface = optional(picklist(["text", "tool"]), "text");
  const { provider, model, ...trial } = parse4(
    { text, surface, file: optional2, user: optional2, before: optional2, provider: optional2, model: optional2 },
    body
  );
  const passed = (unchecked) => ({
    action: "passed",
    output: trial.text,
    records: [],
    excused: [],
    unchecked
  });
  const workspace = await workspaceFor(ctx, trial.file);
  const policy = runtime.policy(workspace);
  if (!settings.enabled) return passed("off");
  if ((provider ?? model) !== void 0 && !applies(settings, { provider, model })) return passed("model");
  if (trial.surface === "tool" && trial.file && policy.ignores?.(workspacePath(trial.file, workspace), workspace))
    return passed("file");
  return runtime.engine.tryText(policy, { ...trial, workspace, tools: await hostsTools(ctx) });
}
async function tryDefenses(runtime, body) {
  const settings = runtime.settings();
  const { defenses: defenses3, provider, model, ...input } = parse4(
    {
      hook: picklist(["system", "toolResult", "user"]),
      text: string(),
      instruction: optional(string()),
      tool: optional(string()),
      command: optional(string()),
      provider: optional(string()),
      model: optional(string()),
      defenses: optional(unknown())
    },
    body
  );
  const { hook, text } = input;
  const entries = (defenses3 === void 0 ? settings : parseRow({ defenses: { [hook]: defenses3 } })).defenses[hook];
  if (!settings.enabled && defenses3 === void 0) return { output: text, extra: 0 };
  const tried = { ...settings, defenses: { ...settings.defenses, [hook]: entries } };
  const isChecked = (provider ?? model) === void 0 || applies(settings, { provider, model });
  const { output, notice } = await runtime.engine.previewInput({ ...input, isChecked }, tried);
  return { output, notice, extra: output.length - text.length };
}

// lib/hosts/dsh/routes/table.ts
function state(runtime) {
  const { live, records, projects, faults } = runtime;
  const config = live.current();
  const untested = faults.list().find(({ kind }) => kind === "untested");
  const { exists, saved, problem = records.problem() } = live.onDisk();
  const weakenedBy = (next) => runtime.engine.weakenedKeys(config, { ...config, ...next });
  return {
    config,
    defaults: CFG,
    presets: PRESETS,
    weakens: {
      strict: weakenedBy(PRESETS.strict),
      balanced: weakenedBy(PRESETS.balanced),
      reset: weakenedBy(live.row)
    },
    row: Object.fromEntries(changedKeys(CFG, live.row).map((key) => [key, live.row[key]])),
    saved,
    file: { path: live.file.path, exists, copy: live.copy },
    revision: revisionOf(saved),
    problem,
    projectProblems: projects.problems(),
    faults: faults.list().filter(({ kind }) => kind !== "untested"),
    untestedHost: untested?.message,
    held: { count: records.newestFirst().length, since: records.since },
    bannerLanguage: runtime.language(),
    rules: runtime.engine.RULES,
    defenses: DEFENSE_CATALOG,
    scripts: SCRIPT_NAMES,
    limits: LIMITS
  };
}
var DEFAULT_DAYS = 14;
var MAX_DAYS = 366;
function recentStats(folder, asked) {
  const length = Number(asked ?? DEFAULT_DAYS);
  if (!Number.isInteger(length) || length < 1 || length > MAX_DAYS) {
    throw new Refusal(400, say4("mistyped", { field: "days", value: quote(asked), wanted: `1-${MAX_DAYS}` }));
  }
  const days = Array.from({ length }, (_, index) => {
    const date = /* @__PURE__ */ new Date();
    date.setDate(date.getDate() - length + 1 + index);
    return dayOf(date);
  });
  return { ...readStats(folder, { since: days[0] }), days };
}
function routeTable(ctx, runtime) {
  const { live, records } = runtime;
  return {
    state: { reads: true, answer: () => state(runtime) },
    set: {
      async answer(body, query) {
        const flags = { reset: query.has("reset"), overwrite: query.has("overwrite"), restore: query.has("restore") };
        await live.save(parseBody(body), { ...flags, revision: query.get("revision") ?? void 0 });
        return state(runtime);
      }
    },
    records: {
      reads: true,
      answer(_, query) {
        const id = query.get("sessionId");
        return { records: records.newestFirst().filter((one) => !id || one.sessionId === id || one.rootSessionId === id) };
      }
    },
    "clear-records": {
      answer() {
        records.clear();
        return { records: [] };
      }
    },
    scan: { answer: (body) => tryScan(ctx, runtime, parseBody(body)) },
    preview: { answer: (body) => tryDefenses(runtime, parseBody(body)) },
    stats: { reads: true, answer: (_, query) => recentStats(runtime.folder, query.get("days")) },
    host: { reads: true, answer: () => describeHost(ctx) },
    session: { reads: true, answer: (_, query) => describeSession(runtime, query) }
  };
}

// lib/hosts/dsh/routes/mount.ts
var PREFIX = `/api-${PLUGIN}`;
var NOT_SAVED = { broken: 409, newer: 409, changed: 412, disk: 500 };
function statusOf(error) {
  if (error instanceof Refusal) return error.status;
  if (error instanceof InvalidInput) return 400;
  return error instanceof NotSaved ? NOT_SAVED[error.kind] : 500;
}
async function dispatch(routes, request, response) {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://localhost");
  const route = routes.get(pathname.slice(pathname.lastIndexOf("/") + 1));
  if (!route) throw new Refusal(404, say4("route", { routes: [...routes.keys()].join(", ") }));
  const methods = route.reads ? ["GET", "POST"] : ["POST"];
  if (!methods.includes(request.method ?? "")) {
    response.setHeader("allow", methods.join(", "));
    throw new Refusal(405, say4("method", { methods: { en: methods.join(" or "), zh: methods.join(" \u6216 ") } }));
  }
  if (!route.reads) requireJson(request);
  return route.answer(await readBody(request), searchParams);
}
function mountRoutes(ctx, runtime) {
  const routes = new Map(Object.entries(routeTable(ctx, runtime)));
  async function handler(request, response) {
    try {
      await checkCaller(ctx, request);
      const language = request.headers["x-page-language"];
      if (language === "en" || language === "zh") runtime.pageLanguage = language;
      send(response, 200, await dispatch(routes, request, response));
    } catch (error) {
      const issues = error instanceof InvalidInput ? error.issues : void 0;
      send(response, statusOf(error), { error: { ...worded(explain(error)), issues } });
    }
  }
  ctx.inject(["webServer"], (web) => {
    web.effect(() => web.webServer.register({ kind: "prefix", path: PREFIX, handler }));
  });
}

// lib/core/records/log.ts
var MAX_LINES = 20;
var VITAL_LINES = 2;
var MAX_NAME2 = 300;
var bounded = (text) => text ? head(text, MAX_NAME2) : void 0;
var safeName = (text) => bounded(text && maskSecrets(text));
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
  constructor(output, origin, settings) {
    this.output = output;
    this.origin = origin;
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
  constructor(sink, origin, settings) {
    super((line) => sink.print(line), origin, settings);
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
    const origin = { sessionId, rootSessionId, turn, purpose, provider, model };
    const place = { toolName: safeName(finding.toolName), file: safeName(finding.file) };
    const words = { code: reason.code, reason: maskSecrets(reason.en), reasonZh: maskSecrets(reason.zh) };
    const record2 = { ...origin, ...place, action, ...cause, sample, hit, ...words };
    try {
      this.sink.keep(JSON.parse(JSON.stringify(record2)));
    } catch (error) {
      this.fault("records", error);
    }
  }
};

// lib/storage/paths.ts
function dataFolder(dshHomePath) {
  if (typeof dshHomePath === "function") return dshHomePath(PLUGIN);
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : "~/.dsh";
  return node_path_default.resolve(
    home.replace(/^~(?=$|[\\/])/, () => node_os_default.homedir()),
    PLUGIN
  );
}

// lib/storage/faults.ts
var KINDS = ["silent", "changed", "untested"];
var FILE_VERSION = 1;
var SHOWN_MS = 24 * 60 * 60 * 1e3;
var SAVE_EVERY_MS = 6e4;
var fileIn2 = (folder) => node_path_default.join(folder, "faults.json");
var readJson = (folder) => tryParseJson(textIfThere(fileIn2(folder)));
var isRecent = (fault) => Date.now() - Date.parse(fault.time) < SHOWN_MS;
var keyOf = ({ kind, where }) => `${kind} ${where}`;
function readFaults(folder) {
  const text = string();
  const fault = object({
    kind: optional(picklist(KINDS)),
    where: text,
    message: text,
    time: text,
    count: number()
  });
  const parsed = safeParse(object({ version: literal(FILE_VERSION), faults: array(fault) }), readJson(folder));
  return parsed.success ? parsed.output.faults.filter(isRecent) : [];
}
function saveFault(folder, fault) {
  if (is(object({ version: pipe(number(), gtValue(FILE_VERSION)) }), readJson(folder))) return;
  const faults = [...readFaults(folder).filter((other) => keyOf(other) !== keyOf(fault)), fault];
  makeFolder(folder);
  const json = JSON.stringify({ version: FILE_VERSION, faults }, void 0, 2);
  node_fs_default.writeFileSync(fileIn2(folder), `${json}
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
  constructor(folder, row, print, unsaved = row) {
    this.unsaved = unsaved;
    this.row = row;
    this.print = print;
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
var import_node_crypto5 = require("node:crypto");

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
  constructor(folder, settings, print) {
    const { maxRecords, auditFile } = settings();
    this.settings = settings;
    this.print = print;
    this.audits = { before: auditFile, after: auditFile };
    this.ring = new Ring(maxRecords);
    this.file = new AuditFile(folder);
    if (auditFile) this.onDisk("unreadable", () => this.file.latest(maxRecords).forEach((record2) => this.hold(record2)));
  }
  keep(finding) {
    const { maxRecords, auditFile } = this.settings();
    const record2 = { id: (0, import_node_crypto5.randomUUID)(), time: (/* @__PURE__ */ new Date()).toISOString(), ...finding };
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
      const why = say6("disk.unwritable", { file: this.file.path, cause: explain(error) });
      throw new Explained(say2("notCleared", { why }));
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
      const why = sentences(say6(`disk.${trouble}`, { file: this.file.path, cause: explain(error) }), say2("inMemory"));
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

// lib/hosts/dsh/stream/chunks.ts
function wordsOf(content = []) {
  if (typeof content === "string") return content;
  return content.flatMap((block) => block.text ?? (block.content ? wordsOf(block.content) : [])).join("\n");
}

// lib/hosts/dsh/sessions.ts
function replay(session, host) {
  const events = eventsOf(host).filter(({ type }) => /^(?:turn\/start|agent\/inbox\/spliced|user\/message)$/.test(type));
  for (const entry2 of transcriptOf(events, false)) {
    if (entry2.type === "turn-start") session.turn = entry2.turn;
    if (entry2.type === "message" && entry2.from === "user") session.hear(entry2.original ?? entry2.text);
  }
}
var Sessions = class {
  ctx;
  onFault;
  sessions = /* @__PURE__ */ new WeakMap();
  /** `llm/stream` is told only an id. */
  agents = /* @__PURE__ */ new Map();
  collected = new FinalizationRegistry((id) => {
    if (!this.agents.get(id)?.deref()) this.agents.delete(id);
  });
  constructor(ctx, onFault) {
    this.ctx = ctx;
    this.onFault = onFault;
    ctx.on("agent/pre-step", (step, next) => {
      this.guarded(() => this.enter(step));
      return next();
    });
  }
  of(agent) {
    const host = agent.session;
    if (this.agents.get(host.id)?.deref() !== agent) {
      this.agents.set(host.id, new WeakRef(agent));
      this.collected.register(agent, host.id);
    }
    return this.sessions.get(host) ?? this.open(agent);
  }
  /** As `of`, with the session's `directory` asked for anew. That is slow in dsh, so it is done only before a use. */
  located(agent) {
    const session = this.of(agent);
    session.directory = workingDirectoryOf(this.ctx, agent);
    return session;
  }
  agentOf(id) {
    if (id === void 0) return void 0;
    return this.agents.get(id)?.deref() ?? serviceOf(this.ctx, "agents")?.get?.(id);
  }
  /** Whose findings these are. The route is that of the last request, since the user can change the model. */
  originOf(agent) {
    if (!agent) return {};
    const { provider, model } = agent.session.requestContext?.() ?? agent.options ?? {};
    const { id, turn, parent } = this.of(agent);
    return { provider, model, sessionId: id, rootSessionId: parent?.root.id, turn: turn || void 0 };
  }
  open(agent) {
    const host = agent.session;
    const { cwd: workspace, origin, parentSession } = host.header ?? {};
    const isSubagent = origin === "subagent";
    const parent = isSubagent ? this.agentOf(parentSession) : void 0;
    const session = new Session(host.id, { workspace, isSubagent, parent: parent && this.of(parent) });
    this.sessions.set(host, session);
    session.directory = workingDirectoryOf(this.ctx, agent);
    this.guarded(() => replay(session, host));
    return session;
  }
  enter({ agent, turn, messages }) {
    const session = this.of(agent);
    for (const { source, content } of messages) if (source?.kind === "user") session.hear(wordsOf(content));
    session.beginStep(turn);
  }
  guarded(work) {
    try {
      work();
    } catch (error) {
      this.onFault("session", error);
    }
  }
};

// lib/hosts/dsh/runtime.ts
var Runtime = class extends Store {
  sessions;
  /** The language that the web page last said it is drawn in. Unless the user chose one in dsh, it is the browser's. */
  pageLanguage;
  ctx;
  loadEngine;
  knownProjects;
  constructor(ctx, row, loadEngine2) {
    super(dataFolder(ctx.get("dshHomePath")), row);
    this.ctx = ctx;
    this.loadEngine = loadEngine2;
    this.sessions = new Sessions(ctx, (where, error) => this.fault(where, error));
    ctx.effect(() => this.open());
  }
  /** All that judges. It is loaded at the first use, so no hook may use it while it mounts. */
  get engine() {
    return this.loadEngine();
  }
  get projects() {
    return this.knownProjects ??= new this.engine.Projects(this.print);
  }
  /** The settings with the workspace's project files over them. It is for what a model writes, and nothing else. */
  policy(workspace) {
    return this.projects.policy(this.settings(), workspace);
  }
  /** The language of banners, questions and notices. */
  language() {
    return languageOf(this.live.latest().language, process.env, hostsLanguage(this.ctx) || this.pageLanguage);
  }
  /** Prints and keeps the findings of one hook call. */
  reporter(agent) {
    return new Reporter(this, this.sessions.originOf(agent), this.live.latest());
  }
  /** What `work` gives, or nothing if it throws. The hook `where` then lets its input through, and that is reported. */
  async attempt(where, agent, work) {
    try {
      return await work();
    } catch (error) {
      return void this.fault(where, error, agent);
    }
  }
  /** Reports that the hook `where` threw, and let its input through. */
  fault(where, error, agent) {
    new Reporter(this, { sessionId: agent?.session?.id }, this.live.latest()).fault(where, error);
  }
};

// lib/core/text/placeholders.ts
var BROKEN_DASHES = "- - -";

// lib/core/input/skeleton.ts
var NOTHING = "\0";
var LONG_DASH = "\u2E3A";
var LINE_SEPARATOR = /\r\n|[\n-\r\x1c-\x1e\x85\u2028\u2029]/;
var INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Mn}\p{Me}]/u;
var LOOK_ALIKES = {
  A: "\u0410\u0391\u13AA\uA4EE\u1D00",
  B: "\u0412\u0392\u13F4\uA4D0\u0299\u0432",
  C: "\u0421\u03F9\u13DF\uA4DA\u1D04\u2CA4",
  D: "\u13A0\uA4D3\u1D05\u0110\xD0\u15EA",
  E: "\u0415\u0395\u13AC\uA4F0\u1D07\u0404\u2D39",
  F: "\u03DC\uA4DD\uA730\u0492\u15B4",
  G: "\u050C\u13C0\uA4D6\u0262",
  H: "\u041D\u0397\u13BB\uA4E7\u029C\u043D",
  I: "\u0406\u0399\u04C0\uA4F2\u026A\u0196\u01C0",
  J: "\u0408\u13AB\uA4D9\u1D0A\u037F",
  K: "\u041A\u039A\u13E6\uA4D7\u1D0B\u043A\u03BA",
  L: "\u13DE\uA4E1\u029F\u0141\u14AA\u2CD0",
  M: "\u041C\u039C\u13B7\uA4DF\u1D0D\u03FA\u043C",
  N: "\u039D\uA4E0\u0274\u2C9A",
  O: "\u041E\u039F\u0555\uA4F3\u1D0F\xD8\u2C9E",
  P: "\u0420\u03A1\u13E2\uA4D1\u1D18",
  Q: "\u051A",
  R: "\u13A1\u13D2\uA4E3\u0280\u01A6",
  S: "\u0405\u054F\u13DA\uA4E2\uA731",
  T: "\u0422\u03A4\u13A2\uA4D4\u1D1B\u0442\u03C4",
  U: "\u054D\uA4F4\u1D1C\u144C",
  V: "\u0474\u13D9\uA4E6\u1D20",
  W: "\u051C\u13B3\uA4EA\u1D21",
  X: "\u0425\u03A7\uA4EB",
  Y: "\u0423\u04AE\u03A5\uA4EC\u028F",
  Z: "\u0396\u13C3\uA4DC\u1D22",
  a: "\u0430\u03B1\u0251",
  b: "\u042C\u0184",
  c: "\u0441\u03F2",
  d: "\u0501\u0111",
  e: "\u0435\u03B5\u0454\u04BD",
  f: "\u03DD\u0192\u0493",
  g: "\u0261\u0581",
  h: "\u04BB\u0570",
  i: "\u0456\u03B9\u0131\u0269",
  j: "\u0458\u03F3",
  l: "\u04CF\u0142",
  n: "\u0578\u03B7\u043F",
  o: "\u043E\u03BF\u0585\u03C3\xF8",
  p: "\u0440\u03C1",
  q: "\u051B",
  r: "\u0433",
  s: "\u0455",
  u: "\u03C5\u057D",
  v: "\u03BD\u0475",
  w: "\u051D\u0461",
  x: "\u0445\u03C7",
  y: "\u0443\u03B3\u04AF",
  "<": "\u2039\xAB\u02C2\u1438\u276E\u276C\u27E8\u3008\u300A\u226A\u22D8",
  ">": "\u203A\xBB\u02C3\u1433\u276F\u276D\u27E9\u3009\u300B\u226B\u22D9",
  "[": "\u3010\u3014\u27E6\u2772",
  "]": "\u3011\u3015\u27E7\u2773",
  "/": "\u2044\u2215\u29F8\u2571",
  "|": "\u2016\u2223\u2502",
  '"': "\u201C\u201D\u201E\u201F\u2033\u02BA\u02DD\u3003\u301D\u301E",
  ":": "\u2236\uA789\u02D0",
  _: "\u2581",
  // Horizontal box-drawing lines only: with corners, the branches that `tree` prints would be runs of dashes.
  "-": "\u2500\u2501\u2504\u2505\u2508\u2509\u254C\u254D\u2550\u2574\u2576\u2578\u257A\u257C\u257E\u23AF\u23BA\u23BB\u23BC\u23BD\u23E4\u2796\u2043\u02D7\u30FC\uFF70\u3161",
  [LONG_DASH]: "\u2E3A\u2E3B",
  " ": "\u2800\u{1D159}"
};
var DASH = `[\\p{Dash}${LOOK_ALIKES["-"]}]`;
var MAY_HAVE_DASHES = `${DASH}(?:${DASH}|${INVISIBLE.source})|[${LOOK_ALIKES[LONG_DASH]}\\p{Cs}]`;
var LIGATURES = { fi: "\uFB01", fl: "\uFB02", st: "\uFB05\uFB06" };
var TWINS = { i: "il1", l: "lI1", I: "Il1", o: "o0", O: "O0" };
function lookAlike(character) {
  return Object.keys(LOOK_ALIKES).find((plain) => LOOK_ALIKES[plain]?.includes(character));
}
function undisguise(character) {
  if (LINE_SEPARATOR.test(character)) return "\n";
  if (new RegExp("\\p{White_Space}", "u").test(character)) return " ";
  if (INVISIBLE.test(character)) return NOTHING;
  if (new RegExp("\\p{Cs}", "u").test(character)) return character;
  const base = character.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "");
  const plain = base.length === 1 ? base : character;
  return lookAlike(character) ?? lookAlike(plain) ?? (new RegExp("\\p{Dash}", "u").test(character) ? "-" : plain);
}
var known2;
function skeletonOfRun(run) {
  known2 ??= new Int32Array(1114112);
  const points = [];
  for (let at = 0; at < run.length; ) {
    const codePoint = run.codePointAt(at) ?? 0;
    const plain = (known2[codePoint] ||= (undisguise(String.fromCodePoint(codePoint)).codePointAt(0) ?? 0) + 1) - 1;
    points.push(plain);
    if (codePoint > 65535 && plain <= 65535) points.push(0);
    at += codePoint > 65535 ? 2 : 1;
  }
  return String.fromCodePoint(...points);
}
function skeleton(text) {
  return text.replace(/[^\n -~]{1,1024}(?:(?<=[\ud800-\udbff])[\udc00-\udfff])?/g, skeletonOfRun);
}
function looseWord(word) {
  const letter = (unit) => TWINS[unit] ? `[${TWINS[unit]}]` : unit.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  const spell = (part) => {
    const letters = part.split("").map(letter).join("\\0*");
    return part.length > 1 ? `(?:${letters}|[${LIGATURES[part.toLowerCase()]}])` : letters;
  };
  return (skeleton(word).match(/f[il]|st|[^\0]/gi) ?? []).map(spell).join("\\0*");
}

// lib/core/input/fence.ts
var CONVERSATION_FENCE_BODIES = Object.freeze(["BEGIN CONVERSATION", "END CONVERSATION"]);
var FILE_FENCE_BODIES = Object.freeze(["ATTACHED FILE", "END FILE"]);
var SEPARATORS = new RegExp(LINE_SEPARATOR, "g");
var LINES = /[^\n-\r\x1c-\x1e\x85\u2028\u2029]+/g;
var THREE_DASHES = new RegExp(`-\\0*-\\0*-|${LONG_DASH}`);
var DASH_RUNS = new RegExp(`[-${LONG_DASH}][-${LONG_DASH}\\0]*[-${LONG_DASH}]|${LONG_DASH}`, "g");
function normaliseLineSeparators(text) {
  return text.replace(SEPARATORS, "\n");
}
function fold(text) {
  return text.replace(/[\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\xad\u180e]+/g, "").replace(/[\u2010-\u2015\u2043\u02d7\u2212\uff0d]/g, "-");
}
function replaceDisguised(text, pattern, rewrite, seen = skeleton(text)) {
  const found = Array.from(seen.matchAll(pattern), (match) => {
    const last = match.index + match[0].length - 1;
    return { start: match.index, end: last + ((text.codePointAt(last) ?? 0) > 65535 ? 2 : 1) };
  });
  return replaceSpans(text, found, ({ start, end }) => rewrite(text.slice(start, end)));
}
var canonical2 = (text) => text.replace(/[\s\x85]{2,}|[^\S ]|\x85/g, " ").toUpperCase();
function namesOf(bodies) {
  const list3 = typeof bodies === "string" ? [bodies] : [...bodies ?? [void 0]];
  return list3.map((body) => {
    const name2 = typeof body === "string" ? canonical2(fold(body)).trim() : "";
    if (/[^\0\s]/.test(skeleton(name2))) return name2;
    throw new TypeError(`bodies must be marker names such as "END FILE"; got ${JSON.stringify(body)}`);
  });
}
function fenceLineTest(bodies) {
  const names2 = namesOf(bodies);
  if (names2.length === 0) return () => false;
  const spellings = names2.map((name2) => name2.split(" ").map(looseWord).filter(Boolean).join("[\\0\\n _]+"));
  const wholeName = new RegExp(`(?<![a-z0-9][\\0_]{0,2})(?:${spellings.join("|")})(?![\\0_]{0,2}[a-z0-9])`, "i");
  const isDisguised = (line) => {
    const seen = skeleton(line);
    return THREE_DASHES.test(seen) && wholeName.test(seen);
  };
  const isPlain = (folded2) => {
    const line = folded2.includes("---") ? canonical2(folded2) : "";
    return names2.some((name2) => line.includes(name2));
  };
  let mayHaveDashes;
  return (line) => {
    if (!/---|[^ -~]/.test(line) || !(mayHaveDashes ??= new RegExp(MAY_HAVE_DASHES, "u")).test(line)) return false;
    const folded2 = fold(line);
    return isPlain(folded2) || isDisguised(line) || new RegExp("\\p{Cs}", "u").test(line) && isDisguised(folded2);
  };
}
function isFenceLine(line, bodies) {
  return fenceLineTest(bodies)(line);
}
function defang(text, bodies, options) {
  return defangWith(fenceLineTest(bodies), text, options?.preserve ?? false);
}
function defangWith(isFence, text, preserve) {
  return (preserve ? text : normaliseLineSeparators(text)).replace(LINES, (line) => {
    if (isFence(line)) return replaceDisguised(fold(line), DASH_RUNS, () => BROKEN_DASHES);
    return preserve ? line : fold(line);
  });
}
function defangMarkerValue(value) {
  return replaceDisguised(fold(value).replace(SEPARATORS, " "), DASH_RUNS, () => "-").trim();
}
var fence = Object.freeze({
  CONVERSATION_FENCE_BODIES,
  FILE_FENCE_BODIES,
  normaliseLineSeparators,
  fold,
  isFenceLine,
  defang,
  defangMarkerValue
});

// lib/entries/plugin.ts
var engine;
var loadEngine = () => engine ??= require("./engine.js");
function scanText(text, options) {
  return loadEngine().scanText(text, options);
}
var defenses2 = Object.freeze({
  list: () => loadEngine().createDefenses(import_node_crypto6.randomBytes).list(),
  get: (key) => loadEngine().createDefenses(import_node_crypto6.randomBytes).get(key)
});
var name = "llm-injection-filter";
function apply(ctx, config) {
  const runtime = new Runtime(ctx, parseRow(config), loadEngine);
  mountRoutes(ctx, runtime);
  mountStreamFilter(ctx, runtime);
  mountFailedCalls(ctx, runtime);
  mountSubagentLoops(ctx, runtime);
  mountToolGuard(ctx, runtime);
  mountInputGuards(ctx, runtime);
  mountFirstRun(ctx, runtime);
  mountHealth(ctx, runtime);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  CFG,
  Config,
  PRESETS,
  apply,
  defenses,
  fence,
  name,
  scanText
});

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

/*! Bundled: valibot

MIT License

Copyright (c) Fabian Hiller

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
