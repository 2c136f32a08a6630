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
    "/map": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["map"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/research": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["startResearch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/research/{request_id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getResearch"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["usage"];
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
        MapRequest: {
            url: string;
            max_depth?: number;
            max_breadth?: number;
            limit: number;
            select_paths?: string[];
            exclude_paths?: string[];
            /** @description On unless it is sent */
            allow_external: boolean;
            instructions?: string;
            timeout?: number;
        };
        CrawlRequest: {
            url: string;
            max_depth?: number;
            max_breadth?: number;
            limit: number;
            select_paths?: string[];
            exclude_paths?: string[];
            /** @description On unless it is sent */
            allow_external: boolean;
            instructions?: string;
            timeout?: number;
            /** @enum {unknown} */
            format?: "markdown" | "text";
            /** @enum {unknown} */
            extract_depth?: "basic" | "advanced";
        };
        ResearchRequest: {
            input: string;
            model: string;
            /** @enum {unknown} */
            output_length?: "short" | "standard" | "long";
            /** @enum {unknown} */
            citation_format?: "numbered" | "mla" | "apa" | "chicago";
            /** @description A preference, not a filter */
            include_domains?: string[];
        };
        Research: {
            /** @description pending, in_progress, completed or failed */
            status: string;
            content?: string | null;
            sources?: ({
                title?: string | null;
                url?: string | null;
            } | null)[] | null;
        };
        Usage: {
            key: {
                usage?: number | null;
                /** @description Null when only the plan's limit applies */
                limit?: number | null;
                search_usage?: number | null;
                extract_usage?: number | null;
                crawl_usage?: number | null;
                map_usage?: number | null;
                research_usage?: number | null;
            };
            account?: {
                current_plan?: string | null;
                plan_usage?: number | null;
                plan_limit?: number | null;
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
    crawl: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["CrawlRequest"];
            };
        };
        responses: {
            /** @description The pages, once the whole crawl has ended */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: components["schemas"]["Page"][];
                    };
                };
            };
        };
    };
    map: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["MapRequest"];
            };
        };
        responses: {
            /** @description The URLs */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        results: string[];
                    };
                };
            };
        };
    };
    startResearch: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ResearchRequest"];
            };
        };
        responses: {
            /** @description The job was accepted */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        request_id: string;
                    };
                };
            };
        };
    };
    getResearch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                request_id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The job has ended */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Research"];
                };
            };
            /** @description The job is still running */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Research"];
                };
            };
        };
    };
    usage: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Credits used in this billing cycle */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
        };
    };
}
