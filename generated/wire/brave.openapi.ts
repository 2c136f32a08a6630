// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/res/v1/web/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A call without q is refused at no charge, which checks the key */
        get: operations["web"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/res/v1/news/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["news"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/res/v1/videos/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["videos"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/res/v1/llm/context": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["passages"];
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
        Result: {
            url: string;
            title?: string | null;
            description?: string | null;
            extra_snippets?: string[] | null;
            page_age?: string | null;
            age?: string | null;
            meta_url?: {
                netloc?: string | null;
            } | null;
        };
        /** @description With no results, web is missing or null */
        WebReply: {
            web: {
                results?: components["schemas"]["Result"][] | null;
            } | null;
        } | {
            type: string;
            web?: {
                results?: components["schemas"]["Result"][] | null;
            } | null;
        };
        ListReply: {
            results: components["schemas"]["Result"][];
        };
        PassagesReply: {
            grounding: {
                generic?: {
                    url: string;
                    title?: string | null;
                    snippets?: string[] | null;
                }[] | null;
            };
            /** @description By URL: the hostname, and age, which lists one date in several spellings */
            sources?: {
                [key: string]: unknown;
            } | null;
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
    web: {
        parameters: {
            query?: {
                q?: string;
                country?: "US" | "CN";
                freshness?: "pd" | "pw" | "pm" | "py";
                count?: number;
                spellcheck?: boolean;
                text_decorations?: boolean;
                result_filter?: "web";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The results */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WebReply"];
                };
            };
        };
    };
    news: {
        parameters: {
            query: {
                q: string;
                country?: "US" | "CN";
                freshness?: "pd" | "pw" | "pm" | "py";
                count?: number;
                spellcheck?: boolean;
                extra_snippets?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The articles */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListReply"];
                };
            };
        };
    };
    videos: {
        parameters: {
            query: {
                q: string;
                country?: "US" | "CN";
                freshness?: "pd" | "pw" | "pm" | "py";
                count?: number;
                spellcheck?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The videos */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ListReply"];
                };
            };
        };
    };
    passages: {
        parameters: {
            query: {
                q: string;
                country?: "US" | "CN";
                freshness?: "pd" | "pw" | "pm" | "py";
                count?: number;
                spellcheck?: boolean;
                maximum_number_of_urls?: number;
                goggles?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Passages from the best pages */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PassagesReply"];
                };
            };
        };
    };
}
