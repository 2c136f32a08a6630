// Generated from specs/ by `npm run generate`. Do not edit.
export interface paths {
    "/v2/search": {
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
    "/v2/scrape": {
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
    "/v2/map": {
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
    "/v2/crawl": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post: operations["startCrawl"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/crawl/active": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["activeCrawls"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/crawl/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["getCrawl"];
        put?: never;
        post?: never;
        delete: operations["cancelCrawl"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/crawl/{id}/errors": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get: operations["crawlErrors"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v2/team/credit-usage": {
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
        ScrapeOptions: {
            formats: "markdown"[];
            maxAge?: number;
        };
        SearchRequest: {
            query: string;
            limit: number;
            sources?: ("web" | "news")[];
            includeDomains?: string[];
            /**
             * @description Does not filter news
             * @enum {unknown}
             */
            tbs?: "qdr:d" | "qdr:w" | "qdr:m" | "qdr:y";
            /** @enum {unknown} */
            country?: "US" | "CN";
            /** @description Unless false, a description can be most of a page */
            highlights: boolean;
            scrapeOptions?: components["schemas"]["ScrapeOptions"];
        };
        SearchReply: {
            data: {
                web?: components["schemas"]["Result"][] | null;
                news?: components["schemas"]["Result"][] | null;
            };
        };
        Result: {
            url: string;
            title?: string | null;
            description?: string | null;
            snippet?: string | null;
            metadata?: {
                statusCode?: number | null;
            } | null;
            markdown?: string | null;
            date?: string | null;
        };
        ScrapeRequest: {
            url: string;
            formats: ("markdown" | "links" | "images")[];
            removeBase64Images?: boolean;
            /** @description Milliseconds; 0 fetches afresh */
            maxAge?: number;
            /** @description Milliseconds */
            timeout?: number;
        };
        ScrapeReply: {
            data: components["schemas"]["Page"];
        };
        Page: {
            markdown?: string | null;
            links?: string[] | null;
            images?: string[] | null;
            metadata?: {
                /** @description After redirects */
                url?: string | null;
                /** @description As asked for */
                sourceURL?: string | null;
                /** @description The site's status */
                statusCode?: number | null;
                title?: (string | null) | string[];
            } | null;
        };
        MapRequest: {
            url: string;
            limit: number;
            search?: string;
            ignoreCache?: boolean;
        };
        MapReply: {
            links: {
                url: string;
            }[];
        };
        CrawlRequest: {
            url: string;
            limit: number;
            maxDiscoveryDepth: number;
            /**
             * @description Every page of a sitemap would count as depth 0
             * @enum {unknown}
             */
            sitemap: "skip";
            includePaths?: string[];
            excludePaths?: string[];
            /** @description Otherwise only URLs below the start path */
            crawlEntireDomain?: boolean;
            prompt?: string;
            scrapeOptions?: components["schemas"]["ScrapeOptions"];
        };
        Crawl: {
            status: string;
            completed?: number | null;
            total?: number | null;
            next?: string | null;
            data?: components["schemas"]["Page"][] | null;
        };
        CrawlErrors: {
            errors?: {
                url: string;
                error?: string | null;
            }[] | null;
            robotsBlocked?: string[] | null;
        };
        ActiveCrawls: {
            crawls: {
                id: string;
                url: string;
                created_at?: string | null;
                options?: {
                    limit?: number | null;
                    maxDiscoveryDepth?: number | null;
                    includePaths?: string[] | null;
                    excludePaths?: string[] | null;
                } | null;
            }[];
        };
        Credits: {
            data: {
                remainingCredits: number;
                /** @description Leaves out packs and coupons */
                planCredits?: number | null;
                billingPeriodStart?: string | null;
                billingPeriodEnd?: string | null;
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
            /** @description The results, by source */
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
            /** @description The page, even if the site answered with an error */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ScrapeReply"];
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
            /** @description The site's URLs */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["MapReply"];
                };
            };
        };
    };
    startCrawl: {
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
            /** @description The new crawl */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        id: string;
                    };
                };
            };
        };
    };
    activeCrawls: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The team's unfinished crawls */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ActiveCrawls"];
                };
            };
        };
    };
    getCrawl: {
        parameters: {
            query?: {
                skip?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The state of the crawl, and one batch of its pages */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Crawl"];
                };
            };
        };
    };
    cancelCrawl: {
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
            /** @description The crawl is cancelled */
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
    crawlErrors: {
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
            /** @description The pages that are missing from the crawl */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CrawlErrors"];
                };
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
            /** @description The balance */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Credits"];
                };
            };
        };
    };
}
