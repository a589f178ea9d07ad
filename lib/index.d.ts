// Generated from lib/entries/plugin.ts by `npm run bundle`. Do not edit.
declare const LANGUAGES: readonly [
	"en",
	"zh"
];
type Language = (typeof LANGUAGES)[number];
type Text$1 = Readonly<Record<Language, string>>;
interface DefenseOptions {
	delimiters: {
		/** Default `xml`. */
		style?: "xml" | "quotes";
		/** The tag's name in the `xml` style. Default `untrusted`. */
		tag?: string;
	};
	sandwich: Record<string, never>;
	instructional: Record<string, never>;
	spotlighting: {
		/** Default `datamarking`. */
		mode?: "datamarking" | "encoding" | "marking";
		/** What `datamarking` puts in place of each space. Default U+02C6. */
		marker?: string;
	};
	random_sequence_enclosure: {
		/** Hexadecimal digits in the marker, 8 to 128. Default 16. */
		length?: number;
	};
	retokenization: {
		/** Words of this many characters or more are broken up. Default 4. */
		minLength?: number;
	};
	instruction_hierarchy: {
		/** Lines to state in place of the stock ladder. */
		hierarchy?: string | readonly string[];
		/** The line before the data. Default `[External Data]`. */
		dataLabel?: string;
	};
	few_shot_warning: {
		/** Examples to show in place of the stock three. */
		examples?: string | readonly string[];
	};
	self_reminder: {
		/** Text to append in place of the stock reminder; `{instruction}` stands for the instruction. */
		reminder?: string;
	};
}
type DefenseKey = keyof DefenseOptions;
type DefenseEntry = string | {
	readonly key: string;
	readonly [option: string]: unknown;
};
interface Defense {
	/** The hardened prompt. If `instruction` begins `prompt`, it stays first and the rest is the data; else all is. */
	apply(prompt: string, instruction?: string): string;
}
interface Defenses {
	list(): DefenseKey[];
	/** The maker of a defense. An unknown key or option throws a `TypeError` that lists the valid ones. */
	get<Key extends DefenseKey>(key: Key): (options?: DefenseOptions[Key]) => Defense;
}
interface ScanOptions {
	/** `contextual` by default. */
	ruleSet?: "classic" | "contextual";
	/** 100 by default. */
	minScore?: number;
	extraKeywords?: readonly string[];
	disabledRules?: readonly string[];
	allowedWords?: readonly string[];
	/** Whether the text is a reply, or what a tool would write. `tool` by default if `file` is given. */
	surface?: "text" | "tool";
	/** The path that the text would be written to, from the project's root. */
	file?: string;
	/** What the user asked for. */
	user?: string;
	/** The text that this one replaces, if it is an edit. */
	replaced?: string;
	/** All that the file held. */
	before?: string;
	/** Also gives the hits that were excused. */
	explain?: boolean;
}
interface ScanFinding {
	/** The rule's id. */
	rule: string;
	family: string;
	weight: number;
	/** The score of the hits that this one adds up with. */
	score: number;
	/** Offsets in UTF-16 code units; `end` is exclusive. */
	start: number;
	end: number;
	/** Set if the evidence is so weak that the plugin would only log it. */
	weak?: true;
}
interface ScanResult {
	/** The highest score of a finding, or 0. */
	score: number;
	findings: ScanFinding[];
	/** With `explain`: each hit that did not count, and why. */
	excused?: {
		rule: string;
		start: number;
		end: number;
		why: Text$1 & {
			code: string;
		};
	}[];
}
type ItemKind = "text" | "script" | "rule" | "glob" | "host" | "provider" | "model" | "tool";
type Declared<Value = unknown> = {
	readonly default: Value;
	/** Its value in the Balanced preset, if the presets hold it. */
	readonly balanced?: Value;
} & ({
	readonly kind: "flag";
} | {
	readonly kind: "choice";
	readonly choices: readonly string[];
} | {
	readonly kind: "count";
	readonly min: number;
	readonly max: number;
} | {
	readonly kind: "list";
	readonly of: ItemKind;
	readonly items: number;
	readonly length: number;
} | {
	readonly kind: "defenses";
});
declare const DECLARED: {
	enabled: Declared<boolean>;
	hardBlockRareScripts: Declared<boolean> & {
		balanced: boolean;
	};
	allowedScripts: Declared<readonly string[]>;
	checkReasoning: Declared<boolean>;
	mode: Declared<"audit" | "strip" | "reject"> & {
		balanced: "audit" | "strip" | "reject";
	};
	minScore: Declared<number>;
	applyToProviders: Declared<readonly string[]>;
	applyToModels: Declared<readonly string[]>;
	skipProviders: Declared<readonly string[]>;
	skipModels: Declared<readonly string[]>;
	extraKeywords: Declared<readonly string[]>;
	disabledRules: Declared<readonly string[]>;
	maxScanLen: Declared<number>;
	maxSampleLen: Declared<number>;
	recordMaxLen: Declared<number>;
	maxResamples: Declared<number>;
	maxRecords: Declared<number>;
	ruleSet: Declared<"classic" | "contextual"> & {
		balanced: "classic" | "contextual";
	};
	ignorePaths: Declared<readonly string[]>;
	screenToolResults: Declared<boolean> & {
		balanced: boolean;
	};
	defenses: Declared<Readonly<Record<"system" | "toolResult" | "user", readonly DefenseEntry[]>>> & {
		balanced: Readonly<Record<"system" | "toolResult" | "user", readonly DefenseEntry[]>>;
	};
	untrustedTools: Declared<readonly string[]>;
	auditFile: Declared<boolean> & {
		balanced: boolean;
	};
	recoverCalls: Declared<boolean> & {
		balanced: boolean;
	};
	stopLoops: Declared<boolean> & {
		balanced: boolean;
	};
	resumeTurns: Declared<boolean> & {
		balanced: boolean;
	};
	maxRetries: Declared<number>;
	guardActions: Declared<"off" | "ask" | "deny"> & {
		balanced: "off" | "ask" | "deny";
	};
	allowedHosts: Declared<readonly string[]>;
	allowedWords: Declared<readonly string[]>;
	language: Declared<"en" | "zh" | "auto">;
};
type Table = typeof DECLARED;
type Settings = {
	readonly [Key in keyof Table]: Table[Key]["default"];
};
type Preset = Pick<Settings, {
	[Key in keyof Table]: Table[Key] extends {
		balanced: unknown;
	} ? Key : never;
}[keyof Table]>;
/** The defaults. */
export declare const CFG: Settings;
/** Two named sets of settings. `strict` holds the defaults. */
export declare const PRESETS: Readonly<Record<"strict" | "balanced", Preset>>;
interface Context {
	/** Each hook states its own event's arguments. */
	on(event: string, listener: (...args: never[]) => unknown, options?: {
		prepend?: boolean;
	}): unknown;
	/** Runs `setUp` now, and what it returns when the plugin is unloaded. */
	effect(setUp: () => () => void): unknown;
	/** Runs `use` whenever the services exist, which may be never. */
	inject<Services>(services: (keyof Services & string)[], use: (ctx: Context & Services) => void): unknown;
	get(service: string): unknown;
}
type Checked = {
	value: Settings;
	issues?: undefined;
} | {
	issues: {
		message: string;
	}[];
};
/** The plugin row's `config`, as a Standard Schema. It accepts no config at all, and fills in the defaults. */
export declare const Config: {
	readonly "~standard": {
		readonly version: 1;
		readonly vendor: string;
		validate(config: unknown): Checked;
	};
};
type FenceBodies = string | Iterable<string>;
declare function normaliseLineSeparators(text: string): string;
declare function fold(text: string): string;
declare function isFenceLine(line: string, bodies: FenceBodies): boolean;
declare function defang(text: string, bodies: FenceBodies, options?: {
	preserve?: boolean;
}): string;
declare function defangMarkerValue(value: string): string;
/** Keeps untrusted text from supplying the marker line that ends it. */
export declare const fence: Readonly<{
	CONVERSATION_FENCE_BODIES: readonly string[];
	FILE_FENCE_BODIES: readonly string[];
	normaliseLineSeparators: typeof normaliseLineSeparators;
	fold: typeof fold;
	isFenceLine: typeof isFenceLine;
	defang: typeof defang;
	defangMarkerValue: typeof defangMarkerValue;
}>;
/**
 * Finds leaks in `text`, with the contextual rules unless told otherwise, and never with Track A. A whole set of
 * settings will do for `options`; an unknown key or a bad value throws.
 */
export declare function scanText(text: string, options?: ScanOptions): ScanResult;
/** Nine ways to harden a prompt against instructions planted in its data. */
export declare const defenses: Defenses;
declare const name$1 = "llm-injection-filter";
/** The plugin's entry. `config` is the plugin row's; if it is invalid, this throws. */
export declare function apply(ctx: Context, config?: Partial<Settings>): void;

export {
	name$1 as name,
};

export {};
