// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/v1/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["search"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/extract": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["extract"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["createRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/runs/{run_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getRun"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tasks/runs/{run_id}/result": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** 408 means still running; 404 means failed or unknown */
        get: operations["getResult"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        SourcePolicy: {
            include_domains?: string[];
            after_date?: string;
        };
        /** @description An empty body is refused at no charge, which checks the key */
        SearchRequest: {
            search_queries?: string[];
            objective?: string;
            /**
             * @description The default, advanced, is the slowest and dearest
             * @enum {unknown}
             */
            mode?: "fast";
            advanced_settings?: {
                max_results?: number;
                source_policy?: components["schemas"]["SourcePolicy"];
                /** @enum {unknown} */
                location?: "us" | "cn";
                excerpt_settings?: {
                    max_chars_per_result?: number;
                };
            };
        };
        SearchReply: {
            results: {
                url: string;
                title?: string | null;
                publish_date?: string | null;
                excerpts?: string[] | null;
            }[];
            warnings?: {
                message: string;
            }[] | null;
        };
        ExtractRequest: {
            urls: string[];
            advanced_settings: {
                full_content: boolean;
                fetch_policy?: {
                    max_age_seconds?: number;
                    disable_cache_fallback?: boolean;
                    timeout_seconds?: number;
                };
            };
        };
        ExtractReply: {
            results: {
                url?: string | null;
                title?: string | null;
                full_content?: string | null;
            }[];
            errors?: {
                /** @description The site's status, not Parallel's */
                http_status_code?: number | null;
            }[] | null;
        };
        RunRequest: {
            input: string;
            processor: string;
            source_policy?: components["schemas"]["SourcePolicy"];
            task_spec: {
                output_schema: {
                    /** @enum {unknown} */
                    type: "text";
                    description?: string;
                };
            };
        };
        Run: {
            run_id: string;
            processor?: string | null;
            error?: {
                message?: string | null;
            } | null;
            status: string;
        };
        RunResult: {
            output: {
                content: string;
                basis?: {
                    citations?: {
                        url: string;
                        title?: string | null;
                    }[] | null;
                }[] | null;
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    search: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SearchRequest"];
            };
        };
        responses: {
            /** @description The results */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SearchReply"];
                };
            };
        };
    };
    extract: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ExtractRequest"];
            };
        };
        responses: {
            /** @description The pages that could be read; a failed one is in errors */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ExtractReply"];
                };
            };
        };
    };
    createRun: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RunRequest"];
            };
        };
        responses: {
            /** @description The new run */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
        };
    };
    getRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state of the run */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Run"];
                };
            };
        };
    };
    getResult: {
        parameters: {
            query: {
                timeout: number;
            };
            header?: never;
            path: {
                run_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The report */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunResult"];
                };
            };
        };
    };
}
