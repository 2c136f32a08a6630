// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["search"];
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
        Results: {
            results: {
                url: string;
                title?: string | null;
                content?: string | null;
                publishedDate?: string | null;
            }[];
            /** @description Pairs of engine and reason */
            unresponsive_engines?: unknown[] | null;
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
            query: {
                q?: string;
                format: "json";
                categories?: "news" | "videos";
                language?: "en-US" | "zh-CN";
                time_range?: "day" | "week" | "month" | "year";
                pageno?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page of results */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Results"];
                };
            };
        };
    };
}
