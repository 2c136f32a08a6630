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
            /** @description Only the passages that best answer this, 2,000 tokens by default */
            focus?: string;
            /** @description List the headings, each with its slug and size */
            outline?: boolean;
            /** @description Only this heading and everything under it */
            section?: string;
            /**
             * @description List these parts of the page
             * @enum {string}
             */
            extract?: "code" | "links" | "tables" | "headings";
            /** @description Return about this many tokens at most; nextOffset says where the rest starts */
            maxTokens?: number;
            /** @description Start at this character of the content, such as an earlier nextOffset */
            offset?: number;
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
        ReadOutput: components["schemas"]["ReadContent"] | components["schemas"]["ReadCode"] | components["schemas"]["ReadLinks"] | components["schemas"]["ReadTables"] | components["schemas"]["ReadHeadings"] | components["schemas"]["ReadOutline"];
        GatherInput: {
            /** @description The question */
            query: string;
            /**
             * @description How many of the top results to read
             * @default 5
             */
            pages?: number;
            /**
             * @description About how many tokens of passages to return at most
             * @default 4000
             */
            maxTokens?: number;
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
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        GatherOutput: components["schemas"]["Gathered"];
        CrawlInput: {
            /** @description The http(s) address to start from */
            url: string;
            /**
             * @description How many links to follow from the start page
             * @default 1
             */
            depth?: number;
            /**
             * @description How many links to follow from each page
             * @default 20
             */
            breadth?: number;
            /**
             * @description The most pages to return
             * @default 50
             */
            limit?: number;
            /** @description Only paths that match one of these comma-separated regexes */
            selectPaths?: string;
            /** @description No path that matches one of these */
            excludePaths?: string;
            /** @description Which pages to look for, in words; hosted providers only */
            instructions?: string;
            /**
             * @description The form of the content
             * @default markdown
             * @enum {string}
             */
            format?: "markdown" | "text";
            /**
             * @description How thoroughly pages are extracted; high can cost more
             * @default medium
             * @enum {string}
             */
            contentSize?: "medium" | "high";
            /**
             * @description How long to wait for the crawl
             * @default 150
             */
            timeout?: number;
            /** @description Cut each page to this many characters; 0 for no limit */
            maxChars?: number;
            /** @description Start the job and return its id at once */
            detach?: boolean;
            /** @description Show who would do it, and send nothing */
            dryRun?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        CrawlOutput: components["schemas"]["CrawlResult"] | components["schemas"]["JobHandle"] | components["schemas"]["JobPlan"];
        MapInput: {
            /** @description The http(s) address to start from */
            url: string;
            /**
             * @description How many links to follow from the start page
             * @default 1
             */
            depth?: number;
            /**
             * @description How many links to follow from each page
             * @default 20
             */
            breadth?: number;
            /**
             * @description The most pages to return
             * @default 50
             */
            limit?: number;
            /** @description Only paths that match one of these comma-separated regexes */
            selectPaths?: string;
            /** @description No path that matches one of these */
            excludePaths?: string;
            /** @description Which pages to look for, in words; hosted providers only */
            instructions?: string;
            /** @description Show who would do it, and send nothing */
            dryRun?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        MapOutput: components["schemas"]["MapResult"] | components["schemas"]["JobPlan"];
        ResearchInput: {
            /** @description The question */
            query: string;
            /**
             * @description How much effort to buy
             * @default auto
             * @enum {string}
             */
            model?: "mini" | "auto" | "pro";
            /**
             * @description The report's length
             * @default standard
             * @enum {string}
             */
            outputLength?: "short" | "standard" | "long";
            /**
             * @description The style of citations
             * @default numbered
             * @enum {string}
             */
            citationFormat?: "numbered" | "mla" | "apa" | "chicago";
            /** @description Draw on this site */
            domain?: string;
            /** @description Cut the content to this many characters; 0 for no limit */
            maxChars?: number;
            /** @description How long to wait; the default suits the model */
            timeout?: number;
            /** @description A file of notes whose headings and questions steer the request */
            context?: string;
            /** @description Read those notes from standard input */
            contextStdin?: boolean;
            /**
             * @description organize orders the report by the notes' headings; bias adds their terms to the query
             * @default organize
             * @enum {string}
             */
            contextMode?: "organize" | "bias" | "both";
            /** @description Start the job and return its id at once */
            detach?: boolean;
            /** @description Show who would do it, and send nothing */
            dryRun?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        ResearchOutput: components["schemas"]["ResearchResult"] | components["schemas"]["JobHandle"] | components["schemas"]["JobPlan"];
        JobsListInput: {
            /** @description Also list the jobs that ended in the last day */
            all?: boolean;
        };
        JobsListOutput: components["schemas"]["JobList"];
        JobsResumeInput: {
            /** @description The job's id */
            id: string;
            /** @description How long to wait */
            timeout?: number;
            /** @description Cut the content to this many characters; 0 for no limit */
            maxChars?: number;
        };
        JobsResumeOutput: components["schemas"]["ResearchResult"] | components["schemas"]["CrawlResult"];
        JobsCancelInput: {
            /** @description The job's id */
            id: string;
        };
        JobsCancelOutput: components["schemas"]["JobHandle"];
        RepoSearchInput: {
            /** @description owner/name, or a github.com URL */
            repository: string;
            /** @description What to look for */
            query: string;
            /**
             * @description The language of the excerpts
             * @default en
             * @enum {string}
             */
            language?: "en" | "zh";
            /** @description Refused: only the default branch can be searched */
            ref?: string;
            /** @description Cut the excerpts to this many characters in all; 0 for no limit */
            maxChars?: number;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        RepoSearchOutput: components["schemas"]["RepoMatches"];
        RepoReadInput: {
            /** @description owner/name, or a github.com URL */
            repository: string;
            /** @description The file's path, unless the URL already names it */
            path?: string;
            /** @description A branch, tag or commit; only GitHub serves one */
            ref?: string;
            /** @description Cut the content to this many characters; 0 for no limit */
            maxChars?: number;
            /** @description Return about this many tokens at most; nextOffset says where the rest starts */
            maxTokens?: number;
            /** @description Start at this character of the content, such as an earlier nextOffset */
            offset?: number;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        RepoReadOutput: components["schemas"]["RepoFile"];
        RepoTreeInput: {
            /** @description owner/name, or a github.com URL */
            repository: string;
            /** @description The directory to start from */
            path?: string;
            /**
             * @description How many levels to list
             * @default 1
             */
            depth?: number;
            /** @description A branch, tag or commit; only GitHub serves one */
            ref?: string;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        RepoTreeOutput: components["schemas"]["RepoTree"];
        RepoBriefInput: {
            /** @description owner/name, or a github.com URL */
            repository: string;
            /** @description A comma list of structure, readme, manifest and files; all if left out */
            focus?: string;
            /** @description The directory to start from */
            path?: string;
            /**
             * @description How many levels to list
             * @default 1
             */
            depth?: number;
            /** @description A branch, tag or commit; only GitHub serves one */
            ref?: string;
            /** @description Cut each search and each file to this many characters */
            maxChars?: number;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        RepoBriefOutput: components["schemas"]["RepoBrief"];
        VisionAnalyzeInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
        };
        /** @description The model's answer */
        VisionAnalyzeOutput: string;
        VisionUiToCodeInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
            /**
             * @description What to make of the interface
             * @default code
             * @enum {string}
             */
            output?: "code" | "prompt" | "spec" | "description";
        };
        /** @description The model's answer */
        VisionUiToCodeOutput: string;
        VisionExtractTextInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
            /** @description The programming language, if the text is code */
            language?: string;
        };
        /** @description The model's answer */
        VisionExtractTextOutput: string;
        VisionDiagnoseErrorInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
            /** @description What was happening when the error appeared */
            context?: string;
        };
        /** @description The model's answer */
        VisionDiagnoseErrorOutput: string;
        VisionDiagramInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
            /** @description The kind of diagram, such as flowchart or sequence */
            type?: string;
        };
        /** @description The model's answer */
        VisionDiagramOutput: string;
        VisionChartInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
            /** @description What to concentrate on, such as trends or outliers */
            focus?: string;
        };
        /** @description The model's answer */
        VisionChartOutput: string;
        VisionDiffInput: {
            /** @description The reference image: a path or an http(s) URL */
            expected: string;
            /** @description The image to compare with it */
            actual: string;
            /** @description Your own question or instruction */
            prompt?: string;
        };
        /** @description The model's answer */
        VisionDiffOutput: string;
        VisionVideoInput: {
            /** @description A file's path or an http(s) URL */
            source: string;
            /** @description Your own question or instruction */
            prompt?: string;
        };
        /** @description The model's answer */
        VisionVideoOutput: string;
        VisionBatchInput: {
            /** @description A pattern such as shots/*.png, or a manifest */
            files: string;
            /** @description A folder for NAME.json and summary.json; needed for several files */
            out?: string;
            /** @description What to ask; {filename} and {filepath} are filled in */
            prompt?: string;
            /**
             * @description How many operations run at once
             * @default 1
             */
            concurrency?: number;
            /** @description Check everything and show who would serve it, but send nothing */
            dryRun?: boolean;
        };
        VisionBatchOutput: components["schemas"]["BatchSummary"];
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
        McpInput: {
            /**
             * @description The size of a result, unless a call asks otherwise
             * @default 6000
             */
            maxTokens?: number;
            /**
             * @description How long a call runs before it answers with a job id
             * @default 50
             */
            wait?: number;
        };
        McpOutput: unknown;
        QuotaInput: {
            /** @description Report every provider that is set up, even if one is named */
            allProviders?: boolean;
        };
        QuotaOutput: components["schemas"]["QuotaReport"];
        DoctorInput: {
            /** @description Check no keys, and send nothing */
            noTools?: boolean;
        };
        DoctorOutput: components["schemas"]["DoctorReport"];
        UsageInput: {
            /**
             * @description How many days to count
             * @default 7
             */
            days?: number;
        };
        UsageOutput: components["schemas"]["UsageReport"];
        CacheStatsInput: Record<string, unknown>;
        CacheStatsOutput: {
            dir: string;
            enabled: boolean;
            ttlMs: number;
            sizeCapBytes: number;
            responseCache: {
                entries: number;
                totalBytes: number;
                live: number;
                expired: number;
                byProvider: {
                    [key: string]: components["schemas"]["CacheTally"];
                };
                byCapability: {
                    [key: string]: components["schemas"]["CacheTally"];
                };
            };
            toolCache: components["schemas"]["CacheTally"];
        };
        CacheClearInput: Record<string, unknown>;
        CacheClearOutput: {
            responsesCleared: number;
            toolsCleared: number;
            bytesFreed: number;
        };
        CachePruneInput: {
            /** @description The age from which to delete, such as 30m, 12h or 7d; by default the time to live */
            olderThan?: string;
            /** @description Only entries of this capability, such as search or reader */
            capability?: string;
        };
        CachePruneOutput: {
            prunedResponses: number;
            prunedTools: number;
            bytesFreed: number;
        };
        ConfigGetInput: {
            /** @description providers.ID, fallbackEnabled, fanout, keyless, routing or routing.CAPABILITY */
            key?: string;
        };
        ConfigGetOutput: unknown;
        ConfigSetInput: {
            /** @description fallbackEnabled, fanout, keyless or routing.CAPABILITY */
            key: string;
            /** @description true or false; for keyless also auto; for routing a comma list of providers */
            value: string;
        };
        ConfigSetOutput: {
            path: string;
            value: unknown;
        };
        ConfigUnsetInput: {
            /** @description fallbackEnabled, fanout, keyless, routing or routing.CAPABILITY */
            key: string;
        };
        ConfigUnsetOutput: {
            path: string;
        };
        InitInput: Record<string, unknown>;
        InitOutput: unknown;
        ToolsInput: {
            /** @description Only tools whose name holds this text */
            filter?: string;
            /** @description Give each tool's description and schemas */
            full?: boolean;
            /** @description Give TypeScript declarations for scripts */
            typescript?: boolean;
            /** @description Leave the vision tools out */
            noVision?: boolean;
        };
        ToolsOutput: string[] | components["schemas"]["ToolDetails"][] | string;
        ToolInput: {
            /** @description The tool's name, or the end of it, such as webReader */
            name: string;
            /** @description Leave the vision tools out */
            noVision?: boolean;
        };
        ToolOutput: components["schemas"]["ToolDetails"];
        CallInput: {
            /** @description The tool's name, or the end of it, such as webReader */
            name: string;
            /** @description The arguments, or @PATH of a file that holds them */
            json?: string;
            /** @description A file that holds the arguments */
            file?: string;
            /** @description Read the arguments from standard input, even on a terminal */
            stdin?: boolean;
            /** @description Show the tool and the arguments, and send nothing */
            dryRun?: boolean;
            /** @description Leave the vision tools out */
            noVision?: boolean;
            /** @description Neither read nor write the cache */
            noCache?: boolean;
        };
        /** @description The tool's own result */
        CallOutput: unknown;
        CodeRunInput: {
            /** @description The script's path, or - for standard input */
            file: string;
            /**
             * @description How long the script may run
             * @default 30000
             */
            timeout?: number;
            /** @description Return {result, logs}, with what the script wrote to the console */
            logs?: boolean;
        };
        CodeRunOutput: unknown;
        CodeEvalInput: {
            /** @description The script */
            code: string;
            /**
             * @description How long the script may run
             * @default 30000
             */
            timeout?: number;
            /** @description Return {result, logs}, with what the script wrote to the console */
            logs?: boolean;
        };
        CodeEvalOutput: unknown;
        CodeInterfacesInput: Record<string, unknown>;
        CodeInterfacesOutput: string;
        CodePromptInput: Record<string, unknown>;
        CodePromptOutput: string;
        SchemaInput: {
            /** @description A command, a command and its subcommand, or manifest */
            name?: string;
        };
        SchemaOutput: {
            [key: string]: unknown;
        };
        CompletionsInput: {
            /**
             * @description bash, zsh or fish
             * @enum {string}
             */
            shell: "bash" | "zsh" | "fish";
        };
        CompletionsOutput: string;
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
            /** @description Present while more content remains */
            nextOffset?: number;
            metadata?: unknown;
            external?: unknown;
        };
        /** ReadCode */
        ReadCode: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            /** @constant */
            mode: "code";
            items: {
                language: string | null;
                code: string;
            }[];
            /** @constant */
            truncated: false;
            originalItemCount: number;
        };
        /** ReadLinks */
        ReadLinks: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            /** @constant */
            mode: "links";
            items: {
                text: string | null;
                url: string;
            }[];
            /** @constant */
            truncated: false;
            originalItemCount: number;
        };
        /** ReadTables */
        ReadTables: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            /** @constant */
            mode: "tables";
            items: {
                rows: number;
                markdown: string;
            }[];
            /** @constant */
            truncated: false;
            originalItemCount: number;
        };
        /** ReadHeadings */
        ReadHeadings: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            /** @constant */
            mode: "headings";
            items: {
                level: number;
                text: string;
                slug: string;
            }[];
            /** @constant */
            truncated: false;
            originalItemCount: number;
        };
        /** ReadOutline */
        ReadOutline: {
            /** @constant */
            schemaVersion: 1;
            url: string;
            finalUrl: string;
            /** @constant */
            mode: "outline";
            items: {
                level: number;
                text: string;
                slug: string;
                offset: number;
                tokens: number;
            }[];
            /** @constant */
            truncated: false;
            originalItemCount: number;
        };
        /** Gathered */
        Gathered: {
            /** @constant */
            schemaVersion: 1;
            query: string;
            sources: {
                id: number;
                title: string;
                url: string;
                provider: string;
            }[];
            passages: {
                /** @description The id of its source */
                source: number;
                text: string;
                /** @description Where the text starts in the content that `read` gives */
                offset: number;
                heading?: string;
            }[];
            skipped: {
                url: string;
                code: string;
            }[];
        };
        /** CrawlResult */
        CrawlResult: {
            /** @constant */
            schemaVersion: 1;
            baseUrl: string;
            pages: {
                url: string;
                content: string;
                /** @enum {unknown} */
                contentFormat: "markdown" | "text";
                truncated?: boolean;
                originalContentLength?: number;
            }[];
            totalPages: number;
            failed?: {
                url: string;
                reason: string;
            }[];
            /** @constant */
            partial?: true;
        };
        /** JobSummary */
        JobSummary: {
            id: string;
            provider: string | null;
            /** @enum {unknown} */
            command: "crawl" | "research";
            /** @enum {unknown} */
            status: "starting" | "pending" | "completed" | "unknown" | "cancelled" | "forgotten";
            createdAt: string;
            subject?: string;
        };
        /** JobHandle */
        JobHandle: {
            /** @constant */
            schemaVersion: 1;
            job: components["schemas"]["JobSummary"];
        };
        /** JobPlan */
        JobPlan: {
            /** @constant */
            schemaVersion: 1;
            /** @constant */
            dryRun: true;
            /** @enum {unknown} */
            command: "crawl" | "map" | "research";
            provider: string;
            tier?: string;
            price?: string;
            resumable: boolean;
            waitSeconds?: number;
            cached: boolean;
            attachesTo?: string;
        };
        /** MapResult */
        MapResult: {
            /** @constant */
            schemaVersion: 1;
            baseUrl: string;
            urls: string[];
            totalUrls: number;
        };
        /** ResearchResult */
        ResearchResult: {
            /** @constant */
            schemaVersion: 1;
            query: string;
            model: string;
            sections: {
                heading: string;
                body: string;
            }[];
            sources: {
                title?: string;
                url?: string;
            }[];
            /** @constant */
            reportTruncated?: true;
            originalReportLength?: number;
            context?: {
                /** @enum {unknown} */
                source: "file" | "stdin";
                sha256: string;
                /** @enum {unknown} */
                mode: "organize" | "bias" | "both";
                derived: {
                    headings: number;
                    questions: number;
                    terms: number;
                };
                path?: string;
            };
            report: string;
        };
        /** JobList */
        JobList: {
            /** @constant */
            schemaVersion: 1;
            jobs: components["schemas"]["JobSummary"][];
        };
        /** RepoMatches */
        RepoMatches: {
            /** @constant */
            schemaVersion: 1;
            repository: string;
            ref?: string;
            query: string;
            /** @enum {unknown} */
            language: "en" | "zh";
            excerpts: {
                text: string;
                title?: string;
                url?: string;
            }[];
            truncated: boolean;
            originalTextLength: number;
        };
        /** RepoFile */
        RepoFile: {
            /** @constant */
            schemaVersion: 1;
            repository: string;
            ref?: string;
            path: string;
            content: string;
            truncated: boolean;
            originalContentLength: number;
            /** @description Present while more content remains */
            nextOffset?: number;
        };
        /** RepoTree */
        RepoTree: {
            /** @constant */
            schemaVersion: 1;
            repository: string;
            ref?: string;
            path: string;
            depth: number;
            snapshots: {
                repository: string;
                path: string;
                entries: {
                    name: string;
                    path: string;
                    /** @enum {unknown} */
                    kind: "file" | "directory";
                }[];
            }[];
        };
        /** RepoProbe */
        RepoProbe: {
            /** @enum {unknown} */
            kind: "tree" | "search" | "read";
            label: string;
            /** @enum {unknown} */
            status: "ok" | "failed" | "skipped";
            error?: {
                code: string;
                message: string;
            };
            /** @enum {unknown} */
            reason?: "focus-excluded" | "dependency-failed" | "no-selection" | "no-provider";
        };
        /** RepoBrief */
        RepoBrief: {
            /** @constant */
            schemaVersion: 1;
            repository: string;
            ref?: string;
            focus: string[];
            coverage: {
                probes: components["schemas"]["RepoProbe"][];
            };
            tree?: components["schemas"]["RepoTree"];
            docs?: components["schemas"]["RepoMatches"];
            entryPoints?: components["schemas"]["RepoMatches"];
            files?: {
                path: string;
                content: string;
                truncated: boolean;
                originalContentLength: number;
            }[];
            detected: {
                hasReadme: boolean | null;
                hasManifest: boolean | null;
                manifestKinds: string[] | null;
            };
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
        /** QuotaWindow */
        QuotaWindow: {
            remainingPercent?: number;
            used?: number;
            limit?: number;
            remaining?: number;
            durationSeconds?: number;
            resetsAt?: string;
        };
        /** QuotaFigures */
        QuotaFigures: {
            provider: string;
            /** @constant */
            status: "ok";
            plan?: string;
            categories: {
                name: string;
                /** @enum {unknown} */
                unit: "requests" | "tokens" | "credits" | "usd";
                current: components["schemas"]["QuotaWindow"];
                weekly?: components["schemas"]["QuotaWindow"];
            }[];
            warnings?: string[];
            quotaSource: {
                /** @enum {unknown} */
                source: "live" | "snapshot";
                observedAt: number;
                authoritative: boolean;
            };
        };
        /** ReportedError */
        ReportedError: {
            code: string;
            message: string;
            help?: string;
        };
        /** QuotaRow */
        QuotaRow: components["schemas"]["QuotaFigures"] | {
            provider: string;
            /** @constant */
            status: "error";
            error: components["schemas"]["ReportedError"];
        } | {
            provider: string;
            /** @constant */
            status: "none";
            /** @enum {unknown} */
            reason: "no-capability" | "needs-billed-request";
        };
        /** QuotaReport */
        QuotaReport: {
            /** @constant */
            schemaVersion: 1;
            effectiveProvider: string;
            providers: components["schemas"]["QuotaRow"][];
        };
        /** DoctorRow */
        DoctorRow: {
            provider: string;
            configured: boolean;
            capabilities: string[];
            pending?: string[];
            /** @enum {unknown} */
            status: "ok" | "error" | "skipped";
            /** @enum {unknown} */
            reason?: "not-configured" | "tools-disabled";
            error?: components["schemas"]["ReportedError"];
            quota: {
                /** @enum {unknown} */
                source: "snapshot" | "none";
                observedAt?: number;
                authoritative: boolean;
            };
            verification?: unknown;
            cooldown?: {
                until: number;
                code: string;
            };
        };
        /** DoctorReport */
        DoctorReport: {
            /** @constant */
            schemaVersion: 2;
            effectiveProvider: string;
            capabilityMatrix: {
                capability: string;
                providers: string[];
                usable: string[];
            }[];
            routing?: unknown;
            node: {
                version: string;
                visionMcpCompatible: boolean;
            };
            providers: components["schemas"]["DoctorRow"][];
            cache: {
                summary: string;
            };
            problem?: components["schemas"]["ReportedError"];
        };
        /** UsageCounters */
        UsageCounters: {
            attempts: number;
            firstTries: number;
            exactUnits: number;
            estimateUnits: number;
            unknownCount: number;
        };
        /** UsageReport */
        UsageReport: {
            /** @constant */
            schemaVersion: 1;
            windowDays: number;
            generatedAt: number;
            unitNote: string;
            providers: {
                provider: string;
                totals: components["schemas"]["UsageCounters"];
                capabilities: {
                    capabilityId: string;
                    counters: components["schemas"]["UsageCounters"];
                }[];
            }[];
        };
        /** CacheTally */
        CacheTally: {
            entries: number;
            totalBytes: number;
            live: number;
            expired: number;
        };
        /** ToolDetails */
        ToolDetails: {
            name: string;
            description: string;
            inputs: unknown;
            outputs: unknown;
            tags: string[];
            tool_call_template: unknown;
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
export type GatherInput = components["schemas"]["GatherInput"];
export type GatherOutput = components["schemas"]["GatherOutput"];
export type CrawlInput = components["schemas"]["CrawlInput"];
export type CrawlOutput = components["schemas"]["CrawlOutput"];
export type MapInput = components["schemas"]["MapInput"];
export type MapOutput = components["schemas"]["MapOutput"];
export type ResearchInput = components["schemas"]["ResearchInput"];
export type ResearchOutput = components["schemas"]["ResearchOutput"];
export type JobsListInput = components["schemas"]["JobsListInput"];
export type JobsListOutput = components["schemas"]["JobsListOutput"];
export type JobsResumeInput = components["schemas"]["JobsResumeInput"];
export type JobsResumeOutput = components["schemas"]["JobsResumeOutput"];
export type JobsCancelInput = components["schemas"]["JobsCancelInput"];
export type JobsCancelOutput = components["schemas"]["JobsCancelOutput"];
export type RepoSearchInput = components["schemas"]["RepoSearchInput"];
export type RepoSearchOutput = components["schemas"]["RepoSearchOutput"];
export type RepoReadInput = components["schemas"]["RepoReadInput"];
export type RepoReadOutput = components["schemas"]["RepoReadOutput"];
export type RepoTreeInput = components["schemas"]["RepoTreeInput"];
export type RepoTreeOutput = components["schemas"]["RepoTreeOutput"];
export type RepoBriefInput = components["schemas"]["RepoBriefInput"];
export type RepoBriefOutput = components["schemas"]["RepoBriefOutput"];
export type VisionAnalyzeInput = components["schemas"]["VisionAnalyzeInput"];
export type VisionAnalyzeOutput = components["schemas"]["VisionAnalyzeOutput"];
export type VisionUiToCodeInput = components["schemas"]["VisionUiToCodeInput"];
export type VisionUiToCodeOutput = components["schemas"]["VisionUiToCodeOutput"];
export type VisionExtractTextInput = components["schemas"]["VisionExtractTextInput"];
export type VisionExtractTextOutput = components["schemas"]["VisionExtractTextOutput"];
export type VisionDiagnoseErrorInput = components["schemas"]["VisionDiagnoseErrorInput"];
export type VisionDiagnoseErrorOutput = components["schemas"]["VisionDiagnoseErrorOutput"];
export type VisionDiagramInput = components["schemas"]["VisionDiagramInput"];
export type VisionDiagramOutput = components["schemas"]["VisionDiagramOutput"];
export type VisionChartInput = components["schemas"]["VisionChartInput"];
export type VisionChartOutput = components["schemas"]["VisionChartOutput"];
export type VisionDiffInput = components["schemas"]["VisionDiffInput"];
export type VisionDiffOutput = components["schemas"]["VisionDiffOutput"];
export type VisionVideoInput = components["schemas"]["VisionVideoInput"];
export type VisionVideoOutput = components["schemas"]["VisionVideoOutput"];
export type VisionBatchInput = components["schemas"]["VisionBatchInput"];
export type VisionBatchOutput = components["schemas"]["VisionBatchOutput"];
export type BatchInput = components["schemas"]["BatchInput"];
export type BatchOutput = components["schemas"]["BatchOutput"];
export type McpInput = components["schemas"]["McpInput"];
export type McpOutput = components["schemas"]["McpOutput"];
export type QuotaInput = components["schemas"]["QuotaInput"];
export type QuotaOutput = components["schemas"]["QuotaOutput"];
export type DoctorInput = components["schemas"]["DoctorInput"];
export type DoctorOutput = components["schemas"]["DoctorOutput"];
export type UsageInput = components["schemas"]["UsageInput"];
export type UsageOutput = components["schemas"]["UsageOutput"];
export type CacheStatsInput = components["schemas"]["CacheStatsInput"];
export type CacheStatsOutput = components["schemas"]["CacheStatsOutput"];
export type CacheClearInput = components["schemas"]["CacheClearInput"];
export type CacheClearOutput = components["schemas"]["CacheClearOutput"];
export type CachePruneInput = components["schemas"]["CachePruneInput"];
export type CachePruneOutput = components["schemas"]["CachePruneOutput"];
export type ConfigGetInput = components["schemas"]["ConfigGetInput"];
export type ConfigGetOutput = components["schemas"]["ConfigGetOutput"];
export type ConfigSetInput = components["schemas"]["ConfigSetInput"];
export type ConfigSetOutput = components["schemas"]["ConfigSetOutput"];
export type ConfigUnsetInput = components["schemas"]["ConfigUnsetInput"];
export type ConfigUnsetOutput = components["schemas"]["ConfigUnsetOutput"];
export type InitInput = components["schemas"]["InitInput"];
export type InitOutput = components["schemas"]["InitOutput"];
export type ToolsInput = components["schemas"]["ToolsInput"];
export type ToolsOutput = components["schemas"]["ToolsOutput"];
export type ToolInput = components["schemas"]["ToolInput"];
export type ToolOutput = components["schemas"]["ToolOutput"];
export type CallInput = components["schemas"]["CallInput"];
export type CallOutput = components["schemas"]["CallOutput"];
export type CodeRunInput = components["schemas"]["CodeRunInput"];
export type CodeRunOutput = components["schemas"]["CodeRunOutput"];
export type CodeEvalInput = components["schemas"]["CodeEvalInput"];
export type CodeEvalOutput = components["schemas"]["CodeEvalOutput"];
export type CodeInterfacesInput = components["schemas"]["CodeInterfacesInput"];
export type CodeInterfacesOutput = components["schemas"]["CodeInterfacesOutput"];
export type CodePromptInput = components["schemas"]["CodePromptInput"];
export type CodePromptOutput = components["schemas"]["CodePromptOutput"];
export type SchemaInput = components["schemas"]["SchemaInput"];
export type SchemaOutput = components["schemas"]["SchemaOutput"];
export type CompletionsInput = components["schemas"]["CompletionsInput"];
export type CompletionsOutput = components["schemas"]["CompletionsOutput"];
export type SearchResult = components["schemas"]["SearchResult"];
export type SearchWithContext = components["schemas"]["SearchWithContext"];
export type ReadContent = components["schemas"]["ReadContent"];
export type ReadCode = components["schemas"]["ReadCode"];
export type ReadLinks = components["schemas"]["ReadLinks"];
export type ReadTables = components["schemas"]["ReadTables"];
export type ReadHeadings = components["schemas"]["ReadHeadings"];
export type ReadOutline = components["schemas"]["ReadOutline"];
export type Gathered = components["schemas"]["Gathered"];
export type CrawlResult = components["schemas"]["CrawlResult"];
export type JobSummary = components["schemas"]["JobSummary"];
export type JobHandle = components["schemas"]["JobHandle"];
export type JobPlan = components["schemas"]["JobPlan"];
export type MapResult = components["schemas"]["MapResult"];
export type ResearchResult = components["schemas"]["ResearchResult"];
export type JobList = components["schemas"]["JobList"];
export type RepoMatches = components["schemas"]["RepoMatches"];
export type RepoFile = components["schemas"]["RepoFile"];
export type RepoTree = components["schemas"]["RepoTree"];
export type RepoProbe = components["schemas"]["RepoProbe"];
export type RepoBrief = components["schemas"]["RepoBrief"];
export type BatchResult = components["schemas"]["BatchResult"];
export type BatchSummary = components["schemas"]["BatchSummary"];
export type QuotaWindow = components["schemas"]["QuotaWindow"];
export type QuotaFigures = components["schemas"]["QuotaFigures"];
export type ReportedError = components["schemas"]["ReportedError"];
export type QuotaRow = components["schemas"]["QuotaRow"];
export type QuotaReport = components["schemas"]["QuotaReport"];
export type DoctorRow = components["schemas"]["DoctorRow"];
export type DoctorReport = components["schemas"]["DoctorReport"];
export type UsageCounters = components["schemas"]["UsageCounters"];
export type UsageReport = components["schemas"]["UsageReport"];
export type CacheTally = components["schemas"]["CacheTally"];
export type ToolDetails = components["schemas"]["ToolDetails"];

export interface Operations {
  "search": { input: SearchInput; filled: SearchInput & Required<Pick<SearchInput, "topic" | "recency" | "contentSize">>; output: SearchOutput };
  "read": { input: ReadInput; filled: ReadInput & Required<Pick<ReadInput, "format">>; output: ReadOutput };
  "gather": { input: GatherInput; filled: GatherInput & Required<Pick<GatherInput, "pages" | "maxTokens" | "topic" | "recency" | "contentSize">>; output: GatherOutput };
  "crawl": { input: CrawlInput; filled: CrawlInput & Required<Pick<CrawlInput, "depth" | "breadth" | "limit" | "format" | "contentSize" | "timeout">>; output: CrawlOutput };
  "map": { input: MapInput; filled: MapInput & Required<Pick<MapInput, "depth" | "breadth" | "limit">>; output: MapOutput };
  "research": { input: ResearchInput; filled: ResearchInput & Required<Pick<ResearchInput, "model" | "outputLength" | "citationFormat" | "contextMode">>; output: ResearchOutput };
  "jobs list": { input: JobsListInput; filled: JobsListInput & Required<Pick<JobsListInput, never>>; output: JobsListOutput };
  "jobs resume": { input: JobsResumeInput; filled: JobsResumeInput & Required<Pick<JobsResumeInput, never>>; output: JobsResumeOutput };
  "jobs cancel": { input: JobsCancelInput; filled: JobsCancelInput & Required<Pick<JobsCancelInput, never>>; output: JobsCancelOutput };
  "repo search": { input: RepoSearchInput; filled: RepoSearchInput & Required<Pick<RepoSearchInput, "language">>; output: RepoSearchOutput };
  "repo read": { input: RepoReadInput; filled: RepoReadInput & Required<Pick<RepoReadInput, never>>; output: RepoReadOutput };
  "repo tree": { input: RepoTreeInput; filled: RepoTreeInput & Required<Pick<RepoTreeInput, "depth">>; output: RepoTreeOutput };
  "repo brief": { input: RepoBriefInput; filled: RepoBriefInput & Required<Pick<RepoBriefInput, "depth">>; output: RepoBriefOutput };
  "vision analyze": { input: VisionAnalyzeInput; filled: VisionAnalyzeInput & Required<Pick<VisionAnalyzeInput, never>>; output: VisionAnalyzeOutput };
  "vision ui-to-code": { input: VisionUiToCodeInput; filled: VisionUiToCodeInput & Required<Pick<VisionUiToCodeInput, "output">>; output: VisionUiToCodeOutput };
  "vision extract-text": { input: VisionExtractTextInput; filled: VisionExtractTextInput & Required<Pick<VisionExtractTextInput, never>>; output: VisionExtractTextOutput };
  "vision diagnose-error": { input: VisionDiagnoseErrorInput; filled: VisionDiagnoseErrorInput & Required<Pick<VisionDiagnoseErrorInput, never>>; output: VisionDiagnoseErrorOutput };
  "vision diagram": { input: VisionDiagramInput; filled: VisionDiagramInput & Required<Pick<VisionDiagramInput, never>>; output: VisionDiagramOutput };
  "vision chart": { input: VisionChartInput; filled: VisionChartInput & Required<Pick<VisionChartInput, never>>; output: VisionChartOutput };
  "vision diff": { input: VisionDiffInput; filled: VisionDiffInput & Required<Pick<VisionDiffInput, never>>; output: VisionDiffOutput };
  "vision video": { input: VisionVideoInput; filled: VisionVideoInput & Required<Pick<VisionVideoInput, never>>; output: VisionVideoOutput };
  "vision batch": { input: VisionBatchInput; filled: VisionBatchInput & Required<Pick<VisionBatchInput, "concurrency">>; output: VisionBatchOutput };
  "batch": { input: BatchInput; filled: BatchInput & Required<Pick<BatchInput, "concurrency">>; output: BatchOutput };
  "mcp": { input: McpInput; filled: McpInput & Required<Pick<McpInput, "maxTokens" | "wait">>; output: McpOutput };
  "quota": { input: QuotaInput; filled: QuotaInput & Required<Pick<QuotaInput, never>>; output: QuotaOutput };
  "doctor": { input: DoctorInput; filled: DoctorInput & Required<Pick<DoctorInput, never>>; output: DoctorOutput };
  "usage": { input: UsageInput; filled: UsageInput & Required<Pick<UsageInput, "days">>; output: UsageOutput };
  "cache stats": { input: CacheStatsInput; filled: CacheStatsInput & Required<Pick<CacheStatsInput, never>>; output: CacheStatsOutput };
  "cache clear": { input: CacheClearInput; filled: CacheClearInput & Required<Pick<CacheClearInput, never>>; output: CacheClearOutput };
  "cache prune": { input: CachePruneInput; filled: CachePruneInput & Required<Pick<CachePruneInput, never>>; output: CachePruneOutput };
  "config get": { input: ConfigGetInput; filled: ConfigGetInput & Required<Pick<ConfigGetInput, never>>; output: ConfigGetOutput };
  "config set": { input: ConfigSetInput; filled: ConfigSetInput & Required<Pick<ConfigSetInput, never>>; output: ConfigSetOutput };
  "config unset": { input: ConfigUnsetInput; filled: ConfigUnsetInput & Required<Pick<ConfigUnsetInput, never>>; output: ConfigUnsetOutput };
  "init": { input: InitInput; filled: InitInput & Required<Pick<InitInput, never>>; output: InitOutput };
  "tools": { input: ToolsInput; filled: ToolsInput & Required<Pick<ToolsInput, never>>; output: ToolsOutput };
  "tool": { input: ToolInput; filled: ToolInput & Required<Pick<ToolInput, never>>; output: ToolOutput };
  "call": { input: CallInput; filled: CallInput & Required<Pick<CallInput, never>>; output: CallOutput };
  "code run": { input: CodeRunInput; filled: CodeRunInput & Required<Pick<CodeRunInput, "timeout">>; output: CodeRunOutput };
  "code eval": { input: CodeEvalInput; filled: CodeEvalInput & Required<Pick<CodeEvalInput, "timeout">>; output: CodeEvalOutput };
  "code interfaces": { input: CodeInterfacesInput; filled: CodeInterfacesInput & Required<Pick<CodeInterfacesInput, never>>; output: CodeInterfacesOutput };
  "code prompt": { input: CodePromptInput; filled: CodePromptInput & Required<Pick<CodePromptInput, never>>; output: CodePromptOutput };
  "schema": { input: SchemaInput; filled: SchemaInput & Required<Pick<SchemaInput, never>>; output: SchemaOutput };
  "completions": { input: CompletionsInput; filled: CompletionsInput & Required<Pick<CompletionsInput, never>>; output: CompletionsOutput };
}

export interface Commands {
  "search": { input: SearchInput; output: SearchOutput };
  "read": { input: ReadInput; output: ReadOutput };
  "gather": { input: GatherInput; output: GatherOutput };
  "crawl": { input: CrawlInput; output: CrawlOutput };
  "map": { input: MapInput; output: MapOutput };
  "research": { input: ResearchInput; output: ResearchOutput };
  "jobs": { input: JobsListInput & { subcommand: "list" } | JobsResumeInput & { subcommand: "resume" } | JobsCancelInput & { subcommand: "cancel" }; output: JobsListOutput | JobsResumeOutput | JobsCancelOutput };
  "repo": { input: RepoSearchInput & { subcommand: "search" } | RepoReadInput & { subcommand: "read" } | RepoTreeInput & { subcommand: "tree" } | RepoBriefInput & { subcommand: "brief" }; output: RepoSearchOutput | RepoReadOutput | RepoTreeOutput | RepoBriefOutput };
  "vision": { input: VisionAnalyzeInput & { subcommand: "analyze" } | VisionUiToCodeInput & { subcommand: "ui-to-code" } | VisionExtractTextInput & { subcommand: "extract-text" } | VisionDiagnoseErrorInput & { subcommand: "diagnose-error" } | VisionDiagramInput & { subcommand: "diagram" } | VisionChartInput & { subcommand: "chart" } | VisionDiffInput & { subcommand: "diff" } | VisionVideoInput & { subcommand: "video" } | VisionBatchInput & { subcommand: "batch" }; output: VisionAnalyzeOutput | VisionUiToCodeOutput | VisionExtractTextOutput | VisionDiagnoseErrorOutput | VisionDiagramOutput | VisionChartOutput | VisionDiffOutput | VisionVideoOutput | VisionBatchOutput };
  "batch": { input: BatchInput; output: BatchOutput };
  "mcp": { input: McpInput; output: McpOutput };
  "quota": { input: QuotaInput; output: QuotaOutput };
  "doctor": { input: DoctorInput; output: DoctorOutput };
  "usage": { input: UsageInput; output: UsageOutput };
  "cache": { input: CacheStatsInput & { subcommand: "stats" } | CacheClearInput & { subcommand: "clear" } | CachePruneInput & { subcommand: "prune" }; output: CacheStatsOutput | CacheClearOutput | CachePruneOutput };
  "config": { input: ConfigGetInput & { subcommand: "get" } | ConfigSetInput & { subcommand: "set" } | ConfigUnsetInput & { subcommand: "unset" }; output: ConfigGetOutput | ConfigSetOutput | ConfigUnsetOutput };
  "init": { input: InitInput; output: InitOutput };
  "tools": { input: ToolsInput; output: ToolsOutput };
  "tool": { input: ToolInput; output: ToolOutput };
  "call": { input: CallInput; output: CallOutput };
  "code": { input: CodeRunInput & { subcommand: "run" } | CodeEvalInput & { subcommand: "eval" } | CodeInterfacesInput & { subcommand: "interfaces" } | CodePromptInput & { subcommand: "prompt" }; output: CodeRunOutput | CodeEvalOutput | CodeInterfacesOutput | CodePromptOutput };
  "schema": { input: SchemaInput; output: SchemaOutput };
  "completions": { input: CompletionsInput; output: CompletionsOutput };
}

export type OperationName = keyof Operations;
export type CommandName = keyof Commands;
export type InputOf<Name extends CommandName> = Commands[Name]["input"];
export type OutputOf<Name extends CommandName> = Commands[Name]["output"];
