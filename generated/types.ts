// Generated from specs/ by `npm run generate`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        Globals: {
            /** @description Use this provider first; for search also a comma list, or all */
            provider?: string;
            /** @description Try only the selected provider */
            noFallback?: boolean;
            /** @description Search and read: also start the next provider after this long; both are billed */
            hedge?: number;
            /** @description Let the local reader reach any private address */
            allowPrivate?: boolean;
            /**
             * @description Also -O. The default is tty on a terminal, else data
             * @enum {string}
             */
            outputFormat?: "data" | "json" | "pretty" | "compact" | "markdown" | "refs" | "tty";
            /** @description The same as -O tty */
            prettyOutput?: boolean;
            /** @description The same as -O data */
            raw?: boolean;
            /** @description Trace every attempt on stderr */
            verbose?: boolean;
            /** @description Also -h. Show help for a command */
            help?: boolean;
            /** @description Also -v. Show the version */
            version?: boolean;
        };
        SearchInput: {
            /** @description What to search for */
            query: string;
            /** @description How many results to return */
            count?: number;
            /**
             * @description What kind of pages to look for
             * @default general
             * @enum {string}
             */
            topic?: "general" | "news" | "finance";
            /**
             * @description Look for videos
             * @enum {string}
             */
            type?: "video";
            /** @description Only results from this site */
            domain?: string;
            /**
             * @description Only results this recent
             * @default noLimit
             * @enum {string}
             */
            recency?: "oneDay" | "oneWeek" | "oneMonth" | "oneYear" | "noLimit";
            /**
             * @description How much text each result carries; high can cost more
             * @default medium
             * @enum {string}
             */
            contentSize?: "medium" | "high";
            /**
             * @description Prefer results for this region
             * @enum {string}
             */
            location?: "cn" | "us";
            /** @description Cut each summary to this many characters; 0 for no limit */
            maxSummary?: number;
            /** @description Keep only these fields of each result in JSON */
            fields?: string[];
            /** @description Split the query at each | and merge the results; each part is billed */
            merge?: boolean;
            /** @description A file of notes whose headings and questions steer the request */
            context?: string;
            /** @description Read those notes from standard input */
            contextStdin?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        SearchOutput: components["schemas"]["SearchResult"][] | components["schemas"]["SearchWithContext"];
        ReadInput: {
            /** @description The page's http(s) address */
            url: string;
            /**
             * @description The form of the content
             * @default markdown
             * @enum {string}
             */
            format?: "markdown" | "text";
            /** @description Leave images out */
            noImages?: boolean;
            /** @description List the page's links at the end */
            withLinks?: boolean;
            /** @description List the page's images at the end */
            withImagesSummary?: boolean;
            /** @description Use no GitHub extensions to Markdown, such as tables */
            noGfm?: boolean;
            /** @description Keep images that are embedded as data: URLs */
            keepImgDataUrl?: boolean;
            /** @description How long the page may take to load */
            timeout?: number;
            /** @description Cut the content to this many characters; 0 for no limit */
            maxChars?: number;
            /** @description Has no effect */
            fullEnvelope?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        ReadOutput: components["schemas"]["ReadContent"];
        BatchInput: {
            /** @description The manifest's file, or - for standard input */
            manifest: string;
            /**
             * @description How many operations run at once
             * @default 4
             */
            concurrency?: number;
            /** @description Start nothing more after the first failure */
            failFast?: boolean;
            /** @description Check everything and show who would serve it, but send nothing */
            dryRun?: boolean;
        };
        BatchOutput: components["schemas"]["BatchSummary"];
        /** SearchResult */
        SearchResult: {
            rank?: number;
            title?: string;
            url?: string;
            summary?: string;
            source?: string;
            date?: string;
            occurrences?: number;
            mergedFrom?: string[];
        };
        /** SearchWithContext */
        SearchWithContext: {
            context: {
                /** @enum {unknown} */
                source: "file" | "stdin";
                path?: string;
                sha256: string;
                derived: {
                    headings: number;
                    questions: number;
                    terms: number;
                    subQueries: number;
                };
            };
            results: components["schemas"]["SearchResult"][];
        };
        /** ReadContent */
        ReadContent: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            title: string | null;
            content: string;
            /** @enum {unknown} */
            contentFormat: "markdown" | "text";
            truncated: boolean;
            originalContentLength: number;
            metadata?: unknown;
            external?: unknown;
        };
        /** BatchResult */
        BatchResult: {
            name: string;
            command: string;
            ok: boolean;
            exitCode: number;
            resolvedProvider?: string;
            servedBy?: string;
            reason?: string;
            stdout?: string;
            stderr?: string;
            durationMs: number;
            output?: string;
            outputWriteError?: string;
        };
        /** BatchSummary */
        BatchSummary: {
            /** @constant */
            schemaVersion: 1;
            total: number;
            ok: number;
            failed: number;
            durationMs: number;
            concurrency: number;
            /** @constant */
            dryRun?: true;
            /** @constant */
            failFast?: true;
            /** @constant */
            interrupted?: true;
            results: components["schemas"]["BatchResult"][];
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;

export type Globals = components["schemas"]["Globals"];
export type SearchInput = components["schemas"]["SearchInput"];
export type SearchOutput = components["schemas"]["SearchOutput"];
export type ReadInput = components["schemas"]["ReadInput"];
export type ReadOutput = components["schemas"]["ReadOutput"];
export type BatchInput = components["schemas"]["BatchInput"];
export type BatchOutput = components["schemas"]["BatchOutput"];
export type SearchResult = components["schemas"]["SearchResult"];
export type SearchWithContext = components["schemas"]["SearchWithContext"];
export type ReadContent = components["schemas"]["ReadContent"];
export type BatchResult = components["schemas"]["BatchResult"];
export type BatchSummary = components["schemas"]["BatchSummary"];

export interface Operations {
  "search": { input: SearchInput; filled: SearchInput & Required<Pick<SearchInput, "topic" | "recency" | "contentSize">>; output: SearchOutput };
  "read": { input: ReadInput; filled: ReadInput & Required<Pick<ReadInput, "format">>; output: ReadOutput };
  "batch": { input: BatchInput; filled: BatchInput & Required<Pick<BatchInput, "concurrency">>; output: BatchOutput };
}

export interface Commands {
  "search": { input: SearchInput; output: SearchOutput };
  "read": { input: ReadInput; output: ReadOutput };
  "batch": { input: BatchInput; output: BatchOutput };
}

export type OperationName = keyof Operations;
export type CommandName = keyof Commands;
export type InputOf<Name extends CommandName> = Commands[Name]["input"];
export type OutputOf<Name extends CommandName> = Commands[Name]["output"];
