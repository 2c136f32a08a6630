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
    "/contents": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["contents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/runs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["listRuns"];
        put?: never;
        post: operations["createRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/agent/runs/{id}": {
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
    "/agent/runs/{id}/cancel": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["cancelRun"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/websets/v0/teams/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["team"];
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
        /** @description An empty body is refused at no charge, which checks the key */
        SearchRequest: {
            query?: string;
            numResults?: number;
            /** @enum {unknown} */
            category?: "news" | "financial report";
            includeDomains?: string[];
            startPublishedDate?: string;
            /** @enum {unknown} */
            userLocation?: "US" | "CN";
            /** @description Without it, results have no text */
            contents?: {
                highlights?: boolean;
                text?: {
                    maxCharacters: number;
                };
            };
        };
        SearchReply: {
            results: {
                url: string;
                title?: string | null;
                author?: string | null;
                publishedDate?: string | null;
                text?: string | null;
                highlights?: string[] | null;
            }[];
        };
        ContentsRequest: {
            urls: string[];
            text: boolean;
            /** @description 0 fetches afresh */
            maxAgeHours?: number;
            /** @description Milliseconds */
            livecrawlTimeout?: number;
            extras?: {
                links?: number;
                imageLinks?: number;
            };
        };
        ContentsReply: {
            results: {
                url?: string | null;
                title?: string | null;
                text?: string | null;
                extras?: {
                    links?: string[] | null;
                    imageLinks?: string[] | null;
                } | null;
            }[];
            statuses?: {
                error?: {
                    tag?: string | null;
                    /** @description The site's status, not Exa's */
                    httpStatusCode?: number | null;
                } | null;
            }[] | null;
        };
        RunRequest: {
            query: string;
            /** @description Fixed prices; the default, auto, is metered */
            effort: string;
            systemPrompt?: string;
        };
        Run: {
            id: string;
            status: string;
            error?: {
                message?: string | null;
            } | null;
            stopReason?: string | null;
            output?: {
                text?: string | null;
                grounding?: {
                    citations?: {
                        url: string;
                        title?: string | null;
                    }[] | null;
                }[] | null;
            } | null;
        };
        RunList: {
            data: {
                id: string;
                createdAt: string;
                status?: string;
                request?: {
                    query?: string | null;
                    effort?: string | null;
                    systemPrompt?: string | null;
                } | null;
            }[];
            nextCursor?: string | null;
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
    contents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ContentsRequest"];
            };
        };
        responses: {
            /** @description The pages that could be read; a failed one is explained in statuses */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ContentsReply"];
                };
            };
        };
    };
    listRuns: {
        parameters: {
            query?: {
                limit?: number;
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The team's runs, newest first */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RunList"];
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
            /** @description The run, unchanged if it had finished */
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
    team: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The team that owns the key */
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
