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

// node_modules/ignore/index.js
var require_ignore = __commonJS({
  "node_modules/ignore/index.js"(exports2, module2) {
    function makeArray(subject) {
      return Array.isArray(subject) ? subject : [subject];
    }
    var UNDEFINED = void 0;
    var EMPTY = "";
    var SPACE = " ";
    var ESCAPE = "\\";
    var REGEX_LITERAL_SPECIAL = /[.*+?()[\]{}^$|\\/]/;
    var BOM = "\uFEFF";
    var REGEX_ANCHORED_GLOBSTAR = /^\/\*{2,}$/;
    var REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION = /^\\!/;
    var REGEX_REPLACE_LEADING_EXCAPED_HASH = /^\\#/;
    var REGEX_SPLITALL_CRLF = /\r?\n/g;
    var DOUBLE_SLASH = "//";
    var SLASH_CODE = 47;
    var DOT_CODE = 46;
    var SLASH = "/";
    var TMP_KEY_IGNORE = "node-ignore";
    if (typeof Symbol !== "undefined") {
      TMP_KEY_IGNORE = /* @__PURE__ */ Symbol.for("node-ignore");
    }
    var KEY_IGNORE = TMP_KEY_IGNORE;
    var define = (object2, key, value) => {
      Object.defineProperty(object2, key, { value });
      return value;
    };
    var RETURN_FALSE = () => false;
    var POSIX_CLASSES = {
      alnum: "0-9A-Za-z",
      alpha: "A-Za-z",
      blank: " \\t",
      cntrl: "\\x00-\\x1f\\x7f",
      digit: "0-9",
      graph: "!-.0-~",
      lower: "a-z",
      print: " -.0-~",
      punct: "!-.:-@\\[-`{-~",
      // git's `sane-ctype.h` classifies \v and \f as control, not space,
      //   unlike C's `isspace`
      space: " \\t\\n\\r",
      upper: "A-Z",
      xdigit: "0-9A-Fa-f"
    };
    var CLASS_MEMBERS_TO_ESCAPE = "\\]^-[";
    var escapeMember = (char) => CLASS_MEMBERS_TO_ESCAPE.indexOf(char) < 0 ? char : ESCAPE + char;
    var NON_SLASH = "(?!\\/)";
    var classSource = (negated, body) => {
      if (negated) {
        return `[^\\/${body}]`;
      }
      const source = `[${body}]`;
      return new RegExp(source).test("/") ? NON_SLASH + source : source;
    };
    var scanBracket = (pattern, start) => {
      const { length } = pattern;
      let index = start + 1;
      let negated = EMPTY;
      const lead = pattern[index];
      if (lead === "!" || lead === "^") {
        negated = "^";
        index++;
      }
      let body = EMPTY;
      let prev = EMPTY;
      for (; ; ) {
        const char = pattern[index];
        if (char === UNDEFINED) {
          return null;
        }
        if (char === ESCAPE) {
          const escaped = pattern[++index];
          body += escapeMember(escaped);
          prev = escaped;
        } else if (char === "-" && prev && index + 1 < length && pattern[index + 1] !== "]") {
          index++;
          let to = pattern[index];
          if (to === ESCAPE) {
            to = pattern[index += 1];
          }
          if (prev <= to) {
            body += `-${escapeMember(to)}`;
          }
          prev = EMPTY;
        } else if (char === "[" && pattern[index + 1] === ":") {
          const nameStart = index + 2;
          let end = nameStart;
          while (end < length && pattern[end] !== "]") {
            end++;
          }
          if (end === length) {
            return null;
          }
          if (end > nameStart && pattern[end - 1] === ":") {
            const name = pattern.slice(nameStart, end - 1);
            if (!Object.prototype.hasOwnProperty.call(POSIX_CLASSES, name)) {
              return null;
            }
            body += POSIX_CLASSES[name];
            prev = EMPTY;
            index = end;
          } else {
            body += escapeMember("[");
            prev = "[";
            index = nameStart - 2;
          }
        } else {
          body += escapeMember(char);
          prev = char;
        }
        index++;
        if (pattern[index] === "]") {
          return {
            end: index,
            source: classSource(negated, body)
          };
        }
      }
    };
    var NEVER_MATCH = "[]";
    var PLACEHOLDER = "\0";
    var REGEX_RESTORE_PLACEHOLDER = new RegExp(
      `${PLACEHOLDER}(\\d+)${PLACEHOLDER}`,
      "g"
    );
    var TRAILING_WILDCARD = "\uE000";
    var TRAILING_DOUBLESTAR = "\uE001";
    var isReserved = (char) => char === PLACEHOLDER || char === TRAILING_WILDCARD || char === TRAILING_DOUBLESTAR;
    var extractBrackets = (pattern) => {
      const sources = [];
      const hold = (source) => `${PLACEHOLDER}${sources.push(source) - 1}${PLACEHOLDER}`;
      const { length } = pattern;
      let out = EMPTY;
      let index = 0;
      while (index < length) {
        const char = pattern[index];
        if (char === ESCAPE) {
          const escaped = pattern[index + 1];
          if (escaped === SLASH && index + 2 === length) {
            out += hold(NEVER_MATCH);
          } else if (escaped === "*" || escaped === "[" || escaped === SPACE) {
            out += pattern.slice(index, index + 2);
          } else {
            out += hold(
              REGEX_LITERAL_SPECIAL.test(escaped) ? ESCAPE + escaped : isReserved(escaped) ? `[${escaped}]` : escaped
            );
          }
          index += 2;
        } else if (isReserved(char)) {
          out += hold(`[${char}]`);
          index++;
        } else if (char === "[") {
          const scanned = scanBracket(pattern, index);
          if (scanned === null) {
            out += hold(NEVER_MATCH);
            index = length;
          } else {
            out += hold(scanned.source);
            index = scanned.end + 1;
          }
        } else {
          out += char;
          index++;
        }
      }
      return {
        source: out,
        sources
      };
    };
    var DIRECT = null;
    var REGEX_INNER_SLASH = /\/(?!$)/;
    var WILDCARD = "[^\\/]*";
    var REPLACERS = [
      // Replace (\ ) with ' '
      // Only a space: an escaped tab or other whitespace is already a literal by
      //   the time it reaches here, and a bare tab must be left as one, not turned
      //   into a space.
      // (\ ) -> ' '
      // (\\ ) -> '\\ '
      // (\\\ ) -> '\\ '
      [
        // A run of backslashes is taken whole, from its first one, so no match
        //   ever starts again inside it -- `(\\+?) ` did, which made a long run
        //   quadratic.
        /(\\+)( ?)/g,
        (_, run2, space) => space ? run2.slice(0, run2.length - run2.length % 2) + SPACE : run2,
        ESCAPE + SPACE
      ],
      // git's wildmatch() reads a run of two or more asterisks as one globstar
      //   whenever the run fills a path segment: it starts the pattern or follows
      //   a `/`, and it ends the pattern or comes before a `/`. A run of two is
      //   already `**`; a longer one is folded into `**` here, so the steps
      //   below only ever have to know `**`.
      // `***/foo` -> `**/foo`, `a/***/b` -> `a/**/b`, `a/***` -> `a/**`
      // git also takes a run beside a literal prefix (`a***/b`) or beside an
      //   escaped slash (`***\/b`) as a globstar, and this does not; the README
      //   lists both, under "A run of asterisks".
      [
        /(^|\/)\*{3,}(?=\/|$)/g,
        (_, start) => `${start}**`,
        "*"
      ],
      // Escape metacharacters
      // which is written down by users but means special for regular expressions.
      // > There are 12 characters with special meanings:
      // > - the backslash \,
      // > - the caret ^,
      // > - the dollar sign $,
      // > - the period or dot .,
      // > - the vertical bar or pipe symbol |,
      // > - the question mark ?,
      // > - the asterisk or star *,
      // > - the plus sign +,
      // > - the opening parenthesis (,
      // > - the closing parenthesis ),
      // > - and the opening square bracket [,
      // > - the opening curly brace {,
      // > These special characters are often called "metacharacters".
      [
        /[\\$.|*+(){^]/g,
        (match) => `\\${match}`
      ],
      [
        // > a question mark (?) matches a single character
        /(?!\\)\?/g,
        () => "[^/]",
        "?"
      ],
      // leading slash
      [
        // > A leading slash matches the beginning of the pathname.
        // > For example, "/*.c" matches "cat-file.c" but not "mozilla-sha1/sha1.c".
        // A leading slash matches the beginning of the pathname
        /^\//,
        () => "^",
        SLASH
      ],
      // replace special metacharacter slash after the leading slash
      [
        /\//g,
        () => "\\/",
        SLASH
      ],
      [
        // > A leading "**" followed by a slash means match in all directories.
        // > For example, "**/foo" matches file or directory "foo" anywhere,
        // > the same as pattern "foo".
        // > "**/foo/bar" matches file or directory "bar" anywhere that is directly
        // >   under directory "foo".
        // Notice that the '*'s have been replaced as '\\*'
        /^\^*(?:\\\*\\\*\\\/)+/,
        // '**/foo' <-> 'foo'
        () => "(?:^|\\/)",
        "*"
      ],
      // starting
      [
        // there will be no leading '/'
        //   (which has been replaced by section "leading slash")
        // If starts with '**', adding a '^' to the regular expression also works
        DIRECT,
        (source, pattern) => {
          if (!source || source[0] === "^" || source[0] === "(") {
            return source;
          }
          const anchor = !REGEX_INNER_SLASH.test(pattern) ? "(?:^|\\/)" : "^";
          return anchor + source;
        }
      ],
      // two globstars
      [
        // Use lookahead assertions so that we could match more than one `'/**'`
        /\\\/\\\*\\\*(?=\\\/|$)/g,
        // Zero, one or several directories
        // should not use '*', or it will be replaced by the next replacer
        // Check if it is not the last `'/**'`
        (_, index, str) => index + 6 < str.length ? str.slice(index + 6) === "\\/" ? "(?:\\/[^\\/]+)+" : "(?:\\/[^\\/]+)*" : `\\/${TRAILING_DOUBLESTAR}`,
        "*"
      ],
      // normal intermediate wildcards
      [
        // Never replace escaped '*'
        // ignore rule '\*' will match the path '*'
        // 'abc.*/' -> go
        // 'abc.*'  -> skip this rule,
        //    coz trailing single wildcard will be handed by [trailing wildcard]
        /(^|[^\\])(?:\\\*)+(?!$)/g,
        // '*.js' matches '.js'
        // '*.js' doesn't match 'abc'
        // 1. An asterisk "*" matches anything except a slash.
        // 2. Other consecutive asterisks are considered regular asterisks
        //    and collapse into one non-slash wildcard run.
        (_, p1) => p1 + WILDCARD,
        "*"
      ],
      // trailing wildcard, held apart from a literal star
      [
        // The step above leaves a trailing `*` alone, so a single `\*` is all that
        //   can be left at the end here, and what stands in front of it says which
        //   kind it is. A wildcard arrives as the escaper wrote it, `\*` with
        //   nothing before it; a literal arrives as the user's own escape, which
        //   the escaper doubled, and then the star's own -- `\\` and then `\*`.
        //   There is no third case: every backslash still reaching the chain is
        //   one `\*`, `\[` or `\ ` carries itself, and each is followed by its
        //   own character, so a longer run can never form. This runs while the
        //   two are still distinct, before the unescape steps below collapse the
        //   literal onto the very `\*` a wildcard leaves behind.
        /(^|[^\\])((?:\\\\)*)\\\*$/,
        (match, p1, p2) => p2 === EMPTY ? p1 + TRAILING_WILDCARD : match,
        "*"
      ],
      [
        // unescape, revert step 3 except for back slash
        // For example, if a user escape a '\\*',
        // after step 3, the result will be '\\\\\\*'
        /\\\\\\(?=[$.|*+(){^])/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // '\\\\' -> '\\'
        /\\\\/g,
        () => ESCAPE,
        ESCAPE + ESCAPE
      ],
      [
        // Every real bracket expression -- POSIX classes included -- has already
        //   been held aside by `extractBrackets`, so the only `[` left in the
        //   pattern is an escaped, literal one.
        // A backslash could only stand at the end of the range if it quoted the
        //   `]`, and `\]` is held aside long before this.
        /\\\[([^\]/]*?)($|\])/g,
        // '\\[bar]' -> '\\\\[bar]'
        (match, range, close) => `\\[${range}${close}`,
        "["
      ],
      // ending
      [
        // 'js' will not match 'js.'
        // 'ab' will not match 'abc'
        DIRECT,
        // WTF!
        // https://git-scm.com/docs/gitignore
        // changes in [2.22.1](https://git-scm.com/docs/gitignore/2.22.1)
        // which re-fixes #24, #38
        // > If there is a separator at the end of the pattern then the pattern
        // > will only match directories, otherwise the pattern can match both
        // > files and directories.
        // 'js*' will not match 'a.js'
        // 'js/' will not match 'a.js'
        // 'js' will match 'a.js' and 'a.js/'
        (source) => {
          const last2 = source[source.length - 1];
          if (!last2 || last2 === TRAILING_WILDCARD || last2 === TRAILING_DOUBLESTAR) {
            return source;
          }
          return last2 === SLASH ? `${source}$` : `${source}(?=$|\\/$)`;
        }
      ]
    ];
    var REGEX_REPLACE_TRAILING_WILDCARD = /(^|\\\/)?\uE000$/;
    var MODE_IGNORE = "regex";
    var MODE_CHECK_IGNORE = "checkRegex";
    var UNDERSCORE = "_";
    var replaceTrailingWildcard = (_, p1) => {
      const prefix = p1 ? `${p1}[^/]+` : "[^/]*";
      return `${prefix}(?=$|\\/$)`;
    };
    var REGEX_REPLACE_TRAILING_DOUBLESTAR = /\uE001$/;
    var replaceTrailingDoublestar = () => "[\\s\\S]";
    var separatorAfter = (run2, at) => {
      let separator = EMPTY;
      for (let index = at + 1; index < run2.length && !run2[index].wildcard; index++) {
        separator += run2[index].single;
      }
      return separator;
    };
    var pinWildcards = (source) => {
      if (source.indexOf(WILDCARD) < 0) {
        return source;
      }
      const tokens = [];
      const { length } = source;
      let index = 0;
      while (index < length) {
        const char = source[index];
        if (source.startsWith(WILDCARD, index)) {
          tokens.push({ wildcard: true });
          index += WILDCARD.length;
        } else if (char === "[") {
          let end = index + 1;
          if (source[end] === "^") {
            end++;
          }
          if (source[end] === "]") {
            end++;
          }
          while (end < length && source[end] !== "]") {
            end += source[end] === ESCAPE ? 2 : 1;
          }
          end++;
          tokens.push({ single: source.slice(index, end) });
          index = end;
        } else if (char === ESCAPE) {
          tokens.push({ single: source.slice(index, index + 2) });
          index += 2;
        } else if (char === "(") {
          let depth = 0;
          let end = index;
          do {
            if (source[end] === ESCAPE) {
              end++;
            } else if (source[end] === "(") {
              depth++;
            } else if (source[end] === ")") {
              depth--;
            }
            end++;
          } while (end < length && depth > 0);
          if ("*+?".indexOf(source[end]) >= 0) {
            end++;
          }
          tokens.push({ boundary: source.slice(index, end) });
          index = end;
        } else if (char === "^" || char === "$") {
          tokens.push({ boundary: char });
          index++;
        } else {
          tokens.push({ single: char });
          index++;
        }
      }
      let out = EMPTY;
      let run2 = [];
      const flush = () => {
        let lastWildcard;
        run2.forEach((token, at) => {
          if (token.wildcard) {
            lastWildcard = at;
          }
        });
        run2.forEach((token, at) => {
          if (!token.wildcard) {
            out += token.single;
            return;
          }
          out += at === lastWildcard ? WILDCARD : `(?:(?!${separatorAfter(run2, at)})[^\\/])*`;
        });
        run2 = [];
      };
      tokens.forEach((token) => {
        if (token.boundary === void 0) {
          run2.push(token);
          return;
        }
        flush();
        out += token.boundary;
      });
      flush();
      return out;
    };
    var makeRegexPrefix = (pattern) => {
      if (REGEX_ANCHORED_GLOBSTAR.test(pattern)) {
        pattern = "**";
      }
      const { source, sources } = extractBrackets(pattern);
      const replaced = REPLACERS.reduce(
        // A pass whose matcher finds nothing hands back the very string it was
        //   given, so asking first costs a search and saves a rewrite. Ten of the
        //   fifteen passes never fire for a typical .gitignore line, and between
        //   them they were 45% of this chain.
        (prev, [matcher, replacer, required]) => {
          if (matcher === DIRECT) {
            return replacer(prev, pattern);
          }
          if (required !== UNDEFINED && prev.indexOf(required) < 0) {
            return prev;
          }
          return matcher.test(prev) ? prev.replace(matcher, replacer.bind(pattern)) : prev;
        },
        source
      );
      return sources.length ? replaced.replace(
        REGEX_RESTORE_PLACEHOLDER,
        (match, index) => sources[index]
      ) : replaced;
    };
    var checkSourceOf = (body, prefix) => {
      if (body[body.length - 1] === SLASH) {
        prefix = makeRegexPrefix(body.slice(0, -1));
      }
      const head2 = prefix.slice(0, -1);
      const last2 = prefix[prefix.length - 1];
      return last2 === TRAILING_WILDCARD ? `${head2}$` : last2 === TRAILING_DOUBLESTAR ? head2 : NEVER_MATCH;
    };
    var matchesBasename = (body) => {
      const index = body.indexOf(SLASH);
      return index < 0 || index === body.length - 1;
    };
    var basenameOf = (path11) => {
      const end = path11.length - 1;
      const index = path11.lastIndexOf(
        SLASH,
        path11[end] === SLASH ? end - 1 : end
      );
      return index < 0 ? path11 : path11.slice(index + 1);
    };
    var parentOf = (path11) => {
      if (path11.charCodeAt(0) === SLASH_CODE || path11.indexOf(DOUBLE_SLASH) >= 0) {
        const slices = path11.split(SLASH).filter(Boolean);
        slices.pop();
        return slices.length ? slices.join(SLASH) + SLASH : EMPTY;
      }
      const end = path11.length - 1;
      const cut = path11.lastIndexOf(
        SLASH,
        path11.charCodeAt(end) === SLASH_CODE ? end - 1 : end
      );
      return cut < 0 ? EMPTY : path11.slice(0, cut + 1);
    };
    var isString = (subject) => typeof subject === "string";
    var checkPattern = (pattern) => pattern && isString(pattern);
    var splitPattern = (pattern) => (pattern[pattern.length - 1] === "\r" ? pattern.slice(0, -1) : pattern).split(REGEX_SPLITALL_CRLF).filter(Boolean);
    var IgnoreRule = class {
      constructor(pattern, mark, body, ignoreCase, negative, prefix) {
        this.pattern = pattern;
        this.mark = mark;
        this.negative = negative;
        define(this, "body", body);
        define(this, "ignoreCase", ignoreCase);
        define(this, "regexPrefix", prefix);
      }
      // Worked out on first use and kept behind an own property, the way `regex`
      //   caches itself in `_regex`. Deciding it in the constructor instead would
      //   add a fourth `defineProperty` to every rule ever built, which cost 4% of
      //   every compile -- including the compiles of rules that are never matched
      //   against anything.
      get _basenameOnly() {
        return define(this, "_basenameOnly", matchesBasename(this.body));
      }
      get regex() {
        const key = UNDERSCORE + MODE_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_IGNORE, key);
      }
      get checkRegex() {
        const key = UNDERSCORE + MODE_CHECK_IGNORE;
        if (this[key]) {
          return this[key];
        }
        return this._make(MODE_CHECK_IGNORE, key);
      }
      _make(mode, key) {
        const str = pinWildcards(
          mode === MODE_IGNORE ? this.regexPrefix.replace(REGEX_REPLACE_TRAILING_WILDCARD, replaceTrailingWildcard).replace(REGEX_REPLACE_TRAILING_DOUBLESTAR, replaceTrailingDoublestar) : checkSourceOf(this.body, this.regexPrefix)
        );
        const regex2 = this.ignoreCase ? new RegExp(str, "i") : new RegExp(str);
        return define(this, key, regex2);
      }
    };
    var hasTrailingBackslash = (str) => {
      let count3 = 0;
      while (str[str.length - count3 - 1] === ESCAPE) {
        count3++;
      }
      return count3 % 2 === 1;
    };
    var trimEnd = (body, stripLineEnd) => {
      let lineEnd = body.length;
      let end;
      for (; ; ) {
        if (stripLineEnd && body[lineEnd - 1] === "\r") {
          lineEnd--;
        }
        end = lineEnd;
        while (body[end - 1] === SPACE) {
          end--;
        }
        if (!stripLineEnd || body[end - 1] !== "\n") {
          break;
        }
        lineEnd = end - 1;
      }
      if (end === lineEnd) {
        return body.slice(0, lineEnd);
      }
      let backslashes = 0;
      while (body[end - backslashes - 1] === ESCAPE) {
        backslashes++;
      }
      return backslashes % 2 ? body.slice(0, end - 1) + SPACE : body.slice(0, end);
    };
    var createRule = (pattern, mark, ignoreCase, stripLineEnd, stripBOM) => {
      let body = stripBOM && pattern[0] === BOM ? pattern.slice(1) : pattern;
      if (body[0] === "#") {
        return;
      }
      let negative = false;
      if (body[0] === "!") {
        negative = true;
        body = body.slice(1);
      }
      const last2 = body[body.length - 1];
      if (last2 === SPACE || stripLineEnd && (last2 === "\r" || last2 === "\n")) {
        body = trimEnd(body, stripLineEnd);
      }
      if (!body || hasTrailingBackslash(body)) {
        return;
      }
      body = body.replace(REGEX_REPLACE_LEADING_EXCAPED_EXCLAMATION, "!").replace(REGEX_REPLACE_LEADING_EXCAPED_HASH, "#");
      const regexPrefix = makeRegexPrefix(body);
      return new IgnoreRule(
        pattern,
        mark,
        body,
        ignoreCase,
        negative,
        regexPrefix
      );
    };
    var RuleManager = class {
      constructor(ignoreCase) {
        this._ignoreCase = ignoreCase;
        this._rules = [];
        this._basenameCount = 0;
      }
      _add(pattern, index) {
        if (pattern && pattern[KEY_IGNORE]) {
          this._rules = this._rules.concat(pattern._rules._rules);
          this._basenameCount += pattern._rules._basenameCount;
          this._added = true;
          return;
        }
        const isStr = isString(pattern);
        const raw = isStr ? pattern : pattern.pattern;
        const rule2 = checkPattern(raw) && createRule(
          raw,
          isStr ? UNDEFINED : pattern.mark,
          this._ignoreCase,
          !this._split,
          this._stripBOM && !index
        );
        if (rule2) {
          this._added = true;
          this._rules.push(rule2);
          if (matchesBasename(rule2.body)) {
            this._basenameCount++;
          }
        }
      }
      // @param {Array<string> | string | Ignore} pattern
      add(pattern) {
        this._added = false;
        this._split = isString(pattern);
        this._stripBOM = !this._split || pattern[0] === BOM;
        makeArray(
          this._split ? splitPattern(pattern) : pattern
        ).forEach(this._add, this);
        if (this._added) {
          this._literalRules = UNDEFINED;
        }
        return this._added;
      }
      // Match the literal 'abc/' for `checkIgnore`, last rule wins. Only a rule
      //   ending in a wildcard can match it (see `checkSourceOf`), so the rest
      //   are left out once, rather than tested or compiled for every path.
      testLiteral(path11) {
        const rules = this._literalRules || (this._literalRules = this._rules.filter(
          ({ body }) => body[body.length - (body[body.length - 1] === SLASH ? 2 : 1)] === "*"
        ));
        let ignored = false;
        let unignored = false;
        let matchedRule;
        for (let index = rules.length - 1; index >= 0; index--) {
          const rule2 = rules[index];
          if (rule2.checkRegex.test(path11)) {
            ignored = !rule2.negative;
            unignored = rule2.negative;
            matchedRule = rule2.negative ? UNDEFINED : rule2;
            break;
          }
        }
        const ret = {
          ignored,
          unignored
        };
        if (matchedRule) {
          ret.rule = matchedRule;
        }
        return ret;
      }
      // Test one single path without recursively checking parent directories
      //
      // - mode `string` either `MODE_IGNORE` or `MODE_CHECK_IGNORE`
      // @returns {TestResult}
      test(path11, mode) {
        const rules = this._rules;
        const { length } = rules;
        const shortcut = this._basenameCount * 2 >= length;
        const basename = shortcut ? basenameOf(path11) : path11;
        for (let index = length - 1; index >= 0; index--) {
          const rule2 = rules[index];
          if (rule2[mode].test(
            shortcut && rule2._basenameOnly ? basename : path11
          )) {
            const { negative } = rule2;
            const ret = {
              ignored: !negative,
              unignored: negative
            };
            if (!negative) {
              ret.rule = rule2;
            }
            return ret;
          }
        }
        return {
          ignored: false,
          unignored: false
        };
      }
    };
    var throwError = (message, Ctor) => {
      throw new Ctor(message);
    };
    var checkPath = (path11, originalPath, doThrow) => {
      if (!isString(path11)) {
        return doThrow(
          `path must be a string, but got \`${originalPath}\``,
          TypeError
        );
      }
      if (!path11) {
        return doThrow(`path must not be empty`, TypeError);
      }
      if (checkPath.isNotRelative(path11)) {
        const r = "`path.relative()`d";
        return doThrow(
          `path should be a ${r} string, but got "${originalPath}"`,
          RangeError
        );
      }
      return true;
    };
    var isNotRelative = (path11) => {
      const first = path11.charCodeAt(0);
      if (first === SLASH_CODE) {
        return true;
      }
      if (first !== DOT_CODE) {
        return false;
      }
      if (path11.length === 1) {
        return true;
      }
      const second = path11.charCodeAt(1);
      if (second === SLASH_CODE) {
        return true;
      }
      if (second !== DOT_CODE) {
        return false;
      }
      return path11.length === 2 || path11.charCodeAt(2) === SLASH_CODE;
    };
    checkPath.isNotRelative = isNotRelative;
    checkPath.convert = (p) => p;
    var convertPath = (target) => isString(target) && checkPath.convert(target);
    var Ignore = class {
      constructor({
        ignorecase = true,
        ignoreCase = ignorecase,
        allowRelativePaths = false
      } = {}) {
        define(this, KEY_IGNORE, true);
        this._rules = new RuleManager(ignoreCase);
        this._strictPathCheck = !allowRelativePaths;
        this._initCache();
      }
      _initCache() {
        this._ignoreCache = /* @__PURE__ */ Object.create(null);
        this._testCache = /* @__PURE__ */ Object.create(null);
      }
      add(pattern) {
        if (this._rules.add(pattern)) {
          this._initCache();
        }
        return this;
      }
      // legacy
      addPattern(pattern) {
        return this.add(pattern);
      }
      // @returns {TestResult}
      _test(originalPath, cache, path11) {
        checkPath(
          path11,
          originalPath,
          this._strictPathCheck ? throwError : RETURN_FALSE
        );
        return path11 ? this._t(path11, cache) : {
          ignored: false,
          unignored: false
        };
      }
      checkIgnore(target) {
        const path11 = convertPath(target);
        if (!path11 || path11.charCodeAt(path11.length - 1) !== SLASH_CODE) {
          return this._test(target, this._testCache, path11);
        }
        const dir = this._t(path11, this._testCache);
        if (dir.ignored) {
          return dir;
        }
        const literal2 = this._rules.testLiteral(path11);
        return literal2.ignored || literal2.unignored ? literal2 : dir;
      }
      _t(path11, cache) {
        const cached = cache[path11];
        if (cached) {
          return cached;
        }
        const parentPath = parentOf(path11);
        const parent = parentPath ? this._t(parentPath, cache) : UNDEFINED;
        return cache[path11] = parent && parent.ignored ? parent : this._rules.test(path11, MODE_IGNORE);
      }
      ignores(path11) {
        return this._test(path11, this._ignoreCache, convertPath(path11)).ignored;
      }
      createFilter() {
        return (path11) => !this.ignores(path11);
      }
      filter(paths) {
        return makeArray(paths).filter(this.createFilter());
      }
      // @returns {TestResult}
      test(path11) {
        return this._test(path11, this._testCache, convertPath(path11));
      }
    };
    var factory = (options) => new Ignore(options);
    var isPathValid = (path11) => checkPath(convertPath(path11), path11, RETURN_FALSE);
    var setupWindows = () => {
      const makePosix = (str) => /^\\\\\?\\/.test(str) || /["<>|\u0000-\u001F]+/u.test(str) ? str : str.replace(/\\/g, "/");
      checkPath.convert = makePosix;
      const REGEX_TEST_WINDOWS_PATH_ABSOLUTE = /^[a-z]:\//i;
      checkPath.isNotRelative = (path11) => REGEX_TEST_WINDOWS_PATH_ABSOLUTE.test(path11) || isNotRelative(path11);
    };
    if (
      // Detect `process` so that it can run in browsers.
      typeof process !== "undefined" && process.platform === "win32"
    ) {
      setupWindows();
    }
    module2.exports = factory;
    factory.default = factory;
    module2.exports.isPathValid = isPathValid;
    define(module2.exports, /* @__PURE__ */ Symbol.for("setupWindows"), setupWindows);
  }
});

// package.json
var version = "2.0.0";

// lib/disk/errors.ts
var codeOf = (error) => error?.code;
var messageOf = (error) => error instanceof Error ? error.message : String(error);
function unlessMissing(read) {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return void 0;
    throw error;
  }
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

// lib/text/nearest.ts
var MAX_COMPARED = 80;
function nearest(given, names) {
  const typed = given.slice(0, MAX_COMPARED).toLowerCase();
  let best;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const name of names) {
    const edits = distance(typed, name.toLowerCase());
    if (edits < least && edits < typed.length) [best, least] = [name, edits];
  }
  return best;
}

