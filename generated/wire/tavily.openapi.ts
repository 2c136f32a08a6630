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
    "/extract": {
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        SearchRequest: {
            query: string;
            max_results: number;
            /** @enum {unknown} */
            search_depth?: "basic" | "advanced";
            /** @enum {unknown} */
            topic?: "general" | "news" | "finance";
            /** @enum {unknown} */
            time_range?: "day" | "week" | "month" | "year";
            include_domains?: string[];
            /**
             * @description Only with the general topic
             * @enum {unknown}
             */
            country?: "united states" | "china";
        };
        SearchReply: {
            results: {
                url: string;
                title?: string | null;
                content?: string | null;
                published_date?: string | null;
            }[];
        };
        ExtractRequest: {
            urls: string[];
            /** @enum {unknown} */
            format?: "markdown" | "text";
            timeout?: number;
            include_images?: boolean;
        };
        ExtractReply: {
            results: components["schemas"]["Page"][];
        };
        Page: {
            url: string;
            title?: string | null;
            raw_content?: string | null;
            images?: string[] | null;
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
            /** @description The pages that could be read; a failed one is only missing */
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
}
