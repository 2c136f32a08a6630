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
    "/scrape": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["scrape"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/crawl": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["crawl"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["links"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/data/credits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["credits"];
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
        SearchRequest: {
            search: string;
            num?: number;
            search_limit?: number;
            /** @enum {unknown} */
            country?: "us" | "cn";
            /** @enum {unknown} */
            tbs?: "qdr:d" | "qdr:w" | "qdr:m" | "qdr:y";
            /** @description Vendor sources disagree on its default */
            fetch_page_content: boolean;
            /** @enum {unknown} */
            return_format?: "markdown" | "commonmark" | "text";
            metadata?: boolean;
            limit?: number;
            cache?: boolean;
        };
        ScrapeRequest: {
            /** @description A comma separates several URLs */
            url: string;
            /** @enum {unknown} */
            return_format: "markdown" | "commonmark" | "text";
            metadata?: boolean;
            return_page_links?: boolean;
            filter_output_images?: boolean;
            request_timeout?: number;
            cache?: boolean;
        };
        Hit: {
            url: string | null;
            title?: string | null;
            description?: string | null;
            metadata?: {
                title?: string | null;
                description?: string | null;
            } | null;
            /** @description The site's own status */
            status?: number | null;
            error?: string | null;
            content?: components["schemas"]["Content"];
        };
        Pages: components["schemas"]["Page"][] | components["schemas"]["Page"];
        Page: {
            url: string;
            /** @description The site's own status */
            status?: number | null;
            error?: string | null;
            content?: components["schemas"]["Content"];
            metadata?: {
                title?: string | null;
            } | null;
            links?: string[] | null;
        };
        Content: (string | null) | {
            markdown?: string | null;
            commonmark?: string | null;
            text?: string | null;
            raw?: string | null;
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
            /** @description The results, wrapped or bare */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        content: components["schemas"]["Hit"][];
                    } | components["schemas"]["Hit"][];
                };
            };
        };
    };
    scrape: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ScrapeRequest"];
            };
        };
        responses: {
            /** @description The page, failed or not */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pages"];
                };
            };
            /** @description No page */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    crawl: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A comma separates several URLs */
                    url: string;
                    /** @description Pages to visit; without it, the whole site */
                    limit: number;
                    depth: number;
                    whitelist?: string[];
                    blacklist?: string[];
                    crawl_timeout?: {
                        secs: number;
                        nanos: number;
                    };
                    cache?: boolean;
                    /** @enum {unknown} */
                    return_format: "markdown" | "commonmark" | "text";
                };
            };
        };
        responses: {
            /** @description The pages, which fail one by one */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pages"];
                };
            };
            /** @description No page */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    links: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description A comma separates several URLs */
                    url: string;
                    /** @description Pages to visit; without it, the whole site */
                    limit: number;
                    depth: number;
                    whitelist?: string[];
                    blacklist?: string[];
                    crawl_timeout?: {
                        secs: number;
                        nanos: number;
                    };
                    cache?: boolean;
                    return_page_links?: boolean;
                };
            };
        };
        responses: {
            /** @description The pages visited, with or without their links */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Pages"];
                };
            };
            /** @description No page */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    credits: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The balance; 10,000 credits are $1 */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        data: {
                            credits: number | string;
                        };
                    };
                };
            };
        };
    };
}
