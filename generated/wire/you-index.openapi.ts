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
    "/v1/contents": {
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        SearchRequest: {
            query: string;
            /** @description For each section */
            count: number;
            /** @enum {unknown} */
            freshness?: "day" | "week" | "month" | "year";
            /** @enum {unknown} */
            country?: "US" | "CN";
            include_domains?: string[];
            extraction?: {
                /** @enum {unknown} */
                extraction_mode: "full_page";
                /** @enum {unknown} */
                extraction_source?: "fetch";
            };
        };
        SearchReply: {
            results: {
                web?: components["schemas"]["Hit"][] | null;
                news?: components["schemas"]["Hit"][] | null;
            };
        };
        Hit: {
            url: string;
            title?: string | null;
            description?: string | null;
            snippets?: string[] | null;
            page_age?: string | null;
            contents?: {
                markdown?: string | null;
            } | null;
        };
        ContentsRequest: {
            urls: string[];
            formats?: "markdown"[];
            crawl_timeout?: number;
            /** @description Seconds; without it a cached copy of any age is served */
            max_age?: number;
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
            /** @description The results; any section may be absent */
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
            /** @description The pages; a failed one has null for its Markdown */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        url?: string | null;
                        title?: string | null;
                        markdown?: string | null;
                    }[];
                };
            };
        };
    };
}