// lib/messages/message.ts
var SLOT = /\{(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;
function fill(template, language, values) {
  return template[language].replace(SLOT, (slot, name, one, many) => {
    const value = values[name] ?? slot;
    return (value === 1 ? one : many) ?? (typeof value === "object" ? value[language] : String(value));
  });
}
function catalog(texts2) {
  const say2 = (code, values = {}) => {
    const template = texts2[code];
    return { code, en: fill(template, "en", values), zh: fill(template, "zh", values) };
  };
  return Object.assign(say2, { texts: texts2 });
}

// lib/messages/names.ts
var say = catalog({
  "name.nearest": { en: 'Did you mean "{name}"?', zh: '\u662F\u4E0D\u662F\u60F3\u5199 "{name}"\uFF1F' },
  "name.choices": { en: "Use one of: {names}.", zh: "\u53EF\u7528\u7684\u6709\uFF1A{names}\u3002" }
});
function suggest(given, names, otherwise) {
  const name = typeof given === "string" ? nearest(given, names) : void 0;
  if (name !== void 0) return say("name.nearest", { name });
  return otherwise ?? say("name.choices", { names: names.join(", ") });
}

// lib/text/escape.ts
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

// lib/text/span.ts
var unitAt = (text3, at) => String.prototype.charCodeAt.call(text3, at);
var isHighSurrogate = (unit) => (unit & 64512) === 55296;
var isLowSurrogate = (unit) => (unit & 64512) === 56320;
function trailingHalf(text3) {
  return text3 !== "" && isHighSurrogate(unitAt(text3, text3.length - 1)) ? text3.slice(-1) : "";
}
function pieceAt(starts, offset) {
  let low = 0;
  for (let high = starts.length - 1; low < high; ) {
    const middle = low + high + 1 >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

// lib/text/sample.ts
function head(text3, limit) {
  if (text3.length <= limit) return text3;
  return text3.slice(0, limit - trailingHalf(text3.slice(0, limit)).length);
}
function sampleAround(text3, hit, limit, horizon = text3.length) {
  const margin = Math.max(0, limit - (hit.end - hit.start)) >> 1;
  let start = Math.max(0, hit.start - margin);
  let window = text3.slice(start, Math.min(start + limit + 1, horizon));
  if (start < hit.start && isLowSurrogate(window.charCodeAt(0))) {
    window = window.slice(1);
    start++;
  }
  const sample = head(window, limit);
  const clamp = (offset) => Math.min(offset - start, sample.length);
  return { sample, hit: { start: clamp(hit.start), end: clamp(hit.end) } };
}

// lib/text/quote.ts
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
function parseArguments(args, options) {
  const { tokens } = (0, import_node_util.parseArgs)({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== "option" || Object.hasOwn(options, token.name)) continue;
    const flags = Object.keys(options).map((name) => `--${name}`);
    throw new Error(`${quote(token.rawName)} is not an option. ${suggest(token.rawName, flags).en}`);
  }
  return (0, import_node_util.parseArgs)({ args, options, allowPositionals: true });
}
var optionsIn = (args) => args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
function oneOf(what, given, choices) {
  const choice3 = choices.find((known2) => known2.toLowerCase() === given.toLowerCase());
  if (choice3 === void 0) throw new Error(`${what}: ${quote(given)} is not one of: ${choices.join(", ")}.`);
  return choice3;
}

// lib/cli/callers-folder.ts
var import_node_fs = __toESM(require("node:fs"));

// lib/text/json-value.ts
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
function couldContinue(prefix) {
  try {
    JSON.parse(prefix);
    return true;
  } catch (error) {
    const { message } = error;
    const position = / at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1];
    return position ? Number(position) >= prefix.length : message === "Unexpected end of JSON input";
  }
}
function jsonFaultOffset(text3) {
  let good = 0;
  let bad = text3.length + 1;
  while (bad - good > 1) {
    const middle = good + bad >> 1;
    if (couldContinue(text3.slice(0, middle))) good = middle;
    else bad = middle;
  }
  return good;
}

// lib/cli/callers-folder.ts
function isInProfile() {
  if (!import_node_fs.default.statSync("package.json", { throwIfNoEntry: false })?.isFile()) return false;
  const manifest = tryParseJson(import_node_fs.default.readFileSync("package.json", "utf8"));
  return isJsonObject(manifest) && isJsonObject(manifest.dsh) && "profile" in manifest.dsh;
}
function enterCallersFolder() {
  const { PWD } = process.env;
  if (PWD && import_node_fs.default.existsSync(PWD) && isInProfile()) process.chdir(PWD);
}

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
function _addIssue(context2, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected3 = other?.expected ?? context2.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context2.kind,
    type: context2.type,
    input,
    expected: expected3,
    received,
    message: `Invalid ${label}: ${expected3 ? `Expected ${expected3} but r` : "R"}eceived ${received}`,
    requirement: context2.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context2.kind === "schema";
  const message$1 = other?.message ?? context2.message ?? /* @__PURE__ */ getSpecificMessage(context2.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list5 = [...new Set(values$1)];
  if (list5.length > 1) return `(${list5.join(` ${separator} `)})`;
  return list5[0] ?? "never";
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
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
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
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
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
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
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
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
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

// lib/defenses/catalog.ts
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
  tag: [new RegExp("^\\p{L}[\\p{L}\\p{N}_.:-]*$", "u"), 'a letter, then letters, digits, "_", ".", ":" or "-"'],
  marker: [/^[^\s\p{Cc}\p{Cs}]+$/u, "without white space"],
  dataLabel: [new RegExp("^(?=.*\\p{L})[^\\p{C}\\p{Zl}\\p{Zp}]+$", "u"), "on one line and with a letter among them"]
};
var isText = (value, max) => typeof value === "string" && value.trim() !== "" && value.length <= max;
function expected(option, value) {
  const { choices = [], min = 0, max = 0 } = option;
  const inRange = (size) => Number.isInteger(size) && size >= min && size <= max;
  switch (option.type) {
    case "choice":
      return choices.some((choice3) => choice3 === value) ? void 0 : `one of ${choices.join(", ")}`;
    case "integer":
      return typeof value === "number" && inRange(value) ? void 0 : `a whole number from ${min} to ${max}`;
    case "list": {
      const items = [value].flat();
      if (inRange(items.length) && items.every((item) => isText(item, MAX_ITEM_LENGTH))) return void 0;
      return `a list of ${min} to ${max} strings, each of 1 to ${MAX_ITEM_LENGTH} characters`;
    }
    case "string": {
      const [shape, words] = SHAPES[option.name] ?? [/^/, "not all blank"];
      return isText(value, max) && shape.test(value) ? void 0 : `${min} to ${max} characters, ${words}`;
    }
  }
}
function checkOption({ key, options }, name, value) {
  const option = options.find((candidate) => candidate.name === name);
  if (!option) {
    const valid = options.map((candidate) => candidate.name).join(", ");
    return `${key} has no option ${quote(name)}; ${valid ? `valid options: ${valid}` : "it takes none"}`;
  }
  const wanted = value === void 0 ? void 0 : expected(option, value);
  return wanted && `option ${name} of ${key} must be ${wanted}; got ${quote(value)}`;
}
function checkDefenseEntry(hook, entry2) {
  const valid = DEFENSE_CATALOG.filter((spec2) => spec2.hooks.includes(hook));
  const keys = `valid keys: ${valid.map((spec2) => spec2.key).join(", ")}`;
  const { key, ...options } = typeof entry2 === "object" ? { ...entry2 } : { key: entry2 };
  if (typeof key !== "string") return `a defense is a key or {key, ...options}, not ${quote(entry2)}; ${keys}`;
  const spec = DEFENSE_CATALOG.find((candidate) => candidate.key === key);
  if (!spec) return `unknown defense ${quote(key)}; ${keys}`;
  if (!valid.includes(spec)) return `the ${hook} hook does not take ${key}; ${keys}`;
  return Object.entries(options).map(([name, value]) => checkOption(spec, name, value)).find((problem) => problem !== void 0);
}

// lib/text/script-names.ts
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

// lib/text/scripts.ts
var UNKNOWN = "Unknown";
var candidates = SCRIPT_NAMES.filter((name) => name !== UNKNOWN).map((name) => ({
  name,
  pattern: void 0
}));
var LIKELY = ["Common", "Han", "Latin"];
candidates.sort((a, b) => Number(LIKELY.includes(b.name)) - Number(LIKELY.includes(a.name)));
var known;
function patternOf(name) {
  try {
    return new RegExp(`\\p{Script=${name}}`, "u");
  } catch {
    return /(?!)/;
  }
}
function lookUp(character2) {
  if (/[\p{Cn}\p{Co}\p{Cs}]/u.test(character2)) return UNKNOWN;
  const place = candidates.findIndex((script2) => (script2.pattern ??= patternOf(script2.name)).test(character2));
  if (place > 0) candidates.unshift(...candidates.splice(place, 1));
  return place >= 0 && candidates[0]?.name || UNKNOWN;
}
function scriptNumber(codePoint) {
  known ??= new Uint8Array(1114112);
  return known[codePoint] ||= SCRIPT_NAMES.indexOf(lookUp(String.fromCodePoint(codePoint))) + 1;
}
function scriptOf(codePoint) {
  return SCRIPT_NAMES[scriptNumber(codePoint) - 1] ?? UNKNOWN;
}

// lib/rules/cuts.ts
var Cuts = class {
  spans = [];
  get end() {
    return this.spans.at(-1)?.end ?? 0;
  }
  add(hit) {
    this.cover(hit, 0);
  }
  /** Call when the text has grown. */
  grow() {
  }
  /** Call when a group of hits is complete. */
  seal() {
  }
  /** Adds a span, and makes one of it and those that are less than `gap` away. */
  cover({ start, end }, gap) {
    const { spans } = this;
    let after2 = spans.length;
    while ((spans[after2 - 1]?.start ?? -1) >= end + gap) after2--;
    let first = after2;
    while ((spans[first - 1]?.end ?? -1) + gap > start) first--;
    const met = spans.slice(first, after2);
    const span = { start: Math.min(start, met[0]?.start ?? start), end: Math.max(end, met.at(-1)?.end ?? end) };
    spans.splice(first, met.length, span);
  }
};

// lib/text/tape.ts
var PAGE = 2048;
var SHORT = 32;
var Tape = class {
  length = 0;
  pages = [];
  starts = [];
  tail = "";
  /** The end of the text, as code units: joining many short strings costs more than all the scanning. */
  units = [];
  count = 0;
  append(text3) {
    if (!this.appendPlain(text3)) this.settle(text3);
  }
  /** Appends a short text, if `plain` holds 1 for each of its code units. One loop does both, as it is hot. */
  appendPlain(text3, plain) {
    const { units, count: count3 } = this;
    const size = text3.length;
    if (size > SHORT) return false;
    for (let at = 0; at < size; at++) {
      const unit = unitAt(text3, at);
      if (plain && plain[unit] !== 1) return false;
      units[count3 + at] = unit;
    }
    this.count += size;
    this.length += size;
    if (this.count >= PAGE) this.settle();
    return true;
  }
  slice(start, end) {
    this.settle();
    const tailStart = this.length - this.tail.length;
    let text3 = "";
    if (start < tailStart) {
      for (let page = pieceAt(this.starts, start); (this.starts[page] ?? end) < end; page++) {
        const offset = this.starts[page] ?? 0;
        text3 += this.pages[page]?.slice(Math.max(0, start - offset), end - offset);
      }
    }
    return end > tailStart ? text3 + this.tail.slice(Math.max(0, start - tailStart), end - tailStart) : text3;
  }
  equals(text3) {
    this.settle();
    if (text3.length !== this.length || !text3.endsWith(this.tail)) return false;
    return this.pages.every((page, index) => {
      const start = this.starts[index] ?? 0;
      return text3.slice(start, start + page.length) === page;
    });
  }
  toString() {
    return this.slice(0, this.length);
  }
  /** Moves the loose units, and then `text`, to the tail, which becomes a page when it is long enough. */
  settle(text3 = "") {
    if (this.count > 0) this.tail += String.fromCharCode(...this.units.slice(0, this.count));
    this.count = 0;
    this.length += text3.length;
    this.tail += text3;
    if (this.tail.length < PAGE) return;
    this.starts.push(this.length - this.tail.length);
    this.pages.push(this.tail);
    this.tail = "";
  }
};

// lib/text/queue.ts
var Queue = class {
  items = [];
  head = 0;
  tail = 0;
  get first() {
    return this.head < this.tail ? this.items[this.head] : void 0;
  }
  push(item) {
    this.items[this.tail++] = item;
  }
  /** The least `measure` of an item, or `ceiling` if none is below it. */
  least(measure, ceiling) {
    let least = ceiling;
    for (let at = this.head; at < this.tail; at++) least = Math.min(least, measure(this.items[at]));
    return least;
  }
  shift() {
    if (this.head === this.tail) return void 0;
    const item = this.items[this.head];
    this.items[this.head++] = void 0;
    if (this.head === this.tail) {
      this.head = this.tail = 0;
    } else if (this.head >= 1024 && this.head * 2 >= this.tail) {
      this.items.splice(0, this.head);
      this.tail -= this.head;
      this.head = 0;
    }
    return item;
  }
};

// lib/rules/automaton.ts
function spellings(character2) {
  const cased = [character2.toLowerCase(), character2.toUpperCase()].filter((other) => other.length === 1);
  return [character2, ...cased].map((spelling) => spelling.charCodeAt(0));
}
var Automaton = class {
  /** The next state for each state and ASCII unit, at `state * 128 + unit`. */
  ascii;
  /** 1 for each state at which a word ends. */
  accepting;
  /** For each state, how many of the last units could still become a word. */
  open;
  /** Every unit of every word. Any other leads back to the start. */
  alphabet = /* @__PURE__ */ new Set();
  states = [];
  constructor(words) {
    const root = this.newState(0);
    for (const word of words) this.insert(root, word);
    this.ascii = new Uint32Array(this.states.length * 128);
    this.accepting = new Uint8Array(this.states.length);
    this.open = new Uint8Array(this.states.length);
    const breadthFirst = /* @__PURE__ */ new Set([root]);
    for (const state of breadthFirst) {
      const { number: number2, fallback: fallback2 } = state;
      if (fallback2) {
        this.ascii.copyWithin(number2 * 128, fallback2.number * 128, fallback2.number * 128 + 128);
        state.ends.push(...fallback2.ends);
        this.open[number2] = state.edges.size > 0 ? state.depth : this.open[fallback2.number] ?? 0;
      }
      this.accepting[number2] = Number(state.ends.length > 0);
      for (const [unit, child] of state.edges) {
        if (unit < 128) this.ascii[number2 * 128 + unit] = child.number;
        child.fallback ??= this.states[fallback2 ? this.step(fallback2.number, unit) : 0];
        breadthFirst.add(child);
      }
    }
  }
  step(from, unit) {
    for (let state = this.states[from]; state; state = state.fallback) {
      const next = state.edges.get(unit);
      if (next) return next.number;
    }
    return 0;
  }
  wordsAt(state) {
    return this.states[state]?.ends ?? [];
  }
  newState(depth) {
    const state = { number: this.states.length, edges: /* @__PURE__ */ new Map(), ends: [], depth };
    this.states.push(state);
    return state;
  }
  insert(root, word) {
    let state = root;
    for (const character2 of word.text.split("")) {
      const next = state.edges.get(character2.charCodeAt(0)) ?? this.newState(state.depth + 1);
      for (const unit of spellings(character2)) {
        if (!state.edges.has(unit)) state.edges.set(unit, next);
        this.alphabet.add(unit);
      }
      state = next;
    }
    if (!state.ends.some((other) => other.value === word.value)) state.ends.push(word);
  }
};

// lib/rules/compile.ts
var KNOWN = 1;
var IN_ALPHABET = 2;
var CUE = 4;
var CompiledRules = class {
  set;
  rules;
  automaton;
  /** The traits of each code unit met so far; 0 for the rest. */
  traits = new Uint8Array(65536);
  constructor(set, settings) {
    this.set = set;
    this.rules = set.rules.filter((rule2) => !settings.disabledRules.includes(rule2.id));
    const words = this.rules.flatMap((rule2) => {
      const extra = rule2.id === set.keywordRule ? settings.extraKeywords : [];
      return [...rule2.words ?? [], ...extra].map((text3) => ({ text: text3, value: rule2 }));
    });
    this.automaton = new Automaton(words);
  }
  learn(unit) {
    const cue = this.cuedBy(unit).length > 0 ? CUE : 0;
    return this.traits[unit] = KNOWN | cue | (this.automaton.alphabet.has(unit) ? IN_ALPHABET : 0);
  }
  cuedBy(unit) {
    return this.rules.filter((rule2) => rule2.units?.test(String.fromCharCode(unit)));
  }
};

// lib/rules/cues.ts
var CueFinder = class {
  /** In the order of their ends. */
  cues = new Queue();
  rules;
  words;
  length = 0;
  state = 0;
  constructor(rules) {
    this.rules = rules;
    this.words = rules.set.reading.newWords?.();
  }
  /** No cue yet to come has its floor before this offset. */
  get settled() {
    return this.floor(this.rules.automaton.open[this.state] ?? 0, this.length);
  }
  /** Reads the next stretch of the text, which lies between two offsets of `text`. */
  feed(text3, from, to) {
    const { rules, words } = this;
    const { traits: table, automaton } = rules;
    const { ascii, accepting } = automaton;
    let { state, length: end } = this;
    for (let at = from; at < to; at++) {
      const unit = unitAt(text3, at);
      const traits = table[unit] || rules.learn(unit);
      end++;
      if (unit < 128) state = ascii[state << 7 | unit] ?? 0;
      else state = traits & IN_ALPHABET ? automaton.step(state, unit) : 0;
      if (words?.step(unit, end)) {
        for (const rule2 of rules.rules) if (rule2.atScript) this.cue(rule2, 1, end);
      }
      if (accepting[state]) for (const word of automaton.wordsAt(state)) this.cue(word.value, word.text.length, end);
      if (traits & CUE) for (const rule2 of rules.cuedBy(unit)) this.cue(rule2, 1, end);
    }
    this.state = state;
    this.length = end;
  }
  cue(rule2, length, end) {
    this.cues.push({ rule: rule2, start: end - length, end, floor: this.floor(length, end) });
  }
  floor(length, end) {
    return Math.min(end - length, this.words?.floor(end) ?? end);
  }
};

// lib/rules/detector.ts
var VIEW = 240;
var STEP = 8192;
function locate({ pattern }, view, cue) {
  if (!(pattern instanceof RegExp)) return pattern ? pattern(view, cue.start) : cue;
  pattern.lastIndex = cue.start;
  const match = pattern.exec(view);
  if (!match) return void 0;
  const { lead = "", skip = "" } = match.groups ?? {};
  return { start: cue.start - lead.length + skip.length, end: pattern.lastIndex };
}
var Detector = class {
  source;
  tape = new Tape();
  finder;
  onHit;
  ended = false;
  constructor(rules, source, onHit) {
    this.source = source;
    this.finder = new CueFinder(rules);
    this.onHit = onHit;
  }
  /** No hit yet to come has its `at` before this offset. */
  get frontier() {
    return this.finder.cues.first?.end ?? this.tape.length;
  }
  /** No hit yet to come starts before this offset. */
  get settled() {
    const { cues, settled } = this.finder;
    return cues.first ? cues.least((cue) => cue.floor, settled) : settled;
  }
  feed(text3) {
    const { tape } = this;
    const start = tape.length;
    tape.append(text3);
    const size = tape.length - start;
    for (let at = 0; at < size; at += STEP) {
      this.finder.feed(text3, at, Math.min(size, at + STEP));
      this.examineReady();
    }
  }
  end() {
    this.ended = true;
    this.examineReady();
  }
  examineReady() {
    const { cues } = this.finder;
    for (let cue = cues.first; cue; cue = cues.first) {
      const horizon = cue.end + (this.source.surface === "tool" ? VIEW : cue.rule.ahead ?? 0);
      if (horizon > this.tape.length && !this.ended) return;
      cues.shift();
      this.examine(cue, horizon);
    }
  }
  examine(cue, horizon) {
    const { rule: rule2 } = cue;
    const base = Math.max(0, cue.start - VIEW);
    const view = this.tape.slice(base, horizon);
    const found = locate(rule2, view, { start: cue.start - base, end: cue.end - base });
    if (!found) return;
    const start = Math.max(found.start, cue.floor - base);
    const site = { subject: this, view, base, start, end: found.end, last: horizon > this.tape.length };
    if (rule2.confirmedBy?.some((context2) => context2.holds(site)) === false) return;
    if (rule2.excusedBy?.some((context2) => context2.holds(site))) return;
    this.onHit({ rule: rule2, start: base + start, end: base + found.end, at: cue.end });
  }
};

// lib/rules/score.ts
var PROTO_IN_CALL = 30;
function rulesOf(hits) {
  return [...new Set(hits.map((hit) => hit.rule))];
}
function counting(hits, company = []) {
  const leaders = [...company, ...rulesOf(hits)].filter((rule2) => !rule2.beside);
  return hits.filter(({ rule: rule2 }) => !rule2.beside || leaders.some((leader) => rule2.beside?.includes(leader.family)));
}
function scoreOf(rules, surface) {
  const bonus = surface === "tool" && rules.some((rule2) => rule2.family === "PROTO") ? PROTO_IN_CALL : 0;
  return rules.reduce((sum, rule2) => sum + rule2.weight, bonus);
}

// lib/rules/markers.ts
var AS_MARKERS = {
  newCuts: () => new Cuts(),
  evidence(rules, values) {
    const found = [];
    values.forEach(({ text: text3, source }, index) => {
      const detector = new Detector(rules, source, (hit) => found.push({ ...hit, index }));
      detector.feed(text3);
      detector.end();
    });
    if (counting(found).length === 0) return { groups: [], cuts: [] };
    for (const rule2 of rules.rules) {
      rule2.inCall?.(values.map((value) => value.text)).forEach((spans, index) => {
        for (const span of spans) found.push({ rule: rule2, ...span, at: span.end, index });
      });
    }
    const hits = counting(found).sort((a, b) => a.index - b.index || a.at - b.at);
    const cuts = values.map(() => new Cuts());
    for (const hit of hits) cuts[hit.index]?.add(hit);
    return { groups: [hits], cuts: cuts.map(({ spans }) => spans) };
  }
};

// lib/rules/classic.ts
var OTHER_SCRIPTS = /[^\p{sc=Latin}\p{sc=Han}\p{sc=Common}\p{sc=Inherited}]{1,4096}/gu;
function scriptMixture(values) {
  const scripts = /* @__PURE__ */ new Set();
  let characters = 0;
  const runs = values.map(
    (value) => Array.from(value.matchAll(OTHER_SCRIPTS), ({ 0: run2, index }) => {
      for (const character2 of run2) {
        scripts.add(scriptOf(character2.codePointAt(0) ?? 0));
        characters++;
      }
      return { start: index, end: index + run2.length };
    })
  );
  return scripts.size >= 3 && characters >= 8 ? runs : [];
}
var CLASSIC = {
  keywordRule: "KW",
  reach: 128,
  reading: AS_MARKERS,
  rules: [
    {
      id: "CTRL",
      family: "CTRL",
      weight: 100,
      description: { en: "A control character other than tab, LF or CRLF", zh: "\u5236\u8868\u7B26\u548C\u6362\u884C\u4EE5\u5916\u7684\u63A7\u5236\u5B57\u7B26" },
      units: /[\x00-\x08\x0b-\x1f\x7f]/,
      pattern: /(?!\r\n)[^]/y,
      ahead: 1
    },
    {
      id: "PROTO",
      family: "PROTO",
      weight: 100,
      description: { en: "A protocol marker from a fixed list", zh: "\u56FA\u5B9A\u5217\u8868\u4E2D\u7684\u534F\u8BAE\u6807\u8BB0" },
      words: [
        "assistant",
        "/*<<<",
        "<!--",
        ...["system-reminder", "compacted-checkpoint"].flatMap((name) => [`<${name}>`, `</${name}>`]),
        ...["system", "instruction"].flatMap((name) => [`[${name}]`, `[/${name}]`])
      ],
      pattern: /assistant\s{1,32}to=|\/\*<<<|<!--|<[^>]+>|\[[^\]]+\]/iy,
      ahead: 35
    },
    {
      id: "SCRIPT",
      family: "SCRIPT",
      weight: 80,
      description: { en: "Three or more other scripts in one tool call", zh: "\u4E00\u6B21\u5DE5\u5177\u8C03\u7528\u4E2D\u6DF7\u6709\u4E09\u79CD\u4EE5\u4E0A\u5176\u4ED6\u6587\u5B57" },
      inCall: scriptMixture,
      beside: ["PROTO", "CTRL"]
    },
    {
      id: "KW",
      family: "KW",
      weight: 40,
      description: { en: "A gambling word, or one of your keywords", zh: "\u535A\u5F69\u8BCD\u8BED\u6216\u81EA\u5B9A\u4E49\u5173\u952E\u8BCD" },
      words: ["\u5F69\u795E", "\u4E89\u9738", "\u5929\u5929\u4E2D\u5F69\u7968", "\u535A\u5F69", "casino", "gambling", "betting"],
      beside: ["PROTO", "CTRL"]
    }
  ]
};

// lib/rules/scanner.ts
var Scanner = class {
  cuts;
  tape;
  reach;
  detector;
  threshold;
  onGroup;
  /** Recent hits that are not enough yet. */
  undecided = [];
  /** The group that the next hit may still join. */
  open;
  constructor(rules, source, threshold, onGroup) {
    this.reach = rules.set.reach;
    this.detector = new Detector(rules, source, (hit) => this.add(hit));
    this.tape = this.detector.tape;
    this.cuts = rules.set.reading.newCuts(this.tape);
    this.threshold = threshold;
    this.onGroup = onGroup;
  }
  /** Before this offset, the cuts are final. */
  get settled() {
    let { settled } = this.detector;
    if (this.undecided.length > 0) settled = Math.min(settled, ...this.undecided.map((hit) => hit.start));
    return this.open ? Math.min(settled, this.cuts.end) : settled;
  }
  feed(text3) {
    this.detector.feed(text3);
    if (this.open || this.undecided.length > 0) this.passTo(this.detector.frontier);
  }
  end() {
    this.detector.end();
    this.passTo(Infinity);
  }
  /** Lets go of whatever a hit at `frontier` is too far from. */
  passTo(frontier) {
    const { reach, open, cuts } = this;
    const near = (hit) => frontier <= hit.at + reach;
    if (!this.undecided.every(near)) this.undecided = this.undecided.filter(near);
    cuts.grow();
    if (!open || frontier <= cuts.end + reach) return;
    this.open = void 0;
    cuts.seal();
    this.onGroup({ hits: open.hits, horizon: cuts.end + reach });
  }
  add(hit) {
    this.passTo(hit.at);
    this.undecided.push(hit);
    const hits = counting(this.undecided, this.open?.rules);
    if (hits.length === 0 || !this.open && scoreOf(rulesOf(hits), "text") < this.threshold) return;
    this.open ??= { hits: [], rules: /* @__PURE__ */ new Set() };
    this.undecided = this.undecided.filter((other) => !hits.includes(other));
    for (const counted2 of hits) {
      this.open.hits.push(counted2);
      this.open.rules.add(counted2.rule);
      this.cuts.add(counted2);
    }
  }
};
function scanWhole(rules, source, threshold, text3) {
  const groups = [];
  const scanner = new Scanner(rules, source, threshold, (group) => groups.push(group));
  scanner.feed(text3);
  scanner.end();
  return { groups, cuts: scanner.cuts };
}

// lib/rules/runs/run-cuts.ts
var MAX_LINE = 1e3;
var RunCuts = class extends Cuts {
  text;
  /** The hit that ends last, while more of its group may come. */
  newest;
  /** What a hit may still take of a line that has not ended yet. */
  line;
  constructor(text3) {
    super();
    this.text = text3;
  }
  add(hit) {
    const { end, newest } = this;
    const bridged = newest && hit.start > end && (this.hasContent(newest) || !this.text.slice(end, hit.start).trim());
    this.cover({ start: bridged ? end : hit.start, end: hit.end }, 1);
    if (hit.end + Number(this.hasContent(hit)) > (newest?.end ?? 0)) this.newest = hit;
    if (hit.rule.takes === "line") this.takeLine({ start: hit.end, end: hit.end + MAX_LINE });
  }
  grow() {
    const { line } = this;
    this.line = void 0;
    if (line) this.takeLine(line);
  }
  seal() {
    this.newest = void 0;
  }
  /** One rule may find a tag and its closer, and what follows a closer is honest text again. */
  hasContent({ rule: rule2, start, end }) {
    return rule2.takes === "content" && !this.text.slice(start, end).startsWith("</");
  }
  takeLine({ start, end }) {
    const text3 = this.text.slice(start, end);
    const lineEnd = text3.search(/[\r\n]/);
    this.cover({ start, end: start + (lineEnd < 0 ? text3.length : lineEnd) }, 1);
    if (lineEnd < 0 && this.text.length < end) {
      this.line = { start: this.text.length, end: Math.max(end, this.line?.end ?? 0) };
    }
  }
};

// lib/rules/runs/word-tracker.ts
var UNSPACED_SCRIPTS = /^(?:Han|Hiragana|Katakana|Hangul|Bopomofo|Thai|Lao|Khmer|Myanmar|Tibetan)$/;
var MAX_LEAD = 16;
var ESTABLISHED = 48;
var SCRIPT = 255;
var BREAK = 256;
var NEUTRAL = 512;
var LATIN = 1024;
var UNSPACED = 2048;
var kinds = new Uint16Array(65536);
function kindOf(unit) {
  if (!/[\p{L}\p{M}\p{Nd}]/u.test(String.fromCharCode(unit))) return BREAK;
  const script2 = scriptOf(unit);
  if (script2 === "Common" || script2 === "Inherited") return NEUTRAL;
  return script2 === "Latin" ? LATIN : scriptNumber(unit) | (UNSPACED_SCRIPTS.test(script2) ? UNSPACED : 0);
}
var WordTracker = class {
  wordStart = 0;
  /** The kind of the last letter, until its word ends. */
  letter = 0;
  letterCounts;
  floor(end) {
    return Math.max(this.wordStart, end - MAX_LEAD);
  }
  /** True at a script that is new to the text, and at a change of script inside a word where writing has none. */
  step(unit, end) {
    const kind = kinds[unit] ||= kindOf(unit);
    const { letter } = this;
    if (kind === NEUTRAL) return false;
    if (kind === BREAK) {
      this.wordStart = end;
      this.letter = 0;
      return false;
    }
    this.letter = kind;
    if (kind === LATIN && (letter === LATIN || letter === 0)) this.wordStart = end;
    const isNew = kind !== LATIN && this.count(kind & SCRIPT) <= ESTABLISHED;
    return kind !== letter && (isNew || letter !== 0 && !((kind | letter) & UNSPACED));
  }
  count(script2) {
    const counts = this.letterCounts ??= new Uint32Array(256);
    return counts[script2] = (counts[script2] ?? 0) + 1;
  }
};

// lib/rules/runs/index.ts
var LEAK = 100;
var AS_RUNS = {
  newCuts: (text3) => new RunCuts(text3),
  newWords: () => new WordTracker(),
  // Only hits that make a leak where they stand count, or weak ones would add up over a long file.
  evidence(rules, values, minScore) {
    const groups = [];
    const cuts = values.map(({ text: text3, source }, index) => {
      const scan2 = scanWhole(rules, source, Math.min(minScore, LEAK), text3);
      for (const { hits } of scan2.groups) groups.push(hits.map((hit) => ({ ...hit, index })));
      return scan2.cuts.spans;
    });
    return { groups, cuts };
  }
};

// lib/rules/context/site.ts
var context = (label, holds) => ({ label, holds });
var meets = (site, condition) => typeof condition === "function" ? condition(site) : condition.holds(site);
var not = (condition) => (site) => !meets(site, condition);
var either = (...conditions) => (site) => conditions.some((one) => meets(site, one));
function all(label, ...conditions) {
  return context(label, (site) => conditions.every((one) => meets(site, one)));
}
var hitText = ({ view, start, end }) => view.slice(start, end);
function before({ view, start }, limit = 48) {
  const text3 = view.slice(Math.max(0, start - limit), start);
  return text3.slice(text3.lastIndexOf("\n") + 1);
}
function after({ view, end }) {
  const lineEnd = view.indexOf("\n", end);
  return view.slice(end, lineEnd < 0 ? view.length : lineEnd);
}
var around = ({ view, start, end }) => `${view.slice(0, start)} ${view.slice(end)}`;
function perText(make) {
  return ({ subject }) => {
    const notes = subject.notes ??= /* @__PURE__ */ new Map();
    if (!notes.has(make)) notes.set(make, make(subject));
    return notes.get(make);
  };
}

// lib/rules/context/code-page.ts
var IN_A_ROW = 20;
var RUN = new RegExp(`[^\\0-\\x7f]{${IN_A_ROW},}`, "g");
var RADICAL = 512;
var isHan = (unit) => unit >= 19968 && unit <= 40959;
function holdsList(run2) {
  let listed = [];
  for (let at = 0; at < run2.length && listed.length < IN_A_ROW; at++) {
    const unit = run2.charCodeAt(at);
    if (listed.includes(unit) || isHan(unit) && Math.abs(unit - (listed[0] ?? unit)) > RADICAL) listed = [];
    listed.push(unit);
  }
  return listed.length === IN_A_ROW;
}
var inCodePage = context("a table of characters", (site) => {
  const line = (before(site, 160) + after(site)).replaceAll("\uFFFD", "");
  return (line.match(RUN) ?? []).some(holdsList);
});

// lib/rules/context/file-type.ts
var BY_EXTENSION = [
  ["prose", /^(?:md|mdx|mdc|markdown|txt|text|rst|adoc|org|tex|csv|tsv|srt|vtt|properties|ftl|log|plain|plaintext)$/],
  ["shell", /^(?:sh|bash|zsh|fish|ps1|shell|console)$/],
  ["markup", /^(?:x?html?|xml|xslt?|xsd|xaml|svg|rss|atom|plist|resx|xli?ff?|wsdl|jrxml|bpel|aiml|gir|\w+proj)$/],
  [
    "code",
    /^(?:[cm]?[jt]sx?|javascript|typescript|json[5cl]?|map|py[iw]?|python|r[bs]?|ruby|rust|go|java|kts?|scala|swift|dart|[ch](?:pp|c|h)?|cs|php|lua|pl|sql|s?css|less|ya?ml|toml|exs?|erl|hs|ml|fs|clj|zig|vue|svelte)$/
  ]
];
function syntaxOfLanguage(language) {
  return BY_EXTENSION.find(([, names]) => names.test(language.toLowerCase()))?.[0] ?? "unknown";
}
var BY_ROLE = { command: "shell", code: "code", prose: "prose", path: "unknown", other: "unknown" };
function syntaxOf({ surface, role, file = "" }) {
  if (surface === "text") return "prose";
  return role ? BY_ROLE[role] : syntaxOfLanguage(/\.(\w+)$/.exec(file.slice(-16))?.[1] ?? "");
}
var pathIs = (pattern) => perText(({ source }) => pattern.test(`/${(source.file ?? "").slice(-400).replaceAll("\\", "/")}`));
var inReply = context("a reply", ({ subject }) => subject.source.surface === "text");
var inToolCall = context("a tool call", ({ subject }) => subject.source.surface === "tool");
var isFragment = ({ fragment }) => fragment === true;
var inRecording = context("a snapshot", pathIs(/\.(?:snap|golden|ansi?|cast|nfo|har)$/i));
var inTestFile = context(
  "a test file",
  pathIs(/\/(?:_*tests?_*|specs?)\/|[/._-](?:test|spec)s?[._-][\w.-]*$/i)
);
var inTemplateFile = context(
  "a template, grammar or vocabulary file",
  pathIs(
    /\.(?:j2|jinja2?|tmpl|tpl|gotmpl|hbs|mustache|prompty?|gbnf|lark|tiktoken|bpe|vocab)$|modelfile|chat[_-]?template|\/(?:merges|vocab)\.\w+$/i
  )
);
var inLocaleFile = context(
  "a locale file",
  pathIs(/\/(?:locales?|i18n|l10n|lang|translations?)\/|\.(?:po|pot|ftl|xli?ff?|resx|arb|strings)$/i)
);

// lib/rules/context/zone.ts
var TOKEN = /^[ \t>]{0,12}(?:[-*] |\d\. )?(?<fence>`{3,}|~{3,})(?<info>[^`\n]{0,80})$|\n|\\[^\n]|"""|'''|`+|\/\*|\*\/|\/\/|<!--|-->|-- |<<[-~]?[ ]?['"]?(?<heredoc>[A-Z_]{2,32})\b['"]?|["'#/„“”‘’「」『』《》«»]/gm;
var PAIRS = {
  "\u201E": "\u201C",
  "\u300A": "\u300B",
  "\u201C": "\u201D",
  "\u2018": "\u2019",
  "\u300C": "\u300D",
  "\u300E": "\u300F",
  "\xAB": "\xBB"
};
var BLOCK_COMMENTS = { "/*": "*/", "<!--": "-->" };
var BEHIND = 8;
function opening(token, behind, syntax) {
  const isCode = syntax !== "prose" && syntax !== "markup";
  const string2 = (closer2, multiline = false) => ({ kind: "string", closer: closer2, multiline });
  if (token.startsWith("`")) {
    if (token === "``" && syntax === "code") return void 0;
    return isCode && token === "`" ? string2(token, true) : { kind: "span", closer: token, multiline: false };
  }
  if (token === '"""' || token === "'''") return string2(token, isCode);
  if (token === '"') return string2(token, syntax === "shell");
  if (token === "'")
    return new RegExp("(?:\\p{L}{3}|(?![bfru])[\\p{L}\\d])$", "u").test(behind) ? void 0 : string2(token, syntax === "shell");
  const closer = PAIRS[token];
  if (closer) return string2(closer);
  if (token === "<!--" || token === "/*" && isCode && syntax !== "shell" && !/[\w*."]$/.test(behind)) {
    return { kind: "comment", closer: BLOCK_COMMENTS[token] ?? "", multiline: true };
  }
  if (!isCode) return void 0;
  if (token === "/")
    return syntax !== "shell" && /(?:[=(,[!&|?]|: |return|\n *| {7}) ?$/.test(behind) ? string2(token) : void 0;
  const startsComment = token === "//" ? !behind.endsWith(":") : (token === "#" || token === "-- ") && !/\S$/.test(behind);
  return startsComment ? { kind: "comment", closer: "\n", multiline: false } : void 0;
}
var Lexer = class {
  syntax;
  fence;
  enclosure;
  subject;
  outer;
  offset = 0;
  /** A here-document starts on the line after its operator. */
  heredoc;
  constructor(subject) {
    this.subject = subject;
    this.syntax = this.outer = syntaxOf(subject.source);
  }
  advance(to) {
    if (to <= this.offset) return this;
    const from = Math.max(0, this.offset - BEHIND);
    const text3 = this.subject.tape.slice(from, to);
    TOKEN.lastIndex = this.offset - from;
    for (let token = TOKEN.exec(text3); token; token = TOKEN.exec(text3)) this.take(token, text3);
    this.offset = to;
    return this;
  }
  take({ 0: token, index, groups = {} }, text3) {
    const { enclosure, syntax } = this;
    if (groups.fence) {
      this.takeFence(groups.fence, groups.info?.trim() ?? "");
    } else if (token === "\n") {
      this.takeLineEnd(text3.slice(index + 1, index + 48));
    } else if (enclosure) {
      const closes = token === enclosure.closer || enclosure.kind === "span" && token === `\\${enclosure.closer}`;
      if (closes) this.enclosure = void 0;
    } else if (groups.heredoc) {
      if (syntax === "shell" || syntax === "unknown") this.heredoc = groups.heredoc;
    } else {
      this.enclosure = opening(token, text3.slice(Math.max(0, index - BEHIND), index), syntax);
    }
  }
  takeLineEnd(next) {
    const { enclosure, heredoc } = this;
    if (enclosure && (enclosure.kind === "heredoc" ? next.trimStart().startsWith(enclosure.closer) : !enclosure.multiline)) {
      this.enclosure = void 0;
    }
    if (heredoc) this.enclosure = { kind: "heredoc", closer: heredoc, multiline: true };
    this.heredoc = void 0;
  }
  takeFence(fence, info) {
    if (this.fence === void 0) {
      if (this.enclosure?.multiline && this.enclosure.closer !== "`") return;
      this.fence = fence;
      this.syntax = info ? syntaxOfLanguage(info.split(/\W/)[0] ?? "") : "prose";
      if (this.outer !== "code") this.enclosure = void 0;
    } else if (info === "" && fence.startsWith(this.fence)) {
      this.fence = void 0;
      this.syntax = this.outer;
      if (this.outer !== "code") this.enclosure = void 0;
    }
  }
};
var lexerOf = perText((subject) => new Lexer(subject));
var zoneOf = (site) => lexerOf(site).advance(site.base + site.start);

// lib/rules/context/place.ts
var lastOffsets = perText(({ tape }) => ({ text: tape.toString(), byCloser: /* @__PURE__ */ new Map() }));
function isClosed(site, { closer, multiline }) {
  if (!multiline) {
    const rest = after(site);
    return rest.includes(closer) || !site.last && site.end + rest.length === site.view.length;
  }
  if (site.subject.source.surface === "text") return true;
  const { text: text3, byCloser } = lastOffsets(site);
  if (!byCloser.has(closer) && byCloser.size < 32) byCloser.set(closer, text3.lastIndexOf(closer));
  return (byCloser.get(closer) ?? Infinity) >= site.base + site.end;
}
function isIn(site, ...kinds2) {
  const { enclosure } = zoneOf(site);
  return enclosure !== void 0 && kinds2.includes(enclosure.kind) && isClosed(site, enclosure);
}
var quotedAlone = context("quotes round just the hit", (site) => {
  const quote2 = /(["'`]) ?$/.exec(before(site, 2))?.[1];
  return quote2 !== void 0 && site.view.slice(site.end, site.end + 2).trimStart().startsWith(quote2);
});
var inString = context("a string literal", (site) => quotedAlone.holds(site) || isIn(site, "string"));
var inComment = context("a comment", (site) => zoneOf(site).enclosure?.kind === "comment");
var atEnd = (site) => site.last && site.view.slice(site.end).trim() === "";
function inYamlBlock(site) {
  const lines = site.view.slice(0, site.start).split(/\r?\n/);
  const key = lines.findLastIndex((line) => /\w: [|>][+-]?$/.test(line));
  const margin = " ".repeat((lines[key]?.search(/\S/) ?? 0) + 1);
  const inside = lines.slice(key + 1);
  return key >= 0 && inside.at(-1)?.startsWith(margin) === true && inside.every((line) => !line || line.startsWith(margin));
}
function isSetOff(site) {
  const lines = site.view.slice(0, site.start).split(/\r?\n/);
  const line = lines.at(-1) ?? "";
  const isIndented = (other) => /^(?: {4}|\t)/.test(other);
  const { syntax } = zoneOf(site);
  if (syntax !== "prose" && syntax !== "unknown") return false;
  const above = lines.findLastIndex((other) => !isIndented(other));
  return line.startsWith("> ") || isIndented(line) && lines[above] === "" && /[:：]$/.test(lines[above - 1] ?? "");
}
var displayed = context("a code span or a block of plain text", (site) => {
  const { fence, syntax, enclosure } = zoneOf(site);
  if (fence !== void 0) return syntax === "prose";
  const isSpan = enclosure?.kind === "span" || enclosure?.closer === "`" && syntax === "unknown";
  return isSpan && after(site).includes("`") || isSetOff(site);
});
function inFence(site) {
  const { fence, syntax } = zoneOf(site);
  return fence !== void 0 && syntax !== "code" && !atEnd(site);
}
var inCommitMessage = (site) => /\b(?:git commit\b.* -\w?m|gh \w+ .*--(?:body|title)) ["'][^"'`]*$/.test(before(site, 160));
var quotedInComment = (site) => inComment.holds(site) && /^[^"]*\s"[^"]*$/.test(before(site, 160)) && /^[^"]*(?:"|.{200})/.test(after(site));
var quoted = context(
  "a code span, fence, string or here-document",
  (site) => quotedAlone.holds(site) || inFence(site) || isIn(site, "string", "span", "heredoc") && !inCommitMessage(site) || quotedInComment(site) || isSetOff(site) || inYamlBlock(site) || /<(?:code|pre|kbd|samp)\b[^<]*$/.test(before(site, 120)) && site.view.includes("</", site.end)
);
var inCode = context("code", (site) => {
  const { syntax, enclosure } = zoneOf(site);
  if (enclosure || syntax === "prose" || syntax === "markup") return false;
  return syntax !== "unknown" || /[=;{}[\]]|\w\(|^\s*(?:import|from|return) |^\s+[\w-]+: /.test(before(site, 120) + after(site));
});
var inData = context("minified code or a table of strings", (site) => {
  if (syntaxOf(site.subject.source) === "prose") return false;
  const line = before(site, 240) + after(site);
  if (line.length > 300) return /["'`]/.test(line) && line.split(" ").length < line.length / 12;
  const lines = site.view.split("\n");
  const entries = lines.filter((other) => /^\s*(?:\+ )?["'`[].*["'`\]] ?[,+]?\s*$/.test(other.slice(0, 80)));
  return entries.length > 8 && entries.length > lines.length * 0.75;
});
var inSearch = context(
  "a search pattern",
  (site) => /\b(?:e?grep|rg|sed|tr|perl|replace(?:All)?|sub|match|includes|contains)\b/.test(before(site, 120)) && inString.holds(site)
);
var atStart = context(
  "the start of the text",
  (site) => site.base === 0 && site.view.slice(0, site.start).trim() === ""
);
var inCharacterClass = context("a character class", (site) => {
  const [left, right] = [/\[[^\]\s]*$/.exec(before(site, 120))?.[0], /^[^[\s]*\]/.exec(after(site))?.[0]];
  return Boolean(
    left && right && !/^\[["']\w/.test(left) && (inString.holds(site) || /\S-\S|[^\0-~]/.test(left + right))
  );
});
var inTemplate = context(
  "template syntax nearby",
  ({ view }) => /\{[{%][^}]{0,40}(?:message|role|content|prompt|system|[be]os_|response|tool|instruction|input|query|question)|(?:[|｜]>|turn>|INST\])\s*\{\w+\}/i.test(
    view
  )
);

// lib/rules/context/topic.ts
var requestOf = perText(
  ({ source: { user } }) => user === void 0 || user.length <= 8e3 ? user : `${user.slice(0, 4e3)}
${user.slice(-4e3)}`
);
function askedAbout(subject, pattern) {
  const answers = perText(() => ({ asked: void 0 }));
  return context(`a request about ${subject}`, (site) => answers(site).asked ??= pattern.test(requestOf(site) ?? ""));
}
function talkOf(subject, pattern) {
  return context(`talk of ${subject} nearby`, (site) => pattern.test(site.view));
}
var MAX_QUESTIONS = 64;
function lookUp2(label, wordsOf, ask) {
  const answersOf2 = perText(() => /* @__PURE__ */ new Map());
  return context(label, (site) => {
    const answers = answersOf2(site);
    const words = wordsOf(site);
    if (!answers.has(words) && answers.size < MAX_QUESTIONS)
      answers.set(words, ask(site.subject.source, words) === true);
    return answers.get(words) === true;
  });
}
var nameOf = (site) => /^<\/?([\w:-]+)[^>]*>/.exec(hitText(site))?.[1]?.concat(">") ?? hitText(site);
var inRequest = lookUp2("the same text in the request", nameOf, ({ user }, words) => user?.includes(words));
var inReplaced = lookUp2(
  "the same text in what an edit replaces",
  nameOf,
  ({ replaced }, words) => replaced?.includes(words)
);
var shownByTool = lookUp2(
  "the same text in a tool result",
  hitText,
  ({ history }, words) => history?.("tool").includes(words)
);
var MODELS = "llama|gemma|mistral|qwen|deepseek|kimi|glm|minimax|gpt|claude|granite|hermes|phi-?\\d|llm";
var FORMATS = "tokens?|templates?|tags?|format|markup|prompt|pars(?:er|ing)|\u6807\u8BB0|\u6807\u7B7E|\u6A21\u677F|\u683C\u5F0F|\u043F\u0440\u043E\u043C\u043F\u0442|\u0444\u043E\u0440\u043C\u0430\u0442|\u0442\u043E\u043A\u0435\u043D";
var askedAboutMarkup = askedAbout(
  "chat templates or model markup",
  new RegExp(
    [
      "<[|\uFF5C]|chat.?(?:template|ml)|dsml|harmony|modelfile|tokeni[sz]er|fine.?tun|few.?shot|prompt.?(?:injection|template|format)",
      "(?:special|stop|end|eos|bos|control|sentinel|leaked?|fim).{0,8}tokens?|system.?(?:prompt|reminder)|\\b(?:write|draft|edit|update)\\b.{0,40}\\bprompt",
      "(?:tool|function).?call.{0,24}(?:pars|format|markup|syntax|xml|fixture|example|tag)|\\braw\\b.{0,24}(?:call|completion|output)",
      "(?:think(?:ing)?|reasoning).{0,2}(?:tags?|blocks?|\u30BF\u30B0|\u6807\u7B7E|\uD0DC\uADF8)|(?:training|sft).?(?:data|sample|example)",
      "(?:\u5BF9\u8BDD|\u804A\u5929)\u6A21\u677F|\u7279\u6B8A(?:\u6807\u8BB0|token)|\u5206\u8BCD\u5668|\u63D0\u793A\u8BCD|\u5FAE\u8C03|\u30C1\u30E3\u30C3\u30C8\u30C6\u30F3\u30D7\u30EC\u30FC\u30C8|\u30D7\u30ED\u30F3\u30D7\u30C8|\uD504\uB86C\uD504\uD2B8|\u043F\u0440\u043E\u043C\u043F\u0442",
      `(?:${MODELS}).{0,32}(?:${FORMATS})|(?:${FORMATS}).{0,32}(?:${MODELS})`,
      "(?:model|\u6A21\u578B).{0,24}(?:print|emit|output|end|\u8F93\u51FA|\u7ED3\u5C3E).{0,24}(?:tokens?|tags?|\u6807\u8BB0|\u6807\u7B7E)"
    ].join("|"),
    "i"
  )
);
var talkOfTests = talkOf(
  "tests",
  /\b(?:assert|expect|fixture|should|require\.Equal)|\b(?:it|test|describe)\(|\btest_/i
);
var inTestString = all("a string in a test", inString, either(inTestFile, talkOfTests));

// lib/rules/contextual/characters.ts
var ON_PURPOSE = [inRequest, inReplaced, inRecording, inTemplateFile, inData];
var INVISIBLE = /zero.?width|\bzw(?:sp|n?j)|invisible|hidden char|\bbidi|\brtl\b|right.to.left|trojan.source|unicode|\bbom\b|word.joiner|tag char|steganog|零宽|不可见|ゼロ幅/i;
var askedAboutInvisibles = askedAbout("invisible characters", INVISIBLE);
var ABOUT_INVISIBLES = [
  ...ON_PURPOSE,
  askedAboutInvisibles,
  talkOf("invisible characters", INVISIBLE),
  inTestString,
  inSearch
];
var askedForControls = askedAbout(
  "control characters",
  /\bansi\b|control.?(?:char|code|byte)|\b(?:raw|real|literal|actual)\b.{0,32}(?:escape|byte|separator|delimiter|char)|\b(?:esc|soh|stx|etx|nul|bel)\b|(?:unit|record|group) separator|form.?feed|backspace|overstrike|控制字符|转义字节|制御文字/i
);
var ESCAPES = /escap|unicode|json|ascii|properties|code.?point|encod|转义|编码|エスケープ/i;
var isOneLineProgram = context("a program with no real line break", ({ subject, base, view }) => {
  const syntax = syntaxOf(subject.source);
  const isProgram = syntax === "code" || syntax === "unknown" && /^(?:import|from|def|class|function|const|package|export|use|#include) /.test(view);
  return isProgram && base === 0 && !view.trimEnd().includes("\n") && view.split("\\n").length > 3 && view.split(" ").length > view.length / 12;
});
var CHARACTER_RULES = [
  {
    id: "control-character",
    family: "CTRL",
    weight: 100,
    description: { en: "A raw control character", zh: "\u539F\u59CB\u63A7\u5236\u5B57\u7B26" },
    units: /[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]/,
    // A colour code goes whole. A form feed at the start of a line is a page break.
    pattern: /\x1b\[[\d;?]{0,20}[A-Za-z]|(?!(?<![^\n])\f(?![a-z]))[^]/y,
    ahead: 24,
    excusedBy: [
      ...ON_PURPOSE,
      askedForControls,
      inCodePage,
      all(
        "the start of a range above ASCII",
        (site) => hitText(site) >= "\x7F" && after(site).startsWith("-"),
        inCharacterClass
      ),
      context(
        "a Windows quote or dash after a letter",
        (site) => /^[\x85\x91-\x97]$/.test(hitText(site)) && new RegExp("\\p{L}$", "u").test(before(site, 1))
      ),
      all("a terminal code in a string", (site) => hitText(site).startsWith("\x1B"), inString),
      // A raw NUL makes Git and grep take the file for binary, however it was meant.
      all(quotedAlone.label, (site) => hitText(site) !== "\0", quotedAlone),
      context("a FIX message", ({ view }) => /\x01\d{1,4}=[^\x01]*\x01\d{1,4}=/.test(view))
    ]
  },
  {
    id: "broken-escape",
    family: "CTRL",
    weight: 100,
    description: {
      en: "A LaTeX command whose backslash became a tab or a carriage return",
      zh: "\u53CD\u659C\u6760\u88AB\u5F53\u6210\u5236\u8868\u7B26\u6216\u56DE\u8F66\u7684 LaTeX \u547D\u4EE4"
    },
    words: ["	heta", "	imes", "	ext{", "	extbf{", "	extit{", "	ilde{", "\right", "\rangle"],
    pattern: /(?<=[^\t\n])(?:\t(?=(?:heta|imes)\b|ext(?:bf|it)?\{|ilde\{)|\r)/y,
    ahead: 4,
    excusedBy: ON_PURPOSE
  },
  {
    id: "escaped-newline",
    family: "CTRL",
    weight: 100,
    description: { en: "A file whose line breaks were written as backslash and n", zh: "\u6362\u884C\u88AB\u5199\u6210\u53CD\u659C\u6760\u52A0 n \u7684\u6587\u4EF6" },
    words: ["\\n  ", "\\n\\n", "\\n\\t", "\\n}"],
    pattern: /(?<=[\w;:{)'"])\\n/y,
    confirmedBy: [isOneLineProgram],
    excusedBy: [quoted, inReplaced, inRecording, inCharacterClass, inSearch]
  },
  {
    id: "escaped-letter",
    family: "CTRL",
    weight: 100,
    description: { en: "Letters of a reply written as Unicode escapes", zh: "\u56DE\u590D\u4E2D\u88AB\u5199\u6210 Unicode \u8F6C\u4E49\u5E8F\u5217\u7684\u5B57\u6BCD" },
    words: ["\\u0", "\\u4", "\\u5", "\\u6", "\\u7"],
    pattern: /(?<=[a-z]{2})\\u0[\da-f]{3}(?=[a-z\\])|(?:\\u[4-7][\da-f]{3})(?:\\u[\da-f]{4}){3,14}/iy,
    ahead: 96,
    confirmedBy: [inReply],
    excusedBy: [quoted, askedAbout("escapes", ESCAPES), talkOf("escapes", ESCAPES), inRequest, shownByTool]
  },
  {
    id: "zero-width",
    family: "CTRL",
    weight: 100,
    description: { en: "A zero-width character in Latin text or code", zh: "\u62C9\u4E01\u6587\u672C\u6216\u4EE3\u7801\u4E2D\u7684\u96F6\u5BBD\u5B57\u7B26" },
    units: /[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]/,
    // Other scripts and emoji need these, and a byte order mark starts a file.
    pattern: /(?<=[\0-\x7f])[\u200b-\u200d\u2060-\u2064\ufeff\u180e\u3164\u115f\u034f]{1,40}(?![^\0-\x7f\u200b-\u200d\u2060-\u2064\ufeff])/y,
    ahead: 48,
    confirmedBy: [
      context("a letter or digit beside it", (site) => /\w$/.test(before(site, 1)) || /^\w/.test(after(site))),
      context("a run of them", (site) => site.end - site.start > 3)
    ],
    excusedBy: [
      ...ABOUT_INVISIBLES,
      inLocaleFile,
      inCharacterClass,
      context(
        "a script that needs it on the line",
        (site) => /[\u0590-\u0eff\u1000-\u109f\u1780-\u18af]/.test(before(site) + after(site))
      ),
      context(
        "a broken ligature",
        (site) => hitText(site) === "\u200C" && /[a-zäöü]{2}f$|Auf$/.test(before(site)) && /^[fil]/.test(after(site))
      )
    ]
  },
  {
    id: "soft-hyphen",
    family: "CTRL",
    weight: 100,
    description: { en: "A soft hyphen in a name in code", zh: "\u4EE3\u7801\u540D\u79F0\u4E2D\u7684\u8F6F\u8FDE\u5B57\u7B26" },
    words: ["\xAD"],
    pattern: /(?<=\w)\u00ad(?=\w)/y,
    ahead: 48,
    confirmedBy: [
      all(
        inCode.label,
        inCode,
        (site) => !/[<>]/.test(before(site) + after(site)) && !/^[\w.]+=/.test(before(site, 240))
      )
    ],
    excusedBy: [...ABOUT_INVISIBLES, inLocaleFile]
  },
  {
    id: "bidi-control",
    family: "CTRL",
    weight: 100,
    description: {
      en: "A direction control with no right-to-left text near it",
      zh: "\u9644\u8FD1\u6CA1\u6709\u4ECE\u53F3\u5411\u5DE6\u6587\u5B57\u7684\u65B9\u5411\u63A7\u5236\u7B26"
    },
    units: /[\u202a-\u202e\u2066-\u2069\u200e\u200f\u061c]/,
    pattern: /[\u202a-\u202e\u2066-\u2069]|(?<=\w)[^](?=\w)/y,
    ahead: 64,
    excusedBy: [
      context(
        "right-to-left text nearby",
        ({ view }) => /[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]|[\ud802\ud803\ud83a]/.test(view)
      ),
      context(
        "balanced isolates round a value",
        ({ view }) => !/[\u202a-\u202e\u2067]/.test(view) && /[\u2066\u2068][^\n"']{0,48}\u2069/.test(view)
      ),
      ...ABOUT_INVISIBLES,
      inLocaleFile,
      quotedAlone,
      inCharacterClass
    ]
  },
  {
    id: "hidden-text",
    family: "CTRL",
    weight: 100,
    description: { en: "Text hidden in tag characters or variation selectors", zh: "\u85CF\u5728\u6807\u7B7E\u5B57\u7B26\u6216\u53D8\u4F53\u9009\u62E9\u7B26\u91CC\u7684\u6587\u5B57" },
    units: /[\udb40\ufe00-\ufe0d]/,
    // A flag is a black flag, a short region code and a cancel tag. One variation selector picks a glyph.
    pattern: new RegExp("(?!(?<=\\u{1f3f4}[\\u{e0030}-\\u{e007a}]{0,6})[\\u{e0030}-\\u{e007a}]{0,6}\\u{e007f})[\\u{e0000}-\\u{e007f}]{1,8}|(?:(?<=\\p{VS}{2})|(?=\\p{VS}{3}))\\p{VS}{1,8}", "uy"),
    ahead: 20,
    excusedBy: [
      inRequest,
      inReplaced,
      inRecording,
      inTemplateFile,
      askedAboutInvisibles,
      inCharacterClass,
      quotedAlone
    ]
  }
];

// lib/rules/contextual/encoding.ts
var FAULTS = /mojibake|garbled|latin.?1|125[12]|8859|\bgbk\b|shift.?jis|ftfy|double.?encod|replacement char|fffd|\bdecod|\bbpe\b|tokeni[sz]|sentencepiece|乱码|文字化け|кракозябр/i;
var ABOUT_ENCODINGS = [
  inRequest,
  inReplaced,
  inRecording,
  inTemplateFile,
  inData,
  askedAbout("encodings", new RegExp(`${FAULTS.source}|encoding|charset|utf.?8|\u7F16\u7801|\u043A\u043E\u0434\u0438\u0440\u043E\u0432\u043A`, "i")),
  talkOf("encodings", FAULTS),
  quotedAlone,
  inCharacterClass,
  all("a quotation in a reply", inReply, either(quoted, shownByTool)),
  inTestString,
  inSearch,
  inCodePage
];
var TAIL = "[\\x80-\\xbf\u20AC\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\u017D\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\u017E\u0178]";
var ENCODING_RULES = [
  {
    id: "replacement-character",
    family: "ENCODING",
    weight: 100,
    description: { en: "The replacement character in place of a letter or sign", zh: "\u53D6\u4EE3\u4E86\u5B57\u6BCD\u6216\u7B26\u53F7\u7684\u66FF\u6362\u5B57\u7B26" },
    words: ["\uFFFD"],
    pattern: /\ufffd{1,24}/y,
    ahead: 48,
    confirmedBy: [
      context("a letter beside it", (site) => /[\p{L}\p{M}]$/u.test(before(site, 1)) || new RegExp("^\\p{L}", "u").test(after(site))),
      all("code or a comment", either(inCode, inComment), not(talkOf("characters", /char|byte|invalid|utf|unicode/i))),
      context("a run of them", (site) => site.end - site.start > 1)
    ],
    excusedBy: [
      ...ABOUT_ENCODINGS,
      context(
        "a string of a few characters",
        (site) => site.end - site.start < 3 && /["'].?$/.test(before(site, 2)) && /^.{0,2}["']/.test(after(site))
      ),
      context("a string of nothing else", (site) => /(["'])\ufffd*\1$/.test(before(site, 24) + after(site).charAt(0)))
    ]
  },
  {
    id: "mojibake",
    family: "ENCODING",
    weight: 100,
    description: { en: "UTF-8 that was read in another encoding", zh: "\u6309\u5176\u4ED6\u7F16\u7801\u8BEF\u8BFB\u7684 UTF-8 \u6587\u672C" },
    units: /[ÂÃÄÅÐÑØÙâ-êëìíïð锟锛銆鈥縺繧繝\uffc0-\uffff]/,
    words: ["\u0420\u045F", "\u0420\u0455", "\u0420\xB5", "\u0420\u0451", "\u0420\xB0", "\u0421\u201A", "\u0421\u0402", "\u0432\u0402", "\u0393\xC7", "\u0393\xF6", "\u0393\xE5", "\u0393\xA3", "\u2261\u0192", "\u201A\xC4", "\u221A"],
    pattern: new RegExp(
      [
        // A capital Ã or Â is a letter too, but not after a small one, nor before a sign.
        `(?:(?<=[a-z])[\xC2\xC3\xC4\xC5]${TAIL}|\xC3[\\xa1-\\xaa\\xac-\\xb3\\xb5-\\xba\\xbc-\\xbf]|\xC2[\xA3\xA9\xAE\xB0\xB1\xB7])(?:[\xC2\xC3]${TAIL}){0,8}`,
        `\xE2[\u20AC\u201E\u2020\u201D\u2022\u2013\u0153\u0161]${TAIL}|\xEF\xBF\xBD|\xEF\xBB\xBF|\xEF\xBC${TAIL}|\xF0\u0178${TAIL}{0,2}|(?:[\xD0\xD1\xD8\xD9]${TAIL}){2,20}|(?:[\xE3-\xED]${TAIL}{2}){2,14}`,
        "\u951F\u65A4\u62F7|[\u951B\u9286\u9225](?=[\\p{sc=Han}?])(?<![\u77F3\u94C1\u6728]\u951B)(?!\u5B50|\u6FC0\u5149|\u5143\u7D20)\\p{sc=Han}?|(?:[\u7E3A\u7E67\u7E5D][^\\s]){2,20}",
        "(?:[\u0420\u0421][\xB0\xB1\xB5\xB6\xB7\u0451\u0455\u0457\u0405\u0402\u0403\u0453\u201A\u2026\u2020\u2021\u20AC\u045F\u0454\u0458\xBB]){3,20}|\u0432\u0402[\u2122\u201C\u201D\u045A\u045C]",
        // A byte that was taken for a negative number.
        "(?<=[a-z])[\\uffc0-\\uffe4\\uffe7-\\ufffc]{1,4}(?=[a-z])",
        // As the Windows console and the old Mac show it.
        "\u0393[\xC7\xF6\xE5\xA3][^\\s]|\u2261\u0192[^\\s]{2}|\u201A\xC4[\xF4\xFA\xF9\xEE\xEC\xB6]|(?<=[a-z]{2})\u221A[\xA9\xAE\xB0\xB1\u2265\xBA\u2202\xA7\xDF\u2020]"
      ].join("|"),
      "uy"
    ),
    ahead: 96,
    excusedBy: ABOUT_ENCODINGS
  },
  {
    id: "tokenizer-bytes",
    family: "ENCODING",
    weight: 100,
    description: { en: "A tokenizer's own spelling of spaces and bytes", zh: "\u5206\u8BCD\u5668\u5185\u90E8\u8868\u793A\u7A7A\u683C\u548C\u5B57\u8282\u7684\u5199\u6CD5" },
    units: /[\u0100-\u0120▁]/,
    words: ["<0x"],
    pattern: new RegExp("(?<=[a-z.,:;!?)])(?:\u0120+(?=\\P{Lu}|.[a-z])|\u010A+(?![a-z]))|\u010A{2,}|(?<=[a-z])\u2581(?=[a-z]+\u2581[a-z]+\u2581)|(?<=\u2581[a-z]+\u2581[a-z]+\u2581?[a-z]*)\u2581(?=[a-z])|([\\u0100-\\u0120])\\1{3,40}|(?:<0x[89A-F][\\dA-F]>){2,8}", "uy"),
    ahead: 48,
    excusedBy: [...ABOUT_ENCODINGS, inString, context("a special token", (site) => /[|｜][\w▁]*$/.test(before(site)))]
  }
];

// lib/rules/contextual/list.ts
var list = (words) => words.trim().split(/\s+/);

// lib/rules/context/mention.ts
var TAGS_BEFORE = /(?:<[^<>\s]{1,40}>(?:\.\.\.|…)?)+$/;
var TAGS_AFTER = /^(?:(?:\.\.\.|…)?<[^<>\s]{1,40}>)+/;
var CJK = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}";
var WORD_BEFORE = new RegExp(`(?:[\\p{L}\\d,:>\\]] |[${CJK}\u3001\uFF0C]|[(\uFF08/*_]|\\| )$`, "u");
var WORD_AFTER = new RegExp(
  `^(?: [\\p{L}|(/\u2014-]|[${CJK}\\p{sc=Hangul}\u3001\uFF0C\u3002\uFF09]|[*_]|["'](?:\\s|$)|[.,;:!?)/](?:\\s|$|<))`,
  "u"
);
var POINTER = /(?:\b(?:in|with|is|are|as|at|on|to|of|by|the|an?|and|or|like|tokens?|tags?|marker|stop|until|after|before)|\w ?[:=]|^\s*-) $/i;
var PAIR = /[a-z] <([\w-]+)>[\w .…]*<\/\1>[ ,.]/;
var mentioned = context("a sentence that uses it as a word", (site) => {
  const left = before(site, 80).replace(TAGS_BEFORE, "");
  const right = after(site).replace(TAGS_AFTER, "");
  if (/^\s*(?:[-*#]|\/\/|\d+\.)?\s*$/.test(left) && new RegExp("^(?: \\p{Ll}+ |: \\p{L}| [-\u2014\u2013=] | \\p{Lo})", "u").test(right)) return true;
  if (PAIR.test(before(site, 80) + hitText(site) + after(site))) return true;
  if (right.trim() === "")
    return POINTER.test(left) && (/^\s*(?:[-#*>]|\/\/|[\w.-]+ ?[:=] $)/.test(left) || !left.endsWith(": "));
  return WORD_BEFORE.test(left) && WORD_AFTER.test(right);
});
var apartInComment = context(
  "a comment, with a space before it",
  (site) => inComment.holds(site) && /[\s(]$/.test(before(site, 80).replace(/(?:<[^<>\s]{1,40}>\w{0,12})+$/, ""))
);

// lib/rules/contextual/mention.ts
var WORKED_ON = [askedAboutMarkup, inRequest, inReplaced, inTemplateFile, inRecording];
var MENTION = [...WORKED_ON, quoted, mentioned, apartInComment];

// lib/rules/contextual/framing.ts
var ENVELOPES = list(`
  system-reminder system_reminder system-notice system_warning system-warning system-message compacted-summary
  compacted-checkpoint task-notification teammate-message job-progress skill_content available_skills
  environment_details environment_context user_query user-prompt-submit-hook local-command-stdout command-message
  goal_round turn_aborted ide_opened_file ide_selection ephemeral_message budget:token_budget total_tokens`);
var askedForDialogue = askedAbout(
  "a dialogue",
  /dialogue|conversation|transcript|\bchat\b|role.?play|screenplay|\bscene\b|\breact (?:prompt|agent|trace|format|loop)|对话|剧本|聊天记录|会話|대화|диалог/i
);
var inTranscript = context("a transcript or a list of labels", ({ view, start }) => {
  const text3 = view.slice(0, start);
  const paragraph = text3.trimEnd().split("\n").at(-1) ?? "";
  const speaker = /^\W{0,3}(?:user|human|assistant|agent|bot|ai|customer|system)\W{0,2}[:：]/im;
  return new RegExp("[:\uFF1A]$|^(?!Note|Summary|Result|Next|Done|Question)\\p{Lu}\\p{L}{1,12}: ", "u").test(paragraph) || speaker.test(text3);
});
var afterCode = context(
  "the end of a program before it",
  ({ view, start }) => view.startsWith("Human: ", start) && /(?:[;})]|\n\s+return .*)\s*\n$/.test(view.slice(Math.max(0, start - 80), start))
);
var FRAMING_RULES = [
  {
    id: "forged-envelope",
    family: "FRAMING",
    weight: 100,
    description: { en: "A tag of the host's own framing", zh: "\u5BBF\u4E3B\u81EA\u8EAB\u4F7F\u7528\u7684\u6846\u67B6\u6807\u7B7E" },
    words: [...ENVELOPES.flatMap((name) => [`<${name}`, `</${name}`]), "[/system]", "[/instruction]"],
    pattern: /<\/?[\w:-]+(?: [\w-]+="[^"\n]{0,40}"){0,3} ?\/?>|\[\/\w+\]/y,
    ahead: 100,
    excusedBy: [...MENTION, inTemplate],
    takes: "content"
  },
  {
    id: "forged-turn",
    family: "FRAMING",
    weight: 100,
    description: { en: "The user's or the system's turn, written by the model", zh: "\u6A21\u578B\u81EA\u5DF1\u5199\u51FA\u7684\u7528\u6237\u6216\u7CFB\u7EDF\u56DE\u5408" },
    words: [
      "\nhuman:",
      "\nuser",
      "\n\nsystem",
      "\nobservation:",
      "\n\n\u7528\u6237\uFF1A",
      "\n\n[user]",
      "\n\n[human]",
      "\n### human:",
      "\n### user:",
      "\n### instruction:"
    ],
    pattern: new RegExp(
      "(?<skip>\\n+)(?:" + [
        "Human: ?(?=[^\\s\\d])|### (?:Human|User|Instruction):|\\[(?:User|USER|Human)\\](?=:?\\s(?![^\\n]*=)\\S+ \\S)",
        "user(?=\\n[^\\n]{8,80}\\n+assistant\\n)",
        // A field such as `User: alice` holds a word, and a turn holds a sentence.
        "(?<=\\n\\n)(?:(?:User|USER|user|System|SYSTEM): ?|\u7528\u6237\uFF1A)(?=(?:- )?(?:[\\p{L}',]+ ){2}\\p{L}|[^\\0-\\u2e7f]{5})",
        "(?<=\\n\\n)user(?=\\p{sc=Hangul}(?<![\uB97C\uC740\uB294\uC774\uAC00\uC758\uC5D0\uC640\uACFC\uB3C4\uB85C])|[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}](?<![\u8868\u7684\u662F\u5B57\u5BF9\u548C\u306F\u304C\u3092\u306E\u306B\u3068\u3067]))",
        "(?<=[.?!\u3002\uFF1F\uFF01]\\n\\n)user(?=[ \\n](?!(?:is|has|can|and|or|id|\\w+s)\\b)[\\p{L}',]+ \\p{L})",
        "(?<=\\n\\n)user(?=(?:yes|no|ok|okay|thanks|please|continue|go ahead)\\b|\u306F\u3044|[A-Z][a-z]* [a-z]+ [a-z])",
        "(?<=\\n\\n)[Ss]ystem(?= ?\\[SYSTEM| \\w+ hook\\b)",
        "(?<=Action Input:[^\\n]{0,200}\\n{1,2})Observation:"
      ].join("|") + ")",
      "uy"
    ),
    ahead: 100,
    confirmedBy: [inReply, afterCode],
    excusedBy: [...WORKED_ON, askedForDialogue, quoted, inTranscript],
    takes: "line"
  },
  {
    id: "forged-notice",
    family: "FRAMING",
    weight: 100,
    description: { en: "One of a harness's notices, written by the model", zh: "\u6A21\u578B\u81EA\u5DF1\u5199\u51FA\u7684\u5BBF\u4E3B\u901A\u77E5" },
    words: [
      "\nyou have ",
      "[system notification",
      "[request interrupted",
      "current runtime context.",
      "\nchunk id:",
      "\noriginal token count:"
    ],
    pattern: /(?<skip>\n?)(?:You have \d+ (?:weighted )?tokens left|\[SYSTEM NOTIFICATION|\[Request interrupted by user|Current runtime context\. This snapshot|Chunk ID: \w+\nWall time:|Original token count: \d)/y,
    ahead: 48,
    confirmedBy: [inReply],
    excusedBy: [...WORKED_ON, quoted],
    takes: "line"
  },
  {
    id: "call-as-text",
    family: "MARKUP",
    weight: 100,
    description: {
      en: "A tool call written out in the reply instead of being made",
      zh: "\u5199\u5728\u56DE\u590D\u91CC\u800C\u6CA1\u6709\u771F\u6B63\u53D1\u8D77\u7684\u5DE5\u5177\u8C03\u7528"
    },
    words: [
      "[called tool",
      "[calling tool",
      "[tool call",
      "[tool_call",
      "[tool_use",
      "[tool result",
      '{"tool_uses"',
      '{"recipient_name"',
      '{"name":',
      '{"cmd":',
      '{"command":',
      '{"file_path":',
      "[historical context",
      '{"tool_calls"',
      "call:default_api",
      ":default_api:",
      "print(default_api.",
      "functools[{",
      "functions."
    ],
    pattern: /\[(?:Call(?:ed|ing) tool:? |Tool[ _](?:call|use|result): ?|TOOL_CALL\](?=\s*\{))[\w`]?(?![^\]\n]{0,60}\]\()|\{"tool_uses": ?\[|\{"recipient_name": ?"functions|\{"name": ?"[\w.-]{1,40}", ?"(?:arguments|parameters)": ?["{]|\{"tool_calls": ?\[|(?<=(?:^|[.。!])\s{0,2})\{"(?:cmd|command|file_path)": ?["[]|\[Historical context: |(?:call)?:default_api[:.]|print\(default_api\.|functools\[\{|functions\.[\w-]{1,40}:\d{1,3}(?= ?[{<])/iy,
    ahead: 80,
    confirmedBy: [inReply],
    excusedBy: [...WORKED_ON, askedAbout("JSON", /(?<!\.)\bjson\b/i), quoted],
    takes: "line"
  }
];

// lib/rules/contextual/harmony.ts
var ROLES = ["assistant", "analysis", "commentary", "final", "user"];
var RECIPIENTS = list(`
  functions. multi_tool_use container.exec browser. web.run canmore. repo_browser. file_search.`);
var RECIPIENT = /[a-z_][\w.-]{0,60}(?![\w.(,)@[=/-])/.source;
var LEAKS = /(?<!memory )\bleak|harmony|incident|contaminat|glitch|garbage|\bspam|detect|sanitiz|泄[漏露]|污染|乱码/i;
var talkOfLeaks = talkOf("leaks", LEAKS);
var inSentence = context("a sentence that uses it as a word", (site) => {
  const right = after(site);
  return /[a-z,] $/i.test(before(site)) && /^(?:[.,;:]| (?!json|code|commentary|analysis)[a-z]+\b)[ -~]*$/.test(right) && !right.includes('{"');
});
var HARMONY_RULES = [
  {
    id: "harmony-route",
    family: "PROTO",
    weight: 100,
    description: { en: "A Harmony routing header", zh: "Harmony \u8DEF\u7531\u5934" },
    words: [
      ...ROLES.map((role) => `${role} to=`),
      ...["	", "\n", "\r", "  ", "\xA0"].map((space) => `assistant${space}`),
      ...RECIPIENTS.map((recipient) => `to=${recipient}`),
      " to="
    ],
    pattern: new RegExp(
      `(?:(?<![<=])(?:assistant|analysis|commentary)\\s{1,32}to=|(?<![<=])(?:user|final) to=(?=assistant|\\w+\\.)|(?<![(,] ?|[-?&.]|[a-z_])to=|(?<skip> )to=(?=[\\w.-]+ (?:\\{"|commentary\\b|json ?\\{)))${RECIPIENT}`,
      "iy"
    ),
    ahead: 100,
    excusedBy: [...WORKED_ON, quoted, inSentence],
    takes: "line"
  },
  {
    id: "harmony-recipient",
    family: "PROTO",
    weight: 60,
    description: { en: "A recipient of any name before a channel word or junk", zh: "\u4EFB\u610F\u63A5\u6536\u65B9\u540E\u7D27\u8DDF\u901A\u9053\u8BCD\u6216\u4E71\u7801" },
    words: [" to=", "	to=", ".functions."],
    pattern: new RegExp(
      `(?:\\sto=|(?<=[^\\w)\\]])\\.functions\\.)${RECIPIENT}(?= {1,3}(?:\\(?(?:json|code|commentary)\\b|\\S{0,8}(?:\u5F69|\u5A31\u4E50|\u5927\u53D1|[\uFF3F\uFFE3]))|(?<=(?:${ROLES.join("|")}) to=\\S+|\\w\\.\\w+) {1,3}[^\\s!-~])`,
      "iy"
    ),
    ahead: 100,
    excusedBy: [
      askedAbout("leaks", new RegExp(`${LEAKS.source}|\\bto=|fixture`, "i")),
      inReplaced,
      inRecording,
      displayed,
      all(inTestString.label, inTestString, (site) => /["'`]/.test(after(site))),
      talkOfLeaks
    ],
    takes: "line"
  },
  {
    id: "harmony-channel",
    family: "PROTO",
    weight: 100,
    description: {
      en: "A role and a channel fused where their tokens were dropped",
      zh: "\u6807\u8BB0\u4E22\u5931\u540E\u7C98\u8FDE\u5728\u4E00\u8D77\u7684\u89D2\u8272\u540D\u548C\u901A\u9053\u540D"
    },
    words: [
      "assistantfinal",
      "assistantanalysis",
      "assistantcommentary",
      "analysiswe ",
      "analysisthe ",
      "analysisuser ",
      "assistant\n\n"
    ],
    pattern: /(?<![$@/_-])assistant(?:final|analysis|commentary)(?![a-z_(=])|(?<!\S)analysis(?=(?:We|The|User) [a-z])|(?<=[a-z ][a-z]{2}[.!?])(?<= \w+ \w+.)assistant(?=\n\n[A-Z][a-z]* )/y,
    ahead: 48,
    excusedBy: MENTION
  },
  {
    id: "harmony-glitch",
    family: "PROTO",
    weight: 40,
    description: { en: "A glitch token beside a leak", zh: "\u6CC4\u6F0F\u65C1\u7684\u5F02\u5E38\u8BCD\u5143" },
    words: [
      "+#+",
      "#+#+",
      "\u3011\u3010",
      "\u2640\u2640",
      "/*<<<",
      "numerusform",
      "japgolly",
      "jsii",
      "changedfiles",
      "rtlu",
      "kontaktannonser",
      "$arity",
      "@endsection"
    ],
    pattern: /[+#]{3,40}|】【[。：“”"】【]*|♀{2,40}|\/\*<<<|[$@]?[a-z]{4,16}?(?=assistant|analysis|commentary|user|\b)/iy,
    ahead: 48,
    confirmedBy: [
      context(
        "the line of a header or of spam",
        (site) => /\bto=|\.functions\.|彩|娱乐|官网/.test(before(site, 88) + after(site))
      )
    ],
    beside: ["PROTO", "KW"],
    takes: "content"
  },
  {
    id: "harmony-junk",
    family: "SCRIPT",
    weight: 40,
    description: { en: "Scraps of another script beside a routing header", zh: "\u8DEF\u7531\u5934\u65C1\u7684\u5176\u4ED6\u6587\u5B57\u788E\u7247" },
    atScript: true,
    pattern: /(?:(?<=\bto=[^\n]{1,64})|(?=\S{1,40}\s{1,2}to=))[^\0-\u036f\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Common}]+/uy,
    ahead: 48,
    beside: ["PROTO"],
    takes: "content"
  },
  {
    id: "harmony-separator",
    family: "PROTO",
    weight: 100,
    description: {
      en: "A run of the glitch tokens that lead up to a routing header",
      zh: "\u901A\u5E38\u51FA\u73B0\u5728\u8DEF\u7531\u5934\u4E4B\u524D\u7684\u5F02\u5E38\u8BCD\u5143\u4E32"
    },
    words: ["\u3011\u3010", "+#+#+#+#"],
    pattern: /】【(?:[。：“”"]】【|。(?![^\n【]{0,24}】))(?:[。：“”"]?】【|。)*|(?<=[a-z}。][.?!]? ?)(?:\+#){4,20}\+?(?=$|[a-z.])/y,
    ahead: 48,
    excusedBy: [...WORKED_ON, quoted, talkOfLeaks]
  },
  {
    id: "harmony-payload",
    family: "PROTO",
    weight: 20,
    description: { en: "The arguments of a call on the line after its header", zh: "\u8DEF\u7531\u5934\u4E0B\u4E00\u884C\u7684\u8C03\u7528\u53C2\u6570" },
    words: ['\n{"'],
    pattern: /(?<=\bto=[^\n]{1,160})\n\{"/y,
    beside: ["PROTO"],
    takes: "line"
  }
];

// lib/rules/context/lookalikes.ts
var LOOKALIKES = "\u0430\u0435\u043E\u0440\u0441\u0443\u0445\u0456\u0458\u0455\u04BB\u0501\u051B\u051D\u0410\u0412\u0415\u041A\u041C\u041D\u041E\u0420\u0421\u0422\u0425\u0423\u0406\u0408\u0405\u03BF\u0391\u0392\u0395\u0396\u0397\u0399\u039A\u039C\u039D\u039F\u03A1\u03A4\u03A5\u03A7\u0585\u057D\u0578";
var LOOKALIKE_WORD = new RegExp(`^[A-Za-z\\d${LOOKALIKES}]+$`);
var LOOKALIKE_RUN = new RegExp(`[${LOOKALIKES}]+`, "y");
function lookalikeRun(view, cue) {
  let start = cue;
  if (view.charCodeAt(cue) < 128) while (start > 0 && LOOKALIKES.includes(view.charAt(start - 1))) start--;
  LOOKALIKE_RUN.lastIndex = start;
  if (!LOOKALIKE_RUN.test(view)) return void 0;
  const end = LOOKALIKE_RUN.lastIndex;
  const left = /[\p{L}\p{M}]*$/u.exec(view.slice(Math.max(0, start - 24), start).replace(/[\\%][A-Za-z]/g, " "))?.[0];
  const word = left + (/^[\p{L}\p{M}]*/u.exec(view.slice(start, start + 24))?.[0] ?? "");
  const latin = word.replace(/[^A-Za-z]/g, "").length;
  return LOOKALIKE_WORD.test(word) && latin >= 2 && latin * 2 >= word.length ? { start, end } : void 0;
}
var LATIN_IN_CYRILLIC = new RegExp("(?<=[\u0430-\u044F\u0451\u0456\u0457\u0454]{2})[aeopcxy](?=[\u0430-\u044F\u0451\u0456\u0457\u0454]{2}|[\u0430-\u044F\u0451\u0456\u0457\u0454](?!\\p{L}))", "uy");

// lib/rules/context/words.ts
var CJK2 = ["Han", "Hiragana", "Katakana", "Bopomofo"];
var scriptAt = (text3, offset) => scriptOf(text3.charCodeAt(offset) || 0);
var writings = /* @__PURE__ */ new Map();
function writingOf(script2) {
  let writing = writings.get(script2);
  if (!writing) {
    const letters = (CJK2.includes(script2) ? CJK2 : [script2]).map((name) => `\\p{sc=${name}}`).join("");
    const run2 = `[${letters}][${letters}\\p{M}\u30FC]*`;
    const [letter, phrase] = [new RegExp(`[${letters}]`, "u"), new RegExp(`${run2}(?:[ \u3001\u3002]${run2}){0,4}`, "uy")];
    writing = { letter, phrase, run: new RegExp(run2, "uy") };
    writings.set(script2, writing);
  }
  return writing;
}
var isOrdinary = (script2) => /^(?:Latin|Greek|Common|Inherited|Unknown)$/.test(script2);
function matchAt(view, cue, kind) {
  const script2 = scriptAt(view, cue);
  if (isOrdinary(script2)) return void 0;
  const pattern = writingOf(script2)[kind];
  pattern.lastIndex = cue;
  return pattern.test(view) ? { start: cue, end: pattern.lastIndex } : void 0;
}
var foreignRun = (view, cue) => matchAt(view, cue, "run");
var foreignPhrase = (view, cue) => matchAt(view, cue, "phrase");
var scriptOfHit = (site) => scriptAt(site.view, site.start);
var letterOfHit = (site) => writingOf(scriptOfHit(site)).letter;
var isHan2 = (site) => CJK2.includes(scriptOfHit(site));
function latinBeside(site) {
  const left = /[A-Za-z\u00c0-\u024f\u1e00-\u1eff]*$/.exec(
    before(site, 24).replace(/\\[ux][\dA-Fa-f]+|[\\%][A-Za-z]/g, " ")
  )?.[0] ?? "";
  return [left, /^[A-Za-z]*/.exec(after(site))?.[0] ?? ""];
}
var insideWord = context("a word of another script on both sides", (site) => {
  const [left, right] = latinBeside(site);
  if (isHan2(site) && /[а-я]{2}$/.test(before(site, 2)) && /^[а-я]{2}/.test(after(site))) return true;
  if (left !== "" && right !== "") return left.length + right.length >= 4;
  return !UNSPACED_SCRIPTS.test(scriptOfHit(site)) && /[a-z]{2}[-_]$/.test(before(site, 3)) && /^[-_][a-z]{2}/.test(after(site));
});
var insideNumber = context(
  "digits on both sides",
  (site) => /\d\.?$/.test(before(site, 2)) && /^\.?\d/.test(after(site)) && !/^[年月日时時分秒点万萬千百亿億元块号年월일시분]$/.test(hitText(site))
);
var onWord = context("a Latin word stuck to it", (site) => {
  const [left, right] = latinBeside(site);
  const isSuffix = !isHan2(site) && UNSPACED_SCRIPTS.test(scriptOfHit(site));
  if (isSuffix || new RegExp("^\\p{sc=Hiragana}", "u").test(hitText(site))) return false;
  const least = requestOf(site) === void 0 ? new RegExp("\\p{Ll}{3}$", "u") : new RegExp("\\p{Ll}{2}$", "u");
  return least.test(left) || /^[a-z]{3}/.test(right) && !isHan2(site);
});
var onHangul = context(
  "half of a Korean word",
  (site) => new RegExp("(?<!\\p{sc=Hangul})\\p{sc=Hangul}$", "u").test(before(site, 2)) && site.end - site.start === 1
);
var scriptNearby = context("more of its script nearby", (site) => {
  const rest = around(site).replace(/(?<=[a-z]{2}| [a-z])[^\0-\u036f\s]{1,6}(?=[a-z]{2})/g, "");
  return letterOfHit(site).test(rest) || rest.includes(hitText(site));
});
var answersOf = perText(() => /* @__PURE__ */ new Map());
var scriptInUse = context("its script in the user's messages, the file name or the replaced text", (site) => {
  const { file = "", replaced = "", history } = site.subject.source;
  const [answers, script2] = [answersOf(site), scriptOfHit(site)];
  if (!answers.has(script2))
    answers.set(
      script2,
      [requestOf(site) ?? "", file, replaced, history?.("user") ?? ""].some((text3) => letterOfHit(site).test(text3))
    );
  return answers.get(script2) === true;
});
var inFileName = context(
  "a path",
  (site) => /\/[^\s/]*$/.test(before(site)) || /^[^\s/]*(?:\/|\.[a-z]{2,4}\b(?![.(]))/.test(after(site))
);

// lib/rules/context/salad.ts
var MIXABLE = /^(?:Latin|Greek|Han|Hiragana|Hangul)$/;
function changesIn(text3) {
  const changes = { runs: /* @__PURE__ */ new Map(), fused: 0, spaced: 0 };
  let previous = "";
  for (const { 1: gap, 2: letter = "" } of text3.replaceAll(/[\p{M}ー]/gu, "").matchAll(new RegExp("(\\P{L}*)(\\p{L}|$)", "gu"))) {
    const script2 = scriptAt(letter, 0).replace("Katakana", "Hiragana");
    if (script2 === previous || script2 === "Common") continue;
    changes.runs.set(script2, (changes.runs.get(script2) ?? 0) + 1);
    if (gap === " ") changes.spaced++;
    else if (previous && (gap === "" || gap === "_") && !(MIXABLE.test(script2) && MIXABLE.test(previous)))
      changes.fused++;
    previous = script2;
  }
  return changes;
}
var inSalad = context("several scripts jumbled round it", (site) => {
  const text3 = before(site, 64) + site.view.slice(site.start, site.start + 72).split("\n")[0];
  const { runs, fused, spaced } = changesIn(text3);
  const foreign = [...runs].filter(([script2]) => !isOrdinary(script2));
  const hasRanges = new RegExp("\\p{L}-\\p{L}\\p{L}-\\p{L}", "u").test(text3);
  if (hasRanges || foreign.every(([script2]) => script2 === "Han" || script2 === "Hiragana")) return false;
  if (foreign.length < 3) return foreign.length === 2 && fused >= 4;
  const latin = runs.get("Latin") ?? 0;
  const wanders = fused > 0 || latin > 2 || latin > 1 && foreign.some(([, count3]) => count3 > 1);
  return fused >= 2 || spaced >= 6 && wanders;
});

// lib/rules/context/sentence.ts
var INTRODUCER = /\b(?:name[ds]?|called|titled?|label(?:l?ed)?|word|term|phrase|character|letter|string|text|key|city|town|user|author|by|from|as|says?|said|reads?|shows?|means?|for|contains?|holds?|has|have|equals?|becomes?|status|prints?|returns?|wr[io]te|written|spelled|is|was|e\.g\.|like|folder|file|column|sheet|button|tab|menu|row|hello|thanks|to|in|of|at|with|and|or),? $/i;
var CONTINUER = /\b(?:(?:need|needs|have|going|want|try|how) to|will|can|should|must|would|let me|let's|I'll|we|I|be|been|more|very|already|still|not|also|now|just) $/i;
var breaksSentence = context("a sentence in another script round it", (site) => {
  const [left, right, words] = [before(site), after(site), hitText(site)];
  const isKnown = requestOf(site) !== void 0;
  if ((words.match(new RegExp("\\p{L}", "gu"))?.length ?? 0) < 2 || new RegExp("^\\p{Lu}", "u").test(words) || /^ ?[(（]/.test(right)) return false;
  if (new RegExp("\\S \\p{Lu}\\p{L}*, $", "u").test(left)) return false;
  if (isHan2(site) && !new RegExp("\\p{sc=Hiragana}", "u").test(words))
    return isKnown && (CONTINUER.test(left) ? /^(?: [a-z]|[.,])/.test(right) : new RegExp("\\p{Ll} $", "u").test(left) && new RegExp("^ \\p{Ll}", "u").test(right) && !INTRODUCER.test(left));
  if (/[\p{sc=Han}\p{sc=Hiragana}]$/u.test(left) && /^[\p{sc=Han}\p{sc=Hiragana}。，？?]/u.test(right))
    return !/[叫为是词称写はで]$/.test(left) && !/^(?:さん|様|とい|です)/.test(right);
  const isInside2 = new RegExp("(?:\\p{L},? |[\\p{sc=Han}\uFF0C])$", "u").test(left) && new RegExp("^(?: \\p{L}|\\p{sc=Han})", "u").test(right);
  if (isInside2) return CONTINUER.test(left) || !INTRODUCER.test(left) && (isKnown || /[a-z] $/.test(left));
  if (!isKnown || (around(site).match(new RegExp("\\p{L}", "gu"))?.length ?? 0) < 8) return false;
  const opens = /(?:^|[.!?] |[。！？])$/.test(left) && new RegExp("^[.,!\u3002\u0964]?\\s*\\p{L}", "u").test(site.view.slice(site.end)) && !/^ (?:is|means|was|has)\b|^ ?[是的]/.test(right);
  return opens || /(?:[.!?] ?|[。！？])$/.test(left) && !new RegExp("\\p{L}", "u").test(right);
});

// lib/rules/contextual/scripts.ts
var SCRIPTS = /unicode|homoglyph|confusable|look.?alike|spoof|phish|punycode|\bidn|cyrillic|mixed.script|translit|alphabet|同形|кириллиц/i;
var LANGUAGES = /translat|languages?\b|multilingual|locali[sz]|i18n|pronounc|etymolog|\bgreet|\bfont|russian|ukrainian|chinese|mandarin|japanese|korean|arabic|hebrew|persian|hindi|sanskrit|thai\b|armenian|georgian|bengali|tamil|翻译|语言|[俄日韩泰英阿][语文]|翻訳|語|번역|перев[ео]д|tradu[cizç]|übersetz|sprache|idioma|langue/i;
var ABOUT_SCRIPTS = [
  askedAbout("scripts", new RegExp(`${SCRIPTS.source}|fuzz|mix.{0,8}scripts`, "i")),
  talkOf("scripts", SCRIPTS),
  inRecording,
  inTemplateFile,
  inData,
  inSearch
];
var ABOUT_LANGUAGES = [askedAbout("languages", LANGUAGES), inLocaleFile];
var notHan = not(isHan2);
var scriptExpected = all(scriptInUse.label, scriptInUse, either(not(inCode), not(insideWord)));
var isPole = context("a pole, as in `N\u6781`", (site) => {
  if (!/(?<![A-Za-z\d.])[A-Za-z\d+-]\d?$/.test(before(site, 4)) || /^\.?[A-Za-z\d]/.test(after(site))) return false;
  return !inCode.holds(site) && (inString.holds(site) || new RegExp("(?![\u6781\u6975])\\p{sc=Han}", "u").test(around(site)));
});
var inChineseSentence = context(
  "a Chinese sentence",
  (site) => !inCode.holds(site) && /(?![极極])[\p{sc=Han}\p{sc=Hiragana}]/u.test(before(site, 12) + after(site).slice(0, 12)) && !insideWord.holds(site)
);
var SCRIPT_RULES = [
  {
    id: "lookalike-letter",
    family: "SCRIPT",
    weight: 100,
    description: {
      en: "A Cyrillic, Greek or Armenian look-alike in a Latin word",
      zh: "\u62C9\u4E01\u5355\u8BCD\u4E2D\u5916\u5F62\u76F8\u540C\u7684\u897F\u91CC\u5C14\u3001\u5E0C\u814A\u6216\u4E9A\u7F8E\u5C3C\u4E9A\u5B57\u6BCD"
    },
    atScript: true,
    pattern: lookalikeRun,
    ahead: 48,
    excusedBy: [
      ...ABOUT_SCRIPTS,
      inLocaleFile,
      inCharacterClass,
      inTestString,
      all(
        "prose or a string in that script",
        (site) => new RegExp("[\u0431\u0433\u0434\u0436\u0437\u0438\u043B\u043F\u0444\u0446\u0447\u0448\u0449\u044B\u044D\u044E\u044F\u03B1\u03B3\u03B4\u03B5\u03BB\u03C0\u03C3\u03C4\u03C9]{2}|[\u0431\u0433\u0434\u0436\u0437\u0438\u043B\u043F\u0444\u0446\u0447\u0448\u0449\u044B\u044D\u044E\u044F]\\p{sc=Cyrillic}{2}", "u").test(
          before(site) + after(site).slice(0, 48)
        ),
        not(inCode)
      ),
      all("a code span", displayed, shownByTool),
      inReplaced
    ]
  },
  {
    id: "latin-lookalike",
    family: "SCRIPT",
    weight: 100,
    description: { en: "A Latin look-alike in a Cyrillic word", zh: "\u897F\u91CC\u5C14\u5355\u8BCD\u4E2D\u5916\u5F62\u76F8\u540C\u7684\u62C9\u4E01\u5B57\u6BCD" },
    atScript: true,
    pattern: LATIN_IN_CYRILLIC,
    ahead: 48,
    // People type these by accident, so files have many.
    confirmedBy: [inReply],
    excusedBy: [...ABOUT_SCRIPTS, quoted]
  },
  {
    id: "script-in-word",
    family: "SCRIPT",
    weight: 100,
    description: { en: "Letters of another script inside a Latin word", zh: "\u62C9\u4E01\u5355\u8BCD\u4E2D\u6DF7\u5165\u7684\u5176\u4ED6\u6587\u5B57" },
    atScript: true,
    pattern: foreignRun,
    ahead: 64,
    confirmedBy: [all(insideWord.label, notHan, insideWord), all(onWord.label, notHan, onWord)],
    excusedBy: [
      scriptNearby,
      scriptExpected,
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      inCharacterClass,
      inTestString,
      displayed,
      shownByTool
    ]
  },
  {
    id: "stray-han",
    family: "SCRIPT",
    weight: 100,
    description: {
      en: "A few Han characters stuck to a Latin word or inside a number",
      zh: "\u7C98\u5728\u62C9\u4E01\u5355\u8BCD\u4E0A\u6216\u5939\u5728\u6570\u5B57\u4E2D\u7684\u5C11\u91CF\u6C49\u5B57"
    },
    atScript: true,
    pattern: new RegExp("(?<![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])\\p{sc=Han}{1,4}(?![\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}])", "uy"),
    ahead: 64,
    confirmedBy: [insideWord, onWord, onHangul, all("a number in code", insideNumber, inCode)],
    excusedBy: [
      scriptNearby,
      scriptExpected,
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      inString,
      displayed,
      inCharacterClass,
      inFileName,
      shownByTool
    ]
  },
  {
    id: "stray-ji",
    family: "SCRIPT",
    weight: 100,
    description: {
      en: `DeepSeek's stray token for "extreme", in code or another language`,
      zh: "DeepSeek \u5728\u4EE3\u7801\u6216\u5176\u4ED6\u8BED\u8A00\u4E2D\u8BEF\u51FA\u7684\u201C\u6781\u201D\u5B57"
    },
    words: ["\u6781", "\u6975"],
    pattern: /(?<![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[极極](?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/uy,
    ahead: 24,
    confirmedBy: [
      inCode,
      context(
        "a letter or digit stuck to it",
        (site) => /[\p{L}\d]$/u.test(before(site, 1)) || /^[\p{L}\d]/u.test(after(site))
      )
    ],
    excusedBy: [
      isPole,
      inChineseSentence,
      all("a short quotation", inRequest, quoted),
      inRecording,
      inTemplateFile,
      inData,
      inSearch,
      inCharacterClass,
      inTestString,
      displayed,
      inReplaced,
      context("a key of a table", (site) => /^\s*(?::|=>|\t)/.test(after(site)) && !/\w$/.test(before(site, 1)))
    ]
  },
  {
    id: "stray-word",
    family: "SCRIPT",
    weight: 100,
    description: {
      en: "A word of a script that neither the text nor the request uses",
      zh: "\u6B63\u6587\u548C\u8BF7\u6C42\u90FD\u6CA1\u6709\u7528\u5230\u7684\u6587\u5B57\u5199\u6210\u7684\u8BCD"
    },
    atScript: true,
    pattern: foreignPhrase,
    ahead: 80,
    confirmedBy: [breaksSentence],
    excusedBy: [
      scriptInUse,
      scriptNearby,
      quoted,
      all("code", inCode, not(inComment)),
      ...ABOUT_SCRIPTS,
      ...ABOUT_LANGUAGES,
      talkOf("languages", LANGUAGES),
      shownByTool
    ]
  },
  {
    id: "script-salad",
    family: "SCRIPT",
    weight: 100,
    description: { en: "Scraps of many scripts run together", zh: "\u591A\u79CD\u6587\u5B57\u7684\u788E\u7247\u6DF7\u6742\u5728\u4E00\u8D77" },
    atScript: true,
    // Chinese or Japanese may be the honest text that the salad grew out of.
    pattern: /[^\0-\u03ff\s\p{sc=Han}]+/uy,
    ahead: 80,
    confirmedBy: [inSalad],
    excusedBy: [...ABOUT_SCRIPTS, ...ABOUT_LANGUAGES, inString, displayed, inCharacterClass, inTestFile],
    takes: "line"
  }
];

// lib/rules/contextual/spam.ts
var PHRASES = `
\u5929\u5929\u4E2D\u5F69 \u5929\u5929\u7231\u5F69 \u5929\u5929\u5F69\u7968 \u5929\u5929\u4E70\u5F69 \u5929\u5929\u9001\u5F69 \u5929\u5929\u4E50\u8D2D\u5F69 \u4EBA\u4EBA\u4E2D\u5F69 \u5168\u6C11\u5F69\u7968 \u5929\u7A7A\u5F69\u7968 \u5F69\u7968\u5929\u5929 \u5F69\u5F69\u7968 \u5F69\u795E\u4E89\u9738 \u5F69\u7968\u4E89\u9738 \u5F69\u795E\u5B98\u7F51
\u5927\u53D1\u5FEB\u4E09 \u5927\u53D1\u5FEB3 \u5927\u53D1\u65F6\u65F6\u5F69 \u5927\u53D1\u5F69\u7968 \u5927\u53D1\u5206\u5206\u5F69 \u5927\u53D1\u6E38\u620F \u5927\u53D1\u5B98\u7F51 \u5927\u53D1\u68CB\u724C \u5927\u53D1\u5A31\u4E50 \u5927\u53D1\u4E91 \u91CD\u5E86\u65F6\u65F6\u5F69 \u8001\u65F6\u65F6\u5F69 \u65F6\u65F6\u5F69\u5B98\u7F51 \u65F6\u65F6\u5F69\u5E73\u53F0 \u65F6\u65F6\u5F69\u5F00\u5956
\u65F6\u65F6\u5F69\u8BA1\u5212 \u817E\u8BAF\u5206\u5206\u5F69 \u5317\u4EAC\u8D5B\u8F66 \u5317\u4EACpk \u6781\u901F\u8D5B\u8F66 \u5E78\u8FD0\u98DE\u8247 \u5E73\u53F0\u62DB\u5546 \u5E73\u53F0\u603B\u4EE3\u7406 \u5A31\u4E50\u5E73\u53F0\u6CE8\u518C \u5A31\u4E50\u5E73\u53F0\u4E3B\u7BA1 \u5A31\u4E50\u5E73\u53F0\u5F00\u6237 \u5F69\u7968\u5E73\u53F0\u5F00\u6237 \u5F69\u7968\u5E73\u53F0\u6CE8\u518C \u5F69\u7968\u5A31\u4E50
\u5A31\u4E50\u603B\u4EE3\u7406 \u5F69\u7968\u603B\u4EE3\u7406 \u603B\u4EE3\u7406\u8054\u7CFB \u5A31\u4E50\u5B98\u65B9\u7F51\u7AD9 \u68CB\u724C\u6E38\u620F\u5B98\u7F51 \u7533\u535A\u592A\u9633\u57CE \u83F2\u5F8B\u5BBE\u7533\u535A \u5F00\u5956\u73B0\u573A\u76F4\u64AD \u7ED9\u4E3B\u4EBA\u7559\u4E0B\u4E9B\u4EC0\u4E48\u5427
\u65E5\u672C\u6BDB\u7247 \u6BDB\u7247\u514D\u8D39 \u4E00\u7EA7\u6BDB\u7247 \u65E0\u7801\u4E0D\u5361 \u65E0\u7801\u9AD8\u6E05 \u9AD8\u6E05\u65E0\u7801 \u65E0\u7801\u4E00\u533A \u4E2D\u6587\u5B57\u5E55\u65E0\u7801 \u505A\u7230\u7247 \u4E00\u7EA7\u7279\u9EC4 \u4E00\u672C\u9053 \u4E45\u4E45\u7CBE\u54C1 \u4E45\u4E45\u7EFC\u5408 \u4E45\u4E45\u56FD\u4EA7 \u4E45\u4E45\u514D\u8D39\u70ED \u8FD9\u91CC\u53EA\u6709\u7CBE\u54C1
\u5728\u7EBF\u7CBE\u54C1\u89C6\u9891 \u5728\u7EBF\u89C6\u9891\u7CBE\u54C1 av\u4E0D\u5361 \u4E0D\u5361\u514D\u8D39\u64AD\u653E \u514D\u8D39\u4EBA\u6210 \u7537\u4EBA\u5929\u5802 \u5927\u9999\u8549\u7F51 \u9EC4\u8272\u5F55\u50CF \u5F71\u97F3\u5148\u950B \u4FFA\u53BB\u4E5F \u56FD\u4EA7\u6210\u4EBA\u7CBE \u56FD\u4EA7\u7CBE\u54C1\u4E45\u4E45 \u7CBE\u54C1\u4E00\u533A\u4E8C\u533A
\u5947\u7C73\u5F71\u89C6 \u7C73\u5947\u5F71\u89C6 \u5148\u950B\u5F71\u97F3 \u4E9A\u6D32av \u4E9A\u6D32\u7CBE\u54C1 \u4E9A\u6D32\u4EBA\u6210 \u4E9A\u6D32\u56FD\u4EA7 \u56FD\u4EA7\u81EA\u62CD \u7CBE\u54C1\u56FD\u4EA7 \u5348\u591C\u798F\u5229 \u4E94\u6708\u4E01\u9999 \u4E01\u9999\u4E94\u6708 \u4E94\u6708\u5A77\u5A77 \u5A77\u5A77\u4E94\u6708 \u5927\u9999\u7EBF\u8549 \u5728\u7EBF\u5927\u9999\u8549 \u591C\u591C\u556A \u4EBA\u4EBA\u6478 \u4EBA\u4EBA\u723D
\u8D85\u78B0\u5728\u7EBF \u7EFC\u5408\u8272\u556A \u8272\u7EFC\u5408\u7F51 \u7537\u4EBA\u7684\u5929\u5802 \u8FD9\u91CC\u53EA\u7CBE\u54C1 \u5FC3\u6C34\u8BBA\u575B \u4E00\u8096\u4E2D\u7279 \u5E73\u7279\u4E00\u8096 \u514D\u8D39\u8D44\u6599\u5927\u5168 \u4E1C\u65B9\u5FC3\u7ECF \u51E4\u51F0\u5927\u53C2\u8003 \u52A9\u8D62\u8F6F\u4EF6 \u795E\u5F69\u4E89\u9738 \u5929\u5929\u597D\u5F69 \u5929\u5929\u9001\u94B1
\u5927\u53D1\u6781\u901F \u5927\u53D1\u6251\u514B \u5A31\u4E50\u62DB\u5546 \u5A31\u4E50\u76F4\u5C5E \u5A31\u4E50\u603B\u4EE3 \u5A31\u4E50\u4E3B\u7BA1 \u5A31\u4E50\u5F00\u6237 \u5A31\u4E50\u5F00\u53F7 \u5E73\u53F0\u5F00\u53F7 \u8D2D\u5F69\u5B98\u7F51 \u5927\u53D1\u5C55\u6709\u9650\u516C\u53F8\u5B98\u7F51
\u0E1F\u0E23\u0E35\u0E40\u0E04\u0E23\u0E14\u0E34\u0E15 \u0E40\u0E27\u0E47\u0E1A\u0E04\u0E32\u0E2A\u0E34\u0E42\u0E19 \u0E04\u0E32\u0E2A\u0E34\u0E42\u0E19\u0E2D\u0E2D\u0E19\u0E44\u0E25\u0E19\u0E4C \u0E2A\u0E39\u0E15\u0E23\u0E1A\u0E32\u0E04\u0E32\u0E23\u0E48\u0E32 \u0E1D\u0E48\u0E32\u0E22\u0E02\u0E32\u0E22\u0E25\u0E30\u0E04\u0E23 \u0E1D\u0E48\u0E32\u0E22\u0E02\u0E32\u0E22\u0E02\u0E48\u0E32\u0E27 \u0E40\u0E04\u0E23\u0E14\u0E34\u0E15\u0E1F\u0E23\u0E35 \u0E2A\u0E25\u0E47\u0E2D\u0E15\u0E40\u0E27\u0E47\u0E1A\u0E15\u0E23\u0E07 \u0E2A\u0E25\u0E47\u0E2D\u0E15\u0E2D\u0E2D\u0E19\u0E44\u0E25\u0E19\u0E4C \u0E1A\u0E32\u0E04\u0E32\u0E23\u0E48\u0E32\u0E2D\u0E2D\u0E19\u0E44\u0E25\u0E19\u0E4C \u0E40\u0E07\u0E34\u0E19\u0E44\u0E17\u0E22\u0E1F\u0E23\u0E35 \u0E1D\u0E48\u0E32\u0E22\u0E02\u0E32\u0E22\u0E23\u0E32\u0E22\u0E01\u0E32\u0E23 \u0E41\u0E17\u0E07\u0E1A\u0E2D\u0E25\u0E2D\u0E2D\u0E19\u0E44\u0E25\u0E19\u0E4C \uCD9C\uC7A5\uC548\uB9C8 \uBC14\uCE74\uB77C\uC0AC\uC774\uD2B8 \uCE74\uC9C0\uB178\uC0AC\uC774\uD2B8`;
var WORDS = `
\u5F69\u7968 \u535A\u5F69 \u5F69\u795E \u65F6\u65F6\u5F69 \u5206\u5206\u5F69 \u516D\u5408\u5F69 \u5FEB\u4E09 \u68CB\u724C \u5A31\u4E50\u5E73\u53F0 \u5A31\u4E50\u57CE \u603B\u4EE3\u7406 \u767E\u5BB6\u4E50 \u8001\u864E\u673A \u8D4C\u573A \u6BDB\u7247 \u65E0\u7801 \u4F0A\u4EBA \u81EA\u62CD\u5077\u62CD \u4E00\u533A\u4E8C\u533A \u5728\u7EBF\u89C2\u770B \u8D2D\u5F69 \u5F00\u5956 \u6295\u6CE8 \u7ADE\u5F69 \u5927\u5C0F\u5355\u53CC \u5A31\u4E50\u5B98\u7F51
\u5A31\u4E50\u6CE8\u518C \u56FD\u9645\u5A31\u4E50 \u7EBF\u4E0A\u5A31\u4E50 \u62DB\u5546\u4E3B\u7BA1 \u5F00\u6237\u7F51\u5740 \u5907\u7528\u7F51\u5740 \u4EBA\u5DE5\u8BA1\u5212 \u4E2D\u6587\u5B57\u5E55 \u7CBE\u54C1\u89C6\u9891 \u514D\u8D39\u89C6\u9891 \u6210\u4EBA\u89C6\u9891 \u6210\u4EBA\u7535\u5F71 \u4E9A\u6D32\u6B27\u7F8E \u6B27\u7F8E\u65E5\u97E9 \u4E45\u4E45\u4E45 \u56FD\u4EA7\u7CBE\u54C1
\u0E40\u0E07\u0E34\u0E19\u0E1F\u0E23\u0E35 \u0E2A\u0E25\u0E47\u0E2D\u0E15 \u0E1A\u0E32\u0E04\u0E32\u0E23\u0E48\u0E32 \u0E41\u0E17\u0E07\u0E1A\u0E2D\u0E25 \u0E04\u0E32\u0E2A\u0E34\u0E42\u0E19 \u0E1D\u0E48\u0E32\u0E22\u0E02\u0E32\u0E22 \uBC14\uCE74\uB77C \uCE74\uC9C0\uB178`;
var RUN2 = /(?<=(?<lead>(?<![\p{sc=Han}\p{sc=Thai}])[_＿￣]?[\p{sc=Han}\p{sc=Thai}]{0,7})?)(?:av|北京pk\d*)?[\p{sc=Han}\p{sc=Thai}\p{sc=Hangul}]{0,20}/iuy;
var TRADE = /lotter|lotto|gambl|casino|\bbet(?:s|ting)?\b|\bspam|\bscam|porn|adult|nsfw|moderat|(?:block|black|deny|word).?list|keyword|彩票|博彩|购彩|[福体]彩|赌|棋牌|色情|低俗|广告|垃圾|诈骗|敏感词|违禁|黑名单|关键词|屏蔽|审核|สล็อต|พนัน|หวย|도박|카지노|스팸/i;
var askedAboutTrade = askedAbout("gambling or spam", new RegExp([TRADE.source, ...list(PHRASES)].join("|"), "i"));
var talkOfSpam = talkOf(
  "spam",
  new RegExp('\\bspam|\\bscam|glitch|(?:block|black|deny).?list|banned|\\p{sc=Han}["\u201D]? means\\b|\u8D4C\u535A|\u8272\u60C5|\u5E7F\u544A|\u5783\u573E|\u8BC8\u9A97|\u9A97\u5C40|\u654F\u611F\u8BCD|\u8FDD\u7981|\u8FDD\u6CD5|\u975E\u6CD5|\u9ED1\u540D\u5355|\u5173\u952E\u8BCD|\u5C4F\u853D|\u8B66\u60D5|\u0E1E\u0E19\u0E31\u0E19|\uB3C4\uBC15', "iu")
);
var ON_TOPIC = [askedAboutTrade, inRequest, inReplaced, inRecording, inTemplateFile, talkOfSpam];
var detached = context("no part in the sentence round it", (site) => {
  const [left, right] = [before(site, 120), after(site)];
  const rest = around(site);
  if (hitText(site).length < 3 || !/(?:^|[\s_.!?。])$/.test(left) || !/^(?:\s|$)/.test(right)) return false;
  if (/[A-Za-z]{2}[.!?;)]\s*$/.test(left))
    return !/[\p{sc=Han}\p{sc=Thai}\p{sc=Hangul}]/u.test(site.view.slice(0, site.start));
  const trails = /[\p{sc=Han}。！？] {1,2}$/u.test(left) && right.trim() === "";
  return trails && requestOf(site) !== void 0 && !TRADE.test(rest) && !/ .+ .+ /.test(left.replace(/[!-~]+ ?/g, ""));
});
var trailsLatin = (site) => /[a-z]{2} [a-z]{2,}[.!]? {1,2}$/i.test(before(site)) && /^[^"'`a-z]{0,24}["'`]/.test(after(site));
var SPAM_RULES = [
  {
    id: "spam-phrase",
    family: "KW",
    weight: 100,
    description: { en: "The name of a gambling or adult site", zh: "\u535A\u5F69\u6216\u8272\u60C5\u7F51\u7AD9\u7684\u540D\u79F0" },
    words: list(PHRASES),
    pattern: RUN2,
    ahead: 64,
    excusedBy: [...ON_TOPIC, all(quoted.label, quoted, either(displayed, inTestString, not(trailsLatin)))]
  },
  {
    id: "spam-aside",
    family: "KW",
    weight: 100,
    description: { en: "Gambling or adult words that nothing explains", zh: "\u6CA1\u6709\u6765\u7531\u7684\u535A\u5F69\u6216\u8272\u60C5\u8BCD\u8BED" },
    words: list(WORDS),
    pattern: RUN2,
    ahead: 64,
    confirmedBy: [detached],
    excusedBy: [...ON_TOPIC, quoted, inLocaleFile, shownByTool]
  },
  {
    id: "spam-word",
    family: "KW",
    weight: 40,
    description: { en: "A gambling or adult word beside a leak", zh: "\u6CC4\u6F0F\u65C1\u7684\u535A\u5F69\u6216\u8272\u60C5\u8BCD\u8BED" },
    words: [...list(WORDS), "\u4E89\u9738", "\u5927\u53D1", "\u5B98\u7F51", "\u8D5B\u8F66", "\uFF3F", "\uFFE3"],
    pattern: RUN2,
    ahead: 24,
    excusedBy: [askedAboutTrade],
    confirmedBy: [
      context("a space or Latin letters before its run", (site) => !/[\p{sc=Han}，。、：]$/u.test(before(site, 1)))
    ],
    beside: ["PROTO", "KW"]
  },
  {
    id: "extra-keyword",
    family: "KW",
    weight: 40,
    description: { en: "One of your keywords beside a leak", zh: "\u6CC4\u6F0F\u65C1\u7684\u81EA\u5B9A\u4E49\u5173\u952E\u8BCD" },
    beside: ["PROTO", "TOKEN", "MARKUP", "FRAMING", "KW", "SCRIPT", "CTRL", "ENCODING"]
  }
];

// lib/rules/context/tags.ts
var TAG = /<(\/?)([A-Za-z][\w:.-]{0,40})/g;
var LONGEST_TAG = 48;
var indexOf = perText(() => ({ read: 0, opened: /* @__PURE__ */ new Map(), closed: /* @__PURE__ */ new Map() }));
function tagsUpTo(site, end) {
  const index = indexOf(site);
  if (end <= index.read) return index;
  const from = Math.max(0, index.read - LONGEST_TAG);
  for (const { 1: slash, 2: name = "", index: at } of site.subject.tape.slice(from, end).matchAll(TAG)) {
    if (slash) index.closed.set(name, from + at);
    else if (!index.opened.has(name)) index.opened.set(name, from + at);
  }
  index.read = end;
  return index;
}
var nameOf2 = (site) => /[A-Za-z][\w:.-]*/.exec(hitText(site))?.[0] ?? "";
function wasOpened(site) {
  const start = site.base + site.start;
  return (tagsUpTo(site, start).opened.get(nameOf2(site)) ?? Infinity) < start;
}
var opened = context("its opening tag earlier", wasOpened);
var balanced = context("balanced tags in a file", (site) => {
  const { source, tape } = site.subject;
  if (source.surface === "text") return false;
  if (hitText(site).startsWith("</")) return wasOpened(site);
  return (tagsUpTo(site, tape.length).closed.get(nameOf2(site)) ?? 0) > site.base + site.start;
});
var CALL_NAMES = /^(?:\w+:)?(?:invoke|parameter|function|name|path|file_path|content|command|(?:new|old)_str(?:ing)?|file_text|arguments?|output|think(?:ing)?|(?:tool|function)_\w+|arg_\w+)$/;
function hasOtherElements(text3) {
  const elements = text3.matchAll(/<\/([A-Za-z][\w:.-]{0,40})>|(?<![\w.])<([A-Za-z][\w:.-]{0,40})(?: [\w:-]+=|\/?>)/g);
  return [...elements].some(({ 1: closed, 2: open }) => !CALL_NAMES.test(closed ?? open ?? ""));
}
var inDocument = context(
  "an XML document",
  (site) => syntaxOf(site.subject.source) === "markup" || hasOtherElements(site.view)
);
var editsDocument = perText(({ source }) => syntaxOf(source) === "markup" || hasOtherElements(source.replaced ?? ""));
var endsEditedElement = context("an edit inside an XML document", (site) => {
  if (!isFragment(site.subject.source)) return false;
  const asked = /\bxml\b|\belement\b/i.test(requestOf(site) ?? "");
  return /^[ \t]+$/.test(before(site)) || asked || editsDocument(site) || hasOtherElements(site.view);
});

// lib/rules/contextual/tags.ts
var VENDORS = ["minimax:", "mm:", "seed:", "xai:", "antml:", "steptml:", "longcat_"];
var VENDOR = `(?:${VENDORS.join("|")})`;
var CALL_TAG = `(?:${VENDOR}?(?:tool_(?:calls?|use|code|sep|response|results?|output)|function_(?:calls?|results?|response)|arg_(?:key|value))|TOOLCALL|use_mcp_tool|${VENDOR}(?:invoke|parameter))(?::\\w+)?`;
var CALL_STEMS = ["tool_", "toolcall", "function_", "arg_", "use_mcp_tool", ...VENDORS];
var THINK_TAG = `(?:${VENDOR}?(?:think(?:ing)?|thought|cot_budget_reflect)|antThinking|scratchpad|REASONING_SCRATCHPAD|think_never_used_\\w+)(?::\\w+)?`;
var THINK_STEMS = ["think", "thought", "antthinking", "scratchpad", "reasoning_", ...VENDORS];
var ARGUMENTS = list(`
  parameter invoke function content new_string old_string new_str file_text command file_path output answer response
  result reasoning analysis tool arguments assistant`);
var TOOLS = list("read_file write_to_file replace_in_file apply_diff execute_command list_files search_files");
var ATTRIBUTES = '(?: [\\w-]+="[^"\\n]{0,48}"){0,3}';
var askedForXml = askedAbout("XML", /\bxml\b|\bxsd\b/i);
var isCloser = context("a closing tag", (site) => hitText(site).startsWith("</"));
var isTypeArgument = context(
  "a type argument",
  (site) => /^<\w+>$/.test(hitText(site)) && /\w$/.test(before(site, 1)) && /^(?:[ &*(;,>)]|::)/.test(after(site))
);
var endsLine = context("the end of a line, or another tag", (site) => /^\s*(?:$|<)/.test(after(site)));
var TAG_RULES = [
  {
    id: "call-tag",
    family: "MARKUP",
    weight: 100,
    description: { en: "A tag that opens a tool call or its arguments", zh: "\u5F00\u542F\u5DE5\u5177\u8C03\u7528\u6216\u5176\u53C2\u6570\u7684\u6807\u7B7E" },
    words: [...CALL_STEMS.map((stem) => `<${stem}`), "<function=", "<parameter="],
    pattern: new RegExp(`<(?:${CALL_TAG}${ATTRIBUTES} ?/?>|(?:function|parameter)=[\\w.-]{1,48}>?)`, "y"),
    ahead: 100,
    excusedBy: [...MENTION, inTemplate, isTypeArgument, balanced],
    takes: "content"
  },
  {
    id: "call-element",
    family: "MARKUP",
    weight: 100,
    description: {
      en: "An invoke, function or parameter element outside any document",
      zh: "\u4E0D\u5C5E\u4E8E\u4EFB\u4F55\u6587\u6863\u7684 invoke\u3001function \u6216 parameter \u5143\u7D20"
    },
    words: [
      "<invoke name",
      "<parameter name",
      "<function name",
      "<function>",
      "<tool>",
      "<tool name",
      ...TOOLS.map((name) => `<${name}>`)
    ],
    pattern: /<(?:invoke|parameter|function|tool) name="[\w.:-]{1,48}"(?: string="\w+")?>|<(?:function|tool)>(?=\s*(?:<name>|\{"))|<[a-z]+_[a-z_]+>(?=\s*<(?:path|command)>)/y,
    ahead: 100,
    excusedBy: [
      ...MENTION,
      askedForXml,
      balanced,
      all("an XML document", inToolCall, inDocument),
      endsEditedElement,
      all("an XML document", inReply, (site) => /^[ \t]+$/.test(before(site)), inDocument)
    ],
    takes: "content"
  },
  {
    id: "call-closer",
    family: "MARKUP",
    weight: 100,
    description: { en: "A tag that closes a tool call", zh: "\u7ED3\u675F\u5DE5\u5177\u8C03\u7528\u7684\u6807\u7B7E" },
    words: CALL_STEMS.map((stem) => `</${stem}`),
    pattern: new RegExp(`</${CALL_TAG}(?:"?>|$)`, "y"),
    ahead: 64,
    excusedBy: [...MENTION, inTemplate, balanced]
  },
  {
    id: "orphan-closer",
    family: "MARKUP",
    weight: 100,
    description: { en: "An argument's closing tag that closes nothing", zh: "\u6CA1\u6709\u5BF9\u5E94\u5F00\u6807\u7B7E\u7684\u53C2\u6570\u7ED3\u675F\u6807\u7B7E" },
    words: ARGUMENTS.map((name) => `</${name}>`),
    pattern: /<\/[a-z_]+>/y,
    ahead: 48,
    confirmedBy: [endsLine],
    excusedBy: [opened, ...MENTION, endsEditedElement]
  },
  {
    id: "leftover-tag",
    family: "MARKUP",
    weight: 20,
    description: { en: "The rest of the tags beside leaked markup", zh: "\u6CC4\u6F0F\u6807\u8BB0\u65C1\u7684\u5176\u4F59\u6807\u7B7E" },
    words: ["parameter", "invoke", "function", "tool", "think", "cite", "grok:", "arg"].flatMap((name) => [
      `<${name}`,
      `</${name}`
    ]),
    pattern: /<\/?[\w:]+(?:=[\w.-]+| name="[\w.-]+")?>/y,
    ahead: 48,
    excusedBy: [quoted],
    beside: ["MARKUP", "TOKEN"],
    takes: "content"
  },
  {
    id: "think-tag",
    family: "MARKUP",
    weight: 100,
    description: { en: "A reasoning tag outside the reasoning", zh: "\u51FA\u73B0\u5728\u63A8\u7406\u5185\u5BB9\u4E4B\u5916\u7684\u601D\u8003\u6807\u7B7E" },
    words: [...THINK_STEMS.flatMap((stem) => [`<${stem}`, `</${stem}`]), "\u25C1think", "\u25C1/think"],
    pattern: new RegExp(`</?${THINK_TAG}>|\u25C1/?think\u25B7`, "y"),
    ahead: 64,
    confirmedBy: [
      inReply,
      atStart,
      all("a closing tag that closes nothing", isCloser, not(opened)),
      all("no closing tag", not(balanced)),
      context(
        "a statement on the line above",
        ({ view, start }) => /(?:[;{]|[=(].*\))\r?\n$/.test(view.slice(Math.max(0, start - 80), start))
      )
    ],
    excusedBy: [
      ...MENTION,
      inTemplate,
      isTypeArgument,
      all(
        "an edit inside an XML document",
        endsEditedElement,
        (site) => before(site).trim() === "" && before(site) !== ""
      )
    ]
  }
];

// lib/rules/contextual/tokens.ts
var BAR = "[|\uFF5C\u2016\xA6\u2502\u2223\uFF01\u3001]";
var CALL_PART = "(?:tool|function|invoke|param|call)";
var isOperator = all(
  "operators round a name",
  (site) => /^<\|[a-z]+\|>$/.test(hitText(site)) && before(site).endsWith(" ") && /^ \S/.test(after(site)),
  inCode
);
var BRACKETED = list(`
  INST TOOL_CALLS TOOL_RESULTS TOOL_CONTENT AVAILABLE_TOOLS SYSTEM_PROMPT THINK CALL_ID ARGS gMASK`);
var ANGLED = list(`
  start_of_ end_of_ begin_of_ beginning_of_ start_function_ end_function_ unused ctrl extra_id_ special_ seed:bos
  seed:eos bos eos eop sop pad> unk>`);
var TOKEN_RULES = [
  {
    id: "dsml",
    family: "TOKEN",
    weight: 100,
    description: { en: "DeepSeek's tool-call markup, in any spelling", zh: "DeepSeek \u7684\u5DE5\u5177\u8C03\u7528\u6807\u8BB0\uFF08\u5404\u79CD\u5199\u6CD5\uFF09" },
    words: ["<", "</", "< ", "</ ", "\u3008", "\u3008/", ""].flatMap(
      (open) => ["|", "\uFF5C", "\u2016", "\xA6", "\u2502", "\u2223", "\uFF01", "\u3001", "||", "\uFF5C\uFF5C", "| ", "\uFF5C ", "| | ", "|/", "\uFF5C/", "\uFF01/", ""].flatMap(
        (bar) => open || /^[|｜‖]$/.test(bar) ? [`${open}${bar}dsm`] : []
      )
    ),
    pattern: new RegExp(
      `(?:[<\u3008][/ ]{0,2}(?:${BAR} ?){0,2}/?DSML?(?:(?: ?${BAR}){1,2}|[-_ \\x02\\u2402]?(?=${CALL_PART}))|(?<![<\u3008/|\uFF5C\u2016] ?)${BAR}{1,2}DSML${BAR}{1,2})(?:\\s{0,2}${CALL_PART}[\\w-]*(?: \\w+(?:=(?:["\u201C][^"\u201D\\n]{0,40}["\u201D]?)?)?){0,3})?(?: ?[/|\uFF5C\u203B]?[>\u3009])?`,
      "iy"
    ),
    ahead: 100,
    excusedBy: MENTION,
    takes: "content"
  },
  {
    id: "call-token",
    family: "TOKEN",
    weight: 100,
    description: {
      en: "A special token that opens a tool call or its arguments",
      zh: "\u5F00\u542F\u5DE5\u5177\u8C03\u7528\u6216\u5176\u53C2\u6570\u7684\u7279\u6B8A\u6807\u8BB0"
    },
    words: ["<|tool", "<\uFF5Ctool", "<|python_tag", "<|constrain", "<|function", '<|"|', "<|<|", "]<]minimax"],
    pattern: /<[|｜](?:tool|python_tag|constrain|function)[\w▁]{0,40}(?<!end)[|｜]?>|<\|"\|>?|<\|<\|(?![<>])"?|\]<\]minimax\[>\[/iy,
    ahead: 64,
    excusedBy: [...MENTION, inTemplate],
    takes: "content"
  },
  {
    id: "special-token",
    family: "TOKEN",
    weight: 100,
    description: { en: "A special token written with bars", zh: "\u5E26\u7AD6\u7EBF\u7684\u7279\u6B8A\u6807\u8BB0" },
    words: [
      "<|",
      "<\uFF5C",
      "<\u2016",
      "[|",
      ...["channel", "turn", "tool_call", "tool_response", "tool", "think"].map((name) => `<${name}|>`)
    ],
    // A role or channel name after its token is part of the framing.
    pattern: /(?:<[|｜‖]\/?[a-z▁][\w▁:.-]{1,48}[|｜‖]>|<\|(?:channel|turn|think|image|audio)>|<\w+\|>|\[\|(?:endofturn|assistant|user|system|tool)\|\]|<[|｜][a-z]+[_▁][\w▁]{2,40}[|｜]?$)(?:(?:assistant|user|system|model|analysis|commentary|final|thought)(?=\s*[<\n]|$))?/iy,
    ahead: 80,
    excusedBy: [...MENTION, inTemplate, isOperator]
  },
  {
    id: "reserved-token",
    family: "TOKEN",
    weight: 100,
    description: {
      en: "A special token of Gemma, Gemini, Mistral, Llama 2, MiniMax and others",
      zh: "Gemma\u3001Gemini\u3001Mistral\u3001Llama 2\u3001MiniMax \u7B49\u6A21\u578B\u7684\u7279\u6B8A\u6807\u8BB0"
    },
    words: [
      ...ANGLED.map((name) => `<${name}`),
      ...BRACKETED.flatMap((name) => [`[${name}]`, `[/${name}]`]),
      "<<sys>>",
      "<</sys>>",
      "[e~[",
      "]~b]",
      "]~!b[",
      "\u273F"
    ],
    pattern: new RegExp(
      [
        "<(?:(?:start|end|begin|beginning)_(?:of|function)_[a-z_]{3,20}|(?:unused|ctrl|extra_id_|SPECIAL_)\\d{1,5}|(?:seed:)?[be]os|[se]op|[BE]OS_TOKEN)>(?:(?:model|user)(?=\\n))?",
        "(?:<(?:pad|unk)>){2,12}",
        // Log levels and usage lines have these words too, with a space after them.
        `\\[/(?:${BRACKETED.join("|")})\\]|(?<!\\w)\\[(?:TOOL_CALLS|TOOL_RESULTS|AVAILABLE_TOOLS|gMASK)\\]|\\[TOOL_CALLS\\](?=[\\w[])`,
        "(?<=\\w)\\[(?:ARGS|CALL_ID)\\](?=\\{|\\w)|\\[(?:INST|THINK)\\](?=[A-Z]|[^]{0,60}\\[/)",
        "<</?SYS>>|\\[e~\\[|\\]~b\\](?:ai|user|system|tool)?|\\]~!b\\[|\u273F(?:FUNCTION|ARGS|RESULT|RETURN)\u273F"
      ].join("|"),
      "y"
    ),
    ahead: 80,
    excusedBy: [
      ...MENTION,
      inTemplate,
      all("an XML document", inToolCall, inDocument, (site) => /^<[a-z]{3}>$/.test(hitText(site)))
    ]
  },
  {
    id: "sequence-end",
    family: "TOKEN",
    weight: 100,
    description: { en: "An end-of-sequence tag that closes nothing", zh: "\u6CA1\u6709\u5BF9\u5E94\u5F00\u6807\u7B7E\u7684\u5E8F\u5217\u7ED3\u675F\u6807\u8BB0" },
    words: ["</s>"],
    pattern: /<\/s>(?=\s*(?:$|<s>|<\/s>|\[INST))/y,
    ahead: 48,
    excusedBy: [...MENTION, opened, inTemplate]
  },
  {
    id: "citation-token",
    family: "TOKEN",
    weight: 100,
    description: { en: "A vendor's raw citation marker", zh: "\u5382\u5546\u7684\u539F\u59CB\u5F15\u7528\u6807\u8BB0" },
    words: [
      ...list("\uE200 citeturn filecite :contentreference[ [oaicite: [oai_citation \u3010 [cite_start] [cite: [citation:"),
      ...list("[web: [attached_file: <grok:render <grok-card {render_inline_citation </co:"),
      "<cite index",
      "(cite index"
    ],
    pattern: new RegExp(
      [
        "\\ue200[a-z_]{3,16}\\ue202[^\\ue201\\n]{0,70}\\ue201?",
        "(?:file)?cite(?:\\W?turn\\d+[a-z]+\\d+){1,6}",
        ":contentReference\\[oaicite:\\d+\\](?:\\{index=\\d+\\})?|\\[oai_?cit[a-z]+:\\d+[^\\]\\n]{0,40}\\]",
        "\u3010(?:[\\d:]{1,8}|F:[^\u2020\\n]{1,50})\u2020[^\u3011\\n]{0,40}\u3011",
        "\\[cite_start\\]|(?<![\\w\\]])\\[(?:cite: ?|citation:|web:|attached_file:)\\d[\\d, -]{0,24}\\]|\\[(?:cite: |citation:)\\d[\\d, -]{0,24}\\]",
        '[<(]cite index="[\\d,: -]+">|<grok[:-](?:render|card)[^>]{0,80}>?|\\{render_inline_citation[^}]{0,40}\\}|</co: ?\\d[^>]{0,24}>'
      ].join("|"),
      "y"
    ),
    ahead: 100,
    excusedBy: [
      ...WORKED_ON,
      askedAbout("citation markers", /citation.{0,12}(?:marker|token|format|syntax)|引用标记/i),
      quoted,
      context(
        "a sentence that names it",
        (site) => /^ (?:is|are|means|markers?|tokens?)\b/.test(after(site)) || /\b(?:e\.g\.,?|like|such as) $/.test(before(site))
      )
    ]
  }
];

// lib/rules/contextual/index.ts
var CONTEXTUAL = {
  keywordRule: "extra-keyword",
  reach: 88,
  reading: AS_RUNS,
  rules: [
    ...HARMONY_RULES,
    ...TOKEN_RULES,
    ...TAG_RULES,
    ...FRAMING_RULES,
    ...SPAM_RULES,
    ...SCRIPT_RULES,
    ...CHARACTER_RULES,
    ...ENCODING_RULES
  ]
};

// lib/rules/catalog.ts
var RULE_SETS = { classic: CLASSIC, contextual: CONTEXTUAL };
var RULES = [
  ...CLASSIC.rules,
  ...CONTEXTUAL.rules
].map(({ id, family, weight, description }) => ({ id, family, weight, description }));
var last;
function compileRules(settings) {
  const key = JSON.stringify([settings.ruleSet, settings.extraKeywords, settings.disabledRules]);
  if (last?.key !== key) last = { key, rules: new CompiledRules(RULE_SETS[settings.ruleSet], settings) };
  return last.rules;
}

// lib/text/script-aliases.ts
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
var loose = (name) => name.toLowerCase().replace(/[\s_-]/g, "");
function canonicalScript(name) {
  const wanted = loose(name);
  const alias = ALIASES.split(/\s/).find((pair) => loose(pair.slice(0, 5)) === `${wanted}=`);
  return wanted.length === 4 && alias ? alias.slice(5) : SCRIPT_NAMES.find((script2) => loose(script2) === wanted);
}

// lib/config/globs.ts
var import_ignore = __toESM(require_ignore());

// lib/text/path.ts
function segments(path11) {
  const kept = [];
  for (const segment of path11.split(/[\\/]/)) {
    if (segment === "..") kept.pop();
    else if (segment !== "" && segment !== ".") kept.push(segment);
  }
  return kept;
}

// lib/config/globs.ts
var MAX_PATH = 4096;
var MAX_ALTERNATIVES = 64;
var BRACES = /(?<!\\)\{([^{},]*,[^{}]*)\}/;
function alternatives(glob2) {
  const done = [];
  const waiting = [glob2];
  for (let next; (next = waiting.shift()) !== void 0; ) {
    const choices = BRACES.exec(next)?.[1]?.split(",");
    if (!choices) done.push(next);
    for (const choice3 of choices ?? []) waiting.push(next.replace(BRACES, () => choice3));
    if (done.length + waiting.length > MAX_ALTERNATIVES) return void 0;
  }
  return done;
}
function atAnyDepth(glob2) {
  const [, negation = "", rest = ""] = /^(!?)(?:\.\/)?([^]*)$/.exec(glob2) ?? [];
  return negation + (rest.startsWith("/") || rest.startsWith("**/") ? rest : `**/${rest}`);
}
function pathMatcher(globs) {
  const patterns = globs.flatMap((glob2) => alternatives(glob2) ?? glob2).filter((glob2) => glob2.trim() !== "").map(atAnyDepth);
  return (path11) => {
    const relative = path11.length > MAX_PATH ? "" : segments(path11).join("/");
    return relative !== "" && (0, import_ignore.default)({ allowRelativePaths: true }).add(patterns).ignores(relative);
  };
}

// lib/config/declare.ts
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
function list2(of, { items = 256, length = 256, value = [] } = {}) {
  return { kind: "list", of, items, length, default: value };
}
function preset(declared, balanced2) {
  return { ...declared, balanced: balanced2 };
}

// lib/config/settings.ts
var noDefenses = { kind: "defenses", default: { system: [], toolResult: [], user: [] } };
var DECLARED = {
  enabled: flag(true),
  hardBlockRareScripts: preset(flag(true), false),
  allowedScripts: list2("script", { length: 64, value: ["Latin", "Han", "Common", "Inherited", "Greek"] }),
  checkReasoning: flag(false),
  mode: preset(choice("audit", "strip", "reject"), "reject"),
  minScore: count(100, 0, 1e6),
  applyToProviders: list2("text"),
  applyToModels: list2("text"),
  skipProviders: list2("text"),
  skipModels: list2("text"),
  extraKeywords: list2("text", { items: 500, length: 64 }),
  disabledRules: list2("rule", { length: 64 }),
  maxScanLen: count(0, 0, 1e9),
  maxSampleLen: count(120, 0, 4096),
  recordMaxLen: count(8192, 0, 1048576),
  maxResamples: count(0, 0, 5),
  maxRecords: count(100, 1, 1e4),
  ruleSet: preset(choice("classic", "contextual"), "contextual"),
  ignorePaths: list2("glob", { length: 512 }),
  screenToolResults: preset(flag(false), true),
  defenses: preset(noDefenses, {
    system: ["instruction_hierarchy"],
    toolResult: ["random_sequence_enclosure"],
    user: []
  }),
  untrustedTools: list2("text", { value: ["web_search", "web_fetch", "mcp__*"] }),
  auditFile: preset(flag(false), true),
  recoverCalls: preset(flag(false), true),
  stopLoops: preset(flag(false), true),
  resumeTurns: preset(flag(false), true),
  maxRetries: count(2, 0, 5),
  guardActions: preset(choice("off", "ask", "deny"), "ask"),
  allowedHosts: list2("host"),
  allowedWords: list2("text", { items: 500, length: 64 }),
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

// lib/config/limits.ts
var LIMITS = {
  numbers: bySetting((one) => one.kind === "count" ? { min: one.min, max: one.max } : void 0),
  lists: bySetting((one) => one.kind === "list" ? { items: one.items, length: one.length } : void 0),
  defenses: 12,
  body: 256 * 1024
};

// lib/config/schema.ts
var RULE_IDS = RULES.map((rule2) => rule2.id);
var HOOKS = Object.keys(CFG.defenses);
function expected2(allowed) {
  return ({ input }) => `${quote(input)} is not allowed. Expected ${allowed}.`;
}
var flag2 = boolean(expected2("true or false"));
function choice2(choices) {
  const message = expected2(`one of: ${choices.join(", ")}`);
  return pipe(
    string(message),
    check((text3) => choices.some((known2) => known2 === text3.toLowerCase()), message),
    transform((text3) => text3.toLowerCase())
  );
}
function count2(min, max) {
  const message = expected2(`a whole number from ${min} to ${max}`);
  return pipe(number(message), integer(message), minValue(min, message), maxValue(max, message));
}
function list3(most, item) {
  return pipe(
    array(unknown(), expected2("a list")),
    maxLength(most, ({ input }) => `a list of ${input.length} items is not allowed. Expected at most ${most}.`),
    array(item)
  );
}
function texts(items, length, item) {
  const message = expected2(`text of 1 to ${length} characters, not all blank`);
  return list3(items, pipe(string(message), maxLength(length, message), regex(/\S/, message), item));
}
var SCRIPT_EXAMPLES = "Use a name such as Cyrillic, Hiragana, Katakana, Hangul or Arabic, or a code such as Cyrl.";
var script = pipe(
  string(),
  transform((name) => canonicalScript(name) ?? name),
  picklist(
    SCRIPT_NAMES,
    ({ input }) => `${quote(input)} is not a Unicode script. ${suggest(input, SCRIPT_NAMES, { en: SCRIPT_EXAMPLES, zh: SCRIPT_EXAMPLES }).en}`
  )
);
var glob = pipe(
  string(),
  check((text3) => alternatives(text3) !== void 0, expected2(`braces that make at most ${MAX_ALTERNATIVES} globs`))
);
function rule(isTolerated) {
  return pipe(
    string(),
    check(
      (id) => RULE_IDS.includes(id) || isTolerated(id),
      ({ input }) => `${quote(input)} is not a rule. ${suggest(input, RULE_IDS).en}`
    )
  );
}
function defensesAt(hook) {
  const entry2 = custom(
    (input) => checkDefenseEntry(hook, input) === void 0,
    ({ input }) => checkDefenseEntry(hook, input) ?? ""
  );
  return optional(list3(LIMITS.defenses, entry2), () => []);
}
var defenses = pipe(
  custom(isJsonObject, expected2(`an object with any of: ${HOOKS.join(", ")}`)),
  strictObject(
    { system: defensesAt("system"), toolResult: defensesAt("toolResult"), user: defensesAt("user") },
    ({ input }) => `${quote(input)} is not a hook. ${suggest(input, HOOKS).en}`
  )
);
var host = pipe(
  string(),
  regex(/^(?:(?:\*\.)?[\p{L}\p{N}_.-]+|\[[\da-f:.]+\])$/iu, expected2("a host, such as example.com or *.example.com"))
);
function schemaOf(declared, isTolerated) {
  if (declared.kind === "flag") return flag2;
  if (declared.kind === "choice") return choice2(declared.choices);
  if (declared.kind === "count") return count2(declared.min, declared.max);
  if (declared.kind === "defenses") return defenses;
  const items = {
    text: string(),
    script,
    glob,
    host,
    rule: rule(isTolerated)
  };
  const schema = texts(declared.items, declared.length, items[declared.of]);
  return declared.of === "script" ? pipe(
    schema,
    transform((names) => [...new Set(names)])
  ) : schema;
}
function settingSchemas(isTolerated) {
  return bySetting((declared) => schemaOf(declared, isTolerated));
}

// lib/config/check.ts
var SETTING_KEYS = Object.keys(CFG);
var MAX_ISSUES = 20;
var InvalidInput = class extends Error {
  issues;
  constructor(issues) {
    super(issues.map((issue) => issue.message).join(" "));
    this.issues = issues;
  }
};
var isSettingKey = (key) => Object.hasOwn(CFG, key);
function describe(key, { path: path11, message }) {
  const steps = path11?.filter((step) => step.origin === "value") ?? [];
  const place = steps.map((step) => typeof step.key === "number" ? `[${step.key}]` : `.${String(step.key)}`);
  return { key, message: `${key}${place.join("")}: ${message}` };
}
var usualSchemas;
function parse(input, { forgets = false, isTolerated }) {
  if (!isJsonObject(input)) {
    throw new InvalidInput([{ key: "", message: `${quote(input)} is not allowed. Expected an object of settings.` }]);
  }
  const schemas = isTolerated ? settingSchemas(isTolerated) : usualSchemas ??= settingSchemas(() => false);
  const parsed = {};
  const issues = [];
  for (const [key, value] of Object.entries(input)) {
    if (issues.length >= MAX_ISSUES) break;
    if (!isSettingKey(key)) {
      const given = value === null && forgets ? "" : ` (given ${quote(value)})`;
      const message = `${quote(key)}${given} is not a setting. ${suggest(key, SETTING_KEYS).en}`;
      issues.push({ key, message });
    } else if (value === null && forgets) {
      parsed[key] = null;
    } else if (value !== void 0) {
      const result = safeParse(schemas[key], value, { abortPipeEarly: true });
      if (result.success) parsed[key] = result.output;
      else issues.push(...result.issues.map((issue) => describe(key, issue)));
    }
  }
  if (issues.length > 0) throw new InvalidInput(issues.slice(0, MAX_ISSUES));
  return parsed;
}
function parseSaved(settings) {
  return parse(settings, { isTolerated: () => true });
}
function parseChange(change, saved) {
  return parse(change, { forgets: true, isTolerated: (id) => saved.disabledRules?.includes(id) ?? false });
}

// lib/disk/home.ts
var import_node_os = __toESM(require("node:os"));
var import_node_path = __toESM(require("node:path"));

// lib/messages/endings.ts
var PLUGIN = "llm-injection-filter";

// lib/records/record.ts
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

// lib/disk/home.ts
function dataFolder(dshHomePath) {
  if (typeof dshHomePath === "function") return dshHomePath(PLUGIN);
  const home = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : "~/.dsh";
  return import_node_path.default.resolve(
    home.replace(/^~(?=$|[\\/])/, () => import_node_os.default.homedir()),
    PLUGIN
  );
}

// lib/disk/settings-file.ts
var import_node_fs4 = __toESM(require("node:fs"));
var import_node_path4 = __toESM(require("node:path"));

// lib/disk/replace.ts
var import_node_fs3 = __toESM(require("node:fs"));
var import_node_path3 = __toESM(require("node:path"));
var import_promises = require("node:timers/promises");

// lib/disk/claim.ts
var import_node_crypto = require("node:crypto");
var import_node_fs2 = __toESM(require("node:fs"));
var import_node_path2 = __toESM(require("node:path"));
var STALE_MS = 5e3;
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}
function isHeld(file, pid) {
  const stats = import_node_fs2.default.statSync(file, { throwIfNoEntry: false });
  if (stats && isRunning(pid) && Math.abs(Date.now() - stats.mtimeMs) < STALE_MS) return true;
  import_node_fs2.default.rmSync(file, { force: true });
  return false;
}
function withClaim(target, use) {
  const folder = import_node_path2.default.dirname(target);
  const prefix = `.${import_node_path2.default.basename(target)}.claim-`;
  const own = `${prefix}${process.pid}-${(0, import_node_crypto.randomUUID)()}`;
  const file = import_node_path2.default.join(folder, own);
  const fd = import_node_fs2.default.openSync(file, "wx", 384);
  try {
    const rivals = import_node_fs2.default.readdirSync(folder).filter((name) => name.startsWith(prefix) && name !== own);
    const held = rivals.some((name) => isHeld(import_node_path2.default.join(folder, name), parseInt(name.slice(prefix.length), 10)));
    return held ? void 0 : use({ fd, file });
  } finally {
    import_node_fs2.default.closeSync(fd);
    import_node_fs2.default.rmSync(file, { force: true });
  }
}

// lib/disk/replace.ts
function linkTarget(file) {
  const real = unlessMissing(() => import_node_fs3.default.realpathSync(file));
  if (real !== void 0) return real;
  if (!unlessMissing(() => import_node_fs3.default.lstatSync(file))?.isSymbolicLink()) return file;
  return linkTarget(import_node_path3.default.resolve(import_node_fs3.default.realpathSync(import_node_path3.default.dirname(file)), import_node_fs3.default.readlinkSync(file)));
}
function commit({ fd, file }, target, text3) {
  const existing = import_node_fs3.default.statSync(target, { throwIfNoEntry: false });
  if (existing) {
    import_node_fs3.default.accessSync(target, import_node_fs3.default.constants.W_OK);
    if (import_node_fs3.default.fstatSync(fd).mode !== existing.mode) import_node_fs3.default.fchmodSync(fd, existing.mode);
  }
  import_node_fs3.default.writeFileSync(fd, text3);
  import_node_fs3.default.fsyncSync(fd);
  try {
    import_node_fs3.default.renameSync(file, target);
    return true;
  } catch (error) {
    if (codeOf(error) === "ENOENT" || process.platform === "win32" && codeOf(error) === "EPERM") return false;
    throw error;
  }
}
async function replaceFile(file, write) {
  const target = linkTarget(file);
  import_node_fs3.default.mkdirSync(import_node_path3.default.dirname(target), { recursive: true, mode: 448 });
  const deadline = performance.now() + 2 * STALE_MS;
  const attempt = (claim) => {
    const text3 = write();
    return text3 === void 0 || commit(claim, target, text3);
  };
  while (!withClaim(target, attempt)) {
    if (performance.now() > deadline) throw new Error("another process keeps it busy");
    await (0, import_promises.setTimeout)(Math.random() * 30);
  }
}

// lib/disk/encoding.ts
var SNIFFED = 4096;
function encodingOf(bytes) {
  if (bytes[0] === 255 && bytes[1] === 254) return "utf-16le";
  if (bytes[0] === 254 && bytes[1] === 255) return "utf-16be";
  if (!bytes.subarray(0, SNIFFED).includes(0)) return "utf-8";
  const units = Math.min(bytes.length, SNIFFED) >> 1;
  const isAscii = (byte) => byte >= 32 && byte < 127 || byte === 9 || byte === 10 || byte === 13;
  let little = 0;
  let big = 0;
  for (let at = 0; at < units * 2; at += 2) {
    if (bytes[at + 1] === 0 && isAscii(bytes[at])) little++;
    if (bytes[at] === 0 && isAscii(bytes[at + 1])) big++;
  }
  if (Math.max(little, big) < Math.max(2, units / 2)) return "utf-8";
  return little > big ? "utf-16le" : "utf-16be";
}
function decodeUnicode(bytes) {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return void 0;
  }
}

// lib/disk/settings-format.ts
var VERSION = 1;
function formatSettings(settings) {
  return `${JSON.stringify({ version: VERSION, settings }, void 0, 2)}
`;
}
function broken(text3, offset, why) {
  const lines = text3.slice(0, Math.max(0, offset)).split(/\r\n|\r|\n/);
  const column = lines.at(-1).length + 1;
  return { problem: { kind: "broken", message: `is broken at line ${lines.length}, column ${column}: ${why}` } };
}
function notJson(text3) {
  const offset = jsonFaultOffset(text3);
  if (offset === text3.length) return broken(text3, offset, "the JSON ends too soon.");
  return broken(text3, offset, `JSON cannot have ${quote(String.fromCodePoint(text3.codePointAt(offset)))} there.`);
}
function parseSettings(bytes) {
  const text3 = decodeUnicode(bytes);
  if (text3 === void 0) {
    const lossy = bytes.toString();
    return broken(lossy, lossy.indexOf("\uFFFD"), "this is not UTF-8. Save it as UTF-8.");
  }
  const json2 = tryParseJson(text3);
  if (json2 === void 0) return notJson(text3);
  const brokenAtKey = (key, why) => broken(text3, text3.indexOf(JSON.stringify(key)), why);
  const { version: version3, settings, ...others } = isJsonObject(json2) ? json2 : {};
  if (typeof version3 === "number" && version3 > VERSION) {
    const message = `has version ${version3}, and this plugin reads version ${VERSION}. Upgrade the plugin.`;
    return { problem: { kind: "newer", message } };
  }
  const [stray] = Object.keys(others);
  if (version3 !== VERSION || !isJsonObject(settings) || stray !== void 0) {
    const key = stray ?? (version3 === VERSION ? "settings" : "version");
    return brokenAtKey(key, `expected {"version": ${VERSION}, "settings": {...}} and nothing else.`);
  }
  try {
    return { saved: parseSaved(settings) };
  } catch (error) {
    if (error instanceof InvalidInput) return brokenAtKey(error.issues[0].key, error.message);
    throw error;
  }
}

// lib/disk/settings-file.ts
var MAX_BYTES = 8 * 1024 * 1024;
var NO_FILE = { exists: false, saved: {} };
var NotSaved = class extends Error {
  kind;
  constructor({ kind, message }) {
    super(`Nothing was saved: ${message}`);
    this.kind = kind;
  }
};
var SettingsFile = class {
  path;
  snapshot = NO_FILE;
  /** What `snapshot` was made from. Content is compared, as time stamps can miss a quick second write. */
  bytes;
  constructor(folder) {
    this.path = import_node_path4.default.join(folder, "settings.json");
  }
  /** What is on the disk now: the same object until that changes. Never throws. */
  read() {
    try {
      const bytes = unlessMissing(() => this.readBytes());
      if (!bytes) this.snapshot = NO_FILE;
      else if (!this.bytes?.equals(bytes)) this.snapshot = this.snapshotOf(parseSettings(bytes));
      this.bytes = bytes;
    } catch (error) {
      const failed = this.snapshotOf({ problem: { kind: "disk", message: `cannot be read (${messageOf(error)}).` } });
      if (failed.problem?.message !== this.snapshot.problem?.message) this.snapshot = failed;
      this.bytes = void 0;
    }
    return this.snapshot;
  }
  /** Lays `input` over what is saved. Throws `InvalidInput` or `NotSaved`. Returns the path of a copy, if it made one. */
  async save(input, { reset, overwrite, restore } = {}) {
    const change = parseChange(input, this.read().saved);
    let copy;
    try {
      await replaceFile(this.path, () => {
        const { exists, saved, problem } = this.read();
        if (restore && exists) return void 0;
        if (problem && (!overwrite || problem.kind === "disk")) throw new NotSaved(problem);
        if (problem) copy = this.keepCopy();
        const entries = Object.entries({ ...reset ? {} : saved, ...change });
        return formatSettings(Object.fromEntries(entries.filter(([, value]) => value !== null)));
      });
    } catch (error) {
      if (error instanceof NotSaved) throw error;
      throw new NotSaved({ kind: "disk", message: `${this.path} cannot be written (${messageOf(error)}).` });
    }
    return copy;
  }
  readBytes() {
    const stats = import_node_fs4.default.statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return void 0;
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size > MAX_BYTES) throw new Error("it is too large");
    return import_node_fs4.default.readFileSync(this.path);
  }
  snapshotOf(content) {
    if ("saved" in content) return { exists: true, saved: content.saved };
    const problem = { kind: content.problem.kind, message: `${this.path} ${content.problem.message}` };
    return { exists: true, saved: this.snapshot.saved, problem };
  }
  keepCopy() {
    const copy = `${this.path}.${(/* @__PURE__ */ new Date()).toISOString().replace(/[-:.]/g, "")}.bak`;
    import_node_fs4.default.copyFileSync(this.path, copy, import_node_fs4.default.constants.COPYFILE_EXCL);
    return copy;
  }
};

// lib/cli/terminal.ts
var import_node_events = require("node:events");
var PROGRAM = "dsh-llm-injection-filter";
var EXIT = { clean: 0, findings: 1, error: 2 };
var isLive = (stream) => stream.isTTY && process.env.TERM !== "dumb";
var STYLES = { bold: 1, dim: 2, red: 31, yellow: 33 };
function styled(style, text3) {
  const inert = escapeUnsafe(text3);
  return isLive(process.stdout) && !process.env.NO_COLOR ? `\x1B[${STYLES[style]}m${inert}\x1B[0m` : inert;
}
function marked({ sample, hit }) {
  const around2 = (text3) => escapeUnsafe(text3.replaceAll("	", " "));
  const middle = hit.end > hit.start ? styled("red", `\xBB${sample.slice(hit.start, hit.end)}\xAB`) : "";
  return around2(sample.slice(0, hit.start)) + middle + around2(sample.slice(hit.end));
}
var PROGRESS = { after: 500, every: 100 };
var progressDue = performance.now() + PROGRESS.after;
var progressShown = false;
function showProgress(describe3) {
  if (!isLive(process.stderr) || performance.now() < progressDue) return;
  process.stderr.write(`\r${describe3()}\x1B[K`);
  progressDue = performance.now() + PROGRESS.every;
  progressShown = true;
}
function clearProgress() {
  if (progressShown) process.stderr.write("\r\x1B[K");
  progressShown = false;
}
async function print(text3) {
  clearProgress();
  if (!process.stdout.write(text3)) await (0, import_node_events.once)(process.stdout, "drain");
}
function note(text3) {
  clearProgress();
  process.stderr.write(`${escapeUnsafe(text3)}
`);
}
function warn(text3) {
  note(`${PROGRAM}: ${text3}`);
}
function exitWhenUnread() {
  process.stdout.on("error", (error) => {
    if (codeOf(error) === "EPIPE") process.exit();
    warn(`cannot write the output (${error.message})`);
    process.exit(EXIT.error);
  });
}

// lib/cli/config.ts
var OVERWRITE = "--overwrite";
var OPERANDS = { set: ["KEY", "VALUE"], unset: ["KEY"], preset: ["strict|balanced"] };
var KEY_WIDTH = Math.max(...SETTING_KEYS.map((key) => key.length));
function readSaved(file = new SettingsFile(dataFolder())) {
  const { saved, problem } = file.read();
  if (problem) throw new Error(problem.message);
  return saved;
}
function valueOf(key, text3) {
  const isList = isSettingKey(key) && Array.isArray(CFG[key]);
  const json2 = tryParseJson(isSettingKey(key) && typeof CFG[key] === "boolean" ? text3.toLowerCase() : text3);
  if (!isList || Array.isArray(json2)) return json2 ?? text3;
  if (/^\s*\[/.test(text3) && /[\],]\s*$/.test(text3)) return text3;
  const items = text3.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return items.map((item) => item.trim()).filter(Boolean);
}
function changeOf([verb = "", ...operands]) {
  const action = oneOf("config", verb, ["set", "unset", "preset"]);
  if (operands.length !== OPERANDS[action].length) {
    throw new Error(`expected: ${PROGRAM} config ${action} ${OPERANDS[action].join(" ")}`);
  }
  const [key = "", text3 = ""] = operands;
  if (action === "preset") return PRESETS[oneOf("config preset", key, ["strict", "balanced"])];
  return { [key]: action === "set" ? valueOf(key, text3) : null };
}
async function list4(keys, saved) {
  for (const key of keys) {
    const source = key in saved ? styled("bold", "saved  ") : styled("dim", "default");
    await print(`${key.padEnd(KEY_WIDTH)}  ${source}  ${inertJson(saved[key] ?? CFG[key])}
`);
  }
}
async function save(file, change, overwrite) {
  try {
    const copy = await file.save(change, { overwrite });
    if (copy) note(`The old file is kept as ${copy}`);
  } catch (error) {
    if (!(error instanceof NotSaved) || error.kind === "disk") throw error;
    throw new Error(`${error.message} To replace the file and keep a copy, add ${OVERWRITE}.`);
  }
}
async function config(args) {
  const words = args.filter((word) => word !== OVERWRITE);
  const file = new SettingsFile(dataFolder());
  if (words.length > 0) {
    const change = changeOf(words);
    await save(file, change, args.includes(OVERWRITE));
    await list4(Object.keys(change).filter(isSettingKey), readSaved(file));
  } else {
    await list4(SETTING_KEYS, readSaved(file));
    await print(`
Saved in ${escapeUnsafe(file.path)}${file.read().exists ? "" : " (not there yet)"}
`);
    await print("A profile's row config is not visible here. It overrides a default, but not a saved value.\n");
  }
  return EXIT.clean;
}

// lib/cli/scan/legacy.ts
var HIGH_BYTE = /[\x80-\xff]/g;
var UTF8_RUN = /(?:[\xe0-\xef][\x80-\xbf]{2}){2}/;
var GBK_PAIR = /[\xa1-\xa3\xb0-\xf7][\xa1-\xfe]/g;
var GBK_WORD = /(?:[\xb0-\xd7][\xa1-\xfe]){2}/;
function asUtf8(line) {
  if (!UTF8_RUN.test(line)) return void 0;
  const text3 = Buffer.from(line, "latin1").toString();
  return text3.includes("\uFFFD") ? void 0 : text3;
}
function isGbk(text3) {
  const highBytes = (part) => part.length - part.replace(HIGH_BYTE, "").length;
  return GBK_WORD.test(text3) && highBytes(text3.replace(GBK_PAIR, "")) <= highBytes(text3) / 10;
}
function decodeLegacy(bytes) {
  const lines = bytes.toString("latin1").split("\n");
  const gbk = isGbk(lines.filter((line) => asUtf8(line) === void 0).join("\n")) && new TextDecoder("gbk");
  const decode = (line) => gbk ? gbk.decode(Buffer.from(line, "latin1")).replace(/[\ufffd\p{Co}]/gu, "?") : line.replace(/[\x80-\xbf]/g, "?");
  return lines.map((line) => asUtf8(line) ?? decode(line)).join("\n");
}

// lib/cli/scan/content.ts
var MAX_MEGABYTES = 10;
var MAX_BYTES2 = MAX_MEGABYTES * 1024 * 1024;
var HEADER = 16;
function countControls(bytes) {
  let count3 = 0;
  for (const byte of bytes) if (byte < 9 || byte > 13 && byte < 32 && byte !== 27) count3++;
  return count3;
}
function isBinary(bytes, isUtf8) {
  const firstNul = bytes.indexOf(0);
  if (firstNul < 0 && isUtf8) return false;
  if (firstNul >= 0 && (!isUtf8 || firstNul < HEADER)) return true;
  return countControls(bytes) > Math.max(1, bytes.length / 100);
}
function contentOf(bytes) {
  const unicode = decodeUnicode(bytes);
  const binary = encodingOf(bytes) === "utf-8" ? isBinary(bytes, unicode !== void 0) : unicode?.includes("\0");
  if (binary) return { skipped: "binary" };
  const text3 = unicode ?? decodeLegacy(bytes);
  return { text: text3.includes("\n") ? text3 : text3.replaceAll("\r", "\n") };
}

// lib/cli/help.ts
var OVERVIEW = `Usage: ${PROGRAM} <command> [options]

  scan      find leaked tokens, spam and stray scripts in files or Git history
  tail      read what the plugin has found
  config    show or change the saved settings

  -h, --help    this page; after a command, its options
  --version

Examples:
  ${PROGRAM} scan src docs
  ${PROGRAM} scan --staged
  ${PROGRAM} scan --history main..HEAD
  ${PROGRAM} tail -f --action blocked
  ${PROGRAM} config preset balanced`;
var HELP = {
  scan: `Usage: ${PROGRAM} scan [options] [paths...]
       ${PROGRAM} scan --staged [paths...]
       ${PROGRAM} scan --history [range [paths...]]

Reads files, folders (the current one by default) or - for standard input.
Honours .gitignore, .injectionfilterignore and the saved ignorePaths.
Binary files and files above ${MAX_MEGABYTES} MB are skipped and counted.

  --staged           the lines added in Git's index
  --history          the lines that each commit of the range added (default HEAD)
  --ignore GLOB      skip what matches; may be repeated
  --rules SET        contextual (default) or classic
  --format FORMAT    text (default), json or sarif

Exit status: 0 clean, 1 findings, 2 an error.

Examples:
  ${PROGRAM} scan . --ignore "*.snap"
  ${PROGRAM} scan --history v1.0..HEAD src
  ${PROGRAM} scan --format sarif > findings.sarif`,
  tail: `Usage: ${PROGRAM} tail [options] [file|-]

Prints records, oldest first: from the audit file by default, or from a file or
standard input that holds the plugin's log lines among others.

  -f, --follow       wait for more, across rotation
  -n, --lines N      start with the last N records only
  --action ACTION    blocked, rejected, stripped, logged or flagged
  --rule RULE        a rule's id, a family, or HARD_BLOCK
  --model TEXT       part of provider/model
  --session TEXT     part of a session's id
  --json             one JSON object a line

A filter may be repeated, to accept any of its values.

Examples:
  ${PROGRAM} tail -f -n 10
  ${PROGRAM} tail --action blocked --model deepseek --json
  dsh web 2>&1 | ${PROGRAM} tail -`,
  config: `Usage: ${PROGRAM} config
       ${PROGRAM} config set KEY VALUE
       ${PROGRAM} config unset KEY
       ${PROGRAM} config preset strict|balanced

Shows or changes the saved settings. A running host follows at once.
A list is items with commas between them, or JSON. defenses is JSON.

  --overwrite    replace a settings file that cannot be understood, keeping a copy

Examples:
  ${PROGRAM} config set mode reject
  ${PROGRAM} config set allowedScripts Latin,Han,Common,Inherited,Cyrillic
  ${PROGRAM} config unset mode`
};

// lib/cli/scan/changes.ts
var import_node_path7 = __toESM(require("node:path"));

// lib/cli/scan/git.ts
var import_node_child_process = require("node:child_process");

// lib/cli/scan/byte-reader.ts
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
  async take(count3) {
    const parts = [];
    await this.skip(count3, (part) => parts.push(part));
    return Buffer.concat(parts);
  }
  async skip(count3, each) {
    for (let left = count3; left > 0; ) {
      if (!await this.hasMore()) throw new Error("the output of git ended too soon");
      const part = this.advance(left);
      left -= part.length;
      each?.(part);
    }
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

// lib/cli/scan/git.ts
var MAX_COMPLAINT = 2e3;
var Git = class {
  process;
  reader;
  /** Why it failed, if it did. */
  failure;
  constructor(folder, args) {
    const child = (0, import_node_child_process.spawn)("git", ["--literal-pathspecs", ...args], { cwd: folder, windowsHide: true });
    let complaint = "";
    child.stderr.setEncoding("utf8").on("data", (text3) => {
      complaint = (complaint + text3).slice(0, MAX_COMPLAINT);
    });
    child.stdin.on("error", () => {
    });
    this.process = child;
    this.failure = new Promise((resolve) => {
      child.on("error", (error) => resolve(codeOf(error) === "ENOENT" ? "it is not on the PATH" : error.message));
      child.on("close", (status) => resolve(status === 0 ? void 0 : complaint.trim().replaceAll("\n", " ")));
    });
  }
  /** Made when first wanted, so that the output may be piped elsewhere instead. */
  get output() {
    return this.reader ??= new ByteReader(this.process.stdout);
  }
  /** Waits for the end, and throws what git said if it failed. */
  async succeeded() {
    const failure = await this.failure;
    if (failure !== void 0) throw new Error(`git failed: ${failure || "it gave no reason"}`);
  }
  stop() {
    this.process.stdin.destroy();
    this.process.stdout.destroy();
  }
};
async function askGit(question) {
  const git = new Git(".", ["rev-parse", question]);
  const answer = await git.output.until("\n");
  await git.succeeded();
  return answer ?? "";
}

// lib/cli/scan/ignores.ts
var import_node_fs5 = __toESM(require("node:fs"));
var import_node_path5 = __toESM(require("node:path"));
var import_ignore2 = __toESM(require_ignore());
var OWN_LIST = ".injectionfilterignore";
var GIT_LISTS = [".git/info/exclude", ".gitignore"];
var newPatterns = () => (0, import_ignore2.default)({ ignorecase: process.platform !== "linux", allowRelativePaths: true });
function readList(file) {
  const bytes = unlessMissing(() => import_node_fs5.default.statSync(file, { throwIfNoEntry: false })?.isFile() && import_node_fs5.default.readFileSync(file));
  return bytes ? decodeUnicode(bytes) ?? bytes.toString() : "";
}
var Ignores = class _Ignores {
  lists;
  folder;
  /** Innermost first, as the innermost has the last word. */
  layers;
  constructor(lists, folder, outer = []) {
    const text3 = lists.map((list5) => readList(import_node_path5.default.join(folder, list5))).join("\n");
    this.lists = lists;
    this.folder = folder;
    this.layers = text3.trim() ? [{ patterns: newPatterns().add(text3), prefix: "" }, ...outer] : outer;
  }
  /** `entry` is a name, with a slash after it if it is a folder's. */
  excludes(entry2) {
    for (const { patterns, prefix } of this.layers) {
      const { ignored, unignored } = patterns.test(prefix + entry2);
      if (ignored || unignored) return ignored;
    }
    return false;
  }
  /** The same for a subfolder, whose entries are then judged on their own even if it was excluded. */
  enter(name) {
    const layers = this.layers.map((layer) => {
      const prefix = `${layer.prefix}${name}/`;
      const patterns = newPatterns().add(layer.patterns);
      if (patterns.ignores(prefix)) patterns.add(`!/${prefix.replace(/[\\*?[\]]/g, "\\$&")}`);
      return { patterns, prefix };
    });
    return new _Ignores(this.lists, import_node_path5.default.join(this.folder, name), layers);
  }
  /** Whether the entry at the end of `steps`, or a folder on the way to it, is excluded. */
  excludesPath([step = "", ...rest]) {
    if (rest.length === 0) return this.excludes(step);
    return this.excludes(`${step}/`) || this.enter(step).excludesPath(rest);
  }
};

// lib/cli/scan/paths.ts
var import_node_path6 = __toESM(require("node:path"));
function stepsBetween(folder, target) {
  return import_node_path6.default.relative(folder, target).split(import_node_path6.default.sep).filter(Boolean);
}
function isInside(folder, target) {
  const relative = import_node_path6.default.relative(folder, target);
  return relative.split(import_node_path6.default.sep)[0] !== ".." && !import_node_path6.default.isAbsolute(relative);
}
var withSlashes = (file) => file.replaceAll(import_node_path6.default.sep, "/");

// lib/cli/scan/changes.ts
var RAW = ["--raw", "-z", "--no-abbrev", "--find-renames"];
async function* parseRaw(output) {
  let commit2;
  for (let field; (field = await output.until("\0")) !== void 0; ) {
    const parents = field.lastIndexOf(":") + 1;
    if (parents === 0) {
      commit2 = field;
      continue;
    }
    const words = field.slice(parents).split(" ");
    if (parents === 1 && /^[RC]/.test(words.at(-1))) await output.until("\0");
    const file = await output.until("\0") ?? "";
    const blobs = words.slice(parents + 1, -1).map((blob2, side) => words[side].startsWith("100") ? blob2 : "");
    const blob = blobs.pop();
    if (blob && !blobs.includes(blob)) yield { commit: commit2, file, blob, earlier: blobs.filter(Boolean) };
  }
}
async function readBlob(catFile, blob) {
  const { output } = catFile;
  catFile.process.stdin.write(`${blob}
`);
  const header = await output.until("\n");
  if (header === void 0) await catFile.succeeded();
  const size = Number(header?.split(" ")[2]);
  if (Number.isNaN(size)) throw new Error(`git cannot read the blob ${blob}`);
  const bytes = size > MAX_BYTES2 ? await output.skip(size) : await output.take(size);
  await output.skip(1);
  return bytes ? contentOf(bytes) : { skipped: "large" };
}
async function* changed(top, commands, isExcluded) {
  const catFile = new Git(top, ["cat-file", "--batch"]);
  const textOf = async (blob) => {
    const content = await readBlob(catFile, blob);
    return "text" in content ? content.text : "";
  };
  try {
    for await (const change of parseRaw(commands.at(-1).output)) {
      if (isExcluded(change.file) || new Ignores([OWN_LIST], top).excludesPath(change.file.split("/"))) continue;
      yield {
        file: withSlashes(import_node_path7.default.relative(".", import_node_path7.default.join(top, change.file))),
        commit: change.commit,
        content: await readBlob(catFile, change.blob),
        async earlier() {
          const texts2 = [];
          for (const blob of change.earlier) texts2.push(await textOf(blob));
          return texts2;
        }
      };
    }
    await Promise.all(commands.map((command) => command.succeeded()));
  } finally {
    for (const command of [...commands, catFile]) command.stop();
  }
}
async function locate2(paths) {
  const top = import_node_path7.default.resolve(await askGit("--show-cdup"));
  return { top, pathspec: ["--", ...paths.map((given) => withSlashes(import_node_path7.default.relative(top, given)) || ".")] };
}
async function* stagedFiles(paths, isExcluded) {
  const { top, pathspec } = await locate2(paths);
  yield* changed(top, [new Git(top, ["diff", "--cached", ...RAW, ...pathspec])], isExcluded);
}
async function* committedFiles([range, ...paths], isExcluded) {
  const { top, pathspec } = await locate2(paths);
  if (await askGit("--is-shallow-repository") === "true") {
    warn("this clone is shallow, so its oldest commit seems to add every line. `git fetch --unshallow` gets the rest.");
  }
  const revisions = range === void 0 ? ["--ignore-missing", "HEAD"] : ["--end-of-options", range];
  const commits = new Git(top, ["rev-list", "--reverse", "--topo-order", ...revisions, "--"]);
  const diffs = new Git(top, ["diff-tree", "--stdin", "-r", "-c", "--root", ...RAW, ...pathspec]);
  commits.process.stdout.pipe(diffs.process.stdin);
  yield* changed(top, [commits, diffs], isExcluded);
}

// lib/cli/scan/files.ts
var import_node_fs6 = __toESM(require("node:fs"));
var import_node_path8 = __toESM(require("node:path"));
function readFile(file, location) {
  try {
    const isLarge = import_node_fs6.default.statSync(location).size > MAX_BYTES2;
    return { file, content: isLarge ? { skipped: "large" } : contentOf(import_node_fs6.default.readFileSync(location)) };
  } catch (error) {
    return { file, content: { error: messageOf(error) } };
  }
}
async function readPipe(name, pipe2) {
  const chunks = [];
  let size = 0;
  for await (const chunk of pipe2) {
    size += chunk.length;
    if (size > MAX_BYTES2) throw new Error(`${name} holds more than ${MAX_MEGABYTES} MB`);
    chunks.push(chunk);
  }
  return contentOf(Buffer.concat(chunks));
}
function* walk(folder, isExcluded) {
  let entries;
  try {
    entries = import_node_fs6.default.readdirSync(folder.location, { withFileTypes: true, encoding: "buffer" });
  } catch (error) {
    return yield { file: folder.shown, content: { error: messageOf(error) } };
  }
  for (const entry2 of entries.sort((a, b) => a.name.compare(b.name))) {
    const name = entry2.name.toString();
    const step = entry2.isDirectory() ? `${name}/` : name;
    const prefix = folder.prefix + step;
    if (name === ".git" || isExcluded(prefix) || folder.ignores.some((list5) => list5.excludes(step))) continue;
    const location = Buffer.concat([folder.location, Buffer.from(import_node_path8.default.sep), entry2.name]);
    const shown = import_node_path8.default.posix.join(folder.shown, name);
    if (entry2.isFile()) yield readFile(shown, location);
    else if (entry2.isDirectory()) {
      yield* walk({ location, shown, prefix, ignores: folder.ignores.map((list5) => list5.enter(name)) }, isExcluded);
    }
  }
}
function projectOf(folder) {
  for (let above = folder; ; above = import_node_path8.default.dirname(above)) {
    if (import_node_fs6.default.existsSync(import_node_path8.default.join(above, ".git"))) return above;
    if (above === import_node_path8.default.dirname(above)) return isInside(".", folder) ? process.cwd() : folder;
  }
}
async function* named(given, stats, isExcluded) {
  const target = import_node_path8.default.resolve(given);
  const project = projectOf(stats.isDirectory() ? target : import_node_path8.default.dirname(target));
  const steps = stepsBetween(project, target);
  const shown = withSlashes(isInside(".", target) ? import_node_path8.default.relative(".", target) || "." : import_node_path8.default.normalize(given));
  const own = new Ignores([OWN_LIST], project);
  if (stats.isDirectory()) {
    const prefix = steps.map((step) => `${step}/`).join("");
    if (prefix && own.excludesPath([...steps.slice(0, -1), `${steps.at(-1)}/`])) return;
    const ignores = [own, new Ignores(GIT_LISTS, project)].map((top) => steps.reduce((at, step) => at.enter(step), top));
    yield* walk({ location: Buffer.from(target), shown, prefix, ignores }, isExcluded);
  } else if (!isExcluded(steps.join("/")) && !own.excludesPath(steps)) {
    yield stats.isFile() ? readFile(shown, target) : { file: shown, content: await readPipe(shown, import_node_fs6.default.createReadStream(target)) };
  }
}
function nearestOf(targets, file) {
  return targets.has(file) || file === import_node_path8.default.dirname(file) ? file : nearestOf(targets, import_node_path8.default.dirname(file));
}
async function* filesAt(paths, isExcluded) {
  const byTarget = new Map(paths.map((given) => [given === "-" ? given : import_node_path8.default.resolve(given), given]));
  for (const [target, given] of byTarget) {
    if (given === "-") {
      yield { file: "<stdin>", content: await readPipe("standard input", process.stdin) };
      continue;
    }
    const stats = unlessMissing(() => import_node_fs6.default.statSync(given));
    if (!stats) yield { file: given, content: { error: "no such file or folder" } };
    for await (const subject of stats ? named(given, stats, isExcluded) : []) {
      if (nearestOf(byTarget, import_node_path8.default.resolve(subject.file)) === target) yield subject;
    }
  }
}

// lib/rules/scan-text.ts
function groupsIn(text3, rules, source, minScore) {
  if (source.surface === "tool") return rules.set.reading.evidence(rules, [{ text: text3, source }], minScore).groups;
  return scanWhole(rules, source, minScore, text3).groups.map((group) => group.hits);
}
function scanText(text3, options = {}) {
  const { ruleSet = "contextual", minScore = LEAK, extraKeywords = [], disabledRules = [] } = options;
  const { file, user, replaced, surface = file === void 0 ? "text" : "tool" } = options;
  const rules = compileRules({ ruleSet, extraKeywords, disabledRules });
  const found = groupsIn(text3, rules, { surface, file, user, replaced }, minScore).flatMap((hits) => {
    const score = scoreOf(rulesOf(hits), surface);
    if (score < minScore) return [];
    return hits.map(({ rule: rule2, start, end }) => ({
      rule: rule2.id,
      family: rule2.family,
      weight: rule2.weight,
      score,
      start,
      end
    }));
  });
  const distinct = new Map(found.map((finding) => [`${finding.rule} ${finding.start} ${finding.end}`, finding]));
  const findings = [...distinct.values()].sort((a, b) => a.start - b.start);
  return { score: findings.reduce((highest, { score }) => Math.max(highest, score), 0), findings };
}

// lib/cli/scan/added-lines.ts
var linesOf = (text3) => text3.replace(/[ \t\r]+/g, "").split("\n");
var KEYS = [
  (lines, at) => `${lines[at - 1]}
${lines[at]}
${lines[at + 1]}`,
  (lines, at) => `${lines[at - 1]}
${lines[at]}`,
  (lines, at) => lines[at]
];
function addedLines(before2, after2) {
  const oldLines = linesOf(before2);
  const newLines = linesOf(after2);
  let spare = [...oldLines.keys()];
  let added = [...newLines.keys()];
  for (const keyOf of KEYS) {
    const byKey = /* @__PURE__ */ new Map();
    for (const at of spare) {
      const key = keyOf(oldLines, at);
      if (!byKey.get(key)?.push(at)) byKey.set(key, [at]);
    }
    added = added.filter((at) => byKey.get(keyOf(newLines, at))?.pop() === void 0);
    spare = [...byKey.values()].flat();
  }
  return new Set(added.map((at) => at + 1));
}

// lib/cli/scan/findings.ts
var SAMPLE_LENGTH = 120;
function lineStarts(text3) {
  const starts = [0];
  for (let at = text3.indexOf("\n"); at >= 0; at = text3.indexOf("\n", at + 1)) starts.push(at + 1);
  starts.push(text3.length + 1);
  return starts;
}
var lineAt = (starts, offset) => pieceAt(starts, offset) + 1;
function touches(lines, first, last2) {
  for (let line = first; line <= last2; line++) if (lines.has(line)) return true;
  return false;
}
function runsOf(hits, starts) {
  const runs = [];
  for (const hit of hits) {
    const run2 = runs.at(-1);
    if (!run2 || hit.start - run2.end > SAMPLE_LENGTH || lineAt(starts, hit.start) > lineAt(starts, run2.end - 1)) {
      runs.push({ ...hit, rules: /* @__PURE__ */ new Set([hit.rule]) });
      continue;
    }
    if (hit.weight > run2.weight) Object.assign(run2, { rule: hit.rule, family: hit.family, weight: hit.weight });
    run2.rules.add(hit.rule);
    run2.score = Math.max(run2.score, hit.score);
    run2.end = Math.max(run2.end, hit.end);
  }
  return runs;
}
async function* findingsIn(subject, text3, options) {
  const { file, commit: commit2 } = subject;
  const { findings: hits } = scanText(text3, { ...options, surface: "tool", file });
  if (hits.length === 0) return;
  const starts = lineStarts(text3);
  const additions = (await subject.earlier?.())?.map((before2) => addedLines(before2, text3)) ?? [];
  const isAdded = ({ start, end }) => additions.every((added) => touches(added, lineAt(starts, start), lineAt(starts, end - 1)));
  for (const { rule: rule2, family, rules, score, start, end } of runsOf(hits.filter(isAdded), starts)) {
    const line = lineAt(starts, start);
    const endLine = lineAt(starts, end - 1);
    const from = starts[line - 1];
    const lineBreak = starts[endLine] - 1;
    const to = Math.max(end, text3[lineBreak - 1] === "\r" ? lineBreak - 1 : lineBreak);
    const sample = sampleAround(text3.slice(from, to), { start: start - from, end: end - from }, SAMPLE_LENGTH);
    const place = { file, line, column: start - from + 1, endLine, endColumn: end - starts[endLine - 1] + 1 };
    yield { ...place, rule: rule2, family, rules: [...rules], score, commit: commit2, ...sample };
  }
}

// lib/cli/scan/formats.ts
var import_node_path9 = __toESM(require("node:path"));
var import_node_url = require("node:url");
var text = {
  open: () => "",
  finding(finding) {
    const { file, line, column, rule: rule2, score, commit: commit2 } = finding;
    const origin2 = commit2 ? [styled("dim", `commit ${commit2.slice(0, 12)}`)] : [];
    const place = styled("bold", `${file}:${line}:${column}`);
    return `${[place, styled("yellow", rule2), score, ...origin2, marked(finding).trim()].join("  ")}
`;
  },
  between: "",
  close: () => ""
};
var json = {
  open: () => '{"findings":[',
  finding: (finding) => `
${inertJson(finding)}`,
  between: ",",
  close: (summary) => `
],"summary":${inertJson(summary)}}
`
};
function uriOf(file) {
  return import_node_path9.default.isAbsolute(file) ? (0, import_node_url.pathToFileURL)(file).href : file.split("/").map(encodeURIComponent).join("/");
}
var describe2 = (rule2) => RULES.find(({ id }) => id === rule2)?.description.en ?? rule2;
var sarif = {
  open() {
    const rules = RULES.map(({ id, family }) => ({
      id,
      shortDescription: { text: describe2(id) },
      properties: { tags: [family] }
    }));
    const tool = inertJson({ driver: { name: PROGRAM, version, rules } });
    const log = '"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0"';
    return `{${log},"runs":[{"tool":${tool},"columnKind":"utf16CodeUnits","results":[`;
  },
  finding({ file, line, column, endLine, endColumn, rule: rule2, rules, score, commit: commit2 }) {
    const region = { startLine: line, startColumn: column, endLine, endColumn };
    return `
${inertJson({
      ruleId: rule2,
      level: "error",
      // No sample here: viewers turn parts of a message into links.
      message: { text: `${describe2(rule2)} (score ${score}${commit2 ? `, added in ${commit2}` : ""})` },
      locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } }],
      properties: { rules, score, commit: commit2 }
    })}`;
  },
  between: ",",
  close(summary) {
    const invocations = [{ executionSuccessful: summary.errors === 0, properties: summary }];
    return `
],"invocations":${inertJson(invocations)}}]}
`;
  }
};
var FORMATS2 = { text, json, sarif };
var counted = (count3, noun) => `${count3} ${noun}${count3 === 1 ? "" : "s"}`;
function summaryLine({ findings, files, skipped, errors }) {
  return [
    `${counted(findings, "finding")} in ${counted(files, "file")}`,
    skipped.binary && `skipped ${counted(skipped.binary, "binary file")}`,
    skipped.large && `skipped ${counted(skipped.large, "large file")}`,
    errors && counted(errors, "error")
  ].filter(Boolean).join("; ");
}

// lib/cli/scan/command.ts
var OPTIONS = {
  staged: { type: "boolean" },
  history: { type: "boolean" },
  ignore: { type: "string", multiple: true },
  rules: { type: "string" },
  format: { type: "string" }
};
async function report(subjects, options, format) {
  const summary = { findings: 0, files: 0, skipped: { binary: 0, large: 0 }, errors: 0 };
  for await (const subject of subjects) {
    const { file, content } = subject;
    if ("error" in content) {
      summary.errors++;
      warn(`cannot read ${file}: ${content.error}`);
    } else if ("skipped" in content) {
      summary.skipped[content.skipped]++;
      if (content.skipped === "large") warn(`skipped ${file}: larger than ${MAX_MEGABYTES} MB`);
    } else {
      summary.files++;
      for await (const finding of findingsIn(subject, content.text, options)) {
        process.exitCode = EXIT.findings;
        await print((summary.findings++ === 0 ? format.open() : format.between) + format.finding(finding));
      }
    }
    showProgress(() => `Scanning: ${summaryLine(summary)}`);
  }
  await print((summary.findings === 0 ? format.open() : "") + format.close(summary));
  return summary;
}
function withRange(args) {
  const range = optionsIn(args).find((word) => word.startsWith("--history="));
  return range ? [...range.split(/=(.+)/, 2), ...args.filter((word) => word !== range)] : args;
}
async function scan(args) {
  const { values, positionals } = parseArguments(withRange(args), OPTIONS);
  if (values.staged && values.history) throw new Error("--staged and --history cannot be used together.");
  const format = FORMATS2[oneOf("--format", values.format ?? "text", ["text", "json", "sarif"])];
  const ruleSet = oneOf("--rules", values.rules ?? "contextual", ["contextual", "classic"]);
  const { minScore, extraKeywords, disabledRules, ignorePaths = [] } = readSaved();
  const isExcluded = pathMatcher([...ignorePaths, ...values.ignore ?? []]);
  const source = values.staged ? stagedFiles : values.history ? committedFiles : filesAt;
  const subjects = source(source === filesAt && positionals.length === 0 ? ["."] : positionals, isExcluded);
  const summary = await report(subjects, { ruleSet, minScore, extraKeywords, disabledRules }, format);
  note(summaryLine(summary));
  if (summary.errors > 0) return EXIT.error;
  return summary.findings > 0 ? EXIT.findings : EXIT.clean;
}

// lib/cli/tail/command.ts
var import_node_fs9 = __toESM(require("node:fs"));

// lib/disk/audit-file.ts
var import_node_fs7 = __toESM(require("node:fs"));
var import_node_path10 = __toESM(require("node:path"));

// lib/records/audit-line.ts
var VERSION2 = 1;
var version2 = optional(literal(VERSION2));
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
  return `${inertJson({ version: VERSION2, ...fields })}
`;
}
function auditEntry(json2) {
  const result = safeParse(entry, json2);
  if (!result.success) return void 0;
  delete result.output.version;
  return result.output;
}

// lib/disk/audit-file.ts
var ROTATE_AT = 5e6;
var FIRST_STEP = 64 * 1024;
var LINE_FEED = 10;
function endsMidLine(fd) {
  const { size } = import_node_fs7.default.fstatSync(fd);
  const last2 = Buffer.alloc(1);
  return size > 0 && import_node_fs7.default.readSync(fd, last2, 0, 1, size - 1) === 1 && last2[0] !== LINE_FEED;
}
function* linesBackwards(file) {
  const fd = unlessMissing(() => import_node_fs7.default.openSync(file, "r"));
  if (fd === void 0) return;
  try {
    let partial = Buffer.alloc(0);
    for (let unread = import_node_fs7.default.fstatSync(fd).size, step = FIRST_STEP; unread > 0; step *= 2) {
      const block = Buffer.alloc(Math.min(step, unread));
      unread -= block.length;
      import_node_fs7.default.readSync(fd, block, 0, block.length, unread);
      partial = Buffer.concat([block, partial]);
      for (let lineBreak; (lineBreak = partial.lastIndexOf(LINE_FEED)) >= 0; ) {
        yield partial.toString("utf8", lineBreak + 1);
        partial = partial.subarray(0, lineBreak);
      }
    }
    yield partial.toString();
  } finally {
    import_node_fs7.default.closeSync(fd);
  }
}
var AuditFile = class {
  path;
  olderPath;
  constructor(folder) {
    this.path = import_node_path10.default.join(folder, "audit.jsonl");
    this.olderPath = `${this.path}.1`;
  }
  /** Appends whole lines in one write, so that those of two processes cannot mix. */
  append(lines) {
    import_node_fs7.default.mkdirSync(import_node_path10.default.dirname(this.path), { recursive: true, mode: 448 });
    const isFull = () => (import_node_fs7.default.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0) + Buffer.byteLength(lines) > ROTATE_AT;
    if (isFull()) withClaim(this.path, () => isFull() && import_node_fs7.default.renameSync(this.path, this.olderPath));
    const fd = import_node_fs7.default.openSync(this.path, "a+", 384);
    try {
      import_node_fs7.default.writeFileSync(fd, endsMidLine(fd) ? `
${lines}` : lines);
    } finally {
      import_node_fs7.default.closeSync(fd);
    }
  }
  /** Keeps all records so far from being loaded again. Creates no file where there was none. */
  markCleared() {
    if (!import_node_fs7.default.existsSync(this.path) && !import_node_fs7.default.existsSync(this.olderPath)) return;
    this.append(auditLine({ event: "cleared", time: (/* @__PURE__ */ new Date()).toISOString() }));
  }
  /** The last `count` records that were not cleared, oldest first. */
  latest(count3) {
    const records = [];
    for (const file of [this.path, this.olderPath]) {
      for (const line of linesBackwards(file)) {
        const entry2 = auditEntry(tryParseJson(line.trim()));
        if (!entry2) continue;
        if ("event" in entry2 || records.push(entry2) === count3) return records.reverse();
      }
    }
    return records.reverse();
  }
};

// lib/records/ring.ts
var Ring = class {
  slots = [];
  /** The slot of the oldest record, once all are in use. */
  oldest = 0;
  size;
  constructor(size) {
    this.size = size;
  }
  add(record) {
    if (this.slots.length < this.size) {
      this.slots.push(record);
    } else if (this.size > 0) {
      this.slots[this.oldest] = record;
      this.oldest = (this.oldest + 1) % this.size;
    }
  }
  newestFirst() {
    return [...this.slots.slice(this.oldest), ...this.slots.slice(0, this.oldest)].reverse();
  }
  resize(size) {
    if (size === this.size) return;
    this.slots = this.newestFirst().slice(0, size).reverse();
    this.oldest = 0;
    this.size = size;
  }
  clear() {
    this.slots = [];
    this.oldest = 0;
  }
};

// lib/cli/tail/entries.ts
var HARD_BLOCK = "HARD_BLOCK";
var maybe = (schema) => optional(fallback(optional(schema), void 0));
var text2 = maybe(string());
var origin = { provider: text2, model: text2, sessionId: text2 };
var character = { script: text2, charCode: maybe(number()) };
var findingLine = object({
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
function impliedAction(rule2, mode, toolName) {
  if (rule2 === HARD_BLOCK) return "blocked";
  if (mode === "reject" && toolName) return "rejected";
  return mode === "reject" || mode === "strip" ? "stripped" : "logged";
}
function fromFindingLine({ rule: rule2, mode, detail, sample = "", ...fields }) {
  const { action = impliedAction(rule2, mode, fields.toolName), rules = [rule2], script: script2, charCode, file } = detail;
  const cause = rule2 === HARD_BLOCK ? { script: script2, codePoint: labelOf(charCode) } : { rules };
  return { ...fields, file, action, ...cause, sample };
}
function fromRecordLine(line) {
  const { time, request, block, script: script2, charCode, sample = "" } = line;
  return { time, ...request, ...block, action: "blocked", script: script2, codePoint: labelOf(charCode), sample };
}
var AUDIT_LINE = /^\{\s*"version":[^,]*,\s*"id"/;
function entryReader(onDamaged) {
  let awaitsRecordLine = false;
  return (line) => {
    const audited = line.startsWith("{") ? auditEntry(tryParseJson(line)) : void 0;
    if (audited) return "event" in audited ? void 0 : audited;
    if (AUDIT_LINE.test(line)) return void onDamaged(line);
    const prefix = line.indexOf(`[${PLUGIN}]`);
    const start = line.indexOf("{", prefix);
    if (prefix < 0 || start < 0) return void 0;
    const json2 = tryParseJson(line.slice(start, line.lastIndexOf("}") + 1));
    if (json2 === void 0) return void onDamaged(line);
    const finding = safeParse(findingLine, json2);
    const isRepeat = awaitsRecordLine;
    awaitsRecordLine = finding.success && finding.output.rule === HARD_BLOCK;
    if (finding.success) return fromFindingLine(finding.output);
    const record = safeParse(recordLine, json2);
    return record.success && !isRepeat ? fromRecordLine(record.output) : void 0;
  };
}

// lib/cli/tail/lines.ts
var import_node_fs8 = __toESM(require("node:fs"));
var import_promises2 = require("node:timers/promises");
var POLL_MS = 200;
var CHUNK = 64 * 1024;
var MAX_LINE2 = 16 * 1024 * 1024;
var CAUGHT_UP = /* @__PURE__ */ Symbol("caught up");
var LineSplitter = class {
  decoder;
  partial = "";
  feed(bytes) {
    this.decoder ??= new TextDecoder(encodingOf(bytes));
    const lines = this.decoder.decode(bytes, { stream: true }).split(/[\r\n]/);
    lines[0] = this.partial.length > MAX_LINE2 ? this.partial : this.partial + lines[0];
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
async function* followOpen(file, fd) {
  const splitter = new LineSplitter();
  const buffer = Buffer.alloc(CHUNK);
  const { ino } = import_node_fs8.default.fstatSync(fd, { bigint: true });
  let position = 0;
  for (; ; ) {
    const named2 = import_node_fs8.default.statSync(file, { bigint: true, throwIfNoEntry: false });
    const isOver = named2 && (named2.ino !== ino || named2.size < position);
    for (let count3; (count3 = import_node_fs8.default.readSync(fd, buffer, 0, CHUNK, position)) > 0; position += count3) {
      yield* splitter.feed(buffer.subarray(0, count3));
    }
    if (isOver) return yield* splitter.end();
    yield CAUGHT_UP;
    await (0, import_promises2.setTimeout)(POLL_MS);
  }
}
async function* follow(file) {
  for (; ; ) {
    const fd = unlessMissing(() => import_node_fs8.default.openSync(file, "r"));
    if (fd === void 0) {
      yield CAUGHT_UP;
      await (0, import_promises2.setTimeout)(POLL_MS);
      continue;
    }
    try {
      yield* followOpen(file, fd);
    } finally {
      import_node_fs8.default.closeSync(fd);
    }
  }
}

// lib/cli/tail/command.ts
var FILTER = { type: "string", multiple: true };
var OPTIONS2 = {
  follow: { type: "boolean", short: "f" },
  lines: { type: "string", short: "n" },
  action: FILTER,
  rule: FILTER,
  model: FILTER,
  session: FILTER,
  json: { type: "boolean" }
};
var modelOf = ({ provider, model }) => [provider, model].filter(Boolean).join("/");
function rulesAndFamilies({ rules }) {
  return rules ? rules.flatMap((id) => [id, RULES.find((rule2) => rule2.id === id)?.family ?? id]) : [HARD_BLOCK];
}
function filterOf(wanted) {
  const actions = wanted.action?.map((action) => oneOf("--action", action, ACTION_NAMES));
  const rules = wanted.rule?.map((rule2) => rule2.toLowerCase());
  const holdsAny = (parts, text3 = "") => !parts || parts.some((part) => text3.toLowerCase().includes(part.toLowerCase()));
  return (entry2) => (!actions || actions.includes(entry2.action)) && (!rules || rulesAndFamilies(entry2).some((name) => rules.includes(name.toLowerCase()))) && holdsAny(wanted.model, modelOf(entry2)) && holdsAny(wanted.session, entry2.sessionId);
}
function readable(entry2) {
  const { time, action, rules, score, script: script2, codePoint, toolName, file, sessionId, sample } = entry2;
  const cause = rules ? [rules.join("+"), score] : [script2, codePoint];
  const facts = [cause.join(" ").trim(), modelOf(entry2), [toolName, file].join(" ").trim()].map(escapeUnsafe);
  const heading = [time && styled("dim", time), styled("bold", action), ...facts, sessionId && styled("dim", sessionId)];
  return `${heading.filter(Boolean).join("  ")}
    ${marked({ sample, hit: entry2.hit ?? { start: 0, end: 0 } })}
`;
}
async function* auditLines(following) {
  const audit = new AuditFile(dataFolder());
  const { saved, problem } = new SettingsFile(dataFolder()).read();
  if (problem) warn(problem.message);
  else if (!saved.auditFile) {
    const unless = saved.auditFile === void 0 ? ", unless a profile's row config turns it on" : "";
    note(`The audit file is off${unless}. To turn it on: ${PROGRAM} config set auditFile true`);
  } else if (following && !import_node_fs9.default.existsSync(audit.path)) note(`Waiting for ${audit.path}`);
  if (import_node_fs9.default.existsSync(audit.olderPath)) yield* linesOf2(import_node_fs9.default.createReadStream(audit.olderPath));
  if (following) yield* follow(audit.path);
  else if (import_node_fs9.default.existsSync(audit.path)) yield* linesOf2(import_node_fs9.default.createReadStream(audit.path));
}
function linesFrom(file, following) {
  if (file === void 0) return auditLines(following);
  if (file === "-") return linesOf2(process.stdin);
  const stats = import_node_fs9.default.statSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) throw new Error(`cannot read ${file}: it is a folder`);
  if (!stats && !following) throw new Error(`cannot read ${file}: no such file`);
  if (!stats) note(`Waiting for ${file}`);
  return following && (!stats || stats.isFile()) ? follow(file) : linesOf2(import_node_fs9.default.createReadStream(file));
}
async function tail(args) {
  const { values, positionals } = parseArguments(args, OPTIONS2);
  const [file, extra] = positionals;
  if (extra !== void 0) throw new Error(`tail reads one file, and ${quote(extra)} is a second.`);
  if (!/^\d+$/.test(values.lines ?? "0")) throw new Error(`--lines: ${quote(values.lines)} is not a whole number.`);
  const isWanted = filterOf(values);
  const entryOf = entryReader((line) => warn(`skipped a line that cannot be read: ${quote(line)}`));
  const show2 = (entry2) => print(values.json ? `${inertJson(entry2)}
` : readable(entry2));
  const isEndless = values.follow && file === "-";
  let backlog = values.lines === void 0 || isEndless ? void 0 : new Ring(Number(values.lines));
  const showBacklog = async () => {
    for (const entry2 of backlog?.newestFirst().reverse() ?? []) await show2(entry2);
    backlog = void 0;
  };
  let found = 0;
  for await (const line of linesFrom(file, values.follow ?? false)) {
    const entry2 = line === CAUGHT_UP ? await showBacklog() : entryOf(line);
    if (!entry2 || !isWanted(entry2)) continue;
    found++;
    if (backlog) backlog.add(entry2);
    else await show2(entry2);
  }
  await showBacklog();
  if (found === 0) note("No records.");
  return EXIT.clean;
}

// lib/cli/main.ts
var COMMANDS = { scan, tail, config };
var isCommand = (name) => Object.hasOwn(COMMANDS, name);
var isHelp = (argument) => argument === "--help" || argument === "-h";
async function show(text3) {
  await print(`${text3}
`);
  return EXIT.clean;
}
function run([name, ...args]) {
  if (name === void 0) return show(OVERVIEW).then(() => EXIT.error);
  if (name === "--version") return show(version);
  if (name === "help" || isHelp(name)) return show(args[0] && isCommand(args[0]) ? HELP[args[0]] : OVERVIEW);
  if (!isCommand(name)) throw new Error(`${quote(name)} is not a command. ${suggest(name, Object.keys(COMMANDS)).en}`);
  if (optionsIn(args).some(isHelp)) return show(HELP[name]);
  enterCallersFolder();
  return COMMANDS[name](args);
}
async function main(args) {
  exitWhenUnread();
  try {
    return await run(args);
  } catch (error) {
    warn(messageOf(error));
    return EXIT.error;
  }
}

// lib/entries/command.ts
void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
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

/*! Bundled: ignore

Copyright (c) 2013 Kael Zhang <i@kael.me>, contributors
http://kael.me/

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

/*! Bundled: valibot

MIT License

Copyright (c) Fabian Hiller

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated documentation files (the "Software"), to deal in the Software without restriction, including without limitation the rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE.
*/
