// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/search": {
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
    "/v1/agent": {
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
    "/v1/agent/{id}": {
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
    "/v1/agent/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** 400 means finished or unknown */
        post: operations["cancelRun"];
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
        SearchRequest: {
            query: string;
            max_results: number;
            /** @enum {unknown} */
            search_type: "fast" | "web";
            /** @enum {unknown} */
            search_context_size?: "medium" | "high";
            search_domain_filter?: string[];
            /** @enum {unknown} */
            search_recency_filter?: "day" | "week" | "month" | "year";
            /** @enum {unknown} */
            country?: "US" | "CN";
        };
        SearchReply: {
            results: {
                url: string;
                title?: string | null;
                snippet?: string | null;
                date?: string | null;
                last_updated?: string | null;
            }[];
        };
        RunRequest: {
            input: string;
            effort: string;
            background: boolean;
            tools?: {
                /** @enum {unknown} */
                type: "web_search" | "fetch_url";
                filters?: {
                    search_domain_filter?: string[];
                };
            }[];
        };
        Run: {
            id: string;
            status: string;
            error?: {
                message?: string | null;
            } | null;
            output?: {
                type: string;
                /** @description Of a message */
                content?: {
                    type: string;
                    text?: string | null;
                }[] | null;
                /** @description Of search_results */
                results?: components["schemas"]["Source"][] | null;
                /** @description Of fetch_url_results */
                contents?: components["schemas"]["Source"][] | null;
            }[] | null;
        };
        Source: {
            /** @description What a citation marker refers to */
            id?: number | string | null;
            url: string;
            title?: string | null;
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
            /** @description The new run, which may already have failed */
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
    getRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run so far */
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
    cancelRun: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The run is being cancelled */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": Record<string, unknown>;
                };
            };
        };
    };
}
